"""What a question says to a pupil is true at the edges too."""

from fractions import Fraction

from shutthebox import Question, Rules, questions
from shutthebox.lesson.predict.presenter import PredictPresenter
from tests.driving import said, tap


def test_the_impossible_and_the_certain_are_not_matters_of_rounding():
    never, always = Question("A 13?", Fraction(0)), Question("Under 13?", Fraction(1))
    assert "may not happen" not in never.why_not("1")
    assert never.why_not("0.004").startswith("0.004 is too big.")
    assert always.why_not("0.996").startswith("0.996 is too small.")


def test_a_double_needs_its_one_card_or_its_sum():
    assert questions.both_add_or_subtract((3, 3), {1, 2}).explain == "You would need 3 or 6."


def test_the_hardest_card_shows_a_single_die_where_one_can_be_rolled():
    def rolls_shown(**settings):
        question = questions.hardest_card(Rules(3, cards=9, **settings), 6, 1)
        return question.solution.description

    assert "Dice: 6." not in rolls_shown()
    assert "Dice: 6." in rolls_shown(one_die_when_low=True)


def test_a_guess_that_ties_is_the_one_that_is_praised():
    changes = {"This": {"cards": 3}, "That": {"cards": 3}}
    predict = PredictPresenter(questions.which_change_helps_most(Rules(3, cards=6), changes))
    tap(predict, "pick", value="That")
    tap(predict, "guess")
    assert said(tap(predict, "reveal")).startswith("You guessed it: That.")
