"""How long work says how far it has got, and how it is told to stop."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Listener = Callable[[float], None]

_listener: ContextVar[Listener | None] = ContextVar("progress", default=None)


def report(share_done: float) -> None:
    """The listener may raise, to stop the work."""
    if listener := _listener.get():
        listener(share_done)


@contextmanager
def reporting_to(listener: Listener | None) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


@contextmanager
def part(place: int, of: int) -> Iterator[None]:
    """What is reported inside is just one of so many equal parts of the whole, counting from 0."""
    whole = _listener.get()
    with reporting_to(whole and (lambda share_done: whole((place + share_done) / of))):
        yield
