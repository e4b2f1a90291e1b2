"""Carries the teacher's steering and rounds to the pupils.

Each Page is told its `Limits` and its round. Each browser is sent `Guidance` over a guide socket,
which belongs to the device, so it also works beside a kernel and on the list of lessons.
"""

from dataclasses import replace
from functools import partial
from urllib.parse import unquote

from ...lesson.gallery.html import Addresses
from ...lesson.gallery.lessons import Lesson
from ...runtime.class_line import Limits
from ...teacher.live_class import LiveClass
from .event_loop import Backlog
from .open_pages import OpenPage, OpenPages
from .tabs import Guidance, Guide, Tabs

# Names the seat of a partner who has been deleted.
EMPTY_SEAT = "?"


class Announcer:
    """Tells pages and guides of each change, a few at a time, as there may be hundreds."""

    def __init__(self, live: LiveClass, pages: OpenPages, tabs: Tabs, base: str) -> None:
        self._store, self._live, self._pages, self._tabs = live.store, live, pages, tabs
        # The server's own path, which is also that of the page where pupils wait for a lesson.
        self._base = base
        # The class's lesson. None until the teacher has chosen one.
        self.lesson: Lesson | None = None
        self._backlog = Backlog()

    def record_part(self, guide: Guide) -> None:
        """Passes on which part of the class's lesson a pupil is looking at."""
        if (tab := self._tabs.of(guide)) and self._is_on_the_lesson(guide):
            self._live.record_part(tab.book, guide.part)

    def announce_steering(self) -> None:
        for _, guide in self._tabs:
            if guide:
                self._backlog.add(id(guide), partial(self.tell_guidance, guide))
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

    def tell_guidance(self, guide: Guide) -> None:
        guide.tell(self._guidance_for(guide))

    def _tell_limits(self, page: OpenPage) -> None:
        if page.has_ended:
            return None
        limits = self._live.limits(page.lesson is self.lesson)
        class_list = self._store.class_list
        if not page.book:
            # The teacher goes where she likes, but her copy of the lesson may be on the wall.
            return page.limit(Limits(held=limits.held, given=limits.given))
        own = [
            class_list.pupils[key].skill for key in page.book.pupil_ids & class_list.pupils.keys()
        ]
        skill = next(filter(None, own), class_list.choices.skill)
        return page.limit(limits._replace(skill=skill, is_shared=page.book.is_joint))

    def _tell_round(self, page: OpenPage) -> None:
        if page.has_ended:
            return
        current, book = self._store.round_of(page.lesson.name), page.book
        if book:
            seats = book.seats if book.is_joint else ()
            sharers = [pupil.picture if pupil else EMPTY_SEAT for pupil in seats]
            so_far = self._store.contest_game(book, current)
            current = replace(current, so_far=so_far, sharers=sharers)
            if not so_far and self._store.has_a_contest_game(book.pupil_ids, current):
                current = replace(current, seed=None, is_only_practice=True)
        page.start_round(current)

    @property
    def _lesson_address(self) -> str:
        return Addresses(self._base).page(self.lesson) if self.lesson else ""

    def _is_on_the_lesson(self, guide: Guide) -> bool:
        return self.lesson is not None and unquote(guide.path) == unquote(self._lesson_address)

    def _guidance_for(self, guide: Guide) -> Guidance:
        live = self._live
        steering, parts = live.steering, [step.part for step in live.plan.steps]
        guidance: Guidance = {
            "paused": steering.paused,
            "elsewhere": "",
            "must_follow": guide.path == self._base or steering.open_steps is not None,
            "open": None,
            "call": steering.call,
            "called_to": None,
            "speaks": self._store.class_list.choices.speaks,
            "has_sounds": self._store.class_list.choices.has_sounds,
        }
        if not self._is_on_the_lesson(guide):
            return {**guidance, "elsewhere": self._lesson_address}
        if steering.open_steps and live.plan.in_steps:
            first, last = steering.open_steps
            # The lesson's ending is open whenever its last step is.
            end = parts[last] + 1 if last == len(parts) - 1 else parts[last]
            guidance["open"] = parts[first], end
        if (
            live.plan.in_steps
            and steering.called_to is not None
            and steering.called_to < len(parts)
        ):
            guidance["called_to"] = parts[steering.called_to]
        return guidance
