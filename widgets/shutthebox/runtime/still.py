"""Draws an activity as one still picture, for wherever the widget itself cannot be drawn."""

from collections.abc import Iterable
from html import escape
from typing import NamedTuple
from xml.etree import ElementTree

from ..drawing.shapes import GREY, IVORY, Label
from ..drawing.svg import svg_of
from ..drawing.text import wrapped
from ..locale import Language, Text, translate
from ..locale.direction import without_bidi_controls
from ..ui.stills import StillPart, StillText
from .page import current_page

WIDTH, MARGIN, GAP = 460, 16, 10
ROOM = WIDTH - 2 * MARGIN


class Still(NamedTuple):
    svg: str
    description: str


def still_of(parts: Iterable[StillPart], language: Language | None = None) -> Still:
    """Draws the parts that a presenter's `still` has listed, one above another.

    `language` is the one that the view has been translated into, usually the current Page's.
    """
    language = language or current_page().language
    y, drawn, described = float(MARGIN), [], []
    for part in parts:
        svg = (
            _paragraph(part, language)
            if isinstance(part, StillText)
            else _translated(part, language)
        )
        about = ElementTree.fromstring(svg).attrib
        scale = min(1, ROOM / float(about["width"]))
        x = (WIDTH - float(about["width"]) * scale) / 2
        drawn.append(f'<g transform="translate({x:.1f} {y:.1f}) scale({scale:.3f})">{svg}</g>')
        described.append(about["aria-label"])
        y += float(about["height"]) * scale + GAP
    height = round(y - GAP + MARGIN)
    description = " ".join(map(_as_a_sentence, described))
    return Still(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" '
        f'viewBox="0 0 {WIDTH} {height}" role="img" direction="ltr" '
        f'aria-label="{escape(description)}">'
        f'<rect x="1" y="1" width="{WIDTH - 2}" height="{height - 2}" rx="14" fill="{IVORY}" '
        f'stroke="{GREY}"/>{"".join(drawn)}</svg>',
        description,
    )


def _translated(text: str, language: Language) -> str:
    """Translates the words that `still` has added. The view's own are translated already."""
    return translate(text, language) if isinstance(text, Text) else text


def _as_a_sentence(words: str) -> str:
    return words if without_bidi_controls(words).endswith((".", "?", "!", "؟")) else f"{words}."


def _paragraph(words: StillText, language: Language) -> str:
    text = "".join(map(_safe_in_xml, _translated(words.text, language)))
    lines, pitch = wrapped(text, words.size, ROOM), words.size * 1.35
    labels = [
        Label(ROOM / 2, (row + 0.5) * pitch, line, words.size, words.colour)
        for row, line in enumerate(lines)
    ]
    return svg_of(ROOM, len(lines) * pitch, labels, text)


def _safe_in_xml(letter: str) -> str:
    """Blanks a character that XML cannot hold. Bidi controls stay, to keep sums in order."""
    return letter if letter.isprintable() or not without_bidi_controls(letter) else " "
