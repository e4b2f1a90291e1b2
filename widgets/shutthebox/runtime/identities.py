"""Each result has an id, such as g3fa94c1be20d-2, so that it counts once wherever it turns up.

The first part is its game's identity, which is random. The second is its place in that game.
"""

import re
import secrets
from collections.abc import Iterable

from ..engine.errors import SaveError
from ..locale import say

IDENTITY = re.compile(r"g[0-9a-f]{12}")
RESULT_ID = re.compile(r"g[0-9a-f]{12}-[1-9][0-9]{0,5}")
_RUN = re.compile(r"(g[0-9a-f]{12})-([0-9]{1,6})(?:\+([0-9]{1,5}))?")


def new_identity() -> str:
    """It starts with a letter, so that no spreadsheet takes it for a number or a date."""
    return f"g{secrets.token_hex(6)}"


def with_new_ids(ids: Iterable[str]) -> tuple[str, ...]:
    """Fills the blanks."""
    identity = new_identity()
    return tuple(given or f"{identity}-{place}" for place, given in enumerate(ids, start=1))


def pack_ids(ids: Iterable[str]) -> str:
    """A run of ids is kept as its first, and how many more there are: g3fa94c1be20d-2+9."""
    runs: list[tuple[str, int]] = []
    following = ""
    for one in ids:
        if one == following:
            runs[-1] = runs[-1][0], runs[-1][1] + 1
        else:
            runs.append((one, 0))
        identity, _, place = one.partition("-")
        following = f"{identity}-{int(place) + 1}"
    return " ".join(f"{first}+{more}" if more else first for first, more in runs)


def unpack_ids(text: str, count: int) -> tuple[str, ...]:
    ids: list[str] = []
    for run in text.split():
        found = _RUN.fullmatch(run)
        if not found or len(ids) >= count:
            raise SaveError(say("The saved results are damaged: their ids cannot be read."))
        first, more = int(found[2]), int(found[3] or 0)
        ids += [f"{found[1]}-{place}" for place in range(first, first + more + 1)]
    if len(ids) != count:
        raise SaveError(say("The saved results are damaged: each must have one id."))
    return tuple(ids)
