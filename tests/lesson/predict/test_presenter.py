import json

from shutthebox import questions
from shutthebox.games.box.hunt.presenter import HuntPresenter
from shutthebox.lesson.predict.presenter import PredictPresenter, RevealPresenter
from tests.driving import answer, said, tap


def test_the_answer_stays_off_the_page_until_a_guess_is_made_and_cannot_change():
    predict = PredictPresenter(questions.how_many_ways(8, choices=[4, 6]))
    reveal = RevealPresenter(predict)
    assert "guess first" in said(tap(reveal, "reveal"))
    answer(predict, 4, button="guess")
    answer(predict, 6, button="guess")
    assert "bar model" not in json.dumps([predict.view(), reveal.view()])
    assert said(tap(reveal, "reveal")).startswith("You guessed 4. The answer is 6.")


def test_an_answer_can_wait_for_the_hunt_to_end():
    predict, hunt = (
        PredictPresenter(questions.how_many_ways(8, choices=[4, 6])),
        HuntPresenter(8, 9),
    )
    reveal = RevealPresenter(predict)
    reveal.gate.still_to_do = lambda: [hunt.TO_FINISH] * (not hunt.finished)
    answer(predict, 4, button="guess")
    assert said(tap(reveal, "reveal")).startswith("Not yet!")
