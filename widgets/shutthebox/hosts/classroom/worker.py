"""A process that does the class's slow jobs, one at a time. It ends when its input does."""

import os
import pickle
import subprocess
import sys
import threading
import traceback
from contextlib import suppress

import psutil

from ...engine.errors import GameError
from ...maths.progress import Listener
from ...page.work import FAILED, TOO_SLOW, Job, Outcome

LONGEST_SECONDS, MOST_BYTES_BETWEEN_JOBS = 60, 64 * 2**20
# At the very lowest, 19, a job would wait for minutes on a laptop that is busy with other things.
LOW_PRIORITY = 10


class Worker:
    """The server's end. The process starts with its first job, and again if it has died."""

    def __init__(self, longest_seconds: float = LONGEST_SECONDS) -> None:
        self._longest_seconds = longest_seconds
        self._process: subprocess.Popen[bytes] | None = None

    def run(self, job: Job, progress: Listener = lambda share_done: None) -> tuple[Outcome, int]:
        """Waits for the outcome, and gives its size in bytes too."""
        question, process = pickle.dumps(job), self._living_process()
        assert process.stdin
        assert process.stdout
        deadline = threading.Timer(self._longest_seconds, process.kill)
        deadline.start()
        try:
            process.stdin.write(question)
            process.stdin.flush()
            while isinstance(answer := pickle.load(process.stdout), float):
                progress(answer)
        except (OSError, EOFError, pickle.UnpicklingError):
            deadline.join(0.1)
            self.stop()
            return Outcome(error=GameError(FAILED if deadline.is_alive() else TOO_SLOW)), 0
        finally:
            deadline.cancel()
        # It may have been stopped just as it finished.
        with suppress(psutil.NoSuchProcess):
            if psutil.Process(process.pid).memory_info().rss > MOST_BYTES_BETWEEN_JOBS:
                # Python keeps what a big job took, and a new worker is only a moment away.
                self.stop()
        return pickle.loads(answer), len(answer)

    def stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()

    def _living_process(self) -> subprocess.Popen[bytes]:
        if self._process is None or self._process.poll() is not None:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                # Ctrl-C is for the server, which then stops this.
                process_group=0,
            )
            if hasattr(os, "setpriority"):
                # Everyone's taps come first, even while it is starting.
                os.setpriority(os.PRIO_PROCESS, self._process.pid, LOW_PRIORITY)
        return self._process


def _work() -> None:
    while True:
        outcome = pickle.load(sys.stdin.buffer).run(lambda share_done: _send(float(share_done)))
        if outcome.error and not isinstance(outcome.error, GameError):
            outcome.error.add_note("".join(traceback.format_exception(outcome.error)))
        # Pickled twice, so that the server can weigh it.
        _send(pickle.dumps(outcome))


def _send(message: bytes | float) -> None:
    pickle.dump(message, sys.stdout.buffer)
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    with suppress(EOFError, BrokenPipeError, KeyboardInterrupt):
        _work()
