"""The ways that a turn can end without a shut box. Each is numbered, and has one score."""

from abc import ABC, abstractmethod
from typing import Any

from ..engine.rules import Rules
from ..engine.scoring import with_a_bigger_card
from .arrays import Array, np
from .layers import Layer, Throw, down_the_rows


class Endings(ABC):
    @abstractmethod
    def scores(self, kind: Any) -> Array:
        """Each ending's score, as that kind of number."""

    @abstractmethod
    def at(self, throw: Throw, positions: Array, outcomes: Array) -> Array:
        """The endings, if those outcomes had no move in those positions."""

    def rows_used(self, layer: Layer) -> int:
        """At most how long an array `worth_when_stuck` makes."""
        return len(layer.positions) * len(layer.throw.landed)

    def worth_when_stuck(self, layer: Layer, worth: Array) -> Array:
        """For each position, the worth of all the outcomes that end the turn there, added up."""
        rows, outcomes = self._stuck_outcomes(layer)
        totals = np.zeros((len(layer.positions), *worth.shape[1:]), worth.dtype)
        np.add.at(totals, rows, worth[self.at(layer.throw, layer.positions[rows], outcomes)])
        return totals

    def add_chances(self, layer: Layer, chances: Array, to: Array) -> None:
        """`chances` is that of any one outcome, in each of the layer's positions."""
        rows, outcomes = self._stuck_outcomes(layer)
        np.add.at(to, self.at(layer.throw, layer.positions[rows], outcomes), chances[rows])

    def _stuck_outcomes(self, layer: Layer) -> tuple[Array, ...]:
        return np.nonzero(layer.stuck()[:, layer.throw.kind_of_outcome])


class ByTheCards(Endings):
    """An ending's number is its position."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def scores(self, kind: Any) -> Array:
        scores = np.zeros(1, kind)
        for card in sorted(self._rules.full_box):
            scores = np.append(scores, with_a_bigger_card(self._rules.scoring, scores, card))
        return scores

    def at(self, throw: Throw, positions: Array, outcomes: Array) -> Array:
        return positions

    def rows_used(self, layer: Layer) -> int:
        return len(layer.positions)

    def worth_when_stuck(self, layer: Layer, worth: Array) -> Array:
        outcomes = layer.outcomes_with_no_move().astype(worth.dtype)
        return np.asarray(worth[layer.positions] * down_the_rows(outcomes, worth))

    def add_chances(self, layer: Layer, chances: Array, to: Array) -> None:
        to[layer.positions] += chances * layer.outcomes_with_no_move().astype(chances.dtype)


class ByTheDice(Endings):
    """There is an ending for each outcome of each throw."""

    def __init__(self, rules: Rules, throws: list[Throw]) -> None:
        self._throws = throws
        rolls = [roll for throw in throws for roll in throw.landed]
        self._scores = [rules.score_unchecked((1,), roll) for roll in rolls]

    def scores(self, kind: Any) -> Array:
        return np.array(self._scores, kind)

    def at(self, throw: Throw, positions: Array, outcomes: Array) -> Array:
        return outcomes + self._throws.index(throw) * len(throw.landed)

    def rows_used(self, layer: Layer) -> int:
        return max(len(layer.positions), len(layer.throw.landed))

    def worth_when_stuck(self, layer: Layer, worth: Array) -> Array:
        by_kind = np.zeros((len(layer.throw.kinds), *worth.shape[1:]), worth.dtype)
        np.add.at(by_kind, layer.throw.kind_of_outcome, worth[self._every_one(layer)])
        return np.asarray(layer.stuck().astype(np.int64).astype(worth.dtype) @ by_kind)

    def add_chances(self, layer: Layer, chances: Array, to: Array) -> None:
        by_kind = chances @ layer.stuck().astype(np.int64).astype(chances.dtype)
        to[self._every_one(layer)] += by_kind[layer.throw.kind_of_outcome]

    def _every_one(self, layer: Layer) -> Array:
        return self.at(layer.throw, layer.positions, np.arange(len(layer.throw.landed)))
