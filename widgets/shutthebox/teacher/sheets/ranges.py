"""Ranges of cells, written as in a spreadsheet: "B2:D31", "B2" or "B2:B9, E2:E9"."""

import re
from typing import NamedTuple

from ...engine.errors import ResultsError
from ...engine.words import quoted
from .sheet import Cell, Sheet, letters

ADDRESS = re.compile(r"([A-Z]{1,3})([1-9][0-9]{0,6})")


class Range(NamedTuple):
    rows: range
    columns: range

    def holds(self, cell: Cell) -> bool:
        return cell.row in self.rows and cell.column in self.columns


def ranges_in(text: str) -> list[Range]:
    """Any two opposite corners give a range, in either order."""
    ranges = []
    for part in text.upper().replace("$", "").split(","):
        corners = [ADDRESS.fullmatch(corner.strip()) for corner in part.split(":", maxsplit=1)]
        rows = [int(corner[2]) for corner in corners if corner]
        columns = [_column_number(corner[1]) for corner in corners if corner]
        if len(rows) < len(corners):
            raise _not_a_range(text)
        ranges.append(Range(range(min(rows), max(rows) + 1), range(min(columns), max(columns) + 1)))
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
