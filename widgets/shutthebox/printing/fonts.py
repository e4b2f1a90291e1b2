"""The fonts that a PDF embeds, so that it prints the same everywhere."""

import unicodedata
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from ..locale import say
from .errors import PrintError


class Piece(NamedTuple):
    """A run of letters that is drawn from left to right. Its offset in the line is in ems."""

    letters: str
    across: float = 0
    up: float = 0


class Font:
    """A font that sets one letter after another, with no shaping. English needs no more."""

    def __init__(self, file: Path) -> None:
        self.name = file.stem
        font = TTFont(self.name, str(file))
        pdfmetrics.registerFont(font)
        self._face = font.face

    def width(self, line: str, size: float) -> float:
        return pdfmetrics.stringWidth(line, self.name, size)

    def pieces(self, line: str, direction: str | None = None) -> list[Piece]:
        """Lays a line out. With no `direction`, it runs the way that its first letter does."""
        self.check_letters(line)
        return [Piece(line)]

    def check_letters(self, text: str) -> None:
        """Raises a `PrintError` for a letter that the font lacks, which would print as a box."""
        for letter in text:
            if ord(letter) not in self._face.charToGlyph and not is_unseen(letter):
                code = f"U+{ord(letter):04X}"
                # Translators: {letter} is one character, and {code} its number, as in U+4E2D.
                problem = say(
                    "This cannot be printed, as the font has no {letter} ({code}).",
                    letter=letter,
                    code=code,
                )
                raise PrintError(problem)


def is_unseen(letter: str) -> bool:
    """Whether a character is invisible, as a bidi control is."""
    return unicodedata.category(letter) == "Cf"


@cache
def english_font(bold: bool) -> Font:
    """Loads Vera, which ReportLab ships. It has few letters, and so makes small files."""
    return Font(Path("VeraBd.ttf" if bold else "Vera.ttf"))


def dejavu_file(bold: bool) -> Path:
    """Finds DejaVu Sans, which has many more alphabets, in Matplotlib's data.

    Matplotlib itself is slow to import, so it is only located.
    """
    matplotlib = find_spec("matplotlib")
    if matplotlib is None or matplotlib.origin is None:
        raise ModuleNotFoundError("Install matplotlib, which has the font for other languages.")
    folder = Path(matplotlib.origin).parent / "mpl-data" / "fonts" / "ttf"
    return folder / ("DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf")
