"""An entry is some results that were added together, and so are removed together."""

from collections.abc import Iterable
from itertools import chain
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
    # A file's name, TYPED, PASTED or FILE, or else the nickname of the device that played.
    source: str
    values: tuple[int, ...]
    # There is one id for each value. See runtime/identities.py.
    ids: tuple[str, ...]
    # A fingerprint of the entry's sheet. See sheets/overlap.py.
    origin: str = ""
    # The rest are only for a live class. The key is the id of the entry's row in the store.
    key: int = 0
    played: bool = False
    flags: tuple[str, ...] = ()
    in_contest: bool = False


def values_of(entries: Iterable[Entry]) -> tuple[int, ...]:
    return tuple(chain.from_iterable(entry.values for entry in entries))


def shown_source(source: str) -> str:
    """Gives a source for display: a file's name, or our own word in translatable form."""
    return _SHOWN.get(source) or isolated(source)
