"""The shapes that every picture is made of, and their colours."""

from dataclasses import dataclass, replace

from ..locale import Language, Text, english, translate
from .text import size_to_fit, text_width

INK, WHITE, IVORY, GREY = "#2b2118", "#ffffff", "#fffaf0", "#8a7d6b"
BLUE, GOLD, GREEN, PINK, PALE = "#9cc7f7", "#ffd24d", "#a6dfb8", "#f7b9d4", "#ece3d2"
NONE = "none"


@dataclass(frozen=True)
class Box:
    x: float
    y: float
    width: float
    height: float
    fill: str = WHITE
    stroke: str = INK
    corner: float = 4
    dashed: bool = False


@dataclass(frozen=True)
class Dot:
    x: float
    y: float
    radius: float
    fill: str = INK
    stroke: str = NONE


@dataclass(frozen=True)
class Line:
    """A line from (x, y) to `across` and `down` from there, which arches up by `arch`."""

    x: float
    y: float
    across: float
    down: float
    stroke: str = INK
    weight: float = 1.5
    arch: float = 0


@dataclass(frozen=True)
class Label:
    """One line of text, centred on (x, y). With `starts`, its left end is at x."""

    x: float
    y: float
    text: str
    size: float = 16
    fill: str = INK
    starts: bool = False
    # How wide a translation may be. With 0, it may be as wide as the English.
    room: float = 0

    @property
    def baseline(self) -> float:
        return self.y + self.size * 0.36

    def in_language(self, language: Language) -> "Label":
        """Returns a copy with the text translated, and made smaller if it would not fit."""
        if not isinstance(self.text, Text):
            return self
        words, in_english = translate(self.text, language), english(self.text)
        room = self.room or text_width(in_english, self.size)
        fits = words == in_english or text_width(words, self.size) <= room
        size = self.size if fits else size_to_fit(words, room, self.size)
        return replace(self, text=words, size=size)


@dataclass(frozen=True)
class Image:
    """An author's own picture. `data` is a WebP file, in base 64."""

    x: float
    y: float
    width: float
    height: float
    data: str


Shape = Box | Dot | Line | Label | Image
