"""A class's marks and steering in the database, for the lesson that it is on."""

import json
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ...locale.serialisation import from_json, to_json
from ...runtime.marks import Mark
from .store import ClassStore


class Steering(NamedTuple):
    paused: bool = False
    # The places of the first and the last step that are open. None if all are.
    open_steps: tuple[int, int] | None = None
    # Changes each time that the class is called to the lesson, or to the step `called_to`.
    call: str = ""
    called_to: int | None = None
    # Activities, by their places.
    held: tuple[int, ...] = ()
    given: tuple[int, ...] = ()


class Progress:
    def __init__(self, store: ClassStore) -> None:
        self._store, self._database = store, store.database

    def steering(self) -> Steering:
        query = "SELECT steering FROM steering WHERE class = ? AND lesson = ?"
        row = self._database.read(query, self._key).fetchone()
        kept = json.loads(row[0]) if row else {}
        lists = {name: tuple(value) for name, value in kept.items() if isinstance(value, list)}
        return Steering(**kept | lists)

    def keep_steering(self, steering: Steering) -> None:
        values = (*self._key, json.dumps(steering._asdict()))
        self._database.write(("INSERT OR REPLACE INTO steering VALUES (?, ?, ?)", values))

    def marks(self) -> Iterator[tuple[str, int, str, tuple[Mark, ...]]]:
        """Each with its device, its activity's place and that activity's edition."""
        query = "SELECT device, place, edition, marks FROM marks WHERE class = ? AND lesson = ?"
        for device, place, edition, marks in self._database.read(query, self._key).fetchall():
            yield device, place, edition, tuple(map(Mark.from_json, from_json(json.loads(marks))))

    def keep_marks(self, device: str, place: int, edition: str, marks: Iterable[Mark]) -> None:
        wordless = json.dumps(to_json([mark._replace(words="") for mark in marks]))
        values = (*self._key, device, place, edition, wordless)
        # No answer should wait for the disk. The pupil's browser has it, and sends it again.
        query = "INSERT OR REPLACE INTO marks VALUES (?, ?, ?, ?, ?, ?)"
        self._database.write((query, values), at_once=False)

    @property
    def _key(self) -> tuple[int, str]:
        return self._store.id, self._store.lesson
