"""No widget turns a subclass of the rules back into plain ones, or says anything untrue of it."""

import pytest

from shutthebox import (
    CampDice,
    DiceGrid,
    Game,
    RuleDesigner,
    Rules,
    SettingError,
    ShutTheBox,
    SimulationLab,
)
from shutthebox.runtime.class_line import ClassLine
from shutthebox.runtime.links import Visit
from shutthebox.runtime.page import Page
from tests.driving import tap
from tests.own_rules import (
    SIX,
    AllToTheKitty,
    AtMost,
    Bonus,
    CountTheCards,
    LowestCard,
    NoOnes,
    OneDieUnderFour,
)


def view_of(widget):
    return widget._presenter.view()


def test_the_board_keeps_the_subclass_through_settings_new_games_and_reloads():
    board = ShutTheBox(AtMost(2, **SIX), players=2)
    board.cards = 7
    board.new_game()
    board.game.roll(3, 4)
    assert board.game.moves == ((7,), (1, 6), (2, 5), (3, 4))
    board.game.turn_over(2, 5)
    again = ShutTheBox(AtMost(2, **SIX), players=2)
    assert again._presenter.arrive(Visit(saved=board._presenter.save()))
    assert (again.rules, again.showing) == (AtMost(2, **SIX | {"cards": 7}), {1, 3, 4, 6, 7})
    assert not ShutTheBox(**SIX)._presenter.arrive(Visit(saved=board._presenter.save()))


def test_the_board_and_the_coach_give_only_true_reasons():
    board = ShutTheBox(LowestCard(**SIX), coach=True)
    # Every total but 2 can be made with card 1 in it.
    assert "35 of the 36 rolls" in view_of(board)["coach"]["lines"][0]
    board.game.roll(2, 3)
    tap(board._presenter, "choose", card=5)
    tap(board._presenter, "turn_over")
    assert view_of(board)["message"]["text"].endswith("do not let you turn over 5 now.")
    board.game.turn_over(1, 4)
    board.game.roll(1, 2)
    assert view_of(board)["message"]["text"].startswith("This game's rules give you no move")


def test_the_computer_plays_by_the_subclass():
    board = ShutTheBox(LowestCard(**SIX), strategies={0: "best"}, turns=5, seed=1)
    while not board.game.over:
        tap(board._presenter, "next" if board._presenter.phase == "ended" else "tick")
    steps = [step for turn in board.game.finished for step in turn.steps]
    assert len(steps) > 5
    assert all(min(step.showing) in step.move for step in steps)


def test_a_score_of_its_own_gets_no_false_sum():
    board = ShutTheBox(CountTheCards(**SIX), do_it_yourself=True)
    board.game.arrange({5, 6})
    board.game.roll(1, 2)
    tap(board._presenter, "cannot_go")
    assert "Add up" not in view_of(board)["message"]["text"]
    tap(board._presenter, "check_score", values={"answer": "11"})
    assert view_of(board)["message"]["text"] == "Not 11. Try again, or ask for a hint."
    tap(board._presenter, "check_score", values={"answer": "2"})
    assert view_of(board)["felt"]["score"] == "2"
    assert "5 + 6" not in str(view_of(board))


def test_a_number_of_dice_of_its_own_to_the_last_card():
    board = ShutTheBox(OneDieUnderFour(**SIX | {"sides": 4}))
    grid = DiceGrid(board)
    board.game.arrange({2, 3})
    assert view_of(board)["message"]["text"] == "Roll just one die."
    assert len(view_of(grid)["grid"]["rows"]) == 1
    for card in (2, 3):
        board.game.roll(card)
        board.game.turn_over(card)
    assert view_of(board)["celebrate"]


def test_no_offer_where_no_box_can_be_won():
    board = ShutTheBox(AtMost(0, **SIX))
    board.game.roll(1, 2)
    warning = view_of(board)["warning"]
    assert warning["offer"] is None
    assert warning["text"].endswith("these rules never let you turn over 1 to 6.")


def test_the_grid_does_not_say_that_a_total_cannot_be_made():
    grid = DiceGrid(LowestCard(**SIX), {1, 2})
    tap(grid._presenter, "toggle", roll=[1, 1])
    tap(grid._presenter, "check")
    assert view_of(grid)["message"]["text"] == (
        "3 squares to change. These cards have no move for 1 and 1."
    )


def test_the_lab_and_the_designer_keep_the_subclass():
    lab, again = (SimulationLab(LowestCard(**SIX), "best_shut", seed=1) for _ in range(2))
    tap(lab._presenter, "run", count=100)
    tap(lab._presenter, "reveal")
    assert again._presenter.arrive(Visit(saved=lab._presenter.save()))
    assert view_of(again)["message"]["text"].endswith("chance of shutting is 6.9%.")
    assert view_of(again)["text"].endswith("changed by LowestCard")
    designer = RuleDesigner(LowestCard(**SIX | {"cards": 5}))
    tap(designer._presenter, "change", values={"cards": 6})
    assert view_of(designer)["panels"][0]["facts"][0][1] == "6.9%, about 1 in 15"


def test_the_labs_bars_are_the_subclasss_own_scores():
    lab = SimulationLab(CountTheCards(**SIX, scoring="digital"), seed=1)
    tap(lab._presenter, "run", count=10_000)
    table = view_of(lab)["charts"][0]["table"]
    assert table["columns"][0] == "score (0 is a shut box)"
    # The first roll always has a move, so six cards are never left.
    assert [row[0] for row in table["rows"]] == ["0", "1", "2", "3", "4", "5"]


@pytest.mark.parametrize(
    ("widget", "rules"),
    [
        (SimulationLab, Bonus(**SIX)),
        (SimulationLab, AllToTheKitty()),
        (CampDice, AllToTheKitty()),
        (DiceGrid, NoOnes()),
        (RuleDesigner, AtMost(2)),
    ],
)
def test_a_widget_that_cannot_follow_a_subclass_names_it(widget, rules):
    with pytest.raises(SettingError, match=type(rules).__name__):
        widget(rules)


def test_a_class_is_not_charted_against_the_wrong_chances():
    page = Page(class_line=ClassLine(lambda kind, settings: None, lambda report: None))
    with page.running():
        board = ShutTheBox(Rules(**SIX))
        with pytest.raises(SettingError, match="LowestCard changes moves"):
            ShutTheBox(LowestCard(**SIX))
        with pytest.raises(SettingError, match="LowestCard changes moves"):
            board.game = Game(LowestCard(**SIX))
    page.close()
