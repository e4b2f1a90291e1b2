"""The pupils of one class, and the teacher's changes to them."""

import secrets
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...engine.errors import IllegalMoveError
from ...engine.words import isolated
from ...locale import say, say_count
from ...runtime.nicknames import new_nickname, picture_of, shown_nickname
from .ids import new_id
from .mirror import Mirror, Statement

# Each visitor who says "I'm new" adds one, so the list needs an end.
MOST_ON_A_LIST = 1000
NO_NAME = say("Class with no name")
# Which of a pupil's books to move.
_EVERY_BOOK, _THAT_BOOK = "TRUE", "id = :book"
_IN_THAT_BOOKS_PERIOD = "period = (SELECT period FROM books WHERE id = :book)"
# Moving work can leave one pupil on two devices. Both are then asked who they are.
_CLOSE_BOOKS_THAT_CLASH = """UPDATE books SET is_open = 0 WHERE id IN (
    SELECT one.id FROM books AS one JOIN books AS other USING (period, is_open)
    WHERE is_open AND one.id != other.id
    AND (one.pupil IN (other.pupil, other.partner) OR one.partner IN (other.pupil, other.partner))
)"""


class Pupil(NamedTuple):
    id: int
    # In English. No other pupil in the class has the same picture.
    nickname: str
    # It must reach only the teacher's own page, and what she prints or downloads from it.
    real_name: str
    card: str
    is_removed: bool
    # The skill that the teacher has set for this pupil's practice. It outranks the class's.
    skill: str = ""

    @property
    def picture(self) -> str:
        return picture_of(self.nickname)

    @property
    def shown_nickname(self) -> str:
        return shown_nickname(self.nickname)

    @property
    def known_as(self) -> str:
        """What the teacher calls this pupil, which may be their real name."""
        return isolated(self.real_name) if self.real_name else self.shown_nickname


class ClassChoices(NamedTuple):
    """What the teacher has chosen for a class, in every period."""

    speaks: bool = False
    has_sounds: bool = False
    # Empty lets each pupil practise at their own level.
    skill: str = ""


class Undo(NamedTuple):
    # Says what was done, as in "Brave Owl has been removed."
    news: str
    statements: Sequence[Statement]
    # The nickname that Undo would bring back, which no newcomer may be given meanwhile.
    nickname: str = ""


class ClassList:
    def __init__(self, database: Mirror, class_id: int, changed: Callable[[], None]) -> None:
        self._database, self.id, self._changed = database, class_id, changed
        # The way back from the teacher's last change.
        self.undo: Undo | None = None
        # These are counts, by which a cache can tell that it is stale. A change is any to the list
        # or to its books. An edit is one that may have closed, moved or deleted any book.
        self.changes = 1
        self.edits = 0
        self._read_again()

    def _read_again(self) -> None:
        query = "SELECT name, speaks, has_sounds, skill FROM classes WHERE id = ?"
        row = self._database.read(query, (self.id,)).fetchone()
        self.choices = ClassChoices(bool(row[1]), bool(row[2]), row[3]) if row else ClassChoices()
        # A class with a name is a kept class.
        self.name: str = row[0] if row else ""
        query = (
            "SELECT id, nickname, real_name, card, is_removed, skill FROM pupils WHERE class = ?"
        )
        rows = self._database.read(query, (self.id,))
        self.everyone = {row[0]: Pupil(*row) for row in rows}
        self.pupils = {key: pupil for key, pupil in self.everyone.items() if not pupil.is_removed}

    @property
    def shown_name(self) -> str:
        return self.name or NO_NAME

    def rename(self, name: str) -> None:
        self._write(("UPDATE classes SET name = ? WHERE id = ?", (name, self.id)))

    def choose(self, choices: ClassChoices) -> None:
        query = "UPDATE classes SET speaks = ?, has_sounds = ?, skill = ? WHERE id = ?"
        self._write((query, (*choices, self.id)))

    def set_skill(self, pupil: Pupil, skill: str) -> None:
        self._write(("UPDATE pupils SET skill = ? WHERE id = ?", (skill, pupil.id)))

    def add(self, real_names: Sequence[str], flush: bool = True) -> list[Pupil]:
        """Adds a pupil, with a new animal, for each name. A name may be empty."""
        if len(self.everyone) + len(real_names) > MOST_ON_A_LIST:
            raise IllegalMoveError(
                say_count(
                    "A class's list has room for {count} pupil.",
                    "A class's list has room for {count} pupils.",
                    MOST_ON_A_LIST,
                )
            )
        taken, added = self._nicknames(), []
        for name in real_names:
            added.append(Pupil(new_id(), new_nickname(taken), name, secrets.token_hex(8), False))
            taken.append(added[-1].nickname)
        self._database.write(*map(self._inserting, added), flush=flush)
        for pupil in added:
            self.everyone[pupil.id] = self.pupils[pupil.id] = pupil
        self.note_a_change()
        return added

    def rename_pupil(self, pupil: Pupil, real_name: str, new_animal: bool) -> None:
        nickname = new_nickname(self._nicknames()) if new_animal else pupil.nickname
        query = "UPDATE pupils SET nickname = ?, real_name = ? WHERE id = ?"
        news = say("{pupil} has been renamed.", pupil=pupil.known_as)
        as_it_was = query, (pupil.nickname, pupil.real_name, pupil.id)
        self.undo = Undo(news, [as_it_was], pupil.nickname)
        self._write((query, (nickname, real_name, pupil.id)))

    def remove(self, pupil: Pupil) -> None:
        """Hides a pupil and all of their work, until they are brought back or deleted."""
        news = say("{pupil} has been removed.", pupil=pupil.known_as)
        self.undo = Undo(news, [_setting_removed(pupil, False)])
        self._write(_setting_removed(pupil, True), _closing_the_books_of(pupil))

    def bring_back(self, pupil: Pupil) -> None:
        self.undo = None
        self._write(_setting_removed(pupil, False))

    def move_work(self, book: int, wrong: Pupil, right: Pupil, is_a_swap: bool = False) -> None:
        """Gives one book to another pupil. In a swap, that period's work goes both ways."""
        moves, moves_back = self._moves(wrong, right, _THAT_BOOK, book)
        if is_a_swap:
            more, more_back = self._moves(right, wrong, _IN_THAT_BOOKS_PERIOD, book)
            moves, moves_back = moves + more, moves_back + more_back
        news = say(
            "That work has moved from {one} to {other}.",
            one=wrong.known_as,
            other=right.known_as,
        )
        self.undo = Undo(news, moves_back)
        self._write(*moves, _closing_an_empty_spare_of(right))

    def merge(self, spare: Pupil, kept: Pupil) -> None:
        """Gives all of one pupil's work to another, and takes the first off the list."""
        moves, moves_back = self._moves(spare, kept)
        naming = "UPDATE pupils SET real_name = ? WHERE id = ?"
        news = say(
            "{one} has been merged into {other}.",
            one=spare.known_as,
            other=kept.known_as,
        )
        way_back = [self._inserting(spare), *moves_back, (naming, (kept.real_name, kept.id))]
        self.undo = Undo(news, way_back, spare.nickname)
        self._write(
            *moves,
            _closing_an_empty_spare_of(kept),
            (naming, (kept.real_name or spare.real_name, kept.id)),
            ("DELETE FROM pupils WHERE id = ?", (spare.id,)),
        )

    def take_back(self) -> None:
        """Undoes the teacher's last change."""
        undo, self.undo = self.undo, None
        if undo:
            self._write(*undo.statements)

    def delete(self, pupil: Pupil) -> None:
        """Deletes a pupil and their work for good. A partner keeps what the two did together."""
        self.undo, who = None, {"pupil": pupil.id}
        own_turns = """DELETE FROM entries
            WHERE (seat = 0 AND book IN (SELECT id FROM books WHERE pupil = :pupil))
            OR (seat = 1 AND book IN (SELECT id FROM books WHERE partner = :pupil))"""
        own_books = """DELETE FROM books WHERE (pupil = :pupil OR partner = :pupil)
            AND coalesce(pupil, :pupil) = :pupil AND coalesce(partner, :pupil) = :pupil"""
        self._database.erase(
            _closing_the_books_of(pupil),
            (own_turns, who),
            (own_books, who),
            ("DELETE FROM pupils WHERE id = :pupil", who),
        )
        self.note_an_edit()

    def note_an_edit(self) -> None:
        self.edits += 1
        self._read_again()
        self.note_a_change()

    def note_a_change(self) -> None:
        self.changes += 1
        self._changed()

    def _moves(
        self, old: Pupil, new: Pupil, which: str = _EVERY_BOOK, that_book: int = 0
    ) -> tuple[list[Statement], list[Statement]]:
        """Lists the statements that move books to another pupil, and those that move them back."""
        if old.id == new.id:
            raise IllegalMoveError(say("Choose another pupil."))
        moves: list[Statement] = []
        moves_back: list[Statement] = []
        with self._database.up_to_date_disk() as disk:
            for column in ("pupil", "partner"):
                update = f"UPDATE books SET {column} = ? WHERE id = ?"
                query = f"SELECT id FROM books WHERE {column} = :pupil AND {which}"
                for (book,) in disk.execute(query, {"pupil": old.id, "book": that_book}):
                    moves.append((update, (new.id, book)))
                    moves_back.append((update, (old.id, book)))
        return moves, moves_back

    def _nicknames(self) -> list[str]:
        reserved = [self.undo.nickname] if self.undo else []
        return [*(pupil.nickname for pupil in self.everyone.values()), *reserved]

    def _inserting(self, pupil: Pupil) -> Statement:
        return "INSERT INTO pupils VALUES (?, ?, ?, ?, ?, ?, ?)", (pupil.id, self.id, *pupil[1:])

    def _write(self, *statements: Statement) -> None:
        self._database.write(*statements, (_CLOSE_BOOKS_THAT_CLASH, ()))
        self.note_an_edit()


def _setting_removed(pupil: Pupil, is_removed: bool) -> Statement:
    return "UPDATE pupils SET is_removed = ? WHERE id = ?", (is_removed, pupil.id)


def _closing_the_books_of(pupil: Pupil) -> Statement:
    return "UPDATE books SET is_open = 0 WHERE pupil = ? OR partner = ?", (pupil.id, pupil.id)


def _closing_an_empty_spare_of(pupil: Pupil) -> Statement:
    """A child who has been given work goes back to the door, which then opens that work."""
    query = """UPDATE books SET is_open = 0 WHERE pupil = :pupil AND is_open AND NOT is_joint
        AND NOT EXISTS (SELECT 1 FROM saves WHERE book = books.id) AND EXISTS (
            SELECT 1 FROM books AS other
            WHERE other.pupil = :pupil AND other.period = books.period AND other.id != books.id
        )"""
    return query, {"pupil": pupil.id}
