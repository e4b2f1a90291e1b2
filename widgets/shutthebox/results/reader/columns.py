"""Decides which of a table's columns hold results, by their headings and their shape."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...engine.words import quoted
from ...locale import say, sentences
from .account import COUNT, LEAVE, TIMES, YOU_LEFT_IT, Account, Answer
from .arithmetic import MEAN, TOTAL, amounts, counts_up, figure_in_column
from .figure_words import OF_EACH_ROW
from .numbers import amount, tally_marks
from .places import (
    COUNT_BOTH,
    IT_IS_A_TALLY,
    LEAVE_OUT_THE_TABLE,
    count,
    count_only,
    leave_out,
    lines_in_words,
)
from .tables import Table, is_labelled, numbers_the_turns
from .words import (
    EQUIPMENT,
    GUESS,
    HOW_MANY,
    PLURAL,
    SUMMARY,
    SUMMARY_OR_NAME,
    WINNING,
    numbered_stem,
)

MOST_ANSWERS = 5
# Comparing every column with every other would make a very wide sheet slow.
MOST_COMPARED = 8


class Doubt(NamedTuple):
    """A question about some columns. A choice for any one of them answers it."""

    columns: Sequence[int]
    text: str
    answers: Sequence[Answer]


class Columns:
    """What each column of one table is for. Those with no role yet are still to be explained."""

    def __init__(self, table: Table, account: Account) -> None:
        self.table, self.account = table, account
        self.headings = _headings(table, account)
        self.with_numbers = [
            column
            for column, cells in table.columns.items()
            if any(account.result(cell) is not None or amount(cell.text) for cell in cells)
            or (self.says_tally(column) and any(tally_marks(cell.text) for cell in cells))
        ]
        self.roles: dict[int, str] = {}
        self.reasons: dict[int, str] = {}
        self.doubts: list[Doubt] = []

    def having(self, role: str) -> list[int]:
        return sorted(column for column, given in self.roles.items() if given == role)

    @property
    def unexplained(self) -> list[int]:
        return [column for column in self.with_numbers if column not in self.roles]

    def give(self, columns: Iterable[int], role: str, reason: str = "") -> None:
        for column in columns:
            self.roles[column], self.reasons[column] = role, reason

    def doubt(self, columns: Sequence[int], text: str, *answers: Answer) -> None:
        self.give(columns, LEAVE, YOU_LEFT_IT)
        if not any(self.chosen(column) for column in columns):
            self.doubts.append(Doubt(columns, text, answers))

    def answer(self, label: str, *roles: tuple[Sequence[int], str]) -> Answer:
        key = self.table.key
        return Answer(label, {key(column): role for some, role in roles for column in some})

    def chosen(self, column: int) -> str | None:
        choices = self.account.choices
        whole_column = choices.get(self.table.top_of(column).column_name)
        return choices.get(self.table.key(column), whole_column)

    def follow_the_teacher(self) -> None:
        for column in self.table.columns:
            if (role := self.chosen(column)) in (COUNT, TIMES, LEAVE):
                self.give([column], str(role), YOU_LEFT_IT)

    def heading(self, column: int) -> str:
        return self.headings.get(column, "")

    def says_tally(self, column: int) -> bool:
        return bool(self.account.words.tally.search(self.heading(column)))

    def says_how_many(self, column: int) -> bool:
        heading = self.heading(column)
        counts_results = HOW_MANY.search(heading) and not EQUIPMENT.search(heading)
        return self.says_tally(column) or bool(counts_results)

    def says_summary(self, column: int) -> bool:
        heading = self.heading(column)
        if self.account.words.heading.fullmatch(heading) or numbered_stem(heading) == "turn":
            return False
        return bool(SUMMARY.search(heading) or SUMMARY_OR_NAME.search(heading))

    def numbers_the_rows(self, column: int) -> bool:
        return counts_up(amounts(self.table.columns[column]))

    def could_count(self, column: int) -> bool:
        """Whether most of its numbers are possible results."""
        cells = [one for one in self.table.columns[column] if amount(one.text) is not None]
        return len([one for one in cells if self.account.could_count(one)]) > len(cells) / 2

    def about(self, column: int) -> str:
        """How a question about it starts."""
        top = self.table.top_of(column)
        place = self.account.which_column(top)
        if self.heading(column):
            # Translators: {place} is like "Column B (cell B1)". {heading} comes in quotation marks.
            return say("{place} is headed {heading}.", place=place, heading=quoted(top.text))
        # Translators: {place} is like "Column B (cell B1)".
        return say("{place} has no heading.", place=place)

    def named(self, columns: Sequence[int]) -> str:
        return lines_in_words([self.table.top_of(column).column_name for column in columns])

    def ask_whether_they_count(self, columns: Sequence[int], why: str = "") -> None:
        self.doubt(
            columns,
            sentences(self.about(columns[0]), why, self.account.kind.are_these_results),
            self.answer(count(self.named(columns)), (columns, COUNT)),
            self.answer(leave_out(self.named(columns)), (columns, LEAVE)),
        )


def find_results(columns: Columns) -> None:
    """Gives a role to the columns of results, or asks which they are."""
    groups = _listing_the_seats(columns) or _by_heading(columns) or _by_contents(columns)
    if len(groups) == 1:
        columns.give(groups[0], COUNT)
        if numbered_stem(columns.heading(groups[0][-1])) is None:
            doubt_a_last_column_of_totals(columns, groups[0])
    elif groups:
        _ask_which(columns, groups)
    elif not any(map(columns.heading, columns.with_numbers)):
        _without_headings(columns)
    else:
        _under_unknown_headings(columns)


def _headings(table: Table, account: Account) -> dict[int, str]:
    if not table.heading_rows:
        return {}
    *upper_rows, lower_row = table.heading_rows
    # Any other number in this row belongs to a note beside the table.
    is_numbered = numbers_the_turns(lower_row)
    lower = {
        column: account.meaning(cell.text)
        for column, cell in lower_row.cells.items()
        if is_numbered or amount(cell.text) is None
    }
    if not upper_rows:
        return lower
    upper = {column: account.meaning(cell.text) for column, cell in upper_rows[0].cells.items()}
    is_a_title = [*upper] == [min(table.columns, default=1)]
    if is_a_title:
        return lower
    if len([one for one in lower.values() if account.words.heading.fullmatch(one)]) == 1:
        return upper | lower
    # A merged cell is saved in its first column, but is over all of them.
    joined, over = {}, ""
    for column in sorted({*upper, *lower, *table.columns}):
        follows_on = column in table.columns and column - 1 in table.columns
        over = upper.get(column, over if follows_on else "")
        if column in upper or column in lower:
            joined[column] = f"{over} {lower.get(column, '')}".strip()
    return joined


def _listing_the_seats(columns: Columns) -> list[list[int]]:
    """Beside Seat 1, Seat 2 and Seat 3, numbers are counts, however they are headed."""
    account = columns.account
    for column in columns.with_numbers[:1]:
        cells = [one for one in columns.table.columns[column] if is_labelled(one, account)]
        if len(cells) > 1 and [*map(account.result, cells)] == [*range(1, len(cells) + 1)]:
            return [[column]]
    return []


def _by_heading(columns: Columns) -> list[list[int]]:
    """Each set of columns, such as Turn 1 to Turn 3, whose headings say that they are results."""
    words = columns.account.words
    groups: dict[str, list[int]] = defaultdict(list)
    for column, cells in columns.table.columns.items():
        heading = columns.heading(column)
        if columns.says_summary(column) or GUESS.search(heading):
            continue
        if not any(map(columns.account.is_meant_as_a_result, cells)):
            continue
        stem = numbered_stem(heading)
        if words.heading.fullmatch(heading) and "(" not in heading:
            groups[heading].append(column)
        elif (
            stem is not None and set(words.mention.sub("", stem).split()) <= {"turn"}
        ) or _is_under_a_merged_heading(columns, column):
            groups["turn"].append(column)
        elif words.mention.search(heading):
            groups[stem or heading].append(column)
    found = [*groups.values()]
    # "Score" outranks "How many got this score", and "Which seat won?" outranks "Your seat".
    found = [one for one in found if not columns.says_how_many(one[0])] or found
    found = [one for one in found if WINNING.search(columns.heading(one[0]))] or found
    turns = max(found, key=len, default=[])
    return [
        one
        for one in found
        if one is turns or figure_in_column(columns.table, one[0], turns) != TOTAL
    ]


def _is_under_a_merged_heading(columns: Columns, column: int) -> bool:
    """As "Monday" may be under "Scores"."""
    heading = columns.heading(column)
    own = columns.account.meaning(columns.table.top_of(column).text)
    is_something_else = EQUIPMENT.search(own) or columns.says_how_many(column)
    return bool(PLURAL.fullmatch(heading.removesuffix(own).strip())) and not is_something_else


def _by_contents(columns: Columns) -> list[list[int]]:
    account, table = columns.account, columns.table
    labelled = [
        column
        for column in columns.with_numbers
        if any(is_labelled(cell, account) for cell in table.columns[column])
    ]
    if labelled:
        return [labelled]
    # Such as "Winner" over names, each of which will be asked about.
    headed = [one for one in table.columns if account.words.heading.fullmatch(columns.heading(one))]
    if headed:
        return [headed]
    # Whatever a tally's first column is called, it has the results.
    others = [one for one in columns.with_numbers if not columns.says_tally(one)]
    if others and len(others) < len(columns.with_numbers):
        return [others[:1]] if others[0] == min(table.columns) else []
    # Numbered headings, such as T1 and T2. In Camp Dice they could as well be the seats.
    groups: dict[str, list[int]] = defaultdict(list)
    for column in columns.with_numbers:
        stem = numbered_stem(columns.heading(column))
        if stem and not (EQUIPMENT.search(stem) or GUESS.search(stem) or account.words.labelled):
            groups[stem].append(column)
    return [group for group in groups.values() if len(group) > 1]


def _without_headings(columns: Columns) -> None:
    account, table = columns.account, columns.table
    found = []
    # Whatever is past a blank column is beside the table.
    column = min(columns.with_numbers or table.columns)
    while column in table.columns:
        if account.typed or any(map(account.is_meant_as_a_result, table.columns[column])):
            found.append(column)
        column += 1
    if len(found) < 2:
        columns.give(found, COUNT)
        return
    first, *rest = found
    values = amounts(table.columns[first])
    in_pairs = len(rest) == 1 and first == table.body[0].first.column
    if in_pairs and 1 < len(values) == len(set(values)) and rest[0] in columns.with_numbers:
        text = sentences(columns.about(first), columns.account.kind.what_are_two_columns)
        columns.doubt(
            found,
            text,
            columns.answer(COUNT_BOTH, (found, COUNT)),
            columns.answer(IT_IS_A_TALLY, ([first], COUNT), (rest, TIMES)),
            columns.answer(count_only(columns.named(rest)), ([first], LEAVE), (rest, COUNT)),
            columns.answer(count_only(columns.named([first])), ([first], COUNT)),
        )
        return
    columns.give(found, COUNT)
    if columns.numbers_the_rows(first) and len(set(values)) == len(values):
        # Translators: "It" is a column that goes 1, 2, 3.
        columns.ask_whether_they_count([first], say("It could just number the rows."))
        found = rest
    doubt_a_last_column_of_totals(columns, found)


def doubt_a_last_column_of_totals(columns: Columns, found: Sequence[int]) -> None:
    """For columns whose headings, if any, do not number them."""
    for place in range(max(2, len(found) - 3), len(found)):
        figure = figure_in_column(columns.table, found[place], found[:place])
        # One row can add up by chance, and so can a few have the same lowest.
        enough_rows = 2 if figure in (TOTAL, MEAN) else 4
        if figure and len(columns.table.columns[found[place]]) >= enough_rows:
            columns.ask_whether_they_count(found[place:], OF_EACH_ROW[figure])
            return


def _under_unknown_headings(columns: Columns) -> None:
    found = columns.with_numbers
    alone = found[0]
    if len(columns.table.columns) == 1 and not (
        columns.says_how_many(alone)
        or columns.says_summary(alone)
        or GUESS.search(columns.heading(alone))
    ):
        columns.give(found, COUNT)
        return
    likely = [
        column for column in found if columns.could_count(column) and not columns.says_tally(column)
    ]
    likely.sort(key=columns.numbers_the_rows)
    if tallies := [column for column in found if columns.says_tally(column)]:
        text = sentences(columns.about(tallies[0]), columns.account.kind.tally_of_what)
        columns.doubt(found, text, columns.answer(LEAVE_OUT_THE_TABLE, (found, LEAVE)))
    elif len(found) == 1:
        columns.ask_whether_they_count(found)
    else:
        _ask_which(columns, [[column] for column in likely or found], among=found)


def _ask_which(columns: Columns, groups: list[list[int]], among: Sequence[int] = ()) -> None:
    every = sorted(among or [column for group in groups for column in group])
    answers = [
        columns.answer(count_only(columns.named(group)), (every, LEAVE), (group, COUNT))
        for group in groups[:MOST_ANSWERS]
    ]
    together = [
        column
        for group in groups
        for column in group
        if not (columns.says_summary(column) or columns.numbers_the_rows(column))
    ]
    if len(groups) > 1 and len(together) > 1:
        label = count(columns.named(together))
        answers.insert(0, columns.answer(label, (every, LEAVE), (together, COUNT)))
    if every[1:] and every[0] == min(columns.table.columns):
        answers.append(columns.answer(IT_IS_A_TALLY, (every[:1], COUNT), (every[1:], TIMES)))
    # Translators: A button. "Count" means include. They are columns of a spreadsheet.
    answers.append(columns.answer(say("Count none of them"), (every, LEAVE)))
    openings = [columns.about(column) for column in [one[0] for one in groups][:2]]
    columns.doubt(every, sentences(*openings, columns.account.kind.which_are_results), *answers)
