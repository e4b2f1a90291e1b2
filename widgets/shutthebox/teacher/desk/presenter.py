"""The teacher's controls for a live class: who is here, new rounds, and the stored results."""

from collections.abc import Callable, Collection, Mapping
from typing import Any, TypedDict

from ...engine.errors import IllegalMoveError
from ...engine.settings import GameRules, Setting, by_name
from ...games.common.rule_controls import house_rules_fold, is_a_house_rule
from ...games.common.spec import GameSpec
from ...games.registry import spec_of_kind, usual_spec
from ...locale import filled, joined, say, sentences
from ...runtime.actions import Action
from ...runtime.views import View
from ...ui.controls import Values, control, tick
from ...ui.dialogs import dialog, section
from ...ui.views import ActivityView, ButtonView, Message, MessageView, button
from ..live_class import LiveClass
from ..presenter import Snapshot, TeachersPresenter
from ..store.history import History, read_history, write_history
from ..store.records import Records
from ..words import pupils_here

# Translators: Leave --pupils as it is: it is typed in the command.
FULL = say(
    "The class is full. Ask pupils to share a device, or stop the command, run it again with a "
    "bigger --pupils, and carry on from Next class."
)
FULL_FOR_THIS_COMPUTER = say(
    "The class is full, and this computer cannot take a bigger one. Ask pupils to share a device."
)
# Translators: {why} is the computer's own reason. Download all results is a button.
NOT_STORED = say(
    "Results cannot be stored on this computer just now ({why}). They are all still here, and will "
    "be stored as soon as they can be. Make some room on the disk, or press Download all results "
    "before you stop the class."
)


class DeskPupilView(TypedDict):
    name: str
    # How many results the pupil has sent in this round, or else why they are not here.
    note: str
    here: bool


class DeskView(ActivityView):
    # These three are about the round. They are empty for a lesson with no game.
    title: str
    text: str
    primary: ButtonView | None
    message: MessageView
    # The heading over the pupils, and the key to their numbers.
    joined: str
    key: str
    pupils: list[DeskPupilView]
    tools: list[ButtonView]


class DeskPresenter(TeachersPresenter[DeskView]):
    KIND = "desk"

    def __init__(self, records: Records, live: LiveClass) -> None:
        super().__init__()
        self._records, self._live, self._store = records, live, live.store
        self._was_in_trouble = False
        self._download = Snapshot[History]()
        self.is_full: Callable[[], bool] = lambda: False
        self.could_be_bigger: Callable[[], bool] = lambda: True
        self.use_lesson(*self.usual_game())

    @staticmethod
    def usual_game() -> tuple[str, dict[str, Any]]:
        """Gives the kind and the settings of the game to use for a lesson that has none."""
        spec = usual_spec()
        return spec.kind, {name: setting.default for name, setting in _offered_for(spec).items()}

    def use_lesson(self, kind: str, settings: Mapping[str, Any]) -> None:
        """Takes the lesson's first board or table as the class's game."""
        self._kind, self._game = kind, spec_of_kind(kind)
        self._lesson_settings = {name: settings[name] for name in _offered_for(self._game)}

    @property
    def _settings(self) -> dict[str, Any]:
        """The lesson's own settings, overridden by any that the teacher set for the round."""
        now = self._store.round
        return self._lesson_settings | dict(now.settings if now.game == self._kind else {})

    def rules(self) -> GameRules:
        return self._game.rules.from_settings(self._settings)

    def act(self, action: Action) -> None:
        self._download.follow(action)
        super().act(action)

    def on_new_round(self) -> None:
        game, settings = self._game, self._settings
        rules = self.rules()
        controls = {
            name: game.rule_control(rules, name)
            for name in _offered_for(game)
            if name in rules.settings()
        }
        house = [controls[name] for name in controls if is_a_house_rule(rules, name)]
        usual = [controls[name] for name in controls if not is_a_house_rule(rules, name)]
        usual += [control(setting, settings[setting.name]) for setting in game.round_settings]
        in_use = any(is_a_house_rule(rules, name) for name in rules.in_use())
        ticks = [tick("same_rules", say("Everyone plays by these rules"), True)]
        if game.contest:
            same_dice = self._store.round.seed is not None
            ticks.append(tick("same_dice", say("The same dice for all: a contest"), same_dice))
        self.dialog = dialog(
            "round",
            _title_of(self._store.round.number + 1),
            say(
                "Everyone on this lesson starts a new game, and the chart starts empty. "
                "Earlier results are kept."
            ),
            sections=[
                section("", ticks),
                section(say("Rules"), usual),
                house_rules_fold(house, in_use),
            ],
            submit=button(say("Start the round"), "start_round"),
        )

    def on_start_round(self, values: Values) -> None:
        if not self._live.plan.has_a_game:
            raise IllegalMoveError(say("This lesson has no game, so it cannot have a round."))
        game, values = self._game, {**self._settings, **values}
        settings = {
            name: setting.check(values[name]) for name, setting in _offered_for(game).items()
        }
        settings |= _settings_of(game.rules.from_settings(settings), settings)
        if game.contest and values.get("same_dice") is True:
            self._store.start_round(self._kind, {**settings, **game.contest}, same_dice=True)
            # A contest is played once, so nobody may be left where they cannot reach its board.
            self._live.bring_to_the_game()
        elif values.get("same_rules") is True:
            self._store.start_round(self._kind, settings, same_dice=False)
        else:
            self._store.start_round(self._kind, {}, same_dice=False)
        self._say_the_round_has_started()

    def can_play(self, rules: GameRules) -> bool:
        """Whether these are rules for the class's game."""
        return isinstance(rules, self._game.rules)

    def start_a_round_of(self, rules: GameRules) -> int:
        """Starts a round in which everyone plays by these rules, and gives its number."""
        settings = self._settings | _settings_of(rules, self._settings)
        self._store.start_round(self._kind, settings, same_dice=False)
        self._say_the_round_has_started()
        return self._store.round.number

    def on_download(self) -> None:
        history = self._download.of(lambda: read_history(self._records.database))
        if not (text := self.work.wait_for(write_history, history, shared=False)):
            raise IllegalMoveError(say("There are no results to download yet."))
        self.offer_file("all-results.csv", text)

    def on_delete(self) -> None:
        # Translators: Marks are how each pupil got on with each question.
        text = say(
            "This deletes the work, results and marks of every class and period, including this "
            "one. Only the lists of your named classes stay. There is no undo."
        )
        # Translators: A button. "Them" is the results.
        submit = button(say("Delete them all"), "confirm")
        # Translators: A button. "Them" is the results.
        keep = say("Keep them")
        self.dialog = dialog("delete", say("Delete all results?"), text, submit=submit, close=keep)

    def on_confirm(self) -> None:
        if self.is_asking("delete"):
            self._records.delete_all_work(self._store)
            self._live.clear_work()
            if self._store.trouble:
                self._announce(
                    say("The results will leave the disk as soon as it can be written to.")
                )
            else:
                self._announce(say("All results have been deleted."))

    def _say_the_round_has_started(self) -> None:
        self._announce(say("Round {number} has started.", number=self._store.round.number))

    def _announce(self, news: str) -> None:
        self.dialog, self.feedback = None, Message(news, "good")
        self.revision += 1

    def _about_the_round(self) -> str:
        now, rules = self._store.round, self.rules()
        if now.seed is None:
            dice = say("Everyone has their own dice.")
        else:
            dice = say("Everyone has the same dice.")
        if not now.settings:
            return sentences(say("The rules are as the lesson has them."), dice)
        return sentences(joined(". ", [rules.in_words(), dice]), self._game.warning(rules))

    def view(self) -> View:
        """Adds a warning while the disk refuses results, and good news when it recovers."""
        why = self._store.trouble
        if self._was_in_trouble and not why:
            self.feedback = Message(say("Every result has now been stored."), "good")
        self._was_in_trouble = bool(why)
        view = super().view()
        return {**view, "trouble": filled(NOT_STORED, why=why)} if why else view

    def _view(self) -> DeskView:
        played = self._store.results.played_in(self._store.round.id)
        pupils: list[DeskPupilView] = [
            {
                "name": self._live.display_name(work.name),
                "note": str(played[pupil] or "") if work.is_connected else work.absence,
                "here": work.is_connected,
            }
            for pupil, work in self._live.work().items()
        ]
        present, has_a_game = sum(pupil["here"] for pupil in pupils), self._live.plan.has_a_game
        full = Message(FULL if self.could_be_bigger() else FULL_FOR_THIS_COMPUTER, "again")
        # Translators: "Each" is each pupil, in a list of nicknames with a number beside each.
        key = say("The numbers show how many results each has sent.")
        return {
            "label": say("The class"),
            "title": _title_of(self._store.round.number) if has_a_game else "",
            "text": self._about_the_round() if has_a_game else "",
            "primary": button(say("New round"), "new_round", icon="again") if has_a_game else None,
            "message": (full if self.is_full() else self.feedback or Message("")).view(),
            "joined": pupils_here(present) if pupils else say("Nobody has joined yet"),
            "key": key if any(played.values()) else "",
            "pupils": pupils,
            "tools": [
                button(say("Download all results"), "download", icon="download"),
                button(say("Delete all results"), "delete"),
            ],
            "speech": self.feedback.text if self.feedback else "",
        }


def _title_of(round_number: int) -> str:
    # Translators: A noun. In each round the whole class plays, and the results are charted afresh.
    return say("Round {number}", number=round_number)


def _offered_for(game: GameSpec) -> dict[str, Setting]:
    """Lists the settings that the teacher chooses for a round."""
    rules = [setting for setting in game.rules.settings().values() if setting.affects_results]
    return by_name(*rules, *game.round_settings)


def _settings_of(rules: GameRules, names: Collection[str]) -> dict[str, Any]:
    return {name: value for name, value in rules.to_settings().items() if name in names}
