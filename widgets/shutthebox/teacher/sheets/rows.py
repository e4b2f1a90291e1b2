"""Finds the rows that may not be a pupil's results: totals, averages, absences and notes.

A row that is labelled as a summary is left out. One that is only unlike the others is asked about.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain
from statistics import fmean, median

from ...engine.words import quoted
from ...locale import say
from . import words
from .columns import ResultColumns
from .glossary import is_translated, meaning, words_in
from .ledger import Ledger
from .numbers import amount, has_a_digit
from .sheet import CellKind
from .tables import Row, SheetTable

# One row's numbers, by column.
Numbers = dict[int, float]
Statistics = Sequence[Callable[[list[float]], float]]

# The foot is the rows at the end of a table that may be statistics of the rows above.
LONGEST_FOOT = 8
# One pupil's score is often the median or the highest by chance. Several numbers seldom all are.
ANY_STATISTIC: Statistics = (
    sum,
    fmean,
    median,
    max,
    min,
    lambda numbers: max(numbers) - min(numbers),
)
# Fewer names than this are too often in alphabetical order by chance.
FEWEST_IN_ORDER = 4
# A row's number, and why it is in doubt.
RowDoubts = Iterator[tuple[int, str]]
# When this share of the rows have a feature, the rest are exceptions.
USUAL_SHARE = 2 / 3
# Translators: Follows "Row 5 (cell B5):". "It" is the row.
MAY_BE_A_SUMMARY = say("it may be a total, an average or the like, of the rows above.")
# Translators: Follows "Row 5 (cell B5):". "It" is the row.
LACKS_A_DETAIL = say("it lacks a name or a detail that the others have.")


class RowChecker:
    def __init__(self, table: SheetTable, columns: ResultColumns, ledger: Ledger) -> None:
        self._headings, self._ledger = table.headings, ledger
        self._is_a_tally = bool(columns.frequencies)
        self._used = columns.results | columns.frequencies
        self._leftmost, self._rightmost = min(self._used), max(self._used)
        self._labels = {row.number: self._label_of(row) for row in table.body}
        self._is_in_english = not any(is_translated(c.text) for c in self._headings.cells.values())
        self.summaries = {row.number for row in table.body if self._is_a_summary(row)}
        rows = [row for row in table.body if row.number not in self.summaries]
        self._rows = [row for row in rows if ledger.numbers(row.cells_at(self._used))]

    def doubts(self) -> dict[int, str]:
        """Gives the first reason to doubt each row, by the row's number."""
        found = chain(self._zeros(), self._foot(), self._odd_labels(), self._missing_details())
        return dict(reversed([*found])) if self._rows else {}

    def _label_of(self, row: Row) -> str:
        """Joins the words left of a row's results, or else those right of a first column."""
        cells = [cell for cell in row.cells.values() if not self._ledger.is_numeric(cell)]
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
        if cells and all(cell.kind is CellKind.SUMS_UP for cell in cells):
            return True
        # In an English sheet, Media may be a pupil.
        may_be_a_name = self._is_in_english and label.isascii() and is_translated(label)
        return words.is_only_a_summary(meaning(label)) and not may_be_a_name

    def _numbers(self, row: Row) -> Numbers:
        return {cell.column: amount(cell.text) or 0 for cell in row.cells_at(self._used)}

    def _zeros(self) -> RowDoubts:
        """Doubts a 0 that may mean an absence, as it does in a register, and not a shut box."""
        if self._is_a_tally:
            return
        played = [row for row in self._rows if any(self._numbers(row).values())]
        columns = {column for row in self._rows for column in row.cells} - self._used
        texts = {column: {row.text_at(column) for row in played} for column in sorted(columns)}
        registers = [
            column
            for column in texts
            if self._may_be_a_register(column, texts[column], len(played))
        ]
        for row in self._rows:
            if any(amount(cell.text) == 0 for cell in row.cells_at(self._used)):
                _, *others = row.cells.values()
                absent = [cell.column for cell in others if words.ABSENT.search(meaning(cell.text))]
                odd = [column for column in registers if row.text_at(column) not in texts[column]]
                for column in absent + odd:
                    if not words.SHUT.search(meaning(row.text_at(column))):
                        yield row.number, _zero_beside(row, column)

    def _may_be_a_register(self, column: int, texts: set[str], rows: int) -> bool:
        """Whether a column may record attendance: its texts are short, repeated or blank."""
        heading = meaning(self._headings.text_at(column))
        if any(pattern.search(heading) for pattern in words.NOT_A_REGISTER):
            return False
        are_short = all(re.fullmatch(r"\D|1|yes|true", text) for text in texts)
        if "" in texts or (are_short and column != self._rows[0].first.column):
            return True
        return bool(words.REGISTER.search(heading)) or 0 < len(texts) <= rows / 2

    def _foot(self) -> RowDoubts:
        """Doubts the last rows if they follow a labelled summary, or add up as one would."""
        rows, numbers = self._rows, [*map(self._numbers, self._rows)]
        length = sum(row.number > max(self.summaries, default=row.number) for row in rows)
        length = length if length < len(rows) / 2 else 0
        if len(rows) > 1 and not self._is_a_tally and not self._ledger.result_kind.is_a_seat:
            if self._ledger.typed and len(numbers[-1]) == 1:
                # Typed numbers are one list, however they are spread over the lines.
                numbers = [{0: number} for row in numbers for number in row.values()]
            length = max(length, length_of_foot(numbers, self._suspect_statistics()))
        for row in rows[-length:] if length else ():
            yield row.number, MAY_BE_A_SUMMARY

    def _suspect_statistics(self) -> Statistics:
        """Lists the statistics that the last row could be: fewer if it resembles a pupil's."""
        *_, before, last = self._rows
        first_label, label = self._labels[self._rows[0].number], self._labels[last.number]
        has_details = len([column for column in last.cells if column < self._leftmost]) > 1
        if has_details or _pattern(label) == _pattern(first_label) != "":
            return ()
        is_after_a_gap = last.number - 1 not in self._labels and before.number - 1 in self._labels
        if is_after_a_gap:
            return ANY_STATISTIC
        if label:
            names = [name for row in self._rows[:-1] if (name := self._labels[row.number])]
            if _stands_out(label, names):
                return ANY_STATISTIC
            if label.istitle() and " " in label and " " in first_label:
                return (sum,)
            # If some summaries have been recognised, the sheet is in a language that we know.
            is_a_name = self.summaries or _ends_a_register(label, names)
            return (sum, fmean) if is_a_name else ANY_STATISTIC
        # In a bare list, the third number is often the total of two by chance.
        return (sum,) if sum(len(row.cells) for row in self._rows) > 3 else ()

    def _odd_labels(self) -> RowDoubts:
        """Doubts a row whose label is unlike a name, or unlike the other labels."""
        named = {row.number: label for row in self._rows if (label := self._labels[row.number])}
        odd = {number for number, label in named.items() if words.SUMMARY.search(meaning(label))}
        # Labels such as "Week 1" and "Week 2" are not odd where every row has one.
        if len({label.split()[0] for label in named.values()}) > 1:
            odd |= {number for number, label in named.items() if words.is_not_a_name(label)}
        odd |= _exceptions({number: has_a_digit(label) for number, label in named.items()})
        # Each part of a name has a capital, unlike "Marks available".
        in_small_letters = {number: text.split()[-1].islower() for number, text in named.items()}
        odd |= {number for number in _exceptions(in_small_letters) if in_small_letters[number]}
        if 2 * sum(map(bool, map(_pattern, named.values()))) > len(named):
            odd |= _exceptions({number: _pattern(label) for number, label in named.items()})
        odd |= {row.number for row in (self._rows[0], *self._rows[-2:]) if self._may_be_max(row)}
        for number in sorted(odd):
            label = quoted(named[number])
            # Translators: Follows "Row 5 (cell B5):". "It" is the row.
            yield number, say("it is labelled {label}, unlike the other rows.", label=label)

    def _may_be_max(self, row: Row) -> bool:
        """Whether a row is labelled Max or Min, and has the highest or the lowest scores."""
        if not words.MAX.search(meaning(self._labels[row.number])):
            return False
        return sums_up(self._numbers(row), [*map(self._numbers, self._rows)], (max, min))

    def _missing_details(self) -> RowDoubts:
        """Doubts a row that lacks the name, the id or the class that most rows have."""
        filled = Counter(column for row in self._rows for column in row.cells)
        for column, times in filled.items():
            if column < self._leftmost and times >= USUAL_SHARE * len(self._rows):
                yield from ((r.number, LACKS_A_DETAIL) for r in self._rows if column not in r.cells)
        first, turns = self._rows[0], [*range(1, len(self._used) + 1)]
        is_merged = self._headings.cells and self._rightmost not in self._headings.cells
        is_in_order = [*self._numbers(first).values()] == turns != [1]
        if is_merged and is_in_order and not _pattern(self._labels[first.number]):
            # Translators: Follows "Row 5 (cell B5):". "It" is the row.
            yield first.number, say("its numbers may only number the turns.")


def sums_up(row: Numbers, above: Sequence[Numbers], statistics: Statistics) -> bool:
    """Whether each of the row's numbers is the same statistic of its column, give or take."""
    columns = {column: [other[column] for other in above if column in other] for column in row}
    return all(len(numbers) > 1 for numbers in columns.values()) and any(
        all(abs(statistic(numbers) - row[column]) <= 1 / 2 for column, numbers in columns.items())
        for statistic in statistics
    )


def length_of_foot(rows: Sequence[Numbers], statistics: Statistics) -> int:
    """Counts the last rows that are all statistics of the rows before them."""
    for length in range(min(LONGEST_FOOT, max(len(rows) - 3, 1)), 0, -1):
        body, foot = rows[:-length], rows[-length:]
        suspect = ANY_STATISTIC if fmean in statistics and sum(map(len, foot)) > 1 else statistics
        if all(sums_up(row, body, suspect) for row in foot):
            return length
    return 0


def _stands_out(label: str, names: Sequence[str]) -> bool:
    """Whether a last label breaks a habit that all the names above it keep."""
    habits: list[Callable[[str], bool]] = [
        lambda text: " " in text,
        lambda text: not text.isupper(),
        lambda text: text[-1] not in ":=",
    ]
    if len(names) > 1 and any(all(map(habit, names)) and not habit(label) for habit in habits):
        return True
    is_sorted = len(names) >= FEWEST_IN_ORDER and _is_alphabetical(names)
    return is_sorted and not _is_alphabetical([*names, label])


def _ends_a_register(label: str, names: Sequence[str]) -> bool:
    """Whether a last label follows the names alphabetically, and is no longer than they are."""
    return len(label) <= max(map(len, names), default=0) and _is_alphabetical([*names, label])


def _is_alphabetical(names: Sequence[str]) -> bool:
    """Whether the names are in order of their first words, or of their last."""
    words = [words_in(name) for name in names]
    return any(keys == sorted(keys) for keys in ([w[:1] for w in words], [w[-1:] for w in words]))


def _exceptions(features: Mapping[int, object]) -> set[int]:
    """Finds the rows whose feature differs from the one that most rows share."""
    shared = [
        feature
        for feature, rows in Counter(features.values()).items()
        if rows >= USUAL_SHARE * len(features)
    ]
    return {number for number, feature in features.items() if shared and feature not in shared}


def _pattern(label: str) -> str:
    """Gives what labels such as "Pupil A" and "Pupil B" share. A name gives ""."""
    found = re.fullmatch(r"(\w+\W+|[A-Za-z]+(?=\d))?(?:[A-Z]|\d+)\W*", label)
    return f"{found[1] or ''}#" if found else ""


def _zero_beside(row: Row, column: int) -> str:
    if column not in row.cells:
        # Translators: Follows "Row 5 (cell B5):".
        return say("a 0 means a shut box, but this row lacks a mark that the others have.")
    word = quoted(row.cells[column].text)
    # Translators: Follows "Row 5 (cell B5):". {word} is like 'absent'.
    return say("a 0 means a shut box, but this row also says {word}.", word=word)
