"""Runs a programming lesson in a kernel, for the outputs that its read-only page shows."""

import logging
import subprocess
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import nbformat
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError

from ...runtime.mistakes import cause_of
from ..jupyter.kernels import ThisPython, connection_settings
from ..jupyter.quiet import keep_quiet
from .trial import LONGEST_SECONDS, CannotRunError

WIDGET = "application/vnd.jupyter.widget-view+json"


def outputs_of(path: Path) -> list[list[int | str]]:
    """Lists each cell's outputs as HTML. Each of our widgets gives a still picture of itself."""
    keep_quiet()
    notebook = nbformat.read(path, as_version=4)
    with TemporaryDirectory(prefix="shutthebox") as folder:
        connection = connection_settings(Path(folder, "kernel"))
        manager = AsyncKernelManager(kernel_spec_manager=ThisPython(), **connection)
        _run(notebook, path.parent, manager)
    return [
        [html for output in cell.get("outputs", ()) if (html := _html_of(output, cell))]
        for cell in notebook.cells
    ]


def _run(notebook: Any, folder: Path, manager: AsyncKernelManager) -> None:
    started: list[int] = []
    client = NotebookClient(
        notebook,
        km=manager,
        timeout=LONGEST_SECONDS,
        resources={"metadata": {"path": folder}},
        on_cell_start=lambda cell, cell_index: started.append(cell_index + 1),
        log=logging.Logger("quiet", logging.CRITICAL),
    )
    try:
        # The kernel's own log is no use to a teacher. A cell's fault is reported below.
        client.execute(cleanup_kc=True, stderr=subprocess.DEVNULL)
    except CellExecutionError as error:
        raise CannotRunError(f"cell {started[-1]}: {cause_of(error.ename, error.evalue)}") from None
    except (CellTimeoutError, DeadKernelError):
        raise CannotRunError(f"cell {started[-1]}: It never finished.") from None


def _html_of(output: Any, cell: Any) -> str:
    data = output.get("data", {})
    if WIDGET in data or output.get("name") == "stderr":
        return ""
    if "image/png" in data:
        picture, alt = escape(data["image/png"]), escape(cell.metadata.get("alt", "A chart"))
        return f'<img class="stb-figure" src="data:image/png;base64,{picture}" alt="{alt}">'
    if markup := data.get("text/html") or data.get("image/svg+xml"):
        return str(markup)
    text = data.get("text/plain") or output.get("text", "")
    return f'<pre class="stb-printed">{escape(text)}</pre>'
