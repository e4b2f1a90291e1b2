"""Makes each visitor's page of a lesson, and surveys a lesson before the class comes to it."""

from collections.abc import Callable
from typing import Any, NamedTuple

from ...lesson.gallery.lessons import CLASS_WORK, Lesson, lessons_in, read_lesson, shipped_lessons
from ...locale import ENGLISH, say
from ...runtime.class_line import ClassLine
from ...runtime.plan import Plan, plan_of
from ...runtime.sources import outline_of, read_cells
from ...teacher.class_work.folders import sources_of
from ...teacher.store.books import Book
from ...teacher.store.ids import stored_name
from ...teacher.store.period import PeriodStore
from .local_page import LocalPage
from .open_pages import OpenPage
from .workers import WorkerPool

# A game's kind and its settings.
GameChoice = tuple[str, dict[str, Any]]


class LessonSurvey(NamedTuple):
    """What the teacher's page needs to know about a lesson."""

    plan: Plan
    first_game: GameChoice | None


class PageMaker:
    """Runs every lesson in this process. makers.py has each venue's own kind."""

    def __init__(self, lessons: list[Lesson], given: Lesson | None = None) -> None:
        """`given` is the lesson that the command named."""
        self.lessons, self.given = lessons, given
        # The lessons that can be opened only while the class is on them.
        self.unlisted: list[Lesson] = []
        self.class_work = read_lesson(shipped_lessons() / CLASS_WORK)
        self.needs_kernels: Callable[[Lesson], bool] = lambda lesson: False
        self.surveys: dict[str, LessonSurvey] = {}
        self.workers = WorkerPool()

    def lesson_of(self, store: PeriodStore) -> Lesson | None:
        """Finds the lesson that a period was last on, if this server has it."""
        return next((each for each in self.lessons if stored_name(each.name) == store.lesson), None)

    async def make(self, lesson: Lesson, book: Book | None, line: ClassLine) -> OpenPage:
        page = LocalPage(lesson, book, line, self.workers)
        if lesson is self.class_work:
            # A hosted class cannot teach the programming lessons, but can still mark them.
            page.page.lessons = lambda: sources_of([*self.lessons, *lessons_in(shipped_lessons())])
        return page

    async def survey(self, lesson: Lesson) -> LessonSurvey | None:
        """Runs a lesson once, for no pupil. None if it fails, for a reason that is logged."""
        if lesson.name not in self.surveys and (survey := await self._run_for_a_survey(lesson)):
            self.surveys[lesson.name] = survey
        return self.surveys.get(lesson.name)

    def why_it_failed(self, lesson: Lesson) -> str:
        return say("{lesson} could not start. The command's window says why.", lesson=lesson.title)

    def how_to_add_a_lesson(self) -> str:
        return say("To go back to it, name its notebook in the command.")

    async def close(self) -> None:
        self.workers.stop()

    async def _run_for_a_survey(self, lesson: Lesson) -> LessonSurvey | None:
        games: list[GameChoice] = []
        line = ClassLine(lambda kind, settings: games.append((kind, settings)), lambda report: None)
        page = await self.make(lesson, None, line)
        try:
            if await page.start(ENGLISH, {}) is None or page.saw_an_error:
                return None
            activities = await page.planned()
        finally:
            page.end()
        outline = outline_of(read_cells(lesson.path), lesson.shows_code)
        if lesson.is_translated:
            outline = outline.as_ours()
        plan = plan_of(lesson.title, outline, activities, lesson.in_steps)
        return LessonSurvey(plan, games[0] if games else None)
