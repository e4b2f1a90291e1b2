"""Starts a trial's child process, and collects its findings."""

import json
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from ..processes import kill
from .findings import Failure, Findings

# The child times its own runs. This allows for its start, in case a cell blocks its timer.
GRACE_SECONDS = 50


@contextmanager
def trial_runs(
    notebook: Path,
    longest_seconds: float,
    environment: Mapping[str, str] | None = None,
    folder: Path | None = None,
    seed: int | None = None,
) -> Iterator[Iterator[Findings]]:
    """Gives the findings of run after run, until one fails.

    The first run starts at once, and each later one when it is asked for. `environment` and
    `seed` are the Page's. The cells run in `folder`, or else beside the notebook.
    """
    arguments = [str(notebook), str(longest_seconds), json.dumps([dict(environment or {}), seed])]
    child = subprocess.Popen(
        # -P hides the modules beside the notebook, which only a kernel can give to each Page.
        [sys.executable, "-P", "-m", f"{__package__}.child", *arguments],
        cwd=folder or notebook.parent,
        env=os.environ | {"MPLBACKEND": "agg", "PYTHONIOENCODING": "utf-8"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )
    with child:
        try:
            yield _runs_of(child, longest_seconds + GRACE_SECONDS)
        finally:
            kill(child)


def _runs_of(child: subprocess.Popen[bytes], patience: float) -> Iterator[Findings]:
    assert child.stdin
    while True:
        yield (findings := _next_findings(child, patience))
        if findings.failure:
            return
        # If the child has died, the next read says so.
        with suppress(OSError):
            os.write(child.stdin.fileno(), b"\n")


def _next_findings(child: subprocess.Popen[bytes], patience: float) -> Findings:
    assert child.stdout
    timed_out = threading.Event()

    def give_up() -> None:
        timed_out.set()
        kill(child)

    deadline = threading.Timer(patience, give_up)
    deadline.start()
    try:
        findings: Findings = pickle.load(child.stdout)
    except (EOFError, pickle.UnpicklingError):
        findings = Findings(Failure("timeout" if timed_out.is_set() else "crash"))
    finally:
        deadline.cancel()
    return findings
