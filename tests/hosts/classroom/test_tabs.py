"""What an older page of a device is told once there is a newer one."""

import json

import pytest
from websockets import ConnectionClosed

from scripts.pupils import Pupil
from scripts.servers import running, wait_for
from scripts.sockets import REPLY_SECONDS
from tests.hosts.classroom.commands import untried_class

LESSON = "/voila/render/make-the-total.ipynb"
NEWER_PAGES = ["/voila/render/products.ipynb", "/shutthebox/"]
RELOAD, GO_TO_THE_DOOR = {"is_replaced": False}, {"is_replaced": True}
NO_PATIENCE = """
from shutthebox.hosts.classroom import tabs
tabs.NEVER_CAME_SECONDS = 0
"""


def two_tabs(server, newer_page):
    """The newer has been sent its HTML, and has opened no socket yet."""
    older, newer = Pupil(server.url), Pupil(server.url)
    older.open(server.printed("Pupils"))
    newer.cookies = older.cookies
    newer.html = newer.fetch(newer_page)[1].decode()
    return older, newer


def told_on_coming_back(tab):
    try:
        return json.loads(tab.follow_the_teacher(LESSON).recv(REPLY_SECONDS))
    except ConnectionClosed:
        return None


@pytest.mark.parametrize("newer_page", NEWER_PAGES)
def test_a_page_is_not_reloaded_while_its_link_is_being_followed(newer_page):
    with running(untried_class("make-the-total", 2)) as server:
        older, newer = two_tabs(server, newer_page)
        assert told_on_coming_back(older) is None

        assert "paused" in json.loads(newer.follow_the_teacher(newer_page).recv(REPLY_SECONDS))
        assert told_on_coming_back(older) == GO_TO_THE_DOOR

        newer.drop()
        wait_for(lambda: told_on_coming_back(older) == RELOAD, "the older page to reload", 10)
        older.drop()


def test_a_page_reloads_if_the_newer_one_never_comes():
    with running(untried_class("make-the-total", 2, first=NO_PATIENCE)) as server:
        older, newer = two_tabs(server, "/shutthebox/")
        assert told_on_coming_back(older) == RELOAD
        older.drop()
        newer.drop()


def test_an_older_page_gives_way_when_the_newer_one_goes_to_the_door():
    with running(untried_class("make-the-total", 2)) as server:
        pupil = Pupil(server.url)
        pupil.open(server.printed("Pupils"))
        guide = pupil.follow_the_teacher(LESSON)
        assert "paused" in json.loads(guide.recv(REPLY_SECONDS))
        pupil.fetch(LESSON)
        pupil.fetch("/shutthebox/who")
        assert json.loads(guide.recv(REPLY_SECONDS)) == GO_TO_THE_DOOR
        pupil.drop()
