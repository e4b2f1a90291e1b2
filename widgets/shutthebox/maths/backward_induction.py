"""Works back from the shut box: what each position is worth, if every choice is made well."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from .arrays import Array, np
from .layers import Layer, down_the_rows, starts_of_runs
from .tables import MoveTable

# The highest chance short of 1. It is far enough below 1 to survive being added up over every roll.
NEARLY_CERTAIN = 1 - 2**-40


class Goal(NamedTuple):
    """Worths are floats, or else whole numbers that are big enough for every division to be exact.

    They may have a column for each of several games, which are then all solved at once.
    """

    # For each of the table's endings. None if they are all worth nothing.
    when_stuck: Array | None
    # With just one row.
    when_shut: Array
    # np.minimum or np.maximum.
    pick: Any
    # Whether the worths are chances as floats, which must not be rounded up to a certainty.
    is_a_float_chance: bool = False


def work_back(table: MoveTable, goals: list[Goal], layers: Iterable[Layer]) -> list[Array]:
    found = []
    for goal in goals:
        values = np.zeros((table.positions, *goal.when_shut.shape[1:]), goal.when_shut.dtype)
        values[0] = goal.when_shut[0]
        found.append(values)
    has_a_value = np.zeros(table.positions, bool)
    for layer in layers:
        here = layer.positions
        # Where the player chooses the dice, a position comes up once for each.
        again = np.flatnonzero(has_a_value[here])
        for goal, values in zip(goals, found, strict=True):
            worth = worth_of_rolling(table, layer, goal, values)
            if len(again):
                worth[again] = goal.pick(worth[again], values[here[again]])
            values[here] = worth
        has_a_value[here] = True
    return found


def worth_of_rolling(table: MoveTable, layer: Layer, goal: Goal, values: Array) -> Array:
    """For each of the layer's positions, given the values of all that they lead to."""
    if goal.when_stuck is None:
        totals = np.zeros((len(layer.positions), *values.shape[1:]), values.dtype)
    else:
        totals = table.endings.worth_when_stuck(layer, goal.when_stuck)
    best = _in_runs(goal.pick, values.take(layer.end, axis=0), layer.first)
    best *= down_the_rows(layer.throw.weight.astype(values.dtype).take(layer.kind), best)
    runs = starts_of_runs(layer.row)
    totals[layer.row[runs]] += _in_runs(np.add, best, runs)
    if values.dtype == object:
        return np.asarray(totals // table.outcomes)
    worth: Array = totals / table.outcomes
    if goal.is_a_float_chance:
        worth[(worth > NEARLY_CERTAIN) & (worth < 1)] = NEARLY_CERTAIN
    return worth


def _in_runs(combine: Any, rows: Array, starts: Array) -> Array:
    """`combine.reduceat`, which is itself ten times slower when there are several columns."""
    if rows.ndim == 1 or rows.shape[1] == 1:
        return np.asarray(combine.reduceat(rows, starts))
    found, lengths = rows.take(starts, axis=0), np.diff(starts, append=len(rows))
    for place in range(1, lengths.max(initial=0)):
        longer = np.flatnonzero(lengths > place)
        found[longer] = combine(
            found.take(longer, axis=0), rows.take(starts[longer] + place, axis=0)
        )
    return found
