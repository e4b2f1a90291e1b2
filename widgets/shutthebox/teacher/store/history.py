"""The download of every result of every class and round. It has no real names."""

import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

from ...games.common.export import HISTORY_FORMAT, HISTORY_VERSION, table_csv
from .ids import lasting_id
from .mirror import Mirror
from .period import date_and_time
from .results import ENTRIES_WITH_PUPILS, ENTRY_COLUMNS, IS_SHOWN, parse_entry

HEADINGS = (
    *("class", "started", "lesson", "round", "from", "pupil id"),
    *("result", "marked", "rules", "id"),
)
_EVERY_ROW = f"""SELECT rounds.period, round, rules, classes.name, rounds.started, rounds.lesson,
        number, {ENTRY_COLUMNS}
    FROM {ENTRIES_WITH_PUPILS} JOIN rounds ON rounds.id = round
    JOIN periods ON periods.id = rounds.period JOIN classes ON classes.id = periods.class
    WHERE {IS_SHOWN}"""


class History(NamedTuple):
    """What a worker needs, as reading a year's results would hold up the class."""

    path: str
    # The periods that are in memory, and their rows, which the disk may not have yet.
    periods: frozenset[int]
    rows: list[tuple[Any, ...]]


def read_history(database: Mirror) -> History:
    return History(database.path, frozenset(database.periods), database.read(_EVERY_ROW).fetchall())


def write_history(history: History, latest: bool = False) -> str:
    """Writes the history as CSV, or gives "". With `latest`, only what is in memory is written."""
    rows = list(history.rows)
    if not latest:
        # If the disk has failed altogether, the results in memory matter all the more.
        with suppress(sqlite3.Error), closing(read_only(history.path)) as disk:
            rows += (row for row in disk.execute(_EVERY_ROW) if row[0] not in history.periods)
    return _as_csv(rows)


def read_only(path: str) -> sqlite3.Connection:
    """Opens a second connection, for a worker or a thread."""
    return sqlite3.connect(f"{Path(path).as_uri()}?mode=ro", uri=True)


def _as_csv(rows: Iterable[tuple[Any, ...]]) -> str:
    lines = []
    for _, _, rules, class_name, started, lesson, number, *rest in sorted(rows, key=_in_order):
        entry, when = parse_entry(tuple(rest)), (class_name, date_and_time(started), lesson, number)
        who, flags = (entry.source, " ".join(map(lasting_id, entry.pupils))), ", ".join(entry.flags)
        lines += [
            (*when, *who, value, flags, rules, result_id)
            for value, result_id in zip(entry.values, entry.ids, strict=True)
        ]
    if not lines:
        return ""
    columns = dict(zip(HEADINGS, zip(*lines, strict=True), strict=True))
    return table_csv(columns, {"format": f"{HISTORY_FORMAT} {HISTORY_VERSION}"})


def _in_order(row: tuple[Any, ...]) -> tuple[int, str, int]:
    """Sorts by round, then by rules, and then by the entry's own id."""
    return row[1], row[2], row[7]
