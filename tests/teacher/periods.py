"""A period's store with no server round it."""

import time

from shutthebox.runtime.class_line import WorkReport
from shutthebox.runtime.marks import Task
from shutthebox.runtime.plan import Plan, PlannedActivity, Step
from shutthebox.teacher.store.records import Command, Records


def one_step(*tasks, edition="e"):
    return Plan("Sums", (Step(0, "Start", (PlannedActivity(1, 1, edition, tasks, ""),)),))


A_QUESTION = one_step(Task("question", "What is 2 + 3?", "5"))
A_GAME = one_step(Task("game", "Shut the Box"))


def a_period(database, plan=A_GAME):
    """Gives the records and a period. As the command does, it resumes one that was cut short."""
    # The default clock is bound on import, so a test that patches the time would not reach it.
    records, command = Records(database, time.time), Command("play")
    store = records.period_to_resume(command) or records.new_period(records.new_class())
    records.begin(store, command)
    store.move_to("play", plan)
    return records, store


def book_on(store, device, nickname=None):
    """Gives the book that is open on a device, and lets a new pupil in if there is none."""
    if book := store.books.open_on(device):
        return book
    (pupil,) = store.class_list.add([""])
    if nickname:
        store.database.write(("UPDATE pupils SET nickname = ? WHERE id = ?", (nickname, pupil.id)))
        store.class_list.note_an_edit()
    return store.books.open(device, [pupil])


def name_on(store, device):
    return store.books.open_on(device).pupils[0].nickname


def work(mark, plan=A_QUESTION, place=1):
    (activity,) = (activity for activity in plan.activities if activity.place == place)
    return WorkReport(place, activity.tasks, (mark,), "quiz", {"label": plan.title}, True)
