"""Finds the rows that are surely not results, and those that are unlike their neighbours."""

import re
from collections import Counter
from collections.abc import Iterator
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
_NOT_A_REGISTER = (words.SUMMARY, words.EQUIPMENT, words.GUESS, words.PERSON)
# Translators: Follows "Row 5 (cell B5):". "It" is the row.
LACKS_A_DETAIL = say("it lacks a name or a detail that the others have.")


class RowJudge:
    def __init__(self, table: Table, roles: Roles, account: Account) -> None:
        self._table, self._roles, self._account = table, roles, account
        self._used = sorted([*roles.results, *roles.frequencies])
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
            cells = [cell for cell in cells if cell.column < self._used[-1]]
        elif self._used[0] > 1:
            cells = [cell for cell in cells if cell.column < self._used[0]]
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
        zeros = [row for row in self._rows if set(self._numbers(row).values()) == {0}]
        numbers = {row.number for row in zeros}
        played = [row for row in self._rows if row.number not in numbers]
        columns = {column for row in self._rows for column in row.cells} - {*self._used}
        for column in sorted(columns) if not self._roles.frequencies else ():
            usual = {_text_at(row, column) for row in played}
            # Names differ from row to row. A register's marks and notes repeat, or are blank.
            is_a_register = "" in usual or 0 < len(usual) <= len(played) / 2
            heading = self._table.headings.get(column)
            says = meaning(heading.text) if heading else ""
            is_a_register = is_a_register and not any(one.search(says) for one in _NOT_A_REGISTER)
            for row in () if words.SHUT.search(says) else zeros:
                text = _text_at(row, column)
                is_odd = is_a_register and text not in usual
                says_away = text in ("no", "n") or words.ABSENT.search(meaning(text))
                if (is_odd or says_away) and not words.SHUT.search(meaning(text)):
                    yield row.number, _zero_beside(row, column)

    def _figures_at_the_foot(self) -> Doubts:
        rows = [row for row in self._rows if self._numbers(row)]
        if len(rows) < 3 or self._roles.frequencies or isinstance(self._account.rules, CampRules):
            return
        last, before = rows[-1], rows[-2]
        is_set_apart = last.number - before.number > 1 == before.number - rows[-3].number
        if self._labels[last.number] and self._ends_with_a_pupil():
            return
        if is_set_apart and self._table.body[self._table.body.index(last) - 1] is before:
            suspect = figures.ALL_FIGURES
        elif self._labels[last.number]:
            suspect = figures.USUAL_FIGURES
        else:
            # In a bare list of numbers, the third is often the total of two by chance.
            suspect = figures.TOTAL if len(rows) > 3 or self._labels[before.number] else ()
        length = figures.length_of_foot([*map(self._numbers, rows)], suspect)
        for row in rows[len(rows) - length :]:
            # Translators: Follows "Row 5 (cell B5):". "It" is the row.
            yield row.number, say("it may be a total, an average or the like, of the rows above.")

    def _ends_with_a_pupil(self) -> bool:
        """Whether the last row plainly carries on the register above it."""
        labels = [self._labels[row.number] for row in self._rows]
        has_details = len([column for column in self._rows[-1].cells if column < self._used[0]]) > 1
        is_alphabetical = len(labels) >= LONG_LIST and labels == sorted(labels, key=str.casefold)
        are_full_names = all(label.istitle() and " " in label for label in (labels[0], labels[-1]))
        is_numbered = _pattern(labels[-1]) == _pattern(labels[0]) != ""
        return has_details or is_alphabetical or are_full_names or is_numbered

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
            if column < self._used[0] and times >= MOST * len(self._rows):
                for row in self._rows:
                    if column not in row.cells:
                        yield row.number, LACKS_A_DETAIL

    def _numbering_of_the_turns(self) -> Doubts:
        """Under a merged heading, a first row of 1, 2, 3 may be more headings."""
        first, turns = self._rows[0], [*range(1, len(self._used) + 1)]
        is_merged = self._table.headings and self._used[-1] not in self._table.headings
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


def _exceptions(features: dict[int, object]) -> set[int]:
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
