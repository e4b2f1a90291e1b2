"""Where a PDF's words and boxes were really drawn, in points from its bottom left corner."""

from typing import NamedTuple
from unittest.mock import patch

from reportlab.pdfbase.pdfmetrics import getFont
from reportlab.pdfgen.canvas import Canvas

from shutthebox.printing import paper


class Ink(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float
    text: str = ""
    size: float = 0

    def touches(self, other):
        across = min(self.right, other.right) - max(self.left, other.left)
        up = min(self.top, other.top) - max(self.bottom, other.bottom)
        return across > 0.5 and up > 0.5

    def is_within(self, other):
        is_between = other.left - 1.1 <= self.left and self.right <= other.right + 1.1
        return is_between and other.bottom <= self.bottom and self.top <= other.top


class WatchedCanvas(Canvas):
    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.words, self.boxes, self.missing_letters = [], [], set()

    def drawString(self, x, y, text):  # noqa: N802
        super().drawString(x, y, text)
        size, font = self._fontsize, getFont(self._fontname)
        self.missing_letters |= {one for one in text if not font.face.charToGlyph.get(ord(one))}
        ink = self._ink(x, y - 0.15 * size, font.stringWidth(text, size), 0.9 * size)
        if text.strip():
            self.words.append(ink._replace(text=text, size=(ink.top - ink.bottom) / 0.9))

    def roundRect(self, x, y, width, height, *arguments, **options):  # noqa: N802
        super().roundRect(x, y, width, height, *arguments, **options)
        self.boxes.append(self._ink(x, y, width, height))

    def _ink(self, x, y, width, height):
        return Ink(*self.absolutePosition(x, y), *self.absolutePosition(x + width, y + height))

    def find(self, text):
        """The highest, if there are several."""
        return max((one for one in self.words if one.text == text), key=lambda one: one.top)


def watched(make, *arguments):
    """The file, and the canvas that it came from: earlier ones were given up as too full."""
    canvases = []

    def new_canvas(*arguments, **options):
        canvases.append(WatchedCanvas(*arguments, **options))
        return canvases[-1]

    with patch.object(paper, "Canvas", new_canvas):
        return make(*arguments), canvases[-1]
