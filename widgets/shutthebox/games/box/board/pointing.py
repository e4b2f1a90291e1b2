"""Where the hand points, to show a first turn to a child who cannot read."""

from typing import Literal

from ....engine.rules import Move, Rules
from .turn import TurnOnShow

# A card's number, the main button, or "I can't go".
PointedAt = int | Literal["primary", "cannot_go"] | None


def pointed_at(turn: TurnOnShow, was_refused: bool) -> PointedAt:
    """Points out the cards of the first move only. After that, choosing is the child's work."""
    game, rules = turn.game, turn.game.rules
    if was_refused and turn.phase == "choose" and (way_out := _way_out(turn)):
        return way_out
    if turn.index or turn.strategy is not None or turn.phase in ("score", "over"):
        return None
    if turn.phase != "choose" or (game.can_turn_over(turn.chosen) and turn.rolls > 1):
        return "primary"
    if turn.rolls > 1 or turn.reviewing or _has_slow_moves(rules):
        return None
    if len(turn.chosen) > 1 and game.can_turn_over(turn.chosen):
        return "primary"
    # A move of two cards shows best how the game goes.
    move = max(game.moves, key=lambda move: (set(turn.chosen) <= set(move), len(move) == 2))
    return next_to_tap(turn.chosen, move)


def _way_out(turn: TurnOnShow) -> PointedAt:
    """After a wrong move, gives a card that must go back, or else the button for having no move."""
    if turn.reviewing:
        return "cannot_go"
    if _has_slow_moves(turn.game.rules):
        return None
    strays = min((set(turn.chosen).difference(move) for move in turn.game.moves), key=len)
    return max(strays, default=None)


def _has_slow_moves(rules: Rules) -> bool:
    return rules.cards > Rules.cards or bool(rules.own_code)


def next_to_tap(chosen: Move, move: Move) -> PointedAt:
    """Gives a lifted card that must go back, or else a card to lift, or else the main button."""
    strays = [card for card in chosen if card not in move]
    to_tap = [*strays, *(card for card in move if card not in chosen)]
    return to_tap[0] if to_tap else "primary"
