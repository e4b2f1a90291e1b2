"""On Windows, a virtual environment's python.exe only launches the real Python and waits for it."""

import os
import sys
import time
from contextlib import suppress

import psutil
import pytest

from scripts.servers import wait_for
from shutthebox.hosts.classroom.trial import trying
from shutthebox.hosts.classroom.worker import Worker
from shutthebox.runtime.work import Job
from tests.notebooks import write_notebook

GETPID = Job(os.getpid, (), False)


@pytest.fixture(autouse=True)
def launcher(tmp_path, monkeypatch):
    """Gives other systems a launcher too. Unlike Windows', it does not end its child as it dies."""
    if os.name != "nt":
        script = tmp_path / "python"
        script.write_text(f'#!/bin/sh\n"{sys.executable}" "$@"\nexit $?\n')
        script.chmod(0o700)
        monkeypatch.setattr(sys, "executable", str(script))


def has_ended(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    return True


def test_a_worker_that_has_grown_is_replaced_and_a_small_one_is_not():
    worker, hoard = Worker(), "import sys; sys.hoard = b'x' * 100_000_000"
    first = worker.run(GETPID)[0].answer
    assert psutil.Process(first).ppid() != os.getpid()
    assert worker.run(GETPID)[0].answer == first
    assert worker.run(Job(exec, (hoard,), False))[0].error is None
    second = worker.run(GETPID)[0].answer
    worker.stop()
    assert second != first
    wait_for(lambda: has_ended(first) and has_ended(second), "both workers to end")


def test_a_job_that_takes_too_long_is_stopped():
    outcome, _ = Worker(longest_seconds=0.5).run(Job(time.sleep, (600,), False))
    assert "too long" in str(outcome.error)


def test_a_trial_that_is_given_up_leaves_no_process(tmp_path):
    note = tmp_path / "pid"
    cell = "import os, time\nprint(os.getpid(), file=open('pid', 'w'), flush=True)\ntime.sleep(600)"
    with trying(write_notebook(tmp_path / "mine.ipynb", cell)):
        pid = int(wait_for(lambda: note.exists() and note.read_text(), "the trial to start"))
    wait_for(lambda: has_ended(pid), "the trial to end")
