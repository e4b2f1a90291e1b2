"""One activity's slow work: the jobs that are away, and the answers that are still needed."""

import threading
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any

from ..maths.progress import Listener
from .page import Page
from .work import Job, Outcome, Pending, Stop, at_once


@dataclass
class LongJob:
    job: Job
    stop: Stop = lambda: None
    share_done: float = 0
    # Whether the frame that is being drawn has asked for it.
    is_wanted: bool = False


class Jobs:
    def __init__(
        self, page: Page, on_slow: Callable[[], None], on_done: Callable[[], None]
    ) -> None:
        self._page, self._on_slow, self._on_done = page, on_slow, on_done
        self._away: Job | None = None
        self._long: LongJob | None = None
        self._next_long: Job | None = None
        self.are_slow = False
        # Lists, since a job's arguments can be compared but may not be hashable.
        self._lately_used: list[tuple[Job, Outcome]] = []
        self._older: list[tuple[Job, Outcome]] = []

    def fetch(self, job: Job, long: bool) -> Outcome | Pending:
        """Gives a job's outcome if it is known, and otherwise sees that the job is started."""
        if known := _find(job, self._lately_used):
            return known
        outcome = _find(job, self._older) or (self._fetch_long(job) if long else self._fetch(job))
        if isinstance(outcome, Outcome):
            self._lately_used.append((job, outcome))
        return outcome

    def forget_the_unused(self) -> None:
        """An answer is kept, and long work goes on, for as long as each frame asks for it."""
        self._older, self._lately_used = self._lately_used, []
        if self._long and not self._long.is_wanted:
            self._long.stop()
            self._long = None
        if self._long:
            self._long.is_wanted = False
        elif self._next_long:
            self._start_long(self._next_long)
        self._next_long = None

    def forget_failures(self) -> None:
        """So that a pupil who tries again has the job done again."""
        self._lately_used = [one for one in self._lately_used if not one[1].error]
        self._older = [one for one in self._older if not one[1].error]

    def _fetch(self, job: Job) -> Outcome | Pending:
        workers = self._page.workers
        if workers is None:
            return at_once(job)
        if outcome := workers.known(job):
            return outcome
        if self._away is None:
            self._away = job
            workers.start(job, self._slow, lambda outcome: self._done(job, outcome))
        return Pending()

    def _fetch_long(self, job: Job) -> Outcome | Pending:
        workers = self._page.workers
        if not (workers or self._page.has_threads):
            return self._fetch(job)
        if workers and (outcome := workers.known(job)):
            return outcome
        if self._long is None:
            self._start_long(job)
        if self._long and self._long.job == job:
            self._long.is_wanted = True
            return Pending(self._long.share_done)
        self._next_long = self._next_long or job
        return Pending()

    def _start_long(self, job: Job) -> None:
        self._long = started = LongJob(job)

        def progress(share_done: float) -> None:
            started.share_done = share_done
            self._on_done()

        def done(outcome: Outcome) -> None:
            self._long = None
            self._lately_used.append((job, outcome))
            self._on_done()

        if self._page.workers:
            started.stop = self._page.workers.start_long(job, progress, done)
        else:
            started.stop = start_in_a_thread(job, progress, done, self._page.lock)

    def _slow(self) -> None:
        self.are_slow = True
        self._on_slow()

    def _done(self, job: Job, outcome: Outcome) -> None:
        self._away, self.are_slow = None, False
        self._lately_used.append((job, outcome))
        self._on_done()


def _find(job: Job, outcomes: list[tuple[Job, Outcome]]) -> Outcome | None:
    return next((outcome for known, outcome in outcomes if known == job), None)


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
