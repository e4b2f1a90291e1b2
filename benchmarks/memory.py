"""Each job at the corners of the settings, under a cap of 1 GiB: python -m benchmarks.memory

Every corner is sized. Of those that are allowed, it runs the biggest for each variation and for
each scoring, and the longest, each in a process of its own. Name jobs, such as duel, to run fewer.
"""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import product
from typing import Any, NamedTuple

from shutthebox import Rules, SettingError
from shutthebox.engine.scoring import SCORINGS
from shutthebox.engine.variations import VARIATIONS
from shutthebox.maths import limits, sizes
from shutthebox.maths.simulators import MOST_CELLS
from shutthebox.maths.sizes import MEGABYTE

Settings = dict[str, Any]

# Of CPU. A job that takes longer is stopped, and its peak so far is given.
MOST_SECONDS_EACH = 40

# Prints the outcome, how far the peak rose above that of Python and NumPy, and the seconds of CPU.
UNDER_A_CAP = """
import resource, signal, sys, time
resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
import numpy
from shutthebox import *
from shutthebox.games.box.designer.figures import figures

def first_move(showing, roll, moves):
    return moves[0]

def any_three_cards(roll, cards):
    return len(cards) <= 3 and hash((roll, cards)) % 3 > 0

class Subclass(Rules):
    def score(self, showing, roll):
        return sum(card**3 for card in showing) * sum(roll)

class AnyCards(Rules):
    def moves(self, showing, roll):
        from itertools import combinations
        return [move for size in range(1, 13) for move in combinations(showing, size)]

def peak():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024

def stop(*_):
    raise TimeoutError

signal.signal(signal.SIGPROF, stop)
before = peak()
for job in sys.argv[1:]:
    start, outcome = time.process_time(), "finished"
    signal.setitimer(signal.ITIMER_PROF, {seconds})
    try:
        eval(job)
    except TooBigError:
        outcome = "refused"
    except TimeoutError:
        outcome = "stopped"
    print(outcome, peak() - before, time.process_time() - start)
"""


class Run(NamedTuple):
    outcome: str
    peak: int
    seconds: float


def under_a_cap(*jobs: str) -> list[Run]:
    """Runs some Python expressions in one new process. Running out of memory is an error."""
    # OpenBLAS sets aside address space for each core, which it never fills.
    variables = {**os.environ, "OPENBLAS_NUM_THREADS": "1"}
    command = [sys.executable, "-c", UNDER_A_CAP.format(seconds=MOST_SECONDS_EACH), *jobs]
    lines = subprocess.check_output(command, env=variables, text=True).splitlines()
    return [Run(outcome, int(peak), float(taken)) for outcome, peak, taken in map(str.split, lines)]


class Job(NamedTuple):
    code: str
    rules: Rules
    estimate: int
    operations: int


def corners() -> Iterator[Rules]:
    boxes: list[Settings] = [{"cards": cards} for cards in (1, 3, 12, 16, 20)]
    boxes += [{"cards": 20, "start": range(first, 21)} for first in (5, 18)]
    others: list[Settings] = [
        {},
        {"cards_per_move": 1},
        {"one_die_choice": True},
        {"doubles_end_turn": True},
    ]
    for variation, scoring, box, sides, dice, other in product(
        VARIATIONS, SCORINGS, boxes, (2, 6, 12), (1, 2, 3), others
    ):
        settings = {"sides": sides, "dice": dice, "doubles_end_turn": False, **box, **other}
        with suppress(SettingError):
            yield Rules(variation, scoring).with_settings(settings)


def solving(code: str, rules: Rules, exact: bool = False) -> Iterator[Job]:
    with suppress(SettingError):
        limits.expect_solvable(rules, exact)
        yield Job(
            code.format(rules), rules, sizes.solve_bytes(rules, exact), sizes.operations(rules)
        )


def asking_a_strategy(rules: Rules) -> Iterator[Job]:
    # Three dice of twelve sides would take minutes, as the strategy is asked about each roll.
    if len(rules.full_box) <= 16 and rules.sides**rules.dice * 2 ** len(rules.full_box) < 10**7:
        yield from solving("evaluate({}, first_move)", rules)


def duelling(rules: Rules) -> Iterator[Job]:
    for turns in (1, 2, 5, 20):
        if not limits.why_no_duel(rules, turns):
            size = sizes.duel_bytes(rules, turns), sizes.duel_operations(rules, turns)
            yield Job(f"duel({rules}, {turns}).win_chances", rules, *size)


def racing(rules: Rules) -> Iterator[Job]:
    # A big box is played too slowly to try ten million turns here.
    is_quick = rules.sides**rules.dice * 2 ** len(rules.full_box) <= MOST_CELLS
    turns = 5_000_000 if is_quick else 20_000
    code = f"repr(race({rules}, 'random', 'biggest_card', turns={turns}, progress=False))"
    yield Job(code, rules, sizes.simulation_bytes(rules, 2 * turns), sizes.operations(rules))


KINDS: dict[str, Callable[[Rules], Iterator[Job]]] = {
    "solve": partial(solving, "solve({}).odds()"),
    "evaluate": partial(solving, "evaluate({}, 'random')"),
    "exact": partial(solving, "solve({}, exact=True).odds()", exact=True),
    "exact_random": partial(solving, "evaluate({}, 'random', exact=True)", exact=True),
    "strategy": asking_a_strategy,
    "designer": partial(solving, "figures({}, with_skill=True)"),
    "duel": duelling,
    "race": racing,
}
# These have no corners to choose from. Each list shares a process, and so fills its caches.
OTHERS = {
    "own": [
        [
            "solve(Subclass('any_operation', sides=12)).odds()",
            "duel(Subclass(3, cards=9), 5).win_chances",
        ],
        ["solve(AnyCards(dice=3))"],
        ["duel(Rules(any_three_cards, 'count', sides=7, dice=3)).win_chances"],
        ["simulate(Rules(any_three_cards, sides=12, dice=3), turns=1000, progress=False)"],
    ],
    "camp": [
        [
            f"camp_odds(CampRules{size})"
            for size in ((3, 10), (4, 6), (5, 3), (6, 2), (9, 1), (30, 10))
        ],
        ["simulate_camp(CampRules(2, 1), 10**7, progress=False).wins"],
    ],
    "caches": [
        [
            "duel(Rules(1, 'count', 16, 9, dice=3)).win_chances",
            "solve(Rules(2, 'digital', 20, 12, False)).odds()",
            "figures(Rules('one_card', 'digital', 20, 12, False), with_skill=True)",
        ]
    ],
}


def chosen(jobs: list[Job]) -> list[Job]:
    # More sides reach more positions.
    in_order = sorted(jobs, key=lambda job: (job.estimate, job.rules.sides, job.operations))
    by_variation = {job.rules.variation: job for job in in_order}
    by_scoring = {job.rules.scoring: job for job in in_order}
    longest = max(jobs, key=lambda job: job.operations)
    return [*dict.fromkeys([*by_variation.values(), *by_scoring.values(), longest])]


def show(code: str, run: Run, estimate: int = 0) -> None:
    ratio = f", {run.peak / estimate:.2f} of the estimate" if estimate else ""
    taken = f"{run.seconds:.1f} s and {run.peak / MEGABYTE:.0f} MB"
    print(f"  {code}\n    {run.outcome} in {taken}{ratio}", flush=True)


def main(names: list[str]) -> None:
    every = list(corners())
    for name in names or [*KINDS, *OTHERS]:
        if name in KINDS:
            jobs = [job for rules in every for job in KINDS[name](rules)]
            print(f"{name}: {len(jobs):,} jobs allowed, from {len(every):,} sets of rules")
            for job in chosen(jobs):
                show(job.code, under_a_cap(job.code)[0], job.estimate)
        for codes in OTHERS.get(name, ()):
            print(f"{name}, in one process:")
            for code, run in zip(codes, under_a_cap(*codes), strict=True):
                show(code, run)


if __name__ == "__main__":
    main(sys.argv[1:])
