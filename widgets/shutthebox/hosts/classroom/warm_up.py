"""Does the slow parts of a lesson's first run in threads, before any Page of it is made.

Those are its imports, and the jobs behind its first frames. Cells cannot wait, so they would
otherwise do both on the event loop.
"""

import ast
import asyncio
from collections.abc import Callable
from contextlib import closing, suppress
from functools import cache
from pathlib import Path

from ...maths.progress import Listener
from ...runtime.page import Page
from ...runtime.runner import Notebook
from ...runtime.work import Job, Outcome, Stop, at_once

# A notebook that chooses its settings at random would ask for a new job in every run.
MOST_JOBS = 6


class _UnknownJob(BaseException):
    """Abandons a warm-up run. It is no `Exception`, so that no cell or activity catches it."""

    def __init__(self, job: Job) -> None:
        self.job = job


class WarmLesson:
    """A compiled notebook, which is also a Page's `Workers` while its cells are running."""

    def __init__(self, notebook: Notebook) -> None:
        self.notebook = notebook
        self._outcomes: dict[Job, Outcome] = {}
        self._is_warming_up = False

    def known(self, job: Job) -> Outcome:
        if job.shared and job in self._outcomes:
            return self._outcomes[job]
        if job.shared and self._is_warming_up:
            raise _UnknownJob(job)
        return at_once(job)

    def start(self, job: Job, slow: Callable[[], None], done: Callable[[Outcome], None]) -> None:
        raise AssertionError("Every job is known.")

    def start_long(self, job: Job, progress: Listener, done: Callable[[Outcome], None]) -> Stop:
        raise AssertionError("Every job is known.")

    async def learn_the_jobs(self) -> None:
        """Runs the cells as far as their next unknown job, and does that job, until they finish."""
        while len(self._outcomes) < MOST_JOBS and (job := self._next_unknown_job()):
            outcome = await asyncio.to_thread(job.run)
            if outcome.error:
                return
            self._outcomes[job] = outcome

    def _next_unknown_job(self) -> Job | None:
        self._is_warming_up = True
        try:
            # A mistake in the notebook is reported when a real Page meets it.
            with closing(Page()) as page, suppress(Exception, SystemExit):
                page.needs_comms, page.workers = False, self
                self.notebook.run(page)
        except _UnknownJob as unknown:
            return unknown.job
        finally:
            self._is_warming_up = False
        return None


async def warm_lesson(path: Path) -> WarmLesson:
    """Gives the lesson once it is warm. Every caller shares one warm-up."""
    return await asyncio.shield(_warming_up(path))


@cache
def _warming_up(path: Path) -> asyncio.Task[WarmLesson]:
    async def warm_up() -> WarmLesson:
        lesson = WarmLesson(await asyncio.to_thread(_read_and_import, path))
        await lesson.learn_the_jobs()
        return lesson

    return asyncio.create_task(warm_up())


def _read_and_import(path: Path) -> Notebook:
    notebook = Notebook.read(path)
    for index in notebook.code:
        for statement in ast.parse(notebook.cells[index].source).body:
            if isinstance(statement, ast.Import | ast.ImportFrom):
                with suppress(Exception):
                    exec(ast.unparse(statement), {})
    return notebook
