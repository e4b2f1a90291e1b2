"""The rules of Shut the Box: what a roll allows, and what a turn scores."""

from collections.abc import Collection, Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from types import MappingProxyType
from typing import Any, Self

from ..locale import filled, in_notebook_language, listed, say, say_count
from .checks import check_known, whole_number
from .dice import Roll, check_dice, is_double, why_a_double_ends
from .errors import InvalidMoveError, SettingError
from .scoring import SCORINGS, score_of
from .setting_types import MOST_CARDS, CardsSetting, LimitSetting, VariationSetting
from .settings import HOUSE_RULES, Clash, GameRules, Setting, rule
from .sums import Cards as Cards
from .sums import Move as Move
from .variations import VARIATIONS, Variation
from .variations.own import MOST_CARDS_FOR_A_FUNCTION, Allows, FunctionVariation, SubclassVariation
from .words import quoted, spans, uncapitalised, with_commas

_VARIATION_NAMES = {key: variation.name for key, variation in VARIATIONS.items()}
_FOR_TWO_DICE = tuple(key for key, variation in VARIATIONS.items() if variation.most_dice == 2)
_HOW_MANY_DICE = {
    1: say("A roll is one die, like (4,), not {given}."),
    2: say("A roll is one die or two, like (4, 5), not {given}."),
    3: say("A roll is one die or three, like (4, 5, 1), not {given}."),
}


@dataclass(frozen=True, repr=False, eq=False)
class Rules(GameRules):
    """The rules of one way to play Shut the Box. They cannot be changed once they are made.

    `variation` says what a move is: the number on one die or on both (1); both numbers, their sum
    or their difference (2); any cards that add up to the dice's sum (3) or to their product (4). It
    can also be "one_card", "any_operation", or your own function `allows(roll, cards)`.

    `scoring` adds the cards left ("sum"), joins the dice ("concatenate"), joins the cards left
    ("digital") or counts them ("count"). docs/teachers/rules.md explains the other settings.

    >>> from shutthebox import Rules
    >>> rules = Rules(variation=3, cards=9)
    >>> rules.moves({1, 2, 3, 4, 5}, (4, 5))
    ((4, 5), (1, 3, 5), (2, 3, 4))
    >>> rules.score({1, 8}, (5, 2))
    9
    """

    RESULT = "score"
    FIRST_SETTINGS = (
        *("variation", "scoring", "cards", "sides"),
        *("doubles_end_turn", "one_die_when_low"),
    )
    SCORING = ("score", "score_unchecked", "scores_the_dice")
    PLAY = (
        *("moves", "move_rule", "stops_on", "full_box", "dice_count", "dice_choices", "rolls"),
        *SCORING,
    )
    CHECKS = ("why_not", "check_cards", "check_roll")
    CLASHES = (
        Clash(
            {"one_die_choice": (True,), "one_die_when_low": (True,)},
            say("Use just one of the two rules about one die."),
        ),
        Clash(
            {"variation": _FOR_TWO_DICE, "dice": (3,)},
            # Translators: "Sum or difference" and "Any operation" are the names of two variations.
            say("Sum or difference and Any operation take one or two dice."),
        ),
    )

    variation: int | str | Allows = rule(  # noqa: RUF009
        # Translators: A setting: which version of the game is played.
        say("Variation"),
        1,
        tuple(VARIATIONS),
        _VARIATION_NAMES,
        kind=VariationSetting,
    )
    # Translators: A setting: how a turn's score is worked out.
    scoring: str = rule(say("Scoring"), "sum", tuple(SCORINGS), SCORINGS)
    # Translators: A setting: how many numbered cards the box has.
    cards: int = rule(say("Cards"), 12, range(1, MOST_CARDS + 1))
    sides: int = rule(say("Sides on each die"), 6, range(2, 13))
    # Translators: A setting to tick. A double is a roll in which the dice show the same number.
    doubles_end_turn: bool = rule(say("A double ends the turn"), True)
    # Translators: A setting to tick: roll just one die once the cards left add up to 6 or less.
    one_die_when_low: bool = rule(say("One die when the cards are low"), False)
    # Translators: A setting: how many dice are rolled.
    dice: int = rule(say("Dice"), 2, range(1, 4), section=HOUSE_RULES)
    cards_per_move: int | None = rule(
        # Translators: A setting: the greatest number of cards that one roll may turn over.
        say("Most cards in a move"),
        None,
        (None, 1, 2, 3, 4, 5),
        {None: say("No limit")},
        section=HOUSE_RULES,
        kind=LimitSetting,
    )
    # Translators: A setting to tick: near the end of a turn, a player may roll just one die.
    one_die_choice: bool = rule(say("You may choose one die"), False, section=HOUSE_RULES)
    # Translators: A setting to tick. To shut the box is to turn over every card.
    shut_wins: bool = rule(say("Shutting the box wins at once"), False, section=HOUSE_RULES)
    start: Collection[int] | None = rule(
        say("Cards to start with"),
        None,
        range(1, MOST_CARDS + 1),
        section=HOUSE_RULES,
        kind=CardsSetting,
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.start and max(self.start) > self.cards:
            raise SettingError(
                # Translators: Keep the settings' names in English: "start", and "cards" in "cards
                # is".
                say(
                    "start has card {card}, but cards is {cards}. "
                    "Choose from the cards in the box.",
                    card=max(self.start),
                    cards=self.cards,
                )
            )
        if self.start and len(self.start) == self.cards:
            # Listing every card is the same game as None, and must be equal so that results pool.
            object.__setattr__(self, "start", None)
        if callable(self.variation) and self.cards > MOST_CARDS_FOR_A_FUNCTION:
            raise SettingError(
                # Translators: A function in Python. Keep "cards", a setting's name, in English.
                say(
                    "With a function as the variation, cards can be {most} at most, not {given}.",
                    most=MOST_CARDS_FOR_A_FUNCTION,
                    given=self.cards,
                )
            )

    @staticmethod
    def preset(name: str) -> "Rules":
        """Returns one of `PRESETS`: "nrich", "beginners", "traditional" or "pub".

        >>> from shutthebox import PRESETS, Rules
        >>> Rules.preset("beginners").in_words()
        'Match, 6 cards, doubles play on'
        >>> Rules.preset("pub") is PRESETS["pub"]
        True
        """
        check_known([name], PRESETS, "preset")
        return PRESETS[name]

    @property
    def move_rule(self) -> Variation:
        """The `Variation` object for the `variation` setting, which lists and explains moves."""
        if callable(self.variation):
            return self._own_move_rule
        variation, cls = VARIATIONS[self.variation], type(self)
        if cls is Rules or (cls.moves is Rules.moves and cls.stops_on is Rules.stops_on):
            return variation
        return SubclassVariation(variation)

    @cached_property
    def _own_move_rule(self) -> Variation:
        assert callable(self.variation)
        return FunctionVariation(self.variation, self.cards)

    @property
    def full_box(self) -> Cards:
        """The cards that start showing."""
        return frozenset(self.start or range(1, self.cards + 1))

    @property
    def most_cards(self) -> int:
        """The most cards that one move can have."""
        return min(self.cards_per_move or self.cards, self.cards)

    @property
    def has_house_rules(self) -> bool:
        """Whether any setting goes beyond the usual game."""
        is_unusual = (
            self.move_rule.is_a_house_rule or self.scoring == "count" or self.cards > Rules.cards
        )
        return is_unusual or bool(self._later_settings())

    def with_cards(self, cards: int) -> Self:
        """Returns these rules with another size of box, and as much of `start` as fits.

        A `start` of all the odd cards, or all the even ones, stays so in the new box.
        """
        start = [card for card in self.start or () if card <= cards]
        for first in (1, 2):
            if self.start == tuple(range(first, self.cards + 1, 2)):
                start = [*range(first, cards + 1, 2)]
        return self.with_settings({"cards": cards, "start": start or None})

    def dice_count(self, showing: Iterable[int]) -> int:
        """Returns how many dice are rolled with these cards showing, unless one is chosen."""
        return 1 if self.one_die_when_low and sum(showing) <= self.sides else self.dice

    def dice_choices(self, showing: Collection[int]) -> tuple[int, ...]:
        """Returns the numbers of dice that the player may roll, with the usual number last."""
        usual = self.dice_count(showing)
        if self.one_die_choice and usual > 1 and max(showing, default=0) <= self.sides:
            return 1, usual
        return (usual,)

    @property
    def dice_counts(self) -> tuple[int, ...]:
        """The numbers of dice that these settings ever use."""
        if self.dice > 1 and (self.one_die_when_low or self.one_die_choice):
            return 1, self.dice
        return (self.dice,)

    def rolls(self, count: int | None = None) -> tuple[Roll, ...]:
        """Lists every way that `count` dice, or the usual number, can land. All are as likely."""
        return tuple(product(range(1, self.sides + 1), repeat=count or self.dice))

    def kinds_of_roll(self, count: int) -> list[list[Roll]]:
        """Groups the rolls of `count` dice, so that those in a group allow the same moves."""
        kinds: dict[Hashable, list[Roll]] = {}
        move_rule, box = self.move_rule, self.full_box
        for roll in self.rolls(count):
            kinds.setdefault(
                () if self.stops_on(roll) else move_rule.kind_of(roll, box), []
            ).append(roll)
        return list(kinds.values())

    def target(self, roll: Roll) -> int | None:
        """Returns what the cards must add up to. It is None except in variations 3 and 4."""
        return self.move_rule.target(roll)

    def stops_on(self, roll: Roll) -> bool:
        """Whether this roll is a double that ends the turn."""
        return self.doubles_end_turn and is_double(roll)

    def moves(self, showing: Iterable[int], roll: Roll) -> tuple[Move, ...]:
        """Lists every move that the roll allows: fewest cards first, then in ascending order."""
        cards, roll = self.check_cards(showing), self.check_roll(roll)
        if self.stops_on(roll):
            return ()
        moves = self.move_rule.moves(roll, cards)
        if self.cards_per_move is None:
            return moves
        return tuple(move for move in moves if len(move) <= self.cards_per_move)

    def score(self, showing: Iterable[int], roll: Roll) -> int:
        """Returns the score of a turn, from the cards left and the roll that ended it."""
        return self.score_unchecked(self.check_cards(showing), self.check_roll(roll))

    def score_unchecked(self, cards: Collection[int], roll: Roll) -> int:
        """Like `score`, but skips validating its arguments, for the solver's sake."""
        return score_of(self.scoring, cards, roll)

    @property
    def scores_the_dice(self) -> bool:
        """Whether a score depends on the last roll. If it does, the cards left play no part."""
        return self.scoring == "concatenate"

    @property
    def has_own_scoring(self) -> bool:
        """Whether a subclass replaces the scoring, so that our explanations would be untrue."""
        return any(name in self.SCORING for name in self.own_play)

    def why_not(self, showing: Iterable[int], roll: Roll, cards: Iterable[int]) -> str | None:
        """Says why these cards are not a move, in words for a child. Returns None if they are."""
        showing, roll = self.check_cards(showing), self.check_roll(roll)
        cards = tuple(cards)
        if self._is_a_move(showing, roll, self.check_cards(cards)):
            return None
        return in_notebook_language(self._what_is_wrong(showing, roll, cards))

    def _is_a_move(self, showing: Cards, roll: Roll, cards: Cards) -> bool:
        if self.own_methods:
            # A subclass may give a move's cards in any order.
            return cards in map(frozenset, self.moves(showing, roll))
        fits = cards <= showing and len(cards) <= self.most_cards and not self.stops_on(roll)
        return fits and self.move_rule.is_a_move(roll, tuple(sorted(cards)))

    def _what_is_wrong(self, showing: Cards, roll: Roll, cards: Move) -> str:
        if not cards:
            return say("Choose a card first.")
        if gone := sorted(self.check_cards(cards) - showing):
            # Translators: {cards} are the numbers on cards, such as "4" or "4 and 5".
            return say_count(
                "{cards} is already turned over.",
                "{cards} are already turned over.",
                len(gone),
                cards=listed(gone),
            )
        if self.stops_on(roll) and is_double(roll) and not tuple(self.moves(showing, roll)):
            return why_a_double_ends(roll)
        if len(cards) > self.most_cards == 1:
            return say("In this game, you turn over just one card at a time.")
        if len(cards) > self.most_cards:
            # Translators: The child chose too many. {most} is a number of cards too. Word it so
            # that no noun has to agree with it.
            return say_count(
                "That is {count} card. In this game, a move has {most} at most.",
                "That is {count} cards. In this game, a move has {most} at most.",
                len(cards),
                most=self.most_cards,
            )
        return self.move_rule.why_not(roll, cards)

    def why_stuck(self, showing: Cards, roll: Roll) -> str:
        """Says why a roll that is not a double has no move."""
        too_long = self.move_rule.moves(roll, showing) if self.cards_per_move else ()
        if too_long and len(too_long[0]) > self.most_cards:
            # Translators: {most} is a number of cards too. Word it so that no noun has to agree
            # with it.
            return say_count(
                "You would need {count} card, and in this game a move has {most} at most.",
                "You would need {count} cards, and in this game a move has {most} at most.",
                len(too_long[0]),
                most=self.most_cards,
            )
        return self.move_rule.why_stuck(roll, sorted(showing))

    def summary(self) -> str:
        """Says how a turn is played, in a few words. `in_words` adds the sides and the scoring."""
        return with_commas([*self._play_in_words(), *self._later_settings_in_words()])

    def check_cards(self, cards: Iterable[object]) -> Cards:
        """Returns the cards as a set, if each is in this box and none is named twice."""
        if isinstance(cards, str) or not isinstance(cards, Iterable):
            raise InvalidMoveError(
                f"Give the cards as numbers, like {{1, 8}}, not {quoted(cards)}."
            )
        clean: set[int] = set()
        for card in cards:
            number = whole_number(card)
            if number is None or not 1 <= number <= self.cards:
                raise InvalidMoveError(
                    say(
                        "There is no card {card}. The cards go from 1 to {highest}.",
                        card=quoted(card),
                        highest=self.cards,
                    )
                )
            if number in clean:
                raise InvalidMoveError(
                    # Translators: {card} is the number on it: "only one card 5".
                    say("There is only one card {card}, so it counts once.", card=number)
                )
            clean.add(number)
        return frozenset(clean)

    def check_roll(self, roll: object) -> Roll:
        """Returns the roll as a tuple, if these dice can show it."""
        dice = check_dice(roll, self.sides)
        if len(dice) not in (1, self.dice):
            raise InvalidMoveError(filled(_HOW_MANY_DICE[self.dice], given=quoted(roll)))
        return dice

    def _play_in_words(self) -> list[str]:
        parts = [self.move_rule.name, say_count("{count} card", "{count} cards", self.cards)]
        if self.doubles_end_turn:
            # Translators: In a list of a game's rules, such as "Match, 9 cards, doubles play on".
            parts.append(say("doubles end the turn"))
        else:
            # Translators: In a list of a game's rules: a double does not end the turn.
            parts.append(say("doubles play on"))
        if self.one_die_when_low:
            # Translators: In a list of a game's rules: one die is rolled when the cards left are
            # low.
            parts.append(say("one die when low"))
        return parts

    def _first_settings_in_words(self) -> list[str]:
        parts = self._play_in_words()
        if self.sides != Rules.sides:
            # Translators: In a list of a game's rules: dice that have {count} sides each.
            parts.append(say_count("{count}-sided dice", "{count}-sided dice", self.sides))
        if self.scoring != Rules.scoring:
            # Translators: In a list of a game's rules. {scoring} is a name, such as "Join the
            # dice".
            parts.append(say("scored by “{scoring}”", scoring=SCORINGS[self.scoring]))
        return parts

    def _setting_in_words(self, setting: Setting, value: Any) -> str:
        match setting.name:
            case "dice":
                return say_count("{count} die", "{count} dice", value)
            case "cards_per_move":
                # Translators: In a list of a game's rules.
                return say_count(
                    "at most {count} card a move", "at most {count} cards a move", value
                )
            case "start":
                # Translators: In a list of a game's rules. {cards} is like "1, 3 and 5 to 9".
                return say("starting with only {cards}", cards=spans(value))
        return uncapitalised(setting.label)


PRESETS: Mapping[str, Rules] = MappingProxyType(
    {
        "nrich": Rules(),
        "beginners": Rules(cards=6, doubles_end_turn=False),
        "traditional": Rules(variation=3, cards=9, doubles_end_turn=False, one_die_when_low=True),
        "pub": Rules(variation=3, cards=9, doubles_end_turn=False, one_die_choice=True),
    }
)
"""Ready-made rules by name. `Rules.preset` looks one up, and explains a wrong name.

>>> from shutthebox import PRESETS
>>> list(PRESETS), PRESETS["pub"].cards
(['nrich', 'beginners', 'traditional', 'pub'], 9)
"""
