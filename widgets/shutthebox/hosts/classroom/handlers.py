"""What every handler of the class server knows: the room, and who is asking."""

from functools import cached_property
from ipaddress import ip_address
from typing import Any

from tornado import web

from ...locale import Language
from ...teacher.nicknames import shown_nickname
from ..documents import render
from ..languages import language_of, remember_the_links_language
from .open_pages import TEACHER
from .room import Room

PUPIL_COOKIE, TEACHER_COOKIE = "stb-pupil", "stb-teacher"


class RoomHandler(web.RequestHandler):
    @property
    def room(self) -> Room:
        room: Room = self.settings["room"]
        return room

    @property
    def is_on_the_laptop(self) -> bool:
        return ip_address(self.request.remote_ip or "0.0.0.0").is_loopback

    @property
    def is_teacher(self) -> bool:
        """Only on the laptop itself, as the key may have been seen on the projector."""
        return self.is_on_the_laptop and self.get_signed_cookie(TEACHER_COOKIE) is not None

    @property
    def pupil(self) -> str:
        return (self.get_signed_cookie(PUPIL_COOKIE) or b"").decode()

    @cached_property
    def device(self) -> str:
        """Empty for someone who has not joined."""
        if self.pupil:
            return self.pupil
        return TEACHER if self.is_teacher else ""

    @cached_property
    def language(self) -> Language:
        return language_of(self)

    def greeted_nickname(self) -> str:
        """For a pupil's page that is not a lesson."""
        nickname = shown_nickname(self.room.nickname(self.device))
        self.room.note_the_language(self.device, self.language)
        return nickname

    def redirect(self, url: str, permanent: bool = False, status: int | None = None) -> None:
        remember_the_links_language(self)
        super().redirect(url, permanent, status)

    def remember(self, cookie: str, value: str) -> None:
        self.set_signed_cookie(cookie, value, expires_days=1, httponly=True, samesite="Lax")

    def set_default_headers(self) -> None:
        self.set_header("Cache-Control", "no-store")
        self.set_header("Content-Security-Policy", "frame-ancestors 'self'")
        self.set_header("X-Content-Type-Options", "nosniff")

    def show(self, template: str, **values: Any) -> None:
        self.finish(render(template, self.language, base_url="/", **values))

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.show("cannot-open.html", status_code=status_code, status_message=self._reason)

    def log_exception(self, kind: Any, error: BaseException | None, trace: Any) -> None:
        """A refused request is not logged: its address is a pupil's text."""
        if not isinstance(error, web.HTTPError):
            super().log_exception(kind, error, trace)


class NotFoundHandler(RoomHandler):
    def prepare(self) -> None:
        raise web.HTTPError(404)
