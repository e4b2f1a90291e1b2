"""A pupil's Page's line to the teacher: rounds and limits come in, and work goes out."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Self

from ..locale import say
from .marks import Mark, Task
from .rounds import ContestGame, Report, Round
from .views import View

PAUSED = say("Your teacher has paused the lesson.")
# Translators: A step is one part of a lesson.
CLOSED = say("Your teacher has closed this step for now.")


class Limits(NamedTuple):
    """What the teacher allows on a pupil's Page just now."""

    paused: bool = False
    # The places of the activities whose steps are closed.
    closed: tuple[int, ...] = ()
    # The places of those whose answers the teacher is holding back, and has given.
    held: tuple[int, ...] = ()
    given: tuple[int, ...] = ()
    # Whether this is the class's lesson, whose work the teacher sees.
    is_watched: bool = False
    # The skill that the teacher has set for this pupil's practice, if any.
    skill: str = ""
    # Whether two pupils are sharing the Page.
    is_shared: bool = False

    def why_closed(self, place: int) -> str:
        """Says why an activity cannot be used. Empty if it can."""
        if self.paused:
            return PAUSED
        return CLOSED if place in self.closed else ""


class WorkReport(NamedTuple):
    """One activity's latest marks and view, for the teacher."""

    place: int
    # What this pupil was asked, which a notebook may have picked at random.
    tasks: tuple[Task, ...]
    marks: tuple[Mark, ...]
    # What the teacher's browser needs in order to draw it.
    kind: str
    view: View
    # False if the activity changed by itself, or was only opened.
    pupil_acted: bool

    @classmethod
    def from_json(cls, fields: list[Any]) -> Self:
        tasks, marks = map(Task.from_json, fields[1]), map(Mark.from_json, fields[2])
        return cls(*fields)._replace(tasks=tuple(tasks), marks=tuple(marks))


class SaveReport(NamedTuple):
    """One activity's latest save, so that the work can follow its pupil to another device."""

    # The activity's identity and copy.
    activity: str
    saved: str
    # See `Presenter.typed_keys`.
    typed_keys: Sequence[str]


class ClassLine:
    """A host gives it the callbacks that reach the teacher, and calls `start` and `limit`."""

    def __init__(
        self,
        announce: Callable[[str, dict[str, Any]], None],
        report: Callable[[Report], None],
        report_progress: Callable[[ContestGame], None] = lambda game: None,
        report_work: Callable[[WorkReport], None] = lambda work: None,
        report_save: Callable[[SaveReport], None] = lambda save: None,
    ) -> None:
        """`announce` is told the kind and the settings of each game on the Page."""
        self.announce, self.report, self.report_progress = announce, report, report_progress
        self.report_work, self.report_save = report_work, report_save
        self.limits = Limits()
        self._round = Round()
        self._round_listeners: list[Callable[[Round], None]] = []
        self._limit_listeners: list[Callable[[], None]] = []

    def follow_rounds(self, join_round: Callable[[Round], None]) -> None:
        """Calls a game's function with the current round, and with each new one."""
        self._round_listeners.append(join_round)
        self._send_round(len(self._round_listeners) - 1)

    def start(self, new: Round) -> None:
        self._round = new
        for index in range(len(self._round_listeners)):
            self._send_round(index)

    def follow_limits(self, listener: Callable[[], None]) -> None:
        self._limit_listeners.append(listener)

    def limit(self, new: Limits) -> None:
        self.limits = new
        for listener in self._limit_listeners:
            listener()

    def _send_round(self, index: int) -> None:
        """Only the first game gets the round's rules, as a lesson's later games have their own."""
        now = self._round
        self._round_listeners[index](now if index == 0 else Round(now.id, sharers=now.sharers))
