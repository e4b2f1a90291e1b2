"""Runs one activity's jobs, in workers or in a thread, and caches the outcomes that it needs."""

import threading
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Protocol

from ..maths.progress import Listener
from .work import Job, Outcome, Pending, Stop, Workers, at_once

# A list of pairs, since a job's arguments can be compared but may not be hashable.
Outcomes = list[tuple[Job, Outcome]]


class JobHost(Protocol):
    """The part of a `Page` that says where jobs run."""

    workers: Workers | None
    has_threads: bool

    @property
    def lock(self) -> AbstractContextManager[object]: ...


@dataclass
class LongJob:
    job: Job
    stop: Stop = lambda: None
    share_done: float = 0
    # Whether the frame that is being drawn has asked for it.
    is_wanted: bool = False


class Jobs:
    """At most one short job and one long job run at a time."""

    def __init__(
        self, host: JobHost, on_slow: Callable[[], None], on_news: Callable[[], None]
    ) -> None:
        """Calls `on_slow` when a wait becomes noticeable, and `on_news` for progress or an end."""
        self._host, self._on_slow, self._on_news = host, on_slow, on_news
        self._short: Job | None = None
        self._long: LongJob | None = None
        self._next_long: Job | None = None
        # Whether the short job has run for long enough that a pupil would notice.
        self.are_slow = False
        self._used_since_last_frame: Outcomes = []
        self._used_by_last_frame: Outcomes = []

    def fetch(self, job: Job, long: bool) -> Outcome | Pending:
        """Gives a job's outcome if it is known, and otherwise sees that the job is started."""
        if cached := _find(job, self._used_since_last_frame):
            return cached
        outcome = _find(job, self._used_by_last_frame) or (
            self._fetch_long(job) if long else self._fetch_short(job)
        )
        if isinstance(outcome, Outcome):
            self._used_since_last_frame.append((job, outcome))
        return outcome

    def forget_unused(self) -> None:
        """Drops each outcome, and stops any long job, that the latest frame did not ask for."""
        self._used_by_last_frame, self._used_since_last_frame = self._used_since_last_frame, []
        if self._long and not self._long.is_wanted:
            self._long.stop()
            self._long = None
        if self._long:
            self._long.is_wanted = False
        elif self._next_long:
            self._start_long(self._next_long)
        self._next_long = None

    def forget_failures(self) -> None:
        """Drops the outcomes that are errors, so that trying again runs the job again."""
        for outcomes in (self._used_since_last_frame, self._used_by_last_frame):
            outcomes[:] = [(job, outcome) for job, outcome in outcomes if not outcome.error]

    def _fetch_short(self, job: Job) -> Outcome | Pending:
        workers = self._host.workers
        if workers is None:
            return at_once(job)
        if outcome := workers.known(job):
            return outcome
        if self._short is None:
            self._start_short(job, workers)
        return Pending()

    def _start_short(self, job: Job, workers: Workers) -> None:
        self._short = job

        def slow() -> None:
            self.are_slow = True
            self._on_slow()

        def done(outcome: Outcome) -> None:
            self._short, self.are_slow = None, False
            self._used_since_last_frame.append((job, outcome))
            self._on_news()

        workers.start(job, slow, done)

    def _fetch_long(self, job: Job) -> Outcome | Pending:
        workers = self._host.workers
        if not (workers or self._host.has_threads):
            return at_once(job)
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
            self._on_news()

        def done(outcome: Outcome) -> None:
            self._long = None
            self._used_since_last_frame.append((job, outcome))
            self._on_news()

        if self._host.workers:
            started.stop = self._host.workers.start_long(job, progress, done)
        else:
            started.stop = _start_in_a_thread(job, progress, done, self._host.lock)


def _find(job: Job, outcomes: Outcomes) -> Outcome | None:
    return next((outcome for known, outcome in outcomes if known == job), None)


class _StoppedError(Exception):
    """Ends a stopped job's thread, the next time that the job reports its progress."""


def _start_in_a_thread(
    job: Job,
    progress: Listener,
    done: Callable[[Outcome], None],
    lock: AbstractContextManager[object],
) -> Stop:
    """Starts a long job in a kernel, which has no workers, and leaves the kernel free for taps."""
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
