"""Still pictures of dice, cards and markers, with which a game shows itself in a notebook."""

from collections.abc import Collection, Sequence

from ..drawing.picture import Picture, above, beside, caption, laid_out, picture
from ..drawing.shapes import GOLD, GREY, INK, NONE, WHITE, Box, Dot, Label, Shape
from ..drawing.text import size_to_fit, text_width
from ..locale import Language, listed, say, translate
from .dice import DOTS, Roll

CARD_WIDTH, CARD_HEIGHT, CARD_GAP, DIE = 30, 44, 4, 50
MOST_MARKERS_DRAWN = 20


def die(face: int, sides: int = 6) -> Picture:
    """Draws one die: with dots, or with a numeral if it has more than six sides."""
    shapes: list[Shape] = [Box(1, 1, DIE, DIE, corner=10)]
    if max(face, sides) > len(DOTS):
        shapes.append(Label(26, 26, str(face), size_to_fit(str(face), 46, 26)))
    else:
        shapes += [Dot(13.5 + dot % 3 * 12.5, 13.5 + dot // 3 * 12.5, 4.6) for dot in DOTS[face]]
    # Translators: Describes a picture, for a screen reader.
    return picture(DIE + 2, DIE + 2, shapes, say("A die showing {number}.", number=face))


def dice(*roll: int, sides: int = 6) -> Picture:
    row = beside(*(die(face, sides) for face in roll), gap=8)
    # Translators: Describes a picture of one or more dice. {numbers} is such as "3 and 5".
    words = say("Dice: {numbers}.", numbers=listed(roll))
    return picture(row.width, row.height, row.shapes, words)


def cards(showing: Collection[int], box: int = 0) -> Picture:
    """Draws a row of cards. Given the size of the `box`, gaps show which have been turned over."""
    numbers = range(1, box + 1) if box else sorted(showing)
    shapes: list[Shape] = []
    for index, number in enumerate(numbers):
        x = 1 + index * (CARD_WIDTH + CARD_GAP)
        if number in showing:
            shapes.append(Box(x, 1, CARD_WIDTH, CARD_HEIGHT, WHITE))
            size = size_to_fit(str(number), CARD_WIDTH - 4, 22)
            shapes.append(Label(x + CARD_WIDTH / 2, 23, str(number), size))
        else:
            shapes.append(Box(x, 1, CARD_WIDTH, CARD_HEIGHT, NONE, GREY, dashed=True))
    width = len(numbers) * (CARD_WIDTH + CARD_GAP) - CARD_GAP + 2
    if showing:
        # Translators: Describes a picture of the cards that have not been turned over.
        words = say("Cards showing: {cards}.", cards=listed(sorted(showing)))
    else:
        words = say("Cards showing: none.")
    return picture(width, CARD_HEIGHT + 2, shapes, words)


def game_picture(top: Picture, roll: Roll, sides: int, lines: Sequence[str]) -> str:
    """Returns the SVG of a game: the picture `top`, then the dice, then some lines of text."""
    thrown = [dice(*roll, sides=sides)] if roll else []
    return above(top, *thrown, *(caption(line, 15) for line in lines))._repr_svg_()


def markers_held(rows: Sequence[tuple[str, int]]) -> Picture:
    """Draws a row for each name, with its count and as many of its markers as fit."""
    return _markers_held([*rows])


@laid_out
def _markers_held(language: Language, rows: Sequence[tuple[str, int]]) -> Picture:
    room = max(text_width(translate(name, language), 15) for name, _ in rows)
    left = room + 20
    shapes: list[Shape] = []
    for row, (name, count) in enumerate(rows):
        y = 11 + row * 22
        shapes += [Label(2, y, name, 15, starts=True, room=room), Label(left, y, str(count), 15)]
        shapes += [
            Dot(left + 28 + n * 17, y, 7, GOLD, INK) for n in range(min(count, MOST_MARKERS_DRAWN))
        ]
    width = left + 24 + 17 * min(max(count for _, count in rows), MOST_MARKERS_DRAWN)
    # Translators: One of a list. A player or the kitty has this many markers: "Red has 3".
    held = (say("{name} has {number}", name=name, number=count) for name, count in rows)
    return picture(width, len(rows) * 22, shapes, listed(held))
