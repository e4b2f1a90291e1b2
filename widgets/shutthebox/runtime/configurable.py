"""Widgets whose settings are writable traits.

An assignment is first staged in the trait's own storage, where validators can read it. The staged
settings then go to the presenter together, and every trait is read back from there. So settings
that only fit together can be changed in one go, and an error needs no undoing.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from inspect import getdoc
from typing import Any, Protocol, cast

import traitlets

from ..engine.errors import SettingError
from ..engine.words import quoted
from .widget import After, AnyPresenter, PresenterWidget, Value

Settings = dict[str, Any]


class TraitSettingError(SettingError, traitlets.TraitError):
    """A wrong setting, as both this package and traitlets expect to catch it."""


# traitlets 5.7 cannot be given type arguments.
class SettingTrait(traitlets.TraitType):  # type: ignore[type-arg]
    """A trait that holds a copy of one of the presenter's settings, and can change it."""

    def __init__(self, default: object, check: Callable[[Any, Any], object], help: str) -> None:
        """`check(widget, value)` returns the value in its usual form, or raises SettingError."""
        super().__init__(default, help=help)
        self.check, self.__doc__ = check, help
        # The ordinary trait that a subclass declared under the same name, if it did.
        self.override: Any = None

    def overridden_by(self, declared: object) -> "SettingTrait":
        """Makes a copy that takes its default and its limits from, say, `Int(9, max=10)`."""
        trait = copy(self)
        is_a_trait = isinstance(declared, traitlets.TraitType)
        trait.override = declared if is_a_trait else traitlets.Any(declared)
        return trait

    def default(self, obj: Any = None) -> Any:
        return self.override.default(obj) if self.override else copy(self.default_value)

    def checked(self, widget: Any, value: object) -> Any:
        if hasattr(self.override, "validate"):
            value = self.override.validate(widget, value)
        return self.check(widget, value)

    def set(self, obj: Any, value: Any) -> None:
        with obj.hold_trait_notifications(), _as_trait_error():
            obj._stage(self.name, value)


def setting(
    default: object,
) -> Callable[[Callable[[Any, Any], Value]], "traitlets.TraitType[Value, Any]"]:
    """Turns a widget's method, which checks a value and returns it, into a writable trait."""
    return lambda check: SettingTrait(default, check, getdoc(check) or "")


class ConfigurableWidget(PresenterWidget[AnyPresenter]):
    """A widget with `SettingTrait`s. A subclass writes `_read_settings` and `_apply_settings`."""

    # The settings that have been assigned and not yet applied. None between changes.
    _staged: Settings | None

    def __init_subclass__(cls, **kwargs: Any) -> None:
        """Keeps a setting working if a subclass declares it again, as in `cards = Int(9)`."""
        super().__init_subclass__(**kwargs)
        for name, declared in list(vars(cls).items()):
            inherited = getattr(super(cls, cls), name, None)
            if isinstance(inherited, SettingTrait) and not isinstance(declared, SettingTrait):
                cls._add_setting(name, inherited.overridden_by(declared))

    @classmethod
    def _add_setting(cls, name: str, trait: SettingTrait) -> None:
        setattr(cls, name, trait)
        trait.class_init(cls, name)

    def setup_instance(self, /, *args: Any, **kwargs: Any) -> None:
        """Called by traitlets before `__init__`, where a subclass may already assign settings."""
        super().setup_instance(*args, **kwargs)
        self._staged, self._given_settings = {}, set[str]()

    def __init__(
        self, presenter: AnyPresenter, asked_for: object, after: After = None, /, **kwargs: Any
    ) -> None:
        self._staged, presenter.validate_choice = None, self._validate_choice
        super().__init__(presenter, asked_for, after, **kwargs)
        # As on any widget, a subclass's `@observe` hears of each trait that was given by keyword.
        self._notified.update(dict.fromkeys(self._given_settings))
        self._notify_changes()

    def _read_settings(self) -> Settings:
        """Gives the presenter's value for each `SettingTrait`."""
        raise NotImplementedError

    def _apply_settings(self, settings: Settings) -> None:
        """Gives the presenter these settings, or raises and changes nothing."""
        raise NotImplementedError

    def _stage_arguments(self, given: Settings, kwargs: Mapping[str, Any]) -> Settings:
        """Stages a constructor's settings, before there is a presenter.

        Returns those that were not given but that a subclass chose, such as with `@default`.
        """
        self._check_keywords(kwargs)
        # A default or a validator may read a subclass's own traits.
        self._trait_values.update({name: kwargs[name] for name in kwargs if self.has_trait(name)})
        assigned = dict(self._staged or {})
        self._stage_all(given)
        explicit, self._staged = self._staged or {}, {}
        defaults = {
            name: getattr(self, name)
            for name, trait in self.traits().items()
            if isinstance(trait, SettingTrait)
            and name not in explicit
            and getattr(self, name) != trait.default_value
        }
        self._stage_all(defaults)
        self._store_staged(explicit)
        self._given_settings = set(given)
        return defaults | assigned

    def _starting_rules(self, rules: object, kwargs: Mapping[str, Any]) -> Any:
        """For a widget whose one setting is `rules`. None if nobody has chosen any."""
        self._stage_arguments({} if rules is None else {"rules": rules}, kwargs)
        return self._validate_staged().get("rules")

    @contextmanager
    def hold_trait_notifications(self) -> Iterator[None]:
        """Changes several settings at once, when the `with` block ends.

        They are validated together and applied once. After any error, none is applied.
        """
        with super().hold_trait_notifications(), self._batch():
            yield

    @contextmanager
    def _batch(self) -> Iterator[None]:
        """Applies the settings that are staged in the outermost `with` block."""
        if self._staged is not None:
            yield
            return
        before = {name: getattr(self, name) for name in self._validated_ordinary_traits()}
        with self._staging():
            yield
            if not self._staged:
                return
            # traitlets would run these validators later, too late to roll the presenter back.
            changed = [name for name, value in before.items() if getattr(self, name) is not value]
            for name in changed:
                self.set_trait(name, self._run_validator(name))
            with _as_trait_error():
                self._apply_settings(self._validate_staged())
            for name in changed:
                self._count_as_validated(name)

    def _count_as_validated(self, name: str) -> None:
        """Keeps traitlets from validating a trait's present value again as the hold ends."""
        validator, validated = self._trait_validators[name], getattr(self, name)

        def skip_once(widget: object, proposal: Any) -> Any:
            self._trait_validators[name] = validator
            return validated if proposal.value is validated else validator(widget, proposal)

        self._trait_validators[name] = skip_once

    @contextmanager
    def _staging(self) -> Iterator[None]:
        outer, self._staged = self._staged, {}
        try:
            yield
        finally:
            self._staged = outer
            self._update_traits()

    def _validated_ordinary_traits(self) -> list[str]:
        traits = self.traits()
        return [
            name
            for name in self._trait_validators
            if name in traits and not isinstance(traits[name], SettingTrait)
        ]

    def _stage_all(self, settings: Mapping[str, Any]) -> None:
        # `rules` goes first, so that single settings can amend it.
        for name in sorted(settings, key=lambda name: name != "rules"):
            self._stage(name, settings[name])

    def _stage(self, name: str, value: object) -> None:
        self._store_staged({name: self.traits()[name].checked(self, value)})

    def _store_staged(self, settings: Settings) -> None:
        assert self._staged is not None
        self._staged.update(settings)
        self._trait_values.update(settings)

    def _validate_staged(self) -> Settings:
        """Runs a subclass's `@validate` methods, and returns the settings as they leave them."""
        assert self._staged is not None
        for name in list(self._staged):
            self._validate_setting(name)
        return dict(self._staged)

    def _validate_setting(self, name: str) -> None:
        if name in self._trait_validators:
            self._stage(name, self._run_validator(name))

    def _run_validator(self, name: str) -> Any:
        return self.traits()[name]._cross_validate(self, getattr(self, name))

    def _validate_choice(self, chosen: Settings) -> Settings:
        """Runs the validators on settings chosen in the browser, as a stock widget would."""
        if not self._trait_validators:
            return chosen
        with self._staging():
            try:
                self._stage_all(chosen)
                return self._validate_staged()
            except traitlets.TraitError as error:
                raise SettingError(str(error)) from None

    def _read_presenter(self) -> dict[str, Any]:
        return self._read_settings() | super()._read_presenter() | (self._staged or {})


class HasRules(Protocol):
    rules: object


class RulesWidget(ConfigurableWidget[AnyPresenter]):
    """A widget whose only setting is `rules`. Its presenter must have a writable `rules` too."""

    def _read_settings(self) -> Settings:
        return {"rules": cast(HasRules, self._presenter).rules}

    def _apply_settings(self, settings: Settings) -> None:
        presenter = cast(HasRules, self._presenter)
        expect_same_class(settings["rules"], presenter.rules)
        if settings["rules"] != presenter.rules:
            presenter.rules = settings["rules"]


def expect_same_class(rules: object, current: object) -> None:
    """For a presenter whose saved work can hold only one class of rules."""
    if type(rules) is not type(current):
        raise SettingError(f"rules must be a {type(current).__name__}, not {quoted(rules)}.")


@contextmanager
def _as_trait_error() -> Iterator[None]:
    try:
        yield
    except SettingError as error:
        raise TraitSettingError(*error.args) from None
