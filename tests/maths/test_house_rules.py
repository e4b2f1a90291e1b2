"""House rules against the brute-force oracle, on seeded mixes, and against published figures."""

import json
import zlib
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest

from shutthebox import (
    Rules,
    StrategyError,
    TooBigError,
    can_shut,
    evaluate,
    race,
    simulate,
    solve,
    strategies,
    stuck_cards,
    winnable,
)
from shutthebox.maths import simulators, tables
from tests import oracle

PUB = Rules.preset("pub")
MIXES = [oracle.house_rules(seed) for seed in range(120)]


def test_published_figures():
    # hectorpefo's Lever Box and mike-french's jackpot. docs/teachers/maths.md has the addresses.
    assert solve(PUB).shut_chance == pytest.approx(0.0976137161704, abs=1e-13)
    assert round(solve(PUB).mean_score, 6) == 11.009209
    when_low = solve(Rules.preset("traditional"))
    assert round(when_low.mean_score, 6) == 11.021121
    assert when_low.shut_chance == pytest.approx(0.0976137161704, abs=1e-13)

    def jackpot(showing, roll, moves):
        return min(moves, key=lambda move: (9, 8, 7, 1, 2, 3, 4, 5, 6).index(move[0]))

    one_card = Rules("one_card", cards=9, doubles_end_turn=False)
    assert round(100 * evaluate(one_card, jackpot).shut_chance, 4) == 7.9855


@pytest.mark.parametrize("rules", MIXES, ids=repr)
def test_moves_and_odds_agree_with_brute_force(rules):
    full, throws = oracle.turn_of(rules)
    mean = oracle.best_of_a_turn(rules, lambda score, is_shut: score, min)
    shut = oracle.best_of_a_turn(rules, lambda score, is_shut: int(is_shut), max)
    exact, rough = solve(rules, exact=True), solve(rules)
    seen, waiting = set(), [full]
    while waiting:
        if (showing := waiting.pop()) in seen:
            continue
        seen.add(showing)
        assert exact.mean_score_from(showing) == mean(showing)
        assert exact.shut_chance_from(showing) == shut(showing)
        if not showing:
            continue
        assert set(rules.dice_choices(showing)) == set(throws(showing))
        ranked = exact.rank_dice(showing)
        assert {one.dice: one.mean_score for one in ranked} == mean.by_dice(showing)
        assert ranked[0].mean_score == mean(showing)
        for roll, moves in (one for rolls in throws(showing).values() for one in rolls):
            assert list(rules.moves(showing, roll)) == moves
            waiting += [showing - set(move) for move in moves]
    assert (rough.mean_score, rough.shut_chance) == pytest.approx((mean(full), shut(full)))
    assert (exact.odds().mean_score, exact.odds("shut").shut_chance) == (mean(full), shut(full))
    assert evaluate(rules, rough.best).mean_score == pytest.approx(mean(full))
    assert can_shut(rules) == (frozenset() in seen)
    assert set(stuck_cards(rules)) == frozenset.intersection(*seen)
    assert rules.own_function or can_shut(winnable(rules))


@pytest.mark.parametrize("rules", MIXES[:60], ids=repr)
def test_strategies_agree_with_brute_force(rules):
    def by_the_left_die(showing, roll, moves):
        return moves[roll[0] % len(moves)]

    by_the_left_die.choose_dice = lambda showing: 1 if len(showing) % 2 else rules.dice

    def when_low(showing, counts):
        return [1 if sum(showing) <= rules.sides else rules.dice]

    for strategy, moves_taken, dice_taken in [
        ("random", lambda roll, moves: moves, lambda showing, counts: counts),
        ("biggest_card", lambda roll, moves: [max(moves, key=max)], when_low),
        (
            by_the_left_die,
            lambda roll, moves: [moves[roll[0] % len(moves)]],
            lambda showing, counts: [by_the_left_die.choose_dice(showing)],
        ),
    ]:
        odds = evaluate(rules, strategy, exact=True)
        assert (odds.distribution, odds.mean_rolls) == oracle.follow(rules, moves_taken, dice_taken)


@pytest.mark.parametrize("seed", range(40))
def test_each_way_of_simulating_agrees_with_the_others_and_the_solver(seed, monkeypatch):
    rules = oracle.house_rules(seed, most_cards=9, most_sides=6)
    names = [*strategies.LABELS][seed % 6], "random"
    looked_up = [simulate(rules, name, 20_000, seed) for name in names]
    for name, played in zip(names, looked_up, strict=True):
        odds = evaluate(rules, name)
        spread = sum(p * (x - odds.mean_score) ** 2 for x, p in odds.distribution.items()) ** 0.5
        assert set(played.scores.tolist()) <= set(odds.distribution)
        assert abs(played.mean_score - odds.mean_score) <= 5 * spread / 20_000**0.5 + 1e-9
        assert played.rolls.mean() == pytest.approx(odds.mean_rolls, abs=0.1)
    best = solve(rules).best
    assert (simulate(rules, best, 60, 1).scores == simulate(rules, "best", 60, 1).scores).all()
    monkeypatch.setattr(simulators, "MOST_CELLS", 0)
    monkeypatch.setattr(tables, "OPERATIONS_IN_A_LAYER", 5000)
    for name, played in zip(names, looked_up, strict=True):
        worked_out = simulate(rules, name, 3000, seed)
        assert (worked_out.scores == played.scores[:3000]).all()
        assert (worked_out.rolls == played.rolls[:3000]).all()


def test_released_seeds_give_the_runs_that_they_did():
    released = json.loads((Path(__file__).parents[1] / "samples/seeded-runs.json").read_text())
    for rules, name, seed, checksum in released:
        played = simulate(Rules(**rules), name, 40_000, seed)
        both = np.append(played.scores, played.rolls).astype("<i8")
        assert zlib.crc32(both.tobytes()) == checksum, (rules, name)


def test_cards_that_never_go_only_add_to_the_score():
    # Two dice never make 13, so a big box is the box of 12 with 13 + 14 + ... + 20 left over.
    big = solve(Rules(3, cards=20, doubles_end_turn=False))
    assert round(big.mean_score - sum(range(13, 21)), 4) == 35.0814
    # Positions that play never reaches can still be asked about.
    assert round(big.mean_score_from(range(1, 10)), 6) == 11.157508
    fourteen = Rules(3, cards=14, doubles_end_turn=False)
    assert round(evaluate(fourteen, "best", showing=range(1, 10)).mean_score, 6) == 11.157508


def test_a_score_of_31_digits_is_exact():
    rules = Rules(1, "digital", 20)
    whole_box = int("".join(map(str, range(1, 21))))
    # A double at once leaves every card.
    assert evaluate(rules, "biggest_card").distribution[whole_box] == pytest.approx(1 / 6)
    result = race(rules, "biggest_card", strategies.most_cards, lambda *turn: turn[2][0], turns=99)
    for played in result.results.values():
        assert max(played.scores) == whole_box
        assert all(str(score).endswith(str(whole_box)[6:]) for score in played.scores)
    assert "× 10" in repr(result)


def test_a_strategy_that_does_not_choose_takes_one_die_when_low():
    def mine(showing, roll, moves):
        return moves[0]

    when_low = Rules.preset("traditional")
    assert evaluate(PUB, mine, exact=True) == evaluate(when_low, mine, exact=True)
    assert (simulate(PUB, mine, 300, 1).scores == simulate(when_low, mine, 300, 1).scores).all()
    mine.choose_dice = lambda showing: 2
    assert evaluate(PUB, mine, showing={1}, exact=True).shut_chance == 0
    mine.choose_dice = lambda showing: 1
    assert evaluate(PUB, mine, showing={1}, exact=True).shut_chance == Fraction(1, 6)


@pytest.mark.parametrize(
    ("choose_dice", "fault"),
    [(lambda showing: 3, "returned 3, but must return 1 or 2"), (lambda: 1, "raised TypeError")],
)
def test_a_wrong_choice_of_dice_is_explained(choose_dice, fault):
    def mine(showing, roll, moves):
        return moves[0]

    mine.choose_dice = choose_dice
    with pytest.raises(StrategyError, match=rf"(?s)mine.choose_dice {fault}.*showing: \[1, 2\]"):
        evaluate(PUB, mine, showing={1, 2})


def test_what_is_too_big_is_refused_before_any_work_but_can_be_simulated(monkeypatch):
    huge = Rules(4, cards=20)
    assert 0 < simulate(huge, "biggest_card", 200, seed=1).mean_score < 210
    monkeypatch.setattr(tables.MoveTable, "layer", None)
    for attempt in (
        lambda: solve(huge),
        lambda: evaluate(huge, "random"),
        lambda: simulate(huge, "best"),
        lambda: solve(Rules(3, cards=20), exact=True),
        lambda: solve(Rules(oracle.odd_total_or_first_die, sides=12, dice=3)),
        lambda: solve(Rules(lambda roll, cards: hash((roll, cards)) % 2 == 0, dice=3)),
    ):
        with pytest.raises(TooBigError, match="limit"):
            attempt()
