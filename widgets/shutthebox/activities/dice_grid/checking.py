"""Checks the rolls that a pupil has marked, and says why a square is wrong."""

from collections.abc import Collection
from typing import NamedTuple

from ...engine.dice import Roll, why_a_double_ends
from ...engine.own_rules import allowed_moves, has_a_move
from ...engine.rules import Cards, Rules
from ...engine.words import listed
from ...page.marks import Slip


class Fault(NamedTuple):
    roll: Roll
    slip: Slip
    # How many squares are wrong in all.
    squares: int


def working_rolls(rules: Rules, showing: Cards, dice: int) -> frozenset[Roll]:
    return frozenset(roll for roll in rules.rolls(dice) if has_a_move(rules, showing, roll))


def first_fault(rules: Rules, showing: Cards, dice: int, marked: frozenset[Roll]) -> Fault | None:
    if not (wrong := sorted(marked ^ working_rolls(rules, showing, dice))):
        return None
    extra = [roll for roll in wrong if roll in marked]
    roll = (extra or wrong)[0]
    return Fault(roll, _slip_at(roll, rules, showing, marked), len(wrong))


def _slip_at(roll: Roll, rules: Rules, showing: Cards, marked: Collection[Roll]) -> Slip:
    # What we say about totals, doubles and turned-round dice could be untrue of a subclass.
    is_usual = not rules.own_code
    dice = rules.way.read_dice(roll) if is_usual else listed(roll)
    if moves := allowed_moves(rules, showing, roll):
        if is_usual and roll[::-1] in marked:
            reason = f"You have {listed(roll[::-1])}. What about {listed(roll)}?"
            return Slip("Marked a roll in only one order", reason)
        reason = f"With {dice}, you could turn over {listed(moves[0])}."
        if len(moves[0]) > 1:
            return Slip("Missed a roll that needs several cards", reason)
        return Slip("Missed a roll that works", reason)
    reason = f"These cards have no move for {dice}."
    if is_usual and rules.stops_on(roll):
        reason = why_a_double_ends(roll)
    elif is_usual and rules.cards_per_move and rules.way.moves(roll, showing):
        reason = f"The roll is {dice}. {rules.why_stuck(showing, roll)}"
    elif is_usual and len(roll) > 1 and (target := rules.target(roll)):
        reason = f"{dice} = {target}, and these cards can't make {target}."
    return Slip("Marked a roll that does not work", reason)
