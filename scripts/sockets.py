"""The two ways in which a page speaks to Python, for a pupil that has no browser."""

import json
import time
import uuid
from abc import ABC, abstractmethod
from typing import Any

from jupyter_server.services.kernels.connection.base import (
    deserialize_msg_from_ws_v1,
    serialize_msg_to_ws_v1,
)
from websockets.sync.client import ClientConnection

Json = dict[str, Any]
V1 = "v1.kernel.websocket.jupyter.org"
REPLY_SECONDS = 60


class PageSocket(ABC):
    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        # The newest frame of each activity, in the page's order.
        self.frames: dict[Any, Json] = {}

    @abstractmethod
    def send_action(self, activity: Any, action: Json) -> None: ...

    @abstractmethod
    def receive(self) -> None:
        """Waits for one message, and takes any frames from it."""

    def _next_message(self) -> bytes:
        message = self.socket.recv(REPLY_SECONDS)
        return message.encode() if isinstance(message, str) else message


class ActivitySocket(PageSocket):
    """To a Page in the class server's own process."""

    def __init__(self, socket: ClientConnection, activities: int) -> None:
        super().__init__(socket)
        while len(self.frames) < activities:
            self.receive()

    def send_action(self, activity: Any, action: Json) -> None:
        self.socket.send(json.dumps({"activity": activity, "action": action}))

    def receive(self) -> None:
        said = json.loads(self._next_message())
        self.frames[said["activity"]] = said["frame"]


class KernelSocket(PageSocket):
    """To a Page in a kernel."""

    def __init__(self, socket: ClientConnection) -> None:
        super().__init__(socket)
        self.send("kernel_info_request", {})
        self._wait_for("kernel_info_reply")
        control = {"comm_id": uuid.uuid4().hex}
        self.send("comm_open", control | {"target_name": "jupyter.widget.control", "data": {}})
        self.send("comm_msg", control | {"data": {"method": "request_states"}})
        while not (states := self._wait_for("comm_msg")["data"].get("states")):
            pass
        for model, one in states.items():
            if "_frame" in one["state"]:
                self.frames[model] = one["state"]["_frame"]

    def send_action(self, activity: Any, action: Json) -> None:
        data = {"method": "custom", "content": action}
        self.send("comm_msg", {"comm_id": activity, "data": data})

    def receive(self) -> None:
        said = self._wait_for("comm_msg")
        if frame := said["data"].get("state", {}).get("_frame"):
            self.frames[said["comm_id"]] = frame

    def send(self, kind: str, content: Json, channel: str = "shell") -> None:
        header = {
            "msg_id": uuid.uuid4().hex,
            "msg_type": kind,
            "session": "pupil",
            "version": "5.3",
        }
        parts = [json.dumps(part).encode() for part in (header, {}, {"version": "1.0.0"}, content)]
        self.socket.send(serialize_msg_to_ws_v1(parts, channel))

    def _wait_for(self, kind: str) -> Json:
        deadline = time.monotonic() + REPLY_SECONDS
        while time.monotonic() < deadline:
            header, _, _, content, *_ = deserialize_msg_from_ws_v1(self._next_message())[1]
            if json.loads(header)["msg_type"] == kind:
                found: Json = json.loads(content)
                return found
        raise TimeoutError(f"No {kind} came")
