import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shutthebox.games.box.board.presenter import BoardPresenter
from shutthebox.runtime.links import Visit
from tests import oracle
from tests.driving import said, tap


def board_with(showing=None, roll=None, **settings):
    board = BoardPresenter({"variation": 3, "doubles_end_turn": False} | settings, seed=1)
    if showing:
        board.game.arrange(showing)
    if roll:
        board.game.roll(roll)
    return board


def choose(board, *cards):
    return [tap(board, "choose", card=card) for card in cards][-1]


def test_the_sentence_builds_and_a_wrong_choice_costs_nothing():
    board = board_with(roll=(5, 3))
    assert board.view()["felt"]["sentence"] == "5 + 3 = 8"
    assert choose(board, 4, 3)["choice"] == {
        "label": "Your cards:",
        "text": "4 + 3 = 7",
        "works": False,
    }
    assert said(tap(board, "turn_over")) == "4 + 3 makes 7. You need 8."
    assert choose(board, 4, 5)["choice"] == {
        "label": "Your cards:",
        "text": "3 + 5 = 8",
        "works": True,
    }
    view = tap(board, "turn_over")
    assert [card["number"] for card in view["cards"] if card["over"]] == [3, 5]
    assert view["speech"].startswith("Turned over 3 and 5. Cards showing: 1, 2, 4, 6")


@pytest.mark.parametrize(
    ("cards", "text"), [((7,), "2 + 5 = 7"), ((3,), "5 − 2 = 3"), ((5, 2), "5 and 2")]
)
def test_variation_2_shows_which_way_was_taken(cards, text):
    assert choose(board_with(roll=(2, 5), variation=2), *cards)["choice"]["text"] == text


@pytest.mark.parametrize(
    ("settings", "showing", "roll", "reason", "working", "score"),
    [
        ({}, {1}, (1, 2), "Only card 1 is left, so you cannot make 3.", "One card left:", "1"),
        ({}, {1, 10, 12}, (5, 2), "The cards left cannot make 7.", "1 + 10 + 12 =", "23"),
        (
            {"scoring": "concatenate"},
            {1, 2},
            (5, 2),
            "The cards left only add up to 3",
            "5 tens and 2 ones =",
            "52",
        ),
        ({"scoring": "concatenate", "sides": 10}, {1}, (10, 3), "Only card 1", "10 then 3:", "103"),
        (
            {"scoring": "digital", "variation": 1},
            {1, 10, 12},
            (5, 2),
            "There is no 2 or 5",
            "1, 10, 12 in a row:",
            "11012",
        ),
        (
            {"variation": 2},
            {5, 9},
            (5, 2),
            "You do not have both 5 and 2, their sum 7",
            "5 + 9 =",
            "14",
        ),
        ({"doubles_end_turn": True}, {2, 6}, (3, 3), "3 and 3 is a double", "2 + 6 =", "8"),
    ],
)
def test_the_end_of_a_turn_is_explained(settings, showing, roll, reason, working, score):
    board = board_with(showing, roll, players=2, **settings)
    view = board.view()
    assert said(view).startswith(reason)
    assert (view["felt"]["sentence"], view["felt"]["score"]) == (working, score)
    assert {card["number"] for card in view["cards"] if not card["over"]} == showing
    assert said(tap(board, "choose", card=1)).startswith(reason)
    assert tap(board, "roll")["phase"] == "ended"
    view = tap(board, "next")
    assert (view["status"]["text"], sum(card["over"] for card in view["cards"])) == (
        "Blue's turn",
        0,
    )


def test_an_action_made_on_an_earlier_step_is_dropped():
    board = board_with(players=2, doubles_end_turn=True)
    revision = board.revision
    board.game.roll(2, 2)
    board.act({"type": "next", "revision": revision})
    assert board.phase == "ended"


def test_a_repeated_roll_looks_and_sounds_new():
    board = board_with(roll=(1, 3))
    first = board.view()
    board.game.turn_over(4)
    board.game.roll(1, 3)
    second = board.view()
    assert (first["dice"]["count"], second["dice"]["count"]) == ("Roll 1", "Roll 2")
    assert first["dice"]["roll_id"] != second["dice"]["roll_id"]
    assert second["speech"].startswith("Roll 2: 1 and 3.")


def test_hints_come_on_request_and_a_little_at_a_time():
    board = board_with({3, 4, 5}, (2, 5))
    hinted = lambda view: [card["number"] for card in view["cards"] if card["hinted"]]  # noqa: E731
    assert hinted(board.view()) == []
    assert hinted(tap(board, "hint")) == [4]
    assert hinted(tap(board, "hint")) == [3, 4]


def test_undo_clears_the_choice_then_the_move_but_never_the_roll():
    board = board_with(roll=(4, 5))
    choose(board, 1)
    assert tap(board, "undo")["choice"] is None
    board.game.turn_over(9)
    assert tap(board, "undo")["phase"] == "choose"
    assert "roll cannot be taken back" in said(tap(board, "undo"))


def test_changing_the_rules_in_mid_game_asks_first():
    board = board_with(roll=(4, 5))
    assert tap(board, "change", values={"variation": 4})["dialog"]["name"] == "confirm"
    tap(board, "close")
    tap(board, "confirm")
    assert (board.game.rules.variation, board.game.dice) == (3, (4, 5))
    tap(board, "change", values={"variation": 4})
    tap(board, "confirm")
    assert (board.game.rules.variation, board.game.events) == (4, ())


def test_names_and_ways_of_playing_change_without_a_new_game():
    board = board_with(roll=(4, 5), players=2)
    choose(board, 9)
    view = tap(board, "change", values={"names": ["", "Ali"], "dots": True, "cards": 12})
    assert (view["dialog"], board.game.players, board.turn.chosen) == (None, ("Red", "Ali"), (9,))


def test_a_refused_setting_keeps_the_panel_open():
    board = board_with(players=2)
    tap(board, "settings")
    dialog = tap(board, "change", values={"names": ["Jo", "Jo"], "cards": 5})["dialog"]
    assert (dialog["name"], board.game.rules.cards) == ("settings", 12)
    assert "Two players are called Jo" in dialog["error"]


def test_locked_and_hidden_settings_hold_against_the_browser():
    board = board_with()
    board.setup.locked, board.setup.hidden = frozenset({"variation"}), frozenset({"scoring"})
    for values in ({"variation": 1}, {"scoring": "digital"}):
        assert "has fixed" in said(tap(board, "change", values=values))
    board.arrive(Visit(query="?variation=1&cards=5"))
    assert (board.game.rules.variation, board.game.rules.cards) == (3, 5)
    assert "has fixed variation" in board.view()["trouble"]
    assert [switch["name"] for switch in board.view()["switches"]] == ["variation"]


def test_an_unshuttable_box_says_so_after_a_turn_and_offers_other_rules():
    board = BoardPresenter()
    board.game.roll(1, 2)
    board.game.turn_over(1)
    assert board.view()["warning"] is None
    board.game.roll(3, 3)
    assert board.view()["warning"]["text"] == "This box can never be shut: no die shows 7 to 12."
    assert tap(board, "make_winnable")["warning"] is None
    assert (board.game.rules.variation, board.game.rules.cards) == (1, 6)


def test_real_dice():
    board = board_with(real_dice=True)
    assert tap(board, "roll")["dialog"]["name"] == "dice"
    assert "each die" in tap(board, "real_dice", values={"die1": 4})["dialog"]["error"]
    tap(board, "real_dice", values={"die1": 4, "die2": 5})
    assert board.game.dice == (4, 5)


def test_setting_the_board_with_wrong_dice_changes_nothing():
    board = board_with()
    tap(board, "set_up")
    assert (
        "two dice" in tap(board, "arrange", values={"showing": [1], "die1": 4})["dialog"]["error"]
    )
    assert board.game.events == ()


def test_do_it_yourself_leaves_every_step_to_the_child():
    board = board_with({1, 4, 9, 10}, (4, 6), do_it_yourself=True, players=2)
    assert board.view()["felt"]["sentence"] == "4 + 6 = ?"
    assert choose(board, 1, 9)["choice"] == {
        "label": "Your cards:",
        "text": "1 + 9",
        "works": False,
    }
    assert said(tap(board, "cannot_go")).startswith("You can go!")
    tap(board, "turn_over")
    board.game.roll(1, 2)
    view = board.view()
    assert (view["phase"], view["scores"]["rows"][0]["total"]) == ("choose", "–")
    choose(board, 4)
    assert said(tap(board, "turn_over")) == "You chose 4. You need 3."
    assert "14" not in json.dumps(tap(board, "cannot_go") | {"dice": None})
    assert "miss out the 4" in said(tap(board, "check_score", values={"answer": "10"}))
    assert "digits" in said(tap(board, "check_score", values={"answer": "ten"}))
    view = tap(board, "check_score", values={"answer": " 14 "})
    assert (view["phase"], view["scores"]["rows"][0]["total"]) == ("ended", "14")


def test_play_again_has_new_dice():
    board = board_with({1}, (2, 3))
    seed = board.game.seed
    assert tap(board, "new_game")["phase"] == "roll"
    assert board.game.seed != seed


def test_a_board_saved_in_version_1_resumes():
    board = BoardPresenter()
    saved = (Path(__file__).parents[3] / "samples" / "board-v1.json").read_text()
    assert board.arrive(Visit(saved=saved, reloaded=True))
    assert (board.phase, board.game.players, board.settings["dots"]) == (
        "score",
        ("Zoë", "Blue"),
        True,
    )


@pytest.mark.parametrize("saved", ["{", "[]", '{"format":"shutthebox/board","version":9}'])
def test_a_damaged_save_still_gives_a_board(saved):
    board = BoardPresenter()
    assert not board.arrive(Visit(saved=saved))
    assert "could not be opened" in board.view()["trouble"]
    assert tap(board, "roll")["dice"]["count"] == "Roll 1"


KINDS = [name[3:] for name in dir(BoardPresenter) if name.startswith("on_")]
NAMES = ["showing", "die1", "die2", "answer", "names", *BoardPresenter.SETUP.SETTINGS]
actions = st.fixed_dictionaries(
    {
        "kind": st.sampled_from(KINDS + ["roll", "choose", "turn_over"] * 4),
        "card": st.integers(1, 6) | oracle.any_json,
        "values": st.dictionaries(st.sampled_from(NAMES), oracle.any_json, max_size=2),
    }
)


@given(st.booleans(), st.lists(actions, max_size=30))
def test_whatever_the_browser_sends_the_board_draws_and_resumes(by_yourself, sent):
    board = board_with(cards=4, players=2, do_it_yourself=by_yourself)
    for action in sent:
        view = tap(board, **action)
        assert json.loads(json.dumps(view))["speech"]
    again = board_with()
    assert again.arrive(Visit(saved=board.save(), reloaded=True))
    assert (again.phase, again.save()) == (board.phase, board.save())
