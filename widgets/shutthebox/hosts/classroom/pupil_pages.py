"""What makes a page one pupil's: their animal, their saves, and the link to their teacher."""

from contextlib import suppress
from typing import Any, TypedDict
from urllib.parse import urlencode

from ...engine.errors import SaveError
from ...games.box.practice.progress import as_a_save
from ...locale import Language
from ...runtime.saved_work import WORDS
from ...teacher.store.books import Book
from ...teacher.store.practice import practice_of
from ..documents import render
from .door import DOOR
from .handlers import RoomHandler
from .open_pages import TEACHER, OpenPage

# A page's header has this where the pupil's own part goes, whichever renderer made the page.
PLACE_FOR_THE_PUPIL = "<!--pupil-->"
TRY_AGAIN_SECONDS = 15


class BookOnAPage(TypedDict):
    """What a class's page tells its scripts. See runtime/browser/book.js."""

    # The path that all of the class's routes are under.
    base: str
    # The token that the page's guide socket quotes. It is empty on the teacher's own page.
    tab: str
    # Whether the device has only just said who is using it.
    is_just_through: bool
    # Keeps this database's copies apart from those of any other at the same address.
    owner: str
    # The key of the device's copy of this book, and of every copy that it may still keep.
    copy: str
    copies: list[str] | None
    # The saves on the server's disk, which lack typed words, and the newer ones in its memory.
    stored: dict[str, str]
    whole: dict[str, str]
    # If the lesson has practice, the pupil's progress in every period, as one save.
    practice: str


class PupilHandler(RoomHandler):
    """Asks for the class code in place of its page, and then asks who the visitor is."""

    def check_access(self) -> None:
        if not self.device:
            self.set_status(403)
            self.show("join.html", then=self.request.uri)
        elif not (self.book or self.is_teacher):
            self.send_to_the_door(self.request.uri or "")

    def send_to_the_door(self, then: str) -> None:
        self.redirect(f"{self.base}{DOOR}?{urlencode({'then': then})}")

    @property
    def book(self) -> Book | None:
        return self.room.store.books.open_on(self.device)

    def show_that_the_class_is_full(self) -> None:
        self.set_status(503)
        self.set_header("Retry-After", TRY_AGAIN_SECONDS)
        self.show("full.html")

    def show_to_the_pupil(self, template: str, **values: Any) -> None:
        """Shows a page that is not a lesson."""
        assert self.book
        token = self.room.tabs.open(self.book, None).token
        html = render(template, self.language, book=self.book, **self.page_values, **values)
        self.finish(self.for_the_pupil(html, self.language, token, None))

    def for_the_pupil(
        self, html: str, language: Language, token: str, page: OpenPage | None
    ) -> str:
        room, book = self.room, self.book
        is_just_through = book is not None and book.id in room.door.just_through
        if book:
            room.door.just_through.discard(book.id)
        stored, whole = (
            room.store.books.saves(book, page.lesson.name) if book and page else ({}, {})
        )
        is_due_a_tidy = book and page and room.door.claim_a_tidy(book)
        about: BookOnAPage = {
            "base": self.base,
            "tab": token,
            "is_just_through": is_just_through,
            "owner": self.records.tag,
            "copy": book.copy if book else TEACHER,
            "copies": self.records.copies_on(self.device) if is_due_a_tidy else None,
            "stored": stored,
            "whole": whole,
            "practice": self._practice_in(book)
            if book and page and page.lesson.has_practice
            else "",
        }
        if book:
            room.live.record_arrival(book, language)
        values = {"book": book, "about": about, "words": WORDS, "then": self.request.uri}
        own = render("pupil.html", language, **values, **self.page_values)
        return html.replace(PLACE_FOR_THE_PUPIL, own, 1)

    def _practice_in(self, book: Book) -> str:
        """While the disk is failing, the pupil practises from this period's work alone."""
        self.room.store.books.write_saves()
        with suppress(SaveError), self.records.database.up_to_date_disk() as disk:
            return "" if book.is_joint else as_a_save(practice_of(disk, book.pupils[0].id))
        return ""
