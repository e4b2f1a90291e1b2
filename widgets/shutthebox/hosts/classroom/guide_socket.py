"""The websocket by which the teacher steers a pupil's page. It outlives a restart of the class."""

import json
from contextlib import suppress
from typing import Any

from tornado import web
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from .handlers import RoomHandler
from .open_pages import TEACHER

LARGEST_MESSAGE, MOST_PARTS = 100, 1000


class GuideSocket(RoomHandler, WebSocketHandler):
    """In: {"part": 2}. Out: the `Guidance` of hosts/browser/lesson/types.d.ts."""

    page = ""
    part: int | None = None
    _last_told: dict[str, Any] | None = None

    def prepare(self) -> None:
        if not self.device:
            raise web.HTTPError(403)

    @property
    def max_message_size(self) -> int:
        return LARGEST_MESSAGE

    def open(self, *args: str, **kwargs: Any) -> None:
        self.set_nodelay(True)
        self.page = self.get_query_argument("page", "")
        if self.device != TEACHER and not self.room.take_a_guide(self):
            self.close()

    def on_message(self, message: str | bytes) -> None:
        with suppress(ValueError, LookupError, TypeError):
            part = json.loads(message)["part"]
            if part is None or (type(part) is int and 0 <= part < MOST_PARTS):
                self.part = part
                self.room.note_where(self)

    def on_close(self) -> None:
        self.room.drop_a_guide(self)

    def tell(self, guidance: dict[str, Any]) -> None:
        if guidance != self._last_told:
            self._last_told = guidance
            with suppress(WebSocketClosedError):
                write = self.write_message(json.dumps(guidance))
                # A write that fails means a closed socket, which on_close deals with.
                write.add_done_callback(lambda write: write.cancelled() or write.exception())
