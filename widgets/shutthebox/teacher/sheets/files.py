"""Reads a file of results, as CSV or as a workbook."""

import os
from pathlib import Path

from ...engine.errors import ResultsError
from ...engine.settings import GameRules
from ...engine.words import quoted
from ...games.registry import spec_for
from ...locale import listed
from .ledger import SELECTION
from .numbers import has_a_digit, looks_like_a_number
from .reading import read_sheet
from .sheet import LARGEST_FILE, TOO_BIG, CellKind, Sheet, check_ranges
from .text_files import sheet_in, text_of

# A workbook starts with one of these magic numbers. The first is a zip file's, as an .xlsx is one.
# The second is that of an old .xls, or of any workbook with a password.
_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def sheets_of(data: bytes) -> list[Sheet]:
    """Gives a file's sheets, skipping those with no numbers. There is always at least one."""
    if len(data) > LARGEST_FILE:
        raise ResultsError(TOO_BIG)
    if not data.startswith(_WORKBOOK_SIGNATURES):
        return [sheet_in(text_of(data))]
    # This is imported late, so that only a workbook loads openpyxl.
    from .workbooks import sheets_in

    sheets = sheets_in(data)
    return [sheet for sheet in sheets if _has_numbers(sheet)] or sheets[:1] or [Sheet(())]


def read_results(
    path: str | os.PathLike[str],
    rules: GameRules,
    *,
    sheet: str | None = None,
    cells: str | None = None,
) -> tuple[int, ...]:
    """Reads the scores in a CSV file or an .xlsx workbook, or its winning seats for `CampRules`.

    Where it would have to guess, it raises `ResultsError`, naming the cell and the cause.
    `sheet` chooses among the sheets of a workbook. `cells`, such as "B2:D31" or "B2:B9, E2:E9",
    reads exactly those cells, each as one result.

    >>> from os import linesep
    >>> from pathlib import Path
    >>> from tempfile import TemporaryDirectory
    >>> from shutthebox import Rules, read_results
    >>> lines = ["Table,Score", "Red,12", "Blue,0", "Green,27", "Mean,13"]
    >>> with TemporaryDirectory() as folder:
    ...     path = Path(folder, "7B.csv")
    ...     _ = path.write_text(linesep.join(lines), newline="")
    ...     read_results(path, Rules(variation=3, cards=9))
    ...     read_results(path, Rules(variation=3, cards=9), cells="B2:B3")
    (12, 0, 27)
    (12, 0)
    """
    kind = spec_for(rules, "read_results").result
    try:
        with Path(path).open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise ResultsError(f"Cannot read {os.fspath(path)}: {error.strerror}.") from None
    chosen = _choose(sheets_of(data), sheet)
    if cells is not None:
        check_ranges(cells, chosen)
    reading = read_sheet(chosen, rules, {} if cells is None else {SELECTION: cells})
    if reading.questions:
        advice = ' To say which cells to read, add cells=, as in cells="B2:D31".'
        raise ResultsError(f"{reading.questions[0].text}{'' if cells else advice}")
    if not reading.results:
        nothing = kind.words.none_found
        raise ResultsError(f"cells={cells!r}: {nothing}" if cells else nothing)
    # A result that is in the file twice, with the same id, counts once.
    values: dict[str, int] = {}
    for index, (value, _, result_id) in enumerate(reading.results):
        if values.setdefault(result_id or str(index), value) != value:
            raise ResultsError(f"Two rows have the id {result_id}, but their results differ.")
    return tuple(values.values())


def _has_numbers(sheet: Sheet) -> bool:
    """Whether any cell could be a result.

    A formula with no saved value could be one, and so could a short text that names a winning seat.
    """
    return any(
        cell.kind is CellKind.NO_VALUE
        or looks_like_a_number(cell.text)
        or (has_a_digit(cell.text) and len(cell.text) <= len("Player 12"))
        for cell in sheet.cells
    )


def _choose(sheets: list[Sheet], title: str | None) -> Sheet:
    chosen = [sheet for sheet in sheets if title in (None, sheet.title)]
    if len(chosen) == 1 and chosen[0].hidden and title is None:
        name = quoted(chosen[0].title)
        raise ResultsError(f"The only sheet with numbers is hidden. To read it, add sheet={name}.")
    if len(chosen) == 1:
        return chosen[0]
    if not sheets[0].title:
        raise ResultsError("A CSV file has only one sheet, so leave out sheet=.")
    titles = listed(quoted(sheet.title) for sheet in sheets)
    raise ResultsError(f"The sheets with numbers in them are {titles}. Choose one with sheet=.")
