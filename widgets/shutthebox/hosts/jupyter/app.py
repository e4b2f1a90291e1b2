"""`shutthebox serve`: Voila on loopback, with our template and index."""

import asyncio
import logging
import shutil
import signal
import socket
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Any

from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from tornado import web
from tornado.httpserver import HTTPServer
from tornado.ioloop import IOLoop
from traitlets.config import Config
from voila.app import Voila, VoilaKernelWebsocketHandler

from ..ports import LOOPBACK, claim_port
from .pages import TEMPLATE, IndexHandler, routes, tell_template

USUAL_PORT = 8866
# A page tells us when it closes. This is for one that could not, such as a killed browser's.
ABANDONED_AFTER_SECONDS = 120


class ThisPython(KernelSpecManager):
    """Runs every notebook in the Python that has shutthebox, whatever else is installed."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(kernel_dirs=[], ensure_native_kernel=True, **kwargs)

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        spec = super().get_kernel_spec(kernel_name)
        # History would cost each kernel a thread, and a class would share one SQLite file.
        spec.argv = [*spec.argv, "--HistoryManager.enabled=False", "--IPKernelApp.log_level=ERROR"]
        # A kernel keeps the signatures of its last 65,536 messages, and so grows with every tap.
        spec.argv.append("--Session.digest_history_size=1024")
        return spec


class PromptSocket(VoilaKernelWebsocketHandler):  # type: ignore[misc]
    async def open(self, kernel_id: str) -> None:
        # A reply follows a "busy" message, and TCP would hold it back for 40 ms to join them.
        self.set_nodelay(True)
        await super().open(kernel_id)


class LessonServer(Voila):  # type: ignore[misc]
    def __init__(self, folder: Path, sockets: list[socket.socket], open_browser: bool) -> None:
        config = Config()
        config.VoilaConfiguration.merge(
            {
                "template": "shutthebox",
                "allow_template_override": "NO",
                "allow_theme_override": "NO",
                "kernel_spec_manager_class": ThisPython,
                "page_config_hook": tell_template,
            }
        )
        config.MappingKernelManager.cull_idle_timeout = ABANDONED_AFTER_SECONDS
        config.MappingKernelManager.cull_interval = 10
        super().__init__(
            config=config,
            root_dir=str(folder),
            ip=LOOPBACK,
            port=sockets[0].getsockname()[1],
            open_browser=open_browser,
            log_level=logging.ERROR,
            config_file_paths=[],
        )
        self._sockets = sockets

    def setup_template_dirs(self) -> None:
        super().setup_template_dirs()
        # Installing copies the template to Jupyter's folders. In a checkout that copy goes stale.
        self.template_paths.insert(0, str(TEMPLATE))

    def init_settings(self) -> dict[str, Any]:
        settings: dict[str, Any] = super().init_settings()
        return settings | {"compress_response": True, "log_function": lambda handler: None}

    def init_handlers(self) -> list[Any]:
        root = Path(self.root_dir)
        return [
            ("/", IndexHandler, {"root": root}),
            ("/voila/tree.*|/voila/render/index.ipynb", web.RedirectHandler, {"url": "/"}),
            (r"/api/kernels/(?P<kernel_id>[\w-]+)/channels", PromptSocket),
            *routes(self.base_url, root),
            *super().init_handlers(),
        ]

    @classmethod
    def serve(cls, *arguments: Any) -> None:
        # As the one instance, it is where Voila logs the errors in a notebook.
        server = cls.instance(*arguments)
        server.initialize([])
        # Tornado warns of every 404, which a teacher can do nothing about.
        logging.getLogger("tornado").setLevel(logging.ERROR)
        server.start()
        print("\nStopped.")

    def http_server(self) -> HTTPServer:
        return HTTPServer(self.app)

    async def run(self) -> None:
        """Goes on until it is cancelled."""
        print(f"The lessons are at {self.connection_url}")
        self.announce(self.connection_url)
        await asyncio.Event().wait()

    def announce(self, address: str) -> None:
        print("Press Ctrl-C to stop.", flush=True)
        if self.open_browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    async def end_kernels(self) -> None:
        await self.kernel_manager.shutdown_all(now=True)

    def listen(self) -> None:
        try:
            IOLoop.current().run_sync(self._listen)
        finally:
            shutil.rmtree(self.connection_dir, ignore_errors=True)

    async def _listen(self) -> None:
        loop, running = asyncio.get_running_loop(), asyncio.create_task(self.run())
        # SIGHUP is a closed terminal window, which is how many people stop a program.
        for name in ("SIGINT", "SIGTERM", "SIGHUP"):
            if hasattr(signal, name):
                # Only `running` is cancelled, so a second Ctrl-C cannot cut short what follows.
                signal.signal(
                    getattr(signal, name), lambda *_: loop.call_soon_threadsafe(running.cancel)
                )
        server = self.http_server()
        server.add_sockets(self._sockets)
        try:
            with suppress(asyncio.CancelledError):
                await running
        finally:
            server.stop()
            await self.end_kernels()


def serve(folder: Path, port: int | None, open_browser: bool) -> None:
    LessonServer.serve(folder, claim_port(port, USUAL_PORT), open_browser)
