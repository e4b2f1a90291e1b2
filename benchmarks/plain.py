"""The baselines for the maths: what a good programmer would write in plain Python."""

import random
from collections.abc import Callable
from functools import cache
from itertools import combinations, product
from math import prod

from shutthebox import CampGame, Rules
from shutthebox.engine.rules import Cards, Move


def _moves_by_total(cards: int, highest: int) -> dict[int, list[Cards]]:
    by_total: dict[int, list[Cards]] = {total: [] for total in range(highest + 1)}
    for size in range(1, cards + 1):
        if size * (size + 1) // 2 <= highest:
            for move in combinations(range(1, cards + 1), size):
                if sum(move) <= highest:
                    by_total[sum(move)].append(frozenset(move))
    return by_total


def solver(rules: Rules) -> float:
    """The best mean score in variation 3 or 4, with doubles playing on."""
    combine: Callable[[tuple[int, ...]], int] = sum if rules.variation == 3 else prod
    totals = [combine(roll) for roll in product(range(1, 7), repeat=rules.dice)]
    by_total = _moves_by_total(rules.cards, max(totals))

    @cache
    def mean_score(showing: Cards) -> float:
        return sum(
            min(
                (mean_score(showing - move) for move in by_total[total] if move <= showing),
                default=sum(showing),
            )
            for total in totals
        ) / len(totals)

    return mean_score(rules.full_box)


def duel(cards: int, turns: int) -> float:
    """The first player's chance in variation 3, with doubles playing on."""
    by_total, full = _moves_by_total(cards, 12), frozenset(range(1, cards + 1))

    @cache
    def boxes_after(showing: Cards, total: int) -> list[Cards]:
        return [showing - move for move in by_total[total] if move <= showing]

    def after_a_turn(played: int, lead: int, score: int) -> float:
        lead += score if played % 2 else -score
        if played + 1 < 2 * turns:
            return chance(played + 1, lead, full)
        return 1 if lead > 0 else 0.5 if lead == 0 else 0

    @cache
    def chance(played: int, lead: int, showing: Cards) -> float:
        stuck, pick = after_a_turn(played, lead, sum(showing)), min if played % 2 else max
        if not showing:
            return stuck
        found = 0.0
        for total in range(2, 13):
            options = [chance(played, lead, left) for left in boxes_after(showing, total)]
            found += (6 - abs(total - 7)) * pick(options, default=stuck)
        return found / 36

    return chance(0, 0, full)


def loop(rules: Rules, turns: int) -> list[int]:
    """Plays the biggest card. Each roll's moves are found just once."""
    full, rolls, scores = rules.full_box, rules.rolls(), []
    moves_for = {roll: [frozenset(move) for move in rules.moves(full, roll)] for roll in rolls}
    for _ in range(turns):
        showing = full
        while moves := [move for move in moves_for[random.choice(rolls)] if move <= showing]:
            chosen: Cards = max(moves, key=max)
            showing -= chosen
        scores.append(sum(showing))
    return scores


def own_function(showing: Cards, roll: tuple[int, ...], moves: tuple[Move, ...]) -> Move:
    return max(moves, key=max)


def camp(games: int) -> None:
    for seed in range(games):
        game = CampGame(seed=seed)
        while not game.over:
            game.roll()
