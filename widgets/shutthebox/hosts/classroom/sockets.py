"""The class server's two kinds of websocket, and the messages that they carry."""

import asyncio
import json
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import TypedDict

from tornado.websocket import WebSocketClosedError, WebSocketHandler

from ...runtime.activity import Activity
from ...runtime.frames import Frame
from .handlers import RoomHandler
from .tabs import Dismissal, Guidance

LARGEST_PART_MESSAGE, MOST_PARTS = 100, 1000

# A frame has no circular references, and looking for them is a quarter of the cost.
_to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class ActionMessage(TypedDict):
    """What host.js sends. `activity` is an index among the page's activities."""

    activity: int
    action: object


class FrameMessage(TypedDict):
    """What host.js is sent."""

    activity: int
    frame: Frame


class PartMessage(TypedDict):
    """What guide.js sends: the part of the lesson that is on the screen, if any."""

    part: int | None


class ActivitySocket(RoomHandler, WebSocketHandler):
    """The websocket of a page with no kernel. It takes actions and gives frames, and no more."""

    _activities: Sequence[Activity] = ()
    # Each ends one watch. They hold no activity, as its Page may end before the socket closes.
    _unwatchers: Sequence[Callable[[], None]] = ()
    _last_write: asyncio.Future[None] | None = None

    def get_compression_options(self) -> dict[str, int]:
        # Each frame is much like the last. The usual memory level would double a page's cost.
        return {"compression_level": 3, "mem_level": 4}

    def carry(self, activities: Sequence[Activity]) -> None:
        """Sends each activity's frame now, and again whenever it changes."""
        self.set_nodelay(True)
        self._activities, self._unwatchers = activities, []
        for index, activity in enumerate(activities):
            send, watchers = partial(self._send, index), activity.frames.watchers
            watchers.append(send)
            self._unwatchers.append(partial(watchers.remove, send))
            send(activity.frame)

    def frame_of(self, activity: Activity) -> Frame:
        return activity.frame

    async def on_message(self, message: str | bytes) -> None:
        started = time.perf_counter()
        try:
            received: ActionMessage = json.loads(message)
            activity, action = self._activities[received["activity"]], received["action"]
        except (ValueError, LookupError, TypeError, RecursionError):
            pass
        else:
            self.timetable.usage.note_action(action)
            with activity.page.running():
                activity.receive(action)
        # Tornado reads this socket's next message only after these waits. So a device that floods
        # gets at most half of the server's time, and one that does not read cannot fill its memory.
        await asyncio.sleep(time.perf_counter() - started)
        if self._last_write and not self._last_write.done():
            await asyncio.wait([self._last_write])

    def dismiss(self, *, is_replaced: bool) -> None:
        _dismiss(self, is_replaced)

    def on_close(self) -> None:
        for unwatch in self._unwatchers:
            unwatch()
        self._activities = self._unwatchers = ()

    def _send(self, index: int, latest: Frame) -> None:
        activity = self._activities[index]
        self._last_write = _write(self, FrameMessage(activity=index, frame=self.frame_of(activity)))


class GuideSocket(RoomHandler, WebSocketHandler):
    """Steers a pupil's tab. A tab from an earlier period may connect, to be told to reload."""

    path = token = ""
    part: int | None = None
    _last_told: Guidance | None = None

    @property
    def max_message_size(self) -> int:
        return LARGEST_PART_MESSAGE

    def check_access(self) -> None:
        self.forbid_unless(self.has_ever_joined)

    def open(self, *args: str, **kwargs: str) -> None:
        self.set_nodelay(True)
        self.path, self.token = (self.get_query_argument(name, "") for name in ("page", "tab"))
        if not self.room.add_guide(self):
            self.close()

    def on_message(self, message: str | bytes) -> None:
        with suppress(ValueError, LookupError, TypeError):
            received: PartMessage = json.loads(message)
            part = received["part"]
            if part is None or (type(part) is int and 0 <= part < MOST_PARTS):
                if None not in (part, self.part) and part != self.part:
                    self.timetable.usage.note()
                self.part = part
                self.room.announcer.record_part(self)

    def on_close(self) -> None:
        self.room.remove_guide(self)

    def tell(self, guidance: Guidance) -> None:
        if guidance != self._last_told:
            self._last_told = guidance
            _write(self, guidance)

    def dismiss(self, *, is_replaced: bool) -> None:
        _dismiss(self, is_replaced)


def _dismiss(socket: WebSocketHandler, is_replaced: bool) -> None:
    _write(socket, Dismissal(is_replaced=is_replaced))
    socket.close()


def _write(socket: WebSocketHandler, message: Mapping[str, object]) -> asyncio.Future[None] | None:
    """Ignores a write that fails. That means a closed socket, which `on_close` deals with."""
    try:
        write = socket.write_message(_to_json(message))
    except WebSocketClosedError:
        return None
    write.add_done_callback(lambda write: write.cancelled() or write.exception())
    return write
