"""The variations: what each allows, and all that is said about it.

To add one, write its class and put it at the end of `VARIATIONS`.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from math import prod
from typing import Literal

from .dice import Roll
from .words import added, listed

Move = tuple[int, ...]


class Variation(ABC):
    """A roll is one die or two. `totals` is False where the child should do the arithmetic."""

    name: str
    # For the printed rule card.
    how_to_play: str
    # For the switch beside the board.
    example: str
    picture: Literal["dots", "number lines", "bar model", "array"] = "dots"
    # Why a card above `biggest_card` is always left.
    out_of_reach = "no roll makes as much as {}"

    @abstractmethod
    def moves(self, roll: Roll, cards: int) -> Iterable[Move]:
        """What the roll would allow in a full box, in the order that `in_order` gives."""

    @abstractmethod
    def biggest_card(self, sides: int) -> int:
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

    def moves(self, roll: Roll, cards: int) -> Iterable[Move]:
        return in_order({_each_number(roll), (min(roll),), (max(roll),)})

    def biggest_card(self, sides: int) -> int:
        return sides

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

    def moves(self, roll: Roll, cards: int) -> Iterable[Move]:
        if len(roll) == 1:
            return Match().moves(roll, cards)
        low, high = sorted(roll)
        return in_order({_each_number(roll), (high + low,), (high - low,)})

    def biggest_card(self, sides: int) -> int:
        return sides + sides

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


class AddingUp(Variation):
    """Any cards that add up to a number that the dice make."""

    # What goes between the dice in a number sentence.
    sign: str

    @abstractmethod
    def target(self, roll: Roll) -> int: ...

    def moves(self, roll: Roll, cards: int) -> Iterable[Move]:
        return ways_to_make(self.target(roll), cards)

    def biggest_card(self, sides: int) -> int:
        return self.target((sides, sides))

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

    def choice_sentence(self, roll: Roll, chosen: Move, totals: bool) -> str:
        if totals and len(chosen) > 1:
            return f"{added(chosen)} = {sum(chosen)}"
        return added(chosen)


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
        if min(roll) > 1 and abs(sum(cards) - prod(roll)) in roll:
            return "One row out in the times table"
        return super().slip(roll, cards)


class Changed(Variation):
    """A variation under a subclass of `Rules` that has moves of its own.

    The usual reasons could be untrue there, so it gives none.
    """

    how_to_play = example = "These rules have moves of their own"

    def __init__(self, usual: Variation) -> None:
        self._usual, self.name = usual, usual.name

    def moves(self, roll: Roll, cards: int) -> Iterable[Move]:
        return self._usual.moves(roll, cards)

    def biggest_card(self, sides: int) -> int:
        return self._usual.biggest_card(sides)

    def target(self, roll: Roll) -> int | None:
        return self._usual.target(roll)

    def task(self, roll: Roll, totals: bool) -> str:
        return "Choose cards that this game's rules allow."

    def why_not(self, roll: Roll, cards: Move) -> str:
        return f"This game's rules do not let you turn over {listed(cards)} now."

    def why_stuck(self, roll: Roll, left: Sequence[int]) -> str:
        return f"This game's rules give you no move for {listed(roll)}."

    def how_card_goes(self, card: int, roll: Roll) -> str:
        return f"Card {card} can go."


# Saves, links and results files know each by its number.
VARIATIONS: Mapping[int, Variation] = {
    1: Match(),
    2: SumOrDifference(),
    3: MakeTheTotal(),
    4: Multiply(),
}


@cache
def ways_to_make(total: int, biggest: int) -> tuple[Move, ...]:
    """Every set of different cards, none above `biggest`, that adds up to `total`."""
    if total == 0:
        return ((),)
    return in_order(
        (*rest, card)
        for card in range(1, min(total, biggest) + 1)
        for rest in ways_to_make(total - card, card - 1)
    )


def why_not_the_total(cards: Move, total: int) -> str:
    if len(cards) == 1:
        return f"You chose {cards[0]}. You need {total}."
    return f"{added(cards)} makes {sum(cards)}. You need {total}."


def in_order(moves: Iterable[Move]) -> tuple[Move, ...]:
    """Fewest cards first, then ascending."""
    return tuple(sorted(moves, key=lambda move: (len(move), move)))


def _each_number(roll: Roll) -> Move:
    return tuple(sorted(set(roll)))
