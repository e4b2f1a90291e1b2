"""Slow work, such as odds, simulations and reading a sheet, that a host may do elsewhere.

A presenter asks its `Work` for a function's answer, in one of two ways:

- `wait_for` returns the answer. If that is not ready, the action or the view that asked is
  abandoned, and is run again from its start once the answer has come. So an action must not change
  anything before its last `wait_for`.
- `poll` returns the answer or `Pending`, and the activity is drawn again when the answer comes.

*Long* work takes seconds, and so can only be polled. It runs in the background on every host, and
is stopped as soon as a view no longer polls for it.
"""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol, TypeVar, TypeVarTuple

from ..locale import say
from ..maths.progress import Listener, reporting_to

Returned = TypeVar("Returned")
Arguments = TypeVarTuple("Arguments")
Stop = Callable[[], object]

TOO_SLOW = say("That took too long to work out. Try something smaller.")
FAILED = say("That could not be worked out. Please try again.")
SECONDS_BETWEEN_REPORTS = 0.2


class StillWorkingError(Exception):
    """Abandons an action or a view until a job has finished. Only this module names it."""


@dataclass(frozen=True)
class Pending:
    """Stands for an answer that has not come yet."""

    # Only long work reports its progress.
    share_done: float = 0


class Outcome(NamedTuple):
    """What a job returned, or else what it raised."""

    answer: Any = None
    error: Exception | None = None


class Job(NamedTuple):
    """A call to a top-level function, whose answer depends only on its arguments."""

    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    # Whether other pupils are likely to want the same answer.
    shared: bool

    def run(self, progress: Listener | None = None) -> Outcome:
        try:
            with reporting_to(progress and _throttled(progress)):
                return Outcome(self.function(*self.arguments))
        except Exception as error:
            return Outcome(error=error)


class Work:
    """A presenter's way to ask for slow work. Until an activity takes it over, nothing waits."""

    def __init__(self) -> None:
        # Takes a job, and whether it is long.
        self.fetch: Callable[[Job, bool], Outcome | Pending] = at_once

    def poll(
        self,
        function: Callable[[*Arguments], Returned],
        *arguments: *Arguments,
        shared: bool = True,
        long: bool = False,
    ) -> Returned | Pending:
        outcome = self.fetch(Job(function, arguments, shared), long)
        if isinstance(outcome, Pending):
            return outcome
        if outcome.error:
            raise outcome.error
        answer: Returned = outcome.answer
        return answer

    def wait_for(
        self,
        function: Callable[[*Arguments], Returned],
        *arguments: *Arguments,
        shared: bool = True,
    ) -> Returned:
        answer = self.poll(function, *arguments, shared=shared)
        if isinstance(answer, Pending):
            raise StillWorkingError
        return answer


def unless_waiting(function: Callable[[], Returned]) -> Returned | Pending:
    """Calls a function, and gives `Pending` if a `wait_for` inside it had to wait."""
    try:
        return function()
    except StillWorkingError:
        return Pending()


class Workers(Protocol):
    """A host's way to run a Page's jobs in the background."""

    def known(self, job: Job) -> Outcome | None:
        """Gives the job's outcome if the host has it cached."""

    def start(self, job: Job, slow: Callable[[], None], done: Callable[[Outcome], None]) -> None:
        """Starts a job. Calls `slow` if the wait becomes noticeable, and `done` at the end."""

    def start_long(self, job: Job, progress: Listener, done: Callable[[Outcome], None]) -> Stop:
        """Starts a long job. Once the job has been stopped, neither callback is called."""


def at_once(job: Job, long: bool = False) -> Outcome:
    """Runs a job here and now. It can serve as a `Work.fetch`."""
    return Outcome(job.function(*job.arguments))


def _throttled(progress: Listener) -> Listener:
    """Passes progress on only a few times a second, and never lets it go backwards."""
    last, furthest = time.monotonic(), 0.0

    def listen(share_done: float) -> None:
        nonlocal last, furthest
        furthest = max(furthest, share_done)
        if time.monotonic() > last + SECONDS_BETWEEN_REPORTS:
            progress(furthest)
            last = time.monotonic()

    return listen
