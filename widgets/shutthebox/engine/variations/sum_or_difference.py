"""Variation 2: turn over both numbers, their sum, or their difference."""

from collections.abc import Sequence

from ...locale import listed, say, say_as
from ..dice import Roll
from ..sums import Cards, Move
from ..words import added
from .base import Variation, distinct_numbers, moves_showing
from .match import Match


class SumOrDifference(Variation):
    """A single die has no sum or difference, so `Match` deals with that case."""

    # Translators: The name of a variation. Keep it short.
    name = say_as("variation", "Sum or difference")
    how_to_play = say("Turn over both numbers, or their sum, or their difference.")
    # Translators: A short example under a variation's name. The moves are card 1, card 5, or cards
    # 2 and 3 together.
    example = say("Roll 2 and 3: turn over 1, 5 or 2 and 3")
    picture = "number lines"
    most_dice = 2

    def moves(self, roll: Roll, showing: Cards) -> tuple[Move, ...]:
        if len(roll) == 1:
            return Match().moves(roll, showing)
        low, high = sorted(roll)
        return moves_showing({distinct_numbers(roll), (high + low,), (high - low,)}, showing)

    def biggest_card(self, sides: int, dice: int) -> int:
        return sides * dice

    def prompt(self, roll: Roll, totals: bool) -> str:
        if len(roll) == 1:
            return Match().prompt(roll, totals)
        return say("Choose both numbers, or add them, or subtract them.")

    def why_not(self, roll: Roll, cards: Move) -> str:
        if len(roll) == 1:
            return Match().why_not(roll, cards)
        if len(cards) > 1:
            # Translators: {dice} is like "4 and 5".
            return say(
                "The dice show {dice}. For their sum or difference, use just one card.",
                dice=listed(roll),
            )
        if cards[0] in roll:
            # Translators: {card} is the number that the child chose, which just one die shows.
            return say(
                "{card} is only one of the dice. You need both, or their sum or difference.",
                card=cards[0],
            )
        # Translators: Such as "7 is not the sum or the difference of 4 and 5."
        return say(
            "{card} is not the sum or the difference of {dice}.", card=cards[0], dice=listed(roll)
        )

    def slip(self, roll: Roll, cards: Move) -> str:
        if len(roll) == 1:
            return Match().slip(roll, cards)
        low, high = sorted(roll)
        if len(cards) > 1:
            # Translators: Tells a teacher what a pupil did wrong, who may be a boy or a girl.
            return say("Used several cards for a sum or a difference")
        if cards[0] in roll:
            # Translators: Tells a teacher what a pupil did wrong, who may be a boy or a girl.
            return say("Used only one die")
        if cards[0] - 1 in (high + low, high - low):
            # Translators: A pupil's mistake: the answer was 1 too big.
            return say("One too many")
        if cards[0] + 1 in (high + low, high - low):
            # Translators: A pupil's mistake: the answer was 1 too small.
            return say("One too few")
        # Translators: Tells a teacher what a pupil did wrong, who may be a boy or a girl.
        return say("Chose neither the sum nor the difference")

    def why_stuck(self, roll: Roll, left: Sequence[int]) -> str:
        if len(roll) == 1:
            return Match().why_stuck(roll, left)
        low, high = sorted(roll)
        if low == high:
            # Translators: After a double, such as 4 and 4: cards 4 and 8 have both been turned
            # over.
            return say(
                "There is no {card} left, and no {sum} for the sum.", card=low, sum=low + high
            )
        # Translators: Why no cards can be turned over. {dice} is like "4 and 5".
        return say(
            "You do not have both {dice}, their sum {sum} or their difference {difference}.",
            dice=listed(roll),
            sum=high + low,
            difference=high - low,
        )

    def choice_sentence(self, roll: Roll, chosen: Move, totals: bool) -> str:
        if totals and len(roll) == 2:
            low, high = sorted(roll)
            if chosen == (high + low,):
                return f"{added(roll)} = {high + low}"
            if chosen == (high - low,):
                return f"{high} − {low} = {high - low}"
        return listed(chosen)
