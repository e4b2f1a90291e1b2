"""Variation 1: turn over the numbers that the dice show."""

from collections.abc import Sequence
from itertools import combinations

from ...locale import listed, say, say_as
from ..dice import Roll
from ..sums import Cards, Move
from .base import Variation, distinct_numbers


class Match(Variation):
    """Allows any cards that match the dice. `Variation` explains each method, and `totals`."""

    # Translators: The name of a variation, in which a card must have the same number as a die. Keep
    # it short.
    name = say_as("variation", "Match")
    how_to_play = say("Turn over the number on one die, or on both.")
    # Translators: A short example under a variation's name: "if you roll 2 and 3, turn over card 2,
    # card 3 or both".
    example = say("Roll 2 and 3: turn over 2, 3 or both")
    # Translators: A clause with no capital or full stop, which goes after a colon: "It can never be
    # done: ...". {cards} is like "12" or "7 to 12".
    out_of_reach = say("no die shows {cards}")

    def moves(self, roll: Roll, showing: Cards) -> tuple[Move, ...]:
        matching = sorted(showing.intersection(roll))
        return tuple(move for size in (1, 2, 3) for move in combinations(matching, size))

    def biggest_card(self, sides: int, dice: int) -> int:
        return sides

    def rule_for(self, dice: int) -> str:
        if dice == 3:
            return say("Turn over one, two or three of the numbers that the dice show.")
        return super().rule_for(dice)

    def prompt(self, roll: Roll, totals: bool) -> str:
        if len(roll) == 1:
            return say("Choose the card that matches the die.")
        # Translators: That is, or one card for each die.
        return say("Choose a card that matches a die, or one for each.")

    def why_not(self, roll: Roll, cards: Move) -> str:
        strays = listed(sorted(set(cards) - set(roll)), "or")
        if len(roll) == 1:
            # Translators: {cards} are those chosen by mistake, such as "5" or "2 or 5".
            return say("The die shows {die}, not {cards}.", die=roll[0], cards=strays)
        # Translators: Such as "No die shows 2 or 5. The dice show 3 and 4."
        return say("No die shows {cards}. The dice show {dice}.", cards=strays, dice=listed(roll))

    def slip(self, roll: Roll, cards: Move) -> str:
        stray = min(set(cards) - set(roll))
        if cards == (sum(roll),):
            # Translators: A pupil's mistake: adding the dice, when a card should have the same
            # number as a die.
            return say("Added where the rule matches")
        if stray - 1 in roll:
            # Translators: A pupil's mistake in counting a die's dots.
            return say("Counted one too many")
        if stray + 1 in roll:
            # Translators: A pupil's mistake in counting a die's dots.
            return say("Counted one too few")
        # Translators: Tells a teacher what a pupil did wrong, who may be a boy or a girl.
        return say("Chose a card that no die shows")

    def why_stuck(self, roll: Roll, left: Sequence[int]) -> str:
        # Translators: {cards} are the numbers on cards, such as "4" or "4 or 5".
        return say(
            "There is no {cards} left to turn over.", cards=listed(distinct_numbers(roll), "or")
        )

    def roll_sentence(self, roll: Roll, totals: bool, dice_have_dots: bool) -> str:
        if dice_have_dots and not totals:
            # Translators: Count the dots on each. It is shown under the dice, so keep it short.
            return say("Count each die")
        return self.read_dice(roll)

    def how_card_goes(self, card: int, roll: Roll) -> str:
        # Translators: "Go" is "be turned over".
        return say("A die can show {card}, so card {card} can go.", card=card)
