"""Two kinds of chart, as pictures: bars, and running shares that settle as a count grows.

In both, `across` and `up` name the axes, and `truth` says whether the chances that the results are
compared with are "exact" or "estimated".
"""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import ceil, floor, log10
from typing import Any, NamedTuple

from ..locale import Language, grouped, percentage, say, sentences, translate
from .picture import Picture, laid_out, picture
from .shapes import GREY, INK, NONE, PALE, WHITE, Box, Dot, Label, Line, Shape
from .text import size_to_fit, text_width, wrapped

WIDTH, HEIGHT, FONT_SIZE = 360, 230, 12
# The edges of the plotting area.
LEFT, RIGHT, TOP, BOTTOM = 46, 332, 30, 190
# These are from Okabe and Ito's colour-blind-safe set. Each line also has a symbol of its own.
COLOURS = ("#0072b2", "#d55e00", "#009e73")
HOP_COLOUR = "#5f5445"
MOST_LABELS, LINE_HEIGHT, SHORTEST_BAR = 12, 16, 1.5
MIDDLE = (LEFT + RIGHT) / 2
# Translators: Ends what a screen reader says about a chart. The table has the same numbers.
A_TABLE_FOLLOWS = say("A table follows.")
CHANCE = {
    # Translators: In a chart's key. It was worked out, and not found by playing. Keep it short.
    "exact": say("exact chance"),
    # Translators: In a chart's key. It was found by playing many games. Keep it short.
    "estimated": say("estimated chance"),
}


class Series(NamedTuple):
    """One line of a chart. Each point is a count, and the share after that many."""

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
    """Draws shares as bars, with the `exact` chances as dots. The axis reaches at least `top`."""
    shares, exact = [*map(float, shares)], [*map(float, exact or ())]
    return _bars(across, up, [*labels], shares, exact, float(top), colour, truth)


def settling(
    across: str, up: str, lines: Sequence[Series], axis_note: str, truth: str = "exact"
) -> Picture:
    """Draws running shares on a logarithmic axis, so that the start shows as well as the end.

    `axis_note` explains that axis to a pupil.
    """
    plain = [
        (name, points, None if exact is None else float(exact)) for name, points, exact in lines
    ]
    return _settling(across, up, plain, axis_note, truth)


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
    name = _x_axis_title(translate(across, language), HEIGHT - 12)
    shapes += name
    height = HEIGHT + LINE_HEIGHT * (len(name) - 1)
    labels = [translate(label, language) for label in labels]
    pitch = (RIGHT - LEFT) / len(labels)
    room = max(
        *(text_width(label, FONT_SIZE) + 4 for label in labels), (RIGHT - LEFT) / MOST_LABELS
    )
    every = next((gap for gap in (1, 2, 5, 10, 20) if gap * pitch >= room - 0.01), len(labels))
    for index, (label, share) in enumerate(zip(labels, shares, strict=True)):
        # Something that happened only rarely must not look as if it never did.
        x, y = LEFT + (index + 0.5) * pitch, min(height_of(share), BOTTOM - SHORTEST_BAR)
        if share:
            shapes.append(
                Box(x - pitch * 0.42, y, pitch * 0.84, BOTTOM - y, COLOURS[colour], NONE, 0)
            )
        if exact:
            shapes.append(Dot(x, height_of(exact[index]), min(pitch * 0.36, 5), WHITE, INK))
        half = text_width(label, FONT_SIZE) / 2
        if index % every == 0 and half <= x <= WIDTH - half:
            shapes.append(Label(x, BOTTOM + 11, label, FONT_SIZE))
    if exact:
        key = translate(CHANCE[truth], language)
        x, y = max(WIDTH - text_width(key, FONT_SIZE), 14), 10
        # The key goes underneath if there is no room for it at the top.
        if x - 16 < text_width(translate(up, language), FONT_SIZE):
            y, height = height + 6, height + LINE_HEIGHT
        size = size_to_fit(key, WIDTH - 14, FONT_SIZE)
        shapes += [Dot(x - 8, y, 4, WHITE, INK), Label(x, y, key, size, starts=True)]
    # Translators: For a screen reader. The values name its axes: "share of turns", by "score".
    description = say("A bar chart: {up}, by {across}.", up=up, across=across)
    return picture(WIDTH, height, shapes, sentences(description, A_TABLE_FOLLOWS))


@laid_out
def _settling(
    language: Language,
    across: str,
    up: str,
    series: Sequence[Sequence[Any]],
    axis_note: str,
    truth: str,
) -> Picture:
    lines = [Series(*fields) for fields in series]
    most = max((count for line in lines for count, _ in line.points), default=1)
    shares = [share for line in lines for _, share in line.points]
    shapes, height_of = _axes(up, max([*shares, *(line.exact or 0 for line in lines), 0.04]) * 1.15)
    powers = max(ceil(log10(most)), 1)

    def x_of(count: int) -> float:
        return LEFT + (RIGHT - LEFT) * log10(count) / powers

    name = _x_axis_title(translate(across, language), BOTTOM + 57)
    shapes += [*name, *_times_ten_axis(powers)]
    key_y = BOTTOM + 74 + LINE_HEIGHT * (len(name) - 1)
    for words in wrapped(translate(axis_note, language), FONT_SIZE - 1, WIDTH):
        shapes.append(Label(WIDTH / 2, key_y, words, FONT_SIZE - 1, HOP_COLOUR))
        key_y += LINE_HEIGHT - 2
    key_y += 6
    for index, line in enumerate(lines):
        colour = COLOURS[index]
        path = [(x_of(count), height_of(share)) for count, share in line.points]
        shapes += [Line(x, y, x2 - x, y2 - y, colour, 2.2) for (x, y), (x2, y2) in pairwise(path)]
        shapes += [_symbol(index, x, y) for x, y in path[::-12]]
        key = translate(_key_to(line, truth), language)
        shapes += [Line(8, key_y, 24, 0, colour, 2.2), _symbol(index, 20, key_y)]
        for words in wrapped(key, FONT_SIZE, WIDTH - 38):
            shapes.append(Label(38, key_y, words, FONT_SIZE, starts=True))
            key_y += LINE_HEIGHT
        if line.exact is not None:
            shapes += [
                Line(x, height_of(line.exact), 6, 0, colour, 1.5)
                for x in range(LEFT, RIGHT - 5, 12)
            ]
    # Translators: For a screen reader. The values name its axes: "share so far", by "turns played".
    kind = say("A line chart: {up}, by {across}.", up=up, across=across)
    return picture(WIDTH, key_y - 4, shapes, sentences(kind, axis_note, A_TABLE_FOLLOWS))


def _key_to(line: Series, truth: str) -> str:
    if line.exact is None:
        return line.name
    if truth == "estimated":
        # Translators: In a chart's key. {name} names a solid line, which has a dashed one by it.
        return say("{name} (dashed: estimated chance)", name=line.name)
    # Translators: In a chart's key. {name} names a solid line, which has a dashed one by it.
    return say("{name} (dashed: exact chance)", name=line.name)


def _x_axis_title(words: str, y: float) -> list[Shape]:
    lines = wrapped(words, FONT_SIZE, 2 * (WIDTH - MIDDLE)) or [""]
    return [Label(MIDDLE, y + row * LINE_HEIGHT, line, FONT_SIZE) for row, line in enumerate(lines)]


def _times_ten_axis(powers: int) -> list[Shape]:
    """Draws 1, 10, 100 and so on, joined by hops like those on a pupil's number line."""
    pitch = (RIGHT - LEFT) / powers
    shapes: list[Shape] = []
    for power in range(powers + 1):
        x = LEFT + power * pitch
        shapes += [
            Line(x, TOP, 0, BOTTOM - TOP, PALE, 1),
            Label(x, BOTTOM + 11, grouped(10**power), FONT_SIZE - 1),
        ]
        if power:
            shapes += [
                Line(x - pitch + 4, BOTTOM + 21, pitch - 8, 0, HOP_COLOUR, arch=-9),
                Line(x - 4, BOTTOM + 21, -8, -1, HOP_COLOUR),
                Line(x - 4, BOTTOM + 21, -5, 6, HOP_COLOUR),
                Label(x - pitch / 2, BOTTOM + 39, "× 10", FONT_SIZE - 1, HOP_COLOUR),
            ]
    return shapes


def _symbol(index: int, x: float, y: float) -> Shape:
    colour = COLOURS[index]
    symbols: list[Shape] = [
        Dot(x, y, 4, colour),
        Box(x - 4, y - 4, 8, 8, colour, NONE, 0),
        Dot(x, y, 4, WHITE, colour),
    ]
    return symbols[index]


def _axes(up: str, top: float) -> tuple[list[Shape], Callable[[float], float]]:
    """Draws a percentage axis that reaches `top`. Also returns a function from a share to its y."""
    top = min(max(top, 0.01), 1)
    unit = 10.0 ** floor(log10(top / 5))
    interval = next(unit * size for size in (1, 2, 5, 10) if top / (unit * size) <= 5.001)
    intervals = ceil(top / interval - 1e-6)

    def height_of(share: float) -> float:
        return BOTTOM - (BOTTOM - TOP) * share / (interval * intervals)

    shapes: list[Shape] = [Label(2, 10, up, FONT_SIZE, starts=True, room=WIDTH - 4)]
    for line in range(intervals + 1):
        y = height_of(line * interval)
        shapes.append(Line(LEFT, y, RIGHT - LEFT, 0, PALE if line else GREY, 1))
        share = percentage(f"{line * interval * 100:.3g}")
        shapes.append(Label(LEFT - 22, y, share, FONT_SIZE, room=LEFT - 2))
    return shapes, height_of
