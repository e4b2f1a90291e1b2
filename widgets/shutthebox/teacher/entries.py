"""Results that came in together, and so are removed together."""

from typing import NamedTuple

from ..engine.words import isolated
from ..locale import say_as

TYPED, PASTED, FILE = "typed", "pasted", "file"
_SHOWN = {
    # Translators: Stands where a file's name would, for results that were typed in.
    TYPED: say_as("where results came from", "typed"),
    # Translators: Stands where a file's name would, for results that were pasted in.
    PASTED: say_as("where results came from", "pasted"),
    # Translators: Stands where a file's name would, if that was not kept.
    FILE: say_as("where results came from", "file"),
}


class Entry(NamedTuple):
    source: str
    values: tuple[int, ...]
    # One for each value. See identities.py.
    ids: tuple[str, ...]
    # What its sheet can be known by again. See overlap.py.
    origin: str = ""
    # The rest are for a live class, where `source` is the nickname of the device that played.
    key: int = 0
    played: bool = False
    flags: tuple[str, ...] = ()
    in_contest: bool = False


def shown_source(source: str) -> str:
    """A file's name, or else our own word for it, which is stored in English."""
    return _SHOWN.get(source) or isolated(source)
