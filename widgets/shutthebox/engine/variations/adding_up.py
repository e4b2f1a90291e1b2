"""Variations 3 and 4: turn over any cards that add up to the sum, or to the product."""

from abc import abstractmethod
from collections.abc import Hashable, Iterator, Sequence
from itertools import chain
from math import prod

from ...locale import say, say_as
from ..dice import Roll
from ..sums import Cards, Move, can_make, count_the_ways, each_way, first_way, in_order, ways_from
from ..words import added
from .base import Variation


class AnyCards(Variation):
    """The base of variations in which a move is any cards that add up to one of the `targets`."""

    @abstractmethod
    def targets(self, roll: Roll) -> tuple[int, ...]:
        """Returns the totals that the roll can make, in ascending order."""

    def moves(self, roll: Roll, showing: Cards) -> tuple[Move, ...]:
        ways = [ways_from(target, showing) for target in self.targets(roll)]
        return ways[0] if len(ways) == 1 else in_order(chain.from_iterable(ways))

    def biggest_card(self, sides: int, dice: int) -> int:
        return max(self.targets((sides,) * dice))

    def rule_for(self, dice: int) -> str:
        if dice == 1:
            return say("Turn over any cards that add up to the number on the die.")
        return self.how_to_play

    # A big box has thousands of moves, so the next six overrides avoid listing them.

    def is_a_move(self, roll: Roll, cards: Move) -> bool:
        return sum(cards) in self.targets(roll)

    def has_a_move(self, roll: Roll, showing: Cards, most: int) -> bool:
        return any(can_make(target, showing, most) for target in self.targets(roll))

    def first_move(self, roll: Roll, showing: Cards) -> Move:
        possible = [total for total in self.targets(roll) if can_make(total, showing, len(showing))]
        return in_order(first_way(total, showing) for total in possible)[0]

    def kind_of(self, roll: Roll, showing: Cards) -> Hashable:
        return self.targets(roll)

    def count_moves(self, roll: Roll, showing: Cards, most: int) -> int:
        return sum(count_the_ways(showing, most)[target] for target in self.targets(roll))

    def moves_with(self, card: int, roll: Roll, showing: Cards, most: int) -> Iterator[Move]:
        others = tuple(sorted(showing - {card}))
        for target in self.targets(roll):
            yield from ((*way, card) for way in each_way(target - card, others, most - 1))

    def choice_sentence(self, roll: Roll, chosen: Move, totals: bool) -> str:
        if totals and len(chosen) > 1:
            return f"{added(chosen)} = {sum(chosen)}"
        return added(chosen)


class AddingUp(AnyCards):
    """The base of variations in which the dice make just one `target`."""

    # What goes between the dice in a number sentence.
    sign: str

    @abstractmethod
    def target(self, roll: Roll) -> int:
        """Returns what the cards must add up to."""

    def targets(self, roll: Roll) -> tuple[int, ...]:
        return (self.target(roll),)

    def prompt(self, roll: Roll, totals: bool) -> str:
        wanted = self.target(roll) if totals else self.read_dice(roll)
        # Translators: {total} is like "9", "4 + 5" or "3, 4 or 8".
        return say("Choose cards that add up to {total}.", total=wanted)

    def why_not(self, roll: Roll, cards: Move) -> str:
        return why_not_the_total(cards, self.target(roll))

    def slip(self, roll: Roll, cards: Move) -> str:
        made, target = sum(cards), self.target(roll)
        if made == target + 1:
            return say("One too many")
        if made == target - 1:
            return say("One too few")
        if made in roll:
            return say("Used only one die")
        if made > target:
            # Translators: A pupil's mistake: the cards added up to too much.
            return say("Too many")
        # Translators: A pupil's mistake: the cards added up to too little.
        return say("Too few")

    def why_stuck(self, roll: Roll, left: Sequence[int]) -> str:
        target = self.target(roll)
        if len(left) == 1:
            return say(
                "Only card {card} is left, so you cannot make {total}.", card=left[0], total=target
            )
        if sum(left) < target:
            return say(
                "The cards left only add up to {sum}, so you cannot make {total}.",
                sum=sum(left),
                total=target,
            )
        # Translators: "Make" is "add up to". {total} is like "9" or "3, 4 or 8".
        return say("The cards left cannot make {total}.", total=target)

    def read_dice(self, roll: Roll) -> str:
        return f" {self.sign} ".join(map(str, roll))

    def roll_sentence(self, roll: Roll, totals: bool, dice_have_dots: bool) -> str:
        if len(roll) == 1:
            return self.read_dice(roll)
        return f"{self.read_dice(roll)} = {self.target(roll) if totals else '?'}"


class MakeTheTotal(AddingUp):
    # Translators: The name of a variation, in which cards must add up to the dice's total. Keep it
    # short.
    name = say_as("variation", "Make the total")
    how_to_play = say("Add the dice. Turn over any cards that make that total.")
    # Translators: A short example under a variation's name.
    example = say("2 + 3: any cards that make 5")
    picture = "bar model"
    sign = "+"

    def target(self, roll: Roll) -> int:
        return sum(roll)

    def slip(self, roll: Roll, cards: Move) -> str:
        if sum(cards) == prod(roll) and abs(sum(cards) - sum(roll)) > 1:
            # Translators: A pupil's mistake: multiplying the dice, when they should be added.
            return say("Multiplied where the rule adds")
        return super().slip(roll, cards)


class Multiply(AddingUp):
    # Translators: The name of a variation, in which the dice are multiplied. Keep it short.
    name = say_as("variation", "Multiply")
    how_to_play = say("Multiply the dice. Turn over any cards that add up to the answer.")
    # Translators: A short example under a variation's name.
    example = say("2 × 3: any cards that make 6")
    picture = "array"
    sign = "×"

    def target(self, roll: Roll) -> int:
        return prod(roll)

    def slip(self, roll: Roll, cards: Move) -> str:
        if sum(cards) == sum(roll):
            # Translators: A pupil's mistake: adding the dice, when they should be multiplied.
            return say("Added where the rule multiplies")
        if prod(cards) == prod(roll):
            # Translators: Tells a teacher what a pupil did wrong, who may be a boy or a girl.
            return say("Multiplied the cards, where the rule adds them")
        if len(roll) < 3 and min(roll) > 1 and abs(sum(cards) - prod(roll)) in roll:
            # Translators: A pupil's mistake, such as giving the answer to 4 × 6 for 4 × 5.
            return say("One row out in the times table")
        return super().slip(roll, cards)


def why_not_the_total(cards: Move, total: int | str) -> str:
    """Says what the cards make, and what they needed to make."""
    if len(cards) == 1:
        # Translators: {card} is a number. {total} is like "9" or "3, 4 or 8".
        return say("You chose {card}. You need {total}.", card=cards[0], total=total)
    # Translators: Such as "4 + 3 makes 7. You need 8." {total} may be like "3, 4 or 8".
    return say(
        "{sum} makes {made}. You need {total}.", sum=added(cards), made=sum(cards), total=total
    )
