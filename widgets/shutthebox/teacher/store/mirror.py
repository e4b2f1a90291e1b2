"""A database that goes on working when its disk does not.

The lists of classes, and each period that has been opened, are read from a copy in memory. A change
is made there first, and waits in a queue until the disk has taken it too.
"""

import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from ...engine.errors import SaveError
from ...locale import say

Values = Sequence[Any] | Mapping[str, Any]
Statement = tuple[str, Values]

# Another program may have the file locked, and the whole class would wait for it.
BUSY_TIMEOUT_MS = 20
LISTS = ("server", "classes", "pupils", "periods")
_IN_ITS_BOOKS = "book IN (SELECT id FROM books WHERE period = :period)"
# The condition that picks out one period's rows in each table. A table follows those it refers to.
OF_A_PERIOD = {
    "plans": "checksum IN (SELECT plan FROM taught WHERE period = :period)",
    "taught": "period = :period",
    "steering": "period = :period",
    "books": "period = :period",
    "marks": _IN_ITS_BOOKS,
    "saves": _IN_ITS_BOOKS,
    "rounds": "period = :period",
    "entries": "round IN (SELECT id FROM rounds WHERE period = :period)",
    "contest_games": _IN_ITS_BOOKS,
}


class Mirror:
    def __init__(self, disk: sqlite3.Connection) -> None:
        self._disk, self._memory = disk, empty_copy_of(disk)
        self.path: str = disk.execute("PRAGMA database_list").fetchone()[2]
        disk.execute(f"PRAGMA busy_timeout = {BUSY_TIMEOUT_MS}")
        self._queue: list[Statement] = []
        self._must_empty_the_log = False
        # Why the disk refused the last write. It is empty while the disk works.
        self.trouble = ""
        # The ids of the periods that are in memory. Whoever makes a new period adds its id.
        self.periods: set[int] = set()
        self._load_the_lists()

    def load(self, period: int) -> None:
        """Copies a period into memory. A year of periods would take too long to copy at once."""
        if period not in self.periods:
            with self.up_to_date_disk() as disk:
                copy_period(disk, self._memory, period)
            self.periods.add(period)

    def read(self, query: str, values: Values = ()) -> sqlite3.Cursor:
        return self._memory.execute(query, values)

    @contextmanager
    def up_to_date_disk(self) -> Iterator[sqlite3.Connection]:
        """Gives the disk itself, which has every period. Raises if it lacks the latest changes."""
        self.flush()
        try:
            if self._queue:
                raise sqlite3.OperationalError(self.trouble)
            yield self._disk
        except sqlite3.Error as error:
            # Translators: {why} is the computer's own reason, such as a full disk.
            problem = say("The records cannot be used just now ({why}).", why=str(error))
            raise SaveError(problem) from None

    def add_all_of(self, other: sqlite3.Connection) -> None:
        """Adds the rows of another database, as one transaction, but changes none that is here."""
        with self.up_to_date_disk() as disk, disk:
            for table in (*LISTS, *OF_A_PERIOD):
                _copy_rows(other, disk, table)
        self._load_the_lists()

    def write(self, *statements: Statement, flush: bool = True) -> None:
        """Makes some changes as one transaction. Unless `flush`, the disk gets them later."""
        with self._memory:
            for statement in statements:
                self._memory.execute(*statement)
        self._queue += statements
        if flush and not self.trouble:
            self.flush()

    def flush(self) -> None:
        """Writes the queue to the disk, or sets `trouble` and leaves the queue for next time."""
        if not (self._queue or self.trouble):
            return
        try:
            with self._disk:
                for statement in self._queue:
                    self._disk.execute(*statement)
            self._queue = []
            if self._must_empty_the_log:
                self._disk.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        except sqlite3.Error as error:
            self.trouble = str(error)
        else:
            self.trouble, self._must_empty_the_log = "", False

    def erase(self, *statements: Statement) -> None:
        """Writes, and then empties SQLite's log, so that deleted data does not linger there."""
        self._must_empty_the_log = True
        self.write(*statements)
        self.periods &= {period for (period,) in self.read("SELECT id FROM periods")}

    def _load_the_lists(self) -> None:
        with self.up_to_date_disk() as disk, self._memory:
            for table in LISTS:
                _copy_rows(disk, self._memory, table)


def empty_copy_of(database: sqlite3.Connection) -> sqlite3.Connection:
    """Makes a database in memory with the same tables. A thread may fill it, and hand it back."""
    copy = sqlite3.connect(":memory:", check_same_thread=False)
    query = "SELECT sql FROM sqlite_master WHERE name NOT LIKE 'sqlite%'"
    for (statement,) in database.execute(query):
        copy.execute(statement)
    copy.execute("PRAGMA foreign_keys = ON")
    return copy


def copy_period(source: sqlite3.Connection, target: sqlite3.Connection, period: int) -> None:
    with target:
        for table, condition in OF_A_PERIOD.items():
            _copy_rows(source, target, table, condition, {"period": period})


def _copy_rows(
    source: sqlite3.Connection,
    target: sqlite3.Connection,
    table: str,
    condition: str = "1",
    values: Values = (),
) -> None:
    rows = source.execute(f"SELECT * FROM {table} WHERE {condition}", values)
    placeholders = ",".join("?" * len(rows.description))
    target.executemany(f"INSERT OR IGNORE INTO {table} VALUES ({placeholders})", rows)
