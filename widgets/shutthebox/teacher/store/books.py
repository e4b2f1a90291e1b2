"""A period's books: whose each one is, which device it is open on, and the saves in it.

A book holds the work of one pupil, or of two who share a device. It is open on at most one device,
and a device has at most one book open.
"""

import secrets
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...runtime.class_line import SaveReport
from .class_list import ClassList, Pupil
from .ids import new_id, stored_name
from .mirror import Mirror, Statement
from .typed_words import without_typed_words

# Enough for ten of the longest games. Beyond this, only the pupil's device keeps a save.
MOST_SAVED_IN_A_BOOK = 256_000
_CLOSE = "UPDATE books SET is_open = 0 WHERE id = ?"


class Book(NamedTuple):
    id: int
    # One seat, or two in a joint book. The seat of a pupil who has been deleted is None.
    seats: tuple[Pupil | None, ...]
    # The device that it is open on, or was last open on.
    device: str
    is_open: bool
    # The key of that device's own copy of the saves. It changes when the book changes device.
    copy: str

    @property
    def pupils(self) -> tuple[Pupil, ...]:
        """Those who are still on the class's list, so a joint book may have one pupil, or none."""
        return tuple(pupil for pupil in self.seats if pupil and not pupil.is_removed)

    @property
    def is_joint(self) -> bool:
        return len(self.seats) > 1

    @property
    def opened_by(self) -> tuple[Pupil, ...]:
        """Whom to name to open this book. The one who is left of a pair stands for both."""
        if any(pupil and pupil.is_removed for pupil in self.seats):
            return ()
        return self.pupils * 2 if None in self.seats else self.pupils

    @property
    def pupil_ids(self) -> set[int]:
        return {pupil.id for pupil in self.pupils}

    def looks_like(self, other: "Book") -> bool:
        """Whether a pupil's page would be the same for both. A real name makes no difference."""
        is_the_same_copy = (self.id, self.copy) == (other.id, other.copy)
        return self == other or (is_the_same_copy and self.nicknames == other.nicknames)

    @property
    def nicknames(self) -> list[str]:
        return [pupil.shown_nickname for pupil in self.pupils]


class Books:
    def __init__(self, database: Mirror, period: int, class_list: ClassList) -> None:
        self._database, self._period, self._list = database, period, class_list
        self._books: dict[int, Book] = {}
        self._open: dict[str, Book] = {}
        # The list's count of edits, when all of the books were last read.
        self._read_at: int | None = None
        # The keys are a book and a lesson, then an activity. Typed words are held only here.
        self._whole_saves: dict[tuple[int, str], dict[str, str]] = {}
        self._unwritten: dict[tuple[int, str, str], SaveReport] = {}
        # For each book's id: the length of the last save that was kept, by lesson and activity.
        self._sizes: dict[int, dict[tuple[str, str], int]] = {}

    def all(self) -> dict[int, Book]:
        """Gives every book by its id, oldest first."""
        if self._read_at != self._list.edits:
            self._books, self._read_at = {}, self._list.edits
            self._read("period = ?", self._period)
        return self._books

    def open_on(self, device: str) -> Book | None:
        self.all()
        return self._open.get(device)

    def open(self, device: str, pupils: Sequence[Pupil]) -> Book:
        """Opens these pupils' book on a device, and closes any other of theirs or its."""
        wanted, is_joint = {pupil.id for pupil in pupils}, len(pupils) > 1
        books = [
            book
            for book in self.all().values()
            if book.device == device or any(seat and seat.id in wanted for seat in book.seats)
        ]
        named = sorted(pupil.id for pupil in pupils)
        theirs = [book for book in books if sorted(one.id for one in book.opened_by) == named]
        # A pupil who is named twice can carry on with a joint book, but cannot start one.
        if not theirs and len(wanted) < len(pupils):
            return self.open(device, pupils[:1])
        # A pupil has two books only if the teacher has moved one to them.
        theirs.sort(key=lambda one: (self.has_work(one), one.device == device, one.is_open))
        book = theirs[-1] if theirs else None
        copy = book.copy if book and book.device == device else secrets.token_hex(8)
        key = book.id if book else new_id()
        changes: dict[int, Statement] = {one.id: (_CLOSE, (one.id,)) for one in books}
        if book:
            query = "UPDATE books SET device = ?, is_open = 1, copy = ? WHERE id = ?"
            changes[key] = query, (device, copy, key)
        else:
            owners = pupils[0].id, pupils[1].id if is_joint else None
            values = key, self._period, *owners, is_joint, device, copy
            changes[key] = "INSERT INTO books VALUES (?, ?, ?, ?, ?, ?, 1, ?)", values
        self._write(changes)
        return self.all()[key]

    def close(self, book: Book) -> None:
        self._write({book.id: (_CLOSE, (book.id,))})

    def has_work(self, book: Book) -> bool:
        self.write_saves()
        query = " UNION ".join(
            f"SELECT 1 FROM {table} WHERE book = :book" for table in ("saves", "marks", "entries")
        )
        return bool(self._database.read(query, {"book": book.id}).fetchone())

    def keep(self, book: Book, lesson: str, save: SaveReport) -> None:
        """Holds a save in memory. There is one for each tap, so `write_saves` stores the last."""
        lesson = stored_name(lesson)
        whole = self._whole_saves.setdefault((book.id, lesson), {})
        sizes = self._sizes.get(book.id, {}) | {(lesson, save.activity): len(save.saved)}
        if sum(sizes.values()) > MOST_SAVED_IN_A_BOOK:
            # An older save must not outrank the device's copy.
            whole.pop(save.activity, None)
            return
        self._sizes[book.id] = sizes
        whole[save.activity] = save.saved
        self._unwritten[book.id, lesson, save.activity] = save

    def saves(self, book: Book, lesson: str) -> tuple[dict[str, str], dict[str, str]]:
        """Gives the saves that are only on the disk, and then the whole ones that are in memory."""
        key = book.id, stored_name(lesson)
        whole = self._whole_saves.get(key, {})
        query = "SELECT activity, saved FROM saves WHERE book = ? AND lesson = ?"
        stored = {
            name: saved for name, saved in self._database.read(query, key) if name not in whole
        }
        return stored, dict(whole)

    def empty(self) -> None:
        """Forgets the saves that are in memory."""
        self._whole_saves, self._unwritten, self._sizes = {}, {}, {}

    def write_saves(self) -> None:
        """Queues the latest saves for the disk, without their typed words."""
        unwritten, self._unwritten = self._unwritten, {}
        query = "INSERT OR REPLACE INTO saves VALUES (?, ?, ?, ?)"
        statements = [
            (query, (*key, without_typed_words(save.saved, save.typed_keys)))
            for key, save in unwritten.items()
            if key[0] in self.all()
        ]
        self._database.write(*statements, flush=False)

    def _write(self, changes: Mapping[int, Statement]) -> None:
        """Queues one statement for each book. Only those are read again, as hundreds may join."""
        self._database.write(*changes.values(), flush=False)
        for key in changes:
            self._read("id = ?", key)
        self._list.note_a_change()

    def _read(self, condition: str, value: int) -> None:
        query = f"""SELECT id, pupil, partner, is_joint, device, is_open, copy FROM books
            WHERE {condition} ORDER BY id"""
        for key, one, other, is_joint, device, is_open, copy in self._database.read(
            query, (value,)
        ):
            # A pair who have been merged were one child all along.
            ids = (one, other) if is_joint and one != other else (one,)
            book = Book(key, tuple(map(self._list.everyone.get, ids)), device, bool(is_open), copy)
            self._books[key] = book if book.pupils else book._replace(is_open=False)
        self._open = {book.device: book for book in self._books.values() if book.is_open}
