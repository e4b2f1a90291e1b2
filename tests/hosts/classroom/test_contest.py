"""One device has one contest game, however many tabs it opens."""

from contextlib import contextmanager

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
def test_a_second_tab_cannot_play_ahead(way):
    with (
        running(untried_class("play", 1, *way)) as server,
        tabs_of_one_device(server, {}) as open_a_tab,
    ):
        start_a_contest(server)
        first = open_a_tab()
        at_the_start = first.frame["saved"]
        first.act("roll")
        second = open_a_tab(at_the_start)
        assert position(second) == position(first)
        assert "one contest game" in second.view["trouble"]
        second.finish_a_turn()
        while position(first) != position(second):
            first.socket.receive()
        assert first.frame["saved"] == second.frame["saved"]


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
