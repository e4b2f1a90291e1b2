"""One presenter on one Page. Actions come in, and each is answered, in order, by a frame."""

import logging
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from .jobs import Jobs
from .keeping import keeping
from .links import Visit
from .page import Page
from .presenter import Presenter
from .work import StillWorkingError

# The shape that host.d.ts describes.
Frame = dict[str, Any]

MOST_WAITING, LONGEST_ID = 8, 64
WORKING = "Working it out…"

_log = logging.getLogger("shutthebox")


class Activity:
    def __init__(self, page: Page, presenter: Presenter, asked_for: object = None) -> None:
        """`asked_for` is the notebook's own arguments. Saved work returns only to the same."""
        self.page, self.presenter = page, presenter
        # A host is told of each frame, and a widget of each change, even one that is not drawn yet.
        self.frame_watchers: list[Callable[[Frame], None]] = []
        self.after_change: Callable[[], None] = lambda: None
        # Browsers keep released work under these, so their spelling must not change.
        self._identity = f"{presenter.KIND}:{zlib.crc32(ascii(asked_for).encode()):08x}"
        self._copy = page.next_place(self._identity)
        self._keeping = keeping(page.environment)
        self._jobs = Jobs(page, self._say_working, self._carry_on)
        self._waiting: list[dict[str, Any]] = []
        self._reply: dict[str, Any] = {}
        self._changes_under_way = 0
        self._action_is_under_way = self._frame_is_due = False
        presenter.work, presenter.changed = self._jobs.answer, self.redraw
        self.frame = self._next_frame()

    def receive(self, action: object) -> None:
        if not isinstance(action, dict):
            return
        with self.page.lock:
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

    def attempt(self, change: Callable[[], None]) -> None:
        """A change that no cell is waiting on, so any error in it is shown on the page."""
        with self.page.lock:
            try:
                with self.changing():
                    change()
            except (Exception, SystemExit) as error:
                self._report(error)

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
        try:
            if is_hello:
                visit = Visit.of(action, self.page.environment)
                self._reply["unread"] = not self.presenter.arrive(visit)
            else:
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
        return {
            "kind": presenter.KIND,
            "view": presenter.view(),
            "saved": presenter.save(),
            "progress": presenter.progress(),
            "keeping": self._keeping,
            "identity": self._identity,
            "copy": self._copy,
            "reply": self._reply,
            "working": WORKING if self._jobs.are_slow and self._action_is_under_way else "",
            "broken": False,
        }

    def _publish(self, frame: Frame) -> None:
        self.frame = frame
        for watcher in list(self.frame_watchers):
            watcher(frame)

    def _say_working(self) -> None:
        """Only if the pupil is kept waiting. A board plays on while its coach thinks."""
        if self._jobs.are_slow and (self._action_is_under_way or self._frame_is_due):
            self._publish(self.frame | {"working": WORKING})

    def _report(self, error: BaseException) -> None:
        """ipywidgets would show this nowhere. Often it comes from the notebook's own observer."""
        _log.exception("An activity (%s) went wrong", self.presenter.KIND)
        self.presenter.trouble = f"Something went wrong, but you can carry on. ({error})"
        try:
            frame = self._next_frame()
        except StillWorkingError:
            self._frame_is_due = True
            return
        except Exception:
            # The browser still has the last state that could be drawn, and offers to go back to it.
            reply = self._reply | {"unread": self._reply.get("hello")}
            frame = self.frame | {"reply": reply, "working": "", "broken": True}
        self._publish(frame)
