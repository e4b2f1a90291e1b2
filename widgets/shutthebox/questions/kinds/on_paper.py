"""The parts that answer spaces on a worksheet are made of."""

from collections.abc import Sequence
from typing import Protocol

from ...drawing.picture import Picture, above, beside, picture
from ...drawing.shapes import GREY, INK, NONE, PALE, Box, Label
from ...locale.direction import without_bidi_controls

ANSWER_HEIGHT, GAP = 34, 4
BIGGEST_ITEM = 84


class Pen(Protocol):
    """What an answer space needs to know about its page. `printing/paper.py` has the real one."""

    def words(self, text: str) -> str: ...

    def label_width(self, text: str, size: float) -> float: ...

    def in_reading_order(self, pictures: list[Picture]) -> list[Picture]: ...


def box_to_write_in(pen: Pen, written: str, key: bool) -> Picture:
    width = max(80, pen.label_width(written, 20) + 12)
    label = Label(width / 2, 17, pen.words(written) if key else "", 20)
    return picture(width, ANSWER_HEIGHT, [Box(0, 0, width, ANSWER_HEIGHT), label], "")


def words_to_circle(pen: Pen, text: str, is_circled: bool = False) -> Picture:
    words = pen.words(text)
    width = max(len(without_bidi_controls(words)) * 7.6 + 16, pen.label_width(text, 13) + 10)
    ring = [Box(0, 4, width, 26, PALE, INK, 13)] if is_circled else []
    return picture(width, ANSWER_HEIGHT, [*ring, Label(width / 2, 17, words, 13)], "")


def picture_to_circle(drawn: Picture, is_circled: bool = False) -> Picture:
    small = drawn.scaled(min(0.7 if drawn.width > BIGGEST_ITEM else 1, BIGGEST_ITEM / drawn.height))
    width, height = small.width + 16, small.height + 16
    ring = [Box(0, 0, width, height, PALE, INK, 13)] if is_circled else []
    return picture(width, height, [*ring, *small.at(8, 8)], "")


def framed(inside: Picture, width: float, height: float, is_shown: bool = True) -> Picture:
    """Centres a picture in a dashed box. A blank sheet has the same box as its key, but empty."""
    shapes = inside.at((width - inside.width) / 2, (height - inside.height) / 2)
    frame = Box(0, 0, width, height, NONE, GREY, 6, dashed=True)
    return picture(width, height, [frame, *(shapes if is_shown else ())], "")


def in_rows(pen: Pen, parts: Sequence[Picture], width: float, are_words: bool) -> Picture:
    """Lays parts out in as many rows as they need. Numbers always run from left to right."""
    if not parts:
        return picture(0, 0, [], "")
    rows: list[list[Picture]] = [[]]
    for part in parts:
        if rows[-1] and sum(other.width + GAP for other in rows[-1]) + part.width > width:
            rows.append([])
        rows[-1].append(part)
    ordered = (pen.in_reading_order(row) if are_words else row for row in rows)
    return above(*(beside(*row, gap=GAP) for row in ordered), gap=GAP)
