"""All that one period has stored: its lessons, steering, rounds, marks, books and results."""

import hashlib
import json
import secrets
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import datetime
from functools import lru_cache
from typing import Any, NamedTuple

from ...locale.serialisation import from_json, to_json
from ...runtime.marks import Mark
from ...runtime.plan import Plan
from ...runtime.rounds import ContestGame, Round
from .books import Book, Books
from .class_list import ClassList
from .ids import new_id, stored_name
from .mirror import Mirror, Statement
from .results import StoredResults


class PastRound(NamedTuple):
    lesson: str
    number: int
    turns: int


class Steering(NamedTuple):
    """What the teacher allows on one lesson. The fields' names are stored, so must not change."""

    paused: bool = False
    # The indexes of the first and the last open step. None lets pupils go to any step or lesson.
    open_steps: tuple[int, int] | None = None
    # A random token that changes whenever the class is called to the lesson, or to a step.
    call: str = ""
    # The index of the step that the class was last called to.
    called_to: int | None = None
    # The places of the activities whose answers are held back, or have been given.
    held: tuple[int, ...] = ()
    given: tuple[int, ...] = ()


class Taught(NamedTuple):
    """A lesson as it was in one period. If it was edited in mid-period, there are two of these."""

    id: int
    lesson: str
    # None for a period from before plans were kept.
    plan: Plan | None


class StoredMarks(NamedTuple):
    book: int
    place: int
    edition: str
    marks: tuple[Mark, ...]


class PeriodStore:
    """`Records.period` gives one. A method that names no lesson is about the current one."""

    def __init__(self, database: Mirror, period: int, class_list: ClassList) -> None:
        database.load(period)
        self.database, self.id, self.class_list = database, period, class_list
        self.changed: Callable[[], None] = lambda: None
        self.books = Books(database, period, class_list)
        self.results = StoredResults(database, period, class_list, lambda: self.changed())
        query = "SELECT code, started, lesson FROM periods WHERE id = ?"
        code, started, lesson = database.read(query, (period,)).fetchone()
        self.code: str = code
        self.started = date_and_time(started)
        # It is empty until the teacher has chosen one.
        self.lesson: str = lesson
        self._rounds = self._latest_rounds()

    @property
    def about(self) -> dict[str, str]:
        """The columns by which a download says where it came from."""
        return {"class": self.class_list.name, "date": self.started}

    @property
    def has_ever_ended(self) -> bool:
        """A running period has, if the teacher has gone back to carry on with it."""
        query = "SELECT has_ever_ended FROM periods WHERE id = ?"
        return bool(self.database.read(query, (self.id,)).fetchone()[0])

    @property
    def is_closed(self) -> bool:
        """Whether the teacher has closed joining, so that no new device or pupil is let in."""
        query = "SELECT is_closed FROM periods WHERE id = ?"
        return bool(self.database.read(query, (self.id,)).fetchone()[0])

    @is_closed.setter
    def is_closed(self, is_closed: bool) -> None:
        self.database.write(("UPDATE periods SET is_closed = ? WHERE id = ?", (is_closed, self.id)))

    @property
    def round(self) -> Round:
        return self._rounds[self.lesson]

    def round_of(self, lesson: str) -> Round:
        """Gives a lesson's round. An untaught lesson has no rules set, and joins the class's."""
        return self._rounds.get(stored_name(lesson)) or Round(self.round.id)

    def move_to(self, lesson: str, plan: Plan) -> None:
        """Changes the lesson. One that the class has been on before keeps its round."""
        lesson, text = stored_name(lesson), json.dumps(to_json(plan))
        checksum = hashlib.sha256(text.encode()).hexdigest()[:16]
        statements: list[Statement] = [
            ("UPDATE periods SET lesson = ? WHERE id = ?", (lesson, self.id)),
            ("INSERT OR IGNORE INTO plans VALUES (?, ?)", (checksum, text)),
        ]
        if not any(_has_the_tasks_of(plan, each) for each in self.taught(lesson)):
            values = new_id(), self.id, lesson, checksum
            statements.append(("INSERT INTO taught VALUES (?, ?, ?, ?)", values))
        if lesson not in self._rounds:
            statements.append(new_round(self.id, lesson))
        self.database.write(*statements)
        self.lesson, self._rounds = lesson, self._latest_rounds()

    def taught(self, only_lesson: str = "") -> list[Taught]:
        query = """SELECT id, lesson, plans.plan FROM taught
            LEFT JOIN plans ON checksum = taught.plan
            WHERE period = ? AND ? IN ('', lesson) ORDER BY id"""
        rows = self.database.read(query, (self.id, only_lesson))
        return [Taught(key, lesson, plan and read_plan(plan)) for key, lesson, plan in rows]

    @property
    def trouble(self) -> str:
        """Why the disk refuses changes, or "". The class carries on from memory meanwhile."""
        return self.database.trouble

    def flush(self) -> None:
        """Writes any queued changes to the disk."""
        before = self.trouble
        self.books.write_saves()
        self.database.flush()
        if self.trouble != before:
            self.changed()

    def start_round(self, game: str, settings: Mapping[str, Any], same_dice: bool) -> None:
        seed = secrets.randbits(48) if same_dice else None
        number = self.round.number + 1
        self.database.write(new_round(self.id, self.lesson, number, game, settings, seed))
        self._rounds = self._latest_rounds()
        self.changed()

    def past_rounds(self) -> dict[int, PastRound]:
        """Describes every round of the period, by its id."""
        query = "SELECT id, lesson, number, settings FROM rounds WHERE period = ?"
        rows = self.database.read(query, (self.id,))
        return {
            key: PastRound(lesson, number, json.loads(rules).get("turns", 0))
            for key, lesson, number, rules in rows
        }

    def contest_game(self, book: Book, during: Round) -> ContestGame | None:
        query = "SELECT identity, events FROM contest_games WHERE book = ? AND round = ?"
        row = self.database.read(query, (book.id, during.id)).fetchone()
        return ContestGame(during.id, row[0], json.loads(row[1])) if row else None

    def has_a_contest_game(self, pupils: set[int], during: Round) -> bool:
        """Whether any of these pupils has begun this contest, in any book."""
        query = "SELECT pupil, partner FROM contest_games JOIN books ON id = book WHERE round = ?"
        return any(pupils.intersection(row) for row in self.database.read(query, (during.id,)))

    def save_contest_game(self, book: Book, game: ContestGame) -> None:
        values = (book.id, game.round, game.identity, json.dumps(game.events))
        # This runs on every tap of a contest, so it must not wait for the disk.
        query = "INSERT OR REPLACE INTO contest_games VALUES (?, ?, ?, ?)"
        self.database.write((query, values), flush=False)

    def steering(self) -> Steering:
        query = "SELECT steering FROM steering WHERE period = ? AND lesson = ?"
        row = self.database.read(query, (self.id, self.lesson)).fetchone()
        return read_steering(row[0]) if row else Steering()

    def save_steering(self, steering: Steering) -> None:
        values = (self.id, self.lesson, json.dumps(steering._asdict()))
        self.database.write(("INSERT OR REPLACE INTO steering VALUES (?, ?, ?)", values))

    def marks(self, lesson: str) -> Iterator[StoredMarks]:
        query = """SELECT book, place, edition, marks FROM books JOIN marks ON book = id
            WHERE period = ? AND lesson = ?"""
        for *where, marks in self.database.read(query, (self.id, lesson)).fetchall():
            read = tuple(map(Mark.from_json, from_json(json.loads(marks))))
            yield StoredMarks(where[0], where[1], where[2], read)

    def save_marks(
        self, book: Book, lesson: str, place: int, edition: str, marks: Iterable[Mark]
    ) -> None:
        """Stores one activity's marks, without any words that the pupil typed."""
        wordless = json.dumps(to_json([mark._replace(words="") for mark in marks]))
        query = "INSERT OR REPLACE INTO marks VALUES (?, ?, ?, ?, ?)"
        # A pupil need not wait for the disk, as their browser sends the work again after a crash.
        self.database.write((query, (book.id, lesson, place, edition, wordless)), flush=False)

    def _latest_rounds(self) -> dict[str, Round]:
        """Gives the latest round of each lesson that the class has been on."""
        query = """SELECT lesson, id, number, game, settings, seed FROM rounds
            WHERE period = ? ORDER BY number"""
        return {
            lesson: Round(key, number, game, json.loads(settings), seed)
            for lesson, key, number, game, settings, seed in self.database.read(query, (self.id,))
        }


def new_round(
    period: int,
    lesson: str,
    number: int = 1,
    game: str = "",
    settings: Mapping[str, Any] | None = None,
    seed: int | None = None,
) -> Statement:
    values = new_id(), period, lesson, number, time.time(), game, json.dumps(settings or {}), seed
    return "INSERT INTO rounds VALUES (?, ?, ?, ?, ?, ?, ?, ?)", values


def _has_the_tasks_of(plan: Plan, taught: Taught) -> bool:
    return taught.plan is not None and taught.plan.editions == plan.editions


@lru_cache(maxsize=32)
def read_plan(text: str) -> Plan:
    return Plan.from_json(from_json(json.loads(text)))


def read_steering(text: str) -> Steering:
    fields = json.loads(text)
    tuples = {name: tuple(value) for name, value in fields.items() if isinstance(value, list)}
    return Steering(**fields | tuples)


def date_and_time(seconds: float) -> str:
    """Writes a moment in the one order that every language reads alike."""
    return f"{datetime.fromtimestamp(seconds):%Y-%m-%d %H:%M}"
