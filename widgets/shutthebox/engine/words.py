"""Numbers and lists, as the messages write them."""

import reprlib
from collections.abc import Iterable
from fractions import Fraction
from itertools import groupby
from typing import Literal

from ..locale import Language, decimal, english, joined, percentage, say, say_as
from ..locale import listed as listed
from ..locale.direction import bidi_isolated
from ..locale.text import wording, written

# Two rolls of two dice have this many outcomes.
LONGEST_DENOMINATOR = 36**2
# Beyond this, the last digits of a mean would be made up.
MOST_DIGITS_IN_A_FLOAT = 10**15
RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def spans(numbers: Iterable[int], joiner: Literal["and", "or"] = "and") -> str:
    """1, 2 and 7 to 12."""
    parts: list[object] = []
    for _, pairs in groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0]):
        run = [number for _, number in pairs]
        # Translators: A run of whole numbers, in a list such as "1, 2 and 7 to 12".
        parts += [say("{first} to {last}", first=run[0], last=run[-1])] if len(run) > 2 else run
    return listed(parts, joiner)


def with_commas(parts: Iterable[object]) -> str:
    """A list with no "and"."""
    # Translators: Your comma, as in "Match, 9 cards, doubles play on". A space is added.
    return joined(joined("", [say_as("between the items of a list", ","), " "]), parts)


@wording
def uncapitalised(language: Language, label: str) -> str:
    """A label, for the middle of a list."""
    words = written(label, language)
    return words[:1].lower() + words[1:]


def added(numbers: Iterable[int]) -> str:
    """1 + 2 + 3."""
    return " + ".join(map(str, numbers))


def counted(count: int, one: str, many: str = "") -> str:
    """1 card, 2 cards. Always English, so a page uses `say_count` instead."""
    return f"{count} {one if count == 1 else many or one + 's'}"


def quoted(value: object) -> str:
    """A wrong value as a message shows it, cut short if it is long."""
    if isinstance(value, int) and value.bit_length() > 256:
        # Translators: Stands for a wrong value that is too long to show: "..., not a huge number."
        return say("a huge number")
    return reprlib.repr(value)


def isolated(name: str) -> str:
    """A name that cannot reorder the sentence around it, whichever way it is written."""
    return bidi_isolated(name, "ltr")


def rounded(number: float, places: int) -> str:
    """A half goes up, as pupils are taught. Python's own rounding would make 6.25 into 6.2."""
    if abs(number) >= MOST_DIGITS_IN_A_FLOAT:
        figures, power = f"{number:.2e}".split("e+")
        return decimal(f"{figures} × 10{power.translate(RAISED)}")
    return decimal(f"{number + 1e-11:,.{places}f}")


def percent(chance: float) -> str:
    """Never rounds a possible thing to 0%, or an uncertain one to 100%."""
    if 0 < chance < 0.00001:
        # Translators: Stands where a percentage would, for a very small chance.
        return say("under {percentage}", percentage=percentage("0.001"))
    if 0.9995 <= chance < 1:
        # Translators: Stands where a percentage would, for what is very nearly certain.
        return say("over {percentage}", percentage=percentage("99.9"))
    places = 0 if chance in (0, 1) else 1 if chance >= 0.01 else 2 if chance >= 0.001 else 3
    return percentage(english(rounded(100 * chance, places)))


def exact_chance(chance: float) -> str:
    """13.9% (5/36). Just the percentage if the fraction would be long."""
    short = Fraction(chance).limit_denominator(LONGEST_DENOMINATOR)
    # The solver's floats are good to about 15 places.
    is_the_same = abs(short - Fraction(chance)) < 1e-13
    if is_the_same and 0 < short < 1:
        return joined(" ", [percent(chance), f"({short})"])
    return percent(chance)
