"""A setting, described once for the traits, the panel and the links."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from ..engine.checks import YES_OR_NO, Choices, check_choice, check_known
from ..engine.errors import SettingError
from ..engine.words import listed, quoted

YES, NO = ("yes", "true", "on", "1"), ("no", "false", "off", "0")


@dataclass(frozen=True)
class Setting:
    name: str
    label: str
    choices: Choices
    default: Any
    # Whether changing it needs a new game.
    restarts: bool = True
    labels: Mapping[Any, str] = field(default_factory=dict)

    def check(self, value: object) -> Any:
        return check_choice(self.name, value, self.choices)

    def write(self, value: Any) -> str:
        """The value as a link spells it."""
        return (YES if value else NO)[0] if self.choices == YES_OR_NO else str(value)

    def read(self, text: str) -> Any:
        """The value that a link spells, in any letter case."""
        spelt = text.strip().lower()
        if self.choices == YES_OR_NO and spelt in YES + NO:
            return spelt in YES
        spellings = {self.write(choice): choice for choice in self.choices}
        if spelt in spellings:
            return spellings[spelt]
        if isinstance(self.choices, range):
            allowed = f"from {self.choices[0]} to {self.choices[-1]}"
        else:
            allowed = listed(spellings, "or")
        raise SettingError(f"{self.name} must be {allowed}, not {quoted(text)}.")

    def control(self, value: Any, locked: bool) -> dict[str, Any]:
        options = [
            {"value": choice, "label": self.labels.get(choice, str(choice))}
            for choice in self.choices
        ]
        kind = "tick" if self.choices == YES_OR_NO else "select"
        return {
            "kind": kind,
            "name": self.name,
            "label": self.label,
            "value": value,
            "options": options,
            "locked": locked,
        }


def by_name(*settings: Setting) -> dict[str, Setting]:
    return {setting.name: setting for setting in settings}


def expand(
    names: object, groups: Mapping[str, Iterable[str]], known: Iterable[str]
) -> frozenset[str]:
    """The names given, as one word or as several, with each group's name opened out."""
    if not isinstance(names, Iterable):
        raise SettingError(f"Give names, like ['variation'] or 'settings', not {quoted(names)}.")
    given = [names] if isinstance(names, str) else list(names)
    check_known(given, [*known, *groups])
    return frozenset(member for name in given for member in groups.get(name, [name]))
