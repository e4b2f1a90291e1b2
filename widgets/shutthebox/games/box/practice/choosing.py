"""The rules of a round: which fact comes next, how much of its picture shows, and when to pass.

lessons/practice.md gives these to teachers, and benchmarks/practice.py measures them.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from .progress import GETTING_THERE, Progress
from .skills import SKILL_OF, SKILLS, Fact, Skill

PUZZLES, MOST_PUZZLES = 12, 15
# How many other puzzles come before a fact is asked again.
GAP = 2
# No new fact is brought in while this many are weak.
MOST_WEAK = 4
# A pupil who has less than this share of a round right is given an easy fact.
LEAST_SUCCESS = 0.6
# One puzzle in this many may go over a skill that has been passed.
REVIEW_EVERY = 4
# How many facts pass a skill at sight, with no miss among them and with one.
TO_PASS_AT_SIGHT = (5, 8)

Support = Literal["whole", "faint", "none"]


class Asked(NamedTuple):
    fact: Fact
    was_right: bool


def next_fact(
    progress: Progress, skill: Skill, asked: Sequence[Asked], now: int, reviews: bool
) -> Fact:
    """`asked` is the round so far. `reviews` allows facts from the skills that have been passed."""
    resting = {one.fact for one in asked[-GAP:]}
    in_this_round = [one.fact for one in asked]
    own = [fact for fact in skill.facts if fact not in resting]
    passed = [SKILLS[name] for name in progress.passed if reviews and name != skill.name]
    older = [fact for other in passed for fact in other.facts if fact not in resting]

    def level(fact: Fact) -> int:
        return progress.level(fact) or 0

    def met(facts: Sequence[Fact]) -> list[Fact]:
        """Lists those that have been asked before: the lowest level first, and then the stalest."""
        known = (fact for fact in facts if fact.key in progress.tries)
        return sorted(known, key=lambda fact: (level(fact), progress.last_tried(fact)))

    def due(facts: Sequence[Fact]) -> list[Fact]:
        return [fact for fact in met(facts) if progress.is_due(fact, now)]

    missed = [fact for fact in _to_put_right(asked) if fact not in resting]
    new = [fact for fact in own if fact.key not in progress.tries]
    # A pupil who has missed nothing is tried on the hardest, as they may know the whole skill.
    if _is_flying(progress, skill):
        new.reverse()
    # A skill that was passed at sight still has facts that have never been asked.
    to_review = [*due(older), *(fact for fact in older if fact.key not in progress.tries)]
    is_settled = any(map(progress.misses, skill.facts)) or skill.name in progress.passed
    weak = [fact for fact in met(skill.facts) if level(fact) < GETTING_THERE]
    is_behind = sum(one.was_right for one in asked) < LEAST_SUCCESS * len(asked)
    easy = [fact for fact in reversed(met([*own, *older])) if level(fact) > 0]
    in_order_of_need = [
        missed,
        sorted(easy, key=in_this_round.count) if is_behind else [],
        to_review if is_settled and len(asked) % REVIEW_EVERY == REVIEW_EVERY - 1 else [],
        due(own),
        new if len(weak) < MOST_WEAK else [],
        sorted(met(own), key=in_this_round.count) if weak else to_review,
        sorted(met(own), key=in_this_round.count),
        own,
    ]
    return next(facts[0] for facts in in_order_of_need if facts)


def is_over(asked: Sequence[Asked]) -> bool:
    """A round runs on a little, if that lets a late miss be put right."""
    return len(asked) >= (MOST_PUZZLES if _to_put_right(asked) else PUZZLES)


def support_for(progress: Progress, fact: Fact) -> Support:
    level, skill = progress.level(fact), SKILL_OF[fact.key]
    if level is None:
        level = len(_met_in(progress, skill)) if _is_flying(progress, skill) else 0
    return "whole" if level == 0 else "faint" if level < GETTING_THERE else "none"


def has_earned_a_pass(progress: Progress, skill: Skill) -> bool:
    met = _met_in(progress, skill)
    levels = [progress.level(fact) or 0 for fact in met]
    if len(met) == len(skill.facts) and min(levels) >= GETTING_THERE:
        return True
    misses = sum(len(progress.misses(fact)) for fact in met)
    if misses >= len(TO_PASS_AT_SIGHT):
        return False
    return len(met) >= min(TO_PASS_AT_SIGHT[misses], len(skill.facts)) and all(levels)


def _to_put_right(asked: Sequence[Asked]) -> list[Fact]:
    return [fact for fact, was_right in dict(asked).items() if not was_right]


def _met_in(progress: Progress, skill: Skill) -> list[Fact]:
    return [fact for fact in skill.facts if fact.key in progress.tries]


def _is_flying(progress: Progress, skill: Skill) -> bool:
    """Whether the pupil has begun a skill, and has missed none of its facts."""
    met = _met_in(progress, skill)
    return bool(met) and not any(map(progress.misses, met))
