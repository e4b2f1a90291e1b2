"""Takes slow work off the event loop: shares out the workers, and caches outcomes for the class.

Workers are processes, because a thread that is running Python slows every other thread.
"""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Coroutine
from typing import Any

from ...maths.progress import Listener
from ...runtime.page import Page
from ...runtime.work import Job, Outcome, Stop
from .worker import Worker

# There are two, so that one long job cannot hold up all the short ones.
WORKERS = 2
MOST_BYTES_CACHED, LEAST_BYTES_EACH = 8_000_000, 2000
NOTICEABLE_SECONDS = 0.25


class WorkerPool:
    def __init__(self) -> None:
        self._workers = [Worker() for _ in range(WORKERS)]
        # A stack, so that the second worker starts only when the first is busy.
        self._idle: asyncio.LifoQueue[Worker] = asyncio.LifoQueue()
        for worker in self._workers:
            self._idle.put_nowait(worker)
        self._long_job_lock = asyncio.Lock()
        self._under_way: dict[Job, asyncio.Task[Outcome]] = {}
        # Each outcome with its size in bytes, from the least recently used to the most.
        self._cache: OrderedDict[Job, tuple[Outcome, int]] = OrderedDict()
        self._bytes_cached = 0

    def known(self, job: Job) -> Outcome | None:
        if not job.shared or job not in self._cache:
            return None
        self._cache.move_to_end(job)
        return self._cache[job][0]

    async def outcome(self, job: Job) -> Outcome:
        """Runs a short job. A caller that is cancelled before its job starts leaves the queue."""
        if task := self._already_started(job):
            return await asyncio.shield(task)
        worker = await self._idle.get()
        # Another pupil may have asked for the same while this one waited.
        known, task = self.known(job), self._already_started(job)
        if known or task:
            self._idle.put_nowait(worker)
            return known or await self.outcome(job)
        task = asyncio.create_task(self._run(worker, job))
        if job.shared:
            self._under_way[job] = task
        return await asyncio.shield(task)

    async def long_outcome(self, job: Job, progress: Listener) -> Outcome:
        """Runs one long job at a time, leaving a worker for short ones. Cancelling stops it."""
        async with self._long_job_lock:
            if known := self.known(job):
                return known
            worker, loop = await self._idle.get(), asyncio.get_running_loop()

            def tell(share_done: float) -> None:
                loop.call_soon_threadsafe(progress, share_done)

            task = asyncio.create_task(self._run(worker, job, tell))
            try:
                return await asyncio.shield(task)
            except asyncio.CancelledError:
                if not task.done():
                    worker.stop()
                    await asyncio.wait([task])
                raise

    def stop(self) -> None:
        for worker in self._workers:
            worker.stop()

    def _already_started(self, job: Job) -> asyncio.Task[Outcome] | None:
        return self._under_way.get(job) if job.shared else None

    async def _run(self, worker: Worker, job: Job, *progress: Listener) -> Outcome:
        try:
            outcome, size = await asyncio.to_thread(worker.run, job, *progress)
        except Exception as error:
            outcome, size = Outcome(error=error), 0
        self._idle.put_nowait(worker)
        if job.shared:
            self._under_way.pop(job, None)
            if not outcome.error:
                self._add_to_cache(job, outcome, max(size, LEAST_BYTES_EACH))
        return outcome

    def _add_to_cache(self, job: Job, outcome: Outcome, size: int) -> None:
        self._cache[job] = outcome, size
        self._bytes_cached += size
        while self._bytes_cached > MOST_BYTES_CACHED:
            _, (_, freed) = self._cache.popitem(last=False)
            self._bytes_cached -= freed


class PageWorkers:
    """A Page's `Workers`. Its short jobs take turns, so that one Page cannot fill the pool."""

    def __init__(self, page: Page, pool: WorkerPool) -> None:
        self._page, self._pool = page, pool
        self._short_job_lock = asyncio.Lock()
        self._tasks: set[asyncio.Task[None]] = set()

    def known(self, job: Job) -> Outcome | None:
        return self._pool.known(job)

    def start(self, job: Job, slow: Callable[[], None], done: Callable[[Outcome], None]) -> None:
        self._spawn(self._wait_for(job, slow, done))

    def start_long(self, job: Job, progress: Listener, done: Callable[[Outcome], None]) -> Stop:
        def report(share_done: float) -> None:
            if not (task.cancelling() or task.done()):
                with self._page.running():
                    progress(share_done)

        async def wait() -> None:
            outcome = await self._pool.long_outcome(job, report)
            with self._page.running():
                done(outcome)

        task = self._spawn(wait())
        return task.cancel

    def _spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def cancel(self) -> None:
        for task in self._tasks:
            task.cancel()

    async def _wait_for(
        self, job: Job, slow: Callable[[], None], done: Callable[[Outcome], None]
    ) -> None:
        notice = asyncio.get_running_loop().call_later(NOTICEABLE_SECONDS, slow)
        try:
            async with self._short_job_lock:
                outcome = await self._pool.outcome(job)
        finally:
            notice.cancel()
        with self._page.running():
            done(outcome)
