"""What becomes of each cell of a sheet, and the questions that only the teacher can answer."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from ...engine.settings import GameRules
from ...locale import say
from ..kinds import KINDS, possible_results
from .glossary import glossary_for
from .numbers import amount, has_a_digit
from .places import place_of, remark_on, typed_place
from .sheet import Cell, Sheet
from .words import VOCABULARIES

# The teacher's corrections. A key names a row ("5"), a column ("B"), a cell ("B5") or a table's
# column ("B from 7"). A value is one of these three, or a number for a cell to be read as.
Choices = Mapping[str, str]
COUNT, TIMES, LEAVE = "count", "times", "leave"
MOST_QUESTIONS, LONGEST_SLIP = 50, 12

Use = Literal["count", "times", "leave", "words", "ask"]
# Translators: Why some cells of a spreadsheet do not count. The teacher chose so.
YOU_LEFT_IT = say("You left this out.")
# Translators: Why some cells of a spreadsheet do not count.
WORKED_OUT = say("This is worked out from the results, as a total or an average is.")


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
    def __init__(self, sheet: Sheet, rules: GameRules, choices: Choices) -> None:
        self.rules, self.choices, self.typed = rules, choices, sheet.typed
        self._glossary = glossary_for(sheet.cells)
        self.wanted = rules.RESULT
        self.kind, self.words = KINDS[rules.RESULT], VOCABULARIES[rules.RESULT]
        self.possible = possible_results(rules)
        self.marks: dict[str, Mark] = {}
        self.questions: list[Question] = []

    def meaning(self, text: str) -> str:
        return self._glossary.meaning(text)

    def result(self, cell: Cell) -> int | None:
        return self._glossary.result_in(cell.text, self.wanted)

    def could_count(self, cell: Cell) -> bool:
        result = self.result(cell)
        return result is not None and result in self.possible

    def is_meant_as_a_result(self, cell: Cell) -> bool:
        """True of "12", and also of "12 pts", "l2", "twelve" and a formula with no value."""
        if self.result(cell) is not None or amount(cell.text) is not None:
            return True
        is_short = len(cell.text) <= LONGEST_SLIP or cell.text.startswith("=")
        in_words = self.words.in_words.fullmatch(self.meaning(cell.text))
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
            return typed_place(cell.row_name)
        return place_of(cell.row_name, cell.address)

    def about(self, cell: Cell, remark: str) -> str:
        return remark_on(self.where(cell), remark)

    def which_column(self, cell: Cell) -> str:
        return place_of(cell.column_name, cell.address)
