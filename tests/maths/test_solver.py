import random
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shutthebox import Rules, SettingError, StrategyError, can_shut, evaluate, solve, strategies
from tests import oracle

NINE = Rules(variation=3, cards=9, doubles_end_turn=False)


def test_published_figures():
    # Durango Bill; lilleswing.com; UnaryPlus; sabasallath; arcini.
    # docs/teachers/maths.md has the addresses.
    assert round(solve(NINE).shut_chance, 6) == 0.071432
    assert solve(NINE).mean_score == pytest.approx(11.157508444202621, rel=1e-13)
    assert solve(Rules.preset("traditional"), exact=True).shut_chance == Fraction(
        956177159, 9795520512
    )
    assert (
        int(solve(Rules(3, "digital", 9, doubles_end_turn=False)).mean_score * 10**4) == 147621738
    )
    assert round(solve(Rules(3, doubles_end_turn=False)).shut_chance, 4) == 0.0036
    assert round(solve(Rules.preset("beginners")).shut_chance, 3) == 0.165


@pytest.mark.parametrize(
    ("variation", "chances", "means"),
    [
        (1, [0, 0], [66.5900, 62.5195]),
        (2, [0, 0.003307], [56.0062, 35.9019]),
        (3, [0, 0.003622], [55.1702, 35.0814]),
        (4, [0.018994, 0.050889], [43.2752, 18.6607]),
    ],
)
def test_twelve_cards_against_a_separate_program(variation, chances, means):
    solutions = [solve(Rules(variation, doubles_end_turn=ends)) for ends in (True, False)]
    assert [round(one.shut_chance, 6) for one in solutions] == chances
    assert [round(one.mean_score, 4) for one in solutions] == means


def brute_best(rules):
    shut = oracle.best_of_a_turn(rules, lambda score, is_shut: int(is_shut), max)
    mean = oracle.best_of_a_turn(rules, lambda score, is_shut: score, min)
    return lambda showing: (shut(showing), mean(showing))


@pytest.mark.parametrize("variation", [1, 2, 3, 4])
@pytest.mark.parametrize("scoring", ["sum", "concatenate", "digital"])
def test_every_setting_agrees_with_brute_force_on_small_boxes(variation, scoring):
    for (cards, sides), *flags in product([(1, 2), (3, 11), (5, 4)], (True, False), (True, False)):
        rules = Rules(variation, scoring, cards, sides, *flags)
        best, exact, rough = brute_best(rules), solve(rules, exact=True), solve(rules)
        for showing in (rules.full_box, rules.full_box - {2}, frozenset({1})):
            assert (exact.shut_chance_from(showing), exact.mean_score_from(showing)) == best(
                showing
            )
        assert (rough.shut_chance, rough.mean_score) == pytest.approx(best(rules.full_box))
        assert exact.odds("shut").shut_chance == exact.shut_chance
        assert exact.odds().mean_score == exact.mean_score

        def by_the_left_die(showing, roll, moves):
            return moves[roll[0] % len(moves)]

        for strategy, candidates in [
            ("random", lambda roll, moves: moves),
            ("biggest_card", lambda roll, moves: [max(moves, key=max)]),
            ("most_cards", lambda roll, moves: [max(moves, key=len)]),
            (by_the_left_die, lambda *turn: [by_the_left_die(None, *turn)]),
        ]:
            odds, (scores, rolls) = (
                evaluate(rules, strategy, exact=True),
                oracle.follow(rules, candidates, None),
            )
            assert (odds.distribution, odds.mean_rolls) == (scores, rolls), (rules, strategy)
            assert isinstance(odds.mean_score, Fraction)
            assert evaluate(rules, strategy).distribution == pytest.approx(scores)


@given(oracle.any_rules, st.sampled_from(sorted(strategies.LABELS)))
def test_no_strategy_beats_best_play(rules, name):
    odds, best = evaluate(rules, name), solve(rules)
    assert sum(odds.distribution.values()) == pytest.approx(1)
    assert odds.mean_score >= best.mean_score * (1 - 1e-12)
    assert odds.shut_chance <= best.shut_chance * (1 + 1e-12)
    assert (best.shut_chance > 0) == can_shut(rules)


@pytest.mark.parametrize(
    "name", ["biggest_card", "fewest_cards", "most_cards", "best", "best_shut"]
)
def test_each_plain_function_plays_as_its_name_does(name):
    rules = Rules(4, cards=7, doubles_end_turn=False)
    function = strategies.FUNCTIONS.get(name) or getattr(solve(rules), name)
    assert evaluate(rules, lambda *turn: function(*turn), exact=True) == evaluate(
        rules, name, exact=True
    )


def test_moves_are_ranked_under_either_aim():
    best = brute_best(NINE)
    showing = frozenset({1, 2, 3, 4, 5, 7})
    for aim, key in {
        "score": lambda one: one.mean_score,
        "shut": lambda one: -one.shut_chance,
    }.items():
        ranked = solve(NINE, exact=True).rank(showing, (3, 4), aim)
        assert {one.move: (one.shut_chance, one.mean_score) for one in ranked} == {
            move: best(showing - set(move)) for move in oracle.allowed(3, showing, (3, 4))
        }
        assert ranked == sorted(ranked, key=key)


@pytest.mark.parametrize("source", [random, random.Random(1)])
def test_a_random_function_has_no_exact_value(source):
    with pytest.raises(StrategyError, match="simulate instead"):
        evaluate(NINE, lambda showing, roll, moves: source.choice(moves))


@pytest.mark.parametrize(
    "attempt",
    [
        lambda: solve(3),
        lambda: evaluate(NINE, "bset"),
        lambda: evaluate(NINE, (1, 8)),
        lambda: solve(NINE).odds("win"),
    ],
)
def test_wrong_arguments(attempt):
    with pytest.raises(SettingError):
        attempt()
