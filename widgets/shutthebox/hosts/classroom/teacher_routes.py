"""The teacher's page, and the notes and answers that only the teacher may open."""

import asyncio

import segno
from tornado import web

from ...lesson.gallery.html import Addresses
from ...runtime.activity import Activity
from ...runtime.frames import Frame
from ..documents import notes_page, printable_file, printables_page
from .class_code import same_secret
from .handlers import TEACHER_COOKIE, RoomHandler
from .scripts import SCRIPTS
from .sockets import ActivitySocket


class TeacherHandler(RoomHandler):
    def check_access(self) -> None:
        self.forbid_unless(self.is_teacher)


class TeacherPage(RoomHandler):
    def get(self) -> None:
        key = self.get_query_argument("key", "")
        if self.is_on_the_laptop and same_secret(key, self.room.store.teacher_key):
            # The redirect takes the key out of the address bar, before the page is projected.
            self.set_private_cookie(TEACHER_COOKIE, "yes")
            return self.redirect("/teacher")
        self.forbid_unless(self.is_teacher)
        return self.show("teacher.html", **_how_to_join(self))


class ProjectorPage(TeacherHandler):
    def get(self) -> None:
        self.show("projector.html", **_how_to_join(self))


def _how_to_join(handler: RoomHandler) -> dict[str, object]:
    address, code = handler.settings["address"], handler.room.store.code
    qr = segno.make_qr(joining_link(address, code), error="m")
    picture = qr.svg_data_uri(omitsize=True, light="white", border=3)
    return {"address": address, "code": code, "qr": picture, "scripts": SCRIPTS}


class TeacherSocket(TeacherHandler, ActivitySocket):
    def frame_of(self, activity: Activity) -> Frame:
        """Translates for this window, as the teacher's windows share one Page."""
        if self.language is activity.page.language:
            return activity.frame
        return activity.frames.latest_in(self.language)

    async def open(self, *args: str, **kwargs: str) -> None:
        await self.room.teacher.redraw_now()
        if self.ws_connection:
            self.start_carrying()

    def start_carrying(self) -> None:
        self.carry(self.room.teacher.on_the_page)

    async def on_message(self, message: str | bytes) -> None:
        await super().on_message(message)
        self.room.changed()


class ProjectorSocket(TeacherSocket):
    def start_carrying(self) -> None:
        self.room.teacher.watch_the_chart(True)
        self.carry(self.room.teacher.on_the_projector)
        self.room.changed()

    def on_close(self) -> None:
        if self._activities:
            self.room.teacher.watch_the_chart(False)
        super().on_close()
        self.room.changed()


class TeacherNotes(TeacherHandler):
    async def get(self, name: str) -> None:
        lessons, to = self.room.lessons, Addresses("/")
        self.finish(await asyncio.to_thread(notes_page, name, lessons, to, self.language))


class TeacherPrintables(TeacherHandler):
    async def get(self, file_name: str | None) -> None:
        # These run in a thread, since loading the PDF and Word libraries would hold up the class.
        if file_name is None:
            self.finish(await asyncio.to_thread(printables_page, Addresses("/"), self.language))
        else:
            kind, contents = await asyncio.to_thread(printable_file, file_name)
            self.set_header("Content-Type", kind)
            self.finish(contents)


def joining_link(address: str, code: str) -> str:
    return f"http://{address}/?code={code}"


ROUTES: list[tuple[str, type[web.RequestHandler]]] = [
    ("/teacher/?", TeacherPage),
    ("/teacher/activities", TeacherSocket),
    ("/teacher/projector", ProjectorPage),
    ("/teacher/projector/activities", ProjectorSocket),
    ("/teacher/.*", TeacherHandler),
    ("/shutthebox/notes/([^/]+)", TeacherNotes),
    ("/shutthebox/printables(?:/([^/]+))?", TeacherPrintables),
]
