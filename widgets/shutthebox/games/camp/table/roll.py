"""The roll that a Camp Dice table is showing, and how its markers get moved."""

from typing import Literal

from ....engine.camp_game import CampGame
from ....engine.errors import IllegalMoveError
from ....locale import say
from ...common.game_setup import GameSetup
from ...common.words import ROLL_FIRST
from . import words

Phase = Literal["roll", "move", "over"]


class RollOnShow:
    """The engine moves a roll's markers at once. In "You move them" the table lags behind it."""

    def __init__(self, setup: GameSetup[CampGame]) -> None:
        self._setup = setup
        # How many of the roll's markers the child has moved. None once they have pressed Done.
        self.moved: int | None = None
        # Whether the next roll follows by itself.
        self.autoplay = False

    @property
    def phase(self) -> Phase:
        if self.moved is not None and self._setup.options["you_move_them"]:
            return "move"
        return "over" if self._setup.game.over else "roll"

    @property
    def can_autoplay(self) -> bool:
        by_hand = self._setup.options["you_move_them"] or self._setup.options["real_dice"]
        return not (by_hand or "autoplay" in self._setup.hidden)

    def follow_the_game(self) -> None:
        game = self._setup.game
        self.moved = 0 if game.finished and self._setup.options["you_move_them"] else None
        self.autoplay = self.autoplay and not game.over

    def expect_a_roll(self) -> None:
        if self.phase == "move":
            raise IllegalMoveError(say("Finish moving the markers first."))
        if self.phase == "over":
            # Translators: Names the button "Play again".
            raise IllegalMoveError(say("This game is over. Press Play again."))

    def send(self, to: int | None) -> None:
        """Moves the next marker to a seat, or to the kitty for None. Raises if that is wrong."""
        if self.phase != "move" or self.moved is None:
            raise IllegalMoveError(ROLL_FIRST)
        game = self._setup.game
        turn = game.finished[-1]
        if self.moved == len(turn.passes) or turn.passes[self.moved].to != to:
            raise IllegalMoveError(words.why_not_there(game, turn, self.moved, to))
        self.moved += 1

    def finish(self) -> None:
        """Ends the moving, or raises if a marker is still owed."""
        if owing := self._setup.game.finished[-1].passes[self.moved :]:
            # Translators: A die that shows {die} still costs a marker.
            reason = say("Not yet! You still have a {die} to pay.", die=owing[0].die)
            raise IllegalMoveError(reason)
        self.moved = None
