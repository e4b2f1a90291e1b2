"""The server's one connection to a kernel, which stays open for as long as its page is.

Jupyter Server's own is made afresh for each websocket, and carries far more than a pupil needs.
"""

import asyncio
import json
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

import zmq.asyncio
from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_client.jsonutil import json_default
from jupyter_client.session import DELIM

from .extension import CLASS_COMM
from .wire import WITHHELD, Request

# A page that sends faster than its kernel answers waits, and so cannot fill the laptop's memory.
MOST_UNANSWERED = 16
# The id of the request that `catch_up` sends. The kernel quotes the id when it has finished.
CATCHING_UP = "shutthebox-catching-up"

Forwarder = Callable[[str, Sequence[bytes]], Awaitable[None]]


class KernelConnection:
    def __init__(
        self, client: AsyncKernelClient, on_private: Callable[[dict[str, Any]], None]
    ) -> None:
        """`on_private` is given each message that is for the server, and not the browser."""
        self._client, self._on_private = client, on_private
        self._unanswered = 0
        self._has_ended = False
        self._answered = asyncio.Event()
        self._caught_up = asyncio.Event()
        # Sends a message on to the browser. It is None while the page has no websocket.
        self.listener: Forwarder | None = None

    async def run(self) -> None:
        """Relays the kernel's messages, until it is cancelled."""
        try:
            async with asyncio.TaskGroup() as group:
                group.create_task(self._relay("iopub", self._client.iopub_channel.socket))
                group.create_task(self._relay("shell", self._client.shell_channel.socket))
        finally:
            # Nothing more will be answered, so nobody may be left waiting.
            self._has_ended = True
            self._answered.set()
            self._caught_up.set()

    async def catch_up(self) -> None:
        """Waits until every message that the kernel has sent so far has been handled."""
        if not self._has_ended:
            self._caught_up.clear()
            self._send(Request("kernel_info_request", {}, id=CATCHING_UP, session=CATCHING_UP))
        await self._caught_up.wait()

    async def ask(self, request: Request) -> None:
        """Forwards a browser's request, and waits if the kernel has too many to answer."""
        self._send(request)
        while self._unanswered >= MOST_UNANSWERED and not self._has_ended:
            self._answered.clear()
            await self._answered.wait()

    def tell(self, news: dict[str, Any]) -> None:
        """Sends a private message to extension.py, which runs in the kernel."""
        self._send(Request("comm_msg", {"comm_id": CLASS_COMM, "data": news}))

    def _send(self, request: Request) -> None:
        session, shell = self._client.session, self._client.shell_channel.socket
        if shell is None:
            return
        header = session.msg_header(request.kind)
        if request.id:
            header |= {"msg_id": request.id, "session": request.session}
        message: tuple[object, ...] = header, {}, {"version": request.version}, request.content
        parts = [json.dumps(part, default=json_default).encode() for part in message]
        shell.send_multipart([DELIM, session.sign(parts), *parts, *request.buffers])
        self._unanswered += 1

    async def _relay(self, channel: str, socket: zmq.asyncio.Socket) -> None:
        while True:
            frames = await socket.recv_multipart()
            # After the delimiter and the signature, a Jupyter message has these parts: header,
            # parent header, metadata, content and any buffers.
            parts = frames[frames.index(DELIM) + 2 :]
            kind, content = json.loads(parts[0])["msg_type"], parts[3]
            # The kernel reports "idle" once for each request, when it has finished that request.
            if kind == "status" and b"idle" in content:
                self._unanswered = max(0, self._unanswered - 1)
                self._answered.set()
                if CATCHING_UP.encode() in parts[1]:
                    self._caught_up.set()
            if kind.startswith("comm_") and CLASS_COMM.encode() in content:
                message = json.loads(content)
                if message.get("comm_id") == CLASS_COMM:
                    # The kernel reports a result before it sends the view that shows the result.
                    # Handling the report at once stores the result before the pupil sees it.
                    self._on_private(message["data"])
                    continue
            if self.listener and kind not in WITHHELD:
                await self.listener(channel, parts)
