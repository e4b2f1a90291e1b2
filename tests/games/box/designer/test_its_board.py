"""The designer passes actions on to its board."""

import pytest

from shutthebox import Rules
from shutthebox.games.box.designer.presenter import DesignerPresenter
from shutthebox.runtime.presenter import MOVED_ON
from tests.driving import on_the_board, tap


@pytest.fixture
def designer():
    designer = DesignerPresenter(Rules(3, cards=9, doubles_end_turn=False))
    tap(designer, "play")
    return designer


def test_a_stale_roll_is_dropped_but_stale_settings_still_open(designer):
    stale = designer.revision - 1
    designer.act({"type": "board", "carried": {"type": "roll"}, "revision": stale})
    designer.act({"type": "settings", "revision": stale})
    assert not designer.playtest.board.begun
    assert designer.view()["board"]["dialog"]["name"] == "settings"


def test_a_stale_pause_still_stops_the_boards_computer(designer):
    designer.act({"type": "pause", "revision": designer.revision - 1})
    assert designer.playtest.board.computer.paused


def test_taps_that_waited_together_follow_on_unless_a_cell_has_changed_things(designer):
    board = designer.playtest.board
    waited = {"type": "board", "revision": designer.revision, "waited": True}
    designer.act({**waited, "carried": {"type": "roll"}})
    move = board.game.moves[0]
    for card in move:
        designer.act({**waited, "carried": {"type": "choose", "card": card}})
    designer.act({**waited, "carried": {"type": "turn_over"}})
    assert (board.game.showing, designer.trouble) == (set(range(1, 10)) - set(move), "")

    waited["revision"] = designer.revision
    tap(designer, "design")
    tap(designer, "play")
    designer.act({**waited, "carried": {"type": "roll"}})
    assert (board.game.rolls, designer.trouble) == (1, MOVED_ON)


def test_close_shuts_the_designers_dialog_and_then_the_boards(designer):
    on_the_board(designer, "settings")
    tap(designer, "print")
    view = tap(designer, "close")
    assert (view["dialog"], view["board"]["dialog"]["name"]) == (None, "settings")
    assert tap(designer, "close")["board"]["dialog"] is None


def test_a_tick_moves_the_boards_computer_on(designer):
    board = designer.playtest.board
    board.computer.strategies = {0: "biggest_card"}
    tap(designer, "tick")
    assert board.game.dice


def test_a_board_that_is_not_on_show_takes_no_action(designer):
    tap(designer, "design")
    on_the_board(designer, "roll")
    assert not designer.playtest.board.begun


@pytest.mark.parametrize("carried", [None, [], {}, {"type": []}, {"type": "choose", "card": "x"}])
def test_a_malformed_action_changes_nothing(designer, carried):
    before = designer.view()
    assert tap(designer, "board", carried=carried) == before
