"""A small picture for each of the answers that young children meet, as they may not read it."""

from collections.abc import Mapping

from ..drawing.picture import Picture, picture
from ..drawing.shapes import INK, Box, Dot, Line, Shape

SIZE, WEIGHT = 30, 4.5


def _sign(*shapes: Shape) -> Picture:
    return picture(SIZE, SIZE, shapes, "")


def _stroke(x: float, y: float, across: float, down: float, colour: str = INK) -> Line:
    return Line(x, y, across, down, colour, WEIGHT)


NO_SIGN = _sign()
# Each is under the English words of its answer. A player's token has its own shape and colour.
SIGNS: Mapping[object, Picture] = {
    "Yes": _sign(_stroke(4, 17, 7, 7, "#14633a"), _stroke(11, 24, 15, -18, "#14633a")),
    "No": _sign(_stroke(6, 6, 18, 18, "#b3261e"), _stroke(24, 6, -18, 18, "#b3261e")),
    "Both": _sign(Box(1, 5, 13, 20, corner=2), Box(16, 5, 13, 20, corner=2)),
    "Add": _sign(_stroke(5, 15, 20, 0), _stroke(15, 5, 0, 20)),
    "Subtract": _sign(_stroke(5, 15, 20, 0)),
    "I can't go": _sign(_stroke(6, 6, 18, 18), _stroke(24, 6, -18, 18)),
    "Red": _sign(Dot(15, 15, 12, "#d7372f", INK)),
    "Blue": _sign(Box(4, 4, 22, 22, "#2a76dd", INK, 0)),
    "Green": _sign(Box(1, 9, 28, 12, "#2c9a4b", INK, 6)),
}
