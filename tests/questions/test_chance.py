"""Each reason for a wrong answer about chance is true of the question that was asked."""

import re
from fractions import Fraction
from itertools import product
from math import prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shutthebox import Rules, questions
from tests import oracle

NINE = Rules(variation=3, cards=9, doubles_end_turn=False)


def rolls_named_in(reason):
    return [
        tuple(map(int, re.findall(r"\d+", one))) for one in re.findall(r"\d+(?: then \d+)+", reason)
    ]


def test_with_card_8_left_the_example_is_a_roll_that_makes_8():
    reason = questions.chance_of_going(NINE, {8}).why_not(Fraction(3, 36))
    assert rolls_named_in(reason) == [(2, 6), (6, 2)]


@given(st.integers(0, 10**6), st.data())
def test_every_reason_about_the_next_roll_is_true(seed, data):
    rules = oracle.house_rules(seed)
    full, throws = oracle.turn_of(rules)
    showing = data.draw(st.frozensets(st.sampled_from(sorted(full)), min_size=1))
    dice = max(throws(showing))
    good = [roll for roll, moves in throws(showing)[dice] if moves]
    every = rules.sides**dice
    counting = questions.how_many_rolls(rules, showing)
    chance = questions.chance_of_going(rules, showing)
    assert (counting.answer, chance.answer) == (len(good), Fraction(len(good), every))

    total_of = {3: sum, 4: prod}.get(rules.variation)
    asked = [(counting, count) for count in range(every + 1)]
    asked += [(chance, Fraction(count, every)) for count in range(every + 1)]
    for question, answer in asked + [(chance, wrong) for wrong in chance.wrong]:
        reason = question.why_not(answer) or ""
        assert bool(reason) == (answer != question.answer)
        if "Count both orders" in reason:
            one, other = rolls_named_in(reason)
            assert one != other
            assert sorted(one) == sorted(other)
            assert {one, other} <= set(good)
        elif "how many totals work" in reason:
            assert answer == len({*map(total_of, good)})
        elif "not equally likely" in reason:
            totals = [*map(total_of, product(range(1, rules.sides + 1), repeat=dice))]
            assert len({*map(totals.count, totals)}) > 1
        elif "too small" in reason or "too big" in reason:
            assert ("too small" in reason) == (answer < question.answer)


@given(st.integers(1, 36), st.integers(1, 400))
def test_an_expected_number_is_said_to_be_exact_only_if_it_is(good, tries):
    question, exactly = questions.how_many_expected(good, 36, tries), Fraction(good * tries, 36)
    assert ("is about" in question.explain) == (exactly.denominator > 1)
    for answer in range(max(int(exactly) - 1, 0), int(exactly) + 3):
        assert (question.why_not(answer) is None) == (abs(answer - exactly) <= Fraction(1, 2))


@pytest.mark.parametrize(("answer", "is_right"), [(1, False), (2, True), (3, True), (4, False)])
def test_a_fair_share_of_two_and_a_half_is_two_or_three(answer, is_right):
    assert (questions.fair_share(4, 10).why_not(answer) is None) == is_right


def test_changes_that_help_equally_are_both_right():
    changes = {"Count": {"scoring": "count"}, "Join": {"scoring": "digital"}, "Big": {"cards": 12}}
    question = questions.which_change_helps_most(NINE, changes)
    assert [name for name in changes if not question.why_not(name)] == ["Count", "Join"]


def test_a_box_that_cannot_be_shut_is_shut_0_times():
    question = questions.how_often_shut(Rules())
    assert question.answer == 0
    assert question.why_not(1)
