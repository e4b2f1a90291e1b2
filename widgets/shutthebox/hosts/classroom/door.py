"""The door is where a device says who is using it: on joining, and at each change of turn."""

from collections.abc import Sequence
from contextlib import suppress

from ...engine.errors import GameError
from ...teacher.store.books import Book
from ...teacher.store.class_list import Pupil
from ...teacher.store.period import PeriodStore
from .class_code import same_secret
from .tabs import Tabs

DOOR = "shutthebox/who"
# Each book takes memory, so a period has a limit: the larger of these two.
MOST_BOOKS, MOST_BOOKS_FOR_A_PAGE = 200, 3


class ClosedError(GameError):
    """The teacher has closed joining."""


class Door:
    def __init__(self, store: PeriodStore, tabs: Tabs, most_pages: int) -> None:
        self._store, self._books, self._list = store, store.books, store.class_list
        self._tabs, self._most_books = tabs, max(MOST_BOOKS, MOST_BOOKS_FOR_A_PAGE * most_pages)
        # The ids of the books that have just been opened, and have not been given a page since.
        self.just_through: set[int] = set()
        # For each book's id: its device, and the list's count of edits, at the last tidy.
        self._last_tidy: dict[int, tuple[str, int]] = {}

    @property
    def has_a_list(self) -> bool:
        """Whether a child on a device that is new to this period may have an animal already."""
        return bool(self._list.name or self._store.has_ever_ended) and bool(self._list.pupils)

    def books_on(self, device: str) -> list[Book]:
        """Lists the books that were last open on a device, newest first."""
        books = reversed(self._books.all().values())
        on_it = [book for book in books if book.device == device and book.opened_by]
        return [*{book.opened_by: book for book in on_it}.values()]

    def books_to_offer(self, device: str) -> list[Book]:
        """Adds to a device's own books any that lack a partner, as no two animals open those."""
        books = self._books.all().values()
        elsewhere = [book for book in books if book.device != device and book.opened_by]
        return [*self.books_on(device), *(book for book in elsewhere if None in book.seats)]

    def claim_a_tidy(self, book: Book) -> bool:
        """Says, once after each edit, that a book's device may hold copies of deleted work."""
        is_due = self._last_tidy.get(book.id) != (book.device, self._list.edits)
        self._last_tidy[book.id] = book.device, self._list.edits
        return is_due

    def owner_of(self, card: str) -> Pupil | None:
        return next(
            (one for one in self._list.pupils.values() if same_secret(card, one.card)), None
        )

    def in_use_elsewhere(self, device: str, pupils: Sequence[Pupil | None]) -> list[Pupil]:
        books = self._books.all().values()
        busy = [book for book in books if book.is_open and book.device != device]
        named = dict.fromkeys(filter(None, pupils))
        return [pupil for pupil in named if any(pupil in book.seats for book in busy)]

    def let_in(self, device: str, pupils: Sequence[Pupil | None]) -> None:
        """Opens the book of one pupil, or of two who will share. None is a pupil who is new."""
        if self._store.is_closed and (None in pupils or self.in_use_elsewhere(device, pupils)):
            raise ClosedError
        books = self._books.all().values()
        if len(books) >= self._most_books and not any(
            set(book.opened_by) == set(pupils) for book in books
        ):
            raise GameError
        self._tabs.close(device)
        named = [pupil or self._list.add([""], flush=False)[0] for pupil in pupils]
        opened = self._books.open(device, named)
        self.just_through.add(opened.id)
        for book in self.books_on(device):
            if book.id != opened.id:
                self._forget_if_unused(book)

    def hand_over(self, device: str) -> None:
        """Ends a pupil's turn. If the next child can only be new, they get an animal at once."""
        if not (book := self._books.open_on(device)):
            return None
        # After a crash, this pupil's page would not be open to send their last work again.
        self._store.flush()
        # A child who hands over with no work is more likely to be looking for their own animal.
        if not self.has_a_list and len(self.books_on(device)) == 1 and self._books.has_work(book):
            with suppress(GameError):
                return self.let_in(device, [None])
        self._tabs.close(device)
        return self._books.close(book)

    def _forget_if_unused(self, book: Book) -> None:
        """Deletes an animal that was given out unasked, to a child who then chose their own."""
        # A deletion would end the teacher's chance to undo her own last change.
        if self._list.name or self._list.undo or self._books.has_work(book):
            return
        others = [other for other in self._books.all().values() if other.id != book.id]
        for pupil in book.pupils:
            if not (pupil.real_name or any(pupil in other.pupils for other in others)):
                self._list.delete(pupil)
