"""All that a pupil can reach: joining, the gallery, a lesson, and that lesson's own Page."""

import re
import secrets
from typing import ClassVar, Generic, TypeVar, cast

from tornado import web
from tornado.websocket import WebSocketHandler

from ...lesson.gallery.html import Addresses, gallery_html
from ...lesson.gallery.lessons import Lesson
from ...locale import say, say_count
from ..languages import language_of
from .handlers import PUPIL_COOKIE, RoomHandler
from .local_page import LocalPage
from .open_pages import OpenPage
from .sockets import ActivitySocket, GuideSocket
from .steering import WAITING_ROOM

_A_LESSON_OR_THE_GALLERY = re.compile(r"/(voila/render|shutthebox)/[!-~]{0,1000}")
TRY_AGAIN_SECONDS = 15
# The biggest action is a hello with a save, and the longest game's is about a fifth of this.
LARGEST_ACTION = 128_000

PageKind = TypeVar("PageKind", bound=OpenPage)


class JoinHandler(RoomHandler):
    def get(self) -> None:
        then = self.get_query_argument("then", "")
        if not _A_LESSON_OR_THE_GALLERY.fullmatch(then):
            then = Addresses("/").page(self.room.lesson) if self.room.lesson else WAITING_ROOM
        typed = self.get_query_argument("code", "")
        if self.joined_device and then == WAITING_ROOM:
            return self.show("waiting.html", nickname=self.nickname_to_show())
        if self.joined_device:
            return self.redirect(then)
        if not typed:
            return self.show("join.html", then=then)
        admitted, wait = self.room.code_checker.check(self.request.remote_ip or "", typed)
        if admitted:
            self.set_private_cookie(PUPIL_COOKIE, secrets.token_hex(12))
            return self.redirect(then)
        problem = say("That is not the code. Look at the board, and try again.")
        self.set_status(429 if wait else 403)
        if wait:
            self.set_header("Retry-After", wait)
            problem = say_count(
                "That was a lot of tries. Wait {count} second, then try again.",
                "That was a lot of tries. Wait {count} seconds, then try again.",
                wait,
            )
        return self.show("join.html", then=then, problem=problem)


class JoinedHandler(RoomHandler):
    """Asks for the class code in place of its page, unless the visitor has joined."""

    def check_access(self) -> None:
        if not self.device:
            self.set_status(403)
            self.show("join.html", then=self.request.uri)

    def redirect_if_restricted(self, asked_for: Lesson | None) -> bool:
        """Sends a pupil back to the class's lesson while only some of its steps are open."""
        lesson, is_restricted = self.room.lesson, self.room.live.steering.open_steps is not None
        if self.joined_device and is_restricted and lesson and asked_for is not lesson:
            self.redirect(Addresses("/").page(lesson))
            return True
        return False


class LessonListHandler(JoinedHandler):
    def get(self) -> None:
        to = Addresses("/", for_pupils=not self.is_teacher)
        gallery = gallery_html(self.room.lessons, to, self.language)
        if self.is_teacher:
            self.show("home.html", gallery=gallery)
        elif not self.redirect_if_restricted(None):
            nickname = self.nickname_to_show()
            self.show("home.html", gallery=gallery, nickname=nickname)


class LessonHandler(JoinedHandler):
    _starting: OpenPage | None = None

    async def get(self, name: str) -> None:
        room, device = self.room, self.device
        lessons = [*room.lessons, room.class_work] if self.is_teacher else room.lessons
        lesson = next((lesson for lesson in lessons if lesson.path.name == name), None)
        if lesson is None:
            raise web.HTTPError(404)
        if lesson is not room.class_work and self.redirect_if_restricted(lesson):
            return None
        page = self._starting = await room.open_page(lesson, device)
        if page is None:
            self.set_status(503)
            self.set_header("Retry-After", TRY_AGAIN_SECONDS)
            return self.show("full.html")
        nickname = "" if lesson is room.class_work else room.nickname(device)
        language = language_of(self, lesson.language)
        room.record_language(device, language)
        html = await page.start(nickname, language)
        if html is None:
            raise web.HTTPError(503)
        self._starting = None
        room.pages.note_unconnected(page)
        self.finish(html)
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
        is_for_files = self.page.lesson is self.room.class_work
        return super().max_message_size if is_for_files else LARGEST_ACTION

    def open(self, *args: str, **kwargs: str) -> None:
        if self.take_the_page():
            self.carry(self.page.activities)

    async def on_message(self, message: str | bytes) -> None:
        if self.has_the_page:
            self.room.announcer.catch_up(self.page)
            await ActivitySocket.on_message(self, message)


ROUTES: list[tuple[str, type[web.RequestHandler]]] = [
    ("/", JoinHandler),
    ("/shutthebox/?", LessonListHandler),
    ("/shutthebox/guide", GuideSocket),
    ("/voila/render/([^/]+)", LessonHandler),
    (r"/shutthebox/pages/([\w-]+)", LessonSocket),
    (r"/voila/api/shutdown/([\w-]+)", ShutdownHandler),
]
