"""Keeps sums and names in their true order, whichever way the sentence round them runs."""

import re
import unicodedata
from functools import lru_cache

LEFT_TO_RIGHT, OWN_WAY = "\N{LEFT-TO-RIGHT ISOLATE}", "\N{FIRST STRONG ISOLATE}"
END = "\N{POP DIRECTIONAL ISOLATE}"
_LETTERS_RUNNING = {"ltr": ("L",), "rtl": ("R", "AL", "RLO", "RLE")}
_RIGHT_TO_LEFT_LETTER = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_QUESTION_MARK = "\N{ARABIC QUESTION MARK}"

# Arabic-Indic digits are left alone, as sums in those are written from right to left.
_FIGURE = r"[0-9]+(?:[.,][0-9]+)*[⁰¹²³⁴⁵⁶⁷⁸⁹]*(?:\u200e?%\u200e?)?"
_UNKNOWN = rf"[?{_QUESTION_MARK}□]|(?<!_)_+|(?<![^\W\d])[0-9]*[a-z]\b"
_NUMBER = rf"(?:{_UNKNOWN}|{_FIGURE})"
# A hyphen after a letter joins a word to a number, unless the letter is Arabic's "and".
_MINUS = r"(?:−|(?<![^\W\u0648])-)"
# Teachers type the signs that their keyboards have, and may stress one number of a sum.
_GAP = r"(?:\s|</?(?:strong|em)>){0,3}"
_SIGN = rf"(?:{_GAP}(?:[-+−×*÷=≠≈<>≤≥/]|&lt;|&gt;){_GAP}|\s?x\s?|\s[–:]\s)"
_PLAIN_SUM = rf"{_MINUS}?{_NUMBER}(?:{_SIGN}{_MINUS}?{_NUMBER})*"
_TERM = rf"(?:{_MINUS}?{_NUMBER}|\({_PLAIN_SUM}\))"
# A sum may stop at its equals sign, where an answer is to follow. A number may be below zero.
_SUM = re.compile(rf"{_TERM}(?:{_SIGN}{_TERM})+(?: =)?|{_NUMBER} =|{_MINUS}{_FIGURE}")
# Digits that are to be joined, and a percentage, whose sign would change sides.
_FIGURES = r"[0-9]+(?:, [0-9]+)+|[0-9][0-9.,]*\u200e?%\u200e?"
# What is typed just as it is written: --pupils, .xlsx, (3, 4), or a curriculum's 7.SP.C.8.
_TYPED = (
    r"(?<![\w.-])(?:--|\.)[a-z][a-z-]*|[(\[][0-9]+,[0-9, ]*[)\]]"
    r"|(?<![A-Za-z0-9.])[0-9]+\.?[A-Z][A-Za-z0-9.-]*[A-Za-z0-9]"
)
_ISOLATED = f"{LEFT_TO_RIGHT}[^{END}]*{END}"
# A search that began again at each digit would take seconds over a long number.
_START = "(?<![0-9])"
# Code is left alone, as it may be copied, and HTML can give it a direction.
_IN_TEXT = re.compile(
    rf"(?P<kept>`[^`]+`|{_ISOLATED})|{_START}(?:{_TYPED}|{_SUM.pattern}|{_FIGURES})"
)
# In HTML, so are tags and typeset maths.
_NOT_PROSE = (
    r"<(?P<tag>code|pre|script|style)\b.*?</(?P=tag)>|<[/a-z!][^>]*>|&#?\w+;"
    r"|\$\$.*?\$\$|\$[^$]*\$|\\\(.*?\\\)|\\begin\b.*?\\end\b"
)
_IN_HTML = re.compile(rf"(?P<kept>{_NOT_PROSE}|{_ISOLATED})|{_START}(?:{_SUM.pattern})", re.DOTALL)


def has_right_to_left_letters(text: str) -> bool:
    return not text.isascii() and bool(_RIGHT_TO_LEFT_LETTER.search(text))


@lru_cache(maxsize=1024)
def with_sums_in_order(text: str) -> str:
    """In Arabic, 5 − 3 would otherwise be drawn as 3 − 5."""
    return _IN_TEXT.sub(_isolated, text)


def html_with_sums_in_order(html: str) -> str:
    """The same for a teacher's own prose, which may be in any language."""
    return _IN_HTML.sub(_isolated, html) if has_right_to_left_letters(html) else html


def _isolated(found: re.Match[str]) -> str:
    # The Arabic question mark counts as a letter, and would reverse the numbers after it.
    figures = found[0].replace(_QUESTION_MARK, f"{_QUESTION_MARK}\N{LEFT-TO-RIGHT MARK}")
    return found["kept"] or f"{LEFT_TO_RIGHT}{figures}{END}"


def is_a_sum(text: str) -> bool:
    return not text[:1].isalpha() and bool(_SUM.fullmatch(text))


def bidi_isolated(text: str, direction: str) -> str:
    """Words that cannot scramble a sentence that runs in this direction."""
    against = _LETTERS_RUNNING["ltr" if direction == "rtl" else "rtl"]
    if any(unicodedata.bidirectional(letter) in against for letter in text):
        return f"{OWN_WAY}{text}{END}"
    return text


def without_bidi_controls(text: str) -> str:
    """Less the unseen characters that only steer its direction."""
    return re.sub("[\u061c\u200e\u200f\u2066-\u2069]", "", text)
