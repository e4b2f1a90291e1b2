"""All that a pupil who is through the door can reach: the gallery, a lesson, and its own Page."""

from typing import ClassVar, Generic, TypeVar, cast

from tornado import web
from tornado.websocket import WebSocketHandler

from ...lesson.gallery.html import Addresses, gallery_html
from ...lesson.gallery.lessons import Lesson
from ..languages import language_of
from .handlers import RoomHandler
from .local_page import LocalPage
from .open_pages import OpenPage
from .pupil_pages import PupilHandler
from .sockets import ActivitySocket, GuideSocket

# The biggest action is a hello with a save, and the longest game's is about a fifth of this.
LARGEST_ACTION = 128_000

PageKind = TypeVar("PageKind", bound=OpenPage)


class SteeredHandler(PupilHandler):
    def redirect_if_restricted(self, asked_for: Lesson | None) -> bool:
        """Sends a pupil back to the class's lesson while the teacher keeps the class there."""
        lesson, is_restricted = self.room.lesson, self.room.live.steering.open_steps is not None
        if self.book and is_restricted and lesson and asked_for is not lesson:
            self.redirect(Addresses(self.base).page(lesson))
            return True
        return False


class LessonListHandler(SteeredHandler):
    def get(self) -> None:
        to = Addresses(self.base, for_pupils=not self.is_teacher)
        gallery = gallery_html(self.room.lessons_on_offer, to, self.language)
        if self.is_teacher:
            self.show("home.html", gallery=gallery)
        elif not self.redirect_if_restricted(None):
            self.show_to_the_pupil("home.html", gallery=gallery)


class LessonHandler(SteeredHandler):
    _starting: OpenPage | None = None

    async def get(self, name: str) -> None:
        room, book, timetable = self.room, self.book, self.timetable
        lessons = room.lessons_on_offer + ([] if book else [timetable.class_work])
        lesson = next((lesson for lesson in lessons if lesson.path.name == name), None)
        if lesson is None:
            raise web.HTTPError(404)
        if self.redirect_if_restricted(lesson):
            return None
        page = self._starting = await room.open_page(lesson, book)
        if page is None:
            return self.show_that_the_class_is_full()
        token = room.tabs.open(book, page).token if book else ""
        # The book may have been closed, or deleted, while the kernels were loading.
        if book and not (self.book and self.book.looks_like(book)):
            room.tabs.dismiss_the_stale()
        language = language_of(self, lesson.language)
        html = await page.start(language, self.page_values)
        if html is None:
            raise web.HTTPError(503)
        self._starting = None
        room.pages.note_unconnected(page)
        is_class_work = lesson is timetable.class_work
        self.finish(html if is_class_work else self.for_the_pupil(html, language, token, page))
        return None

    def on_connection_close(self) -> None:
        if self._starting:
            self._starting.end()


class OwnPageHandler(RoomHandler, Generic[PageKind]):
    """Finds the visitor's own open page, from the id in the address."""

    PAGE: ClassVar[type] = OpenPage
    page: PageKind

    def check_access(self) -> None:
        self.forbid_unless(bool(self.device))
        page = self.room.pages.find(self.path_args[0], self.device)
        if not isinstance(page, self.PAGE):
            raise web.HTTPError(404)
        self.page = cast(PageKind, page)


class ShutdownHandler(OwnPageHandler[OpenPage]):
    def post(self, page_id: str) -> None:
        self.page.end()
        self.set_status(204)


class OwnPageSocket(OwnPageHandler[PageKind], WebSocketHandler):
    """A page has one websocket at a time."""

    def take_the_page(self) -> bool:
        """Closes the page's last socket. False if the page has ended."""
        page = self.page
        if page.has_ended:
            self.close()
            return False
        if page.close_socket:
            page.close_socket()
        page.close_socket, page.has_connected = self.close, True
        self.room.announcer.welcome(page)
        self.room.changed()
        return True

    @property
    def has_the_page(self) -> bool:
        return bool(self.page.close_socket == self.close and not self.page.has_ended)

    def on_close(self) -> None:
        super().on_close()
        if self.page.close_socket == self.close:
            self.room.pages.note_unconnected(self.page)
            self.room.changed()


class LessonSocket(OwnPageSocket[LocalPage], ActivitySocket):
    PAGE = LocalPage

    @property
    def max_message_size(self) -> int:
        is_for_files = self.page.lesson is self.timetable.class_work
        return super().max_message_size if is_for_files else LARGEST_ACTION

    def open(self, *args: str, **kwargs: str) -> None:
        if self.take_the_page():
            self.carry(self.page.activities)

    async def on_message(self, message: str | bytes) -> None:
        if self.has_the_page:
            self.room.announcer.catch_up(self.page)
            await ActivitySocket.on_message(self, message)


ROUTES: list[tuple[str, type[web.RequestHandler]]] = [
    ("shutthebox/?", LessonListHandler),
    ("shutthebox/guide", GuideSocket),
    ("voila/render/([^/]+)", LessonHandler),
    (r"shutthebox/pages/([\w-]+)", LessonSocket),
    (r"voila/api/shutdown/([\w-]+)", ShutdownHandler),
]
