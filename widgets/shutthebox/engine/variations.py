"""The variations: what each allows, and all that is said about it.

To add one, write its class and put it at the end of `VARIATIONS`.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from math import prod
from typing import Literal

from ..locale import say, say_as
from .dice import Roll
from .sums import Cards, Move, can_make, count_the_ways, each_way, in_order, ways_from
from .words import added, listed


class Variation(ABC):
    """A roll is up to three dice. `totals` is False where the child should do the arithmetic."""

    name: str
    # For the printed rule card.
    how_to_play: str
    # For the switch beside the board.
    example: str
    picture: Literal["dots", "number lines", "bar model", "array"] = "dots"

    # Why a card above `biggest_card` is always left. reach.py fills in the cards.
    # Translators: A clause with no capital or full stop, which goes after a colon: "It can never be
    # done: ...". {cards} is like "12" or "7 to 12".
    out_of_reach = say("no roll makes as much as {cards}")

    # A house rule stays off the switch beside the board, until it is chosen.
    is_a_house_rule = False
    most_dice = 3

    @abstractmethod
    def moves(self, roll: Roll, showing: Cards) -> tuple[Move, ...]:
        """In the order that `in_order` gives. Whether cards are a move depends on no other card."""

    @abstractmethod
    def biggest_card(self, sides: int, dice: int) -> int:
        """No roll can turn over a bigger card than this."""

    @abstractmethod
    def task(self, roll: Roll, totals: bool) -> str:
        """What to do with this roll."""

    @abstractmethod
    def why_not(self, roll: Roll, cards: Move) -> str:
        """Why these cards, in the order tapped, are not a move."""

    @abstractmethod
    def why_stuck(self, roll: Roll, left: Sequence[int]) -> str:
        """Why there is no move with the cards that are left."""

    def rule_for(self, dice: int) -> str:
        """`how_to_play`, for this many dice."""
        if dice == 1:
            return say("Turn over the card that matches the die.")
        return self.how_to_play

    def kind_of(self, roll: Roll, showing: Cards) -> Hashable:
        """Rolls of one kind allow the same moves."""
        return self.moves(roll, showing)

    def is_a_move(self, roll: Roll, cards: Move) -> bool:
        """Whether the roll allows these ascending cards."""
        return cards in self.moves(roll, frozenset(cards))

    def has_a_move(self, roll: Roll, showing: Cards, most: int) -> bool:
        return self.count_moves(roll, showing, most) > 0

    def count_moves(self, roll: Roll, showing: Cards, most: int) -> int:
        return len([move for move in self.moves(roll, showing) if len(move) <= most])

    def moves_with(self, card: int, roll: Roll, showing: Cards, most: int) -> Iterator[Move]:
        return (move for move in self.moves(roll, showing) if card in move and len(move) <= most)

    def check_again(self, roll: Roll) -> None:  # noqa: B027
        """Raises if the roll no longer allows what it did. Ours never change."""

    def slip(self, roll: Roll, cards: Move) -> str:
        """What kind of mistake those cards are, in a few words for a teacher."""
        # Translators: Tells a teacher what a pupil did wrong, who may be a boy or a girl.
        return say("Chose cards that the roll does not allow")

    def target(self, roll: Roll) -> int | None:
        """What the cards must add up to, if there is such a number."""
        return None

    def read_dice(self, roll: Roll) -> str:
        """4 and 5, 4 + 5, or 4 × 5."""
        return listed(roll)

    def roll_sentence(self, roll: Roll, totals: bool, dice_have_dots: bool) -> str:
        return self.read_dice(roll)

    def choice_sentence(self, roll: Roll, chosen: Move, totals: bool) -> str:
        return listed(chosen)

    def how_card_goes(self, card: int, roll: Roll) -> str:
        # Translators: "Go" is "be turned over". {dice} is like "4 and 5".
        return say("Card {card} can go, if you roll {dice}.", card=card, dice=listed(roll))


class Match(Variation):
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

    def task(self, roll: Roll, totals: bool) -> str:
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
        return say("There is no {cards} left to turn over.", cards=listed(_each_number(roll), "or"))

    def roll_sentence(self, roll: Roll, totals: bool, dice_have_dots: bool) -> str:
        if dice_have_dots and not totals:
            # Translators: Count the dots on each. It is shown under the dice, so keep it short.
            return say("Count each die")
        return self.read_dice(roll)

    def how_card_goes(self, card: int, roll: Roll) -> str:
        # Translators: "Go" is "be turned over".
        return say("A die can show {card}, so card {card} can go.", card=card)


class SumOrDifference(Variation):
    """One die has no sum or difference, so it is just matched."""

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
        return _those_showing({_each_number(roll), (high + low,), (high - low,)}, showing)

    def biggest_card(self, sides: int, dice: int) -> int:
        return sides * dice

    def task(self, roll: Roll, totals: bool) -> str:
        if len(roll) == 1:
            return Match().task(roll, totals)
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


class AnyCards(Variation):
    """Any cards that add up to one of the numbers that the dice make."""

    @abstractmethod
    def targets(self, roll: Roll) -> tuple[int, ...]: ...

    def moves(self, roll: Roll, showing: Cards) -> tuple[Move, ...]:
        ways = [ways_from(target, showing) for target in self.targets(roll)]
        return ways[0] if len(ways) == 1 else in_order(move for some in ways for move in some)

    def biggest_card(self, sides: int, dice: int) -> int:
        return max(self.targets((sides,) * dice))

    def rule_for(self, dice: int) -> str:
        if dice == 1:
            return say("Turn over any cards that add up to the number on the die.")
        return self.how_to_play

    # A big box has thousands of moves, so the next five methods do not list them.

    def is_a_move(self, roll: Roll, cards: Move) -> bool:
        return sum(cards) in self.targets(roll)

    def has_a_move(self, roll: Roll, showing: Cards, most: int) -> bool:
        return any(can_make(target, showing, most) for target in self.targets(roll))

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
    """The dice make just one number."""

    # What goes between the dice in a number sentence.
    sign: str

    @abstractmethod
    def target(self, roll: Roll) -> int: ...

    def targets(self, roll: Roll) -> tuple[int, ...]:
        return (self.target(roll),)

    def task(self, roll: Roll, totals: bool) -> str:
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


class OneCard(Variation):
    # Translators: The name of a variation, in which each move is just one card. Keep it short.
    name = say_as("variation", "One card")
    how_to_play = say("Turn over just one card: the number on any die, or the total of the dice.")
    # Translators: A short example under a variation's name.
    example = say("Roll 2 and 3: turn over 2, 3 or 5")
    is_a_house_rule = True

    def moves(self, roll: Roll, showing: Cards) -> tuple[Move, ...]:
        return _those_showing({(number,) for number in (*roll, sum(roll))}, showing)

    def biggest_card(self, sides: int, dice: int) -> int:
        return sides * dice

    def task(self, roll: Roll, totals: bool) -> str:
        if len(roll) == 1:
            return Match().task(roll, totals)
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
        """Those that have a whole answer above 0, such as {"6 + 2": 8, ...}."""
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

    def task(self, roll: Roll, totals: bool) -> str:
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


# Saves, links and results files know each by its key.
VARIATIONS: Mapping[int | str, Variation] = {
    1: Match(),
    2: SumOrDifference(),
    3: MakeTheTotal(),
    4: Multiply(),
    "one_card": OneCard(),
    "any_operation": AnyOperation(),
}
USUAL_VARIATIONS = {key: way for key, way in VARIATIONS.items() if not way.is_a_house_rule}


def why_not_the_total(cards: Move, total: int | str) -> str:
    if len(cards) == 1:
        # Translators: {card} is a number. {total} is like "9" or "3, 4 or 8".
        return say("You chose {card}. You need {total}.", card=cards[0], total=total)
    # Translators: Such as "4 + 3 makes 7. You need 8." {total} may be like "3, 4 or 8".
    return say(
        "{sum} makes {made}. You need {total}.", sum=added(cards), made=sum(cards), total=total
    )


def _those_showing(moves: Iterable[Move], showing: Cards) -> tuple[Move, ...]:
    return in_order(filter(showing.issuperset, moves))


def _each_number(roll: Roll) -> Move:
    return tuple(sorted(set(roll)))
