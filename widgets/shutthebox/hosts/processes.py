"""Starts and stops child processes, in the same way on every system."""

import os
import subprocess
import sys
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, BinaryIO

import psutil

# At the very lowest, 19, a job would wait for minutes on a laptop that is busy with other things.
LOW_PRIORITY = 10


def start_apart(
    module: str, environment: Mapping[str, str] | None = None, windows_flags: int = 0
) -> subprocess.Popen[bytes]:
    """Runs a module in its own process group, as Ctrl-C is meant for the server, which stops it."""
    command, pipe = [sys.executable, "-P", "-m", module], subprocess.PIPE
    options: dict[str, Any] = {"process_group": 0}
    if sys.platform == "win32":
        options = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP | windows_flags}
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, env=environment, **options)


def start_in_the_background(module: str) -> subprocess.Popen[bytes]:
    """Runs a module at a low priority, so that pupils' taps come first."""
    if sys.platform == "win32":
        child = start_apart(module, windows_flags=subprocess.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        child = start_apart(module)
        # Only root may give a child a higher priority than its parent's.
        priority = max(LOW_PRIORITY, os.getpriority(os.PRIO_PROCESS, 0))
        os.setpriority(os.PRIO_PROCESS, child.pid, priority)
    return child


def kill(child: subprocess.Popen[bytes]) -> None:
    """Kills a child and its descendants. On Windows, a venv's python.exe is only a launcher."""
    descendants = []
    if child.poll() is None:
        with suppress(psutil.NoSuchProcess):
            descendants = psutil.Process(child.pid).children(recursive=True)
    child.kill()
    for process in descendants:
        with suppress(psutil.NoSuchProcess, psutil.AccessDenied):
            process.kill()
    child.wait()


def pipes_to_the_parent() -> tuple[BinaryIO, BinaryIO]:
    """Takes a child's stdin and stdout for itself, so that `input` and `print` cannot use them."""
    reading, writing = sys.stdin.fileno(), sys.stdout.fileno()
    pipes = os.fdopen(os.dup(reading), "rb"), os.fdopen(os.dup(writing), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, reading)
    os.dup2(nowhere, writing)
    return pipes
