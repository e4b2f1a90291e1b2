"""A class's marks over time. They are read from the disk, a few lessons at a time."""

import json
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing
from typing import Any, NamedTuple

from ...games.common.export import table_csv
from ...locale import english
from ...locale.serialisation import from_json
from ...runtime.marks import Mark, State
from ...runtime.plan import Plan
from ..lesson_marks import SOMEONE_ELSE, MarksInABook, gathered, names_for_the_teacher
from ..pupils import PupilsWork
from ..store.class_list import Pupil
from ..store.history import read_only
from ..store.period import date_and_time, read_plan

FORMAT, VERSION = "shutthebox/class-progress", 1
COUNTED = [state for state in State if state != State.NOT_STARTED]
_MARKS_WITH_ONLY_A_STATE = {state.value: Mark(state) for state in State}


class LessonOnADay(NamedTuple):
    period: int
    lesson: str
    date: str


class BookToMove(NamedTuple):
    id: int
    date: str
    is_joint: bool
    # How many have work in them.
    activities: int


def lessons_with_marks(
    disk: sqlite3.Connection, class_id: int, most: int = -1, skipped: int = 0
) -> list[LessonOnADay]:
    """Lists the newest first. With `most` at -1, it lists them all."""
    query = """SELECT period, taught.lesson, started FROM taught JOIN periods ON periods.id = period
        WHERE class = ? AND taught.id = (
            SELECT min(id) FROM taught AS same
            WHERE same.period = taught.period AND same.lesson = taught.lesson
        ) AND EXISTS (
            SELECT 1 FROM books JOIN marks ON book = books.id
            WHERE books.period = taught.period AND marks.lesson = taught.lesson
        ) ORDER BY taught.id DESC LIMIT ? OFFSET ?"""
    rows = disk.execute(query, (class_id, most, skipped))
    return [LessonOnADay(period, name, date_and_time(started)) for period, name, started in rows]


def states_on(
    disk: sqlite3.Connection, day: LessonOnADay, pupils: Mapping[int, Pupil]
) -> dict[int, PupilsWork]:
    """Gives the work of each pupil who has marks, with nothing in a mark but its state."""
    return _work_on(disk, day, pupils, None, lambda mark: _MARKS_WITH_ONLY_A_STATE[mark[0]])


def one_pupils_work(
    disk: sqlite3.Connection, day: LessonOnADay, pupils: Mapping[int, Pupil], pupil: int
) -> PupilsWork | None:
    whole = _work_on(disk, day, pupils, pupil, lambda mark: Mark.from_json(from_json(mark)))
    return whole.get(pupil)


def plan_on(disk: sqlite3.Connection, day: LessonOnADay) -> Plan | None:
    """Gives the lesson's plan, unless none was kept, or the lesson was edited in mid-period."""
    query = """SELECT plans.plan FROM taught LEFT JOIN plans ON checksum = taught.plan
        WHERE period = ? AND lesson = ?"""
    match disk.execute(query, (day.period, day.lesson)).fetchall():
        case [(str() as plan,)]:
            return read_plan(plan)
    return None


def books_with_work(disk: sqlite3.Connection, pupil: int) -> list[BookToMove]:
    """Lists a pupil's books, newest first."""
    # A book's id is when it was begun, which tells apart two books from one period.
    query = """SELECT books.id, max(started, books.id / 1e6), is_joint, max(
            (SELECT count(*) FROM marks WHERE book = books.id),
            (SELECT count(*) FROM saves WHERE book = books.id),
            EXISTS (SELECT 1 FROM entries WHERE book = books.id)
        ) AS activities FROM books JOIN periods ON periods.id = period
        WHERE (pupil = ? OR partner = ?) AND activities ORDER BY books.id DESC"""
    return [
        BookToMove(book, date_and_time(started), bool(is_joint), activities)
        for book, started, is_joint, activities in disk.execute(query, (pupil, pupil))
    ]


def tally(work: PupilsWork) -> Counter[State]:
    return Counter(mark.state for marks in work.marks.values() for mark in marks)


def progress_csv(path: str, class_id: int, class_name: str, pupils: Mapping[int, Pupil]) -> str:
    """Writes a row for each pupil in each lesson, or gives "". A thread can run this."""
    with closing(read_only(path)) as disk:
        rows = [
            (class_name, *row)
            for day in reversed(lessons_with_marks(disk, class_id))
            for row in _rows_for(day, states_on(disk, day, pupils))
        ]
    headings = ("class", "date", "lesson", "pupil", "pupil id", *COUNTED, "joint with")
    columns = dict(zip(headings, zip(*rows, strict=True), strict=False))
    return table_csv(columns, {"format": f"{FORMAT} {VERSION}"}) if rows else ""


def _rows_for(day: LessonOnADay, work: Mapping[int, PupilsWork]) -> Iterator[tuple[Any, ...]]:
    for pupil in work.values():
        counts, partners = tally(pupil), ", ".join(map(english, pupil.all_partners))
        numbers = (counts[state] for state in COUNTED)
        yield day.date, day.lesson, english(pupil.name), pupil.id, *numbers, partners


def _work_on(
    disk: sqlite3.Connection,
    day: LessonOnADay,
    pupils: Mapping[int, Pupil],
    only_pupil: int | None,
    read_mark: Callable[[list[Any]], Mark],
) -> dict[int, PupilsWork]:
    query = """SELECT id, pupil, partner, is_joint, place, marks FROM books JOIN marks ON book = id
        WHERE period = :period AND lesson = :lesson AND (:only IS NULL OR :only IN (pupil, partner))
        ORDER BY id"""
    names = names_for_the_teacher(pupils.values())
    marks_by_book: dict[int, dict[int, list[Mark]]] = {}
    books: dict[int, list[MarksInABook]] = {}
    for book, one, other, is_joint, place, marks in disk.execute(
        query, day._asdict() | {"only": only_pupil}
    ):
        if book not in marks_by_book:
            marks_by_book[book] = {}
            for pupil, partner in {one: other, other: one}.items():
                with_whom = names.get(partner, SOMEONE_ELSE) if is_joint and one != other else ""
                books.setdefault(pupil, []).append(MarksInABook(with_whom, marks_by_book[book]))
        marks_by_book[book][place] = [*map(read_mark, json.loads(marks))]
    return {
        pupil: gathered(name, pupils[pupil], books[pupil])
        for pupil, name in names.items()
        if pupil in books
    }
