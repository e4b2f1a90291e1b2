"""The "Earlier games" dialog, and the way back to one of those games."""

from collections.abc import Iterable
from typing import Any

from ...engine.errors import IllegalMoveError
from ...locale import say, say_as, sentences
from ...runtime.earlier import Earlier
from ...runtime.presenter import Untyped
from ...ui.dialogs import dialog
from ...ui.views import button
from .game_setup import GameState

# Translators: A button, and the title of the list that it opens. Other messages quote it.
TITLE = say("Earlier games")
SAFE = say("Your last game is safe in “Earlier games”.")
NOT_IN_A_CONTEST = say("You can go back to these games when the contest round is over.")
HOW_TO_GO_BACK = say("Tap a game to go back to it. The newest is first.")


def earlier_dialog(state: GameState[Any], earlier: Iterable[Earlier]) -> Untyped:
    allowed = may_go_back(state)
    buttons = [
        button(one.title, "bring_back", ready=allowed, index=place)
        | {"note": sentences(one.progress, one.scores)}
        for place, one in enumerate(earlier)
    ]
    text = HOW_TO_GO_BACK if allowed else NOT_IN_A_CONTEST
    games: Untyped = {"kind": "buttons", "name": "games", "buttons": buttons}
    # Translators: An order on a button that shuts a dialog.
    return dialog("earlier", TITLE, text, [games], close=say_as("button", "Close"))


def may_go_back(state: GameState[Any]) -> bool:
    """In a contest it would be a way to leave the game, or to play it twice."""
    return state.round.seed is None


def expect_may_go_back(state: GameState[Any]) -> None:
    if not may_go_back(state):
        raise IllegalMoveError(say("This is the contest! Your earlier games will wait for you."))
