"""The teacher's page, and the notes and answers that only the teacher may open."""

import asyncio

import segno
from tornado import web

from ...lesson.gallery.html import Addresses
from ...runtime.activity import Activity
from ...runtime.frames import Frame
from ..documents import notes_page, printable_file, printables_page
from .class_code import same_secret
from .handlers import RoomHandler
from .scripts import SCRIPTS
from .sockets import ActivitySocket


class TeacherHandler(RoomHandler):
    def check_access(self) -> None:
        self.forbid_unless(self.is_teacher)


class TeacherPage(RoomHandler):
    def get(self) -> None:
        key = self.get_query_argument("key", "")
        if self.is_on_the_laptop and same_secret(key, self.records.teacher_key):
            # The redirect takes the key out of the address bar, before the page is projected.
            self.set_private_cookie("teacher", "yes")
            return self.redirect("/teacher")
        self.forbid_unless(self.is_teacher)
        return self.show("teacher.html", **_how_to_join(self))


class ProjectorPage(TeacherHandler):
    def get(self) -> None:
        self.show("projector.html", **_how_to_join(self))


def _how_to_join(handler: RoomHandler) -> dict[str, object]:
    address, store = handler.settings["address"], handler.room.store
    link = joining_link(address, store.code)
    qr = segno.make_qr(link, error="m").svg_data_uri(omitsize=True, light="white", border=3)
    joining = {"address": address, "code": store.code, "qr": qr, "pupils_link": link}
    return {**joining, "period": store.id, "scripts": SCRIPTS}


class TeacherSocket(TeacherHandler, ActivitySocket):
    def frame_of(self, activity: Activity) -> Frame:
        """Translates for this window, as the teacher's windows share one Page."""
        if self.language is activity.page.language:
            return activity.frame
        return activity.frames.latest_in(self.language)

    async def on_message(self, message: str | bytes) -> None:
        await super().on_message(message)
        self.room.changed()

    def on_close(self) -> None:
        self.timetable.live_windows.discard(self)
        self.timetable.past_windows.discard(self)
        super().on_close()


class LiveSocket(TeacherSocket):
    async def open(self, *args: str, **kwargs: str) -> None:
        running = str(self.room.store.id)
        if self.get_query_argument("period", running) != running:
            # The page has the code and the square of a period that has ended.
            return self.dismiss(is_replaced=False)
        self.timetable.live_windows.add(self)
        await self.room.teacher.redraw_now()
        return self.start_carrying() if self.ws_connection else None

    def start_carrying(self) -> None:
        self.carry(self.room.teacher.on_the_page)


class ProjectorSocket(LiveSocket):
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
        lessons, to = self.timetable.lessons, Addresses("/")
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
    ("/teacher/activities", LiveSocket),
    ("/teacher/projector", ProjectorPage),
    ("/teacher/projector/activities", ProjectorSocket),
    ("/teacher/.*", TeacherHandler),
    ("/shutthebox/notes/([^/]+)", TeacherNotes),
    ("/shutthebox/printables(?:/([^/]+))?", TeacherPrintables),
]
