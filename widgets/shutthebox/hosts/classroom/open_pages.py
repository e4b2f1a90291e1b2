"""The lesson pages that are open: whose each one is, and how many there may be."""

import time
import uuid
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping

from ...lesson.gallery.lessons import Lesson
from ...locale import Language
from ...runtime.class_line import Limits
from ...runtime.plan import PlannedActivity
from ...runtime.rounds import Round
from ...teacher.store.books import Book

# The device of a teacher who opens a lesson to show it. Its results are not counted.
TEACHER = "teacher"
FEWEST_SPARE, MOST_FOR_THE_TEACHER = 5, 3
# A page that is being left, or that has lost its connection, keeps its guide socket for a while.
GUIDES_FOR_A_PAGE = 2
MOST_PUPILS_WITH_KERNELS = 100
# How long a page is kept with no websocket, if it has had one and if it has not.
DROPPED_SECONDS, NEVER_CAME_SECONDS = 30, 90


def most_pages(pupils: int) -> int:
    return pupils + max(FEWEST_SPARE, pupils // 4)


class OpenPage(ABC):
    """One device's lesson page, whether its Page is in this process or in a kernel."""

    HAS_A_KERNEL = False

    def __init__(self, lesson: Lesson, book: Book | None) -> None:
        """With no book, the page is the teacher's."""
        self.id, self.lesson, self.book = str(uuid.uuid4()), lesson, book
        self.device = book.device if book else TEACHER
        # A notebook that picks numbers at random must pick the same ones when a pupil comes back.
        self.seed = book.id if book else 0
        # None while the page has no websocket.
        self.close_socket: Callable[[], None] | None = None
        self.has_connected = False
        # When it was last left with no websocket. None until its HTML has been sent.
        self.unconnected_since: float | None = None
        self.has_ended = False
        # Whether a cell failed, though the rest of the page could be shown.
        self.saw_an_error = False

    @abstractmethod
    async def start(self, language: Language, page_values: Mapping[str, object]) -> str | None:
        """Runs the lesson, and gives its HTML. None if it could not start.

        `page_values` are those that all of the class's templates are given.
        """

    @abstractmethod
    def start_round(self, new: Round) -> None: ...

    @abstractmethod
    def limit(self, new: Limits) -> None: ...

    @abstractmethod
    async def planned(self) -> list[PlannedActivity]:
        """Describes the activities of a page that has started."""

    def end(self) -> None:
        self.has_ended = True
        if self.close_socket:
            self.close_socket()

    @property
    def is_dropped(self) -> bool:
        """Whether it has lost its websocket."""
        return self.has_connected and not self.close_socket


class OpenPages:
    def __init__(
        self, pupils: int, most_kernels: int, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._limit, self._most_kernels, self._clock = most_pages(pupils), most_kernels, clock
        self._pages: dict[str, OpenPage] = {}
        self._admitted = 0

    def __iter__(self) -> Iterator[OpenPage]:
        return iter([page for page in self._pages.values() if not page.has_ended])

    def count_open(self) -> int:
        return len([*self])

    def count_ended(self) -> int:
        """Counts from the start of the period."""
        return self._admitted - self.count_open()

    def is_full(self, needs_a_kernel: bool) -> bool:
        """Whether a newcomer would be turned away."""
        return any(
            len([page for page in pages if not page.is_dropped]) >= limit
            for pages, limit in self._limits_on("a newcomer", needs_a_kernel)
        )

    def admit(self, new: OpenPage) -> bool:
        """Adds a page, ending another to make room if need be. False if the class is full."""
        for pages, limit in self._limits_on(new.device, new.HAS_A_KERNEL):
            if not _make_room(pages, limit, new.device):
                return False
        self._pages = {page.id: page for page in (*self, new)}
        self._admitted += 1
        return True

    def find(self, page_id: str, device: str) -> OpenPage | None:
        """Gives None for another device's page, just as for one that does not exist."""
        page = self._pages.get(page_id)
        return page if page and page.device == device and not page.has_ended else None

    def note_unconnected(self, page: OpenPage) -> None:
        page.close_socket, page.unconnected_since = None, self._clock()

    def end_the_abandoned(self) -> None:
        for page in self:
            if page.close_socket or page.unconnected_since is None:
                continue
            patience = DROPPED_SECONDS if page.has_connected else NEVER_CAME_SECONDS
            if self._clock() - page.unconnected_since > patience:
                page.end()
        self._pages = {page.id: page for page in self}

    def _limits_on(self, device: str, has_a_kernel: bool) -> Iterator[tuple[list[OpenPage], int]]:
        """Lists each group of pages that a new page would join, with the group's largest size."""
        if has_a_kernel:
            yield [page for page in self if page.HAS_A_KERNEL], self._most_kernels
        # The teacher's pages are counted apart, so a full class does not shut the teacher out.
        if device == TEACHER:
            yield [page for page in self if page.device == TEACHER], MOST_FOR_THE_TEACHER
        else:
            yield [page for page in self if page.device != TEACHER], self._limit


def _make_room(pages: list[OpenPage], limit: int, device: str) -> bool:
    """If the group is full, ends one of this device's pages, or else a dropped page."""
    if len(pages) < limit:
        return True
    own = [page for page in pages if page.device == device]
    candidates = own or [page for page in pages if page.is_dropped]
    if not candidates:
        return False
    unconnected = [page for page in candidates if not page.close_socket]
    (unconnected or candidates)[0].end()
    return True
