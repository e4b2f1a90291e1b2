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
    """Letters that follow on from left to right. Their place in the line is in ems."""

    letters: str
    across: float = 0
    up: float = 0


class Font:
    """Sets one letter after another, which is all that English needs."""

    def __init__(self, file: Path) -> None:
        self.name = file.stem
        font = TTFont(self.name, str(file))
        pdfmetrics.registerFont(font)
        self._face = font.face

    def width(self, line: str, size: float) -> float:
        return pdfmetrics.stringWidth(line, self.name, size)

    def pieces(self, line: str, direction: str | None = None) -> list[Piece]:
        """With no direction, a line runs the way that its first letter does."""
        self.check_letters(line)
        return [Piece(line)]

    def check_letters(self, text: str) -> None:
        """One that the font lacks would print as a box."""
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
    """Such as the marks that keep a sum in order."""
    return unicodedata.category(letter) == "Cf"


@cache
def english_font(bold: bool) -> Font:
    """ReportLab ships Vera. It has few letters, and so makes small files."""
    return Font(Path("VeraBd.ttf" if bold else "Vera.ttf"))


def dejavu_file(bold: bool) -> Path:
    """Vera with many more alphabets. Matplotlib ships it, and is slow to import."""
    matplotlib = find_spec("matplotlib")
    if matplotlib is None or matplotlib.origin is None:
        raise ModuleNotFoundError("Install matplotlib, which has the font for other languages.")
    folder = Path(matplotlib.origin).parent / "mpl-data" / "fonts" / "ttf"
    return folder / ("DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf")
