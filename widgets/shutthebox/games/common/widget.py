"""What both games' widgets share: settings as traits that follow the presenter."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar

import traitlets

from ...engine.checks import check_known
from ...engine.errors import SettingError
from ...engine.names import check_players
from ...engine.words import quoted
from ...runtime.page import current_page
from ...runtime.rounds import Round
from ...runtime.widget import PresenterWidget, StateTrait
from .presenter import GamePresenter
from .rounds import join_round
from .state import AnyGame

AnyRules = TypeVar("AnyRules")


class TraitSettingError(SettingError, traitlets.TraitError):
    """A wrong setting, as both this package and traitlets expect to catch it."""


class SettingTrait(StateTrait):
    """A trait that passes its value to the presenter, whose state is the true one."""

    def get(self, obj: Any, cls: Any = None) -> Any:
        return obj._setting(self.name)

    def set(self, obj: Any, value: Any) -> None:
        try:
            obj._change_setting(self.name, value)
        except SettingError as error:
            raise TraitSettingError(str(error)) from None


class GameWidget(PresenterWidget[GamePresenter[AnyGame]], Generic[AnyRules, AnyGame]):
    _PRESENTER: type[GamePresenter[AnyGame]]

    names = SettingTrait()
    locked = SettingTrait()
    hidden = SettingTrait()
    winners = StateTrait()
    finished = StateTrait()

    def __init_subclass__(cls, **kwargs: Any) -> None:
        """Gives the widget a trait for each of its presenter's settings."""
        super().__init_subclass__(**kwargs)
        if "_PRESENTER" in vars(cls):
            for name in cls._PRESENTER.SETTINGS:
                trait = SettingTrait()
                setattr(cls, name, trait)
                trait.class_init(cls, name)

    if TYPE_CHECKING:
        # Stands for those traits.
        def __getattr__(self, name: str) -> Any: ...

    def __init__(
        self,
        rules: AnyRules | AnyGame | None = None,
        *,
        seed: int | None = None,
        locked: str | Iterable[str] = (),
        hidden: str | Iterable[str] = (),
        **settings: Any,
    ) -> None:
        kind = self._PRESENTER
        game: Any = rules if isinstance(rules, kind.GAME) else None
        if isinstance(rules, kind.RULES):
            settings = rules.in_use() | settings
        elif rules is not None and game is None:
            raise SettingError(
                f"Give the rules as {kind.RULES.__name__}(...), not {quoted(rules)}."
            )
        stock = {name: settings.pop(name) for name in ("layout", "tooltip") if name in settings}
        check_known(settings, [*kind.SETTINGS, "names", "seed", "locked", "hidden"])
        if game is not None and (seed is not None or any(map(kind.needs_new_game, settings))):
            raise SettingError("A game already has its rules, players and seed. Leave them out.")
        given_rules = rules if isinstance(rules, kind.RULES) else None
        presenter = kind(self._with_names(settings), seed, given_rules)
        presenter.locked = kind.named(locked, parts=False)
        presenter.hidden = kind.named(hidden, parts=True)
        page = current_page()
        presenter.place = page.next_number("game")
        self._expect_to_follow((game or presenter.game).rules)
        if game is not None:
            presenter.play(game)
        played = presenter.game.rules
        # A function or a set may be spelt differently on each run. The rules never are.
        spelt = {
            name: one for name, one in settings.items() if name != "start" and not callable(one)
        }
        asked_for: tuple[object, ...] = sorted(spelt.items()), seed
        if played.own_code or "start" in settings:
            asked_for += (played,)
        super().__init__(presenter, asked_for, **stock)
        if page.class_line and played.own_function:
            presenter.scorekeeper.is_apart = True
        elif page.class_line:
            playing = {name: presenter.settings[name] for name in kind.SETTINGS}
            page.class_line.announce(presenter.KIND, playing)
            presenter.scorekeeper.report = page.class_line.report
            presenter.scorekeeper.report_progress = page.class_line.report_progress
            page.class_line.follow_rounds(self._join_round)

    @property
    def game(self) -> AnyGame:
        """The game being played. A change of rules, or Play again, replaces it."""
        return self._presenter.game

    @game.setter
    def game(self, game: AnyGame) -> None:
        if not isinstance(game, self._presenter.GAME):
            raise SettingError(
                f"game must be a {self._presenter.GAME.__name__}, not {quoted(game)}."
            )
        self._expect_to_follow(game.rules)
        with self._changing():
            self._presenter.play(game)

    @property
    def rules(self) -> AnyRules:
        rules: AnyRules = self._state("rules")
        return rules

    def new_game(self) -> None:
        """Starts again with the same settings."""
        with self._changing():
            self._presenter.new_game()

    def _expect_to_follow(self, rules: Any) -> None:
        if current_page().class_line:
            rules.refuse_own_play(
                "A class's chart would show the usual chances. Use shutthebox serve for it."
            )

    def _join_round(self, new: Round) -> None:
        self._activity.attempt(lambda: join_round(self._presenter, new))

    def _state(self, name: str) -> Any:
        return getattr(
            self.game if hasattr(self.game, name) and name != "finished" else self._presenter, name
        )

    def _setting(self, name: str) -> Any:
        presenter = self._presenter
        return (
            getattr(presenter, name) if name in ("locked", "hidden") else presenter.settings[name]
        )

    def _change_setting(self, name: str, value: object) -> None:
        presenter = self._presenter
        if (
            callable(value)
            and self._activity.page.class_line
            and not presenter.scorekeeper.is_apart
        ):
            raise SettingError("In a class, give a function to the board when you make it.")
        with self._changing():
            if name in ("locked", "hidden"):
                setattr(presenter, name, presenter.named(value, parts=name == "hidden"))
            else:
                presenter.configure(self._with_names({name: value}))

    def _with_names(self, settings: dict[str, Any]) -> dict[str, Any]:
        """`players` is a number, so that it links to a slider, but it takes names too."""
        given = settings.get("names", settings.get("players"))
        if not isinstance(given, Sequence) or isinstance(given, str):
            return settings
        counts = self._PRESENTER.SETTINGS["players"].choices
        if "names" in settings and "players" in settings:
            return settings
        names = check_players(given, range(counts[0], counts[-1] + 1))
        return settings | {"players": len(names), "names": names}
