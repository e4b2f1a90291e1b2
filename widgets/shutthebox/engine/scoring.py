"""The ways to score a turn, with the sentences that explain a score or a wrong answer."""

from collections.abc import Collection
from typing import Any

from ..locale import joined, listed, say, say_count, sentences
from .dice import Roll
from .words import added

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
    """Returns the score for the cards left and the last roll. A shut box always scores 0."""
    if not cards or scoring == "sum":
        return sum(cards)
    if scoring == "count":
        return len(cards)
    return int("".join(map(str, roll if scoring == "concatenate" else sorted(cards))))


def with_a_bigger_card(scoring: str, score: Any, card: int) -> Any:
    """Returns the score if `card`, which is bigger than all the others, were left too.

    The solver passes a whole array of scores at once.
    """
    if scoring == "digital":
        return score * 10 ** len(str(card)) + card
    return score + (1 if scoring == "count" else card)


HOW_TO_SCORE = {
    "sum": say("Add up the cards left."),
    # Translators: Side by side, as digits: 4 and 5 make 45.
    "concatenate": say("Join the dice into one number."),
    # Translators: Side by side, as digits: 1, 3 and 8 make 138.
    "digital": say("Join the cards left into one number."),
    "count": say("Count the cards left."),
}


def working(scoring: str, cards_left: Collection[int], roll: Roll) -> str:
    """Writes the working that goes before a score. Only a true equation ends in an equals sign."""
    left = sorted(cards_left)
    if not left:
        # Translators: The score comes after the colon.
        return say("No cards left:")
    if scoring == "concatenate":
        return _joining_the_dice(roll)
    if scoring == "count":
        # Translators: The score comes after the colon.
        return say("Cards left:")
    if len(left) == 1:
        # Translators: The score comes after the colon.
        return say("One card left:")
    if scoring == "sum":
        return f"{added(left)} ="
    # Plain commas keep the cards running from left to right in every language, as the score does.
    in_order = ", ".join(map(str, left))
    # Translators: Side by side. The score follows: "1, 3, 8 in a row: 138".
    return say("{cards} in a row:", cards=in_order)


def _joining_the_dice(roll: Roll) -> str:
    if len(roll) == 1:
        # Translators: The score comes after the colon.
        return say("One die:")
    if max(roll) <= 9:
        return joined(" ", [_by_place_value(roll), "="])
    if len(roll) == 2:
        # Translators: Two dice. The score follows: "4 then 11: 411".
        return say("{first} then {second}:", first=roll[0], second=roll[1])
    # Translators: Three dice. The score follows: "4 then 11 then 2: 4112".
    return say("{first} then {second} then {third}:", first=roll[0], second=roll[1], third=roll[2])


def _by_place_value(digits: Roll) -> str:
    *hundreds, tens, ones = digits
    # Translators: Place value, as in "2 hundreds, 4 tens and 5 ones = 245".
    parts = [say_count("{count} hundred", "{count} hundreds", digit) for digit in hundreds]
    # Translators: Place value, as in "4 tens and 5 ones = 45".
    parts.append(say_count("{count} ten", "{count} tens", tens))
    # Translators: Place value (units), as in "4 tens and 5 ones = 45".
    parts.append(say_count("{count} one", "{count} ones", ones))
    return listed(parts)


def why_not_the_score(scoring: str, cards_left: Collection[int], roll: Roll, answer: int) -> str:
    """Explains a pupil's wrong score by the likeliest mistake."""
    left = sorted(cards_left)
    score = score_of(scoring, left, roll)
    if scoring == "count":
        if answer == sum(left):
            # Translators: "They" are the cards left.
            return say(
                "{answer} is what they add up to. Just count how many cards there are.",
                answer=answer,
            )
        return say("Not {answer}. Point at each card as you count it.", answer=answer)
    if scoring == "sum":
        if answer == len(left) > 1:
            return say_count(
                "There is {count} card. Now add up the numbers on it.",
                "There are {count} cards. Now add up the numbers on them.",
                len(left),
            )
        if score - answer in left and len(left) > 1:
            # Translators: {card} is the number on a card that the child may not have added.
            return say(
                "{answer} is too small. Did you miss out the {card}?",
                answer=answer,
                card=score - answer,
            )
        return sentences(_too_small_or_big(answer, score), _how_to_add_up(left))
    numbers = roll if scoring == "concatenate" else tuple(left)
    if answer == sum(numbers):
        # Translators: "They" may be dice or cards, so say "the numbers" if you need a noun.
        return say(
            "{answer} is what they add up to. Write them side by side instead.", answer=answer
        )
    if str(answer) == "".join(map(str, reversed(numbers))):
        # Translators: The child wrote 54 for 45. "Them" is the numbers.
        return say("{answer} is back to front. Keep them in the order that you see.", answer=answer)
    if scoring == "digital" and str(answer) == "".join(map(str, roll)):
        # Translators: The child joined the numbers on the dice, and not those on the cards.
        return say("{answer} is the dice. Use the cards.", answer=answer)
    # Translators: {answer} is the number that a child gave, which is wrong.
    return sentences(say("Not {answer}.", answer=answer), HOW_TO_SCORE[scoring])


def _too_small_or_big(answer: int, score: int) -> str:
    if answer < score:
        return say("{answer} is too small.", answer=answer)
    return say("{answer} is too big.", answer=answer)


def _how_to_add_up(left: list[int]) -> str:
    if len(left) > 1:
        # Translators: {card} is the biggest number to be added.
        return say("Start at {card} and add on the others.", card=left[-1])
    return say("Look at the card.")
