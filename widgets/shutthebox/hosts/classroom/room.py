"""A period in progress: connects its pages, its store and the teacher's page."""

import asyncio
import logging
from functools import partial

from ...lesson.gallery.lessons import Lesson
from ...runtime.class_line import ClassLine, SaveReport, WorkReport
from ...runtime.rounds import ContestGame, Report
from ...teacher.live_class import LiveClass
from ...teacher.store.books import Book
from ...teacher.store.period import PeriodStore
from ...teacher.store.records import Records
from ...ui.views import Message
from .capacity import Capacity
from .door import Door
from .open_pages import GUIDES_FOR_A_PAGE, OpenPage, OpenPages, most_pages
from .page_maker import LessonSurvey, PageMaker
from .steering import Announcer
from .tabs import Guide, Tabs
from .teacher_page import TeacherActivities
from .venue import Venue

TIDY_SECONDS = 1

_log = logging.getLogger("shutthebox")


class Room:
    def __init__(
        self,
        records: Records,
        store: PeriodStore,
        capacity: Capacity,
        maker: PageMaker,
        venue: Venue,
    ) -> None:
        self.store, self._records, self._capacity, self._maker = store, records, capacity, maker
        self.code_checker = venue.code_checker(store.code, store.id, records.cookie_secret)
        self.live = LiveClass(store)
        self.pages = OpenPages(capacity.pupils, capacity.kernels)
        self.tabs = Tabs(store.books, GUIDES_FOR_A_PAGE * most_pages(capacity.pupils))
        self.door = Door(store, self.tabs, most_pages(capacity.pupils))
        self.announcer = Announcer(self.live, self.pages, self.tabs, venue.base)
        self.teacher = TeacherActivities(records, self.live, maker.lessons, maker.workers)
        self._wanted_lessons: asyncio.Queue[str] = asyncio.Queue()
        self._store_was_failing = False
        self._announced_round = store.round
        self._announced_edits = store.class_list.edits

        self.teacher.desk.is_full = lambda: self.pages.is_full(self._uses_kernels)
        self.teacher.desk.could_be_bigger = self._could_be_bigger
        self.teacher.steering.move_to = self._wanted_lessons.put_nowait
        self.live.connected, self.live.on_steered = self._connected_books, self._on_steered
        self.live.on_work = self.teacher.work_changed
        store.changed, records.changed = self.changed, self._on_records_changed

    @property
    def lesson(self) -> Lesson | None:
        """The lesson that the class is on. None until the teacher has chosen one."""
        return self.announcer.lesson

    @property
    def lessons_on_offer(self) -> list[Lesson]:
        maker = self._maker
        return [each for each in maker.lessons if each is self.lesson or each not in maker.unlisted]

    def start_on(self, lesson: Lesson, survey: LessonSurvey) -> None:
        """Shows the first lesson. Nobody is called to it, so a pupil's link keeps its meaning."""
        self.live.load(lesson.name, survey.plan)
        self._announced_round = self.store.round
        self._show(lesson, survey)

    def move_soon(self, lesson: Lesson) -> None:
        self._wanted_lessons.put_nowait(lesson.name)

    async def run(self) -> None:
        """Does the period's background work, until it is cancelled."""
        async with asyncio.TaskGroup() as group:
            group.create_task(self.teacher.keep_up_to_date())
            group.create_task(self._change_lessons())
            while True:
                self.pages.end_the_abandoned()
                self.tabs.dismiss_the_stale()
                self.store.flush()
                self.teacher.check_for_quiet_pupils()
                await asyncio.sleep(TIDY_SECONDS)

    def close(self) -> None:
        for page in self.pages:
            page.end()
        self.store.flush()
        # A tab that is dismissed as the server stops would reload into the browser's error page.
        self.store.changed = self._records.changed = lambda: None

    async def open_page(self, lesson: Lesson, book: Book | None) -> OpenPage | None:
        """Makes a page, which the caller must start. None if the class is full.

        With no book the page is the teacher's, and nothing that is done on it is recorded.
        """
        if book and book.id in self.door.just_through:
            # Whose device it is, and the last child's work, must be stored before any new work.
            self.store.flush()
        line = ClassLine(lambda kind, settings: None, lambda report: None)
        page = await self._maker.make(lesson, book, line)
        if book:
            line.report = partial(self._record_result, page, book)
            line.report_progress = partial(self._record_contest_game, page, book)
            line.report_work = partial(self._record_work, page, book)
            line.report_save = partial(self._record_save, page, book)
            self.tabs.close(book.device)
        if self.pages.admit(page):
            return page
        self.changed()
        return None

    def add_guide(self, guide: Guide) -> bool:
        """False if it has been turned away."""
        if added := self.tabs.add_guide(guide):
            self.announcer.tell_guidance(guide)
            self.changed()
        return added

    def remove_guide(self, guide: Guide) -> None:
        self.tabs.remove_guide(guide)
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
        capacity = self._capacity
        most = capacity.most_pupils_with_kernels if self._uses_kernels else capacity.most_pupils
        return capacity.pupils < most

    async def _change_lessons(self) -> None:
        while name := await self._wanted_lessons.get():
            lesson = next(lesson for lesson in self._maker.lessons if lesson.name == name)
            survey = await self._maker.survey(lesson)
            # The teacher may have chosen another lesson meanwhile.
            if not self._wanted_lessons.empty():
                continue
            if survey:
                self._move_to(lesson, survey)
            else:
                self.teacher.steering.feedback = Message(self._maker.why_it_failed(lesson), "again")
                self.teacher.steering.lesson = self.lesson.name if self.lesson else ""
                self.teacher.changed()

    def _move_to(self, lesson: Lesson, survey: LessonSurvey) -> None:
        self._show(lesson, survey)
        self.live.move_to(lesson.name, survey.plan)
        # Each lesson has its own rounds, so the games of other lessons are left alone.
        self._announced_round = self.store.round
        for page in self.pages:
            if page.lesson is lesson:
                self.announcer.announce_round(page)
        for _, guide in self.tabs:
            if guide:
                self.announcer.record_part(guide)

    def _show(self, lesson: Lesson, survey: LessonSurvey) -> None:
        self.announcer.lesson = lesson
        self.teacher.show_lesson(lesson, survey.first_game)

    def _on_steered(self) -> None:
        self.announcer.announce_steering()
        self.teacher.steered()

    def _on_records_changed(self) -> None:
        # A page must end at once, or else it could bring back work that has just been deleted.
        if self.tabs.dismiss_the_stale():
            # After a crash, that page would not be there to send its last work again.
            self.store.flush()
        # An edit may have changed the teacher's choice of sounds, or of a skill.
        if self._announced_edits != self.store.class_list.edits:
            self._announced_edits = self.store.class_list.edits
            self.announcer.announce_steering()
        self.teacher.records_changed()
        self.changed()

    # A kernel's messages can arrive after its page has ended, so each of these checks for that.

    def _record_result(self, page: OpenPage, book: Book, report: Report) -> None:
        if not page.has_ended:
            self.store.results.record(book, report)

    def _record_work(self, page: OpenPage, book: Book, work: WorkReport) -> None:
        if not page.has_ended and page.lesson is self.lesson:
            self.live.record_work(book, work)

    def _record_save(self, page: OpenPage, book: Book, save: SaveReport) -> None:
        if not page.has_ended:
            self.store.books.keep(book, page.lesson.name, save)

    def _record_contest_game(self, page: OpenPage, book: Book, game: ContestGame) -> None:
        """Keeps a pupil to one game, so that no older save can take back a roll."""
        current = self.store.round_of(page.lesson.name)
        if page.has_ended or game.round != current.id:
            return
        stored = self.store.contest_game(book, current)
        if stored and not stored.leads_to(game.events):
            self.announcer.announce_round(page)
        else:
            self.store.save_contest_game(book, game)

    def _connected_books(self) -> dict[int, bool]:
        """For each book whose device is connected, whether that is where the class is."""
        return {
            tab.book.id: (tab.page.lesson if tab.page else None) is self.lesson
            for tab, guide in self.tabs
            if (tab.page.close_socket and not tab.page.has_ended if tab.page else guide)
        }
