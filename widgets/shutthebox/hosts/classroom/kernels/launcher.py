"""Starts kernels, and runs notebooks in them through Voila's renderer."""

import asyncio
import logging
import os
import shutil
import tempfile
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from itertools import count
from pathlib import Path
from typing import Any

import traitlets.log
import zmq.asyncio
from jupyter_client.manager import AsyncKernelManager
from jupyter_server.services.contents.filemanager import FileContentsManager
from traitlets.config import Config
from voila.configuration import VoilaConfiguration
from voila.notebook_renderer import NotebookRenderer
from voila.paths import collect_template_paths
from voila.utils import get_page_config

from ...documents import TEMPLATE
from ...jupyter.kernel_mistakes import about_to_run, watch_for_mistakes
from ...jupyter.kernels import CLIENT_CLASS, ThisPython, connection_settings
from ...jupyter.pages import tell_template
from ...jupyter.quiet import keep_quiet
from . import extension


class Launcher:
    def __init__(self) -> None:
        keep_quiet()
        # Starting more at once would only make the first pupil wait as long as the last.
        self.starting = asyncio.Semaphore((os.cpu_count() or 1) + 1)
        # The task of each page that may have a kernel.
        self.page_tasks: set[asyncio.Task[None]] = set()
        self._folder, self._numbers = tempfile.mkdtemp(prefix="shutthebox"), count(1)
        self._context, self._kernel_specs = zmq.asyncio.Context(), ThisPython()
        self._voila = VoilaConfiguration(
            template="shutthebox", allow_template_override="NO", allow_theme_override="NO"
        )
        # Voila logs a notebook's errors here.
        log = traitlets.log.get_logger()
        assert isinstance(log, logging.Logger)
        log.addHandler(logging.StreamHandler())
        log.setLevel(logging.ERROR)
        self._config = Config()
        watch_for_mistakes(self._config, log)
        self._page_config = tell_template(get_page_config("/", {}, log, self._voila), "/")
        self._templates = [str(TEMPLATE), *collect_template_paths(["voila", "nbconvert"], "lab")]
        self._exporters: dict[Path, Any] = {}

    @asynccontextmanager
    async def kernel(self, folder: Path) -> AsyncIterator[AsyncKernelManager]:
        manager = AsyncKernelManager(
            kernel_spec_manager=self._kernel_specs,
            client_class=CLIENT_CLASS,
            context=self._context,
            **connection_settings(Path(self._folder, str(next(self._numbers)))),
        )
        load_ours = f"--IPKernelApp.extra_extensions={extension.__name__}"
        try:
            await manager.start_kernel(cwd=str(folder), extra_arguments=[load_ours])
            yield manager
        finally:
            if manager.has_kernel:
                # Shutting down interrupts first, at which a starting kernel prints a traceback.
                await manager.provisioner.kill()  # type: ignore[union-attr]
                await manager.shutdown_kernel(now=True)

    async def render(
        self,
        notebook: Path,
        kernel_id: str,
        manager: AsyncKernelManager,
        visitor: dict[str, str],
        on_mistake: Callable[[], None],
    ) -> str:
        ours = self._page_config["shutthebox"] | visitor
        renderer = NotebookRenderer(
            voila_configuration=self._voila,
            traitlet_config=self._config,
            notebook_path=notebook.name,
            template_paths=self._templates,
            contents_manager=FileContentsManager(root_dir=str(notebook.parent)),
            base_url="/",
            kernel_spec_manager=self._kernel_specs,
            page_config=self._page_config | {"shutthebox": ours},
        )
        await renderer.initialize()
        about_to_run(notebook.name, renderer.notebook, on_mistake)
        # Compiling the template again for each page would hold up everyone's taps.
        renderer.exporter = self._exporters.setdefault(notebook, renderer.exporter)
        try:
            html: str = await renderer.generate_content_str(kernel_id, manager)
        finally:
            if client := getattr(getattr(renderer, "executor", None), "kc", None):
                client.stop_channels()
        return html

    async def close(self) -> None:
        """Waits for the kernels of ended pages to stop, and removes their connection files."""
        if self.page_tasks:
            await asyncio.wait(self.page_tasks)
        shutil.rmtree(self._folder, ignore_errors=True)
