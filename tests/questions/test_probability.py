"""Answers as pupils write them."""

from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shutthebox import Predict, Question, Quiz, Rules, SettingError, questions
from shutthebox.engine.words import exact_chance
from shutthebox.games.box.designer.figures import figures
from shutthebox.runtime.links import Visit
from shutthebox.runtime.marks import State
from tests import oracle
from tests.driving import said, tap

NINE = Rules(variation=3, cards=9, doubles_end_turn=False)


def answer(typed, question=None):
    quiz = Quiz(question or questions.chance_of_going(NINE, {8}))._presenter
    return said(tap(quiz, "check", values={"answer": typed})), quiz.marks()[0]


@pytest.mark.parametrize(
    "typed",
    [
        *("5/36", "10/72", "0.14", "0,14", "14%", " 5 / 36 ", ".139", "13.9 %", "13,9%"),
        *("14/100", "14 per cent", "0.1388888888", "0·14", "5\u204436", "\uff15/\uff13\uff16"),
    ],
)
def test_each_way_of_writing_it_is_right_and_counts_as_one_answer(typed):
    message, mark = answer(typed)
    assert message.startswith("That's right!")
    assert (mark.state, mark.first_answer) == (State.RIGHT_FIRST_TIME, "5/36")


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("0.13", "Check your rounding"),
        ("1/7", "Count both orders"),
        ("2/15", "a fraction must be exact"),
        ("1/11", "not equally likely"),
        ("14", "put % after it"),
        ("36/5", "upside down"),
        ("31/36", "does not happen"),
        ("0", "impossible"),
        ("0.14%", "too small"),
        ("1/2", "too big"),
    ],
)
def test_a_wrong_one_gets_its_own_reason(typed, reason):
    message, mark = answer(typed)
    assert reason in message
    assert (mark.state, mark.first_answer) == (State.WORKING, typed)


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("", "Type your answer"),
        ("5 in 36", "5/36"),
        ("5:36", "like 3/8"),
        ("5/0", "cannot be 0"),
        ("-0.14", "like 3/8"),
        ("1e9999", "like 3/8"),
        ("1" * 5000, "like 3/8"),
    ],
)
def test_what_cannot_be_read_is_not_a_wrong_try(typed, advice):
    message, mark = answer(typed)
    assert (advice in message, mark.state) == (True, State.NOT_STARTED)


@given(st.integers(1, 35), st.integers(1, 99), st.integers(1, 9))
def test_hundredths_are_right_just_when_they_are_the_nearest(good, hundredths, times):
    question = Question("Chance?", Fraction(good, 36))
    is_nearest = abs(100 * good - 36 * hundredths) <= 18
    for typed in (f"0.{hundredths:02}", f"0,{hundredths:02}", f"{hundredths}%"):
        assert (question.why_not(typed) is None) == is_nearest
    assert question.why_not(f"{good * times}/{36 * times}") is None


@given(st.text(max_size=12) | st.from_regex(r"\d{0,3}[.,/%]\d{0,3}%?", fullmatch=True))
def test_anything_typed_gets_a_message(typed):
    assert answer(typed)[0]


def test_the_tolerance_is_stated_and_can_be_chosen():
    wide = Question("About how likely?", 0.0714, tolerance=0.02)
    assert "within 0.02 (2%)" in said(Quiz(wide)._presenter.view())
    assert [wide.why_not(one) is None for one in ("9%", "1/14", "10%")] == [True, True, False]
    assert Question("Rare?", Fraction(1, 1000)).why_not("0")
    for wrong in ({"answer": Fraction(7, 6)}, {"answer": 0.5, "tolerance": -1}):
        with pytest.raises(SettingError):
            Question("Chance?", **wrong)


def test_a_guess_can_be_a_probability_and_survives_a_reload():
    first, second = (Predict(Question("Chance?", Fraction(1, 4)))._presenter for _ in range(2))
    tap(first, "guess", values={"answer": "25 %"})
    second.arrive(Visit(saved=first.save()))
    assert said(tap(second, "reveal")) == "You guessed it: 1/4."


@pytest.mark.parametrize("showing", [{8}, {3, 4}, {1, 2, 3}])
def test_the_ready_made_answers_are_true(showing):
    rolls = list(product(range(1, 7), repeat=2))
    good = [roll for roll in rolls if oracle.allowed(3, showing, roll)]
    assert questions.chance_of_going(NINE, showing).answer == Fraction(len(good), 36)
    safe = [roll for roll in rolls if min(roll) > 3]
    assert questions.chance_all_safe(2).answer == Fraction(len(safe), 36)


def test_exact_odds_show_as_a_fraction_where_that_is_short():
    assert (exact_chance(5 / 36), exact_chance(0.0714316)) == ("13.9% (5/36)", "7.1%")
    assert (exact_chance(0), exact_chance(1)) == ("0%", "100%")
    rules = Rules(variation=3, cards=3, sides=4, doubles_end_turn=False)
    rolls = list(product(range(1, 5), repeat=2))

    def chance(left):
        if not left:
            return Fraction(1)
        each = (
            max((chance(left - set(move)) for move in oracle.allowed(3, left, roll)), default=0)
            for roll in rolls
        )
        return Fraction(sum(each), len(rolls))

    assert f"({chance({1, 2, 3})})" in figures(rules).facts["Best chance of shutting"]
