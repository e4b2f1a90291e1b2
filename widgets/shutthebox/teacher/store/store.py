"""One class in the database: its code, lesson, devices, rounds, steering and marks."""

import json
import secrets
import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from ...locale.serialisation import from_json, to_json
from ...runtime.marks import Mark
from ...runtime.rounds import ContestGame, Report, Round
from ..nicknames import new_nickname
from .mirror import Mirror, Statement
from .results import StoredResults

CODE_DIGITS = 6
# A server that restarts within this time carries on with the same class.
SAME_CLASS_HOURS = 2


class PastRound(NamedTuple):
    lesson: str
    number: int
    started: str
    # Whether the round is from this class, on its current lesson.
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
        """Resumes the class that recently used this notebook, or else starts a new one."""
        self.database, self._clock = Mirror(database), clock
        self.changed: Callable[[], None] = lambda: None
        self.on_deleted: Callable[[], None] = lambda: None
        self.results = StoredResults(self.database, lambda: self.changed())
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
        # The keys are the devices, in the order in which they joined.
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
        """Gives a lesson's round. An untaught lesson has no rules set, and joins the class's."""
        return self._rounds.get(stored_name(notebook)) or Round(self.round.id)

    def move_to(self, lesson: str) -> None:
        """Changes the lesson. One that the class has been on before keeps its round."""
        statements: list[Statement] = [
            ("UPDATE classes SET lesson = ? WHERE id = ?", (lesson, self.id))
        ]
        if lesson not in self._rounds:
            statements.append(self._new_round(self.id, lesson, 1, "", {}, None))
        self.database.write(*statements)
        self.lesson, self._rounds = lesson, self._latest_rounds()

    @property
    def trouble(self) -> str:
        """Why the disk refuses changes, or "". The class carries on from memory meanwhile."""
        return self.database.trouble

    def flush(self) -> None:
        """Writes any queued changes to the disk."""
        before = self.trouble
        self.database.flush()
        if self.trouble != before:
            self.changed()

    def record_heartbeat(self, port: int) -> None:
        """Records that the class is in use, so that a restart resumes it on the same port."""
        query = "UPDATE classes SET port = ?, last_used = ? WHERE id = ?"
        self._write((query, (port, self._clock(), self.id)))

    def nickname(self, device: str) -> str:
        """Gives a device's nickname, and makes one for a new device."""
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
        # This runs on every tap of a contest, so it must not wait for the disk.
        query = "INSERT OR REPLACE INTO contest_games VALUES (?, ?, ?, ?)"
        self.database.write((query, values), flush=False)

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
        self.database.write((query, values), flush=False)

    def record(self, device: str, report: Report) -> None:
        self.results.record(self.nickname(device), report)

    def past_rounds(self) -> dict[int, PastRound]:
        """Describes every round of every class, by its id."""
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

    def delete_everything(self) -> None:
        """Deletes every result and mark, and keeps only what this class needs to play on."""
        self.database.erase(
            ("DELETE FROM entries", ()),
            ("DELETE FROM marks", ()),
            ("DELETE FROM classes WHERE id != ?", (self.id,)),
            ("DELETE FROM rounds WHERE id NOT IN (SELECT max(id) FROM rounds GROUP BY lesson)", ()),
        )
        self.results.clear_cache()
        self.on_deleted()
        self.changed()

    def _write(self, *statements: Statement) -> None:
        self.database.write(*statements)
        self.changed()

    def _start_class(self, notebook: str) -> int:
        code = "".join(secrets.choice("0123456789") for _ in range(CODE_DIGITS))
        values = (notebook, code, secrets.token_hex(16), secrets.token_hex(32), self._clock())
        query = "INSERT INTO classes VALUES (NULL, ?, ?, ?, ?, NULL, ?, ?)"
        # The class is queued, so that it reaches the disk in one transaction with its first round.
        self.database.write((query, (*values, notebook)), flush=False)
        number: int = self.database.read("SELECT max(id) FROM classes").fetchone()[0]
        self._write(self._new_round(number, notebook, 1, "", {}, None))
        return number

    def _new_round(
        self, owner: int, lesson: str, number: int, game: str, settings: object, seed: int | None
    ) -> Statement:
        values = (owner, number, self._clock(), game, json.dumps(settings), seed, lesson)
        return "INSERT INTO rounds VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", values

    def _latest_rounds(self) -> dict[str, Round]:
        """Gives the latest round of each lesson that the class has been on."""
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
    """Gives a notebook's path as SQLite can store it. A file's name may be invalid Unicode."""
    return str(notebook or "").encode(errors="replace").decode()
