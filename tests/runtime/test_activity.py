"""An activity whose slow work is done elsewhere, by workers that the test lets finish."""

import weakref

from shutthebox import GameError, Rules
from shutthebox.games.box.board.presenter import BoardPresenter
from shutthebox.games.box.lab import BoxLabPresenter
from shutthebox.games.common.lab.runs import play_runs
from shutthebox.runtime.activity import MOST_QUEUED
from shutthebox.runtime.page import Page
from shutthebox.runtime.work import Outcome
from tests.driving import said

NINE = Rules(variation=3, cards=9, doubles_end_turn=False)


class Workers:
    def __init__(self):
        self.started = []

    def known(self, job):
        return None

    def start(self, job, slow, done):
        self.started.append((job, slow, done))

    def finish(self):
        while self.started:
            job, _, done = self.started.pop(0)
            done(job.run())


class Shown:
    def __init__(self, presenter, workers=None):
        page = Page()
        self.activity, self.frames = page.add_activity(presenter), []
        self.activity.frames.watchers.append(self.frames.append)
        page.workers = workers

    def send(self, kind, **details):
        self.activity.receive(
            {"type": kind, "revision": self.view["revision"], "id": kind, **details}
        )

    @property
    def view(self):
        return self.activity.frame["view"]


def test_a_pupil_who_waits_is_told_and_each_tap_is_answered_in_order():
    workers = Workers()
    lab = Shown(BoxLabPresenter(NINE, [], 1), workers)
    for kind in ("run", "reveal", "ping"):
        lab.send(kind, count=100)
    assert (lab.frames, len(workers.started)) == ([], 1)
    workers.started[0][1]()
    assert (lab.frames[-1]["working"], lab.view["progress"]) == ("Working it out…", "0 turns")
    workers.finish()
    answers = [frame for frame in lab.frames if not frame["working"]]
    assert [frame["reply"]["id"] for frame in answers] == ["run", "reveal", "ping"]
    assert (lab.view["progress"], "2.0%" in said(lab.view)) == ("100 turns", True)


def test_however_fast_the_taps_one_job_is_away_and_few_wait():
    workers = Workers()
    lab = Shown(BoxLabPresenter(NINE, [], 1), workers)
    for number in range(100):
        lab.send("run", count=1, id=str(number))
    assert len(workers.started) == 1
    workers.finish()
    assert (lab.view["progress"], lab.frames[-1]["reply"]["id"]) == (f"{MOST_QUEUED} turns", "99")


def test_a_queue_that_never_empties_does_not_hoard_answers():
    workers, answers = Workers(), []
    lab = Shown(BoxLabPresenter(NINE, [], 1), workers)
    for _ in range(40):
        lab.send("run", count=1)
        job, _, done = workers.started.pop()
        done(outcome := job.run())
        if job.function is play_runs:
            answers.append(weakref.ref(outcome.answer))
    assert len(answers) == 20
    assert len([answer for answer in answers if answer()]) <= 3


def test_a_board_plays_on_while_its_coach_thinks():
    workers, presenter = Workers(), BoardPresenter(vars(NINE) | {"coach": True})
    board = Shown(presenter, workers)
    presenter.game.roll(4, 5)
    board.send("choose", card=9)
    board.send("turn_over")
    assert board.view["phase"] == "roll"
    assert "thinking" in board.view["coach"]["lines"][0]
    workers.finish()
    assert board.view["coach"]["lines"][0] == "Good choice: no move beats 9."


def test_a_job_that_fails_loses_nothing_and_can_be_tried_again():
    workers = Workers()
    lab = Shown(BoxLabPresenter(NINE, [], 1), workers)
    lab.send("run", count=10)
    workers.started.pop()[2](Outcome(error=GameError("Too slow.")))
    assert (said(lab.view), lab.view["progress"]) == ("Too slow.", "0 turns")
    lab.send("run", count=10)
    workers.finish()
    assert lab.view["progress"] == "10 turns"


class Fragile(BoardPresenter):
    def _view(self):
        if self.game.dice:
            raise ZeroDivisionError
        return super()._view()


def test_an_activity_that_cannot_be_drawn_keeps_its_last_good_save():
    board = Shown(Fragile(vars(NINE)))
    good = board.activity.frame["saved"]
    board.send("roll")
    frame = board.frames[-1]
    assert (frame["broken"], frame["saved"], frame["reply"]["id"]) == (True, good, "roll")
    assert not frame["reply"]["unread"]


def test_saved_work_that_breaks_an_activity_is_set_aside():
    sound = BoardPresenter(vars(NINE))
    sound.game.roll()
    board = Shown(Fragile(vars(NINE)))
    board.send("hello", saved=sound.save())
    assert (board.frames[-1]["broken"], board.frames[-1]["reply"]["unread"]) == (True, True)
