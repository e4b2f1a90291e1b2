"""A game in play with all of its settings, and which of those a pupil may change."""

from collections.abc import Collection, Mapping
from typing import Any, ClassVar, Generic, TypeVar

from ...engine.checks import check_known
from ...engine.dice import check_seed
from ...engine.errors import SettingError
from ...engine.names import check_names
from ...engine.recorded import RecordedGame
from ...engine.settings import HOUSE_RULES, GameRules, Setting, expand
from ...ui.controls import ControlView, control
from .rule_controls import rule_control
from .view import SwitchOptionView
from .words import fixed_by_the_lesson, fixed_by_the_round

AnyGame = TypeVar("AnyGame", bound=RecordedGame)
# Settings by name. Besides the declared ones there is "names", for the players' names.
SettingValues = dict[str, Any]


class FixedSettingError(SettingError):
    """The settings are valid, but the lesson or the round does not allow them."""


class GameSetup(Generic[AnyGame]):
    """The game itself holds the settings that need a new game, and `options` holds the others.

    A subclass gives `GAME`, `RULES` and `SETTINGS`, which must include "players". It overrides
    `game_with` and `settings_of` only if its game holds a setting that is not one of the rules.
    """

    GAME: ClassVar[type[Any]]
    RULES: ClassVar[type[GameRules]]
    # The rules' settings, and any that are not rules.
    SETTINGS: ClassVar[Mapping[str, Setting]]
    # The options of each setting that is always on show. The other settings are in a dialog.
    SWITCHES: ClassVar[Mapping[str, list[SwitchOptionView]]] = {}
    # What a lesson can hide, besides settings.
    PARTS: ClassVar[tuple[str, ...]] = ("teacher", "read_aloud")

    def __init__(
        self, settings: Mapping[str, Any], seed: int | None, rules: GameRules | None
    ) -> None:
        """`rules` matters only if it is of an author's subclass, which every later game keeps."""
        values = {name: setting.default for name, setting in self.SETTINGS.items()}
        values |= {"names": (), **self.check(settings)}
        self.lessons_own = values = self.reconciled(values, chosen=values)
        self.options = self.options_in(values)
        self.locked: frozenset[str] = frozenset()
        self.hidden: frozenset[str] = frozenset()
        self.fixed_for_the_round: Collection[str] = ()
        rules = (rules or self.RULES()).with_settings(self._rules_in(values))
        self.game = self.game_with(rules, values, check_seed(seed))
        # The seed that a lesson or a link has chosen, which new links pass on.
        self.chosen_seed = None if seed is None else self.game.seed

    @classmethod
    def check(cls, settings: Mapping[str, Any]) -> SettingValues:
        """Validates some settings, and returns them in their standard form."""
        check_known(settings, [*cls.SETTINGS, "names"])
        return {
            name: check_names(value) if name == "names" else cls.SETTINGS[name].check(value)
            for name, value in settings.items()
        }

    @classmethod
    def named(cls, names: object, *, parts: bool) -> frozenset[str]:
        """Validates the settings, and perhaps the parts, that a lesson asks to lock or hide."""
        every = [*cls.SETTINGS, "names"]
        known = [*every, *cls.PARTS] if parts else every
        return expand(names, {"settings": every, "rules": cls.RULES.settings()}, known)

    @classmethod
    def needs_new_game(cls, name: str) -> bool:
        return name in cls.SETTINGS and cls.SETTINGS[name].needs_new_game

    def game_with(self, rules: Any, values: SettingValues, seed: int) -> AnyGame:
        game: AnyGame = self.GAME(rules, names_in(values), seed)
        return game

    def settings_of(self, game: AnyGame) -> SettingValues:
        """Lists the settings that a game holds."""
        return {**game.rules.to_settings(), "names": game.players}

    def reconciled(self, values: SettingValues, chosen: Collection[str] = ()) -> SettingValues:
        """Adjusts settings that cannot go together, in favour of those that were just `chosen`."""
        return values

    def starts_again(self, changes: Mapping[str, Any]) -> bool:
        """Whether the game in play could not carry on after these changes."""
        return any(map(self.needs_new_game, changes))

    def players_with_seats_for(self, pupils: int) -> int:
        """Counts the players that the game needs, for so many pupils to have a seat each."""
        return max(len(self.game.players), pupils)

    def seat_of_result(self, index: int) -> int | None:
        """Gives the seat that scored one of the game's results. None if it is not one seat's."""
        return None

    def offered(self, name: str) -> Setting:
        """Gives a setting, with only the choices that a pupil can make here."""
        return self.SETTINGS[name]

    def control_for(self, name: str) -> ControlView:
        """Makes a setting's row in the Settings dialog."""
        if name in self.RULES.settings():
            return rule_control(self.game.rules, name, self.fixed)
        return control(self.offered(name), self.values[name], name in self.fixed)

    def switch_options(self) -> Mapping[str, list[SwitchOptionView]]:
        return self.SWITCHES

    @property
    def values(self) -> SettingValues:
        """Every setting, as it is now."""
        return self.settings_of(self.game) | self.options

    @property
    def fixed(self) -> frozenset[str]:
        """The settings that a pupil cannot change."""
        # No menu could bring a notebook's own function back.
        rules = self.game.rules.to_settings()
        functions = [name for name, value in rules.items() if callable(value)]
        return self.locked.union(self.fixed_for_the_round, self.hidden, functions)

    def expect_free(self, names: Collection[str]) -> None:
        """Raises, saying who has fixed them, if a pupil cannot change all of these settings."""
        if barred := sorted(self.fixed.intersection(names)):
            is_the_rounds = barred[0] in self.fixed_for_the_round
            why = fixed_by_the_round if is_the_rounds else fixed_by_the_lesson
            raise FixedSettingError(why(barred, self.SETTINGS))

    def expect_allowed(self, game: AnyGame, options: SettingValues) -> None:
        """Raises if a saved game was played with another value for some fixed setting."""
        different = self.differences(self.reconciled(self.settings_of(game) | options))
        if barred := sorted(self.fixed.intersection(different) - {"names"}):
            raise FixedSettingError(fixed_by_the_lesson(barred, self.SETTINGS))

    def differences(self, settings: Mapping[str, Any]) -> SettingValues:
        """Validates some settings, and keeps those that differ from the present ones."""
        values = self.values
        return {name: new for name, new in self.check(settings).items() if new != values[name]}

    def changes_for(self, chosen: Mapping[str, Any]) -> SettingValues:
        """Lists the settings that would change, including any that must follow the chosen ones."""
        changes = self.differences(chosen)
        return self.differences(self.reconciled(self.values | changes, changes))

    def changes_for_this_game(self, chosen: SettingValues) -> SettingValues:
        """Keeps those of the chosen settings that need no new game."""
        kept = {
            name: value
            for name, value in chosen.items()
            if not self.starts_again(self.changes_for({name: value}))
        }
        if names := kept.get("names"):
            # The dialog may have had fewer seats than this game, whose other players stay.
            others = self.game.players[len(names) :]
            kept["names"] = [*names, *("" if name in names else name for name in others)]
        return kept

    def values_for_a_round(
        self, teachers: Mapping[str, Any], released: Collection[str]
    ) -> SettingValues:
        """Applies the teacher's settings, which outrank even those that the lesson fixes.

        The settings that were `released` by the last round go back to the lesson's own.
        """
        names = self.fixed.union(released)
        lessons = {name: self.lessons_own[name] for name in self.SETTINGS if name in names}
        # A round that gives rules has no house rules but those that it names.
        usual = {
            name: setting.default
            for name, setting in self.RULES.settings().items()
            if teachers and setting.section == HOUSE_RULES
        }
        return self.reconciled(self.values | lessons | usual | self.check(teachers))

    def options_in(self, values: SettingValues) -> SettingValues:
        return {name: values[name] for name in self.SETTINGS if not self.needs_new_game(name)}

    def rules_with(self, changes: Mapping[str, Any]) -> Any:
        """Gives the game's rules after these changes. Raises if they cannot go together."""
        return self.game.rules.with_settings(self._rules_in({**self.values, **changes}))

    def make_game(self, values: SettingValues, seed: int) -> AnyGame:
        return self.game_with(self.rules_with(values), values, seed)

    def _rules_in(self, values: SettingValues) -> SettingValues:
        return {name: values[name] for name in self.RULES.settings()}


def names_in(values: SettingValues) -> list[str]:
    """Lists a name for each seat. A game replaces a blank one with the seat's own."""
    count: int = values["players"]
    return [*values["names"], *[""] * count][:count]
