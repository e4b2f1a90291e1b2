"""Every position of one set of rules. Their moves are made a layer at a time, to save memory."""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from functools import cached_property
from typing import Any

from ..engine.errors import InvalidMoveError
from ..engine.own_rules import starting_cards
from ..engine.rules import Move, Rules
from ..engine.sums import SMALL_BOX
from ..locale import say
from . import progress
from .arrays import Array, np
from .endings import ByTheCards, ByTheDice, Endings
from .layers import Layer, Throw

Number = float | Fraction

# Layers are limited to this size, so that their arrays stay in the processor's cache.
OPERATIONS_IN_A_LAYER = 2**18
BIGGEST_IN_64_BITS = 2**63 - 1


class MoveTable:
    """Converts between cards and positions, and makes the `Layer` for any positions.

    It asks the engine only for each roll's moves from a full box. A position's moves are then those
    whose cards are all showing, which is one bitwise test. A subclass of `Rules` may break that
    assumption, and so gets an `OwnMoveTable`.

    `positions` is how many there are, and `full` is the one that a turn starts from.
    """

    shut_score: Any = 0
    scores_are_whole = True
    # Whether scores are as the charts assume: whole, 0 for a shut box, and above 0 for any other.
    scores_are_usual = True
    throws: list[Throw]
    endings: Endings

    def __init__(self, rules: Rules) -> None:
        self._number_the_cards(rules, rules.full_box)
        self.outcomes: int = rules.sides**rules.dice
        self.throws = [self._throw_of(count) for count in rules.dice_counts]
        self.endings = ByTheDice(rules, self.throws) if rules.scores_the_dice else ByTheCards(rules)
        self._moves: dict[Throw, tuple[Array, Array]] = {}

    def _number_the_cards(self, rules: Rules, cards: Iterable[int]) -> None:
        """Gives each card its bit."""
        self.rules, self.box = rules, sorted(cards)
        self._bit = {card: 1 << index for index, card in enumerate(self.box)}
        self.positions = 2 ** len(self.box)
        self.full = self.position_of(starting_cards(rules))
        # `cards_at` looks up the low and high bits separately, as a single list would be huge.
        self._low_cards = _every_set(self.box[:SMALL_BOX])
        self._high_cards = _every_set(self.box[SMALL_BOX:])
        self._costs: dict[Callable[[Move], int], tuple[Array, Array]] = {}

    def position_of(self, cards: Iterable[int]) -> int:
        """Converts cards to their bit mask."""
        try:
            return sum(map(self._bit.__getitem__, cards))
        except KeyError as error:
            raise InvalidMoveError(
                say("This game does not use card {card}.", card=str(error))
            ) from None

    def cards_at(self, position: int) -> Move:
        """Converts a bit mask to its cards, in ascending order."""
        high, low = divmod(position, len(self._low_cards))
        return self._low_cards[low] + self._high_cards[high]

    @cached_property
    def score_type(self) -> Any:
        """The dtype that holds every score. Twenty cards can score 31 digits, needing `object`."""
        highest = self.rules.score_unchecked(self.box, (1,) * self.rules.dice)
        return object if highest > BIGGEST_IN_64_BITS else np.int64

    @cached_property
    def with_a_choice(self) -> Array:
        """The positions where the player chooses between one die and the usual number."""
        if len(self.throws) == 1 or not self.rules.one_die_choice:
            return np.zeros(0, int)
        return np.flatnonzero(self.throws[0].where & self.throws[-1].where)

    @cached_property
    def _by_size(self) -> list[Array]:
        """The positions with one card showing, then those with two, and so on."""
        size = np.zeros(1, np.uint8)
        for _ in self.box:
            size = np.append(size, size + 1)
        return [np.flatnonzero(size == cards) for cards in range(1, len(self.box) + 1)]

    @cached_property
    def always_left(self) -> int:
        """The bit mask of the cards that no move uses. A small box skips this, and gives 0."""
        if len(self.box) <= SMALL_BOX:
            return 0
        moves = np.concatenate([self._moves_of(throw, None)[0] for throw in self.throws])
        return self.full ^ int(np.bitwise_or.reduce(moves))

    def layers(self, required: int = 0) -> Iterator[Layer]:
        """Yields layers for the positions that have every bit of `required`, fewest cards first.

        So each position comes after all those that it leads to, as backward induction needs.
        """
        wanted = [group[group & required == required] for group in self._by_size]
        for positions in self._with_progress(wanted):
            for throw in self.throws:
                yield from self.layers_of(throw, positions[throw.where[positions]])

    def positions_from_the_top(self) -> Iterator[Array]:
        """Yields batches of positions, most cards first, as a forward pass needs."""
        return self._with_progress(self._by_size[::-1])

    def layers_of(self, throw: Throw, positions: Array, kind: int | None = None) -> Iterator[Layer]:
        """Splits positions into layers of a bounded size. A `kind` keeps only its own options."""
        rows = max(OPERATIONS_IN_A_LAYER // self.operations_per_position(throw, kind), 1)
        for start in range(0, len(positions), rows):
            yield self.layer(throw, positions[start : start + rows], kind)

    def operations_per_position(self, throw: Throw, kind: int | None = None) -> int:
        """Returns the most array entries that one position adds to a layer."""
        return max(len(self._moves_of(throw, kind)[0]), len(throw.kinds))

    def layer(self, throw: Throw, positions: Array, kind: int | None = None) -> Layer:
        """Makes the layer for these positions. A `kind` keeps only that kind's options."""
        moves, kinds = self._moves_of(throw, kind)
        # A move is possible if it shares no bit with the cards that have gone. XOR makes it.
        gone = ~positions.astype(moves.dtype)
        possible = np.flatnonzero((gone[:, None] & moves) == 0)
        row = possible // max(len(moves), 1)
        move = possible - row * len(moves)
        end = positions.take(row) ^ moves.take(move)
        return Layer(throw, positions, row, kinds.take(move), end)

    def costs(self, layer: Layer, cost_of: Callable[[Move], int]) -> Array:
        """Returns `cost_of(move)` for each of the layer's options, memoised by move."""
        if cost_of not in self._costs:
            self._costs[cost_of] = np.zeros(self.positions, np.int8), np.zeros(self.positions, bool)
        (costs, known), moves = self._costs[cost_of], layer.start ^ layer.end
        new = np.unique(moves[~known[moves]])
        costs[new], known[new] = [cost_of(self.cards_at(move)) for move in new.tolist()], True
        return np.asarray(costs[moves])

    def _throw_of(self, count: int) -> Throw:
        rules = self.rules
        where = np.full(self.positions, count == rules.dice)
        if len(rules.dice_counts) > 1:
            # One die is thrown only when every card is low, and those positions come first.
            low = self._low_cards[: 2 ** len([card for card in self.box if card <= rules.sides])]
            where[: len(low)] = [count in rules.dice_choices(cards) for cards in low]
        where[0] = False
        # A single die is the first of the usual dice, so that both throws have the same outcomes.
        landed = [roll[:count] for roll in rules.rolls(rules.dice)]
        return Throw(rules.kinds_of_roll(count), landed, where)

    def _moves_of(self, throw: Throw, kind: int | None) -> tuple[Array, Array]:
        """Returns the bit mask of each move from a full box, and the kind of roll for each."""
        if throw not in self._moves:
            bits = np.uint16 if len(self.box) <= 16 else np.uint32
            by_kind, box = [], self.rules.full_box
            for roll, *_ in throw.kinds:
                moves = self.rules.moves(box, roll)
                by_kind.append(np.array([*map(self.position_of, moves)], bits))
                # This gives the listener a chance to cancel, as a big box is slow here.
                progress.report(0)
            kinds = np.repeat(np.arange(len(by_kind)), [*map(len, by_kind)])
            self._moves[throw] = np.concatenate(by_kind), kinds
        every_move, kinds = self._moves[throw]
        part = slice(None) if kind is None else slice(*np.searchsorted(kinds, [kind, kind + 1]))
        return every_move[part], kinds[part]

    def _with_progress(self, groups: list[Array]) -> Iterator[Array]:
        """Yields each group of positions in batches, and reports progress before each batch."""
        done, total = 0, sum(map(len, groups))
        for positions in groups:
            for start in range(0, len(positions), 2**15):
                progress.report(done / total)
                yield (batch := positions[start : start + 2**15])
                done += len(batch)


def _every_set(cards: list[int]) -> list[Move]:
    """Lists every subset of the cards, indexed by its bit mask."""
    found: list[Move] = [()]
    for card in cards:
        found += [(*others, card) for others in found]
    return found
