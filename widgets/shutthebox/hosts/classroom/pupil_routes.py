"""All that a pupil can reach: joining, the index, a lesson, and that lesson's own kernel."""

import re
import secrets
import time
from collections.abc import Sequence
from typing import Any

from tornado import web
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from ...engine.words import counted
from ...gallery.html import Addresses, gallery_html
from .page import NICKNAME, Page
from .visitors import PUPIL_COOKIE, RoomHandler
from .wire import V1, read_request, write_reply

_A_LESSON_OR_THE_INDEX = re.compile(r"/(voila/render|shutthebox)/[!-~]{0,1000}")
TRY_AGAIN_SECONDS = 15


class JoinHandler(RoomHandler):
    def get(self) -> None:
        then = self.get_query_argument("then", "")
        if not _A_LESSON_OR_THE_INDEX.fullmatch(then):
            then = Addresses("/").page(self.room.lesson)
        typed = self.get_query_argument("code", "")
        if self.pupil:
            return self.redirect(then)
        if not typed:
            return self.show("join.html", then=then)
        admitted, wait = self.room.door.knock(self.request.remote_ip or "", typed)
        if admitted:
            self.remember(PUPIL_COOKIE, secrets.token_hex(12))
            return self.redirect(then)
        problem = "That is not the code. Look at the board, and try again."
        self.set_status(429 if wait else 403)
        if wait:
            self.set_header("Retry-After", wait)
            problem = f"That was a lot of tries. Wait {counted(wait, 'second')}, then try again."
        return self.show("join.html", then=then, problem=problem)


class JoinedHandler(RoomHandler):
    def prepare(self) -> None:
        if not self.device:
            self.set_status(403)
            self.show("join.html", then=self.request.uri)


class IndexHandler(JoinedHandler):
    def get(self) -> None:
        to = Addresses("/", for_pupils=not self.is_teacher)
        self.show("home.html", gallery=gallery_html(self.room.lessons, to))


class LessonHandler(JoinedHandler):
    _page: Page | None = None

    async def get(self, name: str) -> None:
        lesson = next((one for one in self.room.lessons if one.path.name == name), None)
        if lesson is None:
            raise web.HTTPError(404)
        page = self._page = self.room.pool.take(lesson.path, self.device)
        if page is None:
            self.set_status(503)
            self.set_header("Retry-After", TRY_AGAIN_SECONDS)
            return self.show("full.html")
        await page.settled.wait()
        if page.over:
            raise web.HTTPError(503)
        self._page, page.alone_since = None, time.monotonic()
        self.finish(page.html.replace(NICKNAME, self.room.nickname(self.device)))
        return None

    def on_connection_close(self) -> None:
        if self._page:
            self._page.end()


class OwnPageHandler(RoomHandler):
    page: Page

    def prepare(self) -> None:
        if not self.device:
            raise web.HTTPError(403)
        page = self.room.pool.find(self.path_args[0], self.device)
        if page is None:
            raise web.HTTPError(404)
        self.page = page


class KernelHandler(OwnPageHandler):
    def get(self, page_id: str) -> None:
        state = {"execution_state": "idle", "connections": 0, "last_activity": ""}
        self.finish({"id": page_id, "name": "python3", **state})


class ShutdownHandler(OwnPageHandler):
    def post(self, page_id: str) -> None:
        self.page.end()
        self.set_status(204)


class KernelSocket(OwnPageHandler, WebSocketHandler):
    def select_subprotocol(self, subprotocols: list[str]) -> str | None:
        return V1 if V1 in subprotocols else None

    def get_compression_options(self) -> dict[str, Any]:
        # Widgets' scripts come this way, and each view is much like the last.
        return {"compression_level": 3}

    def open(self, *args: str, **kwargs: Any) -> None:
        page = self.page
        if page.over or page.line is None:
            return self.close()
        self.set_nodelay(True)
        if page.hang_up:
            page.hang_up()
        page.hang_up, page.has_connected, page.line.listener = self.close, True, self._pass_on
        self.room.tell_the_round(page)
        return self.room.changed()

    async def on_message(self, message: str | bytes) -> None:
        request = read_request(message, self._protocol)
        if request and self.page.line and not self.page.over:
            await self.page.line.ask(request)

    def on_close(self) -> None:
        page = self.page
        if page.line and page.hang_up == self.close:
            page.hang_up, page.line.listener, page.alone_since = None, None, time.monotonic()
            self.room.changed()

    @property
    def _protocol(self) -> str | None:
        return self.selected_subprotocol if self.ws_connection else None

    async def _pass_on(self, channel: str, parts: Sequence[bytes]) -> None:
        reply = write_reply(channel, parts, self._protocol)
        try:
            await self.write_message(reply, binary=isinstance(reply, bytes))
        except WebSocketClosedError:
            return


ROUTES: list[tuple[str, type[web.RequestHandler]]] = [
    ("/", JoinHandler),
    ("/shutthebox/?", IndexHandler),
    ("/voila/render/([^/]+)", LessonHandler),
    (r"/api/kernels/([\w-]+)", KernelHandler),
    (r"/api/kernels/([\w-]+)/channels", KernelSocket),
    (r"/voila/api/shutdown/([\w-]+)", ShutdownHandler),
]
