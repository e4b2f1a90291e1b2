"""Reading the answers that children type."""

import re

from ...engine.errors import InvalidMoveError

LONGEST_ANSWER = 40


def read_whole_number(typed: object) -> int:
    """Takes digits of any script, with or without commas or spaces between the thousands."""
    text = typed.strip().rstrip(".") if isinstance(typed, str) else ""
    if not text:
        raise InvalidMoveError("Type a number first.")
    if len(text) > LONGEST_ANSWER or not re.fullmatch(r"\d+|\d{1,3}([,\s]\d{3})+", text):
        raise InvalidMoveError("Type just one whole number, using digits.")
    return int(re.sub(r"\D", "", text))
