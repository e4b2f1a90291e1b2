"""Reads the words that children type."""

from ..engine.errors import InvalidMoveError
from ..locale import say_count

# These are not printable, but some writing systems and some emoji need the joiners.
_ALSO_ALLOWED = "\n\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"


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
