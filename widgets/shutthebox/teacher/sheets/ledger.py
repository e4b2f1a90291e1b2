"""Records the fate of each cell of a sheet, and the questions that only the teacher can answer."""

from collections.abc import Iterable, Mapping
from typing import Final, Literal, NamedTuple

from ...engine.settings import GameRules
from ...games.registry import spec_for
from ...locale import say
from .numbers import looks_like_a_number
from .sheet import CellKind, Sheet, SheetCell
from .words import vocabulary_of

# The teacher's answers and corrections. Most keys name a row ("5"), a column ("B") or a cell
# ("B5"). A value is COUNT, TIMES or LEAVE, or else a number for a cell to be read as.
Choices = Mapping[str, str]
# The cells of a row or a column are results, or frequencies, or are left out.
Role = Literal["count", "times", "leave"]
COUNT: Final = "count"
TIMES: Final = "times"
LEAVE: Final = "leave"
# The key of the cells that the teacher has selected, such as "B2:D31".
SELECTION = "cells"
MOST_QUESTIONS = 50

# A heading or a name is "words". A cell that awaits the teacher's answer is "ask".
Use = Literal["count", "times", "leave", "words", "ask"]
# Translators: Why some cells of a spreadsheet do not count. The teacher chose so.
YOU_LEFT_IT = say("You left this out.")
# Translators: Why some cells of a spreadsheet do not count.
WORKED_OUT = say("This is worked out from the results, as a total or an average is.")
# Translators: A button. "It" is one cell or one row of a spreadsheet, or one whole file.
LEAVE_IT_OUT = say("Leave it out")


class Fate(NamedTuple):
    """What became of one cell. A cell that is left out always has a reason."""

    use: Use
    reason: str = ""


class SheetAnswer(NamedTuple):
    label: str
    # The choices that giving this answer makes.
    choices: Choices


class SheetQuestion(NamedTuple):
    text: str
    # There are no answers if the teacher is being asked to select cells.
    answers: tuple[SheetAnswer, ...]


class SheetResult(NamedTuple):
    value: int
    address: str
    # Only our own downloads have ids. See runtime/identities.py.
    id: str = ""


class Ledger:
    """Holds the rules and the choices for one reading, and collects its fates and questions."""

    def __init__(self, sheet: Sheet, rules: GameRules, choices: Choices) -> None:
        self.rules, self.choices, self.typed = rules, choices, sheet.typed
        self.result_kind = spec_for(rules).result
        self.vocabulary = vocabulary_of(self.result_kind.patterns)
        self.possible = self.result_kind.possible(rules)
        self.fates: dict[str, Fate] = {}
        self.questions: list[SheetQuestion] = []

    def could_count(self, cell: SheetCell) -> bool:
        """Whether the cell holds a result that the rules allow."""
        result = self.vocabulary.result_in(cell.text)
        return result is not None and result in self.possible

    def is_numeric(self, cell: SheetCell) -> bool:
        """Whether the cell is a number, or is surely meant as one."""
        if looks_like_a_number(cell.text) or cell.kind is CellKind.NO_VALUE:
            return True
        return self.vocabulary.result_in(cell.text) is not None

    def numbers(self, cells: Iterable[SheetCell]) -> list[SheetCell]:
        return [*filter(self.is_numeric, cells)]

    def record(self, cells: Iterable[SheetCell], use: Use, reason: str = "") -> None:
        fate = Fate(use, reason)
        for cell in cells:
            self.fates[cell.address] = fate

    def leave(self, cells: Iterable[SheetCell], reason: str) -> None:
        self.record(cells, "leave", reason)

    def ask(self, cells: Iterable[SheetCell], text: str, *answers: SheetAnswer) -> None:
        self.record(cells, "ask")
        if len(self.questions) < MOST_QUESTIONS:
            self.questions.append(SheetQuestion(text, answers))

    def where(self, cell: SheetCell) -> str:
        """Says where a cell is, for the start of a message."""
        if self.typed:
            # Translators: A line of what was typed into a box. It starts a sentence.
            return say("Line {line}", line=str(cell.row))
        # Translators: A place in a spreadsheet, as in "Row 5 (cell B5)". It starts a sentence.
        return say("Row {row} (cell {cell})", row=str(cell.row), cell=cell.address)

    def about(self, cell: SheetCell, remark: str) -> str:
        """Starts a remark with where its cell is."""
        # Translators: {place} is like "Row 5 (cell B5)". {remark} says what is there.
        return say("{place}: {remark}", place=self.where(cell), remark=remark)
