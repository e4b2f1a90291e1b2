"""Gives each visitor a Page in this process, or a kernel if the lesson needs one."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Protocol

from ...lesson.gallery.catalogue import Lesson
from ...runtime.class_line import ClassLine
from ...teacher.class_work.folders import sources_of
from .local_page import LocalPage
from .open_pages import OpenPage
from .workers import WorkerPool


class Kernels(Protocol):
    def page(self, lesson: Lesson, device: str, line: ClassLine) -> OpenPage: ...

    async def close(self) -> None: ...


class PageMaker:
    def __init__(
        self,
        needs_kernels: Callable[[Lesson], bool],
        load_kernels: Callable[[], Awaitable[Kernels]],
    ) -> None:
        self.needs_kernels, self._load_kernels = needs_kernels, load_kernels
        self._kernels: Kernels | None = None
        self._loading = asyncio.Lock()
        self.workers = WorkerPool()

    async def make(self, lesson: Lesson, device: str, line: ClassLine) -> OpenPage:
        if not self.needs_kernels(lesson):
            return LocalPage(lesson, device, line, self.workers)
        async with self._loading:
            self._kernels = self._kernels or await self._load_kernels()
        return self._kernels.page(lesson, device, line)

    def make_class_work(
        self, lesson: Lesson, device: str, line: ClassLine, lessons: Sequence[Lesson]
    ) -> OpenPage:
        """The lessons are run by a worker, when their files come."""
        page = LocalPage(lesson, device, line, self.workers)
        page.page.lessons = lambda: sources_of(lessons)
        return page

    async def close(self) -> None:
        self.workers.stop()
        if self._kernels:
            await self._kernels.close()
