"""Gathers pupils' practice from the saves in all of their books.

A pair's book is left out, as nobody can say which of the two knew an answer.
"""

import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress

from ...engine.errors import GameError
from ...games.box.practice.progress import KIND, Progress, progress_in
from .history import read_only

_SAVES = f"""SELECT saved FROM books JOIN saves ON book = id
    WHERE pupil = ? AND (NOT is_joint OR partner = pupil) AND activity LIKE '{KIND}:%'"""


def practice_of(disk: sqlite3.Connection, pupil: int) -> Progress:
    parts = []
    for (saved,) in disk.execute(_SAVES, (pupil,)):
        # A save that came in another computer's file has never been checked.
        with suppress(GameError):
            parts.append(progress_in(saved))
    return Progress.merged(parts)


def read_practice(path: str, pupils: Iterable[int]) -> dict[int, Progress]:
    """Reads the database through a connection of its own, so that a thread can run this."""
    with closing(read_only(path)) as disk:
        return {pupil: practice_of(disk, pupil) for pupil in pupils}
