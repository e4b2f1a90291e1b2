"""Reads the names that a lesson gives to `locked` and `hidden`."""

from collections.abc import Iterable, Mapping

from ..engine.checks import check_known
from ..engine.errors import SettingError
from ..engine.words import quoted


def expand(
    names: object, groups: Mapping[str, Iterable[str]], known: Iterable[str]
) -> frozenset[str]:
    """The names given, as one word or as several, with each group's name opened out."""
    if not isinstance(names, Iterable):
        raise SettingError(f"Give names, like ['variation'] or 'settings', not {quoted(names)}.")
    given = [names] if isinstance(names, str) else list(names)
    check_known(given, [*known, *groups])
    return frozenset(member for name in given for member in groups.get(name, [name]))
