"""A database that goes on working when its disk does not.

Everything is read from a copy in memory. A change is made there first, and waits in a queue until
the disk has taken it too.
"""

import sqlite3
from collections.abc import Mapping, Sequence
from typing import Any

Values = Sequence[Any] | Mapping[str, Any]
Statement = tuple[str, Values]

# Another program may have the file locked, and the whole class waits while we do.
PATIENCE_MS = 20


class Mirror:
    def __init__(self, disk: sqlite3.Connection) -> None:
        self._disk, self._memory = disk, sqlite3.connect(":memory:")
        disk.backup(self._memory)
        disk.execute(f"PRAGMA busy_timeout = {PATIENCE_MS}")
        self._memory.execute("PRAGMA foreign_keys = ON")
        self._waiting: list[Statement] = []
        self._log_is_to_be_emptied = False
        # Why the disk last refused, for as long as it does.
        self.trouble = ""

    def read(self, query: str, values: Values = ()) -> sqlite3.Cursor:
        return self._memory.execute(query, values)

    def write(self, *statements: Statement, at_once: bool = True) -> None:
        """All of them or none. One that is not wanted `at_once` waits for the next `store`."""
        with self._memory:
            for statement in statements:
                self._memory.execute(*statement)
        self._waiting += statements
        if at_once and not self.trouble:
            self.store()

    def store(self) -> None:
        if not (self._waiting or self.trouble):
            return
        try:
            with self._disk:
                for statement in self._waiting:
                    self._disk.execute(*statement)
            self._waiting = []
            if self._log_is_to_be_emptied:
                self._disk.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        except sqlite3.Error as error:
            self.trouble = str(error)
        else:
            self.trouble, self._log_is_to_be_emptied = "", False

    def erase(self, *statements: Statement) -> None:
        """As `write`, but what they delete does not linger in SQLite's log."""
        self._log_is_to_be_emptied = True
        self.write(*statements)
