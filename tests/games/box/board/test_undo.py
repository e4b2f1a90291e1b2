"""Undo takes back only a person's own move, in the turn that is on show."""

import pytest

from shutthebox.games.box.board.presenter import BoardPresenter
from shutthebox.runtime.links import Visit
from shutthebox.runtime.rounds import Round
from tests.driving import said, tap


def just_shut(**settings):
    board = BoardPresenter({"cards": 2, "players": 2, "turns": 2} | settings)
    board.game.roll(1, 2)
    board.game.turn_over(1, 2)
    return board


def offers_undo(board):
    return any(one["ready"] for one in board.view()["extras"] if one["label"] == "Undo")


def test_a_shut_box_can_be_reopened_while_it_is_on_show():
    board = just_shut()
    assert offers_undo(board)
    assert (tap(board, "undo")["phase"], board.game.finished) == ("choose", ())


@pytest.mark.parametrize("players", [1, 2])
def test_next_turn_settles_it_even_after_a_reload(players):
    board, again = just_shut(players=players), BoardPresenter()
    tap(board, "next")
    again.arrive(Visit(saved=board.save(), reloaded=True))
    for one in (board, again):
        assert not offers_undo(one)
        assert said(tap(one, "undo")).startswith("The last turn is over")
        assert one.game.scores["Red"] == (0,)


def test_a_score_that_the_class_has_stands():
    board = just_shut()
    board.scorekeeper.round = Round(1)
    assert not offers_undo(board)
    assert said(tap(board, "undo")).startswith("Your teacher has this score")
    assert board.game.scores["Red"] == (0,)


@pytest.mark.parametrize("move", [(1,), (1, 2)])
def test_the_computers_moves_stand_even_while_it_is_paused(move):
    board = just_shut(computer="easy")
    tap(board, "next")
    tap(board, "pause")
    tap(board, "undo")
    board.game.roll(1, 2)
    board.game.turn_over(move)
    assert not offers_undo(board)
    assert said(tap(board, "undo")) == "That was the computer's move."
    assert len(board.game.events) == 4


def test_a_program_can_still_take_back_any_last_move():
    board = just_shut()
    tap(board, "next")
    board.game.undo()
    assert (board.view()["status"]["text"], board.phase) == ("Red's turn", "choose")
