"""An entry is some results that were added together, and so are removed together."""

from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from ..engine.words import isolated
from ..locale import joined, say_as
from ..runtime.nicknames import shown_nickname

TYPED, PASTED, FILE = "typed", "pasted", "file"
# Joins the nicknames of two pupils who share a result.
AND = " & "
_SHOWN = {
    # Translators: Stands where a file's name would, for results that were typed in.
    TYPED: say_as("where results came from", "typed"),
    # Translators: Stands where a file's name would, for results that were pasted in.
    PASTED: say_as("where results came from", "pasted"),
    # Translators: Stands where a file's name would, if that was not kept.
    FILE: say_as("where results came from", "file"),
}


class Entry(NamedTuple):
    # A file's name, TYPED, PASTED or FILE, or else the nicknames of whoever played.
    source: str
    values: tuple[int, ...]
    # There is one id for each value. See runtime/identities.py.
    ids: tuple[str, ...]
    # A fingerprint of the entry's sheet. See sheets/overlap.py.
    origin: str = ""
    # The rest are only for a live class. The key is the id of the entry's row in the store.
    key: int = 0
    # The ids of the pupils who played. It is empty if the teacher added the entry.
    pupils: tuple[int, ...] = ()
    flags: tuple[str, ...] = ()
    in_contest: bool = False

    @property
    def played(self) -> bool:
        return bool(self.pupils)


def values_of(entries: Iterable[Entry]) -> tuple[int, ...]:
    return tuple(chain.from_iterable(entry.values for entry in entries))


def shown_players(source: str) -> str:
    """Makes the source of a played entry translatable."""
    return joined(AND, map(shown_nickname, source.split(AND)))


def shown_source(source: str) -> str:
    """Gives a source for display: a file's name, or our own word in translatable form."""
    return _SHOWN.get(source) or isolated(source)
