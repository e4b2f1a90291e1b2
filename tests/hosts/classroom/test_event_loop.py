"""What keeps long work from holding up the class."""

import asyncio
import gc
import threading
import weakref
from functools import partial

import pytest

from shutthebox.hosts.classroom import event_loop
from shutthebox.hosts.classroom.warm_up import MOST_JOBS, warm_lesson
from shutthebox.runtime.page import Page
from tests.coroutines import run_apart
from tests.notebooks import write_notebook

threads_used = []


def slow_double(number):
    threads_used.append(threading.current_thread())
    return 2 * number


def test_a_backlog_lets_other_work_in_and_runs_each_keys_latest_callback_once(monkeypatch):
    ticks = iter(range(100))
    # Each slice has time for one callback.
    monkeypatch.setattr(event_loop, "BACKLOG_SLICE_SECONDS", 2)
    monkeypatch.setattr(event_loop, "time", type("Clock", (), {"perf_counter": ticks.__next__}))

    async def work():
        backlog, done = event_loop.Backlog(), []
        for key, name in ("aa", "bb", "cc", "dd", "aA"):
            backlog.add(key, partial(done.append, name))
        backlog.run_now("c")
        for _ in range(4):
            await asyncio.sleep(0)
            done.append(".")
        return "".join(done)

    assert run_apart(work()) == "cA.b.d.."


def test_callers_share_one_call_in_a_thread():
    async def work():
        calls = (event_loop.once_in_a_thread(slow_double, 21) for _ in range(3))
        return await asyncio.gather(*calls), threading.current_thread()

    threads_used.clear()
    answers, loops_thread = run_apart(work())
    assert (answers, len(threads_used), loops_thread in threads_used) == ([42] * 3, 1, False)


@pytest.fixture
def own_collector(monkeypatch):
    monkeypatch.setattr(event_loop, "YOUNG_COLLECTION_SECONDS", 0)
    thresholds = gc.get_threshold()
    yield
    gc.unfreeze()
    gc.set_threshold(*thresholds)


def test_old_garbage_is_collected_only_once_many_pages_have_ended(own_collector):
    async def work():
        ended = 0
        collecting = asyncio.create_task(event_loop.collect_garbage(lambda: 60, lambda: ended))

        async def let_it_collect():
            for _ in range(3):
                await asyncio.sleep(0)

        await let_it_collect()
        page = Page()
        page.cycle, reference = page, weakref.ref(page)
        await let_it_collect()
        del page
        is_freed = []
        for ended in (599, 600):  # noqa: B007
            await let_it_collect()
            is_freed.append(reference() is None)
        collecting.cancel()
        return is_freed

    assert run_apart(work()) == [False, True]


def warmed_up(folder, argument):
    cells = (
        f"import random\nfrom {__name__} import slow_double\n"
        "from shutthebox.runtime.page import current_page",
        f"current_page().worked_out(slow_double, {argument})",
    )

    async def work():
        lesson = await warm_lesson(write_notebook(folder / "mine.ipynb", *cells))
        return lesson, threading.current_thread()

    threads_used.clear()
    lesson, loops_thread = run_apart(work())
    assert loops_thread not in threads_used
    page = Page()
    page.workers = lesson
    return lesson.notebook.run(page)[1]


def test_a_lessons_first_jobs_are_done_once_and_off_the_loop(tmp_path):
    assert (warmed_up(tmp_path, "4"), len(threads_used)) == ([8], 1)


def test_warming_up_ends_even_if_every_run_has_a_new_job(tmp_path):
    assert warmed_up(tmp_path, "random.random()")[0] < 2
    assert len(threads_used) == MOST_JOBS + 1
