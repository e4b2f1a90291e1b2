"""Finds which columns hold the results, and which their frequencies, or else asks."""

import re
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from ...engine.camp_rules import CampRules
from ...engine.errors import ResultsError
from ...engine.words import quoted
from ...locale import filled, say, sentences
from ..kinds import KINDS
from . import places, words
from .account import COUNT, LEAVE, TIMES, WORKED_OUT, YOU_LEFT_IT, Account, Answer
from .glossary import meaning
from .numbers import amount, how_many
from .sheet import Cell, Flag
from .tables import Table

MOST_ANSWERS = 6
# Translators: Why some cells of a spreadsheet do not count.
SOMETHING_ELSE = say("This is not in a column of results.")


class Kind(Enum):
    """What a column holds, by its heading or its shape."""

    RESULTS = auto()
    # One of a numbered series, such as "Turn 2".
    TURN = auto()
    UNKNOWN = auto()
    FREQUENCIES = auto()
    SUMMARY = auto()
    OTHER = auto()


class Column(NamedTuple):
    number: int
    heading: Cell | None
    # The heading's meaning, less anything in brackets.
    words: str
    cells: list[Cell]

    @property
    def top(self) -> Cell:
        return self.heading or self.cells[0]

    @property
    def name(self) -> str:
        return self.top.column_name

    @property
    def amounts(self) -> list[float]:
        return [number for cell in self.cells if (number := amount(cell.text)) is not None]


class Roles(NamedTuple):
    """The numbers of the columns that are used."""

    results: set[int]
    frequencies: set[int]


class ColumnFinder:
    def __init__(self, table: Table, account: Account, is_our_file: bool) -> None:
        self._table, self._account, self._is_our_file = table, account, is_our_file
        self._is_camp = isinstance(account.rules, CampRules)
        self._all = _columns_of(table)
        self._names = [column for column in self._all if self._holds_names(column)]
        self._numeric = [column for column in self._all if self._is_numeric(column)]
        self._kinds = {column.number: self._kind_of(column) for column in self._numeric}
        self._find_a_total()

    def roles(self) -> Roles:
        """Marks the columns that are left out. While there is a question, no column is used."""
        choices = self._account.choices
        undecided = [column for column in self._numeric if column.name not in choices]
        results = self._of_kind(undecided, Kind.RESULTS, Kind.TURN, Kind.UNKNOWN)
        frequencies = _without_repeats(self._of_kind(undecided, Kind.FREQUENCIES))
        for column in self._numeric:
            reason = WORKED_OUT if self._kinds[column.number] is Kind.SUMMARY else SOMETHING_ELSE
            numbers = filter(self._account.is_numeric, column.cells)
            self._account.leave(numbers, YOU_LEFT_IT if column.name in choices else reason)
        if undecided and undecided == self._numeric:
            self._refuse_the_other_game()
            if not self._is_plain(results, frequencies):
                self._ask([*results, *frequencies] if results else undecided)
                return Roles(set(), set())
        elif len(results) > 1 and not self._is_a_series(results):
            self._ask(results)
            return Roles(set(), set())
        return Roles(self._with_chosen(results, COUNT), self._with_chosen(frequencies, TIMES))

    def _with_chosen(self, columns: list[Column], role: str) -> set[int]:
        chosen = [one for one in self._all if self._account.choices.get(one.name) == role]
        return {column.number for column in (*columns, *chosen)}

    def _of_kind(self, columns: list[Column], *kinds: Kind) -> list[Column]:
        return [column for column in columns if self._kinds[column.number] in kinds]

    def _holds_names(self, column: Column) -> bool:
        texts = [cell.text for cell in column.cells if not self._account.is_numeric(cell)]
        names = [text for text in texts if re.search(r"\w", text) and how_many(text) is None]
        # To the right of the numbers, a list such as "Ann, Ben" may be a tally of who scored what.
        has_lists = column.number > self._all[0].number and any("," in text for text in names)
        is_full = len(names) > len(self._table.body) / 2 and len(set(names)) > 1
        is_headed = words.PERSON.fullmatch(column.words)
        return bool(is_headed) or (is_full and not has_lists)

    def _is_numeric(self, column: Column) -> bool:
        known = self._account.words
        if known.heading.fullmatch(column.words) or known.tally.fullmatch(column.words):
            return True
        if words.numbered_stem(column.words) == "turn" and column.cells:
            return True
        if self._account.typed:
            return any(cell.flag is not Flag.NAME for cell in column.cells)
        texts = [cell.text for cell in column.cells]
        if not self._names and words.HOW_MANY.search(column.words) and column.cells:
            return True
        if not column.heading and all(words.may_be_a_slip(one) or how_many(one) for one in texts):
            return True
        return any(map(self._account.is_numeric, column.cells))

    def _kind_of(self, column: Column) -> Kind:
        known, heading = self._account.words, column.words
        if self._is_our_file:
            is_named = known.heading.fullmatch(meaning(column.top.text.partition(":")[0]))
            return Kind.RESULTS if is_named else Kind.OTHER
        if words.SUMMARY.search(heading) or words.SUMMARY_OR_NAME.search(heading):
            return Kind.SUMMARY
        if words.GUESS.search(heading):
            return Kind.OTHER
        if known.tally.search(heading):
            return Kind.FREQUENCIES
        if known.mention.search(heading):
            return Kind.RESULTS
        if words.EQUIPMENT.search(heading):
            return Kind.OTHER
        if words.HOW_MANY.search(heading) and column is not self._numeric[0] and not self._names:
            # The heading alone is weak, so the results beside it must each come once.
            is_an_index = _numbers_the_rows(column) and (heading == "no" or len(column.cells) > 3)
            is_a_tally = _are_distinct(self._numeric[0]) and not is_an_index
            return Kind.FREQUENCIES if is_a_tally else Kind.UNKNOWN
        if words.numbered_stem(heading) is not None:
            return Kind.TURN
        return Kind.OTHER if self._is_a_detail(column) else Kind.UNKNOWN

    def _is_a_detail(self, column: Column) -> bool:
        """Whether it is like a register's ages, row numbers or pupils' ids."""
        names_seats = all(cell.text[0].isalpha() for cell in column.cells)
        if self._is_camp and (names_seats or column.words in ("place", "position", "player")):
            return False
        if words.DETAIL.search(column.words) or words.PERSON.search(column.words):
            return True
        if words.TURN.fullmatch(column.words) and not words.PLURAL.search(column.words):
            return True
        if not self._names or self._account.typed:
            return False
        is_before_the_names = column.number < self._names[0].number
        are_ids = len(column.amounts) > 1 and not any(map(self._account.could_count, column.cells))
        return (is_before_the_names and _numbers_the_rows(column)) or (
            are_ids and min(column.amounts) > 100 and not self._is_camp
        )

    def _find_a_total(self) -> None:
        """A column that adds up the turns in every row is their total, whatever its heading."""
        turns = self._of_kind(self._numeric, Kind.TURN)
        for column in self._of_kind(self._numeric, Kind.RESULTS, Kind.UNKNOWN):
            if len(turns) > 1 and self._share_that_adds_up(column, turns) == 1:
                self._kinds[column.number] = Kind.SUMMARY

    def _share_that_adds_up(self, total: Column, parts: list[Column]) -> float:
        numbers = {part.number for part in parts}
        matches = [
            amount(row.cells[total.number].text) == sum(amount(one.text) or 0 for one in cells)
            for row in self._table.body
            if total.number in row.cells and (cells := row.cells_at(numbers))
            if amount(row.cells[total.number].text) is not None
        ]
        return sum(matches) / len(matches) if matches else 0

    def _is_plain(self, results: list[Column], frequencies: list[Column]) -> bool:
        """Whether the columns can be read in only one way."""
        if not results or frequencies:
            return len(results) == len(frequencies) == 1
        if self._is_our_file:
            return len(results) == 1
        if self._may_be_a_tally(results) or self._is_two_rows_in_order():
            return False
        if len(results) > 1 or self._account.typed:
            return self._is_a_series(results)
        if self._of_kind(results, Kind.RESULTS):
            return True
        if self._is_camp:
            # Small numbers could as well be each player's seat, or wins.
            heading = results[0].words
            is_alone = len(self._all) == 1 and not words.HOW_MANY.search(heading)
            return is_alone or words.numbered_stem(heading) == "turn"
        return not self._of_kind(self._numeric, Kind.SUMMARY)

    def _is_a_series(self, columns: list[Column]) -> bool:
        """Whether they are alike: numbered turns, or under one merged heading, or under none."""
        first, *others = columns
        if self._account.typed:
            # Spaces do not say which numbers a line of headings belongs to.
            top = self._table.body[0]
            is_a_title = len(top.cells) == 1 and " " not in top.first.text
            return (
                not others or is_a_title or any(map(self._account.is_numeric, top.cells.values()))
            )
        stems = {words.numbered_stem(column.words) for column in columns}
        if len(stems) == 1 and None not in stems:
            are_distinct = len({column.top.text for column in columns}) == len(columns)
            return are_distinct and (not self._is_camp or stems <= {"turn", "winner"})
        is_merged = not first.heading or words.PLURAL.search(first.words)
        is_one_block = columns[-1].number - first.number == len(others)
        has_a_total = self._share_that_adds_up(columns[-1], columns[:-1]) > 1 / 2
        if any(column.heading for column in others) or has_a_total:
            return False
        return bool(is_merged) and is_one_block

    def _may_be_a_tally(self, results: list[Column]) -> bool:
        first = results[0]
        if self._names or self._of_kind([first], Kind.TURN):
            return False
        beside = [
            column
            for column in self._all
            if column.number > first.number and self._kinds.get(column.number) is not Kind.OTHER
            if column.number in self._kinds or not words.DETAIL.search(column.words)
        ]
        if not beside or not _are_distinct(first):
            return False
        if len(results) > 2 or self._account.typed:
            # A block of scores seldom has a full first two columns with one of them in order.
            values = [self._account.result(cell) for cell in first.cells]
            is_full = len(beside[0].cells) == len(values) > (1 if len(beside) == 1 else 2)
            return is_full and _is_ascending(values)
        return True

    def _is_two_rows_in_order(self) -> bool:
        """Whether it is shaped like a frequency table across the page."""
        body = self._table.body
        if (
            self._table.headings
            or len(body) != 2
            or not 2 < len(body[0].cells) == len(body[1].cells)
        ):
            return False
        return _is_ascending([self._account.result(cell) for cell in body[0].cells.values()])

    def _refuse_the_other_game(self) -> None:
        known = self._account.words
        if any(known.mention.search(one.words) for one in self._numeric):
            return
        for result, vocabulary in words.VOCABULARIES.items():
            for column in self._numeric if vocabulary is not known else ():
                if vocabulary.heading.fullmatch(column.words):
                    place = self._account.where(column.top)
                    raise ResultsError(filled(KINDS[result].is_its_heading, place=place))

    def _ask(self, columns: list[Column]) -> None:
        kind, names = self._account.kind, [column.name for column in columns]
        none = dict.fromkeys(names, LEAVE)
        answers = [Answer(places.count(places.lines_in_words(names)), dict.fromkeys(names, COUNT))]
        for name in names[:MOST_ANSWERS] if len(names) > 1 else ():
            label = places.count_only(places.lines_in_words([name]))
            answers.append(Answer(label, none | {name: COUNT}))
        answers += self._tally_answers(columns)
        answers.append(Answer(places.leave_out(places.lines_in_words(names)), none))
        question = kind.which_are_results if len(names) > 1 else kind.are_these_results
        cells = [cell for column in columns for cell in column.cells]
        numbers = filter(self._account.is_numeric, cells)
        self._account.ask(numbers, sentences(self._describe(columns[-1]), question), *answers)

    def _tally_answers(self, columns: list[Column]) -> list[Answer]:
        names = [column.name for column in columns]
        if self._is_two_rows_in_order():
            results, counts = (row.first.row_name for row in self._table.body)
            return [Answer(places.it_is_a_tally(counts), {results: COUNT, counts: TIMES})]
        is_a_pair = len(columns) == 2 and columns[1].number == columns[0].number + 1
        if not is_a_pair and any(column not in columns for column in self._names):
            return []
        others = names[1:] or [one.name for one in self._all if one.name != names[0] and one.cells]
        only_the_first = dict.fromkeys(others, LEAVE) | {names[0]: COUNT}
        answers = [
            Answer(places.it_is_a_tally(name), only_the_first | {name: TIMES})
            for name in others[:2]
        ]
        if len(others) > 1:
            every = only_the_first | dict.fromkeys(others, TIMES)
            # Translators: A button. A tally is a frequency table. Several columns say how many.
            answers.append(Answer(say("It is a tally: add up the frequencies"), every))
        return answers

    def _describe(self, column: Column) -> str:
        place = places.place_of(column.name, column.top.address)
        if column.heading:
            heading = quoted(column.heading.text)
            # Translators: {place} is like "Column B (cell B1)".
            return say("{place} is headed {heading}.", place=place, heading=heading)
        # Translators: {place} is like "Column B (cell B1)".
        return say("{place} has no heading.", place=place)


def _columns_of(table: Table) -> list[Column]:
    cells: dict[int, list[Cell]] = {number: [] for number in table.headings}
    for row in table.body:
        for number, cell in row.cells.items():
            cells.setdefault(number, []).append(cell)
    columns = []
    for number in sorted(cells):
        heading = table.headings.get(number)
        text = re.sub(r"(?<=.)\(.*\)", "", heading.text) if heading else ""
        columns.append(Column(number, heading, meaning(text), cells[number]))
    return columns


def _without_repeats(frequencies: list[Column]) -> list[Column]:
    """Tally marks and their numbers say the same thing twice, so only the last is kept."""
    counts = [{cell.row: how_many(cell.text) for cell in one.cells} for one in frequencies]
    agree = all(one.items() <= counts[-1].items() for one in counts)
    return frequencies[-1:] if agree else frequencies


def _are_distinct(column: Column) -> bool:
    return len({cell.text for cell in column.cells}) == len(column.cells)


def _numbers_the_rows(column: Column) -> bool:
    return len(column.amounts) > 1 and column.amounts == [*range(1, len(column.amounts) + 1)]


def _is_ascending(values: list[int | None]) -> bool:
    numbers = [value for value in values if value is not None]
    return len(numbers) > 1 and all(one < following for one, following in pairwise(numbers))
