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

from .displaying import as_displayed
from .mistakes import CELL_NAME
from .page import Closable, Page, current_page
from .sources import Cell, read_cells
from .widget import PresenterWidget, activities_among


class Code(NamedTuple):
    statements: CodeType
    # The last line, if it is an expression, is what the cell shows.
    last_line: CodeType | None


@dataclass(frozen=True)
class Notebook:
    """Read and compiled once, for every Page that runs it."""

    cells: list[Cell]
    # By the cell's index.
    code: dict[int, Code]

    @classmethod
    def read(cls, path: Path) -> "Notebook":
        return cls.of(read_cells(path), path.name)

    @classmethod
    def of(cls, cells: list[Cell], file_name: str) -> "Notebook":
        code = {
            index: _compiled(cell.source, CELL_NAME.format(notebook=file_name, number=index + 1))
            for index, cell in enumerate(cells)
            if cell.is_run
        }
        return cls(cells, code)

    def run(self, page: Page) -> list[list[object]]:
        """Runs every cell, and lists what each one shows."""
        ipywidgets.Widget.on_widget_constructed(_join_the_current_page)
        shown: list[list[object]] = [[] for _ in self.cells]
        displayed: list[object] = []

        def display(*things: object, **options: object) -> None:
            displayed.extend(map(as_displayed, things))

        names: dict[str, Any] = {"__name__": "__main__", "display": display}
        with page.running(), _ipython_display_replaced_by(display):
            for index, code in self.code.items():
                page.cells_run += 1
                exec(code.statements, names)
                if code.last_line and (value := eval(code.last_line, names)) is not None:
                    display(value)
                for activity in activities_among([displayed]):
                    page.note_shown(activity)
                shown[index] = displayed.copy()
                displayed.clear()
        return [
            things if cell.on_page else [] for cell, things in zip(self.cells, shown, strict=True)
        ]


def dismantle(page: Page) -> None:
    """Closes a Page, and empties its parts, none of which can be used again.

    The parts hold one another's callbacks. Breaking those reference cycles frees them at once.
    Otherwise they would wait for a full garbage collection, which holds up every other Page.
    """
    widgets = [widget for widget in page.widgets if isinstance(widget, PresenterWidget)]
    presenters = [activity.presenter for activity in page.activities]
    parts = [*widgets, *page.activities, *presenters, page.class_line]
    page.close()
    page.workers = None
    for part in filter(None, parts):
        vars(part).clear()


@contextmanager
def _ipython_display_replaced_by(display: Callable[..., None]) -> Iterator[None]:
    """Replaces IPython's `display` for a while. With no kernel, that would only print."""
    original, IPython.display.display = IPython.display.display, display
    try:
        yield
    finally:
        IPython.display.display = original


def _join_the_current_page(widget: Closable) -> None:
    """Has the Page close every ipywidget in the end, even stock ones and layouts."""
    current_page().keep(widget)


def _compiled(source: str, name: str) -> Code:
    # This lets a traceback quote the cell. An entry with no time is never looked for on disk.
    linecache.cache[name] = len(source), None, source.splitlines(keepends=True), name
    module, last_line = ast.parse(source, name), None
    last = module.body[-1] if module.body else None
    # As in Jupyter, a semicolon keeps the last line from being shown.
    if isinstance(last, ast.Expr) and not _rest_of_line(last, source).startswith(b";"):
        module.body.pop()
        last_line = compile(ast.Expression(last.value), name, "eval")
    return Code(compile(module, name, "exec"), last_line)


def _rest_of_line(statement: ast.stmt, source: str) -> bytes:
    """The rest of the line that a statement ends on."""
    line = source.encode().splitlines()[(statement.end_lineno or 1) - 1]
    return line[statement.end_col_offset :].strip()
