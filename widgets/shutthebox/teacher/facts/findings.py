"""What a class's practice shows: how well each fact is known, the usual slips, and small groups."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import IntEnum
from math import ceil
from typing import NamedTuple

from ...games.box.practice.progress import GETTING_THERE, SECURE, WEEK, Progress
from ...games.box.practice.skills import ASKED_FOR_A_HINT, FACTS, SKILL_OF, Fact

BIGGEST_GROUP = 6


class Standing(IntEnum):
    NOT_ASKED = 0
    WEAK = 1
    GETTING_THERE = 2
    SECURE = 3


class UsualSlip(NamedTuple):
    what: str
    # What the pupil was told at the latest miss of that kind. It is empty for a hint.
    reason: str


class Group(NamedTuple):
    skill: str
    slip: str
    pupils: list[str]
    facts: list[Fact]


class PupilsFacts:
    def __init__(self, name: str, progress: Progress, now: int) -> None:
        self.name, self.progress = name, progress.up_to_today(now)
        self.now, self.last_week = _standings(self.progress), _standings(progress.as_of(now - WEEK))

    def with_standing(
        self, standing: Standing, facts: Iterable[Fact] = FACTS.values()
    ) -> list[Fact]:
        return [fact for fact in facts if self.now[fact] == standing]

    def gain(self, facts: Iterable[Fact]) -> int:
        """Counts how many more of these facts are secure than a week ago."""
        secure = Standing.SECURE
        return sum((self.now[fact] == secure) - (self.last_week[fact] == secure) for fact in facts)

    def usual_slip(self, fact: Fact) -> UsualSlip:
        """Gives the commonest kind of miss, and the latest in a tie. The fact must be weak."""
        newest_first = [miss.cards for miss in reversed(self.progress.misses(fact))]
        wrong_answers = [cards for cards in newest_first if cards] or newest_first
        what = commonest(map(fact.slip, wrong_answers))
        cards = next(cards for cards in wrong_answers if fact.slip(cards) == what)
        return UsualSlip(what, (fact.why_not(cards) if cards else "") or "")


def commonest(slips: Iterable[str]) -> str:
    return Counter(slips).most_common(1)[0][0]


def groups_among(pupils: Sequence[PupilsFacts]) -> list[Group]:
    """Groups pupils who make one slip in one skill, biggest first. Nobody is in two groups."""
    sharing: dict[tuple[str, str], dict[str, list[Fact]]] = {}
    for pupil in pupils:
        for fact in pupil.with_standing(Standing.WEAK):
            if (slip := pupil.usual_slip(fact).what) != ASKED_FOR_A_HINT:
                those = sharing.setdefault((SKILL_OF[fact.key].label, slip), {})
                those.setdefault(pupil.name, []).append(fact)
    groups: list[Group] = []
    while sharing:
        about = max(sharing, key=lambda key: len(sharing[key]))
        if len(those := sharing.pop(about)) < 2:
            break
        tables = ceil(len(those) / BIGGEST_GROUP)
        for names in ([*those][table::tables] for table in range(tables)):
            facts = Counter(fact for name in names for fact in those[name])
            groups.append(Group(*about, names, [fact for fact, _ in facts.most_common()]))
        for others in sharing.values():
            for name in those:
                others.pop(name, None)
    return groups


def _standings(progress: Progress) -> dict[Fact, Standing]:
    def standing(level: int | None) -> Standing:
        if level is None:
            return Standing.NOT_ASKED
        if level < GETTING_THERE:
            return Standing.WEAK
        return Standing.GETTING_THERE if level < SECURE else Standing.SECURE

    return {fact: standing(progress.level(fact)) for fact in FACTS.values()}
