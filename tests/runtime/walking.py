"""A small school with every kind of activity in it, and seeded random actions to send to them."""

import json
import random
from base64 import b64encode
from collections import Counter
from functools import cache, partial
from pathlib import Path
from typing import get_args

from shutthebox.games.box.board.presenter import BoardPresenter
from shutthebox.games.box.practice.progress import Progress
from shutthebox.hosts.classroom.teacher_page import TeacherActivities
from shutthebox.runtime.actions import details_of, fits
from shutthebox.runtime.class_line import ClassLine
from shutthebox.runtime.page import Page
from shutthebox.runtime.plan import plan_of
from shutthebox.runtime.runner import Notebook
from shutthebox.runtime.sources import Cell, LessonSource
from shutthebox.teacher.facts.presenter import ClassFactsPresenter
from shutthebox.teacher.live_class import LiveClass
from tests.teacher.periods import a_period, book_on

# The boxes are small, so that each job is quick and each game is soon over.
LESSON = [
    "from shutthebox import *\nrules = Rules(variation=3, cards=5)",
    "## Play",
    "board = ShutTheBox(rules=rules, coach=True, computer='hard', players=2, do_it_yourself=True)",
    "ShutTheBox(rules, strategies={0: 'best'}, seed=1)",
    "ScoreEachWay(board)",
    "CampDice(players=2, markers=1)",
    "## Think",
    "guess = Predict(Question('How many ways make 5?', 3, choices=[2, 3]))",
    "FindAllWays(5, cards=4)",
    "Quiz(Question('Double 1?', 2), Question('Is 3 odd?', 'Yes', choices=['Yes', 'No']))",
    "Reveal(guess)",
    "Explain('Why?', start='It is', endings=['odd.', 'even.'])",
    "DiceGrid(rules, {1, 2})",
    "## Invent",
    "RuleDesigner(rules, briefs=True)",
    "RuleDesigner(rules, target=10)",
    "SimulationLab(rules, 'best')",
    "SimulationLab(CampRules(players=2, markers=1))",
    "ClassResults(rules)",
    "Practice()",
    "RuleDesigner(rules)",
    "HandIn()",
]
CELLS = [Cell("markdown" if text[0] == "#" else "code", text, True, {}) for text in LESSON]
SOURCE = LessonSource.of("everything", "Everything", CELLS, in_steps=True)
PROGRAM = "from shutthebox import HandIn\ndef double(n):\n    return 2 * n\nHandIn(double)"
PROGRAMMING = LessonSource.of(
    "code", "Code", [Cell("code", "HandIn(my_strategy)", True, {})], False
)
A_STRATEGY = Path(__file__).parents[1] / "samples" / "hand-in-v3.json"
NOW = 1_800_000_000.0
HELLO = {"type": "hello", "origin": "http://school.example", "route": "everything"}
SHEET = "7B.csv", "Name,Score\nKiwi,3\nFig,away\nPlum,12\n"
OTHER_EXAMPLES = [True, "A1", [1, 2], ["a", ""], [], {"type": "roll"}]
TYPED = {
    "answer": ["2", "5", "", "x"],
    "words": ["", "Because"],
    "name": ["Kiwi", "Fig"],
    "typed": ["0 3 12", "1 2\n99 x"],
}


def upload(name, text):
    return [name, b64encode(text.encode()).decode()]


# These come before the random actions, so that no `wait_for` is reached only by luck. Each is an
# action or just its type, under a presenter's KIND.
OPENINGS = {
    "board": ["tick"] * 6,
    "designer": [
        {**HELLO, "query": "design=variation=3+cards=4"},
        *["friends_game", "chance", "design"],
    ],
    "lab": [{"type": "run", "count": 10}, "reveal", "download"],
    "class-results": [
        {"type": "add", "values": {"typed": "0 3 12"}},
        *["reveal", "download"],
        {"type": "upload", "files": [upload(*SHEET)]},
        {"type": "select", "sheet": 0, "cell": "B2"},
    ],
    "hand-in-card": [{"type": "hand_in", "values": {"name": "Kiwi"}}],
    "class-work": [
        {
            "type": "upload",
            "files": [upload("a.json", A_STRATEGY.read_text("utf-8"))],
            "to_come": 0,
        },
        {"type": "roll", "new_dice": False},
        "clear",
        "upload",
        {"type": "open_pupil", "name": "Kiwi"},
        "reopen",
    ],
}


class School:
    """A pupil at home, a pupil in class, the teacher's live page, and Class work."""

    def __init__(self, database, workers):
        records, self.store = a_period(database)
        self.book = book_on(self.store, "device", "Brave Owl")
        self.live = LiveClass(self.store, clock=lambda: 0)
        self.results, self.saves = [], []
        self.line = ClassLine(
            announce=lambda kind, settings: None,
            report=self._record,
            report_work=partial(self.live.record_work, self.book),
            report_save=self.saves.append,
        )
        self.home, self.in_class, self.marking = Page(), Page(class_line=self.line), Page()
        self.marking.lessons = lambda: [SOURCE, PROGRAMMING]
        sources = "from shutthebox import ClassWork\nClassWork()", PROGRAM
        class_work = [Cell("code", source, True, {}) for source in sources]
        for page, cells in (self.home, CELLS), (self.in_class, CELLS), (self.marking, class_work):
            page.needs_comms = False
            Notebook.of(cells, "everything.ipynb").run(page)
        planned = [activity.planned() for activity in self.in_class.activities]
        self.live.load("play", plan_of(SOURCE.title, SOURCE.outline, planned, in_steps=True))
        self.live.connected = lambda: {self.book.id: True}
        self.line.limit(self.live.limits(is_on_the_lesson=True))
        self.line.start(self.store.round)
        teacher = TeacherActivities(records, self.live, [], workers=None)
        facts = ClassFactsPresenter(self.store.class_list, {self.book.pupils[0].id: Progress()})
        self.activities = [
            *self.home.activities,
            *self.in_class.activities,
            *self.marking.activities,
            *teacher.on_the_page,
            *teacher.on_the_projector,
            teacher.on_the_page[0].page.add_activity(facts),
        ]
        for activity in self.activities:
            activity.page.workers = workers

    def _record(self, report):
        self.results.append(report)
        self.store.results.record(self.book, report)

    def close(self):
        for page in self.home, self.in_class, self.marking:
            page.close()


@cache
def handlers_of(presenter_class):
    """Maps each action's type to its handler."""
    names = [name for name in dir(presenter_class) if name.startswith("on_")]
    return {name.removeprefix("on_"): getattr(presenter_class, name) for name in names}


def dicts_in(view):
    """Yields every dict in a view, but for those in another activity's view inside it."""
    if isinstance(view, dict):
        yield view
        parts = [part for key, part in view.items() if key not in ("action", "view", "board")]
    else:
        parts = view
    for part in parts:
        if isinstance(part, dict | list | tuple):
            yield from dicts_in(part)


def buttons_in(view):
    return [part for part in dicts_in(view) if "action" in part and "label" in part]


def actions_in(school):
    """Yields each activity's index with each action for it. Every action must be sent in turn."""
    downloads = [upload(*SHEET)]
    for index, activity in enumerate(school.activities):
        tapper = Tapper(activity, random.Random(index), downloads)
        # The same presenters have had a longer walk at home.
        for action in tapper.walk(1 if activity.page is school.in_class else 3):
            action = {**action, "revision": activity.frame["view"]["revision"]}
            yield index, json.loads(json.dumps(action))
            tapper.note_the_frame()


class Tapper:
    """Chooses the actions for one activity."""

    def __init__(self, activity, chance, downloads):
        self._activity, self._chance, self._downloads = activity, chance, downloads
        self._sent = Counter()
        self._saves = []

    @property
    def _view(self):
        return self._activity.frame["view"]

    def walk(self, actions_for_a_handler):
        """Yields an opening, then random actions, then any type that was missed, then reloads."""
        presenter = self._activity.presenter
        handlers = handlers_of(type(presenter))
        yield HELLO
        for action in OPENINGS.get(presenter.KIND, []):
            action = {"type": action} if isinstance(action, str) else action
            yield self._completed(action, handlers, self._view)
        for _ in range(actions_for_a_handler * len(handlers)):
            if self._view.get("board") and self._chance.random() < 0.8:
                carried = self._random_action(handlers_of(BoardPresenter), self._view["board"])
                yield {"type": "board", "carried": carried}
            else:
                yield self._random_action(handlers, self._view)
        for kind in [kind for kind in handlers if not self._sent[kind]]:
            yield self._completed({"type": kind}, handlers, self._view)
        yield {**HELLO, "saved": self._saves[-1], "reloaded": True}
        yield {**HELLO, "recoverable": self._saves[-1]}
        yield {"type": "recover"}

    def note_the_frame(self):
        """Keeps each save and download, to be opened by a later action."""
        view = self._view
        self._saves.append(view.get("backup", {}).get("value") or self._activity.frame["saved"])
        # A lab's thousands of rows would be slow to read.
        if (file := view["download"]) and self._activity.presenter.KIND != "lab":
            self._downloads.append(upload(file["name"], file["text"]))

    def _random_action(self, handlers, view):
        """Favours the buttons on show, and the types of action that have been sent least."""
        on_buttons = [button["action"] for button in buttons_in(view["dialog"] or view)]
        # What a script sends by itself is in no button, so every handler is a candidate too.
        actions = [*on_buttons, *on_buttons, *({"type": kind} for kind in handlers)]
        weights = [(1 + self._sent[action["type"]]) ** -2 for action in actions]
        (action,) = self._chance.choices(actions, weights)
        return self._completed(action, handlers, view)

    def _completed(self, action, handlers, view):
        """Adds the details that a script would."""
        self._sent[action["type"]] += 1
        details = details_of(handlers[action["type"]]) if action["type"] in handlers else []
        made_up = {
            detail.name: self._value_for(detail, view)
            for detail in details
            if detail.name not in action
            and (detail.default is detail.empty or detail.name == "values")
        }
        return {**action, **made_up}

    def _value_for(self, detail, view):
        """Takes a value that the view offers under the parameter's name, or else any that fits."""
        if detail.name == "values":
            return self._values_in(view["dialog"] or view)
        offered = [part[detail.name] for part in dicts_in(view) if detail.name in part]
        offered += {
            "saved": [save for save in self._saves if save],
            "file": self._downloads,
            "files": [self._downloads[-10:]],
            "to_come": [0],
        }.get(detail.name, [])
        others = [*range(6), *OTHER_EXAMPLES, *get_args(detail.annotation)]
        for values in offered, others:
            if fitting := [value for value in values if fits(value, detail.annotation)]:
                return self._chance.choice(fitting)
        raise AssertionError(f"Give the walk an example for {detail}.")

    def _values_in(self, view):
        choose = self._chance.choice
        values = {name: choose(texts) for name, texts in TYPED.items()}
        controls = [part for part in dicts_in(view) if {"name", "value"} <= part.keys()]
        if view.get("sections") is not None:
            values = {control["name"]: control["value"] for control in controls}
        if menus := [control for control in controls if "options" in control]:
            menu = choose(menus)
            values[menu["name"]] = choose(menu["options"][:4])["value"]
        return values
