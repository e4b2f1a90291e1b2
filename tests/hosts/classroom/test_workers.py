import asyncio
import os
import time

import pytest

from shutthebox import Rules, SettingError
from shutthebox.hosts.classroom import workers
from shutthebox.hosts.classroom.worker import Worker
from shutthebox.runtime.work import Job
from tests.coroutines import run_apart


@pytest.fixture
def pool():
    pool = workers.WorkerPool()
    yield pool
    pool.stop()


def test_a_shared_job_is_done_once_for_the_whole_class(pool):
    shared, own = Job(os.urandom, (8,), True), Job(os.urandom, (8,), False)

    async def ask():
        together = await asyncio.gather(*(pool.outcome(job) for job in [shared] * 5 + [own] * 5))
        return [outcome.answer for outcome in together]

    answers = run_apart(ask())
    assert set(answers[:5]) == {pool.known(shared).answer}
    assert (len(set(answers[5:])), pool.known(own)) == (5, None)


def test_only_so_much_is_cached(pool):
    jobs = [Job(bytes, (workers.MOST_BYTES_CACHED // 3 + extra,), True) for extra in range(3)]

    async def ask():
        for job in jobs:
            await pool.outcome(job)

    run_apart(ask())
    assert [pool.known(job) is not None for job in jobs] == [False, True, True]


def test_a_worker_survives_an_error_and_is_replaced_if_it_dies_or_takes_too_long():
    worker, impatient = Worker(), Worker(longest_seconds=0.2)
    first = worker.run(Job(os.getpid, (), False))[0].answer
    assert isinstance(worker.run(Job(Rules, (9,), False))[0].error, SettingError)
    assert worker.run(Job(os.getpid, (), False))[0].answer == first != os.getpid()
    assert "try again" in str(worker.run(Job(os._exit, (1,), False))[0].error)
    assert worker.run(Job(os.getpid, (), False))[0].answer not in (first, None)
    assert "too long" in str(impatient.run(Job(time.sleep, (60,), False))[0].error)
    worker.stop()


def test_long_work_says_how_far_it_is_leaves_a_worker_free_and_can_be_stopped(pool):
    endless = (
        "import time; from shutthebox.maths import progress\n"
        "while True: progress.report(0.5); time.sleep(0.01)"
    )
    quick = Job(abs, (-1,), True)

    async def ask():
        heard = asyncio.Queue()
        first, second = (
            asyncio.create_task(pool.long_outcome(job, heard.put_nowait))
            for job in (Job(exec, (endless,), True), quick)
        )
        assert await heard.get() == 0.5
        assert (await pool.outcome(Job(abs, (-2,), True))).answer == 2
        assert not second.done()
        first.cancel()
        return (await second).answer

    assert run_apart(ask()) == pool.known(quick).answer == 1


@pytest.mark.parametrize(
    "code",
    [
        "print('Hello', flush=True)",
        "import os; os.write(1, b'Hello')",
        "import contextlib, io, time\n"
        "from shutthebox.maths import progress\n"
        "with contextlib.redirect_stdout(io.StringIO()): time.sleep(0.21); progress.report(0.5)",
    ],
)
def test_what_a_job_does_with_its_output_cannot_spoil_its_answer(code):
    worker = Worker()
    assert worker.run(Job(exec, (code,), False))[0] == (None, None)
    assert worker.run(Job(abs, (-1,), False))[0] == (1, None)
    worker.stop()
