"""Updates an old save of class results to the current version.

Version 1 had no ids. Its origins were also made in another way, and so match no sheet's.
"""

from typing import Any

from ...runtime.identities import pack_ids, with_new_ids

VERSION = 2


def migrate(saved: dict[str, Any]) -> dict[str, Any]:
    if saved["version"] == VERSION:
        return saved
    entries = [
        (source, values, origin, pack_ids(with_new_ids([""] * len(values))))
        for source, values, origin in saved["entries"]
    ]
    return saved | {"version": VERSION, "entries": entries}
