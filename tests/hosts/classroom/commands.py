"""Class commands with some code of a test's own run first, such as to impose a system's limit."""

import sys
from contextlib import suppress

import psutil

from scripts.servers import a_class

# A trial run doubles the cost of starting, and on a slow enough machine it chooses kernels.
NO_TRIAL = """
import contextlib
from shutthebox.hosts.classroom import trial
trial.trying = lambda notebook: contextlib.nullcontext(lambda: "")
"""
WAYS = {"one process": [], "kernels": ["--kernels"]}


def after(code, command):
    """`command` starts with "python -m shutthebox"."""
    program = f"{code}\nimport sys\nfrom shutthebox.cli import main\nsys.exit(main())"
    return [sys.executable, "-c", program, *map(str, command[3:])]


def untried_class(lesson, pupils, *flags, port=0, first=""):
    """A class that runs in one process, without a trial run, unless it is given --kernels."""
    return after(f"{first}\n{NO_TRIAL}", [*a_class(lesson, pupils, port), *flags])


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False
