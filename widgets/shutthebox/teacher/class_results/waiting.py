"""Sheets that are waiting to be added, and the slow jobs that open and read them."""

import pickle
from typing import NamedTuple

from ...engine.errors import ResultsError
from ...engine.settings import GameRules
from ..entries import PASTED
from ..sheets.files import sheets_of
from ..sheets.ledger import Choices, SheetQuestion, SheetResult
from ..sheets.overlap import origin_of
from ..sheets.reading import read_sheet
from ..sheets.sheet import MOST_CELLS, TOO_MANY_CELLS, Sheet
from ..sheets.typed import typed_sheet
from .preview import Excerpt, excerpt_of

LONGEST_NAME = 60


class WaitingSheet(NamedTuple):
    """One sheet, and how it reads with the teacher's choices so far."""

    name: str
    # Only a worker unpickles the `Sheet`, as a big one would hold up the whole class.
    pickled: bytes
    choices: Choices
    # Whether its workbook has other sheets with numbers in them.
    is_one_of_several: bool = False
    is_hidden: bool = False
    # Why the sheet cannot be read at all.
    refusal: str = ""
    results: tuple[SheetResult, ...] = ()
    questions: tuple[SheetQuestion, ...] = ()
    origin: str = ""
    excerpt: Excerpt | None = None


def sheets_from_files(files: list[tuple[str, bytes]], rules: GameRules) -> list[WaitingSheet]:
    waiting, cells = [], 0
    for name, data in files:
        try:
            sheets = sheets_of(data)
        except ResultsError as error:
            waiting.append(WaitingSheet(name, b"", {}, refusal=str(error)))
            continue
        cells += sum(len(sheet.cells) for sheet in sheets)
        if cells > MOST_CELLS:
            raise ResultsError(TOO_MANY_CELLS)
        several = len(sheets) > 1
        for sheet in sheets:
            title = f"{name}, {sheet.title[:LONGEST_NAME]}" if several else name
            unread = WaitingSheet(title, pickle.dumps(sheet), {}, several, sheet.hidden)
            waiting.append(read_again(unread, rules))
    return waiting


def sheet_from_typing(text: str, rules: GameRules) -> WaitingSheet:
    return read_again(WaitingSheet(PASTED, pickle.dumps(typed_sheet(text, rules)), {}), rules)


def read_again(waiting: WaitingSheet, rules: GameRules) -> WaitingSheet:
    """Reads the sheet with its current choices, and fills in what that finds."""
    sheet: Sheet = pickle.loads(waiting.pickled)
    try:
        reading = read_sheet(sheet, rules, waiting.choices)
    except ResultsError as error:
        return waiting._replace(refusal=str(error), results=(), questions=())
    return waiting._replace(
        refusal="",
        results=reading.results,
        questions=reading.questions,
        origin=origin_of(waiting.name, sheet, reading),
        excerpt=excerpt_of(sheet, reading.fates, waiting.choices),
    )
