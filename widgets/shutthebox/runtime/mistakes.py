"""A mistake in a notebook, as its author needs it: the cell, the line and the cause."""

import re
import traceback
from typing import NamedTuple

# The file name that the runner compiles a cell under, and so that a traceback shows.
CELL_NAME = "{notebook}, cell {number}"
_A_CELL = re.compile(r"(.+\.ipynb), cell (\d+)")


class Mistake(NamedTuple):
    notebook: str
    # Both count from 1, and Markdown cells count too.
    cell: int
    line: int | None
    code: str
    cause: str

    @property
    def location(self) -> str:
        return f"cell {self.cell}, line {self.line}" if self.line else f"cell {self.cell}"

    def __str__(self) -> str:
        code = [f"    {self.code.strip()}"] if self.code.strip() else []
        return "\n".join([f"{self.notebook} has a mistake in {self.location}:", *code, self.cause])


def mistake_behind(error: BaseException) -> Mistake | None:
    """Finds the last line of a notebook in an error's traceback. None if there is none."""
    frames = traceback.extract_tb(error.__traceback__)
    locations = [(frame.filename, frame.lineno, frame.line) for frame in frames]
    if isinstance(error, SyntaxError):
        locations.append((error.filename or "", error.lineno, error.text))
    for name, line, code in reversed(locations):
        if cell := _A_CELL.fullmatch(name):
            words = error.msg if isinstance(error, SyntaxError) else str(error)
            cause = cause_of(type(error).__name__, words)
            return Mistake(cell[1], int(cell[2]), line, code or "", cause)
    return None


def cause_of(kind: str, words: str) -> str:
    return f"{kind}: {words}" if words else kind
