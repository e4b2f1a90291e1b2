from pathlib import Path

import pytest

from shutthebox.runtime.class_line import WorkReport
from shutthebox.runtime.marks import Mark, Slip, State, Task
from shutthebox.runtime.plan import Plan, PlannedActivity, Step
from shutthebox.teacher.live_class import LiveClass
from shutthebox.teacher.store.database import open_database
from shutthebox.teacher.store.store import ClassStore
from shutthebox.teacher.who_needs_me.presenter import WhoNeedsMePresenter

PLAN = Plan(
    "Sums", (Step(0, "Start", (PlannedActivity(1, 1, "e", (Task("question", "?"),), ""),)),)
)


@pytest.fixture
def store(tmp_path):
    with open_database(tmp_path) as database:
        yield ClassStore(database, Path("sums.ipynb"))


def report(*mark, edition="e"):
    return WorkReport(1, edition, (Mark(*mark),), "quiz", {}, True)


def test_the_stuck_come_first_then_the_quiet_then_the_lost(store):
    now, slips = [0], (Slip("4", "Too small."),)
    live = LiveClass(store, lambda: now[0])
    live.load(PLAN)
    here = dict.fromkeys(["lost", "quiet", "two", "three", "finished", "busy"], True)
    live.connected = lambda: here
    who = WhoNeedsMePresenter(live, lambda name, place: None)
    for device in here:
        live.record_work(device, report())
    live.record_work("two", report(State.STUCK, "4", slips * 2, 2))
    live.record_work("three", report(State.STUCK, "4", slips * 3, 3))
    live.record_work("finished", report(State.RIGHT_FIRST_TIME, "5"))
    del here["lost"]

    def listed():
        devices = {name: device for device, name in store.nicknames.items()}
        return [devices[need.name] for need in who.needs()]

    assert listed() == ["three", "two"]
    now[0] = 200
    live.record_work("busy", report(State.WORKING, "4", slips, 1))
    assert listed() == ["three", "two", "quiet", "lost"]
    # Nobody is quiet for having been paused.
    live.pause(True)
    now[0] = 900
    live.pause(False)
    assert listed() == ["three", "two", "lost"]
    live.record_part("three", 1)
    assert listed() == ["two", "lost"]


def test_an_empty_tab_takes_nothing_away_and_an_edited_lesson_starts_afresh(store):
    live = LiveClass(store)
    live.load(PLAN)
    live.record_work("one", report(State.RIGHT_FIRST_TIME, "5"))
    live.record_work("one", report())
    edited = PLAN.steps[0]._replace(activities=(PLAN.activities[0]._replace(edition="f"),))
    for plan, state in (
        (PLAN, State.RIGHT_FIRST_TIME),
        (Plan("Sums", (edited,)), State.NOT_STARTED),
    ):
        restarted = LiveClass(store)
        restarted.load(plan)
        assert restarted.pupils()[0].states(plan) == [state]
    store.delete_everything()
    emptied = LiveClass(store)
    emptied.load(PLAN)
    assert emptied.pupils()[0].marks == {}
