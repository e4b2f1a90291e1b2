"""Takes in typing and files, and holds each sheet until the teacher has checked how it is read."""

import base64
from collections.abc import Sequence
from typing import TypedDict

from ...engine.errors import IllegalMoveError, ResultsError
from ...engine.words import isolated, quoted
from ...games.registry import spec_for
from ...locale import say, sentences
from ...runtime.work import Work
from ...ui.views import ButtonView, button
from ..entries import PASTED, Entry
from ..sheets.ledger import COUNT, LEAVE, Choices, Role
from ..sheets.numbers import has_a_digit
from ..sheets.sheet import ADDRESS, LARGEST_FILE, TOO_BIG, CellKind
from .additions import WHOLE_SHEET, Addition, additions_for
from .pool import Pool
from .preview import with_a_tap_on
from .review import ADD, ReviewView, review_view
from .waiting import LONGEST_NAME, WaitingSheet, read_again, sheet_from_typing, sheets_from_files

MOST_FILES = 300
HERE_ALREADY = say("Those results are here already, so nothing was added.")


class IntakeView(TypedDict):
    label: str
    add: ButtonView
    # The label of the button that chooses files, and the note beside it.
    files: str
    workbooks: str
    # The most bytes that can be sent at once.
    limit: int
    # Goes up each time that typing is added, which tells the browser to empty the box.
    additions: int
    # Whether the box is above the chart.
    first: bool


class Intake:
    def __init__(self, pool: Pool, work: Work) -> None:
        self._pool, self._work = pool, work
        # These may have pupils' names in them, so they are never saved.
        self.waiting: list[WaitingSheet] = []
        # The index of the waiting sheet that is on the screen.
        self._shown = 0
        self._typings_added = 0
        # The latest answer of `_compare`, and the chart's entries at the time.
        self._compared: list[Addition] = []
        self._compared_with: list[Entry] = []

    def open_typing(self, typed: str) -> Addition | None:
        """Gives the addition if it can be made at once, and otherwise starts a review."""
        sheet = self._work.wait_for(sheet_from_typing, typed, self._pool.rules, shared=False)
        if sheet.refusal:
            raise ResultsError(sheet.refusal)
        (addition,) = self._compare([sheet])
        if _needs_no_review(addition):
            return addition
        self._start_review([sheet])
        return None

    def open_files(self, uploads: Sequence[tuple[str, str]] | None) -> None:
        files, rules = _decoded(uploads), self._pool.rules
        sheets = self._work.wait_for(sheets_from_files, files, rules, shared=False)
        if all(sheet.refusal for sheet in sheets):
            # Translators: {file} is a file's name. The reason follows.
            nothing = say("Nothing was added, because of {file}.", file=isolated(sheets[0].name))
            raise ResultsError(sentences(nothing, sheets[0].refusal))
        self._start_review(sheets)

    def show(self, index: int) -> None:
        self._sheet(index)
        self._shown = index

    def choose(self, index: int, choices: Choices) -> None:
        """Reads a waiting sheet again, with these choices in place of the earlier ones."""
        sheet = self._sheet(index)._replace(choices=choices)
        if sheet.pickled:
            sheet = self._work.wait_for(read_again, sheet, self._pool.rules, shared=False)
        self.waiting[index] = sheet

    def answer(self, index: int, answer: int) -> None:
        """Gives one of the answers to a sheet's first question."""
        sheet, answers = self._sheet(index), self._additions()[index].answers
        if answer in range(len(answers)):
            self.choose(index, {**sheet.choices, **answers[answer].choices})
        self._show_the_next_question()

    def correct(self, index: int, line: str, role: Role) -> None:
        """Sets the role of a row or a column, which `line` names by its number or letter."""
        before = self._sheet(index)
        self.choose(index, {**before.choices, line: role})
        is_read_the_same = self.waiting[index]._replace(choices=before.choices) == before
        if is_read_the_same:
            self.waiting[index] = before
            raise IllegalMoveError(
                say("That changes nothing. A cell counts if its row and column do.")
            )

    def select(self, index: int, address: str) -> None:
        choices = self._sheet(index).choices
        if ADDRESS.fullmatch(address):
            self.choose(index, {**with_a_tap_on(address, choices), WHOLE_SHEET: COUNT})

    def leave_out(self, index: int) -> None:
        self.choose(index, {**self._sheet(index).choices, WHOLE_SHEET: LEAVE})

    def settled_additions(self) -> list[Addition]:
        """Lists what the waiting sheets add. Raises if a question is open, or nothing counts."""
        additions = self._additions()
        if any(addition.questions for addition in additions):
            self._show_the_next_question()
            raise IllegalMoveError(say("There is a question to answer first."))
        if not any(addition.new for addition in additions):
            raise IllegalMoveError(
                say("There is nothing to add. Tap what should count, or Cancel.")
            )
        return additions

    def finish(self, made: Sequence[Addition]) -> None:
        """Ends the review, once these additions are in the pool."""
        self.clear()
        if made[0].sheet.name == PASTED:
            self._typings_added += 1

    def clear(self) -> None:
        self.waiting, self._compared = [], []

    def view(self) -> IntakeView:
        return {
            "label": spec_for(self._pool.rules).result.words.box_label,
            "add": button(ADD, "add"),
            "files": say("Add CSV files"),
            # Translators: Follows the button "Add CSV files".
            "workbooks": say("or .xlsx"),
            "limit": LARGEST_FILE,
            "additions": self._typings_added,
            "first": True,
        }

    def review_view(self, refusal: str) -> ReviewView | None:
        if not self.waiting:
            return None
        return review_view(self._additions(), self._shown, self._pool.rules, refusal)

    def _additions(self) -> list[Addition]:
        return self._compare(self.waiting)

    def _compare(self, sheets: Sequence[WaitingSheet]) -> list[Addition]:
        """Compares sheets with the chart. A big sheet is slow, so the latest answer is cached."""
        # Pupils' results come in all the time, but one matters here only if a sheet has its id.
        ids = {result.id for sheet in sheets for result in sheet.results}
        entries = [entry for entry in self._pool.entries if not entry.played or entry.ids[0] in ids]
        cached_sheets = [addition.sheet for addition in self._compared]
        if cached_sheets != [*sheets] or self._compared_with != entries:
            self._compared, self._compared_with = additions_for(sheets, entries), entries
        return self._compared

    def _start_review(self, sheets: Sequence[WaitingSheet]) -> None:
        """Opens the first sheet that has a question, or else the first that leaves cells out."""
        if all(addition.here_already and not addition.new for addition in self._compare(sheets)):
            raise ResultsError(HERE_ALREADY)
        self.waiting = [*sheets]
        leaves_cells_out = [bool(sheet.excerpt and sheet.excerpt.reasons) for sheet in sheets]
        self._shown = leaves_cells_out.index(True) if any(leaves_cells_out) else 0
        self._show_the_next_question()

    def _show_the_next_question(self) -> None:
        asking = [index for index, addition in enumerate(self._additions()) if addition.questions]
        if asking and self._shown not in asking:
            self._shown = asking[0]

    def _sheet(self, index: int) -> WaitingSheet:
        if index not in range(len(self.waiting)):
            raise IllegalMoveError(
                say("No sheet numbered {number} is waiting to be added.", number=quoted(index))
            )
        return self.waiting[index]


def _needs_no_review(addition: Addition) -> bool:
    """Whether every number counts, so that there is nothing to show the teacher first."""
    excerpt = addition.sheet.excerpt
    if not (excerpt and addition.new):
        return False
    if excerpt.reasons or addition.questions or addition.here_already:
        return False
    # The 3 of "Table 3 12" is read as part of a name, but it could be a result.
    return not any(cell.kind is CellKind.NAME and has_a_digit(cell.text) for cell in excerpt.cells)


def _decoded(uploads: Sequence[tuple[str, str]] | None) -> list[tuple[str, bytes]]:
    """Decodes files from base 64. The browser sends None if they are too big, and [] on failure."""
    if uploads is None:
        raise ResultsError(TOO_BIG)
    try:
        files = [(name, base64.b64decode(data)) for name, data in uploads]
    except ValueError:
        files = []
    if not files:
        raise ResultsError(say("The files did not arrive whole. Try again."))
    if sum(len(data) for _, data in files) > LARGEST_FILE:
        raise ResultsError(TOO_BIG)
    if len(files) > MOST_FILES:
        raise ResultsError(
            say("That is too many files to add at once. The limit is {limit}.", limit=MOST_FILES)
        )
    return [(name.encode(errors="replace").decode()[:LONGEST_NAME], data) for name, data in files]
