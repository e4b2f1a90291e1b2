"""Variations that are someone's own code: a function `allows(roll, cards)`, or a subclass."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import combinations

from ...locale import joined, say, say_as, sentences
from ..dice import Roll
from ..errors import OwnRulesError, given_the_roll, raised, returned_nothing
from ..sums import SMALL_BOX, Cards, Move
from ..words import listed, quoted
from .base import Variation

Allows = Callable[[Roll, Move], bool]

# What a save or a results file has in place of the function.
OWN_VARIATION = "own"
# It is asked about every set of cards.
MOST_CARDS_FOR_A_FUNCTION = SMALL_BOX


def name_of_rule(allows: object) -> str:
    """A single word, so that it is safe in any file."""
    name = str(getattr(allows, "__name__", ""))
    return name if re.fullmatch(r"\w{1,40}", name) else "your_rule"


class Unexplained(Variation):
    """Someone's own moves. The usual reasons could be untrue of those, so it gives none."""

    how_to_play = example = say("These rules have moves of their own")

    def rule_for(self, dice: int) -> str:
        return say("Turn over cards that this game's own rule allows.")

    def task(self, roll: Roll, totals: bool) -> str:
        return say("Choose cards that this game's rules allow.")

    def why_not(self, roll: Roll, cards: Move) -> str:
        # Translators: {cards} is like "4" or "4 and 5".
        return say("This game's rules do not let you turn over {cards} now.", cards=listed(cards))

    def why_stuck(self, roll: Roll, left: Sequence[int]) -> str:
        # Translators: {dice} is the roll, such as "4 and 5".
        return say("This game's rules give you no move for {dice}.", dice=listed(roll))

    def how_card_goes(self, card: int, roll: Roll) -> str:
        # Translators: "Go" is "be turned over".
        return say("Card {card} can go.", card=card)


class Changed(Unexplained):
    """A variation under a subclass of `Rules` that has moves of its own."""

    def __init__(self, usual: Variation) -> None:
        self._usual, self.name = usual, usual.name

    def moves(self, roll: Roll, showing: Cards) -> tuple[Move, ...]:
        return self._usual.moves(roll, showing)

    def biggest_card(self, sides: int, dice: int) -> int:
        return self._usual.biggest_card(sides, dice)

    def target(self, roll: Roll) -> int | None:
        return self._usual.target(roll)


class OwnVariation(Unexplained):
    """Asks about a roll when it first comes up, and keeps the answers."""

    is_a_house_rule = True
    example = say("A rule written in Python")

    def __init__(self, allows: Allows, cards: int) -> None:
        self._allows, self._cards = allows, cards
        self.name = name_of_rule(allows)
        self._answers: dict[Roll, tuple[Move, ...]] = {}

    def moves(self, roll: Roll, showing: Cards) -> tuple[Move, ...]:
        if roll not in self._answers:
            allowed = tuple(cards for cards in self._every_set if self._ask(roll, cards))
            self._expect_the_same(roll, allowed)
            self._answers[roll] = allowed
        return tuple(filter(showing.issuperset, self._answers[roll]))

    def check_again(self, roll: Roll) -> None:
        if roll in self._answers:
            self._expect_the_same(roll, self._answers[roll])

    def biggest_card(self, sides: int, dice: int) -> int:
        return self._cards

    @cached_property
    def _every_set(self) -> list[Move]:
        box = range(1, self._cards + 1)
        return [cards for size in box for cards in combinations(box, size)]

    def _expect_the_same(self, roll: Roll, allowed: tuple[Move, ...]) -> None:
        before = set(allowed)
        # Backwards, to catch a function that counts its calls.
        for cards in reversed(self._every_set):
            if (now := self._ask(roll, cards)) != (cards in before):
                raise self._fault(
                    # Translators: {code} is someone's Python function. It said True and then False,
                    # or the other way round.
                    say(
                        "{code} changed its mind: it said {first}, and then {second}. It must "
                        "always give the same answer for the same roll and cards, so it cannot use "
                        "random numbers or a variable that changes.",
                        code=self.name,
                        first=str(not now),
                        second=str(now),
                    ),
                    roll,
                    cards,
                )

    def _ask(self, roll: Roll, cards: Move) -> bool:
        try:
            answer: object = self._allows(roll, cards)
        except Exception as error:
            fault = raised(self.name, error)
            if isinstance(error, TypeError) and error.__traceback__.tb_next is None:  # type: ignore[union-attr]
                # Translators: About a Python function. Keep "roll, cards" in English.
                fault = sentences(fault, say("A rule takes two arguments: roll, cards."))
            raise self._fault(fault, roll, cards) from error
        # NumPy has a True and a False of its own.
        if type(answer).__name__ in ("bool", "bool_"):
            return bool(answer)
        if answer is None:
            fault = returned_nothing(self.name)
        else:
            # Translators: {code} is someone's Python function. Keep True and False in English.
            fault = say(
                "{code} returned {given}, but a rule must return True or False.",
                code=self.name,
                given=quoted(answer),
            )
        raise self._fault(fault, roll, cards)

    def _fault(self, fault: str, roll: Roll, cards: Move) -> OwnRulesError:
        asked = say_as("given to someone's function", "Cards: {cards}.", cards=str(cards))
        return OwnRulesError(joined("\n", [fault, given_the_roll(roll), asked]))
