"""One period's marks on one lesson, gathered from its books into each pupil's work."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ..engine.words import isolated
from ..locale import say, sentences
from ..runtime.class_line import WorkReport
from ..runtime.marks import Mark, State, Task
from ..runtime.plan import Plan, PlannedActivity
from .pupils import NO_WORK, PupilsWork
from .store.books import Book
from .store.class_list import Pupil
from .store.ids import lasting_id
from .store.period import PeriodStore

# Translators: Stands for the name of a pupil's partner, who is no longer on the class's list.
SOMEONE_ELSE = say("someone else")


class MarksInABook(NamedTuple):
    # The name of whoever shared the book with the pupil. It is empty if nobody did.
    partner: str
    # The keys are the activities' places.
    marks: Mapping[int, Sequence[Mark]]


class LessonMarks:
    def __init__(self, store: PeriodStore, lesson: str, plan: Plan) -> None:
        """Marks for other editions of the plan's activities belong to another plan."""
        self._store, self._lesson, self._as_written = store, lesson, plan
        self._activities = {activity.place: activity for activity in plan.activities}
        # The keys are a book, then a place. Pupils' typed words are held only here, in memory.
        self._marks: dict[int, dict[int, tuple[Mark, ...]]] = {}
        # The place and number of each task that has not been the same for every pupil.
        self._varied: set[tuple[int, int]] = set()
        self.plan = plan
        # `work` fills these caches, and notes the list's count of changes. 0 makes them stale.
        self._work: dict[int, PupilsWork] = {}
        self._names: dict[int, str] = {}
        self._by_name: dict[str, Pupil] = {}
        self._books: dict[int, list[Book]] = {}
        self._gathered_at = 0
        editions = plan.editions
        for stored in store.marks(lesson):
            if editions.get(stored.place) == stored.edition:
                self._keep(stored.book, stored.place, stored.marks)

    def work(self) -> dict[int, PupilsWork]:
        """Gives the work of everyone on the class's list, by their ids, in alphabetical order."""
        class_list = self._store.class_list
        if self._gathered_at != class_list.changes:
            self._names = names_for_the_teacher(class_list.pupils.values())
            self._by_name = {name: class_list.pupils[key] for key, name in self._names.items()}
            self._books = {pupil: [] for pupil in self._names}
            for book in self._store.books.all().values():
                for pupil in book.pupils:
                    self._books[pupil.id].append(book)
            self._work = {pupil: self._gather(class_list.pupils[pupil]) for pupil in self._names}
            self._gathered_at = class_list.changes
        return self._work

    def books_of(self, pupil: int) -> list[Book]:
        return self._books[pupil] if pupil in self.work() else []

    def pupil_called(self, name: str) -> Pupil | None:
        self.work()
        return self._by_name.get(name)

    def read_again(self) -> "LessonMarks":
        return LessonMarks(self._store, self._lesson, self._as_written)

    def record(self, book: Book, report: WorkReport) -> bool:
        """Stores one activity's marks, and says whether they have changed."""
        planned = self._activities.get(report.place)
        if planned is None or len(planned.tasks) != len(report.marks):
            return False
        before = self._marks.get(book.id, {}).get(report.place) or (NO_WORK,) * len(report.marks)
        marks = tuple(
            _to_keep(old, _with_its_question(new, asked, usual))
            for new, old, asked, usual in zip(
                report.marks, before, report.tasks, planned.tasks, strict=False
            )
        )
        # Even unchanged marks are replaced, as an older database's are only in English.
        self._keep(book.id, report.place, marks)
        if marks == before:
            return False
        self._store.save_marks(book, self._lesson, report.place, planned.edition, marks)
        if self._gathered_at == self._store.class_list.changes:
            self._work |= {pupil.id: self._gather(pupil) for pupil in book.pupils}
        return True

    def _keep(self, book: int, place: int, marks: tuple[Mark, ...]) -> None:
        self._marks.setdefault(book, {})[place] = marks
        varied = {(place, number) for number, mark in enumerate(marks) if mark.asked}
        if not varied <= self._varied:
            self._varied |= varied
            self.plan, self._gathered_at = _without_the_numbers(self._as_written, self._varied), 0

    def _gather(self, pupil: Pupil) -> PupilsWork:
        books = [
            MarksInABook(partner_in(book, pupil, self._names), self._marks.get(book.id, {}))
            for book in self._books[pupil.id]
        ]
        work = gathered(self._names[pupil.id], pupil, books)
        # By chance, some pupils are asked just what the plan has.
        for place, number in self._varied:
            marks = [*work.marks.get(place, ())]
            if marks[number : number + 1] and not marks[number].asked:
                usual = _in_full(self._activities[place].tasks[number])
                marks[number] = marks[number]._replace(asked=usual)
                work.marks[place] = tuple(marks)
        return work


def gathered(name: str, pupil: Pupil, books: Iterable[MarksInABook]) -> PupilsWork:
    """Picks one mark for each task from a pupil's books, which are oldest first.

    The first finished mark stands, so that a second try cannot replace a first answer. Work done
    alone says more about a pupil, so it comes before joint work.
    """
    work = PupilsWork(name, {}, lasting_id(pupil.id), pupil.picture)
    for partner, by_place in sorted(books, key=lambda book: bool(book.partner)):
        for place, marks in by_place.items():
            chosen = [*work.marks.get(place, ()), *[NO_WORK] * len(marks)][: len(marks)]
            for number, mark in enumerate(marks):
                if mark.state != State.NOT_STARTED and not chosen[number].is_finished:
                    chosen[number], work.partners[place, number] = mark, partner
            work.marks[place] = tuple(chosen)
    return work


def partner_in(book: Book, pupil: Pupil, names: Mapping[int, str]) -> str:
    others = (names[other.id] for other in book.pupils if other.id != pupil.id)
    return next(others, SOMEONE_ELSE) if book.is_joint else ""


def names_for_the_teacher(pupils: Iterable[Pupil]) -> dict[int, str]:
    """Gives each pupil a name that no other has, in alphabetical order: the real one, if known."""
    pupils = list(pupils)
    uses = Counter(name for pupil in pupils for name in (pupil.real_name, pupil.nickname))

    def name_of(pupil: Pupil) -> str:
        if not pupil.real_name:
            return pupil.shown_nickname
        if uses[pupil.real_name] == 1:
            return pupil.real_name
        # Translators: Tells apart two pupils with one name, as in "Sam (Brave Otter)".
        return say(
            "{name} ({nickname})", name=isolated(pupil.real_name), nickname=pupil.shown_nickname
        )

    names = {pupil.id: name_of(pupil) for pupil in pupils}
    return dict(sorted(names.items(), key=lambda pair: pair[1].casefold()))


def _to_keep(old: Mark, new: Mark) -> Mark:
    # A save that has lost its typed words comes back as if it had not been started.
    if new.state == State.NOT_STARTED:
        return old
    # A notebook with a random generator of its own asks another question after each reload.
    return old if old.is_finished and old.asked != new.asked else new


def _with_its_question(mark: Mark, asked: Task, usual: Task) -> Mark:
    is_usual = asked == usual._replace(picture="")
    return mark if is_usual else mark._replace(asked=_in_full(asked))


def _in_full(task: Task) -> str:
    return sentences(task.text, task.about)


def _without_the_numbers(plan: Plan, varied: set[tuple[int, int]]) -> Plan:
    """Rewords the tasks that differ between pupils, as the plan has only one pupil's numbers."""
    # Translators: Stands for a question whose numbers the lesson picks at random.
    text = say("Each pupil had their own numbers.")
    reworded = {
        planned.task.text
        for planned in plan.tasks
        if (planned.activity.place, planned.number) in varied
    }

    def in_general(activity: PlannedActivity) -> PlannedActivity:
        tasks = tuple(
            Task(task.kind, text) if (activity.place, number) in varied else task
            for number, task in enumerate(activity.tasks)
        )
        revealed = text if activity.question_revealed in reworded else activity.question_revealed
        return activity._replace(tasks=tasks, question_revealed=revealed)

    steps = (step._replace(activities=(*map(in_general, step.activities),)) for step in plan.steps)
    return plan._replace(steps=tuple(steps))
