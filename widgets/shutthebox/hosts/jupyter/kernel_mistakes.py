"""Finds the cell and the line of an error in a kernel, and reports it in place of Voila's log."""

import logging
import re
from collections.abc import Callable
from contextvars import ContextVar
from pathlib import PurePosixPath
from typing import Any

from nbclient.exceptions import CellExecutionError
from traitlets.config import Config

from ...runtime.mistakes import Mistake, cause_of
from ..mistakes import report

_COLOURS = re.compile(r"\x1b\[[\d;]*m")
# Every version of IPython points to each frame's line like this: ----> 3 board = Shut()
_POINTED_AT = re.compile(r"^-*> +(\d+) (.*)$", re.MULTILINE)
# A syntax error ends with the kernel's own name for the cell: (2764.py, line 3)
_SYNTAX = re.compile(r"(.*) \((?:\d+\.py|<[^>]*>), line (\d+)\)", re.DOTALL)

# The notebook that this task is running: its name, its cells, and a callback for a mistake.
_running: ContextVar[tuple[str, list[Any], Callable[[], None]]] = ContextVar("notebook")


def watch_for_mistakes(config: Config, voilas_log: logging.Logger) -> None:
    """Makes Voila report a cell's error briefly, in place of logging two tracebacks."""
    config.VoilaExecutor.on_cell_error = _report
    voilas_log.addFilter(_is_not_a_cells_error)


def about_to_run(path: str, notebook: Any, on_mistake: Callable[[], None] = lambda: None) -> None:
    """Records which notebook this task is running, as Voila's error hook is not told."""
    _running.set((PurePosixPath(path).name, notebook.cells, on_mistake))


def _is_not_a_cells_error(record: logging.LogRecord) -> bool:
    return not (record.exc_info and isinstance(record.exc_info[1], CellExecutionError))


def _report(cell: Any, cell_index: int, execute_reply: dict[str, Any]) -> None:
    name, cells, on_mistake = _running.get()
    on_mistake()
    error = execute_reply["content"]
    traceback = _COLOURS.sub("", "\n".join(error["traceback"]))
    sources = [ran.source if ran.cell_type == "code" else "" for ran in cells[: cell_index + 1]]
    report(find_mistake(name, sources, error["ename"], error["evalue"], traceback), traceback)


def find_mistake(name: str, sources: list[str], kind: str, words: str, traceback: str) -> Mistake:
    """Locates an error in the last of `sources`, or in a function from an earlier cell."""
    pointed_at = [(int(number), code) for number, code in _POINTED_AT.findall(traceback)]
    if not pointed_at and (syntax := _SYNTAX.fullmatch(words)):
        cause = cause_of(kind, syntax[1])
        return Mistake(name, len(sources), *_line(sources[-1], int(syntax[2])), cause)
    cause = cause_of(kind, words)
    for number, code in reversed(pointed_at):
        for cell in range(len(sources), 0, -1):
            line, written = _line(sources[cell - 1], number)
            if line and written.strip() == code.strip():
                return Mistake(name, cell, line, written, cause)
    return Mistake(name, len(sources), None, "", cause)


def _line(source: str, number: int) -> tuple[int | None, str]:
    """Gives a line's true number and its text. IPython does not count a cell's first blanks."""
    lines = source.split("\n")
    number += next((index for index, line in enumerate(lines) if line.strip()), 0)
    return (number, lines[number - 1]) if number <= len(lines) else (None, "")
