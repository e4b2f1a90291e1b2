"""The variations: what each allows, and all that is said about it.

To add one, write its class and put it at the end of `VARIATIONS`.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from math import prod
from typing import Literal

from .dice import Roll
from .sums import Cards, Move, count_the_ways, each_way, in_order, ways_from
from .words import added, listed


class Variation(ABC):
    """A roll is up to three dice. `totals` is False where the child should do the arithmetic."""

    name: str
    # For the printed rule card.
    how_to_play: str
    # For the switch beside the board.
    example: str
    picture: Literal["dots", "number lines", "bar model", "array"] = "dots"
    # Why a card above `biggest_card` is always left.
    out_of_reach = "no roll makes as much as {}"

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
        return "Turn over the card that matches the die." if dice == 1 else self.how_to_play

    def kind_of(self, roll: Roll, showing: Cards) -> Hashable:
        """Rolls of one kind allow the same moves."""
        return self.moves(roll, showing)

    def count_moves(self, roll: Roll, showing: Cards, most: int) -> int:
        return len([move for move in self.moves(roll, showing) if len(move) <= most])

    def moves_with(self, card: int, roll: Roll, showing: Cards, most: int) -> Iterator[Move]:
        return (move for move in self.moves(roll, showing) if card in move and len(move) <= most)

    def check_again(self, roll: Roll) -> None:  # noqa: B027
        """Raises if the roll no longer allows what it did. Ours never change."""

    def slip(self, roll: Roll, cards: Move) -> str:
        """What kind of mistake those cards are, in a few words for a teacher."""
        return "Chose cards that the roll does not allow"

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
        return f"Card {card} can go, if you roll {listed(roll)}."


class Match(Variation):
    name = "Match"
    how_to_play = "Turn over the number on one die, or on both."
    example = "Roll 2 and 3: turn over 2, 3 or both"
    out_of_reach = "no die shows {}"

    def moves(self, roll: Roll, showing: Cards) -> tuple[Move, ...]:
        matching = sorted(showing.intersection(roll))
        return tuple(move for size in (1, 2, 3) for move in combinations(matching, size))

    def biggest_card(self, sides: int, dice: int) -> int:
        return sides

    def rule_for(self, dice: int) -> str:
        if dice == 3:
            return "Turn over one, two or three of the numbers that the dice show."
        return super().rule_for(dice)

    def task(self, roll: Roll, totals: bool) -> str:
        if len(roll) == 1:
            return "Choose the card that matches the die."
        return "Choose a card that matches a die, or one for each."

    def why_not(self, roll: Roll, cards: Move) -> str:
        strays = listed(sorted(set(cards) - set(roll)), "or")
        if len(roll) == 1:
            return f"The die shows {roll[0]}, not {strays}."
        return f"No die shows {strays}. The dice show {listed(roll)}."

    def slip(self, roll: Roll, cards: Move) -> str:
        stray = min(set(cards) - set(roll))
        if cards == (sum(roll),):
            return "Added where the rule matches"
        if stray - 1 in roll:
            return "Counted one too many"
        if stray + 1 in roll:
            return "Counted one too few"
        return "Chose a card that no die shows"

    def why_stuck(self, roll: Roll, left: Sequence[int]) -> str:
        return f"There is no {listed(_each_number(roll), 'or')} left to turn over."

    def roll_sentence(self, roll: Roll, totals: bool, dice_have_dots: bool) -> str:
        if dice_have_dots and not totals:
            return "Count each die"
        return self.read_dice(roll)

    def how_card_goes(self, card: int, roll: Roll) -> str:
        return f"A die can show {card}, so card {card} can go."


class SumOrDifference(Variation):
    """One die has no sum or difference, so it is just matched."""

    name = "Sum or difference"
    how_to_play = "Turn over both numbers, or their sum, or their difference."
    example = "Roll 2 and 3: turn over 1, 5 or 2 and 3"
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
        return "Choose both numbers, or add them, or subtract them."

    def why_not(self, roll: Roll, cards: Move) -> str:
        if len(roll) == 1:
            return Match().why_not(roll, cards)
        if len(cards) > 1:
            return f"The dice show {listed(roll)}. For their sum or difference, use just one card."
        if cards[0] in roll:
            return f"{cards[0]} is only one of the dice. You need both, or their sum or difference."
        return f"{cards[0]} is not the sum or the difference of {listed(roll)}."

    def slip(self, roll: Roll, cards: Move) -> str:
        if len(roll) == 1:
            return Match().slip(roll, cards)
        low, high = sorted(roll)
        if len(cards) > 1:
            return "Used several cards for a sum or a difference"
        if cards[0] in roll:
            return "Used only one die"
        if cards[0] - 1 in (high + low, high - low):
            return "One too many"
        if cards[0] + 1 in (high + low, high - low):
            return "One too few"
        return "Chose neither the sum nor the difference"

    def why_stuck(self, roll: Roll, left: Sequence[int]) -> str:
        if len(roll) == 1:
            return Match().why_stuck(roll, left)
        low, high = sorted(roll)
        if low == high:
            return f"There is no {low} left, and no {low + high} for the sum."
        return (
            f"You do not have both {listed(roll)}, their sum {high + low} "
            f"or their difference {high - low}."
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
            return "Turn over any cards that add up to the number on the die."
        return self.how_to_play

    # A big box has too many moves to list, for these three.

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
        return f"Choose cards that add up to {wanted}."

    def why_not(self, roll: Roll, cards: Move) -> str:
        return why_not_the_total(cards, self.target(roll))

    def slip(self, roll: Roll, cards: Move) -> str:
        made, target = sum(cards), self.target(roll)
        if made == target + 1:
            return "One too many"
        if made == target - 1:
            return "One too few"
        if made in roll:
            return "Used only one die"
        return "Too many" if made > target else "Too few"

    def why_stuck(self, roll: Roll, left: Sequence[int]) -> str:
        target = self.target(roll)
        if len(left) == 1:
            return f"Only card {left[0]} is left, so you cannot make {target}."
        if sum(left) < target:
            return f"The cards left only add up to {sum(left)}, so you cannot make {target}."
        return f"The cards left cannot make {target}."

    def read_dice(self, roll: Roll) -> str:
        return f" {self.sign} ".join(map(str, roll))

    def roll_sentence(self, roll: Roll, totals: bool, dice_have_dots: bool) -> str:
        if len(roll) == 1:
            return self.read_dice(roll)
        return f"{self.read_dice(roll)} = {self.target(roll) if totals else '?'}"


class MakeTheTotal(AddingUp):
    name = "Make the total"
    how_to_play = "Add the dice. Turn over any cards that make that total."
    example = "2 + 3: any cards that make 5"
    picture = "bar model"
    sign = "+"

    def target(self, roll: Roll) -> int:
        return sum(roll)

    def slip(self, roll: Roll, cards: Move) -> str:
        if sum(cards) == prod(roll) and abs(sum(cards) - sum(roll)) > 1:
            return "Multiplied where the rule adds"
        return super().slip(roll, cards)


class Multiply(AddingUp):
    name = "Multiply"
    how_to_play = "Multiply the dice. Turn over any cards that add up to the answer."
    example = "2 × 3: any cards that make 6"
    picture = "array"
    sign = "×"

    def target(self, roll: Roll) -> int:
        return prod(roll)

    def slip(self, roll: Roll, cards: Move) -> str:
        if sum(cards) == sum(roll):
            return "Added where the rule multiplies"
        if prod(cards) == prod(roll):
            return "Multiplied the cards, where the rule adds them"
        if len(roll) < 3 and min(roll) > 1 and abs(sum(cards) - prod(roll)) in roll:
            return "One row out in the times table"
        return super().slip(roll, cards)


class OneCard(Variation):
    name = "One card"
    how_to_play = "Turn over just one card: the number on any die, or the total of the dice."
    example = "Roll 2 and 3: turn over 2, 3 or 5"
    is_a_house_rule = True

    def moves(self, roll: Roll, showing: Cards) -> tuple[Move, ...]:
        return _those_showing({(number,) for number in (*roll, sum(roll))}, showing)

    def biggest_card(self, sides: int, dice: int) -> int:
        return sides * dice

    def task(self, roll: Roll, totals: bool) -> str:
        if len(roll) == 1:
            return Match().task(roll, totals)
        return "Choose one card: the number on a die, or their total."

    def why_not(self, roll: Roll, cards: Move) -> str:
        if len(cards) > 1:
            return "In this game, you turn over just one card at a time."
        if len(roll) == 1:
            return Match().why_not(roll, cards)
        return f"No die shows {cards[0]}, and {added(roll)} does not make {cards[0]}."

    def slip(self, roll: Roll, cards: Move) -> str:
        if len(cards) > 1:
            return "Used several cards where the rule allows one"
        return "Chose neither a die nor the total"

    def why_stuck(self, roll: Roll, left: Sequence[int]) -> str:
        return Match().why_stuck((*roll, sum(roll)), left)


class AnyOperation(AnyCards):
    name = "Any operation"
    how_to_play = (
        "Add, subtract, multiply or divide the dice. "
        "Turn over any cards that add up to your answer, which must be a whole number."
    )
    example = "Roll 6 and 2: cards that make 8, 4, 12 or 3"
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
            return f"Choose cards that add up to {listed(self.targets(roll), 'or')}."
        return "Add, subtract, multiply or divide the dice. Choose cards that make your answer."

    def why_not(self, roll: Roll, cards: Move) -> str:
        return why_not_the_total(cards, listed(self.targets(roll), "or"))

    def slip(self, roll: Roll, cards: Move) -> str:
        if sum(cards) - 1 in self.targets(roll):
            return "One too many"
        if sum(cards) + 1 in self.targets(roll):
            return "One too few"
        return "Made a number that no operation gives"

    def why_stuck(self, roll: Roll, left: Sequence[int]) -> str:
        return f"The cards left cannot make {listed(self.targets(roll), 'or')}."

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
        return f"You chose {cards[0]}. You need {total}."
    return f"{added(cards)} makes {sum(cards)}. You need {total}."


def _those_showing(moves: Iterable[Move], showing: Cards) -> tuple[Move, ...]:
    return in_order(filter(showing.issuperset, moves))


def _each_number(roll: Roll) -> Move:
    return tuple(sorted(set(roll)))
