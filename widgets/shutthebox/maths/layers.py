"""Some positions, with every move that each roll allows in them, as flat arrays.

- A *position* is a bit mask of the cards showing. Bit 0 is the lowest card, and 0 is a shut box.
- An *outcome* is one of the equally likely ways that the dice land: 36, for two ordinary dice.
- Rolls that allow the same moves are one *kind*, and are solved together.
- A *choice* is a position together with a kind of roll that has a move there.
- An *option* is one of a choice's moves.
"""

from ..engine.dice import Roll
from .arrays import Array, np


class Throw:
    """The rolls of one number of dice, grouped by kind.

    All the throws of a game have the same number of outcomes, so that their values can be compared.
    So where two dice are usual, each face of a single die stands for six of the 36.
    """

    def __init__(self, kinds: list[list[Roll]], landed: list[Roll], where: Array) -> None:
        """`landed` has each outcome's roll. `where` is true for positions with this throw."""
        self.kinds, self.landed, self.dice = kinds, landed, len(landed[0])
        self.where = where
        kind_of = {roll: kind for kind, rolls in enumerate(kinds) for roll in rolls}
        self.kind_of_outcome = np.array([kind_of[roll] for roll in landed])
        # The number of outcomes of each kind. Scores are multiplied by these, so they must have 64
        # bits, and in a browser NumPy's default integer has only 32.
        self.weight = np.bincount(self.kind_of_outcome).astype(np.int64)


class Layer:
    """The choices and options of some positions for one throw, like a sparse matrix in CSR form.

    Options are sorted by position, then by kind, then in the engine's own order. `end` has an entry
    for each option: the position that it leads to. `first`, `row` and `kind` have an entry for each
    choice: the index of its first option, its index in `positions`, and its kind.
    """

    def __init__(self, throw: Throw, positions: Array, row: Array, kind: Array, end: Array) -> None:
        """The arguments `row`, `kind` and `end` each have an entry for every option."""
        self.throw, self.positions, self.end = throw, positions, end
        self.first = starts_of_runs(row * len(throw.kinds) + kind)
        self.row, self.kind = row.take(self.first), kind.take(self.first)

    @property
    def count(self) -> Array:
        """For each choice, how many options it has."""
        return np.diff(self.first, append=len(self.end))

    @property
    def start(self) -> Array:
        """For each option, the position that it is made from."""
        return np.repeat(self.positions[self.row], self.count)

    def stuck(self) -> Array:
        """Returns whether each kind of roll (a column) has no move in each position (a row)."""
        stuck = np.ones((len(self.positions), len(self.throw.kinds)), bool)
        stuck[self.row, self.kind] = False
        return stuck

    def outcomes_with_no_move(self) -> Array:
        """Counts, for each position, the outcomes that end the turn."""
        playing_on = np.bincount(self.row, self.throw.weight.take(self.kind), len(self.positions))
        return len(self.throw.landed) - playing_on.astype(np.int64)

    def cheapest_options(self, *costs: Array) -> Array:
        """Returns the index of each choice's cheapest option.

        Each array has a cost for every option. Later arrays break ties, and then the first option
        wins.
        """
        allowed, count = np.ones(len(self.end), bool), self.count
        for cost in costs:
            cost = np.where(allowed, cost, cost.max(initial=0) + 1)
            least = np.repeat(np.minimum.reduceat(cost, self.first), count)
            allowed &= cost <= least + tolerance_for(least)
        indices = np.where(allowed, np.arange(len(allowed)), len(allowed))
        return np.asarray(np.minimum.reduceat(indices, self.first))


def starts_of_runs(numbers: Array) -> Array:
    """Returns the index at which each run of equal numbers starts."""
    is_first = np.ones(len(numbers), bool)
    np.not_equal(numbers[1:], numbers[:-1], out=is_first[1:])
    return np.flatnonzero(is_first)


def tolerance_for(costs: Array) -> Array | int:
    """Returns the tolerance for comparing these costs, so that rounding never breaks a true tie."""
    return abs(costs) * 1e-14 if costs.dtype.kind == "f" else 0


def joined_ranges(first: Array, count: Array) -> Array:
    """Joins ranges given by start and length: [5, 20] and [2, 1] give [5, 6, 20]."""
    before = np.cumsum(count) - count
    return np.asarray(np.repeat(first - before, count) + np.arange(count.sum()))


def down_the_rows(numbers: Array, like: Array) -> Array:
    """Reshapes `numbers` to broadcast down the rows of `like`, which may have several columns."""
    return numbers.reshape(-1, *[1] * (like.ndim - 1))
