"""The Camp Dice table: what each tap does."""

from typing import Any

from ...engine.camp_rules import DICE, SIDES
from ...engine.checks import check_choice
from ...engine.errors import IllegalMoveError
from ...engine.words import isolated, listed
from ...page.presenter import Action, View, button
from ..shared.dice import all_dice_entered, dice_dialog
from . import words
from .marking import MarkedTable
from .view import camp_view


class CampPresenter(MarkedTable):
    # Going back to it would wind back the tally too, and give two games one id.
    ON_STARTING_AGAIN = "This game will be lost. The games already won still count."

    def on_roll(self, action: Action) -> None:
        if self.options["real_dice"]:
            self.on_set_dice(action)
        elif self.phase == "roll":
            self.game.roll()

    def on_set_dice(self, action: Action) -> None:
        self._expect_a_roll()
        self.dialog = dice_dialog(DICE, SIDES)

    def on_real_dice(self, action: Action) -> None:
        self._expect_a_roll()
        if self.options["real_dice"] or "teacher" not in self.hidden:
            self.game.roll(all_dice_entered(action, DICE))

    def on_send(self, action: Action) -> None:
        if self.phase != "move" or self.moved is None:
            raise IllegalMoveError("Roll the dice first.")
        turn, to = self.game.finished[-1], action.get("to")
        if self.moved == len(turn.passes) or turn.passes[self.moved].to != to:
            raise IllegalMoveError(words.why_not_there(self.game, turn, self.moved, to))
        self.moved += 1
        self.step += 1

    def on_done(self, action: Action) -> None:
        if self.phase != "move" or self.moved is None:
            return
        if owing := self.game.finished[-1].passes[self.moved :]:
            raise IllegalMoveError(f"Not yet! You still have a {owing[0].die} to pay.")
        self.moved = None
        self.step += 1

    def on_autoplay(self, action: Action) -> None:
        if self.phase == "over":
            self.new_game()
        self.autoplay = self.can_autoplay

    def on_tick(self, action: Action) -> None:
        if self.autoplay and self.can_autoplay:
            self.game.roll()

    def on_pause(self, action: Action) -> None:
        self.autoplay = False

    def _expect_a_roll(self) -> None:
        if self.phase == "move":
            raise IllegalMoveError("Finish moving the markers first.")
        if self.phase == "over":
            raise IllegalMoveError("This game is over. Press Play again.")

    def _teacher_tools(self) -> list[View]:
        return [button("Set the dice", "set_dice", icon="dice")]

    def _how_far(self) -> str:
        number = len(self._earlier_games) + 1
        if self.phase == "over":
            return f"Game {number} of Camp Dice had been played to the end."
        if self.begun:
            return f"Game {number} of Camp Dice had reached roll {len(self.game.finished)}."
        return f"Game {number} of Camp Dice was about to start." if self._earlier_games else ""

    def _scores_so_far(self) -> str:
        seats = zip(self.game.players, self.wins, strict=True)
        tally = listed(f"{isolated(name)} {wins}" for name, wins in seats if wins)
        return f"Games won: {tally}." if tally else ""

    def _view(self) -> View:
        return self._surroundings() | camp_view(self)

    def _saved(self) -> dict[str, Any]:
        return super()._saved() | {"moved": self.moved, "games": self._earlier_games}

    def _restore(self, saved: dict[str, Any]) -> None:
        seats = range(len(saved["game"]["players"]))
        games = tuple(
            (check_choice("A winner", winner, seats), check_choice("first", first, seats))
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
