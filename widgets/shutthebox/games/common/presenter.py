"""What every game's presenter does: it holds the game, and handles the actions that all share."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from contextlib import suppress
from copy import copy
from typing import Any, ClassVar, Generic, TypeVar

from ...engine.dice import check_seed
from ...engine.errors import IllegalMoveError
from ...engine.names import default_name
from ...engine.saving import parse, unpacking
from ...engine.settings import GameRules
from ...locale import joined, say, sentences
from ...runtime.earlier import Earlier
from ...runtime.identities import IDENTITY, new_identity
from ...runtime.links import LinkSettings, Visit
from ...runtime.marks import Mark, Result, Task, unmarked
from ...runtime.presenter import Presenter
from ...runtime.rounds import Round
from ...runtime.views import View
from ...runtime.work import Work
from ...ui.controls import Values
from ...ui.stills import StillPart, headed_still
from ...ui.views import ButtonView, Message, button
from . import rounds
from .controls import confirm_dialog, settings_button, settings_dialog, switches
from .dice import has_typed_dice
from .earlier import EARLIER_GAMES, KEPT, earlier_dialog, seed_after
from .export import Columns, results_csv, write_rules
from .game_setup import AnyGame, FixedSettingError, GameSetup, SettingValues, names_in
from .linking import GameLink
from .migrations import migrated
from .replaying import described, replayed
from .scorekeeper import Scorekeeper, known_flags
from .sharing import share_dialog
from .view import GameView, PlayView, TeachersGameView, game_view
from .words import rules_as_a_sentence

AnyGameView = TypeVar("AnyGameView", bound=GameView)
# The keys in a game's save that hold its players' names.
PLAYERS_NAMES = ("players", "scores")


class GamePresenter(Presenter[AnyGameView], Generic[AnyGame, AnyGameView]):
    """A subclass gives `KIND`, `NAME`, `SETUP`, `_outcomes`, `_view` and its own actions.

    An action need only change `self.game`. The presenter watches the game, and does the rest.
    """

    NAME: ClassVar[str]
    SETUP: ClassVar[type[GameSetup[Any]]]
    # Translators: An instruction, listed in "Not yet! First {things_to_do}."
    TO_FINISH = say("play the game to the end")
    # Warns what New game does to a game that is not over.
    ON_STARTING_AGAIN: ClassVar[str] = sentences(say("This game is not over yet."), KEPT)
    MOST_EARLIER = 8

    def __init__(
        self,
        settings: Mapping[str, Any] | None = None,
        seed: int | None = None,
        rules: GameRules | None = None,
    ) -> None:
        super().__init__()
        identity = new_identity()
        self.setup: GameSetup[AnyGame] = self.SETUP(settings or {}, seed, rules)
        self.scorekeeper = Scorekeeper(self.setup, identity)
        self.link = GameLink(self)
        self._finished_before = False
        # The changes that the open "Start again?" dialog would make.
        self._proposed: SettingValues = {}
        # While a hello is being answered, the settings as the lesson had them.
        self._before_the_save: SettingValues = {}
        # As they were at the last event. The options may change before this game is set aside.
        self._events, self._played_with = self.game.events, self.setup.options
        self.game.watch(self._game_changed)

    # What each game says about itself

    @abstractmethod
    def _outcomes(self) -> list[int]:
        """Lists every result that this game has reached: its scores, or its winning seat."""

    @property
    def phase(self) -> str:
        """What the game is waiting for. A result is on show in "ended", and the last in "over"."""
        return "over" if self.game.over else "roll"

    def _moved_on(self) -> None:
        """Forgets whatever belonged to the game's last position, such as chosen cards."""

    def _result_id(self, index: int) -> str:
        """Names one of the `_outcomes`, so that it counts once wherever it turns up."""
        return f"{self.scorekeeper.identity}-{index + 1}"

    def _results(self) -> Iterable[tuple[str, int]]:
        """Lists the id and value of each result that the pupil can download or hand in."""
        return [(self._result_id(index), value) for index, value in enumerate(self._outcomes())]

    def _is_left_out(self, result_id: str) -> bool:
        """Whether a result in a hand-in had help, or cannot be checked by replaying the game."""
        return has_typed_dice(self.game)

    def _flags_for_help(self) -> list[str]:
        """Lists the flags for whatever help is switched on now."""
        return []

    def how_far(self) -> str:
        """Describes how far the game has got. Empty if there is nothing in it to keep."""
        return super().progress()

    def _scores_so_far(self) -> str:
        """Gives the scores for "Earlier games", which only the game's own players see."""
        return ""

    def _teacher_tools(self) -> list[ButtonView]:
        return []

    def _still_of_the_table(self, view: AnyGameView) -> Iterable[StillPart]:
        """Draws the table in the subclass's own view, for a still picture."""
        return ()

    # The game in play

    @property
    def game(self) -> AnyGame:
        return self.setup.game

    @property
    def settings(self) -> SettingValues:
        return self.setup.values

    @property
    def begun(self) -> bool:
        return bool(self.game.events)

    @property
    def in_play(self) -> bool:
        return self.begun and self.phase != "over"

    @property
    def finished(self) -> bool:
        """Whether a whole game has been played here, this one or an earlier one."""
        return self._finished_before or self.phase == "over"

    def configure(self, changes: Mapping[str, Any], rules: GameRules | None = None) -> None:
        """Changes settings at once, with a new game if they need one.

        `rules` matters only if it differs by more than its settings, as another subclass does.
        """
        changes = self.setup.changes_for(changes)
        values = self.settings | changes
        is_the_same_class = type(rules) is type(self.game.rules)
        if rules and not (is_the_same_class and rules == self.setup.rules_with(changes)):
            self.play(self.setup.game_with(rules, values, self._next_seed))
        elif self.setup.starts_again(changes):
            self.new_game(values)
        elif "names" in changes:
            self.game.rename(names_in(values))
        self.setup.options = self.setup.options_in(values)
        self.scorekeeper.add_flags(self._flags_for_help())
        self.changed()

    def new_game(self, values: SettingValues | None = None) -> None:
        self.play(self._next_game(values))

    def play(self, game: AnyGame) -> None:
        """Changes to another game, and keeps this one in "Earlier games"."""
        setup = self.setup
        values = setup.reconciled(setup.options | setup.settings_of(game), chosen=["players"])
        setup.options = setup.options_in(values)
        if game is not self.game:
            self.set_aside()
        self.replace_game(game)

    def _next_game(self, values: SettingValues | None) -> AnyGame:
        return self.setup.make_game(self.setup.reconciled(values or self.settings), self._next_seed)

    @property
    def _next_seed(self) -> int:
        if self.scorekeeper.in_contest:
            # A seed that followed on from the contest's would give that one away.
            return check_seed(None)
        return seed_after(self.game.seed, self.earlier) if self.begun else self.game.seed

    def replace_game(self, game: AnyGame) -> None:
        """Unlike `play`, this keeps no way back to the game that was here."""
        self._finished_before = self.finished
        self.game.unwatch(self._game_changed)
        self.setup.game = game
        game.watch(self._game_changed)
        self._show_the_new_position()
        self.scorekeeper.start_from(self._outcomes())
        self.changed()

    def _game_changed(self) -> None:
        # Renaming the players changes the game, but not its events.
        if self.game.events is not self._events:
            self._show_the_new_position()
            self.scorekeeper.add_flags(self._flags_for_help())
            self.scorekeeper.keep_score(self._outcomes(), self._result_id)
        self.changed()

    def _show_the_new_position(self) -> None:
        self._events, self._played_with = self.game.events, self.setup.options
        self.revision += 1
        self.feedback = self.dialog = None
        self._moved_on()

    # Actions

    def on_settings(self) -> None:
        self.dialog = settings_dialog(self.setup)

    def on_change(self, values: Values | None = None, preset: Values | None = None) -> None:
        """`preset` is the rules on a ready-made game's button, which outrank the dialog's."""
        chosen = self.setup.differences({**(values or {}), **(preset or {})})
        chosen = self.validate_choice(chosen)
        changes = self.setup.changes_for(chosen)
        self.setup.expect_free(changes)
        self.setup.rules_with(changes)
        if self.in_play and self.setup.starts_again(changes):
            warning = sentences(say("The new rules need a new game."), KEPT)
            self._proposed, self.dialog = chosen, confirm_dialog(warning)
        else:
            self.dialog = None
            self.configure(changes)

    def on_new_game(self) -> None:
        if self.scorekeeper.in_contest and self.phase != "over":
            raise IllegalMoveError(say("This is the contest! Finish this game first."))
        if self.in_play:
            self._proposed, self.dialog = {}, confirm_dialog(self.ON_STARTING_AGAIN)
        else:
            self.new_game()
            if self.scorekeeper.round.seed is not None:
                self.feedback = Message(say("This game is just for practice."))

    def on_confirm(self) -> None:
        if self.is_asking("confirm"):
            values = self.settings | self.setup.changes_for(self._proposed)
            self.setup.options = self.setup.options_in(values)
            self.new_game(values)

    def on_close(self) -> None:
        keeps_playing = self.is_asking("confirm")
        super().on_close()
        if keeps_playing:
            self.configure(self.setup.changes_for_this_game(self._proposed))

    def on_earlier(self) -> None:
        if self.earlier:
            self.earlier = described(self, self.earlier, self._replaying.wait_for)
            self.dialog = earlier_dialog(self.earlier, self.scorekeeper.round.seed is None)

    def on_download(self) -> None:
        if not (results := dict(self._results())):
            raise IllegalMoveError(say("There is no result to save yet. Play on!"))
        rules = self.game.rules
        columns: Columns = {rules.RESULT: [*results.values()], "id": [*results]}
        self.offer_file("my-results.csv", results_csv(columns, rules))

    def on_share(self) -> None:
        self.dialog = share_dialog(*self.link.share(self.visit), self.visit)

    # The view

    def _game_view(self, play: PlayView) -> GameView:
        """Adds the tools and the settings to what the game itself has to show."""
        phase, number = self.phase, self.link.number
        view: GameView = {
            **game_view(play, joined(" ", [self.NAME, number]) if number > 1 else self.NAME, phase),
            "tools": self._tools(),
            "switches": switches(self.setup),
            "settings": settings_button(self.setup),
        }
        if "read_aloud" in self.setup.hidden:
            view["read_aloud"] = None
        if phase in ("ended", "over") and (why := self.scorekeeper.why_left_out):
            view["message"]["text"] = sentences(view["message"]["text"], why)
            view["speech"] = sentences(view["speech"], why)
            view["reading"] = sentences(view["reading"], why)
        return view

    def _tools(self) -> list[ButtonView]:
        tools = [button(say("New game"), "new_game", icon="again")]
        if self.earlier:
            tools.append(button(EARLIER_GAMES, "earlier", icon="undo"))
        if any(self._results()):
            tools.append(button(say("Download results"), "download", icon="download"))
        if self._has_teacher_tools:
            tools += self._teacher_tools()
            if self.visit.route:
                link, _ = self.link.share(self.visit)
                tools.append({**button(say("Copy link"), "share", icon="link"), "copy": link})
        return tools

    @property
    def _has_teacher_tools(self) -> bool:
        return not ("teacher" in self.setup.hidden or self.scorekeeper.in_contest)

    def still(self, view: AnyGameView) -> list[StillPart]:
        table = self._still_of_the_table(view)
        return headed_still(view["label"], view["status"]["text"], table, view["message"])

    def for_the_teacher(self, view: AnyGameView) -> View:
        """Replaces any typed names with the seats' own, as the view may go on the projector."""
        plain_names = tuple(map(default_name, range(len(self.game.players))))
        if self.game.players != plain_names:
            # A shallow copy shares the subclass's parts, so a view must get names from `self.game`.
            nameless = copy(self)
            nameless.setup, nameless.feedback = copy(self.setup), None
            nameless.setup.game = self.game.copy()
            nameless.game.rename(plain_names)
            view = nameless._view()
        public = super().for_the_teacher(view)
        emptied: TeachersGameView = {**public, "tools": [], "settings": None, "trouble": ""}
        return emptied

    # Marking

    def tasks(self) -> list[Task]:
        rules = self.setup.RULES.from_settings(self.setup.lessons_own)
        return [Task("game", self.NAME, about=rules_as_a_sentence(rules))]

    def marks(self) -> list[Mark]:
        return [Mark(unmarked(self.begun or bool(self.earlier), self.finished))]

    def mark_hand_in(self, text: str) -> tuple[list[Mark], list[Result]]:
        def results_here() -> list[Result]:
            rules = write_rules(self.game.rules)
            return [
                Result(rules, result_id, value, self._is_left_out(result_id))
                for result_id, value in self._results()
            ]

        self._open(text)
        results, finished = results_here(), self.phase == "over"
        for game in self.earlier:
            self._restore_earlier(game.saved)
            results += results_here()
            finished = finished or self.phase == "over"
        self._finished_before = finished
        # A chart would show the usual chances beside the results of an author's own rules.
        return self.marks(), [] if self.game.rules.own_code else results

    # Links and rounds

    @property
    def link_settings(self) -> LinkSettings:
        return {"board": self.link.number, "names": ["board", "seed", *self.setup.SETTINGS]}

    def arrive(self, visit: Visit) -> bool:
        # Following the link may wait for a job, and this then runs again with the save open.
        self._before_the_save = self._before_the_save or self.settings
        is_sound = super().arrive(visit)
        self.link.open(visit, self._before_the_save, resumed=is_sound and bool(visit.saved))
        self._before_the_save = {}
        return is_sound

    def join_round(self, new: Round) -> None:
        """Takes the server's news of the round. One for another game leaves this game as it is."""
        plain = Round(new.id, new.number, sharers=new.sharers)
        rounds.join(self, new if new.game == self.KIND else plain)

    def _resumed(self, saved: dict[str, Any]) -> None:
        rounds.catch_up(self, saved)

    # Saves and earlier games

    def _saved(self) -> dict[str, Any]:
        return {
            **self.scorekeeper.saved(),
            **rounds.saved_game(self),
            "options": self.setup.options,
            "seed": self.setup.chosen_seed,
            "identity": self.scorekeeper.identity,
            "finished": self._finished_before,
            "link": self.link.opened_with,
        }

    @property
    def typed_keys(self) -> tuple[str, ...]:
        return PLAYERS_NAMES

    def _migrated(self, saved: dict[str, Any]) -> dict[str, Any]:
        return migrated(saved)

    def _restore(self, saved: dict[str, Any]) -> None:
        setup, scorekeeper = self.setup, self.scorekeeper
        to_open = rounds.game_to_open(saved, scorekeeper.round)
        game = replayed(setup.GAME, to_open, self.game.rules, self._replaying)
        # An option that the save lacks stays as the lesson has it.
        options = setup.options_in(setup.options | setup.check(saved["options"]))
        seed = None if saved["seed"] is None else check_seed(saved["seed"])
        flags = known_flags(saved.get("marks", ())), known_flags(saved.get("last_marks", ()))
        if not scorekeeper.missed_a_round(saved):
            setup.expect_allowed(game, options)
        setup.options, setup.chosen_seed = options, seed
        self.link.opened_with = saved["link"] if isinstance(saved["link"], str) else None
        self.replace_game(game)
        self._finished_before = saved["finished"] is True
        scorekeeper.flags, scorekeeper.last_flags = flags
        # The identity goes to the class's store, so it must hold no text of a pupil's own.
        if IDENTITY.fullmatch(str(saved["identity"])):
            scorekeeper.identity = saved["identity"]

    @property
    def _replaying(self) -> Work:
        """On the site there is no class to hold up, and a worker would take longer to start."""
        return Work() if self.visit.on_a_site else self.work

    def progress(self) -> str:
        if self.earlier and not self.how_far():
            (newest,) = described(self, self.earlier[:1], self._replaying.poll)
            self.earlier = (newest, *self.earlier[1:])
            # Translators: Follows a sentence on how far the game before had got.
            return sentences(newest.progress, say("Then a new game had been set up."))
        return self.how_far()

    def bring_back(self, wanted: Earlier) -> None:
        if self.scorekeeper.round.seed is not None:
            # It would be a way to leave the contest game, or to play it twice.
            raise IllegalMoveError(
                say("This is the contest! Your earlier games will wait for you.")
            )
        finished = self.finished
        super().bring_back(wanted)
        self._finished_before = self._finished_before or finished

    def _as_earlier(self) -> list[Earlier]:
        if not (progress := self.how_far()):
            return []
        saved = self._saved() | {"options": self._played_with}
        # `joined` makes the title English again, whatever language a notebook has asked for.
        title = joined("", [self.game.rules.in_words()])
        scores, seed = self._scores_so_far(), saved["game"]["seed"]
        return [Earlier(self._packed(saved), title, progress, scores, seed)]

    def _restore_earlier(self, text: str) -> None:
        """The game joins the round that is on now, if it has that round's rules."""
        here = {"round": self.scorekeeper.round.start, "link": self.link.opened_with}
        with unpacking(parse(text), self.KIND, self.VERSION) as saved, suppress(FixedSettingError):
            self._restore(self._migrated(saved) | here)
            return
        raise IllegalMoveError(say("That game has other rules, and the rules are fixed for now."))
