"""A file's practice is added to a device's, so a child who uses two devices loses none."""

import json

from scripts.hand_ins import Homework
from shutthebox.runtime.runner import Notebook
from tests.driving import said
from tests.lesson.hand_in.test_opening_a_file import bring_back, open_file
from tests.lessons.reading import LESSONS
from tests.practising import DAY, FIRST_DAY, on_day, play_puzzles, play_the_game


def a_device_used_on(*days):
    device = Homework(Notebook.read(LESSONS["practice"].path), "practice")
    practise(device, *days)
    return device


def practise(device, *days):
    practice = device.activity("practice").presenter
    for day in days:
        with on_day(day):
            play_puzzles(practice)
            play_the_game(practice)
            device.tap("practice", "next")


def saved_progress(device):
    return json.loads(device.activity("practice").frame["saved"])["progress"]


def days_in(progress):
    """The days that have a flower, and those that have a right answer."""
    tries = [when for times in progress["tries"].values() for when in times]
    return tuple({(when - FIRST_DAY) // DAY for when in all} for all in (progress["rounds"], tries))


def test_an_older_file_adds_its_flowers_and_facts_once():
    home, school = a_device_used_on(0, 1, 2), a_device_used_on(5)
    facts = saved_progress(home)["tries"].keys() | saved_progress(school)["tries"].keys()
    _, file = home.hand_in()
    for _ in range(2):
        assert said(open_file(school, file)).startswith("Your work is open.")
        assert len(saved_progress(school)["rounds"]) == 3 + 1
        assert saved_progress(school)["tries"].keys() == facts


def test_another_childs_file_can_be_taken_out_again():
    device = a_device_used_on(5)
    before = saved_progress(device)
    open_file(device, a_device_used_on(0, 1).hand_in()[1])
    bring_back(device)
    assert saved_progress(device) == before


def test_taking_a_file_out_keeps_the_practice_done_since():
    device, (_, file) = a_device_used_on(2), a_device_used_on(0, 1).hand_in()
    with on_day(3):
        open_file(device, file)
    practise(device, 4, 5)
    with on_day(6):
        bring_back(device)
    assert days_in(saved_progress(device)) == ({2, 4, 5}, {2, 4, 5})

    # The child changes their mind, after one more round.
    practise(device, 7)
    with on_day(8):
        bring_back(device)
    assert days_in(saved_progress(device)) == ({0, 1, 2, 4, 5, 7}, {0, 1, 2, 4, 5, 7})


def test_damaged_practice_in_a_file_changes_nothing():
    device, file = a_device_used_on(5), json.loads(a_device_used_on(0).hand_in()[1])
    before = saved_progress(device)
    (entry,) = file["work"].values()
    entry["saved"]["progress"]["rounds"] = ["yesterday"]
    assert said(open_file(device, json.dumps(file))).startswith("mine.json cannot be opened.")
    assert saved_progress(device) == before
