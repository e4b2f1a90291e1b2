"""What either game's presenter holds: the game, its settings, and which of them are fixed."""

from abc import abstractmethod
from collections.abc import Collection, Mapping
from typing import Any, ClassVar, Generic, TypeVar

from ...engine.checks import check_known
from ...engine.dice import check_seed
from ...engine.names import check_names
from ...engine.recorded import RecordedGame
from ...engine.settings import GameRules, Setting, expand
from ...locale import say
from ...runtime.identities import new_identity
from ...runtime.presenter import Presenter, Untyped
from ...runtime.rounds import BY_HAND, REAL_DICE, ContestGame, Round
from .scorekeeper import Scorekeeper

AnyGame = TypeVar("AnyGame", bound=RecordedGame)
Values = dict[str, Any]
# Seeds that are nearer than this belong to one run of games.
LONGEST_RUN = 1000


class GameState(Presenter, Generic[AnyGame]):
    # Translators: An order, listed in "Not yet! First {things_to_do}."
    TO_FINISH = say("play the game to the end")
    MOST_EARLIER = 8
    GAME: ClassVar[type[Any]]
    RULES: ClassVar[type[GameRules]]
    # The rules' own settings, and those of the page.
    SETTINGS: ClassVar[Mapping[str, Setting]]
    # The options of the settings that stay in plain sight. The rest are in the dialog.
    SWITCHES: ClassVar[Mapping[str, list[Untyped]]]
    # What a lesson can hide, besides settings.
    PARTS: ClassVar[tuple[str, ...]]

    def __init__(
        self,
        settings: Mapping[str, Any] | None = None,
        seed: int | None = None,
        rules: GameRules | None = None,
    ) -> None:
        """`rules` matters only as a subclass, which every later game here then keeps."""
        super().__init__()
        values = {name: setting.default for name, setting in self.SETTINGS.items()}
        values |= {"names": (), **self.check(settings or {})}
        values = self.reconciled(values, chosen=values)
        self.locked: frozenset[str] = frozenset()
        self.hidden: frozenset[str] = frozenset()
        # Which of the page's boards this is, from 1. A link is for just one of them.
        self.place = 1
        self.round, self.scorekeeper = Round(), Scorekeeper()
        self.lessons_own = values
        # The settings that can change in mid-game. The game itself holds the others.
        self.options = self.options_in(values)
        self.chosen_seed = None if seed is None else check_seed(seed)
        self.finished_before = False
        # The settings in the link that the page was opened with. None if a save does not say.
        self.link: str | None = ""
        # The seed will not do for this, as a link or a contest gives a whole class the same one.
        self.identity = new_identity()
        rules = (rules or self.RULES()).with_settings(self._rules_in(values))
        self.game = self._game_with(rules, values, check_seed(seed))
        self.game.watch(self._game_changed)
        self._events = self.game.events
        # The options are changed for a new game before the old one is set aside.
        self._played_with = self.options
        self._moved_on()

    @abstractmethod
    def _game_with(self, rules: Any, settings: Values, seed: int) -> AnyGame: ...

    @abstractmethod
    def settings_of(self, game: AnyGame) -> Values:
        """The settings that the game itself holds, and "names"."""

    @property
    @abstractmethod
    def phase(self) -> str:
        """What the page is waiting for. "over" once the last result has been shown."""

    @abstractmethod
    def _moved_on(self) -> None:
        """Forgets whatever belonged to the game's last position."""

    @abstractmethod
    def _outcomes(self) -> list[int]:
        """Every score, or the winning seat, that the engine has reached in this game."""

    @property
    def settings(self) -> Values:
        return self.settings_of(self.game) | self.options

    @property
    def begun(self) -> bool:
        return bool(self.game.events)

    @property
    def in_play(self) -> bool:
        return self.begun and self.phase != "over"

    @property
    def in_contest(self) -> bool:
        return self.game.seed == self.round.seed

    @property
    def finished(self) -> bool:
        """Whether a whole game has been played here, this one or an earlier one."""
        return self.finished_before or self.phase == "over"

    @property
    def fixed(self) -> frozenset[str]:
        """What a pupil cannot change."""
        # No menu could bring a notebook's own function back.
        functions = [name for name, one in self.game.rules.to_settings().items() if callable(one)]
        return self.locked.union(self.round.settings, self.hidden, functions)

    def switch_options(self) -> Mapping[str, list[Untyped]]:
        return self.SWITCHES

    @classmethod
    def check(cls, settings: Mapping[str, Any]) -> Values:
        check_known(settings, [*cls.SETTINGS, "names"])
        return {
            name: check_names(value) if name == "names" else cls.SETTINGS[name].check(value)
            for name, value in settings.items()
        }

    @classmethod
    def named(cls, names: object, *, parts: bool) -> frozenset[str]:
        """The settings, and perhaps the parts, that a lesson asks to lock or hide."""
        every = [*cls.SETTINGS, "names"]
        known = [*every, *cls.PARTS] if parts else every
        return expand(names, {"settings": every, "rules": cls.RULES.settings()}, known)

    @classmethod
    def needs_new_game(cls, name: str) -> bool:
        return name in cls.SETTINGS and cls.SETTINGS[name].needs_new_game

    def differences(self, changes: Mapping[str, Any]) -> Values:
        settings = self.settings
        return {name: new for name, new in self.check(changes).items() if new != settings[name]}

    def reconciled(self, values: Values, chosen: Collection[str] = ()) -> Values:
        """Adjusts settings that cannot go together, in favour of those that were just `chosen`."""
        return values

    def changes_for(self, chosen: Mapping[str, Any]) -> Values:
        """The settings that would change, including any that have to follow the chosen ones."""
        changes = self.differences(chosen)
        return self.differences(self.reconciled(self.settings | changes, changes))

    def starts_again(self, changes: Mapping[str, Any]) -> bool:
        """Whether the game that is here could not carry on after these changes."""
        return any(map(self.needs_new_game, changes))

    def offered(self, name: str) -> Setting:
        """The setting, with only the choices that a pupil can make here."""
        return self.SETTINGS[name]

    def options_in(self, values: Values) -> Values:
        return {name: values[name] for name in self.SETTINGS if not self.needs_new_game(name)}

    def _rules_in(self, values: Values) -> Values:
        return {name: values[name] for name in self.RULES.settings()}

    def rules_with(self, changes: Mapping[str, Any]) -> Any:
        """Raises if they cannot go together."""
        return self.game.rules.with_settings(self._rules_in(self.settings | dict(changes)))

    def make_game(self, settings: Values, seed: int) -> AnyGame:
        return self._game_with(self.rules_with(settings), settings, seed)

    def configure(self, changes: Mapping[str, Any], rules: GameRules | None = None) -> None:
        """Changes settings at once, with a new game if they need one.

        `rules` matters only if it differs by more than its settings, as another subclass does.
        """
        changes = self.changes_for(changes)
        values = self.settings | changes
        if rules and (
            type(rules) is not type(self.game.rules) or rules != self.rules_with(changes)
        ):
            self.play(self._game_with(rules, values, self._next_seed))
        elif self.starts_again(changes):
            self.new_game(values)
        elif "names" in changes:
            self.game.rename(names_in(values))
        self.options = self.options_in(values)
        self.scorekeeper.note(self._help_switched_on())
        self.changed()

    def new_game(self, settings: Values | None = None) -> None:
        self.play(self.make_game(self.reconciled(settings or self.settings), self._next_seed))

    def play(self, game: AnyGame) -> None:
        if game is not self.game:
            self.set_aside()
        self.take_up(game)

    def take_up(self, game: AnyGame) -> None:
        """Unlike `play`, this keeps no way back to the game that was here."""
        self.finished_before, self.identity = self.finished, new_identity()
        self.game.unwatch(self._game_changed)
        self.game = game
        game.watch(self._game_changed)
        self._game_changed(afresh=True)

    def report_progress(self) -> None:
        """The class server holds a contest game, so that every tab of a device shows the one."""
        if self.in_contest:
            game = ContestGame(self.round.id, self.identity, self.game.to_dict()["events"])
            self.round = self.round.with_game(game)
            self.scorekeeper.report_progress(game)

    def result_id(self, place: int) -> str:
        """Names one of this game's outcomes, so that it counts once wherever it turns up."""
        return f"{self.identity}-{place + 1}"

    @property
    def _next_seed(self) -> int:
        """A seeded lesson is repeatable, but no game in it repeats another's dice."""
        if not self.begun:
            return self.game.seed
        # A game that was brought back may have been followed by others already.
        used = [self.game.seed, *(one.seed for one in self.earlier)]
        return max(seed for seed in used if 0 <= seed - self.game.seed < LONGEST_RUN) + 1

    def _game_changed(self, afresh: bool = False) -> None:
        if afresh or self.game.events is not self._events:
            self._events, self._played_with = self.game.events, self.options
            self.revision += 1
            self.feedback = self.dialog = None
            self._moved_on()
            if afresh:
                self.scorekeeper.take_up(self._outcomes())
            else:
                self._keep_score()
        self.changed()

    def _help_switched_on(self) -> list[str]:
        return []

    def _keep_score(self) -> None:
        self.scorekeeper.note(self._help_switched_on())
        latest = self.game.events[-1].kind
        if latest == "typed" and self.options["real_dice"]:
            self.scorekeeper.note([REAL_DICE])
        elif latest in ("typed", "arrange"):
            self.scorekeeper.note([BY_HAND])
        self.scorekeeper.follow(self.game, self._outcomes(), self.round, self.result_id)
        self.report_progress()


def names_in(values: Values) -> list[str]:
    """A name for each seat. A blank one takes the seat's own."""
    count: int = values["players"]
    return [*values["names"], *[""] * count][:count]
