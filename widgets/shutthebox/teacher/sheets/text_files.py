"""Finds the cells of a CSV file, however it was saved."""

import csv
import io
import re

from ...engine.errors import ResultsError
from ...locale import say
from .sheet import LARGEST_FILE, Sheet, cells_in, cleaned

# This many characters are enough to find the delimiter.
SAMPLE_LENGTH = 50_000
_SAVED_WORK = re.compile(r'\s*\{.*"format"\s*:\s*"shutthebox/', re.DOTALL)


def text_of(data: bytes) -> str:
    # Only a sheet needs chardet, and its models are slow to load.
    import chardet

    encoding = chardet.detect(data, max_bytes=LARGEST_FILE)["encoding"]
    if encoding is None:
        raise ResultsError(say("This is not a CSV file, an .xlsx workbook or any kind of text."))
    return cleaned(data.decode(encoding, errors="replace"))


def sheet_in(text: str, delimiters: str = ",;\t|،؛") -> Sheet:
    """Splits the text at whichever of the delimiters makes the best table."""
    if _SAVED_WORK.match(text):
        raise ResultsError(
            # Translators: "Class work" is the name of the teacher's page for handed-in files.
            say("This is saved work, not a sheet of results. Open Hand in files in Class work.")
        )
    text = re.sub(r'\A"?sep=."?.*?(\r\n|\r|\n)', "", text, flags=re.IGNORECASE)
    try:
        delimiter = max(
            delimiters, key=lambda delimiter: _table_likeness(text[:SAMPLE_LENGTH], delimiter)
        )
        cells = cells_in(_split(text, delimiter))
    except csv.Error:
        problem = say("This cannot be read as CSV. Is a quotation mark left open?")
        raise ResultsError(problem) from None
    # An open quotation mark swallows every row after it.
    if cells and text.count('"') % 2 == 1 and re.search(r"[\r\n]", cells[-1].text):
        raise ResultsError(
            say("Row {row} has a quotation mark that is never closed.", row=cells[-1].row)
        )
    return Sheet(cells)


def _split(text: str, delimiter: str) -> list[list[str]]:
    return list(
        csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    )


def _table_likeness(text: str, delimiter: str) -> tuple[int, int]:
    """Scores a delimiter. The right one splits the most rows, and leaves the fewest others."""
    rows = [row for row in _split(text, delimiter) if any(row)]
    leftover = sum(len(re.findall(r"[;\t]", cell)) for row in rows for cell in row)
    return len([row for row in rows if len(row) > 1]), -leftover
