"""The one way into this package: adds the kernels' routes, and makes their pages."""

from typing import Any

from tornado import web

from ....lesson.gallery.lessons import Lesson
from ....runtime.class_line import ClassLine
from ....teacher.store.books import Book
from .launcher import Launcher
from .page import KernelPage
from .routes import ROUTES


class VoilaKernels:
    def __init__(self, application: web.Application) -> None:
        self._launcher = Launcher()
        routes: list[Any] = ROUTES
        application.add_handlers(".*", routes)

    def page(self, lesson: Lesson, book: Book | None, line: ClassLine) -> KernelPage:
        return KernelPage(lesson, book, line, self._launcher)

    async def close(self) -> None:
        await self._launcher.close()
