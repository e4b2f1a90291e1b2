"""Breaks words into lines. That must come first: a line is put in order only once it is known."""

import re
from collections.abc import Iterator

from ..locale.direction import END, LEFT_TO_RIGHT, OWN_WAY
from .fonts import Font

_OPENERS = (LEFT_TO_RIGHT, "\N{RIGHT-TO-LEFT ISOLATE}", OWN_WAY)
# A line does not end at a no-break space, nor within a sum that is being kept in order.
_WORD = re.compile(rf"(?:{LEFT_TO_RIGHT}[^{END}]*|[\S\xa0\u2007\u202f])+")


def wrapped(text: str, font: Font, size: float, room: float) -> list[str]:
    """A word that is too long for a line has one to itself."""
    lines: list[str] = []
    space = font.width(" ", size)
    for paragraph in text.split("\n"):
        used = room
        for word in _WORD.findall(paragraph):
            width = font.width(word, size)
            if used + space + width <= room:
                lines[-1] += f" {word}"
                used += space + width
            else:
                lines.append(word)
                used = width
    return [line.replace("\N{NO-BREAK SPACE}", " ") for line in _each_standing_alone(lines)]


def _each_standing_alone(lines: list[str]) -> Iterator[str]:
    """Words that run the other way may go on to the next line, which must be told so."""
    still_open = ""
    for line in lines:
        yield still_open + line
        for letter in line:
            if letter in _OPENERS:
                still_open += letter
            elif letter == END:
                still_open = still_open[:-1]
