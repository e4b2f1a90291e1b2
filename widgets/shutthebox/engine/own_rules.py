"""Safe calls to *own rules*: an author's subclass of `Rules`, or their function as the variation.

These functions validate what the author's code returns, and skip that work for built-in rules.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, Generic, TypeVar

from ..locale import say, say_count
from .dice import Roll
from .errors import OwnRulesError, TooBigError, raised_with_no_full_stop
from .rules import Cards, Move, Rules
from .snapshots import snapshot_of
from .sums import SMALL_BOX
from .variations.own import FunctionVariation
from .words import quoted

T = TypeVar("T")


@contextmanager
def blaming_subclass(rules: Rules) -> Iterator[None]:
    """Turns any error in the block into an `OwnRulesError` that names the subclass."""
    try:
        yield
    except (OwnRulesError, TooBigError):
        raise
    except Exception as error:
        raise OwnRulesError(raised_with_no_full_stop(rules.class_name, error)) from error


def too_many_cards_for(code: str) -> str:
    """Says that the box is too big to work out for the own rules called `code`."""
    # Translators: {code} names someone's own rules, in Python. They cannot be worked out for a
    # bigger box.
    return say_count(
        "{code} can be followed only up to {count} card.",
        "{code} can be followed only up to {count} cards.",
        SMALL_BOX,
        code=code,
    )


def starting_cards(rules: Rules) -> Cards:
    """Returns `rules.full_box`, validated."""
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
    """Returns `rules.rolls(count)`, validated. A roll that is listed twice is twice as likely."""
    if not rules.own_methods:
        return rules.rolls(count)
    with blaming_subclass(rules):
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
    """Returns `rules.moves`, validated and in the same order, with each move sorted and unique."""
    if not rules.own_methods:
        return rules.moves(showing, roll)
    with blaming_subclass(rules):
        given = rules.moves(showing, roll)
        moves = tuple(dict.fromkeys(_checked_move(rules, move, showing, roll) for move in given))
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
    """Whether the roll allows a move. For built-in rules, this avoids listing thousands of them."""
    if rules.own_methods:
        return bool(allowed_moves(rules, showing, roll))
    return not rules.stops_on(roll) and rules.move_rule.has_a_move(roll, showing, rules.most_cards)


def first_move(rules: Rules, showing: Cards, roll: Roll) -> Move | None:
    """Returns the first move that the roll allows, if any. Like `has_a_move`, it lists no more."""
    if rules.own_methods:
        return next(iter(allowed_moves(rules, showing, roll)), None)
    return rules.move_rule.first_move(roll, showing) if has_a_move(rules, showing, roll) else None


def _checked_move(rules: Rules, given: Any, showing: Cards, roll: Roll) -> Move:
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
    """A cache key for own rules: the object's id, and the present values of all that it reads.

    Two such objects may be equal and yet play differently, so they never share an entry. Changing
    an attribute, or a global that the author's code reads, makes the old entry stale.
    """

    def __init__(self, rules: Rules) -> None:
        self.rules, self.snapshot = rules, snapshot_of(rules)
        self._key = id(rules), self.snapshot

    def __hash__(self) -> int:
        return hash(self._key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _SnapshotKey) and self._key == other._key


class RulesCache(Generic[T]):
    """Like `lru_cache`, for a function of the rules, and safe for own rules too."""

    def __init__(self, function: Callable[[Rules], T], maxsize: int) -> None:
        self._function = function
        self._cached = lru_cache(maxsize=maxsize)(self._compute)
        self.cache_clear = self._cached.cache_clear

    def __call__(self, rules: Rules) -> T:
        if type(rules) is Rules and not callable(rules.variation):
            return self._cached(rules)
        key = _SnapshotKey(rules)
        if isinstance(move_rule := rules.move_rule, FunctionVariation):
            move_rule.forget_if_changed(key.snapshot)
        return self._cached(key)

    def _compute(self, key: Rules | _SnapshotKey) -> T:
        return self._function(key.rules if isinstance(key, _SnapshotKey) else key)
