"""Starts and stops the class server's child processes, alike on every system."""

import os
import subprocess
import sys
from contextlib import suppress

import psutil

# At the very lowest, 19, a job would wait for minutes on a laptop that is busy with other things.
LOW_PRIORITY = 10


def start_in_the_background(module: str) -> subprocess.Popen[bytes]:
    """Runs a module at a low priority, so that pupils' taps come first.

    The child has a process group of its own, as Ctrl-C is for the server, which then stops it.
    """
    command, pipe = [sys.executable, "-P", "-m", module], subprocess.PIPE
    if sys.platform == "win32":
        flags = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.BELOW_NORMAL_PRIORITY_CLASS
        child = subprocess.Popen(command, stdin=pipe, stdout=pipe, creationflags=flags)
    else:
        child = subprocess.Popen(command, stdin=pipe, stdout=pipe, process_group=0)
        os.setpriority(os.PRIO_PROCESS, child.pid, LOW_PRIORITY)
    return child


def kill(child: subprocess.Popen[bytes]) -> None:
    """Kills its descendants too: on Windows, a venv's python.exe only launches the real Python."""
    descendants = []
    if child.poll() is None:
        with suppress(psutil.NoSuchProcess):
            descendants = psutil.Process(child.pid).children(recursive=True)
    child.kill()
    for process in descendants:
        with suppress(psutil.NoSuchProcess, psutil.AccessDenied):
            process.kill()
    child.wait()
