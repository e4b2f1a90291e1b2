"""The pictures that the lessons use. Each shows itself in a notebook, and can go in a question.

>>> bar_model([3, None], whole=8)
<Picture: A bar model. The whole is 8. The parts are 3 and a missing number.>
"""

from collections.abc import Collection, Sequence
from itertools import accumulate

from .drawing.shapes import (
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
    Label,
    Line,
    Picture,
    Shape,
    above,
    beside,
    caption,
    picture,
)
from .drawing.text import size_to_fit, text_width
from .engine.checks import check_choice
from .engine.dice import DOTS
from .engine.errors import SettingError
from .engine.picture import cards, dice
from .engine.words import counted, listed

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
    "number_line",
    "tens_and_ones",
    "three_choices",
    "times_grid",
]

WIDTH = 320
# Of two ten-frames, side by side.
COLUMNS = (8, 18, 32, 42)
# Three twelve-sided dice, multiplied.
WHOLES = range(1, 12**3 + 1)
PART_COLOURS = (GOLD, GREEN, PINK, BLUE)


def dots(number: int) -> Picture:
    """Up to 20 dots. Past six they fill ten-frames, so that they never look like two dice."""
    check_choice("number", number, range(1, 21))
    if number in DOTS:
        shapes = [Dot(10 + dot % 3 * 15, 10 + dot // 3 * 15, 6) for dot in DOTS[number]]
    elif number > 15:
        shapes = [Dot(COLUMNS[dot // 5], 5 + dot % 5 * 10, 3.8) for dot in range(number)]
    else:
        left = 15 if number > 10 else 20
        shapes = [Dot(left + dot // 5 * 10, 5 + dot % 5 * 10, 3.8) for dot in range(number)]
    return picture(50, 50, shapes, f"{counted(number, 'dot')}.")


def number_line(start: int, jump: int = 0, top: int = 12, also: Collection[int] = ()) -> Picture:
    """A mark at `start`, and hops of one from there: forwards, or back if `jump` is negative."""
    check_choice("top", top, range(1, 25))
    check_choice("start", start, range(top + 1))
    end = check_choice("start + jump", start + jump, range(top + 1))
    pitch, y = (WIDTH - 24) / top, 17

    def x(number: int) -> float:
        return 12 + number * pitch

    shapes: list[Shape] = [Line(x(0), y, top * pitch, 0)]
    shapes += [Dot(x(number), y + 17, 10.5, GOLD, INK) for number in (start, *also)]
    for number in range(top + 1):
        shapes.append(Line(x(number), y - 3, 0, 7))
        marked = number in (start, *also)
        beside_a_mark = any(abs(number - mark) == 1 for mark in (start, *also))
        # A long line has room for only every other number.
        if top <= 16 or marked or (number % 2 == 0 and not beside_a_mark):
            size: float = 13 if top <= 16 else 10
            if beside_a_mark:
                size = size_to_fit(str(number), pitch, size)
            shapes.append(Label(x(number), y + 17, str(number), size))
    way = 1 if jump > 0 else -1
    for hop in range(start, end, way):
        shapes.append(Line(x(hop), y - 3, way * pitch, 0, "#1a5fb4", 2.2, arch=11))
    if jump:
        shapes += [Line(x(end), y - 3, -way * 8, -3, "#1a5fb4", 2.2)]
        shapes += [Line(x(end), y - 3, way * 1, -8, "#1a5fb4", 2.2)]
    marks, hops = listed((start, *also)), counted(abs(jump), "hop")
    if jump > 0:
        words = f"A number line, marked at {marks}, with {hops} forwards."
    elif jump < 0:
        words = f"A number line, marked at {marks}, with {hops} back."
    else:
        words = f"A number line, marked at {marks}."
    return picture(WIDTH, 46, shapes, words)


def three_choices(first: int, second: int, top: int = 12) -> Picture:
    """Both numbers, their sum and their difference, each on a number line."""
    low, high = sorted((first, second))
    rows = {
        f"Both: {listed(sorted({low, high}))}": number_line(low, top=top, also={high} - {low}),
        f"Add: {high} + {low}": number_line(high, low, top),
        f"Subtract: {high} − {low}": number_line(high, -low, top),
    }
    headed = (
        above(picture(WIDTH, 16, [Label(4, 8, words, 15, starts=True)], words), line, gap=0)
        for words, line in rows.items()
    )
    return above(*headed, gap=5)


def bar_model(parts: Sequence[int | None], whole: int | None = None, label: str = "") -> Picture:
    """The whole above its parts, to scale. A part given as None is the one to find."""
    known = sum(check_choice("A part", part, WHOLES) for part in parts if part is not None)
    whole = check_choice("whole", known if whole is None else whole, WHOLES)
    if parts.count(None) > 1 or (None in parts and known >= whole):
        raise SettingError("A bar model can have one missing part, which needs room in the whole.")
    unit = (WIDTH - 2) / max(whole, known)
    name = label or str(whole)
    shapes: list[Shape] = [
        Box(1, 1, whole * unit, 34, BLUE),
        Label(1 + whole * unit / 2, 18, name, size_to_fit(name, whole * unit, 20)),
        Box(1, 39, whole * unit, 34, NONE, GREY, dashed=True),
    ]
    x = 1.0
    for place, part in enumerate(parts):
        width = (whole - known if part is None else part) * unit
        shapes.append(Box(x, 39, width, 34, WHITE if part is None else PART_COLOURS[place % 4]))
        number = str(part or "?")
        shapes.append(Label(x + width / 2, 56, number, size_to_fit(number, width, 20)))
        x += width
    if unit >= 12:
        shapes += [Line(1 + step * unit, 29, 0, 6, weight=1) for step in range(1, whole)]
    named = listed("a missing number" if part is None else part for part in parts)
    words = f"A bar model. The whole is {name}."
    if len(parts) > 1:
        words += f" The parts are {named}."
    elif parts:
        words += f" One part is {named}."
    return picture(WIDTH, 74, shapes, words)


def array(rows: int, columns: int, split: Sequence[int] = ()) -> Picture:
    """Rows of counters. `split` colours so many for the first card, so many for the next."""
    for name, count in (("rows", rows), ("columns", columns)):
        check_choice(name, count, range(1, 13))
    pitch, ends = 26, list(accumulate(split))
    shapes: list[Shape] = [
        Label(12, 22 + rows * pitch / 2, str(rows), size_to_fit(str(rows), 23, 17)),
        Label(24 + columns * pitch / 2, 9, str(columns), 17),
    ]
    for place in range(rows * columns):
        part = len([end for end in ends if end <= place])
        x, y = 24 + (place % columns + 0.5) * pitch, 22 + (place // columns + 0.5) * pitch
        plain = Dot(x, y, 11, WHITE if ends else BLUE, INK)
        shapes += _counter(x, y, part) if part < len(ends) else [plain]
    width: float = 26 + columns * pitch
    for part, count in enumerate(split):
        y = 22 + (part + 0.5) * pitch
        shapes += [
            *_counter(width + 30, y, part),
            Label(width + 47, y, str(count), 17, starts=True),
        ]
    words = f"An array: {counted(rows, 'row')} of {columns}."
    if split:
        words += f" Marked off: {listed(split)}."
        width += 49 + max(text_width(str(count), 17) for count in split)
    return picture(width, 24 + max(rows, len(split)) * pitch, shapes, words)


def _counter(x: float, y: float, part: int) -> list[Shape]:
    """Each part has a mark as well as a colour, for black and white and for colour blindness."""
    marks: list[Shape] = [
        Dot(x, y, 3.5),
        Dot(x, y, 5.5, NONE, INK),
        Box(x - 4, y - 4, 8, 8, INK, NONE, 0),
        Line(x - 5, y, 10, 0, weight=2.5),
    ]
    return [Dot(x, y, 11, PART_COLOURS[part % 4], INK), marks[part % 4]]


def tens_and_ones(number: int) -> Picture:
    """Sticks of ten and single cubes."""
    tens, ones = divmod(check_choice("number", number, range(1, 100)), 10)
    cube = 10
    places = [(stick * 16, step * cube) for stick in range(tens) for step in range(10)]
    shapes: list[Shape] = [Box(1 + x, 1 + y, cube, cube, BLUE, corner=0) for x, y in places]
    left = 9 + tens * 16 if tens else 1
    for one in range(ones):
        shapes.append(Box(left + one // 5 * 16, 91 - one % 5 * 16, cube, cube, GOLD, corner=0))
    width = left + (ones + 4) // 5 * 16
    words = f"{counted(tens, 'stick')} of ten and {counted(ones, 'single cube')}."
    return picture(width, 102, shapes, words)


def times_grid(sides: int = 6, up_to: int = 0) -> Picture:
    """Every product of two dice. Those up to `up_to` are picked out."""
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
    return picture(side, side, shapes, f"A multiplication grid, up to {sides} times {sides}.")
