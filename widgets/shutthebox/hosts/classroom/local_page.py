"""A lesson page whose cells run in the class server's own process."""

import asyncio
import logging
from collections.abc import Mapping

from ...drawing.picture import Picture
from ...lesson.gallery.lessons import PRACTICE, Lesson
from ...locale import Language, translate
from ...runtime.activity import Activity
from ...runtime.class_line import ClassLine, Limits
from ...runtime.page import LanguageSource, Page
from ...runtime.plan import PlannedActivity
from ...runtime.rounds import Round
from ...runtime.runner import dismantle
from ...runtime.widget import PresenterWidget, activities_among, activity_of
from ...teacher.store.books import Book
from ..documents import render
from ..prose import as_image, html_of, own_language, prose_of
from .event_loop import once_in_a_thread
from .open_pages import OpenPage
from .script_addresses import SCRIPTS
from .warm_up import WarmLesson, warm_lesson
from .workers import PageWorkers, WorkerPool

_log = logging.getLogger("shutthebox")


class LocalPage(OpenPage):
    def __init__(
        self, lesson: Lesson, book: Book | None, line: ClassLine, pool: WorkerPool
    ) -> None:
        super().__init__(lesson, book)
        self.page, self._line = Page(class_line=line, seed=self.seed), line
        self.page.needs_comms = False
        self._workers = PageWorkers(self.page, pool)
        # Only those on show. A browser names one by its index here, and can reach nothing else.
        self.activities: list[Activity] = []

    async def start(self, language: Language, page_values: Mapping[str, object]) -> str | None:
        self.page.set_language(language, LanguageSource.LESSON_PAGE)
        try:
            warm = await warm_lesson(self.lesson.path)
            prose = await once_in_a_thread(_prose, warm, self.lesson, language)
            # The visitor may have gone meanwhile, and nothing would then close the widgets.
            if self.has_ended:
                return None
            self.page.workers = warm
            shown = warm.notebook.run(self.page)
        except (Exception, SystemExit):
            _log.exception("%s could not start", self.lesson.path.name)
            self.end()
            return None
        self.page.workers = self._workers
        self.activities = activities_among(shown)
        outputs = [[self._on_the_page(thing, language) for thing in things] for things in shown]
        return render(
            "lesson.html",
            language,
            own_language=own_language(self.lesson, language),
            lesson=self.lesson,
            practice=PRACTICE,
            title=self.lesson.title,
            shows_code=self.lesson.shows_code,
            in_steps=self.lesson.in_steps,
            cells=zip(warm.notebook.cells, prose, outputs, strict=True),
            scripts=SCRIPTS,
            page_id=self.id,
            **page_values,
        )

    def start_round(self, new: Round) -> None:
        with self.page.running():
            self._line.start(new)

    def limit(self, new: Limits) -> None:
        with self.page.running():
            self._line.limit(new)

    async def planned(self) -> list[PlannedActivity]:
        return [activity.planned() for activity in self.page.activities]

    def end(self) -> None:
        super().end()
        self._workers.cancel()
        # A job's callback may be queued already, and must find its activity whole.
        asyncio.get_running_loop().call_soon(dismantle, self.page)

    def _on_the_page(self, thing: object, language: Language) -> int | str:
        """Gives an activity's index, or the HTML of a picture or of Markdown."""
        if isinstance(thing, PresenterWidget):
            return self.activities.index(activity_of(thing))
        if isinstance(thing, Picture):
            svg = translate(thing._repr_svg_(), language)
            return as_image(svg, translate(thing.description, language))
        return html_of(getattr(thing, "_repr_markdown_", str)() or "", self.lesson)


def _prose(warm: WarmLesson, lesson: Lesson, language: Language) -> list[str]:
    return prose_of(warm.notebook.cells, lesson, language)
