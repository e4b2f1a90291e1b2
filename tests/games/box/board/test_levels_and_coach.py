import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shutthebox import Rules
from shutthebox.games.box.board.presenter import BoardPresenter
from tests import oracle
from tests.driving import said, tap

NINE = Rules(variation=3, cards=9, doubles_end_turn=False)


def computer_plays_a_turn(board):
    while board.view()["tick"]:
        tap(board, "tick")
    return board.game.finished[-1].score


def played_only_by(level, settings, seed):
    board = BoardPresenter(settings, seed)
    board.computer.strategies = {0: level}
    return board


def test_the_computer_takes_its_seat_one_step_at_a_time():
    board = BoardPresenter(
        vars(NINE) | {"players": 2, "computer": "hard", "do_it_yourself": True}, 1
    )
    assert board.view()["tick"] is None
    board.game.arrange({1})
    tap(board, "roll"), tap(board, "cannot_go"), tap(board, "check_score", values={"answer": "1"})
    assert tap(board, "next")["tick"] >= 1000
    assert tap(board, "tick")["phase"] == "choose"
    assert "computer's turn" in said(tap(board, "choose", card=1))
    assert said(tap(board, "tick")).startswith("The computer chooses")
    assert board.view()["choice"]["label"] in ("Its card:", "Its cards:")
    assert tap(board, "pause")["tick"] is None
    tap(board, "carry_on")
    computer_plays_a_turn(board)
    assert board.phase == "over"


@pytest.mark.parametrize("variation", [1, 3])
def test_the_levels_are_in_order(variation):
    rules = {"variation": variation, "cards": 7, "doubles_end_turn": False}
    totals = [
        sum(computer_plays_a_turn(played_only_by(level, rules, seed)) for seed in range(150))
        for level in ("hard", "medium", "easy")
    ]
    assert totals == sorted(set(totals))


def test_a_faulty_strategy_pauses_and_says_why():
    board = BoardPresenter(vars(NINE), 1)
    board.computer.strategies = {0: lambda showing, roll, moves: None}
    tap(board, "tick")
    view = tap(board, "tick")
    assert ("returned nothing" in view["trouble"], view["tick"]) == (True, None)
    assert tap(board, "choose", card=1)["choice"]["text"] == "1"


def test_the_coach_worked_by_hand():
    board = BoardPresenter(vars(NINE) | {"coach": True})
    board.game.arrange({1, 2, 3})
    # Totals 2 to 6 can be made: 1 + 2 + 3 + 4 + 5 rolls.
    assert board.view()["coach"]["lines"] == ["Next roll: 15 of the 36 rolls let you go (41.7%)."]
    board.game.roll(1, 2)
    board.game.turn_over(1, 2)
    # {3} is left: 3 × 34/36 = 2.83. {1, 2} would have given (3 × 33 + 1)/36 = 2.78.
    assert board.view()["coach"]["lines"][0].startswith(
        "Turning over 3 was better. That leads to a score of 2.8"
    )
    assert BoardPresenter().view()["coach"] is None


@settings(max_examples=25)
@given(oracle.any_rules, st.sampled_from(["easy", "hard"]), st.integers(0, 99))
def test_the_review_adds_up_and_finds_no_fault_in_best_play(rules, level, seed):
    board = played_only_by(level, vars(rules) | {"coach": True}, seed)
    score = computer_plays_a_turn(board)
    review = " ".join(board.view()["coach"]["lines"]).replace(",", "")
    parts = re.findall(r"(play scores|added|took off) (\d+\.\d)", review)
    total = sum(float(number) * (-1 if how == "took off" else 1) for how, number in parts)
    assert total == pytest.approx(score, abs=0.11)
    assert level == "easy" or "Choices added nothing" in review
