"""Finds the columns that hold the results, if the table is *plain*, and otherwise asks.

A plain table can be read in only one way. It has one column of results, or a column for each turn,
or it is a frequency table.
"""

import re
from itertools import pairwise
from typing import NamedTuple

from ...locale import say
from . import words
from .glossary import meaning
from .ledger import COUNT, LEAVE, WORKED_OUT, YOU_LEFT_IT, Ledger
from .numbers import amount, how_many
from .sheet import CellKind, SheetCell, letters
from .tables import SheetTable

# Translators: Follows "Row 5 (cell B5):". The teacher selects cells by tapping them in a table.
SELECT_THE_CELLS = say("it is not clear which cells hold the results, so please select them.")


class Column(NamedTuple):
    number: int
    # The heading's `meaning`, without anything in brackets. It is empty if there is no heading.
    heading: str
    cells: list[SheetCell]


class ResultColumns(NamedTuple):
    """The numbers of the columns that are used."""

    results: set[int]
    frequencies: set[int]


class ColumnFinder:
    def __init__(self, table: SheetTable, ledger: Ledger) -> None:
        self._table, self._ledger, self._vocabulary = table, ledger, ledger.vocabulary
        self._reads_seats = ledger.result_kind.is_a_seat
        self._columns = _columns_of(table)
        self._numeric = [*filter(self._is_numeric, self._columns)]
        self._names = [*filter(self._holds_names, self._columns)]

    def result_columns(self) -> ResultColumns:
        """Finds the columns, with the teacher's corrections. Asks if nothing settles them."""
        choices = {
            column.number: self._ledger.choices.get(letters(column.number))
            for column in self._columns
        }
        chosen = {number for number, choice in choices.items() if choice == COUNT}
        dropped = {number for number, choice in choices.items() if choice == LEAVE}
        for column in self._columns:
            if column.number in dropped or _is_a_summary(column):
                reason = YOU_LEFT_IT if column.number in dropped else WORKED_OUT
                self._ledger.leave(self._ledger.numbers(column.cells), reason)
        candidates = [column for column in self._numeric if not self._holds_no_results(column)]
        frequencies = _without_repeats([*filter(self._holds_frequencies, candidates)])
        results = [column for column in candidates if not self._holds_frequencies(column)]
        if not self._is_plain(results, frequencies):
            if not chosen and not dropped:
                self._ask(candidates or self._numeric or self._columns)
            results, frequencies = [], []
        return ResultColumns(
            {column.number for column in results} - dropped | chosen,
            {column.number for column in frequencies} - dropped - chosen,
        )

    def _is_numeric(self, column: Column) -> bool:
        if self._ledger.typed:
            return any(cell.kind is not CellKind.NAME for cell in column.cells)
        is_headed = self._vocabulary.heading.fullmatch(column.heading) or (
            self._vocabulary.tally.fullmatch(column.heading)
            or words.numbered_stem(column.heading) == "turn"
        )
        has_a_typo = not column.heading and any(
            words.may_be_a_typo(cell.text) for cell in column.cells
        )
        return bool(is_headed or has_a_typo or self._ledger.numbers(column.cells))

    def _holds_names(self, column: Column) -> bool:
        if words.PERSON.fullmatch(column.heading):
            return True
        is_left_of_numbers = self._numeric and column.number < self._numeric[-1].number
        is_varied = len({cell.text for cell in column.cells}) > 1
        return bool(is_left_of_numbers) and is_varied and not self._is_numeric(column)

    def _holds_no_results(self, column: Column) -> bool:
        """Whether a column plainly holds totals, guesses, ages, ids, row numbers or the like."""
        heading, vocabulary = column.heading, self._vocabulary
        if (
            _is_a_summary(column)
            or words.GUESS.search(heading)
            or self._holds_labelled_summaries(column)
        ):
            return True
        if vocabulary.mention.search(heading) or self._may_hold_frequencies(column):
            return False
        # The number of players is one of the rules, so it is never passed over.
        if self._reads_seats and re.fullmatch("place|position|player|.*players", heading):
            return False
        if words.names_a_detail(heading):
            return True
        if not self._names or self._ledger.typed:
            return False
        amounts = [amount(cell.text) or 0 for cell in self._ledger.numbers(column.cells)]
        are_ids = all(number > 100 and number not in self._ledger.possible for number in amounts)
        is_an_index = column.number < self._names[0].number and _numbers_the_rows(column)
        return len(amounts) > 1 and (are_ids or is_an_index)

    def _holds_labelled_summaries(self, column: Column) -> bool:
        """Whether each number has a label such as "Mean" on its left, in place of a heading."""
        rows = (row for row in self._table.body if column.number in row.cells)
        labels = (meaning(row.text_at(column.number - 1)) for row in rows)
        return not column.heading and all(map(words.is_only_a_summary, labels))

    def _may_hold_frequencies(self, column: Column) -> bool:
        follows_results = not self._names and column.number > self._numeric[0].number
        says_how_many = words.says_how_many(column.heading) and follows_results
        return bool(says_how_many or self._vocabulary.tally.search(column.heading))

    def _holds_frequencies(self, column: Column) -> bool:
        """A vague heading such as "Number" counts only beside a column of distinct results."""
        if self._vocabulary.tally.search(column.heading):
            return True
        is_an_index = words.names_a_detail(column.heading) and _numbers_the_rows(column)
        if is_an_index or self._vocabulary.mention.search(column.heading):
            return False
        first = self._numeric[0]
        are_results = _are_distinct(first) and not words.names_a_detail(first.heading)
        return are_results and self._may_hold_frequencies(column)

    def _is_plain(self, results: list[Column], frequencies: list[Column]) -> bool:
        """Whether these columns are the only sensible way to read the table."""
        if any(self._vocabulary.is_of_another_game(column.heading) for column in results):
            return False
        if frequencies or not results:
            return len(results) == len(frequencies) == 1
        if self._ledger.typed:
            return len(results) == 1 or not self._is_a_typed_table(results)
        if len(results) > 1:
            return self._are_turns(results)
        (column,) = results
        may_be_counts = any(
            self._may_hold_frequencies(later) or not words.names_a_detail(later.heading)
            for later in self._columns
            if later.number > column.number and later.cells
        )
        if may_be_counts and not self._names and _are_distinct(column):
            return False
        if self._vocabulary.mention.search(column.heading):
            return True
        if self._reads_seats:
            # Under another heading, small numbers could be each player's seat, or wins.
            return len(self._columns) == 1 and column.heading in ("", "seat", "seats")
        return not any(map(_is_a_summary, self._numeric))

    def _are_turns(self, columns: list[Column]) -> bool:
        """Whether the headings are like "Turn 1, Turn 2", or are one merged "Scores"."""
        first, *others = columns
        stems = {words.numbered_stem(column.heading) for column in columns}
        if len(stems) == 1 and None not in stems:
            headings = {self._table.headings.text_at(column.number) for column in columns}
            is_of_games = not self._reads_seats or stems <= {"turn", "winner"}
            return len(headings) == len(columns) and is_of_games
        is_merged = words.PLURAL.search(first.heading) and not any(
            column.heading for column in others
        )
        if not is_merged or not self._names or columns[-1].number - first.number != len(others):
            return False
        used = {column.number for column in columns}
        rows = [[amount(cell.text) or 0 for cell in row.cells_at(used)] for row in self._table.body]
        # The last column may be a total.
        return sum(row[-1:] == [sum(row[:-1])] for row in rows) <= len(rows) / 2

    def _is_a_typed_table(self, columns: list[Column]) -> bool:
        """Whether typing has a line of headings, or the shape of a frequency table."""
        rows = [(row, self._ledger.numbers(row.cells.values())) for row in self._table.body]
        has_headings = any(" " in row.first.text for row, numbers in rows if not numbers)
        lines = [numbers for _, numbers in rows if numbers]
        if has_headings or self._names or len({*map(len, lines)}) > 1 or len(lines) < 2:
            return has_headings
        is_down = (len(columns) == 2 or len(lines) > 2) and _is_ascending(columns[0].cells)
        return is_down or (len(lines) == 2 < len(columns) and _is_ascending(lines[0]))

    def _ask(self, columns: list[Column]) -> None:
        last = columns[-1]
        top = self._table.headings.cells.get(last.number) or last.cells[0]
        numbers = self._ledger.numbers(cell for column in columns for cell in column.cells)
        self._ledger.ask(numbers, self._ledger.about(top, SELECT_THE_CELLS))


def _columns_of(table: SheetTable) -> list[Column]:
    cells: dict[int, list[SheetCell]] = {number: [] for number in table.headings.cells}
    for row in table.body:
        for number, cell in row.cells.items():
            cells.setdefault(number, []).append(cell)
    headings = {
        number: re.sub(r"(?<=.)\(.*\)", "", table.headings.text_at(number)) for number in cells
    }
    return [Column(number, meaning(headings[number]), cells[number]) for number in sorted(cells)]


def _is_a_summary(column: Column) -> bool:
    return bool(words.SUMMARY.search(column.heading) or words.MAX.search(column.heading))


def _without_repeats(frequencies: list[Column]) -> list[Column]:
    """Keeps only the last column if they all agree, as tally marks and their numbers do."""
    counts = [{cell.row: how_many(cell.text) for cell in column.cells} for column in frequencies]
    agree = all(by_row.items() <= counts[-1].items() for by_row in counts)
    return frequencies[-1:] if agree else frequencies


def _are_distinct(column: Column) -> bool:
    return len({cell.text for cell in column.cells}) == len(column.cells)


def _numbers_the_rows(column: Column) -> bool:
    amounts = [number for cell in column.cells if (number := amount(cell.text)) is not None]
    return amounts == [*range(1, len(amounts) + 1)]


def _is_ascending(cells: list[SheetCell]) -> bool:
    return all(a < b for a, b in pairwise(amount(cell.text) or 0 for cell in cells))
