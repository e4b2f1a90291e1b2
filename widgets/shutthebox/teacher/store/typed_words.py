"""Takes a pupil's typed words out of a save, as those must stay off the server's disk."""

import json
from collections.abc import Collection
from typing import Any


def without_typed_words(saved: str, typed_keys: Collection[str]) -> str:
    """Empties the text under each of these keys. A save opens as well with none."""
    if not typed_keys:
        return saved

    def emptied(value: Any) -> Any:
        if isinstance(value, list):
            return [*map(emptied, value)]
        return "" if isinstance(value, str) else value

    def cleaned(fields: dict[str, Any]) -> dict[str, Any]:
        # Each piece of earlier work is a whole save, as text.
        if isinstance(fields.get("saved"), str):
            fields["saved"] = without_typed_words(fields["saved"], typed_keys)
        return {key: emptied(part) if key in typed_keys else part for key, part in fields.items()}

    try:
        return json.dumps(json.loads(saved, object_hook=cleaned), separators=(",", ":"))
    except (ValueError, RecursionError):
        # Earlier work is not checked until it is brought back, so it could be any text.
        return ""
