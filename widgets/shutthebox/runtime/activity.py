"""One presenter on one Page. Actions come in, and each is answered, in order, by a frame."""

import logging
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any

from ..locale import Language, say, translate_view
from ..locale.selection import language_for, usual_code
from .class_line import CLOSED, PAUSED, Limits, WorkReport
from .jobs import Jobs
from .links import Visit
from .marks import Mark
from .page import Claim, Page
from .plan import PlannedActivity
from .presenter import Presenter
from .saved_work import keeping
from .work import StillWorkingError

# The shape that host.d.ts describes.
Frame = dict[str, Any]

MOST_WAITING, LONGEST_ID = 8, 64
WORKING = say("Working it out…")
# These are no move of the pupil's, so a teacher's limits let them through.
NOT_A_MOVE = ("hello", "ping", "close")

_log = logging.getLogger("shutthebox")


def translate_frame(frame: Frame, language: Language) -> Frame:
    translated: Frame = translate_view(frame, language)
    return translated | {"language": {"code": language.code, "direction": language.direction}}


class Activity:
    def __init__(self, page: Page, presenter: Presenter, asked_for: object = None) -> None:
        """`asked_for` is the notebook's own arguments. Saved work returns only to the same."""
        self.page, self.presenter = page, presenter
        # A host is told of each frame, and a widget of each change, even one that is not drawn yet.
        self.frame_watchers: list[Callable[[Frame], None]] = []
        self.after_change: Callable[[], None] = lambda: None
        # Browsers keep released work under these, so their spelling must not change.
        self.identity = f"{presenter.KIND}:{zlib.crc32(ascii(asked_for).encode()):08x}"
        self._copy = page.next_place(self.identity)
        self.place, self.cell = page.next_place("activity"), page.cells_run
        # In JupyterLab, the id of the cell that made it, and of that run of the cell.
        self.made_by: tuple[str, str] | None = None
        # Those that must be finished before this one gives its answer.
        self.awaited: Callable[[], list[Activity]] = list
        self._marks: tuple[Mark, ...] = ()
        self._is_on_a_screen = self._pupil_acted = self._was_reported = False
        self._keeping = keeping(page.environment)
        self._jobs = Jobs(page, self._say_working, self._carry_on)
        self._waiting: list[dict[str, Any]] = []
        self._reply: dict[str, Any] = {}
        self._changes_under_way = 0
        self._action_is_under_way = self._frame_is_due = False
        presenter.work.fetch, presenter.changed = self._jobs.fetch, self.redraw
        # Long work that the first frame starts must not answer until there is a frame.
        with page.lock:
            self._set_frame(self._next_frame())
        page.activities.append(self)
        if page.class_line:
            page.class_line.follow_limits(self._notice_the_limits)

    @cached_property
    def edition(self) -> str:
        """Tells whether work was done on these very tasks."""
        asked = [task._replace(picture="") for task in self.presenter.tasks()]
        return f"{zlib.crc32(ascii([self.identity, *map(tuple, asked)]).encode()):08x}"

    @property
    def is_closed(self) -> bool:
        return self.place in self._limits.closed

    @property
    def is_busy(self) -> bool:
        """Whether an action or a frame is waiting for slow work."""
        return bool(self._waiting) or self._frame_is_due

    def planned(self) -> PlannedActivity:
        tasks = tuple(self.presenter.tasks())
        return PlannedActivity(self.place, self.cell, self.edition, tasks, self.presenter.reveals)

    def reopen(self, saved: str) -> None:
        """Takes on other saved work, in its turn, as that may need slow work."""
        self.receive({"type": "reopen", "saved": saved, "id": self._reply.get("id")})

    def receive(self, action: object) -> None:
        if not isinstance(action, dict):
            return
        with self.page.lock:
            if action.get("type") == "hello" and "language" in action:
                self._take_the_browsers_language(action)
            self._jobs.forget_failures()
            self._waiting.append(action)
            # The first may be half done, and the browser is waiting for the last.
            if len(self._waiting) > MOST_WAITING:
                del self._waiting[1]
            self._carry_on()

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Draws once when the outermost change is over, so that no half-way state is seen."""
        with self.page.lock:
            self._changes_under_way += 1
            try:
                yield
            finally:
                self._changes_under_way -= 1
                if not self._changes_under_way:
                    self._draw()

    def redraw(self) -> None:
        with self.changing():
            pass

    def frame_in(self, language: Language) -> Frame:
        return translate_frame(self._untranslated, language)

    def send_frame_again(self) -> None:
        """In the language that the Page has now."""
        self._set_frame(self._untranslated)
        self._tell_watchers()

    def note_standing(self) -> None:
        """For a frame that has not been sent yet."""
        self._untranslated["standing"] = self.frame["standing"] = self.standing()

    def attempt(self, change: Callable[[], None]) -> None:
        """A change that no cell is waiting on, so any error in it is shown on the page."""
        with self.page.lock:
            try:
                with self.changing():
                    change()
            except (Exception, SystemExit) as error:
                self._report(error)

    def _take_the_browsers_language(self, hello: dict[str, Any]) -> None:
        """A kernel has no other way to know it."""
        claim = Claim.LESSON_PAGE if hello.get("standalone") else Claim.JUPYTERLAB
        self.page.show_in(language_for(str(hello["language"]), usual_code()), claim)

    def _carry_on(self) -> None:
        """Answers actions until there are no more, or until one has to wait for slow work."""
        try:
            if self._frame_is_due or not self._waiting:
                self._draw()
            while self._waiting and not self._frame_is_due:
                self._answer_next()
        except StillWorkingError:
            pass
        except (Exception, SystemExit) as error:
            self._report(error)
            if self._waiting:
                self._carry_on()
            return
        self._say_working()

    def _answer_next(self) -> None:
        action, earlier_reply = self._waiting.pop(0), self._reply
        self._action_is_under_way = False
        is_hello = action.get("type") == "hello"
        # Saved work counts as unread until it has opened, so that the browser sets it aside.
        self._reply = {
            "id": str(action.get("id"))[:LONGEST_ID],
            "hello": is_hello,
            "unread": is_hello,
        }
        self._changes_under_way += 1
        is_a_move = action.get("type") not in NOT_A_MOVE
        try:
            if is_hello:
                visit = Visit.of(action, self.page.environment)
                self._reply["unread"] = not self.presenter.arrive(visit)
                self._is_on_a_screen = True
            elif is_a_move and (why_closed := self._limits.why_closed(self.place)):
                self.presenter.trouble = why_closed
            else:
                self._pupil_acted = is_a_move and action.get("type") != "tick"
                self.presenter.act(action)
        except StillWorkingError:
            self._waiting.insert(0, action)
            self._reply, self._action_is_under_way = earlier_reply, True
            raise
        finally:
            self._changes_under_way -= 1
        self._draw()

    def _draw(self) -> None:
        self._frame_is_due = False
        try:
            frame = self._next_frame()
        except StillWorkingError:
            self._frame_is_due = True
        else:
            if not self._action_is_under_way:
                self._jobs.forget_the_unused()
            self._publish(frame)
        self.after_change()

    def _next_frame(self) -> Frame:
        presenter = self.presenter
        self._marks, self._was_unlocked = tuple(presenter.marks()), presenter.gate.is_open
        return {
            "kind": presenter.KIND,
            "view": presenter.view(),
            "saved": presenter.save(),
            "progress": presenter.progress(),
            "keeping": self._keeping,
            "identity": self.identity,
            "copy": self._copy,
            "standing": self.standing(),
            "reply": self._reply,
            "working": WORKING if self._jobs.are_slow and self._action_is_under_way else "",
            "broken": False,
        }

    def standing(self) -> dict[str, Any]:
        return {
            "place": self.place,
            "waits_for": [one.place for one in self.awaited()] if self.presenter.waits else [],
            "begun": self.presenter.begun,
            "finished": all(mark.is_finished for mark in self._marks) if self._marks else None,
            "link": self.presenter.link_settings,
        }

    def _set_frame(self, frame: Frame) -> None:
        self._untranslated = frame
        self.frame: Frame = self.frame_in(self.page.language)

    def _tell_watchers(self) -> None:
        for watcher in list(self.frame_watchers):
            watcher(self.frame)

    def _publish(self, frame: Frame) -> None:
        self._set_frame(frame)
        self._tell_watchers()
        # Until a browser has brought its saved work, this is nobody's.
        self._was_reported = self._is_on_a_screen and self._limits.is_watched
        if self.page.class_line and self._was_reported and not frame["broken"]:
            view = self.presenter.for_the_teacher(frame["view"])
            self.page.class_line.report_work(
                WorkReport(
                    self.place, self.edition, self._marks, frame["kind"], view, self._pupil_acted
                )
            )
            self._pupil_acted = False

    @property
    def _limits(self) -> Limits:
        return self.page.class_line.limits if self.page.class_line else Limits()

    def _notice_the_limits(self) -> None:
        """It draws only if it must, as every activity in the class is told at once."""
        presenter, limits = self.presenter, self._limits
        held, given = self.place in limits.held, self.place in limits.given
        has_reopened = presenter.trouble in (PAUSED, CLOSED) and not limits.why_closed(self.place)

        def catch_up() -> None:
            presenter.gate.answer_is_held, presenter.gate.answer_is_given = held, given
            presenter.feedback = None
            if has_reopened:
                presenter.trouble = ""

        self._was_reported = self._was_reported and limits.is_watched
        is_unreported = self._is_on_a_screen and limits.is_watched and not self._was_reported
        if has_reopened or (held, given) != (
            presenter.gate.answer_is_held,
            presenter.gate.answer_is_given,
        ):
            self.attempt(catch_up)
        elif is_unreported or self._was_unlocked != presenter.gate.is_open:
            self.attempt(lambda: None)

    def _say_working(self) -> None:
        """Only if the pupil is kept waiting. A board plays on while its coach thinks."""
        if self._jobs.are_slow and (self._action_is_under_way or self._frame_is_due):
            self._publish(self._untranslated | {"working": WORKING})

    def _report(self, error: BaseException) -> None:
        """ipywidgets would show this nowhere. Often it comes from the notebook's own observer."""
        _log.exception("An activity (%s) went wrong", self.presenter.KIND)
        self.presenter.trouble = say(
            "Something went wrong, but you can carry on. ({error})", error=str(error)
        )
        try:
            frame = self._next_frame()
        except StillWorkingError:
            self._frame_is_due = True
            return
        except Exception:
            # The browser still has the last state that could be drawn, and offers to go back to it.
            reply = self._reply | {"unread": self._reply.get("hello")}
            frame = self._untranslated | {"reply": reply, "working": "", "broken": True}
        self._publish(frame)
