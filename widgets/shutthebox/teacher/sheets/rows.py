"""Finds the rows that are named as figures, and those that are unlike their neighbours."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import chain
from statistics import fmean

from ...engine.words import quoted
from ...locale import say
from . import words
from .columns import Layout
from .figures import ANY_FIGURE, Figures, Numbers, length_of_foot, sums_up
from .glossary import is_translated, meaning
from .ledger import Account
from .numbers import amount, has_a_digit
from .sheet import Flag
from .tables import Row, Table

# A row's number, and why it is in doubt.
Doubts = Iterator[tuple[int, str]]
# This share of the rows sets the pattern that the others are held to.
MOST = 2 / 3
# Translators: Follows "Row 5 (cell B5):". "It" is the row.
MAY_BE_A_FIGURE = say("it may be a total, an average or the like, of the rows above.")
# Translators: Follows "Row 5 (cell B5):". "It" is the row.
LACKS_A_DETAIL = say("it lacks a name or a detail that the others have.")


class RowJudge:
    def __init__(self, table: Table, layout: Layout, account: Account) -> None:
        self._headings, self._account = table.headings, account
        self._is_a_tally, self._used = bool(layout.frequencies), layout.results | layout.frequencies
        self._leftmost, self._rightmost = min(self._used), max(self._used)
        self._labels = {row.number: self._label_of(row) for row in table.body}
        self._is_in_english = not any(is_translated(c.text) for c in self._headings.cells.values())
        self.summaries = {row.number for row in table.body if self._is_a_summary(row)}
        rows = [row for row in table.body if row.number not in self.summaries]
        self._rows = [row for row in rows if account.numbers(row.cells_at(self._used))]

    def doubts(self) -> dict[int, str]:
        """Gives the first reason to doubt each row, by the row's number."""
        found = chain(self._zeros(), self._foot(), self._odd_labels(), self._missing_details())
        return dict(reversed([*found])) if self._rows else {}

    def _label_of(self, row: Row) -> str:
        """The row's words to the left of the results, or to the right if it starts with those."""
        cells = [cell for cell in row.cells.values() if not self._account.is_numeric(cell)]
        # An email address has digits and small letters that say nothing about its row.
        cells = [cell for cell in cells if "@" not in cell.text]
        if self._is_a_tally:
            # A frequency table has "Total" where a result would be.
            return " ".join(cell.text for cell in cells if cell.column < self._rightmost)
        if self._leftmost > 1:
            return " ".join(cell.text for cell in cells if cell.column < self._leftmost)
        return " ".join(cell.text for cell in cells if cell.column not in self._used)

    def _is_a_summary(self, row: Row) -> bool:
        cells, label = row.cells_at(self._used), self._labels[row.number]
        if cells and all(cell.flag is Flag.SUMS_UP for cell in cells):
            return True
        # In an English sheet, Media may be a pupil.
        may_be_a_name = self._is_in_english and label.isascii() and is_translated(label)
        return words.is_only_a_summary(meaning(label)) and not may_be_a_name

    def _numbers(self, row: Row) -> Numbers:
        return {cell.column: amount(cell.text) or 0 for cell in row.cells_at(self._used)}

    def _zeros(self) -> Doubts:
        """A 0 is a shut box, but a register also gives one to a pupil who was away."""
        if self._is_a_tally:
            return
        played = [row for row in self._rows if any(self._numbers(row).values())]
        columns = {column for row in self._rows for column in row.cells} - self._used
        marks = {column: {row.text_at(column) for row in played} for column in sorted(columns)}
        registers = [one for one in marks if self._may_be_a_register(one, marks[one], len(played))]
        for row in self._rows:
            if any(amount(cell.text) == 0 for cell in row.cells_at(self._used)):
                _, *others = row.cells
                says_so = [one for one in others if words.ABSENT.search(meaning(row.text_at(one)))]
                for column in says_so + [
                    one for one in registers if row.text_at(one) not in marks[one]
                ]:
                    if not words.SHUT.search(meaning(row.text_at(column))):
                        yield row.number, _zero_beside(row, column)

    def _may_be_a_register(self, column: int, marks: set[str], rows: int) -> bool:
        """Names differ from row to row. A register's marks are short, repeated or often blank."""
        heading = meaning(self._headings.text_at(column))
        if any(one.search(heading) for one in words.NOT_A_REGISTER):
            return False
        are_short = all(re.fullmatch(r"\D|1|yes|true", mark) for mark in marks)
        if "" in marks or (are_short and column != self._rows[0].first.column):
            return True
        return bool(words.REGISTER.search(heading)) or 0 < len(marks) <= rows / 2

    def _foot(self) -> Doubts:
        """The last rows may be figures if they follow a named one, or by their arithmetic."""
        rows, numbers = self._rows, [*map(self._numbers, self._rows)]
        length = sum(row.number > max(self.summaries, default=row.number) for row in rows)
        length = length if length < len(rows) / 2 else 0
        if len(rows) > 1 and not self._is_a_tally and not self._account.kind.is_a_seat:
            if self._account.typed and len(numbers[-1]) == 1:
                # Typed numbers are one list, however they are spread over the lines.
                numbers = [{0: number} for row in numbers for number in row.values()]
            length = max(length, length_of_foot(numbers, self._suspect_figures()))
        for row in rows[-length:] if length else ():
            yield row.number, MAY_BE_A_FIGURE

    def _suspect_figures(self) -> Figures:
        """The more plainly the last row carries on the list, the fewer figures it could be."""
        *_, before, last = self._rows
        first_label, label = self._labels[self._rows[0].number], self._labels[last.number]
        has_details = len([column for column in last.cells if column < self._leftmost]) > 1
        if has_details or _pattern(label) == _pattern(first_label) != "":
            return ()
        if last.number - 1 not in self._labels and before.number - 1 in self._labels:
            return ANY_FIGURE
        if label:
            return (
                (sum,) if label.istitle() and " " in label and " " in first_label else (sum, fmean)
            )
        # In a bare list, the third number is often the total of two by chance.
        return (sum,) if sum(len(row.cells) for row in self._rows) > 3 else ()

    def _odd_labels(self) -> Doubts:
        named = {row.number: label for row in self._rows if (label := self._labels[row.number])}
        odd = {number for number, label in named.items() if words.SUMMARY.search(meaning(label))}
        # Labels such as "Week 1" and "Week 2" are not odd where every row has one.
        if len({label.split()[0] for label in named.values()}) > 1:
            odd |= {number for number, label in named.items() if words.is_not_a_name(label)}
        odd |= _exceptions({number: has_a_digit(label) for number, label in named.items()})
        # Each part of a name has a capital, unlike "Marks available".
        in_small_letters = {number: one.split()[-1].islower() for number, one in named.items()}
        odd |= {number for number in _exceptions(in_small_letters) if in_small_letters[number]}
        if 2 * sum(map(bool, map(_pattern, named.values()))) > len(named):
            odd |= _exceptions({number: _pattern(label) for number, label in named.items()})
        odd |= {row.number for row in (self._rows[0], *self._rows[-2:]) if self._may_be_max(row)}
        for number in sorted(odd):
            label = quoted(named[number])
            # Translators: Follows "Row 5 (cell B5):". "It" is the row.
            yield number, say("it is labelled {label}, unlike the other rows.", label=label)

    def _may_be_max(self, row: Row) -> bool:
        """Max and Min are taken for pupils unless their scores are the highest or the lowest."""
        if not words.MAX.search(meaning(self._labels[row.number])):
            return False
        return sums_up(self._numbers(row), [*map(self._numbers, self._rows)], (max, min))

    def _missing_details(self) -> Doubts:
        """A row that lacks the name, the id or the class that most rows have."""
        filled = Counter(column for row in self._rows for column in row.cells)
        for column, times in filled.items():
            if column < self._leftmost and times >= MOST * len(self._rows):
                yield from ((r.number, LACKS_A_DETAIL) for r in self._rows if column not in r.cells)
        first, turns = self._rows[0], [*range(1, len(self._used) + 1)]
        is_merged = self._headings.cells and self._rightmost not in self._headings.cells
        is_in_order = [*self._numbers(first).values()] == turns != [1]
        if is_merged and is_in_order and not _pattern(self._labels[first.number]):
            # Translators: Follows "Row 5 (cell B5):". "It" is the row.
            yield first.number, say("its numbers may only number the turns.")


def _exceptions(features: Mapping[int, object]) -> set[int]:
    """The rows that differ from what most rows share."""
    shared = [one for one, n in Counter(features.values()).items() if n >= MOST * len(features)]
    return {number for number, feature in features.items() if shared and feature not in shared}


def _pattern(label: str) -> str:
    """What labels such as "Pupil A" and "Pupil B", or "A" and "B", share. Blank for a name."""
    found = re.fullmatch(r"(\w+\W+|[A-Za-z]+(?=\d))?(?:[A-Z]|\d+)\W*", label)
    return f"{found[1] or ''}#" if found else ""


def _zero_beside(row: Row, column: int) -> str:
    if column not in row.cells:
        # Translators: Follows "Row 5 (cell B5):".
        return say("a 0 means a shut box, but this row lacks a mark that the others have.")
    word = quoted(row.cells[column].text)
    # Translators: Follows "Row 5 (cell B5):". {word} is like 'absent'.
    return say("a 0 means a shut box, but this row also says {word}.", word=word)
