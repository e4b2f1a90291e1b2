"""“Never” is a proof: it agrees with brute force under every mix of settings."""

from dataclasses import replace
from itertools import product

import pytest

from shutthebox import Game, Rules, can_shut, stuck_cards, why_never_shut
from tests import oracle


def every_position(rules):
    full, throws = oracle.turn_of(rules)
    seen, waiting = {full}, [full]
    while waiting:
        showing = waiting.pop()
        for rolls in throws(showing).values():
            found = {showing - set(move) for _, moves in rolls for move in moves} - seen
            seen |= found
            waiting += found
    return seen


def is_in_a_move(card, rules):
    box = rules.start or range(1, rules.cards + 1)
    doubles, most = rules.doubles_end_turn, rules.cards_per_move
    return any(
        card in move
        for roll in product(range(1, rules.sides + 1), repeat=rules.dice)
        for move in oracle.allowed(rules.variation, box, roll, doubles, most)
    )


def expect_the_truth(rules):
    positions = every_position(rules)
    assert can_shut(rules) == (frozenset() in positions) == (why_never_shut(rules) is None), rules
    assert set(stuck_cards(rules)) == frozenset.intersection(*positions), rules
    for card, reason in stuck_cards(rules).items():
        assert not is_in_a_move(card, rules), rules
        if "end the turn" in reason:
            assert is_in_a_move(card, replace(rules, doubles_end_turn=False)), (rules, reason)
        if "too many cards" in reason:
            assert is_in_a_move(card, replace(rules, cards_per_move=None)), (rules, reason)


@pytest.mark.parametrize("first_seed", range(0, 400, 100))
def test_any_mix_of_settings(first_seed):
    for seed in range(first_seed, first_seed + 100):
        expect_the_truth(oracle.house_rules(seed))


def test_a_card_that_waits_for_one_die_is_not_said_to_need_a_double():
    rules = Rules(3, start=(1, 12), one_die_when_low=True)
    expect_the_truth(rules)
    assert "double" not in stuck_cards(rules)[1]


def test_multiply_with_20_cards_can_be_shut():
    game = Game(Rules(4, cards=20))
    for move in [(20,), *((card, 20 - card) for card in range(1, 10))]:
        game.roll(4, 5)
        game.turn_over(move)
    game.roll(2, 5)
    game.turn_over(10)
    assert game.finished[0].score == 0
    assert can_shut(game.rules)
