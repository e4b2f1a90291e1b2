"""Each result has an id, such as g3fa94c1be20d-2, so that it counts once wherever it turns up.

The first part is its game's identity, which is random. The second counts that game's results.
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
    """Makes an identity. Its first letter stops a spreadsheet from reading it as a number."""
    return f"g{secrets.token_hex(6)}"


def with_new_ids(ids: Iterable[str]) -> tuple[str, ...]:
    """Replaces each empty id with a new one."""
    identity = new_identity()
    return tuple(given or f"{identity}-{number}" for number, given in enumerate(ids, start=1))


def pack_ids(ids: Iterable[str]) -> str:
    """Serialises ids. A consecutive run is its first id and how many follow: g3fa94c1be20d-2+9."""
    firsts: list[str] = []
    followers: list[int] = []
    identity, number = "", 0
    for result_id in ids:
        number += 1
        if result_id == f"{identity}-{number}":
            followers[-1] += 1
        else:
            identity, _, digits = result_id.partition("-")
            number = int(digits)
            firsts.append(result_id)
            followers.append(0)
    runs = zip(firsts, followers, strict=True)
    return " ".join(f"{first}+{more}" if more else first for first, more in runs)


def unpack_ids(text: str, count: int) -> tuple[str, ...]:
    """Undoes `pack_ids`, and raises unless there are exactly `count` ids."""
    ids: list[str] = []
    for run in text.split():
        found = _RUN.fullmatch(run)
        if not found or len(ids) >= count:
            raise SaveError(say("The saved results are damaged: their ids cannot be read."))
        first, more = int(found[2]), int(found[3] or 0)
        ids += [f"{found[1]}-{number}" for number in range(first, first + more + 1)]
    if len(ids) != count:
        raise SaveError(say("The saved results are damaged: each must have one id."))
    return tuple(ids)
