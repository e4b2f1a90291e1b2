from hypothesis import given
from hypothesis import strategies as st

from shutthebox.games.box.board.presenter import BoardPresenter
from tests import oracle
from tests.driving import tap


@given(oracle.any_rules, st.integers(0, 99))
def test_every_roll_has_a_picture(rules, seed):
    board = BoardPresenter(vars(rules) | {"pictures": True}, seed)
    board.game.arrange(range(1, rules.cards // (seed % 3 + 1) + 1) or [1])
    view = tap(board, "roll")
    for card in board.game.showing if board.game.moves else ():
        view = tap(board, "choose", card=card)
    assert view["picture"]["svg"].startswith("<svg") or view["phase"] == "over"
