"""A pupil's Page's line to the teacher: rounds and limits come in, and work goes out."""

from collections.abc import Callable
from typing import Any, NamedTuple, Self

from ..locale import say
from .marks import Mark
from .rounds import ContestGame, Report, Round
from .views import View

PAUSED = say("Your teacher has paused the lesson.")
# Translators: A step is one part of a lesson.
CLOSED = say("Your teacher has closed this step for now.")


class Limits(NamedTuple):
    paused: bool = False
    # Each of these lists activities by their places.
    closed: tuple[int, ...] = ()
    # Those whose answers the teacher is holding back, and those whose answers are now given.
    held: tuple[int, ...] = ()
    given: tuple[int, ...] = ()
    # Whether this is the class's lesson, whose work the teacher sees.
    is_watched: bool = False

    def why_closed(self, place: int) -> str:
        if self.paused:
            return PAUSED
        return CLOSED if place in self.closed else ""


class WorkReport(NamedTuple):
    """One activity, as it stands now."""

    place: int
    edition: str
    marks: tuple[Mark, ...]
    # What the teacher's browser needs in order to draw it.
    kind: str
    view: View
    # False if it changed by itself, or was only opened.
    pupil_acted: bool

    @classmethod
    def from_json(cls, fields: list[Any]) -> Self:
        return cls(*fields)._replace(marks=tuple(map(Mark.from_json, fields[2])))


class ClassLine:
    def __init__(
        self,
        announce: Callable[[str, dict[str, Any]], None],
        report: Callable[[Report], None],
        report_progress: Callable[[ContestGame], None] = lambda game: None,
        report_work: Callable[[WorkReport], None] = lambda work: None,
    ) -> None:
        """`announce` is told the kind and the settings of each game on the Page."""
        self.announce, self.report, self.report_progress = announce, report, report_progress
        self.report_work = report_work
        self.limits = Limits()
        self._round = Round()
        self._games: list[Callable[[Round], None]] = []
        self._limited: list[Callable[[], None]] = []

    def follow_rounds(self, join_round: Callable[[Round], None]) -> None:
        self._games.append(join_round)
        self._tell(len(self._games) - 1)

    def start(self, new: Round) -> None:
        self._round = new
        for place in range(len(self._games)):
            self._tell(place)

    def follow_limits(self, notice: Callable[[], None]) -> None:
        self._limited.append(notice)

    def limit(self, new: Limits) -> None:
        self.limits = new
        for notice in self._limited:
            notice()

    def _tell(self, place: int) -> None:
        """A round's rules are for the first game. A lesson's later ones are there to differ."""
        self._games[place](self._round if place == 0 else Round(self._round.id))
