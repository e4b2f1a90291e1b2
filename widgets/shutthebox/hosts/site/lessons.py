"""Makes each notebook ready for the site, or says why it cannot go there."""

import re
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

from ...lesson.gallery.lessons import INDEX_NOTEBOOK, Lesson
from ...runtime.sources import Cell, read_cells
from ..documents import notes_of
from ..ports import StartError
from ..prose import prose_of
from .contents import standard_library
from .modules import module_of
from .own_links import OwnLinks
from .trial import CannotRunError, Trial, try_notebook

NOTEBOOKS_AT_ONCE = 3
ADVICE = (
    "Nothing was written. Change those cells, or move those notebooks out of the folder.\n"
    'One with "Show code: yes" on its gallery card is published just to be read and downloaded.'
)
# It matches any address in HTML that a browser would fetch, but not a `data:` one or an anchor.
_FETCHED = re.compile(
    r"""(?:<[^<>]*\s(?:src|srcset|poster|data)\s*=|<link\b[^<>]*\shref\s*=|<[^<>]*url\()"""
    r"""\s*+["']?+(?!data:|\#)([^"'\s>)]+)""",
    re.IGNORECASE,
)


class ReadyLesson(NamedTuple):
    lesson: Lesson
    cells: list[Cell]
    # For each cell: its Markdown as HTML, and its outputs as `Trial.outputs` has them.
    prose: list[str]
    outputs: list[list[int | str]]
    # None for a read-only lesson.
    trial: Trial | None
    # The teacher notes as HTML, or None if there are none or they are left out.
    notes: str | None


def ready_lessons(lessons: list[Lesson], links: OwnLinks) -> list[ReadyLesson]:
    """Tries every lesson, and raises one `StartError` that names all those that cannot go."""
    standard = tuple({module_of(path).partition(".")[0] for path in standard_library()})
    print("Trying each notebook...", flush=True)
    with ThreadPoolExecutor(NOTEBOOKS_AT_ONCE) as pool:
        tried = list(pool.map(partial(_ready_or_why_not, standard, links), lessons))
    if problems := [f"  {why}" for why in tried if isinstance(why, str)]:
        raise StartError("\n".join(["These cannot go on the site:", *problems, ADVICE]))
    return [ready for ready in tried if isinstance(ready, ReadyLesson)]


def _ready_or_why_not(
    standard_modules: tuple[str, ...], links: OwnLinks, lesson: Lesson
) -> ReadyLesson | str:
    try:
        return ready_for_the_site(standard_modules, links, lesson)
    except CannotRunError as error:
        return f"{lesson.path.name}: {error}"


def ready_for_the_site(
    standard_modules: tuple[str, ...], links: OwnLinks, lesson: Lesson
) -> ReadyLesson:
    if lesson.problem:
        raise CannotRunError(lesson.problem)
    if lesson.name.lower() == INDEX_NOTEBOOK:
        raise CannotRunError("The gallery's page has that name. Give the notebook another.")
    try:
        cells = read_cells(lesson.path)
    except (LookupError, TypeError, AttributeError):
        raise CannotRunError("Its cells cannot be read. Save it again from JupyterLab.") from None
    all_prose = zip(cells, prose_of(cells, lesson), strict=True)
    prose = [html if cell.on_page else "" for cell, html in all_prose]
    trial = None if lesson.shows_code else try_notebook(lesson, cells, standard_modules)
    outputs = trial.outputs if trial else _outputs_from_a_kernel(lesson)
    for number, (cell, html, shown) in enumerate(zip(cells, prose, outputs, strict=True), 1):
        why = _why_fetched(" ".join([html, *map(str, shown)])) or links.why_broken(html)
        if cell.on_page and why:
            raise CannotRunError(f"cell {number}: {why}")
    return ReadyLesson(lesson, cells, prose, outputs, trial, _notes_of(lesson, links))


def _outputs_from_a_kernel(lesson: Lesson) -> list[list[int | str]]:
    # Jupyter's libraries take seconds to import, and most teachers' folders never need them.
    from .read_only import outputs_of

    return outputs_of(lesson.path)


def _notes_of(lesson: Lesson, links: OwnLinks) -> str | None:
    if not (lesson.notes and links.for_teachers):
        return None
    notes = notes_of(lesson)
    if why := _why_fetched(notes) or links.why_broken(notes):
        raise CannotRunError(f"its notes, {lesson.notes.name}: {why}")
    return notes


def _why_fetched(html: str) -> str:
    if fetched := _FETCHED.search(html):
        return f"It shows {fetched[1]}, and the site takes only pictures that are on this computer."
    return ""
