"""Reads the numbers that children type, and writes numbers back to them."""

import re
from collections.abc import Callable
from decimal import Decimal

from ..engine.errors import InvalidMoveError, SettingError
from ..engine.words import quoted
from ..locale import say
from .answers import in_plain_figures

LONGEST_ANSWER = 48
MOST_PLACES = 9
_WHOLE_NUMBER = re.compile(r"\d+|[1-9]\d{0,2}(([,\s]\d{3})+|(\.\d{3}){2,})")
# 2.500 is two and a half in English, and two thousand five hundred in Spanish.
_THOUSANDS_OR_A_DECIMAL = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
# The whole part may have thousands separators, so long as they differ from the decimal one.
_DECIMAL = re.compile(
    r"(\d*|[1-9]\d{0,2}(?P<gap>[.,\s])\d{3}(?:(?P=gap)\d{3})*)(?!(?P=gap))[.,·](\d+)"
)
# Tablets turn a hyphen into a dash as it is typed.
_SIGN = re.compile(r"(?:(?P<minus>[-−–—])|\+)?\s*(?P<rest>.*)", re.DOTALL)


def read_whole_number(typed: object) -> int:
    """Reads digits of any writing system, with or without thousands separators."""
    text = in_plain_figures(typed).strip().rstrip(".")
    if not text:
        raise InvalidMoveError(say("Type a number first."))
    digits = re.sub(r"\D", "", text)
    if _THOUSANDS_OR_A_DECIMAL.fullmatch(text) and "." in text:
        # Translators: A child typed such as 2.500, which could be thousands or a decimal.
        reason = say("Type a whole number. If you mean {number}, use only digits.", number=digits)
        raise InvalidMoveError(reason)
    if len(text) > LONGEST_ANSWER or not _WHOLE_NUMBER.fullmatch(text):
        raise InvalidMoveError(say("Type just one whole number, using digits."))
    return int(digits)


def read_integer(typed: str) -> int:
    """Like `read_whole_number`, but the number may be below zero."""
    sign, rest = _split_at_the_sign(typed)
    return int(f"{sign}{read_whole_number(rest)}")


def read_decimal(typed: str, point: str) -> Decimal:
    """Reads 2.5 or 2,5. `point`, the language's own separator, decides only one like 2,500."""
    sign, text = _split_at_the_sign(typed)
    text = text.rstrip(".,")
    if not text:
        raise InvalidMoveError(say("Type a number first."))
    has_thousands = _THOUSANDS_OR_A_DECIMAL.fullmatch(text) and point not in text
    if len(text) <= LONGEST_ANSWER:
        if has_thousands or (_WHOLE_NUMBER.fullmatch(text) and not _DECIMAL.fullmatch(text)):
            return Decimal(sign + re.sub(r"\D", "", text))
        if found := _DECIMAL.fullmatch(text):
            whole = re.sub(r"\D", "", found[1])
            return Decimal(f"{sign}{whole or 0}.{found[3]}")
    raise InvalidMoveError(say("Type just one number, using digits."))


def _split_at_the_sign(typed: str) -> tuple[str, str]:
    found = _SIGN.fullmatch(in_plain_figures(typed).strip())
    assert found
    return "-" if found["minus"] else "", found["rest"]


class FloatFriendlyDecimal(Decimal):
    """What an author's `accept` is given. Unlike a `Decimal`, 0.3 of this kind equals 0.3."""

    def __hash__(self) -> int:
        return hash(float(self))


def _taking_floats(name: str) -> Callable[[Decimal, object], object]:
    def operate(self: Decimal, other: object) -> object:
        exact = Decimal(repr(other)) if isinstance(other, float) else other
        result = getattr(Decimal, name)(self, exact)
        return FloatFriendlyDecimal(result) if isinstance(result, Decimal) else result

    return operate


for _operator in "eq ne lt le gt ge add radd sub rsub mul rmul truediv rtruediv mod rmod".split():  # noqa: SIM905
    setattr(FloatFriendlyDecimal, f"__{_operator}__", _taking_floats(f"__{_operator}__"))


def exactly(number: float | Decimal) -> Decimal:
    """Gives the decimal that an author meant: 2.3 for the float that 2.2 + 0.1 makes."""
    meant = Decimal(f"{number:.15g}") if isinstance(number, float) else number
    exponent = meant.as_tuple().exponent
    if not (isinstance(exponent, int) and exponent >= -MOST_PLACES and meant.adjusted() < 30):
        raise SettingError(f"No pupil could give {quoted(number)} exactly. Round it first.")
    return meant
