"""The websocket of a page with no kernel. It takes actions, gives frames, and does nothing else."""

import asyncio
import json
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from tornado.websocket import WebSocketClosedError, WebSocketHandler

from ...runtime.activity import Activity
from ...runtime.frames import Frame


class ActivitySocket(WebSocketHandler):
    """In: {"activity": 0, "action": {...}}. Out: {"activity": 0, "frame": {...}}."""

    _watching: Sequence[tuple[Activity, Callable[[Frame], None]]] = ()
    _last_write: asyncio.Future[None] | None = None

    def get_compression_options(self) -> dict[str, Any]:
        # Each frame is much like the last. The usual memory level would double a page's cost.
        return {"compression_level": 3, "mem_level": 4}

    def carry(self, activities: Sequence[Activity]) -> None:
        self.set_nodelay(True)
        self._watching = [(one, partial(self._send, n)) for n, one in enumerate(activities)]
        for activity, send in self._watching:
            activity.frames.watchers.append(send)
            send(activity.frame)

    async def on_message(self, message: str | bytes) -> None:
        started = time.perf_counter()
        try:
            said = json.loads(message)
            (activity, _), action = self._watching[said["activity"]], said["action"]
        except (ValueError, LookupError, TypeError, RecursionError):
            pass
        else:
            with activity.page.running():
                activity.receive(action)
        # Tornado reads this socket's next message only after these. So a device that floods gets
        # no more than half of the server's time, and one that does not read cannot fill its memory.
        await asyncio.sleep(time.perf_counter() - started)
        if self._last_write:
            await asyncio.wait([self._last_write])

    def on_close(self) -> None:
        for activity, send in self._watching:
            activity.frames.watchers.remove(send)
        self._watching = ()

    def frame_of(self, activity: Activity) -> Frame:
        return activity.frame

    def _send(self, number: int, latest: Frame) -> None:
        frame = self.frame_of(self._watching[number][0])
        with suppress(WebSocketClosedError):
            self._last_write = self.write_message(json.dumps({"activity": number, "frame": frame}))
            # A write that fails means a closed socket, which on_close deals with.
            self._last_write.add_done_callback(lambda write: write.cancelled() or write.exception())
