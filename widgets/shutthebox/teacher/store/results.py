"""One period's results, which are in the table `entries`."""

import json
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from ...runtime.identities import pack_ids, unpack_ids, with_new_ids
from ...runtime.rounds import PRACTICE, Report
from ..entries import AND, FILE, PASTED, TYPED, Entry
from .books import Book
from .class_list import ClassList
from .ids import new_id
from .mirror import Mirror, Statement

MOST_FROM_A_BOOK = 1000
# A result is one pupil's if it was their own seat's, and otherwise it is joint.
ENTRIES_WITH_PUPILS = """entries LEFT JOIN books ON books.id = book
    LEFT JOIN pupils AS one ON one.id = pupil AND NOT one.is_removed AND seat IS NOT 1
    LEFT JOIN pupils AS other ON other.id = partner AND NOT other.is_removed AND seat IS NOT 0"""
ENTRY_COLUMNS = """entries.id, source, results, ids, origin, flags, in_contest,
    one.id, one.nickname, other.id, other.nickname"""
# The results of a pupil who has been removed are hidden too.
IS_SHOWN = "NOT removal AND coalesce(one.id, other.id, book IS NULL)"
_SELECT_ROWS = f"SELECT {ENTRY_COLUMNS} FROM {ENTRIES_WITH_PUPILS}"
EntryRow = tuple[Any, ...]


class ResultSet(NamedTuple):
    """What one chart shows: one round, under one set of rules."""

    round: int
    rules: str


class StoredResults:
    def __init__(
        self, database: Mirror, period: int, class_list: ClassList, changed: Callable[[], None]
    ) -> None:
        self._database, self._period, self._changed = database, period, changed
        self._list, self._cached_at = class_list, class_list.edits
        # Caches each entry by its key, as the chart reads them all whenever one is added.
        self._parsed: dict[int, Entry] = {}
        # These two cache the answers of `entries` and `sets` until the next write.
        self._entries: dict[ResultSet, tuple[Entry, ...]] = {}
        self._sets: dict[ResultSet, int] | None = None

    def record(self, book: Book, report: Report) -> None:
        """Stores a played result. A turn's first result stands, even if it has been removed."""
        query = "SELECT 1 FROM rounds WHERE id = ? AND seed IS NOT NULL"
        was_a_contest = self._database.read(query, (report.round,)).fetchone()
        flags = list(report.flags)
        if was_a_contest and not report.in_contest:
            flags.append(PRACTICE)
        values = report._asdict() | {
            "id": new_id(),
            "book": book.id,
            "seat": report.seat if book.is_joint and report.seat in (0, 1) else None,
            "results": json.dumps([report.value]),
            "ids": pack_ids(with_new_ids([report.result_id])),
            "flags": ",".join(flags),
            "most": MOST_FROM_A_BOOK,
        }
        query = """INSERT OR IGNORE INTO entries
                (id, round, rules, book, seat, turn, results, ids, flags, in_contest)
            SELECT :id, id, :rules, :book, :seat, :turn, :results, :ids, :flags, :in_contest
            FROM rounds WHERE id = :round
            AND (SELECT count(*) FROM entries WHERE round = :round AND book = :book) < :most"""
        self._write((query, values))
        # Parsing each result as it comes spares the chart from parsing thousands at once.
        self._parse(self._database.read(f"{_SELECT_ROWS} WHERE entries.id = :id", values))

    def add(self, to: ResultSet, entries: Iterable[Entry]) -> list[Entry]:
        """Stores results that the teacher typed or uploaded, and gives them as they are stored."""
        query = """INSERT INTO entries (id, round, rules, source, results, ids, origin)
            VALUES (?, ?, ?, ?, ?, ?, ?)"""
        # A file's name is not stored, as it may be a pupil's name.
        stored = [
            entry._replace(
                key=new_id(), source=entry.source if entry.source in (TYPED, PASTED) else FILE
            )
            for entry in entries
        ]
        rows = [
            (each.key, *to, each.source, json.dumps(each.values), pack_ids(each.ids), each.origin)
            for each in stored
        ]
        # The new entries go straight into the cache, as a big one is slow to read back.
        self._parsed |= {entry.key: entry for entry in stored}
        self._write(*((query, row) for row in rows))
        return stored

    def entries(self, of: ResultSet) -> tuple[Entry, ...]:
        """Lists the entries that have not been removed, oldest first."""
        self._drop_stale_caches()
        if of not in self._entries:
            condition = f"WHERE round = ? AND rules = ? AND {IS_SHOWN}"
            query = f"SELECT entries.id FROM {ENTRIES_WITH_PUPILS} {condition}"
            keys = sorted(key for (key,) in self._database.read(query, of))
            if not all(key in self._parsed for key in keys):
                self._parse(self._database.read(f"{_SELECT_ROWS} {condition}", of))
            self._entries[of] = tuple(self._parsed[key] for key in keys)
        return self._entries[of]

    def sets(self) -> dict[ResultSet, int]:
        """Counts each set's entries, including removed ones. The newest round is first."""
        self._drop_stale_caches()
        if self._sets is None:
            query = """SELECT round, rules, count(*) FROM entries
                WHERE round IN (SELECT id FROM rounds WHERE period = ?)
                GROUP BY round, rules ORDER BY round DESC, min(id)"""
            rows = self._database.read(query, (self._period,))
            self._sets = {ResultSet(round_id, rules): count for round_id, rules, count in rows}
        return self._sets

    def sets_in(self, round_id: int) -> dict[ResultSet, int]:
        return {results: size for results, size in self.sets().items() if results.round == round_id}

    def played_in(self, round_id: int) -> Counter[int]:
        """Counts the results that each pupil has sent in a round."""
        query = f"""SELECT one.id, other.id, count(*) FROM {ENTRIES_WITH_PUPILS}
            WHERE round = ? GROUP BY one.id, other.id"""
        counts: Counter[int] = Counter()
        for *pupils, count in self._database.read(query, (round_id,)):
            counts.update(dict.fromkeys(filter(None, pupils), count))
        return counts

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

    def _drop_stale_caches(self) -> None:
        """An entry names its pupils, so any edit to the class's list may change it."""
        if self._cached_at != self._list.edits:
            self._parsed, self._entries, self._sets = {}, {}, None
            self._cached_at = self._list.edits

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
    key, source, results, ids, origin, flags, in_contest, *owners = row
    values = tuple(json.loads(results))
    nicknames = dict(zip(owners[::2], owners[1::2], strict=True))
    nicknames.pop(None, None)
    return Entry(
        source or AND.join(nicknames.values()),
        values,
        unpack_ids(ids, len(values)),
        origin,
        key,
        pupils=tuple(nicknames),
        flags=tuple(filter(None, flags.split(","))),
        in_contest=bool(in_contest),
    )
