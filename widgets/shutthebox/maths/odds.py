"""The forward pass: follows a policy from the start of a turn, to the chance of every score."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from ..strategies import MEAN_SCORE, SHUT_CHANCE
from .arrays import Array, np
from .display import MEAN_ROLLS, Distribution, as_a_chance, as_a_mean, table_of
from .layers import Layer, Throw
from .tables import MoveTable, Number


@dataclass(frozen=True)
class Odds:
    """What one strategy gives. `distribution` is the chance of each score, lowest score first."""

    shut_chance: Number
    mean_score: Number
    mean_rolls: Number
    distribution: dict[int, Number] = field(repr=False)

    def _repr_html_(self) -> str:
        figures = (
            as_a_mean(self.mean_score),
            as_a_chance(self.shut_chance),
            as_a_mean(self.mean_rolls),
        )
        headline = table_of([MEAN_SCORE, SHUT_CHANCE, MEAN_ROLLS], [figures])
        return headline + Distribution(self.distribution)._repr_html_()


class Policy(ABC):
    """A strategy in vectorised form, which decides for many positions at once."""

    @abstractmethod
    def one_die(self, positions: Array) -> Array:
        """Returns the chance that it rolls one die, in positions that offer that choice."""

    @abstractmethod
    def options_taken(self, layer: Layer, exact: bool) -> tuple[Array, Array, Array]:
        """Returns the options that it takes, with the row and the number of outcomes of each."""


class DeterministicPolicy(Policy):
    """A policy that always takes the same option in each choice."""

    @abstractmethod
    def options(self, layer: Layer) -> Array:
        """Returns the index of the option that it takes in each of the layer's choices."""

    def options_taken(self, layer: Layer, exact: bool) -> tuple[Array, Array, Array]:
        return self.options(layer), layer.row, layer.throw.weight[layer.kind]


class RandomPolicy(Policy):
    """A policy that takes each option, and each number of dice, equally often."""

    def one_die(self, positions: Array) -> Array:
        return np.full(len(positions), 0.5)

    def options_taken(self, layer: Layer, exact: bool) -> tuple[Array, Array, Array]:
        counts, weights = layer.count, layer.throw.weight[layer.kind]
        if exact:
            shares = weights.astype(object) * Fraction(1) / counts.astype(object)
        else:
            shares = weights / counts
        return np.arange(len(layer.end)), np.repeat(layer.row, counts), np.repeat(shares, counts)


def chances_of_throws(table: MoveTable, positions: Array, policy: Policy) -> dict[Throw, Array]:
    """Returns, for each throw, the chance that the policy makes it in each position."""
    chances = {throw: throw.where[positions].astype(float) for throw in table.throws}
    choosing = np.flatnonzero(np.isin(positions, table.with_a_choice))
    if len(choosing):
        one_die = policy.one_die(positions[choosing])
        for throw, chance in chances.items():
            chance[choosing] *= one_die if throw.dice == 1 else 1 - one_die
    return chances


def follow_policy(
    table: MoveTable, policy: Policy, showing: Iterable[int] | None, exact: bool
) -> Odds:
    """Pushes probability from the starting position down through the policy's moves.

    `reach` collects the chance of ever being in each position, and `ended` that of each ending.
    Every position but the shut box has one roll, so `reach` also gives the mean number of rolls.
    """
    one: Number = Fraction(1) if exact else 1.0
    dtype = object if exact else float
    scores = table.endings.scores(table.score_type)
    reach, ended = np.full(table.positions, one * 0, dtype), np.full(len(scores), one * 0, dtype)
    start = table.full if showing is None else table.position_of(table.rules.check_cards(showing))
    reach[start] = one
    for positions in table.positions_from_the_top():
        reached = positions[reach[positions] != 0]
        for throw, chances in chances_of_throws(table, reached, policy).items():
            throwing = np.flatnonzero(chances)
            shares = np.array([*map(Fraction, chances[throwing])]) if exact else chances[throwing]
            each_outcome = reach[reached[throwing]] * shares / table.outcomes
            for layer in table.layers_of(throw, reached[throwing]):
                here, each_outcome = np.split(each_outcome, [len(layer.positions)])
                options, rows, outcomes = policy.options_taken(layer, exact)
                np.add.at(reach, layer.end[options], here[rows] * outcomes.astype(dtype))
                table.endings.add_chances(layer, here, ended)

    plain = type(one)
    distribution = _by_score(np.append(scores, table.shut_score), np.append(ended, reach[0]))
    mean = sum((score * chance for score, chance in distribution.items()), one * 0)
    return Odds(plain(reach[0]), mean, plain(reach[1:].sum()), distribution)


def _by_score(scores: Array, chances: Array) -> dict[Any, Number]:
    """Adds up the chances of equal scores, and drops the impossible ones."""
    possible = np.flatnonzero(chances)
    different, index = np.unique(scores[possible], return_inverse=True)
    totals = np.zeros(len(different), chances.dtype)
    np.add.at(totals, index, chances[possible])
    return Distribution(zip(different.tolist(), totals.tolist(), strict=True))
