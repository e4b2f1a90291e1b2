"""What a set of rules puts out of reach, however lucky the dice."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial

from .errors import OwnRulesError
from .own_rules import Remembered, allowed_moves, asking, possible_rolls, starting_cards
from .rules import Cards, Rules
from .words import spans

DOUBLES_PLAY_ON = {"doubles_end_turn": False}


def can_shut(rules: Rules) -> bool:
    """Whether any run of rolls and moves shuts the box."""
    return _explore(rules)[1]


def stuck_cards(rules: Rules) -> dict[int, str]:
    """The cards that can never be turned over, each with the reason.

    >>> stuck_cards(Rules(variation=3))
    {12: 'only a double makes 12, and doubles end the turn'}
    """
    return {
        card: reason.format(card) for reason, cards in _reasons(rules).items() for card in cards
    }


def why_never_shut(rules: Rules) -> str | None:
    """Why the box cannot be shut, as part of a sentence. None if it can be."""
    if can_shut(rules):
        return None
    reasons = [reason.format(spans(cards, "or")) for reason, cards in _reasons(rules).items()]
    return "; ".join(reasons) or "every card can go, but never all in one turn"


def winnable(rules: Rules) -> Rules:
    """The same variation and dice, with a box that a class has a real hope of shutting."""
    better = _winnable(rules)
    if better is None:
        raise OwnRulesError(f"No smaller box of {rules.class_name} can be shut either.")
    return better


def _find_winnable(rules: Rules) -> Rules | None:
    # Twelve cards can be shut once doubles play on, but in variations 2 and 3 only 1 time in 300.
    most = min(rules.cards, rules.sides * 3 // 2)
    for one_die in (rules.one_die_when_low, True):
        for cards in range(most, 0, -1):
            changes = DOUBLES_PLAY_ON | {"cards": cards, "one_die_when_low": one_die}
            # A subclass need not make sense with every box.
            with suppress(OwnRulesError):
                if can_shut(option := rules.with_settings(changes)):
                    return option
    return None


def _reasons(rules: Rules) -> dict[str, list[int]]:
    highest = rules.way.biggest_card(rules.sides)
    reasons: dict[str, list[int]] = {}
    for card in sorted(starting_cards(rules) - _explore(rules)[0]):
        if set(rules.own_play) - set(Rules.SCORING):
            reason = "these rules never let you turn over {}"
        elif card > highest:
            reason = rules.way.out_of_reach
        elif card in _explore(Rules.from_settings(rules.to_settings() | DOUBLES_PLAY_ON))[0]:
            reason = "only a double makes {}, and doubles end the turn"
        else:
            reason = "no roll lets you turn over {}"
        reasons.setdefault(reason, []).append(card)
    return reasons


def _play_every_turn(rules: Rules) -> tuple[Cards, bool]:
    """Returns the cards that ever go, and whether they can all go."""
    full = starting_cards(rules)
    moves_from = _own_moves(rules) if rules.own_methods else _usual_moves(rules)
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


def _usual_moves(rules: Rules) -> Callable[[Cards], set[Cards]]:
    """Our own rules allow any move of a full box whose cards are still showing."""
    full = rules.full_box
    moves = {
        count: {frozenset(move) for roll in rules.rolls(count) for move in rules.moves(full, roll)}
        for count in (1, 2)
    }
    return lambda showing: moves[rules.dice_count(showing)]


def _own_moves(rules: Rules) -> Callable[[Cards], set[Cards]]:
    rolls_of = cache(partial(possible_rolls, rules))

    def moves_from(showing: Cards) -> set[Cards]:
        with asking(rules):
            rolls = rolls_of(rules.dice_count(showing))
        return {frozenset(move) for roll in rolls for move in allowed_moves(rules, showing, roll)}

    return moves_from


_explore = Remembered(_play_every_turn, most=64)
_winnable = Remembered(_find_winnable, most=16)
