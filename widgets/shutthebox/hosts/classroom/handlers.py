"""The base of the class server's request handlers, which works out who is asking.

The `Room` is the period in progress.
"""

import secrets
from functools import cached_property
from typing import Any

from tornado import web
from tornado.websocket import WebSocketHandler

from ...locale import Language
from ...locale.selection import language_for
from ...teacher.store.records import Records
from ..documents import render
from ..languages import language_code_of, language_of, remember_the_links_language
from .event_loop import once_in_a_thread
from .open_pages import TEACHER
from .room import Room
from .timetable import Timetable
from .venue import Venue, is_from_our_own_page, page_values


class RoomHandler(web.RequestHandler):
    async def prepare(self) -> None:
        # A catalogue takes a long time to read. Once it is cached, `language` is quick.
        await once_in_a_thread(language_for, language_code_of(self))
        self.forbid_unless(self.venue.admits(self.request) and is_from_our_own_page(self.request))
        self.check_access()
        # A socket opens by itself after every blip, so that is no sign of anyone being there.
        if self.device and not isinstance(self, WebSocketHandler):
            self.timetable.usage.note()

    def check_access(self) -> None:
        """Lets every request in. To refuse one, a subclass raises `HTTPError` or finishes it."""

    def forbid_unless(self, is_allowed: bool) -> None:
        if not is_allowed:
            raise web.HTTPError(403)

    @property
    def timetable(self) -> Timetable:
        timetable: Timetable = self.settings["timetable"]
        return timetable

    @property
    def venue(self) -> Venue:
        return self.timetable.venue

    @property
    def base(self) -> str:
        """The path that all of the class's routes are under, with a final slash."""
        return self.venue.base

    @cached_property
    def room(self) -> Room:
        """The room as the request began. A socket stays with it, though the next class has come."""
        return self.timetable.room

    @property
    def records(self) -> Records:
        return self.timetable.records

    @property
    def is_teacher(self) -> bool:
        return self.venue.is_teacher(self.request, bool(self.private_cookie("teacher")))

    @property
    def has_ever_joined(self) -> bool:
        """Whether this is the teacher, or a device that has had the code of any period here."""
        return self.is_teacher or bool(self.private_cookie("device"))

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

    def set_cookie(self, name: str, value: str | bytes, *ignored: Any, **options: Any) -> None:
        """Keeps every cookie to the class's own path, and to HTTPS if that is in use."""
        is_secure = self.venue.origin(self.request).startswith("https:")
        options |= {"path": self.base, "secure": is_secure}
        super().set_cookie(name, value, **options)

    def private_cookie(self, name: str) -> str:
        return (self.get_signed_cookie(self._private_name(name)) or b"").decode()

    def set_private_cookie(self, name: str, value: str, days: int = 1) -> None:
        cookie = self._private_name(name)
        self.set_signed_cookie(cookie, value, expires_days=days, httponly=True, samesite="Lax")

    def _private_name(self, name: str) -> str:
        """Cookies ignore ports, so two servers on one laptop need different names for theirs."""
        return f"stb-{name}-{self.records.tag}"

    def set_default_headers(self) -> None:
        self.set_header("Cache-Control", "no-store")
        self.set_header("Content-Security-Policy", self.venue.content_policy(self._nonce))
        self.set_header("X-Content-Type-Options", "nosniff")

    @cached_property
    def _nonce(self) -> str:
        return secrets.token_urlsafe()

    @property
    def page_values(self) -> dict[str, Any]:
        return page_values(self.venue, self._nonce)

    def show(self, template: str, **values: Any) -> None:
        values |= {"records_tag": self.records.tag, **self.page_values}
        self.finish(render(template, self.language, **values))

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.show("cannot-open.html", status_code=status_code, status_message=self._reason)

    def log_exception(self, kind: Any, error: BaseException | None, trace: Any) -> None:
        """Leaves a refused request out of the log, as a pupil may have typed its address."""
        if not isinstance(error, web.HTTPError):
            super().log_exception(kind, error, trace)


class NotFoundHandler(RoomHandler):
    def check_access(self) -> None:
        raise web.HTTPError(404)
