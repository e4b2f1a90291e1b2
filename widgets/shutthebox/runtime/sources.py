"""A lesson's notebook as plain data: its cells, and the outline that its headings make."""

import json
import re
from collections.abc import Iterator, Sequence
from html import unescape
from pathlib import Path
from typing import Any, NamedTuple, Self

from ..drawing.images import SmallImage
from ..locale import say_as
from ..locale.messages import LESSON, lesson_words
from ..locale.serialisation import from_json, to_json

# The first choice skips a block of code, where # starts a comment.
_TITLE = re.compile(r"(?im)```(?s:.*?)```|^ {0,3}# +(.+?)(?: +#+)? *$|<h1\b[^>]*>(.+?)</h1>")
_ASKS = re.compile(r"(?m)^[^#\n]*\b(Question|Order|Sort|Quiz|Predict|Explain|questions\.\w+)\(")
_HANDS_IN_FUNCTIONS = re.compile(r"\bHandIn\(\s*(?!\w+\s*=|\s*\))")
_CARD = re.compile(r"(?i)[\s*#]*gallery card\b")
_HAND_IN = re.compile(r"(?m)^[\w.]*HandIn\([^()]*\)\s*(#.*\s*)*\Z")


class Cell(NamedTuple):
    kind: str
    source: str
    # A cell tagged "notebook-only" is run, but left off the page.
    on_page: bool
    attachments: dict[str, Any]

    @property
    def is_run(self) -> bool:
        return self.kind == "code" and bool(self.source.strip())

    @property
    def words(self) -> str:
        return self.source if self.kind == "markdown" else ""

    @property
    def is_the_card(self) -> bool:
        """Whether it describes the lesson for the gallery."""
        return self.kind != "code" and bool(_CARD.match(self.source))

    @property
    def is_the_hand_in(self) -> bool:
        """Whether it shows Hand in, which is in no step."""
        return bool(_HAND_IN.search(self.source))


def read_cells(path: Path) -> list[Cell]:
    return title_and_cells(json.loads(path.read_text(encoding="utf-8")))[1]


def title_and_cells(notebook: dict[str, Any]) -> tuple[str, list[Cell]]:
    """Takes the title, which is the first top-level heading, out of its cell.

    A banner, a school's name or some imports may come before it, but not a whole step.
    """
    cells = [*map(_cell, notebook["cells"])]
    has_a_step = False
    for index, cell in enumerate(cells):
        if has_a_step and cell.is_run:
            break
        found = (one for one in _TITLE.finditer(cell.words) if one.lastindex)
        if (heading := next(found, None)) and not cell.is_the_card:
            rest = cell.source[: heading.start()] + cell.source[heading.end() :]
            cells[index] = cell._replace(source=rest)
            title = heading[1] or unescape(re.sub("<.*?>", "", heading[2]))
            return re.sub(r"\\+\$", "$", title.strip()), cells
        has_a_step |= cell.on_page and bool(re.search("(?m)^## ", cell.words))
    return "", cells


def asks_questions(code: Sequence[str]) -> bool:
    return any(map(_ASKS.search, code))


def is_for_programming(code: Sequence[str]) -> bool:
    """Whether pupils write code in a notebook. A copy may be theirs, so is never run unasked."""
    has_exercises = any("exercises.check_" in cell for cell in code) and not asks_questions(code)
    return has_exercises or any(map(_HANDS_IN_FUNCTIONS.search, code))


def _cell(stored: dict[str, Any]) -> Cell:
    on_page = "notebook-only" not in stored.get("metadata", {}).get("tags", [])
    source = "".join(stored["source"])
    cell = Cell(stored["cell_type"], source, on_page, stored.get("attachments") or {})
    return cell._replace(on_page=False) if cell.is_the_card else cell


# Translators: A noun: the title of a lesson's first step.
FIRST_STEP = say_as("first step", "Start")
_HEADING_IN_HTML = re.compile(r"\s*<h[12]\b", re.IGNORECASE)
# A cell shows nothing if its last line is an import, a comment, an assignment or blank.
_SHOWS_NOTHING = re.compile(r"(import|from) |#|[\w, ]+ = |$")


class Outline(NamedTuple):
    """A notebook divided into parts at its headings. dividing.js divides its page alike."""

    # A title for each part. Part 0 comes before any heading, and has none if it shows nothing.
    titles: tuple[str, ...]
    # The part of each cell that is run, in order. None for one that is in no step.
    parts: tuple[int | None, ...]

    def as_ours(self) -> "Outline":
        """Makes the titles translatable, for one of our own lessons."""
        titles = [title and lesson_words(LESSON, title) for title in self.titles]
        return self._replace(titles=tuple(titles))


def outline_of(cells: Sequence[Cell], shows_code: bool = False) -> Outline:
    titles, parts = [""], []
    for cell in cells:
        if cell.is_run:
            parts.append(len(titles) - 1 if cell.on_page and not cell.is_the_hand_in else None)
        if not cell.on_page:
            continue
        for title in _blocks_of(cell, shows_code):
            if title is not None:
                titles.append(title)
            elif len(titles) == 1:
                titles[0] = FIRST_STEP
    return Outline(tuple(titles), tuple(parts))


def _blocks_of(cell: Cell, shows_code: bool) -> Iterator[str | None]:
    """Yields what a cell puts on the page: each heading's words, and None for anything else."""
    if cell.is_run and (shows_code or not _SHOWS_NOTHING.match(cell.source.splitlines()[-1])):
        yield None
    if cell.kind != "markdown":
        return
    # This is imported late, as the site has no mistune. Its pages are given their outlines.
    import mistune

    blocks: Any = mistune.create_markdown(renderer=None)(cell.words)
    for block in blocks:
        if block["type"] == "heading" and block["attrs"]["level"] <= 2:
            yield _plain_text(block)
        elif block["type"] == "block_html" and _HEADING_IN_HTML.match(block["raw"]):
            yield re.sub(r"<.*?>", "", unescape(block["raw"])).strip().partition("\n")[0]
        elif block["type"] != "blank_line":
            yield None


def _plain_text(token: dict[str, Any]) -> str:
    if "children" in token:
        return "".join(map(_plain_text, token["children"]))
    return "" if token["type"] == "inline_html" else unescape(token.get("raw", " "))


class LessonSource(NamedTuple):
    """All that is needed in order to run a lesson again, and so to mark hand-ins on it."""

    name: str
    title: str
    # Each cell's code. It is empty for a Markdown cell.
    code: tuple[str, ...]
    outline: Outline
    in_steps: bool
    # Where its image files are. The site has no folders, and is given the images themselves.
    folder: str = "."
    images: tuple[SmallImage, ...] = ()

    @classmethod
    def of(cls, name: str, title: str, cells: list[Cell], in_steps: bool) -> Self:
        code = tuple(cell.source if cell.kind == "code" else "" for cell in cells)
        return cls(name, title, code, outline_of(cells), in_steps)

    def to_json(self) -> Any:
        """Serialises it in a form whose titles can still be translated."""
        return to_json(self)

    @classmethod
    def from_json(cls, fields: list[Any]) -> Self:
        name, title, code, outline, in_steps, folder, images = from_json(fields)
        images = tuple(SmallImage(*image) for image in images)
        return cls(
            name, title, tuple(code), Outline(*map(tuple, outline)), in_steps, folder, images
        )
