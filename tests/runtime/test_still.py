from shutthebox import CampDice, RuleDesigner, Rules, ShutTheBox
from shutthebox.runtime.still import still_of
from tests.driving import still_parts


def description_of(widget):
    return still_of(still_parts(widget._presenter)).description


def test_each_game_draws_its_own_table():
    assert "The dice, not rolled yet." in description_of(ShutTheBox())
    assert "The fire" in description_of(CampDice(kitty="fire"))


def test_a_bench_says_what_its_menus_and_tick_boxes_hold():
    description = description_of(RuleDesigner(Rules(cards=5)))
    assert "Cards: 5. Sides on each die: 6. A double ends the turn: yes." in description
