"""What every variation must define, and the defaults that it may keep."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Literal

from ...locale import say
from ..dice import Roll
from ..sums import Cards, Move, in_order
from ..words import listed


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


def moves_showing(moves: Iterable[Move], showing: Cards) -> tuple[Move, ...]:
    return in_order(filter(showing.issuperset, moves))


def distinct_numbers(roll: Roll) -> Move:
    return tuple(sorted(set(roll)))
