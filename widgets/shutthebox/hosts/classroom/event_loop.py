"""Keeps any one piece of work from holding up the event loop, which the whole class shares."""

import asyncio
import gc
import sys
import time
from collections.abc import Callable, Hashable
from typing import Any, TypeVar, TypeVarTuple

Returned = TypeVar("Returned")
Arguments = TypeVarTuple("Arguments")

# After each system call the loop waits this long for a busy thread. Python's default is 5 ms.
THREAD_SWITCH_SECONDS = 0.0005
BACKLOG_SLICE_SECONDS = 0.005
YOUNG_COLLECTION_SECONDS, FULL_COLLECTION_SECONDS = 0.1, 3600
# A full collection waits until this many Pages have ended for each that is open.
ENDED_FOR_EACH_OPEN = 10
_NEVER = 2**30

_calls: dict[Hashable, asyncio.Future[Any]] = {}


async def once_in_a_thread(
    function: Callable[[*Arguments], Returned], *arguments: *Arguments
) -> Returned:
    """Makes a slow call in a thread. Every later caller with the same arguments shares it."""
    key = function, arguments
    if key not in _calls:
        _calls[key] = asyncio.ensure_future(asyncio.to_thread(function, *arguments))
    returned: Returned = await asyncio.shield(_calls[key])
    return returned


def prefer_the_loop_to_threads() -> None:
    sys.setswitchinterval(THREAD_SWITCH_SECONDS)


class Backlog:
    """Callbacks that are run a few at a time, in order, with other work in between."""

    def __init__(self) -> None:
        self._callbacks: dict[Hashable, Callable[[], None]] = {}

    def add(self, key: Hashable, callback: Callable[[], None]) -> None:
        """Replaces any callback that is still waiting under the same key."""
        if not self._callbacks:
            asyncio.get_running_loop().call_soon(self._run_a_slice)
        self._callbacks[key] = callback

    def run_now(self, key: Hashable) -> None:
        """Runs this key's callback ahead of its turn, if it has one."""
        if callback := self._callbacks.pop(key, None):
            callback()

    def _run_a_slice(self) -> None:
        deadline = time.perf_counter() + BACKLOG_SLICE_SECONDS
        try:
            while self._callbacks and time.perf_counter() < deadline:
                self.run_now(next(iter(self._callbacks)))
        finally:
            if self._callbacks:
                asyncio.get_running_loop().call_soon(self._run_a_slice)


async def collect_garbage(pages_open: Callable[[], int], pages_ended: Callable[[], int]) -> None:
    """Schedules Python's garbage collections for as long as it runs.

    Python counts objects made less objects freed. Each frame frees the one before, so it would let
    a whole class's frames pile up as young objects, and then take a long time to scan them.

    A full collection scans every open Page, and frees little, as a Page is dismantled when it ends.
    It is for any cycles that a notebook's own code makes, so it waits until very many Pages have
    ended, or else for an hour.
    """
    # The libraries are here to stay, so no collection need scan them.
    gc.freeze()
    gc.set_threshold(*gc.get_threshold()[:2], _NEVER)
    ended_before, last_full = pages_ended(), time.monotonic()
    while True:
        await asyncio.sleep(YOUNG_COLLECTION_SECONDS)
        many_ended = pages_ended() - ended_before >= ENDED_FOR_EACH_OPEN * max(1, pages_open())
        if many_ended or time.monotonic() - last_full > FULL_COLLECTION_SECONDS:
            gc.collect()
            ended_before, last_full = pages_ended(), time.monotonic()
        else:
            gc.collect(generation=1)
