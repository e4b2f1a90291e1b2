"""What a pupil's browser needs in order to reach its own kernel, and nothing more."""

from collections.abc import Sequence
from contextlib import suppress

from tornado import web
from tornado.websocket import WebSocketClosedError

from ...jupyter.assets import ASSETS, AssetHandler
from ..pupil_routes import OwnPageHandler, OwnPageSocket
from .page import KernelPage
from .wire import V1, read_request, write_reply


class KernelHandler(OwnPageHandler[KernelPage]):
    PAGE = KernelPage

    def get(self, page_id: str) -> None:
        state = {"execution_state": "idle", "connections": 0, "last_activity": ""}
        self.finish({"id": page_id, "name": "python3", **state})


class KernelSocket(OwnPageSocket[KernelPage]):
    PAGE = KernelPage

    def select_subprotocol(self, subprotocols: list[str]) -> str | None:
        return V1 if V1 in subprotocols else None

    def get_compression_options(self) -> dict[str, int]:
        # The activities' script comes this way, and each view is much like the last.
        return {"compression_level": 3}

    def open(self, *args: str, **kwargs: str) -> None:
        self.set_nodelay(True)
        if self.take_the_page() and self.page.connection:
            self.page.connection.listener = self._forward

    async def on_message(self, message: str | bytes) -> None:
        request = read_request(message, self._protocol)
        if request and self.has_the_page and self.page.connection:
            self.room.announcer.catch_up(self.page)
            await self.page.connection.ask(request)

    def on_close(self) -> None:
        if self.has_the_page and self.page.connection:
            self.page.connection.listener = None
        super().on_close()

    @property
    def _protocol(self) -> str | None:
        return self.selected_subprotocol if self.ws_connection else None

    async def _forward(self, channel: str, parts: Sequence[bytes]) -> None:
        reply = write_reply(channel, parts, self._protocol)
        with suppress(WebSocketClosedError):
            await self.write_message(reply, binary=isinstance(reply, bytes))


ROUTES: list[tuple[str, type[web.RequestHandler]]] = [
    (f"/shutthebox/{ASSETS}", AssetHandler),
    (r"/api/kernels/([\w-]+)", KernelHandler),
    (r"/api/kernels/([\w-]+)/channels", KernelSocket),
]
