"""The one tab of each pupil's device that is in use, and the guide socket by which it is steered.

A device's newest page replaces all of its others. So a book has only one writer, and spare tabs
take up no room.
"""

import secrets
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Protocol, TypedDict

from ...teacher.store.books import Book, Books
from .open_pages import NEVER_CAME_SECONDS, OpenPage


class Guidance(TypedDict):
    """What guide.js must make a pupil's browser do. A *part* is a count of headings so far."""

    paused: bool
    # The address of the class's lesson, if the browser is on another page.
    elsewhere: str
    # Whether the browser must go there, even if it has not been called.
    must_follow: bool
    # The first and the last part that are open. None if all are.
    open: tuple[int, int] | None
    # Changes each time that the teacher calls the class to a lesson, or to the part `called_to`.
    call: str
    called_to: int | None
    # Whether the page speaks unasked, and whether it may make sounds.
    speaks: bool
    has_sounds: bool


class Dismissal(TypedDict):
    """Tells a page that it is out of date. A pupil's that has been replaced goes to the door."""

    # If this is false, the page loads again.
    is_replaced: bool


class Guide(Protocol):
    # The path of its page, and the part of the lesson that is on the screen.
    path: str
    part: int | None
    # The token of the `Tab` that its page was made for.
    token: str

    @property
    def device(self) -> str: ...

    def tell(self, guidance: Guidance) -> None: ...

    def dismiss(self, *, is_replaced: bool) -> None: ...


@dataclass
class Tab:
    book: Book
    # None on the list of lessons, and while waiting for a lesson.
    page: OpenPage | None
    token: str = field(default_factory=lambda: secrets.token_hex(8))
    # The browser may be loading the page until this time. It is 0 once the page's guide has come.
    loading_until: float = field(default_factory=lambda: time.monotonic() + NEVER_CAME_SECONDS)


class Tabs:
    def __init__(self, books: Books, most_guides: int) -> None:
        self._books, self._most_guides = books, most_guides
        # The keys of these two are devices.
        self._tabs: dict[str, Tab] = {}
        self._guides: dict[str, Guide] = {}

    def __iter__(self) -> Iterator[tuple[Tab, Guide | None]]:
        return ((tab, self._guide_of(device)) for device, tab in self._tabs.items())

    def of(self, guide: Guide) -> Tab | None:
        """Gives a guide's tab, unless that has been replaced."""
        return self._tabs[guide.device] if self._guide_of(guide.device) is guide else None

    def open(self, book: Book, page: OpenPage | None) -> Tab:
        """The tab before is not dismissed yet, as it may be the one that is loading this page."""
        self.close(book.device)
        self._tabs[book.device] = Tab(book, page)
        return self._tabs[book.device]

    def close(self, device: str) -> None:
        if (tab := self._tabs.pop(device, None)) and tab.page and not tab.page.has_ended:
            tab.page.end()

    def add_guide(self, guide: Guide) -> bool:
        """False if its page is out of date, or if there is no room."""
        tab, before = self._tabs.get(guide.device), self._guides.get(guide.device)
        if not tab or tab.token != guide.token:
            # Firefox drops a page's sockets as soon as a link is followed, so they reconnect while
            # the next page loads. Dismissing the old page then would cancel that load.
            if not tab or time.monotonic() > tab.loading_until:
                guide.dismiss(is_replaced=self._guide_of(guide.device) is not None)
            return False
        tab.loading_until = 0
        if before:
            before.dismiss(is_replaced=True)
        elif len(self._guides) >= self._most_guides:
            return False
        self._guides[guide.device] = guide
        return True

    def remove_guide(self, guide: Guide) -> None:
        if self._guides.get(guide.device) is guide:
            del self._guides[guide.device]

    def dismiss_if_replaced(self, device: str) -> None:
        """Sends a device's tab to the door, if a newer page has been made for that device."""
        if (guide := self._guides.get(device)) and not self.of(guide):
            guide.dismiss(is_replaced=True)

    def dismiss_the_stale(self) -> bool:
        """Has a tab load again if its Page has ended, or if its device now has another book.

        Returns whether there was any such tab.
        """
        count_before = len(self._tabs)
        for device, tab in [*self._tabs.items()]:
            book, guide = self._books.open_on(device), self._guide_of(device)
            has_ended = tab.page is not None and tab.page.has_ended
            if has_ended or not book or not book.looks_like(tab.book):
                self.close(device)
                if guide:
                    guide.dismiss(is_replaced=False)
        return len(self._tabs) < count_before

    def dismiss_all(self) -> None:
        for guide in [*self._guides.values()]:
            guide.dismiss(is_replaced=False)

    def _guide_of(self, device: str) -> Guide | None:
        tab, guide = self._tabs.get(device), self._guides.get(device)
        return guide if tab and guide and guide.token == tab.token else None
