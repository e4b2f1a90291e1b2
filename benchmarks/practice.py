"""Practice's rule beside random order, for simulated learners: python -m benchmarks.practice

Each learner does one round on each school day, until they would recall nine facts in ten a week
later with no picture. Both orders have the same learners, and the same fading pictures.
"""

import random
import statistics
import sys
from itertools import count
from typing import NamedTuple

from shutthebox.games.box.practice.choosing import (
    PUZZLES,
    Asked,
    is_over,
    next_fact,
    support_for,
)
from shutthebox.games.box.practice.progress import DAY, Progress, Try
from shutthebox.games.box.practice.skills import SKILLS, Skill

from .learners import KINDS, Learner

# The rule was tuned on the seeds below 1000.
FIRST_SEED, LEARNERS = 1000, 200
MEASURED = ("adding", "differences", "bonds_to_12", "products")
SECONDS_FOR_A_PUZZLE, MOST_DAYS, TO_KNOW = 20, 365, 0.9
SHARE_OF_THE_PICTURE = {"whole": 1, "faint": 0.5, "none": 0}


class Outcome(NamedTuple):
    puzzles: int
    right: int


def practise(kind: type[Learner], skill: Skill, seed: int, at_random: bool) -> Outcome:
    learner, order = kind(len(skill.facts), random.Random(seed)), random.Random(f"order {seed}")
    progress, puzzles, right = Progress(), 0, 0
    for day in (day for day in count() if day % 7 < 5):
        asked: list[Asked] = []
        while len(asked) < PUZZLES if at_random else not is_over(asked):
            now = day * DAY + len(asked) * SECONDS_FOR_A_PUZZLE
            fact = order.choice(skill.facts)
            if not at_random:
                fact = next_fact(progress, skill, asked, now, reviews=False)
            picture = SHARE_OF_THE_PICTURE[support_for(progress, fact)]
            asked.append(Asked(fact, learner.answer(skill.facts.index(fact), now / DAY, picture)))
            progress.add(Progress({fact.key: [Try(now, asked[-1].was_right)]}))
        puzzles, right = puzzles + len(asked), right + sum(one.was_right for one in asked)
        next_week = [learner.recall(fact, day + 7) for fact in range(len(skill.facts))]
        if statistics.mean(next_week) >= TO_KNOW or day > MOST_DAYS:
            break
    return Outcome(puzzles, right)


def main(first_seed: int = FIRST_SEED, learners: int = LEARNERS) -> None:
    print("Learner    Puzzles: ours, random, ratio   Right: ours, random   Ratio by skill")
    for kind in KINDS:
        seeds = range(first_seed, first_seed + learners)
        ours, theirs = (
            [[practise(kind, SKILLS[name], seed, at_random) for seed in seeds] for name in MEASURED]
            for at_random in (False, True)
        )
        by_skill = [
            _total([a]).puzzles / _total([b]).puzzles for a, b in zip(ours, theirs, strict=True)
        ]
        one, other, runs = _total(ours), _total(theirs), learners * len(MEASURED)
        print(
            f"{kind.__name__:<19}{one.puzzles / runs:5.0f}{other.puzzles / runs:8.0f}"
            f"{one.puzzles / other.puzzles:7.2f}{one.right / one.puzzles:14.0%}"
            f"{other.right / other.puzzles:8.0%}   {' '.join(f'{ratio:.2f}' for ratio in by_skill)}"
        )


def _total(by_skill: list[list[Outcome]]) -> Outcome:
    outcomes = [outcome for outcomes in by_skill for outcome in outcomes]
    return Outcome(sum(one.puzzles for one in outcomes), sum(one.right for one in outcomes))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
