"""The ways to score a turn."""

from collections.abc import Collection
from typing import Any

from ..locale import say
from .dice import Roll

# The lessons compare these three, and the switch beside the board has them.
USUAL_SCORINGS = {
    # Translators: A way of scoring: add up the numbers on the cards left. Keep it short.
    "sum": say("Add the cards"),
    # Translators: A way of scoring: dice of 4 and 5, side by side, score 45. Keep it short.
    "concatenate": say("Join the dice"),
    # Translators: A way of scoring: cards 1, 3 and 8, side by side, score 138. Keep it short.
    "digital": say("Join the cards"),
}
# Translators: A way of scoring: how many cards are left. Keep it short.
SCORINGS = USUAL_SCORINGS | {"count": say("Count the cards")}


def score_of(scoring: str, cards: Collection[int], roll: Roll) -> int:
    if not cards or scoring == "sum":
        return sum(cards)
    if scoring == "count":
        return len(cards)
    return int("".join(map(str, roll if scoring == "concatenate" else sorted(cards))))


def with_a_bigger_card(scoring: str, score: Any, card: int) -> Any:
    """The score if this card were left too. The solver gives it a whole array of scores at once."""
    if scoring == "digital":
        return score * 10 ** len(str(card)) + card
    return score + (1 if scoring == "count" else card)
