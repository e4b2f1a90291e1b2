"""Backward induction: the value of each position, if every choice from then on is made well.

A position's value is the mean, over the outcomes of the dice, of the best value that a move leads
to, or of the ending's value if there is no move. This is the Bellman equation. Moves only remove
cards, so one pass from the fewest cards to the most solves it exactly.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple

from .arrays import Array, np
from .layers import Layer, down_the_rows, starts_of_runs
from .tables import MoveTable

# The highest chance short of 1. It is far enough below 1 to survive being added up over every roll.
NEARLY_CERTAIN = 1 - 2**-40


class Goal(NamedTuple):
    """What to optimise: the value of each way to finish, and whether high or low is better.

    Values are floats, or else integers that are scaled so that every division is exact. They may
    have a column for each of several games, which are then all solved at once.
    """

    # The value of each of the table's endings, or None if they are all 0.
    when_stuck: Array | None
    # The value of a shut box, in an array of one row.
    when_shut: Array
    # This picks the better of two values: `np.minimum` or `np.maximum`.
    pick: Any
    # Whether the values are chances as floats, which must not be rounded up to a certainty.
    is_a_float_chance: bool = False


def solve_backwards(table: MoveTable, goals: list[Goal], layers: Iterable[Layer]) -> list[Array]:
    """Returns, for each goal, an array with the value of every position in the layers.

    Each layer must come after the layers of all the positions that it leads to.
    """
    found = []
    for goal in goals:
        values = np.zeros((table.positions, *goal.when_shut.shape[1:]), goal.when_shut.dtype)
        values[0] = goal.when_shut[0]
        found.append(values)
    has_a_value = np.zeros(table.positions, bool)
    for layer in layers:
        here = layer.positions
        # Where the player chooses the dice, a position comes up once for each throw, and keeps the
        # better value.
        again = np.flatnonzero(has_a_value[here])
        for goal, values in zip(goals, found, strict=True):
            value = value_of_rolling(table, layer, goal, values)
            if len(again):
                value[again] = goal.pick(value[again], values[here[again]])
            values[here] = value
        has_a_value[here] = True
    return found


def value_of_rolling(table: MoveTable, layer: Layer, goal: Goal, values: Array) -> Array:
    """Returns the value of rolling in each of the layer's positions: one Bellman update.

    `values` must already hold every position that these lead to.
    """
    if goal.when_stuck is None:
        totals = np.zeros((len(layer.positions), *values.shape[1:]), values.dtype)
    else:
        totals = table.endings.stuck_total(layer, goal.when_stuck)
    # Take each choice's best option, weight it by its outcomes, and add it to its position's total.
    best = _reduce_runs(goal.pick, values.take(layer.end, axis=0), layer.first)
    best *= down_the_rows(layer.throw.weight.astype(values.dtype).take(layer.kind), best)
    runs = starts_of_runs(layer.row)
    totals[layer.row[runs]] += _reduce_runs(np.add, best, runs)
    if values.dtype == object:
        return np.asarray(totals // table.outcomes)
    value: Array = totals / table.outcomes
    if goal.is_a_float_chance:
        value[(value > NEARLY_CERTAIN) & (value < 1)] = NEARLY_CERTAIN
    return value


def _reduce_runs(combine: Any, rows: Array, starts: Array) -> Array:
    """Reduces each run of rows, as `combine.reduceat` does.

    NumPy's own is ten times slower than this when there are several columns.
    """
    if rows.ndim == 1 or rows.shape[1] == 1:
        return np.asarray(combine.reduceat(rows, starts))
    found, lengths = rows.take(starts, axis=0), np.diff(starts, append=len(rows))
    for offset in range(1, lengths.max(initial=0)):
        longer = np.flatnonzero(lengths > offset)
        found[longer] = combine(
            found.take(longer, axis=0), rows.take(starts[longer] + offset, axis=0)
        )
    return found
