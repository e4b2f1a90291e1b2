"""Finds the rows of a table in a file, however it was saved."""

import csv
import io
import re
import unicodedata
from typing import NamedTuple

from ..engine.errors import ResultsError
from ..engine.saving import decoded

LARGEST_FILE = 1_000_000
TOO_BIG = "That is too much to add at once. The limit is 1 MB."
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


class Row(NamedTuple):
    """`number` is the one that a spreadsheet shows beside it."""

    number: int
    cells: list[str]

    @property
    def filled(self) -> int:
        """How many cells are not blank."""
        return len([cell for cell in self.cells if cell])

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def text_of(data: bytes) -> str:
    if len(data) > LARGEST_FILE:
        raise ResultsError(TOO_BIG)
    if data.startswith(_WORKBOOKS):
        raise ResultsError(
            "This is a workbook, not a CSV file. In your spreadsheet, choose File, then Save As "
            "(or Download), then CSV. Or copy the column of results and paste it here."
        )
    text = decoded(data).rstrip("\x00\x1a")
    if data.startswith(b"%PDF") or re.search(r"[\x00-\x08]", text):
        raise ResultsError("This is not a CSV file, or any other kind of text.")
    return text


def rows_in(text: str) -> list[Row]:
    """The rows that are not blank, with spaces trimmed and odd letter forms made plain."""
    text = re.sub("[\ufeff\u200b-\u200f\u2060]", "", unicodedata.normalize("NFKC", text))
    text = re.sub(r'\A"?sep=."?.*?(\r\n|\r|\n)', "", text, flags=re.IGNORECASE)
    return max((_split(text, mark) for mark in ",;\t|"), key=_table_likeness)


def _split(text: str, mark: str) -> list[Row]:
    try:
        lines = list(
            csv.reader(io.StringIO(text, newline=""), delimiter=mark, skipinitialspace=True)
        )
    except csv.Error:
        raise ResultsError("This cannot be read as CSV. Is a quotation mark left open?") from None
    rows = (Row(number, [cell.strip() for cell in line]) for number, line in enumerate(lines, 1))
    return [row for row in rows if any(row.cells)]


def _table_likeness(rows: list[Row]) -> tuple[int, int]:
    """The right mark splits the most rows, headings included, and leaves the fewest others."""
    leftover = sum(len(re.findall(r"[;\t]", cell)) for row in rows for cell in row.cells)
    return len([row for row in rows if len(row.cells) > 1]), -leftover
