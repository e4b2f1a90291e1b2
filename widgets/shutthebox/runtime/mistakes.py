"""A mistake in a notebook, as its author needs it: the cell, the line and the cause."""

import re
import traceback
from typing import NamedTuple

# What the runner calls a cell's code.
CELL_NAME = "{notebook}, cell {number}"
_A_CELL = re.compile(r"(.+\.ipynb), cell (\d+)")


class Mistake(NamedTuple):
    notebook: str
    # Both count from 1, and cells of text count too.
    cell: int
    line: int | None
    code: str
    cause: str

    @property
    def place(self) -> str:
        return f"cell {self.cell}, line {self.line}" if self.line else f"cell {self.cell}"

    def __str__(self) -> str:
        code = [f"    {self.code.strip()}"] if self.code.strip() else []
        return "\n".join([f"{self.notebook} has a mistake in {self.place}:", *code, self.cause])


def mistake_behind(error: BaseException) -> Mistake | None:
    """The last line of a notebook that the error came through, if it came through any."""
    frames = traceback.extract_tb(error.__traceback__)
    places = [(frame.filename, frame.lineno, frame.line) for frame in frames]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno, error.text))
    for name, line, code in reversed(places):
        if cell := _A_CELL.fullmatch(name):
            words = error.msg if isinstance(error, SyntaxError) else str(error)
            cause = cause_of(type(error).__name__, words)
            return Mistake(cell[1], int(cell[2]), line, code or "", cause)
    return None


def cause_of(kind: str, words: str) -> str:
    return f"{kind}: {words}" if words else kind
