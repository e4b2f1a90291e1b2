"""No mark is ever under the wrong child, lost, or back after deletion, whatever a term brings.

The class server's own rooms, Pages and database run here, with no sockets. Every guess is a
different number, so it is known by sight wherever it turns up.
"""

import asyncio
import json
import tempfile
from contextlib import ExitStack
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from shutthebox.hosts.classroom.capacity import Capacity
from shutthebox.hosts.classroom.page_maker import PageMaker
from shutthebox.hosts.classroom.timetable import Timetable
from shutthebox.hosts.classroom.venue import Laptop
from shutthebox.lesson.gallery.lessons import read_lesson
from shutthebox.locale import ENGLISH
from shutthebox.teacher.past.progress import LessonOnADay, one_pupils_work
from shutthebox.teacher.store.database import open_database
from shutthebox.teacher.store.records import Command, Records
from tests.notebooks import write_notebook

PLACES = (1, 2)
CELLS = (
    "from shutthebox import Predict, Question",
    *(f"Predict(Question('Guess {place}?', {place}))" for place in PLACES),
)
COMMAND = Command("guesses")
tablets, numbers = st.sampled_from("abc"), st.integers(0, 5)

_folder = tempfile.TemporaryDirectory()
LESSON = read_lesson(write_notebook(Path(_folder.name, "guesses.ipynb"), *CELLS))
MAKER = PageMaker([LESSON], LESSON)
# The server caches a lesson's first run as a future, which belongs to one loop.
LOOP = asyncio.new_event_loop()


@dataclass
class Guess:
    period: int
    place: int
    # The ids of the pupils whose guess it is, and the book that it was made in.
    owners: set
    book: int


@dataclass
class Tablet:
    page: object = None
    # As in class-store.js: the saves, under the key of the device's copy of a book.
    copies: dict = field(default_factory=dict)


def pick(things, number):
    things = list(things)
    return things[number % len(things)] if things else None


def in_the_loop(method):
    """A Page that ends is dismantled by the running loop."""

    def run(self, *arguments, **keywords):
        async def call():
            outcome = method(self, *arguments, **keywords)
            return await outcome if asyncio.iscoroutine(outcome) else outcome

        return LOOP.run_until_complete(call())

    run.__name__ = method.__name__
    return run


class Term(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder, self.stack = tempfile.TemporaryDirectory(), ExitStack()
        self.tablets = {name: Tablet() for name in "abc"}
        self.guesses, self.numbers, self.before_the_last_edit = {}, count(100), {}
        self.start()
        for name in ("7B", "7C"):
            self.records.new_class(name).add(["Ann", "Ben", "Cara"])

    @property
    def room(self):
        return self.timetable.room

    @property
    def class_list(self):
        return self.room.store.class_list

    @in_the_loop
    async def start(self):
        database = self.stack.enter_context(open_database(Path(self.folder.name)))
        database.execute("PRAGMA synchronous = OFF")
        records = self.records = Records(database)
        store = records.period_to_resume(COMMAND) or records.new_period(records.new_class())
        self.timetable = Timetable(
            records, store, COMMAND, Capacity(9, 0, 99, 9, 9), MAKER, Laptop("")
        )
        await self.timetable.start()

    @in_the_loop
    async def load(self, name):
        """Does what the lesson's handler and the browser do between them."""
        tablet, room = self.tablets[name], self.room
        if not (book := room.store.books.open_on(name)):
            return
        page = tablet.page = await room.open_page(LESSON, book)
        room.tabs.open(book, page)
        await page.start(ENGLISH, {})
        room.door.just_through.discard(book.id)
        room.announcer.welcome(page)
        stored, whole = room.store.books.saves(book, LESSON.name)
        saves = stored | tablet.copies.get(book.copy, {}) | whole
        for activity in page.activities:
            activity.receive({"type": "hello", "saved": saves.get(activity.identity + ":1", "")})

    def follow_the_server(self):
        """A tab whose Page has ended is told to load again."""
        for name, tablet in self.tablets.items():
            if tablet.page and tablet.page.has_ended:
                tablet.page = None
                self.load(name)

    def let_in(self, tablet, pupils):
        in_the_loop(lambda _: self.room.door.let_in(tablet, pupils))(self)
        self.load(tablet)
        self.follow_the_server()

    def edit(self, change, *arguments):
        self.before_the_last_edit[self.class_list.id] = {
            number: set(guess.owners) for number, guess in self.guesses.items()
        }
        in_the_loop(lambda _: change(*arguments))(self)
        self.follow_the_server()

    def forget(self, is_gone):
        self.guesses = {key: guess for key, guess in self.guesses.items() if not is_gone(guess)}

    # Children

    @initialize(number=numbers)
    def start_a_lesson(self, number):
        """Most faults need some work to be there, and few random runs would begin with any."""
        self.next_class(number, carries_on=False)
        for seat, tablet in enumerate("ab"):
            self.guess(tablet, PLACES[0], sits=seat)

    @rule(tablet=tablets, chosen=st.lists(numbers | st.none(), min_size=1, max_size=2))
    def sit_down(self, tablet, chosen):
        everyone = self.class_list.pupils.values()
        pupils = [None if number is None else pick(everyone, number) for number in chosen]
        self.let_in(tablet, pupils)

    @rule(tablet=tablets, place=st.sampled_from(PLACES), sits=numbers)
    def guess(self, tablet, place, sits):
        if not self.room.store.books.open_on(tablet):
            self.sit_down(tablet, [sits])
        elif not self.tablets[tablet].page:
            self.load(tablet)
        page, number = self.tablets[tablet].page, next(self.numbers)
        activity, book = page.activities[place - 1], page.book
        if not activity.presenter.begun:
            self.guesses[number] = Guess(self.room.store.id, place, book.pupil_ids, book.id)
        revision = activity.frame["view"]["revision"]
        activity.receive({"type": "guess", "values": {"answer": str(number)}, "revision": revision})
        copy = self.tablets[tablet].copies.setdefault(book.copy, {})
        copy[activity.identity + ":1"] = activity.frame["saved"]

    @rule(tablet=tablets, to=tablets, comes_back=st.booleans(), is_killed=st.booleans())
    def change_tablet(self, tablet, to, comes_back, is_killed):
        if book := self.room.store.books.open_on(tablet):
            self.let_in(to, book.opened_by)
            if comes_back:
                self.guess(to, PLACES[1], sits=0)
                self.let_in(tablet, book.opened_by)
        if is_killed:
            self.restart(is_a_kill=True)

    @rule(tablet=tablets)
    def reload(self, tablet):
        self.load(tablet)

    @rule(tablet=tablets)
    def hand_over(self, tablet):
        in_the_loop(lambda _: self.room.door.hand_over(tablet))(self)
        self.follow_the_server()

    # The teacher

    @rule(number=numbers, carries_on=st.booleans())
    def next_class(self, number, carries_on):
        listed = pick(self.records.classes(), number)
        if carries_on and listed.latest:
            store = self.records.period(listed.latest.id)
        else:
            kept = self.records.class_list(listed.id) if listed.name else None
            store = self.records.new_period(kept or self.records.new_class())
        in_the_loop(lambda _: self.timetable.teach(store))(self)
        self.follow_the_server()

    @rule(number=numbers, to=numbers, is_a_merge=st.booleans())
    def put_right(self, number, to, is_a_merge):
        books = [book for book in self.room.store.books.all().values() if book.pupils]
        book, right = pick(books, number), pick(self.class_list.pupils.values(), to)
        if not book or (wrong := book.pupils[0]) == right:
            return
        if is_a_merge:
            self.edit(self.class_list.merge, wrong, right)
        else:
            self.edit(self.class_list.move_work, book.id, wrong, right)
        for guess in self.guesses.values():
            if wrong.id in guess.owners and (is_a_merge or guess.book == book.id):
                guess.owners = guess.owners - {wrong.id} | {right.id}
        if to % 2:
            before = self.before_the_last_edit[self.class_list.id]
            self.edit(self.class_list.take_back)
            for key, owners in before.items():
                self.guesses[key].owners = owners

    @rule(number=numbers)
    def remove_or_bring_back(self, number):
        if pupil := pick(self.class_list.everyone.values(), number):
            self.edit(
                self.class_list.bring_back if pupil.is_removed else self.class_list.remove, pupil
            )

    @rule(number=numbers)
    def delete_a_pupil(self, number):
        if pupil := pick(self.class_list.everyone.values(), number):
            self.edit(self.class_list.delete, pupil)
            for guess in self.guesses.values():
                guess.owners = guess.owners - {pupil.id}
            self.forget(lambda guess: not guess.owners)

    @rule(number=numbers)
    def delete_a_period(self, number):
        periods = sorted({guess.period for guess in self.guesses.values()} - {self.room.store.id})
        if period := pick(periods, number):
            self.edit(self.records.delete_period, self.records.period(period))
            self.forget(lambda guess: guess.period == period)

    @rule(number=numbers)
    def delete_a_class(self, number):
        others = [each for each in self.records.classes() if each.id != self.class_list.id]
        if listed := pick(others, number):
            class_list = self.records.class_list(listed.id)
            periods = {period.id for period in self.records.periods_of(class_list)}
            self.edit(self.records.delete_class, class_list)
            self.forget(lambda guess: guess.period in periods)

    @rule()
    def delete_all_results(self):
        desk = self.room.teacher.desk
        desk.on_delete()
        self.edit(desk.on_confirm)
        self.guesses = {}

    # The laptop

    @rule(is_a_kill=st.booleans())
    def restart(self, is_a_kill):
        if is_a_kill:
            # Whatever had not reached the disk is gone.
            self.records.database._queue.clear()
            self.room.store.books.empty()
        in_the_loop(lambda _: self.timetable.close(ends_the_period=not is_a_kill))(self)
        self.stack.close()
        self.start()
        self.follow_the_server()

    def teardown(self):
        in_the_loop(lambda _: self.room.close())(self)
        self.stack.close()
        self.folder.cleanup()

    # What must always hold

    def assert_right(self, marks, period, pupil):
        for place in PLACES:
            own = {
                str(number)
                for number, guess in self.guesses.items()
                if (guess.period, guess.place) == (period, place) and pupil in guess.owners
            }
            shown = marks[place][0].first_answer if place in marks else ""
            assert shown in (own or {""})

    @invariant()
    def the_grid_has_each_pupils_own_marks(self):
        for pupil, work in self.room.live.work().items():
            self.assert_right(work.marks, self.room.store.id, pupil)

    @invariant()
    def each_page_has_all_of_its_own_work_and_no_other(self):
        for tablet in self.tablets.values():
            if page := tablet.page:
                shown = {json.loads(each.frame["saved"])["guess"] for each in page.activities}
                own = {key for key, guess in self.guesses.items() if guess.book == page.book.id}
                assert shown - {None} == own
                assert all(page.book.pupil_ids <= self.guesses[key].owners for key in own)

    @invariant()
    def nobody_is_on_two_tablets(self):
        books = filter(None, map(self.room.store.books.open_on, self.tablets))
        seated = [pupil for book in books for pupil in book.pupils]
        assert len(seated) == len(set(seated))

    @rule()
    def look_at_the_records(self):
        """This is a rule, as it writes the queue to the disk, and a kill must also find it full."""
        with self.records.database.up_to_date_disk() as disk:
            for listed in self.records.classes():
                class_list = self.records.class_list(listed.id)
                for period in self.records.periods_of(class_list):
                    day = LessonOnADay(period.id, LESSON.name, "")
                    for pupil in class_list.everyone:
                        work = one_pupils_work(disk, day, class_list.everyone, pupil)
                        self.assert_right(work.marks if work else {}, period.id, pupil)
            (stored,) = disk.execute("SELECT count(*) FROM marks").fetchone()
        assert stored == len(self.guesses)


@pytest.mark.parametrize("by_the_teacher", [False, True])
def test_a_kill_just_after_a_book_is_closed_loses_none_of_its_work(by_the_teacher):
    term = Term()
    term.start_a_lesson(0)
    (pupil,) = term.room.store.books.open_on("b").pupils
    if by_the_teacher:
        term.edit(term.class_list.remove, pupil)
        term.edit(term.class_list.take_back)
    else:
        term.hand_over("b")
    term.restart(is_a_kill=True)
    term.let_in("c", [term.class_list.pupils[pupil.id]])
    assert json.loads(term.tablets["c"].page.activities[0].frame["saved"])["guess"] == 101
    term.teardown()


TestATerm = Term.TestCase
TestATerm.settings = settings(max_examples=60, stateful_step_count=40)
