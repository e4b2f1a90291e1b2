"""Breaks text into lines. This comes before bidi reordering, which works on one line at a time."""

import re
from collections.abc import Iterator

from ..locale.direction import END, LEFT_TO_RIGHT, OWN_WAY
from .fonts import Font

_OPENERS = (LEFT_TO_RIGHT, "\N{RIGHT-TO-LEFT ISOLATE}", OWN_WAY)
# A line does not end at a no-break space, nor within a sum that is being kept in order.
_WORD = re.compile(rf"(?:{LEFT_TO_RIGHT}[^{END}]*|[\S\xa0\u2007\u202f])+")


def wrapped(text: str, font: Font, size: float, room: float) -> list[str]:
    """Breaks text into lines that fit in `room`. A word that is too long has a line to itself."""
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
    return [line.replace("\N{NO-BREAK SPACE}", " ") for line in _with_isolates_reopened(lines)]


def _with_isolates_reopened(lines: list[str]) -> Iterator[str]:
    """Reopens, at the start of each line, any bidi isolates that the last line left open."""
    still_open = ""
    for line in lines:
        yield still_open + line
        for letter in line:
            if letter in _OPENERS:
                still_open += letter
            elif letter == END:
                still_open = still_open[:-1]
