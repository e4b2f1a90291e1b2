"""A sheet, its cells and their addresses, and the limits on how much is read."""

import re
import unicodedata
from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from ...engine.errors import ResultsError
from ...engine.words import quoted
from ...locale import grouped, say

LARGEST_FILE, MOST_CELLS, MOST_RESULTS = 1_000_000, 200_000, 20_000
TOO_BIG = say("That is too much to add at once. The limit is 1 MB.")
# Translators: {limit} is always 200,000. The cells are a spreadsheet's.
TOO_MANY_CELLS = say(
    "That is too much to read at once. The limit is {limit} cells.",
    limit=grouped(MOST_CELLS),
)
MOST_ROWS = 25_000
# Translators: {limit} is always 25,000.
TOO_MANY_ROWS = say(
    "That is too much to read at once. The limit is {limit} rows.",
    limit=grouped(MOST_ROWS),
)
# Translators: {limit} is always 20,000.
TOO_MANY_RESULTS = say(
    "That is too much to add at once. The limit is {limit} results.",
    limit=grouped(MOST_RESULTS),
)
ADDRESS = re.compile(r"([A-Z]{1,3})([1-9][0-9]{0,6})")
_INVISIBLE = re.compile("[\ufeff\u061c\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069]")
# Arabic and Persian digits, and their separators for decimals and for thousands.
_DIGITS = str.maketrans("٠١٢٣٤٥٦٧٨٩۰۱۲۳۴۵۶۷۸۹٫٬", "01234567890123456789.'")  # noqa: RUF001


class CellKind(Enum):
    """What is special about a cell, if anything."""

    CROSSED_OUT = auto()
    HIDDEN = auto()
    # A formula that was saved without its value.
    NO_VALUE = auto()
    # A formula over a range of its own column, or the total that ends "8 11 = 19".
    SUMS_UP = auto()
    # A name in a line of typing.
    NAME = auto()
    # The last number in a line of typing, where it may be the total of the others.
    MAYBE_A_TOTAL = auto()


class SheetCell(NamedTuple):
    """A cell that is not blank. Rows and columns count from 1."""

    row: int
    column: int
    text: str
    kind: CellKind | None = None

    @property
    def address(self) -> str:
        """The address as a spreadsheet writes it, such as B5."""
        return f"{letters(self.column)}{self.row}"

    @property
    def line_names(self) -> tuple[str, str]:
        """The number of the cell's row, and the letter of its column."""
        return str(self.row), letters(self.column)


class Sheet(NamedTuple):
    # The cells are in reading order: row by row, from the left.
    cells: tuple[SheetCell, ...]
    # The sheet's name in its workbook.
    title: str = ""
    # Whether it was typed into the box, so that messages name lines and not cells.
    typed: bool = False
    hidden: bool = False


class CellRange(NamedTuple):
    """A rectangle of cells."""

    rows: range
    columns: range

    def holds(self, cell: SheetCell) -> bool:
        return cell.row in self.rows and cell.column in self.columns


def cells_in(rows: Iterable[Iterable[str]]) -> tuple[SheetCell, ...]:
    cells = []
    for row, texts in enumerate(rows, start=1):
        for column, text in enumerate(texts, start=1):
            if text.strip():
                cells.append(SheetCell(row, column, text.strip()))
                if len(cells) > MOST_CELLS:
                    raise ResultsError(TOO_MANY_CELLS)
    return tuple(cells)


def letters(column: int) -> str:
    """Names a column: A, B and so on to Z, and then AA."""
    name = ""
    while column:
        column, letter = divmod(column - 1, 26)
        name = chr(ord("A") + letter) + name
    return name


def ranges_in(text: str) -> list[CellRange]:
    """Parses "B2:D31", "B2" or "B2:B9, E2:E9". The corners may be in either order."""
    ranges = []
    for part in text.upper().replace("$", "").split(","):
        corners = [ADDRESS.fullmatch(corner.strip()) for corner in part.split(":", maxsplit=1)]
        rows = [int(corner[2]) for corner in corners if corner]
        columns = [_column_number(corner[1]) for corner in corners if corner]
        if len(rows) < len(corners):
            raise _not_a_range(text)
        ranges.append(
            CellRange(range(min(rows), max(rows) + 1), range(min(columns), max(columns) + 1))
        )
    return ranges


def check_ranges(text: object, sheet: Sheet) -> None:
    """Checks the `cells` that were given to `read_results`."""
    if not isinstance(text, str):
        raise _not_a_range(text)
    for written, cells in zip(text.split(","), ranges_in(text), strict=True):
        if sheet.cells and not any(map(cells.holds, sheet.cells)):
            last = f"{letters(max(cell.column for cell in sheet.cells))}{sheet.cells[-1].row}"
            raise ResultsError(f"There is nothing in {written.strip()}. The sheet ends at {last}.")


def _column_number(name: str) -> int:
    number = 0
    for letter in name:
        number = number * 26 + ord(letter) - ord("A") + 1
    return number


def _not_a_range(given: object) -> ResultsError:
    return ResultsError(
        f'cells must give a first and a last cell, such as "B2:D31", not {quoted(given)}.'
    )


def cleaned(text: str) -> str:
    """Normalises letters and digits, and removes invisible characters."""
    return _INVISIBLE.sub("", unicodedata.normalize("NFKC", text)).translate(_DIGITS)
