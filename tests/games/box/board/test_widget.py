import subprocess
import sys

import ipywidgets
import pytest
import traitlets

from shutthebox import Game, Rules, SettingError, ShutTheBox


def from_browser(board, kind, **details):
    board._handle_custom_msg(
        {"type": kind, "revision": board._frame["view"]["revision"], **details}, []
    )
    return board._frame["view"]


def test_settings_link_both_ways():
    board, dropdown = ShutTheBox(cards=9), ipywidgets.Dropdown(options=[1, 2, 3, 4], value=2)
    slider = ipywidgets.IntSlider(value=3, min=1, max=8)
    ipywidgets.link((dropdown, "value"), (board, "variation"))
    ipywidgets.link((slider, "value"), (board, "players"))
    dropdown.value = 3
    assert (board.game.rules, len(board.game.players)) == (Rules(variation=3, cards=9), 3)
    from_browser(board, "change", values={"variation": 4, "players": 2, "names": ["A", "B"]})
    assert (dropdown.value, slider.value, board.names) == (4, 2, ("A", "B"))


def test_a_move_from_a_cell_redraws_and_can_be_observed():
    board, changes = ShutTheBox(Rules(variation=3, cards=4)), []
    board.observe(lambda change: changes.append((change.name, change.new)), ["showing", "scores"])
    board.game.roll(1, 2)
    board.game.turn_over(3)
    assert [card["over"] for card in board._frame["view"]["cards"]] == [False, False, True, False]
    board.game.roll(5, 6)
    assert changes == [("showing", {1, 2, 4}), ("scores", {"Red": (7,)})]


def test_state_is_read_only_and_the_browser_cannot_write_settings():
    board = ShutTheBox(cards=3)
    with pytest.raises(traitlets.TraitError, match="read-only"):
        board.showing = {1}
    board.set_state({"cards": 5, "showing": [1], "_frame": {"view": {"revision": 0}}})
    assert (board.cards, board.showing) == (3, {1, 2, 3})


@pytest.mark.parametrize("error", [SettingError, traitlets.TraitError])
def test_a_wrong_setting_leaves_the_game_alone(error):
    board = ShutTheBox()
    game = board.game
    with pytest.raises(error, match="cards must be a whole number from 1 to 20, not 21"):
        board.cards = 21
    assert (board.game, board.cards) == (game, 12)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"varation": 3}, "Did you mean 'variation'"),
        ({"locked": ["card"]}, "Did you mean 'cards'"),
        ({"hidden": 3}, "Give names"),
        ({"players": "Ann"}, "players must be"),
        ({"players": list("abcdefghi")}, "1 to 8 players, not 9"),
        ({"rules": Game(), "cards": 3}, "already has its rules"),
    ],
)
def test_wrong_arguments_are_named(settings, message):
    with pytest.raises(SettingError, match=message):
        ShutTheBox(**settings)


def test_names_that_come_with_a_game_rename_its_players():
    game = Game(players=2)
    assert ShutTheBox(game, names=["Sun", "Moon"]).names == game.players == ("Sun", "Moon")
    with pytest.raises(SettingError, match="Give 2 names, not 1"):
        ShutTheBox(game, names=["Sun"])


def test_a_board_takes_over_a_loaded_game_and_lets_the_old_one_go():
    board = ShutTheBox(players=["Ann", "Ben"])
    old, board.game = board.game, Game(Rules(cards=5), players=3)
    revision = board._frame["view"]["revision"]
    old.roll()
    assert (board.cards, board.players, board._frame["view"]["revision"]) == (5, 3, revision)


def test_a_failing_observer_is_shown_and_play_goes_on():
    board = ShutTheBox(cards=3)
    board.observe(lambda change: 1 / 0, "showing")
    board.game.roll(1, 2)
    from_browser(board, "choose", card=1)
    view = from_browser(board, "turn_over")
    assert "division by zero" in view["trouble"]
    assert (view["phase"], board.showing) == ("roll", {2, 3})


def test_importing_the_package_is_light():
    program = (
        "import sys, shutthebox; assert 'ipywidgets' not in sys.modules; shutthebox.ShutTheBox();"
        "print({'numpy', 'voila', 'jupyter_server', 'reportlab'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"
