"""A quiz, a prediction and a hunt open old saves, and survive damaged ones."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shutthebox import questions
from shutthebox.games.box.hunt.presenter import HuntPresenter
from shutthebox.lesson.predict.presenter import PredictPresenter
from shutthebox.lesson.quiz.presenter import QuizPresenter
from shutthebox.runtime.links import Visit
from tests import oracle
from tests.driving import said, tap

MAKERS = {
    "quiz": lambda: QuizPresenter([questions.which_cards((2, 5)), questions.the_sum(5, 3)]),
    "predict": lambda: PredictPresenter(questions.how_many_ways(8, choices=[4, 6])),
    "all-ways": lambda: HuntPresenter(8, 9),
}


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
