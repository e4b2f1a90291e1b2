"""Gives each visitor a Page in this process, or a kernel if the lesson needs one."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple, Protocol

from ...lesson.gallery.lessons import CLASS_WORK, Lesson, lessons_in, read_lesson, shipped_lessons
from ...locale import ENGLISH
from ...runtime.class_line import ClassLine
from ...runtime.plan import Plan, plan_of
from ...runtime.sources import outline_of, read_cells
from ...teacher.class_work.folders import sources_of
from ...teacher.store.books import Book
from .local_page import LocalPage
from .open_pages import OpenPage
from .workers import WorkerPool

# A game's kind and its settings.
GameChoice = tuple[str, dict[str, Any]]


class KernelSupport(Protocol):
    """What `kernels/support.py` provides. It is imported only once a lesson needs a kernel."""

    def page(self, lesson: Lesson, book: Book | None, line: ClassLine) -> OpenPage: ...

    async def close(self) -> None: ...


class LessonSurvey(NamedTuple):
    """What the teacher's page needs to know about a lesson."""

    plan: Plan
    first_game: GameChoice | None


class PageMaker:
    def __init__(
        self,
        given: Lesson | None,
        needs_kernels: Callable[[Lesson], bool],
        load_kernels: Callable[[], Awaitable[KernelSupport]],
    ) -> None:
        """`given` is the lesson that the command named. It replaces any of ours with its name."""
        shipped = lessons_in(shipped_lessons())
        others = [lesson for lesson in shipped if not given or lesson.name != given.name]
        self.given, self.lessons = given, [given, *others] if given else shipped
        self.class_work = read_lesson(shipped_lessons() / CLASS_WORK)
        self.needs_kernels, self._load_kernels = needs_kernels, load_kernels
        self._kernels: KernelSupport | None = None
        self._loading = asyncio.Lock()
        self.surveys: dict[str, LessonSurvey] = {}
        self.workers = WorkerPool()

    async def make(self, lesson: Lesson, book: Book | None, line: ClassLine) -> OpenPage:
        if lesson is self.class_work:
            page = LocalPage(lesson, book, line, self.workers)
            page.page.lessons = lambda: sources_of(self.lessons)
            return page
        if not self.needs_kernels(lesson):
            return LocalPage(lesson, book, line, self.workers)
        async with self._loading:
            self._kernels = self._kernels or await self._load_kernels()
        return self._kernels.page(lesson, book, line)

    async def survey(self, lesson: Lesson) -> LessonSurvey | None:
        """Runs a lesson once, for no pupil. None if it fails, for a reason that is logged."""
        if lesson.name not in self.surveys and (survey := await self._run_for_a_survey(lesson)):
            self.surveys[lesson.name] = survey
        return self.surveys.get(lesson.name)

    async def close(self) -> None:
        self.workers.stop()
        if self._kernels:
            await self._kernels.close()

    async def _run_for_a_survey(self, lesson: Lesson) -> LessonSurvey | None:
        games: list[GameChoice] = []
        line = ClassLine(lambda kind, settings: games.append((kind, settings)), lambda report: None)
        page = await self.make(lesson, None, line)
        try:
            if await page.start(ENGLISH) is None or page.saw_an_error:
                return None
            activities = await page.planned()
        finally:
            page.end()
        outline = outline_of(read_cells(lesson.path), lesson.shows_code)
        if lesson.is_translated:
            outline = outline.as_ours()
        plan = plan_of(lesson.title, outline, activities, lesson.in_steps)
        return LessonSurvey(plan, games[0] if games else None)
