"""Plays many turns of Shut the Box. With one seed, every strategy meets the same dice."""

import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from typing import Any

from ..engine.checks import check_choice
from ..engine.dice import check_seed
from ..engine.rules import Rules
from ..strategies import Strategy, check_strategy, name_of
from .arrays import Array, np
from .limits import expect_room_for
from .sampling import (
    Interval,
    data_frame,
    in_blocks,
    mean_in_words,
    mean_interval,
    share_in_words,
    share_interval,
)
from .simulators import BLOCK, SimulatedDice, simulators_for
from .sizes import simulation_bytes
from .table_cache import table_to_play

MOST_TURNS = 10_000_000
# An author's function is slow, so its blocks are small, to stop promptly. This must divide BLOCK.
SMALL_BLOCK = 2**8


@dataclass(frozen=True, eq=False)
class Simulation:
    """The outcome of `simulate`: arrays of each turn's score and number of rolls.

    `stopped` says whether the run was interrupted.
    """

    rules: Rules
    strategy: str
    seed: int
    scores: Array
    rolls: Array
    stopped: bool = False
    # This is stored only for rules in which a score of 0 does not mean a shut box.
    _shut: Array | None = None

    @property
    def turns(self) -> int:
        return len(self.scores)

    @property
    def shut(self) -> Array:
        """An array that says whether each turn shut the box."""
        return np.asarray(self.scores == 0) if self._shut is None else self._shut

    @property
    def mean_score(self) -> float:
        return float(self.scores.mean())

    @property
    def shut_rate(self) -> float:
        """The share of the turns that shut the box."""
        return float(self.shut.mean())

    @property
    def mean_score_interval(self) -> Interval:
        """A 95% confidence interval for the mean score."""
        return mean_interval(self.scores)

    @property
    def shut_rate_interval(self) -> Interval:
        """A 95% confidence interval for the chance of shutting."""
        return share_interval(int(self.shut.sum()), self.turns)

    def to_pandas(self) -> Any:
        """Returns a DataFrame with a row for each turn."""
        return data_frame({"score": self.scores, "shut": self.shut, "rolls": self.rolls})

    def __repr__(self) -> str:
        early = ", stopped early" if self.stopped else ""
        shut = share_in_words(self.shut_rate) if self.shut_rate else "none of these turns"
        return (
            f"<{self.turns:,} turns of {self.strategy}{early}: "
            f"mean score {mean_in_words(self.mean_score)}, box shut in {shut}>"
        )


def simulate(
    rules: Rules,
    strategy: str | Strategy = "random",
    turns: int = 10_000,
    seed: int | None = None,
    progress: bool = True,
) -> Simulation:
    """Plays up to ten million turns with a strategy, given by its name or as a function.

    A `seed` makes the dice repeatable. A long run prints its progress, unless `progress` is False.
    Interrupting it returns the turns played so far.

    >>> from shutthebox import Rules, simulate
    >>> rules = Rules(variation=3, cards=9, doubles_end_turn=False)
    >>> played = simulate(rules, "best_shut", turns=100_000, seed=1, progress=False)
    >>> len(played.scores), round(played.shut_rate, 2)
    (100000, 0.07)
    """
    return simulate_all(rules, [strategy], turns, seed, progress)[0]


def simulate_all(
    rules: Rules, strategies: Sequence[str | Strategy], turns: int, seed: int | None, progress: bool
) -> list[Simulation]:
    """Plays the same dice with each strategy."""
    table, chosen = table_to_play(rules), [check_strategy(strategy) for strategy in strategies]
    turns, seed = check_choice("turns", turns, range(1, MOST_TURNS + 1)), check_seed(seed)
    expect_room_for(simulation_bytes(rules, turns * len(chosen)))
    simulators = simulators_for(table, chosen, SimulatedDice(table.outcomes, seed))
    scores = np.zeros((len(chosen), turns), table.score_type)
    rolls = np.zeros(scores.shape, np.uint8)
    shut = None if table.scores_are_usual else np.zeros(scores.shape, bool)
    calls_a_function = any(map(callable, chosen))
    done, size = 0, SMALL_BLOCK if calls_a_function else BLOCK
    try:
        with _seeded(seed) if calls_a_function else nullcontext():
            for block in in_blocks(turns, size, "turns", progress):
                for row, simulator in enumerate(simulators):
                    part = row, slice(done, block.stop)
                    scores[part], rolls[part], were_shut = simulator(block)
                    if shut is not None:
                        shut[part] = were_shut
                done = block.stop
    except KeyboardInterrupt:
        if not done:
            raise
        print(f"\nStopped after {done:,} turns.")
    return [
        Simulation(
            rules,
            name_of(strategy),
            seed,
            scores[row, :done],
            rolls[row, :done],
            done < turns,
            None if shut is None else shut[row, :done],
        )
        for row, strategy in enumerate(chosen)
    ]


@contextmanager
def _seeded(seed: int) -> Iterator[None]:
    """Seeds the global generators for the block, so that a strategy that uses them repeats."""
    before, numpy_before = random.getstate(), np.random.get_state()
    random.seed(seed)
    np.random.seed(seed % 2**32)
    try:
        yield
    finally:
        random.setstate(before)
        np.random.set_state(numpy_before)
