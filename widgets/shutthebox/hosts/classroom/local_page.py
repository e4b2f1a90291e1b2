"""A lesson page whose cells run in the class server's own process."""

import logging
from functools import cache, lru_cache
from pathlib import Path

from ...lesson.gallery.catalogue import Lesson
from ...locale import Language
from ...runtime.activity import Activity
from ...runtime.class_line import ClassLine, Limits
from ...runtime.page import LanguageSource, Page
from ...runtime.plan import PlannedActivity
from ...runtime.rounds import Round
from ...runtime.runner import Notebook
from ...runtime.widget import PresenterWidget, activities_among, activity_of
from ...teacher.nicknames import shown_nickname
from ..documents import render
from ..prose import own_language, prose_of
from .open_pages import OpenPage
from .scripts import SCRIPTS
from .workers import PageWorkers, WorkerPool

_log = logging.getLogger("shutthebox")


class LocalPage(OpenPage):
    def __init__(self, lesson: Lesson, device: str, line: ClassLine, pool: WorkerPool) -> None:
        super().__init__(lesson, device)
        self.page, self._line = Page(class_line=line), line
        self.page.needs_comms = False
        self._workers = PageWorkers(self.page, pool)
        # Only those on show. A browser names one by its place here, and can reach nothing else.
        self.activities: list[Activity] = []

    async def start(self, nickname: str, language: Language) -> str | None:
        self.page.set_language(language, LanguageSource.LESSON_PAGE)
        try:
            notebook = _read(self.lesson.path)
            prose = _prose(self.lesson, language)
            shown = notebook.run(self.page)
        except (Exception, SystemExit):
            _log.exception("%s could not start", self.lesson.path.name)
            self.end()
            return None
        self.page.workers = self._workers
        self.activities = activities_among(shown)
        numbers = [
            [
                self.activities.index(activity_of(one))
                for one in things
                if isinstance(one, PresenterWidget)
            ]
            for things in shown
        ]
        return render(
            "lesson.html",
            language,
            own_language=own_language(self.lesson, language),
            title=self.lesson.title,
            shows_code=self.lesson.shows_code,
            in_steps=self.lesson.in_steps,
            home="/shutthebox/",
            nickname=shown_nickname(nickname) if nickname else "",
            cells=zip(notebook.cells, prose, numbers, strict=True),
            scripts=SCRIPTS,
            page_id=self.id,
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
        self.page.close()


@cache
def _read(path: Path) -> Notebook:
    return Notebook.read(path)


@lru_cache(maxsize=64)
def _prose(lesson: Lesson, language: Language) -> list[str]:
    return prose_of(_read(lesson.path).cells, lesson, language)
