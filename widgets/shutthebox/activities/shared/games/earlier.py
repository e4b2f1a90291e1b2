"""The "Earlier games" dialog, and the way back to one of those games."""

from typing import Any

from ....engine.errors import IllegalMoveError
from ....page.presenter import View, button
from ..dialogs import dialog
from .state import GameState

TITLE = "Earlier games"
SAFE = "Your last game is safe in “Earlier games”."
NOT_IN_A_CONTEST = "You can go back to these games when the contest round is over."


def earlier_dialog(state: GameState[Any]) -> View:
    allowed = may_go_back(state)
    buttons = [
        button(one.title, "bring_back", ready=allowed, place=place)
        | {"note": f"{one.progress} {one.scores}".strip()}
        for place, one in enumerate(state.earlier)
    ]
    text = "Tap a game to go back to it. The newest is first." if allowed else NOT_IN_A_CONTEST
    games = {"kind": "buttons", "name": "games", "buttons": buttons}
    return dialog("earlier", TITLE, text, [games], close="Close")


def may_go_back(state: GameState[Any]) -> bool:
    """In a contest it would be a way to leave the game, or to play it twice."""
    return state.round.seed is None


def expect_may_go_back(state: GameState[Any]) -> None:
    if not may_go_back(state):
        raise IllegalMoveError("This is the contest! Your earlier games will wait for you.")
