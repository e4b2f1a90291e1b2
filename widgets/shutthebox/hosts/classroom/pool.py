"""The class's pages: those that are warmed and waiting, and those that devices hold."""

import asyncio
import time
from collections.abc import Callable
from pathlib import Path
from typing import Generic, Protocol, TypeVar

SPARE, MOST_EACH = 3, 3
# Warming takes a core for a second, which it must not take from a class that is still arriving.
LULL_SECONDS = 3
DROPPED_SECONDS, NEVER_CAME_SECONDS = 30, 90


def most_pages(pupils: int) -> int:
    return pupils + max(SPARE + 2, pupils // 4)


class Held(Protocol):
    id: str
    notebook: Path
    device: str
    hang_up: Callable[[], None] | None
    has_connected: bool
    alone_since: float
    settled: asyncio.Event

    @property
    def over(self) -> bool: ...

    def end(self) -> None: ...


def _is_dropped(page: Held) -> bool:
    return page.has_connected and not page.hang_up


AnyPage = TypeVar("AnyPage", bound=Held)


class Pool(Generic[AnyPage]):
    def __init__(
        self,
        notebook: Path,
        pupils: int,
        start: Callable[[Path], AnyPage],
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._notebook, self._pupils, self._start, self._clock = notebook, pupils, start, clock
        self._limit = most_pages(pupils)
        self._latest_arrival = clock() - LULL_SECONDS
        self.warm: list[AnyPage] = []
        self.held: list[AnyPage] = []

    @property
    def lacking(self) -> int:
        """How many more to warm: one for each pupil yet to come, and some for reloads."""
        wanted = max(0, self._pupils - len(self.held)) + SPARE
        return min(wanted, self._limit - len(self.held)) - len(self.warm)

    @property
    def is_full(self) -> bool:
        """Whether a newcomer would be turned away."""
        return sum(not (page.over or _is_dropped(page)) for page in self.held) >= self._limit

    def warm_one(self) -> AnyPage:
        self.warm.append(self._start(self._notebook))
        return self.warm[-1]

    def take(self, notebook: Path, device: str) -> AnyPage | None:
        """A page for this device, which may still be starting. None if the class is full."""
        self._forget_the_ended()
        # A reload asks for its new page before it gives up the old one.
        own = [page for page in self.held if page.device == device]
        dropped = [page for page in self.held if _is_dropped(page)]
        if len(own) >= MOST_EACH or len(self.held) >= self._limit:
            if not (leaving := own or dropped):
                return None
            min(leaving, key=lambda page: page.hang_up is not None).end()
            self._forget_the_ended()
        if self.warm and notebook == self._notebook:
            page = self.warm.pop(0)
        else:
            if len(self.held) + len(self.warm) >= self._limit:
                self.warm.pop().end()
            page = self._start(notebook)
        page.device = device
        page.alone_since = self._latest_arrival = self._clock()
        self.held.append(page)
        return page

    def find(self, page_id: str, device: str) -> AnyPage | None:
        """Another device's page is as hard to find as one that never was."""
        theirs = (page for page in self.held if page.device == device and not page.over)
        return next((page for page in theirs if page.id == page_id), None)

    def tidy(self) -> None:
        now = self._clock()
        for page in self.held:
            patience = DROPPED_SECONDS if page.has_connected else NEVER_CAME_SECONDS
            if page.settled.is_set() and not page.hang_up and now - page.alone_since > patience:
                page.end()
        self._forget_the_ended()
        starting = any(not page.settled.is_set() for page in (*self.warm, *self.held))
        if self.lacking > 0 and not starting and now - self._latest_arrival >= LULL_SECONDS:
            self.warm_one()

    def _forget_the_ended(self) -> None:
        self.warm = [page for page in self.warm if not page.over]
        self.held = [page for page in self.held if not page.over]
