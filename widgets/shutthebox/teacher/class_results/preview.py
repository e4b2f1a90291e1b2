"""The preview of a sheet: a small table that shows what will count, and lets cells be selected.

One tap on a cell starts a range, and the next gives its far corner.
"""

from collections.abc import Mapping
from typing import NamedTuple, TypedDict

from ...locale import grouped, joined, listed, say, say_as, say_count
from ...ui.views import ButtonAction, ButtonView, button
from ..sheets.ledger import COUNT, LEAVE, SELECTION, TIMES, Choices, Fate, Use
from ..sheets.sheet import CellKind, Sheet, SheetCell, letters, ranges_in

FIRST_ROWS, LAST_ROWS, OTHER_ROWS, MOST_COLUMNS = 60, 20, 40, 40
LONGEST_TEXT, MOST_ADDRESSES = 40, 6
UNUSED = ("leave", "words")
# Translators: Why some cells of a spreadsheet do not count: the chart has those results.
HERE_ALREADY = say("This is here already.")
# What a screen reader says after a cell's text.
SPOKEN = {
    # Translators: Read out after a cell's number. A verb: it will be included.
    "count": say_as("about a cell", "counts"),
    # Translators: Read out after a cell's number. A tally is a frequency table.
    "times": say_as("about a cell", "used in the tally"),
    "leave": say_as("about a cell", "left out"),
    "ask": say_as("about a cell", "needs your answer"),
    "words": "",
}
# Translators: Above a spreadsheet. "Count" means be included.
HOW_TO_CORRECT = say(
    "Ticked cells will count. To choose others, tap the first cell and then the last. "
    "You can also tap a row's number or a column's letter."
)


class SheetCellView(TypedDict):
    address: str
    text: str
    use: Use
    spoken: str


class SheetLineView(TypedDict):
    """The number of a row or the letter of a column. A tap counts the line, or leaves it out."""

    name: str
    label: str
    used: bool
    action: ButtonAction


class SheetRowView(SheetLineView):
    cells: list[SheetCellView]


class SheetTableView(TypedDict):
    columns: list[SheetLineView]
    rows: list[SheetRowView]


class Excerpt(NamedTuple):
    """The part of a sheet that is shown. It is small, and so cheap to draw after every tap."""

    cells: list[SheetCell]
    fates: dict[str, Fate]
    # For each reason to leave cells out: the first few addresses, and how many cells there are.
    reasons: dict[str, tuple[list[str], int]]
    is_whole: bool


def excerpt_of(sheet: Sheet, fates: Mapping[str, Fate], choices: Choices) -> Excerpt:
    """Takes the sheet's first and last rows, and some rows that are doubted or left out."""
    rows = [*dict.fromkeys(cell.row for cell in sheet.cells)]
    addresses: dict[str, list[str]] = {}
    asked, left = [], []
    for cell in sheet.cells:
        fate = fates[cell.address]
        if fate.use == "ask":
            asked.append(cell)
        elif fate.use == "leave":
            left.append(cell)
            addresses.setdefault(fate.reason, []).append(cell.address)
    ends = {*rows[:FIRST_ROWS], *rows[-LAST_ROWS:]}
    others = dict.fromkeys(cell.row for cell in (*asked, *left) if cell.row not in ends)
    shown_rows = ends.union([*others][:OTHER_ROWS])
    columns = sorted({cell.column for cell in sheet.cells})
    in_use = {cell.column for cell in sheet.cells if fates[cell.address].use not in UNUSED}
    shown_columns = set(sorted(columns, key=lambda column: column not in in_use)[:MOST_COLUMNS])
    cells = [
        cell for cell in sheet.cells if cell.row in shown_rows and cell.column in shown_columns
    ]
    return Excerpt(
        [cell._replace(text=_as_shown(cell, choices)) for cell in cells],
        {cell.address: fates[cell.address] for cell in cells},
        {reason: (some[:MOST_ADDRESSES], len(some)) for reason, some in addresses.items()},
        len(cells) == len(sheet.cells),
    )


def table_view(excerpt: Excerpt, here_already: list[str], sheet: int) -> SheetTableView:
    texts = {cell.address: cell.text for cell in excerpt.cells}
    uses: dict[str, Use] = {address: fate.use for address, fate in excerpt.fates.items()}
    in_use = [cell for cell in excerpt.cells if uses[cell.address] not in UNUSED]
    lines_in_use = {str(cell.row) for cell in in_use}
    # A tap on the letter of a column that is in doubt counts that column.
    lines_in_use |= {letters(cell.column) for cell in in_use if uses[cell.address] != "ask"}
    uses |= dict.fromkeys(here_already, LEAVE)
    rows = [*dict.fromkeys(str(cell.row) for cell in excerpt.cells)]
    columns = [*map(letters, sorted({cell.column for cell in excerpt.cells}))]

    def cell_view(address: str) -> SheetCellView:
        use, text = uses.get(address, "words"), texts.get(address, "")
        return {"address": address, "text": text, "use": use, "spoken": SPOKEN[use]}

    def line_view(name: str, label: str) -> SheetLineView:
        is_used = name in lines_in_use
        tap = button(label, "correct", sheet=sheet, line=name, role=LEAVE if is_used else COUNT)
        return {"name": name, "label": label, "used": is_used, "action": tap["action"]}

    return {
        "columns": [line_view(name, say("Column {column}", column=name)) for name in columns],
        "rows": [
            {
                **line_view(name, say("Row {row}", row=name)),
                "cells": [cell_view(column + name) for column in columns],
            }
            for name in rows
        ],
    }


def reasons_view(excerpt: Excerpt, here_already: list[str]) -> list[tuple[str, str]]:
    reasons = dict(excerpt.reasons)
    if here_already:
        reasons[HERE_ALREADY] = here_already[:MOST_ADDRESSES], len(here_already)
    return [(_listed_cells(some, count), reason) for reason, (some, count) in reasons.items()]


def with_a_tap_on(address: str, choices: Choices) -> Choices:
    """Extends the selection. The first tap drops other choices, which were for another reading."""
    if SELECTION not in choices:
        return {SELECTION: address}
    joiner = ":" if _open_corner(choices) else ","
    return {**choices, SELECTION: f"{choices[SELECTION]}{joiner}{address}"}


def selection_help(choices: Choices) -> str:
    if SELECTION not in choices:
        return HOW_TO_CORRECT
    if corner := _open_corner(choices):
        # Translators: {cell} is like B2. The teacher is selecting a block of a spreadsheet's cells.
        return say("You started at {cell}. Now tap the last cell.", cell=corner)
    # Translators: {cells} is like B2:D31, a block of a spreadsheet's cells.
    return say(
        "You selected {cells}. To add more, tap their first cell.",
        cells=listed(choices[SELECTION].split(",")),
    )


def tally_buttons(choices: Choices, sheet: int) -> list[ButtonView]:
    """Offers to read a selection of two columns, or two rows, as a frequency table."""
    if SELECTION not in choices or TIMES in choices.values():
        return []
    ranges = ranges_in(choices[SELECTION])
    columns = [*dict.fromkeys(letters(column) for block in ranges for column in block.columns)]
    rows = [*dict.fromkeys(str(row) for block in ranges for row in block.rows)]
    if min(len(columns), len(rows)) != 2:
        return []
    if len(columns) == 2:
        line = columns[1]
        # Translators: A button. A tally is a frequency table.
        label = say("It is a tally: column {column} says how many", column=line)
    else:
        line = rows[1]
        # Translators: A button. A tally is a frequency table.
        label = say("It is a tally: row {row} says how many", row=line)
    return [button(label, "correct", sheet=sheet, line=line, role=TIMES)]


def _open_corner(choices: Choices) -> str:
    """Gives the first corner of the latest range, or "" if it has both corners."""
    latest = choices[SELECTION].rpartition(",")[2]
    return "" if ":" in latest else latest


def _listed_cells(some: list[str], count: int) -> str:
    if count > len(some):
        more = count - len(some)
        # Translators: {cells} is like "B2, B3, B4". {count} is how many other cells there are.
        return say_count(
            "{cells} and {count} more",
            "{cells} and {count} more",
            more,
            count=grouped(more),
            cells=", ".join(some),
        )
    return listed(some)


def _as_shown(cell: SheetCell, choices: Choices) -> str:
    read_as, text = choices.get(cell.address, LEAVE), cell.text
    if cell.kind is CellKind.CROSSED_OUT:
        # Translators: A spreadsheet's cell has this number with a line through it.
        text = say("{number} (crossed out)", number=text)
    if read_as not in (LEAVE, cell.text):
        text = joined("", [read_as, " (", text, ")"])
    return text if len(text) <= LONGEST_TEXT else f"{text[: LONGEST_TEXT - 1]}…"
