"""Reads the numbers and the words that children type."""

import re

from ..engine.errors import InvalidMoveError
from ..locale import say, say_count
from ..questions.answers import in_plain_figures

LONGEST_ANSWER = 48
_WHOLE_NUMBER = re.compile(r"\d+|[1-9]\d{0,2}(([,\s]\d{3})+|(\.\d{3}){2,})")
# 2.500 is two and a half in English, and two thousand five hundred in Spanish.
_THOUSANDS_OR_A_DECIMAL = re.compile(r"[1-9]\d{0,2}\.\d{3}")
# These are not printable, but some writing systems and some emoji need the joiners.
_ALSO_ALLOWED = "\n\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"


def read_whole_number(typed: object) -> int:
    """Reads digits of any writing system, with or without thousands separators."""
    text = in_plain_figures(typed).strip().rstrip(".")
    if not text:
        raise InvalidMoveError(say("Type a number first."))
    digits = re.sub(r"\D", "", text)
    if _THOUSANDS_OR_A_DECIMAL.fullmatch(text):
        # Translators: A child typed such as 2.500, which could be thousands or a decimal.
        reason = say("Type a whole number. If you mean {number}, use only digits.", number=digits)
        raise InvalidMoveError(reason)
    if len(text) > LONGEST_ANSWER or not _WHOLE_NUMBER.fullmatch(text):
        raise InvalidMoveError(say("Type just one whole number, using digits."))
    return int(digits)


def read_own_words(typed: object, most_letters: int) -> str:
    """Reads free text. Control characters, which could reverse nearby text, become spaces."""
    text = typed if isinstance(typed, str) else ""
    if len(text) > most_letters:
        raise InvalidMoveError(
            say_count(
                "That is too long. Use up to {count} letter or space.",
                "That is too long. Use up to {count} letters and spaces.",
                most_letters,
            )
        )
    kept = (letter if letter.isprintable() or letter in _ALSO_ALLOWED else " " for letter in text)
    return "".join(kept).strip()
