"""Turns the cells of one row into results. A cell that is not plainly a number is asked about."""

import re

from ...engine.errors import ResultsError
from ...engine.words import quoted
from ...locale import filled, say, say_count, sentences
from .ledger import COUNT, LEAVE, SELECTION, WORKED_OUT, YOU_LEFT_IT, Account, Answer, Result
from .numbers import POWER_OF_TEN, amount, has_a_digit, how_many
from .sheet import MOST_RESULTS, TOO_MANY_RESULTS, Cell, Flag
from .words import is_an_absence

# Translators: Why some cells of a spreadsheet do not count.
NO_RESULT = say("There is no result here.")
# Translators: A button. "It" is one cell or one row of a spreadsheet, or one whole file.
LEAVE_IT_OUT = say("Leave it out")
# The key of the choice about every hidden cell.
HIDDEN = "hidden"


class Counting:
    def __init__(self, account: Account) -> None:
        self._account = account
        self.results: list[Result] = []

    def count(self, cells: list[Cell], counts: list[Cell] | None, result_id: str = "") -> None:
        """`counts` has the row's frequency, or is None if the table is not a tally."""
        times = 1 if counts is None else sum(map(self._frequency, counts))
        if counts and times and not cells:
            # Translators: Follows "Row 5 (cell B5):".
            remark = say(
                "this row has a count of {frequency}, but no number to say what was counted."
            )
            self._ask(counts[0], filled(remark, frequency=times))
        for cell in cells:
            if not times and self._account.is_numeric(cell):
                self._account.mark([cell], "times")
            elif (value := self._result(cell)) is not None:
                if len(self.results) + times > MOST_RESULTS:
                    raise ResultsError(TOO_MANY_RESULTS)
                self._account.mark([cell], "count" if times else "times")
                self.results += [Result(value, cell.address, result_id)] * times

    def _result(self, cell: Cell) -> int | None:
        account = self._account
        if (text := self._text_to_read(cell)) is None:
            return None
        value = account.words.result_in(text)
        if value is None:
            self._ask_about_a_word(cell)
        elif value not in account.possible:
            self._ask(cell, filled(account.kind.words.impossible, number=value))
        else:
            return value
        return None

    def _frequency(self, cell: Cell) -> int:
        if (text := self._text_to_read(cell)) is None:
            return 0
        times = how_many(text)
        if times is None:
            # Translators: Follows "Row 5 (cell B5):".
            problem = say("{text} is not a whole number, so it cannot say how many times.")
            self._ask(cell, filled(problem, text=quoted(text)))
        elif re.fullmatch("1{3,}", text) and cell.address not in self._account.choices:
            # Translators: Follows "Row 5 (cell B5):". {ones} is like 111.
            doubt = say_count(
                "is {ones} a number, or {count} tally mark?",
                "is {ones} a number, or {count} tally marks?",
                len(text),
                ones=text,
            )
            self._ask(cell, doubt, len(text), times)
        else:
            self._account.mark([cell], "times")
            return times
        return 0

    def _text_to_read(self, cell: Cell) -> str | None:
        """The cell's text, or what the teacher says it means. None if it is not to be read."""
        account, choices = self._account, self._account.choices
        choice = choices.get(cell.address) or choices.get(_every(cell.text))
        is_selected = SELECTION in choices
        if choice == LEAVE or (cell.flag is Flag.HIDDEN and choices.get(HIDDEN) == LEAVE):
            account.leave([cell], YOU_LEFT_IT)
        elif choice:
            return choice
        elif cell.flag is Flag.NAME:
            account.mark([cell], "words")
        elif cell.flag is Flag.NO_VALUE:
            # Translators: Follows "Row 5 (cell B5):".
            remark = say("this formula has no saved value. Open the workbook and save it again.")
            self._ask(cell, remark)
        elif not has_a_digit(cell.text) and is_an_absence(cell.text):
            account.leave([cell], NO_RESULT)
        elif cell.flag is Flag.HIDDEN and HIDDEN not in choices and not is_selected:
            self._ask_about_hidden_cells(cell)
        elif cell.flag is Flag.SUMS_UP and not is_selected and choices.get(str(cell.row)) != COUNT:
            account.leave([cell], WORKED_OUT)
        elif cell.flag is Flag.MAYBE_A_TOTAL and not is_selected:
            # Translators: Follows "Line 2:".
            remark = say("{number} may be the total of the numbers before it.", number=cell.text)
            self._ask(cell, remark, account.words.result_in(cell.text))
        elif cell.flag is Flag.CROSSED_OUT and not is_selected:
            # Translators: Follows "Row 5 (cell B5):".
            self._ask(cell, say("this number is crossed out."), account.words.result_in(cell.text))
        else:
            return cell.text
        return None

    def _ask_about_a_word(self, cell: Cell) -> None:
        if POWER_OF_TEN.fullmatch(cell.text):
            # Translators: Follows "Row 5 (cell B5):". {number} is like 1.23457E+14.
            rounded = say("a spreadsheet has rounded this to {number}. Type it again as text.")
            self._ask(cell, filled(rounded, number=cell.text))
            return
        numbers = re.findall(r"\d{1,9}", cell.text)
        # A word with no digits, such as "o" or "all down", may stand for a shut box.
        likely = int(numbers[0]) if numbers else 0
        is_likely = len(numbers) < 2 and amount(cell.text) is None
        # Translators: Follows "Row 5 (cell B5):".
        problem = say("{text} is not a whole number.", text=quoted(cell.text))
        remark = sentences(problem, self._account.kind.words.not_a_number)
        offer = likely if is_likely and likely in self._account.possible else None
        self._ask(cell, remark, offer, key=_every(cell.text))

    def _ask_about_hidden_cells(self, cell: Cell) -> None:
        # Translators: Follows "Row 5 (cell B5):". "Count" means be included.
        remark = say("this is in a hidden row or column. Should hidden cells count?")
        self._account.ask(
            [cell],
            self._account.about(cell, remark),
            # Translators: A button. "Count" means include. "Them" is some cells.
            Answer(say("Count them"), {HIDDEN: COUNT}),
            # Translators: A button. "Them" is some cells.
            Answer(say("Leave them out"), {HIDDEN: LEAVE}),
        )

    def _ask(self, cell: Cell, remark: str, *numbers: int | None, key: str = "") -> None:
        """Offers to read the cell as each of the numbers, or to leave it out."""
        key = key or cell.address
        answers = [
            # Translators: A button. "Count" means include.
            Answer(say("Count it as {number}", number=number), {key: str(number)})
            for number in numbers
            if number is not None
        ]
        leave = Answer(LEAVE_IT_OUT, {key: LEAVE})
        self._account.ask([cell], self._account.about(cell, remark), *answers, leave)


def _every(text: str) -> str:
    """The key of a choice about every cell with this text, so that a word is asked about once."""
    return f"every {text}"
