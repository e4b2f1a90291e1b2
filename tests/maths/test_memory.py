"""Each job finishes within 1 GiB, or is refused. benchmarks/memory.py tries many more."""

import gc
import weakref

import pytest

from benchmarks.memory import under_a_cap
from shutthebox import Rules, TooBigError, duel, solve
from shutthebox.engine.scoring import SCORINGS
from shutthebox.engine.variations import VARIATIONS
from shutthebox.games.box.board.presenter import BoardPresenter
from shutthebox.games.box.lab import _exact_odds
from shutthebox.maths import limits, tables
from tests.driving import said, tap

MANY_SCORES = Rules(cards=3, dice=3, sides=12, scoring="concatenate")


def test_the_corners_finish_or_are_refused_under_a_cap_of_1_gib():
    jobs = {
        f"duel({MANY_SCORES}, 2).win_chances": "refused",
        f"duel({MANY_SCORES}, 1).win_chances": "finished",
        "duel(Rules(1, 'count', 16, 12, dice=3)).win_chances": "refused",
        "duel(Rules(1, 'concatenate', 2, 7, dice=3), 3).win_chances": "finished",
        "duel(Subclass(3, cards=8), 20).win_chances": "refused",
        "solve(AnyCards(dice=3, sides=7))": "refused",
        "solve(Rules(3, 'digital', 20)).odds()": "finished",
        "race(Rules(1, 'digital', 20), ['random'] * 30, turns=30)": "finished",
    }
    assert [run.outcome for run in under_a_cap(*jobs)] == [*jobs.values()]


def test_a_duel_that_needs_too_much_memory_is_refused_before_any_work(monkeypatch):
    monkeypatch.setattr(tables.MoveTable, "__init__", None)
    with pytest.raises(TooBigError, match="MB of memory, and the limit is 500 MB"):
        duel(Rules(1, "count", 16, 12, dice=3))


@pytest.mark.parametrize("scoring", SCORINGS)
def test_what_the_docs_promise_is_within_the_limits(scoring):
    for variation, way in VARIATIONS.items():
        twelve = Rules(variation, scoring, 12, 12, False, dice=way.most_dice, one_die_choice=True)
        limits.expect_solvable(twelve, exact=True)
    limits.expect_solvable(Rules(3, scoring, 20, doubles_end_turn=False, dice=3))
    limits.expect_solvable(Rules(4, scoring, 18, doubles_end_turn=False))


@pytest.mark.parametrize(
    ("scoring", "cards", "turns"), [("sum", 9, 20), ("sum", 12, 10), ("digital", 12, 1)]
)
def test_the_duels_that_the_docs_promise_are_within_the_limits(scoring, cards, turns):
    assert not limits.why_no_duel(Rules(3, scoring, cards, doubles_end_turn=False), turns)


@pytest.mark.parametrize(("rules", "turns"), [(MANY_SCORES, 2), (Rules(3, "digital", 5), 10)])
def test_the_expert_and_the_coach_play_on_without_a_big_duel(rules, turns):
    settings = {"players": 2, "turns": turns, "coach": True, "computer": "expert"}
    board = BoardPresenter(rules.in_use() | settings)
    assert [line[:9] for line in board.view()["coach"]["lines"]] == ["Next roll"]
    board.game.roll((1,) * rules.dice)
    assert "it will play for a low score" in said(tap(board, "next"))


def test_an_answer_is_freed_as_soon_as_it_leaves_its_cache():
    def ask(cards):
        solution, game = solve(Rules(3, cards=cards)), duel(Rules(3, cards=cards))
        assert solution.best_shut({3}, (1, 2), ()) == (3,)
        assert 0 < game.win_chances[0] < 1
        return weakref.ref(solution), weakref.ref(game)

    gc.disable()
    try:
        first, *_ = map(ask, (3, 4, 5))
        assert [held() for held in first] == [None, None]
    finally:
        gc.enable()


def test_the_lab_is_sent_a_chance_for_each_bar_and_not_for_each_score():
    chances = _exact_odds(Rules(3, "digital", doubles_end_turn=False), "best_shut").distribution
    # 0 to 15 digits. The published chance of shutting is 0.36%.
    assert (len(chances), round(chances[0], 4)) == (16, 0.0036)
