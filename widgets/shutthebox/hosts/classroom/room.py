"""A class in progress: joins its pages, its store and the teacher's page."""

import asyncio
import logging
import time
from functools import partial
from typing import Any

from ...activities.desk.presenter import DeskPresenter
from ...activities.results.live import LiveResultsPresenter
from ...gallery.catalogue import Lesson, lessons_in, shipped_lessons
from ...page.activity import Activity
from ...page.class_line import ClassLine
from ...page.page import Page
from ...page.rounds import ContestGame, Report, Round
from ...results.history import history_csv
from ...results.store import ClassStore
from ..ports import StartError
from .door import Door
from .open_pages import OpenPage, OpenPages
from .page_maker import PageMaker
from .workers import PageWorkers

# The device of a teacher who opens a lesson to show it. Its turns are not counted.
TEACHER = "teacher"
TIDY_SECONDS, HEARTBEAT_SECONDS = 1, 60
# A chart that is redrawn for every result would take the laptop's time from the pupils.
REDRAW_SECONDS, REST_FOR_EACH_SECOND_DRAWING = 0.5, 25
NEVER_STORED = "The latest results could not be stored. To keep them, copy these lines to a file."

_log = logging.getLogger("shutthebox")


class Room:
    def __init__(self, lesson: Lesson, pupils: int, store: ClassStore, maker: PageMaker) -> None:
        self.lesson, self.store, self.door = lesson, store, Door(store.code)
        others = [one for one in lessons_in(shipped_lessons()) if one.name != lesson.name]
        self.lessons = [lesson, *others]
        self.pages = OpenPages(pupils)
        self._maker = maker
        self._desk = DeskPresenter(store, self._devices_here)
        self._desk.is_full = lambda: self.pages.is_full
        self._results = LiveResultsPresenter(store, self._desk.rules)
        page = Page()
        self.teachers_activities = [Activity(page, self._desk), Activity(page, self._results)]
        page.workers = PageWorkers(page, maker.workers)
        self._teacher_is_behind = asyncio.Event()
        self._knows_the_game = self._was_in_trouble = False
        self._announced = store.round
        store.changed = self.changed

    async def try_the_lesson(self) -> None:
        """Opens it once, which also tells the teacher's page what the lesson's game is."""
        line = ClassLine(self._use_the_game, lambda report: None)
        page = await self._maker.make(self.lesson, TEACHER, line)
        html = await page.start("")
        page.end()
        if html is None or page.saw_an_error:
            raise StartError(f"{self.lesson.path.name} does not run, for the reason above.")

    async def open_page(self, lesson: Lesson, device: str) -> OpenPage | None:
        """One that has yet to be started. None if the class is full."""
        line = ClassLine(lambda kind, settings: None, partial(self._record, device))
        page = await self._maker.make(lesson, device, line)
        line.report_progress = partial(self._hold_the_contest_game, page)
        if self.pages.admit(page):
            return page
        self.changed()
        return None

    async def keep_house(self, port: int) -> None:
        async with asyncio.TaskGroup() as group:
            group.create_task(self._keep_the_teacher_up_to_date())
            while True:
                self.store.still_running(port)
                for _ in range(HEARTBEAT_SECONDS // TIDY_SECONDS):
                    self.pages.end_the_abandoned()
                    self.store.store_what_waits()
                    await asyncio.sleep(TIDY_SECONDS)

    async def close(self) -> None:
        for page in self.pages:
            page.end()
        self.store.store_what_waits()
        if self.store.trouble and (results := history_csv(self.store)):
            print(f"{NEVER_STORED}\n\n{results}", flush=True)
        await self._maker.close()

    def nickname(self, device: str) -> str:
        return "Teacher" if device == TEACHER else self.store.nickname(device)

    def tell_the_round(self, page: OpenPage) -> None:
        """The teacher's rules are for the class's lesson. On others, only the results count."""
        now = self.store.round.with_game(self.store.contest_game(page.device))
        page.start_round(now if page.lesson.path == self.lesson.path else Round(now.id))

    def changed(self) -> None:
        if self._announced != self.store.round:
            self._announced = self.store.round
            for page in self.pages:
                if page.has_connected:
                    self.tell_the_round(page)
        if self.store.trouble and not self._was_in_trouble:
            _log.error("Results cannot be stored just now (%s). Trying again.", self.store.trouble)
        self._was_in_trouble = bool(self.store.trouble)
        self._teacher_is_behind.set()

    def redraw_for_the_teacher(self) -> None:
        for activity in self.teachers_activities:
            activity.attempt(lambda: None)

    async def _keep_the_teacher_up_to_date(self) -> None:
        while await self._teacher_is_behind.wait():
            self._teacher_is_behind.clear()
            started = time.perf_counter()
            if any(activity.frame_watchers for activity in self.teachers_activities):
                self.redraw_for_the_teacher()
            taken = time.perf_counter() - started
            await asyncio.sleep(max(REDRAW_SECONDS, taken * REST_FOR_EACH_SECOND_DRAWING))

    def _use_the_game(self, kind: str, settings: dict[str, Any]) -> None:
        if not self._knows_the_game:
            self._knows_the_game = True
            self._desk.use_lesson(kind, settings)

    def _record(self, device: str, report: Report) -> None:
        if device != TEACHER:
            self.store.record(device, report)

    def _hold_the_contest_game(self, sender: OpenPage, game: ContestGame) -> None:
        if sender.device == TEACHER or game.round != self.store.round.id:
            return
        held = self.store.contest_game(sender.device)
        if held and not held.leads_to(game.events):
            # Another of its tabs got there first. This one is put right once its tap is over.
            asyncio.get_running_loop().call_soon(self.tell_the_round, sender)
            return
        self.store.keep_contest_game(sender.device, game)
        for page in self.pages:
            if page.device == sender.device and page.has_connected and page is not sender:
                self.tell_the_round(page)

    def _devices_here(self) -> set[str]:
        return {page.device for page in self.pages if page.hang_up}
