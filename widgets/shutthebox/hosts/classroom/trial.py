"""Tries a notebook in a child process, where it can do no harm, to see if it needs kernels."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from ..processes import kill

LONGEST_SECONDS = 60
# The child's last line is this, and then the reason if there is one.
VERDICT = "needs kernels because:"
SLOW = "its cells are slow"


@contextmanager
def trying(notebook: Path) -> Iterator[Callable[[], str]]:
    """Starts the trial. Gives a function that waits for why kernels are needed, or "" if not."""
    child = subprocess.Popen(
        # -P, because modules beside the notebook would be shared by every pupil.
        [sys.executable, "-P", "-m", f"{__package__}.trial_run", str(notebook)],
        cwd=notebook.parent,
        env=os.environ | {"MPLBACKEND": "agg", "PYTHONIOENCODING": "utf-8"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )

    def why_kernels() -> str:
        try:
            output, _ = child.communicate(timeout=LONGEST_SECONDS)
        except subprocess.TimeoutExpired:
            kill(child)
            return SLOW
        _, found, reason = output.decode(errors="replace").rpartition(VERDICT)
        return reason.strip() if found else "it stopped the Python that was trying it"

    with child:
        try:
            yield why_kernels
        finally:
            kill(child)
