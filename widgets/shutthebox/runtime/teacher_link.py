"""One activity's end of the class line: it obeys the teacher's limits, and reports the work."""

from collections.abc import Callable, Iterable
from typing import Any

from .class_line import CLOSED, PAUSED, ClassLine, Limits, SaveReport, WorkReport
from .frames import UntranslatedFrame
from .marks import Mark, Task
from .presenter import Presenter

# Makes a change to the presenter, and then draws it.
Apply = Callable[[Callable[[], None]], None]


class TeacherLink:
    """Outside a class there is no line, and then it allows everything and reports nothing."""

    def __init__(
        self,
        line: ClassLine | None,
        presenter: Presenter[Any],
        place: int,
        tasks: Callable[[], tuple[Task, ...]],
    ) -> None:
        self._line, self._presenter, self._place, self._tasks = line, presenter, place, tasks
        # Until a browser has brought its save, the presenter's work is no pupil's.
        self.has_a_browser = False
        # Whether the pupil has done something since the last report.
        self.pupil_acted = False
        self._teacher_has_the_latest = False
        self._last_save = ""
        # The marks and the state of the gate, as they were when the latest frame was drawn.
        self._marks: tuple[Mark, ...] = ()
        self._gate_was_open = True

    @property
    def limits(self) -> Limits:
        return self._line.limits if self._line else Limits()

    @property
    def _should_report(self) -> bool:
        return self.has_a_browser and self.limits.is_watched

    def follow_limits(self, apply: Apply) -> None:
        if self._line:
            self._line.follow_limits(lambda: self._obey_limits(apply))

    def note_drawn(self, marks: Iterable[Mark]) -> None:
        self._marks, self._gate_was_open = tuple(marks), self._presenter.gate.is_open

    def report(self, frame: UntranslatedFrame) -> None:
        """Sends the save. The marks and the view go too, if the teacher is watching this lesson."""
        self._teacher_has_the_latest = self._should_report
        if not (self._line and self.has_a_browser) or frame["broken"]:
            return
        is_work = self.pupil_acted or frame["progress"]
        if is_work and frame["saved"] != self._last_save:
            self._last_save, name = frame["saved"], f"{frame['identity']}:{frame['copy']}"
            self._line.report_save(SaveReport(name, frame["saved"], self._presenter.typed_keys))
        if self._should_report:
            view = self._presenter.for_the_teacher(frame["view"])
            self._line.report_work(
                WorkReport(
                    self._place, self._tasks(), self._marks, frame["kind"], view, self.pupil_acted
                )
            )
        self.pupil_acted = False

    def _obey_limits(self, apply: Apply) -> None:
        """Draws only if something differs, as every activity in the class is told at once."""
        presenter, gate, limits = self._presenter, self._presenter.gate, self.limits
        held, given = self._place in limits.held, self._place in limits.given
        has_reopened = presenter.trouble in (PAUSED, CLOSED) and not limits.why_closed(self._place)

        def update_presenter() -> None:
            gate.answer_is_held, gate.answer_is_given = held, given
            presenter.feedback = None
            if has_reopened:
                presenter.trouble = ""

        if not limits.is_watched:
            self._teacher_has_the_latest = False
        report_is_due = self._should_report and not self._teacher_has_the_latest
        if has_reopened or (held, given) != (gate.answer_is_held, gate.answer_is_given):
            apply(update_presenter)
        elif report_is_due or self._gate_was_open != gate.is_open:
            apply(lambda: None)
