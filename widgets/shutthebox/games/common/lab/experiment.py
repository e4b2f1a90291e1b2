"""What a game must provide for its lab: how to play trials, and how to describe them."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, ClassVar, NamedTuple

from ....drawing import charts
from ....engine.settings import GameRules
from ....engine.words import percent
from ....locale import grouped, say
from ....maths.arrays import Array, np
from ..bench import ChartView, PanelView, chart


class LabFindings(NamedTuple):
    sentence: str
    panels: list[PanelView]
    charts: list[ChartView]


class Experiment(ABC):
    """The rules, and whatever else a lab's controls have chosen.

    A subclass is a frozen dataclass, so that it can be an argument of a job. Its `results` have a
    row for each thing that it records, and a column for each trial.
    """

    # What a results file calls one trial: a turn, or a game.
    TRIAL: ClassVar[str]
    # What a chart calls the trials so far.
    PLAYED: ClassVar[str]
    # Explains why the settling chart's axis goes 1, 10, 100.
    ABOUT_THE_SCALE: ClassVar[str]
    rules: GameRules

    @property
    def is_long(self) -> bool:
        """Whether its work takes seconds, and so must not hold up the page or the class."""
        return False

    @abstractmethod
    def play(self, trials: int, seed: int) -> Array:
        """Plays this many trials, and gives their results."""

    @abstractmethod
    def findings(self, results: Array, exact: Any) -> LabFindings:
        """Describes the results. `exact` is from the presenter's `_exact`, or None if hidden."""

    @abstractmethod
    def columns(self, results: Array) -> dict[str, Array]:
        """Gives the columns of the results' CSV, by their headings."""

    def settling_chart(
        self,
        title: str,
        hits: dict[str, Array],
        chances: Iterable[float | None],
        truth: str = "exact",
    ) -> ChartView:
        """Charts how the share of trials in which something happened settles on its chance.

        `hits` has, for each line, whether it happened in each trial.
        """
        trials = len(next(iter(hits.values())))
        counts = np.unique(np.geomspace(1, trials, 60).round().astype(int))
        lines = []
        for (name, hit), chance in zip(hits.items(), chances, strict=True):
            shares = np.cumsum(hit)[counts - 1] / counts
            points = list(zip(counts.tolist(), shares.tolist(), strict=True))
            lines.append(charts.Series(name, points, chance))
        milestones = {count for count in (1, 10, 100, 1000, 10_000, trials) if count <= trials}
        rows = [
            [grouped(count), *(percent(hit[:count].mean()) for hit in hits.values())]
            for count in sorted(milestones)
        ]
        # Translators: Names a chart's axis: in what percentage of the tries so far it happened.
        up = say("share so far")
        picture = charts.settling(self.PLAYED, up, lines, self.ABOUT_THE_SCALE, truth)
        return chart(title, picture, {"columns": [self.PLAYED, *hits], "rows": rows})
