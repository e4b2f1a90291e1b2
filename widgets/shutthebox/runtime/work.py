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

Answer = TypeVar("Answer")
Arguments = TypeVarTuple("Arguments")
Stop = Callable[[], object]

TOO_SLOW = say("That took too long to work out. Try something smaller.")
FAILED = say("That could not be worked out. Please try again.")
SECONDS_BETWEEN_REPORTS = 0.2


class StillWorkingError(Exception):
    """The answer is on its way."""

    def __init__(self, is_long: bool = False, share_done: float = 0) -> None:
        self.is_long, self.share_done = is_long, share_done


@dataclass(frozen=True)
class Pending:
    """Stands for an answer that has not come yet."""

    # Only long work reports its progress.
    share_done: float = 0


class Outcome(NamedTuple):
    answer: Any = None
    error: Exception | None = None


class Job(NamedTuple):
    """A module's own function, whose answer depends only on its arguments."""

    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    # Whether other pupils are likely to want the same answer.
    shared: bool

    def run(self, progress: Listener | None = None) -> Outcome:
        try:
            with reporting_to(progress and _now_and_then(progress)):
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
        function: Callable[[*Arguments], Answer],
        *arguments: *Arguments,
        shared: bool = True,
        long: bool = False,
    ) -> Answer | Pending:
        outcome = self.fetch(Job(function, arguments, shared), long)
        if isinstance(outcome, Pending):
            return outcome
        if outcome.error:
            raise outcome.error
        answer: Answer = outcome.answer
        return answer

    def wait_for(
        self, function: Callable[[*Arguments], Answer], *arguments: *Arguments, shared: bool = True
    ) -> Answer:
        answer = self.poll(function, *arguments, shared=shared)
        if isinstance(answer, Pending):
            raise StillWorkingError
        return answer

    def __call__(  # TRANSITIONAL
        self, function: Callable[..., Answer], *args: Any, shared: bool = True, long: bool = False
    ) -> Answer:
        answer = self.poll(function, *args, shared=shared, long=long)
        if isinstance(answer, Pending):
            raise StillWorkingError(long, answer.share_done)
        return answer


class Workers(Protocol):
    """What a host gives a Page, to take its jobs away."""

    def known(self, job: Job) -> Outcome | None: ...

    def start(self, job: Job, slow: Callable[[], None], done: Callable[[Outcome], None]) -> None:
        """Calls `slow` if the pupil has had time to notice the wait, and `done` in the end."""

    def start_long(self, job: Job, progress: Listener, done: Callable[[Outcome], None]) -> Stop:
        """Once it has been stopped, it calls neither."""


def at_once(job: Job, long: bool = False) -> Outcome:
    return Outcome(job.function(*job.arguments))


def _now_and_then(progress: Listener) -> Listener:
    last, furthest = time.monotonic(), 0.0

    def listen(share_done: float) -> None:
        nonlocal last, furthest
        furthest = max(furthest, share_done)
        if time.monotonic() > last + SECONDS_BETWEEN_REPORTS:
            progress(furthest)
            last = time.monotonic()

    return listen
