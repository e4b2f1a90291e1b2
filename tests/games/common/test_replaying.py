"""A long saved game is replayed by a worker, and never where it would hold up a class."""

import json
import pickle

import pytest

from shutthebox import GameError, Rules
from shutthebox.engine.recorded import RecordedGame
from shutthebox.games.box.board.presenter import BoardPresenter
from shutthebox.games.box.designer.presenter import DesignerPresenter
from shutthebox.games.camp.table.presenter import CampPresenter
from shutthebox.games.common.replaying import MOST_EVENTS_AT_ONCE
from shutthebox.locale import Text
from shutthebox.runtime.links import ON_A_SITE, Visit
from shutthebox.runtime.page import Page
from shutthebox.runtime.work import FAILED, Outcome

LONG = {"variation": 3, "cards": 9, "doubles_end_turn": False, "players": 4, "turns": 15}


class Browser:
    """Opens a save on a Page whose jobs wait for `finish`, and are pickled as real ones are."""

    def __init__(self, presenter, saved, on_a_site=False, query=""):
        page = Page()
        page.environment = {ON_A_SITE: "1"} if on_a_site else {}
        self.presenter, self.activity = presenter, page.add_activity(presenter)
        page.workers, self.jobs = self, []
        self.send("hello", saved=saved, reloaded=True, query=query)

    def send(self, kind, **details):
        self.activity.receive({"type": kind, "revision": self.presenter.revision, **details})

    def known(self, job):
        return None

    def start(self, job, slow, done):
        self.jobs.append((job, done))

    def finish(self):
        while self.jobs:
            job, done = self.jobs.pop(0)
            done(pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(job)).run())))


def played(presenter):
    game = presenter.game
    while not game.over:
        game.roll()
        if getattr(game, "moves", ()):
            game.turn_over(game.moves[0])
    assert len(game.events) > MOST_EVENTS_AT_ONCE
    return presenter


@pytest.fixture(scope="module")
def long_save():
    return played(BoardPresenter(LONG, seed=1)).save()


@pytest.fixture
def replays(monkeypatch):
    """Lists the number of events in each replay."""
    counts, replay = [], RecordedGame.from_dict.__func__

    def counted(cls, data, rules=None):
        counts.append(len(data["events"]))
        return replay(cls, data, rules)

    monkeypatch.setattr(RecordedGame, "from_dict", classmethod(counted))
    return counts


@pytest.mark.parametrize(
    ("kind", "settings"), [(BoardPresenter, LONG), (CampPresenter, {"players": 30, "markers": 10})]
)
def test_a_long_game_opens_in_a_job(kind, settings, replays):
    saved = played(kind(settings, seed=1)).save()
    browser = Browser(kind(), saved)
    assert (replays, browser.presenter.begun) == ([], False)
    browser.finish()
    assert (len(replays), browser.activity.frame["saved"]) == (1, saved)


def test_a_short_game_and_any_game_on_the_site_need_no_job(long_save):
    short = BoardPresenter(seed=1)
    short.game.roll()
    for saved, on_a_site in [(short.save(), False), (long_save, True)]:
        browser = Browser(BoardPresenter(), saved, on_a_site)
        assert (browser.jobs, browser.activity.frame["saved"]) == ([], saved)


@pytest.mark.parametrize(("on_a_site", "jobs"), [(False, 1), (True, 0)])
def test_a_designers_long_game_needs_a_job_except_on_the_site(long_save, on_a_site, jobs):
    board = json.loads(long_save)
    saved = json.loads(DesignerPresenter(Rules()).save()) | {"board": board, "playing": True}
    browser = Browser(DesignerPresenter(Rules()), json.dumps(saved), on_a_site)
    assert len(browser.jobs) == jobs
    browser.finish()
    assert browser.presenter.playtest.board.game.to_dict() == board["game"]


def test_a_long_earlier_game_is_described_and_brought_back_by_jobs(replays):
    board = played(BoardPresenter(LONG, seed=1))
    events = board.game.events
    board.new_game()
    browser = Browser(BoardPresenter(), board.save())
    assert (replays, browser.activity.frame["progress"]) == ([0], board.progress())
    browser.finish()
    assert isinstance(browser.presenter.earlier[0].progress, Text)
    browser.send("bring_back", index=0)
    assert replays == [0, len(events)]
    browser.finish()
    assert browser.presenter.game.events == events


def test_a_failed_worker_does_not_lose_the_game(long_save):
    browser = Browser(BoardPresenter(), long_save)
    _, done = browser.jobs.pop()
    done(Outcome(error=GameError(FAILED)))
    assert browser.activity.frame["saved"] == long_save


def test_a_damaged_long_game_says_where(long_save):
    saved = json.loads(long_save)
    saved["game"]["events"][300] = ["move", 99]
    browser = Browser(BoardPresenter(), json.dumps(saved))
    browser.finish()
    assert "goes wrong at event 301" in browser.activity.frame["view"]["trouble"]
    assert browser.activity.frame["reply"]["unread"]


def test_a_link_returns_to_its_long_game_from_another_long_game():
    first = BoardPresenter(LONG, seed=1)
    first.arrive(Visit(query="?seed=1"))
    second = BoardPresenter(LONG)
    second.arrive(Visit(query="?seed=2", saved=played(first).save()))
    browser = Browser(BoardPresenter(LONG), played(second).save(), query="?seed=1")
    browser.finish()
    assert browser.presenter.game.events == first.game.events
    assert [game.seed for game in browser.presenter.earlier] == [2]


def test_a_link_whose_long_game_will_not_open_takes_no_setting_from_another_game():
    first = BoardPresenter(LONG, seed=1)
    first.arrive(Visit(query="?cards=9"))
    second = BoardPresenter(LONG)
    second.arrive(Visit(query="?cards=10&dots=true", saved=played(first).save()))
    (left,) = second.earlier
    second.earlier = (left._replace(saved=left.saved.replace('"roll"', '"lost"')),)
    assert second.settings["dots"]
    browser = Browser(BoardPresenter(LONG), second.save(), query="?cards=9")
    browser.finish()
    assert (browser.presenter.settings["cards"], browser.presenter.settings["dots"]) == (9, False)
