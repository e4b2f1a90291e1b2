"""Parses the numbers in cells, however a spreadsheet or a teacher wrote them."""

import re

from ...games.common.export import TOO_LONG_FOR_EXCEL

POWER_OF_TEN = re.compile(r"(?i)\d([.,]\d{1,20})?e\+?\d\d?")
# Twenty cards can score 31 digits, and those may be in groups of three.
LONGEST_NUMBER = 48
_STROKES = "|Il/\\xX✓✔"
# Such as "12 pts", "25%", "0-9" and "8 + 11", but not a date, a time or a class such as 7B.
_NEARLY_A_NUMBER = re.compile(r"\d+( ?%| [^\W\d]+\.?| ?[-–] ?\d+|([ ,;·+]+\d+)+)")


def whole_number(text: str) -> int | None:
    """Parses 12, 12.0, 12,00, 11,012 and 11 012, even in the quotes that mean "keep as text"."""
    if len(text) > LONGEST_NUMBER or text[:1].isalpha():
        return None
    if text.isdecimal():
        return int(text)
    # 1.2E+01 is 12, but 1.23457E+14 has lost digits.
    if POWER_OF_TEN.fullmatch(text):
        number = float(text.replace(",", "."))
        return int(number) if number.is_integer() and number < TOO_LONG_FOR_EXCEL else None
    text = re.sub(r"[.,]0+$", "", text.strip("'=\" ").removeprefix("+"))
    if not re.fullmatch(r"-?(\d+|\d{1,3}([,. ']\d{3})+)", text):
        return None
    return int(re.sub(r"[,. ']", "", text))


def amount(text: str) -> float | None:
    """Parses any number, such as a mean of 10.5."""
    if text[:1].isalpha():
        return None
    if (number := whole_number(text)) is not None:
        return number
    if re.fullmatch(r"-?\d{0,20}[.,]\d{1,20}", text) or POWER_OF_TEN.fullmatch(text):
        return float(text.replace(",", "."))
    return None


def looks_like_a_number(text: str) -> bool:
    return amount(text) is not None or _NEARLY_A_NUMBER.fullmatch(text) is not None


def how_many(text: str) -> int | None:
    """Parses a frequency, written as a number or as tally marks."""
    number, strokes = whole_number(text), text.replace(" ", "")
    if number is None:
        return None if strokes.strip(_STROKES) else len(strokes)
    return number if number >= 0 else None


def has_a_digit(text: str) -> bool:
    return re.search(r"\d", text) is not None
