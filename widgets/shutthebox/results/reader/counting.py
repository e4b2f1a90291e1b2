"""Takes the results from a table whose columns have their roles, row by row."""

import re
from typing import NamedTuple

from ...engine.errors import ResultsError
from ...engine.words import quoted
from ...locale import filled, grouped, say, say_count, sentences
from .account import COUNT, LEAVE, TIMES, WORKED_OUT, YOU_LEFT_IT, Answer
from .columns import Columns
from .labels import could_be_a_name
from .numbers import POWER_OF_TEN, amount, has_a_digit, how_many, strokes, whole_number
from .own_files import OwnFile
from .places import LEAVE_IT_OUT, count, leave_out, lines_in_words, typed_line_in_words
from .rows import BELOW, Verdict, judge_rows
from .sheet import CROSSED_OUT, MOST_RESULTS, Cell
from .tables import Row
from .words import SUMMARY

# Translators: Why some cells of a spreadsheet do not count.
NO_RESULT = say("There is no result here.")
# Translators: {limit} is always 20,000.
TOO_MANY = say(
    "That is too much to add at once. The limit is {limit} results.",
    limit=grouped(MOST_RESULTS),
)


class Result(NamedTuple):
    value: int
    address: str
    # Blank unless it comes from one of our own files.
    id: str


class Counting:
    def __init__(self, columns: Columns, own: OwnFile) -> None:
        self._table, self._account, self._own = columns.table, columns.account, own
        self._results, self._counts = columns.having(COUNT), columns.having(TIMES)
        self._roles = columns.roles
        self.found: list[Result] = []
        self._is_a_tally = bool(self._counts)
        cells = [cell for column in self._results for cell in self._table.columns[column]]
        numbers = [cell for cell in cells if self._account.result(cell) is not None]
        self._last_row = max((cell.row for cell in numbers), default=0)
        # A pupil may be absent, but a game has a winner, and a word there may be their name.
        fewest = len(cells) / 2 if self._account.words.labelled else 1
        self._is_mostly_words = len(numbers) < fewest

    def run(self) -> None:
        verdicts = self._own.judge_rows()
        if self._results and not self._is_a_tally:
            # A row that we wrote ourselves is never a total.
            guesses = judge_rows(
                self._table, self._results, self._account, has_names=not self._own.format
            )
            ours = {row.number for row in self._table.body if self._own.id_of(row)}
            verdicts = {row: one for row, one in guesses.items() if row not in ours} | verdicts
        for row in self._table.body:
            self._take_row(row, verdicts.get(row.number))

    def _take_row(self, row: Row, verdict: Verdict | None) -> None:
        account = self._account
        cells = [cell for column, cell in row.cells.items() if self._roles.get(column) == COUNT]
        counts = [cell for column, cell in row.cells.items() if self._roles.get(column) == TIMES]
        choice = account.choices.get(row.first.row_name)
        if choice == LEAVE:
            account.leave([*cells, *counts], YOU_LEFT_IT)
        elif self._is_a_tally:
            self._take_tally_row(row, cells, counts)
        elif choice != COUNT and verdict and verdict.reason:
            account.leave(cells, verdict.reason)
        elif choice != COUNT and verdict and cells:
            name = row.first.row_name
            account.ask(
                cells,
                # Translators: "It" is a row of a spreadsheet. "Count" means be included.
                sentences(account.about(cells[0], verdict.doubt), say("Should it count?")),
                Answer(leave_out(self._row_in_words(row.first)), {name: LEAVE}),
                Answer(count(self._row_in_words(row.first)), {name: COUNT}),
            )
        elif not cells and self._results and row.first.column < self._results[0]:
            account.leave([row.first], NO_RESULT)
        elif choice != COUNT and self._is_a_note(row, cells):
            account.leave(cells, BELOW)
        else:
            for cell in cells:
                if (value := self._value_of(cell)) is not None:
                    result_id = self._own.id_of(row) if len(cells) == 1 else ""
                    self._keep(Result(value, cell.address, result_id), 1)

    def _is_a_note(self, row: Row, cells: list[Cell]) -> bool:
        """A sentence under the last result may have a number in it."""
        is_a_sentence = all(len(cell.text.split()) > 3 for cell in cells)
        is_nobodys = row.after_a_gap or row.first in cells or not could_be_a_name(row.first.text)
        return row.number > self._last_row and is_a_sentence and is_nobodys

    def _take_tally_row(self, row: Row, cells: list[Cell], counts: list[Cell]) -> None:
        account = self._account
        has_a_result = any(
            account.result(cell) is not None or cell.address in account.choices for cell in cells
        )
        if not has_a_result and not any(has_a_digit(cell.text) for cell in cells):
            self._explain_a_tallys_foot(row, cells, counts)
            return
        times = sum(self._frequency_in(cell) for cell in counts)
        for cell in cells:
            # A ready-made tally lists results that never came up, and some that never could.
            if not times and account.result(cell) is not None:
                account.mark([cell], "times")
            elif (value := self._value_of(cell)) is not None:
                account.mark([cell], "count" if times else "times")
                self._keep(Result(value, cell.address, ""), times)

    def _explain_a_tallys_foot(self, row: Row, cells: list[Cell], counts: list[Cell]) -> None:
        account = self._account
        times = sum(how_many(cell.text) or 0 for cell in counts)
        is_a_summary = any(
            SUMMARY.search(account.meaning(cell.text)) for cell in row.cells.values()
        )
        in_words = any(
            account.words.in_words.fullmatch(account.meaning(cell.text)) for cell in cells
        )
        if is_a_summary or (times == len(self.found) and not in_words):
            account.leave([*cells, *counts], WORKED_OUT)
        elif not times:
            account.leave([*cells, *counts], BELOW)
        else:
            first = (cells or counts)[0]
            # Translators: Follows "Row 5 (cell B5):". {frequency} is a number in a frequency table.
            fault = say(
                "this row has a count of {frequency}, but no number to say what was counted.",
                frequency=times,
            )
            account.ask(
                [*cells, *counts],
                sentences(account.about(first, fault), account.kind.not_a_number),
                *self._answers_for(cells, first),
            )

    def _answers_for(self, cells: list[Cell], first: Cell) -> list[Answer]:
        leave = Answer(leave_out(self._row_in_words(first)), {first.row_name: LEAVE})
        return [*(answer for cell in cells for answer in self._readings_of(cell)), leave]

    def _frequency_in(self, cell: Cell) -> int:
        account = self._account
        chosen = account.choices.get(cell.address, "")
        if chosen == LEAVE:
            account.leave([cell], YOU_LEFT_IT)
            return 0
        times = how_many(chosen or cell.text)
        if times is None and not re.search(r"\w", cell.text):
            times = 0
        leave = Answer(LEAVE_IT_OUT, {cell.address: LEAVE})
        if times is None:
            # Translators: Follows "Row 5 (cell B5):". {text} is what the cell says, quoted.
            fault = say("{text} is not a whole number, so it cannot say how many times.")
            account.ask([cell], account.about(cell, filled(fault, text=quoted(cell.text))), leave)
        elif not chosen and self._could_be_strokes(cell):
            self._ask_about_strokes(cell)
        else:
            account.mark([cell], "times")
            return times
        return 0

    def _ask_about_strokes(self, cell: Cell) -> None:
        # Translators: Follows "Row 5 (cell B5):". {ones} is like 111, which may be three strokes.
        doubt = say_count(
            "is {ones} a number, or {count} tally mark?",
            "is {ones} a number, or {count} tally marks?",
            len(cell.text),
            ones=cell.text,
        )
        answers = [
            # Translators: A button. "It" is what a cell of a spreadsheet says.
            Answer(say("It means {number}", number=number), {cell.address: number})
            for number in (str(len(cell.text)), cell.text)
        ]
        self._account.ask([cell], self._account.about(cell, doubt), *answers)

    def _could_be_strokes(self, cell: Cell) -> bool:
        """11 may be two strokes, in a column that has no other digit."""
        if not re.fullmatch("1{2,20}", cell.text):
            return False
        first_few = self._table.columns[cell.column][:50]
        others = [one for one in first_few if re.search("[02-9]", one.text)]
        return others in ([], first_few[-1:])

    def _value_of(self, cell: Cell) -> int | None:
        account = self._account
        chosen = account.choices.get(cell.address, "")
        value = whole_number(chosen) if chosen else account.result(cell)
        if chosen == LEAVE:
            account.leave([cell], YOU_LEFT_IT)
        elif value is not None and value in account.possible:
            account.mark([cell], "count")
            return value
        elif fault := self._fault_in(cell, value):
            leave = Answer(LEAVE_IT_OUT, {cell.address: LEAVE})
            account.ask([cell], account.about(cell, fault), *self._readings_of(cell), leave)
        else:
            account.leave([cell], NO_RESULT)
        return None

    def _fault_in(self, cell: Cell, value: int | None) -> str:
        """Blank for a word such as "absent"."""
        kind, text = self._account.kind, cell.text
        if value is not None:
            return filled(kind.impossible, number=value)
        if POWER_OF_TEN.fullmatch(text) and (amount(text) or 0) > 1000:
            # Translators: Follows "Row 5 (cell B5):". {number} is like 1.23457E+14.
            return say(
                "a spreadsheet has rounded this to {number}. Type it again as text.", number=text
            )
        if text.endswith(CROSSED_OUT):
            # Translators: Follows "Row 5 (cell B5):".
            return say("this number is crossed out.")
        if text.startswith("="):
            # Translators: Follows "Row 5 (cell B5):".
            return say("this formula has no saved value. Open the workbook and save it again.")
        stands_for_a_result = self._account.words.in_words.fullmatch(self._account.meaning(text))
        if (strokes(text) or 0) > 1 and text.lower() != "ill":
            # Translators: Follows "Row 5 (cell B5):". {text} is like '|||'.
            return say("{text} looks like tally marks, in a column of results.", text=quoted(text))
        # Translators: Follows "Row 5 (cell B5):". {text} is what the cell says, quoted.
        not_whole = say("{text} is not a whole number.", text=quoted(text))
        if re.fullmatch(r"\d+ ?(-|–|to) ?\d+", text):
            # Translators: A range is like 0-9.
            return sentences(not_whole, say("The chart needs each result, not a range."))
        if has_a_digit(text) and not self._account.words.labelled:
            return not_whole
        if has_a_digit(text) or stands_for_a_result or self._is_mostly_words:
            return sentences(not_whole, kind.not_a_number)
        return ""

    def _readings_of(self, cell: Cell) -> list[Answer]:
        """What "12 points", "o" or "shut" may mean."""
        word = self._account.meaning(cell.text)
        numbers = re.findall(r"\d+", word)
        if word == "o" or "shut" in word.split():
            numbers = ["0"]
        # "x 3" says how many times.
        if re.match(r"[x×]", word):
            return []
        if len(numbers) != 1 or self._account.result(cell) is not None or word.startswith("="):
            return []
        if whole_number(numbers[0]) not in self._account.possible:
            return []
        # Translators: A button. "It" is a cell that says something like "12 pts".
        return [Answer(say("Count it as {number}", number=numbers[0]), {cell.address: numbers[0]})]

    def _row_in_words(self, cell: Cell) -> str:
        name = cell.row_name
        return typed_line_in_words(name) if self._account.typed else lines_in_words([name])

    def _keep(self, result: Result, times: int) -> None:
        if len(self.found) + times > MOST_RESULTS:
            raise ResultsError(TOO_MANY)
        self.found += [result] * times
