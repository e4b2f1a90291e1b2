"""The activities on the teacher's page and on the projector, and when each is drawn again."""

import asyncio
import time
from collections.abc import Sequence
from typing import Any

from ...lesson.gallery.catalogue import Lesson
from ...lesson.gallery.html import Addresses
from ...locale import say
from ...runtime.activity import Activity
from ...runtime.page import Page
from ...teacher.class_results.live import LiveResultsPresenter
from ...teacher.desk.presenter import DeskPresenter
from ...teacher.grid.presenter import LiveGridPresenter
from ...teacher.live_class import LiveClass
from ...teacher.projector.presenter import ProjectorPresenter
from ...teacher.steering.presenter import LessonChoice, SteeringPresenter
from ...teacher.store.store import ClassStore
from ...teacher.who_needs_me.presenter import Need, WhoNeedsMePresenter
from .workers import PageWorkers, WorkerPool


class Redrawing:
    """Drawing for every tap would take the laptop's time from the pupils, so it rests between."""

    def __init__(self, activities: Sequence[Activity], least_rest: float, rest_ratio: int) -> None:
        """It rests for `rest_ratio` times as long as the drawing took."""
        self._activities, self._least_rest, self._rest_ratio = activities, least_rest, rest_ratio
        self._is_behind = asyncio.Event()

    def soon(self) -> None:
        self._is_behind.set()

    async def keep_up(self) -> None:
        while await self._is_behind.wait():
            self._is_behind.clear()
            started = time.perf_counter()
            for activity in self._activities:
                if activity.frames.watchers:
                    activity.attempt()
            taken = time.perf_counter() - started
            await asyncio.sleep(max(self._least_rest, taken * self._rest_ratio))


class TeachersActivities:
    def __init__(
        self, store: ClassStore, live: LiveClass, lessons: Sequence[Lesson], workers: WorkerPool
    ) -> None:
        self._store, self._live = store, live
        self.desk = DeskPresenter(store, lambda: live.connected().keys())
        self.desk.display_name = live.display_name
        self._results = LiveResultsPresenter(store, self.desk.rules)
        self._projector = ProjectorPresenter(live, self._results.latest_view)
        self.steering = SteeringPresenter(live, self._projector, [*map(_choice_of, lessons)])
        self._grid = LiveGridPresenter(live, self._projector, self.desk)
        self._who = WhoNeedsMePresenter(live, self._grid.grid.show_pupil)
        self._needs: list[Need] = []
        self.desk.has_a_game = self.steering.shows_a_chart = self._has_a_chart
        self._results.project = self._projector.show_the_chart
        self._results.project_button = lambda: [
            self._projector.button(say("Project this"), "project")
        ]

        page = Page()
        presenters = self.desk, self._results, self.steering, self._grid, self._who
        # teacher.html has them by their places here.
        self.on_the_page = [page.add_activity(presenter) for presenter in presenters]
        self.on_the_projector = [page.add_activity(self._projector)]
        page.workers = PageWorkers(page, workers)
        self._chart = self.on_the_page[1]
        self._projector.is_open = lambda: bool(self.on_the_projector[0].frames.watchers)
        self._slowly = Redrawing(self.on_the_page[:2], 0.5, 25)
        self._quickly = Redrawing([*self.on_the_page[2:], *self.on_the_projector], 0.1, 25)

    async def keep_up_to_date(self) -> None:
        await asyncio.gather(self._slowly.keep_up(), self._quickly.keep_up())

    def changed(self) -> None:
        self._slowly.soon()
        self._quickly.soon()

    def work_changed(self, name: str, is_marked: bool) -> None:
        if is_marked or name in self._grid.grid.chosen_pupils.values():
            self._quickly.soon()

    def notice_the_time(self) -> None:
        """A pupil can go quiet without anything else changing."""
        before, self._needs = self._needs, self._who.needs()
        if self._needs != before:
            self._quickly.soon()

    def redraw(self) -> None:
        for activity in (*self.on_the_page, *self.on_the_projector):
            activity.attempt()

    def _follow_the_chart(self, frame: object) -> None:
        """As a watcher of the chart, it keeps that drawn for the projector."""
        if self._projector.shows_the_chart:
            self._quickly.soon()

    def watch_the_chart(self, is_wanted: bool) -> None:
        watchers = self._chart.frames.watchers
        if is_wanted:
            watchers.append(self._follow_the_chart)
        else:
            watchers.remove(self._follow_the_chart)

    def start_on(self, lesson: Lesson, game: tuple[str, dict[str, Any]] | None) -> None:
        self.desk.use_lesson(*(game or DeskPresenter.usual_game()))
        self.steering.lesson, self.desk.dialog, self.steering.dialog = lesson.name, None, None
        self._grid.reset()
        self._projector.show_the_code()
        self.changed()

    def _has_a_chart(self) -> bool:
        """Pupils can also send results from a lesson that is not the class's."""
        if self._live.plan.has_a_game:
            return True
        now = self._store.round.id
        return any(one.round == now for one in self._store.results.sets(since_round=now))


def _choice_of(lesson: Lesson) -> LessonChoice:
    to = Addresses("/")
    links = {say("Show the lesson"): to.page(lesson)}
    if lesson.notes:
        links[say("Teacher notes")] = to.notes(lesson)
    return LessonChoice(lesson.name, lesson.title, links | {say("All lessons"): to.ours("")})
