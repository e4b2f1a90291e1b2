"""The teacher's page, and the notes and answers that only the teacher may open."""

import asyncio

import segno
from tornado import web

from ...lesson.gallery.html import Addresses
from ...runtime.activity import Activity
from ...runtime.frames import Frame
from ..documents import notes_page, printable_file, printables_page
from ..languages import COOKIE as LANGUAGE_COOKIE
from .class_code import same_secret
from .handlers import RoomHandler
from .script_addresses import SCRIPTS
from .sockets import ActivitySocket
from .venue import is_a_rehearsal


class TeacherHandler(RoomHandler):
    def check_access(self) -> None:
        self.forbid_unless(self.is_teacher)


class TeacherPage(TeacherHandler):
    def check_access(self) -> None:
        key = self.get_query_argument("key", "")
        has_the_key = same_secret(key, self.records.teacher_key)
        if not self.venue.is_hosted and self.venue.is_teacher(self.request, has_the_key):
            # The redirect takes the key out of the address bar, before the page is projected.
            self.set_private_cookie("teacher", "yes")
            self.redirect(f"{self.base}teacher")
        else:
            super().check_access()

    def get(self) -> None:
        self.show("teacher.html", **_how_to_join(self))

    def post(self) -> None:
        self.room.store.is_closed = self.get_argument("joining") == "closed"
        self.timetable.reload_the_live_windows()
        self.redirect(f"{self.base}teacher", status=303)


class TeacherFolder(TeacherHandler):
    def get(self) -> None:
        """Drops the final slash, as the links on the teacher's page are relative."""
        self.redirect(f"{self.base}teacher")


class ProjectorPage(TeacherHandler):
    def get(self) -> None:
        self.show("projector.html", **_how_to_join(self))


def _how_to_join(handler: RoomHandler) -> dict[str, object]:
    origin, room = handler.venue.origin(handler.request), handler.room
    link = f"{origin}{handler.base}?code={room.code_checker.code}"
    # A hosted class has no --lang, so a language that the teacher has chosen goes in the link.
    if handler.venue.is_hosted and handler.get_cookie(LANGUAGE_COOKIE):
        link += f"&lang={handler.language.code}"
    return {
        "code": room.code_checker.code,
        "pupils_link": link,
        "qr": square_for(link),
        "is_closed": room.store.is_closed,
        "is_a_rehearsal": is_a_rehearsal(origin),
        "period": room.store.id,
        "scripts": SCRIPTS,
    }


def square_for(link: str) -> str:
    """Draws a QR code, as the address of a picture."""
    return segno.make_qr(link, error="m").svg_data_uri(omitsize=True, light="white", border=3)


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
        about = name, self.timetable.lessons, Addresses(self.base), self.language
        self.finish(await asyncio.to_thread(notes_page, *about, **self.page_values))


class TeacherPrintables(TeacherHandler):
    async def get(self, file_name: str | None) -> None:
        # These run in a thread, since loading the PDF and Word libraries would hold up the class.
        if file_name is None:
            about = self.timetable.lessons, Addresses(self.base), self.language
            self.finish(await asyncio.to_thread(printables_page, *about, **self.page_values))
        else:
            kind, contents = await asyncio.to_thread(
                printable_file, self.timetable.lessons, file_name
            )
            self.set_header("Content-Type", kind)
            self.finish(contents)


ROUTES: list[tuple[str, type[web.RequestHandler]]] = [
    ("teacher", TeacherPage),
    ("teacher/", TeacherFolder),
    ("teacher/activities", LiveSocket),
    ("teacher/projector", ProjectorPage),
    ("teacher/projector/activities", ProjectorSocket),
    ("teacher/.*", TeacherHandler),
    ("shutthebox/notes/([^/]+)", TeacherNotes),
    ("shutthebox/printables(?:/([^/]+))?", TeacherPrintables),
]
