"""A database that goes on working when its disk does not.

Everything is read from a copy in memory. A change is made there first, and waits in a queue until
the disk has taken it too.
"""

import sqlite3
from collections.abc import Mapping, Sequence
from typing import Any

Values = Sequence[Any] | Mapping[str, Any]
Statement = tuple[str, Values]

# Another program may have the file locked, and the whole class would wait for it.
BUSY_TIMEOUT_MS = 20


class Mirror:
    def __init__(self, disk: sqlite3.Connection) -> None:
        self._disk, self._memory = disk, sqlite3.connect(":memory:")
        disk.backup(self._memory)
        disk.execute(f"PRAGMA busy_timeout = {BUSY_TIMEOUT_MS}")
        self._memory.execute("PRAGMA foreign_keys = ON")
        self._queue: list[Statement] = []
        self._must_empty_the_log = False
        # Why the disk refused the last write. It is empty while the disk works.
        self.trouble = ""

    def read(self, query: str, values: Values = ()) -> sqlite3.Cursor:
        return self._memory.execute(query, values)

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
