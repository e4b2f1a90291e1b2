"""Serialises a `Text` as JSON, so that a teacher can read it in another language than the pupil.

The class's database stores marks like this, so a wording's name and its parts are a stored format.
"""

from contextlib import suppress
from typing import Any

from .language import COUNTS_WITH_A_KNOWN_FORM, ENGLISH
from .text import Text, Wording, english, written

_ENGLISH, _MADE_BY = "in_english", "made_by"


class _EveryMessage(dict[str, list[str]]):
    """A catalogue that claims to have a translation of every message."""

    def get(self, key: str, default: object = None) -> list[str]:
        return [""]


# Writing a `Text` in this language runs the code that English skips, such as choosing a plural.
_PROBE_LANGUAGE = ENGLISH._replace(
    plural_forms=[0] * COUNTS_WITH_A_KNOWN_FORM, messages=_EveryMessage()
)


def to_json(value: Any) -> Any:
    """Returns a copy that `json.dumps` can take, with each `Text` as an object."""
    if isinstance(value, Text):
        made_by = [value.wording.name, *map(_part_to_json, value.parts)]
        return {_ENGLISH: english(value), _MADE_BY: made_by}
    if isinstance(value, dict):
        return {key: to_json(part) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return [to_json(part) for part in value]
    return value


def from_json(value: Any) -> Any:
    """Reverses `to_json`, rebuilding each `Text`."""
    if isinstance(value, list):
        return [from_json(part) for part in value]
    if not isinstance(value, dict):
        return value
    if _ENGLISH in value or _MADE_BY in value:
        return _rebuilt_text(str(value.get(_ENGLISH, "")), value.get(_MADE_BY))
    return {key: from_json(part) for key, part in value.items()}


def _rebuilt_text(in_english: str, made_by: Any) -> str:
    """Rebuilds a `Text`. Falls back to its English if it is damaged, or its wording has changed."""
    with suppress(Exception):
        name, *parts = made_by
        text = Wording.known[name](*from_json(parts))
        # Bad parts must fail now, and not each time that the teacher's page is drawn.
        written(text, _PROBE_LANGUAGE)
        if text == in_english:
            return text
    return in_english


def _part_to_json(part: Any) -> Any:
    """Serialises a wording's part. A type that JSON lacks, such as a fraction, becomes text."""
    if isinstance(part, dict):
        return {key: _part_to_json(item) for key, item in part.items()}
    if isinstance(part, list | tuple):
        return [_part_to_json(item) for item in part]
    if part is None or isinstance(part, str | int | float):
        return to_json(part)
    return to_json(str(part))
