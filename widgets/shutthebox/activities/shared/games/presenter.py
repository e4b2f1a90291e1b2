"""What both games' presenters share: settings, locks, dialogs, links and new games."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, Generic, TypeVar

from ....engine.checks import check_known, check_names, default_name
from ....engine.dice import check_seed
from ....engine.errors import IllegalMoveError, SettingError
from ....engine.recorded import RecordedGame
from ....engine.words import listed
from ....page.links import Visit, read_link
from ....page.presenter import Action, Message, Presenter, View, button
from ....page.rounds import BY_HAND, REAL_DICE, Round
from ....page.settings import Setting, expand
from ....results.export import heading_for, results_csv
from ..dialogs import dialog, values_in
from ..rule_words import rules_in_words
from .scorekeeper import Scorekeeper

AnyGame = TypeVar("AnyGame", bound=RecordedGame)
Values = dict[str, Any]


class GamePresenter(Presenter, Generic[AnyGame]):
    TO_FINISH = "play the game to the end"
    GAME: ClassVar[type[Any]]
    SETTINGS: ClassVar[Mapping[str, Setting]]
    RULES: ClassVar[tuple[str, ...]]
    # What a lesson can hide, besides settings.
    PARTS: ClassVar[tuple[str, ...]]

    def __init__(self, settings: Mapping[str, Any] | None = None, seed: int | None = None) -> None:
        super().__init__()
        values = {name: setting.default for name, setting in self.SETTINGS.items()}
        values |= {"names": (), **self.check(settings or {})}
        self.locked: frozenset[str] = frozenset()
        self.hidden: frozenset[str] = frozenset()
        # Which of the page's boards this is, from 1. A link is for just one of them.
        self.place = 1
        self.round, self.scorekeeper = Round(), Scorekeeper()
        self._lessons_own = values
        self._options = self._options_in(values)
        self._chosen_seed = None if seed is None else check_seed(seed)
        self._dialog: View | None = None
        self._proposed: Values = {}
        self._finished_before = False
        self.game = self._new_game(values, check_seed(seed))
        self.game.watch(self._game_changed)
        self._events = self.game.events
        self._moved_on()

    @abstractmethod
    def _new_game(self, settings: Values, seed: int) -> AnyGame: ...

    @abstractmethod
    def _settings_of(self, game: AnyGame) -> Values:
        """The settings that the game itself holds, and "names"."""

    @abstractmethod
    def _moved_on(self) -> None:
        """Forgets whatever belonged to the game's last position."""

    @abstractmethod
    def _results(self) -> list[int]:
        """What this page has to add to a class's results."""

    @abstractmethod
    def _outcomes(self) -> list[int]:
        """Every score, or the winning seat, that the engine has reached in this game."""

    @abstractmethod
    def _settings_dialog(self) -> View: ...

    @property
    def settings(self) -> Values:
        return self._settings_of(self.game) | self._options

    @property
    def begun(self) -> bool:
        return bool(self.game.events)

    @property
    @abstractmethod
    def phase(self) -> str:
        """What the page is waiting for. "over" once the last result has been shown."""

    @property
    def in_play(self) -> bool:
        return self.begun and self.phase != "over"

    @property
    def in_contest(self) -> bool:
        return self.game.seed == self.round.seed

    @property
    def finished(self) -> bool:
        """Whether a whole game has been played here, this one or an earlier one."""
        return self._finished_before or self.phase == "over"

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
        return expand(names, {"settings": every, "rules": cls.RULES}, known)

    @classmethod
    def needs_new_game(cls, name: str) -> bool:
        return name in cls.SETTINGS and cls.SETTINGS[name].restarts

    def configure(self, changes: Mapping[str, Any]) -> None:
        """Changes settings at once, with a new game if they need one."""
        changes = self._differences(changes)
        values = self.settings | changes
        if any(map(self.needs_new_game, changes)):
            self.new_game(values)
        elif "names" in changes:
            self.game.rename(self._names_in(values))
        self._options = self._options_in(values)
        self.scorekeeper.note(self._help_switched_on())
        self.changed()

    def new_game(self, settings: Values | None = None) -> None:
        self.play(self._new_game(settings or self.settings, self._next_seed))

    def join_round(self, new: Round) -> None:
        old = self.round
        self.round = new if new.game == self.KIND else Round(new.id, new.number)
        if self.round.start != old.start:
            self._start_round(*old.settings)

    def label(self, game_name: str) -> str:
        return f"{game_name} {self.place}" if self.place > 1 else game_name

    def switches(self, offered: Mapping[str, tuple[str, list[View]]]) -> list[View]:
        """The settings that stay in plain sight, each given with its heading and its options."""
        return [
            {
                "name": name,
                "label": label,
                "value": self.settings[name],
                "locked": f"fixed for this {self._fixer(name)}" * (name in self._locked),
                "options": options,
            }
            for name, (label, options) in offered.items()
            if name not in self.hidden
        ]

    def play(self, game: AnyGame) -> None:
        self._finished_before = self.finished
        self.game.unwatch(self._game_changed)
        self.game = game
        game.watch(self._game_changed)
        self._game_changed(afresh=True)

    def arrive(self, visit: Visit) -> bool:
        starting = self.settings
        resumed = super().arrive(visit)
        if not (resumed and visit.saved and visit.reloaded):
            self._follow_link(visit.query, starting)
        return resumed

    def on_settings(self, action: Action) -> None:
        self._dialog = self._settings_dialog()

    def on_close(self, action: Action) -> None:
        self._dialog = None

    def on_change(self, action: Action) -> None:
        changes = self._differences(values_in(action) | values_in(action, "fixed"))
        if barred := sorted(self.fixed & changes.keys()):
            raise SettingError(f"This {self._fixer(barred[0])} has fixed {listed(barred)}.")
        if self.in_play and any(map(self.needs_new_game, changes)):
            self._ask_first(changes, "The new rules need a new game. This game will be lost.")
        else:
            self._dialog = None
            self.configure(changes)

    def on_new_game(self, action: Action) -> None:
        if self.in_contest and self.phase != "over":
            raise IllegalMoveError("This is the contest! Finish this game first.")
        if self.in_play:
            self._ask_first({}, "This game will be lost.")
        else:
            self.new_game()
            if self.round.seed is not None:
                self.feedback = Message("This game is just for practice.")

    def on_confirm(self, action: Action) -> None:
        if self._dialog and self._dialog["name"] == "confirm":
            values = self.settings | self._proposed
            self._options = self._options_in(values)
            self.new_game(values)

    def on_download(self, action: Action) -> None:
        if not (results := self._results()):
            raise IllegalMoveError("There is no result to save yet. Play on!")
        rules = self.game.rules
        text = results_csv({heading_for(rules): results}, rules, identity=f"game {self.game.seed}")
        self.offer_file("my-results.csv", text)

    def on_share(self, action: Action) -> None:
        link, note = self._link()
        control = {"kind": "link", "name": "link", "label": "Link", "value": link}
        control |= {"copied": "Copied.", "not_copied": "Select the link, then copy it."}
        title = "A link to these settings"
        self._dialog = dialog("share", title, note, [control], close="Done")

    @property
    def _next_seed(self) -> int:
        """A seeded lesson is repeatable, but no game in it repeats another's dice."""
        return self.game.seed + self.begun

    @property
    def _locked(self) -> frozenset[str]:
        return self.locked.union(self.round.settings)

    @property
    def fixed(self) -> frozenset[str]:
        """What a pupil cannot change."""
        return self._locked | self.hidden

    @property
    def _has_teacher_tools(self) -> bool:
        return not ("teacher" in self.hidden or self.in_contest)

    def _fixer(self, name: str) -> str:
        return "round" if name in self.round.settings else "lesson"

    def _start_round(self, *released: str) -> None:
        """The teacher's settings outrank even those that the lesson fixes."""
        own = {name: self._lessons_own[name] for name in self.SETTINGS}
        back = {name: own[name] for name in own if name in self.fixed or name in released}
        values = self.settings | back | self.check(self.round.settings)
        self._options, self._chosen_seed = self._options_in(values), None
        self.play(self._new_game(values, check_seed(self.round.seed)))
        contest = " Everyone has the same dice." * (self.round.seed is not None)
        rules = f" {rules_in_words(self.game.rules)}." * bool(self.round.settings)
        self.feedback = Message(f"Round {self.round.number}!{rules}{contest}")

    def _help_switched_on(self) -> list[str]:
        return []

    def _keep_score(self) -> None:
        typed = REAL_DICE if self._options["real_dice"] else BY_HAND
        latest = self.game.events[-1].kind
        self.scorekeeper.note(
            [*self._help_switched_on(), *{"typed": [typed], "arrange": [BY_HAND]}.get(latest, [])]
        )
        self.scorekeeper.follow(self.game, self._outcomes(), self.round)

    def _frame(self) -> View:
        """The parts of the view that surround either game."""
        tools = [button("New game", "new_game", icon="again")]
        if self._results():
            tools.append(button("Download results", "download", icon="download"))
        if self._has_teacher_tools:
            tools += self._teacher_tools()
            if self.visit.route:
                tools.append(button("Copy link", "share", icon="link") | {"copy": self._link()[0]})
        has_panel = bool(self._settings_dialog()["sections"])
        return {
            "dialog": self._dialog,
            "tools": tools,
            "settings": button("Settings", "settings", icon="settings") if has_panel else None,
            "full_screen": {"enter": "Full screen", "leave": "Leave full screen"},
            "read_aloud": None if "read_aloud" in self.hidden else "Read aloud",
        }

    def _teacher_tools(self) -> list[View]:
        return []

    def _controls(self, *names: str) -> list[View]:
        settings = self.settings
        return [
            self._names_control()
            if name == "names"
            else self.SETTINGS[name].control(settings[name], name in self._locked)
            for name in names
            if name not in self.hidden
        ]

    def _names_control(self) -> View:
        names = self.game.players
        seats = [
            {
                "label": f"Player {seat + 1}'s name",
                "placeholder": default_name(seat),
                "value": "" if name == default_name(seat) else name,
            }
            for seat in range(self.SETTINGS["players"].choices[-1])
            for name in [names[seat] if seat < len(names) else ""]
        ]
        locked = "names" in self.locked
        return {
            "kind": "names",
            "name": "names",
            "seats": seats,
            "count": len(names),
            "locked": locked,
        }

    def _ask_first(self, changes: Values, text: str) -> None:
        self._proposed = changes
        confirm = button("Start a new game", "confirm")
        self._dialog = dialog("confirm", "Start again?", text, submit=confirm, close="Keep playing")

    def _refused(self, reason: str) -> None:
        if self._dialog:
            self._dialog = self._dialog | {"error": reason}
        else:
            super()._refused(reason)

    def _game_changed(self, afresh: bool = False) -> None:
        if afresh or self.game.events is not self._events:
            self._events = self.game.events
            self.step += 1
            self.feedback = self._dialog = None
            self._moved_on()
            if afresh:
                self.scorekeeper.take_up(self._outcomes())
            else:
                self._keep_score()
        self.changed()

    def _differences(self, changes: Mapping[str, Any]) -> Values:
        settings = self.settings
        return {name: new for name, new in self.check(changes).items() if new != settings[name]}

    def _options_in(self, values: Values) -> Values:
        return {
            name: values[name] for name, setting in self.SETTINGS.items() if not setting.restarts
        }

    @staticmethod
    def _names_in(values: Values) -> list[str]:
        count: int = values["players"]
        return [*values["names"], *[""] * count][:count]

    def _link(self) -> tuple[str, str]:
        # Names stay out, since addresses end up in servers' logs.
        settings = self.settings
        query = {
            name: setting.write(settings[name])
            for name, setting in self.SETTINGS.items()
            if name not in self.fixed
        }
        if self._chosen_seed is not None:
            query["seed"] = str(self._chosen_seed)
        if self.place > 1:
            query["board"] = str(self.place)
        return self.visit.share(query)

    def _follow_link(self, query: str, starting: Values) -> None:
        linked, problems = read_link(query, self.SETTINGS, self.place)
        seed = linked.pop("seed", None)
        if barred := sorted(
            name for name in self.fixed & linked.keys() if linked[name] != starting[name]
        ):
            problems = f"{problems} This lesson has fixed {listed(barred)}.".strip()
        if problems:
            self.trouble = f"Part of this link was left out. {problems}"
        if linked:
            free = {name: value for name, value in linked.items() if name not in self.fixed}
            self.configure(starting | {"names": self.game.players} | free)
        if seed is not None and not self.round.start:
            self._chosen_seed = seed
            if seed != self.game.seed:
                self.play(self._new_game(self.settings, seed))

    def _saved(self) -> dict[str, Any]:
        in_class = {"round": self.round.start, "marks": self.scorekeeper.marks}
        return {
            **(in_class if self.round.id else {}),
            "game": self.game.to_dict(),
            "options": self._options,
            "seed": self._chosen_seed,
            "finished": self._finished_before,
        }

    def _restore(self, saved: dict[str, Any]) -> None:
        game = self.GAME.from_dict(saved["game"])
        options = self._options_in(self._options | self.check(saved["options"]))
        seed = None if saved["seed"] is None else check_seed(saved["seed"])
        different = self._differences(self._settings_of(game) | options).keys() - {"names"}
        marks = [*saved.get("marks", ())]
        missed_a_round = self.round.start and saved.get("round") != self.round.start
        if not missed_a_round and (barred := sorted(self.fixed & different)):
            raise SettingError(f"This lesson has fixed {listed(barred)}.")
        self._options, self._chosen_seed = options, seed
        self.play(game)
        self._finished_before = saved.get("finished") is True
        self.scorekeeper.note(marks)
        if missed_a_round:
            self._start_round()
