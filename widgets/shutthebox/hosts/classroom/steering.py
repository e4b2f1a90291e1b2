"""Carries the teacher's steering and rounds to the pupils.

Each Page is told its `Limits` and its round. Each browser is sent `Guidance` over a guide socket,
which belongs to the device, so it also works beside a kernel and on the list of lessons.
"""

from functools import partial
from typing import Protocol, TypedDict
from urllib.parse import unquote

from ...lesson.gallery.html import Addresses
from ...lesson.gallery.lessons import Lesson
from ...teacher.live_class import LiveClass
from ...teacher.store.store import ClassStore
from .event_loop import Backlog
from .open_pages import MOST_FOR_A_DEVICE, TEACHER, OpenPage, OpenPages

WAITING_ROOM = "/"


class Guidance(TypedDict):
    """What guide.js must make a pupil's browser do. A *part* is a count of headings so far."""

    paused: bool
    # The address of the class's lesson, if the browser is on another page.
    elsewhere: str
    # Whether the browser must go there, even if it has not been called.
    must_follow: bool
    # The first and the last part that are open. None if all are.
    open: tuple[int, int] | None
    # Changes each time that the teacher calls the class to a lesson, or to the part `called_to`.
    call: str
    called_to: int | None


class Guide(Protocol):
    """The guide socket of one of a pupil's pages, which need not be a lesson."""

    # The path of that page, and the part of its lesson that is on the screen.
    path: str
    part: int | None

    @property
    def device(self) -> str: ...

    def tell(self, guidance: Guidance) -> None: ...


class Announcer:
    """Tells pages and guides of each change, a few at a time, as there may be hundreds."""

    def __init__(
        self,
        store: ClassStore,
        live: LiveClass,
        pages: OpenPages,
        most_guides: int,
        class_work: Lesson,
    ) -> None:
        self._store, self._live, self._pages = store, live, pages
        self._most_guides, self._class_work = most_guides, class_work
        # The class's lesson. None until the teacher has chosen one.
        self.lesson: Lesson | None = None
        self.guides: list[Guide] = []
        self._backlog = Backlog()

    def add_guide(self, guide: Guide) -> bool:
        """False if its device or the class has too many already."""
        own = [other for other in self.guides if other.device == guide.device]
        if len(own) > MOST_FOR_A_DEVICE or len(self.guides) >= self._most_guides:
            return False
        self.guides.append(guide)
        self._tell_guidance(guide)
        return True

    def record_part(self, guide: Guide) -> None:
        """Passes on which part of the class's lesson a pupil is looking at."""
        if guide in self.guides and _is_on(self.lesson, guide.path):
            self._live.record_part(guide.device, guide.part)

    def announce_steering(self) -> None:
        for guide in self.guides:
            self._backlog.add(id(guide), partial(self._tell_guidance, guide))
        for page in self._pages:
            if page.has_connected:
                self._backlog.add((page, "limits"), partial(self._tell_limits, page))

    def announce_round(self, page: OpenPage) -> None:
        if page.has_connected:
            self._backlog.add((page, "round"), partial(self._tell_round, page))

    def welcome(self, page: OpenPage) -> None:
        """Tells a page that has just connected all that is in force."""
        self._tell_limits(page)
        self._tell_round(page)

    def catch_up(self, page: OpenPage) -> None:
        """Tells a page at once all that it has yet to hear, so that no action can outrun that."""
        self._backlog.run_now((page, "limits"))
        self._backlog.run_now((page, "round"))

    def _tell_guidance(self, guide: Guide) -> None:
        guide.tell(_guidance_for(guide.path, self.lesson, self._live))

    def _tell_limits(self, page: OpenPage) -> None:
        if not (page.has_ended or page.device == TEACHER or page.lesson is self._class_work):
            page.limit(self._live.limits(page.lesson is self.lesson))

    def _tell_round(self, page: OpenPage) -> None:
        if not page.has_ended:
            current = self._store.round_of(page.lesson.path)
            page.start_round(current.with_game(self._store.contest_game(page.device, current)))


def _is_on(lesson: Lesson | None, path: str) -> bool:
    return lesson is not None and unquote(path) == unquote(Addresses("/").page(lesson))


def _guidance_for(path: str, lesson: Lesson | None, live: LiveClass) -> Guidance:
    steering, parts = live.steering, [step.part for step in live.plan.steps]
    guidance: Guidance = {
        "paused": steering.paused,
        "elsewhere": "",
        "must_follow": path == WAITING_ROOM or steering.open_steps is not None,
        "open": None,
        "call": steering.call,
        "called_to": None,
    }
    if not _is_on(lesson, path):
        return {**guidance, "elsewhere": Addresses("/").page(lesson) if lesson else ""}
    if steering.open_steps:
        first, last = steering.open_steps
        # The lesson's ending is open whenever its last step is.
        end = parts[last] + 1 if last == len(parts) - 1 else parts[last]
        guidance["open"] = parts[first], end
    if steering.called_to is not None and steering.called_to < len(parts):
        guidance["called_to"] = parts[steering.called_to]
    return guidance
