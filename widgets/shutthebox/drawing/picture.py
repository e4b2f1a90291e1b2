"""A picture as a list of shapes, so that one picture serves the screen and the printed page."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from ..locale import ENGLISH, Language, Text, in_notebook_language, translate
from ..locale.messages import part_of_a_sentence
from ..locale.text import markup_wording, wording
from .shapes import (
    IVORY,
    NONE,
    Box,
    Dot,
    Label,
    Line,
    Shape,
)
from .svg import svg_of
from .text import text_width

_KINDS_OF_SHAPE = {kind.__name__: kind for kind in (Box, Dot, Line, Label)}
_LAYOUTS: "dict[str, Callable[..., Picture]]" = {}
_OTHER_SCRIPTS_ENDINGS = ("؟", "\N{ARABIC FULL STOP}", "।", "。")


class LayoutCall(NamedTuple):
    """The `laid_out` function that made a picture, and what it was given."""

    name: str
    parts: tuple[Any, ...]


@dataclass(frozen=True)
class Picture:
    """Shows itself in a notebook. The description is for those who cannot see it."""

    width: float
    height: float
    shapes: tuple[Shape, ...]
    description: str
    # With none, the shapes stay where they are in every language, and labels shrink to fit.
    layout: LayoutCall | None = field(default=None, compare=False)

    def at(self, x: float, y: float) -> list[Shape]:
        return [replace(shape, x=shape.x + x, y=shape.y + y) for shape in self.shapes]

    def in_language(self, language: Language) -> "Picture":
        """With plain, translated words that fit. Its size may be different."""
        drawn = _from_plan(_plan_of(self), language) if self.layout else self
        shapes = (
            one.in_language(language) if isinstance(one, Label) else one for one in drawn.shapes
        )
        return picture(drawn.width, drawn.height, shapes, translate(self.description, language))

    def svg(self) -> str:
        in_english = svg_of(self.width, self.height, self.shapes, self.description)
        if not self.layout:
            return in_english
        return Text(in_english, svg_from_plan, (_plan_of(self), self.description))

    def _repr_svg_(self) -> str:
        return in_notebook_language(_arranged(_on_paper, self).svg())

    def __repr__(self) -> str:
        return f"<Picture: {in_notebook_language(self.description)}>"


def picture(width: float, height: float, shapes: Iterable[Shape], description: str) -> Picture:
    return Picture(width, height, tuple(shapes), description)


def laid_out(lay_out: Callable[..., Picture]) -> Callable[..., Picture]:
    """Decorates `lay_out(language, *parts)`, which is run again for each language.

    A part is a picture, or something that JSON can hold. Plans keep the function's name, so it
    must be unique, and must not change.
    """
    _LAYOUTS[lay_out.__name__] = lay_out

    def in_english(*parts: Any) -> Picture:
        return replace(lay_out(ENGLISH, *parts), layout=LayoutCall(lay_out.__name__, parts))

    return in_english


def caption(text: str, size: float = 16, width: float = 0) -> Picture:
    """Words, in a space of at least this width."""
    drawn = _caption(text, size, width)
    return drawn if isinstance(text, Text) else replace(drawn, layout=None)


def beside(*pictures: Picture, gap: float = 12) -> Picture:
    return _arranged(_beside, gap, *pictures)


def above(*pictures: Picture, gap: float = 8) -> Picture:
    return _arranged(_above, gap, *pictures)


def _arranged(arrange: Callable[..., Picture], *parts: Any) -> Picture:
    """Pictures need arranging again only if one of them may change its size."""
    drawn = arrange(*parts)
    may_change = any(isinstance(part, Picture) and part.layout for part in parts)
    return drawn if may_change else replace(drawn, layout=None)


@laid_out
def _caption(language: Language, text: str, size: float, width: float) -> Picture:
    width = max(width, text_width(translate(text, language), size))
    label = Label(width / 2, size * 0.65, text, size, room=width)
    return picture(width, size * 1.3, [label], text)


@laid_out
def _beside(language: Language, gap: float, *pictures: Picture) -> Picture:
    height, x, shapes = max(one.height for one in pictures), 0.0, []
    for one in pictures:
        shapes += one.at(x, (height - one.height) / 2)
        x += one.width + gap
    return picture(x - gap, height, shapes, _described(pictures))


@laid_out
def _above(language: Language, gap: float, *pictures: Picture) -> Picture:
    width, y, shapes = max(one.width for one in pictures), 0.0, []
    for one in pictures:
        shapes += one.at((width - one.width) / 2, y)
        y += one.height + gap
    return picture(width, y - gap, shapes, _described(pictures))


@laid_out
def _on_paper(language: Language, drawn: Picture) -> Picture:
    """So that it can be read in a dark theme."""
    width, height = drawn.width + 16, drawn.height + 16
    shapes = (Box(0, 0, width, height, IVORY, NONE, 10), *drawn.at(8, 8))
    return Picture(width, height, shapes, drawn.description)


def _described(pictures: Iterable[Picture]) -> str:
    return with_full_stops([one.description for one in pictures if one.description])


@wording
def with_full_stops(language: Language, descriptions: Sequence[str]) -> str:
    each = (part_of_a_sentence(one, language).rstrip(".") for one in descriptions)
    return " ".join(one if one.endswith(_OTHER_SCRIPTS_ENDINGS) else f"{one}." for one in each)


@markup_wording
def svg_from_plan(language: Language, plan: dict[str, Any], description: str) -> str:
    drawn = _from_plan(plan, language)
    return translate(svg_of(drawn.width, drawn.height, drawn.shapes, description), language)


def _plan_of(drawn: Picture) -> dict[str, Any]:
    """All that is needed to draw it again, in a form that can go to the teacher as JSON."""
    if drawn.layout:
        name, parts = drawn.layout
        plans = [_plan_of(part) if isinstance(part, Picture) else part for part in parts]
        return {"layout": name, "parts": plans}
    shapes = [[type(shape).__name__, *vars(shape).values()] for shape in drawn.shapes]
    return {"width": drawn.width, "height": drawn.height, "shapes": shapes}


def _from_plan(plan: dict[str, Any], language: Language) -> Picture:
    if "layout" in plan:
        parts = (
            _from_plan(one, language) if isinstance(one, dict) else one for one in plan["parts"]
        )
        return _LAYOUTS[plan["layout"]](language, *parts)
    shapes = (_KINDS_OF_SHAPE[kind](*fields) for kind, *fields in plan["shapes"])
    return picture(plan["width"], plan["height"], shapes, "")
