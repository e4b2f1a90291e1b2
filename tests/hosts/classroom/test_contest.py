"""A pupil has one contest game, whatever they reload, and never learns its seed."""

import json
import sqlite3
from contextlib import closing, contextmanager

import pytest

from scripts.pupils import Pupil
from scripts.servers import running
from tests.hosts.classroom.commands import WAYS, untried_class

# With two turns and every card showing, the first roll always has a move.
CONTEST = {
    "variation": 3,
    "scoring": "sum",
    "cards": 12,
    "sides": 6,
    "doubles_end_turn": False,
    "one_die_when_low": False,
    "turns": 2,
    "same_dice": True,
}


@contextmanager
def tabs_of_one_device(server, cookies):
    tabs = []

    def open_a_tab(saved=""):
        tab = Pupil(server.url)
        tab.cookies = cookies
        tab.open(server.printed("Pupils"), saved={"board": saved})
        tabs.append(tab)
        return tab

    yield open_a_tab
    for tab in tabs:
        tab.drop()


def start_a_contest(server):
    teacher = Pupil(server.url)
    teacher.open_as_the_teacher(server.printed("Teacher"))
    teacher.turn_to("desk").act("start_round", values=CONTEST)
    teacher.drop()


def position(tab):
    return tab.view["status"], tab.view["dice"], [card["over"] for card in tab.view["cards"]]


@pytest.mark.parametrize("way", WAYS.values(), ids=WAYS)
def test_an_older_save_cannot_take_back_a_roll_and_no_frame_has_the_seed(way, tmp_path):
    with (
        running(untried_class("play", 1, "--data", tmp_path, *way)) as server,
        tabs_of_one_device(server, {}) as open_a_tab,
    ):
        start_a_contest(server)
        first = open_a_tab()
        at_the_start = first.frame["saved"]
        first.act("roll")
        second = open_a_tab(at_the_start)
        assert position(second) == position(first)
        second.finish_a_turn()
        second.finish_a_turn()
        sent = json.dumps([first.socket.frames, second.socket.frames, second.html])
        second.act("new_game")
        second.act("roll")
        with closing(sqlite3.connect(tmp_path / "classes.sqlite3")) as database:
            (seed,) = database.execute("SELECT max(seed) FROM rounds").fetchone()
        # The last digit is left off, as the next game's seed must not be a neighbour either.
        assert str(seed)[:-1] not in sent + json.dumps(second.socket.frames)
        assert open_a_tab(second.frame["saved"]).frame["saved"] == second.frame["saved"]


def test_the_game_is_still_held_after_a_restart_and_another_device_has_its_own(tmp_path):
    command, cookies = untried_class("play", 2, "--data", tmp_path), {}
    with running(command) as server, tabs_of_one_device(server, cookies) as open_a_tab:
        start_a_contest(server)
        tab = open_a_tab()
        tab.finish_a_turn()
        reached = position(tab)
    with running(command) as server:
        with tabs_of_one_device(server, cookies) as open_a_tab:
            assert position(open_a_tab()) == reached
        with tabs_of_one_device(server, {}) as open_a_tab:
            assert open_a_tab().view["dice"]["count"] == ""


def test_a_second_go_as_one_of_a_pair_is_practice(tmp_path):
    with running(untried_class("play", 2, "--data", tmp_path)) as server:
        pupil = Pupil(server.url)
        pupil.open(server.printed("Pupils"))
        start_a_contest(server)
        pupil.open(pupil.lesson_path)
        pupil.finish_a_turn()
        pupil.choose(pupil.nickname, "new")
        pupil.open(pupil.lesson_path)
        pupil.finish_a_turn()
        assert "just for practice" in pupil.view["message"]["text"]
        pupil.drop()
        with closing(sqlite3.connect(tmp_path / "classes.sqlite3")) as database:
            stored = database.execute("SELECT in_contest, flags FROM entries ORDER BY id")
            assert stored.fetchall() == [(1, ""), (0, "practice")]
