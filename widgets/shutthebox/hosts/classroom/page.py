"""One lesson page: its kernel and its HTML, from warming to the end."""

import asyncio
import logging
import os
import time
import uuid
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from itertools import count
from pathlib import Path
from typing import Any

import zmq.asyncio
from jupyter_client.manager import AsyncKernelManager
from jupyter_server.services.contents.filemanager import FileContentsManager
from voila.notebook_renderer import NotebookRenderer
from voila.utils import get_page_config

from ...page.rounds import IN_CLASS
from ..jupyter.pages import tell_template
from .line import KernelLine

# Stands in a warmed page until it is known whose it is.
NICKNAME = "STB-NICKNAME"
SLOWEST_START = 120
LONGEST_SOCKET_FOLDER = 80

_log = logging.getLogger("shutthebox")


class Oven:
    """Starts kernels and runs notebooks in them, through Voila's renderer."""

    def __init__(self, voila: Any) -> None:
        self._voila, self._numbers = voila, count(1)
        self._context = zmq.asyncio.Context()
        # More at once would only make the first to come wait as long as the last.
        self.room = asyncio.Semaphore((os.cpu_count() or 1) + 1)
        config = get_page_config("/", {}, voila.log, voila.voila_configuration)
        self._page_config = tell_template(config, "/")
        self._page_config["shutthebox"]["nickname"] = NICKNAME
        self._exporters: dict[Path, Any] = {}

    @asynccontextmanager
    async def kernel(self, folder: Path) -> AsyncIterator[AsyncKernelManager]:
        name = str(Path(self._voila.connection_dir, str(next(self._numbers))))
        # Socket files need no ports, which a class's own connections could take first.
        by_file = os.name != "nt" and len(os.fsencode(name)) < LONGEST_SOCKET_FOLDER
        manager = AsyncKernelManager(
            kernel_spec_manager=self._voila.kernel_spec_manager,
            connection_file=f"{name}.json",
            context=self._context,
            log=self._voila.log,
            **({"transport": "ipc", "ip": name} if by_file else {}),
        )
        environment = os.environ | {IN_CLASS: "1", "OPENBLAS_NUM_THREADS": "1"}
        try:
            await manager.start_kernel(cwd=str(folder), env=environment)
            yield manager
        finally:
            if manager.has_kernel:
                # Shutting down interrupts first, at which a starting kernel prints a traceback.
                await manager.provisioner.kill()  # type: ignore[union-attr]
                await manager.shutdown_kernel(now=True)

    async def render(self, notebook: Path, kernel_id: str, manager: AsyncKernelManager) -> str:
        voila = self._voila
        renderer = NotebookRenderer(
            voila_configuration=voila.voila_configuration,
            traitlet_config=voila.config,
            notebook_path=notebook.name,
            template_paths=voila.template_paths,
            contents_manager=FileContentsManager(root_dir=str(notebook.parent), log=voila.log),
            base_url="/",
            kernel_spec_manager=voila.kernel_spec_manager,
            page_config=self._page_config,
        )
        await renderer.initialize()
        # Compiling the template again for each page would hold up everyone's taps.
        renderer.exporter = self._exporters.setdefault(notebook, renderer.exporter)
        try:
            html: str = await renderer.generate_content_str(kernel_id, manager)
        finally:
            if client := getattr(getattr(renderer, "executor", None), "kc", None):
                client.stop_channels()
        return html


class Page:
    def __init__(
        self, notebook: Path, oven: Oven, hear: Callable[["Page", dict[str, Any]], None]
    ) -> None:
        self.id, self.notebook = str(uuid.uuid4()), notebook
        self.device = self.html = ""
        self.line: KernelLine | None = None
        # Ends its websocket. None while it has none.
        self.hang_up: Callable[[], None] | None = None
        self.has_connected = False
        self.alone_since = time.monotonic()
        self.settled = asyncio.Event()
        self._ending = False
        self.life = asyncio.create_task(self._live(oven, hear))
        self.life.add_done_callback(lambda _: self.settled.set())

    @property
    def over(self) -> bool:
        return self._ending or self.life.done()

    def end(self) -> None:
        if not self._ending:
            self._ending = True
            self.life.cancel()

    async def _live(self, oven: Oven, hear: Callable[["Page", dict[str, Any]], None]) -> None:
        async with AsyncExitStack() as stack:
            try:
                async with oven.room, asyncio.timeout(SLOWEST_START):
                    manager = await stack.enter_async_context(oven.kernel(self.notebook.parent))
                    client = manager.client(context=manager.context)
                    # A kernel keeps one connection for each name. The renderer has the usual one.
                    client.session.session = self.id
                    stack.callback(client.stop_channels)
                    await client.wait_for_ready()
                    self.line = KernelLine(client, lambda said: hear(self, said))
                    relay = asyncio.create_task(self.line.run())
                    stack.callback(relay.cancel)
                    self.html = await oven.render(self.notebook, self.id, manager)
                self.settled.set()
                while await manager.is_alive() and not relay.done():
                    await asyncio.wait([relay], timeout=1)
            except Exception as error:
                _log.error("%s could not start: %r", self.notebook.name, error)
            finally:
                # From here nothing may cancel this, or a kernel could be left running.
                self._ending = True
                if self.hang_up:
                    self.hang_up()
