"""Finds the cells of a CSV file, however it was saved."""

import csv
import io
import re

from ...engine.errors import ResultsError
from ...engine.saving import decoded
from ...locale import say
from .sheet import LARGEST_FILE, TOO_BIG, Sheet, cells_in, cleaned

# Enough of a file to show which mark separates its cells.
SAMPLE = 50_000


def text_of(data: bytes) -> str:
    if len(data) > LARGEST_FILE:
        raise ResultsError(TOO_BIG)
    text = decoded(data).rstrip("\x00\x1a")
    if data.startswith(b"%PDF") or re.search(r"[\x00-\x08]", text):
        raise ResultsError(say("This is not a CSV file, an .xlsx workbook or any kind of text."))
    return cleaned(text)


def sheet_in(text: str, marks: str = ",;\t|،؛") -> Sheet:
    text = re.sub(r'\A"?sep=."?.*?(\r\n|\r|\n)', "", text, flags=re.IGNORECASE)
    try:
        mark = max(marks, key=lambda mark: _table_likeness(text[:SAMPLE], mark))
        cells = cells_in(_split(text, mark))
    except csv.Error:
        problem = say("This cannot be read as CSV. Is a quotation mark left open?")
        raise ResultsError(problem) from None
    # An open quotation mark swallows every row after it.
    if cells and text.count('"') % 2 == 1 and re.search(r"[\r\n]", cells[-1].text):
        raise ResultsError(
            say("Row {row} has a quotation mark that is never closed.", row=cells[-1].row)
        )
    return Sheet(cells)


def _split(text: str, mark: str) -> list[list[str]]:
    return list(csv.reader(io.StringIO(text, newline=""), delimiter=mark, skipinitialspace=True))


def _table_likeness(text: str, mark: str) -> tuple[int, int]:
    """The right mark splits the most rows, headings included, and leaves the fewest others."""
    rows = [row for row in _split(text, mark) if any(row)]
    leftover = sum(len(re.findall(r"[;\t]", cell)) for row in rows for cell in row)
    return len([row for row in rows if len(row) > 1]), -leftover
