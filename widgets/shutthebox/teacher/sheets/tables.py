"""Splits a sheet into its titles, its row of headings and its body."""

from collections.abc import Iterable, Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from . import words
from .glossary import meaning
from .ledger import Ledger
from .sheet import SheetCell

# The headings are looked for in this many rows.
TOP_ROWS = 30


class Row(NamedTuple):
    number: int
    # The keys are the columns, from the left.
    cells: dict[int, SheetCell]

    @property
    def first(self) -> SheetCell:
        return next(iter(self.cells.values()))

    def cells_at(self, columns: set[int]) -> list[SheetCell]:
        return [cell for column, cell in self.cells.items() if column in columns]

    def text_at(self, column: int) -> str:
        return self.cells[column].text.lower() if column in self.cells else ""


class SheetTable(NamedTuple):
    titles: list[Row]
    # This row has no cells if the table has no headings.
    headings: Row
    body: list[Row]


def rows_of(cells: Iterable[SheetCell]) -> list[Row]:
    by_row = groupby(cells, lambda cell: cell.row)
    return [Row(number, {cell.column: cell for cell in row}) for number, row in by_row]


def table_in(cells: Sequence[SheetCell], ledger: Ledger) -> SheetTable:
    """Splits the cells at the headings, which are a row of words above the first result."""
    rows = rows_of(cells)
    top = [*takewhile(lambda row: _is_above_the_results(row, ledger), rows[:TOP_ROWS])]
    below = {cell.column for row in rows[len(top) :] for cell in ledger.numbers(row.cells.values())}
    ranks = {}
    for index, row in enumerate(top):
        texts = [cell.text for cell in row.cells_at(below or set(row.cells))]
        is_a_pupil = all(map(words.is_an_absence, texts)) or any(map(words.may_be_a_typo, texts))
        if not (ledger.typed or is_a_pupil or ledger.numbers(row.cells.values())):
            is_known = any(ledger.vocabulary.is_a_heading(meaning(text)) for text in texts)
            # A title has one cell. The lowest row with known words wins, or else the widest.
            ranks[index] = len(row.cells) > 1, is_known, index if is_known else len(row.cells)
    if not ranks:
        return SheetTable([], Row(0, {}), rows)
    index = max(ranks, key=ranks.__getitem__)
    return SheetTable(rows[:index], rows[index], rows[index + 1 :])


def _is_above_the_results(row: Row, ledger: Ledger) -> bool:
    """Whether the row has no possible result, or is a title such as "Week, 2" or "Cards:, 9"."""
    label = row.first.text
    is_a_title = label.endswith(":") or words.DETAIL.search(meaning(label))
    return bool(is_a_title) or not any(map(ledger.could_count, row.cells.values()))
