"""Bidirectional text: keeps sums and names in order, whichever way their sentence runs.

The Unicode bidi algorithm would draw 5 − 3 as 3 − 5 in an Arabic sentence. Wrapping a piece of text
in *isolates*, which are invisible control characters, gives it a direction of its own.
"""

import re
import unicodedata
from functools import lru_cache

LEFT_TO_RIGHT, OWN_WAY = "\N{LEFT-TO-RIGHT ISOLATE}", "\N{FIRST STRONG ISOLATE}"
END = "\N{POP DIRECTIONAL ISOLATE}"
_LETTERS_RUNNING = {"ltr": ("L",), "rtl": ("R", "AL", "RLO", "RLE")}
_QUESTION_MARK = "\N{ARABIC QUESTION MARK}"

# These patterns are strings, which `re` compiles and caches on first use. Compiling them at import
# would slow the start of every page in a browser, and an English page needs none of the big ones.
_RIGHT_TO_LEFT_LETTER = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]"

# Arabic-Indic digits are left alone, as sums in those are written from right to left.
_FIGURE = r"[0-9]+(?:[.,][0-9]+)*[⁰¹²³⁴⁵⁶⁷⁸⁹]*(?:\u200e?%\u200e?)?"
_UNKNOWN = rf"[?{_QUESTION_MARK}□]|(?<!_)_+|(?<![^\W\d])[0-9]*[a-z]\b"
_NUMBER = rf"(?:{_UNKNOWN}|{_FIGURE})"
# A hyphen after a letter joins a word to a number, unless the letter is Arabic's "and".
_MINUS = r"(?:−|(?<![^\W\u0648])-)"
# Teachers type the signs that their keyboards have, and may put one number of a sum in bold.
_GAP = r"(?:\s|\*\*|</?(?:strong|em)>){0,3}"
_SIGN = rf"(?:{_GAP}(?:[-+−×*÷=≠≈<>≤≥/]|&lt;|&gt;){_GAP}|\s?x\s?|\s[–:]\s)"
_PLAIN_SUM = rf"{_MINUS}?{_NUMBER}(?:{_SIGN}{_MINUS}?{_NUMBER})*"
_TERM = rf"(?:{_MINUS}?{_NUMBER}|\({_PLAIN_SUM}\))"
# A sum may stop at its equals sign, where an answer is to follow. A number may be below zero.
_SUM = rf"{_TERM}(?:{_SIGN}{_TERM})+(?: =)?|{_NUMBER} =|{_MINUS}{_FIGURE}"
# A list of digits that are to be joined must keep its order, and a % sign must keep its side.
_FIGURES = r"[0-9]+(?:, [0-9]+)+|[0-9][0-9.,]*\u200e?%\u200e?"
# These must appear just as they are typed: --pupils, .xlsx, (3, 4), or a curriculum's 7.SP.C.8.
_TYPED = (
    r"(?<![\w.-])(?:--|\.)[a-z][a-z-]*|[(\[][0-9]+,[0-9, ]*[)\]]"
    r"|(?<![A-Za-z0-9.])[0-9]+\.?[A-Z][A-Za-z0-9.-]*[A-Za-z0-9]"
)
_ISOLATED = f"{LEFT_TO_RIGHT}[^{END}]*{END}"
# A match never starts inside a number. Retrying at each digit would take seconds on a long one.
_START = "(?<![0-9])"
# The group `kept` is left unchanged. Code is in it, as code may be copied, and HTML can give it a
# direction.
_IN_TEXT = rf"(?P<kept>`[^`]+`|{_ISOLATED})|{_START}(?:{_TYPED}|{_SUM}|{_FIGURES})"
# In HTML, tags and code are left unchanged too.
_NOT_PROSE = r"<(?P<tag>code|pre|script|style)\b.*?</(?P=tag)>|<[/a-z!][^>]*>|&#?\w+;"
_IN_HTML = rf"(?s)(?P<kept>{_NOT_PROSE}|{_ISOLATED})|{_START}(?:{_SUM})"


def has_right_to_left_letters(text: str) -> bool:
    return not text.isascii() and bool(re.search(_RIGHT_TO_LEFT_LETTER, text))


@lru_cache(maxsize=1024)
def with_sums_in_order(text: str) -> str:
    """Wraps each sum, and anything else that must run from left to right, in isolates."""
    return re.sub(_IN_TEXT, _isolated, text)


def html_with_sums_in_order(html: str) -> str:
    """Wraps each sum in an author's HTML in isolates, if the HTML has right-to-left text."""
    return re.sub(_IN_HTML, _isolated, html) if has_right_to_left_letters(html) else html


def _isolated(found: re.Match[str]) -> str:
    # The Arabic question mark counts as a letter, and would reverse the numbers after it.
    figures = found[0].replace(_QUESTION_MARK, f"{_QUESTION_MARK}\N{LEFT-TO-RIGHT MARK}")
    return found["kept"] or f"{LEFT_TO_RIGHT}{figures}{END}"


def is_a_sum(text: str) -> bool:
    """Whether the whole text is a sum, such as "4 + 5 = ?"."""
    return not text[:1].isalpha() and bool(re.fullmatch(_SUM, text))


def bidi_isolated(text: str, direction: str) -> str:
    """Wraps text that runs against `direction` in isolates, so it cannot reorder a sentence."""
    against = _LETTERS_RUNNING["ltr" if direction == "rtl" else "rtl"]
    if any(unicodedata.bidirectional(letter) in against for letter in text):
        return f"{OWN_WAY}{text}{END}"
    return text


def without_bidi_controls(text: str) -> str:
    """Removes the invisible characters that only control direction."""
    return re.sub("[\u061c\u200e\u200f\u2066-\u2069]", "", text)
