"""The pictures that the lessons use. Each shows itself in a notebook, and can go in a question.

>>> from shutthebox import Question, pictures
>>> question = Question("3 and what make 8?", 5, picture=pictures.bar_model([3, None], whole=8))
>>> question.picture
<Picture: A bar model. The whole is 8. The parts are 3 and a missing number.>
"""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import accumulate
from pathlib import PurePath

from ..drawing import picture as drawn
from ..drawing.images import current_album
from ..drawing.picture import Picture, laid_out, picture
from ..drawing.shapes import (
    BLUE,
    GOLD,
    GREEN,
    GREY,
    INK,
    NONE,
    PALE,
    PINK,
    WHITE,
    Box,
    Dot,
    Image,
    Label,
    Line,
    Shape,
)
from ..drawing.text import size_to_fit, text_width
from ..engine import picture as game_pictures
from ..engine.arguments import checks_arguments
from ..engine.checks import check_choice
from ..engine.dice import DOTS, check_dice
from ..engine.errors import SettingError
from ..locale import ENGLISH, Language, listed, say, say_count, sentences
from ..locale.messages import authors_words
from .number_lines import WIDTH, number_line

__all__ = [
    "Picture",
    "above",
    "array",
    "bar_model",
    "beside",
    "caption",
    "cards",
    "dice",
    "dots",
    "image",
    "number_line",
    "ten_frame",
    "tens_and_ones",
    "three_choices",
    "times_grid",
]

# The x of each column of dots, when two ten-frames are side by side.
TEN_FRAME_COLUMNS = (8, 18, 32, 42)
# The biggest whole is the product of three twelve-sided dice.
WHOLES = range(1, 12**3 + 1)
# The numbers that a pictured die or card can have.
NUMERALS = range(1, 1001)
PART_COLOURS = (GOLD, GREEN, PINK, BLUE)


@checks_arguments
def dice(*roll: int, sides: int = 6) -> Picture:
    """Draws a row of dice. They have dots, or numerals if they have more than six sides.

    >>> from shutthebox import pictures
    >>> pictures.dice(2, 5)
    <Picture: Dice: 2 and 5.>
    """
    if not roll:
        raise SettingError("Give the number on each die: dice(2, 5).")
    check_choice("sides", sides, NUMERALS)
    return game_pictures.dice(*check_dice(roll, NUMERALS[-1]), sides=sides)


@checks_arguments
def cards(showing: Collection[int], box: int = 0) -> Picture:
    """Draws a row of cards. Given the size of the `box`, gaps show which have been turned over.

    >>> from shutthebox import pictures
    >>> pictures.cards({1, 4}, box=9)
    <Picture: Cards showing: 1 and 4.>
    """
    if check_choice("box", box, range(NUMERALS.stop)):
        for card in showing:
            check_choice("A card in this box", card, range(1, box + 1))
    row = game_pictures.cards(showing, box)
    # With no cards at all, the row's width comes out below 0.
    return replace(row, width=max(row.width, 0))


@checks_arguments
def caption(text: str, size: float = 16, width: float = 0) -> Picture:
    """Draws a line of text, centred in a space of at least this `width`.

    >>> from shutthebox import pictures
    >>> pictures.caption("Your roll")
    <Picture: Your roll>
    """
    if size <= 0:
        raise SettingError(f"size must be more than 0, not {size}.")
    return drawn.caption(text, size, width)


@checks_arguments
def beside(*pictures: Picture, gap: float = 12) -> Picture:
    """Joins pictures in a row, from left to right.

    >>> from shutthebox import pictures
    >>> pictures.beside(pictures.dots(3), pictures.dots(4))
    <Picture: 3 dots. 4 dots.>
    """
    return drawn.beside(*_at_least_one(pictures), gap=gap)


@checks_arguments
def above(*pictures: Picture, gap: float = 8) -> Picture:
    """Joins pictures in a column, from top to bottom.

    >>> from shutthebox import pictures
    >>> pictures.above(pictures.caption("Your roll"), pictures.dice(2, 5))
    <Picture: Your roll. Dice: 2 and 5.>
    """
    return drawn.above(*_at_least_one(pictures), gap=gap)


def _at_least_one(pictures: Sequence[Picture]) -> Sequence[Picture]:
    if not pictures:
        raise SettingError("Give the pictures to join: beside(dots(3), dots(4)).")
    return pictures


@checks_arguments
def dots(number: int) -> Picture:
    """Draws up to 20 dots. Past six they fill ten-frames, so that they never look like two dice.

    >>> from shutthebox import pictures
    >>> pictures.dots(7)
    <Picture: 7 dots.>
    """
    check_choice("number", number, range(1, 21))
    if number in DOTS:
        shapes = [Dot(10 + dot % 3 * 15, 10 + dot // 3 * 15, 6) for dot in DOTS[number]]
    elif number > 15:
        shapes = [Dot(TEN_FRAME_COLUMNS[dot // 5], 5 + dot % 5 * 10, 3.8) for dot in range(number)]
    else:
        left = 15 if number > 10 else 20
        shapes = [Dot(left + dot // 5 * 10, 5 + dot % 5 * 10, 3.8) for dot in range(number)]
    # Translators: The dots are like those on a die.
    return picture(50, 50, shapes, say_count("{count} dot.", "{count} dots.", number))


@checks_arguments
def ten_frame(number: int, more: int = 0) -> Picture:
    """Draws counters in a ten frame, and then `more` of another kind. Past ten there are two.

    >>> from shutthebox import pictures
    >>> pictures.ten_frame(7, more=3)
    <Picture: A ten frame with 7 counters. There are 3 more of another kind.>
    """
    check_choice("number", number, range(21))
    total, side = number + check_choice("more", more, range(21 - number)), 30
    shapes: list[Shape] = []
    for index in range(20 if total > 10 else 10):
        x, y = 1 + index % 5 * side, 1 + index // 5 * side + index // 10 * 10
        shapes.append(Box(x, y, side, side, corner=0))
        if index < number:
            shapes.append(Dot(x + side / 2, y + side / 2, 11, "#1a5fb4", INK))
        elif index < total:
            shapes += _counter(x + side / 2, y + side / 2, 0)
    if total > 10:
        # Translators: Describes a picture. A ten frame is a grid of 2 by 5 squares.
        words = say_count(
            "Two ten frames with {count} counter.", "Two ten frames with {count} counters.", number
        )
    else:
        # Translators: Describes a picture. A ten frame is a grid of 2 by 5 squares.
        words = say_count(
            "A ten frame with {count} counter.", "A ten frame with {count} counters.", number
        )
    if more:
        # Translators: Describes a picture. These are counters of a second colour.
        others = say_count(
            "There is {count} more of another kind.",
            "There are {count} more of another kind.",
            more,
        )
        words = sentences(words, others)
    return picture(5 * side + 2, 4 * side + 12 if total > 10 else 2 * side + 2, shapes, words)


@checks_arguments
def image(file: str | PurePath, description: str, size: float = 200) -> Picture:
    """Shows your own PNG, JPEG, GIF or WebP file, from the lesson's folder.

    `description` is for pupils who cannot see it. `size` is its longer side, in units
    in which a number line is 320 wide.

    >>> from shutthebox import pictures
    >>> pictures.image("coins.png", "Three 10p coins")  # doctest: +SKIP
    <Picture: Three 10p coins>
    """
    if not description.strip() or not 0 < size <= 1000:
        raise SettingError("An image needs words that describe it, and a size up to 1000.")
    try:
        small = current_album.get().find(str(file))
    except FileNotFoundError:
        raise SettingError(f"There is no file called {file} in the lesson's folder.") from None
    except OSError:
        raise SettingError(f"{file} cannot be read as a picture. Save it as a PNG.") from None
    scale = size / max(small.width, small.height)
    width, height = round(scale * small.width, 1), round(scale * small.height, 1)
    shape = Image(0, 0, width, height, small.data)
    return picture(width, height, [shape], authors_words(description))


@checks_arguments
def three_choices(first: int, second: int, top: int = 12) -> Picture:
    """Draws variation 2's three uses of a roll on number lines: both, the sum and the difference.

    >>> from shutthebox import pictures
    >>> "Subtract: 5 − 2" in pictures.three_choices(5, 2).description
    True
    """
    low, high = sorted((first, second))
    adding, taking_away = f"{high} + {low}", f"{high} − {low}"
    # Translators: Heads a number line: use both numbers on the dice, such as "3 and 5".
    both = say("Both: {numbers}", numbers=listed(sorted({low, high})))
    # Translators: Heads a number line. {sum} is such as "5 + 3".
    add = say("Add: {sum}", sum=adding)
    # Translators: Heads a number line. {difference} is such as "5 − 3".
    subtract = say("Subtract: {difference}", difference=taking_away)
    rows = {
        both: number_line(low, top=top, also={high} - {low}),
        add: number_line(high, low, top),
        subtract: number_line(high, -low, top),
    }
    headed = (above(_heading(words), line, gap=0) for words, line in rows.items())
    return above(*headed, gap=5)


@laid_out
def _heading(language: Language, words: str) -> Picture:
    # Accents, and Arabic letters, reach higher and lower.
    height = 16 if language is ENGLISH else 21
    label = Label(4, height / 2, words, 15, starts=True, room=WIDTH - 8)
    return picture(WIDTH, height, [label], words)


@checks_arguments
def bar_model(parts: Sequence[int | None], whole: int | None = None, label: str = "") -> Picture:
    """Draws a bar for the whole above bars for its parts, to scale.

    A part given as None is the one to find. `label` replaces the number on the whole.

    >>> from shutthebox import pictures
    >>> pictures.bar_model([3, 5])
    <Picture: A bar model. The whole is 8. The parts are 3 and 5.>
    """
    known = sum(check_choice("A part", part, WHOLES) for part in parts if part is not None)
    whole = check_choice("whole", known if whole is None else whole, WHOLES)
    if parts.count(None) > 1 or (None in parts and known >= whole):
        raise SettingError("A bar model can have one missing part, which needs room in the whole.")
    unit = (WIDTH - 2) / max(whole, known)
    name, room = label or str(whole), whole * unit
    shapes: list[Shape] = [
        Box(1, 1, room, 34, BLUE),
        Label(1 + room / 2, 18, name, size_to_fit(name, room, 20), room=room),
        Box(1, 39, room, 34, NONE, GREY, dashed=True),
    ]
    x = 1.0
    for index, part in enumerate(parts):
        width = (whole - known if part is None else part) * unit
        shapes.append(Box(x, 39, width, 34, WHITE if part is None else PART_COLOURS[index % 4]))
        number = str(part or "?")
        shapes.append(Label(x + width / 2, 56, number, size_to_fit(number, width, 20)))
        x += width
    if unit >= 12:
        shapes += [Line(1 + tick * unit, 29, 0, 6, weight=1) for tick in range(1, whole)]
    # Translators: Describes a picture of a bar over its parts. {whole} is such as "8" or "5 + 3".
    words = say("A bar model. The whole is {whole}.", whole=name)
    return picture(WIDTH, 74, shapes, sentences(words, _parts_in_words(parts)))


def _parts_in_words(parts: Sequence[int | None]) -> str:
    # Translators: Goes in "The parts are {parts}.", as in "The parts are 3 and a missing number."
    named = listed(say("a missing number") if part is None else part for part in parts)
    if len(parts) > 1:
        # Translators: Of a bar model. {parts} is such as "3 and 5", or "3 and a missing number".
        return say("The parts are {parts}.", parts=named)
    # Translators: Of a bar model. {part} is a number, or "a missing number".
    return say("One part is {part}.", part=named) if parts else ""


@checks_arguments
def array(rows: int, columns: int, split: Sequence[int] = ()) -> Picture:
    """Draws rows of counters. `split` colours so many for the first card, so many for the next.

    >>> from shutthebox import pictures
    >>> pictures.array(3, 6, split=[11, 7])
    <Picture: An array: 3 rows of 6. Marked off: 11 and 7.>
    """
    for name, count in (("rows", rows), ("columns", columns)):
        check_choice(name, count, range(1, 13))
    for count in split:
        check_choice("A part of split", count, WHOLES)
    pitch, ends = 26, list(accumulate(split))
    shapes: list[Shape] = [
        Label(12, 22 + rows * pitch / 2, str(rows), size_to_fit(str(rows), 23, 17)),
        Label(24 + columns * pitch / 2, 9, str(columns), 17),
    ]
    for index in range(rows * columns):
        part = len([end for end in ends if end <= index])
        x, y = 24 + (index % columns + 0.5) * pitch, 22 + (index // columns + 0.5) * pitch
        plain = Dot(x, y, 11, WHITE if ends else BLUE, INK)
        shapes += _counter(x, y, part) if part < len(ends) else [plain]
    width: float = 26 + columns * pitch
    for part, count in enumerate(split):
        y = 22 + (part + 0.5) * pitch
        shapes += [
            *_counter(width + 30, y, part),
            Label(width + 47, y, str(count), 17, starts=True),
        ]
    # Translators: Describes a picture of counters. Each row has {columns} of them.
    words = say_count(
        "An array: {count} row of {columns}.",
        "An array: {count} rows of {columns}.",
        rows,
        columns=columns,
    )
    if split:
        # Translators: Groups of an array's counters are coloured. {sizes} is such as "6 and 4".
        words = sentences(words, say("Marked off: {sizes}.", sizes=listed(split)))
        width += 49 + max(text_width(str(count), 17) for count in split)
    return picture(width, 24 + max(rows, len(split)) * pitch, shapes, words)


def _counter(x: float, y: float, part: int) -> list[Shape]:
    """Draws one counter. Each part has a symbol as well as a colour, so that it reads in grey."""
    symbols: list[Shape] = [
        Dot(x, y, 3.5),
        Dot(x, y, 5.5, NONE, INK),
        Box(x - 4, y - 4, 8, 8, INK, NONE, 0),
        Line(x - 5, y, 10, 0, weight=2.5),
    ]
    return [Dot(x, y, 11, PART_COLOURS[part % 4], INK), symbols[part % 4]]


@checks_arguments
def tens_and_ones(number: int) -> Picture:
    """Draws a number from 1 to 99 in base-ten blocks: sticks of ten, and single cubes.

    >>> from shutthebox import pictures
    >>> pictures.tens_and_ones(52)
    <Picture: 5 sticks of ten and 2 single cubes.>
    """
    tens, ones = divmod(check_choice("number", number, range(1, 100)), 10)
    cube = 10
    corners = [(stick * 16, row * cube) for stick in range(tens) for row in range(10)]
    shapes: list[Shape] = [Box(1 + x, 1 + y, cube, cube, BLUE, corner=0) for x, y in corners]
    left = 9 + tens * 16 if tens else 1
    for index in range(ones):
        shapes.append(Box(left + index // 5 * 16, 91 - index % 5 * 16, cube, cube, GOLD, corner=0))
    width = left + (ones + 4) // 5 * 16
    # Translators: Base-ten blocks. It goes in "{sticks} and {cubes}."
    sticks = say_count("{count} stick of ten", "{count} sticks of ten", tens)
    # Translators: Base-ten blocks. It goes in "{sticks} and {cubes}."
    cubes = say_count("{count} single cube", "{count} single cubes", ones)
    # Translators: Describes a picture: "5 sticks of ten and 2 single cubes."
    words = say("{sticks} and {cubes}.", sticks=sticks, cubes=cubes)
    return picture(width, 102, shapes, words)


@checks_arguments
def times_grid(sides: int = 6, up_to: int = 0) -> Picture:
    """Draws a grid of every product of two dice. Those no bigger than `up_to` are highlighted.

    >>> from shutthebox import pictures
    >>> pictures.times_grid(up_to=12)
    <Picture: A multiplication grid, up to 6 times 6.>
    """
    faces, cell = range(check_choice("sides", sides, range(2, 13)) + 1), 32
    shapes: list[Shape] = []
    for row in faces:
        for column in faces:
            number = row * column or row + column
            fill = PALE if not row * column else GOLD if number <= up_to else WHITE
            x, y = 1 + column * cell, 1 + row * cell
            shapes.append(Box(x, y, cell, cell, fill, GREY, 0))
            text = str(number or "×")
            shapes.append(Label(x + cell / 2, y + cell / 2, text, size_to_fit(text, cell - 3, 15)))
    side = len(faces) * cell + 2
    # Translators: Describes a picture. "Times" is multiplication: 6 × 6.
    words = say("A multiplication grid, up to {number} times {number}.", number=sides)
    return picture(side, side, shapes, words)
