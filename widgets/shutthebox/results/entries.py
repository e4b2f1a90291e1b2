"""Results that came in together, and so are removed together."""

from typing import NamedTuple

TYPED = "typed"


class Entry(NamedTuple):
    source: str
    values: tuple[int, ...]
    fingerprint: str = ""
    # The rest are for a live class, where `source` is the nickname of the device that played.
    id: int = 0
    played: bool = False
    marks: tuple[str, ...] = ()
    in_contest: bool = False
