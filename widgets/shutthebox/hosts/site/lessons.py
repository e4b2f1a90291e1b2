"""Makes each notebook ready for the site, or says why it cannot go there."""

import re
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

from ...lesson.gallery.catalogue import INDEX_NOTEBOOK, Lesson
from ...runtime.sources import Cell, read_cells
from ..documents import notes_of
from ..ports import StartError
from ..prose import prose_of
from .contents import module_of, standard_library
from .own_links import OwnLinks
from .read_only import outputs_of
from .trial import CannotRunError, Trial, try_notebook

AT_ONCE = 3
ADVICE = (
    "Nothing was written. Change those cells, or move those notebooks out of the folder.\n"
    'One with "show_code": true in its metadata is published just to be read and downloaded.'
)
# Anything that a browser would fetch to show the words, unless it is inside the page.
_FETCHED = re.compile(
    r"""(?:<[^<>]*\s(?:src|srcset|poster|data)\s*=|<link\b[^<>]*\shref\s*=|<[^<>]*url\()"""
    r"""\s*+["']?+(?!data:|\#)([^"'\s>)]+)""",
    re.IGNORECASE,
)


class ReadyLesson(NamedTuple):
    lesson: Lesson
    cells: list[Cell]
    prose: list[str]
    outputs: list[list[int | str]]
    # None for a lesson that is only to be read.
    trial: Trial | None
    # As HTML. None if it has none, or they are left out.
    notes: str | None


def ready_lessons(lessons: list[Lesson], links: OwnLinks) -> list[ReadyLesson]:
    standard = tuple({module_of(path).partition(".")[0] for path in standard_library()})
    print("Trying each notebook...", flush=True)
    with ThreadPoolExecutor(AT_ONCE) as pool:
        tried = list(pool.map(partial(_ready_or_why_not, standard, links), lessons))
    if problems := [f"  {one}" for one in tried if isinstance(one, str)]:
        raise StartError("\n".join(["These cannot go on the site:", *problems, ADVICE]))
    return [one for one in tried if isinstance(one, ReadyLesson)]


def _ready_or_why_not(
    standard_modules: tuple[str, ...], links: OwnLinks, lesson: Lesson
) -> ReadyLesson | str:
    try:
        return _ready(standard_modules, links, lesson)
    except CannotRunError as error:
        return f"{lesson.path.name}: {error}"


def _ready(standard_modules: tuple[str, ...], links: OwnLinks, lesson: Lesson) -> ReadyLesson:
    if lesson.problem:
        raise CannotRunError(lesson.problem)
    if lesson.name.lower() == INDEX_NOTEBOOK:
        raise CannotRunError("The gallery's page has that name. Give the notebook another.")
    try:
        cells = read_cells(lesson.path)
    except (LookupError, TypeError, AttributeError):
        raise CannotRunError("Its cells cannot be read. Save it again from JupyterLab.") from None
    all_prose = zip(cells, prose_of(cells, lesson), strict=True)
    prose = [words if cell.on_page else "" for cell, words in all_prose]
    trial = None if lesson.shows_code else try_notebook(lesson.path, cells, standard_modules)
    outputs = trial.outputs if trial else outputs_of(lesson.path)
    for number, (cell, words, shown) in enumerate(zip(cells, prose, outputs, strict=True), 1):
        why = _why_not_shown(cell, " ".join([words, *map(str, shown)])) or links.why_broken(words)
        if cell.on_page and why:
            raise CannotRunError(f"cell {number}: {why}")
    return ReadyLesson(lesson, cells, prose, outputs, trial, _notes_of(lesson, links))


def _notes_of(lesson: Lesson, links: OwnLinks) -> str | None:
    if not (lesson.notes and links.for_teachers):
        return None
    notes = notes_of(lesson)
    if why := _why_fetched(notes) or links.why_broken(notes):
        raise CannotRunError(f"its notes, {lesson.notes.name}: {why}")
    return notes


def _why_not_shown(cell: Cell, html: str) -> str:
    if cell.has_typeset_maths:
        return "It has typeset maths, which the site cannot show."
    return _why_fetched(html)


def _why_fetched(html: str) -> str:
    if fetched := _FETCHED.search(html):
        return f"It shows {fetched[1]}, and the site takes only pictures that are on this computer."
    return ""
