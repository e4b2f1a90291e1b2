"""The base of every game's widget, which has a trait for each of its presenter's settings."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

from ...engine.checks import YES_OR_NO, check_known
from ...engine.errors import SettingError
from ...engine.names import check_names, check_players
from ...engine.settings import GameRules, Setting
from ...engine.words import quoted
from ...locale import english
from ...runtime.configurable import ConfigurableWidget, Settings, SettingTrait, setting
from ...runtime.page import current_page
from ...runtime.rounds import Round
from ...runtime.widget import state
from .game_setup import AnyGame
from .presenter import GamePresenter

AnyRules = TypeVar("AnyRules", bound=GameRules)
Init = TypeVar("Init", bound=Callable[..., None])


def signature_only(init: Init) -> Init:
    """For a game's `__init__`, which names the settings for Tab and Shift-Tab and has no body.

    A body could not tell a setting that was left out from one that was given at its default, and
    the activity's identity depends on that. So the call goes as it is to `GameWidget.__init__`.
    """

    @wraps(init)
    def forward(self: "GameWidget[Any, Any]", /, *args: Any, **kwargs: Any) -> None:
        GameWidget.__init__(self, *args, **kwargs)

    return cast(Init, forward)


class GameWidget(ConfigurableWidget[GamePresenter[AnyGame, Any]], Generic[AnyRules, AnyGame]):
    """A game's widget names its `_PRESENTER`, and adds any read-only traits with `@state`."""

    _PRESENTER: type[GamePresenter[AnyGame, Any]]

    def __init_subclass__(cls, **kwargs: Any) -> None:
        """Gives the widget a trait for its rules, and one for each of its presenter's settings."""
        super().__init_subclass__(**kwargs)
        if "_PRESENTER" in vars(cls):
            setup = cls._PRESENTER.SETUP
            about = "All of the rules as one object, to link by. Other rules start a new game."
            cls._add_setting("rules", SettingTrait(setup.RULES(), cls._check_rules, about))
            for name, declared in setup.SETTINGS.items():
                cls._add_setting(name, _trait_for(declared))

    if TYPE_CHECKING:
        # These stand for the traits that `__init_subclass__` adds.
        rules: AnyRules

        def __getattr__(self, name: str) -> Any: ...

    def __init__(
        self, rules: AnyRules | AnyGame | None = None, *, seed: int | None = None, **kwargs: Any
    ) -> None:
        game: Any = rules if isinstance(rules, self._PRESENTER.SETUP.GAME) else None
        names = [name for name in kwargs if isinstance(self._traits.get(name), SettingTrait)]
        given = {name: kwargs.pop(name) for name in names}
        if game is not None:
            self._check_game_fits(game, given, seed)
            defaults = self._stage_arguments({"rules": game.rules, **given}, kwargs)
        else:
            given = given if rules is None else {"rules": rules, **given}
            defaults = self._stage_arguments(given, kwargs)
        self._make_presenter(self._validate_staged(), seed, game)
        asked_for = self._asked_for(defaults | given, seed, has_a_game=game is not None)
        super().__init__(self._presenter, asked_for, **kwargs)
        self._join_the_class()

    @setting(())
    def names(self, names: object) -> tuple[str, ...]:
        """The players' names. Giving more or fewer of them changes `players`."""
        return check_names(names)

    @setting(frozenset())
    def locked(self, names: object) -> frozenset[str]:
        """The settings that pupils see but cannot change. "rules" and "settings" are groups."""
        return self._PRESENTER.SETUP.named(names, parts=False)

    @setting(frozenset())
    def hidden(self, names: object) -> frozenset[str]:
        """The settings, and the parts of the page, that pupils do not see."""
        return self._PRESENTER.SETUP.named(names, parts=True)

    @state
    def winners(self) -> tuple[str, ...]:
        """The names of those who won. Empty until the game is over."""
        return self.game.winners

    @state
    def finished(self) -> bool:
        """Whether a whole game has been played here, this one or an earlier one."""
        return self._presenter.finished

    @property
    def game(self) -> AnyGame:
        """The game being played, which you can replace. New rules or Play again replace it too."""
        return self._presenter.game

    @game.setter
    def game(self, game: AnyGame) -> None:
        if not isinstance(game, self._presenter.SETUP.GAME):
            raise SettingError(
                f"game must be a {self._presenter.SETUP.GAME.__name__}, not {quoted(game)}."
            )
        self._check_playable(game.rules)
        with self._activity.changing():
            self._presenter.play(game)

    def new_game(self) -> None:
        """Starts again with the same settings."""
        with self._activity.changing():
            self._presenter.new_game()

    def _make_presenter(self, settings: Settings, seed: int | None, game: AnyGame | None) -> None:
        kind, common = self._PRESENTER, self._in_the_dialog(settings)
        if game is None:
            self._presenter = kind(common, seed, settings.get("rules"))
        else:
            options = [name for name in common if not kind.SETUP.needs_new_game(name)]
            self._presenter = kind({name: common[name] for name in options})
        self._presenter.link.number = current_page().next_number("game")
        self._check_playable((game or self.game).rules)
        if game is not None:
            if settings.get("names"):
                game.rename(settings["names"])
            self._presenter.play(game)
        # What is left, such as `locked`, is not for the presenter's constructor.
        rest = settings.keys() - common.keys() - {"rules"}
        self._apply_settings({name: settings[name] for name in rest})

    def _refuse_keywords(self, unknown: list[str], known: list[str]) -> None:
        check_known(unknown, known)

    def _in_the_dialog(self, settings: Settings) -> Settings:
        """Picks out the settings that the Settings dialog has too, which the presenter takes."""
        known = self._PRESENTER.SETUP.SETTINGS
        return {name: value for name, value in settings.items() if name in known or name == "names"}

    def _asked_for(self, given: Settings, seed: int | None, has_a_game: bool) -> object:
        """What the identity is made from. Browsers keep work under it, so it must never change."""
        settings = given["rules"].in_use() | given if "rules" in given else given
        # A function or a set may be spelt differently on each run. The rules never are.
        spelt = [
            (name, value)
            for name, value in sorted(self._in_the_dialog(settings).items())
            if name != "start" and not callable(value)
        ]
        rules = self.game.rules
        return (spelt, seed, rules) if rules.own_code or "start" in settings else (spelt, seed)

    def _check_rules(self, rules: object) -> object:
        wanted = self._PRESENTER.SETUP.RULES
        if not isinstance(rules, wanted):
            raise SettingError(f"Give the rules as {wanted.__name__}(...), not {quoted(rules)}.")
        return rules

    def _check_game_fits(self, game: AnyGame, given: Settings, seed: int | None) -> None:
        """Refuses arguments that cannot go with a game that was given to carry on with."""
        if seed is not None or any(map(self._PRESENTER.SETUP.needs_new_game, given)):
            raise SettingError("A game already has its rules, players and seed. Leave them out.")

    def _check_playable(self, rules: Any) -> None:
        """Refuses a subclass of the rules whose changes this widget could not show."""
        if current_page().class_line:
            rules.refuse_own_play(
                "A class's chart would show the usual chances. Use shutthebox serve for it."
            )

    def _join_the_class(self) -> None:
        presenter, line = self._presenter, self._page.class_line
        if line and self.game.rules.own_function:
            presenter.scorekeeper.is_apart = True
        elif line:
            settings = presenter.settings
            line.announce(
                presenter.KIND, {name: settings[name] for name in presenter.SETUP.SETTINGS}
            )
            presenter.scorekeeper.report = line.report
            presenter.scorekeeper.report_progress = line.report_progress
            line.follow_rounds(self._join_round)

    def _join_round(self, new: Round) -> None:
        self._activity.attempt(lambda: self._presenter.join_round(new))

    def _stage(self, name: str, value: object) -> None:
        """Also stages whatever the value implies: each of the rules, or the number of players."""
        is_a_list = isinstance(value, Sequence) and not isinstance(value, str)
        # `players` is a number, so that it links to a slider, but it takes names too.
        if is_a_list and (name == "players" or (name == "names" and value and self._counts_names)):
            counts = self._PRESENTER.SETUP.SETTINGS["players"].choices
            names = check_players(value, range(counts[0], counts[-1] + 1))
            self._store_staged({"players": len(names), "names": names})
            return
        super()._stage(name, value)
        if name == "rules":
            self._store_staged(self.rules.to_settings())

    @property
    def _counts_names(self) -> bool:
        """Whether the names decide the number of players, which has not been given with them."""
        return "players" not in (self._staged or {})

    def _validate_staged(self) -> Settings:
        """Validates the single settings first, and then the rules that they add up to."""
        assert self._staged is not None
        self._staged.pop("rules", None)
        settings = super()._validate_staged()
        if changed := {name: settings[name] for name in self.rules.settings() if name in settings}:
            self._stage("rules", self.rules.with_settings(changed))
            self._validate_setting("rules")
        return dict(self._staged)

    def _validate_choice(self, chosen: Settings) -> Settings:
        return self._in_the_dialog(super()._validate_choice(chosen))

    def _read_settings(self) -> Settings:
        setup = self._presenter.setup
        rest = {"rules": self.game.rules, "locked": setup.locked, "hidden": setup.hidden}
        return self._presenter.settings | rest

    def _apply_settings(self, settings: Settings) -> None:
        presenter, rules = self._presenter, settings.get("rules")
        if rules is not None and rules != self.game.rules:
            self._check_playable(rules)
            if rules.own_function and self._page.class_line and not presenter.scorekeeper.is_apart:
                raise SettingError("In a class, give a function to the board when you make it.")
        if changes := self._in_the_dialog(settings):
            presenter.configure(changes, rules)
        presenter.setup.locked = settings.get("locked", presenter.setup.locked)
        presenter.setup.hidden = settings.get("hidden", presenter.setup.hidden)


def _trait_for(declared: Setting) -> SettingTrait:
    """Makes a setting's trait, whose help gives its label in the dialog and its choices."""
    choices, about = declared.choices, f"The setting “{english(declared.label)}”"
    # Any other kind of setting takes more than its menu offers.
    if type(declared) is Setting and isinstance(choices, range):
        about += f": {choices[0]} to {choices[-1]}"
    elif type(declared) is Setting:
        about += f": {(' or ' if choices == YES_OR_NO else ', ').join(map(repr, choices))}"
    about += f". The default is {declared.default!r}."
    return SettingTrait(declared.default, lambda widget, value: declared.check(value), about)
