"""Splits a sheet into its one table's headings and body, and whatever is above them."""

from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from .account import COUNT, TIMES, WORKED_OUT, Account
from .glossary import meaning
from .places import is_a_row
from .sheet import Cell
from .words import PERSON, is_an_absence, is_only_a_summary, may_be_a_slip, numbered_stem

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


class Table(NamedTuple):
    above: list[Row]
    # By column. It is empty if the table has no headings.
    headings: dict[int, Cell]
    body: list[Row]

    def cells_under(self, column: int) -> list[Cell]:
        return [row.cells[column] for row in self.body if column in row.cells]


def rows_of(cells: Iterable[Cell]) -> list[Row]:
    by_row = groupby(sorted(cells, key=lambda cell: cell[:2]), lambda cell: cell.row)
    return [Row(number, {cell.column: cell for cell in row}) for number, row in by_row]


def has_frequencies_in_a_row(account: Account) -> bool:
    return any(is_a_row(name) and role == TIMES for name, role in account.choices.items())


def table_in(cells: Sequence[Cell], account: Account) -> Table:
    """A table that runs across the page is turned, so that its results are in columns."""
    figures = _figures_beside(cells, account)
    account.leave(figures, WORKED_OUT)
    rows = rows_of(cell for cell in cells if cell not in figures)
    if has_frequencies_in_a_row(account) or _runs_across(rows, account):
        # The titles stay out of it, as turning would put them among the headings.
        table = [row for row in rows if len(row.cells) > 1]
        rows = rows_of(cell.turn() for row in table for cell in row.cells.values())
    place = None if account.typed else _find_headings(rows[:TOP_ROWS], account)
    if place is None:
        return Table([], {}, rows)
    return Table(rows[:place], rows[place].cells, rows[place + 1 :])


def _figures_beside(cells: Sequence[Cell], account: Account) -> set[Cell]:
    """Pairs such as "Mean, 9" that an empty column sets apart, to the right of the table."""
    columns = {cell.column for cell in cells}
    after_a_gap = {column for column in columns if column - 1 not in columns} - {min(columns)}
    return {
        cell
        for label, number in pairwise(cells)
        if label.column in after_a_gap and label.row == number.row
        if account.is_numeric(number) and is_only_a_summary(meaning(label.text))
        for cell in (label, number)
    }


def _runs_across(rows: list[Row], account: Account) -> bool:
    """Whether the first row with numbers is like "Score, 0, 5, 12" or "Seat 1, Seat 2"."""
    for row in rows[:TOP_ROWS]:
        if numbers := [cell for cell in row.cells.values() if account.is_numeric(cell)]:
            is_headed = account.words.heading.fullmatch(meaning(row.first.text))
            are_seats = all(cell.text[0].isalpha() for cell in numbers)
            return len(numbers) > 1 and bool(is_headed or are_seats) and not account.typed
    return False


def _find_headings(rows: list[Row], account: Account) -> int | None:
    numbers = [cell for row in rows for cell in row.cells.values() if account.is_numeric(cell)]
    weights = {}
    for place, row in enumerate(rows):
        over_numbers = row.cells_at({cell.column for cell in numbers if cell.row > row.number})
        if _may_be_headings(row, over_numbers, numbers, account):
            weights[place] = sum(_weight(meaning(cell.text), account) for cell in over_numbers)
            weights[place] += any(PERSON.fullmatch(meaning(one.text)) for one in row.cells.values())
    if any(weights.values()):
        place = max(weights, key=lambda one: (weights[one], len(rows[one].cells)))
        # Headings may take two rows, and then the lower one says more about each column.
        return place + 1 if weights.get(place + 1, 0) >= max(weights[place] - 1, 2) else place
    on_top = [place for place in weights if rows[place].number <= numbers[0].row]
    return max(on_top, key=lambda one: len(rows[one].cells), default=None)


def _may_be_headings(
    row: Row, over_numbers: list[Cell], numbers: list[Cell], account: Account
) -> bool:
    """Whether the row is words, or the turns' numbers, with some number below it."""
    texts = [cell.text for cell in over_numbers]
    if any(map(may_be_a_slip, texts)) or all(map(is_an_absence, texts)):
        return False
    own = [cell.text for cell in row.cells.values() if account.is_numeric(cell)]
    if not own:
        return True
    # As in "Name, 1, 2, 3", where "Name" may also be left blank.
    over_names = meaning(row.first.text) in ("name", "pupil") or row.first == numbers[0]
    is_first = row.number == numbers[0].row and account.choices.get(row.first.row_name) != COUNT
    is_in_order = len(own) > 1 and own == [str(turn + 1) for turn in range(len(own))]
    return is_first and is_in_order and over_names and numbers[0].column > 1


def _weight(words: str, account: Account) -> int:
    """How much the words read like a heading. A title only mentions results, so it weighs less."""
    known = account.words
    if known.heading.fullmatch(words) or known.tally.fullmatch(words):
        return 2
    return 2 if numbered_stem(words) in ("turn", "") else int(bool(known.mention.search(words)))
