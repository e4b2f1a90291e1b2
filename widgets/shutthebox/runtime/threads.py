"""Long work in a kernel, where a thread leaves the page free for taps."""

import threading
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any

from ..maths.progress import Listener
from .work import Job, Outcome, Stop


class _StoppedError(Exception):
    pass


def start_in_a_thread(
    job: Job, progress: Listener, done: Callable[[Outcome], None], lock: AbstractContextManager[Any]
) -> Stop:
    stopped = threading.Event()

    def report(share_done: float) -> None:
        with lock:
            if stopped.is_set():
                raise _StoppedError
            progress(share_done)

    def run() -> None:
        outcome = job.run(report)
        with lock:
            if not stopped.is_set():
                done(outcome)

    threading.Thread(target=run, daemon=True).start()
    return stopped.set
