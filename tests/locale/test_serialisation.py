"""Words that cross JSON, from a kernel or to the class's database, can still be translated."""

import json
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from unittest.mock import Mock

import pytest

from scripts.catalogues import PACKAGE
from scripts.hand_ins import Homework
from shutthebox.hosts.classroom.kernels import extension
from shutthebox.hosts.classroom.kernels.page import KernelPage
from shutthebox.locale import ENGLISH, Text, say, translate, translate_view
from shutthebox.locale.serialisation import from_json, to_json
from shutthebox.runtime.class_line import ClassLine, WorkReport
from shutthebox.runtime.marks import Mark, Slip, State, Task
from shutthebox.runtime.plan import PlannedActivity
from shutthebox.runtime.runner import Notebook
from shutthebox.runtime.sources import LessonSource, Outline
from shutthebox.teacher.store.database import open_database
from shutthebox.teacher.store.records import Records
from tests.lessons.reading import LESSONS, WITH_ACTIVITIES
from tests.made_up import language

SAMPLES = Path(__file__).parents[1] / "samples"
POLISH = ENGLISH._replace(
    code="pl",
    decimal_separator=",",
    list_patterns={"and": ["{0} i {1}"] * 4},
    plural_forms=[2, 0, 1, 1, 1, *[2] * 195],
    messages={
        "The roll was {dice}.": ["Wypadło {dice}."],
        "{count} card is left.": ["Jest 1 karta.", "Są {count} karty.", "Jest {count} kart."],
    },
)


def through_json(value):
    return from_json(json.loads(json.dumps(to_json(value))))


def test_the_sample_databases_marks_are_still_translated(tmp_path):
    with closing(sqlite3.connect(tmp_path / "classes.sqlite3")) as database:
        database.executescript((SAMPLES / "class-v4.sql").read_text("utf-8"))
    with open_database(tmp_path) as database:
        records = Records(database)
        store = records.period(records.classes()[0].latest.id)
        older, newer = (marks[0] for *_, marks in store.marks("play"))
    assert translate_view(older.slips, POLISH) == [["13", "You need 9."]]
    assert translate(newer.first_answer, POLISH) == "0,5"
    assert translate_view(newer.slips, POLISH) == [["12,5%", "Wypadło 3 i 4. Są 2 karty."]]


@pytest.mark.parametrize(
    "made_by",
    [
        ["from_a_later_release", 2],
        None,
        [],
        7,
        [["message"]],
        ["message"],
        ["message", "", "Other words.", {}],
        ["message", "", "{count} cards are left.", None],
        ["counted_message", "{count} card is left.", "{count} cards are left.", "2", {"count": 2}],
        ["list_of", ["2 cards are left."], "nor"],
    ],
)
def test_an_unknown_or_damaged_one_is_its_english(made_by):
    text = from_json({"in_english": "2 cards are left.", "made_by": made_by})
    assert (text, translate(text, POLISH)) == ("2 cards are left.", "2 cards are left.")


def test_only_the_unknown_part_of_a_sentence_stays_english():
    dice = {"in_english": "a double", "made_by": ["from_a_later_release"]}
    made_by = ["message", "", "The roll was {dice}.", {"dice": dice}]
    text = from_json({"in_english": "The roll was a double.", "made_by": made_by})
    assert translate(text, POLISH) == "Wypadło a double."


@pytest.mark.parametrize("name", WITH_ACTIVITIES)
def test_a_lessons_tasks_and_views_read_the_same_afterwards(name):
    page = Homework(Notebook.read(LESSONS[name].path), name).page
    sent = [[one.planned(), one.presenter.view()] for one in page.activities]
    page.close()
    translated = [json.dumps(translate_view(one, language())) for one in (through_json(sent), sent)]
    assert json.loads(translated[0]) == json.loads(translated[1])


def test_a_lessons_source_keeps_its_titles():
    source = LessonSource("sums", say("Sums"), ("1",), Outline((say("Start"),), (0,)), True)
    again = LessonSource.from_json(json.loads(json.dumps(source.to_json())))
    assert again == source
    assert {type(again.title), type(again.outline.titles[0])} == {Text}


def test_the_class_server_knows_each_wording_that_a_kernel_may_send():
    """With kernels it runs no lesson itself, and a wording is known only once it is imported."""
    code = "import shutthebox.hosts.classroom.room, shutthebox.locale.text as text\n"
    code += "print(*text.Wording.known)"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    declared = {
        name
        for folder in (
            "drawing",
            "engine",
            "games",
            "lesson",
            "locale",
            "maths",
            "runtime",
            "questions",
            "teacher",
        )
        for path in (PACKAGE / folder).rglob("*.py")
        for name in re.findall(r"@\w*wording\ndef (\w+)", path.read_text("utf-8"))
    }
    assert declared - set(run.stdout.split()) == set()


def test_a_kernels_work_and_plan_reach_the_class_as_texts(monkeypatch):
    heard, comm = [], Mock()
    line = ClassLine(Mock(), Mock(), report_work=heard.append)
    on_the_server = KernelPage(Mock(), None, line, Mock())
    comm.send = lambda said: on_the_server._receive(json.loads(json.dumps(said)))
    words = say("The roll was {dice}.", dice=7)
    planned = PlannedActivity(1, 1, "e", (Task("question", words),), "")
    in_the_kernel = Mock(activities=[Mock(planned=lambda: planned)])
    monkeypatch.setattr(extension, "Comm", lambda **names: comm)
    monkeypatch.setattr(extension, "current_page", lambda: in_the_kernel)
    extension.load_ipython_extension(Mock())

    mark = Mark(State.STUCK, "4", (Slip("4", words),))
    in_the_kernel.class_line.report_work(WorkReport(1, (), (mark,), "quiz", {"text": words}, True))
    (hear,) = comm.on_msg.call_args.args
    hear({"content": {"data": {"describe": True}}})

    (work,), (activity,) = heard, on_the_server._planned
    arrived = [work.marks[0].slips[0].reason, work.view["text"], activity.tasks[0].text]
    assert translate_view(arrived, POLISH) == ["Wypadło 7."] * 3
