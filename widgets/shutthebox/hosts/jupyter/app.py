"""`shutthebox serve`: Voila on loopback, with our template and gallery."""

import asyncio
import logging
import shutil
import socket
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from tornado import web
from tornado.httpserver import HTTPServer
from tornado.ioloop import IOLoop
from traitlets.config import Config
from voila.app import Voila, VoilaKernelWebsocketHandler

from ..documents import TEMPLATE
from ..ports import LOOPBACK, USUAL_PORT, claim_port
from ..serving import announce, raise_the_limit_on_open_files, serve_until_stopped
from .kernel_mistakes import about_to_run, watch_for_mistakes
from .kernels import CLIENT_CLASS, ThisPython
from .lesson_files import ContentsWithClassWork
from .pages import ERROR_PAGE, GalleryHandler, routes, tell_template
from .quiet import keep_quiet

# A page shuts its kernel down as it closes. This limit is for a browser that was killed first.
ABANDONED_AFTER_SECONDS = 120


class NoDelaySocket(VoilaKernelWebsocketHandler):  # type: ignore[misc]
    async def open(self, kernel_id: str) -> None:
        # A reply follows a "busy" message, and TCP would hold it back for 40 ms to join them.
        self.set_nodelay(True)
        await super().open(kernel_id)


def _before_rendering(handler: web.RequestHandler, notebook: Any, cwd: str) -> None:
    about_to_run(unquote(handler.request.path), notebook)


class LessonServer(Voila):  # type: ignore[misc]
    """Voila, with our routes and settings, on sockets that have been bound already."""

    def __init__(self, folder: Path, sockets: list[socket.socket], open_browser: bool) -> None:
        config = Config()
        config.VoilaConfiguration.merge(
            {
                "template": "shutthebox",
                "allow_template_override": "NO",
                "allow_theme_override": "NO",
                "kernel_spec_manager_class": ThisPython,
                "page_config_hook": tell_template,
                "prelaunch_hook": _before_rendering,
            }
        )
        config.AsyncKernelManager.client_class = CLIENT_CLASS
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
        watch_for_mistakes(self.config, self.log)

    def setup_template_dirs(self) -> None:
        super().setup_template_dirs()
        # Installing copies the template to Jupyter's folders. In a checkout, that copy goes stale.
        self.template_paths.insert(0, str(TEMPLATE))

    def init_settings(self) -> dict[str, Any]:
        settings: dict[str, Any] = super().init_settings()
        return settings | {
            **ERROR_PAGE,
            "compress_response": True,
            "log_function": lambda handler: None,
            "contents_manager": ContentsWithClassWork(parent=self),
        }

    def init_handlers(self) -> list[Any]:
        root = Path(self.root_dir)
        return [
            ("/", GalleryHandler, {"root": root}),
            ("/voila/tree.*|/voila/render/index.ipynb", web.RedirectHandler, {"url": "/"}),
            (r"/api/kernels/(?P<kernel_id>[\w-]+)/channels", NoDelaySocket),
            *routes(self.base_url, root),
            *super().init_handlers(),
        ]

    def listen(self) -> None:
        try:
            IOLoop.current().run_sync(self._listen)
        finally:
            shutil.rmtree(self.connection_dir, ignore_errors=True)

    async def _listen(self) -> None:
        try:
            await serve_until_stopped(HTTPServer(self.app), self._sockets, self._announce())
        finally:
            await self.kernel_manager.shutdown_all(now=True)

    async def _announce(self) -> None:
        print(f"The lessons are at {self.connection_url}")
        announce(self.connection_url, self.open_browser)
        await asyncio.Event().wait()


def serve(folder: Path, port: int | None, open_browser: bool) -> None:
    keep_quiet()
    raise_the_limit_on_open_files()
    # Voila logs a notebook's errors through the singleton, so the server must be that.
    server = LessonServer.instance(folder, claim_port(port, USUAL_PORT), open_browser)
    server.initialize([])
    server.start()
    print("\nStopped.")
