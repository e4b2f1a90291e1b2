"""The house rule "one_card": turn over the number on one die, or the total of the dice."""

from collections.abc import Sequence

from ...locale import say, say_as
from ..dice import Roll
from ..sums import Cards, Move
from ..words import added
from .base import Variation, moves_showing
from .match import Match


class OneCard(Variation):
    # Translators: The name of a variation, in which each move is just one card. Keep it short.
    name = say_as("variation", "One card")
    how_to_play = say("Turn over just one card: the number on any die, or the total of the dice.")
    # Translators: A short example under a variation's name.
    example = say("Roll 2 and 3: turn over 2, 3 or 5")
    is_a_house_rule = True

    def moves(self, roll: Roll, showing: Cards) -> tuple[Move, ...]:
        return moves_showing({(number,) for number in (*roll, sum(roll))}, showing)

    def biggest_card(self, sides: int, dice: int) -> int:
        return sides * dice

    def prompt(self, roll: Roll, totals: bool) -> str:
        if len(roll) == 1:
            return Match().prompt(roll, totals)
        return say("Choose one card: the number on a die, or their total.")

    def why_not(self, roll: Roll, cards: Move) -> str:
        if len(cards) > 1:
            return say("In this game, you turn over just one card at a time.")
        if len(roll) == 1:
            return Match().why_not(roll, cards)
        # Translators: Such as "No die shows 7, and 4 + 5 does not make 7."
        return say(
            "No die shows {card}, and {sum} does not make {card}.", card=cards[0], sum=added(roll)
        )

    def slip(self, roll: Roll, cards: Move) -> str:
        if len(cards) > 1:
            # Translators: Tells a teacher what a pupil did wrong, who may be a boy or a girl.
            return say("Used several cards where the rule allows one")
        # Translators: Tells a teacher what a pupil did wrong, who may be a boy or a girl.
        return say("Chose neither a die nor the total")

    def why_stuck(self, roll: Roll, left: Sequence[int]) -> str:
        return Match().why_stuck((*roll, sum(roll)), left)
