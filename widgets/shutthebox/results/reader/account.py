"""What becomes of each cell of a sheet, and the questions that only the teacher can answer."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from ...engine.settings import GameRules
from ..kinds import KINDS, possible_results
from .numbers import amount, has_a_digit
from .sheet import Cell, line_in_words
from .words import VOCABULARIES, plain, result_in

# The teacher's corrections. A key names a row ("5"), a column ("B"), a cell ("B5") or a table's
# column ("B from 7"). A value is one of these three, or a number for a cell to be read as.
Choices = Mapping[str, str]
COUNT, TIMES, LEAVE = "count", "times", "leave"
MOST_QUESTIONS, LONGEST_SLIP = 50, 12

Use = Literal["count", "times", "leave", "words", "ask"]
YOU_LEFT_IT = "You left this out."
WORKED_OUT = "This is worked out from the results, as a total or an average is."


class Mark(NamedTuple):
    """A heading or a name is just "words". Whatever is left out has a reason."""

    use: Use
    reason: str = ""


class Answer(NamedTuple):
    label: str
    choices: Choices


class Question(NamedTuple):
    text: str
    answers: tuple[Answer, ...]


class Account:
    def __init__(self, rules: GameRules, choices: Choices, typed: bool) -> None:
        self.rules, self.choices, self.typed = rules, choices, typed
        self.wanted = rules.RESULT
        self.kind, self.words = KINDS[rules.RESULT], VOCABULARIES[rules.RESULT]
        self.possible = possible_results(rules)
        self.marks: dict[str, Mark] = {}
        self.questions: list[Question] = []

    def result(self, cell: Cell) -> int | None:
        return result_in(cell.text, self.wanted)

    def could_count(self, cell: Cell) -> bool:
        result = self.result(cell)
        return result is not None and result in self.possible

    def is_meant_as_a_result(self, cell: Cell) -> bool:
        """True of "12", and also of "12 pts", "l2", "twelve" and a formula with no value."""
        if self.result(cell) is not None or amount(cell.text) is not None:
            return True
        is_short = len(cell.text) <= LONGEST_SLIP or cell.text.startswith("=")
        in_words = self.words.in_words.fullmatch(plain(cell.text))
        return bool(in_words) or (is_short and has_a_digit(cell.text))

    def mark(self, cells: Iterable[Cell], use: Use, reason: str = "") -> None:
        mark = Mark(use, reason)
        for cell in cells:
            self.marks[cell.address] = mark

    def leave(self, cells: Iterable[Cell], reason: str) -> None:
        self.mark(cells, "leave", reason)

    def ask(self, cells: Iterable[Cell], text: str, *answers: Answer) -> None:
        self.mark(cells, "ask")
        if len(self.questions) < MOST_QUESTIONS:
            self.questions.append(Question(text, answers))

    def where(self, cell: Cell) -> str:
        """Such as "Row 5 (cell B5)"."""
        if self.typed:
            return f"Line {cell.row_name}"
        return f"{_capital(line_in_words(cell.row_name))} (cell {cell.address})"

    def which_column(self, cell: Cell) -> str:
        return f"{_capital(line_in_words(cell.column_name))} (cell {cell.address})"


def _capital(text: str) -> str:
    return text[0].upper() + text[1:]
