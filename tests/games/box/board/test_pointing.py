from shutthebox import ShutTheBox
from tests.driving import tap


def board_after(*dice, **settings):
    board = ShutTheBox(variation=3, cards=9, doubles_end_turn=False, **settings)
    board.game.roll(4, 5)
    board.game.turn_over(9)
    board.game.roll(*dice)
    return board._presenter


def test_after_a_wrong_move_the_hand_shows_the_card_to_put_back():
    board = board_after(2, 3)
    tap(board, "choose", card=1)
    assert tap(board, "turn_over")["pointed_at"] is None
    assert tap(board, "choose", card=7)["pointed_at"] is None
    assert tap(board, "turn_over")["pointed_at"] == 7


def test_with_no_move_the_hand_shows_i_cant_go():
    board = ShutTheBox(variation=1, cards=3, do_it_yourself=True)
    board.game.roll(5, 6)
    assert tap(board._presenter, "choose", card=1)["pointed_at"] is None
    assert tap(board._presenter, "turn_over")["pointed_at"] == "cannot_go"
