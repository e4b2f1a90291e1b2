"""A notebook's headings, which divide it into steps. dividing.js divides its page alike."""

import re
from collections.abc import Iterator, Sequence
from html import unescape
from typing import Any, NamedTuple

from ..locale import say_as
from ..locale.messages import LESSON, lesson_words
from .cells import Cell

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
