"""A sheet as a small table, with what will count marked, and the reasons for the rest."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from ...locale import grouped, joined, listed, say, say_as, say_count
from ...page.presenter import View
from ...results.reader.account import COUNT, LEAVE, Choices, Mark
from ...results.reader.numbers import has_a_digit, tally_marks
from ...results.reader.sheet import CROSSED_OUT, Cell, Sheet, letters

FIRST_ROWS, LAST_ROWS, OTHER_ROWS, MOST_COLUMNS = 60, 20, 40, 30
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
    used = [cell for cell in sheet.cells if marks[cell.address].use in ("count", "times")]
    ends = {*rows[:FIRST_ROWS], *rows[-LAST_ROWS:]}
    others = dict.fromkeys(cell.row for cell in (*asked, *left) if cell.row not in ends)
    shown_rows = ends.union([*others][:OTHER_ROWS])
    columns = dict.fromkeys(cell.column for cell in (*asked[:1], *used, *asked, *sheet.cells))
    shown_columns = set([*columns][:MOST_COLUMNS])
    cells = [one for one in sheet.cells if one.row in shown_rows and one.column in shown_columns]
    return Excerpt(
        [cell._replace(text=_as_shown(cell, choices)) for cell in cells],
        {cell.address: marks[cell.address] for cell in cells},
        {reason: (some[:MOST_PLACES], len(some)) for reason, some in places.items()},
        len(cells) == len(sheet.cells),
    )


def table_view(excerpt: Excerpt, here_already: Collection[str]) -> View:
    uses = {
        (cell.row, cell.column): "leave"
        if cell.address in here_already
        else excerpt.marks[cell.address].use
        for cell in excerpt.cells
    }
    texts = {(cell.row, cell.column): cell.text for cell in excerpt.cells}
    rows = sorted({cell.row for cell in excerpt.cells})
    columns = sorted({cell.column for cell in excerpt.cells})
    in_use = [cell for cell in excerpt.cells if excerpt.marks[cell.address].use not in IDLE]
    used_rows, used_columns = {one.row for one in in_use}, {one.column for one in in_use}
    return {
        "columns": [
            _line(letters(one), say("Column {column}", column=letters(one)), one in used_columns)
            for one in columns
        ],
        "rows": [
            _line(str(row), say("Row {row}", row=row), row in used_rows)
            | {
                "cells": [
                    {
                        "text": texts.get((row, column), ""),
                        "use": uses.get((row, column), "words"),
                        "spoken": SPOKEN[uses.get((row, column), "words")],
                    }
                    for column in columns
                ]
            }
            for row in rows
        ],
    }


def reasons_view(excerpt: Excerpt, here_already: list[str]) -> list[tuple[str, str]]:
    reasons = dict(excerpt.reasons)
    if here_already:
        reasons[HERE_ALREADY] = here_already[:MOST_PLACES], len(here_already)
    return [(_places(some, count), reason) for reason, (some, count) in reasons.items()]


def has_numbers(excerpt: Excerpt | None, line: str) -> bool:
    """Whether the row or the column of this name has anything that could be counted."""
    shown = excerpt.cells if excerpt else []
    cells = [cell for cell in shown if line in (cell.row_name, cell.column_name)]
    return any(has_a_digit(cell.text) or tally_marks(cell.text) for cell in cells)


def _line(name: str, label: str, is_used: bool) -> View:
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
    if text.endswith(CROSSED_OUT):
        # Translators: A spreadsheet's cell has this number with a line through it.
        text = say("{number} (crossed out)", number=text.removesuffix(CROSSED_OUT).strip())
    if read_as not in (LEAVE, text):
        text = joined("", [read_as, " (", text, ")"])
    return text if len(text) <= LONGEST_TEXT else f"{text[: LONGEST_TEXT - 1]}…"
