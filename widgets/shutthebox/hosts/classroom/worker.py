"""A process that does the class's slow jobs, one at a time. It ends when its input does."""

import pickle
import subprocess
import sys
import threading
import traceback
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

import psutil

from ...engine.errors import GameError
from ...maths.progress import Listener
from ...runtime.work import FAILED, TOO_SLOW, Job, Outcome
from ..processes import kill, pipes_to_the_parent, start_in_the_background

LONGEST_SECONDS, MOST_BYTES_BETWEEN_JOBS = 60, 64 * 2**20


class Worker:
    """The server's handle on a worker process, which starts when a job needs it."""

    def __init__(self, longest_seconds: float = LONGEST_SECONDS) -> None:
        self._longest_seconds = longest_seconds
        self._process: subprocess.Popen[bytes] | None = None

    def run(self, job: Job, progress: Listener = lambda share_done: None) -> tuple[Outcome, int]:
        """Waits for the outcome, and gives its size in bytes too."""
        request, process = pickle.dumps(job), self._living_process()
        assert process.stdin
        assert process.stdout
        deadline = threading.Timer(self._longest_seconds, kill, [process])
        deadline.start()
        try:
            process.stdin.write(request)
            process.stdin.flush()
            while isinstance(message := pickle.load(process.stdout), float):
                progress(message)
            # Unlike `loads`, this lets the event loop run each time that it reads from the pipe.
            outcome = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            deadline.join(0.1)
            self.stop()
            return Outcome(error=GameError(FAILED if deadline.is_alive() else TOO_SLOW)), 0
        except Exception:
            # The rest of an outcome may still be in the pipe.
            self.stop()
            raise
        finally:
            deadline.cancel()
        size, bytes_in_use = message
        if bytes_in_use > MOST_BYTES_BETWEEN_JOBS:
            # Python does not give back the memory that a big job took, and restarting is quick.
            self.stop()
        return outcome, size

    def stop(self) -> None:
        if self._process:
            kill(self._process)

    def _living_process(self) -> subprocess.Popen[bytes]:
        if self._process is None or self._process.poll() is not None:
            self._process = start_in_the_background(__name__)
        return self._process


def _serve_jobs(jobs: BinaryIO, server: BinaryIO) -> None:
    """Answers each job with reports of progress, then two sizes, and then the outcome."""

    def send(message: float | tuple[int, int], pickled_outcome: bytes = b"") -> None:
        pickle.dump(message, server)
        server.write(pickled_outcome)
        server.flush()

    while True:
        outcome = pickle.load(jobs).run(lambda share_done: send(float(share_done)))
        if outcome.error and not isinstance(outcome.error, GameError):
            outcome.error.add_note("".join(traceback.format_exception(outcome.error)))
        pickled = pickle.dumps(outcome)
        # The worker measures its own memory, as the server's child may be only a launcher.
        send((len(pickled), psutil.Process().memory_info().rss), pickled)


if __name__ == "__main__":
    # Class work runs the teacher's lesson here, which may import a module from its own folder.
    sys.path.append(str(Path.cwd()))
    with suppress(EOFError, BrokenPipeError, KeyboardInterrupt):
        _serve_jobs(*pipes_to_the_parent())
