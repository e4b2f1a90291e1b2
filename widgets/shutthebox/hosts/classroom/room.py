"""A class in progress: joins its pages, its store and the teacher's page."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any

from ...activities.desk.presenter import DeskPresenter
from ...activities.results.live import LiveResultsPresenter
from ...engine.errors import SaveError
from ...gallery.catalogue import Lesson, lessons_in, shipped_lessons
from ...page.rounds import Report, Round
from ...results.store import ClassStore
from ..ports import StartError
from .door import Door
from .page import Oven, Page
from .pool import Pool

# The device of a teacher who opens a lesson to show it. Its turns are not counted.
TEACHER = "teacher"
TIDY_SECONDS, HEARTBEAT_SECONDS = 0.25, 60

_log = logging.getLogger("shutthebox")


class Room:
    def __init__(self, lesson: Lesson, pupils: int, store: ClassStore, oven: Oven) -> None:
        self.lesson, self.store, self.door = lesson, store, Door(store.code)
        others = [one for one in lessons_in(shipped_lessons()) if one.name != lesson.name]
        self.lessons = [lesson, *others]
        self.pool = Pool(lesson.path, pupils, self._start_page)
        self.desk = DeskPresenter(store, self._devices_here)
        self.desk.is_full = lambda: self.pool.is_full
        self.results = LiveResultsPresenter(store, self.desk.rules)
        self.watchers: set[Callable[[], None]] = set()
        self._oven = oven
        self._living: set[Page] = set()
        self._knows_the_game = False
        self._announced = store.round
        store.changed = self.changed

    async def warm(self, progress: Callable[[int, int], None]) -> None:
        """One page goes first, so that a notebook with a mistake in it is reported once."""
        total = self.pool.lacking
        progress(0, total)
        first = self.pool.warm_one()
        await first.settled.wait()
        if first.line is None or first.line.saw_an_error or not first.html:
            raise StartError(f"{self.lesson.path.name} does not run, for the reason above.")
        rest = [self.pool.warm_one() for _ in range(self.pool.lacking)]
        progress(1, len(rest) + 1)
        waits = asyncio.as_completed([page.settled.wait() for page in rest])
        for done, wait in enumerate(waits, start=2):
            await wait
            progress(done, len(rest) + 1)

    async def keep_house(self, port: int) -> None:
        while True:
            with self._despite_a_full_disk():
                self.store.still_running(port)
            for _ in range(round(HEARTBEAT_SECONDS / TIDY_SECONDS)):
                self.pool.tidy()
                await asyncio.sleep(TIDY_SECONDS)

    async def close(self) -> None:
        while self._living:
            for page in self._living:
                page.end()
            await asyncio.wait([page.life for page in self._living])

    def nickname(self, device: str) -> str:
        if device != TEACHER:
            with self._despite_a_full_disk():
                self.store.nickname(device)
        return self.store.nicknames.get(device, "Teacher")

    def tell_the_round(self, page: Page) -> None:
        """The teacher's rules are for the class's lesson. On others, only the results count."""
        now = self.store.round
        if page.line:
            page.line.tell(asdict(now if page.notebook == self.lesson.path else Round(now.id)))

    def changed(self) -> None:
        if self._announced != self.store.round:
            self._announced = self.store.round
            for page in self.pool.held:
                if page.has_connected:
                    self.tell_the_round(page)
        for watcher in self.watchers:
            watcher()

    def _start_page(self, notebook: Path) -> Page:
        page = Page(notebook, self._oven, self._hear)
        self._living.add(page)
        page.life.add_done_callback(lambda _: self._living.discard(page))
        return page

    def _hear(self, page: Page, said: dict[str, Any]) -> None:
        if "report" in said and page.device not in ("", TEACHER):
            with self._despite_a_full_disk():
                self.store.record(page.device, Report(*said["report"]))
        elif "game" in said and page.notebook == self.lesson.path and not self._knows_the_game:
            self._knows_the_game = True
            self.desk.use_lesson(said["game"], said["settings"])
            self.changed()

    def _devices_here(self) -> set[str]:
        return {page.device for page in self.pool.held if page.hang_up}

    @contextmanager
    def _despite_a_full_disk(self) -> Iterator[None]:
        """Pupils play on, and the teacher is told."""
        try:
            yield
        except SaveError as error:
            if self.results.trouble != str(error):
                _log.error("%s", error)
            self.results.trouble = str(error)
            self.changed()
