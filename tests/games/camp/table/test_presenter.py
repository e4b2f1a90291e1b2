import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shutthebox.games.camp.table.presenter import CampPresenter
from shutthebox.runtime.links import Visit
from tests import oracle
from tests.driving import said, tap

SAFE = (4, 4, 5, 5, 6)


def table_after(*rolls, **settings):
    table = CampPresenter(settings, seed=1)
    for roll in rolls:
        table.game.roll(roll)
    return table


@pytest.mark.parametrize(
    ("rolls", "sentence"),
    [
        ([SAFE], "All of Red's dice were safe."),
        ([(1, 4, 4, 5, 5)], "Red sent 1 forward to Blue."),
        ([(2, 2, 4, 5, 5)], "Red sent 2 back to Gold."),
        ([(3, 3, 3, 5, 5)], "Red sent 3 into the kitty."),
        ([(3, 2, 2, 5, 5)], "Red sent 2 back to Gold and 1 into the kitty."),
        ([(3, 2, 1, 5, 5)], "Red sent 1 forward to Blue, 1 back to Gold and 1 into the kitty."),
        ([(1, 1, 3, 5, 5)], "Red sent 2 forward to Blue and 1 into the kitty."),
        (
            [(3, 2, 1, 2, 3)],
            "Red sent 1 forward to Blue and 2 back to Gold. That left none for two 3s.",
        ),
        (
            [(3, 3, 3, 4, 4), SAFE, SAFE, SAFE],
            "All of Gold's dice were safe. Red has none and is skipped.",
        ),
    ],
)
def test_the_message_tells_what_happened(rolls, sentence):
    assert said(table_after(*rolls).view()) == sentence


def test_the_dice_are_sorted_and_the_markers_travel_in_order():
    view = table_after((3, 2, 6, 1, 3)).view()
    trays = [
        [(die["index"], die["unpaid"]) for die in tray["dice"]] for tray in view["trays"]["trays"]
    ]
    assert trays == [[(3, False)], [(1, False)], [(0, False), (4, True)], [(2, False)]]
    assert [beat["position"]["markers"] for beat in view["beats"]] == [
        (3, 3, 3, 3),
        (2, 4, 3, 3),
        (1, 4, 3, 4),
        (0, 4, 3, 4),
    ]


def test_you_move_them_corrects_each_slip():
    table = table_after((3, 2, 1, 3, 5), you_move_them=True)
    assert (
        said(tap(table, "send", to=None))
        == "Not yet! The 1s come first. A 1 sends a marker forward to Blue."
    )
    assert said(tap(table, "send", to=2)).startswith("Not there.")
    assert tap(table, "send", to=1)["position"]["markers"] == (2, 4, 3, 3)
    assert said(tap(table, "done")) == "Not yet! You still have a 2 to pay."
    assert tap(table, "roll")["phase"] == "move"
    tap(table, "send", to=3)
    tap(table, "send", to=None)
    assert "can't pay a 3" in said(tap(table, "send", to=None))
    assert tap(table, "done")["status"]["text"] == "Blue's turn"


def test_play_again_passes_the_start_on_and_keeps_a_tally():
    table = table_after(players=2)
    for first, wins in [(0, (0, 1)), (1, (1, 1)), (0, (1, 2))]:
        assert table.game.seat == first
        table.game.roll(3, 3, 3, 4, 4)
        assert said(table.view()).endswith("takes 3 markers from the kitty.")
        assert table.wins == wins
        tap(table, "new_game")
    assert [row["turns"] for row in table.view()["scores"]["rows"]] == ["1 win", "2 wins"]
    tap(table, "change", values={"players": 3})
    assert table.wins == (0, 0, 0)


def test_pause_gets_through_even_if_a_roll_overtakes_it():
    table = table_after()
    revision = tap(table, "autoplay")["revision"]
    table.game.roll(SAFE)
    table.act({"type": "pause", "revision": revision})
    assert not table.view()["autoplay"]


def test_version_1_resumes_in_mid_move():
    table = CampPresenter()
    saved = (Path(__file__).parents[3] / "samples" / "camp-table-v1.json").read_text("utf-8")
    assert table.arrive(Visit(saved=saved, reloaded=True))
    assert (table.view()["position"]["markers"], table.phase, table.wins) == (
        (3, 1, 5),
        "move",
        (0, 0, 1),
    )


def test_settings_come_by_link():
    table = CampPresenter()
    table.arrive(Visit(query="?players=30&kitty=fire&marker_kind=cones&markers=11"))
    assert (table.game.rules.players, table.game.rules.kitty) == (30, "fire")
    assert "markers must be from 1 to 10" in table.trouble


KINDS = [name[3:] for name in dir(CampPresenter) if name.startswith("on_")]
NAMES = st.sampled_from(["names", *CampPresenter.SETUP.SETTINGS])
actions = st.fixed_dictionaries(
    {
        "kind": st.sampled_from(KINDS + ["roll", "send", "done"] * 4),
        "to": st.none() | st.integers(0, 2) | oracle.any_json,
        "values": st.dictionaries(NAMES, oracle.any_json, max_size=1),
    }
)


@given(st.booleans(), st.lists(actions, max_size=30))
def test_whatever_the_browser_sends_the_table_draws_and_resumes(by_hand, sent):
    table = table_after(players=3, you_move_them=by_hand)
    for action in sent:
        view = json.loads(json.dumps(tap(table, **action)))
        assert view["phase"] == "move" or tuple(view["position"]["markers"]) == table.game.markers
    again = CampPresenter()
    assert again.arrive(Visit(saved=table.save(), reloaded=True))
    assert (again.view()["position"], again.wins) == (table.view()["position"], table.wins)
