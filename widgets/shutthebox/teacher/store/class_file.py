"""Save this class: one class's rows as JSON, with no real names, for another computer."""

import hashlib
import json
import sqlite3
from collections.abc import Callable, Mapping
from contextlib import closing
from typing import Any, NamedTuple

from ...engine.errors import SaveError
from ...engine.saving import pack
from ...games.registry import read_rules
from ...locale import say
from ...runtime.identities import unpack_ids
from ...runtime.marks import Mark
from ...runtime.nicknames import new_nickname, picture_of
from .history import read_only
from .migrations import migrate
from .mirror import OF_A_PERIOD
from .period import date_and_time, read_plan, read_steering
from .records import WORK, Records

KIND, VERSION = "class", 2
LARGEST_FILE_MB = 200
# What the file holds of each table. Real names, cards, devices and keys are all left out.
COLUMNS = {
    "classes": "id, name, speaks, has_sounds, skill",
    "pupils": "id, class, nickname, is_removed, skill",
    "periods": "id, class, code, started, last_used, lesson",
    "plans": "checksum, plan",
    "taught": "id, period, lesson, plan",
    "steering": "period, lesson, steering",
    "books": "id, period, pupil, partner, is_joint",
    "marks": "book, lesson, place, edition, marks",
    "saves": "book, lesson, activity, saved",
    "rounds": "id, period, lesson, number, started, game, settings, seed",
    "entries": "id, round, rules, source, book, seat, turn, results, ids, flags, in_contest, "
    "origin, removal",
    "contest_games": "book, round, identity, events",
}
_IN_VERSION_1 = COLUMNS | {"classes": "id, name", "pupils": "id, class, nickname, is_removed"}
_OF_THE_CLASS = {"classes": "id = ?", "pupils": "class = ?", "periods": "class = ?"}
# Each query's rows must get through its function, or else the teacher's pages could not show them.
_READERS: dict[str, Callable[..., object]] = {
    "SELECT plan FROM plans": read_plan,
    "SELECT steering FROM steering": read_steering,
    "SELECT marks FROM marks": lambda marks: [*map(Mark.from_json, json.loads(marks))],
    "SELECT started FROM periods UNION SELECT started FROM rounds": date_and_time,
    "SELECT settings FROM rounds": lambda settings: json.loads(settings).items(),
    "SELECT DISTINCT rules FROM entries": read_rules,
    "SELECT ids, results FROM entries": lambda ids, results: unpack_ids(
        ids, len([*map(int.bit_length, json.loads(results))])
    ),
    "SELECT events FROM contest_games": lambda events: [kind for kind, *_ in json.loads(events)],
}
_PERIODS_WITH_NO_ROUND = """SELECT 1 FROM periods
    WHERE NOT EXISTS (SELECT 1 FROM rounds WHERE period = periods.id AND lesson = periods.lesson)"""


class ClassFile(NamedTuple):
    # A database in memory.
    rows: sqlite3.Connection
    # The `Records.tag` of the database that wrote the file, if the file says.
    source: object


class AddedClass(NamedTuple):
    id: int
    # The id that the file's latest period has here. None if the file has no period.
    latest_period: int | None


def write_class_file(path: str, class_id: int, source: str) -> bytes:
    return as_a_file(tables_of(path, class_id), source)


def as_a_file(tables: Mapping[str, list[Any]], source: str) -> bytes:
    contents = {"source": source} | {table: tables.get(table, []) for table in COLUMNS}
    return json.dumps(pack(KIND, VERSION, contents), separators=(",", ":")).encode()


def tables_of(path: str, class_id: int) -> dict[str, list[Any]]:
    """Reads the database through a connection of its own, so that a thread can run this."""
    tables: dict[str, list[Any]] = {}
    with closing(read_only(path)) as disk:
        # The class may be playing, and every table must be read as it was at one moment.
        disk.execute("BEGIN")
        for table, condition in _OF_THE_CLASS.items():
            query = f"SELECT {COLUMNS[table]} FROM {table} WHERE {condition}"
            tables[table] = disk.execute(query, (class_id,)).fetchall()
        for table, condition in OF_A_PERIOD.items():
            query = f"SELECT {COLUMNS[table]} FROM {table} WHERE {condition}"
            rows = (disk.execute(query, {"period": period[0]}) for period in tables["periods"])
            tables[table] = [*dict.fromkeys(row for some in rows for row in some)]
    return tables


def read_class_file(data: bytes) -> ClassFile:
    """Checks and reads a file. A thread can run this too."""
    try:
        tables = json.loads(data)
        is_ours, version = tables["format"] == f"shutthebox/{KIND}", int(tables["version"])
    except (ValueError, LookupError, TypeError, RecursionError, OverflowError):
        is_ours = False
    if not is_ours:
        # Translators: "Save this class" is the name of a button.
        raise SaveError(say("That file is damaged, or it was not made by Save this class."))
    if version > VERSION:
        raise SaveError(say("That file was made by a newer shutthebox than this one."))
    try:
        return ClassFile(_as_a_database(tables, version), tables.get("source"))
    except Exception:
        # The readers raise all kinds of error at JSON of the wrong shape.
        raise SaveError(say("That file is damaged, so nothing was added.")) from None


def add_class(records: Records, file: ClassFile) -> AddedClass:
    """Adds the pupils and periods that are not here yet.

    Nothing that is here is replaced. If the file's copy of a period has other work, both are kept.
    Times cannot tell which copy to keep, as an older copy may have been carried on with since.
    """
    rows = file.rows
    class_id: int = rows.execute("SELECT id FROM classes").fetchone()[0]
    rows.execute("PRAGMA foreign_keys = OFF")
    here = dict(records.database.read("SELECT id, last_used FROM periods"))
    for period, last_used in rows.execute("SELECT id, last_used FROM periods").fetchall():
        # A file that this database wrote can be only an earlier state of what is here.
        if period in here and not (file.source == records.tag and last_used <= here[period]):
            work = _work_in(rows, period)
            with records.database.up_to_date_disk() as disk:
                if not work <= _work_in(disk, period):
                    _shift_ids(rows, period, by=_shift_for(work))
    periods = [key for (key,) in rows.execute("SELECT id FROM periods ORDER BY started, last_used")]
    for period in here.keys() & periods:
        _leave_out(rows, period)
    _give_each_pupil_their_own_picture(records, rows, class_id)
    records.database.add_all_of(rows)
    if class_list := records.class_list(class_id):
        class_list.note_an_edit()
    return AddedClass(class_id, periods[-1] if periods else None)


def _as_a_database(tables: dict[str, Any], version: int) -> sqlite3.Connection:
    file = sqlite3.connect(":memory:", check_same_thread=False)
    migrate(file, 0)
    file.execute("PRAGMA foreign_keys = ON")
    with file:
        for table, columns in (_IN_VERSION_1 if version == 1 else COLUMNS).items():
            placeholders = ",".join("?" * len(columns.split()))
            insert = f"INSERT INTO {table} ({columns}) VALUES ({placeholders})"
            file.executemany(insert, tables[table])
            _check_the_types(file, table)
    for query, read in _READERS.items():
        for row in file.execute(query):
            read(*row)
    if len(tables["classes"]) != 1 or file.execute(_PERIODS_WITH_NO_ROUND).fetchone():
        raise ValueError("A file has one class, and each period has a round.")
    return file


def _check_the_types(file: sqlite3.Connection, table: str) -> None:
    """SQLite itself lets any column hold any type."""
    for _, column, kind, *_ in file.execute(f"PRAGMA table_info({table})").fetchall():
        query = f"SELECT 1 FROM {table} WHERE typeof({column}) NOT IN (?, 'null')"
        if file.execute(query, (kind.lower(),)).fetchone():
            raise TypeError(f"{table}.{column} has the wrong type.")


def _work_in(database: sqlite3.Connection, period: int) -> set[str]:
    """Spells out each row of a period's work."""
    return {
        f"{table} {row}"
        for table in WORK
        for row in database.execute(
            f"SELECT {COLUMNS[table]} FROM {table} WHERE {OF_A_PERIOD[table]}", {"period": period}
        )
    }


def _shift_for(work: set[str]) -> int:
    """Depends only on the work, so that opening a file twice adds its period once.

    The shift is backwards, so that any row that is made later still has a greater id.
    """
    digest = hashlib.blake2b(repr(sorted(work)).encode(), digest_size=5).digest()
    return -1 - int.from_bytes(digest)


def _shift_ids(file: sqlite3.Connection, period: int, by: int) -> None:
    """Gives a period, and each of its rows, another id."""
    values = {"period": period, "by": by}
    # A table's condition looks into earlier tables, so those must be changed last.
    for table, condition in [*reversed(OF_A_PERIOD.items()), ("periods", "id = :period")]:
        ids = {"id", "period", "book", "round"}.intersection(COLUMNS[table].split(", "))
        if changes := ", ".join(f"{column} = {column} + :by" for column in ids):
            file.execute(f"UPDATE {table} SET {changes} WHERE {condition}", values)


def _leave_out(file: sqlite3.Connection, period: int) -> None:
    for table, condition in [*reversed(OF_A_PERIOD.items()), ("periods", "id = :period")]:
        if table != "plans":
            file.execute(f"DELETE FROM {table} WHERE {condition}", {"period": period})


def _give_each_pupil_their_own_picture(
    records: Records, file: sqlite3.Connection, class_id: int
) -> None:
    """Each computer may have given the same animal to a different newcomer."""
    query = "SELECT id, nickname FROM pupils WHERE class = ?"
    taken = dict(records.database.read(query, (class_id,)))
    pictures_here = set(map(picture_of, taken.values()))
    in_the_file = dict(file.execute(query, (class_id,)))
    for pupil, nickname in [*in_the_file.items()]:
        if pupil not in taken and picture_of(nickname) in pictures_here:
            in_the_file[pupil] = new_nickname([*taken.values(), *in_the_file.values()])
            file.execute("UPDATE pupils SET nickname = ? WHERE id = ?", (in_the_file[pupil], pupil))
