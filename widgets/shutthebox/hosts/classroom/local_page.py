"""A lesson page whose cells run in the class server's own process."""

import logging
from functools import cache
from pathlib import Path

from ...activities.shared.widget import PresenterWidget, activities_among
from ...gallery.catalogue import Lesson
from ...page.activity import Activity
from ...page.class_line import ClassLine
from ...page.limits import Limits
from ...page.page import Page
from ...page.plan import PlannedActivity
from ...page.rounds import Round
from ...page.runner import Notebook
from ..documents import render
from ..prose import prose_of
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

    async def start(self, nickname: str) -> str | None:
        try:
            notebook, prose = _prepared(self.lesson.path)
            shown = notebook.run(self.page)
        except (Exception, SystemExit):
            _log.exception("%s could not start", self.lesson.path.name)
            self.end()
            return None
        self.page.workers = self._workers
        self.activities = activities_among(shown)
        numbers = [
            [
                self.activities.index(one._activity)
                for one in things
                if isinstance(one, PresenterWidget)
            ]
            for things in shown
        ]
        return render(
            "lesson.html",
            title=self.lesson.title,
            shows_code=self.lesson.shows_code,
            in_steps=self.lesson.in_steps,
            home="/shutthebox/",
            nickname=nickname,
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
def _prepared(path: Path) -> tuple[Notebook, list[str]]:
    notebook = Notebook.read(path)
    return notebook, prose_of(notebook.cells, path.parent)
