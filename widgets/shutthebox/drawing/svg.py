"""Writes shapes as SVG. A picture is never mirrored, whichever way its words run."""

from collections.abc import Iterable, Sequence
from html import escape
from itertools import groupby
from typing import Any

from ..locale import Language, Text, translate
from ..locale.direction import has_right_to_left_letters, with_sums_in_order
from ..locale.text import markup_wording
from .shapes import Box, Dot, Image, Label, Line, Shape


def svg_of(
    width: float,
    height: float,
    shapes: Iterable[Shape],
    description: str,
) -> Text:
    """Returns the SVG as a `Text`, which can be written again in another language.

    A translatable label is kept as a list of its fields, so that the `Text` can be stored as JSON.
    Every other shape is the same in all languages, and so is written as SVG at once.
    """
    pieces: list[str | list[Any]] = []
    for are_translatable, run in groupby(shapes, _is_translatable):
        if are_translatable:
            pieces += [list(vars(label).values()) for label in run]
        else:
            pieces.append("".join(_element(shape) for shape in run))
    return svg_with_words(width, height, description, pieces)


@markup_wording
def svg_with_words(
    language: Language,
    width: float,
    height: float,
    description: str,
    pieces: Sequence[str | Sequence[Any]],
) -> str:
    """Writes the SVG in a language. Each piece is finished SVG, or the fields of a `Label`."""
    elements = (
        piece if isinstance(piece, str) else _element(Label(*piece).in_language(language))
        for piece in pieces
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}" height="{height:g}" '
        f'role="img" viewBox="0 0 {width:g} {height:g}" direction="ltr" font-weight="700" '
        'font-family="ui-rounded, Segoe UI, system-ui, sans-serif" '
        f'aria-label="{escape(translate(description, language))}">{"".join(elements)}</svg>'
    )


def _is_translatable(shape: Shape) -> bool:
    return isinstance(shape, Label) and isinstance(shape.text, Text)


def _with_direction(words: str) -> str:
    """Wraps right-to-left text in a bidi embedding.

    SVG's own `direction` attribute would also swap the end by which a label is anchored.
    """
    if not has_right_to_left_letters(words):
        return words
    return f"\N{RIGHT-TO-LEFT EMBEDDING}{with_sums_in_order(words)}\N{POP DIRECTIONAL FORMATTING}"


def _element(shape: Shape) -> str:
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
        case Image():
            return (
                f'<image x="{x:g}" y="{y:g}" width="{shape.width:g}" height="{shape.height:g}" '
                f'href="data:image/webp;base64,{escape(shape.data)}"/>'
            )
        case Line():
            # A quadratic Bézier curve rises half as far as its control point does.
            control = f"{shape.across / 2:g} {shape.down / 2 - 2 * shape.arch:g}"
            return (
                f'<path d="M{x:g} {y:g}q{control} {shape.across:g} {shape.down:g}" fill="none" '
                f'stroke="{shape.stroke}" stroke-width="{shape.weight:g}" stroke-linecap="round"/>'
            )
        case Label():
            anchor = "start" if shape.starts else "middle"
            words = escape(_with_direction(shape.text))
            return (
                f'<text x="{x:g}" y="{shape.baseline:.1f}" font-size="{shape.size:g}" '
                f'text-anchor="{anchor}" fill="{shape.fill}">{words}</text>'
            )
