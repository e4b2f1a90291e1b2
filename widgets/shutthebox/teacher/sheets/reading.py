"""Reads one sheet: the cells that the teacher has selected, or else its one plain table."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine.errors import ResultsError
from ...engine.settings import GameRules
from ...locale import say, sentences
from .columns import ColumnFinder
from .counting import LEAVE_IT_OUT, NO_RESULT, Counting
from .glossary import meaning
from .ledger import (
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
from .numbers import has_a_digit
from .own_files import OwnFile
from .ranges import ranges_in
from .rows import RowJudge
from .sheet import MOST_ROWS, TOO_MANY_ROWS, Cell, Flag, Sheet
from .tables import Row, table_in
from .words import SHUT

# Translators: Why some cells of a spreadsheet do not count.
ABOVE = say("This is in a title or a note above the table.")
# Translators: Why some cells of a spreadsheet do not count.
SOMETHING_ELSE = say("This is not in a column of results.")
# Translators: Why some cells of a spreadsheet do not count.
NOT_SELECTED = say("This is not among the cells that you selected.")


class Reading(NamedTuple):
    results: tuple[Result, ...]
    # By each cell's address.
    marks: dict[str, Mark]
    # Nothing may be added while there is a question.
    questions: tuple[Question, ...]

    @property
    def values(self) -> tuple[int, ...]:
        return tuple(result.value for result in self.results)


def read_sheet(sheet: Sheet, rules: GameRules, choices: Choices) -> Reading:
    """Raises if the sheet cannot be read whatever the teacher says."""
    if len({cell.row for cell in sheet.cells}) > MOST_ROWS:
        raise ResultsError(TOO_MANY_ROWS)
    account = Account(sheet, rules, choices)
    if not any(has_a_digit(cell.text) or cell.flag is Flag.NO_VALUE for cell in sheet.cells):
        raise ResultsError(account.kind.words.none_found)
    counting = Counting(account)
    read = _read_the_selection if SELECTION in choices else _read_the_table
    read(sheet.cells, counting, account)
    rest = [cell for cell in sheet.cells if cell.address not in account.marks]
    account.mark(rest, "words")
    account.leave(account.numbers(rest), NOT_SELECTED if SELECTION in choices else SOMETHING_ELSE)
    return Reading(tuple(counting.results), account.marks, tuple(account.questions))


def _read_the_selection(cells: Sequence[Cell], counting: Counting, account: Account) -> None:
    """Nothing is inferred here: each selected cell is a result, or is asked about."""
    choices, ranges = account.choices, ranges_in(account.choices[SELECTION])
    tally = next((name for name, role in choices.items() if role == TIMES), None)
    lines: dict[int, list[Cell]] = {}
    for cell in (cell for cell in cells if any(one.holds(cell) for one in ranges)):
        if LEAVE in map(choices.get, cell.line_names):
            account.leave([cell], YOU_LEFT_IT)
        else:
            # Where a row says how many, each result is above its frequency.
            lines.setdefault(cell.column if tally and tally.isdecimal() else cell.row, []).append(
                cell
            )
    for line in lines.values():
        counts = [cell for cell in line if tally in cell.line_names] if tally else None
        counting.count([cell for cell in line if tally not in cell.line_names], counts)


def _read_the_table(cells: Sequence[Cell], counting: Counting, account: Account) -> None:
    table = table_in(cells, account)
    account.leave(account.numbers(one for row in table.titles for one in row.cells.values()), ABOVE)
    own = OwnFile(table, account)
    left_out = own.rows_left_out()
    layout = own.layout() or ColumnFinder(table, account).layout()
    if not layout.results:
        return
    judge = RowJudge(table, layout, account)
    doubts = own.rows_without_ids() if own.format else judge.doubts()
    for row in table.body:
        results, counts = row.cells_at(layout.results), row.cells_at(layout.frequencies)
        used, choice = results + counts, account.choices.get(str(row.number))
        if choice == LEAVE:
            account.leave(used or [row.first], YOU_LEFT_IT)
        elif not used:
            _account_for_a_blank(row, table.headings, account)
        elif choice != COUNT and row.number in left_out:
            account.leave(used, left_out[row.number])
        elif choice != COUNT and row.number in judge.summaries and not own.id_of(row):
            account.leave(used, WORKED_OUT)
        elif choice != COUNT and row.number in doubts:
            _ask_about_a_row(used, doubts[row.number], account)
        elif not own.repeats_the_headings(row):
            counting.count(results, counts if layout.frequencies else None, own.id_of(row))


def _account_for_a_blank(row: Row, headings: Row, account: Account) -> None:
    """A blank is an absence, unless the row says that its box was shut."""
    yes = [column for column in row.cells if row.text_at(column) not in ("no", "n")]
    texts = [*map(row.text_at, yes), *map(headings.text_at, yes)]
    if len(row.cells) > 1 and any(SHUT.match(meaning(text)) for text in texts):
        # Translators: Follows "Row 5 (cell B5):". "It" is the row.
        remark = say("it has no score. If its box was shut, put a 0 there and add the sheet again.")
        leave = Answer(LEAVE_IT_OUT, {str(row.number): LEAVE})
        account.ask([row.first], account.about(row.first, remark), leave)
    elif row.first.address not in account.marks:
        account.leave([row.first], NO_RESULT)


def _ask_about_a_row(cells: list[Cell], doubt: str, account: Account) -> None:
    name = str(cells[0].row)
    # Translators: Follows a sentence about a row. "Count" means be included.
    text = sentences(account.about(cells[0], doubt), say("Should it count?"))
    # Translators: A button. "Count" means include. "It" is a row of a spreadsheet.
    count = Answer(say("Count it"), {name: COUNT})
    account.ask(cells, text, Answer(LEAVE_IT_OUT, {name: LEAVE}), count)
