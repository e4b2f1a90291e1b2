"""Rules that are someone's own subclass: asking them safely, and remembering what they said."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, Generic, TypeVar

from ..locale import say, say_count
from .dice import Roll
from .errors import OwnRulesError, TooBigError, raised_with_no_full_stop
from .rules import Cards, Move, Rules
from .sums import SMALL_BOX
from .words import quoted

T = TypeVar("T")


@contextmanager
def asking(rules: Rules) -> Iterator[None]:
    """Whatever goes wrong in a subclass's own code is put down to it, by name."""
    try:
        yield
    except (OwnRulesError, TooBigError):
        raise
    except Exception as error:
        raise OwnRulesError(raised_with_no_full_stop(rules.class_name, error)) from error


def too_many_cards_for(code: str) -> str:
    # Translators: {code} names someone's own rules, in Python. They cannot be worked out for a
    # bigger box.
    return say_count(
        "{code} can be followed only up to {count} card.",
        "{code} can be followed only up to {count} cards.",
        SMALL_BOX,
        code=code,
    )


def starting_cards(rules: Rules) -> Cards:
    if "full_box" not in rules.own_methods:
        return rules.full_box
    cards = frozenset(rules.full_box)
    if not cards or not cards.issubset(range(1, rules.cards + 1)):
        raise OwnRulesError(
            # Translators: {code} is a name from someone's Python. Keep the word after its dot in
            # English.
            say(
                "{code}.full_box must be some of the cards from 1 to {highest}, not {given}.",
                code=rules.class_name,
                highest=rules.cards,
                given=quoted(sorted(cards)),
            )
        )
    return cards


def possible_rolls(rules: Rules, count: int) -> tuple[Roll, ...]:
    """A roll that is listed twice is twice as likely."""
    if not rules.own_methods:
        return rules.rolls(count)
    with asking(rules):
        rolls = tuple(rules.check_roll(roll) for roll in rules.rolls(count))
    if {len(roll) for roll in rolls} != {count}:
        raise OwnRulesError(
            # Translators: {code} is a name from someone's Python. Keep the word after its dot in
            # English.
            say(
                "{code}.rolls({dice}) must list rolls of that many dice.",
                code=rules.class_name,
                dice=count,
            )
        )
    return rolls


def allowed_moves(rules: Rules, showing: Cards, roll: Roll) -> tuple[Move, ...]:
    """`rules.moves`, in the subclass's own order, with each move ascending and listed once."""
    if not rules.own_methods:
        return rules.moves(showing, roll)
    with asking(rules):
        given = rules.moves(showing, roll)
        moves = tuple(dict.fromkeys(_checked(rules, move, showing, roll) for move in given))
        if "why_not" in rules.own_methods:
            for move in moves:
                if rules.why_not(showing, roll, move):
                    raise OwnRulesError(
                        # Translators: {code} is a name from someone's Python. Keep "why_not" and
                        # both "moves" in English.
                        say(
                            "{code}.why_not forbids {move}, which its moves allow. "
                            "To forbid a move, leave it out of moves.",
                            code=rules.class_name,
                            move=str(move),
                        )
                    )
    return moves


def has_a_move(rules: Rules, showing: Cards, roll: Roll) -> bool:
    """A big box may have thousands, which this does not list."""
    if rules.own_methods:
        return bool(allowed_moves(rules, showing, roll))
    return not rules.stops_on(roll) and rules.move_rule.has_a_move(roll, showing, rules.most_cards)


def _checked(rules: Rules, given: Any, showing: Cards, roll: Roll) -> Move:
    move = tuple(sorted(given)) if isinstance(given, Iterable) else ()
    if not move or len(showing.intersection(move)) != len(move):
        raise OwnRulesError(
            # Translators: {code} is a name from someone's Python. Keep the word after its dot in
            # English.
            say(
                "{code}.moves gave {given} for a roll of {roll}, with {cards} showing. "
                "A move is one or more of the cards showing, like (1, 2).",
                code=rules.class_name,
                given=quoted(given),
                roll=str(roll),
                cards=str(sorted(showing)),
            )
        )
    return move


class _SnapshotKey:
    """Equal rules with code of their own may play differently, so each is remembered apart."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        subclasses = type(rules).__mro__[: type(rules).__mro__.index(Rules)]
        holders = [rules.attributes, *map(vars, subclasses)]
        values = [one for holder in holders for one in holder.items() if one[0][:2] != "__"]
        self._key = id(rules), repr(values)

    def __hash__(self) -> int:
        return hash(self._key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _SnapshotKey) and self._key == other._key


class RulesCache(Generic[T]):
    """`lru_cache`, for a function of the rules."""

    def __init__(self, function: Callable[[Rules], T], maxsize: int) -> None:
        self._function = function
        self._answer = lru_cache(maxsize=maxsize)(self._work_out)
        self.cache_clear = self._answer.cache_clear

    def __call__(self, rules: Rules) -> T:
        is_plain = type(rules) is Rules and not callable(rules.variation)
        return self._answer(rules if is_plain else _SnapshotKey(rules))

    def _work_out(self, key: Rules | _SnapshotKey) -> T:
        return self._function(key.rules if isinstance(key, _SnapshotKey) else key)
