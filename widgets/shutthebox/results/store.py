"""One class in the database: its code, its devices, its rounds and its results."""

import json
import secrets
import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from ..engine.errors import SaveError
from ..page.rounds import PRACTICE, Report, Round
from .entries import Entry
from .nicknames import new_nickname

CODE_DIGITS = 6
SAME_CLASS_HOURS = 2
MOST_FROM_A_DEVICE = 1000


class ResultSet(NamedTuple):
    """What one chart shows: one round, under one set of rules."""

    round: int
    rules: str


class PastRound(NamedTuple):
    lesson: str
    number: int
    started: str
    of_this_class: bool
    turns: int


class ClassStore:
    def __init__(
        self,
        database: sqlite3.Connection,
        notebook: Path,
        new: bool = False,
        clock: Callable[[], float] = time.time,
    ) -> None:
        """Carries on with the class that lately used this notebook, or else starts one."""
        self._database, self._clock = database, clock
        self.changed: Callable[[], None] = lambda: None
        # A file's name need not be valid Unicode.
        path = str(notebook).encode(errors="replace").decode()
        latest = database.execute(
            "SELECT max(id) FROM classes WHERE notebook = ? AND last_used > ?",
            (path, clock() - SAME_CLASS_HOURS * 3600),
        ).fetchone()[0]
        self.resumed = latest is not None and not new
        self._id: int = latest if self.resumed else self._start_class(path)
        row = database.execute(
            "SELECT code, teacher_key, cookie_secret, port FROM classes WHERE id = ?", (self._id,)
        ).fetchone()
        self.code: str = row[0]
        self.teacher_key: str = row[1]
        self.cookie_secret: str = row[2]
        self.port: int | None = row[3]
        self.nicknames: dict[str, str] = dict(
            database.execute(
                "SELECT device, nickname FROM devices WHERE class = ? ORDER BY rowid", (self._id,)
            )
        )
        self.round = self._latest_round()

    def still_running(self, port: int) -> None:
        with self._writing():
            self._database.execute(
                "UPDATE classes SET port = ?, last_used = ? WHERE id = ?",
                (port, self._clock(), self._id),
            )

    def nickname(self, device: str) -> str:
        if device not in self.nicknames:
            name = new_nickname(set(self.nicknames.values()))
            self.nicknames[device] = name
            with self._writing():
                self._database.execute(
                    "INSERT INTO devices VALUES (?, ?, ?)", (self._id, device, name)
                )
        return self.nicknames[device]

    def start_round(self, game: str, settings: Mapping[str, Any], same_dice: bool) -> None:
        seed = secrets.randbits(48) if same_dice else None
        with self._writing():
            self._add_round(self._id, self.round.number + 1, game, settings, seed)
            self.round = self._latest_round()

    def record(self, device: str, report: Report) -> None:
        """The first result for a turn stands, even if the teacher has since removed it."""
        query = "SELECT 1 FROM rounds WHERE id = ? AND seed IS NOT NULL"
        was_a_contest = self._database.execute(query, (report.round,)).fetchone()
        marks = list(report.marks)
        if was_a_contest and not report.in_contest:
            marks.append(PRACTICE)
        values = report._asdict() | {
            "source": self.nickname(device),
            "results": json.dumps([report.value]),
            "marks": ",".join(marks),
            "most": MOST_FROM_A_DEVICE,
        }
        with self._writing():
            self._database.execute(
                """INSERT OR IGNORE INTO entries
                    (round, rules, source, turn, results, marks, in_contest)
                SELECT id, :rules, :source, :turn, :results, :marks, :in_contest FROM rounds
                WHERE id = :round
                AND (SELECT count(*) FROM entries WHERE round = :round AND source = :source) < :most
                """,
                values,
            )

    def add(self, to: ResultSet, entries: Iterable[Entry]) -> None:
        # A file may be named after a pupil.
        rows = [
            (
                *to,
                "file" if one.fingerprint else one.source,
                json.dumps(one.values),
                one.fingerprint,
            )
            for one in entries
        ]
        with self._writing():
            self._database.executemany(
                """INSERT INTO entries (round, rules, source, results, fingerprint)
                VALUES (?, ?, ?, ?, ?)""",
                rows,
            )

    def entries(self, of: ResultSet) -> tuple[Entry, ...]:
        rows = self._database.execute(
            """SELECT source, results, fingerprint, id, turn, marks, in_contest FROM entries
            WHERE round = ? AND rules = ? AND NOT removal ORDER BY id""",
            of,
        )
        return tuple(
            Entry(
                source,
                tuple(json.loads(results)),
                fingerprint,
                number,
                turn is not None,
                tuple(filter(None, marks.split(","))),
                bool(in_contest),
            )
            for source, results, fingerprint, number, turn, marks, in_contest in rows
        )

    def result_sets(self, since_round: int = 0) -> dict[ResultSet, int]:
        """How many entries each has, the newest round first. Removed ones count."""
        rows = self._database.execute(
            """SELECT round, rules, count(*) FROM entries WHERE round >= ?
            GROUP BY round, rules ORDER BY round DESC, min(id)""",
            (since_round,),
        )
        return {ResultSet(number, rules): count for number, rules, count in rows}

    def played(self) -> dict[str, int]:
        """How many results each nickname has sent in this round."""
        query = "SELECT source, count(turn) FROM entries WHERE round = ? GROUP BY source"
        return dict(self._database.execute(query, (self.round.id,)))

    def past_rounds(self) -> dict[int, PastRound]:
        rows = self._database.execute(
            "SELECT rounds.id, notebook, number, started, class, settings FROM rounds "
            "JOIN classes ON classes.id = class"
        )
        return {
            key: PastRound(
                Path(notebook).stem,
                number,
                f"{datetime.fromtimestamp(started):%Y-%m-%d %H:%M}",
                owner == self._id,
                json.loads(settings).get("turns", 0),
            )
            for key, notebook, number, started, owner, settings in rows
        }

    def remove(self, entries: Iterable[Entry]) -> None:
        (latest,) = self._database.execute("SELECT max(removal) FROM entries").fetchone()
        with self._writing():
            self._database.executemany(
                "UPDATE entries SET removal = ? WHERE id = ?",
                [(latest + 1, entry.id) for entry in entries],
            )

    def latest_removal(self, of: ResultSet) -> int:
        query = "SELECT max(removal) FROM entries WHERE round = ? AND rules = ?"
        return self._database.execute(query, of).fetchone()[0] or 0

    def undo_removal(self, of: ResultSet) -> None:
        with self._writing():
            self._database.execute(
                "UPDATE entries SET removal = 0 WHERE round = ? AND rules = ? AND removal = ?",
                (*of, self.latest_removal(of)),
            )

    def delete_everything(self) -> None:
        """Only what this class needs in order to play on is kept."""
        with self._writing():
            self._database.execute("DELETE FROM entries")
            self._database.execute("DELETE FROM rounds WHERE id != ?", (self.round.id,))
            self._database.execute("DELETE FROM classes WHERE id != ?", (self._id,))
        self._database.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            with self._database:
                yield
        except sqlite3.OperationalError as error:
            raise SaveError(f"Results cannot be saved on this computer: {error}.") from None
        self.changed()

    def _start_class(self, notebook: str) -> int:
        code = "".join(secrets.choice("0123456789") for _ in range(CODE_DIGITS))
        with self._writing():
            number = self._database.execute(
                "INSERT INTO classes VALUES (NULL, ?, ?, ?, ?, NULL, ?)",
                (notebook, code, secrets.token_hex(16), secrets.token_hex(32), self._clock()),
            ).lastrowid
            self._add_round(number, 1, "", {}, None)
        return number or 0

    def _add_round(
        self, owner: int | None, number: int, game: str, settings: object, seed: int | None
    ) -> None:
        self._database.execute(
            "INSERT INTO rounds VALUES (NULL, ?, ?, ?, ?, ?, ?)",
            (owner, number, self._clock(), game, json.dumps(settings), seed),
        )

    def _latest_round(self) -> Round:
        key, number, game, settings, seed = self._database.execute(
            "SELECT id, number, game, settings, seed FROM rounds WHERE class = ? ORDER BY id DESC",
            (self._id,),
        ).fetchone()
        return Round(key, number, game, json.loads(settings), seed)
