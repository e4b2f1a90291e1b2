"""Settings as a page offers them: a control for each, and groups of them to lock or hide."""

from collections.abc import Iterable, Mapping
from typing import Any

from ..engine.checks import YES_OR_NO, check_known
from ..engine.errors import SettingError
from ..engine.settings import Setting
from ..engine.words import quoted


def control(setting: Setting, value: Any, locked: bool = False) -> dict[str, Any]:
    options = [{"value": choice, "label": setting.label_of(choice)} for choice in setting.choices]
    return {
        "kind": "tick" if setting.choices == YES_OR_NO else "select",
        "name": setting.name,
        "label": setting.label,
        "value": value,
        "options": options,
        "locked": locked,
    }


def expand(
    names: object, groups: Mapping[str, Iterable[str]], known: Iterable[str]
) -> frozenset[str]:
    """The names given, as one word or as several, with each group's name opened out."""
    if not isinstance(names, Iterable):
        raise SettingError(f"Give names, like ['variation'] or 'settings', not {quoted(names)}.")
    given = [names] if isinstance(names, str) else list(names)
    check_known(given, [*known, *groups])
    return frozenset(member for name in given for member in groups.get(name, [name]))
