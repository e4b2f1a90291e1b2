"""The rules of Shut the Box: what a roll allows, and what a turn scores."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from itertools import product
from types import MappingProxyType

from .checks import check_known, whole_number
from .dice import Roll, check_dice, is_double
from .errors import InvalidMoveError
from .settings import GameRules, rule
from .variations import VARIATIONS, Changed, Variation
from .variations import Move as Move
from .words import listed, quoted

Cards = frozenset[int]

SCORINGS = {"sum": "Add the cards", "concatenate": "Join the dice", "digital": "Join the cards"}
_VARIATION_NAMES = {number: variation.name for number, variation in VARIATIONS.items()}


@dataclass(frozen=True, repr=False, eq=False)
class Rules(GameRules):
    """One way to play Shut the Box.

    A move is the number on one die or on both (variation 1); both numbers, their sum or their
    difference (2); any cards that add up to the dice's sum (3) or to their product (4).

    >>> Rules(variation=3).moves({1, 2, 3, 4, 5}, (4, 5))
    ((4, 5), (1, 3, 5), (2, 3, 4))
    """

    RESULT = "score"
    FIRST_SETTINGS = (
        *("variation", "scoring", "cards", "sides"),
        *("doubles_end_turn", "one_die_when_low"),
    )
    SCORING = ("score", "score_unchecked", "scores_the_dice")
    PLAY = ("moves", "way", "stops_on", "full_box", "dice_count", "rolls", *SCORING)
    CHECKS = ("why_not", "check_cards", "check_roll")

    variation: int = rule("Variation", 1, range(1, len(VARIATIONS) + 1), _VARIATION_NAMES)
    scoring: str = rule("Scoring", "sum", tuple(SCORINGS), SCORINGS)
    cards: int = rule("Cards", 12, range(1, 13))
    sides: int = rule("Sides on each die", 6, range(2, 13))
    doubles_end_turn: bool = rule("A double ends the turn", True)
    one_die_when_low: bool = rule("One die when the cards are low", False)

    @staticmethod
    def preset(name: str) -> "Rules":
        """Ready-made rules: "nrich", "beginners" or "traditional"."""
        check_known([name], PRESETS, "preset")
        return PRESETS[name]

    @property
    def way(self) -> Variation:
        """The way of playing that `variation` is the number of."""
        way, kind = VARIATIONS[self.variation], type(self)
        if kind is Rules or (kind.moves is Rules.moves and kind.stops_on is Rules.stops_on):
            return way
        return Changed(way)

    @property
    def full_box(self) -> Cards:
        return frozenset(range(1, self.cards + 1))

    def dice_count(self, showing: Iterable[int]) -> int:
        """How many dice are rolled when these cards are showing."""
        return 1 if self.one_die_when_low and sum(showing) <= self.sides else 2

    def rolls(self, count: int = 2) -> tuple[Roll, ...]:
        """Every way that the dice can land. All are equally likely."""
        return tuple(product(range(1, self.sides + 1), repeat=count))

    def target(self, roll: Roll) -> int | None:
        """What the cards must add up to. Variations 1 and 2 have no such number."""
        return self.way.target(roll)

    def stops_on(self, roll: Roll) -> bool:
        """Whether this roll is a double that ends the turn."""
        return self.doubles_end_turn and is_double(roll)

    def moves(self, showing: Iterable[int], roll: Roll) -> tuple[Move, ...]:
        """Every move that the roll allows: fewest cards first, then in ascending order."""
        cards, roll = self.check_cards(showing), self.check_roll(roll)
        if self.stops_on(roll):
            return ()
        return tuple(move for move in self.way.moves(roll, self.cards) if cards.issuperset(move))

    def score(self, showing: Iterable[int], roll: Roll) -> int:
        """The score of a turn, from the cards left and the roll that ended it."""
        return self.score_unchecked(self.check_cards(showing), self.check_roll(roll))

    def score_unchecked(self, cards: Collection[int], roll: Roll) -> int:
        """`score`, for the solver, which asks about every position and makes no typing slips."""
        if not cards or self.scoring == "sum":
            return sum(cards)
        return int("".join(map(str, roll if self.scores_the_dice else sorted(cards))))

    @property
    def scores_the_dice(self) -> bool:
        """Whether a score depends on the last roll. If it does, the cards left play no part."""
        return self.scoring == "concatenate"

    @property
    def has_own_scoring(self) -> bool:
        """Whether a subclass scores its own way, so that our working would be untrue."""
        return any(name in self.SCORING for name in self.own_play)

    def why_not(self, showing: Iterable[int], roll: Roll, cards: Iterable[int]) -> str | None:
        """Why these cards cannot be turned over, in words for a child. None if they can."""
        showing, roll = self.check_cards(showing), self.check_roll(roll)
        cards = tuple(cards)
        chosen = self.check_cards(cards)
        moves = tuple(self.moves(showing, roll))
        # A subclass may give a move's cards in any order.
        if tuple(sorted(chosen)) in moves or chosen in map(frozenset, moves):
            return None
        if not chosen:
            return "Choose a card first."
        gone = sorted(chosen - showing)
        if len(gone) == 1:
            return f"{gone[0]} is already turned over."
        if gone:
            return f"{listed(gone)} are already turned over."
        if not moves and self.stops_on(roll) and is_double(roll):
            return f"{listed(roll)} is a double, and a double ends the turn."
        return self.way.why_not(roll, cards)

    def summary(self) -> str:
        """How a turn is played, in a few words. `in_words` adds the dice and the scoring."""
        return ", ".join([*self._play_in_words(), *self._later_settings_in_words()])

    def check_cards(self, cards: Iterable[object]) -> Cards:
        """The cards as a set, if each is in this box and none is named twice."""
        if isinstance(cards, str) or not isinstance(cards, Iterable):
            raise InvalidMoveError(
                f"Give the cards as numbers, like {{1, 8}}, not {quoted(cards)}."
            )
        clean: set[int] = set()
        for card in cards:
            number = whole_number(card)
            if number is None or not 1 <= number <= self.cards:
                raise InvalidMoveError(
                    f"There is no card {quoted(card)}. The cards go from 1 to {self.cards}."
                )
            if number in clean:
                raise InvalidMoveError(f"There is only one card {number}, so it counts once.")
            clean.add(number)
        return frozenset(clean)

    def check_roll(self, roll: object) -> Roll:
        dice = check_dice(roll, self.sides)
        if len(dice) not in (1, 2):
            raise InvalidMoveError(f"A roll is one die or two, like (4, 5), not {quoted(roll)}.")
        return dice

    def _play_in_words(self) -> list[str]:
        parts = [self.way.name, f"{self.cards} cards"]
        parts.append("doubles end the turn" if self.doubles_end_turn else "doubles play on")
        if self.one_die_when_low:
            parts.append("one die when low")
        return parts

    def _first_settings_in_words(self) -> list[str]:
        parts = self._play_in_words()
        if self.sides != Rules.sides:
            parts.append(f"{self.sides}-sided dice")
        if self.scoring != Rules.scoring:
            parts.append(f"scored by “{SCORINGS[self.scoring]}”")
        return parts


PRESETS: Mapping[str, Rules] = MappingProxyType(
    {
        "nrich": Rules(),
        "beginners": Rules(cards=6, doubles_end_turn=False),
        "traditional": Rules(variation=3, cards=9, doubles_end_turn=False, one_die_when_low=True),
    }
)
