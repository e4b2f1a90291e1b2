"""Finds the rows that are surely not results, and those that are unlike their neighbours."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import dropwhile, takewhile

from ...engine.camp_rules import CampRules
from ...engine.words import quoted
from ...locale import say, say_count
from . import figures, words
from .account import Account
from .columns import Roles
from .glossary import is_translated, meaning
from .numbers import amount, has_a_digit, whole_number
from .sheet import Flag
from .tables import Row, Table

# A row's number, and why it is in doubt.
Doubts = Iterator[tuple[int, str]]
# This share of the rows sets the pattern that the others are held to.
MOST = 2 / 3
# A list of this many names is not in alphabetical order by chance.
LONG_LIST = 8
_NOT_A_REGISTER = (words.SUMMARY, words.EQUIPMENT, words.GUESS, words.PERSON, words.SHUT)
# Translators: Follows "Row 5 (cell B5):". "It" is the row.
MAY_BE_A_FIGURE = say("it may be a total, an average or the like, of the rows above.")
# Translators: Follows "Row 5 (cell B5):". "It" is the row.
LACKS_A_DETAIL = say("it lacks a name or a detail that the others have.")


class RowJudge:
    def __init__(self, table: Table, roles: Roles, account: Account) -> None:
        self._table, self._roles, self._account = table, roles, account
        self._used = roles.results | roles.frequencies
        self._leftmost, self._rightmost = min(self._used), max(self._used)
        self._labels = {row.number: self._label_of(row) for row in table.body}
        self._is_in_english = not any(is_translated(one.text) for one in table.headings.values())
        self.summaries = {row.number for row in table.body if self._is_a_summary(row)}
        self.summaries |= self._maybe_names_among_the_summaries()
        self._rows = [
            row
            for row in table.body
            if row.number not in self.summaries
            and any(map(account.is_numeric, row.cells_at(self._used)))
        ]

    def doubts(self) -> dict[int, str]:
        """Gives the first reason to doubt each row, by the row's number."""
        found: dict[int, str] = {}
        for check in (
            self._absences,
            self._figures_at_the_foot,
            self._rows_below_a_summary,
            self._odd_labels,
            self._missing_details,
            self._numbering_of_the_turns,
            self._other_numbers_of_players,
        ):
            for number, doubt in check() if self._rows else ():
                found.setdefault(number, doubt)
        return found

    def _label_of(self, row: Row) -> str:
        """The row's words to the left of the results, or to the right if it starts with those."""
        cells = [cell for cell in row.cells.values() if not self._account.is_numeric(cell)]
        if self._roles.frequencies:
            # A frequency table has "Total" where a result would be.
            cells = [cell for cell in cells if cell.column < self._rightmost]
        elif self._leftmost > 1:
            cells = [cell for cell in cells if cell.column < self._leftmost]
        else:
            cells = [cell for cell in cells if cell.column not in self._used]
        return " ".join(cell.text for cell in cells)

    def _maybe_names_among_the_summaries(self) -> set[int]:
        """Max is no pupil at the very foot of a table, below a row such as "Mean"."""
        foot = [
            *takewhile(
                lambda number: (
                    number in self.summaries
                    or words.SUMMARY_OR_NAME.fullmatch(meaning(self._labels[number]))
                ),
                reversed(self._labels),
            )
        ]
        return {*dropwhile(lambda number: number not in self.summaries, reversed(foot))}

    def _is_a_summary(self, row: Row) -> bool:
        cells, label = row.cells_at(self._used), self._labels[row.number]
        if cells and all(cell.flag is Flag.SUMS_UP for cell in cells):
            return True
        # In an English sheet, Media may be a pupil.
        may_be_a_name = self._is_in_english and label.isascii() and is_translated(label)
        return words.is_only_a_summary(meaning(label)) and not may_be_a_name

    def _numbers(self, row: Row) -> figures.RowOfNumbers:
        amounts = {cell.column: amount(cell.text) for cell in row.cells_at(self._used)}
        return {column: number for column, number in amounts.items() if number is not None}

    def _absences(self) -> Doubts:
        """A 0 is a shut box, but a register also gives one to a pupil who was away."""
        if self._roles.frequencies:
            return
        zeros = [row for row in self._rows if 0 in self._numbers(row).values()]
        for row in zeros:
            for column, cell in row.cells.items():
                if cell is not row.first and words.ABSENT.search(meaning(cell.text)):
                    yield row.number, _zero_beside(row, column)
        played = [row for row in self._rows if any(self._numbers(row).values())]
        for column in sorted({column for row in self._rows for column in row.cells} - self._used):
            usual = {_text_at(row, column) for row in played}
            for row in zeros if self._may_be_a_register(column, usual, len(played)) else ():
                text = _text_at(row, column)
                if text not in usual and not words.SHUT.search(meaning(text)):
                    yield row.number, _zero_beside(row, column)

    def _may_be_a_register(self, column: int, texts: set[str], rows: int) -> bool:
        """Names differ from row to row. A register's marks are short, repeated or often blank."""
        heading = meaning(_text_at(Row(0, self._table.headings), column))
        if any(one.search(heading) for one in _NOT_A_REGISTER):
            return False
        is_first = column == self._rows[0].first.column
        are_marks = all(re.fullmatch(r"\D|1|yes|true", text) for text in texts)
        repeat = "" in texts or 0 < len(texts) <= rows / 2
        return bool(words.REGISTER.search(heading)) or repeat or (are_marks and not is_first)

    def _figures_at_the_foot(self) -> Doubts:
        rows = [row for row in self._rows if self._numbers(row)]
        if len(rows) < 2 or self._roles.frequencies or isinstance(self._account.rules, CampRules):
            return
        numbers = [*map(self._numbers, rows)]
        if self._account.typed and len(numbers[-1]) == 1:
            # Typed numbers are one list, however they are spread over the lines.
            numbers = [{0: number} for row in numbers for number in row.values()]
        length = min(figures.length_of_foot(numbers, self._suspect_figures(rows)), len(rows))
        for row in rows[len(rows) - length :]:
            yield row.number, MAY_BE_A_FIGURE

    def _suspect_figures(self, rows: list[Row]) -> tuple[figures.Figure, ...]:
        """The more plainly the last row carries on the list, the fewer figures it could be."""
        labels, last, before = [self._labels[row.number] for row in rows], rows[-1], rows[-2]
        has_details = len([column for column in last.cells if column < self._leftmost]) > 1
        if has_details or _pattern(labels[-1]) == _pattern(labels[0]) != "":
            return ()
        is_alphabetical = len(rows) >= LONG_LIST and labels == sorted(labels, key=str.casefold)
        are_full_names = all(label.istitle() and " " in label for label in (labels[0], labels[-1]))
        if labels[-1] and (is_alphabetical or are_full_names):
            return figures.TOTAL
        follows_a_gap = last.number - 1 not in self._labels and before.number - 1 in self._labels
        if follows_a_gap:
            return figures.ALL_FIGURES
        if labels[-1]:
            return figures.USUAL_FIGURES
        # In a bare list, the third number is often the total of two by chance.
        return figures.TOTAL if labels[-2] or sum(len(row.cells) for row in rows) > 3 else ()

    def _rows_below_a_summary(self) -> Doubts:
        """A few rows that follow the last total are more likely figures than pupils."""
        last_summary = max(self.summaries, default=self._rows[-1].number)
        below = [row for row in self._rows if row.number > last_summary]
        for row in below if len(below) < len(self._rows) / 3 else ():
            yield row.number, MAY_BE_A_FIGURE

    def _is_an_extreme(self, row: Row) -> bool:
        return figures.sums_up(self._numbers(row), [*map(self._numbers, self._rows)], (max, min))

    def _odd_labels(self) -> Doubts:
        labels = {row.number: self._labels[row.number] for row in self._rows}
        odd = {
            row.number
            for row in (self._rows[0], *self._rows[-2:])
            if words.SUMMARY_OR_NAME.search(meaning(labels[row.number]))
            and self._is_an_extreme(row)
        }
        odd |= {number for number, label in labels.items() if words.SUMMARY.search(meaning(label))}
        named = {number: label for number, label in labels.items() if label}
        # Labels such as "Week 1" and "Week 2" are not odd where every row has one.
        if len({label.split()[0] for label in named.values()}) > 1:
            odd |= {number for number, label in named.items() if _is_not_a_name(label)}
        odd |= _exceptions({number: has_a_digit(label) for number, label in named.items()})
        # Each part of a name has a capital, unlike "Marks available".
        in_small_letters = {number: one.split()[-1].islower() for number, one in named.items()}
        odd |= {number for number in _exceptions(in_small_letters) if in_small_letters[number]}
        if 2 * sum(map(bool, map(_pattern, named.values()))) > len(named):
            odd |= _exceptions({number: _pattern(label) for number, label in named.items()})
        for number in sorted(odd):
            label = quoted(labels[number])
            # Translators: Follows "Row 5 (cell B5):". "It" is the row.
            yield number, say("it is labelled {label}, unlike the other rows.", label=label)

    def _missing_details(self) -> Doubts:
        """A row that lacks the name, the id or the class that most rows have."""
        filled = Counter(column for row in self._rows for column in row.cells)
        for column, times in filled.items():
            if column < self._leftmost and times >= MOST * len(self._rows):
                for row in self._rows:
                    if column not in row.cells:
                        yield row.number, LACKS_A_DETAIL

    def _numbering_of_the_turns(self) -> Doubts:
        """Under a merged heading, a first row of 1, 2, 3 may be more headings."""
        first, turns = self._rows[0], [*range(1, len(self._used) + 1)]
        is_merged = self._table.headings and self._rightmost not in self._table.headings
        is_in_order = len(turns) > 1 and [*self._numbers(first).values()] == turns
        if is_merged and is_in_order and not _pattern(self._labels[first.number]):
            # Translators: Follows "Row 5 (cell B5):". "It" is the row.
            yield first.number, say("its numbers may only number the turns.")

    def _other_numbers_of_players(self) -> Doubts:
        """A table of Camp Dice games may say how many played each."""
        ours = self._account.rules.to_settings().get("players")
        for column, heading in self._table.headings.items() if ours else ():
            for cell in self._table.cells_under(column):
                players = whole_number(cell.text)
                if meaning(heading.text).endswith("players") and players and players != ours:
                    # Translators: Follows "Row 5 (cell B5):". {expected} is a number of players.
                    doubt = say_count(
                        "this game had {count} player, and the chart is for {expected}.",
                        "this game had {count} players, and the chart is for {expected}.",
                        players,
                        expected=ours,
                    )
                    yield cell.row, doubt


def _exceptions(features: Mapping[int, object]) -> set[int]:
    """The rows that differ from what most rows share."""
    shared = [one for one, n in Counter(features.values()).items() if n >= MOST * len(features)]
    return {number for number, feature in features.items() if shared and feature not in shared}


def _text_at(row: Row, column: int) -> str:
    return row.cells[column].text.lower() if column in row.cells else ""


def _pattern(label: str) -> str:
    """What labels such as "Pupil A" and "Pupil B", or "A" and "B", share. Blank for a name."""
    found = re.fullmatch(r"(\w+\W+|[A-Za-z]+(?=\d))?(?:[A-Z]|\d+)\W*", label)
    return f"{found[1] or ''}#" if found else ""


def _is_not_a_name(label: str) -> bool:
    # The Arabic for "age" is also the name Omar.
    is_a_detail = words.DETAIL.match(meaning(label)) and not is_translated(label)
    return bool(is_a_detail or words.NOT_A_NAME.search(meaning(label)))


def _zero_beside(row: Row, column: int) -> str:
    if column not in row.cells:
        # Translators: Follows "Row 5 (cell B5):".
        return say("a 0 means a shut box, but this row lacks a mark that the others have.")
    word = quoted(row.cells[column].text)
    # Translators: Follows "Row 5 (cell B5):". {word} is like 'absent'.
    return say("a 0 means a shut box, but this row also says {word}.", word=word)
