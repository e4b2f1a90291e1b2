"""One pupil's progress: their tries at each fact, the skills passed, and the rounds finished.

Merging two is a union, so merging the same save again adds nothing.
Times are seconds since 1970. A new day is judged by the hours between, so no time zone is needed.
"""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple, Self

from ....engine.errors import SaveError
from ....engine.rules import Move
from ....engine.saving import pack, parse, unpacking
from ....locale import say
from .skills import FACTS, SKILLS, Fact, Skill

# The browser and the class's records know a save that must never expire by this kind.
KIND, VERSION = "practice", 1
DAY = 24 * 3600
WEEK = 7 * DAY
# Tries that are further apart than this count as being on different days.
OVERNIGHT = DAY // 2
# The days that a fact waits in each level before it is due again.
WAITS = (0, 1, 3, 7, 14, 28)
# A fact below GETTING_THERE is weak.
GETTING_THERE, SECURE = 2, 3


class Try(NamedTuple):
    """A pupil's first go at one puzzle."""

    when: int
    is_right: bool
    # The cards of a wrong answer. A pupil who asked for a hint has none.
    cards: Move = ()


@dataclass
class Progress:
    # Under each fact's key, oldest first.
    tries: dict[str, list[Try]] = field(default_factory=dict)
    # When each skill was passed, and when each round was finished.
    passed: dict[str, int] = field(default_factory=dict)
    rounds: set[int] = field(default_factory=set)

    def __bool__(self) -> bool:
        return bool(self.tries)

    def level(self, fact: Fact) -> int | None:
        """Counts the days in a row on which the fact was right. None if it has never been asked.

        A fact that has never been missed is one level higher.
        """
        if not (tries := self.tries.get(fact.key)):
            return None
        in_a_row = (count for count, one in enumerate(reversed(tries)) if not one.is_right)
        return min(next(in_a_row, len(tries) + 1), len(WAITS) - 1)

    def last_tried(self, fact: Fact) -> int:
        return self.tries[fact.key][-1].when if fact.key in self.tries else 0

    def is_due(self, fact: Fact, now: int) -> bool:
        level = self.level(fact)
        return level is not None and now - self.last_tried(fact) > WAITS[level] * DAY - OVERNIGHT

    def misses(self, fact: Fact) -> list[Try]:
        return [one for one in self.tries.get(fact.key, ()) if not one.is_right]

    @property
    def own_skill(self) -> Skill:
        """The first skill that has not been passed, or else the last."""
        skills = [*SKILLS.values()]
        return next((skill for skill in skills if skill.name not in self.passed), skills[-1])

    def in_order(self, fact: Fact, attempt: Try) -> Try:
        """Moves a new try on, if need be, so that it comes after others in the same second."""
        last = self.last_tried(fact)
        return attempt._replace(when=last + 1) if 0 <= last - attempt.when < DAY else attempt

    def add(self, *parts: "Progress") -> None:
        for part in parts:
            for key, tries in part.tries.items():
                self.tries[key] = [*self.tries.get(key, ()), *tries]
            for name, when in part.passed.items():
                self.passed[name] = min(when, self.passed.get(name, when))
            self.rounds |= part.rounds
        for key in {key for part in parts for key in part.tries}:
            self.tries[key] = _worth_keeping(self.tries[key])

    def as_of(self, when: int) -> Self:
        """Gives the tries as they stood then. This is exact for any time in the last week."""
        tries = {key: [one for one in all if one.when <= when] for key, all in self.tries.items()}
        return type(self)({key: all for key, all in tries.items() if all}, self.passed, self.rounds)

    def after(self, when: float) -> Self:
        """Gives only what the pupil has done since then."""
        tries = {key: [one for one in all if one.when > when] for key, all in self.tries.items()}
        return type(self)(
            {key: all for key, all in tries.items() if all},
            {name: passed for name, passed in self.passed.items() if passed > when},
            {finished for finished in self.rounds if finished > when},
        )

    def up_to_today(self, now: int) -> Self:
        """Leaves out tries that a wrong clock dated far ahead, which would stay the latest."""
        return self.as_of(now + DAY)

    @classmethod
    def merged(cls, parts: Iterable["Progress"]) -> Self:
        whole = cls()
        whole.add(*parts)
        return whole

    def saved(self) -> dict[str, Any]:
        """A right try is saved as its time, and a miss as a list of its time and its cards."""
        tries = {
            key: [one.when if one.is_right else [one.when, *one.cards] for one in all]
            for key, all in self.tries.items()
        }
        return {"tries": tries, "passed": dict(self.passed), "rounds": sorted(self.rounds)}

    @classmethod
    def from_saved(cls, saved: Mapping[str, Any]) -> Self:
        tries = {
            key: sorted(_try_from(FACTS[key], one) for one in all)
            for key, all in saved["tries"].items()
            if all
        }
        passed = {SKILLS[name].name: _whole(when) for name, when in saved["passed"].items()}
        return cls(tries, passed, set(map(_whole, saved["rounds"])))


def progress_in(save: str) -> Progress:
    """Reads just the progress in one of Practice's saves."""
    with unpacking(parse(save), KIND, VERSION) as saved:
        return Progress.from_saved(saved["progress"])


def as_a_save(progress: Progress) -> str:
    """Writes what `progress_in` reads."""
    return json.dumps(pack(KIND, VERSION, {"progress": progress.saved()}), separators=(",", ":"))


def _worth_keeping(tries: list[Try]) -> list[Try]:
    """Drops the tries that cannot affect a level, now or a week ago, so that a save stays small.

    So an old miss is forgotten, and no longer counts towards a usual slip.
    """
    kept: list[Try] = []
    for one in sorted(set(tries)):
        was_right_today = kept and kept[-1].is_right and one.when - kept[-1].when < OVERNIGHT
        if not (one.is_right and was_right_today):
            kept.append(one)
    old = len([one for one in kept if one.when < kept[-1].when - WEEK])
    return kept[max(old - (len(WAITS) - 1), 0) :]


def _try_from(fact: Fact, saved: Any) -> Try:
    if type(saved) is int:
        return Try(saved, True)
    when, *cards = map(_whole, saved)
    if not _is_a_miss(fact, tuple(cards)):
        raise SaveError(say("The saved cards are not in this puzzle."))
    return Try(when, False, tuple(cards))


# A class's year has many thousands of misses, but only a few hundred different ones.
@lru_cache(maxsize=4096)
def _is_a_miss(fact: Fact, cards: Move) -> bool:
    could_be_chosen = len(fact.showing.difference(fact.given).intersection(cards)) == len(cards)
    return could_be_chosen and not (cards and fact.why_not(cards) is None)


def _whole(number: Any) -> int:
    if type(number) is not int:
        raise TypeError("A time or a card must be a whole number.")
    return number
