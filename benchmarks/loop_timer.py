"""Runs `shutthebox`, and logs each time that its event loop is held up.

python loop_timer.py LOG ARGUMENTS...

Each line of the log has the time, and the hold's length in seconds: first by the clock, and then
in this process's CPU time, which other programs do not affect.
"""

import asyncio
import selectors
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, TextIO

from shutthebox.cli import main

SHORTEST_LOGGED_SECONDS = 0.002
# The loop's wait for sockets is cut to this, so a longer one means that a thread held it up.
LONGEST_WAIT_SECONDS = 0.001


def timed(function: Callable[..., Any], log: TextIO) -> Callable[..., Any]:
    def run(*arguments: Any) -> Any:
        started, cpu_at_the_start = time.time(), time.process_time()
        try:
            return function(*arguments)
        finally:
            if (seconds := time.time() - started) > SHORTEST_LOGGED_SECONDS:
                print(started, seconds, time.process_time() - cpu_at_the_start, file=log)

    return run


def time_the_loop(log: TextIO) -> None:
    select = selectors.DefaultSelector.select

    def select_briefly(selector: Any, timeout: float | None = None) -> Any:
        return select(selector, 0 if timeout == 0 else LONGEST_WAIT_SECONDS)

    # Every callback, and every step of a task, is run by a Handle.
    setattr(asyncio.Handle, "_run", timed(asyncio.Handle._run, log))  # noqa: B010
    setattr(selectors.DefaultSelector, "select", timed(select_briefly, log))  # noqa: B010


if __name__ == "__main__":
    with Path(sys.argv[1]).open("w", buffering=1) as log:
        time_the_loop(log)
        sys.exit(main(sys.argv[2:]))
