"""The computer is an opponent with a seat of its own, and its results are never the child's."""

import json
from pathlib import Path

import pytest

from shutthebox import Game, SettingError, ShutTheBox
from shutthebox.games.box.board.presenter import BoardPresenter
from shutthebox.games.box.spec import SPEC
from shutthebox.runtime.links import Visit
from shutthebox.runtime.rounds import Round
from tests.driving import said, tap

ONLY_SEAT = Path(__file__).parents[3] / "samples" / "board-computer-alone-v1.json"


def a_board(locked=(), **settings):
    board = BoardPresenter(settings, seed=1)
    board.setup.locked = frozenset(locked)
    return board


def seats(board):
    return [board.computer.strategy_at(seat) for seat in range(len(board.game.players))]


def menus(board):
    sections = tap(board, "settings")["dialog"]["sections"]
    controls = [one for part in sections for one in part["controls"] if one["kind"] == "select"]
    return {one["name"]: [option["value"] for option in one["options"]] for one in controls}


@pytest.mark.parametrize(
    ("before", "chosen", "after"),
    [
        ({}, {"players": 1, "computer": "easy"}, [None, "easy"]),
        ({"players": 3}, {"players": 1, "computer": "easy"}, [None, "easy"]),
        ({"players": 3}, {"players": 3, "computer": "easy"}, [None, None, "easy"]),
        ({"computer": "easy"}, {"players": 1, "computer": "easy"}, [None]),
        ({"computer": "easy"}, {"players": 2, "computer": "none"}, [None, None]),
    ],
)
def test_settings_always_leave_a_seat_for_a_person(before, chosen, after):
    board = a_board(**before)
    tap(board, "change", values=chosen)
    assert seats(board) == after


def test_a_seat_is_added_in_mid_game_only_if_the_child_agrees():
    board = a_board()
    board.game.roll(1, 2)
    assert tap(board, "change", values={"computer": "easy"})["dialog"]["name"] == "confirm"
    tap(board, "close")
    assert (seats(board), board.game.dice) == ([None], (1, 2))
    tap(board, "change", values={"computer": "easy"})
    tap(board, "confirm")
    assert (seats(board), len(board.earlier)) == ([None, "easy"], 1)


@pytest.mark.parametrize(("before", "after"), [("easy", "none"), ("none", "easy")])
def test_a_seat_that_has_played_does_not_change_hands(before, after):
    board = a_board(players=2, turns=2, computer=before)
    board.game.roll(1, 1)
    board.game.roll(2, 2)
    results = dict(board._results())
    assert tap(board, "change", values={"computer": after})["dialog"]["name"] == "confirm"
    tap(board, "confirm")
    assert (board.setup.options["computer"], board.begun) == (after, False)
    tap(board, "bring_back", index=0)
    assert dict(board._results()) == results
    assert len(results) == (1 if before == "easy" else 2)


def test_the_game_goes_on_if_the_seat_has_not_played_or_only_the_level_changes():
    board = a_board(players=2, turns=2)
    board.game.roll(1, 1)
    tap(board, "change", values={"computer": "easy"})
    board.game.roll(2, 2)
    tap(board, "change", values={"computer": "hard"})
    assert (seats(board), len(board.game.finished)) == ([None, "hard"], 2)


def test_settings_offer_nothing_that_a_lock_would_refuse():
    alone, against = a_board(["players"]), a_board(["computer"], computer="easy")
    assert "computer" not in menus(alone)
    assert menus(against)["players"] == [2, 3, 4, 5, 6, 7, 8]
    assert "computer" in menus(a_board(["players"], players=2))
    assert "fixed players" in tap(alone, "change", values={"computer": "easy"})["dialog"]["error"]
    assert "fixed computer" in tap(against, "change", values={"players": 1})["dialog"]["error"]


@pytest.mark.parametrize(
    ("lesson", "query", "after", "trouble"),
    [
        ({}, "computer=easy", [None, "easy"], ""),
        ({"players": 2}, "players=1&computer=easy", [None, "easy"], ""),
        ({"computer": "easy"}, "players=1", [None], ""),
        ({"locked": ["players"]}, "computer=easy", [None], "fixed players"),
        ({"locked": ["players"]}, "players=2&computer=easy", [None], "fixed players"),
        ({"locked": ["computer"], "computer": "easy"}, "players=1", [None, "easy"], "computer"),
        ({"locked": ["dots"], "computer": "easy"}, "players=1&dots=yes", [None], "fixed dots"),
    ],
)
def test_links(lesson, query, after, trouble):
    board = a_board(**lesson)
    board.arrive(Visit(query=f"?{query}&cards=5"))
    assert (seats(board), board.game.rules.cards) == (after, 5)
    assert trouble in board.trouble
    assert bool(trouble) == bool(board.trouble)


def test_arguments_and_traits():
    assert ShutTheBox(players=1, computer="easy").players == 2
    assert ShutTheBox(players=["Blue"], computer="easy").names == ("Blue", "Green")
    board = ShutTheBox()
    board.computer = "hard"
    assert board.players == 2
    board.players = 1
    assert (board.players, board.computer) == (1, "none")
    board.computer = "hard"
    board.game = Game()
    assert (board.players, board.computer) == (1, "none")
    with pytest.raises(SettingError, match="strategies="):
        ShutTheBox(Game(), computer="easy")


def test_a_contest_is_played_alone_and_the_lessons_opponent_comes_back():
    board = a_board(computer="easy")
    board.join_round(Round(1, 1, "board", SPEC.contest, seed=5))
    assert seats(board) == [None]
    board.join_round(Round(2, 2, "board"))
    assert seats(board) == [None, "easy"]


def test_a_strategy_can_have_the_only_seat_and_the_total_is_its_own():
    board = ShutTheBox(cards=3, strategies={0: "biggest_card"})
    board.game.roll(4, 5)
    assert (board.players, said(board._frame["view"])) == (
        1,
        "The computer cannot go. No cards can be turned over with 4 and 5. "
        "The computer's total is 6.",
    )


@pytest.mark.parametrize(
    ("lesson", "next_game"),
    [
        ({}, [None, "easy"]),
        ({"locked": ["players"]}, [None]),
        ({"locked": ["players"], "computer": "easy"}, [None, "easy"]),
    ],
)
def test_a_save_in_which_the_computer_had_the_only_seat_opens_whole(lesson, next_game):
    board, saved = a_board(**lesson), ONLY_SEAT.read_text()
    assert board.arrive(Visit(saved=saved, reloaded=True))
    assert board.game.to_dict() == json.loads(saved)["game"]
    assert ("The computer's total is" in said(board.view()), dict(board._results())) == (True, {})
    tap(board, "new_game")
    assert seats(board) == next_game


@pytest.mark.parametrize(
    ("rules", "roll", "reason"),
    [
        ({}, (3, 3), "cannot go. 3 and 3 is a double, and a double ends the turn."),
        ({"dice": 3}, (2, 2, 2), "cannot go. 2, 2 and 2 are all alike. That counts as a double"),
        (
            {"doubles_end_turn": False},
            (3, 3),
            "cannot go. No cards can be turned over with 3 and 3",
        ),
        ({"variation": 3}, (4, 5), "cannot go. No cards can be turned over with 4 and 5."),
        ({"variation": 3}, (1, 2), "shut the box!"),
    ],
)
def test_the_end_of_the_computers_turn_is_explained_and_waits_for_a_tap(rules, roll, reason):
    board = a_board(cards=2, turns=2, computer="easy", do_it_yourself=True, **rules)
    board.game.roll([5, 6, 6][: len(roll)])
    board.game.roll(roll)
    if board.game.moves:
        board.game.turn_over(1, 2)
    for view in (board.view(), tap(board, "tick"), tap(board, "hint"), tap(board, "roll")):
        assert said(view).startswith(f"The computer {reason}")
        assert reason in view["speech"]
        assert reason in view["reading"]
        assert (view["phase"], view["tick"]) == ("ended", None)
