"""Formats numbers, chances, lists and wrong values for messages."""

import reprlib
from collections.abc import Iterable
from fractions import Fraction
from itertools import groupby
from typing import Literal

from ..locale import Language, decimal, english, joined, listed, percentage, say, say_as
from ..locale.direction import bidi_isolated
from ..locale.text import wording, written

# A chance is shown as a fraction up to this denominator: the outcomes of two rolls of two dice.
LONGEST_DENOMINATOR = 36**2
# From this size up, a float's last digits mean nothing, so it is shown as a power of ten.
MOST_DIGITS_IN_A_FLOAT = 10**15
SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def spans(numbers: Iterable[int], joiner: Literal["and", "or"] = "and") -> str:
    """Writes numbers as a list with runs shortened, such as "1, 2 and 7 to 12"."""
    parts: list[object] = []
    for _, pairs in groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0]):
        run = [number for _, number in pairs]
        # Translators: A run of whole numbers, in a list such as "1, 2 and 7 to 12".
        parts += [say("{first} to {last}", first=run[0], last=run[-1])] if len(run) > 2 else run
    return listed(parts, joiner)


def with_commas(parts: Iterable[object]) -> str:
    """Writes a list with commas alone, and no "and"."""
    # Translators: Your comma, as in "Match, 9 cards, doubles play on". A space is added.
    return joined(joined("", [say_as("between the items of a list", ","), " "]), parts)


@wording
def uncapitalised(language: Language, label: str) -> str:
    """Lowers a label's first letter, for the middle of a list."""
    words = written(label, language)
    return words[:1].lower() + words[1:]


def added(numbers: Iterable[int]) -> str:
    """Writes a sum, such as "1 + 2 + 3"."""
    return " + ".join(map(str, numbers))


def counted(count: int, one: str, many: str = "") -> str:
    """Writes "1 card" or "2 cards". It is always English, so a page uses `say_count` instead."""
    return f"{count} {one if count == 1 else many or one + 's'}"


def quoted(value: object) -> str:
    """Returns a wrong value's repr for a message, cut short if it is long."""
    if isinstance(value, int) and value.bit_length() > 256:
        # Translators: Stands for a wrong value that is too long to show: "..., not a huge number."
        return say("a huge number")
    return reprlib.repr(value)


def isolated(name: str) -> str:
    """Wraps a right-to-left name in bidi isolates, so that it cannot reorder a sentence."""
    return bidi_isolated(name, "ltr")


def rounded(number: float, places: int) -> str:
    """Writes a number to so many decimal places. A half rounds up, as pupils are taught.

    Python's own rounding would make 6.25 into 6.2.
    """
    if abs(number) >= MOST_DIGITS_IN_A_FLOAT:
        figures, power = f"{number:.2e}".split("e+")
        return decimal(f"{figures} × 10{power.translate(SUPERSCRIPTS)}")
    return decimal(f"{number + 1e-11:,.{places}f}")


def percent(chance: float) -> str:
    """Writes a chance as a percentage. Only the impossible is 0%, and only the certain is 100%."""
    if 0 < chance < 0.00001:
        # Translators: Stands where a percentage would, for a very small chance.
        return say("under {percentage}", percentage=percentage("0.001"))
    if 0.9995 <= chance < 1:
        # Translators: Stands where a percentage would, for what is very nearly certain.
        return say("over {percentage}", percentage=percentage("99.9"))
    places = 0 if chance in (0, 1) else 1 if chance >= 0.01 else 2 if chance >= 0.001 else 3
    return percentage(english(rounded(100 * chance, places)))


def exact_chance(chance: float) -> str:
    """Writes a chance as "13.9% (5/36)", leaving the fraction out if it would be long."""
    short = Fraction(chance).limit_denominator(LONGEST_DENOMINATOR)
    # The solver's floats are good to about 15 places.
    is_the_same = abs(short - Fraction(chance)) < 1e-13
    if is_the_same and 0 < short < 1:
        return joined(" ", [percent(chance), f"({short})"])
    return percent(chance)
