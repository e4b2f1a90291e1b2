"""What a lab tries, and the slow work on it: playing, charting and writing out."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from ....drawing import charts
from ....engine.settings import GameRules
from ....engine.words import percent
from ....locale import grouped, say
from ....maths.arrays import Array, np, whole_numbers
from ....runtime.presenter import Untyped
from ..bench import chart
from ..export import results_csv

MOST_TRIALS = 100_000


@dataclass(frozen=True, eq=False)
class Trials:
    """A row for each thing that is recorded, and a column for each trial."""

    # In the smallest type that holds them, as a class server keeps every pupil's.
    packed: Array

    def first(self, count: int) -> Array:
        return whole_numbers(self.packed[:, :count])

    def followed_by(self, more: "Trials") -> "Trials":
        return Trials(np.hstack([self.packed, more.packed]))


class Findings(NamedTuple):
    sentence: str
    panels: list[Untyped]
    charts: list[Untyped]


class Experiment(ABC):
    """Each kind is a frozen dataclass, so that it can be sent to another process."""

    # What a results file calls one trial: a turn, or a game.
    TRIAL: ClassVar[str]
    # What a chart calls the trials so far.
    PLAYED: ClassVar[str]
    # Why the chart's axis goes 1, 10, 100.
    ABOUT_THE_STEPS: ClassVar[str]
    rules: GameRules

    @property
    def is_long(self) -> bool:
        """Whether its work takes seconds, and so must not hold up the page or the class."""
        return False

    @abstractmethod
    def play(self, trials: int, seed: int) -> Array: ...

    @abstractmethod
    def findings(self, results: Array, exact: Any) -> Findings:
        """`exact` is None until the exact answers are revealed."""

    @abstractmethod
    def columns(self, results: Array) -> dict[str, Array]: ...

    def settling_chart(
        self,
        title: str,
        hits: dict[str, Array],
        chances: Iterable[float | None],
        truth: str = "exact",
    ) -> Untyped:
        trials = len(next(iter(hits.values())))
        counts = np.unique(np.geomspace(1, trials, 60).round().astype(int))
        lines = []
        for (name, hit), chance in zip(hits.items(), chances, strict=True):
            shares = np.cumsum(hit)[counts - 1] / counts
            points = list(zip(counts.tolist(), shares.tolist(), strict=True))
            lines.append(charts.Series(name, points, chance))
        marks = sorted({count for count in (1, 10, 100, 1000, 10_000, trials) if count <= trials})
        rows = [
            [grouped(count), *(percent(hit[:count].mean()) for hit in hits.values())]
            for count in marks
        ]
        # Translators: Names a chart's axis: in what percentage of the tries so far it happened.
        up = say("share so far")
        picture = charts.settling(self.PLAYED, up, lines, self.ABOUT_THE_STEPS, truth)
        return chart(title, picture, {"columns": [self.PLAYED, *hits], "rows": rows})


def play_runs(experiment: Experiment, seed: int, runs: Sequence[int], earlier_runs: int) -> Trials:
    """Each run has a seed of its own, so that it plays the same way after a reload."""
    results = np.hstack(
        [
            experiment.play(count, seed % 2**64 * MOST_TRIALS + place)
            for place, count in enumerate(runs, start=earlier_runs)
        ]
    )
    is_small = results.max() < 2**32
    return Trials(results.astype(np.min_scalar_type(results.max())) if is_small else results)


def findings_of(experiment: Experiment, trials: Trials, shown: int, exact: Any) -> Findings:
    return experiment.findings(trials.first(shown), exact)


def trials_csv(experiment: Experiment, trials: Trials, count: int) -> str:
    columns = {experiment.TRIAL: np.arange(1, count + 1), **experiment.columns(trials.first(count))}
    lists = {heading: column.tolist() for heading, column in columns.items()}
    return results_csv(lists, experiment.rules)
