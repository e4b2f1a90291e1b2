"""Three ways to play a block of turns. On the same dice, they all give the same results."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import Any

from ..engine.dice import Roll
from ..engine.own_rules import allowed_moves
from ..engine.rules import Cards, Move
from ..engine.sums import SMALL_BOX
from ..strategies import Strategy, choose, choose_dice
from .arrays import Array, np
from .evaluation import built_in_play
from .layers import Layer, Throw
from .odds import RandomPlay, SteadyPlay, chances_of_throws
from .sampling import generator
from .tables import MoveTable

# Plays these turns, and returns their scores, how many rolls each took, and which were shut.
Player = Callable[[range], tuple[Array, Array, Array]]

# A look-up has a cell for each outcome in each position.
MOST_CELLS, MOST_STEPS_TO_LOOK_UP = 2**20, 30_000_000


BLOCK = 2**15
OUTCOMES, MOVES, DICE = range(3)


class Dice:
    """The outcome of each turn's first roll, second roll and so on, whoever is playing."""

    def __init__(self, outcomes: int, seed: int) -> None:
        self._block = lru_cache(maxsize=64)(partial(_draw, outcomes, seed))

    def rolls(self, turns: range, roll: int) -> Array:
        return self._part(turns, roll, OUTCOMES)

    def for_moves(self, turns: range, roll: int) -> Array:
        """Numbers from 0 to 1, for random play to choose a move by."""
        return self._part(turns, roll, MOVES)

    def for_dice(self, turns: range, roll: int) -> Array:
        """The same, to choose how many dice to roll."""
        return self._part(turns, roll, DICE)

    def _part(self, turns: range, roll: int, purpose: int) -> Array:
        block, start = divmod(turns.start, BLOCK)
        return self._block(block, roll, purpose)[start : start + len(turns)]


def _draw(outcomes: int, seed: int, block: int, roll: int, purpose: int) -> Array:
    source = generator(seed, block, roll, purpose)
    if purpose == OUTCOMES:
        return source.integers(outcomes, size=BLOCK, dtype=np.uint16)
    # Just what source.random(BLOCK, np.float32) gives, in half the time.
    bits = source.bit_generator.random_raw(BLOCK // 2).view(np.uint32) >> 8
    return np.asarray(bits.view(np.int32).astype(np.float32) * np.float32(2**-24))


def players_for(table: MoveTable, strategies: Sequence[str | Strategy], dice: Dice) -> list[Player]:
    """They share all that is big, so that a race needs little more memory than one strategy."""
    # A big box can have thousands of moves for one roll.
    remembered = 2**14 if len(table.box) <= SMALL_BOX else 2**4
    moves_for = lru_cache(maxsize=remembered)(partial(allowed_moves, table.rules))
    names = dict.fromkeys(one for one in strategies if isinstance(one, str))
    scores = table.endings.scores(table.score_type) if names else np.zeros(0)
    built_in = {name: _built_in_player(table, name, dice, scores) for name in names}
    return [
        built_in[one] if isinstance(one, str) else _calling(table, one, dice, moves_for)
        for one in strategies
    ]


def _built_in_player(table: MoveTable, strategy: str, dice: Dice, scores: Array) -> Player:
    """`scores` are those of the table's endings."""
    play = built_in_play(table, strategy)
    steps = table.positions * sum(map(table.steps_in_a_position, table.throws))
    is_small = table.positions * table.outcomes <= MOST_CELLS and steps <= MOST_STEPS_TO_LOOK_UP
    tosses_a_coin = isinstance(play, RandomPlay) and len(table.with_a_choice) > 0
    if is_small and not tosses_a_coin:
        return _LookingUp(table, play, dice, scores)
    return _WorkingOut(table, play, dice, scores)


class _LookingUp:
    """Works out beforehand where each outcome leads from each *state*.

    The states are the positions, and then the endings. An ending or a shut box leads to itself, so
    a finished turn can be played on with the rest, which is quicker than picking it out.
    """

    def __init__(
        self, table: MoveTable, play: RandomPlay | SteadyPlay, dice: Dice, scores: Array
    ) -> None:
        self._table, self._play, self._dice = table, play, dice
        shut = np.full(table.positions, table.shut_score, table.score_type)
        self._scores = np.append(shut, scores)
        states = np.arange(len(self._scores))
        # A cell for each outcome in each state: where its options start, and how many it has.
        self._first = np.repeat(states[:, None], table.outcomes, axis=1).astype(np.int32)
        self._count = np.ones(self._first.shape, np.uint16)
        ends = [states]
        for throw, chances in chances_of_throws(table, states[: table.positions], play).items():
            for layer in table.layers_of(throw, np.flatnonzero(chances)):
                self._note(layer, sum(map(len, ends)))
                ends.append(layer.end)
        # Small numbers, so that they stay in the processor's cache.
        self._ends = np.concatenate(ends).astype(np.min_scalar_type(len(states)))
        self._first_ends = self._ends.take(self._first)

    def _note(self, layer: Layer, options_before: int) -> None:
        table, throw, play = self._table, layer.throw, self._play
        choice = np.full((len(layer.positions), len(throw.kinds)), -1)
        choice[layer.row, layer.kind] = np.arange(len(layer.row))
        choice = choice[:, throw.kind_of_outcome]
        options = play.options(layer) if isinstance(play, SteadyPlay) else layer.first
        first = np.append(options_before + options, 0)[choice]
        rows, outcomes = np.nonzero(choice < 0)
        endings = table.endings.at(throw, layer.positions[rows], outcomes)
        first[rows, outcomes] = table.positions + endings
        self._first[layer.positions] = first
        self._count[layer.positions] = np.append(layer.count, 1)[choice]

    def __call__(self, turns: range) -> tuple[Array, Array, Array]:
        table = self._table
        last, rolls = np.empty(len(turns), self._ends.dtype), np.zeros(len(turns), np.uint8)
        # These three are for the turns that have not been set aside.
        kept: Array | slice = slice(None)
        states, rolled = np.full(len(turns), table.full, last.dtype), rolls.copy()
        is_playing = np.ones(len(turns), bool)
        for roll in range(len(table.box)):
            np.add(rolled, is_playing.view(np.uint8), out=rolled)
            states = self._after_a_roll(states, turns, roll, kept)
            is_playing = (states > 0) & (states < table.positions)
            if np.count_nonzero(is_playing) < len(states) / 3:
                last[kept], rolls[kept] = states, rolled
                going = np.flatnonzero(is_playing)
                kept = going if isinstance(kept, slice) else kept.take(going)
                states, rolled, is_playing = states[going], rolled[going], is_playing[going]
            if not len(states):
                break
        return self._scores.take(last), rolls, last == 0

    def _after_a_roll(self, states: Array, turns: range, roll: int, kept: Array | slice) -> Array:
        small_cells = np.multiply(states, self._table.outcomes, dtype=np.uint32)
        small_cells += self._dice.rolls(turns, roll)[kept]
        cells = small_cells.astype(np.intp)
        # No cell is out of range. "wrap" is just NumPy's quickest way to take.
        if isinstance(self._play, RandomPlay):
            count = self._count.take(cells, mode="wrap")
            if count.max() > 1:
                picked = (self._dice.for_moves(turns, roll)[kept] * count).astype(np.int32)
                picked += self._first.take(cells, mode="wrap")
                return self._ends.take(picked, mode="wrap")
        return self._first_ends.take(cells, mode="wrap")


class _WorkingOut:
    """For a big box. It finds the moves of only the positions that come up."""

    def __init__(
        self, table: MoveTable, play: RandomPlay | SteadyPlay, dice: Dice, scores: Array
    ) -> None:
        self._table, self._play, self._dice = table, play, dice
        self._scores = scores

    def __call__(self, turns: range) -> tuple[Array, Array, Array]:
        table, dice = self._table, self._dice
        scores = np.full(len(turns), table.shut_score, table.score_type)
        rolls, at = np.zeros(len(turns), np.uint8), np.full(len(turns), table.full)
        is_playing = np.ones(len(turns), bool)
        for roll in range(len(table.box)):
            playing = np.flatnonzero(is_playing)
            rolls[playing] += 1
            outcomes, before = dice.rolls(turns, roll).astype(np.intp), at.copy()
            for throw, some in self._by_throw(at, playing, dice.for_dice(turns, roll)):
                kinds = throw.kind_of_outcome[outcomes[some]]
                for kind in np.unique(kinds).tolist():
                    self._move(throw, kind, some[kinds == kind], at, dice.for_moves(turns, roll))
                stuck = some[at[some] == before[some]]
                scores[stuck] = self._scores[table.endings.at(throw, at[stuck], outcomes[stuck])]
            is_playing = (at != before) & (at != 0)
            if not is_playing.any():
                break
        return scores, rolls, at == 0

    def _by_throw(self, at: Array, playing: Array, coins: Array) -> list[tuple[Throw, Array]]:
        positions, place = np.unique(at[playing], return_inverse=True)
        found, chance_so_far = [], np.zeros(len(playing))
        for throw, chances in chances_of_throws(self._table, positions, self._play).items():
            chance = chances[place]
            coin = coins[playing] - chance_so_far
            found.append((throw, playing[(coin >= 0) & (coin < chance)]))
            chance_so_far += chance
        return found

    def _move(self, throw: Throw, kind: int, turns: Array, at: Array, luck: Array) -> None:
        for layer in self._table.layers_of(throw, at[turns], kind):
            some, turns = np.split(turns, [len(layer.positions)])
            moving = some[layer.row]
            if isinstance(self._play, SteadyPlay):
                options = self._play.options(layer)
            else:
                options = layer.first + (luck[moving] * layer.count.astype(np.float32)).astype(int)
            at[moving] = layer.end[options]


def _calling(
    table: MoveTable,
    strategy: Strategy,
    dice: Dice,
    moves_for: Callable[[Cards, Roll], tuple[Move, ...]],
) -> Player:
    rules, full = table.rules, frozenset(table.cards_at(table.full))
    landed = {throw.dice: throw.landed for throw in table.throws}
    dice_for = partial(choose_dice, strategy, rules) if rules.one_die_choice else rules.dice_count

    def play_turn(outcomes: Sequence[int]) -> tuple[Any, int, bool]:
        showing, rolls = full, 0
        while showing:
            roll = landed[dice_for(showing)][outcomes[rolls]]
            rolls += 1
            if not (moves := moves_for(showing, roll)):
                return rules.score(showing, roll), rolls, False
            showing = showing.difference(choose(strategy, showing, roll, moves))
        return table.shut_score, rolls, True

    def play(turns: range) -> tuple[Array, Array, Array]:
        outcomes = np.stack([dice.rolls(turns, roll) for roll in range(len(table.box))], axis=1)
        played = np.array([play_turn(turn) for turn in outcomes.tolist()], table.score_type)
        return played[:, 0], played[:, 1], played[:, 2]

    return play
