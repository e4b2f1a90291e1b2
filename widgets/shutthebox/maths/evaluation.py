"""The exact odds of any strategy, whether it is built in or an author's function."""

import random
from collections import Counter
from collections.abc import Iterable

from ..engine.checks import YES_OR_NO, check_choice
from ..engine.errors import StrategyError, TooBigError
from ..engine.rules import Rules
from ..locale import say, say_count
from ..strategies import COSTS, FUNCTIONS, Strategy, check_strategy, choose, choose_dice, name_of
from .arrays import Array, np
from .layers import Layer
from .odds import DeterministicPolicy, Odds, Policy, RandomPolicy, follow_policy
from .solver import solve
from .table_cache import table_for
from .tables import MoveTable

# An author's function is called for each roll in each position that it reaches, which is slow.
MOST_CARDS_TO_ASK_ABOUT = 16


def evaluate(
    rules: Rules,
    strategy: str | Strategy,
    exact: bool = False,
    showing: Iterable[int] | None = None,
) -> Odds:
    """Works out a strategy's `shut_chance`, `mean_score`, `mean_rolls` and `distribution`.

    Nothing is sampled. The turn starts from `showing`, or else from a full box. With `exact`, every
    figure is a `Fraction`. Your own function must choose the same move whenever it is given the
    same cards and roll.

    >>> from shutthebox import Rules, evaluate
    >>> evaluate(Rules(variation=3), "biggest_card", exact=True, showing={7}).shut_chance
    Fraction(1, 6)
    """
    table = table_for(rules, check_choice("exact", exact, YES_OR_NO))
    strategy = check_strategy(strategy)
    if not callable(strategy):
        return follow_policy(table, built_in_policy(table, strategy, exact), showing, exact)
    if len(table.box) > MOST_CARDS_TO_ASK_ABOUT:
        raise TooBigError(
            # Translators: {code} is someone's own strategy. Keep "simulate", a Python function, in
            # English.
            say_count(
                "{code} can have an exact value only up to {count} card. Use simulate instead.",
                "{code} can have an exact value only up to {count} cards. Use simulate instead.",
                MOST_CARDS_TO_ASK_ABOUT,
                code=name_of(strategy),
            )
        )
    randomness = random.getstate()
    odds = follow_policy(table, _FunctionPolicy(table, strategy), showing, exact)
    if random.getstate() != randomness:
        raise _not_deterministic(strategy)
    return odds


def function_for(rules: Rules, strategy: str | Strategy) -> Strategy:
    """Returns the function that a built-in strategy's name stands for. A function is unchanged."""
    strategy = check_strategy(strategy)
    if callable(strategy):
        return strategy
    found: Strategy = FUNCTIONS.get(strategy) or getattr(solve(rules), strategy)
    return found


def built_in_policy(
    table: MoveTable, name: str, exact: bool = False
) -> RandomPolicy | DeterministicPolicy:
    if name == "random":
        return RandomPolicy()
    if name in COSTS:
        return _CheapestMovePolicy(table, name)
    solution = solve(table.rules, exact)
    return solution.best_shut if name == "best_shut" else solution.best


class _CheapestMovePolicy(DeterministicPolicy):
    """The policy of a strategy in `COSTS`, which takes the first move with the least cost."""

    def __init__(self, table: MoveTable, name: str) -> None:
        self._table, self._name = table, name

    def one_die(self, positions: Array) -> Array:
        return _takes_one_die(self._table, FUNCTIONS[self._name], positions)

    def options(self, layer: Layer) -> Array:
        return layer.cheapest_options(self._table.costs(layer, COSTS[self._name]))


class _FunctionPolicy(Policy):
    """The policy of an author's function. It repeats some calls, to check that answers agree."""

    def __init__(self, table: MoveTable, strategy: Strategy) -> None:
        self._table, self._strategy = table, strategy

    def one_die(self, positions: Array) -> Array:
        first, again = (_takes_one_die(self._table, self._strategy, positions) for _ in range(2))
        if (first != again).any():
            raise _not_deterministic(self._strategy)
        return first

    def options_taken(self, layer: Layer, exact: bool) -> tuple[Array, Array, Array]:
        table, strategy, throw = self._table, self._strategy, layer.throw
        every_move = [*map(table.cards_at, (layer.start ^ layer.end).tolist())]
        options, rows, times_picked = [], [], []
        choices = np.column_stack([layer.first, layer.count, layer.row, layer.kind])
        for first, count, row, kind in choices.tolist():
            showing = frozenset(table.cards_at(int(layer.positions[row])))
            moves, rolls = tuple(every_move[first : first + count]), throw.kinds[kind]
            picks = [choose(strategy, showing, roll, moves) for roll in rolls]
            if count > 1 and choose(strategy, showing, rolls[0], moves) != picks[0]:
                raise _not_deterministic(strategy)
            for pick, times in Counter(picks).items():
                options.append(first + moves.index(pick))
                rows.append(row)
                times_picked.append(times)
        outcomes = np.array(times_picked, int) * (table.outcomes // sum(map(len, throw.kinds)))
        return np.array(options, int), np.array(rows, int), outcomes


def _takes_one_die(table: MoveTable, strategy: Strategy, positions: Array) -> Array:
    boxes = map(frozenset, map(table.cards_at, positions.tolist()))
    return np.array([choose_dice(strategy, table.rules, showing) == 1 for showing in boxes], float)


def _not_deterministic(strategy: Strategy) -> StrategyError:
    return StrategyError(
        # Translators: {code} is someone's own strategy. Keep "simulate", a Python function, in
        # English.
        say(
            "{code} uses randomness, or remembers earlier moves, so it has no exact "
            "value here. Use simulate instead.",
            code=name_of(strategy),
        )
    )
