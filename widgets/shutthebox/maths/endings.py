"""The ways that a turn can end without a shut box. Each *ending* has a number, and one score.

What a score depends on differs with the scoring, so these classes hide that from the solver.
"""

from abc import ABC, abstractmethod
from typing import Any

from ..engine.rules import Rules
from ..engine.scoring import with_a_bigger_card
from .arrays import Array, np
from .layers import Layer, Throw, down_the_rows


class Endings(ABC):
    """Numbers a table's endings, and sums over the outcomes that reach them.

    The general methods here visit each stuck outcome. The subclasses below have faster ones.
    """

    @abstractmethod
    def scores(self, dtype: Any) -> Array:
        """Returns each ending's score, in an array of this dtype."""

    @abstractmethod
    def at(self, throw: Throw, positions: Array, outcomes: Array) -> Array:
        """Returns the ending for each pair of a position and an outcome that has no move there."""

    def rows_used(self, layer: Layer) -> int:
        """Returns the length of the longest array that `stuck_total` makes."""
        return len(layer.positions) * len(layer.throw.landed)

    def stuck_total(self, layer: Layer, values: Array) -> Array:
        """Sums, for each position, the values of the endings that its stuck outcomes reach."""
        rows, outcomes = self._stuck_outcomes(layer)
        totals = np.zeros((len(layer.positions), *values.shape[1:]), values.dtype)
        np.add.at(totals, rows, values[self.at(layer.throw, layer.positions[rows], outcomes)])
        return totals

    def add_chances(self, layer: Layer, chances: Array, to: Array) -> None:
        """Adds the chance of reaching each ending from this layer to the array `to`.

        `chances` has, for each position, the chance of being there and rolling any one outcome.
        """
        rows, outcomes = self._stuck_outcomes(layer)
        np.add.at(to, self.at(layer.throw, layer.positions[rows], outcomes), chances[rows])

    def _stuck_outcomes(self, layer: Layer) -> tuple[Array, ...]:
        return np.nonzero(layer.stuck()[:, layer.throw.kind_of_outcome])


class ByTheCards(Endings):
    """For a score that depends only on the cards left. An ending's number is its position."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def scores(self, dtype: Any) -> Array:
        # Each card doubles the array: the positions without it, then the same ones with it.
        scores = np.zeros(1, dtype)
        for card in sorted(self._rules.full_box):
            scores = np.append(scores, with_a_bigger_card(self._rules.scoring, scores, card))
        return scores

    def at(self, throw: Throw, positions: Array, outcomes: Array) -> Array:
        return positions

    def rows_used(self, layer: Layer) -> int:
        return len(layer.positions)

    def stuck_total(self, layer: Layer, values: Array) -> Array:
        outcomes = layer.outcomes_with_no_move().astype(values.dtype)
        return np.asarray(values[layer.positions] * down_the_rows(outcomes, values))

    def add_chances(self, layer: Layer, chances: Array, to: Array) -> None:
        to[layer.positions] += chances * layer.outcomes_with_no_move().astype(chances.dtype)


class ByTheDice(Endings):
    """For a score that depends only on the last roll. Each outcome of each throw is an ending."""

    def __init__(self, rules: Rules, throws: list[Throw]) -> None:
        self._throws = throws
        rolls = [roll for throw in throws for roll in throw.landed]
        # Any card will do here, so long as the box is not shut.
        self._scores = [rules.score_unchecked((1,), roll) for roll in rolls]

    def scores(self, dtype: Any) -> Array:
        return np.array(self._scores, dtype)

    def at(self, throw: Throw, positions: Array, outcomes: Array) -> Array:
        return outcomes + self._throws.index(throw) * len(throw.landed)

    def rows_used(self, layer: Layer) -> int:
        return max(len(layer.positions), len(layer.throw.landed))

    def stuck_total(self, layer: Layer, values: Array) -> Array:
        by_kind = np.zeros((len(layer.throw.kinds), *values.shape[1:]), values.dtype)
        np.add.at(by_kind, layer.throw.kind_of_outcome, values[self._all_endings(layer)])
        return np.asarray(layer.stuck().astype(np.int64).astype(values.dtype) @ by_kind)

    def add_chances(self, layer: Layer, chances: Array, to: Array) -> None:
        by_kind = chances @ layer.stuck().astype(np.int64).astype(chances.dtype)
        to[self._all_endings(layer)] += by_kind[layer.throw.kind_of_outcome]

    def _all_endings(self, layer: Layer) -> Array:
        return self.at(layer.throw, layer.positions, np.arange(len(layer.throw.landed)))
