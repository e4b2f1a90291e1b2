"""Where the hand points, to show a first turn to a child who cannot read."""

from typing import Literal

from ....engine.rules import Move, Rules
from .turn import TurnOnShow

# A card's number, or the main button.
PointedAt = int | Literal["primary"] | None


def pointed_at(turn: TurnOnShow) -> PointedAt:
    """Points out the cards of the first move only. After that, choosing is the child's work."""
    game, rules = turn.game, turn.game.rules
    if turn.index or turn.strategy is not None or turn.phase in ("score", "over"):
        return None
    if turn.phase != "choose" or (game.can_turn_over(turn.chosen) and turn.rolls > 1):
        return "primary"
    # Listing the moves of a big box, or of an author's rule, could be slow.
    if turn.rolls > 1 or turn.reviewing or rules.cards > Rules.cards or rules.own_code:
        return None
    if len(turn.chosen) > 1 and game.can_turn_over(turn.chosen):
        return "primary"
    # A move of two cards shows best how the game goes.
    move = max(game.moves, key=lambda move: (set(turn.chosen) <= set(move), len(move) == 2))
    return next_to_tap(turn.chosen, move)


def next_to_tap(chosen: Move, move: Move) -> PointedAt:
    """Gives a lifted card that must go back, or else a card to lift, or else the main button."""
    strays = [card for card in chosen if card not in move]
    to_tap = [*strays, *(card for card in move if card not in chosen)]
    return to_tap[0] if to_tap else "primary"
