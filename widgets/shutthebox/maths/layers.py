"""Some positions, with every move that each roll allows in them, as arrays.

A position is a number with one bit for each card that is showing. Rolls that allow the same moves
are one *kind*. A *choice* is a kind of roll that has a move in a position, and each of its moves
is an *option*.
"""

from ..engine.dice import Roll
from .arrays import Array, np


class Throw:
    """One number of dice. Chances are counted in `outcomes`: 36ths, for two ordinary dice."""

    def __init__(self, kinds: list[list[Roll]], landed: list[Roll], where: Array) -> None:
        """`landed` is the roll that each outcome stands for. One die's face stands for several."""
        self.kinds, self.landed, self.dice = kinds, landed, len(landed[0])
        # For each position, whether these dice may be thrown there.
        self.where = where
        kind_of = {roll: kind for kind, rolls in enumerate(kinds) for roll in rolls}
        self.kind_of_outcome = np.array([kind_of[roll] for roll in landed])
        # Scores are multiplied by these, and in a browser NumPy's usual integer has only 32 bits.
        self.weight = np.bincount(self.kind_of_outcome).astype(np.int64)


class Layer:
    """Options are in order of position, kind, and the engine's own order."""

    def __init__(self, throw: Throw, positions: Array, row: Array, kind: Array, end: Array) -> None:
        """For each option: its place among the positions, its kind, and where it leads."""
        self.throw, self.positions, self.end = throw, positions, end
        # These have an entry for each choice.
        self.first = starts_of_runs(row * len(throw.kinds) + kind)
        self.row, self.kind = row.take(self.first), kind.take(self.first)

    @property
    def count(self) -> Array:
        """How many options each choice has."""
        return np.diff(self.first, append=len(self.end))

    @property
    def start(self) -> Array:
        """The position that each option is in."""
        return np.repeat(self.positions[self.row], self.count)

    def stuck(self) -> Array:
        """A row for each position and a column for each kind: whether it ends the turn."""
        stuck = np.ones((len(self.positions), len(self.throw.kinds)), bool)
        stuck[self.row, self.kind] = False
        return stuck

    def outcomes_with_no_move(self) -> Array:
        playing_on = np.bincount(self.row, self.throw.weight.take(self.kind), len(self.positions))
        return len(self.throw.landed) - playing_on.astype(np.int64)

    def first_with_least(self, *costs: Array) -> Array:
        """For each choice, its option with the least cost. Later costs settle ties."""
        allowed, count = np.ones(len(self.end), bool), self.count
        for cost in costs:
            cost = np.where(allowed, cost, cost.max(initial=0) + 1)
            least = np.repeat(np.minimum.reduceat(cost, self.first), count)
            allowed &= cost <= least + slack_in(least)
        places = np.where(allowed, np.arange(len(allowed)), len(allowed))
        return np.asarray(np.minimum.reduceat(places, self.first))


def starts_of_runs(numbers: Array) -> Array:
    is_first = np.ones(len(numbers), bool)
    np.not_equal(numbers[1:], numbers[:-1], out=is_first[1:])
    return np.flatnonzero(is_first)


def slack_in(costs: Array) -> Array | int:
    """Rounding must not choose between things that are equally good."""
    return abs(costs) * 1e-14 if costs.dtype.kind == "f" else 0


def each_in_turn(first: Array, count: Array) -> Array:
    """So many numbers counting up from each first one: [5, 6, 20] from [5, 20] and [2, 1]."""
    before = np.cumsum(count) - count
    return np.asarray(np.repeat(first - before, count) + np.arange(count.sum()))


def down_the_rows(numbers: Array, like: Array) -> Array:
    """Shaped to multiply `like`, which may have a column for each of several games."""
    return numbers.reshape(-1, *[1] * (like.ndim - 1))
