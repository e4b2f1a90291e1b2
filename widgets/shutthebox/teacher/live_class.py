"""A class while it is being taught: what each pupil has done, and what the teacher allows."""

import secrets
import time
from collections.abc import Callable, Collection, Iterable, Mapping

from ..locale import Language
from ..locale.text import written
from ..runtime.class_line import Limits, WorkReport
from ..runtime.marks import State
from ..runtime.plan import Plan, PlannedTask, Step
from .nicknames import shown_nickname, with_the_pupils_own
from .pupils import NO_WORK, ActivityCopyView, PupilsWork
from .store.store import ClassStore, Steering
from .words import AWAY, ELSEWHERE


class LiveClass:
    """Takes reports from the pupils' Pages, and steering from the teacher.

    Steps are given by their indexes in the plan, and activities by their places. A pupil's `name`
    is their device's nickname.
    """

    def __init__(self, store: ClassStore, clock: Callable[[], float] = time.monotonic) -> None:
        self._store, self.clock = store, clock
        self.plan, self.steering = Plan(), store.steering()
        # Says, for each device that is connected, whether it has the class's lesson open.
        self.connected: Callable[[], Mapping[str, bool]] = dict
        self.on_steered: Callable[[], None] = lambda: None
        # Takes a pupil's nickname, and whether the grid changed or only the pupil's view.
        self.on_work: Callable[[str, bool], None] = lambda name, grid_changed: None
        # The keys are a lesson, then a device. Pupils' typed words are held only here, in memory.
        self._work: dict[str, dict[str, PupilsWork]] = {}
        self._loaded_lessons: set[str] = set()
        # The keys are a nickname and a place.
        self._views: dict[tuple[str, int], ActivityCopyView] = {}
        self._last_active: dict[str, float] = {}
        # Nobody counts as quiet for the time before the teacher last steered.
        self._last_steered = clock()
        # Each nickname in the language of that pupil's own page.
        self._own_nicknames: dict[str, str] = {}

    def load(self, plan: Plan) -> None:
        """Loads the store's current lesson, and ignores marks for tasks that have been edited."""
        self.plan, self.steering, self._views = plan, self._store.steering(), {}
        if self._store.lesson not in self._loaded_lessons:
            self._loaded_lessons.add(self._store.lesson)
            editions = {activity.place: activity.edition for activity in plan.activities}
            for device, place, edition, marks in self._store.marks():
                if editions.get(place) == edition:
                    self._work_of(device).marks[place] = marks
        # The lesson may have lost steps since its steering was stored.
        if max(self.steering.open_steps or [0]) >= max(len(plan.steps), 1):
            self.steering = self.steering._replace(open_steps=None)
        self._last_steered = self.clock()

    def move_to(self, notebook: str, plan: Plan) -> None:
        """Changes the lesson, and calls every pupil to it. A paused class stays paused."""
        paused = self.steering.paused
        self._store.move_to(notebook)
        self.load(plan)
        self._steer(self.steering._replace(paused=paused, call=_new_call_token(), called_to=None))

    def clear_work(self) -> None:
        self._work, self._views = {}, {}

    def pupils(self) -> list[PupilsWork]:
        """Lists everyone who has joined, in the order of joining."""
        connected, pupils = self.connected(), []
        for device in self._store.nicknames:
            pupil = self._work_of(device)
            pupil.absence = AWAY
            if device in connected:
                pupil.absence = "" if connected[device] else ELSEWHERE
            pupils.append(pupil)
        return pupils

    def display_name(self, nickname: str) -> str:
        """Gives the nickname, followed by the pupil's own spelling if their language differs."""
        shown, own = shown_nickname(nickname), self._own_nicknames.get(nickname)
        return with_the_pupils_own(shown, own) if own else shown

    def views_of(self, name: str, step: Step) -> list[ActivityCopyView]:
        """Lists the latest view of each of one pupil's activities in a step."""
        views = (self._views.get((name, activity.place)) for activity in step.activities)
        return [view for view in views if view]

    def seconds_quiet(self, name: str) -> float:
        if self.steering.paused:
            return 0
        return self.clock() - max(self._last_active.get(name, 0), self._last_steered)

    def record_work(self, device: str, report: WorkReport) -> None:
        activities = self.plan.activities
        planned = next((each for each in activities if each.place == report.place), None)
        if planned is None:
            return
        pupil = self._work_of(device)
        self._views[pupil.name, report.place] = {"kind": report.kind, "view": report.view}
        if report.pupil_acted or pupil.name not in self._last_active:
            self._last_active[pupil.name] = self.clock()
        before = pupil.marks.get(report.place) or (NO_WORK,) * len(report.marks)
        marks = report.marks
        if report.edition != planned.edition:
            # The notebook chose other numbers for this pupil, so their answers fit no spread.
            marks = tuple(mark._replace(first_answer="", found=()) for mark in marks)
        if len(before) == len(marks):
            # An untouched second tab must not wipe out the marks from the first.
            pairs = zip(marks, before, strict=True)
            marks = tuple(old if new.state == State.NOT_STARTED else new for new, old in pairs)
        # Even unchanged marks are replaced, as an older database's are only in English.
        pupil.marks[report.place] = marks
        if marks != before:
            self._store.save_marks(device, report.place, planned.edition, marks)
        self.on_work(pupil.name, marks != before)

    def record_part(self, device: str, part: int | None) -> None:
        """Records which step is on a pupil's screen. The browser knows it by its `Step.part`."""
        pupil = self._work_of(device)
        pupil.part, self._last_active[pupil.name] = part, self.clock()
        self.on_work(pupil.name, True)

    def record_language(self, device: str, language: Language) -> None:
        nickname = self._store.nickname(device)
        self._own_nicknames[nickname] = written(shown_nickname(nickname), language)
        self.on_work(nickname, True)

    def limits(self, is_on_the_lesson: bool) -> Limits:
        """Says what a pupil's Page may do. Restricting the steps also pauses any other lesson."""
        steering = self.steering
        if not is_on_the_lesson:
            return Limits(paused=steering.paused or steering.open_steps is not None)
        closed = tuple(
            activity.place
            for index, step in enumerate(self.plan.steps)
            for activity in step.activities
            if not self.is_open(index)
        )
        # Only Pages on the class's lesson report their work, which `is_watched` asks them to do.
        return Limits(steering.paused, closed, steering.held, steering.given, is_watched=True)

    def is_open(self, step: int) -> bool:
        first, last = self.steering.open_steps or (step, step)
        return first <= step <= last

    def pause(self, paused: bool) -> None:
        self._steer(self.steering._replace(paused=paused))

    def restrict_to(self, first: int, last: int) -> None:
        """Opens the steps from `first` to `last`, and closes the rest."""
        is_every_step = (first, last) == (0, len(self.plan.steps) - 1)
        self._steer(self.steering._replace(open_steps=None if is_every_step else (first, last)))

    def bring_to(self, step: int) -> None:
        """Sends every pupil to a step. If the step was closed, it becomes the only open one."""
        open_steps = self.steering.open_steps if self.is_open(step) else (step, step)
        self._steer(
            self.steering._replace(open_steps=open_steps, call=_new_call_token(), called_to=step)
        )

    def revealers_of(self, planned: PlannedTask) -> list[int]:
        """Lists the places of the activities that give away this task's answer."""
        if planned.activity.question_revealed:
            return [planned.activity.place]
        if planned.task.kind != "guess":
            return []
        return [
            each.place
            for each in self.plan.activities
            if each.question_revealed == planned.task.text
        ]

    def hold(self, places: Collection[int]) -> None:
        """Holds back these activities' answers, even from pupils who have earned them."""
        held, given = _with(self.steering.held, places), _without(self.steering.given, places)
        self._steer(self.steering._replace(held=held, given=given))

    def give(self, places: Collection[int]) -> None:
        """Gives these activities' answers, even to pupils who have not earned them."""
        held, given = _without(self.steering.held, places), _with(self.steering.given, places)
        self._steer(self.steering._replace(held=held, given=given))

    def stop_holding(self, places: Collection[int]) -> None:
        """Lets pupils earn these activities' answers in the usual way."""
        self._steer(self.steering._replace(held=_without(self.steering.held, places)))

    def _steer(self, steering: Steering) -> None:
        self.steering, self._last_steered = steering, self.clock()
        # It is stored before pupils are told, so that a restart cannot undo what they saw.
        self._store.save_steering(steering)
        self.on_steered()

    def _work_of(self, device: str) -> PupilsWork:
        work = self._work.setdefault(self._store.lesson, {})
        if device not in work:
            work[device] = PupilsWork(shown_nickname(self._store.nickname(device)))
        return work[device]


def _new_call_token() -> str:
    """Makes a `Steering.call`. A browser that sees a new token goes where it has been called."""
    return secrets.token_hex(6)


def _with(places: Iterable[int], more: Iterable[int]) -> tuple[int, ...]:
    return tuple(sorted({*places, *more}))


def _without(places: Iterable[int], removed: Collection[int]) -> tuple[int, ...]:
    return tuple(place for place in places if place not in removed)
