"""A sheet as a small table, with what will count marked, and the reasons for the rest."""

from collections.abc import Mapping
from typing import NamedTuple

from ...locale import grouped, joined, listed, say, say_as, say_count
from ...runtime.presenter import Untyped
from ..sheets.ledger import COUNT, LEAVE, Choices, Mark
from ..sheets.sheet import Cell, Flag, Sheet, letters

FIRST_ROWS, LAST_ROWS, OTHER_ROWS, MOST_COLUMNS = 60, 20, 40, 40
LONGEST_TEXT, MOST_PLACES = 40, 6
IDLE = ("leave", "words")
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


class Excerpt(NamedTuple):
    """As much of a sheet as is shown. It is small, so it can be drawn again and again."""

    cells: list[Cell]
    marks: dict[str, Mark]
    # For each reason to leave something out, the first few cells and how many there are.
    reasons: dict[str, tuple[list[str], int]]
    is_whole: bool


def excerpt_of(sheet: Sheet, marks: Mapping[str, Mark], choices: Choices) -> Excerpt:
    rows = [*dict.fromkeys(cell.row for cell in sheet.cells)]
    places: dict[str, list[str]] = {}
    asked, left = [], []
    for cell in sheet.cells:
        mark = marks[cell.address]
        if mark.use == "ask":
            asked.append(cell)
        elif mark.use == "leave":
            left.append(cell)
            places.setdefault(mark.reason, []).append(cell.address)
    ends = {*rows[:FIRST_ROWS], *rows[-LAST_ROWS:]}
    others = dict.fromkeys(cell.row for cell in (*asked, *left) if cell.row not in ends)
    shown_rows = ends.union([*others][:OTHER_ROWS])
    columns = sorted({cell.column for cell in sheet.cells})
    in_use = {cell.column for cell in sheet.cells if marks[cell.address].use not in IDLE}
    shown_columns = set(sorted(columns, key=lambda column: column not in in_use)[:MOST_COLUMNS])
    cells = [one for one in sheet.cells if one.row in shown_rows and one.column in shown_columns]
    return Excerpt(
        [cell._replace(text=_as_shown(cell, choices)) for cell in cells],
        {cell.address: marks[cell.address] for cell in cells},
        {reason: (some[:MOST_PLACES], len(some)) for reason, some in places.items()},
        len(cells) == len(sheet.cells),
    )


def table_view(excerpt: Excerpt, here_already: list[str]) -> Untyped:
    texts = {cell.address: cell.text for cell in excerpt.cells}
    uses = {address: mark.use for address, mark in excerpt.marks.items()}
    in_use = [cell for cell in excerpt.cells if uses[cell.address] not in IDLE]
    lines_in_use = {str(cell.row) for cell in in_use}
    # A tap on the letter of a column that is in doubt counts that column.
    lines_in_use |= {letters(cell.column) for cell in in_use if uses[cell.address] != "ask"}
    uses |= dict.fromkeys(here_already, "leave")
    rows = [*dict.fromkeys(str(cell.row) for cell in excerpt.cells)]
    columns = [*map(letters, sorted({cell.column for cell in excerpt.cells}))]

    def cell_view(address: str) -> Untyped:
        use, text = uses.get(address, "words"), texts.get(address, "")
        return {"address": address, "text": text, "use": use, "spoken": SPOKEN[use]}

    return {
        "columns": [
            _line(name, say("Column {column}", column=name), name in lines_in_use)
            for name in columns
        ],
        "rows": [
            _line(name, say("Row {row}", row=name), name in lines_in_use)
            | {"cells": [cell_view(column + name) for column in columns]}
            for name in rows
        ],
    }


def reasons_view(excerpt: Excerpt, here_already: list[str]) -> list[tuple[str, str]]:
    reasons = dict(excerpt.reasons)
    if here_already:
        reasons[HERE_ALREADY] = here_already[:MOST_PLACES], len(here_already)
    return [(_places(some, count), reason) for reason, (some, count) in reasons.items()]


def _line(name: str, label: str, is_used: bool) -> Untyped:
    action = {"type": "correct", "line": name, "role": LEAVE if is_used else COUNT}
    return {"name": name, "label": label, "used": is_used, "action": action}


def _places(some: list[str], count: int) -> str:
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


def _as_shown(cell: Cell, choices: Choices) -> str:
    read_as, text = choices.get(cell.address, LEAVE), cell.text
    if cell.flag is Flag.CROSSED_OUT:
        # Translators: A spreadsheet's cell has this number with a line through it.
        text = say("{number} (crossed out)", number=text)
    if read_as not in (LEAVE, cell.text):
        text = joined("", [read_as, " (", text, ")"])
    return text if len(text) <= LONGEST_TEXT else f"{text[: LONGEST_TEXT - 1]}…"
