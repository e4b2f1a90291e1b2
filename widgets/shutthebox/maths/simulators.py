"""The simulated dice, and three ways to play a block of turns with them.

The fastest way that suits a strategy is used: a lookup table, moves found as positions come up, or
calls to an author's function. On the same dice, all three give the same results.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import Any

from ..engine.dice import Roll
from ..engine.own_rules import allowed_moves
from ..engine.rules import Cards, Move
from ..engine.sums import SMALL_BOX
from ..strategies import Strategy, choose, choose_dice
from .arrays import Array, np
from .evaluation import built_in_policy
from .layers import Layer, Throw
from .odds import DeterministicPolicy, RandomPolicy, chances_of_throws
from .sampling import generator
from .tables import MoveTable

# A simulator plays some turns, and returns their scores, numbers of rolls, and which were shut.
Simulator = Callable[[range], tuple[Array, Array, Array]]

# A lookup table has a cell for each outcome in each position. It is used only within these sizes.
MOST_CELLS, MOST_OPERATIONS_TO_TABULATE = 2**20, 30_000_000


# Random numbers are drawn for this many turns at once, in a stream for each of three purposes. A
# seed's results depend on these values, and on `_draw`, never changing.
BLOCK = 2**15
OUTCOMES, MOVES, DICE = range(3)


class SimulatedDice:
    """Random numbers that depend on the seed, the turn and the roll, but never on the strategy."""

    def __init__(self, outcomes: int, seed: int) -> None:
        self._block = lru_cache(maxsize=64)(partial(_draw, outcomes, seed))

    def rolls(self, turns: range, roll: int) -> Array:
        """Returns the outcome of roll number `roll` in each of these turns."""
        return self._part(turns, roll, OUTCOMES)

    def for_moves(self, turns: range, roll: int) -> Array:
        """Returns numbers from 0 to 1, with which random play chooses a move."""
        return self._part(turns, roll, MOVES)

    def for_dice(self, turns: range, roll: int) -> Array:
        """Returns numbers from 0 to 1, with which random play chooses how many dice to roll."""
        return self._part(turns, roll, DICE)

    def _part(self, turns: range, roll: int, purpose: int) -> Array:
        block, start = divmod(turns.start, BLOCK)
        return self._block(block, roll, purpose)[start : start + len(turns)]


def _draw(outcomes: int, seed: int, block: int, roll: int, purpose: int) -> Array:
    source = generator(seed, block, roll, purpose)
    if purpose == OUTCOMES:
        return source.integers(outcomes, size=BLOCK, dtype=np.uint16)
    # This gives just what `source.random(BLOCK, np.float32)` does, in half the time.
    bits = source.bit_generator.random_raw(BLOCK // 2).view(np.uint32) >> 8
    return np.asarray(bits.view(np.int32).astype(np.float32) * np.float32(2**-24))


def simulators_for(
    table: MoveTable, strategies: Sequence[str | Strategy], dice: SimulatedDice
) -> list[Simulator]:
    """Makes a simulator for each strategy. They share their big arrays, to save memory."""
    # A big box has a small cache, as it can have thousands of moves for one roll.
    cache_size = 2**14 if len(table.box) <= SMALL_BOX else 2**4
    moves_for = lru_cache(maxsize=cache_size)(partial(allowed_moves, table.rules))
    names = dict.fromkeys(strategy for strategy in strategies if isinstance(strategy, str))
    scores = table.endings.scores(table.score_type) if names else np.zeros(0)
    built_in = {name: _built_in_simulator(table, name, dice, scores) for name in names}
    return [
        built_in[strategy]
        if isinstance(strategy, str)
        else _function_simulator(table, strategy, dice, moves_for)
        for strategy in strategies
    ]


def _built_in_simulator(
    table: MoveTable, strategy: str, dice: SimulatedDice, scores: Array
) -> Simulator:
    """Makes a simulator for a built-in strategy. `scores` are those of the table's endings."""
    policy = built_in_policy(table, strategy)
    operations = table.positions * sum(map(table.operations_per_position, table.throws))
    is_small = (
        table.positions * table.outcomes <= MOST_CELLS and operations <= MOST_OPERATIONS_TO_TABULATE
    )
    tosses_a_coin = isinstance(policy, RandomPolicy) and len(table.with_a_choice) > 0
    if is_small and not tosses_a_coin:
        return _LookupSimulator(table, policy, dice, scores)
    return _OnDemandSimulator(table, policy, dice, scores)


class _LookupSimulator:
    """A simulator that tabulates beforehand where each outcome leads from each *state*.

    The states are the positions, and then the endings. An ending or a shut box leads to itself, so
    a finished turn can be played on with the rest, which is quicker than filtering it out.
    """

    def __init__(
        self,
        table: MoveTable,
        policy: RandomPolicy | DeterministicPolicy,
        dice: SimulatedDice,
        scores: Array,
    ) -> None:
        self._table, self._policy, self._dice = table, policy, dice
        shut = np.full(table.positions, table.shut_score, table.score_type)
        self._scores = np.append(shut, scores)
        states = np.arange(len(self._scores))
        # For each state and outcome: the index in `_ends` of its first option, and how many it has.
        self._first = np.repeat(states[:, None], table.outcomes, axis=1).astype(np.int32)
        self._count = np.ones(self._first.shape, np.uint16)
        ends = [states]
        for throw, chances in chances_of_throws(table, states[: table.positions], policy).items():
            for layer in table.layers_of(throw, np.flatnonzero(chances)):
                self._tabulate(layer, sum(map(len, ends)))
                ends.append(layer.end)
        # The smallest dtype is used, so that the table stays in the processor's cache.
        self._ends = np.concatenate(ends).astype(np.min_scalar_type(len(states)))
        self._first_ends = self._ends.take(self._first)

    def _tabulate(self, layer: Layer, options_before: int) -> None:
        """Fills in the cells of one layer's positions."""
        table, throw, policy = self._table, layer.throw, self._policy
        choice = np.full((len(layer.positions), len(throw.kinds)), -1)
        choice[layer.row, layer.kind] = np.arange(len(layer.row))
        choice = choice[:, throw.kind_of_outcome]
        options = policy.options(layer) if isinstance(policy, DeterministicPolicy) else layer.first
        first = np.append(options_before + options, 0)[choice]
        rows, outcomes = np.nonzero(choice < 0)
        endings = table.endings.at(throw, layer.positions[rows], outcomes)
        first[rows, outcomes] = table.positions + endings
        self._first[layer.positions] = first
        self._count[layer.positions] = np.append(layer.count, 1)[choice]

    def __call__(self, turns: range) -> tuple[Array, Array, Array]:
        table = self._table
        last, rolls = np.empty(len(turns), self._ends.dtype), np.zeros(len(turns), np.uint8)
        # Finished turns are dropped whenever they are two thirds of those left. `kept` indexes the
        # turns that remain, and `states`, `rolled` and `is_playing` cover only those.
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
        if isinstance(self._policy, RandomPolicy):
            count = self._count.take(cells, mode="wrap")
            if count.max() > 1:
                picked = (self._dice.for_moves(turns, roll)[kept] * count).astype(np.int32)
                picked += self._first.take(cells, mode="wrap")
                return self._ends.take(picked, mode="wrap")
        return self._first_ends.take(cells, mode="wrap")


class _OnDemandSimulator:
    """A simulator for a big box, which finds the moves of only the positions that come up."""

    def __init__(
        self,
        table: MoveTable,
        policy: RandomPolicy | DeterministicPolicy,
        dice: SimulatedDice,
        scores: Array,
    ) -> None:
        self._table, self._policy, self._dice = table, policy, dice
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
            for throw, throwing in self._by_throw(at, playing, dice.for_dice(turns, roll)):
                kinds = throw.kind_of_outcome[outcomes[throwing]]
                for kind in np.unique(kinds).tolist():
                    self._move(
                        throw, kind, throwing[kinds == kind], at, dice.for_moves(turns, roll)
                    )
                stuck = throwing[at[throwing] == before[throwing]]
                scores[stuck] = self._scores[table.endings.at(throw, at[stuck], outcomes[stuck])]
            is_playing = (at != before) & (at != 0)
            if not is_playing.any():
                break
        return scores, rolls, at == 0

    def _by_throw(self, at: Array, playing: Array, coins: Array) -> list[tuple[Throw, Array]]:
        """Splits the turns that are still `playing` by how many dice the policy rolls in each."""
        positions, index = np.unique(at[playing], return_inverse=True)
        found, chance_so_far = [], np.zeros(len(playing))
        for throw, chances in chances_of_throws(self._table, positions, self._policy).items():
            chance = chances[index]
            coin = coins[playing] - chance_so_far
            found.append((throw, playing[(coin >= 0) & (coin < chance)]))
            chance_so_far += chance
        return found

    def _move(self, throw: Throw, kind: int, turns: Array, at: Array, luck: Array) -> None:
        """Makes the policy's move in each of these turns that has one, by updating `at`."""
        for layer in self._table.layers_of(throw, at[turns], kind):
            batch, turns = np.split(turns, [len(layer.positions)])
            moving = batch[layer.row]
            if isinstance(self._policy, DeterministicPolicy):
                options = self._policy.options(layer)
            else:
                options = layer.first + (luck[moving] * layer.count.astype(np.float32)).astype(int)
            at[moving] = layer.end[options]


def _function_simulator(
    table: MoveTable,
    strategy: Strategy,
    dice: SimulatedDice,
    moves_for: Callable[[Cards, Roll], tuple[Move, ...]],
) -> Simulator:
    """Makes a simulator for an author's function, which plays one turn at a time."""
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
