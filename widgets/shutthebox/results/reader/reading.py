"""Reads one sheet: the cells that the teacher has selected, or else its one plain table."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...engine.errors import ResultsError
from ...engine.settings import GameRules
from ...locale import filled, say, sentences
from .account import (
    COUNT,
    LEAVE,
    SELECTION,
    TIMES,
    WORKED_OUT,
    YOU_LEFT_IT,
    Account,
    Answer,
    Choices,
    Mark,
    Question,
    Result,
)
from .columns import SOMETHING_ELSE, ColumnFinder, Roles
from .counting import NO_RESULT, Counting
from .glossary import meaning
from .numbers import has_a_digit
from .own_files import OwnFile
from .places import LEAVE_IT_OUT, count_or_leave_out
from .ranges import ranges_in
from .rows import RowJudge
from .sheet import MOST_ROWS, TOO_MANY_ROWS, Cell, Flag, Sheet
from .tables import Row, Table, has_frequencies_in_a_row, rows_of, table_in
from .words import DETAIL, SHUT

# Translators: Why some cells of a spreadsheet do not count.
ABOVE = say("This is in a title or a note above the table.")
# Translators: Why some cells of a spreadsheet do not count.
HEADING = say("This is a heading.")
# Translators: Why some cells of a spreadsheet do not count.
NOT_SELECTED = say("This is not among the cells that you selected.")
# The key of the choice about numbers that are outside the table.
STRAYS = "strays"


class Reading(NamedTuple):
    results: tuple[Result, ...]
    # By each cell's address.
    marks: dict[str, Mark]
    # Nothing may be added while there is a question.
    questions: tuple[Question, ...]
    # The seed of the game, which only a pupil's file in version 1 gives.
    seed: str = ""

    @property
    def values(self) -> tuple[int, ...]:
        return tuple(result.value for result in self.results)


def read_sheet(sheet: Sheet, rules: GameRules, choices: Choices) -> Reading:
    """Raises if the sheet cannot be read whatever the teacher says."""
    if len({cell.row for cell in sheet.cells}) > MOST_ROWS:
        raise ResultsError(TOO_MANY_ROWS)
    account = Account(sheet, rules, choices)
    if not any(has_a_digit(cell.text) or cell.flag is Flag.NO_VALUE for cell in sheet.cells):
        raise ResultsError(account.kind.none_found)
    if SELECTION in choices:
        results, seed = _read_the_selection(sheet.cells, account), ""
    else:
        results, seed = _read_the_table(sheet.cells, account)
    rest = [cell for cell in sheet.cells if cell.address not in account.marks]
    account.mark(rest, "words")
    reason = NOT_SELECTED if SELECTION in choices else SOMETHING_ELSE
    account.leave(filter(account.is_numeric, rest), reason)
    return Reading(tuple(results), account.marks, tuple(account.questions), seed)


def _read_the_selection(cells: Sequence[Cell], account: Account) -> list[Result]:
    """Nothing is inferred here: each selected cell is a result, or is asked about."""
    choices, ranges = account.choices, ranges_in(account.choices[SELECTION])
    selected = [cell for cell in cells if any(one.holds(cell) for one in ranges)]
    dropped = {
        one for one in selected if LEAVE in map(choices.get, (one.row_name, one.column_name))
    }
    account.leave(dropped, YOU_LEFT_IT)
    selected = [cell for cell in selected if cell not in dropped]
    if has_frequencies_in_a_row(account):
        selected = [cell.turn() for cell in selected]
    frequencies = {cell.column for cell in selected if choices.get(cell.column_name) == TIMES}
    results = {cell.column for cell in selected} - frequencies
    counting = Counting(Roles(results, frequencies), account)
    for row in rows_of(selected):
        counting.count(row, result_id="")
    return counting.results


def _read_the_table(cells: Sequence[Cell], account: Account) -> tuple[list[Result], str]:
    table = table_in(cells, account)
    account.leave(filter(account.is_numeric, table.headings.values()), HEADING)
    own = OwnFile(table, account)
    left_out = own.rows_left_out()
    roles = ColumnFinder(table, account, is_our_file=bool(own.format)).roles()
    if not roles.results:
        return [], ""
    judge = RowJudge(table, roles, account)
    left_out |= {row.number: WORKED_OUT for row in table.body if _is_a_summary(row, judge, own)}
    doubts = own.rows_without_ids() if own.format else judge.doubts()
    above = [*_rows_above(table, roles, account)]
    # Translators: Follows "Row 5 (cell B5):". "It" is the row.
    doubts |= {row.number: say("it may be a title or a heading.") for row in above}
    counting, columns = Counting(roles, account), roles.results | roles.frequencies
    for row in (*above, *table.body):
        used = row.cells_at(columns)
        choice = account.choices.get(row.first.row_name)
        if choice == LEAVE:
            account.leave(used or [row.first], YOU_LEFT_IT)
        elif not used:
            _account_for_a_blank(row, table, account)
        elif choice != COUNT and row.number in left_out:
            account.leave(used, left_out[row.number])
        elif choice != COUNT and row.number in doubts:
            _ask_about_a_row(used, doubts[row.number], account)
        elif _is_a_note(row) or (own.format and _repeats_the_headings(row, table)):
            account.leave(used, NO_RESULT)
        else:
            counting.count(row, own.id_of(row))
    return counting.results, own.seed


def _is_a_summary(row: Row, judge: RowJudge, own: OwnFile) -> bool:
    return row.number in judge.summaries and not own.id_of(row)


def _rows_above(table: Table, roles: Roles, account: Account) -> Iterator[Row]:
    """Yields the rows above the headings that may hold results. "Week, 2" is only a title."""
    for row in table.above:
        account.leave(filter(account.is_numeric, row.cells.values()), ABOVE)
        numbers = [cell for cell in row.cells.values() if account.could_count(cell)]
        label = row.first.text
        is_a_title = not numbers or label.endswith(":") or DETAIL.search(meaning(label))
        if is_a_title and account.choices.get(row.first.row_name) != COUNT:
            continue
        if any(cell.column in roles.results for cell in numbers):
            yield row
        elif numbers and STRAYS not in account.choices:
            # Translators: {place} is like "Row 5 (cell B5)".
            text = say("{place} has a number that is not in any table of results.")
            # Translators: A button.
            leave = Answer(say("Leave out such numbers"), {STRAYS: LEAVE})
            account.ask(numbers, filled(text, place=account.where(numbers[0])), leave)


def _account_for_a_blank(row: Row, table: Table, account: Account) -> None:
    """A blank is an absence, unless the row says that its box was shut."""
    yes = [column for column, cell in row.cells.items() if meaning(cell.text) not in ("no", "n")]
    cells = [*row.cells.values(), *(table.headings[one] for one in yes if one in table.headings)]
    says_shut = any(SHUT.match(meaning(cell.text)) for cell in cells)
    if says_shut and len(row.cells) > 1:
        # Translators: Follows "Row 5 (cell B5):". "It" is the row.
        remark = say("it has no score. If its box was shut, put a 0 there and add the sheet again.")
        leave = Answer(LEAVE_IT_OUT, {row.first.row_name: LEAVE})
        account.ask([row.first], account.about(row.first, remark), leave)
    elif row.first.address not in account.marks:
        account.leave([row.first], NO_RESULT)


def _is_a_note(row: Row) -> bool:
    """Whether the row is only a sentence, such as "We played on 3 May"."""
    sentence = row.first.text
    is_a_sentence = len(sentence.split()) > 3 and sentence[0].isalpha()
    return len(row.cells) == 1 and is_a_sentence and not SHUT.search(meaning(sentence))


def _repeats_the_headings(row: Row, table: Table) -> bool:
    return all(
        column in table.headings and cell.text == table.headings[column].text
        for column, cell in row.cells.items()
    )


def _ask_about_a_row(cells: list[Cell], doubt: str, account: Account) -> None:
    name = cells[0].row_name
    count, leave = count_or_leave_out(name, account.typed)
    # Translators: Follows a sentence about a row. "Count" means be included.
    text = sentences(account.about(cells[0], doubt), say("Should it count?"))
    account.ask(cells, text, Answer(leave, {name: LEAVE}), Answer(count, {name: COUNT}))
