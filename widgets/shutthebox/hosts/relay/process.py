"""Starts, watches and stops the process of a hosted class.

The class has a process of its own, so that no fault in it can stop or hold up Jupyter.
"""

import asyncio
import json
import logging
import os
import subprocess
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from ...locale import say
from ..classroom.hosted_messages import News, Setup
from ..classroom.venue import Hosted
from ..processes import start_apart

MODULE = "shutthebox.hosts.classroom.hosted"
# A class that crashes is started again, but not for ever.
MOST_RESTARTS = 3


class ClassProcess:
    def __init__(self, venue: Hosted, on_use: Callable[[], None], log: logging.Logger) -> None:
        self.venue, self._on_use, self._log = venue, on_use, log
        # Why the class last failed to start, or stopped unasked. Empty if it did neither.
        self.problem = ""
        # The folder of lessons that the class was last started with.
        self.folder: Path | None = None
        self._child: subprocess.Popen[bytes] | None = None
        self._port: int | None = None
        self._is_ending = False
        # This is clear while the process is starting or ending.
        self._is_settled = asyncio.Event()
        self._is_settled.set()

    async def port(self) -> int | None:
        """Gives the port that the class is listening on. None if no class is running."""
        await self._is_settled.wait()
        return self._port

    async def start(self, folder: Path) -> None:
        """Starts a class with the lessons in this folder, unless one is running."""
        await self._is_settled.wait()
        if not self._child:
            self.problem, self.folder = "", folder
            self._launch(MOST_RESTARTS)
        await self._is_settled.wait()

    async def end(self) -> None:
        """Ends the period, and waits for the process to exit."""
        if await self.port() and self._child:
            self._port, self._is_ending = None, True
            self._is_settled.clear()
            _write_line(self._child, "end")
        await self._is_settled.wait()

    def _launch(self, restarts_left: int) -> None:
        # The class has no need of Jupyter's tokens, so it is given none to leak.
        environment = {name: value for name, value in os.environ.items() if "TOKEN" not in name}
        # NumPy would otherwise start a thread for each core.
        environment.setdefault("OPENBLAS_NUM_THREADS", "1")
        self._child = child = start_apart(MODULE, environment)
        self._is_settled.clear()
        venue, loop = self.venue, asyncio.get_running_loop()
        setup = Setup(
            base=venue.base,
            key=venue.key,
            binder=venue.binder,
            idle_seconds=venue.idle_seconds,
            folder=str(self.folder),
        )
        _write_line(child, json.dumps(setup))

        def listen() -> None:
            assert child.stdout
            # Jupyter's event loop may close first, as Jupyter stops.
            with suppress(RuntimeError):
                for line in child.stdout:
                    loop.call_soon_threadsafe(self._receive, json.loads(line))
                loop.call_soon_threadsafe(self._note_the_exit, child.wait(), restarts_left)

        # Jupyter's event loop on Windows cannot watch a pipe, so a thread does.
        threading.Thread(target=listen, daemon=True).start()

    def _receive(self, news: News) -> None:
        if "port" in news:
            self._port = news["port"]
            self._is_settled.set()
        elif "problem" in news:
            self.problem = news["problem"]
        elif "is_in_use" in news:
            self._on_use()

    def _note_the_exit(self, status: int, restarts_left: int) -> None:
        has_crashed = bool(status) and not self._is_ending
        self._child, self._port, self._is_ending = None, None, False
        if has_crashed:
            self._log.error("The class's process stopped with status %s.", status)
        if has_crashed and restarts_left:
            return self._launch(restarts_left - 1)
        if has_crashed:
            self.problem = say("The class keeps stopping. Jupyter's log may say why.")
        return self._is_settled.set()


def _write_line(child: subprocess.Popen[bytes], line: str) -> None:
    """Ignores a child that has died, as the thread that listens to it deals with that."""
    assert child.stdin
    with suppress(OSError):
        os.write(child.stdin.fileno(), f"{line}\n".encode())
