"""No button but Cancel throws away what was chosen in Settings."""

from shutthebox.games.box.board.presenter import BoardPresenter
from shutthebox.games.camp.table.presenter import CampPresenter
from tests.driving import tap

CHOSEN = {"cards": 5, "players": 6, "turns": 7, "dots": True}


def print_with(board, values):
    tap(board, "settings")
    return tap(board, "print", values=values)["dialog"]


def chosen_in(board):
    return {name: board.settings[name] for name in CHOSEN}


def test_print_uses_the_settings_and_keeps_them():
    board = BoardPresenter()
    (paper,) = print_with(board, CHOSEN)["sections"][0]["controls"]
    assert [card["number"] for card in paper["cards"]] == [1, 2, 3, 4, 5]
    assert (paper["players"], paper["rows"][-2]) == (6, "Turn 7")
    assert (tap(board, "close")["dialog"], chosen_in(board)) == (None, CHOSEN)


def test_in_mid_game_it_prints_the_new_rules_and_then_asks():
    board = BoardPresenter()
    board.game.roll(1, 2)
    assert len(print_with(board, CHOSEN)["sections"][0]["controls"][0]["cards"]) == 5
    assert (tap(board, "close")["dialog"]["name"], board.game.dice) == ("confirm", (1, 2))
    tap(board, "confirm")
    assert (chosen_in(board), len(board.earlier)) == (CHOSEN, 1)


def test_a_refused_setting_stays_in_its_dialog_and_nothing_is_printed():
    dialog = print_with(BoardPresenter({"players": 2}), {"names": ["A", "A"]})
    assert (dialog["name"], dialog["error"][:11]) == ("settings", "Two players")


def test_keep_playing_keeps_all_that_needs_no_new_game():
    board = BoardPresenter({"names": ["A", "B"], "players": 2, "computer": "easy"})
    board.game.roll(1, 2)
    tap(board, "change", values={"players": 1, "names": ["C"], "cards": 5, "dots": True})
    tap(board, "close")
    assert (board.game.players, board.game.rules.cards, board.game.dice) == (("C", "B"), 12, (1, 2))
    assert (board.setup.options["dots"], board.setup.options["computer"]) == (True, "easy")


def test_keep_playing_does_the_same_in_camp_dice():
    table = CampPresenter()
    table.game.roll()
    tap(table, "change", values={"markers": 5, "marker_kind": "cones"})
    tap(table, "close")
    assert (table.settings["markers"], table.settings["marker_kind"]) == (3, "cones")
    assert table.begun
