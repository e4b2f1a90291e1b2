"""Keeps the teacher's browser supplied with each class's file, as Binder stores nothing.

Binder sends only about 125 kB a second, and pupils' taps must get through too. So only the rows
that have changed are sent, in small messages, with a rest after each.
"""

import asyncio
import hashlib
import json
import time
from collections.abc import Iterator, Set
from contextlib import suppress
from typing import TypedDict

from tornado import web
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from ...engine.errors import SaveError
from ...teacher.store.class_file import as_a_file, tables_of
from ...teacher.store.class_list import ClassList
from .teacher_page import REST_RATIO
from .teacher_routes import TeacherHandler
from .venue import Hosted

LARGEST_SLICE, REST_AFTER_A_SLICE, SHORTEST_REST = 12_000, 0.1, 1
# The teacher is warned when this much of Jupyter's idle time has passed.
WARNING_SHARE = 0.7

# The name of a table, and one of its rows. A row's key is a hash of these two.
Row = tuple[str, list[object]]


class CopyLabel(TypedDict):
    name: str
    # Each pupil's picture, by which the teacher can tell classes with no name apart.
    animals: str
    # A class's file with no rows in it.
    empty_file: str


class CopyChanges(TypedDict):
    """Some changes to one class. They count only once the last of them has come."""

    id: str
    added: dict[str, Row]
    dropped: list[str]
    # Only the last has this.
    label: CopyLabel | None


class CopyDeleted(TypedDict):
    deleted: str


class IdleWarning(TypedDict):
    is_idle: bool


class CopiesHeld(TypedDict):
    """The browser's first message: for each class's id, the keys of the rows that it has."""

    held: dict[str, list[str]]


class CopySocket(TeacherHandler, WebSocketHandler):
    """Any message after the first means that the teacher has pressed We are still here."""

    _task: asyncio.Task[None] | None = None

    def get_compression_options(self) -> dict[str, int]:
        return {}

    def on_message(self, message: str | bytes) -> None:
        if self._task:
            self.timetable.usage.note()
        else:
            first: CopiesHeld = json.loads(message)
            held = {key: set(rows) for key, rows in first["held"].items()}
            self._task = asyncio.create_task(self._keep_up_to_date(held))

    def on_close(self) -> None:
        if self._task:
            self._task.cancel()

    async def _keep_up_to_date(self, held: dict[str, set[str]]) -> None:
        changes_copied, was_idle = None, None
        with suppress(WebSocketClosedError):
            while True:
                seconds = 0.0
                # While the disk refuses changes, the desk says so, and the copy waits.
                with suppress(SaveError), self.records.database.up_to_date_disk() as disk:
                    if (changes := disk.total_changes) != changes_copied:
                        seconds = await self._send_every_class(held)
                        changes_copied = changes
                if was_idle != self._is_idle:
                    was_idle = self._is_idle
                    await self._send(IdleWarning(is_idle=was_idle))
                await asyncio.sleep(max(SHORTEST_REST, seconds * REST_RATIO))

    @property
    def _is_idle(self) -> bool:
        limit = self.venue.idle_seconds if isinstance(self.venue, Hosted) else 0
        return 0 < WARNING_SHARE * limit < self.timetable.usage.idle_seconds

    async def _send_every_class(self, held: dict[str, set[str]]) -> float:
        """Returns the seconds of work that it took to read them."""
        lists = [self.records.class_list(each.id) for each in self.records.classes()]
        classes, seconds = {str(each.id): each for each in lists if each}, 0.0
        for key in held.keys() - classes.keys():
            del held[key]
            await self._send(CopyDeleted(deleted=key))
        for key, class_list in classes.items():
            rows, spent = await asyncio.to_thread(
                _rows_of, self.records.database.path, class_list.id
            )
            seconds += spent
            is_worth_keeping = key in held or any(
                table in ("pupils", "entries") for table, _ in rows.values()
            )
            if rows and is_worth_keeping and rows.keys() != held.get(key):
                label = _label_of(class_list, self.records.tag)
                for changes in _changes(key, label, rows, held.get(key, set())):
                    await self._send(changes)
                    await asyncio.sleep(REST_AFTER_A_SLICE)
                held[key] = set(rows)
        return seconds

    async def _send(self, message: CopyChanges | CopyDeleted | IdleWarning) -> None:
        await self.write_message(json.dumps(message, separators=(",", ":")))


def _rows_of(path: str, class_id: int) -> tuple[dict[str, Row], float]:
    """Gives a class's rows by their keys, and the seconds of work that this took."""
    started = time.thread_time()
    tables = tables_of(path, class_id)
    rows = [(table, list(row)) for table in tables for row in tables[table]]
    by_key = {hashlib.blake2b(repr(row).encode(), digest_size=8).hexdigest(): row for row in rows}
    return by_key, time.thread_time() - started


def _label_of(class_list: ClassList, source: str) -> CopyLabel:
    animals = "".join(pupil.picture for pupil in class_list.pupils.values())
    empty_file = as_a_file({}, source).decode()
    return CopyLabel(name=class_list.name, animals=animals, empty_file=empty_file)


def _changes(
    class_id: str, label: CopyLabel, rows: dict[str, Row], held: Set[str]
) -> Iterator[CopyChanges]:
    added: dict[str, Row] = {}
    size = 0
    for key in (key for key in rows if key not in held):
        added[key] = rows[key]
        size += len(repr(rows[key]))
        if size > LARGEST_SLICE:
            yield CopyChanges(id=class_id, added=added, dropped=[], label=None)
            added, size = {}, 0
    yield CopyChanges(id=class_id, added=added, dropped=[*held - rows.keys()], label=label)


ROUTES: list[tuple[str, type[web.RequestHandler]]] = [("teacher/copies", CopySocket)]
