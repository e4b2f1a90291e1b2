"""The teacher's page, and the notes and answers that only the teacher may open.

Its two widgets' presenters run here in the server, beside the store, and so need no kernel.
"""

import asyncio
import json
from contextlib import suppress
from typing import Any

import segno
from tornado import web
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from ...activities.shared import bundle
from ...gallery.catalogue import Lesson
from ...gallery.html import Addresses
from ...page.presenter import Presenter
from ..jupyter.pages import NotesHandler, PrintHandler
from .door import same_secret
from .visitors import TEACHER_COOKIE, RoomHandler

# A chart that is redrawn for every result would take the laptop's time from the pupils.
REDRAW_SECONDS = 0.5
SCRIPTS = {"desk": "desk/script.js", "results": "shared/browser/bench.js"}
STOPPED = "The class has stopped. Run the same command again, and this page will carry on."


class TeacherHandler(RoomHandler):
    def prepare(self, *args: Any, **kwargs: Any) -> Any:
        if not self.is_teacher:
            raise web.HTTPError(403)
        return super().prepare()

    def find_lessons(self) -> tuple[list[Lesson], Addresses]:
        return self.room.lessons, Addresses("/")


class TeacherPage(RoomHandler):
    def get(self) -> None:
        key = self.get_query_argument("key", "")
        if self.is_on_the_laptop and same_secret(key, self.room.store.teacher_key):
            # The key leaves the address bar before the page is projected.
            self.remember(TEACHER_COOKIE, "yes")
            return self.redirect("/teacher")
        if not self.is_teacher:
            raise web.HTTPError(403)
        address, code = self.settings["address"], self.room.store.code
        qr = segno.make_qr(joining_link(address, code), error="m")
        return self.show(
            "teacher.html",
            lesson=self.room.lesson,
            to=Addresses("/"),
            address=address,
            code=code,
            qr=qr.svg_data_uri(omitsize=True, light="white", border=3),
            styles=bundle.styles("desk/styles.css"),
        )


class ScriptHandler(TeacherHandler):
    def get(self, name: str) -> None:
        self.set_header("Content-Type", "text/javascript; charset=utf-8")
        self.finish(bundle.script(SCRIPTS[name]))


class WidgetSocket(TeacherHandler, WebSocketHandler):
    """Speaks as a widget's model does: actions in, frames out."""

    def open(self, *args: str, **kwargs: Any) -> None:
        self._presenter: Presenter = getattr(self.room, args[0])
        self._reply: dict[str, Any] = {}
        self._sent = ""
        self._stale = asyncio.Event()
        self._stale.set()
        self._drawing = asyncio.create_task(self._keep_drawing())
        self.set_nodelay(True)
        self.room.watchers.add(self._stale.set)

    async def on_message(self, message: str | bytes) -> None:
        action = json.loads(message)
        self._presenter.act(action)
        self._reply = {"id": action.get("id")}
        await self._draw()
        self.room.changed()

    def on_close(self) -> None:
        self.room.watchers.discard(self._stale.set)
        self._drawing.cancel()

    async def _keep_drawing(self) -> None:
        while await self._stale.wait():
            self._stale.clear()
            await self._draw()
            await asyncio.sleep(REDRAW_SECONDS)

    async def _draw(self) -> None:
        view = self._presenter.view()
        view["connection"] |= {"notebook": STOPPED}
        nothing_to_keep = {"saved": "", "begun": False, "identity": "teacher", "twin": 1}
        frame = json.dumps({"view": view, "reply": self._reply, **nothing_to_keep})
        if frame != self._sent:
            self._sent = frame
            with suppress(WebSocketClosedError):
                await self.write_message(frame)


class TeacherNotes(TeacherHandler, NotesHandler):
    pass


class TeacherPrintables(TeacherHandler, PrintHandler):
    pass


def joining_link(address: str, code: str) -> str:
    return f"http://{address}/?code={code}"


_WIDGET = f"({'|'.join(SCRIPTS)})"
ROUTES: list[tuple[str, type[web.RequestHandler]]] = [
    ("/teacher/?", TeacherPage),
    (rf"/teacher/{_WIDGET}\.js", ScriptHandler),
    (f"/teacher/{_WIDGET}", WidgetSocket),
    ("/shutthebox/notes/([^/]+)", TeacherNotes),
    ("/shutthebox/printables(?:/([^/]+))?", TeacherPrintables),
]
