"""Solutions to "Best play"."""

from fractions import Fraction
from functools import cache

from shutthebox import Rules

rules = Rules(variation=3, cards=9, doubles_end_turn=False)

by_hand = {(3,): Fraction(17, 6), (1, 2): Fraction(25, 9), (1, 2, 3): Fraction(326, 81)}


@cache
def mean_score(showing):
    total = 0
    for roll in rules.rolls():
        values = [mean_score(showing - set(move)) for move in rules.moves(showing, roll)]
        total += min(values, default=sum(showing))
    return total / 36


@cache
def shut_chance(showing):
    if not showing:
        return 1
    total = 0
    for roll in rules.rolls():
        chances = [shut_chance(showing - set(move)) for move in rules.moves(showing, roll)]
        total += max(chances, default=0)
    return total / 36


@cache
def win_chance(showing, theirs):
    if sum(showing) < theirs:
        return 1
    when_stuck = 1 / 2 if sum(showing) == theirs else 0
    total = 0
    for roll in rules.rolls():
        chances = [win_chance(showing - set(move), theirs) for move in rules.moves(showing, roll)]
        total += max(chances, default=when_stuck)
    return total / 36
