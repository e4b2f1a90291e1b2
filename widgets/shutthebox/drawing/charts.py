"""Two kinds of chart, as pictures: bars, and shares that settle as a count grows."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import ceil, floor, log10
from typing import Any, NamedTuple

from ..locale import Language, grouped, percentage, say, sentences, translate
from .picture import Picture, laid_out, picture
from .shapes import GREY, INK, NONE, PALE, WHITE, Box, Dot, Label, Line, Shape
from .text import size_to_fit, text_width, wrapped

WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM, TEXT = 360, 230, 46, 332, 30, 190, 12
# From Okabe and Ito's colour-blind-safe set. Each line also has a mark of its own.
COLOURS = ("#0072b2", "#d55e00", "#009e73")
HOP = "#5f5445"
MOST_LABELS, LINE, SHORTEST_BAR = 12, 16, 1.5
MIDDLE = (LEFT + RIGHT) / 2
# Translators: Ends what a screen reader says about a chart. The table has the same numbers.
A_TABLE_FOLLOWS = say("A table follows.")


class Series(NamedTuple):
    name: str
    points: Sequence[tuple[int, float]]
    exact: float | None = None


def bars(
    across: str,
    up: str,
    labels: Sequence[str],
    shares: Sequence[float],
    exact: Sequence[float] | None,
    top: float,
    colour: int = 0,
    truth: str = "exact",
) -> Picture:
    """Shares as bars, with the exact chances as dots over them. `truth` may be "estimated"."""
    shares, exact = [*map(float, shares)], [*map(float, exact or ())]
    return _bars(across, up, [*labels], shares, exact, float(top), colour, truth)


def settling(
    across: str, up: str, lines: Sequence[Series], about_the_steps: str, truth: str = "exact"
) -> Picture:
    """Running shares. Each step along the bottom is ten times the last, so the start shows too."""
    plain = [
        (name, points, None if exact is None else float(exact)) for name, points, exact in lines
    ]
    return _settling(across, up, plain, about_the_steps, truth)


@laid_out
def _bars(
    language: Language,
    across: str,
    up: str,
    labels: Sequence[str],
    shares: Sequence[float],
    exact: Sequence[float],
    top: float,
    colour: int,
    truth: str,
) -> Picture:
    shapes, height_of = _axes(up, top)
    name = _name_of_the_bottom(translate(across, language), HEIGHT - 12)
    shapes += name
    height = HEIGHT + LINE * (len(name) - 1)
    labels = [translate(label, language) for label in labels]
    pitch = (RIGHT - LEFT) / len(labels)
    room = max(*(text_width(label, TEXT) + 4 for label in labels), (RIGHT - LEFT) / MOST_LABELS)
    every = next((step for step in (1, 2, 5, 10, 20) if step * pitch >= room - 0.01), len(labels))
    for place, (label, share) in enumerate(zip(labels, shares, strict=True)):
        # Something that happened only rarely must not look as if it never did.
        x, y = LEFT + (place + 0.5) * pitch, min(height_of(share), BOTTOM - SHORTEST_BAR)
        if share:
            shapes.append(
                Box(x - pitch * 0.42, y, pitch * 0.84, BOTTOM - y, COLOURS[colour], NONE, 0)
            )
        if exact:
            shapes.append(Dot(x, height_of(exact[place]), min(pitch * 0.36, 5), WHITE, INK))
        half = text_width(label, TEXT) / 2
        if place % every == 0 and half <= x <= WIDTH - half:
            shapes.append(Label(x, BOTTOM + 11, label, TEXT))
    if exact:
        key = translate(_key_to_the_dots(truth), language)
        x, y = max(WIDTH - text_width(key, TEXT), 14), 10
        # Where the top has no room for it, it goes underneath.
        if x - 16 < text_width(translate(up, language), TEXT):
            y, height = height + 6, height + LINE
        size = size_to_fit(key, WIDTH - 14, TEXT)
        shapes += [Dot(x - 8, y, 4, WHITE, INK), Label(x, y, key, size, starts=True)]
    # Translators: For a screen reader. The values name its axes: "share of turns", by "score".
    description = say("A bar chart: {up}, by {across}.", up=up, across=across)
    return picture(WIDTH, height, shapes, sentences(description, A_TABLE_FOLLOWS))


def _key_to_the_dots(truth: str) -> str:
    if truth == "estimated":
        # Translators: In a chart's key. It was found by playing many games. Keep it short.
        return say("estimated chance")
    # Translators: In a chart's key. It was worked out, and not found by playing. Keep it short.
    return say("exact chance")


@laid_out
def _settling(
    language: Language,
    across: str,
    up: str,
    series: Sequence[Sequence[Any]],
    about_the_steps: str,
    truth: str,
) -> Picture:
    lines = [Series(*one) for one in series]
    most = max((count for line in lines for count, _ in line.points), default=1)
    shares = [share for line in lines for _, share in line.points]
    shapes, height_of = _axes(up, max([*shares, *(line.exact or 0 for line in lines), 0.04]) * 1.15)
    powers = max(ceil(log10(most)), 1)

    def x_of(count: int) -> float:
        return LEFT + (RIGHT - LEFT) * log10(count) / powers

    name = _name_of_the_bottom(translate(across, language), BOTTOM + 57)
    shapes += [*name, *_times_ten_axis(powers)]
    key_y = BOTTOM + 74 + LINE * (len(name) - 1)
    for words in wrapped(translate(about_the_steps, language), TEXT - 1, WIDTH):
        shapes.append(Label(WIDTH / 2, key_y, words, TEXT - 1, HOP))
        key_y += LINE - 2
    key_y += 6
    for place, line in enumerate(lines):
        colour, path = (
            COLOURS[place],
            [(x_of(count), height_of(share)) for count, share in line.points],
        )
        shapes += [Line(x, y, x2 - x, y2 - y, colour, 2.2) for (x, y), (x2, y2) in pairwise(path)]
        shapes += [_mark(place, x, y) for x, y in path[::-12]]
        key = translate(_key_to(line, truth), language)
        shapes += [Line(8, key_y, 24, 0, colour, 2.2), _mark(place, 20, key_y)]
        for words in wrapped(key, TEXT, WIDTH - 38):
            shapes.append(Label(38, key_y, words, TEXT, starts=True))
            key_y += LINE
        if line.exact is not None:
            shapes += [
                Line(x, height_of(line.exact), 6, 0, colour, 1.5)
                for x in range(LEFT, RIGHT - 5, 12)
            ]
    # Translators: For a screen reader. The values name its axes: "share so far", by "turns played".
    kind = say("A line chart: {up}, by {across}.", up=up, across=across)
    return picture(WIDTH, key_y - 4, shapes, sentences(kind, about_the_steps, A_TABLE_FOLLOWS))


def _key_to(line: Series, truth: str) -> str:
    if line.exact is None:
        return line.name
    if truth == "estimated":
        # Translators: In a chart's key. {name} names a solid line, which has a dashed one by it.
        return say("{name} (dashed: estimated chance)", name=line.name)
    # Translators: In a chart's key. {name} names a solid line, which has a dashed one by it.
    return say("{name} (dashed: exact chance)", name=line.name)


def _name_of_the_bottom(words: str, y: float) -> list[Shape]:
    lines = wrapped(words, TEXT, 2 * (WIDTH - MIDDLE)) or [""]
    return [Label(MIDDLE, y + row * LINE, line, TEXT) for row, line in enumerate(lines)]


def _times_ten_axis(steps: int) -> list[Shape]:
    """1, 10, 100, joined by hops like those on the number lines that pupils know."""
    pitch = (RIGHT - LEFT) / steps
    shapes: list[Shape] = []
    for step in range(steps + 1):
        x = LEFT + step * pitch
        shapes += [
            Line(x, TOP, 0, BOTTOM - TOP, PALE, 1),
            Label(x, BOTTOM + 11, grouped(10**step), TEXT - 1),
        ]
        if step:
            shapes += [
                Line(x - pitch + 4, BOTTOM + 21, pitch - 8, 0, HOP, arch=-9),
                Line(x - 4, BOTTOM + 21, -8, -1, HOP),
                Line(x - 4, BOTTOM + 21, -5, 6, HOP),
                Label(x - pitch / 2, BOTTOM + 39, "× 10", TEXT - 1, HOP),
            ]
    return shapes


def _mark(place: int, x: float, y: float) -> Shape:
    colour = COLOURS[place]
    marks: list[Shape] = [
        Dot(x, y, 4, colour),
        Box(x - 4, y - 4, 8, 8, colour, NONE, 0),
        Dot(x, y, 4, WHITE, colour),
    ]
    return marks[place]


def _axes(up: str, top: float) -> tuple[list[Shape], Callable[[float], float]]:
    """Axes in percentages that reach at least `top`, and where a share falls on them."""
    top = min(max(top, 0.01), 1)
    unit = 10.0 ** floor(log10(top / 5))
    step = next(unit * size for size in (1, 2, 5, 10) if top / (unit * size) <= 5.001)
    steps = ceil(top / step - 1e-6)

    def height_of(share: float) -> float:
        return BOTTOM - (BOTTOM - TOP) * share / (step * steps)

    shapes: list[Shape] = [Label(2, 10, up, TEXT, starts=True, room=WIDTH - 4)]
    for line in range(steps + 1):
        y = height_of(line * step)
        shapes.append(Line(LEFT, y, RIGHT - LEFT, 0, PALE if line else GREY, 1))
        share = percentage(f"{line * step * 100:.3g}")
        shapes.append(Label(LEFT - 22, y, share, TEXT, room=LEFT - 2))
    return shapes, height_of
