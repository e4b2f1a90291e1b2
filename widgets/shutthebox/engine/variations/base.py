"""What every variation must define, and the defaults that it may keep."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Literal

from ...locale import listed, say
from ..dice import Roll
from ..sums import Cards, Move, in_order


class Variation(ABC):
    """Says which moves a roll allows, and supplies every sentence about those moves.

    A subclass sets `name`, `how_to_play` and `example`, and writes the five abstract methods. The
    solver and the board follow from those, and the other methods have defaults.

    In any method, `most` is the most cards that a move may have, and `totals` is False if the pupil
    should do the arithmetic, so that a sentence must not give the answer away.
    """

    name: str
    # The rule in a sentence, for the printed rules.
    how_to_play: str
    # A short example, for the switch beside the board.
    example: str
    picture: Literal["dots", "number lines", "bar model", "array"] = "dots"

    # Why a card above `biggest_card` is always left. `reach.py` fills in the cards.
    # Translators: A clause with no capital or full stop, which goes after a colon: "It can never be
    # done: ...". {cards} is like "12" or "7 to 12".
    out_of_reach = say("no roll makes as much as {cards}")

    # A house rule stays off the switch beside the board, until it is chosen.
    is_a_house_rule = False
    most_dice = 3

    @abstractmethod
    def moves(self, roll: Roll, showing: Cards) -> tuple[Move, ...]:
        """Lists the moves, sorted by `in_order`.

        Whether some cards are a move must not depend on which others are showing.
        """

    @abstractmethod
    def biggest_card(self, sides: int, dice: int) -> int:
        """Returns a bound: no roll can turn over a bigger card than this."""

    @abstractmethod
    def prompt(self, roll: Roll, totals: bool) -> str:
        """Tells the pupil what to do with this roll."""

    @abstractmethod
    def why_not(self, roll: Roll, cards: Move) -> str:
        """Says why these cards, in the order tapped, are not a move."""

    @abstractmethod
    def why_stuck(self, roll: Roll, left: Sequence[int]) -> str:
        """Says why there is no move with the cards that are left."""

    def rule_for(self, dice: int) -> str:
        """Returns `how_to_play`, reworded if need be for this many dice."""
        if dice == 1:
            return say("Turn over the card that matches the die.")
        return self.how_to_play

    def first_move(self, roll: Roll, showing: Cards) -> Move:
        """Returns the first of the `moves`, of which there must be at least one."""
        return self.moves(roll, showing)[0]

    def kind_of(self, roll: Roll, showing: Cards) -> Hashable:
        """Returns a key that two rolls share only if they allow the same moves."""
        return self.moves(roll, showing)

    def is_a_move(self, roll: Roll, cards: Move) -> bool:
        """Whether the roll allows these cards, which are in ascending order."""
        return cards in self.moves(roll, frozenset(cards))

    def has_a_move(self, roll: Roll, showing: Cards, most: int) -> bool:
        return self.count_moves(roll, showing, most) > 0

    def count_moves(self, roll: Roll, showing: Cards, most: int) -> int:
        return len([move for move in self.moves(roll, showing) if len(move) <= most])

    def moves_with(self, card: int, roll: Roll, showing: Cards, most: int) -> Iterator[Move]:
        """Yields the moves that use this card."""
        return (move for move in self.moves(roll, showing) if card in move and len(move) <= most)

    def check_again(self, roll: Roll) -> None:  # noqa: B027
        """Raises if the roll no longer allows what it did. Only an author's function can change."""

    def slip(self, roll: Roll, cards: Move) -> str:
        """Names the kind of mistake that these cards are, in a few words for a teacher."""
        # Translators: Tells a teacher what a pupil did wrong, who may be a boy or a girl.
        return say("Chose cards that the roll does not allow")

    def target(self, roll: Roll) -> int | None:
        """Returns what the cards must add up to, if there is just one such number."""
        return None

    def read_dice(self, roll: Roll) -> str:
        """Writes the roll as this variation reads it: "4 and 5", "4 + 5" or "4 × 5"."""
        return listed(roll)

    def roll_sentence(self, roll: Roll, totals: bool, dice_have_dots: bool) -> str:
        """Returns the line that is shown under the dice."""
        return self.read_dice(roll)

    def choice_sentence(self, roll: Roll, chosen: Move, totals: bool) -> str:
        """Returns the line that shows the cards chosen so far."""
        return listed(chosen)

    def how_card_goes(self, card: int, roll: Roll) -> str:
        """Tells a pupil, who thought that a card was stuck, that this roll turns it over."""
        # Translators: "Go" is "be turned over". {dice} is like "4 and 5".
        return say("Card {card} can go, if you roll {dice}.", card=card, dice=listed(roll))


def moves_showing(moves: Iterable[Move], showing: Cards) -> tuple[Move, ...]:
    """Keeps the moves whose cards are all showing, and sorts them."""
    return in_order(filter(showing.issuperset, moves))


def distinct_numbers(roll: Roll) -> Move:
    return tuple(sorted(set(roll)))
