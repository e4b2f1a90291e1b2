"""The teacher's activities, in a language that is none of the pupils'."""

import json
from unittest.mock import Mock

import pytest

from scripts.hand_ins import Homework, make_the_total
from shutthebox import ClassWork
from shutthebox.locale import ENGLISH, Text, say, translate, translate_view
from shutthebox.locale.direction import without_bidi_controls
from shutthebox.locale.language import message_key
from shutthebox.runtime.marks import Mark, Slip, State, Task
from shutthebox.runtime.nicknames import ADJECTIVES, ANIMALS, shown_nickname
from shutthebox.runtime.plan import Plan, PlannedActivity, Step
from shutthebox.runtime.runner import Notebook
from shutthebox.teacher.desk.presenter import DeskPresenter
from shutthebox.teacher.grid.presenter import LiveGridPresenter
from shutthebox.teacher.live_class import LiveClass
from shutthebox.teacher.projector.presenter import ADDRESS, ProjectorPresenter
from shutthebox.teacher.pupils import PupilsWork
from shutthebox.teacher.spreads import Responses
from shutthebox.teacher.steering.presenter import LessonChoice, SteeringPresenter
from shutthebox.teacher.store.database import open_database
from shutthebox.teacher.who_needs_me.presenter import WhoNeedsMePresenter
from tests.driving import tap
from tests.lessons.reading import LESSONS
from tests.made_up import english_left_in, language
from tests.teacher.class_work.test_class_work import upload
from tests.teacher.periods import a_period, book_on, name_on, work

# Any messages will do, so long as they are in the catalogue.
WORDS, OTHER_WORDS = say("Rules"), say("Lesson")
KINDS_OF_TASK = ("question", "guess", "hunt", "grid", "game", "design", "explain", "look")
TASKS = [
    Task(kind, WORDS, WORDS, (WORDS, OTHER_WORDS) if kind == "hunt" else (), WORDS)
    for kind in KINDS_OF_TASK
]
PLAN = Plan(
    WORDS,
    (
        *(
            Step(place, WORDS, (PlannedActivity(place, place, "e", (task,), WORDS),))
            for place, task in enumerate(TASKS)
        ),
        Step(len(TASKS), WORDS, ()),
    ),
    in_steps=True,
)
# A script's names for shapes, controls and windows.
NEVER_SHOWN = {*State, *(f"hold {place}" for place in range(len(TASKS))), ADDRESS}


def with_nicknames(code, brave, otter, badger, **more):
    messages = {
        message_key("nickname (see Amber)", "Brave"): [brave],
        message_key("nickname (see Alpaca)", "{kind} Otter"): [otter],
        message_key("nickname (see Alpaca)", "{kind} Badger"): [badger],
    }
    return ENGLISH._replace(code=code, messages=messages, **more)


SPANISH = with_nicknames("es", "Valiente", "Nutria {kind} | 2", "Tejón {kind}")
POLISH = with_nicknames("pl", "Dzielny | Dzielna", "{kind} Wydra | 2", "{kind} Borsuk")
ARABIC = with_nicknames("ar", "شجاع|شجاعة", "قضاعة {kind}|2", "غرير {kind}", direction="rtl")


def is_never_shown(words):
    return words in NEVER_SHOWN or words.startswith("teacher/")


def left_in(view):
    return [words for words in english_left_in(view) if not is_never_shown(words)]


class Teacher:
    def __init__(self, period):
        records, store = period
        self.store, self.now, self.here = store, 0, {}
        self.live = live = LiveClass(store, lambda: self.now)
        live.connected = lambda: {book_on(store, one).id: on for one, on in self.here.items()}
        live.load("play", PLAN)
        chart = {"text": WORDS, "progress": WORDS, "charts": [], "panels": []}
        self.desk = DeskPresenter(records, live)
        self.projector = ProjectorPresenter(live, Mock(latest_view=lambda: chart, revealed=True))
        self.steering = SteeringPresenter(
            records, live, self.projector, [LessonChoice("one", WORDS, {})]
        )
        self.grid = LiveGridPresenter(live, self.projector, self.desk)
        self.who = WhoNeedsMePresenter(live, self.grid.grid.show_pupil)

    def hear(self, device, place, mark):
        self.live.record_work(book_on(self.store, device), work(mark, PLAN, place))

    def left(self):
        presenters = self.desk, self.projector, self.steering, self.grid, self.who
        views = [one.view() | {"download": None} for one in presenters]
        return set(left_in(views))


@pytest.fixture
def period(tmp_path):
    with open_database(tmp_path) as database:
        yield a_period(database, PLAN)


def test_a_nickname_agrees_with_its_animal_and_is_stored_in_english():
    names = [*map(shown_nickname, ["Brave Otter", "Brave Badger 2"])]
    assert names == ["Brave Otter", "Brave Badger 2"]
    assert translate_view(names, SPANISH) == ["Nutria Valiente", "Tejón Valiente 2"]
    assert translate_view(names, POLISH) == ["Dzielna Wydra", "Dzielny Borsuk 2"]
    assert translate_view(names, ARABIC) == ["قضاعة شجاعة", "غرير شجاع 2"]
    for other in ("typed", "Brave Dodo", ""):
        assert translate(shown_nickname(other), POLISH) == other


def test_every_nickname_can_be_translated():
    names = [animal.replace("{kind}", kind) for kind in ADJECTIVES for animal in ANIMALS]
    assert (
        len(set(translate_view([*map(shown_nickname, names)], language())) - set(names)) == 25 * 61
    )


def test_the_teacher_also_sees_a_nickname_as_the_pupil_does(period):
    teacher = Teacher(period)
    otter = book_on(teacher.store, "a", "Brave Otter")
    badger = book_on(teacher.store, "b", "Brave Badger")
    teacher.here |= {"a": True, "b": True}
    teacher.live.record_arrival(otter, ARABIC)
    teacher.live.record_arrival(badger, SPANISH)
    for device in "ab":
        teacher.hear(device, 0, Mark(State.STUCK, "4", (Slip("4", WORDS),), 2))
    needs = translate_view(teacher.who.view(), SPANISH)["needs"]
    labels = [without_bidi_controls(need["label"]) for need in needs]
    unbroken = "قضاعة شجاعة".replace(" ", "\N{NO-BREAK SPACE}")
    assert labels == ["🦡 Tejón Valiente", f"🦦 Nutria Valiente ({unbroken})"]
    tap(teacher.who, "open_pupil", name=needs[0]["action"]["name"], step=0)
    (shown,) = translate_view(teacher.grid.view(), SPANISH)["grid"]["step"]["works"]
    assert shown["title"] == needs[0]["label"]
    grid = translate_view(tap(teacher.grid, "everyone"), SPANISH)["grid"]["table"]
    assert (grid["rows"][0]["name"], grid["rows"][0]["value"]) == ("Tejón Valiente", "Brave Badger")


def test_nothing_in_a_live_class_is_left_in_english(period):
    teacher = Teacher(period)
    store, left = teacher.store, teacher.left()

    def act(presenter, kind, **details):
        tap(presenter, kind, **details)
        left.update(teacher.left())

    act(teacher.grid, "download_marks")
    act(teacher.desk, "download")
    for number, state in enumerate([*State, *State]):
        if number:
            teacher.here[str(number)] = number > 1
        for place, task in enumerate(TASKS):
            found = {"design": ("cards=9",), "hunt": (WORDS,) * (number % 2)}.get(task.kind, ())
            slips = (Slip(OTHER_WORDS, WORDS),) * 2
            in_a_row = 2 if state == State.STUCK else 0
            teacher.hear(str(number), place, Mark(state, str(number), slips, in_a_row, found, "…"))
    teacher.live.record_part(book_on(store, "5"), 0)
    left |= teacher.left()
    teacher.now = 600
    left |= teacher.left()
    for place in range(len(PLAN.steps)):
        act(teacher.grid, "open_pupil", name=name_on(store, "2"), step=place)
        act(teacher.grid, "project", task=f"{place}.0")
        act(teacher.steering, "show_answer")
    act(teacher.grid, "open_pupil", name=name_on(store, "2"), step=0)
    for kind in ("bring", "keep", "hold", "project_words", "project_work", "reteach"):
        act(teacher.grid, kind, task="0.0", words="…")
    act(teacher.grid, "play_design", design="cards=9")
    teacher.projector.show_the_chart()
    act(teacher.steering, "use_the_pace")
    act(teacher.steering, "change", values={"lesson": "one"})
    act(teacher.steering, "next_class")
    act(teacher.steering, "pause")
    act(teacher.steering, "pace")
    for first, last, bring in [(99, 0, None), (2, 1, None), (1, 2, 4), (1, 2, 1)]:
        act(teacher.steering, "use_the_pace", values={"first": first, "last": last, "bring": bring})
    act(teacher.desk, "new_round")
    act(teacher.desk, "start_round", values={"same_dice": True, "cards": 20, "variation": 1})
    act(teacher.desk, "delete")
    act(teacher.desk, "confirm")
    teacher.desk.is_full, store.database.trouble = lambda: True, "…"
    left |= teacher.left()
    store.database.trouble, teacher.desk.could_be_bigger = "", lambda: False
    assert left | teacher.left() == set()


def test_marks_are_translated_after_a_restart(period):
    Teacher(period).hear("a", 0, Mark(State.STUCK, WORDS, (Slip(OTHER_WORDS, WORDS),), 2))
    restarted = Teacher(period)
    (task,) = tap(restarted.grid, "open_step", step=0)["grid"]["step"]["tasks"]
    assert [one["bars"][0]["label"] for one in task["spreads"]] == [WORDS, OTHER_WORDS]
    assert restarted.left() == set()


def test_older_marks_are_counted_with_the_new_and_borrow_their_words():
    older = Mark(State.STUCK, "Rules", (Slip("Lesson", "Rules"),))
    newer = Mark(State.STUCK, "7", (Slip(OTHER_WORDS, WORDS),))
    pupils = [PupilsWork("Old", {0: (older,)}), PupilsWork("New", {0: (newer,)})]
    answers, slips = Responses(PLAN.tasks[0], pupils).spreads(None)
    (right,) = [bar for bar in answers.bars if bar.is_right]
    (slip,) = slips.bars
    assert (right.who, slip.who) == (["Old"], ["Old", "New"])
    assert {type(right.label), type(slip.label), type(slip.note)} == {Text}


def test_nothing_in_class_work_is_left_in_english():
    def renamed(text, **changes):
        return json.dumps(json.loads(text) | changes)

    first, second = (text for _, text in make_the_total(2))
    camp = Homework(Notebook.read(LESSONS["is-camp-dice-fair"].path), "is-camp-dice-fair")
    table = camp.activity("camp-table").presenter
    while not table.game.over:
        table.game.roll()
    texts = [
        renamed(first, name="Я"),
        renamed(first, name="Ю"),
        renamed(second, name="Я"),
        camp.hand_in("Я")[1],
        renamed(first, lesson="?", work={}),
        "{",
    ]
    files = [upload((str(number), text)) for number, text in enumerate(texts)]
    page = ClassWork()._presenter
    views = [
        page.view(),
        tap(page, "upload", files=[], to_come=9999),
        tap(page, "upload", files=files[:1], to_come=5),
        tap(page, "upload", files=files[1:], to_come=0),
        tap(page, "settle", doubt="name я", is_one_pupil=True),
        tap(page, "use_anyway"),
        tap(page, "reveal"),
        tap(page, "reteach"),
        *(tap(page, "open_pupil", name="Я", step=place) for place in range(len(page.plan.steps))),
        tap(page, "change", values={"lesson": "is-camp-dice-fair"}),
    ]
    assert views[-1]["pooled"]["note"].endswith("1 winning seat.")
    assert left_in(views) == []
