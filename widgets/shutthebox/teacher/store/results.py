"""The results in the database, of every class and round.

They are in the table `entries`. Its column `marks` holds an entry's flags.
"""

import json
from collections.abc import Callable, Iterable
from typing import NamedTuple

from ...runtime.identities import pack_ids, unpack_ids, with_new_ids
from ...runtime.rounds import PRACTICE, Report
from ..entries import FILE, PASTED, TYPED, Entry
from .mirror import Mirror, Statement

MOST_FROM_A_DEVICE = 1000
_SELECT_ROWS = "SELECT id, source, results, ids, origin, turn, marks, in_contest FROM entries"
EntryRow = tuple[int, str, str, str, str, str | None, str, int]


class ResultSet(NamedTuple):
    """What one chart shows: one round, under one set of rules."""

    round: int
    rules: str


class StoredResults:
    def __init__(self, database: Mirror, changed: Callable[[], None]) -> None:
        self._database, self._changed = database, changed
        # Caches each entry by its key, as the chart reads them all whenever one is added.
        self._parsed: dict[int, Entry] = {}
        # These two cache the answers of `entries` and `sets` until the next write.
        self._entries: dict[ResultSet, tuple[Entry, ...]] = {}
        self._sets: dict[ResultSet, int] | None = None

    def record(self, nickname: str, report: Report) -> None:
        """Stores a played result. A turn's first result stands, even if it has been removed."""
        query = "SELECT 1 FROM rounds WHERE id = ? AND seed IS NOT NULL"
        was_a_contest = self._database.read(query, (report.round,)).fetchone()
        flags = list(report.flags)
        if was_a_contest and not report.in_contest:
            flags.append(PRACTICE)
        values = report._asdict() | {
            "source": nickname,
            "results": json.dumps([report.value]),
            "ids": pack_ids(with_new_ids([report.result_id])),
            "flags": ",".join(flags),
            "most": MOST_FROM_A_DEVICE,
        }
        query = """INSERT OR IGNORE INTO entries
                (round, rules, source, turn, results, ids, marks, in_contest)
            SELECT id, :rules, :source, :turn, :results, :ids, :flags, :in_contest FROM rounds
            WHERE id = :round
            AND (SELECT count(*) FROM entries WHERE round = :round AND source = :source) < :most"""
        self._write((query, values))
        # Parsing each result as it comes spares the chart from parsing thousands at once.
        self._parse(self._database.read(f"{_SELECT_ROWS} ORDER BY id DESC LIMIT 1"))

    def add(self, to: ResultSet, entries: Iterable[Entry]) -> list[Entry]:
        """Stores results that the teacher typed or uploaded, and gives them as they are stored."""
        query = """INSERT INTO entries (round, rules, source, results, ids, origin)
            VALUES (?, ?, ?, ?, ?, ?)"""
        # A file's name is not stored, as it may be a pupil's name.
        unnamed = [
            entry if entry.source in (TYPED, PASTED) else entry._replace(source=FILE)
            for entry in entries
        ]
        rows = [
            (*to, entry.source, json.dumps(entry.values), pack_ids(entry.ids), entry.origin)
            for entry in unnamed
        ]
        before = self.entries(to)
        self._write(*((query, row) for row in rows))
        # The new entries go straight into the caches, as a big one is slow to read back.
        query = "SELECT id FROM entries ORDER BY id DESC LIMIT ?"
        keys = sorted(key for (key,) in self._database.read(query, (len(rows),)))
        stored = [entry._replace(key=key) for entry, key in zip(unnamed, keys, strict=True)]
        self._parsed |= {entry.key: entry for entry in stored}
        self._entries[to] = (*before, *stored)
        return stored

    def entries(self, of: ResultSet) -> tuple[Entry, ...]:
        """Lists the entries that have not been removed, oldest first."""
        if of not in self._entries:
            query = "SELECT id FROM entries WHERE round = ? AND rules = ? AND NOT removal"
            keys = sorted(key for (key,) in self._database.read(query, of))
            if not all(key in self._parsed for key in keys):
                self._parse(self.rows(of))
            self._entries[of] = tuple(self._parsed[key] for key in keys)
        return self._entries[of]

    def rows(self, of: ResultSet) -> list[EntryRow]:
        """Reads the rows behind `entries`, without parsing them."""
        query = f"{_SELECT_ROWS} WHERE round = ? AND rules = ? AND NOT removal ORDER BY id"
        return self._database.read(query, of).fetchall()

    def sets(self) -> dict[ResultSet, int]:
        """Counts each set's entries, including removed ones. The newest round is first."""
        if self._sets is None:
            query = """SELECT round, rules, count(*) FROM entries
                GROUP BY round, rules ORDER BY round DESC, min(id)"""
            rows = self._database.read(query)
            self._sets = {ResultSet(round_id, rules): count for round_id, rules, count in rows}
        return self._sets

    def sets_in(self, round_id: int) -> dict[ResultSet, int]:
        return {results: size for results, size in self.sets().items() if results.round == round_id}

    def played_in(self, round_id: int) -> dict[str, int]:
        """Counts the results that each nickname has sent in a round."""
        query = "SELECT source, count(turn) FROM entries WHERE round = ? GROUP BY source"
        return dict(self._database.read(query, (round_id,)))

    def remove(self, entries: Iterable[Entry]) -> None:
        """Hides entries from the chart. They share a removal number, by which to undo it."""
        query, number = "UPDATE entries SET removal = ? WHERE id = ?", self._next_removal()
        self._write(*((query, (number, entry.key)) for entry in entries))

    def remove_all(self, of: ResultSet) -> None:
        query = "UPDATE entries SET removal = ? WHERE round = ? AND rules = ? AND NOT removal"
        self._write((query, (self._next_removal(), *of)))

    def latest_removal(self, of: ResultSet) -> int:
        """Gives the number of the set's latest removal, or 0 if there is none."""
        query = "SELECT max(removal) FROM entries WHERE round = ? AND rules = ?"
        return self._database.read(query, of).fetchone()[0] or 0

    def undo_removal(self, of: ResultSet) -> None:
        query = "UPDATE entries SET removal = 0 WHERE round = ? AND rules = ? AND removal = ?"
        self._write((query, (*of, self.latest_removal(of))))

    def delete(self, entries: Iterable[Entry]) -> None:
        """Deletes entries for good, which is how an addition is undone."""
        self._write(*(("DELETE FROM entries WHERE id = ?", (entry.key,)) for entry in entries))

    def clear_cache(self) -> None:
        self._parsed, self._entries, self._sets = {}, {}, None

    def _parse(self, rows: Iterable[EntryRow]) -> None:
        self._parsed |= {row[0]: parse_entry(row) for row in rows if row[0] not in self._parsed}

    def _next_removal(self) -> int:
        latest: int | None = self._database.read("SELECT max(removal) FROM entries").fetchone()[0]
        return (latest or 0) + 1

    def _write(self, *statements: Statement) -> None:
        self._database.write(*statements)
        self._entries, self._sets = {}, None
        self._changed()


def parse_entry(row: EntryRow) -> Entry:
    key, source, results, ids, origin, turn, flags, in_contest = row
    values = tuple(json.loads(results))
    return Entry(
        source,
        values,
        unpack_ids(ids, len(values)),
        origin,
        key,
        played=turn is not None,
        flags=tuple(filter(None, flags.split(","))),
        in_contest=bool(in_contest),
    )
