"""One class in the database: its code, its lesson, its devices, its rounds and its results."""

import json
import secrets
import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from ...locale.serialisation import from_json, to_json
from ...runtime.identities import pack_ids, unpack_ids, with_new_ids
from ...runtime.marks import Mark
from ...runtime.rounds import PRACTICE, ContestGame, Report, Round
from ..entries import FILE, PASTED, TYPED, Entry
from ..nicknames import new_nickname
from .mirror import Mirror, Statement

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


class Steering(NamedTuple):
    """What the teacher allows on one lesson. The fields' names are stored, so must not change."""

    paused: bool = False
    # The indexes of the first and the last open step. None means that every step is open.
    open_steps: tuple[int, int] | None = None
    # A random token that changes whenever the class is called to the lesson, or to a step.
    call: str = ""
    # The index of the step that the class was last called to.
    called_to: int | None = None
    # The places of the activities whose answers are held back, or have been given.
    held: tuple[int, ...] = ()
    given: tuple[int, ...] = ()


class ClassStore:
    def __init__(
        self,
        database: sqlite3.Connection,
        notebook: Path | None,
        new: bool = False,
        clock: Callable[[], float] = time.time,
    ) -> None:
        """Carries on with the class that lately used this notebook, or else starts one."""
        self.database, self._clock = Mirror(database), clock
        self.changed: Callable[[], None] = lambda: None
        self.on_deleted: Callable[[], None] = lambda: None
        path = stored_name(notebook)
        latest = self.database.read(
            "SELECT max(id) FROM classes WHERE ? IN (notebook, lesson) AND last_used > ?",
            (path, clock() - SAME_CLASS_HOURS * 3600),
        ).fetchone()[0]
        self.resumed = latest is not None and not new
        self.id: int = latest if self.resumed else self._start_class(path)
        row = self.database.read(
            "SELECT code, teacher_key, cookie_secret, port, lesson FROM classes WHERE id = ?",
            (self.id,),
        ).fetchone()
        self.code: str = row[0]
        self.teacher_key: str = row[1]
        self.cookie_secret: str = row[2]
        self.port: int | None = row[3]
        # The notebook that the class is on. Empty until the teacher has chosen one.
        self.lesson: str = row[4]
        self.nicknames: dict[str, str] = dict(
            self.database.read(
                "SELECT device, nickname FROM devices WHERE class = ? ORDER BY rowid", (self.id,)
            )
        )
        self._rounds = self._latest_rounds()

    @property
    def round(self) -> Round:
        return self._rounds[self.lesson]

    def round_of(self, notebook: Path) -> Round:
        """On a lesson that the class has not been taught, only the results count."""
        return self._rounds.get(stored_name(notebook)) or Round(self.round.id)

    def move_to(self, lesson: str) -> None:
        """A lesson that the class comes back to carries on with its round."""
        statements: list[Statement] = [
            ("UPDATE classes SET lesson = ? WHERE id = ?", (lesson, self.id))
        ]
        if lesson not in self._rounds:
            statements.append(self._new_round(self.id, lesson, 1, "", {}, None))
        self.database.write(*statements)
        self.lesson, self._rounds = lesson, self._latest_rounds()

    @property
    def trouble(self) -> str:
        """Why the disk has not taken the latest changes. All goes on from memory meanwhile."""
        return self.database.trouble

    def flush(self) -> None:
        before = self.trouble
        self.database.store()
        if self.trouble != before:
            self.changed()

    def record_heartbeat(self, port: int) -> None:
        query = "UPDATE classes SET port = ?, last_used = ? WHERE id = ?"
        self._write((query, (port, self._clock(), self.id)))

    def nickname(self, device: str) -> str:
        if device not in self.nicknames:
            name = new_nickname(set(self.nicknames.values()))
            self.nicknames[device] = name
            self._write(("INSERT INTO devices VALUES (?, ?, ?)", (self.id, device, name)))
        return self.nicknames[device]

    def start_round(self, game: str, settings: Mapping[str, Any], same_dice: bool) -> None:
        seed = secrets.randbits(48) if same_dice else None
        number = self.round.number + 1
        self.database.write(self._new_round(self.id, self.lesson, number, game, settings, seed))
        self._rounds = self._latest_rounds()
        self.changed()

    def contest_game(self, device: str, during: Round) -> ContestGame | None:
        query = "SELECT identity, events FROM contest_games WHERE round = ? AND device = ?"
        row = self.database.read(query, (during.id, device)).fetchone()
        return ContestGame(during.id, row[0], json.loads(row[1])) if row else None

    def save_contest_game(self, device: str, game: ContestGame) -> None:
        values = (game.round, device, game.identity, json.dumps(game.events))
        # Every tap comes here, and none should wait for the disk.
        query = "INSERT OR REPLACE INTO contest_games VALUES (?, ?, ?, ?)"
        self.database.write((query, values), at_once=False)

    def steering(self) -> Steering:
        query = "SELECT steering FROM steering WHERE class = ? AND lesson = ?"
        row = self.database.read(query, (self.id, self.lesson)).fetchone()
        fields = json.loads(row[0]) if row else {}
        tuples = {name: tuple(value) for name, value in fields.items() if isinstance(value, list)}
        return Steering(**fields | tuples)

    def save_steering(self, steering: Steering) -> None:
        values = (self.id, self.lesson, json.dumps(steering._asdict()))
        self.database.write(("INSERT OR REPLACE INTO steering VALUES (?, ?, ?)", values))

    def marks(self) -> Iterator[tuple[str, int, str, tuple[Mark, ...]]]:
        """Yields the device, place, edition and marks for each activity worked on in the lesson."""
        query = "SELECT device, place, edition, marks FROM marks WHERE class = ? AND lesson = ?"
        rows = self.database.read(query, (self.id, self.lesson)).fetchall()
        for device, place, edition, marks in rows:
            yield device, place, edition, tuple(map(Mark.from_json, from_json(json.loads(marks))))

    def save_marks(self, device: str, place: int, edition: str, marks: Iterable[Mark]) -> None:
        """Stores one activity's marks, without any words that the pupil typed."""
        wordless = json.dumps(to_json([mark._replace(words="") for mark in marks]))
        values = (self.id, self.lesson, device, place, edition, wordless)
        query = "INSERT OR REPLACE INTO marks VALUES (?, ?, ?, ?, ?, ?)"
        # A pupil need not wait for the disk, as their browser sends the work again after a crash.
        self.database.write((query, values), at_once=False)

    def record(self, device: str, report: Report) -> None:
        """The first result for a turn stands, even if the teacher has since removed it."""
        query = "SELECT 1 FROM rounds WHERE id = ? AND seed IS NOT NULL"
        was_a_contest = self.database.read(query, (report.round,)).fetchone()
        flags = list(report.flags)
        if was_a_contest and not report.in_contest:
            flags.append(PRACTICE)
        values = report._asdict() | {
            "source": self.nickname(device),
            "results": json.dumps([report.value]),
            "ids": pack_ids(with_new_ids([report.result_id])),
            "marks": ",".join(flags),
            "most": MOST_FROM_A_DEVICE,
        }
        query = """INSERT OR IGNORE INTO entries
                (round, rules, source, turn, results, ids, marks, in_contest)
            SELECT id, :rules, :source, :turn, :results, :ids, :marks, :in_contest FROM rounds
            WHERE id = :round
            AND (SELECT count(*) FROM entries WHERE round = :round AND source = :source) < :most"""
        self._write((query, values))

    def add(self, to: ResultSet, entries: Iterable[Entry]) -> None:
        query = """INSERT INTO entries (round, rules, source, results, ids, origin)
            VALUES (?, ?, ?, ?, ?, ?)"""
        statements = []
        for entry in entries:
            # A file may be named after a pupil.
            source = entry.source if entry.source in (TYPED, PASTED) else FILE
            values = (*to, source, json.dumps(entry.values), pack_ids(entry.ids), entry.origin)
            statements.append((query, values))
        self._write(*statements)

    def entries(self, of: ResultSet) -> tuple[Entry, ...]:
        rows = self.database.read(
            """SELECT source, results, ids, origin, id, turn, marks, in_contest FROM entries
            WHERE round = ? AND rules = ? AND NOT removal ORDER BY id""",
            of,
        )
        return tuple(_entry(*row) for row in rows)

    def result_sets(self, since_round: int = 0) -> dict[ResultSet, int]:
        """How many entries each has, the newest round first. Removed ones count."""
        rows = self.database.read(
            """SELECT round, rules, count(*) FROM entries WHERE round >= ?
            GROUP BY round, rules ORDER BY round DESC, min(id)""",
            (since_round,),
        )
        return {ResultSet(number, rules): count for number, rules, count in rows}

    def played(self) -> dict[str, int]:
        """How many results each nickname has sent in this round."""
        query = "SELECT source, count(turn) FROM entries WHERE round = ? GROUP BY source"
        return dict(self.database.read(query, (self.round.id,)))

    def past_rounds(self) -> dict[int, PastRound]:
        rows = self.database.read("SELECT id, lesson, number, started, class, settings FROM rounds")
        return {
            key: PastRound(
                Path(notebook).stem,
                number,
                f"{datetime.fromtimestamp(started):%Y-%m-%d %H:%M}",
                (owner, notebook) == (self.id, self.lesson),
                json.loads(settings).get("turns", 0),
            )
            for key, notebook, number, started, owner, settings in rows
        }

    def remove(self, entries: Iterable[Entry]) -> None:
        (latest,) = self.database.read("SELECT max(removal) FROM entries").fetchone()
        query = "UPDATE entries SET removal = ? WHERE id = ?"
        self._write(*((query, (latest + 1, entry.key)) for entry in entries))

    def take_back(self, entries: Iterable[Entry]) -> None:
        """Undoes an addition, which is not the same as a removal that could itself be undone."""
        self._write(*(("DELETE FROM entries WHERE id = ?", (entry.key,)) for entry in entries))

    def latest_removal(self, of: ResultSet) -> int:
        query = "SELECT max(removal) FROM entries WHERE round = ? AND rules = ?"
        return self.database.read(query, of).fetchone()[0] or 0

    def undo_removal(self, of: ResultSet) -> None:
        query = "UPDATE entries SET removal = 0 WHERE round = ? AND rules = ? AND removal = ?"
        self._write((query, (*of, self.latest_removal(of))))

    def delete_everything(self) -> None:
        """Only what this class needs in order to play on is kept."""
        self.database.erase(
            ("DELETE FROM entries", ()),
            ("DELETE FROM marks", ()),
            ("DELETE FROM classes WHERE id != ?", (self.id,)),
            ("DELETE FROM rounds WHERE id NOT IN (SELECT max(id) FROM rounds GROUP BY lesson)", ()),
        )
        self.on_deleted()
        self.changed()

    def _write(self, *statements: Statement) -> None:
        self.database.write(*statements)
        self.changed()

    def _start_class(self, notebook: str) -> int:
        code = "".join(secrets.choice("0123456789") for _ in range(CODE_DIGITS))
        values = (notebook, code, secrets.token_hex(16), secrets.token_hex(32), self._clock())
        query = "INSERT INTO classes VALUES (NULL, ?, ?, ?, ?, NULL, ?, ?)"
        # It reaches the disk together with its first round.
        self.database.write((query, (*values, notebook)), at_once=False)
        number: int = self.database.read("SELECT max(id) FROM classes").fetchone()[0]
        self._write(self._new_round(number, notebook, 1, "", {}, None))
        return number

    def _new_round(
        self, owner: int, lesson: str, number: int, game: str, settings: object, seed: int | None
    ) -> Statement:
        values = (owner, number, self._clock(), game, json.dumps(settings), seed, lesson)
        return "INSERT INTO rounds VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", values

    def _latest_rounds(self) -> dict[str, Round]:
        """One for each lesson that the class has been on."""
        rows = self.database.read(
            "SELECT lesson, id, number, game, settings, seed FROM rounds "
            "WHERE class = ? ORDER BY id",
            (self.id,),
        )
        return {
            lesson: Round(key, number, game, json.loads(settings), seed)
            for lesson, key, number, game, settings, seed in rows
        }


def stored_name(notebook: Path | None) -> str:
    """A file's name need not be valid Unicode."""
    return str(notebook or "").encode(errors="replace").decode()


# The teacher's chart reads every entry again each time that one is added.
@lru_cache(maxsize=8192)
def _entry(
    source: str,
    results: str,
    ids: str,
    origin: str,
    key: int,
    turn: str | None,
    flags: str,
    in_contest: int,
) -> Entry:
    values = tuple(json.loads(results))
    flagged = tuple(filter(None, flags.split(",")))
    played = turn is not None
    return Entry(
        source, values, unpack_ids(ids, len(values)), origin, key, played, flagged, bool(in_contest)
    )
