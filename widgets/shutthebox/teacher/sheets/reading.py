"""Reads one sheet: the cells that the teacher has selected, or else its one plain table."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine.errors import ResultsError
from ...engine.settings import GameRules
from ...locale import say, sentences
from .columns import ColumnFinder
from .counting import NO_RESULT, ResultCounter
from .glossary import meaning
from .ledger import (
    COUNT,
    LEAVE,
    LEAVE_IT_OUT,
    SELECTION,
    TIMES,
    WORKED_OUT,
    YOU_LEFT_IT,
    Choices,
    Fate,
    Ledger,
    SheetAnswer,
    SheetQuestion,
    SheetResult,
)
from .numbers import has_a_digit
from .own_files import OwnFile
from .rows import RowChecker
from .sheet import MOST_ROWS, TOO_MANY_ROWS, CellKind, Sheet, SheetCell, ranges_in
from .tables import Row, table_in
from .words import SHUT

# Translators: Why some cells of a spreadsheet do not count.
ABOVE = say("This is in a title or a note above the table.")
# Translators: Why some cells of a spreadsheet do not count.
SOMETHING_ELSE = say("This is not in a column of results.")
# Translators: Why some cells of a spreadsheet do not count.
NOT_SELECTED = say("This is not among the cells that you selected.")


class Reading(NamedTuple):
    results: tuple[SheetResult, ...]
    # The keys are the cells' addresses.
    fates: dict[str, Fate]
    # Nothing may be added while there is a question.
    questions: tuple[SheetQuestion, ...]

    @property
    def values(self) -> tuple[int, ...]:
        return tuple(result.value for result in self.results)


def read_sheet(sheet: Sheet, rules: GameRules, choices: Choices) -> Reading:
    """Reads a sheet with the teacher's choices. Raises only if no choice could make it readable."""
    if len({cell.row for cell in sheet.cells}) > MOST_ROWS:
        raise ResultsError(TOO_MANY_ROWS)
    ledger = Ledger(sheet, rules, choices)
    if not any(has_a_digit(cell.text) or cell.kind is CellKind.NO_VALUE for cell in sheet.cells):
        raise ResultsError(ledger.result_kind.words.none_found)
    counter = ResultCounter(ledger)
    read = _read_the_selection if SELECTION in choices else _read_the_table
    read(sheet.cells, counter, ledger)
    rest = [cell for cell in sheet.cells if cell.address not in ledger.fates]
    ledger.record(rest, "words")
    ledger.leave(ledger.numbers(rest), NOT_SELECTED if SELECTION in choices else SOMETHING_ELSE)
    return Reading(tuple(counter.results), ledger.fates, tuple(ledger.questions))


def _read_the_selection(cells: Sequence[SheetCell], counter: ResultCounter, ledger: Ledger) -> None:
    """Counts each selected cell, or asks about it. Nothing is inferred from the columns."""
    choices, ranges = ledger.choices, ranges_in(ledger.choices[SELECTION])
    tally = next((name for name, role in choices.items() if role == TIMES), None)
    lines: dict[int, list[SheetCell]] = {}
    for cell in (cell for cell in cells if any(block.holds(cell) for block in ranges)):
        if LEAVE in map(choices.get, cell.line_names):
            ledger.leave([cell], YOU_LEFT_IT)
        else:
            # Where a row says how many, each result is above its frequency.
            line_number = cell.column if tally and tally.isdecimal() else cell.row
            lines.setdefault(line_number, []).append(cell)
    for line in lines.values():
        counts = [cell for cell in line if tally in cell.line_names] if tally else None
        counter.count([cell for cell in line if tally not in cell.line_names], counts)


def _read_the_table(cells: Sequence[SheetCell], counter: ResultCounter, ledger: Ledger) -> None:
    table = table_in(cells, ledger)
    in_titles = (cell for row in table.titles for cell in row.cells.values())
    ledger.leave(ledger.numbers(in_titles), ABOVE)
    own = OwnFile(table, ledger)
    left_out = own.rows_left_out()
    columns = own.result_columns() or ColumnFinder(table, ledger).result_columns()
    if not columns.results:
        return
    checker = RowChecker(table, columns, ledger)
    doubts = own.rows_without_ids() if own.format else checker.doubts()
    for row in table.body:
        results, counts = row.cells_at(columns.results), row.cells_at(columns.frequencies)
        used, choice = results + counts, ledger.choices.get(str(row.number))
        if choice == LEAVE:
            ledger.leave(used or [row.first], YOU_LEFT_IT)
        elif not used:
            _explain_a_blank(row, table.headings, ledger)
        elif choice != COUNT and row.number in left_out:
            ledger.leave(used, left_out[row.number])
        elif choice != COUNT and row.number in checker.summaries and not own.id_of(row):
            ledger.leave(used, WORKED_OUT)
        elif choice != COUNT and row.number in doubts:
            _ask_about_a_row(used, doubts[row.number], ledger)
        elif not own.repeats_the_headings(row):
            counter.count(results, counts if columns.frequencies else None, own.id_of(row))


def _explain_a_blank(row: Row, headings: Row, ledger: Ledger) -> None:
    """Takes a row with no result for an absence, but asks if the row says its box was shut."""
    ticked = [column for column in row.cells if row.text_at(column) not in ("no", "n")]
    texts = [*map(row.text_at, ticked), *map(headings.text_at, ticked)]
    if len(row.cells) > 1 and any(SHUT.match(meaning(text)) for text in texts):
        # Translators: Follows "Row 5 (cell B5):". "It" is the row.
        remark = say("it has no score. If its box was shut, put a 0 there and add the sheet again.")
        leave = SheetAnswer(LEAVE_IT_OUT, {str(row.number): LEAVE})
        ledger.ask([row.first], ledger.about(row.first, remark), leave)
    elif row.first.address not in ledger.fates:
        ledger.leave([row.first], NO_RESULT)


def _ask_about_a_row(cells: list[SheetCell], doubt: str, ledger: Ledger) -> None:
    name = str(cells[0].row)
    # Translators: Follows a sentence about a row. "Count" means be included.
    text = sentences(ledger.about(cells[0], doubt), say("Should it count?"))
    # Translators: A button. "Count" means include. "It" is a row of a spreadsheet.
    count = SheetAnswer(say("Count it"), {name: COUNT})
    ledger.ask(cells, text, SheetAnswer(LEAVE_IT_OUT, {name: LEAVE}), count)
