"""Brings a database up to the current version, as it is opened.

`schema-N.sql` makes version N from version N - 1, and a new database takes them all in turn. To
change the schema, add a file and raise `VERSION`. Never edit a file that has been released.
"""

import sqlite3
from pathlib import Path, PureWindowsPath

VERSION = 7


def migrate(database: sqlite3.Connection, version: int) -> None:
    """Applies each missing version in a transaction of its own."""
    # A Windows path splits at either kind of slash, so this serves for any computer's paths.
    database.create_function("stem", 1, lambda path: PureWindowsPath(path).stem)
    for number in range(version + 1, VERSION + 1):
        schema = Path(__file__).with_name(f"schema-{number}.sql").read_text(encoding="utf-8")
        database.executescript(f"BEGIN; {schema} COMMIT;")
