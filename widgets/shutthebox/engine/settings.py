"""A setting is declared once. Its trait, dialog row, link and saved form all follow from that."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cache
from typing import Any, ClassVar, Self

from .checks import YES_OR_NO, Choices, check_choice, check_known

# The parts of the Settings dialog, in order.
SECTIONS = RULES, WHO_PLAYS, HOW_WE_PLAY = ("Rules", "Who is playing", "How we play")


@dataclass(frozen=True)
class Setting:
    name: str
    label: str
    default: Any
    choices: Choices = YES_OR_NO
    # What each choice is called, where its own spelling will not do.
    labels: Mapping[Any, str] = field(default_factory=dict)
    section: str = HOW_WE_PLAY
    needs_new_game: bool = False
    # Results can be pooled whatever the other settings were.
    affects_results: bool = False

    def check(self, value: object) -> Any:
        return check_choice(self.name, value, self.choices)

    def label_of(self, value: Any) -> str:
        if self.choices == YES_OR_NO:
            return "yes" if value else "no"
        return self.labels.get(value, str(value))


def by_name(*settings: Setting) -> dict[str, Setting]:
    return {setting.name: setting for setting in settings}


def rule(
    label: str,
    default: Any,
    choices: Choices = YES_OR_NO,
    labels: Mapping[Any, str] | None = None,
    *,
    section: str = RULES,
    affects_results: bool = True,
) -> Any:
    """Declares a field of a game's rules. Its default must leave the game as it was without it."""
    setting = Setting("", label, default, choices, labels or {}, section, True, affects_results)
    return field(default=default, metadata={"setting": setting})


@dataclass(frozen=True, repr=False)
class GameRules(ABC):
    """What either game's rules can be asked."""

    # What one result is called: a score, or a winning seat.
    RESULT: ClassVar[str]
    # Those of the first release. They are always written out, so this never grows.
    FIRST_SETTINGS: ClassVar[tuple[str, ...]]

    def __post_init__(self) -> None:
        for name, setting in self.settings().items():
            object.__setattr__(self, name, setting.check(getattr(self, name)))

    @classmethod
    @cache
    def settings(cls) -> Mapping[str, Setting]:
        # A subclass may have fields of its own, or give ours other defaults.
        ours = next(kind for kind in cls.__mro__ if GameRules in kind.__bases__)
        declared = fields(ours)
        return by_name(*(replace(one.metadata["setting"], name=one.name) for one in declared))

    @classmethod
    def from_saved(cls, saved: Mapping[str, Any]) -> Self:
        """A setting that is missing takes its default, but rules that say nothing are damaged."""
        check_known(saved, cls.settings())
        if not saved:
            raise KeyError(cls.FIRST_SETTINGS[0])
        return cls(**saved)

    @classmethod
    def from_settings(cls, values: Mapping[str, Any]) -> Self:
        """Picks the rules out from among a page's other settings."""
        return cls(**{name: values[name] for name in cls.settings() if name in values})

    def to_settings(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.settings()}

    def to_saved(self) -> dict[str, Any]:
        """Leaves out later settings that are at their defaults.

        So adding a setting changes no save, results file or storage key that does not use it.
        """
        unused = self.settings().keys() - self.FIRST_SETTINGS - self._later_settings().keys()
        return {name: value for name, value in vars(self).items() if name not in unused}

    def __repr__(self) -> str:
        """A browser's key for saved work is made from this."""
        given = ", ".join(f"{name}={value!r}" for name, value in self.to_saved().items())
        return f"{type(self).__qualname__}({given})"

    def in_words(self) -> str:
        """Two sets of rules that cannot be pooled never have the same words."""
        return ", ".join([*self._first_settings_in_words(), *self._later_settings_in_words()])

    @abstractmethod
    def _first_settings_in_words(self) -> list[str]: ...

    def _later_settings(self) -> dict[str, Setting]:
        """Those that are in use."""
        return {
            name: setting
            for name, setting in self.settings().items()
            if name not in self.FIRST_SETTINGS and getattr(self, name) != setting.default
        }

    def _later_settings_in_words(self) -> list[str]:
        return [
            f"{setting.label.lower()}: {setting.label_of(getattr(self, name))}"
            for name, setting in self._later_settings().items()
        ]
