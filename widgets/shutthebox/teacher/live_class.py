"""A class while it is being taught: what each pupil has done, and what the teacher allows."""

import secrets
import time
from collections.abc import Callable, Collection, Iterable, Mapping

from ..locale import Language, joined
from ..locale.text import written
from ..runtime.class_line import Limits, WorkReport
from ..runtime.nicknames import with_the_pupils_own
from ..runtime.plan import Plan, PlannedTask, Step
from .lesson_marks import LessonMarks
from .pupils import ActivityCopyView, PupilsWork
from .store.books import Book
from .store.period import PeriodStore, Steering
from .words import AWAY, ELSEWHERE, NOT_ON_A_DEVICE


class LiveClass:
    """Takes reports from the pupils' Pages, and steering from the teacher.

    Steps are given by their indexes in the plan, and activities by their places. A pupil's `name`
    is the one in their `PupilsWork`.
    """

    def __init__(self, store: PeriodStore, clock: Callable[[], float] = time.monotonic) -> None:
        self.store, self.clock = store, clock
        self.steering = store.steering()
        # Says, for each book that has a connected device, whether it is on the class's lesson.
        self.connected: Callable[[], Mapping[int, bool]] = dict
        self.on_steered: Callable[[], None] = lambda: None
        # Takes a book, and whether the grid changed or only a view of that book's work.
        self.on_work: Callable[[Book, bool], None] = lambda book, grid_changed: None
        self._marks = LessonMarks(store, "", Plan())
        # The marks of each lesson so far are kept, as the store has none of their typed words.
        self._marks_by_lesson: dict[str, LessonMarks] = {}
        # The keys are a book and a place.
        self._views: dict[tuple[int, int], ActivityCopyView] = {}
        # The keys of these two are books.
        self._parts: dict[int, int | None] = {}
        self._last_active: dict[int, float] = {}
        # Nobody counts as quiet for the time before the teacher last steered.
        self._last_steered = clock()
        # The language of each pupil's own page.
        self._languages: dict[int, Language] = {}

    @property
    def plan(self) -> Plan:
        return self._marks.plan

    def load(self, lesson: str, plan: Plan) -> None:
        """Changes the lesson, with any marks and steering that it has had in this period."""
        self.store.move_to(lesson, plan)
        if lesson not in self._marks_by_lesson:
            self._marks_by_lesson[lesson] = LessonMarks(self.store, self.store.lesson, plan)
        self._marks, self._views, self._parts = self._marks_by_lesson[lesson], {}, {}
        self.steering, self._last_steered = self.store.steering(), self.clock()
        # The lesson may have lost steps since its steering was stored.
        if max(self.steering.open_steps or [0]) >= max(len(plan.steps), 1):
            self.steering = self.steering._replace(open_steps=None)

    def move_to(self, lesson: str, plan: Plan) -> None:
        """Changes the lesson, and calls every pupil to it. A paused class stays paused."""
        paused = self.steering.paused
        self.load(lesson, plan)
        self._steer(self.steering._replace(paused=paused, call=_new_call_token(), called_to=None))

    def clear_work(self) -> None:
        """Follows the deletion of all work from the store."""
        self._marks, self._views = self._marks.read_again(), {}
        self._marks_by_lesson = {self.store.lesson: self._marks}

    def work(self) -> dict[int, PupilsWork]:
        """Gives the work of everyone on the class's list, by their ids, with where they are now."""
        connected, work = self.connected(), self._marks.work()
        for pupil, own in work.items():
            book = self._latest_book_of(pupil)
            own.part, own.absence = self._parts.get(book.id) if book else None, NOT_ON_A_DEVICE
            if book and book.id in connected:
                own.absence = "" if connected[book.id] else ELSEWHERE
            elif book and book.is_open:
                own.absence = AWAY
        return work

    def pupils(self) -> list[PupilsWork]:
        return [*self.work().values()]

    def display_name(self, name: str) -> str:
        """Gives a pupil's picture and name, and how their own page spells their nickname."""
        pupil = self._marks.pupil_called(name)
        if pupil is None:
            return name
        if not pupil.real_name and (language := self._languages.get(pupil.id)):
            name = with_the_pupils_own(name, written(name, language))
        return joined(" ", [pupil.picture, name])

    def views_of(self, name: str, step: Step) -> list[ActivityCopyView]:
        """Lists the latest view of each of one pupil's activities in a step."""
        book = self.book_of(name)
        views = (self._views.get((book.id, each.place)) for each in step.activities if book)
        return [view for view in views if view]

    def book_of(self, name: str) -> Book | None:
        pupil = self._marks.pupil_called(name)
        return self._latest_book_of(pupil.id) if pupil else None

    def seconds_quiet(self, name: str) -> float:
        book = self.book_of(name)
        if self.steering.paused or not book:
            return 0
        return self.clock() - max(self._last_active.get(book.id, 0), self._last_steered)

    def record_work(self, book: Book, report: WorkReport) -> None:
        self._views[book.id, report.place] = {"kind": report.kind, "view": report.view}
        if report.pupil_acted or book.id not in self._last_active:
            self._last_active[book.id] = self.clock()
        self.on_work(book, self._marks.record(book, report))

    def record_part(self, book: Book, part: int | None) -> None:
        """Records which step is on a pupil's screen. The browser knows it by its `Step.part`."""
        self._parts[book.id], self._last_active[book.id] = part, self.clock()
        self.on_work(book, True)

    def record_arrival(self, book: Book, language: Language) -> None:
        self._languages |= dict.fromkeys(book.pupil_ids, language)
        self._last_active[book.id] = self.clock()
        self.on_work(book, True)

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

    def keep_to(self, step: int) -> None:
        """Brings everyone to a step and keeps them there, or just on the lesson if it has none."""
        open_steps = (step, step) if self.plan.in_steps else (0, len(self.plan.steps) - 1)
        self._steer(
            self.steering._replace(open_steps=open_steps, call=_new_call_token(), called_to=step)
        )

    def bring_to_the_game(self) -> None:
        for index, step in enumerate(self.plan.steps):
            if any(planned.task.kind == "game" for planned in step.tasks):
                return self.bring_to(index)
        return None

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
        self.store.save_steering(steering)
        self.on_steered()

    def _latest_book_of(self, pupil: int) -> Book | None:
        books = self._marks.books_of(pupil)
        return max(books, key=lambda book: (book.is_open, book.id), default=None)


def _new_call_token() -> str:
    """Makes a `Steering.call`. A browser that sees a new token goes where it has been called."""
    return secrets.token_hex(6)


def _with(places: Iterable[int], more: Iterable[int]) -> tuple[int, ...]:
    return tuple(sorted({*places, *more}))


def _without(places: Iterable[int], removed: Collection[int]) -> tuple[int, ...]:
    return tuple(place for place in places if place not in removed)
