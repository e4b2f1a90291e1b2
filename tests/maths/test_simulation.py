import random
import sys
import tracemalloc

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shutthebox import (
    CampGame,
    CampRules,
    Game,
    GameError,
    Rules,
    SettingError,
    StrategyError,
    camp_odds,
    evaluate,
    race,
    simulate,
    simulate_camp,
    strategies,
)
from shutthebox.maths import sampling
from tests import oracle

NINE = Rules(variation=3, cards=9, doubles_end_turn=False)


def biggest(showing, roll, moves):
    return max(moves, key=max)


def assert_near(values, mean, spread=None):
    """Within five standard errors."""
    spread = np.std(values) if spread is None else spread
    assert abs(np.mean(values) - mean) <= 5 * spread / len(values) ** 0.5 + 1e-9 * mean


@settings(max_examples=40)
@given(oracle.any_rules, st.sampled_from(sorted(strategies.LABELS)))
def test_the_simulator_agrees_with_the_solver(rules, name):
    played, odds = simulate(rules, name, 40_000, seed=1), evaluate(rules, name)
    spread = (
        sum(chance * (score - odds.mean_score) ** 2 for score, chance in odds.distribution.items())
        ** 0.5
    )
    assert set(played.scores.tolist()) <= set(odds.distribution)
    assert_near(played.scores, odds.mean_score, spread)
    assert_near(played.rolls, odds.mean_rolls, rules.cards / 2)


@settings(max_examples=25)
@given(oracle.any_rules)
def test_a_function_and_its_built_in_twin_meet_the_same_dice(rules):
    slow, fast = (
        simulate(rules, biggest, 600, seed=3),
        simulate(rules, "biggest_card", 40_000, seed=3),
    )
    assert (slow.scores == fast.scores[:600]).all()
    assert (slow.rolls == fast.rolls[:600]).all()


def test_the_engine_agrees_with_the_solver():
    rules, scores = Rules.preset("traditional"), []
    for seed in range(1500):
        game = Game(rules, seed=seed)
        while not game.over:
            game.roll()
            if game.moves:
                game.turn_over(max(game.moves, key=max))
        scores.append(game.totals["Red"])
    assert_near(scores, evaluate(rules, "biggest_card").mean_score)


@pytest.mark.parametrize("strategy", ["random", lambda showing, roll, moves: random.choice(moves)])
def test_a_seed_repeats_a_run_and_leaves_other_randomness_alone(strategy):
    before = random.getstate()
    first, again, other = (
        simulate(NINE, strategy, 300, seed).scores.tolist() for seed in (1, 1, -1)
    )
    assert first == again != other
    assert random.getstate() == before


def test_intervals_hold_the_truth_about_19_times_in_20():
    runs = [simulate(NINE, "best_shut", 500, seed) for seed in range(200)]
    truths = {
        "shut_rate_interval": 0.071432,
        "mean_score_interval": evaluate(NINE, "best_shut").mean_score,
    }
    for name, truth in truths.items():
        assert (
            180
            <= sum(low <= truth <= high for low, high in (getattr(run, name) for run in runs))
            <= 199
        )


def test_a_race_names_a_winner_only_when_it_can_tell():
    assert race(NINE, "random", biggest, "most_cards", turns=2000, seed=1).winner == "biggest"
    assert race(NINE, ["random", "best_shut"], seed=1, aim="shut").winner == "best_shut"
    assert (
        race(NINE, biggest, "biggest_card", turns=500).verdict
        == "Too close to call between biggest and biggest_card."
    )
    assert race(NINE, "best", "random", turns=3).winner is None
    assert list(race(NINE, "best", "best", turns=9).to_pandas()) == ["best", "best (2)"]


def test_pandas_is_one_call_away_but_not_needed(monkeypatch):
    played = simulate(NINE, "best", 50, seed=1)
    assert played.to_pandas().score.tolist() == played.scores.tolist()
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(GameError, match="pip install pandas"):
        played.to_pandas()


def test_a_long_run_shows_progress_and_keeps_its_work_when_stopped(monkeypatch, capsys):
    monkeypatch.setattr(sampling.time, "monotonic", iter(range(10**6)).__next__)
    calls = iter(range(5000))

    def interrupted(showing, roll, moves):
        if next(calls, None) is None:
            raise KeyboardInterrupt
        return biggest(showing, roll, moves)

    played = simulate(NINE, interrupted, 100_000, seed=2)
    assert played.stopped
    assert (
        played.scores.tolist()
        == simulate(NINE, "biggest_card", played.turns, seed=2).scores.tolist()
    )
    assert "of 100,000 turns" in capsys.readouterr().out


def test_turns_are_capped_and_memory_is_little_more_than_the_scores():
    with pytest.raises(SettingError, match="1 to 10,000,000"):
        simulate(NINE, turns=10**7 + 1)
    tracemalloc.start()
    simulate(NINE, "best", 3_000_000, progress=False)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 12 * 3_000_000


@pytest.mark.parametrize(
    ("strategy", "fault"),
    [
        (lambda showing, roll, moves: 1 / 0, "raised ZeroDivisionError: division by zero"),
        (lambda showing, roll, moves: None, "returned nothing"),
        (lambda showing, roll, moves: [99], "returned [99], which is not one of the moves"),
        (lambda showing, roll, moves: moves, "which is not one of the moves"),
        (lambda moves: moves[0], "takes three arguments"),
    ],
)
@pytest.mark.parametrize("use", [simulate, evaluate])
def test_a_faulty_strategy_is_explained(use, strategy, fault):
    with pytest.raises(StrategyError) as caught:
        use(Rules(3, cards=3, sides=2), strategy)
    first, cards, roll, allowed = str(caught.value).splitlines()
    assert fault in first
    assert (cards, allowed) == ("Cards showing: [1, 2, 3].", "Moves allowed: ((3,), (1, 2)).")
    assert roll in ("Roll: (1, 2).", "Roll: (2, 1).")


def test_a_move_can_be_returned_in_any_order_or_as_a_set():
    expected = simulate(NINE, biggest, 99, seed=1).scores.tolist()
    for shape in (set, lambda move: list(reversed(move)), np.array):
        assert (
            simulate(
                NINE, lambda *turn, shape=shape: shape(biggest(*turn)), 99, seed=1
            ).scores.tolist()
            == expected
        )


@pytest.mark.parametrize(
    ("players", "chances", "rolls"),
    [(2, [0.224722, 0.775278], 2.195892), (3, [0.248126, 0.316656, 0.435217], 9.005596)],
)
def test_camp_odds_against_a_separate_program(players, chances, rolls):
    odds = camp_odds(CampRules(players=players))
    assert ([round(one, 6) for one in odds.win_chances], round(odds.mean_rolls, 6)) == (
        chances,
        rolls,
    )


def test_one_marker_each_worked_by_hand():
    # The roller loses at once unless all five dice are safe, which is 1 time in 32.
    odds = camp_odds(CampRules(2, 1))
    assert (*odds.win_chances, odds.mean_rolls) == pytest.approx(
        (1 / 33, 32 / 33, 32 / 31), rel=1e-13
    )


@pytest.mark.parametrize(("players", "markers"), [(2, 10), (4, 3), (5, 3), (7, 1)])
def test_the_camp_simulator_agrees_with_the_chain(players, markers):
    rules = CampRules(players, markers)
    odds, played = camp_odds(rules), simulate_camp(rules, 60_000, seed=1)
    assert (odds.exact, sum(odds.win_chances)) == (True, pytest.approx(1))
    assert_near(played.rolls, odds.mean_rolls)
    for seat, chance in enumerate(odds.win_chances):
        assert_near(played.winners == seat, chance)


def test_a_big_table_is_simulated_says_so_and_agrees_with_the_engine():
    rules, rolls = CampRules(8, 3), []
    odds = camp_odds(rules)
    assert (odds.exact, 0 < odds.margin < 0.003) == (False, True)
    assert "simulated over 100,000 games" in repr(odds)
    for seed in range(300):
        camp = CampGame(rules, seed=seed)
        while not camp.over:
            camp.roll()
        rolls.append(len(camp.finished))
    assert_near(rolls, odds.mean_rolls)
