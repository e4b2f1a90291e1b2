"""The solver and the simulators, beside plain Python: python -m benchmarks.maths"""

import random
import time
from collections.abc import Callable
from functools import cache, partial
from itertools import combinations, product

from shutthebox import CampGame, CampRules, Rules, camp_odds, simulate, simulate_camp, solve
from shutthebox.activities.designer.figures import figures
from shutthebox.engine.rules import Cards, Move
from shutthebox.engine.variations import ways_to_make
from shutthebox.maths import camp_chain, choosing_a_table, tables
from shutthebox.strategies import LABELS

from .measuring import report

TURNS, PLAIN_TURNS, GAMES = 2_000_000, 20_000, 100_000


def seconds(work: Callable[[], object], repeats: int = 3) -> float:
    """The best of a few runs, each starting with nothing remembered."""
    times = []
    for _ in range(repeats):
        for remembered in (
            choosing_a_table.remembered_table,
            tables.cards_by_position,
            ways_to_make,
            camp_chain._odds,
            figures,
        ):
            remembered.cache_clear()
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def plain_moves() -> dict[int, list[Cards]]:
    by_total: dict[int, list[Cards]] = {}
    for size in range(1, 13):
        for cards in combinations(range(1, 13), size):
            by_total.setdefault(sum(cards), []).append(frozenset(cards))
    return by_total


def plain_solver(variation: int) -> float:
    by_total = plain_moves()
    totals = [a + b if variation == 3 else a * b for a, b in product(range(1, 7), repeat=2)]

    @cache
    def mean_score(showing: Cards) -> float:
        return sum(
            min(
                (mean_score(showing - move) for move in by_total[total] if move <= showing),
                default=sum(showing),
            )
            for total in totals
        ) / len(totals)

    return mean_score(frozenset(range(1, 13)))


def plain_loop(rules: Rules) -> list[int]:
    """The loop that a pupil would write round the engine's rules."""
    scores = []
    for _ in range(PLAIN_TURNS):
        showing = rules.full_box
        while moves := rules.moves(showing, roll := (random.randint(1, 6), random.randint(1, 6))):
            showing -= set(max(moves, key=max))
        scores.append(rules.score(showing, roll))
    return scores


def own_function(showing: Cards, roll: tuple[int, ...], moves: tuple[Move, ...]) -> Move:
    return max(moves, key=max)


def plain_camp(games: int) -> None:
    for seed in range(games):
        camp = CampGame(seed=seed)
        while not camp.over:
            camp.roll()


def mean_score(rules: Rules) -> object:
    return solve(rules).mean_score


def main() -> None:
    for variation in (3, 4):
        rules = Rules(variation, doubles_end_turn=False)
        assert abs(plain_solver(variation) - solve(rules).mean_score) < 1e-9
        plain, ours = (
            seconds(partial(plain_solver, variation)),
            seconds(partial(mean_score, rules), 9),
        )
        report(f"Plain solver, variation {variation}", plain * 1000, "ms", "ours", ours * 1000)

    largest = (
        Rules(variation, scoring, 12, sides, doubles, True)
        for variation, sides, doubles in product((1, 2, 3, 4), (6, 9, 12), (True, False))
        for scoring in ("sum", "concatenate", "digital")
    )
    slowest = max(seconds(partial(figures, rules), 1) for rules in largest)
    report("The designer's slowest answer", slowest * 1000, "ms", "the plain solver", plain * 1000)

    rules = Rules(3, doubles_end_turn=False)
    plain = PLAIN_TURNS / seconds(partial(plain_loop, rules)) / 1000
    for name in LABELS:
        ours = TURNS / seconds(partial(simulate, rules, name, TURNS, 1, False)) / 1000
        report(name, ours, "thousand turns a second", "plain loop", plain)
    ours = 10 / seconds(partial(simulate, rules, own_function, 10_000, 1))
    report("A pupil's function", ours, "thousand turns a second", "plain loop", plain)

    ours = GAMES / seconds(partial(simulate_camp, CampRules(), GAMES, 1, False)) / 1000
    report(
        "Camp Dice",
        ours,
        "thousand games a second",
        "the engine",
        1 / seconds(partial(plain_camp, 1000)),
    )
    for players, markers in ((5, 3), (9, 1), (30, 10)):
        taken = seconds(partial(camp_odds, CampRules(players, markers)), 1)
        print(f"camp_odds for {players} players with {markers}: {taken:.2f} s")


if __name__ == "__main__":
    main()
