"""A picture as a list of shapes, so that one picture serves the screen and the printed page.

Translated words may need more room, so a picture that has them remembers the call that laid it out,
and is laid out again for each language. Its *recipe* is that call as JSON, which is how a pupil's
picture reaches a teacher who reads another language.
"""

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
    Image,
    Label,
    Line,
    Shape,
)
from .svg import svg_of
from .text import text_width

_KINDS_OF_SHAPE = {kind.__name__: kind for kind in (Box, Dot, Line, Label, Image)}
_LENGTHS = {
    "x",
    "y",
    "width",
    "height",
    "corner",
    "radius",
    "across",
    "down",
    "arch",
    "size",
    "room",
}
_LAYOUTS: "dict[str, Callable[..., Picture]]" = {}
# A description that ends with one of these needs no full stop.
_OTHER_SCRIPTS_ENDINGS = ("؟", "\N{ARABIC FULL STOP}", "।", "。")


class LayoutCall(NamedTuple):
    """The name of the `laid_out` function that made a picture, and its arguments."""

    name: str
    parts: tuple[Any, ...]


@dataclass(frozen=True)
class Picture:
    """A drawing that shows itself in a notebook, and can go in a question.

    Make one with a function of `shutthebox.pictures`. Its `description` is for screen readers.

    >>> from shutthebox import pictures
    >>> picture = pictures.dice(2, 5)
    >>> picture.description
    'Dice: 2 and 5.'
    >>> picture.svg().startswith("<svg")
    True
    """

    width: float
    height: float
    shapes: tuple[Shape, ...]
    description: str
    # With no layout, the shapes stay where they are in every language, and labels shrink to fit.
    layout: LayoutCall | None = field(default=None, compare=False)

    def at(self, x: float, y: float) -> list[Shape]:
        """Returns the shapes, moved so that the picture's top left corner is at (x, y)."""
        return [replace(shape, x=shape.x + x, y=shape.y + y) for shape in self.shapes]

    def scaled(self, factor: float) -> "Picture":
        """Returns a copy that is so many times as big. Its lines keep their weight."""

        def scale(shape: Shape) -> Shape:
            lengths = {name: vars(shape)[name] * factor for name in _LENGTHS & vars(shape).keys()}
            return replace(shape, **lengths)

        shapes = map(scale, self.shapes)
        return picture(self.width * factor, self.height * factor, shapes, self.description)

    def in_language(self, language: Language) -> "Picture":
        """Returns a copy whose words are translated, and fit. Its size may be different."""
        drawn = _from_recipe(_recipe_of(self), language) if self.layout else self
        shapes = (
            shape.in_language(language) if isinstance(shape, Label) else shape
            for shape in drawn.shapes
        )
        return picture(drawn.width, drawn.height, shapes, translate(self.description, language))

    def svg(self) -> str:
        """Returns the picture as SVG, in a `Text` that can still be translated."""
        in_english = svg_of(self.width, self.height, self.shapes, self.description)
        if not self.layout:
            return in_english
        return Text(in_english, svg_from_plan, (_recipe_of(self), self.description))

    def _repr_svg_(self) -> str:
        return in_notebook_language(_arranged(_on_paper, self).svg())

    def __repr__(self) -> str:
        return f"<Picture: {in_notebook_language(self.description)}>"


def picture(width: float, height: float, shapes: Iterable[Shape], description: str) -> Picture:
    return Picture(width, height, tuple(shapes), description)


def laid_out(lay_out: Callable[..., Picture]) -> Callable[..., Picture]:
    """Decorates `lay_out(language, *parts)`, which is then run again for each language.

    A part is a picture, or something that JSON can hold. Recipes are stored with the function's
    name, so that name must be unique, and must not change.
    """
    _LAYOUTS[lay_out.__name__] = lay_out

    def in_english(*parts: Any) -> Picture:
        return replace(lay_out(ENGLISH, *parts), layout=LayoutCall(lay_out.__name__, parts))

    return in_english


def caption(text: str, size: float = 16, width: float = 0) -> Picture:
    """Draws a line of text, centred in a space of at least this width."""
    drawn = _caption(text, size, width)
    return drawn if isinstance(text, Text) else replace(drawn, layout=None)


def beside(*pictures: Picture, gap: float = 12) -> Picture:
    return _arranged(_beside, gap, *pictures)


def above(*pictures: Picture, gap: float = 8) -> Picture:
    return _arranged(_above, gap, *pictures)


def _arranged(arrange: Callable[..., Picture], *parts: Any) -> Picture:
    """Arranges pictures, and keeps the layout call only if one of them may change its size."""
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
    height, x, shapes = max(item.height for item in pictures), 0.0, []
    for item in pictures:
        shapes += item.at(x, (height - item.height) / 2)
        x += item.width + gap
    return picture(x - gap, height, shapes, _described(pictures))


@laid_out
def _above(language: Language, gap: float, *pictures: Picture) -> Picture:
    width, y, shapes = max(item.width for item in pictures), 0.0, []
    for item in pictures:
        shapes += item.at((width - item.width) / 2, y)
        y += item.height + gap
    return picture(width, y - gap, shapes, _described(pictures))


@laid_out
def _on_paper(language: Language, drawn: Picture) -> Picture:
    """Puts a pale background behind a picture, so that it can be read in a dark theme."""
    width, height = drawn.width + 16, drawn.height + 16
    shapes = (Box(0, 0, width, height, IVORY, NONE, 10), *drawn.at(8, 8))
    return Picture(width, height, shapes, drawn.description)


def _described(pictures: Iterable[Picture]) -> str:
    return with_full_stops([item.description for item in pictures if item.description])


@wording
def with_full_stops(language: Language, descriptions: Sequence[str]) -> str:
    """Joins descriptions, making each a sentence."""
    stripped = (part_of_a_sentence(text, language).rstrip(".") for text in descriptions)
    return " ".join(
        text if text.endswith(_OTHER_SCRIPTS_ENDINGS) else f"{text}." for text in stripped
    )


@markup_wording
def svg_from_plan(language: Language, recipe: dict[str, Any], description: str) -> str:
    """Lays a recipe out in a language, and returns its SVG."""
    drawn = _from_recipe(recipe, language)
    return translate(svg_of(drawn.width, drawn.height, drawn.shapes, description), language)


def _recipe_of(drawn: Picture) -> dict[str, Any]:
    """Serialises all that is needed to draw a picture again."""
    if drawn.layout:
        name, parts = drawn.layout
        recipes = [_recipe_of(part) if isinstance(part, Picture) else part for part in parts]
        return {"layout": name, "parts": recipes}
    shapes = [[type(shape).__name__, *vars(shape).values()] for shape in drawn.shapes]
    return {"width": drawn.width, "height": drawn.height, "shapes": shapes}


def _from_recipe(recipe: dict[str, Any], language: Language) -> Picture:
    if "layout" in recipe:
        parts = (
            _from_recipe(part, language) if isinstance(part, dict) else part
            for part in recipe["parts"]
        )
        return _LAYOUTS[recipe["layout"]](language, *parts)
    shapes = (_KINDS_OF_SHAPE[kind](*fields) for kind, *fields in recipe["shapes"])
    return picture(recipe["width"], recipe["height"], shapes, "")
