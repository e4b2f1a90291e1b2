"""A lesson page whose cells run in a kernel of its own."""

import asyncio
import logging
from collections.abc import Mapping
from contextlib import AsyncExitStack
from dataclasses import asdict
from typing import Any

from ....lesson.gallery.lessons import Lesson
from ....locale import Language
from ....locale.serialisation import from_json
from ....runtime.class_line import ClassLine, Limits, SaveReport, WorkReport
from ....runtime.plan import PlannedActivity
from ....runtime.rounds import ContestGame, Report, Round
from ....teacher.store.books import Book
from ..open_pages import OpenPage
from .connection import KernelConnection
from .launcher import Launcher

SLOWEST_START_SECONDS = 120

_log = logging.getLogger("shutthebox")


class KernelPage(OpenPage):
    HAS_A_KERNEL = True

    def __init__(
        self, lesson: Lesson, book: Book | None, line: ClassLine, launcher: Launcher
    ) -> None:
        super().__init__(lesson, book)
        self._line, self._launcher = line, launcher
        self.connection: KernelConnection | None = None
        self._task: asyncio.Task[None] | None = None
        self._html: str | None = None
        self._planned: list[PlannedActivity] = []
        self._started_or_failed = asyncio.Event()

    async def start(self, language: Language, page_values: Mapping[str, object]) -> str | None:
        if self.has_ended:
            return None
        self._task = asyncio.create_task(self._run({"language": language.code}))
        self._launcher.page_tasks.add(self._task)
        self._task.add_done_callback(self._launcher.page_tasks.discard)
        self._task.add_done_callback(lambda _: self._started_or_failed.set())
        await self._started_or_failed.wait()
        return None if self.has_ended else self._html

    def start_round(self, new: Round) -> None:
        if self.connection:
            self.connection.tell({"round": asdict(new)})

    def limit(self, new: Limits) -> None:
        if self.connection:
            self.connection.tell({"limits": new})

    async def planned(self) -> list[PlannedActivity]:
        if self.connection and not self.has_ended:
            self.connection.tell({"describe": True})
            await self.connection.catch_up()
        return self._planned

    def end(self) -> None:
        # Cancelling the task a second time could interrupt its clean-up, and leak the kernel.
        if self._task and not self.has_ended:
            self._task.cancel()
        super().end()

    async def _run(self, visitor: dict[str, str]) -> None:
        """Starts the kernel and renders the lesson, and then waits for the kernel to stop."""
        launcher, path = self._launcher, self.lesson.path
        async with AsyncExitStack() as stack:
            try:
                async with launcher.starting, asyncio.timeout(SLOWEST_START_SECONDS):
                    manager = await stack.enter_async_context(launcher.kernel(path.parent))
                    client = manager.client(context=manager.context)
                    # A kernel has one connection for each session id. Voila uses the default.
                    client.session.session = self.id
                    stack.callback(client.stop_channels)
                    await client.wait_for_ready()
                    self.connection = KernelConnection(client, self._receive)
                    relay = asyncio.create_task(self.connection.run())
                    stack.push_async_callback(_stop, relay)
                    self.connection.tell({"seed": self.seed})
                    await self.connection.catch_up()
                    self._html = await launcher.render(
                        path, self.id, manager, visitor, self._note_a_mistake
                    )
                    await self.connection.catch_up()
                self._started_or_failed.set()
                while await manager.is_alive() and not relay.done():
                    await asyncio.wait([relay], timeout=1)
            except TimeoutError:
                _log.error(
                    "%s was still running after %s seconds.", path.name, SLOWEST_START_SECONDS
                )
            except Exception as error:
                _log.error("%s could not start: %r", path.name, error)
            finally:
                super().end()

    def _note_a_mistake(self) -> None:
        self.saw_an_error = True

    def _receive(self, message: dict[str, Any]) -> None:
        """Handles a message from extension.py."""
        if "report" in message:
            self._line.report(Report(*message["report"]))
        elif "progress" in message:
            self._line.report_progress(ContestGame(*message["progress"]))
        elif "work" in message:
            self._line.report_work(WorkReport.from_json(from_json(message["work"])))
        elif "save" in message:
            self._line.report_save(SaveReport(*message["save"]))
        elif "planned" in message:
            self._planned = [
                PlannedActivity.from_json(fields) for fields in from_json(message["planned"])
            ]
        elif "game" in message:
            self._line.announce(message["game"], message["settings"])


async def _stop(relay: asyncio.Task[None]) -> None:
    """It must have stopped reading before its sockets are closed."""
    relay.cancel()
    await asyncio.wait([relay])
