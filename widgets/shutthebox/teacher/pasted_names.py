"""Reads the names that a teacher pastes or types, to make a class's list."""

import re

from ..engine.errors import InvalidMoveError
from ..lesson.typed_text import read_own_words
from ..locale import say_count

LONGEST_NAME = 60
# Such as "12." or "12" and a tab, before a name in a register.
_ROW_NUMBER = re.compile(r"\A\s*\d+[.)]?\s+(?=\D)")


def read_names(pasted: str) -> list[str]:
    """Takes one name from each line. The cells of a spreadsheet's row make one name together."""
    lines = (_ROW_NUMBER.sub("", line) for line in pasted.splitlines())
    return [*filter(None, map(read_name, lines))]


def read_name(typed: str) -> str:
    name = " ".join(read_own_words(typed, len(typed)).split())
    if len(name) > LONGEST_NAME:
        raise InvalidMoveError(
            say_count(
                "“{start}…” is too long. A name has its own line, and up to {count} letter.",
                "“{start}…” is too long. A name has its own line, and up to {count} letters.",
                LONGEST_NAME,
                start=name[:20],
            )
        )
    return name
