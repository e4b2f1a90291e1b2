"""The Camp Dice table: what each tap does."""

from collections.abc import Iterator, Mapping
from typing import Any

from ....engine.camp_game import CampGame
from ....engine.camp_rules import DICE, SIDES
from ....engine.checks import check_choice
from ....engine.picture import markers_held
from ....engine.settings import GameRules
from ....locale import listed, say
from ....runtime.marks import Mark, Result
from ....ui.controls import Values
from ....ui.stills import StillPart
from ....ui.views import ButtonView, button
from ...common.dice import all_dice_entered, dice_dialog, has_typed_dice
from ...common.export import write_rules
from ...common.game_setup import SettingValues
from ...common.presenter import GamePresenter
from ...common.words import with_a_figure
from . import words
from .roll import Phase, RollOnShow
from .settings import CampSetup
from .tally import MOST_GAMES_KEPT, PastGame, Win, read_past_games, read_wins, winning_seat
from .traces import Traces
from .view import CampScene, CampView


class CampPresenter(GamePresenter[CampGame, CampView]):
    KIND = "camp-table"
    NAME = words.GAME
    SETUP = CampSetup
    # The game is not set aside, as going back would rewind the tally and give two games one id.
    # Translators: "Lost" is thrown away, and not a defeat.
    ON_STARTING_AGAIN = say("This game will be lost. The games already won still count.")

    def __init__(
        self,
        settings: Mapping[str, Any] | None = None,
        seed: int | None = None,
        rules: GameRules | None = None,
    ) -> None:
        super().__init__(settings, seed, rules)
        self.roll = RollOnShow(self.setup)
        self._traces = Traces(self.game)
        # The tally of the games before this one. A change of rules clears it.
        self._earlier_wins: tuple[Win, ...] = ()
        # Finished games under any rules, kept so that a hand-in can be checked.
        self._past_games: tuple[PastGame, ...] = ()

    # Playing

    def on_roll(self) -> None:
        if self.setup.options["real_dice"]:
            self.on_set_dice()
        elif self.phase == "roll":
            self.game.roll()

    def on_set_dice(self) -> None:
        self.roll.expect_a_roll()
        self.dialog = dice_dialog(DICE, SIDES)

    def on_real_dice(self, values: Values) -> None:
        self.roll.expect_a_roll()
        if self.setup.options["real_dice"] or "teacher" not in self.setup.hidden:
            self.game.roll(all_dice_entered(values, DICE))

    def on_send(self, to: int | None) -> None:
        self.roll.send(to)
        self.revision += 1

    def on_done(self) -> None:
        if self.phase == "move":
            self.roll.finish()
            self.revision += 1

    def on_autoplay(self) -> None:
        if self.phase == "over":
            self.new_game()
        self.roll.autoplay = self.roll.can_autoplay

    def on_tick(self) -> None:
        if self.roll.autoplay and self.roll.can_autoplay:
            self.game.roll()

    def on_pause(self) -> None:
        self.roll.autoplay = False

    # The tally

    @property
    def wins(self) -> tuple[int, ...]:
        """How many games each seat has won under these rules, this one included."""
        winners = [win.winner for win in self._tally]
        return tuple(map(winners.count, range(len(self.game.players))))

    @property
    def _tally(self) -> tuple[Win, ...]:
        if self.phase == "over":
            return (*self._earlier_wins, Win(self.game.seat, self.game.first))
        return self._earlier_wins

    def new_game(self, values: SettingValues | None = None) -> None:
        """Under the same rules, the tally carries on, and the next seat starts."""
        old, game, is_over = self.game, self._next_game(values), self.phase == "over"
        if is_over and not has_typed_dice(old):
            past = PastGame(self._result_id(0), write_rules(old.rules), old.seed, old.first)
            self._past_games = (*self._past_games, past)[-MOST_GAMES_KEPT:]
        if game.rules != old.rules:
            self.play(game)
            return
        first = (old.first + 1) % len(old.players) if is_over else old.first
        # A table's games share one identity for as long as they share a tally.
        tally, identity = self._tally, self.scorekeeper.identity
        self.replace_game(CampGame(game.rules, game.players, game.seed, first))
        self._earlier_wins, self.scorekeeper.identity = tally, identity
        self.changed()

    def replace_game(self, game: CampGame) -> None:
        self._earlier_wins, self.roll.autoplay, self._traces = (), False, Traces(game)
        super().replace_game(game)

    # What `GamePresenter` asks of a game

    @property
    def phase(self) -> Phase:
        return self.roll.phase

    def _moved_on(self) -> None:
        self.roll.follow_the_game()

    def _outcomes(self) -> list[int]:
        return [winning_seat(self.game)] if self.game.over else []

    def _result_id(self, index: int) -> str:
        return super()._result_id(len(self._earlier_wins) + index)

    def _results(self) -> Iterator[tuple[str, int]]:
        for index, win in enumerate(self._tally):
            yield super()._result_id(index), win.winning_seat(len(self.game.players))

    def _is_left_out(self, result_id: str) -> bool:
        # A hand-in's tally could have been edited. `mark_hand_in` replays those games separately.
        return result_id != self._result_id(0) or super()._is_left_out(result_id)

    def mark_hand_in(self, text: str) -> tuple[list[Mark], list[Result]]:
        _, results = super().mark_hand_in(text)
        # These come first, so that they are the ones that count where the tally has the same ids.
        results = [*map(PastGame.replayed_result, self._past_games), *results]
        # A game with real dice is only in the tally. That will do, as typed dice prove no more.
        self._finished_before = self._finished_before or bool(results)
        return self.marks(), results

    def _teacher_tools(self) -> list[ButtonView]:
        # Translators: A teacher's button, to choose what the dice show.
        return [button(say("Set the dice"), "set_dice", icon="dice")]

    def how_far(self) -> str:
        number = len(self._earlier_wins) + 1
        if self.phase == "over":
            # Translators: Describes saved work. "Game 2" is the second game.
            return say("Game {number} of Camp Dice had been played to the end.", number=number)
        if self.begun:
            # Translators: Describes saved work. "Game 2" is the second game, and "roll 5" is the
            # fifth throw.
            return say(
                "Game {number} of Camp Dice had reached roll {roll}.",
                number=number,
                roll=len(self.game.finished),
            )
        if self._earlier_wins:
            # Translators: Describes saved work. "Game 2" is the second game.
            return say("Game {number} of Camp Dice was about to start.", number=number)
        return ""

    def _scores_so_far(self) -> str:
        seats = zip(self.game.players, self.wins, strict=True)
        tally = listed(with_a_figure(name, wins) for name, wins in seats if wins)
        # Translators: {tally} is such as "Red 2 and Blue 1".
        return say("Games won: {tally}.", tally=tally) if tally else ""

    def _view(self) -> CampView:
        scene = CampScene(self.setup, self.roll)
        play = scene.play(self.feedback, self.wins, self._traces)
        return {**self._game_view(play), **scene.ring()}

    def _still_of_the_table(self, view: CampView) -> list[StillPart]:
        position = view["position"]
        held = [*zip(view["names"], position["markers"], strict=True)]
        kitty = say("The bowl") if view["kitty"] == "bowl" else say("The fire")
        return [markers_held([*held, (kitty, position["kitty"])]).svg()]

    def _saved(self) -> dict[str, Any]:
        return super()._saved() | {"moved": self.roll.moved, "games": self._earlier_wins}

    def _restore(self, saved: dict[str, Any]) -> None:
        wins, moved = read_wins(saved["games"], len(saved["game"]["players"])), saved["moved"]
        if moved is not None:
            check_choice("moved", moved, range(DICE + 1))
        super()._restore(saved)
        self._earlier_wins, turns = wins, self.game.finished
        self.roll.moved = min(moved, len(turns[-1].passes)) if turns and moved is not None else None

    def _history(self) -> dict[str, Any]:
        return {"past": self._past_games} if self._past_games else {}

    def _restore_history(self, saved: dict[str, Any]) -> None:
        self._past_games = read_past_games(saved.get("past", ()))
