import csv
import io
import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shutthebox import CampRules, Rules
from shutthebox.games.box.board.presenter import BoardPresenter
from shutthebox.games.box.designer.presenter import DesignerPresenter
from shutthebox.games.box.dice_grid.presenter import DiceGridPresenter
from shutthebox.games.box.lab import BoxLabPresenter
from shutthebox.games.camp.lab import CampLabPresenter
from shutthebox.runtime.links import Visit
from tests import oracle
from tests.driving import said, tap

NINE = Rules(variation=3, cards=9, doubles_end_turn=False)
MAKERS = {
    "dice-grid": lambda: DiceGridPresenter(NINE, frozenset({2, 9})),
    "designer": lambda: DesignerPresenter(Rules(cards=6)),
    "box-lab": lambda: BoxLabPresenter(NINE, ["best_shut"], 1),
    "camp-lab": lambda: CampLabPresenter(CampRules(players=2), [], 1),
}


def facts(view, place=0):
    return dict(view["panels"][place]["facts"])


def computer_plays_a_turn(board):
    while board.view()["tick"]:
        tap(board, "tick")
    return board.game.finished[-1].score


def played_only_by(level, settings, seed):
    board = BoardPresenter(settings, seed)
    board.computer.strategies = {0: level}
    return board


def test_the_computer_takes_its_seat_one_step_at_a_time():
    board = BoardPresenter(
        vars(NINE) | {"players": 2, "computer": "hard", "do_it_yourself": True}, 1
    )
    assert board.view()["tick"] is None
    board.game.arrange({1})
    tap(board, "roll"), tap(board, "cannot_go"), tap(board, "check_score", values={"answer": "1"})
    assert tap(board, "next")["tick"] >= 1000
    assert tap(board, "tick")["phase"] == "choose"
    assert "computer's turn" in said(tap(board, "choose", card=1))
    assert said(tap(board, "tick")).startswith("The computer chooses")
    assert board.view()["choice"]["label"] in ("Its card:", "Its cards:")
    assert tap(board, "pause")["tick"] is None
    tap(board, "carry_on")
    computer_plays_a_turn(board)
    assert board.phase == "over"


@pytest.mark.parametrize("variation", [1, 3])
def test_the_levels_are_in_order(variation):
    rules = {"variation": variation, "cards": 7, "doubles_end_turn": False}
    totals = [
        sum(computer_plays_a_turn(played_only_by(level, rules, seed)) for seed in range(150))
        for level in ("hard", "medium", "easy")
    ]
    assert totals == sorted(set(totals))


def test_a_faulty_strategy_pauses_and_says_why():
    board = BoardPresenter(vars(NINE), 1)
    board.computer.strategies = {0: lambda showing, roll, moves: None}
    tap(board, "tick")
    view = tap(board, "tick")
    assert ("returned nothing" in view["trouble"], view["tick"]) == (True, None)
    assert tap(board, "choose", card=1)["choice"]["text"] == "1"


def test_the_coach_worked_by_hand():
    board = BoardPresenter(vars(NINE) | {"coach": True})
    board.game.arrange({1, 2, 3})
    # Totals 2 to 6 can be made: 1 + 2 + 3 + 4 + 5 rolls.
    assert board.view()["coach"]["lines"] == ["Next roll: 15 of the 36 rolls let you go (41.7%)."]
    board.game.roll(1, 2)
    board.game.turn_over(1, 2)
    # {3} is left: 3 × 34/36 = 2.83. {1, 2} would have given (3 × 33 + 1)/36 = 2.78.
    assert board.view()["coach"]["lines"][0].startswith(
        "Turning over 3 was better. That leads to a score of 2.8"
    )
    assert BoardPresenter().view()["coach"] is None


@settings(max_examples=25)
@given(oracle.any_rules, st.sampled_from(["easy", "hard"]), st.integers(0, 99))
def test_the_review_adds_up_and_finds_no_fault_in_best_play(rules, level, seed):
    board = played_only_by(level, vars(rules) | {"coach": True}, seed)
    score = computer_plays_a_turn(board)
    review = " ".join(board.view()["coach"]["lines"]).replace(",", "")
    parts = re.findall(r"(play scores|added|took off) (\d+\.\d)", review)
    total = sum(float(number) * (-1 if how == "took off" else 1) for how, number in parts)
    assert total == pytest.approx(score, abs=0.11)
    assert level == "easy" or "Choices added nothing" in review


def test_the_grid_gives_reasons_then_the_fraction():
    grid = MAKERS["dice-grid"]()
    tap(grid, "toggle", roll=[3, 4])
    assert said(tap(grid, "check")) == (
        "8 squares to change. 3 + 4 = 7, and these cards can't make 7."
    )
    for roll in ([3, 4], [1, 1], [3, 6], [4, 5], [5, 4], [5, 6], [6, 5]):
        tap(grid, "toggle", roll=roll)
    assert said(tap(grid, "check")) == "1 square to change. You have 3 and 6. What about 6 and 3?"
    tap(grid, "toggle", roll=[6, 3])
    assert tap(grid, "check")["sentence"] == "7/36"


def test_the_designer_keeps_designs_side_by_side():
    designer = DesignerPresenter(Rules(), locked=frozenset({"sides"}))
    tap(designer, "keep")
    view = tap(designer, "change", values={"cards": 6, "doubles_end_turn": False})
    assert facts(view)["Best chance of shutting"] == "16.5%, about 1 in 6"
    assert [
        facts(view, 1)[name]
        for name in ("Best chance of shutting", "Best mean score", "Cards that can never go")
    ] == [
        "Impossible",
        "66.6",
        "7 to 12",
    ]
    assert "has fixed sides" in said(tap(designer, "change", values={"sides": 8}))
    assert len(tap(designer, "remove", index=0)["panels"]) == 1


def test_the_lab_fills_and_hides_the_exact_answer_until_asked():
    lab = MAKERS["box-lab"]()
    assert "first" in said(tap(lab, "reveal"))
    view, shown = tap(lab, "run", count=10_000, moving=True), []
    while view["tick"]:
        shown.append(int(view["progress"].split()[0].replace(",", "")))
        view = tap(lab, "tick")
    assert (len(set(shown)), view["progress"]) == (9, "10,000 turns")
    assert "exact chance" not in json.dumps(view).lower()
    assert said(tap(lab, "reveal")).endswith(
        "With best play for shutting, the exact chance of shutting is 7.1%."
    )
    view = tap(lab, "change", values={"rival": "random"})
    assert "The lowest mean score: best play for shutting." in said(view)
    assert sum(int(row[1].replace(",", "")) for row in view["charts"][1]["table"]["rows"]) == 10_000


def test_the_download_holds_what_the_page_shows():
    lab = MAKERS["box-lab"]()
    view = tap(lab, "run", count=100)
    rows = list(csv.DictReader(io.StringIO(tap(lab, "download")["download"]["text"])))
    assert (
        f"{sum(int(row['score: best_shut']) for row in rows) / 100:.2f}"
        == facts(view)["Mean score"]
    )
    assert (rows[0]["format"], "cards=9" in rows[0]["rules"]) == ("shutthebox/results 2", True)


def test_a_faulty_strategy_in_the_lab_loses_nothing():
    def mine(showing, roll, moves):
        return 99

    lab = BoxLabPresenter(NINE, ["best", "random", mine], 1)
    before = facts(tap(lab, "run", count=100))
    view = tap(lab, "change", values={"strategy": "mine"})
    assert (said(view).startswith("mine returned 99"), facts(view)) == (True, before)


def test_the_camp_lab_says_when_its_answer_is_an_estimate():
    lab = MAKERS["camp-lab"]()
    tap(lab, "run", count=10)
    assert said(tap(lab, "reveal")) == "The exact chance is 22.5% for seat 1, and 77.5% for seat 2."
    assert tap(lab, "change", values={"players": 8})["progress"] == "0 games"
    tap(lab, "run", count=1)
    assert "estimated chance" in said(tap(lab, "reveal"))


@settings(max_examples=25)
@given(oracle.any_rules, st.sampled_from([1, 100]))
def test_the_lab_can_chart_any_rules(rules, count):
    lab = BoxLabPresenter(rules, ["best", "random"], 1)
    tap(lab, "run", count=count)
    for chart in json.loads(json.dumps(tap(lab, "reveal"), allow_nan=False))["charts"][:2]:
        assert sum(int(row[1]) for row in chart["table"]["rows"]) == count


@pytest.mark.parametrize(
    ("kind", "shown"),
    [
        ("dice-grid", "2 marked"),
        ("designer", "Design 1"),
        ("box-lab", "110 turns"),
        ("camp-lab", "3 players"),
    ],
)
def test_version_1_opens(kind, shown):
    presenter = MAKERS[kind]()
    assert presenter.arrive(
        Visit(saved=(Path(__file__).parents[1] / f"samples/{kind}-v1.json").read_text())
    )
    assert shown in json.dumps(presenter.view())


@pytest.mark.parametrize("kind", MAKERS)
@settings(max_examples=25)
@given(data=st.data())
def test_any_actions_and_any_damage_leave_a_working_bench(kind, data):
    presenter, again = MAKERS[kind](), MAKERS[kind]()
    kinds = st.sampled_from([name[3:] for name in dir(presenter) if name.startswith("on_")])
    names = st.sampled_from(["cards", "strategy", "rival", "markers"])
    for action, name, value in data.draw(
        st.lists(st.tuples(kinds, names, st.just(1) | oracle.any_json), max_size=8)
    ):
        tap(presenter, action, count=value, index=value, roll=[value, 1], values={name: value})
    assert again.arrive(Visit(saved=presenter.save()))
    assert again.save() == presenter.save()
    saved = json.loads(presenter.save())
    again.arrive(
        Visit(
            saved=json.dumps(
                saved | {data.draw(st.sampled_from([*saved])): data.draw(oracle.any_json)}
            )
        )
    )
    assert again.view()["speech"]
