"""A class in progress: joins its pages, its store and the teacher's page."""

import asyncio
import logging
from functools import partial

from ...lesson.gallery.catalogue import CLASS_WORK, Lesson, lessons_in, read_lesson, shipped_lessons
from ...locale import Language, say
from ...runtime.class_line import ClassLine, WorkReport
from ...runtime.rounds import ContestGame, Report
from ...teacher.live_class import LiveClass
from ...teacher.store.history import history_csv
from ...teacher.store.store import ClassStore, stored_name
from ...ui.views import Message
from ..ports import StartError
from .capacity import Capacity
from .class_code import Door
from .first_run import FirstRun, run_once
from .open_pages import (
    GUIDES_FOR_A_PAGE,
    MOST_FOR_A_DEVICE,
    TEACHER,
    OpenPage,
    OpenPages,
    most_pages,
)
from .page_maker import PageMaker
from .steering import Guide, guidance_for, is_on
from .teacher_page import TeachersActivities

TIDY_SECONDS, HEARTBEAT_SECONDS = 1, 60
NEVER_STORED = "The latest results could not be stored. To keep them, copy these lines to a file."

_log = logging.getLogger("shutthebox")


class Room:
    def __init__(
        self,
        given: Lesson | None,
        pupils: int,
        capacity: Capacity,
        store: ClassStore,
        maker: PageMaker,
    ) -> None:
        """`given` is the lesson that the command named."""
        self.store, self.door = store, Door(store.code)
        shipped = lessons_in(shipped_lessons())
        others = [one for one in shipped if not given or one.name != given.name]
        self.lessons = [given, *others] if given else shipped
        self.class_work = read_lesson(shipped_lessons() / CLASS_WORK)
        # None until the teacher has chosen one.
        self.lesson: Lesson | None = None
        self.pages, self.live = OpenPages(pupils, capacity.kernels), LiveClass(store)
        self.teacher = TeachersActivities(store, self.live, self.lessons, maker.workers)
        self._given, self._maker = given, maker
        self._first_runs: dict[str, FirstRun] = {}
        self._wanted_lessons: asyncio.Queue[str] = asyncio.Queue()
        self._guides: list[Guide] = []
        self._most_guides = GUIDES_FOR_A_PAGE * most_pages(pupils)
        self._was_in_trouble = False
        self._announced = store.round
        self.teacher.desk.is_full = lambda: self.pages.is_full(self._uses_kernels)
        self.teacher.desk.could_be_bigger = lambda: (
            pupils
            < (capacity.most_pupils_with_kernels if self._uses_kernels else capacity.most_pupils)
        )
        self.teacher.steering.move_to = self._wanted_lessons.put_nowait
        self.live.connected, self.live.on_steered = self._connected, self._steer_everyone
        self.live.on_work = self.teacher.work_changed
        store.changed, store.on_deleted = self.changed, self.live.clear_work

    async def start(self) -> None:
        """A class that is carrying on may have moved to another lesson."""
        stored = [one for one in self.lessons if stored_name(one.path) == self.store.lesson]
        for lesson in filter(None, [self._given, *stored]):
            if not await self._first_run_of(lesson):
                raise StartError(f"{lesson.path.name} does not run, for the reason above.")
        if stored:
            self.live.load(self._first_runs[stored[0].name].plan)
            self._start_on(stored[0])
        elif self._given:
            self._move_to(self._given)

    async def open_page(self, lesson: Lesson, device: str) -> OpenPage | None:
        """One that has yet to be started. None if the class is full."""
        line = ClassLine(lambda kind, settings: None, partial(self._record, device))
        if lesson is self.class_work:
            page = self._maker.make_class_work(lesson, device, line, self.lessons)
        else:
            page = await self._maker.make(lesson, device, line)
        line.report_progress = partial(self._hold_the_contest_game, page)
        line.report_work = partial(self._hear_of_work, page)
        if self.pages.admit(page):
            return page
        self.changed()
        return None

    async def keep_house(self, port: int) -> None:
        async with asyncio.TaskGroup() as group:
            group.create_task(self.teacher.keep_up_to_date())
            group.create_task(self._change_lessons())
            while True:
                self.store.record_heartbeat(port)
                for _ in range(HEARTBEAT_SECONDS // TIDY_SECONDS):
                    self.pages.end_the_abandoned()
                    self.store.flush()
                    self.teacher.notice_the_time()
                    await asyncio.sleep(TIDY_SECONDS)

    async def close(self) -> None:
        for page in self.pages:
            page.end()
        self.store.flush()
        if self.store.trouble and (results := history_csv(self.store)):
            print(f"{NEVER_STORED}\n\n{results}", flush=True)
        await self._maker.close()

    def nickname(self, device: str) -> str:
        return "Teacher" if device == TEACHER else self.store.nickname(device)

    def note_the_language(self, device: str, language: Language) -> None:
        """So that the teacher can find a child by the nickname on that child's own page."""
        if device != TEACHER:
            self.live.record_language(device, language)

    def welcome(self, page: OpenPage) -> None:
        """A page that has just connected is told all that is in force."""
        self._tell_the_limits(page)
        self._tell_the_round(page)
        self.changed()

    def take_a_guide(self, guide: Guide) -> bool:
        own = [one for one in self._guides if one.device == guide.device]
        if len(own) > MOST_FOR_A_DEVICE or len(self._guides) >= self._most_guides:
            return False
        self._guides.append(guide)
        guide.tell(guidance_for(guide.page, self.lesson, self.live))
        self.changed()
        return True

    def drop_a_guide(self, guide: Guide) -> None:
        if guide in self._guides:
            self._guides.remove(guide)
            self.changed()

    def note_where(self, guide: Guide) -> None:
        if guide in self._guides and is_on(self.lesson, guide.page):
            self.live.record_part(guide.device, guide.part)

    def changed(self) -> None:
        if self._announced != self.store.round:
            self._announced = self.store.round
            for page in self.pages:
                if page.has_connected:
                    self._tell_the_round(page)
        if self.store.trouble and not self._was_in_trouble:
            _log.error("Results cannot be stored just now (%s). Trying again.", self.store.trouble)
        self._was_in_trouble = bool(self.store.trouble)
        self.teacher.changed()

    @property
    def _uses_kernels(self) -> bool:
        return self.lesson is not None and self._maker.needs_kernels(self.lesson)

    async def _first_run_of(self, lesson: Lesson) -> FirstRun | None:
        if lesson.name not in self._first_runs and (run := await run_once(lesson, self._maker)):
            self._first_runs[lesson.name] = run
        return self._first_runs.get(lesson.name)

    async def _change_lessons(self) -> None:
        while name := await self._wanted_lessons.get():
            lesson = next(one for one in self.lessons if one.name == name)
            runs = await self._first_run_of(lesson)
            # The teacher may have had second thoughts meanwhile.
            if not self._wanted_lessons.empty():
                continue
            if runs:
                self._move_to(lesson)
            else:
                why = say(
                    "{lesson} could not start. The command's window says why.", lesson=lesson.title
                )
                self.teacher.steering.feedback = Message(why, "again")
                self.teacher.steering.lesson = self.lesson.name if self.lesson else ""
                self.teacher.changed()

    def _move_to(self, lesson: Lesson) -> None:
        self._start_on(lesson)
        self.live.move_to(stored_name(lesson.path), self._first_runs[lesson.name].plan)
        # Each lesson has its own rounds, so no game is disturbed.
        self._announced = self.store.round
        for page in self.pages:
            if page.has_connected and page.lesson is lesson:
                self._tell_the_round(page)
        for guide in self._guides:
            self.note_where(guide)

    def _start_on(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.teacher.start_on(lesson, self._first_runs[lesson.name].game)

    def _steer_everyone(self) -> None:
        for page in self.pages:
            if page.has_connected:
                self._tell_the_limits(page)
        for guide in self._guides:
            guide.tell(guidance_for(guide.page, self.lesson, self.live))
        self.teacher.changed()

    def _tell_the_limits(self, page: OpenPage) -> None:
        if page.device != TEACHER and page.lesson is not self.class_work:
            page.limit(self.live.limits(page.lesson is self.lesson))

    def _tell_the_round(self, page: OpenPage) -> None:
        now = self.store.round_of(page.lesson.path)
        page.start_round(now.with_game(self.store.contest_game(page.device, now)))

    def _record(self, device: str, report: Report) -> None:
        if device != TEACHER:
            self.store.record(device, report)

    def _hear_of_work(self, page: OpenPage, work: WorkReport) -> None:
        if page.lesson is self.lesson:
            self.live.record_work(page.device, work)

    def _hold_the_contest_game(self, sender: OpenPage, game: ContestGame) -> None:
        now = self.store.round_of(sender.lesson.path)
        if sender.device == TEACHER or game.round != now.id:
            return
        held = self.store.contest_game(sender.device, now)
        if held and not held.leads_to(game.events):
            # Another of its tabs got there first. This one is put right once its tap is over.
            asyncio.get_running_loop().call_soon(self._tell_the_round, sender)
            return
        self.store.save_contest_game(sender.device, game)
        for page in self.pages:
            if page.device == sender.device and page.has_connected and page is not sender:
                self._tell_the_round(page)

    def _connected(self) -> dict[str, bool]:
        """Each device that is here, and whether it is on the class's lesson or waiting for one."""
        here = {guide.device: self.lesson is None for guide in self._guides}
        for page in self.pages:
            if page.hang_up:
                here[page.device] = here.get(page.device, False) or page.lesson is self.lesson
        return here
