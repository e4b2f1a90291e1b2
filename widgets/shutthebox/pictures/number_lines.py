"""Number lines, of any range."""

from collections.abc import Collection
from decimal import Decimal
from itertools import count

from ..drawing.picture import Picture, picture
from ..drawing.shapes import GOLD, INK, Dot, Label, Line, Shape
from ..drawing.text import size_to_fit, text_width
from ..engine.arguments import checks_arguments
from ..engine.errors import SettingError
from ..locale import listed, say, say_count
from ..locale.phrases import figures

WIDTH, Y, MOST_STEPS = 320, 17, 24
HOP_COLOUR = "#1a5fb4"


@checks_arguments
def number_line(
    start: float | None = None,
    jump: float = 0,
    top: float = 12,
    also: Collection[float] = (),
    *,
    bottom: float = 0,
    step: float | None = None,
    labels: Collection[float] | None = None,
) -> Picture:
    """Draws a number line from `bottom` to `top`, with `start` and any numbers in `also` marked.

    >>> from shutthebox import pictures
    >>> pictures.number_line(5, -3)
    <Picture: A number line, marked at 5, with 3 hops back.>
    >>> pictures.number_line(-2, bottom=-5, top=5, labels=[-5, 0, 5])
    <Picture: A number line, marked at a missing number.>

    jump    how far to hop from `start`, a step at a time. A negative jump goes back
    step    the gap between ticks. It is 1, or more if the line is long
    labels  the only numbers to write. A marked number that is not among them shows as ?
    """
    low, high = _exact(bottom), _exact(top)
    ticks = _ticks(low, high, step)
    marked = [_exact(number) for number in (start, *also) if number is not None]
    written = None if labels is None else [*map(_exact, labels)]
    first = low if start is None else _exact(start)
    for number in (*marked, *(written or ()), first + _exact(jump)):
        if not low <= number <= high:
            raise SettingError(
                f"This number line goes from {bottom} to {top}, so has no {number}. "
                "Set bottom= and top=."
            )
    hops, left_over = divmod(_exact(jump), ticks[1] - ticks[0])
    if left_over or (jump and start is None):
        raise SettingError("A jump needs a start, and must be a whole number of steps.")

    names = {number: figures(number) for number in (*ticks, *marked, *(written or ()))}
    margin = max(12, text_width(max(names.values(), key=len), 13) / 2 + 1)
    pitch = (WIDTH - 2 * margin) / (len(ticks) - 1)

    def x(number: Decimal) -> float:
        return margin + float((number - low) / (ticks[1] - low)) * pitch

    shapes: list[Shape] = [Line(x(low), Y, (len(ticks) - 1) * pitch, 0)]
    shapes += [Dot(x(number), Y + 17, 10.5, GOLD, INK) for number in marked]
    shown = _with_room(ticks, names, marked, pitch) if written is None else written
    for number in sorted(names):
        shapes.append(Line(x(number), Y - 3, 0, 7))
        if number in shown or number in marked:
            name = names[number] if written is None or number in written else "?"
            size: float = 13 if len(ticks) <= 17 or written is not None else 10
            if written is None and any(abs(number - one) == ticks[1] - low for one in marked):
                size = size_to_fit(name, pitch, size)
            if number in marked and len(name) > 2:
                size = min(size, size_to_fit(name, 21, size))
            shapes.append(Label(x(number), Y + 17, name, size))
    shapes += _hops(x(first), pitch, int(hops))
    # Translators: Goes in "The parts are {parts}.", as in "The parts are 3 and a missing number."
    missing = say("a missing number")
    marks = [
        names[number] if written is None or number in written else missing for number in marked
    ]
    if not marks:
        # Translators: Describes a picture.
        words = say("A number line from {low} to {high}.", low=names[low], high=names[high])
        return picture(WIDTH, 46, shapes, words)
    return picture(WIDTH, 46, shapes, _in_words(listed(marks), int(hops)))


def _exact(number: float) -> Decimal:
    return Decimal(f"{float(number):.12g}")


def _ticks(low: Decimal, high: Decimal, step: float | None) -> list[Decimal]:
    if step is None:
        round_steps = (Decimal(digit) * 10**power for power in count() for digit in (1, 5))
        gap = next(gap for gap in round_steps if (high - low) / gap <= MOST_STEPS)
    else:
        gap = _exact(step)
    if not (gap > 0 and 1 <= (high - low) / gap <= MOST_STEPS and (high - low) % gap == 0):
        raise SettingError(
            f"From bottom={low} up to top={high} must be 1 to {MOST_STEPS} whole steps. "
            f"Give a step that fits, in place of {gap}."
        )
    return [(low + index * gap).normalize() for index in range(int((high - low) / gap) + 1)]


def _with_room(
    ticks: list[Decimal], names: dict[Decimal, str], marked: list[Decimal], pitch: float
) -> list[Decimal]:
    """Chooses the ticks that have room for a number: all of them, or every second, and so on."""
    gap, is_long = ticks[1] - ticks[0], len(ticks) > 17
    longest = max(names.values(), key=len)
    # Numbers of one or two digits may be close together, as they cannot be misread.
    room = text_width(longest, 10 if is_long else 13) * (0.9 if len(longest) <= 2 else 1.1)
    roomy = (every for every in (1, 2, 5)[is_long:] if every * pitch >= room)
    every = next(roomy, 10)
    # Counting from zero gives round numbers, wherever the line starts.
    offset = int(ticks[0] / gap)
    return [
        tick
        for index, tick in enumerate(ticks)
        if (index + offset) % every == 0
        and not any(0 < abs(tick - one) < gap * min(every, 2) for one in marked)
    ]


def _hops(start: float, pitch: float, hops: int) -> list[Shape]:
    if not hops:
        return []
    direction, end = (1 if hops > 0 else -1), start + hops * pitch
    arches = [
        Line(start + hop * pitch, Y - 3, direction * pitch, 0, HOP_COLOUR, 2.2, arch=11)
        for hop in range(0, hops, direction)
    ]
    arrowhead = [(-direction * 8, -3), (direction, -8)]
    return [*arches, *(Line(end, Y - 3, *side, HOP_COLOUR, 2.2) for side in arrowhead)]


def _in_words(highlights: str, hops: int) -> str:
    if hops > 0:
        # Translators: Describes a picture. {marks} is one number or a list. A hop is a step of 1.
        return say_count(
            "A number line, marked at {marks}, with {count} hop forwards.",
            "A number line, marked at {marks}, with {count} hops forwards.",
            hops,
            marks=highlights,
        )
    if hops < 0:
        # Translators: Describes a picture. {marks} is one number or a list. A hop is a step of 1.
        return say_count(
            "A number line, marked at {marks}, with {count} hop back.",
            "A number line, marked at {marks}, with {count} hops back.",
            -hops,
            marks=highlights,
        )
    # Translators: Describes a picture. {marks} is one number or a list.
    return say("A number line, marked at {marks}.", marks=highlights)
