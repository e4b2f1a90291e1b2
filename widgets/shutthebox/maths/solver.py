"""Best play for one turn, found by backward induction and memoised."""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple, TypeVar

from ..engine.checks import YES_OR_NO, check_choice
from ..engine.dice import Roll
from ..engine.own_rules import allowed_moves
from ..engine.rules import Cards, Move, Rules
from . import progress
from .arrays import Array, np
from .backward_induction import Goal, solve_backwards, value_of_rolling
from .display import Ranking
from .layers import Layer, tolerance_for
from .odds import DeterministicPolicy, Odds, follow_policy
from .sampling import share_in_words
from .table_cache import table_for
from .tables import MoveTable, Number

Aim = Literal["score", "shut"]
AIMS: tuple[Aim, ...] = ("score", "shut")


class RankedMove(NamedTuple):
    """A move, and what best play for each aim can make of the cards that it leaves."""

    move: Move
    mean_score: Number
    shut_chance: Number


class RankedDice(NamedTuple):
    """A number of dice, and what best play for each aim can make of rolling them."""

    dice: int
    mean_score: Number
    shut_chance: Number


Ranked = TypeVar("Ranked", RankedMove, RankedDice)


def solve(rules: Rules, exact: bool = False) -> "Solution":
    """Works out best play under these rules. With `exact`, every figure is a `Fraction`.

    >>> from shutthebox import Rules, solve
    >>> best = solve(Rules(variation=3, cards=9, doubles_end_turn=False))
    >>> round(best.shut_chance, 6), round(best.mean_score, 4)
    (0.071432, 11.1575)
    >>> best.rank({1, 2, 3}, (1, 2))[0].move
    (3,)
    """
    return _solution(table_for(rules, check_choice("exact", exact, YES_OR_NO)), exact)


class Solution:
    """Best play under one set of rules, as `solve` returns it.

    There are two aims, a low score and a shut box, and they can call for different moves. Each is
    solved when it is first needed.
    """

    def __init__(self, table: MoveTable, exact: bool) -> None:
        self.rules, self.exact, self._table = table.rules, exact, table
        # Exact values are integers over this one denominator, which is faster than using fractions.
        # A turn has at most one roll for each card, so every division by the outcomes is exact.
        self._scale = table.outcomes ** len(table.box) if exact else 1
        self._values: dict[Aim, Array] = {}
        # No move uses these cards, so play never reaches a position that lacks one. Such positions
        # are skipped unless a caller asks about one.
        self._required = table.always_left

    # These two are made afresh, as a reference cycle would keep big arrays alive until the next
    # garbage collection.

    @property
    def best(self) -> "BestPlay":
        """The strategy for the lowest mean score."""
        return BestPlay(self, "score")

    @property
    def best_shut(self) -> "BestPlay":
        """The strategy that shuts the box most often."""
        return BestPlay(self, "shut")

    @property
    def shut_chance(self) -> Number:
        """The chance of shutting the box, when playing to shut it."""
        return self.shut_chance_from(self.rules.full_box)

    @property
    def mean_score(self) -> Number:
        """The mean score of a turn, when playing for a low score."""
        return self.mean_score_from(self.rules.full_box)

    @property
    def distribution(self) -> dict[int, Number]:
        """The chance of each score, when playing for a low score."""
        return self.odds().distribution

    def shut_chance_from(self, showing: Iterable[int]) -> Number:
        """Returns the chance of shutting the box from these cards, when playing to shut it."""
        return self._value_at("shut", showing)

    def mean_score_from(self, showing: Iterable[int]) -> Number:
        """Returns the mean score from these cards, when playing for a low score."""
        return self._value_at("score", showing)

    def odds(self, aim: Aim = "score", showing: Iterable[int] | None = None) -> Odds:
        """Returns the `Odds` of playing for one aim, from `showing` or else from a full box."""
        play = BestPlay(self, check_choice("aim", aim, AIMS))
        with progress.part(0, of=2):
            self._values_for(*AIMS)
        with progress.part(1, of=2):
            return follow_policy(self._table, play, showing, self.exact)

    def rank(self, showing: Iterable[int], roll: Roll, aim: Aim = "score") -> list[RankedMove]:
        """Lists every move that the roll allows, best first. The other aim breaks ties."""
        cards = self.rules.check_cards(showing)
        self._values_for(*AIMS)
        ranked = [
            RankedMove(move, self.mean_score_from(left), self.shut_chance_from(left))
            for move in allowed_moves(self.rules, cards, roll)
            for left in [cards.difference(move)]
        ]
        return self._best_first(ranked, aim)

    def rank_dice(self, showing: Iterable[int], aim: Aim = "score") -> list[RankedDice]:
        """Lists the numbers of dice that may be rolled, best first. The usual number wins a tie."""
        position = self._table.position_of(self.rules.check_cards(showing))
        ranked = []
        for throw in reversed(self._table.throws):
            if throw.where[position]:
                score, shut = self.values_of_rolling(self._table.layer(throw, np.array([position])))
                ranked.append(
                    RankedDice(throw.dice, self._to_number(score[0]), self._to_number(shut[0]))
                )
        return self._best_first(ranked, aim)

    def values(self, layer: Layer) -> list[Array]:
        """Returns arrays of the mean score and the chance of shutting, indexed by position.

        They cover at least the positions that the layer's moves lead to.
        """
        self._include(layer.positions)
        return self._values_for(*AIMS)

    def values_of_rolling(self, layer: Layer) -> list[Array]:
        """Returns the mean score and chance of shutting, for rolling in the layer's positions."""
        return [
            value_of_rolling(self._table, layer, self._goal(aim), values)
            for aim, values in zip(AIMS, self.values(layer), strict=True)
        ]

    def __repr__(self) -> str:
        return (
            f"<Best play: shuts the box {share_in_words(float(self.shut_chance), 4)} of the time, "
            f"or scores {float(self.mean_score):.4f} on average>"
        )

    def _best_first(self, ranked: list[Ranked], aim: Aim) -> list[Ranked]:
        for_score = check_choice("aim", aim, AIMS) == "score"

        def costs(option: Ranked) -> list[Number]:
            both = [option.mean_score, -option.shut_chance][:: 1 if for_score else -1]
            # Floats are rounded, so that an error in the last digits cannot break a true tie.
            return both if self.exact else [float(f"{cost:.13e}") for cost in both]

        return Ranking(sorted(ranked, key=costs))

    def _goal(self, aim: Aim) -> Goal:
        table, dtype = self._table, object if self.exact else float
        if aim == "shut":
            return Goal(None, np.array([self._scale], dtype), np.maximum, not self.exact)
        when_shut = np.array([table.shut_score * self._scale], dtype)
        return Goal(table.endings.scores(dtype) * self._scale, when_shut, np.minimum)

    def _include(self, positions: Array | int) -> None:
        """Stops skipping unreachable positions, and clears the memo, if any of these is one."""
        if self._required and np.any(positions & self._required != self._required):
            self._required, self._values = 0, {}

    def _values_for(self, *aims: Aim) -> list[Array]:
        """Returns the value of every position for each aim, solving any that is not yet known."""
        if wanted := [aim for aim in aims if aim not in self._values]:
            layers = self._table.layers(self._required)
            found = solve_backwards(self._table, [*map(self._goal, wanted)], layers)
            self._values.update(zip(wanted, found, strict=True))
        return [self._values[aim] for aim in aims]

    def _value_at(self, aim: Aim, showing: Iterable[int]) -> Number:
        position = self._table.position_of(self.rules.check_cards(showing))
        self._include(position)
        return self._to_number(self._values_for(aim)[0][position])

    def _to_number(self, value: int) -> Number:
        return Fraction(value, self._scale) if self.exact else float(value)


class BestPlay(DeterministicPolicy):
    """Best play for one aim. It is a `Policy`, and can also be called like any other strategy."""

    def __init__(self, solution: Solution, aim: Aim) -> None:
        self._solution, self._aim = solution, aim
        self.__name__ = "best" if aim == "score" else "best_shut"

    def __call__(self, showing: Cards, roll: Roll, moves: tuple[Move, ...]) -> Move:
        return self._solution.rank(showing, roll, self._aim)[0].move

    def choose_dice(self, showing: Cards) -> int:
        return self._solution.rank_dice(showing, self._aim)[0].dice

    def options(self, layer: Layer) -> Array:
        score, shut = self._solution.values(layer)
        return layer.cheapest_options(*self._costs(score[layer.end], shut[layer.end]))

    def one_die(self, positions: Array) -> Array:
        table = self._solution._table
        single, usual = (
            self._costs(*self._solution.values_of_rolling(table.layer(throw, positions)))
            for throw in (table.throws[0], table.throws[-1])
        )
        is_better, is_worse = (
            [a < b - tolerance_for(b) for a, b in zip(*pair, strict=True)]
            for pair in ((single, usual), (usual, single))
        )
        # One die must be better for the main aim, or level on that and better for the other.
        return np.asarray(is_better[0] | (~is_worse[0] & is_better[1]), float)

    def _costs(self, score: Array, shut: Array) -> list[Array]:
        return [score, -shut] if self._aim == "score" else [-shut, score]


_solution = lru_cache(maxsize=2)(Solution)
