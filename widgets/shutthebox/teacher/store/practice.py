"""Gathers pupils' practice from the saves in all of their books.

A pair's book is left out, as nobody can say which of the two knew an answer.
"""

import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress
from math import inf

from ...engine.errors import GameError
from ...games.box.practice.choosing import TO_PASS_AT_SIGHT
from ...games.box.practice.progress import KIND, Progress, progress_in
from ...games.box.practice.skills import SKILLS, Skill
from .history import read_only

_SAVES = f"""SELECT saved FROM books JOIN saves ON book = id
    WHERE pupil = ? AND (NOT is_joint OR partner = pupil) AND activity LIKE '{KIND}:%'"""


def practice_of(disk: sqlite3.Connection, pupil: int) -> Progress:
    parts = []
    for (saved,) in disk.execute(_SAVES, (pupil,)):
        # A save that came in another computer's file has never been checked.
        with suppress(GameError):
            parts.append(progress_in(saved))
    progress, first_tried = Progress.merged(parts), dict[str, int]()
    for part in parts:
        for key, tries in part.tries.items():
            first_tried[key] = min(tries[0].when, first_tried.get(key, tries[0].when))
    # A book that was moved here may hold a pass that rested on another pupil's earlier tries.
    progress.passed = {
        name: when
        for part in parts
        for name, when in part.passed.items()
        if _had_met_enough(first_tried, SKILLS[name], when)
    }
    return progress


def _had_met_enough(first_tried: dict[str, int], skill: Skill, when: int) -> bool:
    met = [fact for fact in skill.facts if first_tried.get(fact.key, inf) <= when]
    return len(met) >= min(*TO_PASS_AT_SIGHT, len(skill.facts))


def read_practice(path: str, pupils: Iterable[int]) -> dict[int, Progress]:
    """Reads the database through a connection of its own, so that a thread can run this."""
    with closing(read_only(path)) as disk:
        return {pupil: practice_of(disk, pupil) for pupil in pupils}
