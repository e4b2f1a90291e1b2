"""The base of the class server's request handlers, which works out who is asking.

The `Room` is the class in progress. "The laptop" is the teacher's computer, which runs the server.
"""

from functools import cached_property
from ipaddress import ip_address
from typing import Any

from tornado import web

from ...locale import Language
from ...locale.selection import language_for
from ...teacher.nicknames import shown_nickname
from ..documents import render
from ..languages import language_code_of, language_of, remember_the_links_language
from .event_loop import once_in_a_thread
from .open_pages import TEACHER
from .room import Room

PUPIL_COOKIE, TEACHER_COOKIE = "stb-pupil", "stb-teacher"


class RoomHandler(web.RequestHandler):
    async def prepare(self) -> None:
        # A catalogue takes a long time to read. Once it is cached, `language` is quick.
        await once_in_a_thread(language_for, language_code_of(self))
        self.check_access()

    def check_access(self) -> None:
        """Lets every request in. To refuse one, a subclass raises `HTTPError` or finishes it."""

    def forbid_unless(self, is_allowed: bool) -> None:
        if not is_allowed:
            raise web.HTTPError(403)

    @property
    def room(self) -> Room:
        room: Room = self.settings["room"]
        return room

    @property
    def is_on_the_laptop(self) -> bool:
        return ip_address(self.request.remote_ip or "0.0.0.0").is_loopback

    @property
    def is_teacher(self) -> bool:
        """Whether the request has the teacher's cookie, and comes from the laptop itself.

        The cookie is not enough: pupils may have seen the teacher's link, and its key, projected.
        """
        return self.is_on_the_laptop and self.get_signed_cookie(TEACHER_COOKIE) is not None

    @property
    def joined_device(self) -> str:
        """The id in a device's cookie. It is empty until the device joins with the class code."""
        return (self.get_signed_cookie(PUPIL_COOKIE) or b"").decode()

    @cached_property
    def device(self) -> str:
        """The id of a pupil's device, or `TEACHER` for the teacher. It is empty for anyone else."""
        if self.joined_device:
            return self.joined_device
        return TEACHER if self.is_teacher else ""

    @cached_property
    def language(self) -> Language:
        return language_of(self)

    def nickname_to_show(self) -> str:
        """Gives the nickname for a page that is not a lesson, and records the page's language.

        The teacher can then find the pupil by the nickname as the pupil's own page spells it.
        """
        nickname = shown_nickname(self.room.nickname(self.device))
        self.room.record_language(self.device, self.language)
        return nickname

    def redirect(self, url: str, permanent: bool = False, status: int | None = None) -> None:
        remember_the_links_language(self)
        super().redirect(url, permanent, status)

    def set_private_cookie(self, cookie: str, value: str) -> None:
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
        """Leaves a refused request out of the log, as a pupil may have typed its address."""
        if not isinstance(error, web.HTTPError):
            super().log_exception(kind, error, trace)


class NotFoundHandler(RoomHandler):
    def check_access(self) -> None:
        raise web.HTTPError(404)
