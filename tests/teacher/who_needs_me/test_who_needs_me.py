import pytest

from shutthebox.runtime.marks import Mark, Slip, State
from shutthebox.teacher.live_class import LiveClass
from shutthebox.teacher.store.database import open_database
from shutthebox.teacher.who_needs_me.presenter import WhoNeedsMePresenter
from tests.teacher.periods import A_QUESTION, a_period, book_on, name_on, work


@pytest.fixture
def store(tmp_path):
    with open_database(tmp_path) as database:
        yield a_period(database)[1]


def test_the_stuck_come_first_then_the_quiet_then_the_lost(store):
    now, slips = [0], (Slip("4", "Too small."),)
    live = LiveClass(store, lambda: now[0])
    live.load("sums", A_QUESTION)
    devices = ["lost", "quiet", "two", "three", "finished", "busy", "handed over"]
    books = {device: book_on(store, device) for device in devices}
    names = {name_on(store, device): device for device in devices}
    here = {book.id: True for book in books.values()}
    live.connected = lambda: here
    who = WhoNeedsMePresenter(live, lambda name, place: None)

    def hear(device, *mark):
        live.record_work(books[device], work(Mark(*mark)))

    for device in devices:
        hear(device)
    hear("two", State.STUCK, "4", slips * 2, 2)
    hear("three", State.STUCK, "4", slips * 3, 3)
    hear("finished", State.RIGHT_FIRST_TIME, "5")
    store.books.close(books["handed over"])
    del here[books["lost"].id], here[books["handed over"].id]

    def listed():
        return [names[need.name] for need in who.needs()]

    assert listed() == ["three", "two"]
    assert who.view()["note"] == "Here: 5 of 7."
    now[0] = 200
    hear("busy", State.WORKING, "4", slips, 1)
    assert listed() == ["three", "two", "quiet", "lost"]
    # Nobody is quiet for having been paused.
    live.pause(True)
    now[0] = 900
    live.pause(False)
    assert listed() == ["three", "two", "lost"]
    live.record_part(books["three"], 1)
    assert listed() == ["two", "lost"]
