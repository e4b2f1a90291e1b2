"""**Bold** words in an author's text. ui/bold.js draws them, and has the same pattern."""

import re

from .text import Text

# The first two stars cannot follow a letter or a digit, so that 2**3 + 4**2 stays as it is.
_BOLD = re.compile(r"(?<!\w)\*\*(\S(?:.*?\S)?)\*\*", re.ASCII)


def without_bold(text: str) -> str:
    """Removes the stars, for wherever only plain text can go. The text stays translatable."""
    if "**" not in text:
        return text
    if not isinstance(text, Text):
        return _BOLD.sub(r"\1", text)
    return text.wording(*map(_plain, text.parts))


def _plain(part: object) -> object:
    if isinstance(part, dict):
        return {name: _plain(value) for name, value in part.items()}
    if isinstance(part, list | tuple):
        return tuple(map(_plain, part))
    return without_bold(part) if isinstance(part, str) else part
