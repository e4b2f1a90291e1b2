"""All that is needed in order to run a lesson again, and so to mark work on it."""

import json
import re
from collections.abc import Iterator, Sequence
from html import unescape
from pathlib import Path
from typing import Any, NamedTuple, Self

from ..locale import say_as
from ..locale.messages import LESSON, lesson_words
from ..locale.serialisation import from_json, to_json

# Two dollar signs in one paragraph, or LaTeX's own marks.
_TYPESET = re.compile(r"\$(.|\n(?!\s*\n))*\$|\\\(|\\begin")


class Cell(NamedTuple):
    kind: str
    source: str
    # A cell tagged "notebook-only" is run, but left off the page.
    on_page: bool
    attachments: dict[str, Any]

    @property
    def has_typeset_maths(self) -> bool:
        return self.kind == "markdown" and bool(_TYPESET.search(self.source))

    @property
    def is_run(self) -> bool:
        return self.kind == "code" and bool(self.source.strip())

    def words(self, place: int) -> str:
        """Its Markdown, less the notebook's first heading, which the page's header has."""
        text = self.source if self.kind == "markdown" else ""
        if place == 0 and text.lstrip().startswith("# "):
            return text.strip().partition("\n")[2]
        return text

    @property
    def is_the_hand_in(self) -> bool:
        """It goes in the lesson's ending. Voila's template asks the same."""
        return self.source.rstrip().endswith("HandIn()")


def read_cells(path: Path) -> list[Cell]:
    return [_cell(one) for one in json.loads(path.read_text(encoding="utf-8"))["cells"]]


def _cell(stored: dict[str, Any]) -> Cell:
    on_page = "notebook-only" not in stored.get("metadata", {}).get("tags", [])
    source = "".join(stored["source"])
    return Cell(stored["cell_type"], source, on_page, stored.get("attachments") or {})


# Translators: A noun: the title of a lesson's first step.
FIRST_STEP = say_as("first step", "Start")
_HEADING_IN_HTML = re.compile(r"\s*<h[12]\b", re.IGNORECASE)
_SHOWS_NOTHING = re.compile(r"(import|from) |#|[\w, ]+ = |$")


class Outline(NamedTuple):
    # A title for each part. Part 0 comes before any heading, and has none if it shows nothing.
    titles: tuple[str, ...]
    # The part of each cell that is run, in order. None for one that is in no step.
    parts: tuple[int | None, ...]

    def as_ours(self) -> "Outline":
        """The headings of our own lessons are in the catalogues."""
        titles = [title and lesson_words(LESSON, title) for title in self.titles]
        return self._replace(titles=tuple(titles))


def outline_of(cells: Sequence[Cell], shows_code: bool = False) -> Outline:
    titles, parts = [""], []
    for place, cell in enumerate(cells):
        if cell.is_run:
            parts.append(len(titles) - 1 if cell.on_page and not cell.is_the_hand_in else None)
        if not cell.on_page:
            continue
        for title in _blocks_of(cell, place, shows_code):
            if title is not None:
                titles.append(title)
            elif len(titles) == 1:
                titles[0] = FIRST_STEP
    return Outline(tuple(titles), tuple(parts))


def _blocks_of(cell: Cell, place: int, shows_code: bool) -> Iterator[str | None]:
    """What a cell puts on the page: the words of each heading, and None for anything else."""
    if cell.is_run and (shows_code or not _SHOWS_NOTHING.match(cell.source.splitlines()[-1])):
        yield None
    if cell.kind != "markdown":
        return
    # The site's pages are given their outlines, and have no Markdown reader.
    import mistune

    blocks: Any = mistune.create_markdown(renderer=None)(cell.words(place))
    for block in blocks:
        if block["type"] == "heading" and block["attrs"]["level"] <= 2:
            yield _plain(block)
        elif block["type"] == "block_html" and _HEADING_IN_HTML.match(block["raw"]):
            yield re.sub(r"<.*?>", "", unescape(block["raw"])).strip().partition("\n")[0]
        elif block["type"] != "blank_line":
            yield None


def _plain(token: dict[str, Any]) -> str:
    if "children" in token:
        return "".join(map(_plain, token["children"]))
    return "" if token["type"] == "inline_html" else unescape(token.get("raw", " "))


class LessonSource(NamedTuple):
    name: str
    title: str
    # Each cell's code. A cell of words has none.
    code: tuple[str, ...]
    outline: Outline
    in_steps: bool

    @classmethod
    def of(cls, name: str, title: str, cells: list[Cell], in_steps: bool) -> Self:
        code = tuple(cell.source if cell.kind == "code" else "" for cell in cells)
        return cls(name, title, code, outline_of(cells), in_steps)

    def to_json(self) -> Any:
        """Its titles can still be translated afterwards."""
        return to_json(self)

    @classmethod
    def from_json(cls, fields: list[Any]) -> Self:
        name, title, code, outline, in_steps = from_json(fields)
        return cls(name, title, tuple(code), Outline(*map(tuple, outline)), in_steps)
