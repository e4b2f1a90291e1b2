"""A lesson's Page in the browser. It gathers up frames and slow jobs, for JavaScript to collect."""

import json
import pickle
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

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
from .pickling import packed, unpacked

# It comes in a pack of its own, and only to a page that is not in English.
LANGUAGE_FILE = Path(__file__).parents[3] / "locale" / "in_use.json"
# Only a teacher adds files, so pupils never wait for the libraries that read them.
# The function is given by name, as importing the sheet reader would slow every page's start.
PACKS_FOR_A_JOB = {"open_files": ["sheets"]}


class JobAway(NamedTuple):
    job: Job
    slow: Callable[[], None]
    done: Callable[[Outcome], None]
    progress: Listener = lambda share_done: None


def _language_in_use() -> Language:
    return Language(*json.loads(LANGUAGE_FILE.read_bytes())) if LANGUAGE_FILE.exists() else ENGLISH


class OpenLesson:
    """It is also the Page's `Workers`."""

    def __init__(self, about: str) -> None:
        lesson = json.loads(about)
        # The first screen's slow work was done when the site was built, so it needs no NumPy.
        self._prepared: list[tuple[Job, Outcome]] = unpacked(lesson["prepared"])
        self._away: dict[int, JobAway] = {}
        self._jobs_started = 0
        self._new_jobs: list[tuple[int, str, list[str]]] = []
        self._stopped_jobs: list[int] = []
        self._new_frames: list[tuple[int, Frame]] = []

        self._page = Page({ON_A_SITE: "yes"}, language=_language_in_use())
        self._page.workers, self._page.needs_comms = self, False
        self._page.lessons = lambda: [*map(LessonSource.from_json, lesson.get("lessons", ()))]
        cells = [Cell("code", source, on_page, {}) for source, on_page in lesson["cells"]]
        self._cells_are_running = True
        self._activities = activities_among(Notebook.of(cells, lesson["name"]).run(self._page))
        self._cells_are_running = False
        for number, activity in enumerate(self._activities):
            activity.frames.watchers.append(partial(self._note_frame, number))
            self._note_frame(number, activity.frame)

    def news(self) -> str:
        news = {"frames": self._new_frames, "jobs": self._new_jobs, "stopped": self._stopped_jobs}
        self._new_frames, self._new_jobs, self._stopped_jobs = [], [], []
        return json.dumps(news)

    def act(self, number: int, action: str) -> None:
        with self._page.running():
            self._activities[number].receive(json.loads(action))

    def known(self, job: Job) -> Outcome | None:
        for prepared, outcome in self._prepared:
            if prepared == job:
                return outcome
        # A cell cannot wait.
        return Outcome(job.function(*job.arguments)) if self._cells_are_running else None

    def start(self, job: Job, slow: Callable[[], None], done: Callable[[Outcome], None]) -> None:
        self._send(JobAway(job, slow, done))

    def start_long(self, job: Job, progress: Listener, done: Callable[[Outcome], None]) -> Stop:
        return partial(self._stop, self._send(JobAway(job, lambda: None, done, progress)))

    def _stop(self, number: int) -> None:
        del self._away[number]
        self._stopped_jobs.append(number)

    def _send(self, away: JobAway) -> int:
        try:
            text = packed(away.job)
        except (pickle.PicklingError, AttributeError, TypeError):
            # It holds the notebook's own code, which only this worker has.
            text = ""
        self._jobs_started += 1
        self._away[self._jobs_started] = away
        more_packs = PACKS_FOR_A_JOB.get(getattr(away.job.function, "__name__", ""), [])
        self._new_jobs.append((self._jobs_started, text, more_packs))
        return self._jobs_started

    def say_job_is_slow(self, number: int) -> None:
        if number in self._away:
            self._away[number].slow()

    def say_how_far(self, number: int, share_done: float) -> None:
        if number in self._away:
            with self._page.running():
                self._away[number].progress(share_done)

    def finish_job(self, number: int, outcome: str) -> None:
        """With no outcome, the job is done here."""
        if away := self._away.pop(number, None):
            with self._page.running():
                away.done(unpacked(outcome) if outcome else away.job.run())

    def fail_job(self, number: int, was_too_slow: bool) -> None:
        error = GameError(TOO_SLOW if was_too_slow else FAILED)
        self.finish_job(number, packed(Outcome(error=error)))

    def _note_frame(self, number: int, frame: Frame) -> None:
        self._new_frames.append((number, frame))
