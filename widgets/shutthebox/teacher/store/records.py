"""A teacher's classes and their periods: starting, ending, finding and deleting them."""

import hashlib
import secrets
import sqlite3
import time
from collections.abc import Callable
from typing import NamedTuple

from .class_list import ClassList
from .ids import new_id, stored_name
from .mirror import Mirror
from .period import PeriodStore, date_and_time, new_round

CODE_DIGITS = 6
# A period that was cut short is resumed only this soon. Later, other children may have the tablets.
RESUMED_WITHIN_HOURS = 2
WORK = ("entries", "marks", "saves", "contest_games")
_FORGET_NAMES_IN_UNKEPT_CLASSES = """UPDATE pupils SET real_name = ''
    WHERE class IN (SELECT id FROM classes WHERE name = '')"""


class Command(NamedTuple):
    """What the command asked for. It is stored, so that a restart can tell its own period."""

    lesson: str = ""
    is_new: bool = False


class ListedPeriod(NamedTuple):
    id: int
    started: str


class ListedClass(NamedTuple):
    id: int
    name: str
    pupils: int
    # Its latest period, if it has had one.
    latest: ListedPeriod | None


class Records:
    def __init__(
        self, database: sqlite3.Connection, clock: Callable[[], float] = time.time
    ) -> None:
        self.database, self._clock = Mirror(database), clock
        # Called after any change to a class's list, to its books, or to which periods there are.
        self.changed: Callable[[], None] = lambda: None
        self._lists: dict[int, ClassList] = {}
        self._periods: dict[int, PeriodStore] = {}
        if not self.database.read("SELECT 1 FROM server").fetchone():
            keys = secrets.token_hex(16), secrets.token_hex(32)
            self.database.write(("INSERT INTO server VALUES (?, ?, NULL)", keys), flush=False)
        teacher_key, cookie_secret, port = self.database.read("SELECT * FROM server").fetchone()
        self.teacher_key: str = teacher_key
        self.cookie_secret: str = cookie_secret
        # Tells this database from others, and is no secret.
        self.tag = hashlib.sha256(cookie_secret.encode()).hexdigest()[:8]
        # Open pages and printed cards look for the class on the port where it last was.
        self.port: int | None = port

    # Finding

    def class_list(self, class_id: int) -> ClassList | None:
        if not self.database.read("SELECT 1 FROM classes WHERE id = ?", (class_id,)).fetchone():
            return None
        return self._list_of(class_id)

    def period(self, period: int) -> PeriodStore | None:
        row = self.database.read("SELECT class FROM periods WHERE id = ?", (period,)).fetchone()
        return self._store_of(period, row[0]) if row else None

    def classes(self) -> list[ListedClass]:
        """Lists the kept classes by name, and then the others, newest first."""
        query = "SELECT class, count(*) FROM pupils WHERE NOT is_removed GROUP BY class"
        sizes = dict(self.database.read(query))
        query = "SELECT id, class, max(started) FROM periods GROUP BY class"
        latest = {
            class_id: ListedPeriod(key, date_and_time(started))
            for key, class_id, started in self.database.read(query)
        }
        query = "SELECT id, name FROM classes ORDER BY name = '', name COLLATE NOCASE, id DESC"
        return [
            ListedClass(key, name, sizes.get(key, 0), latest.get(key))
            for key, name in self.database.read(query)
        ]

    def periods_of(self, class_list: ClassList) -> list[ListedPeriod]:
        """Lists a class's periods, newest first."""
        query = "SELECT id, started FROM periods WHERE class = ? ORDER BY started DESC, id DESC"
        return [
            ListedPeriod(key, date_and_time(started))
            for key, started in self.database.read(query, (class_list.id,))
        ]

    def period_to_resume(self, command: Command) -> PeriodStore | None:
        """Finds a period that was cut short just now. --new resumes only one that it started."""
        query = """SELECT id FROM periods WHERE command_lesson IS NOT NULL
            AND :lesson IN (command_lesson, lesson) AND command_was_new >= :is_new
            AND last_used > :since ORDER BY last_used DESC"""
        since = self._clock() - RESUMED_WITHIN_HOURS * 3600
        values = {"lesson": stored_name(command.lesson), "is_new": command.is_new, "since": since}
        row = self.database.read(query, values).fetchone()
        return self.period(row[0]) if row else None

    def copies_on(self, device: str) -> list[str] | None:
        """Lists the keys of a device's copies of books that still exist, if that is known."""
        query = "SELECT copy FROM books WHERE device = ?"
        if self.database.trouble:
            return None
        with self.database.up_to_date_disk() as disk:
            return [copy for (copy,) in disk.execute(query, (device,))]

    # Starting and ending

    def new_class(self, name: str = "") -> ClassList:
        class_id = new_id()
        # A class with no name is queued, so that it reaches the disk with its first period.
        query = "INSERT INTO classes (id, name) VALUES (?, ?)"
        self.database.write((query, (class_id, name)), flush=False)
        return self._list_of(class_id)

    def new_period(self, class_list: ClassList) -> PeriodStore:
        period, now = new_id(), self._clock()
        code = "".join(secrets.choice("0123456789") for _ in range(CODE_DIGITS))
        query = """INSERT INTO periods (id, class, code, started, last_used, has_ever_ended)
            VALUES (?, ?, ?, ?, ?, 0)"""
        self.database.write((query, (period, class_list.id, code, now, now)), new_round(period, ""))
        self.database.periods.add(period)
        return self._store_of(period, class_list.id)

    def begin(self, store: PeriodStore, command: Command) -> None:
        """Makes this the one period that is running, and ends any other."""
        query = "SELECT id FROM periods WHERE command_lesson IS NOT NULL AND id != ?"
        for (other,) in self.database.read(query, (store.id,)).fetchall():
            self.end(other)
        query = """UPDATE periods SET command_lesson = ?, command_was_new = ?, last_used = ?
            WHERE id = ?"""
        values = stored_name(command.lesson), command.is_new, self._clock(), store.id
        self.database.write((query, values))

    def record_heartbeat(self, store: PeriodStore, port: int | None) -> None:
        self.database.write(
            ("UPDATE server SET port = ?", (port,)),
            ("UPDATE periods SET last_used = ? WHERE id = ?", (self._clock(), store.id)),
        )

    def end(self, period: int) -> None:
        """Ends a period, and closes its books. One in which nothing happened is not kept."""
        if not (store := self.period(period)):
            return
        store.books.write_saves()
        ending = """UPDATE periods SET command_lesson = NULL, has_ever_ended = 1, is_closed = 0
            WHERE id = ?"""
        self.database.write(
            (ending, (period,)),
            ("UPDATE books SET is_open = 0 WHERE period = ?", (period,)),
        )
        store.class_list.note_an_edit()
        if not (store.books.all() or store.results.sets()):
            self.delete_period(store)

    # Deleting

    def delete_period(self, store: PeriodStore) -> None:
        """A class with no name goes with its last period."""
        if not store.class_list.name and len(self.periods_of(store.class_list)) == 1:
            return self.delete_class(store.class_list)
        store.class_list.undo = None
        self._periods.pop(store.id, None)
        self.database.erase(("DELETE FROM periods WHERE id = ?", (store.id,)))
        return store.class_list.note_an_edit()

    def delete_class(self, class_list: ClassList) -> None:
        self._lists.pop(class_list.id, None)
        self._periods = {
            key: store for key, store in self._periods.items() if store.class_list is not class_list
        }
        self.database.erase(("DELETE FROM classes WHERE id = ?", (class_list.id,)))
        class_list.note_an_edit()

    def delete_all_work(self, running: PeriodStore) -> None:
        """Deletes every other period, and empties this one. The lists of kept classes stay."""
        lists, self._periods = [*self._lists.values()], {running.id: running}
        running.books.empty()
        self.database.erase(
            ("DELETE FROM periods WHERE id != ?", (running.id,)),
            ("DELETE FROM classes WHERE name = '' AND id != ?", (running.class_list.id,)),
            (_FORGET_NAMES_IN_UNKEPT_CLASSES, ()),
            *((f"DELETE FROM {table}", ()) for table in WORK),
            ("DELETE FROM rounds WHERE id NOT IN (SELECT max(id) FROM rounds GROUP BY lesson)", ()),
            # Each device's own copy of the work is then ignored.
            ("UPDATE books SET copy = copy || '+'", ()),
        )
        for class_list in lists:
            class_list.undo = None
            class_list.note_an_edit()

    def _list_of(self, class_id: int) -> ClassList:
        if class_id not in self._lists:
            self._lists[class_id] = ClassList(self.database, class_id, lambda: self.changed())
        return self._lists[class_id]

    def _store_of(self, period: int, class_id: int) -> PeriodStore:
        if period not in self._periods:
            self._periods[period] = PeriodStore(self.database, period, self._list_of(class_id))
        return self._periods[period]
