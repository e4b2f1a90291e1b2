"""The solver and the simulators, beside plain Python: python -m benchmarks.maths"""

import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from itertools import product

from shutthebox import CampRules, Rules, camp_odds, duel, simulate, simulate_camp, solve
from shutthebox.engine.sums import ways_to_make
from shutthebox.engine.variations import VARIATIONS
from shutthebox.games.box.designer.figures import cached_with_skill, figures
from shutthebox.maths import camp_chain, table_cache
from shutthebox.strategies import LABELS

from . import plain
from .measuring import report

TURNS, PLAIN_TURNS, GAMES = 2_000_000, 30_000, 100_000
TWELVE = Rules(3, doubles_end_turn=False)
# In a process of its own, so that the peak memory is its own. Linux gives that in KiB.
BIG_BOX = """
import resource, time
from shutthebox import Rules, solve
start = time.perf_counter()
solve(Rules(3, cards=20, doubles_end_turn=False, dice={dice})).odds()
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)
"""


def seconds(work: Callable[[], object], repeats: int = 3) -> float:
    """The best of a few runs, each starting with nothing remembered."""
    times = []
    for _ in range(repeats):
        table_cache.cached_table.cache_clear()
        ways_to_make.cache_clear()
        camp_chain._odds.cache_clear()
        cached_with_skill.cache_clear()
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def mean_score(rules: Rules) -> object:
    return solve(rules).mean_score


def solving() -> None:
    for change in ({}, {"variation": 4}, {"dice": 3}, {"cards": 16}, {"cards": 16, "dice": 3}):
        rules = TWELVE.with_settings(change)
        repeats = 3 if rules.cards <= TWELVE.cards else 1
        assert abs(plain.solver(rules) - solve(rules).mean_score) < 1e-9
        theirs = seconds(partial(plain.solver, rules), repeats)
        ours = seconds(partial(mean_score, rules), 9)
        report(f"Plain solver, {rules.summary()}", theirs * 1000, "ms", "ours", ours * 1000)
    for dice in (2, 3):
        said = subprocess.check_output([sys.executable, "-c", BIG_BOX.format(dice=dice)])
        taken, memory = map(float, said.split())
        print(f"20 cards, {dice} dice, both aims and every score: {taken:.2f} s, {memory:.0f} MiB")


def designing() -> None:
    largest = [
        Rules(key, scoring, 12, sides, doubles, dice=way.most_dice, one_die_choice=True)
        for (key, way), sides, doubles in product(VARIATIONS.items(), (6, 12), (True, False))
        for scoring in ("sum", "concatenate", "digital")
    ]
    taken = {rules: seconds(partial(figures, rules, True), 1) for rules in largest}
    slowest = max(taken, key=taken.__getitem__)
    theirs = seconds(partial(plain.solver, TWELVE))
    name = f"The designer's slowest answer ({slowest.in_words()})"
    report(name, taken[slowest] * 1000, "ms", "the plain solver", theirs * 1000)


def duelling() -> None:
    nine, start = TWELVE.with_cards(9), time.perf_counter()
    chance = plain.duel(cards=9, turns=5)
    theirs = time.perf_counter() - start
    assert abs(chance - duel(nine, 5).win_chances[0]) < 1e-9
    ours = seconds(lambda: duel(nine, 5).win_chances)
    report("Plain duel, 9 cards and 5 turns each", theirs, "s", "ours", ours)


def simulating() -> None:
    def plain_rate() -> float:
        return PLAIN_TURNS / seconds(partial(plain.loop, TWELVE, PLAIN_TURNS), 5) / 1000

    # The baseline is taken again beside each, as a shared computer's speed wanders.
    for name in LABELS:
        ours = TURNS / seconds(partial(simulate, TWELVE, name, TURNS, 1, False), 5) / 1000
        report(name, ours, "thousand turns a second", "plain loop", plain_rate())
    ours = 10 / seconds(partial(simulate, TWELVE, plain.own_function, 10_000, 1))
    report("A pupil's function", ours, "thousand turns a second", "plain loop", plain_rate())


def camping() -> None:
    ours = GAMES / seconds(partial(simulate_camp, CampRules(), GAMES, 1, False)) / 1000
    theirs = 1 / seconds(partial(plain.camp, 1000))
    report("Camp Dice", ours, "thousand games a second", "the engine", theirs)
    for players, markers in ((5, 3), (9, 1), (30, 10)):
        taken = seconds(partial(camp_odds, CampRules(players, markers)), 1)
        print(f"camp_odds for {players} players with {markers}: {taken:.2f} s")


def main() -> None:
    for part in (solving, designing, simulating, camping, duelling):
        part()


if __name__ == "__main__":
    main()
