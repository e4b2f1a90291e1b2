"""Runs a notebook's cells on a Page, with no kernel."""

import ast
import linecache
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from types import CodeType
from typing import Any, NamedTuple

import IPython.display
import ipywidgets

from .mistakes import CELL_NAME
from .page import Page, current_page
from .showing import as_shown
from .sources import Cell, read_cells
from .widget import activities_among


class Code(NamedTuple):
    statements: CodeType
    # The last line, if it is an expression, is what the cell shows.
    last_line: CodeType | None


@dataclass(frozen=True)
class Notebook:
    """Read and compiled once, for every Page that runs it."""

    cells: list[Cell]
    # By the cell's place.
    code: dict[int, Code]

    @classmethod
    def read(cls, path: Path) -> "Notebook":
        return cls.of(read_cells(path), path.name)

    @classmethod
    def of(cls, cells: list[Cell], file_name: str) -> "Notebook":
        code = {
            place: _compiled(cell.source, CELL_NAME.format(notebook=file_name, number=place + 1))
            for place, cell in enumerate(cells)
            if cell.is_run
        }
        return cls(cells, code)

    def run(self, page: Page) -> list[list[object]]:
        """What each cell shows."""
        ipywidgets.Widget.on_widget_constructed(_join_the_current_page)
        shown: list[list[object]] = [[] for _ in self.cells]
        displayed: list[object] = []

        def display(*things: object, **options: object) -> None:
            displayed.extend(map(as_shown, things))

        names: dict[str, Any] = {"__name__": "__main__", "display": display}
        with page.running(), _in_place_of_ipythons(display):
            for place, code in self.code.items():
                page.cells_run += 1
                exec(code.statements, names)
                if code.last_line and (value := eval(code.last_line, names)) is not None:
                    display(value)
                for activity in activities_among([displayed]):
                    page.note_shown(activity)
                shown[place] = displayed.copy()
                displayed.clear()
        return [
            things if cell.on_page else [] for cell, things in zip(self.cells, shown, strict=True)
        ]


@contextmanager
def _in_place_of_ipythons(display: Callable[..., None]) -> Iterator[None]:
    """With no kernel, IPython's own would only print."""
    original, IPython.display.display = IPython.display.display, display
    try:
        yield
    finally:
        IPython.display.display = original


def _join_the_current_page(widget: Any) -> None:
    """Stock widgets, and the layouts that widgets make for themselves, must be closed too."""
    current_page().keep(widget)


def _compiled(source: str, name: str) -> Code:
    # So that a traceback can quote the cell. With no time given, it is never looked for on disk.
    linecache.cache[name] = len(source), None, source.splitlines(keepends=True), name
    module, last_line = ast.parse(source, name), None
    last = module.body[-1] if module.body else None
    # As in Jupyter, a semicolon keeps the last line from being shown.
    if isinstance(last, ast.Expr) and not _after(last, source).startswith(b";"):
        module.body.pop()
        last_line = compile(ast.Expression(last.value), name, "eval")
    return Code(compile(module, name, "exec"), last_line)


def _after(statement: ast.stmt, source: str) -> bytes:
    """The rest of the line that a statement ends on."""
    line = source.encode().splitlines()[(statement.end_lineno or 1) - 1]
    return line[statement.end_col_offset :].strip()
