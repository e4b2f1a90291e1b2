"""Settings, and `GameRules`, the base of every game's rules.

A setting is declared once. Its trait, dialog row, link and saved form all follow from that.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import dataclass, field, fields, replace
from functools import cache, cached_property
from typing import Any, ClassVar, NamedTuple, Self

from ..locale import ENGLISH, Language, joined, listed, say, sentences
from ..locale.text import wording, written
from .checks import YES_OR_NO, Choices, check_choice, check_known, must_be_one_of
from .errors import OwnRulesError, SettingError
from .words import quoted, uncapitalised, with_commas

RULES = say("Rules")
# Translators: A heading in Settings, over the number of players and their names.
WHO_PLAYS = say("Who is playing")
# Translators: A heading in Settings, over such things as real dice and pictures.
HOW_WE_PLAY = say("How we play")
# The sections of the Settings dialog, in order.
SECTIONS = RULES, WHO_PLAYS, HOW_WE_PLAY

# This section starts collapsed, wherever settings are offered.
# Translators: A heading. They are a family's or a club's own changes to the usual rules.
HOUSE_RULES = say("House rules")
YES, NO = ("yes", "true", "on", "1"), ("no", "false", "off", "0")
# Translators: A setting that is ticked, as in "A double ends the turn: yes".
_TICKED = say("yes")
# Translators: A setting that is not ticked, as in "A double ends the turn: no".
_NOT_TICKED = say("no")


@dataclass(frozen=True)
class Setting:
    """One setting of a game or an activity: its name in Python, its label, and its values."""

    name: str
    label: str
    default: Any
    choices: Choices = YES_OR_NO
    # The label of each choice that is not simply shown as `str(choice)`.
    labels: Mapping[Any, str] = field(default_factory=dict)
    section: str = HOW_WE_PLAY
    needs_new_game: bool = False
    # Results can be pooled only if they agree on every setting that has this set.
    affects_results: bool = False

    def check(self, value: object) -> Any:
        """Validates a value from Python, and returns it in its standard form."""
        return check_choice(self.name, value, self.choices)

    def label_of(self, value: Any) -> str:
        """Returns the text that shows a value to a user."""
        if self.choices == YES_OR_NO:
            return _TICKED if value else _NOT_TICKED
        return self.labels.get(value, str(value))

    def to_saved(self, value: Any) -> Any:
        """Returns a value in a form that JSON can hold."""
        return value

    def read(self, text: str) -> Any:
        """Parses a value as a link or a file spells it, in any letter case."""
        spelt = text.strip().lower()
        if self.choices == YES_OR_NO and spelt in YES + NO:
            return spelt in YES
        spellings = {spell(choice): choice for choice in self.choices}
        if spelt in spellings:
            return spellings[spelt]
        if not isinstance(self.choices, range):
            raise SettingError(must_be_one_of(self.name, spellings, text))
        raise SettingError(
            # Translators: {setting} is its name in Python and in links, such as "cards", and stays
            # in English.
            say(
                "{setting} must be from {lowest} to {highest}, not {given}.",
                setting=self.name,
                lowest=self.choices[0],
                highest=self.choices[-1],
                given=quoted(text),
            )
        )


def spell(value: object) -> str:
    """Writes a setting's value for a link. `Setting.read` reverses this."""
    if isinstance(value, bool):
        return YES[0] if value else NO[0]
    if isinstance(value, tuple):
        return ",".join(map(str, value))
    return "none" if value is None else str(value)


@wording
def fixed_setting(language: Language, name: str, label: str) -> str:
    """Names a setting: by its Python name in English, and by its label in other languages."""
    return name if language is ENGLISH else written(label, language)


class Clash(NamedTuple):
    """Two settings, each with the values that cannot go with the other's, and the reason."""

    values: Mapping[str, tuple[Any, ...]]
    why: str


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
    kind: type[Setting] = Setting,
) -> Any:
    """Declares a field of a game's rules. Its default must leave the game as it was without it."""
    setting = kind("", label, default, choices, labels or {}, section, True, affects_results)
    return field(default=default, metadata={"setting": setting})


@dataclass(frozen=True, repr=False, eq=False)
class GameRules(ABC):
    """The base of every game's rules: a frozen dataclass whose fields are declared with `rule`.

    It validates, compares, saves and describes them. It also detects *own rules*: an author's
    subclass that replaces a method, or a function that is given as a setting.
    """

    # What one result is called: a score, or a winning seat.
    RESULT: ClassVar[str]
    # The settings of the first release. These are always saved, and later ones only when in use, so
    # adding to this list would change saves and identities.
    FIRST_SETTINGS: ClassVar[tuple[str, ...]]
    # The names of the methods that decide play. A subclass that replaces one is another game.
    PLAY: ClassVar[tuple[str, ...]] = ()
    # The names of the methods that validate. A subclass may replace one to reword its errors.
    CHECKS: ClassVar[tuple[str, ...]] = ()
    CLASHES: ClassVar[tuple[Clash, ...]] = ()

    def __post_init__(self) -> None:
        for name, setting in self.settings().items():
            object.__setattr__(self, name, setting.check(getattr(self, name)))
        for clash in self.CLASHES:
            if all(getattr(self, name) in values for name, values in clash.values.items()):
                both = listed(f"{name}={getattr(self, name)!r}" for name in clash.values)
                # Translators: Two settings as Python spells them: "variation=2 and dice=3".
                fault = say("{settings} cannot go together.", settings=both)
                raise SettingError(sentences(fault, clash.why))

    @classmethod
    @cache
    def settings(cls) -> Mapping[str, Setting]:
        """Returns the declared settings, by name."""
        # The fields come from the built-in class, as a subclass may add fields or change defaults.
        declared = fields(cls._built_in_class())
        return by_name(
            *(
                replace(declaration.metadata["setting"], name=declaration.name)
                for declaration in declared
            )
        )

    @classmethod
    def _built_in_class(cls) -> type["GameRules"]:
        """Returns the built-in class that this is or extends, such as `Rules`."""
        return next(base for base in cls.__mro__ if GameRules in base.__bases__)

    @property
    def class_name(self) -> str:
        return type(self).__name__

    @property
    def own_methods(self) -> tuple[str, ...]:
        """The methods in `PLAY` and `CHECKS` that a subclass has replaced."""
        cls = type(self)
        if GameRules in cls.__bases__:
            return ()
        built_in, names = self._built_in_class(), self.PLAY + self.CHECKS
        return tuple(name for name in names if getattr(cls, name) is not getattr(built_in, name))

    @property
    def own_play(self) -> tuple[str, ...]:
        """The methods in `PLAY` that a subclass has replaced."""
        return tuple(name for name in self.own_methods if name in self.PLAY)

    @property
    def own_function(self) -> str:
        """The name of the function that is given as a setting. Empty if there is none."""
        settings = self.settings()
        given = self.to_settings().items()
        return next(
            (settings[name].label_of(value) for name, value in given if callable(value)), ""
        )

    @property
    def own_code(self) -> str:
        """The name of the subclass or function that changes play. Empty if there is none."""
        return self.class_name if self.own_play else self.own_function

    def refuse_own_play(self, reason: str) -> None:
        """Raises an `OwnRulesError` that ends with `reason`, if a subclass changes the play."""
        if self.own_play:
            # Translators: Both are names from someone's Python: "MyRules changes moves and score."
            fault = say(
                "{code} changes {methods}.", code=self.class_name, methods=listed(self.own_play)
            )
            raise OwnRulesError(sentences(fault, reason))

    def with_settings(self, values: Mapping[str, Any]) -> Self:
        """Returns a copy with these settings changed.

        Unlike `dataclasses.replace`, it keeps any attribute that a subclass has added.
        """
        check_known(values, self.settings())
        checked = {name: self.settings()[name].check(value) for name, value in values.items()}
        if all(getattr(self, name) == value for name, value in checked.items()):
            return self
        changed = copy(self)
        for name in vars(self):
            if isinstance(getattr(type(self), name, None), cached_property):
                del vars(changed)[name]
        vars(changed).update(checked)
        changed.__post_init__()
        return changed

    @classmethod
    def from_saved(cls, saved: Mapping[str, Any]) -> Self:
        """Reverses `to_saved`. A missing setting takes its default, but no settings is a fault."""
        check_known(saved, cls.settings())
        if not saved:
            raise KeyError(cls.FIRST_SETTINGS[0])
        return cls(**saved)

    def with_saved(self, saved: Mapping[str, Any]) -> Self:
        """Like `from_saved`, but keeps this object's subclass and function, which no save holds."""
        settings, given = self.settings(), dict(saved)
        for name, current in self.to_settings().items():
            if callable(current) and given.get(name) == settings[name].to_saved(current):
                given[name] = current
        return self.with_settings(self._built_in_class().from_saved(given).to_settings())

    @classmethod
    def from_settings(cls, values: Mapping[str, Any]) -> Self:
        """Makes rules from a mapping, ignoring any of its keys that are not rules."""
        return cls(**{name: values[name] for name in cls.settings() if name in values})

    def to_settings(self) -> dict[str, Any]:
        """Returns every setting's value, by name."""
        return {name: getattr(self, name) for name in self.settings()}

    def to_saved(self) -> dict[str, Any]:
        """Returns the settings that are `in_use`, in a form that JSON can hold.

        So adding a setting changes no save, results file or storage key that does not use it.
        """
        settings = self.settings()
        return {name: settings[name].to_saved(value) for name, value in self.in_use().items()}

    def in_use(self) -> dict[str, Any]:
        """Returns the `FIRST_SETTINGS`, and any later ones that are not at their defaults."""
        used = [*self.FIRST_SETTINGS, *self._later_settings()]
        return {name: value for name, value in self.to_settings().items() if name in used}

    @property
    def attributes(self) -> dict[str, Any]:
        """The settings, and any attributes that a subclass has added."""
        return {name: value for name, value in vars(self).items() if name != "_own_move_rule"}

    def __eq__(self, other: object) -> bool:
        """Compares all `attributes`. A dataclass would overlook any that are not fields."""
        return type(other) is type(self) and other.attributes == self.attributes

    def __hash__(self) -> int:
        return hash(repr(self.to_saved()))

    def __repr__(self) -> str:
        """Must not change, as an activity's identity is a checksum of this."""
        settings = self.settings()
        given = [
            f"{name}={self.own_function if callable(value) else repr(value)}"
            for name, value in self.in_use().items()
        ]
        given += [
            f"{name}={value!r}" for name, value in self.attributes.items() if name not in settings
        ]
        return f"{type(self).__qualname__}({', '.join(given)})"

    def in_words(self) -> str:
        """Describes the rules in a line. Rules whose results cannot be pooled never share one."""
        return with_commas([*self._first_settings_in_words(), *self._later_settings_in_words()])

    @abstractmethod
    def _first_settings_in_words(self) -> list[str]:
        """Lists the phrases that describe the `FIRST_SETTINGS`."""

    def _later_settings(self) -> dict[str, Setting]:
        """Returns the settings outside `FIRST_SETTINGS` that are not at their defaults."""
        return {
            name: setting
            for name, setting in self.settings().items()
            if name not in self.FIRST_SETTINGS and getattr(self, name) != setting.default
        }

    def _later_settings_in_words(self) -> list[str]:
        words = [
            self._setting_in_words(setting, getattr(self, name))
            for name, setting in self._later_settings().items()
        ]
        if self.own_play:
            # Translators: Ends a list of a game's rules. {code} is a name from someone's Python,
            # such as "MyRules".
            words.append(say("changed by {code}", code=self.class_name))
        return words

    def _setting_in_words(self, setting: Setting, value: Any) -> str:
        return joined(": ", [uncapitalised(setting.label), setting.label_of(value)])


def expand(
    names: object, groups: Mapping[str, Iterable[str]], known: Iterable[str]
) -> frozenset[str]:
    """Reads the one or more names given to `locked` or `hidden`, and expands any group's name."""
    if not isinstance(names, Iterable):
        raise SettingError(f"Give names, like ['variation'] or 'settings', not {quoted(names)}.")
    given = [names] if isinstance(names, str) else list(names)
    check_known(given, [*known, *groups])
    return frozenset(member for name in given for member in groups.get(name, [name]))
