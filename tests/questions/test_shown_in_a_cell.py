"""A question on its own in a cell is a quiz of one, and no way of showing it gives its answer."""

from IPython.core.formatters import DisplayFormatter

from scripts.hand_ins import Homework
from shutthebox import Predict, Question, Quiz
from shutthebox.hosts.trial.child import run_once
from shutthebox.runtime.page import Page
from shutthebox.runtime.runner import Notebook
from tests.notebooks import write_notebook
from tests.teacher.class_work.test_class_work import marked, rows

CELLS = (
    "from shutthebox import *\nfrom shutthebox import questions\nQuestion('Double 617?', 1234)",
    "display(questions.the_sum(5, 3), Quiz(Question('Double 1?', 2)))",
    "HandIn()",
)


def test_it_is_the_same_activity_as_a_quiz_and_is_marked_from_a_hand_in(tmp_path):
    write_notebook(path := tmp_path / "bare.ipynb", *CELLS)
    pupil = Homework(Notebook.read(path), "bare")
    with Page().running():
        assert (
            pupil.activity("quiz").edition == Quiz(Question("Double 617?", 1234))._activity.edition
        )
    assert [activity.cell for activity in pupil.page.activities] == [1, 2, 2, 3]
    # The Quiz is made before the question beside it is displayed.
    for place, typed in enumerate(("1234", "2", "8")):
        pupil.tap("quiz", "check", place, values={"answer": typed})
    states = rows(marked(pupil.hand_in("Kiwi"), folder=tmp_path))["Kiwi"]
    assert states == ["right first time"]


def test_a_class_needs_no_kernels_for_it(tmp_path):
    write_notebook(path := tmp_path / "bare.ipynb", *CELLS)
    shown = [output.kind for outputs in run_once(path, {}).outputs for output in outputs]
    assert shown == ["activity"] * 4


def test_jupyter_is_given_a_widget_and_no_text_has_the_answer():
    question = Question("Double 617?", 1234, wrong={1: "Try 1234."}, explain="It is 1234.")
    page = Page()
    with page.running():
        shown, _ = DisplayFormatter().format(question)
        assert "application/vnd.jupyter.widget-view+json" in shown
        assert [activity.presenter.KIND for activity in page.activities] == ["quiz"]
        for thing in (question, [question], (question,), {1: question}, Predict(question)):
            assert "1234" not in DisplayFormatter().format(thing)[0]["text/plain"] + str(thing)
        assert not any("1234" in str(activity.frame) for activity in page.activities)
    page.close()
