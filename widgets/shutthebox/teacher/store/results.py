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
# The columns that `StoredResults.rows` selects.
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
        # Caches the answer of `sets` until the next write.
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

    def add(self, to: ResultSet, entries: Iterable[Entry]) -> None:
        """Stores results that the teacher typed or uploaded."""
        query = """INSERT INTO entries (round, rules, source, results, ids, origin)
            VALUES (?, ?, ?, ?, ?, ?)"""
        statements = []
        for entry in entries:
            # A file's name is not stored, as it may be a pupil's name.
            source = entry.source if entry.source in (TYPED, PASTED) else FILE
            values = (*to, source, json.dumps(entry.values), pack_ids(entry.ids), entry.origin)
            statements.append((query, values))
        self._write(*statements)

    def entries(self, of: ResultSet) -> tuple[Entry, ...]:
        """Lists the entries that have not been removed, oldest first."""
        query = "SELECT id FROM entries WHERE round = ? AND rules = ? AND NOT removal ORDER BY id"
        keys = [key for (key,) in self._database.read(query, of)]
        if unparsed := [key for key in keys if key not in self._parsed]:
            self._parsed |= {row[0]: parse_entry(row) for row in self.rows(of, since=unparsed[0])}
        return tuple(self._parsed[key] for key in keys)

    def rows(self, of: ResultSet, since: int = 0) -> list[EntryRow]:
        """Reads the rows behind `entries`, starting at the key `since`."""
        query = """SELECT id, source, results, ids, origin, turn, marks, in_contest FROM entries
            WHERE round = ? AND rules = ? AND NOT removal AND id >= ? ORDER BY id"""
        return self._database.read(query, (*of, since)).fetchall()

    def sets(self, since_round: int = 0) -> dict[ResultSet, int]:
        """Counts each set's entries, including removed ones. The newest round is first."""
        if self._sets is None:
            query = """SELECT round, rules, count(*) FROM entries
                GROUP BY round, rules ORDER BY round DESC, min(id)"""
            rows = self._database.read(query)
            self._sets = {ResultSet(round_id, rules): count for round_id, rules, count in rows}
        return {
            results: size for results, size in self._sets.items() if results.round >= since_round
        }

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
        self._parsed, self._sets = {}, None

    def _next_removal(self) -> int:
        latest: int | None = self._database.read("SELECT max(removal) FROM entries").fetchone()[0]
        return (latest or 0) + 1

    def _write(self, *statements: Statement) -> None:
        self._database.write(*statements)
        self._sets = None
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
