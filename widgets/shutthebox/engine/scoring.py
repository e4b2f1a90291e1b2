"""The ways to score a turn."""

from collections.abc import Collection
from typing import Any

from .dice import Roll

# The lessons compare these three, and the switch beside the board has them.
USUAL_SCORINGS = {
    "sum": "Add the cards",
    "concatenate": "Join the dice",
    "digital": "Join the cards",
}
SCORINGS = USUAL_SCORINGS | {"count": "Count the cards"}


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
