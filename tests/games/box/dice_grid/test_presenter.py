from shutthebox import Rules
from shutthebox.games.box.dice_grid.presenter import DiceGridPresenter
from tests.driving import said, tap

NINE = Rules(variation=3, cards=9, doubles_end_turn=False)


def test_the_grid_gives_reasons_then_the_fraction():
    grid = DiceGridPresenter(NINE, frozenset({2, 9}))
    tap(grid, "toggle", roll=[3, 4])
    assert said(tap(grid, "check")) == (
        "8 squares to change. 3 + 4 = 7, and these cards can't make 7."
    )
    for roll in ([3, 4], [1, 1], [3, 6], [4, 5], [5, 4], [5, 6], [6, 5]):
        tap(grid, "toggle", roll=roll)
    assert said(tap(grid, "check")) == "1 square to change. You have 3 and 6. What about 6 and 3?"
    tap(grid, "toggle", roll=[6, 3])
    assert tap(grid, "check")["sentence"] == "7/36"
