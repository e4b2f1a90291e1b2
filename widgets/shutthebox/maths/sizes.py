"""Estimates a calculation's operations and memory before it starts, without NumPy.

An *operation* is one move tried in one position. The sizes in bytes are fitted to `python -m
benchmarks.memory`, and err on the high side.
"""

from typing import NamedTuple

from ..engine.errors import OwnRulesError
from ..engine.own_rules import RulesCache
from ..engine.rules import Rules

MEGABYTE = 10**6
# This many calls to own rules are quick enough that nobody waits for them.
QUICK_CALLS = 200_000
# This allows for the arrays of one layer, and the engine's lists of moves.
WORKING_BYTES = 60 * MEGABYTE


def own_code_calls(rules: Rules) -> int:
    """Counts the calls that solving makes to own rules: one for each roll and set of cards."""
    if not (rules.own_function or rules.own_methods):
        return 0
    return int(_rolls(rules) * 2**rules.cards)


def operations(rules: Rules) -> int:
    """Estimates the operations needed to solve the rules.

    It gives 0 for own rules that would be slow to measure, or that have a fault, which the solver
    will report.
    """
    if rules.own_methods or own_code_calls(rules) > QUICK_CALLS:
        return 0
    try:
        return operations_after_asking(rules)
    except OwnRulesError:
        return 0


def operations_after_asking(rules: Rules) -> int:
    """Counts the operations needed to solve the rules, even if that calls a slow own function."""
    return _moves_of(rules).moves * _positions(rules)


def duel_leads(rules: Rules, turns: int) -> int:
    """Returns an upper bound on the number of different leads, added up over the turns."""
    box = rules.full_box
    if rules.scores_the_dice:
        highest = rules.score(box, (rules.sides,) * rules.dice)
    else:
        highest = rules.score_unchecked(box, (1,) * rules.dice)
    # A lead that cannot be caught is as good as any bigger one.
    return sum(
        min(_endings(rules) ** played, min(played, 2 * turns - played) * abs(int(highest)) + 3)
        for played in range(2 * turns)
    )


def duel_operations(rules: Rules, turns: int) -> int:
    """Estimates a duel's operations. Each turn is solved once for every lead that it could have."""
    # By measurement, a kind of roll costs about two operations, and few moves are possible in any
    # one position.
    for_each_lead = 2 * _kinds(rules) * _positions(rules) + operations(rules) // 30
    if rules.scores_the_dice:
        # Each roll's new lead is looked up, and its value is added up for each size of box.
        for_each_lead += _endings(rules) * (8 + len(rules.full_box))
    return duel_leads(rules, turns) * for_each_lead


def table_bytes(rules: Rules) -> int:
    """Estimates what any job needs: the positions, their scores, and own rules' cached moves."""
    for_each_position = 90 if rules.scoring == "digital" else 40
    return WORKING_BYTES + _positions(rules) * for_each_position + own_code_calls(rules) * 40


def solve_bytes(rules: Rules, exact: bool = False) -> int:
    """Estimates the memory for best play or any strategy, with the chance of every score.

    It allows for two solutions at once, as the designer holds two.
    """
    # Under "digital", each position has a score of its own.
    for_each_position = 300 if rules.scoring == "digital" else 50
    in_fractions = 150 * MEGABYTE if exact else 0
    return table_bytes(rules) + _positions(rules) * for_each_position + in_fractions


def simulation_bytes(rules: Rules, turns: int) -> int:
    """Estimates the memory to simulate so many turns, counting those of every strategy.

    Working out the margins takes more than the results do.
    """
    return table_bytes(rules) + turns * 25


def duel_bytes(rules: Rules, turns: int, after_asking: bool = False) -> int:
    """Estimates a duel's memory: every choice and option, and a chance for every lead."""
    choices = options = _kinds(rules) * _positions(rules)
    if operations(rules) or (after_asking and not rules.own_methods):
        options = _options_of(rules)
    layers = 24 * min(choices, options) + 8 * options
    return table_bytes(rules) + layers + leads_bytes(duel_leads(rules, turns))


def leads_bytes(leads: int) -> int:
    return 100 * leads


def _positions(rules: Rules) -> int:
    return 1 << len(rules.full_box)


def _rolls(rules: Rules) -> int:
    return sum(int(rules.sides**count) for count in rules.dice_counts)


def _endings(rules: Rules) -> int:
    return _rolls(rules) + 1 if rules.scores_the_dice else _positions(rules)


def _kinds(rules: Rules) -> int:
    return _moves_of(rules).kinds if operations(rules) else _rolls(rules)


class _Size(NamedTuple):
    kinds: int
    moves: int


def _count_moves(rules: Rules) -> _Size:
    move_rule, box = rules.move_rule, rules.full_box
    kinds = [kind for count in rules.dice_counts for kind in rules.kinds_of_roll(count)]
    rolls = [roll for roll, *_ in kinds if not rules.stops_on(roll)]
    # A roll with no move costs an operation too.
    moves = sum(move_rule.count_moves(roll, box, rules.most_cards) or 1 for roll in rolls)
    return _Size(len(kinds), moves)


def _count_options(rules: Rules) -> int:
    """Counts the options in all positions. A move of n cards is possible in 1 in 2**n of them."""
    box, options, shorter = rules.full_box, 0, 0
    rolls = [roll for roll, *_ in rules.kinds_of_roll(rules.dice) if not rules.stops_on(roll)]
    for size in range(1, min(rules.most_cards, len(box)) + 1):
        so_far = sum(rules.move_rule.count_moves(roll, box, size) for roll in rolls)
        options, shorter = options + (so_far - shorter) * 2 ** (len(box) - size), so_far
    return options


_moves_of = RulesCache(_count_moves, maxsize=64)
_options_of = RulesCache(_count_options, maxsize=64)
