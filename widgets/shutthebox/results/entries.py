"""Results that came in together, and so are removed together."""

from typing import NamedTuple

TYPED, PASTED = "typed", "pasted"


class Entry(NamedTuple):
    source: str
    values: tuple[int, ...]
    # One for each value. See identities.py.
    ids: tuple[str, ...]
    # What a file gave to know it by, besides ids. See overlap.py.
    origin: str = ""
    # The rest are for a live class, where `source` is the nickname of the device that played.
    key: int = 0
    played: bool = False
    marks: tuple[str, ...] = ()
    in_contest: bool = False
