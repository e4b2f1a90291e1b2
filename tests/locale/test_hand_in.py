"""Handed-in work has no language, and a name may be in any script."""

import json
from base64 import b64encode
from types import SimpleNamespace

import pytest

from scripts.hand_ins import Homework
from shutthebox.lesson.hand_in import presenter as hand_in
from shutthebox.lesson.hand_in.files import HandedIn, read_upload
from shutthebox.locale import ENGLISH
from shutthebox.runtime.runner import Notebook
from shutthebox.runtime.sources import Cell
from tests.made_up import english_left_in, language

CARD, PUPIL = "hand-in-card", "g01234567cdef"
LESSON = """
from shutthebox import *
rules = Rules(variation=3, cards=6)
DiceGrid(rules, {1, 2, 4}), RuleDesigner(rules, target=10), SimulationLab(rules, seed=1), HandIn()
"""


def pupil_reading(pages_language):
    pupil = Homework(Notebook.of([Cell("code", LESSON, True, {})], "lesson.ipynb"), "lesson")
    pupil.page.ask_for(pages_language)
    return pupil


def work_at(pupil):
    with pupil.page.running():
        pupil.tap("dice-grid", "toggle", roll=[6, 6])
        pupil.tap("dice-grid", "check")
        pupil.tap("designer", "guess", guess="Under 5%")
        pupil.tap("lab", "run", count=10)


def upload(name, text):
    return [name, b64encode(text.encode()).decode()]


def test_a_file_is_the_same_in_every_language_and_opens_in_any(monkeypatch):
    monkeypatch.setattr(hand_in, "new_identity", lambda: PUPIL)
    monkeypatch.setattr(hand_in, "time", SimpleNamespace(time=lambda: 1))
    files = []
    for pages_language in (ENGLISH, language()):
        pupil = pupil_reading(pages_language)
        work_at(pupil)
        with pupil.page.running():
            files.append(pupil.hand_in("Łucja"))
    assert files[0] == files[1]

    at_home = pupil_reading(language())
    assert at_home.tap(CARD, "upload", file=upload(*files[0]))["message"]["tone"] == "good"
    assert at_home.activity("dice-grid").presenter.marked == {(6, 6)}


@pytest.mark.parametrize(
    ("name", "in_the_file_name"),
    [
        ("Ann O'Neil_2", "Ann-O-Neil_2"),
        ("Łucja Żółć", "Łucja-Żółć"),
        ("Jo\N{COMBINING ACUTE ACCENT}zef", "Józef"),
        ("ليلى حسن", "ليلى-حسن"),
        ("مُحَمَد", "مُحَمَد"),
        ("../ليلى؟", "ليلى"),
    ],
)
def test_a_name_survives_in_the_file_and_in_its_name(name, in_the_file_name):
    file = HandedIn("lesson", PUPIL, name, 1, {})
    assert file.file_name == f"lesson-{in_the_file_name}-cdef.json"
    assert read_upload(upload(file.file_name, file.text())).name == name


def test_no_english_is_left():
    pupil, views = pupil_reading(ENGLISH), [hand_in.SeenByTheTeacher().view()]
    card = pupil.activity(CARD).presenter

    def tap(action, **details):
        pupil.tap(CARD, action, **details)
        views.append(card.view() | {"download": None})

    tap("hand_in")
    work_at(pupil)
    text = pupil.hand_in()[1]
    saved = json.loads(text)
    changes = [{"format": ""}, {"version": 99}, {"pupil": ""}, {"lesson": "ż", "work": {}}]
    for file in [
        ["ż"],
        ["ż", None],
        upload("ż", "{"),
        *(upload("ż", json.dumps(saved | change)) for change in changes),
    ]:
        tap("upload", file=file)
    for work in (saved["work"], dict([*saved["work"].items()][:1])):
        tap("upload", file=upload("ż", json.dumps(saved | {"work": work})))
        tap("replace")
    assert english_left_in(views) == []
