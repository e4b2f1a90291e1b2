"""Reads and checks a probability as a pupil writes it: 5/36, 10/72, 0.14, 0,14 or 14%."""

import re
import unicodedata
from dataclasses import dataclass
from fractions import Fraction

from ..engine.errors import InvalidMoveError
from ..locale import decimal, percentage, say, sentences
from .answers import ANOTHER_GO, in_plain_figures, too_small_or_big

# The most characters in a typed answer.
LONGEST = 40
# This allows for rounding to 2 decimal places, or to a whole per cent.
USUAL_TOLERANCE = 0.005
# Translators: The examples are 0.38 and 38%, written as your language writes them.
HOW_TO_WRITE = say(
    "Write one fraction, decimal or percentage, like 3/8, {decimal} or {percentage}.",
    decimal=decimal("0.38"),
    percentage=percentage("38"),
)

_FRACTION = re.compile(r"(\d+) ?[/\N{FRACTION SLASH}\N{DIVISION SLASH}÷] ?(\d+)")
_DECIMAL = re.compile(r"(\d+|\d*[.,·]\d+) ?(%|per ?cent)?")
# The % sign comes first in Turkish, and may be typed first in a right-to-left language.
_SIGN_FIRST = re.compile(r"^% ?([\d.,·]+)$")
_IN_WORDS = re.compile(r"(\d+) ?(?:in|out of) ?(\d+)")


@dataclass(frozen=True)
class Probability:
    """A probability that a pupil gave: its exact value, and how they wrote it."""

    value: Fraction
    text: str
    # True for a decimal, a percentage, or a fraction in hundredths or thousandths.
    may_be_rounded: bool

    def __str__(self) -> str:
        """Returns a `Text`, so that a page shows it with its own language's decimal separator."""
        if self.text.endswith("%"):
            return percentage(self.text.removesuffix("%"))
        return decimal(self.text)

    def is_near(self, wanted: Fraction | float, tolerance: float) -> bool:
        return abs(self.value - Fraction(str(wanted))) <= Fraction(str(tolerance))

    def means(self, wanted: Fraction | float, tolerance: float) -> bool:
        """Whether this is an acceptable way to write `wanted`.

        A fraction must equal a `Fraction` exactly, and nothing may be rounded to 0 or to 1.
        """
        is_exact = isinstance(wanted, Fraction) and not self.may_be_rounded
        if is_exact or self.value in (0, 1) or wanted in (0, 1):
            return self.value == wanted
        return self.is_near(wanted, tolerance)


def read_probability(typed: object) -> Probability:
    """Parses what a pupil typed, or raises an `InvalidMoveError` that says how to write it."""
    text = in_plain_figures(typed)
    text = " ".join(unicodedata.normalize("NFKC", text[: LONGEST + 1]).lower().split()).rstrip(".")
    if not text:
        raise InvalidMoveError(say("Type your answer first."))
    if len(text) > LONGEST:
        raise InvalidMoveError(HOW_TO_WRITE)
    if fraction := _FRACTION.fullmatch(text):
        top, bottom = int(fraction[1]), int(fraction[2])
        if bottom == 0:
            raise InvalidMoveError(say("The bottom of a fraction cannot be 0."))
        return Probability(Fraction(top, bottom), f"{top}/{bottom}", bottom in (100, 1000))
    if number := _DECIMAL.fullmatch(_SIGN_FIRST.sub(r"\1%", text)):
        digits = re.sub("[,·]", ".", number[1])
        digits = f"0{digits}" if digits.startswith(".") else digits
        if number[2]:
            return Probability(Fraction(digits) / 100, f"{digits}%", True)
        return Probability(Fraction(digits), digits, True)
    if words := _IN_WORDS.fullmatch(text):
        meant = f"{words[1]}/{words[2]}"
        raise InvalidMoveError(
            say("Write that as a fraction, like this: {fraction}.", fraction=meant)
        )
    raise InvalidMoveError(HOW_TO_WRITE)


def why_not_the_probability(given: Probability, wanted: Fraction | float, tolerance: float) -> str:
    """Explains a wrong probability by the likeliest mistake."""
    answer = str(given)
    if given.value > 1 and "/" in given.text:
        return say("A probability is never more than 1. Is your fraction upside down?")
    if given.value > 1 and "%" in given.text:
        # Translators: {all} is 100%.
        too_much = say("A probability is never more than {all}.", all=percentage("100"))
        return sentences(too_much, ANOTHER_GO)
    if given.value > 1:
        return say("A probability is never more than 1. If you mean a percentage, put % after it.")
    if given.value == 0 and wanted:
        return say("A probability of 0 means that it is impossible, but this can happen.")
    if given.value == 1 and wanted:
        return say("A probability of 1 means that it is certain, but this may not happen.")
    if given.means(1 - wanted, tolerance):
        # Translators: A hint to take the child's answer, such as 31/36, away from 1.
        return say(
            "{answer} is the chance that it does not happen. What is left over?", answer=answer
        )
    # An answer of 0 or 1 needs no rounding, so a near miss is not a slip in rounding.
    if given.is_near(wanted, 2 * tolerance) and wanted not in (0, 1):
        if given.may_be_rounded:
            return say(
                "{answer} is very close, but not close enough. Check your rounding.", answer=answer
            )
        return say(
            "{answer} is very close, but a fraction must be exact. Check your counting.",
            answer=answer,
        )
    return too_small_or_big(answer, given.value < wanted)
