"""One activity's slow work: the one job that is away, and the answers that are still needed."""

from collections.abc import Callable
from typing import Any

from .page import Page
from .work import Answer, Job, Outcome, StillWorkingError


class Jobs:
    def __init__(
        self, page: Page, on_slow: Callable[[], None], on_done: Callable[[], None]
    ) -> None:
        self._page, self._on_slow, self._on_done = page, on_slow, on_done
        self._away: Job | None = None
        self.are_slow = False
        # Lists, since a job's arguments can be compared but may not be hashable.
        self._lately_used: list[tuple[Job, Outcome]] = []
        self._older: list[tuple[Job, Outcome]] = []

    def answer(
        self, function: Callable[..., Answer], *arguments: Any, shared: bool = True
    ) -> Answer:
        outcome = self._outcome_of(Job(function, arguments, shared))
        if outcome.error:
            raise outcome.error
        answer: Answer = outcome.answer
        return answer

    def forget_the_unused(self) -> None:
        """An answer is kept for as long as each frame uses it."""
        self._older, self._lately_used = self._lately_used, []

    def forget_failures(self) -> None:
        """So that a pupil who tries again has the job done again."""
        self._lately_used = [one for one in self._lately_used if not one[1].error]
        self._older = [one for one in self._older if not one[1].error]

    def _outcome_of(self, job: Job) -> Outcome:
        if outcome := _find(job, self._lately_used):
            return outcome
        outcome = _find(job, self._older) or self._fetch(job)
        self._lately_used.append((job, outcome))
        return outcome

    def _fetch(self, job: Job) -> Outcome:
        workers = self._page.workers
        if workers is None:
            return Outcome(job.function(*job.arguments))
        if outcome := workers.known(job):
            return outcome
        if self._away is None:
            self._away = job
            workers.start(job, self._slow, lambda outcome: self._done(job, outcome))
        raise StillWorkingError

    def _slow(self) -> None:
        self.are_slow = True
        self._on_slow()

    def _done(self, job: Job, outcome: Outcome) -> None:
        self._away, self.are_slow = None, False
        self._lately_used.append((job, outcome))
        self._on_done()


def _find(job: Job, outcomes: list[tuple[Job, Outcome]]) -> Outcome | None:
    return next((outcome for known, outcome in outcomes if known == job), None)
