"""Turns the cells of one row into results. A cell that is not plainly a number is asked about.

The `Ledger` collects those questions for the teacher, and records how each cell was used: as a
result ("count"), as a frequency ("times") or as a name ("words"), or else why it was left out.
"""

import re

from ...engine.errors import ResultsError
from ...engine.words import quoted
from ...locale import filled, say, say_count, sentences
from .ledger import (
    COUNT,
    LEAVE,
    LEAVE_IT_OUT,
    SELECTION,
    WORKED_OUT,
    YOU_LEFT_IT,
    Ledger,
    SheetAnswer,
    SheetResult,
)
from .numbers import POWER_OF_TEN, amount, has_a_digit, how_many
from .sheet import MOST_RESULTS, TOO_MANY_RESULTS, CellKind, SheetCell
from .words import is_an_absence

# Translators: Why some cells of a spreadsheet do not count.
NO_RESULT = say("There is no result here.")
# The key of the choice about every hidden cell.
HIDDEN = "hidden"


class ResultCounter:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self.results: list[SheetResult] = []

    def count(
        self, cells: list[SheetCell], counts: list[SheetCell] | None, result_id: str = ""
    ) -> None:
        """Adds the result in each of a row's `cells`, as many times as the row's frequency.

        The frequency is the sum of the `counts` cells. Outside a frequency table, `counts` is None
        and each result is added once.
        """
        times = 1 if counts is None else sum(map(self._frequency, counts))
        if counts and times and not cells:
            # Translators: Follows "Row 5 (cell B5):".
            remark = say(
                "this row has a count of {frequency}, but no number to say what was counted."
            )
            self._ask(counts[0], filled(remark, frequency=times))
        for cell in cells:
            # A number with a frequency of 0 only labels its row, and may be an impossible result.
            if not times and self._ledger.is_numeric(cell):
                self._ledger.record([cell], "times")
            elif (value := self._result(cell)) is not None:
                if len(self.results) + times > MOST_RESULTS:
                    raise ResultsError(TOO_MANY_RESULTS)
                self._ledger.record([cell], "count" if times else "times")
                self.results += [SheetResult(value, cell.address, result_id)] * times

    def _result(self, cell: SheetCell) -> int | None:
        ledger = self._ledger
        if (text := self._text_to_read(cell)) is None:
            return None
        value = ledger.vocabulary.result_in(text)
        if value is None:
            self._ask_about_a_word(cell)
        elif value not in ledger.possible:
            self._ask(cell, filled(ledger.result_kind.words.impossible, number=value))
        else:
            return value
        return None

    def _frequency(self, cell: SheetCell) -> int:
        if (text := self._text_to_read(cell)) is None:
            return 0
        times = how_many(text)
        if times is None:
            # Translators: Follows "Row 5 (cell B5):".
            problem = say("{text} is not a whole number, so it cannot say how many times.")
            self._ask(cell, filled(problem, text=quoted(text)))
        elif re.fullmatch("1{3,}", text) and cell.address not in self._ledger.choices:
            # Translators: Follows "Row 5 (cell B5):". {ones} is like 111.
            doubt = say_count(
                "is {ones} a number, or {count} tally mark?",
                "is {ones} a number, or {count} tally marks?",
                len(text),
                ones=text,
            )
            self._ask(cell, doubt, len(text), times)
        else:
            self._ledger.record([cell], "times")
            return times
        return 0

    def _text_to_read(self, cell: SheetCell) -> str | None:
        """Gives the cell's text, or the number that the teacher has chosen to read it as.

        Gives None if the cell is a name, is left out or is asked about. The ledger records which.
        """
        ledger, choices = self._ledger, self._ledger.choices
        choice = choices.get(cell.address) or choices.get(_key_for_every(cell.text))
        is_selected = SELECTION in choices
        if choice == LEAVE or (cell.kind is CellKind.HIDDEN and choices.get(HIDDEN) == LEAVE):
            ledger.leave([cell], YOU_LEFT_IT)
        elif choice:
            return choice
        elif cell.kind is CellKind.NAME:
            ledger.record([cell], "words")
        elif cell.kind is CellKind.NO_VALUE:
            # Translators: Follows "Row 5 (cell B5):".
            remark = say("this formula has no saved value. Open the workbook and save it again.")
            self._ask(cell, remark)
        elif not has_a_digit(cell.text) and is_an_absence(cell.text):
            ledger.leave([cell], NO_RESULT)
        elif cell.kind is CellKind.HIDDEN and HIDDEN not in choices and not is_selected:
            self._ask_about_hidden_cells(cell)
        elif (
            cell.kind is CellKind.SUMS_UP
            and not is_selected
            and choices.get(str(cell.row)) != COUNT
        ):
            ledger.leave([cell], WORKED_OUT)
        elif cell.kind is CellKind.MAYBE_A_TOTAL and not is_selected:
            # Translators: Follows "Line 2:".
            remark = say("{number} may be the total of the numbers before it.", number=cell.text)
            self._ask(cell, remark, ledger.vocabulary.result_in(cell.text))
        elif cell.kind is CellKind.CROSSED_OUT and not is_selected:
            # Translators: Follows "Row 5 (cell B5):".
            self._ask(
                cell, say("this number is crossed out."), ledger.vocabulary.result_in(cell.text)
            )
        else:
            return cell.text
        return None

    def _ask_about_a_word(self, cell: SheetCell) -> None:
        if POWER_OF_TEN.fullmatch(cell.text):
            # Translators: Follows "Row 5 (cell B5):". {number} is like 1.23457E+14.
            rounded = say("a spreadsheet has rounded this to {number}. Type it again as text.")
            self._ask(cell, filled(rounded, number=cell.text))
            return
        numbers = re.findall(r"\d{1,9}", cell.text)
        # A word with no digits, such as "o" or "all down", may stand for a shut box.
        likely = int(numbers[0]) if numbers else 0
        # No guess is offered for a cell with several numbers, or with a decimal such as 10.5.
        can_guess = len(numbers) < 2 and amount(cell.text) is None
        # Translators: Follows "Row 5 (cell B5):".
        problem = say("{text} is not a whole number.", text=quoted(cell.text))
        remark = sentences(problem, self._ledger.result_kind.words.not_a_number)
        offer = likely if can_guess and likely in self._ledger.possible else None
        self._ask(cell, remark, offer, key=_key_for_every(cell.text))

    def _ask_about_hidden_cells(self, cell: SheetCell) -> None:
        # Translators: Follows "Row 5 (cell B5):". "Count" means be included.
        remark = say("this is in a hidden row or column. Should hidden cells count?")
        self._ledger.ask(
            [cell],
            self._ledger.about(cell, remark),
            # Translators: A button. "Count" means include. "Them" is some cells.
            SheetAnswer(say("Count them"), {HIDDEN: COUNT}),
            # Translators: A button. "Them" is some cells.
            SheetAnswer(say("Leave them out"), {HIDDEN: LEAVE}),
        )

    def _ask(self, cell: SheetCell, remark: str, *numbers: int | None, key: str = "") -> None:
        """Offers to read the cell as each of the numbers, or to leave it out."""
        key = key or cell.address
        answers = [
            # Translators: A button. "Count" means include.
            SheetAnswer(say("Count it as {number}", number=number), {key: str(number)})
            for number in numbers
            if number is not None
        ]
        leave = SheetAnswer(LEAVE_IT_OUT, {key: LEAVE})
        self._ledger.ask([cell], self._ledger.about(cell, remark), *answers, leave)


def _key_for_every(text: str) -> str:
    """Gives the key of a choice about all cells with this text, so each word is asked once."""
    return f"every {text}"
