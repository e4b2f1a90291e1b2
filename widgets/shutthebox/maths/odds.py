"""Follows a way of playing forwards, to the exact chance of every ending."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from .arrays import Array, np
from .layers import Layer, Throw
from .tables import MoveTable, Number


@dataclass(frozen=True)
class Odds:
    """What one strategy gives. `distribution` is the chance of each score, lowest first."""

    shut_chance: Number
    mean_score: Number
    mean_rolls: Number
    distribution: dict[int, Number] = field(repr=False)


class Play(ABC):
    """A way of playing, which deals with many positions at once."""

    @abstractmethod
    def one_die(self, positions: Array) -> Array:
        """Where there is a choice of dice: the chance, from 0 to 1, that it takes one."""

    @abstractmethod
    def options_taken(self, layer: Layer, exact: bool) -> tuple[Array, Array, Array]:
        """The options, the row that each is in, and how many outcomes take each."""


class SteadyPlay(Play):
    """Always the same option in each choice."""

    @abstractmethod
    def options(self, layer: Layer) -> Array: ...

    def options_taken(self, layer: Layer, exact: bool) -> tuple[Array, Array, Array]:
        return self.options(layer), layer.row, layer.throw.weight[layer.kind]


class RandomPlay(Play):
    def one_die(self, positions: Array) -> Array:
        return np.full(len(positions), 0.5)

    def options_taken(self, layer: Layer, exact: bool) -> tuple[Array, Array, Array]:
        counts, weights = layer.count, layer.throw.weight[layer.kind]
        if exact:
            shares = weights.astype(object) * Fraction(1) / counts.astype(object)
        else:
            shares = weights / counts
        return np.arange(len(layer.end)), np.repeat(layer.row, counts), np.repeat(shares, counts)


def chances_of_throws(table: MoveTable, positions: Array, play: Play) -> dict[Throw, Array]:
    """For each throw, the chance that it is the one made in each position."""
    chances = {throw: throw.where[positions].astype(float) for throw in table.throws}
    choosing = np.flatnonzero(np.isin(positions, table.with_a_choice))
    if len(choosing):
        one_die = play.one_die(positions[choosing])
        for throw, chance in chances.items():
            chance[choosing] *= one_die if throw.dice == 1 else 1 - one_die
    return chances


def follow(table: MoveTable, play: Play, showing: Iterable[int] | None, exact: bool) -> Odds:
    one: Number = Fraction(1) if exact else 1.0
    kind = object if exact else float
    scores = table.endings.scores(table.score_type)
    reach, ended = np.full(table.positions, one * 0, kind), np.full(len(scores), one * 0, kind)
    reach[
        table.full if showing is None else table.position_of(table.rules.check_cards(showing))
    ] = one
    for positions in table.positions_from_the_top():
        reached = positions[reach[positions] != 0]
        for throw, chances in chances_of_throws(table, reached, play).items():
            throwing = np.flatnonzero(chances)
            shares = np.array([*map(Fraction, chances[throwing])]) if exact else chances[throwing]
            each_outcome = reach[reached[throwing]] * shares / table.outcomes
            for layer in table.layers_of(throw, reached[throwing]):
                here, each_outcome = np.split(each_outcome, [len(layer.positions)])
                options, rows, outcomes = play.options_taken(layer, exact)
                np.add.at(reach, layer.end[options], here[rows] * outcomes.astype(kind))
                table.endings.add_chances(layer, here, ended)

    plain = type(one)
    distribution = _by_score(np.append(scores, table.shut_score), np.append(ended, reach[0]))
    mean = sum((score * chance for score, chance in distribution.items()), one * 0)
    return Odds(plain(reach[0]), mean, plain(reach[1:].sum()), distribution)


def _by_score(scores: Array, chances: Array) -> dict[Any, Number]:
    possible = np.flatnonzero(chances)
    different, place = np.unique(scores[possible], return_inverse=True)
    totals = np.zeros(len(different), chances.dtype)
    np.add.at(totals, place, chances[possible])
    return dict(zip(different.tolist(), totals.tolist(), strict=True))
