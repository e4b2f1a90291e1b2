"""The base of the teacher's pages about her classes, pupils and past periods.

These are plain pages with forms. A form's `do` names the method that handles it, as in `do_rename`.
That method may return the route to go to next, below the server's own path.
"""

from collections.abc import Awaitable, Callable
from http import HTTPStatus
from inspect import isawaitable
from typing import Any
from urllib.parse import quote

from tornado import httputil, web

from ....engine.errors import GameError, InvalidMoveError, SaveError
from ....engine.words import isolated
from ....locale import say
from ....teacher.pasted_names import read_name, read_names
from ....teacher.store.class_file import LARGEST_FILE_MB
from ....teacher.store.class_list import MOST_ON_A_LIST, ClassList
from ..teacher_routes import TeacherHandler

CLASSES = "teacher/classes"


@web.stream_request_body
class RecordsHandler(TeacherHandler):
    """Takes a far bigger request than a pupil may send, once it knows that it is the teacher's."""

    def initialize(self) -> None:
        self._chunks: list[bytes] = []
        # Why the form was refused. The page is then shown again, with all that was typed.
        self.problem = ""

    def set_default_headers(self) -> None:
        super().set_default_headers()
        # Tornado closes the connection when a request is refused before its body has been read.
        if not self.is_teacher:
            self.set_header("Connection", "close")

    def check_access(self) -> None:
        super().check_access()
        connection: Any = self.request.connection
        connection.set_max_body_size(LARGEST_FILE_MB * 2**20)

    def data_received(self, chunk: bytes) -> None:
        self._chunks.append(chunk)

    async def get(self, *ids: str) -> None:
        try:
            await self.show_the_page()
        except SaveError as error:
            self.set_status(503)
            self.show("records.html", problem=str(error))

    async def post(self, *ids: str) -> None:
        request = self.request
        kind, body = request.headers.get("Content-Type", ""), b"".join(self._chunks)
        httputil.parse_body_arguments(kind, body, request.arguments, request.files)
        handler: Callable[[], str | Awaitable[str] | None] | None
        if not (handler := getattr(self, f"do_{self.get_argument('do')}", None)):
            raise web.HTTPError(400)
        try:
            outcome = handler()
            route = await outcome if isawaitable(outcome) else outcome
        except GameError as error:
            self.problem = str(error)
            self.set_status(400)
            return await self.get()
        for window in [*self.timetable.past_windows]:
            window.dismiss(is_replaced=False)
        return self.redirect(self.base + route if route else request.uri or self.base, status=303)

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        if status_code != HTTPStatus.NOT_FOUND:
            return super().write_error(status_code, **kwargs)
        gone = say("That is no longer in your records. It may have been deleted or merged.")
        return self.show("records.html", problem=gone)

    async def show_the_page(self) -> None:
        raise NotImplementedError

    def show_records(self, template: str, **values: Any) -> None:
        values["is_teaching"] = any(book.is_open for book in self.room.store.books.all().values())
        self.show(template, problem=self.problem, typed=self.get_argument, **values)

    def id_in(self, argument: str) -> int:
        text = self.get_argument(argument, "")
        return int(text) if text.isascii() and text.isdecimal() and len(text) < 19 else 0

    def new_pupils(self) -> list[str]:
        """Reads a name for each. Binder must be given no names, so there they are all empty."""
        if self.venue.binder:
            return [""] * min(self.id_in("count"), MOST_ON_A_LIST + 1)
        return read_names(self.get_argument("names", ""))

    def free_name(self, class_list: ClassList | None) -> str:
        """Reads the name that was typed for a class. Next class lists the classes by name alone."""
        if not (name := read_name(self.get_argument("name", ""))):
            raise InvalidMoveError(say("Give the class a name."))
        others = [
            each for each in self.records.classes() if not class_list or each.id != class_list.id
        ]
        if name.casefold() in (each.name.casefold() for each in others):
            raise InvalidMoveError(
                say("You have a class called {name} already.", name=isolated(name))
            )
        return name

    def send_file(self, name: str, kind: str, contents: bytes) -> None:
        self.set_header("Content-Type", kind)
        self.set_header(
            "Content-Disposition", f"attachment; filename*=UTF-8''{quote(name, safe='')}"
        )
        self.finish(contents)
