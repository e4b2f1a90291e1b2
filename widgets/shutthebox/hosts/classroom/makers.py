"""Which lessons a class has, and what becomes of one that needs a kernel, at each venue."""

import asyncio
import filecmp
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Protocol

from ...engine.words import isolated
from ...lesson.gallery.lessons import Lesson, lessons_in, shipped_lessons
from ...locale import say, sentences
from ...runtime.class_line import ClassLine
from ...teacher.store.books import Book
from .open_pages import OpenPage
from .page_maker import LessonSurvey, PageMaker
from .trial import trying


class KernelSupport(Protocol):
    """What `kernels/support.py` provides. It is imported only once a lesson needs a kernel."""

    def page(self, lesson: Lesson, book: Book | None, line: ClassLine) -> OpenPage: ...

    async def close(self) -> None: ...


class LaptopMaker(PageMaker):
    """Has our lessons, and the notebook or folder that the command named. Any can have kernels."""

    def __init__(
        self,
        given: Lesson | None,
        in_the_folder: list[Lesson],
        needs_kernels: Callable[[Lesson], bool],
        load_kernels: Callable[[], Awaitable[KernelSupport]],
    ) -> None:
        own = [given] if given else [one for one in in_the_folder if not _is_as_shipped(one)]
        names = {lesson.name for lesson in own}
        shipped = [lesson for lesson in lessons_in(shipped_lessons()) if lesson.name not in names]
        super().__init__([*own, *shipped], given)
        # A folder may hold anything, such as next week's test. Each is tried when it is chosen.
        self.unlisted = [] if given else own
        self._why_kernels: dict[str, str] = {}
        self.needs_kernels = lambda one: needs_kernels(one) or bool(self._why_kernels.get(one.name))
        self._load_kernels = load_kernels
        self._kernels: KernelSupport | None = None
        self._loading = asyncio.Lock()

    async def survey(self, lesson: Lesson) -> LessonSurvey | None:
        if lesson.problem:
            print(f"{lesson.path.name}: {lesson.problem}", flush=True)
            return None
        if lesson in self.unlisted and lesson.name not in self.surveys:
            self._why_kernels[lesson.name] = await asyncio.to_thread(_why_kernels, lesson)
            say_which_way(lesson.path.name, self._why_kernels[lesson.name])
        return await super().survey(lesson)

    async def make(self, lesson: Lesson, book: Book | None, line: ClassLine) -> OpenPage:
        if lesson is self.class_work or not self.needs_kernels(lesson):
            return await super().make(lesson, book, line)
        async with self._loading:
            self._kernels = self._kernels or await self._load_kernels()
        return self._kernels.page(lesson, book, line)

    async def close(self) -> None:
        await super().close()
        if self._kernels:
            await self._kernels.close()


class HostedMaker(PageMaker):
    """Has our lessons and the notebooks in the teacher's folder, and never starts a kernel.

    Kernels would take more memory than a Binder has, and Voila's scripts need a lax content policy.
    """

    def __init__(self, folder: Path) -> None:
        shipped = [lesson for lesson in lessons_in(shipped_lessons()) if not lesson.shows_code]
        own = [lesson for lesson in lessons_in(folder) if not _is_as_shipped(lesson)]
        by_name = {lesson.name: lesson for lesson in (*shipped, *own)}
        super().__init__([*by_name.values()])
        # Her folder may hold anything, such as next week's test.
        self.unlisted = own
        self._refusals: dict[str, str] = {}

    async def survey(self, lesson: Lesson) -> LessonSurvey | None:
        if lesson in self.unlisted and lesson.name not in self.surveys:
            self._refusals[lesson.name] = await asyncio.to_thread(_why_refused, lesson)
        return None if self._refusals.get(lesson.name) else await super().survey(lesson)

    def why_it_failed(self, lesson: Lesson) -> str:
        return sentences(
            say("{lesson} could not start.", lesson=lesson.title),
            self._refusals.get(lesson.name) or say("Run it in JupyterLab to see why."),
        )

    def how_to_add_a_lesson(self) -> str:
        return say("To go back to it, put its notebook in your folder, and start the class again.")


def _is_as_shipped(lesson: Lesson) -> bool:
    shipped = shipped_lessons() / lesson.path.name
    return not lesson.problem and lesson.is_ours and filecmp.cmp(lesson.path, shipped)


def say_which_way(name: str, why_kernels: str) -> None:
    if why_kernels:
        print(f"{name} gets a kernel for each page, because {why_kernels}.")
        print("Each takes about a second to start, and 50 MiB.", flush=True)
    else:
        print(f"{name} runs in this one process for the whole class, with no kernels.", flush=True)


def _why_kernels(lesson: Lesson) -> str:
    with trying(lesson.path) as why_kernels:
        return why_kernels()


def _why_refused(lesson: Lesson) -> str:
    """Tries a notebook in a process of its own. Gives "" if it can share the class's."""
    if lesson.problem:
        return lesson.problem
    reason = _why_kernels(lesson)
    return reason and say(
        # Translators: "It" is a notebook. {why} is in English.
        "It cannot be used here, because {why}. A class on a laptop can run more kinds of lesson.",
        why=isolated(reason),
    )
