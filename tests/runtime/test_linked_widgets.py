import ipywidgets
import pytest

from shutthebox import (
    CampRules,
    DiceGrid,
    RuleDesigner,
    Rules,
    SettingError,
    ShutTheBox,
    SimulationLab,
    strategies,
)


def test_a_lab_follows_a_designer_and_a_grid_follows_a_board():
    designer, lab, board = RuleDesigner(), SimulationLab(Rules()), ShutTheBox(cards=3)
    ipywidgets.dlink((designer, "rules"), (lab, "rules"))
    designer.rules = Rules(cards=5)
    grid = DiceGrid(board)
    board.game.arrange({2})
    assert lab.rules == Rules(cards=5)
    assert "Cards showing: 2." in grid._frame["view"]["picture"]


def test_any_strategy_can_take_a_seat():
    assert ShutTheBox(computer="easy").players == 2
    board = ShutTheBox(players=["Ann", "Bot"], strategies={"Bot": strategies.most_cards, 0: max})
    assert board.strategies == {1: "most_cards", 0: max}


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: ShutTheBox(players=2, strategies={"Bleu": "best"}), "Did you mean 'Blue'"),
        (lambda: ShutTheBox(strategies=max), "Give strategies like"),
        (lambda: SimulationLab(CampRules(), "best"), "no choices"),
        (lambda: SimulationLab("best"), "needs Rules"),
        (lambda: DiceGrid({1, 2}), "needs Rules"),
    ],
)
def test_wrong_arguments_are_named(make, message):
    with pytest.raises(SettingError, match=message):
        make()
