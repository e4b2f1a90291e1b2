"""Finds out whether a notebook can run on the site, and what its first screen looks like."""

import ast
import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from ...locale.serialisation import from_json
from ...runtime.cells import Cell
from .modules import BUILT_IN, LEFT_OUT, OF_NO_USE, is_among, pack_with
from .pins import WHEELS, WHEELS_FOR_MATHS, WHEELS_FOR_SHEETS

LONGEST_SECONDS = 120
PACKAGES = ("shutthebox", "IPython.display.display", *(pin.name for pin in WHEELS))

_START = f"""
import sys
import ipykernel.comm  # ipywidgets 8.0 imports this, and it needs the real IPython.
from {__package__}.in_browser import stand_ins
stand_ins.put_in_place()
from {__package__}.trial_run import main
main(*sys.argv[1:])
"""


class CannotRunError(Exception):
    """The message gives the cell and the reason."""


class Trial(NamedTuple):
    # For each cell: its activities' numbers, and any other output as HTML.
    outputs: list[list[int | str]]
    # For each activity: its first frame and a still, or None if those differ from visit to visit.
    pictures: list[dict[str, Any] | None]
    # The query of a link that would change nothing.
    usual_link: str
    prepared: str
    uses_maths: bool
    # Packs that must come before its cells run, beyond those that every page has.
    needs_first: list[str]


def try_notebook(path: Path, cells: list[Cell], standard_modules: tuple[str, ...]) -> Trial:
    needs_first: set[str] = set()
    for number, cell in enumerate(cells, start=1):
        if cell.kind == "code":
            needs_first.update(_packs_for(cell.source, number, standard_modules))
    with tempfile.TemporaryDirectory() as scratch:
        report = Path(scratch, "report.json")
        # -P, because modules beside the notebook do not go to the site.
        command = [sys.executable, "-P", "-c", _START, str(path), str(report)]
        try:
            subprocess.run(
                command, input=b"", cwd=scratch, capture_output=True, timeout=LONGEST_SECONDS
            )
        except subprocess.TimeoutExpired:
            raise CannotRunError(f"Its cells ran for over {LONGEST_SECONDS} seconds.") from None
        if not report.exists():
            raise CannotRunError("It stopped the Python that was trying it.")
        found = json.loads(report.read_text(encoding="utf-8"))
    if "problem" in found:
        raise CannotRunError(found["problem"])
    # The first frames are translated here, which needs whatever wrote their words.
    for module in found.pop("wordings"):
        import_module(module)
    found["pictures"] = from_json(found["pictures"])
    return Trial(**found, needs_first=sorted(needs_first))


def _packs_for(source: str, cell: int, standard_modules: tuple[str, ...]) -> Iterator[str]:
    try:
        tree = ast.parse(source)
    except SyntaxError as error:
        is_magic = (error.text or "").lstrip().startswith(("%", "!"))
        why = (
            "Lines that start with % or ! need Jupyter."
            if is_magic
            else f"SyntaxError: {error.msg}"
        )
        raise CannotRunError(f"cell {cell}, line {error.lineno}: {why}") from None
    for node in ast.walk(tree):
        # It may be called in the middle of a tap, and could not wait for NumPy then.
        if isinstance(node, ast.FunctionDef | ast.Lambda):
            yield "maths"
        if not isinstance(node, ast.Import | ast.ImportFrom):
            continue
        start = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
        for module in (start + alias.name for alias in node.names):
            is_there = is_among(module, PACKAGES + BUILT_IN + standard_modules)
            if not is_there or is_among(module, OF_NO_USE + LEFT_OUT):
                why = f"It imports {module}, which the site does not have."
                raise CannotRunError(f"cell {cell}, line {node.lineno}: {why}")
            if is_among(module, tuple(pin.name for pin in WHEELS_FOR_MATHS)):
                yield "maths"
            elif is_among(module, tuple(pin.name for pin in WHEELS_FOR_SHEETS)):
                yield from ("maths", "sheets")
            elif not is_among(module, PACKAGES + BUILT_IN) and pack_with(module) != "python":
                # It may import any other part of the standard library.
                yield from ("maths", "sheets", "library")
