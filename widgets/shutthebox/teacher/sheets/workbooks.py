"""Finds the cells of an .xlsx workbook. Importing this loads openpyxl."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from typing import Any, NamedTuple

import openpyxl

from ...engine.errors import ResultsError
from ...locale import say
from .sheet import MOST_CELLS, TOO_MANY_CELLS, CellKind, Sheet, SheetCell, cleaned, letters

LARGEST_UNPACKED, MOST_SHEETS, LAST_ROW = 20_000_000, 50, 1_048_576
# openpyxl pads each row with blanks, out to its last cell.
MOST_WITH_BLANKS = 10 * MOST_CELLS
# Translators: Name the menus as Excel does in your language.
NOT_XLSX = say(
    "This workbook cannot be read. It may be damaged, locked with a password, or of another kind. "
    "In your spreadsheet, choose File, then Save As (or Download), then .xlsx or CSV."
)


class HiddenLines(NamedTuple):
    rows: set[int]
    columns: list[range]


def sheets_in(data: bytes) -> list[Sheet]:
    try:
        _check_size(data)
        with warnings.catch_warnings():
            # openpyxl warns about styles and extensions, which hold no results.
            warnings.simplefilter("ignore")
            return _read(data)
    except ResultsError:
        raise
    except Exception:
        # A damaged workbook can make openpyxl raise almost anything.
        raise ResultsError(NOT_XLSX) from None


def _check_size(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if sum(part.file_size for part in parts) > LARGEST_UNPACKED:
            raise ResultsError(
                say("This workbook is too big to read. The limit is 20 MB, unpacked.")
            )
        cells = 0
        for part in parts:
            if "worksheets/" in part.filename:
                with archive.open(part) as file:
                    cells += len(re.findall(rb"[<:]c[ >]", file.read(part.file_size)))
    if cells > MOST_CELLS:
        raise ResultsError(TOO_MANY_CELLS)


def _read(data: bytes) -> list[Sheet]:
    # openpyxl gives either a cell's formula or its value, so the workbook is opened for each.
    with (
        closing(openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)) as values,
        closing(openpyxl.load_workbook(io.BytesIO(data), read_only=True)) as formulas,
    ):
        if len(values.worksheets) > MOST_SHEETS:
            # Translators: {limit} is always 50.
            problem = say("This workbook has more than {limit} sheets.", limit=MOST_SHEETS)
            raise ResultsError(problem)
        sheets, seen = [], 0
        for shown, written in zip(values.worksheets, formulas.worksheets, strict=True):
            cells: list[SheetCell] = []
            hidden = _hidden_lines(shown)
            rows = zip(_rows(shown), _rows(written), strict=True)
            for row, (row_shown, row_written) in enumerate(rows, start=1):
                seen += len(row_shown)
                if seen > MOST_WITH_BLANKS or row > LAST_ROW:
                    raise ResultsError(TOO_MANY_CELLS)
                for column, pair in enumerate(zip(row_shown, row_written, strict=True), start=1):
                    if cell := _cell(row, column, *pair, hidden=hidden):
                        cells.append(cell)
            sheets.append(Sheet(tuple(cells), shown.title, hidden=shown.sheet_state != "visible"))
        return sheets


def _rows(worksheet: Any) -> Iterator[tuple[Any, ...]]:
    # Some programs understate a sheet's size, and openpyxl would stop there.
    worksheet.reset_dimensions()
    rows: Iterator[tuple[Any, ...]] = worksheet.iter_rows()
    return rows


def _hidden_lines(worksheet: Any) -> HiddenLines:
    """Reads the sheet's XML, as openpyxl's streaming mode does not report what is hidden."""
    hidden = HiddenLines(set(), [])
    with worksheet._get_source() as source:
        tags = re.findall(rb'[<:](row|col) ([^<>]*hidden="(?:1|true)"[^<>]*)>', source.read())
    for tag, attributes in tags:
        numbers = dict(re.findall(rb'(\w+)="(\d+)"', attributes))
        if tag == b"row":
            hidden.rows.add(int(numbers[b"r"]))
        else:
            hidden.columns.append(range(int(numbers[b"min"]), int(numbers[b"max"]) + 1))
    return hidden


def _cell(
    row: int, column: int, shown: Any, written: Any, *, hidden: HiddenLines
) -> SheetCell | None:
    """Combines openpyxl's two forms of a cell: its value (`shown`) and formula (`written`)."""
    text, kind = _text(shown.value), None
    is_a_formula = written.data_type == "f"
    # An array formula is an object, with the formula as its text.
    formula = str(getattr(written.value, "text", written.value)) if is_a_formula else ""
    if is_a_formula and _refers_to_its_own_column(formula, column):
        text, kind = text or formula, CellKind.SUMS_UP
    # A formula whose saved value is "" has the type "str".
    elif is_a_formula and not text and shown.data_type != "str":
        text, kind = formula, CellKind.NO_VALUE
    elif not text:
        return None
    elif row in hidden.rows or any(column in columns for columns in hidden.columns):
        kind = CellKind.HIDDEN
    elif shown.font.strike:
        kind = CellKind.CROSSED_OUT
    return SheetCell(row, column, text, kind)


def _text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return cleaned(str(value)).strip()


def _refers_to_its_own_column(formula: str, column: int) -> bool:
    name = letters(column)
    return bool(re.search(rf"[(,]{name}\d+:{name}\d+", formula.replace("$", "")))
