"""Keeps sums and names in their true order, whichever way the sentence round them runs."""

import re
import unicodedata
from functools import lru_cache

LEFT_TO_RIGHT, OWN_WAY = "\N{LEFT-TO-RIGHT ISOLATE}", "\N{FIRST STRONG ISOLATE}"
END = "\N{POP DIRECTIONAL ISOLATE}"
_LETTERS_RUNNING = {"ltr": ("L",), "rtl": ("R", "AL", "RLO", "RLE")}

_NUMBER = r"(?:[0-9]+(?:[.,][0-9]+)*[⁰¹²³⁴⁵⁶⁷⁸⁹]*(?:\u200e?%\u200e?)?|[?□])"
_SIGN = r"\s?[+−×÷=≠≈<>/]\s?"
_PLAIN_SUM = rf"−?{_NUMBER}(?:{_SIGN}{_NUMBER})*"
_TERM = rf"(?:−?{_NUMBER}|\({_PLAIN_SUM}\))"
# A sum may stop at its equals sign, where an answer is to follow. A number may be below zero.
_SUM = re.compile(rf"{_TERM}(?:{_SIGN}{_TERM})+(?: =)?|{_NUMBER} =|−{_NUMBER}")
# Digits that are to be joined, and a percentage, whose sign would change sides.
_FIGURES = r"[0-9]+(?:, [0-9]+)+|[0-9][0-9.,]*\u200e?%\u200e?"
# What is typed just as it is written: --pupils, .xlsx, 4-9, (3, 4), or a curriculum's 7.SP.C.8.
_TYPED = (
    r"(?<![\w.-])(?:--|\.)[a-z][a-z-]*|[0-9]+-[0-9]+|[(\[][0-9]+,[0-9, ]*[)\]]"
    r"|(?<![A-Za-z0-9.])[0-9]+\.?[A-Z][A-Za-z0-9.-]*[A-Za-z0-9]"
)
# Code is left alone, as it may be copied, and HTML can give it a direction.
_IN_ORDER = re.compile(rf"(?P<code>`[^`]+`)|{_TYPED}|{_SUM.pattern}|{_FIGURES}")


@lru_cache(maxsize=1024)
def with_sums_in_order(text: str) -> str:
    """In Arabic, 5 − 3 would otherwise be drawn as 3 − 5."""
    return _IN_ORDER.sub(lambda found: found["code"] or f"{LEFT_TO_RIGHT}{found[0]}{END}", text)


def is_a_sum(text: str) -> bool:
    return not text[:1].isalpha() and bool(_SUM.fullmatch(text))


def kept_apart(text: str, direction: str) -> str:
    """Words that cannot scramble a sentence that runs in this direction."""
    against = _LETTERS_RUNNING["ltr" if direction == "rtl" else "rtl"]
    if any(unicodedata.bidirectional(letter) in against for letter in text):
        return f"{OWN_WAY}{text}{END}"
    return text


def without_marks(text: str) -> str:
    """Less the unseen characters that only steer its direction."""
    return re.sub("[\u061c\u200e\u200f\u2066-\u2069]", "", text)
