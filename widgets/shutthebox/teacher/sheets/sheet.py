"""A sheet's cells, wherever they came from, and the limits on how many are read."""

import re
import unicodedata
from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from ...engine.errors import ResultsError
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
_UNSEEN = re.compile("[\ufeff\u061c\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069]")
# Arabic and Persian digits, and their marks for decimals and for thousands.
_FIGURES = str.maketrans("٠١٢٣٤٥٦٧٨٩۰۱۲۳۴۵۶۷۸۹٫٬", "01234567890123456789.'")  # noqa: RUF001


class Flag(Enum):
    """What is known about a cell, besides its text."""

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


class Cell(NamedTuple):
    """A cell that is not blank. Rows and columns count from 1."""

    row: int
    column: int
    text: str
    flag: Flag | None = None

    @property
    def address(self) -> str:
        """As a spreadsheet has it, such as B5."""
        return f"{letters(self.column)}{self.row}"

    @property
    def line_names(self) -> tuple[str, str]:
        """Its row's number and its column's letter."""
        return str(self.row), letters(self.column)


class Sheet(NamedTuple):
    # Row by row, from the left.
    cells: tuple[Cell, ...]
    # Its name in a workbook.
    title: str = ""
    # It has lines, and no cell of it has an address that the teacher would know.
    typed: bool = False
    hidden: bool = False


def cells_in(rows: Iterable[Iterable[str]]) -> tuple[Cell, ...]:
    cells = []
    for row, texts in enumerate(rows, start=1):
        for column, text in enumerate(texts, start=1):
            if text.strip():
                cells.append(Cell(row, column, text.strip()))
                if len(cells) > MOST_CELLS:
                    raise ResultsError(TOO_MANY_CELLS)
    return tuple(cells)


def letters(column: int) -> str:
    """A, B and so on to Z, and then AA."""
    name = ""
    while column:
        column, place = divmod(column - 1, 26)
        name = chr(ord("A") + place) + name
    return name


def cleaned(text: str) -> str:
    """With odd letter forms and digits made plain, and without characters that cannot be seen."""
    return _UNSEEN.sub("", unicodedata.normalize("NFKC", text)).translate(_FIGURES)
