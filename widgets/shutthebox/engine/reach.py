"""What a set of rules puts out of reach, however lucky the dice."""

from dataclasses import replace
from functools import lru_cache

from .rules import Cards, Rules
from .words import spans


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
    # Twelve cards can be shut once doubles play on, but in variations 2 and 3 only 1 time in 300.
    most = min(rules.cards, rules.sides * 3 // 2)
    options = (
        replace(rules, cards=cards, doubles_end_turn=False, one_die_when_low=one_die)
        for one_die in (rules.one_die_when_low, True)
        for cards in range(most, 0, -1)
    )
    return next(filter(can_shut, options))


def _reasons(rules: Rules) -> dict[str, list[int]]:
    highest = rules.way.biggest_card(rules.sides)
    reasons: dict[str, list[int]] = {}
    for card in sorted(rules.full_box - _explore(rules)[0]):
        if card > highest:
            reason = rules.way.out_of_reach
        elif card in _explore(replace(rules, doubles_end_turn=False))[0]:
            reason = "only a double makes {}, and doubles end the turn"
        else:
            reason = "no roll lets you turn over {}"
        reasons.setdefault(reason, []).append(card)
    return reasons


@lru_cache(maxsize=64)
def _explore(rules: Rules) -> tuple[Cards, bool]:
    """Plays out every turn. Returns the cards that ever go, and whether they can all go."""
    full = rules.full_box
    moves = {
        count: {frozenset(move) for roll in rules.rolls(count) for move in rules.moves(full, roll)}
        for count in (1, 2)
    }
    seen, waiting = {full}, [full]
    while waiting:
        showing = waiting.pop()
        for move in moves[rules.dice_count(showing)]:
            if move <= showing and (left := showing - move) not in seen:
                if not left:
                    return full, True
                seen.add(left)
                waiting.append(left)
    return full - full.intersection(*seen), False
