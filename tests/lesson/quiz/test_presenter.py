import pytest

from shutthebox import Question, questions
from shutthebox.lesson.quiz.presenter import QuizPresenter
from tests.driving import answer, said, tap


def test_a_quiz_gives_reasons_and_then_help():
    quiz = QuizPresenter([questions.which_cards((2, 5)), questions.the_sum(5, 3)])
    assert said(answer(quiz)) == "Tap your answer first."
    assert tap(quiz, "next")["progress"] == "1 of 2"
    assert said(answer(quiz, 2)) == "Right so far, but there is more to find."
    assert said(answer(quiz, 4)) == "No die has 4 dots. Count again."
    assert said(answer(quiz, 4, 5)) == "That's right! The dice show 2 and 5."
    tap(quiz, "next")
    assert said(answer(quiz, typed="2")).startswith("That is the difference.")
    view = answer(quiz, typed="7")
    assert "Don't count 5 itself" in said(view)
    assert [extra["label"] for extra in view["extras"]] == ["Show me"]
    assert said(tap(quiz, "show")).startswith("The answer is 8. 5 + 3 = 8.")
    assert quiz.finished


@pytest.mark.parametrize("typed", ["1200", " 1,200 ", "1 200", "1200.", "١٢٠٠", "01200"])
def test_numbers_are_read_as_children_type_them(typed):
    assert answer(QuizPresenter([Question("30 × 40?", 1200)]), typed=typed)["done"]


@pytest.mark.parametrize("typed", ["", "1,2", "12 00", "1200.5", "--1200", "²", "9" * 5000, None])
def test_other_typing_gets_a_kind_word(typed):
    assert said(answer(QuizPresenter([Question("30 × 40?", 1200)]), typed=typed)).startswith("Type")
