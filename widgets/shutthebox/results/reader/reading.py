"""Reads one sheet, table by table, and makes sure that every cell is accounted for."""

import hashlib
from typing import NamedTuple

from ...engine.errors import ResultsError
from ...engine.settings import GameRules
from ...locale import say
from .account import (
    COUNT,
    LEAVE,
    TIMES,
    WORKED_OUT,
    YOU_LEFT_IT,
    Account,
    Answer,
    Choices,
    Mark,
    Question,
)
from .columns import Columns, find_results
from .counting import TOO_MANY, Counting, Result
from .leftovers import BESIDE, NOT_CHOSEN, explain_the_rest
from .numbers import amount, has_a_digit
from .own_files import OwnFile
from .second_tables import named_results, repeats
from .sheet import MOST_RESULTS, MOST_ROWS, TOO_MANY_ROWS, Cell, Sheet
from .spelling import plain
from .tables import ABOVE, HEADING, Table, numbers_the_turns, tables_in
from .tallies import find_counts
from .typed import is_only_numbers

MOST_NOTES_ABOVE = 3
STRAYS = "strays"
WITH_IDS, WHOLE_CLASS = "ids", "class"


class Reading(NamedTuple):
    results: tuple[Result, ...]
    # By each cell's address.
    marks: dict[str, Mark]
    # Nothing may be added while there is one.
    questions: tuple[Question, ...]
    # The role of each column of numbers, by its name.
    roles: dict[str, str]
    # What there is to tell this sheet from another with the same results. See overlap.py.
    origin: str

    @property
    def values(self) -> tuple[int, ...]:
        return tuple(result.value for result in self.results)


def read_sheet(sheet: Sheet, rules: GameRules, choices: Choices) -> Reading:
    """Raises if it cannot be read whatever the teacher says."""
    if len({cell.row for cell in sheet.cells}) > MOST_ROWS:
        raise ResultsError(TOO_MANY_ROWS)
    if is_only_numbers(sheet, rules):
        lines = [name for cell in sheet.cells for name in (cell.row_name, cell.column_name)]
        choices = {**dict.fromkeys(lines, COUNT), **choices}
    account = Account(sheet, rules, choices)
    if not any(has_a_digit(cell.text) for cell in sheet.cells):
        raise ResultsError(account.kind.none_found)
    tables = [table for table in tables_in(sheet.cells, account) if table.body]
    parts = [_give_roles(table, account, alone=len(tables) == 1) for table in tables]
    results: list[Result] = []
    named: set[tuple[str, int]] = set()
    origin = ""
    # Lists come first, as a tally beside one may only sum it up.
    for columns, own in sorted(parts, key=lambda part: bool(part[0].having(TIMES))):
        counting = Counting(columns, own)
        counting.run()
        whose = named_results(columns)
        has_the_same_rows = len(whose) > 1 and whose <= named
        if not (results and repeats(columns, counting.found, results, has_the_same_rows)):
            results += counting.found
        named |= whose
        if len(results) > MOST_RESULTS:
            raise ResultsError(TOO_MANY)
        _account_for_the_rows_above(columns)
        origin = origin or _origin(columns, own)
    _account_for_the_rest(
        [cell for cell in sheet.cells if cell.address not in account.marks], account
    )
    roles = {
        columns.table.top_of(column).column_name: role
        for columns, _ in reversed(parts)
        for column, role in columns.roles.items()
    }
    return Reading(tuple(results), account.marks, tuple(account.questions), roles, origin)


def _give_roles(table: Table, account: Account, alone: bool) -> tuple[Columns, OwnFile]:
    _bring_down_chosen_rows(table, account)
    columns = Columns(table, account)
    own = OwnFile(columns)
    if not alone and all(map(columns.says_summary, columns.with_numbers)):
        columns.give(columns.with_numbers, LEAVE, WORKED_OUT)
    else:
        find_results(columns)
    columns.follow_the_teacher()
    if not columns.having(TIMES):
        find_counts(columns)
    explain_the_rest(columns)
    columns.follow_the_teacher()
    for column, role in columns.roles.items():
        if role == LEAVE:
            account.leave(table.columns[column], columns.reasons[column])
    if columns.having(TIMES) and not columns.having(COUNT):
        counts = columns.having(TIMES)
        account.leave([cell for one in counts for cell in table.columns[one]], NOT_CHOSEN)
    for doubt in columns.doubts:
        cells = [cell for column in doubt.columns for cell in table.columns[column]]
        account.ask(cells, doubt.text, *doubt.answers)
    return columns, own


def _bring_down_chosen_rows(table: Table, account: Account) -> None:
    """The teacher says that what looked like a title or a heading has results in it."""
    rows = [*table.above, *table.heading_rows]
    chosen = [row for row in rows if account.choices.get(row.first.row_name) == COUNT]
    if numbers := {row.number for row in chosen if _numbers(row.cells)}:
        table.body = [row for row in rows if row.number in numbers] + table.body
        table.above = [row for row in table.above if row.number not in numbers]
        table.heading_rows = [row for row in table.heading_rows if row.number not in numbers]


def _account_for_the_rows_above(columns: Columns) -> None:
    """A title may have a number in it, but a list of them is more than a title."""
    account, table = columns.account, columns.table
    used = {*columns.having(COUNT), *columns.having(TIMES)}
    rows = [*table.above, *table.heading_rows[:-1]]
    account.leave([cell for row in rows for cell in _numbers(row.cells)], ABOVE)
    for row in table.heading_rows[-1:]:
        account.leave(_numbers(row.cells), HEADING if numbers_the_turns(row) else BESIDE)
    listed = [
        row
        for row in table.above
        if any(map(account.could_count, row.cells.values()))
        and row.first.row_name not in account.choices
    ]
    is_bare = any(row.first.column in used and account.could_count(row.first) for row in listed)
    if not (is_bare or len(listed) > MOST_NOTES_ABOVE):
        return
    cells = [cell for row in listed for cell in _numbers(row.cells)]
    names = [row.first.row_name for row in listed]
    if cells:
        account.ask(
            cells,
            # Translators: {place} is like "Row 5 (cell B5)". "Count" means be included.
            say(
                "{place} has a number above the headings. Should such rows count?",
                place=account.where(cells[0]),
            ),
            # Translators: A button. They are rows of a spreadsheet.
            Answer(say("Leave them out"), dict.fromkeys(names, LEAVE)),
            # Translators: A button. "Count" means include. They are rows of a spreadsheet.
            Answer(say("Count them"), dict.fromkeys(names, COUNT)),
        )


def _account_for_the_rest(cells: list[Cell], account: Account) -> None:
    """Whatever else goes wrong, no number is passed over in silence."""
    account.mark(cells, "words")
    strays = [cell for cell in cells if amount(cell.text) is not None]
    if strays and STRAYS in account.choices:
        account.leave(strays, YOU_LEFT_IT)
    elif strays:
        place = account.where(strays[0])
        # Translators: {place} is like "Row 5 (cell B5)".
        text = say("{place} has a number that is not in any table of results.", place=place)
        account.ask(strays, text, Answer(say("Leave out such numbers"), {STRAYS: LEAVE}))


def _numbers(cells: dict[int, Cell]) -> list[Cell]:
    return [cell for cell in cells.values() if amount(cell.text) is not None]


def _origin(columns: Columns, own: OwnFile) -> str:
    if own.id_of(columns.table.body[0]):
        return WITH_IDS
    if own.is_a_whole_class:
        return WHOLE_CLASS
    if own.seed:
        return f"seed {own.seed}"
    first = columns.table.body[0].first
    label = "" if first.column in columns.with_numbers else plain(first.text)
    # Too short to give away a name, and two that match only bring a question.
    return f"row {hashlib.sha256(ascii(label).encode()).hexdigest()[:3]}"
