"""The simulator's dice. A seed's results depend on these staying just as they are."""

from functools import lru_cache, partial

from .arrays import Array, np
from .sampling import generator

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
