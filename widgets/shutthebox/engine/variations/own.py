"""Variations for own rules: an author's function `allows(roll, cards)`, or their subclass."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import combinations

from ...locale import joined, listed, say, say_as, sentences
from ..dice import Roll
from ..errors import OwnRulesError, given_the_roll, raised, returned_nothing
from ..sums import SMALL_BOX, Cards, Move
from ..words import quoted
from .base import Variation

Allows = Callable[[Roll, Move], bool]

# What a save or a results file has in place of the function.
OWN_VARIATION = "own"
# A function is called with every set of cards, so the box must be small.
MOST_CARDS_FOR_A_FUNCTION = SMALL_BOX


def name_of_rule(allows: object) -> str:
    """Returns a function's name if that is a single word, and so is safe in any file."""
    name = str(getattr(allows, "__name__", ""))
    return name if re.fullmatch(r"\w{1,40}", name) else "your_rule"


class UnexplainedVariation(Variation):
    """The base of an author's variations. Our usual reasons may be untrue, so it gives none."""

    how_to_play = example = say("These rules have moves of their own")

    def rule_for(self, dice: int) -> str:
        return say("Turn over cards that this game's own rule allows.")

    def prompt(self, roll: Roll, totals: bool) -> str:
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


class SubclassVariation(UnexplainedVariation):
    """Wraps a built-in variation, for a subclass of `Rules` that changes its moves."""

    def __init__(self, usual: Variation) -> None:
        self._usual, self.name = usual, usual.name

    def moves(self, roll: Roll, showing: Cards) -> tuple[Move, ...]:
        return self._usual.moves(roll, showing)

    def biggest_card(self, sides: int, dice: int) -> int:
        return self._usual.biggest_card(sides, dice)

    def target(self, roll: Roll) -> int | None:
        return self._usual.target(roll)


class FunctionVariation(UnexplainedVariation):
    """A variation from `allows(roll, cards)`. A roll's moves are cached when it first comes up."""

    is_a_house_rule = True
    example = say("A rule written in Python")

    def __init__(self, allows: Allows, cards: int) -> None:
        self._allows, self._cards = allows, cards
        self.name = name_of_rule(allows)
        self._moves_by_roll: dict[Roll, tuple[Move, ...]] = {}
        # These are never forgotten, as a game could not be replayed if its moves changed.
        self._first_moves: dict[Roll, tuple[Move, ...]] = {}
        self._snapshot: object = None

    def moves(self, roll: Roll, showing: Cards) -> tuple[Move, ...]:
        if (allowed := self._moves_by_roll.get(roll)) is None:
            allowed = tuple(cards for cards in self._every_set if self._call(roll, cards))
            self._check_unchanged(roll, allowed)
            self._moves_by_roll[roll] = allowed
            self._first_moves.setdefault(roll, allowed)
        return tuple(filter(showing.issuperset, allowed))

    def check_again(self, roll: Roll) -> None:
        if roll in self._first_moves:
            self._check_unchanged(roll, self._first_moves[roll])
            if self._moves_by_roll.get(roll) != self._first_moves[roll]:
                # The maths may have cached other moves, before a global was put back.
                self.forget_if_changed(None)

    def forget_if_changed(self, snapshot: object) -> None:
        """Drops the cached moves, unless the function reads the same values as it last did."""
        if snapshot != self._snapshot:
            self._snapshot, self._moves_by_roll = snapshot, {}

    def biggest_card(self, sides: int, dice: int) -> int:
        return self._cards

    @cached_property
    def _every_set(self) -> list[Move]:
        box = range(1, self._cards + 1)
        return [cards for size in box for cards in combinations(box, size)]

    def _check_unchanged(self, roll: Roll, allowed: tuple[Move, ...]) -> None:
        """Calls the function again for every set of cards, and raises if any answer has changed."""
        before = set(allowed)
        # The order is reversed, to catch a function whose answers depend on the order of its calls.
        for cards in reversed(self._every_set):
            if (now := self._call(roll, cards)) != (cards in before):
                raise self._error(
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

    def _call(self, roll: Roll, cards: Move) -> bool:
        """Calls the function, and turns any fault into an `OwnRulesError`."""
        try:
            answer: object = self._allows(roll, cards)
        except Exception as error:
            fault = raised(self.name, error)
            if isinstance(error, TypeError) and error.__traceback__.tb_next is None:  # type: ignore[union-attr]
                # Translators: About a Python function. Keep "roll, cards" in English.
                fault = sentences(fault, say("A rule takes two arguments: roll, cards."))
            raise self._error(fault, roll, cards) from error
        # The type is matched by name, to accept NumPy's booleans without importing NumPy.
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
        raise self._error(fault, roll, cards)

    def _error(self, fault: str, roll: Roll, cards: Move) -> OwnRulesError:
        asked = say_as("given to someone's function", "Cards: {cards}.", cards=str(cards))
        return OwnRulesError(joined("\n", [fault, given_the_roll(roll), asked]))
