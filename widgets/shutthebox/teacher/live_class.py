"""A class while it is being taught: what each pupil has done, and what the teacher allows."""

import secrets
import time
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any

from ..locale import Language
from ..locale.text import written
from ..runtime.class_line import Limits, WorkReport
from ..runtime.marks import Mark, State
from ..runtime.plan import Plan, PlannedTask, Step
from ..runtime.presenter import Untyped
from .nicknames import shown_nickname, with_the_pupils_own
from .pupils import PupilsWork
from .store.progress import Progress
from .store.store import ClassStore
from .words import AWAY, ELSEWHERE


class LiveClass:
    def __init__(self, store: ClassStore, clock: Callable[[], float] = time.monotonic) -> None:
        self._store, self._progress, self.clock = store, Progress(store), clock
        self.plan, self.steering = Plan(), self._progress.steering()
        # For each device that is connected, whether it has the class's lesson open.
        self.connected: Callable[[], Mapping[str, bool]] = dict
        self.on_steered: Callable[[], None] = lambda: None
        # Told a pupil's nickname, and whether the grid has changed as well as the pupil's view.
        self.on_work: Callable[[str, bool], None] = lambda name, is_marked: None
        # By lesson and then by device. Typed words are only ever here.
        self._work: dict[str, dict[str, PupilsWork]] = {}
        self._lessons_taken_up: set[str] = set()
        # By nickname and place.
        self._views: dict[tuple[str, int], Untyped] = {}
        self._last_active: dict[str, float] = {}
        self._all_active_at = clock()
        # Each nickname, as the pupil's own page shows it.
        self._on_their_pages: dict[str, str] = {}

    def take_up(self, plan: Plan) -> None:
        """The store has the lesson already. Marks from before it was edited are passed over."""
        self.plan, self.steering, self._views = plan, self._progress.steering(), {}
        if self._store.lesson not in self._lessons_taken_up:
            self._lessons_taken_up.add(self._store.lesson)
            editions = {activity.place: activity.edition for activity in plan.activities}
            for device, place, edition, marks in self._progress.marks():
                if editions.get(place) == edition:
                    self._work_of(device).marks[place] = marks
        if max(self.steering.open_steps or [0]) >= max(len(plan.steps), 1):
            self.steering = self.steering._replace(open_steps=None)
        self._all_active_at = self.clock()

    def move_to(self, notebook: str, plan: Plan) -> None:
        paused = self.steering.paused
        self._store.move_to(notebook)
        self.take_up(plan)
        self._steer(paused=paused, call=secrets.token_hex(6), called_to=None)

    def forget_the_work(self) -> None:
        self._work, self._views = {}, {}

    def pupils(self) -> list[PupilsWork]:
        connected, pupils = self.connected(), []
        for device in self._store.nicknames:
            pupil = self._work_of(device)
            pupil.absence = AWAY
            if device in connected:
                pupil.absence = "" if connected[device] else ELSEWHERE
            pupils.append(pupil)
        return pupils

    def note_the_language(self, device: str, language: Language) -> None:
        nickname = self._store.nickname(device)
        self._on_their_pages[nickname] = written(shown_nickname(nickname), language)
        self.on_work(nickname, True)

    def name_to_find(self, nickname: str) -> str:
        """If the pupil's page spells it another way, that follows in brackets."""
        shown, own = shown_nickname(nickname), self._on_their_pages.get(nickname)
        return with_the_pupils_own(shown, own) if own else shown

    def views_of(self, name: str, step: Step) -> list[Untyped]:
        found = (self._views.get((name, activity.place)) for activity in step.activities)
        return [view for view in found if view]

    def seconds_quiet(self, name: str) -> float:
        if self.steering.paused:
            return 0
        return self.clock() - max(self._last_active.get(name, 0), self._all_active_at)

    def hear(self, device: str, report: WorkReport) -> None:
        planned = next((one for one in self.plan.activities if one.place == report.place), None)
        if planned is None:
            return
        pupil = self._work_of(device)
        self._views[pupil.name, report.place] = {"kind": report.kind, "view": report.view}
        if report.pupil_acted or pupil.name not in self._last_active:
            self._last_active[pupil.name] = self.clock()
        before = pupil.marks.get(report.place) or (Mark(),) * len(report.marks)
        marks = report.marks
        if report.edition != planned.edition:
            # The notebook chose other numbers for this pupil, so the answers cannot be pooled.
            marks = tuple(mark._replace(first_answer="", found=()) for mark in marks)
        if len(before) == len(marks):
            # A second tab with nothing in it takes nothing away.
            pairs = zip(marks, before, strict=True)
            marks = tuple(old if new.state == State.NOT_STARTED else new for new, old in pairs)
        # Even if they are equal, as those from an older database cannot be translated.
        pupil.marks[report.place] = marks
        if marks != before:
            self._progress.keep_marks(device, report.place, planned.edition, marks)
        self.on_work(pupil.name, marks != before)

    def note_the_part(self, device: str, part: int | None) -> None:
        pupil = self._work_of(device)
        pupil.part, self._last_active[pupil.name] = part, self.clock()
        self.on_work(pupil.name, True)

    def limits(self, is_on_the_lesson: bool) -> Limits:
        steering = self.steering
        if not is_on_the_lesson:
            return Limits(paused=steering.paused or steering.open_steps is not None)
        closed = tuple(
            activity.place
            for place, step in enumerate(self.plan.steps)
            for activity in step.activities
            if not self.is_open(place)
        )
        return Limits(steering.paused, closed, steering.held, steering.given, is_watched=True)

    def is_open(self, place: int) -> bool:
        first, last = self.steering.open_steps or (place, place)
        return first <= place <= last

    def pause(self, paused: bool) -> None:
        self._steer(paused=paused)

    def keep_within(self, first: int, last: int) -> None:
        is_every_step = (first, last) == (0, len(self.plan.steps) - 1)
        self._steer(open_steps=None if is_every_step else (first, last))

    def bring_to(self, place: int) -> None:
        """If that step was closed, it becomes the only one that is open."""
        open_steps = self.steering.open_steps if self.is_open(place) else (place, place)
        self._steer(open_steps=open_steps, call=secrets.token_hex(6), called_to=place)

    def revealers_of(self, planned: PlannedTask) -> list[int]:
        """The places of the activities that give this task's answer."""
        if planned.activity.reveals:
            return [planned.activity.place]
        if planned.task.kind != "guess":
            return []
        return [one.place for one in self.plan.activities if one.reveals == planned.task.text]

    def hold(self, places: Collection[int]) -> None:
        held, given = self.steering.held, self.steering.given
        self._steer(held=_with(held, places), given=_without(given, places))

    def give(self, places: Collection[int]) -> None:
        held, given = self.steering.held, self.steering.given
        self._steer(held=_without(held, places), given=_with(given, places))

    def stop_holding(self, places: Collection[int]) -> None:
        """Pupils then earn the answer as usual."""
        self._steer(held=_without(self.steering.held, places))

    def _steer(self, **changes: Any) -> None:
        self.steering = self.steering._replace(**changes)
        self._all_active_at = self.clock()
        # Stored first, so that what pupils are told holds after a restart.
        self._progress.keep_steering(self.steering)
        self.on_steered()

    def _work_of(self, device: str) -> PupilsWork:
        work = self._work.setdefault(self._store.lesson, {})
        if device not in work:
            work[device] = PupilsWork(shown_nickname(self._store.nickname(device)))
        return work[device]


def _with(places: Iterable[int], more: Iterable[int]) -> tuple[int, ...]:
    return tuple(sorted({*places, *more}))


def _without(places: Iterable[int], leaving: Collection[int]) -> tuple[int, ...]:
    return tuple(place for place in places if place not in leaving)
