"""Slow work, such as odds, simulations and reading a sheet, that a host may do elsewhere.

A presenter calls `self.work(function, *arguments)`. In a kernel that just calls the function. Where
pupils share a process it raises `StillWorkingError`, and the action or the view is tried again when
the answer has come. So an action must call it before it changes anything.

*Long* work takes seconds. It is done aside on every host, and goes on only for as long as each view
asks for it. The view catches the error, which says how far the work has got.
"""

import time
from collections.abc import Callable
from typing import Any, NamedTuple, Protocol, TypeVar

from ..locale import say
from ..maths.progress import Listener, reporting_to

Answer = TypeVar("Answer")
Stop = Callable[[], object]

TOO_SLOW = say("That took too long to work out. Try something smaller.")
FAILED = say("That could not be worked out. Please try again.")
SECONDS_BETWEEN_REPORTS = 0.2


class StillWorkingError(Exception):
    """The answer is on its way."""

    def __init__(self, is_long: bool = False, share_done: float = 0) -> None:
        self.is_long, self.share_done = is_long, share_done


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


class Work(Protocol):
    def __call__(
        self,
        function: Callable[..., Answer],
        *arguments: Any,
        shared: bool = True,
        long: bool = False,
    ) -> Answer: ...


class Workers(Protocol):
    """What a host gives a Page, to take its jobs away."""

    def known(self, job: Job) -> Outcome | None: ...

    def start(self, job: Job, slow: Callable[[], None], done: Callable[[Outcome], None]) -> None:
        """Calls `slow` if the pupil has had time to notice the wait, and `done` in the end."""

    def start_long(self, job: Job, progress: Listener, done: Callable[[Outcome], None]) -> Stop:
        """Once it has been stopped, it calls neither."""


def at_once(
    function: Callable[..., Answer], *arguments: Any, shared: bool = True, long: bool = False
) -> Answer:
    return function(*arguments)


def _now_and_then(progress: Listener) -> Listener:
    last, furthest = time.monotonic(), 0.0

    def listen(share_done: float) -> None:
        nonlocal last, furthest
        furthest = max(furthest, share_done)
        if time.monotonic() > last + SECONDS_BETWEEN_REPORTS:
            progress(furthest)
            last = time.monotonic()

    return listen
