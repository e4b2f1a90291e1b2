"""The base of the class server's request handlers, which works out who is asking.

The `Room` is the period in progress. "The laptop" is the computer that runs the server.
"""

import hashlib
from functools import cached_property
from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

from tornado import web

from ...locale import Language
from ...locale.selection import language_for
from ...teacher.store.records import Records
from ..documents import render
from ..languages import language_code_of, language_of, remember_the_links_language
from .event_loop import once_in_a_thread
from .open_pages import TEACHER
from .room import Room
from .timetable import Timetable


class RoomHandler(web.RequestHandler):
    async def prepare(self) -> None:
        # A catalogue takes a long time to read. Once it is cached, `language` is quick.
        await once_in_a_thread(language_for, language_code_of(self))
        # A page on another port of the same computer would be sent our cookies too.
        origin = urlsplit(self.request.headers.get("Origin", "")).netloc or self.request.host
        is_opaque = self.request.headers.get("Origin") == "null"
        self.forbid_unless(origin == self.request.host and not is_opaque)
        self.check_access()

    def check_access(self) -> None:
        """Lets every request in. To refuse one, a subclass raises `HTTPError` or finishes it."""

    def forbid_unless(self, is_allowed: bool) -> None:
        if not is_allowed:
            raise web.HTTPError(403)

    @property
    def timetable(self) -> Timetable:
        timetable: Timetable = self.settings["timetable"]
        return timetable

    @cached_property
    def room(self) -> Room:
        """The room as the request began. A socket stays with it, though the next class has come."""
        return self.timetable.room

    @property
    def records(self) -> Records:
        return self.timetable.records

    @cached_property
    def server_tag(self) -> str:
        """Cookies ignore ports, so two servers on one laptop need different names for theirs."""
        return hashlib.sha256(self.records.cookie_secret.encode()).hexdigest()[:8]

    @property
    def is_on_the_laptop(self) -> bool:
        return ip_address(self.request.remote_ip or "0.0.0.0").is_loopback

    @property
    def is_teacher(self) -> bool:
        """Whether the request has the teacher's cookie, and comes from the laptop itself.

        The cookie is not enough: pupils may have seen the teacher's link, and its key, projected.
        """
        return self.is_on_the_laptop and bool(self.private_cookie("teacher"))

    @property
    def last_joined(self) -> tuple[str, str]:
        """The period that the device last joined, and the device's id. Both may be empty."""
        period, _, device = self.private_cookie("device").partition(":")
        return period, device

    @cached_property
    def device(self) -> str:
        """The id of a device that has joined this period, or `TEACHER`, or else empty."""
        if self.is_teacher:
            return TEACHER
        period, device = self.last_joined
        return device if period == str(self.room.store.id) else ""

    @cached_property
    def language(self) -> Language:
        return language_of(self)

    def redirect(self, url: str, permanent: bool = False, status: int | None = None) -> None:
        remember_the_links_language(self)
        super().redirect(url, permanent, status)

    def private_cookie(self, name: str) -> str:
        return (self.get_signed_cookie(f"stb-{name}-{self.server_tag}") or b"").decode()

    def set_private_cookie(self, name: str, value: str, days: int = 1) -> None:
        cookie = f"stb-{name}-{self.server_tag}"
        self.set_signed_cookie(cookie, value, expires_days=days, httponly=True, samesite="Lax")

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
