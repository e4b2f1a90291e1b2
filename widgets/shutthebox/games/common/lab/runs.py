"""The runs that a lab has been asked for, their trials, and the animation that shows them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from ....maths.arrays import Array, np, whole_numbers
from ....runtime.work import Pending, Work
from ..export import results_csv
from .experiment import Experiment, LabFindings

MOST_TRIALS = 100_000


@dataclass(frozen=True, eq=False)
class Trials:
    """A row for each thing that is recorded, and a column for each trial."""

    # The array has the smallest type that fits, as a class server holds every pupil's.
    packed: Array

    def first(self, count: int) -> Array:
        return whole_numbers(self.packed[:, :count])

    def followed_by(self, more: "Trials") -> "Trials":
        return Trials(np.hstack([self.packed, more.packed]))


class Runs(NamedTuple):
    """A run is the batch of trials from one press of a Run button."""

    seed: int
    # How many trials are in each run.
    sizes: tuple[int, ...] = ()
    # How many of the runs have been played, and their trials. Only long work lags behind.
    count_played: int = 0
    trials: Trials | None = None

    @property
    def total(self) -> int:
        return sum(self.sizes)

    @property
    def are_all_played(self) -> bool:
        return self.count_played == len(self.sizes)

    def with_another(self, size: int) -> Self:
        return self._replace(sizes=(*self.sizes, size))

    def play(self, experiment: Experiment, work: Work) -> Self:
        """Plays the remaining runs, and waits for them."""
        if self.are_all_played:
            return self
        return self._with_trials(work.wait_for(play_runs, *self._job(experiment), shared=False))

    def play_in_the_background(self, experiment: Experiment, work: Work) -> Self:
        """Starts to play the remaining runs as long work, and adds their trials once they come."""
        more = work.poll(play_runs, *self._job(experiment), shared=False, long=True)
        return self if isinstance(more, Pending) else self._with_trials(more)

    def _job(self, experiment: Experiment) -> tuple[Experiment, int, tuple[int, ...], int]:
        """Lists the arguments with which `play_runs` plays the remaining runs."""
        return experiment, self.seed, self.sizes[self.count_played :], self.count_played

    def _with_trials(self, more: Trials) -> Self:
        trials = self.trials.followed_by(more) if self.trials else more
        return self._replace(count_played=len(self.sizes), trials=trials)


class Filling(NamedTuple):
    """How far the charts have filled. A run is played at once, but shown over a few ticks."""

    shown: int
    ticks_to_go: int = 0

    def advanced(self, total: int) -> "Filling":
        """Shows one tick's more trials, on the way to `total`."""
        if not self.ticks_to_go:
            return self
        # The growth is geometric, as the charts change most during the first few trials.
        so_far = max(self.shown, 1)
        grown = round(so_far * (total / so_far) ** (1 / self.ticks_to_go))
        return Filling(min(max(grown, self.shown + 1), total), self.ticks_to_go - 1)


# The rest of this module is run as jobs.


def play_runs(experiment: Experiment, seed: int, sizes: Sequence[int], earlier_runs: int) -> Trials:
    """Plays each run with a seed of its own, so that it comes out the same after a reload."""
    results = np.hstack(
        [
            experiment.play(size, seed % 2**64 * MOST_TRIALS + index)
            for index, size in enumerate(sizes, start=earlier_runs)
        ]
    )
    is_small = results.max() < 2**32
    return Trials(results.astype(np.min_scalar_type(results.max())) if is_small else results)


def findings_of(experiment: Experiment, trials: Trials, shown: int, exact: object) -> LabFindings:
    return experiment.findings(trials.first(shown), exact)


def trials_csv(experiment: Experiment, trials: Trials, count: int) -> str:
    columns = {experiment.TRIAL: np.arange(1, count + 1), **experiment.columns(trials.first(count))}
    lists = {heading: column.tolist() for heading, column in columns.items()}
    return results_csv(lists, experiment.rules)
