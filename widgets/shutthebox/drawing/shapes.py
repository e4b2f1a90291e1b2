"""A picture as a list of shapes, so that one picture serves the screen and the printed page."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from html import escape

from .text import text_width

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
    """From (x, y) to `across` and `down` from there, arching up by `arch`."""

    x: float
    y: float
    across: float
    down: float
    stroke: str = INK
    weight: float = 1.5
    arch: float = 0


@dataclass(frozen=True)
class Label:
    """Text, centred on (x, y) unless it is set to start there."""

    x: float
    y: float
    text: str
    size: float = 16
    fill: str = INK
    starts: bool = False

    @property
    def baseline(self) -> float:
        return self.y + self.size * 0.36


Shape = Box | Dot | Line | Label


@dataclass(frozen=True)
class Picture:
    """Shows itself in a notebook. The description is for those who cannot see it."""

    width: float
    height: float
    shapes: tuple[Shape, ...]
    description: str

    def at(self, x: float, y: float) -> list[Shape]:
        return [replace(shape, x=shape.x + x, y=shape.y + y) for shape in self.shapes]

    def svg(self) -> str:
        size = f'width="{self.width:g}" height="{self.height:g}"'
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" {size} role="img" '
            f'viewBox="0 0 {self.width:g} {self.height:g}" font-weight="700" '
            'font-family="ui-rounded, Segoe UI, system-ui, sans-serif" '
            f'aria-label="{escape(self.description)}">{"".join(map(_svg, self.shapes))}</svg>'
        )

    def _repr_svg_(self) -> str:
        # On its own paper, so that it can be read in a dark theme.
        width, height = self.width + 16, self.height + 16
        shapes = (Box(0, 0, width, height, IVORY, NONE, 10), *self.at(8, 8))
        return Picture(width, height, shapes, self.description).svg()

    def __repr__(self) -> str:
        return f"<Picture: {self.description}>"


def picture(width: float, height: float, shapes: Iterable[Shape], description: str) -> Picture:
    return Picture(width, height, tuple(shapes), description)


def caption(text: str, size: float = 16, width: float = 0) -> Picture:
    """Words, in a space of at least this width."""
    width = max(width, text_width(text, size))
    return picture(width, size * 1.3, [Label(width / 2, size * 0.65, text, size)], text)


def beside(*pictures: Picture, gap: float = 12) -> Picture:
    height, x, shapes = max(one.height for one in pictures), 0.0, []
    for one in pictures:
        shapes += one.at(x, (height - one.height) / 2)
        x += one.width + gap
    return picture(x - gap, height, shapes, _described(pictures))


def above(*pictures: Picture, gap: float = 8) -> Picture:
    width, y, shapes = max(one.width for one in pictures), 0.0, []
    for one in pictures:
        shapes += one.at((width - one.width) / 2, y)
        y += one.height + gap
    return picture(width, y - gap, shapes, _described(pictures))


def _described(pictures: Iterable[Picture]) -> str:
    return " ".join(one.description.rstrip(".") + "." for one in pictures if one.description)


def _svg(shape: Shape) -> str:
    x, y = round(shape.x, 1), round(shape.y, 1)
    match shape:
        case Box():
            dashes = ' stroke-dasharray="4 3"' if shape.dashed else ""
            return (
                f'<rect x="{x:g}" y="{y:g}" width="{shape.width:.1f}" height="{shape.height:g}" '
                f'rx="{shape.corner:g}" fill="{shape.fill}" stroke="{shape.stroke}" '
                f'stroke-width="1.5"{dashes}/>'
            )
        case Dot():
            paint = f'fill="{shape.fill}" stroke="{shape.stroke}"'
            return f'<circle cx="{x:g}" cy="{y:g}" r="{shape.radius:g}" {paint}/>'
        case Line():
            bend = f"{shape.across / 2:g} {shape.down / 2 - 2 * shape.arch:g}"
            return (
                f'<path d="M{x:g} {y:g}q{bend} {shape.across:g} {shape.down:g}" fill="none" '
                f'stroke="{shape.stroke}" stroke-width="{shape.weight:g}" stroke-linecap="round"/>'
            )
        case Label():
            anchor = "start" if shape.starts else "middle"
            return (
                f'<text x="{x:g}" y="{shape.baseline:.1f}" font-size="{shape.size:g}" '
                f'text-anchor="{anchor}" fill="{shape.fill}">{escape(shape.text)}</text>'
            )
