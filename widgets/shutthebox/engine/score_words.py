"""Scores in words: how one is worked out, and why a wrong one is wrong."""

from collections.abc import Collection

from .dice import Roll
from .scoring import score_of
from .words import added, counted, listed

HOW_TO_SCORE = {
    "sum": "Add up the cards left.",
    "concatenate": "Join the dice into one number.",
    "digital": "Join the cards left into one number.",
    "count": "Count the cards left.",
}


def working(scoring: str, cards_left: Collection[int], roll: Roll) -> str:
    """What comes before the score. Only a true equation ends in an equals sign."""
    left = sorted(cards_left)
    if not left:
        return "No cards left:"
    if scoring == "concatenate":
        if len(roll) == 1:
            return "One die:"
        if max(roll) > 9:
            return " then ".join(map(str, roll)) + ":"
        places = ("hundred", "ten", "one")[-len(roll) :]
        return f"{listed(map(counted, roll, places))} ="
    if scoring == "count":
        return "Cards left:"
    if len(left) == 1:
        return "One card left:"
    return f"{added(left)} =" if scoring == "sum" else ", ".join(map(str, left)) + " in a row:"


def why_not_the_score(scoring: str, cards_left: Collection[int], roll: Roll, answer: int) -> str:
    left = sorted(cards_left)
    score = score_of(scoring, left, roll)
    if scoring == "count":
        if answer == sum(left):
            return f"{answer} is what they add up to. Just count how many cards there are."
        return f"Not {answer}. Point at each card as you count it."
    if scoring == "sum":
        if answer == len(left) > 1:
            return f"There are {len(left)} cards. Now add up the numbers on them."
        if score - answer in left and len(left) > 1:
            return f"{answer} is too small. Did you miss out the {score - answer}?"
        size = "small" if answer < score else "big"
        advice = f"Start at {left[-1]} and add on the others." if left[1:] else "Look at the card."
        return f"{answer} is too {size}. {advice}"
    numbers = roll if scoring == "concatenate" else tuple(left)
    if answer == sum(numbers):
        return f"{answer} is what they add up to. Write them side by side instead."
    if str(answer) == "".join(map(str, reversed(numbers))):
        return f"{answer} is back to front. Keep them in the order that you see."
    if scoring == "digital" and str(answer) == "".join(map(str, roll)):
        return f"{answer} is the dice. Use the cards."
    return f"Not {answer}. {HOW_TO_SCORE[scoring]}"
