"""Open my file has a way back, and a file that cannot be opened changes nothing."""

import json
from base64 import b64encode
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scripts.hand_ins import Homework, make_the_total
from shutthebox.lesson.gallery.lessons import shipped_lessons
from shutthebox.runtime.runner import Notebook
from tests.driving import said
from tests.teacher.class_work.test_class_work import ODD_VALUES, WHOLE, places_in

CARD = "hand-in-card"
NOTEBOOK = Notebook.read(shipped_lessons() / "make-the-total.ipynb")


def a_pupil(name=""):
    pupil = Homework(NOTEBOOK, "make-the-total")
    pupil.tap("board", "roll")
    pupil.tap("quiz", "check", values={"answer": "13"})
    if name:
        pupil.hand_in(name)
    return pupil


def reloaded(pupil):
    again = Homework(NOTEBOOK, "make-the-total")
    for old, new in zip(pupil.page.activities, again.page.activities, strict=True):
        hello = {"type": "hello", "route": "make-the-total.html", "reloaded": True}
        new.receive(hello | {"saved": old.frame["saved"]})
    return again


def work_of(pupil):
    """With the name, and the id by which the teacher knows whose work it is."""
    saves = [json.loads(activity.frame["saved"]) for activity in pupil.page.activities]
    saves[-1].pop("earlier", None)
    return saves


def open_file(pupil, text, **values):
    view = pupil.tap(CARD, "upload", file=["mine.json", b64encode(text.encode()).decode()])
    return view if view["opening"] else pupil.tap(CARD, "replace", values=values)


def bring_back(pupil):
    (button,) = pupil.activity(CARD).frame["view"]["extras"]
    assert button["label"] == "Bring back my earlier work"
    return pupil.tap(CARD, button["action"]["type"], index=button["action"]["index"])


def test_all_the_work_that_files_have_replaced_comes_back_after_a_reload():
    pupil, had = a_pupil("Kiwi"), []
    for _, text in make_the_total(3):
        had.insert(0, work_of(pupil))
        assert said(open_file(pupil, text)).startswith("Your work is open.")
    had.append(work_of(pupil))
    for work in had:
        pupil = reloaded(pupil)
        assert said(bring_back(pupil)).startswith("Your earlier work is back.")
        assert work_of(pupil) == work


def test_a_name_that_was_only_typed_comes_back_too():
    pupil = a_pupil()
    open_file(pupil, WHOLE, name="Kiwi")
    assert bring_back(pupil)["naming"]["name"] == "Kiwi"


def test_an_empty_page_needs_no_way_back():
    assert open_file(Homework(NOTEBOOK, "make-the-total"), WHOLE)["extras"] == []


def test_damage_in_the_last_activity_leaves_the_first_as_it_was():
    pupil, file = a_pupil("Kiwi"), json.loads(WHOLE)
    before = work_of(pupil)
    del [*file["work"].values()][-1]["saved"]["finished"]
    view = open_file(pupil, json.dumps(file))
    assert said(view).startswith("mine.json cannot be opened. It is damaged")
    assert (work_of(pupil), view["extras"]) == (before, [])
    assert not any(activity.frame["view"]["trouble"] for activity in pupil.page.activities)


@pytest.mark.parametrize("text", ["", "{", "[]", WHOLE[:-9], WHOLE.replace("hand-in", "game")])
def test_a_wrong_file_changes_nothing(text):
    pupil = a_pupil("Kiwi")
    before = work_of(pupil)
    assert "cannot be opened" in said(open_file(pupil, text))
    assert work_of(pupil) == before


@given(st.sampled_from([*places_in(json.loads(WHOLE))][1:]), st.sampled_from(ODD_VALUES))
def test_any_change_to_a_file_loses_nothing(path, value):
    file = inner = json.loads(WHOLE)
    for key in path[:-1]:
        inner = inner[key]
    inner[path[-1]] = value
    pupil = a_pupil("Kiwi")
    before = work_of(pupil)
    if said(open_file(pupil, json.dumps(file))).startswith("Your work is open."):
        bring_back(pupil)
    assert work_of(pupil) == before


def test_a_saved_way_back_opens():
    pupil = Homework(NOTEBOOK, "make-the-total")
    sample = Path(__file__).parents[2] / "samples" / "hand-in-card-earlier-v1.json"
    pupil.activity(CARD).receive({"type": "hello", "saved": sample.read_text()})
    assert bring_back(pupil)["naming"]["name"] == "Kiwi"
    assert pupil.activity("quiz").presenter.marks()[0].slips[0][0] == "13"
