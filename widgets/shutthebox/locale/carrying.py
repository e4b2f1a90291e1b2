"""Takes a `Text` through JSON, so that a teacher can read it in another language than its pupil."""

from typing import Any

from .text import Text, Wording, english

_ENGLISH, _MADE_BY = "in_english", "made_by"


def to_json(value: Any) -> Any:
    """A copy that `json.dumps` will take, with each `Text` as an object."""
    if isinstance(value, Text):
        made_by = [value.wording.name, *map(_part_to_json, value.parts)]
        return {_ENGLISH: english(value), _MADE_BY: made_by}
    if isinstance(value, dict):
        return {key: to_json(part) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return [to_json(part) for part in value]
    return value


def from_json(value: Any) -> Any:
    if isinstance(value, list):
        return [from_json(part) for part in value]
    if not isinstance(value, dict):
        return value
    if _MADE_BY not in value:
        return {key: from_json(part) for key, part in value.items()}
    name, *parts = value[_MADE_BY]
    # One from another release may be made in a way that this one does not know.
    if name not in Wording.known:
        return value[_ENGLISH]
    return Text(value[_ENGLISH], Wording.known[name], tuple(from_json(parts)))


def _part_to_json(part: Any) -> Any:
    """A sentence's value may be anything, such as a fraction, and is only ever written out."""
    if isinstance(part, dict):
        return {key: _part_to_json(one) for key, one in part.items()}
    if isinstance(part, list | tuple):
        return [_part_to_json(one) for one in part]
    if part is None or isinstance(part, str | int | float):
        return to_json(part)
    return to_json(str(part))
