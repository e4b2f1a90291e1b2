"""Best play, worked out backwards from the shut box."""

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
from .backward_induction import Goal, work_back, worth_of_rolling
from .layers import Layer, slack_in
from .odds import Odds, SteadyPlay, follow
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
    """There are two aims, a low score and a shut box, and they can call for different moves."""

    def __init__(self, table: MoveTable, exact: bool) -> None:
        self.rules, self.exact, self._table = table.rules, exact, table
        # A turn has at most one roll for each card, so at this scale all values are whole numbers.
        self._scale = table.outcomes ** len(table.box) if exact else 1
        self._values: dict[Aim, Array] = {}
        # Play never reaches a position that lacks these, so those wait until they are asked about.
        self._keeping = table.always_left

    # These two are not stored, as a reference cycle would keep big arrays alive until a collection.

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
        return self._read("shut", showing)

    def mean_score_from(self, showing: Iterable[int]) -> Number:
        return self._read("score", showing)

    def odds(self, aim: Aim = "score", showing: Iterable[int] | None = None) -> Odds:
        """All that follows from playing for one aim."""
        play = BestPlay(self, check_choice("aim", aim, AIMS))
        with progress.part(0, of=2):
            self._work_back(*AIMS)
        with progress.part(1, of=2):
            return follow(self._table, play, showing, self.exact)

    def rank(self, showing: Iterable[int], roll: Roll, aim: Aim = "score") -> list[RankedMove]:
        """Every move that the roll allows, best first. The other aim settles ties."""
        cards = self.rules.check_cards(showing)
        self._work_back(*AIMS)
        ranked = [
            RankedMove(move, self.mean_score_from(left), self.shut_chance_from(left))
            for move in allowed_moves(self.rules, cards, roll)
            for left in [cards.difference(move)]
        ]
        return self._best_first(ranked, aim)

    def rank_dice(self, showing: Iterable[int], aim: Aim = "score") -> list[RankedDice]:
        """Each number of dice that may be rolled, best first. A tie goes to the usual number."""
        position = self._table.position_of(self.rules.check_cards(showing))
        ranked = []
        for throw in reversed(self._table.throws):
            if throw.where[position]:
                score, shut = self.worth_of(self._table.layer(throw, np.array([position])))
                ranked.append(RankedDice(throw.dice, self._plain(score[0]), self._plain(shut[0])))
        return self._best_first(ranked, aim)

    def values(self, layer: Layer) -> list[Array]:
        """Mean scores and chances of shutting, for all positions that the layer's can lead to."""
        self._include(layer.positions)
        return self._work_back(*AIMS)

    def worth_of(self, layer: Layer) -> list[Array]:
        """The same, for the layer's positions if its dice are the ones rolled."""
        return [
            worth_of_rolling(self._table, layer, self._goal(aim), values)
            for aim, values in zip(AIMS, self.values(layer), strict=True)
        ]

    def __repr__(self) -> str:
        return (
            f"<Best play: shuts the box {share_in_words(float(self.shut_chance), 4)} of the time, "
            f"or scores {float(self.mean_score):.4f} on average>"
        )

    def _best_first(self, ranked: list[Ranked], aim: Aim) -> list[Ranked]:
        for_score = check_choice("aim", aim, AIMS) == "score"

        def costs(one: Ranked) -> list[Number]:
            both = [one.mean_score, -one.shut_chance][:: 1 if for_score else -1]
            return both if self.exact else [float(f"{cost:.13e}") for cost in both]

        return sorted(ranked, key=costs)

    def _goal(self, aim: Aim) -> Goal:
        table, kind = self._table, object if self.exact else float
        if aim == "shut":
            return Goal(None, np.array([self._scale], kind), np.maximum, not self.exact)
        when_shut = np.array([table.shut_score * self._scale], kind)
        return Goal(table.endings.scores(kind) * self._scale, when_shut, np.minimum)

    def _include(self, positions: Array | int) -> None:
        if self._keeping and np.any(positions & self._keeping != self._keeping):
            self._keeping, self._values = 0, {}

    def _work_back(self, *aims: Aim) -> list[Array]:
        if wanted := [aim for aim in aims if aim not in self._values]:
            layers = self._table.layers(self._keeping)
            found = work_back(self._table, [*map(self._goal, wanted)], layers)
            self._values.update(zip(wanted, found, strict=True))
        return [self._values[aim] for aim in aims]

    def _read(self, aim: Aim, showing: Iterable[int]) -> Number:
        position = self._table.position_of(self.rules.check_cards(showing))
        self._include(position)
        return self._plain(self._work_back(aim)[0][position])

    def _plain(self, value: int) -> Number:
        return Fraction(value, self._scale) if self.exact else float(value)


class BestPlay(SteadyPlay):
    """Best play for one aim. It is a strategy too, and can be called like any other."""

    def __init__(self, solution: Solution, aim: Aim) -> None:
        self._solution, self._aim = solution, aim
        self.__name__ = "best" if aim == "score" else "best_shut"

    def __call__(self, showing: Cards, roll: Roll, moves: tuple[Move, ...]) -> Move:
        return self._solution.rank(showing, roll, self._aim)[0].move

    def choose_dice(self, showing: Cards) -> int:
        return self._solution.rank_dice(showing, self._aim)[0].dice

    def options(self, layer: Layer) -> Array:
        score, shut = self._solution.values(layer)
        return layer.first_with_least(*self._costs(score[layer.end], shut[layer.end]))

    def one_die(self, positions: Array) -> Array:
        table = self._solution._table
        one, usual = (
            self._costs(*self._solution.worth_of(table.layer(throw, positions)))
            for throw in (table.throws[0], table.throws[-1])
        )
        is_better, is_worse = (
            [a < b - slack_in(b) for a, b in zip(*pair, strict=True)]
            for pair in ((one, usual), (usual, one))
        )
        return np.asarray(is_better[0] | (~is_worse[0] & is_better[1]), float)

    def _costs(self, score: Array, shut: Array) -> list[Array]:
        return [score, -shut] if self._aim == "score" else [-shut, score]


_solution = lru_cache(maxsize=2)(Solution)
