"""Whole games, played by taps and checked against the oracle."""

import pytest

from shutthebox.games.box.board.presenter import BoardPresenter
from tests import oracle
from tests.driving import tap


@pytest.mark.parametrize("scoring", ["sum", "concatenate", "digital"])
@pytest.mark.parametrize("variation", [1, 2, 3, 4])
def test_a_game_in_each_variation_and_scoring(variation, scoring):
    board = BoardPresenter({"players": 2, "turns": 3}, seed=variation)
    tap(board, "change", values={"variation": variation, "scoring": scoring})
    totals = [0, 0]
    for turn in range(6):
        showing = set(range(1, 13))
        while showing:
            dice = tuple(face["number"] for face in tap(board, "roll")["dice"]["faces"])
            if not (moves := oracle.allowed(variation, showing, dice, True)):
                break
            for card in moves[0]:
                tap(board, "choose", card=card)
            tap(board, "turn_over")
            showing -= set(moves[0])
        score = oracle.score(scoring, showing, dice)
        assert board.view()["felt"]["score"] == str(score)
        totals[turn % 2] += score
        view = tap(board, "next")
    rows = view["scores"]["rows"]
    assert [row["total"].replace(",", "") for row in rows] == list(map(str, totals))
    assert [bool(row["badge"]) for row in rows] == [total == min(totals) for total in totals]
