"""Splits a sheet into its titles, its row of headings and its body."""

from collections.abc import Iterable, Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from . import words
from .glossary import meaning
from .ledger import Account
from .sheet import Cell

# The headings are looked for in this many rows.
TOP_ROWS = 30


class Row(NamedTuple):
    number: int
    # By column, from the left.
    cells: dict[int, Cell]

    @property
    def first(self) -> Cell:
        return next(iter(self.cells.values()))

    def cells_at(self, columns: set[int]) -> list[Cell]:
        return [cell for column, cell in self.cells.items() if column in columns]

    def text_at(self, column: int) -> str:
        return self.cells[column].text.lower() if column in self.cells else ""


class Table(NamedTuple):
    titles: list[Row]
    # It has no cells if the table has no headings.
    headings: Row
    body: list[Row]


def rows_of(cells: Iterable[Cell]) -> list[Row]:
    by_row = groupby(cells, lambda cell: cell.row)
    return [Row(number, {cell.column: cell for cell in row}) for number, row in by_row]


def table_in(cells: Sequence[Cell], account: Account) -> Table:
    """The headings are a row of words over the numbers, somewhere above the first result."""
    rows = rows_of(cells)
    top = [*takewhile(lambda row: _is_above_the_results(row, account), rows[:TOP_ROWS])]
    below = {
        cell.column for row in rows[len(top) :] for cell in account.numbers(row.cells.values())
    }
    ranks = {}
    for place, row in enumerate(top):
        texts = [cell.text for cell in row.cells_at(below or set(row.cells))]
        is_a_pupil = all(map(words.is_an_absence, texts)) or any(map(words.may_be_a_slip, texts))
        if not (account.typed or is_a_pupil or account.numbers(row.cells.values())):
            is_known = any(account.words.is_a_heading(meaning(text)) for text in texts)
            # A title has one cell. The lowest row with known words wins, or else the widest.
            ranks[place] = len(row.cells) > 1, is_known, place if is_known else len(row.cells)
    if not ranks:
        return Table([], Row(0, {}), rows)
    place = max(ranks, key=ranks.__getitem__)
    return Table(rows[:place], rows[place], rows[place + 1 :])


def _is_above_the_results(row: Row, account: Account) -> bool:
    """Whether the row has no possible result, or is a title such as "Week, 2" or "Cards:, 9"."""
    label = row.first.text
    is_a_title = label.endswith(":") or words.DETAIL.search(meaning(label))
    return bool(is_a_title) or not any(map(account.could_count, row.cells.values()))
