"""Opens, locks and checks the SQLite file that holds the classes and their records."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from ...engine.errors import SaveError
from .migrations import VERSION, migrate

FILE_NAME = "classes.sqlite3"


class FolderError(SaveError):
    """The records cannot be kept in this folder."""


@contextmanager
def open_database(folder: Path) -> Iterator[sqlite3.Connection]:
    path = folder / FILE_NAME
    with ExitStack() as stack:
        try:
            # Only this user may read the file, as it holds real names and the teacher's key.
            folder.mkdir(0o700, parents=True, exist_ok=True)
            if not path.exists():
                path.touch(0o600)
            _lock(stack.enter_context(closing(sqlite3.connect(folder / "lock", timeout=0))), folder)
            database = stack.enter_context(closing(sqlite3.connect(path)))
            _prepare(database, path)
        except OSError as error:
            raise FolderError(f"Cannot keep results in {folder}: {error.strerror}.") from None
        except sqlite3.Error as error:
            raise FolderError(f"Cannot use {path}: {error}. Move it away.") from None
        yield database


def _lock(lock: sqlite3.Connection, folder: Path) -> None:
    """Keeps out a second server. SQLite's lock is portable, and ends if this one is killed."""
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise FolderError(f"Another class is using {folder}. Stop that one first.") from None


def _prepare(database: sqlite3.Connection, path: Path) -> None:
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if version > VERSION:
        raise FolderError(
            f"{path} is in version {version}, but this shutthebox reads up to version {VERSION}. "
            "Use a newer shutthebox."
        )
    if not version and database.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise sqlite3.DatabaseError("it belongs to another program")
    # The check reads the whole file, so with a year's records it would delay every start.
    if version < VERSION and database.execute("PRAGMA quick_check").fetchone() != ("ok",):
        raise sqlite3.DatabaseError("it is damaged")
    # A flat battery is the likeliest way for a laptop to stop, so each commit waits for the disk.
    # On macOS, only fullfsync also empties the drive's own cache.
    for pragma in ("synchronous=FULL", "fullfsync=ON", "secure_delete=ON"):
        database.execute(f"PRAGMA {pragma}")
    migrate(database, version)
    for pragma in ("journal_mode=WAL", "foreign_keys=ON"):
        database.execute(f"PRAGMA {pragma}")
