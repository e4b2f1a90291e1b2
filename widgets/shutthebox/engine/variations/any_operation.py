"""The house rule "any_operation": add, subtract, multiply or divide the dice."""

from collections.abc import Sequence

from ...locale import listed, say, say_as
from ..dice import Roll
from ..sums import Move
from ..words import added
from .adding_up import AnyCards, why_not_the_total


class AnyOperation(AnyCards):
    # Translators: The name of a variation, in which the dice can be added, subtracted, multiplied
    # or divided. Keep it short.
    name = say_as("variation", "Any operation")
    how_to_play = say(
        "Add, subtract, multiply or divide the dice. Turn over any cards that add "
        "up to your answer, which must be a whole number."
    )
    # Translators: A short example under a variation's name.
    example = say("Roll 6 and 2: cards that make 8, 4, 12 or 3")
    is_a_house_rule = True
    most_dice = 2

    def operations(self, roll: Roll) -> dict[str, int]:
        """Returns each operation that has a whole answer above 0, such as {"6 + 2": 8, ...}."""
        if len(roll) == 1:
            return {str(roll[0]): roll[0]}
        low, high = sorted(roll)
        found = {f"{high} + {low}": high + low}
        if high > low:
            found[f"{high} − {low}"] = high - low
        found[f"{high} × {low}"] = high * low
        if high % low == 0:
            found[f"{high} ÷ {low}"] = high // low
        return found

    def targets(self, roll: Roll) -> tuple[int, ...]:
        return tuple(sorted(set(self.operations(roll).values())))

    def prompt(self, roll: Roll, totals: bool) -> str:
        if totals or len(roll) == 1:
            return say(
                "Choose cards that add up to {total}.", total=listed(self.targets(roll), "or")
            )
        return say(
            "Add, subtract, multiply or divide the dice. Choose cards that make your answer."
        )

    def why_not(self, roll: Roll, cards: Move) -> str:
        return why_not_the_total(cards, listed(self.targets(roll), "or"))

    def slip(self, roll: Roll, cards: Move) -> str:
        if sum(cards) - 1 in self.targets(roll):
            return say("One too many")
        if sum(cards) + 1 in self.targets(roll):
            return say("One too few")
        # Translators: Tells a teacher what a pupil did wrong, who may be a boy or a girl.
        return say("Made a number that no operation gives")

    def why_stuck(self, roll: Roll, left: Sequence[int]) -> str:
        return say("The cards left cannot make {total}.", total=listed(self.targets(roll), "or"))

    def choice_sentence(self, roll: Roll, chosen: Move, totals: bool) -> str:
        for operation, answer in self.operations(roll).items():
            if totals and len(roll) == 2 and answer == sum(chosen):
                return f"{added(chosen)} = {operation}"
        return super().choice_sentence(roll, chosen, totals)
