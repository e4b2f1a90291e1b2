"""The activities on the teacher's page and on the projector, and when each is drawn again."""

import asyncio
import time
from collections.abc import Sequence
from importlib import import_module

from ...lesson.gallery.html import Addresses
from ...lesson.gallery.lessons import Lesson
from ...locale import say
from ...runtime.activity import Activity
from ...runtime.page import Page
from ...teacher.class_results.live import LiveResultsPresenter
from ...teacher.desk.presenter import DeskPresenter
from ...teacher.grid.presenter import LiveGridPresenter
from ...teacher.live_class import LiveClass
from ...teacher.projector.presenter import ProjectorPresenter
from ...teacher.steering.presenter import LessonChoice, SteeringPresenter
from ...teacher.store.books import Book
from ...teacher.store.records import Records
from ...teacher.who_needs_me.presenter import Need, WhoNeedsMePresenter
from .event_loop import once_in_a_thread
from .page_maker import GameChoice
from .workers import PageWorkers, WorkerPool

# Drawing for the teacher takes at most about one part in this many of the server's time.
REST_RATIO = 25


class Redrawer:
    """Redraws some activities when they are stale, but rests in between, so pupils come first."""

    def __init__(self, activities: Sequence[Activity], shortest_rest: float) -> None:
        self._activities, self._shortest_rest = activities, shortest_rest
        self._is_stale = asyncio.Event()

    def soon(self) -> None:
        self._is_stale.set()

    async def run(self) -> None:
        while await self._is_stale.wait():
            self._is_stale.clear()
            on_screen = [activity for activity in self._activities if activity.frames.watchers]
            seconds = await _redraw(on_screen)
            await asyncio.sleep(max(self._shortest_rest, seconds * REST_RATIO))


async def _redraw(activities: Sequence[Activity]) -> float:
    """Lets other work in after each activity. Returns the seconds that the drawing took."""
    seconds = 0.0
    for activity in activities:
        started = time.perf_counter()
        activity.attempt()
        seconds += time.perf_counter() - started
        await asyncio.sleep(0)
    return seconds


class TeacherActivities:
    def __init__(
        self, records: Records, live: LiveClass, lessons: Sequence[Lesson], workers: WorkerPool
    ) -> None:
        self._store, self._live = live.store, live
        self.desk = DeskPresenter(records, live)
        self._results = LiveResultsPresenter(live.store, self.desk.rules, lambda: live.store.round)
        self._projector = ProjectorPresenter(live, self._results)
        choices = [*map(_choice_of, lessons)]
        self.steering = SteeringPresenter(records, live, self._projector, choices)
        self._grid = LiveGridPresenter(live, self._projector, self.desk)
        self._who = WhoNeedsMePresenter(live, self._grid.grid.show_pupil)
        self._needs: list[Need] = []
        self.steering.shows_a_chart = self._has_a_chart
        self._results.project = self._projector.show_the_chart
        self._results.project_button = lambda: [
            self._projector.button(say("Project this"), "project")
        ]

        page = Page()
        page.keeps_work_in_the_browser = False
        presenters = self.desk, self._results, self.steering, self._grid, self._who
        # teacher.html refers to these by their indexes.
        self.on_the_page = [page.add_activity(presenter) for presenter in presenters]
        self.on_the_projector = [page.add_activity(self._projector)]
        page.workers = PageWorkers(page, workers)
        self._chart = self.on_the_page[1]
        self._projector.is_open = lambda: bool(self.on_the_projector[0].frames.watchers)
        self._slowly = Redrawer(self.on_the_page[:2], shortest_rest=0.5)
        self._quickly = Redrawer([*self.on_the_page[2:], *self.on_the_projector], shortest_rest=0.1)

    async def keep_up_to_date(self) -> None:
        await asyncio.gather(self._slowly.run(), self._quickly.run())

    def changed(self) -> None:
        self._slowly.soon()
        self._quickly.soon()

    def steered(self) -> None:
        self._projector.follow_the_steering()
        self.changed()

    def records_changed(self) -> None:
        self._projector.follow_the_records()

    def work_changed(self, book: Book, grid_changed: bool) -> None:
        watched = map(self._live.book_of, filter(None, self._grid.grid.chosen_pupils.values()))
        if grid_changed or any(other and other.id == book.id for other in watched):
            self._quickly.soon()

    def check_for_quiet_pupils(self) -> None:
        """A pupil can go quiet without anything else changing."""
        before, self._needs = self._needs, self._who.needs()
        if self._needs != before:
            self._quickly.soon()

    async def redraw_now(self) -> None:
        """Brings every frame up to date, since none is redrawn while no window shows it."""
        # The chart would otherwise import NumPy on the event loop, at the class's first result.
        await once_in_a_thread(import_module, "numpy")
        await _redraw([*self.on_the_page, *self.on_the_projector])

    def _follow_the_chart(self, frame: object) -> None:
        """Redraws the projector, if it shows a copy of the chart that has just changed."""
        if self._projector.shows_the_chart:
            self._quickly.soon()

    def watch_the_chart(self, is_wanted: bool) -> None:
        """Keeps the chart up to date for the projector, even if the teacher's page is closed."""
        watchers = self._chart.frames.watchers
        if is_wanted:
            watchers.append(self._follow_the_chart)
        else:
            watchers.remove(self._follow_the_chart)

    def show_lesson(self, lesson: Lesson, game: GameChoice | None) -> None:
        self.desk.use_lesson(*(game or DeskPresenter.usual_game()))
        self.steering.lesson, self.desk.dialog, self.steering.dialog = lesson.name, None, None
        self._grid.reset()
        self._projector.show_the_code()
        self.changed()

    def _has_a_chart(self) -> bool:
        """Whether the lesson has a game, or pupils have sent results from another lesson."""
        return self._live.plan.has_a_game or bool(self._store.results.sets_in(self._store.round.id))


def _choice_of(lesson: Lesson) -> LessonChoice:
    # These addresses are relative to the teacher's page, which is just below the server's own path.
    to = Addresses("")
    links = {say("Show the lesson"): to.page(lesson)}
    if lesson.notes:
        links[say("Teacher notes")] = to.notes(lesson)
    return LessonChoice(
        lesson.name, lesson.title, links | {say("All lessons"): to.ours("")}, lesson.has_practice
    )
