"""Takes a `Text` through JSON, so that a teacher can read it in another language than its pupil.

The class's database keeps marks like this, so a wording's name and its parts are a stored format.
"""

from contextlib import suppress
from typing import Any

from .language import COUNTS_WITH_A_KNOWN_FORM, ENGLISH
from .text import Text, Wording, english, written

_ENGLISH, _MADE_BY = "in_english", "made_by"


class _EveryMessage(dict[str, list[str]]):
    def get(self, key: str, default: object = None) -> list[str]:
        return [""]


# It takes the paths that English skips, such as choosing a plural form.
_TRIAL_LANGUAGE = ENGLISH._replace(
    plural_forms=[0] * COUNTS_WITH_A_KNOWN_FORM, messages=_EveryMessage()
)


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
    if _ENGLISH in value or _MADE_BY in value:
        return _made_again(str(value.get(_ENGLISH, "")), value.get(_MADE_BY))
    return {key: from_json(part) for key, part in value.items()}


def _made_again(in_english: str, made_by: Any) -> str:
    """Just the English if it is damaged, or if another release made it in another way."""
    with suppress(Exception):
        name, *parts = made_by
        text = Wording.known[name](*from_json(parts))
        # Better to fail here than each time that the teacher's page is drawn.
        written(text, _TRIAL_LANGUAGE)
        if text == in_english:
            return text
    return in_english


def _part_to_json(part: Any) -> Any:
    """A sentence's value may be anything, such as a fraction, and is only ever written out."""
    if isinstance(part, dict):
        return {key: _part_to_json(one) for key, one in part.items()}
    if isinstance(part, list | tuple):
        return [_part_to_json(one) for one in part]
    if part is None or isinstance(part, str | int | float):
        return to_json(part)
    return to_json(str(part))
