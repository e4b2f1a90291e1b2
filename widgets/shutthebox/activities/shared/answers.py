"""Reading the answers that children type."""

import re

from ...engine.errors import InvalidMoveError

LONGEST_ANSWER = 48
# Some scripts, and some emoji, need the joiners.
_IN_WRITING = "\n\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"


def read_whole_number(typed: object) -> int:
    """Takes digits of any script, with or without commas or spaces between the thousands."""
    text = typed.strip().rstrip(".") if isinstance(typed, str) else ""
    if not text:
        raise InvalidMoveError("Type a number first.")
    if len(text) > LONGEST_ANSWER or not re.fullmatch(r"\d+|\d{1,3}([,\s]\d{3})+", text):
        raise InvalidMoveError("Type just one whole number, using digits.")
    return int(re.sub(r"\D", "", text))


def read_own_words(typed: object, most_letters: int) -> str:
    """Whatever cannot be shown, or could turn the text round it back to front, becomes a space."""
    text = typed if isinstance(typed, str) else ""
    if len(text) > most_letters:
        raise InvalidMoveError(f"That is too long. Use up to {most_letters} letters and spaces.")
    return "".join(one if one.isprintable() or one in _IN_WRITING else " " for one in text).strip()
