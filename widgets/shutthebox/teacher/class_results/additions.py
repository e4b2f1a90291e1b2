"""Works out what each waiting sheet would add to the chart, and what must be asked first."""

from collections.abc import Sequence
from typing import NamedTuple

from ...locale import say
from ...runtime.identities import with_new_ids
from ..entries import PASTED, TYPED, Entry
from ..sheets.ledger import COUNT, LEAVE, LEAVE_IT_OUT, SheetAnswer, SheetQuestion, SheetResult
from ..sheets.overlap import find_overlap
from .waiting import WaitingSheet

# The key of the choice of whether a whole sheet counts.
WHOLE_SHEET = "sheet"
# Typed results get an entry each, so that each can be removed. More than this share one entry.
MOST_SEPARATE_ENTRIES = 200


class Addition(NamedTuple):
    sheet: WaitingSheet
    # The sheet's results that the chart does not have yet.
    new: Sequence[SheetResult] = ()
    questions: Sequence[SheetQuestion] = ()
    entries: Sequence[Entry] = ()
    replaces: Sequence[Entry] = ()

    @property
    def is_left_out(self) -> bool:
        return self.sheet.choices.get(WHOLE_SHEET) == LEAVE

    @property
    def answers(self) -> Sequence[SheetAnswer]:
        """The answers on offer, which are those to the first question."""
        return self.questions[0].answers if self.questions else ()

    @property
    def here_already(self) -> list[str]:
        """The addresses of the cells whose results the chart has already."""
        if self.is_left_out or self.questions or len(self.new) == len(self.sheet.results):
            return []
        new = {result.address for result in self.new}
        addresses = dict.fromkeys(result.address for result in self.sheet.results)
        return [address for address in addresses if address not in new]


def additions_for(sheets: Sequence[WaitingSheet], charted: Sequence[Entry]) -> list[Addition]:
    """Compares each sheet with the chart, as it will be after the sheets before it are added."""
    additions, so_far = [], [*charted]
    for sheet in sheets:
        if sheet.choices.get(WHOLE_SHEET) == LEAVE:
            addition = Addition(sheet)
        elif questions := _questions_about(sheet):
            addition = Addition(sheet, sheet.results, questions)
        else:
            new, replaces, asked = find_overlap(sheet.results, sheet.origin, so_far, sheet.choices)
            entries = _entries(sheet, new)
            addition = Addition(sheet, new, [asked] if asked else [], entries, replaces)
            so_far = [entry for entry in (*so_far, *entries) if entry not in replaces]
        additions.append(addition)
    return additions


def changes_in(additions: Sequence[Addition]) -> tuple[list[Entry], list[Entry]]:
    """Lists the entries to add, and those to remove. One new file may replace another."""
    added = [entry for addition in additions for entry in addition.entries]
    replaced = [entry for addition in additions for entry in addition.replaces]
    return (
        [entry for entry in added if entry not in replaced],
        [entry for entry in replaced if entry not in added],
    )


def _entries(sheet: WaitingSheet, results: Sequence[SheetResult]) -> list[Entry]:
    values = tuple(result.value for result in results)
    ids = with_new_ids(result.id for result in results)
    if sheet.name != PASTED or len(values) > MOST_SEPARATE_ENTRIES:
        return [Entry(sheet.name, values, ids, sheet.origin)] if values else []
    # The first entry holds the origin for them all.
    return [
        Entry(TYPED, (value,), (ids[index],), "" if index else sheet.origin)
        for index, value in enumerate(values)
    ]


def _questions_about(sheet: WaitingSheet) -> Sequence[SheetQuestion]:
    """Whether a sheet counts at all is asked before any of the reader's own questions."""
    leave = SheetAnswer(LEAVE_IT_OUT, {WHOLE_SHEET: LEAVE})
    if sheet.refusal:
        return [SheetQuestion(sheet.refusal, (leave,))]
    if WHOLE_SHEET in sheet.choices or not (sheet.is_hidden or sheet.is_one_of_several):
        return sheet.questions
    if sheet.is_hidden:
        # Translators: "Count" means be included.
        text = say("This sheet is hidden in its workbook. Should it count?")
    else:
        # Translators: "Count" means be included.
        text = say("This workbook has numbers on more than one sheet. Should this sheet count?")
    # Translators: A button. "Count" means include.
    count = SheetAnswer(say("Count this sheet"), {WHOLE_SHEET: COUNT})
    return [SheetQuestion(text, (count, leave))]
