"""Reading the answers that children type."""

import re

from ..engine.errors import InvalidMoveError
from ..locale import say, say_count
from ..questions.answers import in_plain_figures

LONGEST_ANSWER = 48
_WHOLE_NUMBER = re.compile(r"\d+|[1-9]\d{0,2}(([,\s]\d{3})+|(\.\d{3}){2,})")
# 2.500 is two and a half in English, and two thousand five hundred in Spanish.
_THOUSANDS_OR_A_DECIMAL = re.compile(r"[1-9]\d{0,2}\.\d{3}")
# Some scripts, and some emoji, need the joiners.
_IN_WRITING = "\n\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"


def read_whole_number(typed: object) -> int:
    """Takes digits of any script, with or without marks between the thousands."""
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
    """Whatever cannot be shown, or could turn the text round it back to front, becomes a space."""
    text = typed if isinstance(typed, str) else ""
    if len(text) > most_letters:
        raise InvalidMoveError(
            say_count(
                "That is too long. Use up to {count} letter or space.",
                "That is too long. Use up to {count} letters and spaces.",
                most_letters,
            )
        )
    return "".join(one if one.isprintable() or one in _IN_WRITING else " " for one in text).strip()
