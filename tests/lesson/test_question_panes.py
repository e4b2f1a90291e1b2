import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shutthebox import Question, Rules, SettingError, pictures, questions
from shutthebox.games.box.board.presenter import BoardPresenter
from shutthebox.games.box.hunt.presenter import HuntPresenter
from shutthebox.games.box.score_table.presenter import ScoreTablePresenter
from shutthebox.lesson.predict.presenter import PredictPresenter, RevealPresenter
from shutthebox.lesson.quiz.presenter import QuizPresenter
from shutthebox.runtime.links import Visit
from tests import oracle
from tests.driving import said, tap

MAKERS = {
    "quiz": lambda: QuizPresenter([questions.which_cards((2, 5)), questions.the_sum(5, 3)]),
    "predict": lambda: PredictPresenter(questions.how_many_ways(8, choices=[4, 6])),
    "all-ways": lambda: HuntPresenter(8, 9),
}


def answer(presenter, *picks, typed="", button="check"):
    for pick in picks:
        tap(presenter, "pick", value=pick)
    return tap(presenter, button, values={"answer": typed})


def test_a_quiz_gives_reasons_and_then_help():
    quiz = MAKERS["quiz"]()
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


@pytest.mark.parametrize("typed", ["", "1,2", "12 00", "1200.5", "-1200", "²", "9" * 5000, None])
def test_other_typing_gets_a_kind_word(typed):
    assert said(answer(QuizPresenter([Question("30 × 40?", 1200)]), typed=typed)).startswith("Type")


def test_the_answer_stays_off_the_page_until_a_guess_is_made_and_cannot_change():
    predict = MAKERS["predict"]()
    reveal = RevealPresenter(predict)
    assert "guess first" in said(tap(reveal, "reveal"))
    answer(predict, 4, button="guess")
    answer(predict, 6, button="guess")
    assert "bar model" not in json.dumps([predict.view(), reveal.view()])
    assert said(tap(reveal, "reveal")).startswith("You guessed 4. The answer is 6.")


def test_an_answer_can_wait_for_the_hunt_to_end():
    predict, hunt = MAKERS["predict"](), MAKERS["all-ways"]()
    reveal = RevealPresenter(predict)
    reveal.gate.still_to_do = lambda: [hunt.TO_FINISH] * (not hunt.finished)
    answer(predict, 4, button="guess")
    assert said(tap(reveal, "reveal")).startswith("Not yet!")


def test_finding_all_the_ways():
    hunt = MAKERS["all-ways"]()
    assert said(answer(hunt, 4, 3)) == "4 + 3 makes 7. You need 8."
    assert len(answer(hunt, 4, 5)["found"]) == 1
    assert (
        said(answer(hunt, 5, 3)) == "You have that one already. 5 + 3 uses the same cards as 3 + 5."
    )
    assert "still more" in said(tap(hunt, "finish"))
    for way in oracle.allowed(3, range(1, 10), (4, 4)):
        assert not answer(hunt, *way)["done"]
    assert said(tap(hunt, "finish")) == "You found them all: 6 ways!"


def test_the_table_waits_for_the_child_to_work_out_the_last_score():
    board = BoardPresenter({"do_it_yourself": True})
    table = ScoreTablePresenter(board)
    board.play(questions.example_game())
    assert table.view()["table"] is None
    tap(board, "cannot_go")
    tap(board, "check_score", values={"answer": "4"})
    rows = table.view()["table"]["rows"]
    assert [[cell["text"] + "*" * cell["best"] for cell in row["scores"]] for row in rows] == [
        ["3*", "62", "12"],
        ["6", "52", "6*"],
        ["4", "25*", "13"],
    ]


@pytest.mark.parametrize(
    ("kind", "shown"),
    [("quiz", "That's right! 5 + 3 = 8."), ("predict", "You guessed 4."), ("all-ways", "2 found")],
)
def test_version_1_opens(kind, shown):
    presenter = MAKERS[kind]()
    assert presenter.arrive(
        Visit(saved=(Path(__file__).parents[1] / f"samples/{kind}-v1.json").read_text())
    )
    view = presenter.view()
    assert shown in said(view) + view["progress"]


@pytest.mark.parametrize("kind", MAKERS)
@given(data=st.data())
def test_any_actions_and_any_damage_leave_a_working_activity(kind, data):
    presenter, again = MAKERS[kind](), MAKERS[kind]()
    kinds = st.sampled_from(
        [name[3:] for name in dir(presenter) if name.startswith("on_")] + ["pick"] * 3
    )
    for action, value in data.draw(
        st.lists(st.tuples(kinds, st.integers(1, 8) | oracle.any_json), max_size=20)
    ):
        tap(presenter, action, value=value, values={"answer": str(value)})
    assert again.arrive(Visit(saved=presenter.save()))
    assert again.save() == presenter.save()
    saved = json.loads(presenter.save())
    again.arrive(
        Visit(
            saved=json.dumps(
                saved | {data.draw(st.sampled_from([*saved])): data.draw(oracle.any_json)}
            )
        )
    )
    assert again.view()["speech"]


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: Question("Which?", "c", choices=["a", "b"]), "among the choices"),
        (lambda: Question("Which?", "seven"), "Give choices"),
        (lambda: Question("Half of 5?", 2.5), "whole number, some words, or a probability"),
        (lambda: Question("Which?", 1, picture="dice.png"), "shutthebox.pictures"),
        (lambda: HuntPresenter(36, 12), "1 to 30 ways"),
        (lambda: HuntPresenter(2, {5}), "in 0 ways"),
        (lambda: questions.both_add_or_subtract((4, 2), {2, 4}), "Both and Subtract"),
        (lambda: questions.missing_card(5, 7), "needs room"),
        (lambda: questions.which_never_go(Rules(4)), "Every card can go"),
        (lambda: pictures.number_line(10, 5), "from 0 to 12"),
    ],
)
def test_a_teachers_mistake_is_named(make, message):
    with pytest.raises(SettingError, match=message):
        make()


@given(oracle.any_rules, st.integers(0, 99))
def test_every_roll_has_a_picture(rules, seed):
    board = BoardPresenter(vars(rules) | {"pictures": True}, seed)
    board.game.arrange(range(1, rules.cards // (seed % 3 + 1) + 1) or [1])
    view = tap(board, "roll")
    for card in board.game.showing if board.game.moves else ():
        view = tap(board, "choose", card=card)
    assert view["picture"]["svg"].startswith("<svg") or view["phase"] == "over"
