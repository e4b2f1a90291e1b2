"""The Camp Dice table: what each tap does."""

from typing import Any

from ....engine.camp_rules import DICE, SIDES
from ....engine.checks import check_choice
from ....engine.errors import IllegalMoveError
from ....engine.picture import markers_held
from ....locale import listed, say
from ....runtime.actions import Action
from ....runtime.presenter import Untyped
from ....ui.stills import StillPart
from ....ui.views import button
from ...common.dice import all_dice_entered, dice_dialog
from ...common.words import ROLL_FIRST, with_a_figure
from . import words
from .tally import MarkedTable
from .view import camp_view

# Translators: A part of a damaged save, in "{name} must be a whole number from 0 to 3...".
A_WINNER = say("A winner")


class CampPresenter(MarkedTable):
    # Going back to it would wind back the tally too, and give two games one id.
    # Translators: "Lost" is thrown away, and not a defeat.
    ON_STARTING_AGAIN = say("This game will be lost. The games already won still count.")

    def on_roll(self, action: Action) -> None:
        if self.options["real_dice"]:
            self.on_set_dice()
        elif self.phase == "roll":
            self.game.roll()

    def on_set_dice(self) -> None:
        self._expect_a_roll()
        self.dialog = dice_dialog(DICE, SIDES)

    def on_real_dice(self, action: Action) -> None:
        self._expect_a_roll()
        if self.options["real_dice"] or "teacher" not in self.hidden:
            self.game.roll(all_dice_entered(action, DICE))

    def on_send(self, action: Action) -> None:
        if self.phase != "move" or self.moved is None:
            raise IllegalMoveError(ROLL_FIRST)
        turn, to = self.game.finished[-1], action.get("to")
        if self.moved == len(turn.passes) or turn.passes[self.moved].to != to:
            raise IllegalMoveError(words.why_not_there(self.game, turn, self.moved, to))
        self.moved += 1
        self.revision += 1

    def on_done(self) -> None:
        if self.phase != "move" or self.moved is None:
            return
        if owing := self.game.finished[-1].passes[self.moved :]:
            # Translators: A die that shows {die} still costs a marker.
            reason = say("Not yet! You still have a {die} to pay.", die=owing[0].die)
            raise IllegalMoveError(reason)
        self.moved = None
        self.revision += 1

    def on_autoplay(self) -> None:
        if self.phase == "over":
            self.new_game()
        self.autoplay = self.can_autoplay

    def on_tick(self) -> None:
        if self.autoplay and self.can_autoplay:
            self.game.roll()

    def on_pause(self) -> None:
        self.autoplay = False

    def _expect_a_roll(self) -> None:
        if self.phase == "move":
            raise IllegalMoveError(say("Finish moving the markers first."))
        if self.phase == "over":
            # Translators: Names the button "Play again".
            raise IllegalMoveError(say("This game is over. Press Play again."))

    def _teacher_tools(self) -> list[Untyped]:
        # Translators: A teacher's button, to choose what the dice show.
        return [button(say("Set the dice"), "set_dice", icon="dice")]

    def _how_far(self) -> str:
        number = len(self._earlier_games) + 1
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
        if self._earlier_games:
            # Translators: Describes saved work. "Game 2" is the second game.
            return say("Game {number} of Camp Dice was about to start.", number=number)
        return ""

    def _scores_so_far(self) -> str:
        seats = zip(self.game.players, self.wins, strict=True)
        tally = listed(with_a_figure(name, wins) for name, wins in seats if wins)
        # Translators: {tally} is such as "Red 2 and Blue 1".
        return say("Games won: {tally}.", tally=tally) if tally else ""

    def _still_of_the_table(self, view: Untyped) -> list[StillPart]:
        position = view["position"]
        held = [*zip(view["names"], position["markers"], strict=True)]
        kitty = say("The bowl") if view["kitty"] == "bowl" else say("The fire")
        return [markers_held([*held, (kitty, position["kitty"])]).svg()]

    def _view(self) -> Untyped:
        return self._surroundings() | camp_view(self)

    def _saved(self) -> dict[str, Any]:
        return super()._saved() | {"moved": self.moved, "games": self._earlier_games}

    def _restore(self, saved: dict[str, Any]) -> None:
        seats = range(len(saved["game"]["players"]))
        games = tuple(
            (check_choice(A_WINNER, winner, seats), check_choice("first", first, seats))
            for winner, first in saved["games"]
        )
        moved = (
            None
            if saved["moved"] is None
            else check_choice("moved", saved["moved"], range(DICE + 1))
        )
        super()._restore(saved)
        self._earlier_games, turns = games, self.game.finished
        self.moved = min(moved, len(turns[-1].passes)) if turns and moved is not None else None
