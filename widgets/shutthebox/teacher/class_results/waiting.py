"""The slow part of adding results: opening files, and reading each sheet in them."""

import pickle
from typing import NamedTuple

from ...engine.errors import ResultsError
from ...engine.settings import GameRules
from ..entries import PASTED
from ..sheets.files import sheets_of
from ..sheets.ledger import Choices, Question, Result
from ..sheets.overlap import origin_of
from ..sheets.reading import read_sheet
from ..sheets.sheet import MOST_CELLS, TOO_MANY_CELLS, Sheet
from ..sheets.typed import typed_sheet
from .preview import Excerpt, excerpt_of

LONGEST_NAME = 60


class Source(NamedTuple):
    """One sheet that is waiting to be added, as the teacher's choices so far have it read."""

    name: str
    # Only a worker opens it. Unpacking a big one would hold up a whole class.
    packed_sheet: bytes
    choices: Choices
    # Its workbook has other sheets with numbers in them.
    is_one_of_several: bool = False
    is_hidden: bool = False
    # Why it cannot be read at all.
    refusal: str = ""
    results: tuple[Result, ...] = ()
    questions: tuple[Question, ...] = ()
    origin: str = ""
    excerpt: Excerpt | None = None


def open_files(files: list[tuple[str, bytes]], rules: GameRules) -> list[Source]:
    sources, cells = [], 0
    for name, data in files:
        try:
            sheets = sheets_of(data)
        except ResultsError as error:
            sources.append(Source(name, b"", {}, refusal=str(error)))
            continue
        cells += sum(len(sheet.cells) for sheet in sheets)
        if cells > MOST_CELLS:
            raise ResultsError(TOO_MANY_CELLS)
        several = len(sheets) > 1
        for sheet in sheets:
            title = f"{name}, {sheet.title[:LONGEST_NAME]}" if several else name
            source = Source(title, pickle.dumps(sheet), {}, several, sheet.hidden)
            sources.append(examine(source, rules))
    return sources


def open_typing(text: str, rules: GameRules) -> Source:
    return examine(Source(PASTED, pickle.dumps(typed_sheet(text, rules)), {}), rules)


def examine(source: Source, rules: GameRules) -> Source:
    sheet: Sheet = pickle.loads(source.packed_sheet)
    try:
        reading = read_sheet(sheet, rules, source.choices)
    except ResultsError as error:
        return source._replace(refusal=str(error), results=(), questions=())
    return source._replace(
        refusal="",
        results=reading.results,
        questions=reading.questions,
        origin=origin_of(source.name, sheet, reading),
        excerpt=excerpt_of(sheet, reading.marks, source.choices),
    )
