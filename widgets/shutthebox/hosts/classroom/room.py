"""A class in progress: connects its pages, its store and the teacher's page."""

import asyncio
import logging
from functools import partial

from ...lesson.gallery.lessons import CLASS_WORK, Lesson, lessons_in, read_lesson, shipped_lessons
from ...locale import Language, say
from ...runtime.class_line import ClassLine, WorkReport
from ...runtime.rounds import ContestGame, Report
from ...teacher.live_class import LiveClass
from ...teacher.store.history import history_csv
from ...teacher.store.store import ClassStore, stored_name
from ...ui.views import Message
from ..ports import StartError
from .capacity import Capacity
from .class_code import CodeChecker
from .event_loop import collect_garbage
from .open_pages import GUIDES_FOR_A_PAGE, TEACHER, OpenPage, OpenPages, most_pages
from .page_maker import LessonSurvey, PageMaker
from .steering import Announcer, Guide
from .teacher_page import TeacherActivities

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
        self._given, self._pupils, self._capacity, self._maker = given, pupils, capacity, maker
        self.store, self.code_checker = store, CodeChecker(store.code)
        shipped = lessons_in(shipped_lessons())
        others = [lesson for lesson in shipped if not given or lesson.name != given.name]
        self.lessons = [given, *others] if given else shipped
        self.class_work = read_lesson(shipped_lessons() / CLASS_WORK)
        self.pages, self.live = OpenPages(pupils, capacity.kernels), LiveClass(store)
        most_guides = GUIDES_FOR_A_PAGE * most_pages(pupils)
        self.announcer = Announcer(store, self.live, self.pages, most_guides, self.class_work)
        self.teacher = TeacherActivities(store, self.live, self.lessons, maker.workers)
        self._wanted_lessons: asyncio.Queue[str] = asyncio.Queue()
        self._store_was_failing = False
        self._announced_round = store.round

        self.teacher.desk.is_full = lambda: self.pages.is_full(self._uses_kernels)
        self.teacher.desk.could_be_bigger = self._could_be_bigger
        self.teacher.steering.move_to = self._wanted_lessons.put_nowait
        self.live.connected, self.live.on_steered = self._connected_devices, self._on_steered
        self.live.on_work = self.teacher.work_changed
        store.changed, store.on_deleted = self.changed, self.live.clear_work

    @property
    def lesson(self) -> Lesson | None:
        """The lesson that the class is on. None until the teacher has chosen one."""
        return self.announcer.lesson

    async def start(self) -> None:
        """Starts on the given lesson, unless the class is resuming on another."""
        given, on_record = self._given, self.store.lesson
        resumed = next((each for each in self.lessons if stored_name(each.path) == on_record), None)
        if given:
            survey = await self._survey_or_stop(given)
            if not resumed:
                self._move_to(given, survey)
        if resumed:
            survey = await self._survey_or_stop(resumed)
            self.live.load(survey.plan)
            self._show(resumed, survey)

    async def run(self, port: int) -> None:
        """Does the class's background work, until it is cancelled."""
        async with asyncio.TaskGroup() as group:
            group.create_task(self.teacher.keep_up_to_date())
            group.create_task(self._change_lessons())
            group.create_task(collect_garbage(self.pages.count_open, self.pages.count_ended))
            while True:
                self.store.record_heartbeat(port)
                for _ in range(HEARTBEAT_SECONDS // TIDY_SECONDS):
                    self.pages.end_the_abandoned()
                    self.store.flush()
                    self.teacher.check_for_quiet_pupils()
                    await asyncio.sleep(TIDY_SECONDS)

    async def close(self) -> None:
        for page in self.pages:
            page.end()
        self.store.flush()
        if self.store.trouble and (results := history_csv(self.store)):
            print(f"{NEVER_STORED}\n\n{results}", flush=True)
        await self._maker.close()

    async def open_page(self, lesson: Lesson, device: str) -> OpenPage | None:
        """Makes a page, which the caller must start. None if the class is full."""
        line = ClassLine(lambda kind, settings: None, partial(self._record_result, device))
        if lesson is self.class_work:
            page = self._maker.make_class_work(lesson, device, line, self.lessons)
        else:
            page = await self._maker.make(lesson, device, line)
        line.report_progress = partial(self._record_contest_game, page)
        line.report_work = partial(self._record_work, page)
        if self.pages.admit(page):
            return page
        self.changed()
        return None

    def nickname(self, device: str) -> str:
        return "Teacher" if device == TEACHER else self.store.nickname(device)

    def record_language(self, device: str, language: Language) -> None:
        """Lets the teacher find a pupil by the nickname as that pupil's own page spells it."""
        if device != TEACHER:
            self.live.record_language(device, language)

    def add_guide(self, guide: Guide) -> bool:
        """False if there is no room for it."""
        if added := self.announcer.add_guide(guide):
            self.changed()
        return added

    def remove_guide(self, guide: Guide) -> None:
        if guide in self.announcer.guides:
            self.announcer.guides.remove(guide)
            self.changed()

    def changed(self) -> None:
        """Announces any new round, logs a failing disk, and has the teacher's page redrawn."""
        if self._announced_round != self.store.round:
            self._announced_round = self.store.round
            for page in self.pages:
                self.announcer.announce_round(page)
        if self.store.trouble and not self._store_was_failing:
            _log.error("Results cannot be stored just now (%s). Trying again.", self.store.trouble)
        self._store_was_failing = bool(self.store.trouble)
        self.teacher.changed()

    @property
    def _uses_kernels(self) -> bool:
        return self.lesson is not None and self._maker.needs_kernels(self.lesson)

    def _could_be_bigger(self) -> bool:
        if self._uses_kernels:
            return self._pupils < self._capacity.most_pupils_with_kernels
        return self._pupils < self._capacity.most_pupils

    async def _survey_or_stop(self, lesson: Lesson) -> LessonSurvey:
        if survey := await self._maker.survey(lesson):
            return survey
        raise StartError(f"{lesson.path.name} does not run, for the reason above.")

    async def _change_lessons(self) -> None:
        while name := await self._wanted_lessons.get():
            lesson = next(lesson for lesson in self.lessons if lesson.name == name)
            survey = await self._maker.survey(lesson)
            # The teacher may have chosen another lesson meanwhile.
            if not self._wanted_lessons.empty():
                continue
            if survey:
                self._move_to(lesson, survey)
            else:
                why = say(
                    "{lesson} could not start. The command's window says why.", lesson=lesson.title
                )
                self.teacher.steering.feedback = Message(why, "again")
                self.teacher.steering.lesson = self.lesson.name if self.lesson else ""
                self.teacher.changed()

    def _move_to(self, lesson: Lesson, survey: LessonSurvey) -> None:
        self._show(lesson, survey)
        self.live.move_to(stored_name(lesson.path), survey.plan)
        # Each lesson has its own rounds, so the games of other lessons are left alone.
        self._announced_round = self.store.round
        for page in self.pages:
            if page.lesson is lesson:
                self.announcer.announce_round(page)
        for guide in self.announcer.guides:
            self.announcer.record_part(guide)

    def _show(self, lesson: Lesson, survey: LessonSurvey) -> None:
        self.announcer.lesson = lesson
        self.teacher.show_lesson(lesson, survey.first_game)

    def _on_steered(self) -> None:
        self.announcer.announce_steering()
        self.teacher.changed()

    def _record_result(self, device: str, report: Report) -> None:
        if device != TEACHER:
            self.store.record(device, report)

    def _record_work(self, page: OpenPage, work: WorkReport) -> None:
        if page.lesson is self.lesson:
            self.live.record_work(page.device, work)

    def _record_contest_game(self, sender: OpenPage, game: ContestGame) -> None:
        """Keeps all of a device's pages to one game, so that a second tab cannot play ahead."""
        current = self.store.round_of(sender.lesson.path)
        if sender.device == TEACHER or game.round != current.id:
            return
        stored = self.store.contest_game(sender.device, current)
        if stored and not stored.leads_to(game.events):
            # Another tab got there first, so the sender is given that tab's game.
            self.announcer.announce_round(sender)
            return
        self.store.save_contest_game(sender.device, game)
        for page in self.pages:
            if page.device == sender.device and page is not sender:
                self.announcer.announce_round(page)

    def _connected_devices(self) -> dict[str, bool]:
        """For each connected device, whether it is on the class's lesson or waiting for one."""
        devices = {guide.device: self.lesson is None for guide in self.announcer.guides}
        for page in self.pages:
            if page.close_socket:
                devices[page.device] = devices.get(page.device, False) or page.lesson is self.lesson
        return devices
