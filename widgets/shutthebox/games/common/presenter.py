"""The taps that mean the same in either game, and the parts of the view that surround it."""

from abc import abstractmethod
from collections.abc import Iterable
from contextlib import suppress
from copy import copy
from typing import Any, ClassVar

from ...engine.errors import GameError, IllegalMoveError, SettingError
from ...engine.names import check_names
from ...engine.saving import parse, unpacking
from ...locale import Text, joined, say, sentences
from ...runtime.actions import Action
from ...runtime.earlier import Earlier
from ...runtime.links import LinkSettings, Visit
from ...runtime.marks import Mark, Result
from ...runtime.presenter import Untyped
from ...ui.dialogs import dialog, values_in
from ...ui.stills import StillPart, headed_still
from ...ui.views import Message, button
from .controls import SETTINGS_TITLE, has_settings_dialog, settings_dialog, switches
from .earlier import SAFE, TITLE, earlier_dialog, expect_may_go_back
from .export import Columns, results_csv
from .game_setup import AnyGame, GameState, Values
from .linking import follow_link, link_in, link_to, return_to
from .replaying import FixedSettingError, missed_a_round, restore, saved_form
from .rounds import keep_to_one_contest_game, start_round
from .sharing import share_dialog
from .words import fixed_by_the_lesson, fixed_by_the_round

# Translators: "This one" is the game being played.
KEPT = say("You can come back to this one in “Earlier games”.")
PRACTICE_IS_LEFT_OUT = say(
    "This game is just for practice, so it is left out of the class's chart."
)
# Translators: Follows a sentence on how far the game before had got.
THEN_A_NEW_GAME = say("Then a new game had been set up.")


class GamePresenter(GameState[AnyGame]):
    # What New game does to a game that is not over.
    ON_STARTING_AGAIN: ClassVar[str] = sentences(say("This game is not over yet."), KEPT)

    # The changes that the open "Start again?" dialog would make.
    _proposed: Values

    @abstractmethod
    def _results(self) -> dict[str, int]:
        """What this page has to add to a class's results, each under its id."""

    @abstractmethod
    def _has_results(self) -> bool:
        """Whether there are any `_results`. Every view asks, so this does not list them."""

    @abstractmethod
    def _teacher_tools(self) -> list[Untyped]: ...

    @abstractmethod
    def _how_far(self) -> str:
        """The progress of the game on show. Empty if there is nothing in it to keep."""

    @abstractmethod
    def _scores_so_far(self) -> str:
        """For "Earlier games", which only its own players see. Empty if there are none."""

    @abstractmethod
    def _replayed_results(self) -> list[Result]:
        """Those of its results that the engine has just played again."""

    def mark_again(self, text: str) -> tuple[list[Mark], list[Result]]:
        self._open(text)
        results, finished = self._replayed_results(), self.phase == "over"
        for one in self.earlier:
            self._take_back(one.saved)
            results += self._replayed_results()
            finished = finished or self.phase == "over"
        self.finished_before = finished
        # The chart would show the usual chances beside them.
        return self.marks(), [] if self.game.rules.own_code else results

    def for_the_teacher(self, view: Untyped) -> Untyped:
        """It may go on the projector, so any names that were typed give way to the seats' own."""
        plain_names = check_names([""] * len(self.game.players))
        if self.game.players != plain_names:
            nameless = copy(self)
            nameless.game, nameless.feedback = self.game.copy(), None
            nameless.game.rename(plain_names)
            view = nameless.view()
        return super().for_the_teacher(view) | {"tools": [], "settings": None, "trouble": ""}

    @property
    def link_settings(self) -> LinkSettings:
        return {"board": self.place, "names": ["board", "seed", *self.SETTINGS]}

    def progress(self) -> str:
        if self.earlier and not self._how_far():
            self._make_translatable(1)
            return sentences(self.earlier[0].progress, THEN_A_NEW_GAME)
        return self._how_far()

    def still(self, view: Untyped) -> list[StillPart]:
        body = self._still_of_the_table(view)
        return headed_still(view["label"], view["status"]["text"], body, view["message"])

    def _still_of_the_table(self, view: Untyped) -> Iterable[StillPart]:
        return ()

    def _ready_made_games(self) -> list[Untyped]:
        """Sections for the top of the Settings dialog."""
        return []

    def _house_rules(self) -> list[Untyped]:
        """Sections for the end of it."""
        return []

    def label(self, game_name: str) -> str:
        return joined(" ", [game_name, self.place]) if self.place > 1 else game_name

    def arrive(self, visit: Visit) -> bool:
        starting = self.settings
        resumed = super().arrive(visit)
        link = link_in(self, visit.query)
        # A browser calls its Back button a reload, though that may lead to another link.
        same_link = visit.reloaded and self.link in (link, None)
        if not (resumed and visit.saved and (same_link or visit.chosen)):
            follow_link(self, visit.query, starting)
        elif visit.chosen and not self._how_far():
            return_to(self, link)
        elif visit.chosen and link and self.link not in (link, None):
            self.feedback = Message(
                say("This game has its own settings, not the ones in this link.")
            )
        self.link = link
        return resumed

    def view(self) -> Untyped:
        view: Untyped = super().view()
        in_class, shows_a_result = self.round.id, self.phase in ("ended", "over")
        is_practice = self.round.seed is not None and not self.in_contest
        why = PRACTICE_IS_LEFT_OUT if is_practice else self.scorekeeper.why_left_out
        if in_class and shows_a_result and why:
            view["message"]["text"] = sentences(view["message"]["text"], why)
            view["speech"] = sentences(view["speech"], why)
            view["reading"] = sentences(view["reading"], why)
        return view

    def on_earlier(self) -> None:
        if self.earlier:
            self._make_translatable(len(self.earlier))
            self.dialog = earlier_dialog(self, self.earlier)

    def bring_back(self, wanted: Earlier) -> None:
        expect_may_go_back(self)
        finished = self.finished
        super().bring_back(wanted)
        self.finished_before = self.finished_before or finished

    def on_settings(self) -> None:
        self.dialog = settings_dialog(self, self._ready_made_games(), self._house_rules())

    def on_change(self, action: Action) -> None:
        chosen = self.differences(values_in(action) | values_in(action, "fixed"))
        changes = self.changes_for(chosen)
        barred = sorted(self.fixed & changes.keys())
        if barred and barred[0] in self.round.settings:
            raise SettingError(fixed_by_the_round(barred, self.SETTINGS))
        if barred:
            raise SettingError(fixed_by_the_lesson(barred, self.SETTINGS))
        self.rules_with(changes)
        if self.in_play and self.starts_again(changes):
            self._ask_first(chosen, sentences(say("The new rules need a new game."), KEPT))
        else:
            self.dialog = None
            self.configure(changes)

    def on_new_game(self) -> None:
        if self.in_contest and self.phase != "over":
            raise IllegalMoveError(say("This is the contest! Finish this game first."))
        if self.in_play:
            self._ask_first({}, self.ON_STARTING_AGAIN)
        else:
            self.new_game()
            if self.round.seed is not None:
                self.feedback = Message(say("This game is just for practice."))

    def on_confirm(self) -> None:
        if self.is_asking("confirm"):
            values = self.settings | self.changes_for(self._proposed)
            self.options = self.options_in(values)
            self.new_game(values)

    def on_close(self) -> None:
        keeps_playing = self.is_asking("confirm")
        super().on_close()
        if keeps_playing:
            self.configure(self._proposed_for_this_game())

    def _proposed_for_this_game(self) -> Values:
        """Whatever else was chosen with the new rules, and needs no new game."""
        kept = {
            name: value
            for name, value in self._proposed.items()
            if not self.starts_again(self.changes_for({name: value}))
        }
        if names := kept.get("names"):
            # The dialog may have had fewer seats than this game, whose other players stay.
            others = self.game.players[len(names) :]
            kept["names"] = [*names, *("" if name in names else name for name in others)]
        return kept

    def on_download(self) -> None:
        if not (results := self._results()):
            raise IllegalMoveError(say("There is no result to save yet. Play on!"))
        rules = self.game.rules
        columns: Columns = {rules.RESULT: [*results.values()], "id": [*results]}
        self.offer_file("my-results.csv", results_csv(columns, rules))

    def on_share(self) -> None:
        self.dialog = share_dialog(*link_to(self), self.visit)

    @property
    def _has_teacher_tools(self) -> bool:
        return not ("teacher" in self.hidden or self.in_contest)

    def _surroundings(self) -> Untyped:
        tools = [button(say("New game"), "new_game", icon="again")]
        if self.earlier:
            tools.append(button(TITLE, "earlier", icon="undo"))
        if self._has_results():
            tools.append(button(say("Download results"), "download", icon="download"))
        if self._has_teacher_tools:
            tools += self._teacher_tools()
            if self.visit.route:
                tools.append(
                    button(say("Copy link"), "share", icon="link") | {"copy": link_to(self)[0]}
                )
        settings = button(SETTINGS_TITLE, "settings", icon="settings")
        return {
            "dialog": self.dialog,
            "tools": tools,
            "switches": switches(self),
            "settings": settings if has_settings_dialog(self) else None,
            "full_screen": {"enter": say("Full screen"), "leave": say("Leave full screen")},
            # Translators: A switch that makes the device speak each message.
            "read_aloud": None if "read_aloud" in self.hidden else say("Read aloud"),
        }

    def _ask_first(self, changes: Values, text: str) -> None:
        self._proposed = changes
        # Translators: In a dialog that asks "Start again?". Its other button is "Keep playing".
        confirm = button(say("Start a new game"), "confirm")
        self.dialog = dialog(
            "confirm", say("Start again?"), text, submit=confirm, close=say("Keep playing")
        )

    def _saved(self) -> dict[str, Any]:
        return saved_form(self)

    def _restore(self, saved: dict[str, Any]) -> None:
        restore(self, saved)

    def _resumed(self, saved: dict[str, Any]) -> None:
        self.link = saved["link"] if isinstance(saved.get("link"), str) else None
        if missed_a_round(self, saved):
            had_begun = bool(self._how_far())
            start_round(self)
            if had_begun and self.feedback:
                self.feedback = Message(sentences(self.feedback.text, SAFE))
        else:
            keep_to_one_contest_game(self)

    def _as_earlier(self) -> list[Earlier]:
        if not self._how_far():
            return []
        saved = self._packed(self._saved() | {"options": self._played_with})
        # `joined` makes it English again, whatever language a notebook has asked for.
        title = joined("", [self.game.rules.in_words()])
        return [Earlier(saved, title, self._how_far(), self._scores_so_far(), self.game.seed)]

    def _make_translatable(self, count: int) -> None:
        """Describes the newest earlier games again, as a save holds only their English words.

        That replays a game, so the new description is kept, and no game is replayed twice.
        """
        self.earlier = (*map(self._translatable, self.earlier[:count]), *self.earlier[count:])

    def _translatable(self, earlier: Earlier) -> Earlier:
        if isinstance(earlier.progress, Text):
            return earlier
        spare = type(self)(self.settings, self.game.seed, self.game.rules)
        with suppress(GameError):
            spare._take_back(earlier.saved)
            for again in spare._as_earlier():
                return again._replace(saved=earlier.saved, link=earlier.link)
        # A damaged game keeps its English, as a `Text` so that it is not tried again.
        return earlier._replace(progress=joined("", [earlier.progress]))

    def _take_back(self, text: str) -> None:
        """It joins the round that is on now, if it has that round's rules."""
        with unpacking(parse(text), self.KIND, self.VERSION) as saved, suppress(FixedSettingError):
            self._restore(saved | {"round": self.round.start})
            return
        raise IllegalMoveError(say("That game has other rules, and the rules are fixed for now."))
