"""Finds the cells of an .xlsx workbook. Importing this loads openpyxl."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from typing import Any

import openpyxl

from ...engine.errors import ResultsError
from ...locale import say
from .sheet import CROSSED_OUT, MOST_CELLS, TOO_MANY_CELLS, Cell, Sheet, cleaned, letters

LARGEST_UNPACKED, MOST_SHEETS, LAST_ROW = 20_000_000, 50, 1_048_576
# openpyxl pads each row with blanks, out to its last cell.
MOST_WITH_BLANKS = 10 * MOST_CELLS
# Translators: Name the menus as Excel does in your language.
NOT_XLSX = say(
    "This workbook cannot be read. It may be damaged, locked with a password, or of another kind. "
    "In your spreadsheet, choose File, then Save As (or Download), then .xlsx or CSV."
)


def sheets_in(data: bytes) -> list[Sheet]:
    try:
        _check_size(data)
        with warnings.catch_warnings():
            # They are about styles and extensions, which hold no results.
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
            cells: list[Cell] = []
            rows = zip(
                _rows(shown, values_only=True), _rows(written, values_only=False), strict=True
            )
            for row, pair in enumerate(rows, start=1):
                seen += len(pair[0])
                if seen > MOST_WITH_BLANKS or row > LAST_ROW:
                    raise ResultsError(TOO_MANY_CELLS)
                cells += _cells(row, *pair)
            sheets.append(Sheet(tuple(cells), shown.title))
        return sheets


def _rows(worksheet: Any, values_only: bool) -> Iterator[tuple[Any, ...]]:
    # Some programs understate a sheet's size, and openpyxl would stop there.
    worksheet.reset_dimensions()
    rows: Iterator[tuple[Any, ...]] = worksheet.iter_rows(values_only=values_only)
    return rows


def _cells(row: int, shown: tuple[Any, ...], written: tuple[Any, ...]) -> Iterator[Cell]:
    for column, (value, cell) in enumerate(zip(shown, written, strict=True), start=1):
        source = cell.value
        formula = source if isinstance(source, str) and source.startswith("=") else ""
        # A formula that was saved without its value must not pass for a blank. One that can give
        # "" has just that look when it does.
        if value is None and '""' not in formula:
            value = formula
        # As it is then no plain number, it is asked about wherever it would have counted.
        if isinstance(value, int | float) and cell.font.strike:
            value = f"{_text(value)} {CROSSED_OUT}"
        if text := _text(value):
            yield Cell(row, column, text, sums_up=_takes_its_own_column(formula, column))


def _text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return cleaned(str(value)).strip()


def _takes_its_own_column(formula: str, column: int) -> bool:
    if not formula:
        return False
    name = letters(column)
    return bool(re.search(rf"[(,]{name}\d+:{name}\d+", formula.replace("$", "")))
