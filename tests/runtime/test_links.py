from dataclasses import asdict
from urllib.parse import parse_qs, urlsplit

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shutthebox.games.box.board.presenter import BoardPresenter
from shutthebox.runtime.links import Visit
from tests import oracle
from tests.driving import tap

ROUTE = "voila/render/lessons/play.ipynb"


def shared(board, origin="http://127.0.0.1:8866", base="/", environment=None):
    hello = {"origin": origin, "base": base, "route": ROUTE, "query": "?token=SECRET"}
    board.arrive(Visit.of(hello, environment or {}))
    dialog = tap(board, "share")["dialog"]
    return dialog["sections"][0]["controls"][0]["value"], dialog["text"]


def opened(query, **visit):
    board = BoardPresenter({"players": 2})
    board.arrive(Visit(query=query, **visit))
    return board


@given(oracle.any_rules)
def test_a_link_opens_the_same_settings_with_no_token_or_name(rules):
    link, _ = shared(BoardPresenter(asdict(rules) | {"players": 3, "names": ["Zara", "", ""]}))
    board = opened(urlsplit(link).query)
    assert (board.game.rules, len(board.game.players), board.trouble) == (rules, 3, "")
    assert "SECRET" not in link
    assert "Zara" not in link


@pytest.mark.parametrize(
    ("origin", "local"),
    [
        ("http://127.0.0.1:1", True),
        ("http://localhost", True),
        ("http://[::1]:2", True),
        ("http://laptop.test", False),
    ],
)
def test_a_loopback_link_says_so(origin, local):
    assert ("this computer only" in shared(BoardPresenter(), origin)[1]) == local


def test_on_binder_it_is_a_launch_link():
    environment = {"BINDER_LAUNCH_HOST": "https://binder.test/", "BINDER_REQUEST": "v2/gh/o/r/main"}
    link, _ = shared(BoardPresenter({"cards": 9}), "https://hub.test", "/user/x/", environment)
    assert link.startswith("https://binder.test/v2/gh/o/r/main?urlpath=voila%2Frender%2Flessons%2F")
    (path,) = parse_qs(urlsplit(link).query)["urlpath"]
    assert parse_qs(urlsplit(path).query)["cards"] == ["9"]


def test_on_a_hub_it_leads_to_each_pupils_own_server():
    environment = {"JUPYTERHUB_SERVICE_PREFIX": "/jh/user/x/"}
    link, _ = shared(BoardPresenter(), "https://hub.test", "/jh/user/x/", environment)
    assert link.startswith(f"https://hub.test/jh/hub/user-redirect/{ROUTE}?")


@pytest.mark.parametrize(
    ("bad", "named"),
    [
        ("variation=7", "variation must be 1, 2, 3, 4, one_card or any_operation, not '7'"),
        ("scoring=", "scoring must be sum, concatenate, digital or count"),
        ("dots=maybe", "dots must be yes or no"),
        ("varation=2", "Did you mean 'variation'"),
        ("seed=abc", "seed must be"),
        ("board=first", "board must be"),
    ],
)
def test_a_bad_setting_is_named_and_the_rest_are_used(bad, named):
    board = opened(f"?{bad}&cards=9")
    assert named in board.trouble
    assert board.game.rules.cards == 9


def test_links_are_read_as_people_and_mail_programs_write_them():
    board = opened("?Scoring=Digital&amp;doubles_end_turn=False&cards=%209&utm_source=x&fbclid=1")
    assert (board.trouble, board.game.rules.scoring, board.game.rules.cards) == ("", "digital", 9)


def test_a_reload_keeps_changed_settings_but_following_the_link_again_does_not():
    board = opened("?variation=3")
    board.configure({"variation": 4})
    assert opened("?variation=3", saved=board.save(), reloaded=True).game.rules.variation == 4
    assert opened("?variation=3", saved=board.save()).game.rules.variation == 3


def test_coming_back_to_the_same_link_keeps_the_game():
    board = opened("?variation=3&seed=4")
    board.game.roll()
    assert opened("?variation=3&seed=4", saved=board.save()).game.events == board.game.events


def test_a_link_is_for_one_board():
    assert opened("?board=2&cards=5").game.rules.cards == 12


@given(st.text())
def test_any_link_gives_a_board(query):
    assert opened(query).view()["phase"] == "roll"
