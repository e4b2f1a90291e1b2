"""One presenter on one Page. Actions come in, and each is answered, in order, by a frame."""

import logging
import zlib
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from functools import cached_property
from typing import Any, Protocol

from ..locale import Language, say
from ..locale.emphasis import without_bold
from .actions import HELLO, PING, TICK, Action, Envelope, Hello, read_as
from .class_line import ClassLine
from .frames import Frame, FramePublisher, Reply, UntranslatedFrame
from .jobs import JobHost, Jobs
from .links import Visit
from .marks import Task
from .plan import PlannedActivity
from .presenter import Presenter
from .saved_work import SavedWorkPolicy, saved_work_policy
from .teacher_link import TeacherLink
from .work import Pending, unless_waiting

MOST_QUEUED = 8
LONGEST_ID = 64
WORKING = say("Working it out…")
# These change none of the pupil's work, so a teacher's limits let them through.
ALWAYS_ALLOWED = (HELLO, PING, "close")

_log = logging.getLogger("shutthebox")


class PageServices(JobHost, Protocol):
    """The part of a `Page` that its activities use. A Page holds them, so they cannot import it."""

    environment: Mapping[str, str]
    class_line: ClassLine | None
    keeps_work_in_the_browser: bool

    @property
    def language(self) -> Language: ...

    def follow_browser_language(self, hello: Hello) -> None: ...

    def running(self) -> AbstractContextManager[None]: ...


class ActionQueue:
    """The actions that have arrived, but have not been answered yet."""

    def __init__(self) -> None:
        self._actions: deque[Action] = deque()
        # Whether the first action was abandoned, to be run again when its job has finished.
        self.is_blocked = False

    def __bool__(self) -> bool:
        return bool(self._actions)

    def add(self, action: Action) -> None:
        self._actions.append(action)
        # Drop the second: the first may have a job running, and the browser awaits the last.
        if len(self._actions) > MOST_QUEUED:
            del self._actions[1]

    def take(self) -> Action:
        self.is_blocked = False
        return self._actions.popleft()

    def put_back(self, action: Action) -> None:
        self._actions.appendleft(action)
        self.is_blocked = True


class Activity:
    """Runs one presenter for a host. `Page.add_activity` makes one."""

    def __init__(
        self,
        page: PageServices,
        presenter: Presenter[Any],
        *,
        identity: str,
        copy: int,
        place: int,
        awaited: Callable[[], list["Activity"]],
    ) -> None:
        self.page, self.presenter = page, presenter
        self.identity, self._copy, self.place = identity, copy, place
        self._awaited = awaited
        # Which of the cells that were run shows it, counting from 1.
        self.cell = 0
        # In JupyterLab, the id of the cell that made it, and the id of that run of the cell.
        self.made_by: tuple[str, str] | None = None
        # Called after each change, even if the frame for that change must wait for a job.
        self.after_change: Callable[[], None] = lambda: None

        self._queue = ActionQueue()
        self._jobs = Jobs(page, on_slow=self._show_working_notice, on_news=self._advance)
        self._teacher = TeacherLink(page.class_line, presenter, place, lambda: self.tasks)
        self._reply: Reply = {}
        self._change_depth = 0
        self._frame_is_blocked = False
        presenter.work.fetch, presenter.changed = self._jobs.fetch, self.redraw
        # The first frame may start a long job, whose thread must not report before `frames` exists.
        with page.lock:
            self.frames = FramePublisher(self._make_frame(), lambda: page.language)
        self._teacher.follow_limits(self.attempt)

    @property
    def frame(self) -> Frame:
        """The latest frame, in the Page's language."""
        return self.frames.latest

    @cached_property
    def tasks(self) -> tuple[Task, ...]:
        """The presenter's tasks, without their pictures or their bold."""
        return tuple(task._replace(picture="").in_plain_words() for task in self.presenter.tasks())

    @cached_property
    def edition(self) -> str:
        """A checksum of the tasks, which shows whether handed-in work was done on the same ones."""
        tasks = (task._replace(picture="") for task in self.presenter.tasks())
        return checksum([self.identity, *map(tuple, tasks)])

    @property
    def is_closed(self) -> bool:
        """Whether the teacher has closed its step."""
        return self.place in self._teacher.limits.closed

    @property
    def is_busy(self) -> bool:
        """Whether an action or a frame is waiting for a job."""
        return bool(self._queue) or self._frame_is_blocked

    def planned(self) -> PlannedActivity:
        """Describes the activity for the teacher's plan of the lesson."""
        tasks = tuple(task.in_plain_words() for task in self.presenter.tasks())
        revealed = without_bold(self.presenter.question_revealed)
        return PlannedActivity(self.place, self.cell, self.edition, tasks, revealed)

    def receive(self, action: object) -> None:
        """Queues an action from the browser, and answers as many actions as it can at once."""
        if not isinstance(action, dict):
            return
        with self.page.lock:
            if action.get("type") == HELLO:
                self.page.follow_browser_language(read_as(Hello, action))
            self._jobs.forget_failures()
            self._queue.add(action)
            self._advance()

    def reopen(self, saved: str) -> None:
        """Replaces the work with this save. It is queued, since opening a save may need a job."""
        self.receive({"type": "reopen", "saved": saved, "id": self._reply.get("id")})

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Groups changes to the presenter, and draws once when the outermost group ends."""
        with self.page.lock:
            self._change_depth += 1
            try:
                yield
            finally:
                self._change_depth -= 1
                if not self._change_depth:
                    self._draw()

    def redraw(self) -> None:
        with self.changing():
            pass

    def attempt(self, change: Callable[[], None] = lambda: None) -> None:
        """Makes a change, and draws. An error is shown in the activity, and is not raised.

        It is for changes that come from a host, as there is no cell to show their errors.
        """
        with self.page.lock:
            try:
                with self.changing():
                    change()
            except (Exception, SystemExit) as error:
                self._recover_from(error)

    def _advance(self) -> None:
        """Answers actions until there are no more, or until an action or a frame has to wait."""
        try:
            if self._frame_is_blocked or not self._queue:
                self._draw()
            while self._queue and not self._frame_is_blocked:
                self._answer_next()
                if self._queue.is_blocked:
                    break
        except (Exception, SystemExit) as error:
            self._recover_from(error)
            if self._queue:
                self._advance()
        else:
            self._show_working_notice()

    def _answer_next(self) -> None:
        action, last_reply = self._queue.take(), self._reply
        envelope = read_as(Envelope, action)
        is_hello = envelope.type == HELLO
        # A save counts as unread until it has opened, so the browser keeps it if opening raises.
        self._reply = {"id": envelope.id[:LONGEST_ID], "hello": is_hello, "unread": is_hello}
        self._change_depth += 1
        try:
            outcome = unless_waiting(lambda: self._handle(envelope.type, action))
        finally:
            self._change_depth -= 1
        if isinstance(outcome, Pending):
            self._queue.put_back(action)
            self._reply = last_reply
        else:
            self._draw()

    def _handle(self, kind: str, action: Action) -> None:
        if kind == HELLO:
            visit = Visit.of(action, self.page.environment)
            self._reply["unread"] = not self.presenter.arrive(visit)
            self._teacher.has_a_browser = True
        elif kind not in ALWAYS_ALLOWED and (reason := self._teacher.limits.why_closed(self.place)):
            self.presenter.trouble = reason
        else:
            self._teacher.pupil_acted = kind not in (*ALWAYS_ALLOWED, TICK)
            self.presenter.act(action)

    def _draw(self) -> None:
        if frame := self._frame_unless_waiting():
            # A blocked action still needs the jobs that it has asked for so far.
            if not self._queue.is_blocked:
                self._jobs.forget_unused()
            self._publish(frame)
        # A widget reads the presenter's state here, which may need a job too.
        unless_waiting(self.after_change)

    def _frame_unless_waiting(self) -> UntranslatedFrame | None:
        self._frame_is_blocked = False
        frame = unless_waiting(self._make_frame)
        if isinstance(frame, Pending):
            self._frame_is_blocked = True
            return None
        return frame

    def _make_frame(self) -> UntranslatedFrame:
        presenter, marks = self.presenter, self.presenter.marks()
        self._teacher.note_drawn(marks)
        view, saved = presenter.view(), presenter.save()
        return {
            "kind": presenter.KIND,
            "view": view,
            "saved": saved,
            "progress": presenter.progress(),
            "saved_work": self._saved_work_policy(has_a_save=bool(saved)),
            "identity": self.identity,
            "copy": self._copy,
            "step_status": {
                "place": self.place,
                "waits_for": [other.place for other in self._awaited()] if presenter.waits else [],
                "begun": presenter.begun,
                "finished": all(mark.is_finished for mark in marks) if marks else None,
                "link": presenter.link_settings,
            },
            "reply": self._reply,
            "working": WORKING if self._jobs.are_slow and self._queue.is_blocked else "",
            "broken": False,
        }

    def _saved_work_policy(self, has_a_save: bool) -> SavedWorkPolicy | None:
        browser_has_it = self._teacher.has_a_browser and not self._reply.get("hello")
        if browser_has_it or not self.page.keeps_work_in_the_browser:
            return None
        in_a_class = self.page.class_line is not None
        return saved_work_policy(
            self.page.environment, is_a_pupils=has_a_save, in_a_class=in_a_class
        )

    def _publish(self, frame: UntranslatedFrame) -> None:
        self.frames.publish(frame)
        self._teacher.report(frame)

    def _show_working_notice(self) -> None:
        """Shows it only if the pupil is kept waiting. A board plays on while its coach thinks."""
        if self._jobs.are_slow and (self._queue.is_blocked or self._frame_is_blocked):
            self._publish({**self.frames.untranslated, "working": WORKING})

    def _recover_from(self, error: BaseException) -> None:
        """Logs an unexpected error, often from a notebook's own observer, and tells the pupil."""
        _log.exception("An activity (%s) went wrong", self.presenter.KIND)
        self.presenter.trouble = say(
            "Something went wrong, but you can carry on. ({error})", error=str(error)
        )
        try:
            frame = self._frame_unless_waiting()
        except Exception:
            # The browser has the last save that could be drawn, and offers to go back to that.
            reply: Reply = {**self._reply, "unread": self._reply.get("hello", False)}
            frame = {**self.frames.untranslated, "reply": reply, "working": "", "broken": True}
        if frame:
            self._publish(frame)


def checksum(value: object) -> str:
    """Browsers and hand-ins store these checksums, so this must never change."""
    return f"{zlib.crc32(ascii(value).encode()):08x}"
