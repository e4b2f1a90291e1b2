"""Jupyter's routes for a hosted class: the teacher's start page, and the relay for all below it."""

import os
import re
import secrets
import sys
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import unquote_plus

from jupyter_server.auth.decorator import allow_unauthenticated
from jupyter_server.serverapp import ServerApp
from jupyter_server.utils import ensure_async
from tornado import web
from tornado.http1connection import HTTP1Connection
from tornado.iostream import StreamClosedError
from tornado.tcpclient import TCPClient

from ...lesson.gallery.notebook import is_for_a_pupil
from ...runtime.links import binder_launch
from ...teacher.store.class_file import LARGEST_FILE_MB
from ..classroom.venue import (
    KEY_HEADER,
    ORIGIN_HEADER,
    ROLE_HEADER,
    START_PAGE,
    TEACHER_ROLE,
    Hosted,
    is_a_rehearsal,
    is_from_our_own_page,
    page_values,
)
from ..documents import render
from ..jupyter.pages import HOSTS_A_CLASS, PageHandler
from ..languages import language_of
from ..ports import LOOPBACK
from .process import ClassProcess
from .tunnel import head_for_the_class, tunnel

# Each takes two of Jupyter's open files. A full class needs under half of these.
MOST_TUNNELS = 400


@web.stream_request_body
class ClassHandler(PageHandler):
    """Its subclasses run before a request's body is read, so that no body fills the memory."""

    # Whether Jupyter has signed this visitor in, and would let them run code.
    is_teacher = False

    @property
    def process(self) -> ClassProcess:
        process: ClassProcess = self.settings[HOSTS_A_CLASS]
        return process

    @property
    def venue(self) -> Hosted:
        return self.process.venue

    @property
    def origin(self) -> str:
        """The scheme and host that the browser used."""
        scheme, forwarded = self.request.protocol, self.request.headers.get("X-Forwarded-Proto", "")
        # Each proxy adds to this header. Tornado takes the last entry, but the browser's is first.
        if self.serverapp and self.serverapp.trust_xheaders and forwarded.startswith("https"):
            scheme = "https"
        return f"{scheme}://{self.request.host}"

    @property
    def is_a_websocket(self) -> bool:
        return "Upgrade" in self.request.headers

    @cached_property
    def uri_without_a_token(self) -> str:
        pairs = self.request.query.split("&")
        query = "&".join(pair for pair in pairs if unquote_plus(pair.split("=")[0]) != "token")
        return self.request.path + (query and f"?{query}")

    async def prepare(self) -> None:  # type: ignore[override]
        await super().prepare()
        self.clear_header("Access-Control-Allow-Origin")
        if self._finished:
            return
        if not is_from_our_own_page(self.request):
            raise web.HTTPError(403)
        if user := self.current_user:
            may_run_code = self.authorizer.is_authorized(self, user, "execute", "kernels")
            self.is_teacher = await ensure_async(may_run_code)
        is_a_page = self.request.method == "GET" and not self.is_a_websocket
        if is_a_page and "token" in self.request.query_arguments:
            # Jupyter has set its cookie. The token leaves the address before that is projected.
            self.redirect(self.uri_without_a_token)
        else:
            await self.answer_early()

    async def answer_early(self) -> None:
        """May answer a request before its body has come."""

    def require_the_teacher(self) -> bool:
        """Sends a stranger to Jupyter's sign-in, and then gives False."""
        if self.current_user and not self.is_teacher:
            raise web.HTTPError(403)
        web.authenticated(lambda handler: None)(self)
        return self.is_teacher

    def check_xsrf_cookie(self) -> None:
        """Pupils have no token from Jupyter, so `prepare` checks each request's origin instead."""

    def data_received(self, chunk: bytes) -> None:
        """Discards a body that is not relayed."""

    @cached_property
    def _nonce(self) -> str:
        return secrets.token_urlsafe()

    def set_default_headers(self) -> None:
        super().set_default_headers()
        self.set_header("Content-Security-Policy", self.venue.content_policy(self._nonce))
        self.set_header("Cache-Control", "no-store")
        self.set_header("Referrer-Policy", "same-origin")
        # Tornado closes the connection when a request is answered before its body has been read.
        self.set_header("Connection", "close")

    def show(self, template: str, **values: Any) -> None:
        values |= page_values(self.venue, self._nonce)
        self.finish(render(template, language_of(self), **values))

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.show("cannot-open.html", status_code=status_code, status_message=self._reason)


class StartHandler(ClassHandler):
    def usual_folder(self) -> str:
        """Keeps to the last class's folder, as the ways back to this page do not name one."""
        folders = (self.process.folder, self.root / "lessons", self.root)
        found = next(folder for folder in folders if folder and folder.is_dir())
        return found.relative_to(self.root).as_posix()

    async def answer_early(self) -> None:
        if self.require_the_teacher():
            note_use(self.settings)
            # A class's file may be bigger than Jupyter allows. The class has a limit of its own.
            assert isinstance(self.request.connection, HTTP1Connection)
            self.request.connection.set_max_body_size(sys.maxsize)

    @web.authenticated
    async def get(self) -> None:
        is_running = bool(await self.process.port())
        if is_running and self.get_query_argument("copies", None) is None:
            return self.redirect(f"{self.venue.base}teacher")
        return self._show_the_page(is_running)

    @web.authenticated
    async def post(self) -> None:
        wanted = self.get_query_argument("do", "start")
        if wanted == "end":
            await self.process.end()
            return self.redirect(self.venue.start_page, status=303)
        if self.identity_provider.auth_enabled:
            await self.process.start(self.root / self.find_lessons()[1].folder)
        if not await self.process.port():
            self.set_status(503)
            return self._show_the_page(is_running=False)
        if wanted == "carry_on":
            # This status makes the browser post the class's file again, now that it can be read.
            return self.redirect(f"{self.venue.base}teacher/classes?do=carry_on", status=307)
        return self.redirect(f"{self.venue.base}teacher", status=303)

    def _show_the_page(self, is_running: bool) -> None:
        self.show(
            "start.html",
            to=self.find_lessons()[1],
            is_running=is_running,
            problem=self.process.problem,
            has_a_sign_in=self.identity_provider.auth_enabled,
            is_a_rehearsal=is_a_rehearsal(self.origin),
            largest_file_mb=LARGEST_FILE_MB,
        )


class RelayHandler(ClassHandler):
    """Anyone may come here. The class server checks that a pupil has the period's code."""

    open_tunnels = 0

    @allow_unauthenticated
    def get(self, route: str) -> None:
        """Is never reached, as `answer_early` answers every request."""

    head = post = get

    async def answer_early(self) -> None:
        if self.path_args[0].partition("/")[0] == "teacher" and not self.require_the_teacher():
            return None
        if not (port := await self.process.port()):
            return self._say_that_no_class_is_running()
        if RelayHandler.open_tunnels >= MOST_TUNNELS and not self.is_teacher:
            raise web.HTTPError(503)
        RelayHandler.open_tunnels += 1
        try:
            server = await TCPClient().connect(LOOPBACK, port)
        except StreamClosedError:
            return self._say_that_no_class_is_running()
        else:
            return await tunnel(self._head(), self.is_a_websocket, self.detach(), server)
        finally:
            RelayHandler.open_tunnels -= 1

    def _head(self) -> bytes:
        role = TEACHER_ROLE if self.is_teacher else "visitor"
        ours = {KEY_HEADER: self.venue.key, ROLE_HEADER: role, ORIGIN_HEADER: self.origin}
        return head_for_the_class(self.request, self.uri_without_a_token, ours)

    def _say_that_no_class_is_running(self) -> None:
        if self.is_teacher and self.request.method != "HEAD":
            return self.redirect(self.venue.start_page, status=303)
        self.set_status(404)
        return self.show("no-class.html")

    def _log(self) -> None:
        """Keeps pupils' addresses, and the secrets in their links, out of Jupyter's log."""


def note_use(settings: dict[str, Any]) -> None:
    """Tells Jupyter that it is not idle."""
    settings["last_activity_times"]["shutthebox"] = datetime.now(UTC)


def offer_a_class(server: ServerApp) -> None:
    """Adds the routes, except to a pupil's own server on a hub."""
    if is_for_a_pupil():
        return
    settings, start_page = server.web_app.settings, server.base_url + START_PAGE
    idle_seconds = server.shutdown_no_activity_timeout
    venue = Hosted(f"{start_page}/", secrets.token_hex(), binder_launch(os.environ), idle_seconds)
    settings[HOSTS_A_CLASS] = ClassProcess(venue, lambda: note_use(settings), server.log)
    options = {"root": Path(server.root_dir).resolve()}
    routes = [
        (re.escape(start_page), StartHandler, options),
        (f"{re.escape(venue.base)}(.*)", RelayHandler, options),
    ]
    server.web_app.add_handlers(".*$", routes)
