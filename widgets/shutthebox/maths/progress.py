"""Progress reports from a long job, which are also the points at which it can be cancelled."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Listener = Callable[[float], None]

_listener: ContextVar[Listener | None] = ContextVar("progress", default=None)


def report(share_done: float) -> None:
    """Tells the listener what share is done, from 0 to 1. The listener may raise, to cancel."""
    if listener := _listener.get():
        listener(share_done)


@contextmanager
def reporting_to(listener: Listener | None) -> Iterator[None]:
    """Sends the block's reports to this listener. None silences them."""
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


@contextmanager
def part(index: int, of: int) -> Iterator[None]:
    """Scales the block's reports to be part number `index`, from 0, of so many equal parts."""
    whole = _listener.get()
    with reporting_to(whole and (lambda share_done: whole((index + share_done) / of))):
        yield
