"""Still pictures of dice and cards, and of a game for a notebook to show."""

from collections.abc import Collection, Sequence

from ..drawing.shapes import (
    GOLD,
    GREY,
    INK,
    NONE,
    WHITE,
    Box,
    Dot,
    Label,
    Picture,
    Shape,
    above,
    beside,
    caption,
    picture,
)
from ..drawing.text import size_to_fit
from .dice import DOTS, Roll
from .words import listed

CARD_WIDTH, CARD_HEIGHT, CARD_GAP, DIE = 30, 44, 4, 50
MOST_DRAWN = 20


def die(face: int, sides: int = 6) -> Picture:
    shapes: list[Shape] = [Box(1, 1, DIE, DIE, corner=10)]
    if max(face, sides) > len(DOTS):
        shapes.append(Label(26, 26, str(face), size_to_fit(str(face), 46, 26)))
    else:
        shapes += [Dot(13.5 + dot % 3 * 12.5, 13.5 + dot // 3 * 12.5, 4.6) for dot in DOTS[face]]
    return picture(DIE + 2, DIE + 2, shapes, f"A die showing {face}.")


def dice(*roll: int, sides: int = 6) -> Picture:
    """Dice, with dots."""
    row = beside(*(die(face, sides) for face in roll), gap=8)
    return picture(row.width, row.height, row.shapes, f"Dice: {listed(roll)}.")


def cards(showing: Collection[int], box: int = 0) -> Picture:
    """A row of cards. Given the size of the `box`, gaps show which have been turned over."""
    numbers = range(1, box + 1) if box else sorted(showing)
    shapes: list[Shape] = []
    for place, number in enumerate(numbers):
        x = 1 + place * (CARD_WIDTH + CARD_GAP)
        if number in showing:
            shapes.append(Box(x, 1, CARD_WIDTH, CARD_HEIGHT, WHITE))
            size = size_to_fit(str(number), CARD_WIDTH - 4, 22)
            shapes.append(Label(x + CARD_WIDTH / 2, 23, str(number), size))
        else:
            shapes.append(Box(x, 1, CARD_WIDTH, CARD_HEIGHT, NONE, GREY, dashed=True))
    width = len(numbers) * (CARD_WIDTH + CARD_GAP) - CARD_GAP + 2
    words = f"Cards showing: {listed(sorted(showing)) or 'none'}."
    return picture(width, CARD_HEIGHT + 2, shapes, words)


def game_picture(top: Picture, roll: Roll, sides: int, lines: Sequence[str]) -> str:
    thrown = [dice(*roll, sides=sides)] if roll else []
    return above(top, *thrown, *(caption(line, 15) for line in lines))._repr_svg_()


def markers_held(rows: Sequence[tuple[str, int]]) -> Picture:
    """Each name, its count, and as many of its markers as fit."""
    left = max(caption(name, 15).width for name, _ in rows) + 20
    shapes: list[Shape] = []
    for row, (name, count) in enumerate(rows):
        y = 11 + row * 22
        shapes += [Label(2, y, name, 15, starts=True), Label(left, y, str(count), 15)]
        shapes += [Dot(left + 28 + n * 17, y, 7, GOLD, INK) for n in range(min(count, MOST_DRAWN))]
    width = left + 24 + 17 * min(max(count for _, count in rows), MOST_DRAWN)
    return picture(width, len(rows) * 22, shapes, listed(f"{name} has {n}" for name, n in rows))
