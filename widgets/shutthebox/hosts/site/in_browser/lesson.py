"""Runs a lesson's Page in the browser, and queues its frames and jobs for JavaScript to collect."""

import json
import pickle
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypedDict

from ....drawing.images import Album, SmallImage
from ....engine.errors import GameError
from ....locale import ENGLISH, Language
from ....maths.progress import Listener
from ....runtime.frames import Frame
from ....runtime.links import ON_A_SITE
from ....runtime.page import Page
from ....runtime.runner import Notebook
from ....runtime.sources import Cell, LessonSource
from ....runtime.widget import activities_among
from ....runtime.work import FAILED, TOO_SLOW, Job, Outcome, Stop
from .pickling import pickled, unpickled

# This file comes in a pack of its own, and only to a page that is not in English.
LANGUAGE_FILE = Path(__file__).parents[3] / "locale" / "in_use.json"
# Only a teacher adds sheets, so pupils never wait for the libraries that read them.
# The key is the job's function's name, as importing the sheet reader would slow every start.
PACKS_FOR_A_JOB = {"sheets_from_files": ["sheets"]}


class JobRequest(TypedDict):
    id: int
    # Empty if the job holds the notebook's own code, and so must run in the lesson's worker.
    pickled: str
    # Any packs that it needs besides "maths".
    packs: list[str]


class LessonUpdates(TypedDict):
    """What has happened since JavaScript last asked."""

    # Each frame comes with its activity's index.
    frames: list[tuple[int, Frame]]
    started_jobs: list[JobRequest]
    stopped_jobs: list[int]


class RunningJob(NamedTuple):
    job: Job
    slow: Callable[[], None]
    done: Callable[[Outcome], None]
    progress: Listener = lambda share_done: None


class OpenLesson:
    """A lesson whose cells have run. It is also its Page's `Workers`."""

    def __init__(self, code: str) -> None:
        """`code` is the JSON that `Site` in pages.py writes as `SiteLesson["python"]`."""
        lesson = json.loads(code)
        # The first screen's jobs were run when the site was built, so that screen needs no NumPy.
        self._prepared: list[tuple[Job, Outcome]] = unpickled(lesson["prepared"])
        self._running_jobs: dict[int, RunningJob] = {}
        self._last_job_id = 0
        self._updates = _no_updates()

        self._page = Page({ON_A_SITE: "yes"}, language=_language_in_use())
        self._page.workers, self._page.needs_comms = self, False
        self._page.album = Album(images=tuple(SmallImage(*image) for image in lesson["images"]))
        self._page.lessons = lambda: [*map(LessonSource.from_json, lesson.get("lessons", ()))]
        cells = [Cell("code", source, on_page, {}) for source, on_page in lesson["cells"]]
        self._cells_are_running = True
        self._activities = activities_among(Notebook.of(cells, lesson["name"]).run(self._page))
        self._cells_are_running = False
        for index, activity in enumerate(self._activities):
            activity.frames.watchers.append(partial(self._queue_frame, index))
            self._queue_frame(index, activity.frame)

    def take_updates(self) -> LessonUpdates:
        updates, self._updates = self._updates, _no_updates()
        return updates

    # JavaScript calls the next five, which `LessonCalls` in browser/types.d.ts lists.

    def act(self, index: int, action: str) -> None:
        with self._page.running():
            self._activities[index].receive(json.loads(action))

    def report_slow_job(self, job_id: int) -> None:
        if job_id in self._running_jobs:
            self._running_jobs[job_id].slow()

    def report_progress(self, job_id: int, share_done: float) -> None:
        if job_id in self._running_jobs:
            with self._page.running():
                self._running_jobs[job_id].progress(share_done)

    def finish_job(self, job_id: int, outcome: str) -> None:
        """Delivers a job's pickled outcome. If that is empty, it runs the job in this worker."""
        if running := self._running_jobs.pop(job_id, None):
            with self._page.running():
                running.done(unpickled(outcome) if outcome else running.job.run())

    def fail_job(self, job_id: int, was_too_slow: bool) -> None:
        error = GameError(TOO_SLOW if was_too_slow else FAILED)
        self.finish_job(job_id, pickled(Outcome(error=error)))

    # The Page calls the next three, which make up `Workers`.

    def known(self, job: Job) -> Outcome | None:
        for prepared, outcome in self._prepared:
            if prepared == job:
                return outcome
        # A cell cannot wait for the other worker, so its jobs run at once.
        return Outcome(job.function(*job.arguments)) if self._cells_are_running else None

    def start(self, job: Job, slow: Callable[[], None], done: Callable[[Outcome], None]) -> None:
        self._request(RunningJob(job, slow, done))

    def start_long(self, job: Job, progress: Listener, done: Callable[[Outcome], None]) -> Stop:
        return partial(self._stop, self._request(RunningJob(job, lambda: None, done, progress)))

    def _request(self, running: RunningJob) -> int:
        """Asks JavaScript to have a job run, and returns the job's id."""
        try:
            text = pickled(running.job)
        except (pickle.PicklingError, AttributeError, TypeError):
            text = ""
        job_id = self._last_job_id = self._last_job_id + 1
        self._running_jobs[job_id] = running
        packs = PACKS_FOR_A_JOB.get(getattr(running.job.function, "__name__", ""), [])
        self._updates["started_jobs"].append({"id": job_id, "pickled": text, "packs": packs})
        return job_id

    def _stop(self, job_id: int) -> None:
        del self._running_jobs[job_id]
        self._updates["stopped_jobs"].append(job_id)

    def _queue_frame(self, index: int, frame: Frame) -> None:
        self._updates["frames"].append((index, frame))


def _no_updates() -> LessonUpdates:
    return {"frames": [], "started_jobs": [], "stopped_jobs": []}


def _language_in_use() -> Language:
    return Language(*json.loads(LANGUAGE_FILE.read_bytes())) if LANGUAGE_FILE.exists() else ENGLISH
