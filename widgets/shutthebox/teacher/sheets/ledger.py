"""What becomes of each cell of a sheet, and the questions that only the teacher can answer."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from ...engine.settings import GameRules
from ...games.registry import spec_for
from ...locale import say
from .numbers import looks_like_a_number
from .sheet import Cell, Flag, Sheet
from .words import vocabulary_of

# The teacher's answers and corrections. Most keys name a row ("5"), a column ("B") or a cell
# ("B5"). A value is COUNT, TIMES or LEAVE, or else a number for a cell to be read as.
Choices = Mapping[str, str]
COUNT, TIMES, LEAVE = "count", "times", "leave"
# The key of the cells that the teacher has selected, such as "B2:D31".
SELECTION = "cells"
MOST_CALLS = 50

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
    # There are none where the teacher is to select the cells.
    answers: tuple[Answer, ...]


class Result(NamedTuple):
    value: int
    address: str
    # Only our own files have ids. See identities.py.
    id: str = ""


class Account:
    """Collects the marks and the questions while one sheet is read."""

    def __init__(self, sheet: Sheet, rules: GameRules, choices: Choices) -> None:
        self.rules, self.choices, self.typed = rules, choices, sheet.typed
        self.kind = spec_for(rules).result
        self.words, self.possible = vocabulary_of(self.kind.patterns), self.kind.possible(rules)
        self.marks: dict[str, Mark] = {}
        self.questions: list[Question] = []

    def could_count(self, cell: Cell) -> bool:
        result = self.words.result_in(cell.text)
        return result is not None and result in self.possible

    def is_numeric(self, cell: Cell) -> bool:
        """Whether the cell is a number, or is surely meant as one."""
        if looks_like_a_number(cell.text) or cell.flag is Flag.NO_VALUE:
            return True
        return self.words.result_in(cell.text) is not None

    def numbers(self, cells: Iterable[Cell]) -> list[Cell]:
        return [*filter(self.is_numeric, cells)]

    def mark(self, cells: Iterable[Cell], use: Use, reason: str = "") -> None:
        mark = Mark(use, reason)
        for cell in cells:
            self.marks[cell.address] = mark

    def leave(self, cells: Iterable[Cell], reason: str) -> None:
        self.mark(cells, "leave", reason)

    def ask(self, cells: Iterable[Cell], text: str, *answers: Answer) -> None:
        self.mark(cells, "ask")
        if len(self.questions) < MOST_CALLS:
            self.questions.append(Question(text, answers))

    def where(self, cell: Cell) -> str:
        if self.typed:
            # Translators: A line of what was typed into a box. It starts a sentence.
            return say("Line {line}", line=str(cell.row))
        # Translators: A place in a spreadsheet, as in "Row 5 (cell B5)". It starts a sentence.
        return say("Row {row} (cell {cell})", row=str(cell.row), cell=cell.address)

    def about(self, cell: Cell, remark: str) -> str:
        # Translators: {place} is like "Row 5 (cell B5)". {remark} says what is there.
        return say("{place}: {remark}", place=self.where(cell), remark=remark)
