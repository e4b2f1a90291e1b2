"""Proves which cards can never be turned over, and whether a box can be shut, with any luck.

This searches the moves and needs no probabilities, so it works for boxes that are too big to solve.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import cache, partial
from typing import Any

from ..locale import filled, in_notebook_language, joined, say, say_as
from .errors import OwnRulesError, TooBigError
from .own_rules import (
    RulesCache,
    allowed_moves,
    blaming_subclass,
    possible_rolls,
    starting_cards,
    too_many_cards_for,
)
from .rules import Cards, Move, Rules
from .sums import SMALL_BOX
from .words import spans

DOUBLES_PLAY_ON = {"doubles_end_turn": False}
ONLY_A_DOUBLE = {
    # Translators: A clause to follow "It can never be done: ". {cards} is like "7 to 12".
    2: say("only a double makes {cards}, and doubles end the turn"),
    # Translators: A clause to follow "It can never be done: ". {cards} is like "7 to 12".
    3: say("every move that uses {cards} needs three dice all alike, and those end the turn"),
}
# Translators: A clause to follow "It can never be done: ". {cards} is like "7 to 12".
OWN_RULES_FORBID_IT = say("these rules never let you turn over {cards}")
# Translators: A clause to follow "It can never be done: ". {cards} is like "7 to 12".
TOO_MANY_CARDS = say("every move that uses {cards} has too many cards")
# Translators: A clause to follow "It can never be done: ". {cards} is like "7 to 12".
NEEDS_A_MISSING_CARD = say("every move that uses {cards} needs a card that this game leaves out")
# Translators: A clause to follow "It can never be done: ". {cards} is like "7 to 12".
NO_ROLL = say("no roll lets you turn over {cards}")


def can_shut(rules: Rules) -> bool:
    """Whether any run of rolls and moves shuts the box.

    >>> from shutthebox import Rules, can_shut
    >>> can_shut(Rules(cards=6)), can_shut(Rules(cards=7))
    (True, False)
    """
    return _what_goes(rules)[1]


def stuck_cards(rules: Rules) -> dict[int, str]:
    """Returns the cards that can never be turned over, each with the reason.

    >>> from shutthebox import Rules, stuck_cards
    >>> stuck_cards(Rules(variation=3))
    {12: 'only a double makes 12, and doubles end the turn'}
    """
    return {
        card: in_notebook_language(filled(reason, cards=card))
        for reason, cards in _reasons(rules).items()
        for card in cards
    }


def why_never_shut(rules: Rules) -> str | None:
    """Says why the box cannot be shut, as a clause. Returns None if it can be.

    >>> from shutthebox import Rules, why_never_shut
    >>> why_never_shut(Rules())
    'no die shows 7 to 12'
    """
    if can_shut(rules):
        return None
    reasons = [
        filled(reason, cards=spans(cards, "or")) for reason, cards in _reasons(rules).items()
    ]
    if not reasons:
        # Translators: A clause with no capital or full stop, which goes after a colon: "It can
        # never be done: ...". "Go" is "be turned over".
        return in_notebook_language(say("every card can go, but never all in one turn"))
    # Translators: Your semicolon. A space is added.
    semicolon = joined("", [say_as("between clauses", ";"), " "])
    return in_notebook_language(joined(semicolon, reasons))


def winnable(rules: Rules) -> Rules:
    """Returns rules with the same variation and dice, and a box that a class can hope to shut.

    Doubles play on, and the box may be smaller.

    >>> from shutthebox import Rules, winnable
    >>> winnable(Rules()).in_words()
    'Match, 6 cards, doubles play on'
    """
    better = _winnable(rules)
    if better is None:
        raise OwnRulesError(
            # Translators: {code} is a name from someone's Python.
            say(
                "No smaller box of {code} can be shut either.",
                code=rules.own_code or rules.class_name,
            )
        )
    return better


def _find_winnable(rules: Rules) -> Rules | None:
    # The box is capped at 9 cards for ordinary dice. Twelve can be shut once doubles play on, but
    # in variations 2 and 3 only 1 time in 300.
    most = min(rules.cards, rules.sides * 3 // 2)
    one_die = {} if rules.one_die_choice else {"one_die_when_low": True}
    for changes in (DOUBLES_PLAY_ON, DOUBLES_PLAY_ON | one_die):
        for cards in range(most, 0, -1):
            # An author's own rules may not work with every size of box.
            with suppress(OwnRulesError):
                if can_shut(option := rules.with_cards(cards).with_settings(changes)):
                    return option
    return None


def _reasons(rules: Rules) -> dict[str, list[int]]:
    """Groups the stuck cards by reason. A setting is to blame if relaxing it frees the card."""
    highest = rules.move_rule.biggest_card(rules.sides, rules.dice)
    reasons: dict[str, list[int]] = {}
    for card in sorted(starting_cards(rules) - _what_goes(rules)[0]):
        if set(rules.own_play) - set(Rules.SCORING):
            reason = OWN_RULES_FORBID_IT
        elif card > highest:
            reason = rules.move_rule.out_of_reach
        elif rules.doubles_end_turn and card in _cards_that_go(rules, DOUBLES_PLAY_ON):
            reason = ONLY_A_DOUBLE[rules.dice]
        elif rules.cards_per_move and card in _cards_that_go(rules, {"cards_per_move": None}):
            reason = TOO_MANY_CARDS
        elif rules.start and card in _cards_that_go(rules, {"start": None}):
            reason = NEEDS_A_MISSING_CARD
        else:
            reason = NO_ROLL
        reasons.setdefault(reason, []).append(card)
    return reasons


def _cards_that_go(rules: Rules, changes: Mapping[str, Any]) -> Cards:
    """Returns the cards that can be turned over once these settings are changed.

    The rules about one die are turned off, as each reason is about what the usual dice allow.
    """
    changes = {**changes, "one_die_when_low": False, "one_die_choice": False}
    if rules.own_function:
        return _what_goes(rules.with_settings(changes))[0]
    return _what_goes(Rules.from_settings({**rules.to_settings(), **changes}))[0]


def _find_what_goes(rules: Rules) -> tuple[Cards, bool]:
    """Returns the cards that can ever be turned over, and whether the box can be shut."""
    if rules.own_methods or rules.own_function:
        return _search_every_position(rules)
    box, move_rule, most = rules.full_box, rules.move_rule, rules.most_cards
    rolls = [roll for roll, *_ in rules.kinds_of_roll(rules.dice) if not rules.stops_on(roll)]

    def moves_with(card: int, showing: Cards) -> Iterator[Move]:
        return (move for roll in rolls for move in move_rule.moves_with(card, roll, showing, most))

    # This is a memoised depth-first search. The order of moves makes no difference, so it need only
    # try the moves that use the biggest card. In every built-in variation, one die can finish off
    # any cards that it is allowed for, so `kept_for_one_die` totals the cards that are left until
    # then.
    @cache
    def can_clear(showing: Cards, kept_for_one_die: int) -> bool:
        biggest = max(showing, default=0)
        if not showing or (rules.one_die_choice and biggest <= rules.sides):
            return True
        kept = kept_for_one_die + biggest
        if rules.one_die_when_low and kept <= rules.sides and can_clear(showing - {biggest}, kept):
            return True
        moves = moves_with(biggest, showing)
        return any(can_clear(showing.difference(move), kept_for_one_die) for move in moves)

    going = frozenset(card for card in box if any(moves_with(card, box)))
    is_hopeless = going != box and len(rules.dice_counts) == 1
    return (box, True) if not is_hopeless and can_clear(box, 0) else (going, False)


def _search_every_position(rules: Rules) -> tuple[Cards, bool]:
    """Does the work of `_find_what_goes` for own rules, by visiting every reachable position."""
    full = starting_cards(rules)
    if len(full) > SMALL_BOX:
        raise TooBigError(too_many_cards_for(rules.own_code))
    moves_from = _own_moves(rules) if rules.own_methods else _moves_of_a_full_box(rules)
    seen, waiting = {full}, [full]
    while waiting:
        showing = waiting.pop()
        for move in moves_from(showing):
            if move <= showing and (left := showing - move) not in seen:
                if not left:
                    return full, True
                seen.add(left)
                waiting.append(left)
    return full - full.intersection(*seen), False


def _moves_of_a_full_box(rules: Rules) -> Callable[[Cards], set[Cards]]:
    """Returns a function that gives candidate moves, for a variation that is a function.

    Such a variation cannot see the rest of the box, so a full box's move is allowed wherever its
    cards are still showing.
    """

    @cache
    def moves_of(counts: tuple[int, ...]) -> set[Cards]:
        rolls = [roll for count in counts for roll in rules.rolls(count)]
        return {frozenset(move) for roll in rolls for move in rules.moves(rules.full_box, roll)}

    return lambda showing: moves_of(rules.dice_choices(showing))


def _own_moves(rules: Rules) -> Callable[[Cards], set[Cards]]:
    """Returns a function that gives the moves of every roll in a position, for a subclass."""
    rolls_of = cache(partial(possible_rolls, rules))

    def moves_from(showing: Cards) -> set[Cards]:
        with blaming_subclass(rules):
            rolls = [roll for count in rules.dice_choices(showing) for roll in rolls_of(count)]
        return {frozenset(move) for roll in rolls for move in allowed_moves(rules, showing, roll)}

    return moves_from


_what_goes = RulesCache(_find_what_goes, maxsize=64)
_winnable = RulesCache(_find_winnable, maxsize=16)
