"""Which notebooks share the class server's process, and how their words are shown there."""

import base64

import pytest

from shutthebox.hosts.classroom.trial import trying
from shutthebox.hosts.prose import prose_of
from shutthebox.lesson.gallery.catalogue import Lesson
from shutthebox.runtime.runner import Notebook
from tests.lessons.reading import LESSONS
from tests.notebooks import words, write_notebook

OURS = "from shutthebox import *\nimport ipywidgets, threading, time\n"


def tried_in_a_child(path):
    with trying(path) as verdict:
        return verdict()


@pytest.mark.parametrize("name", LESSONS)
def test_of_our_lessons_only_those_that_show_code_need_kernels(name):
    assert bool(tried_in_a_child(LESSONS[name].path)) == LESSONS[name].shows_code


@pytest.mark.parametrize(
    ("cell", "reason"),
    [
        ("ipywidgets.Button()", "cell 2 shows something other than our widgets (Button)"),
        ("ipywidgets.Tab([ShutTheBox()])", "something other than our widgets (Tab)"),
        ("ShutTheBox(layout={'width': '50%'})", "layout"),
        ("print('hello')", "it prints"),
        ("%time 1", "plain Python (cell 2, line 1: SyntaxError: invalid syntax)"),
        ("raise SystemExit", "plain Python (cell 2, line 1: SystemExit)"),
        ("SimulationLab(Rules(), lambda showing, roll, moves: moves[0])", "strategy of its own"),
        ("RuleDesigner(Rules(lambda roll, cards: True, cards=3))", "a rule of its own"),
        ("threading.Timer(1, int).start()", "starts a thread"),
        ("time.sleep(0.11)", "slow"),
        (words("What is $x^2$?"), "typeset maths"),
    ],
)
def test_the_reason_for_kernels_is_named(tmp_path, cell, reason):
    assert reason in tried_in_a_child(write_notebook(tmp_path / "mine.ipynb", OURS, cell))


@pytest.mark.parametrize(
    ("cell", "reason"),
    [
        (OURS + "slider = ipywidgets.IntSlider()\ndisplay(ShutTheBox())", ""),
        ("import matplotlib.pyplot as plt\nplt.plot([1]);", "it draws a plot"),
        ("import os\nos._exit(3)", "it stopped the Python that was trying it"),
        (
            "import beside_it",
            "it does not run in plain Python "
            "(cell 2, line 1: ModuleNotFoundError: No module named 'beside_it')",
        ),
        (OURS + "class Mine(Rules): pass", "it has a kind of rules of its own"),
    ],
)
def test_a_trial_cannot_harm_the_command(tmp_path, cell, reason):
    (tmp_path / "beside_it.py").write_text("shared_by_everyone = []")
    path = write_notebook(tmp_path / "mine.ipynb", words("One costs $2.\n\nTwo cost $4."), cell)
    assert tried_in_a_child(path) == reason


def test_pictures_in_the_text_go_inside_the_page_and_other_files_do_not(tmp_path):
    (tmp_path / "my dice.png").write_bytes(b"picture")
    (tmp_path / "answers.txt").write_text("secret")
    text = "![a](<my dice.png>) <img src='my dice.png'> ![b](attachment:b.png) ![c](answers.txt)"
    cell = words(f"## Look here\n{text}", attachments={"b.png": {"image/png": "QUJD"}})
    (read,) = Notebook.read(write_notebook(tmp_path / "mine.ipynb", cell)).cells
    (html,) = prose_of([read], Lesson(tmp_path / "own.ipynb", "Own"))
    assert html.count(f"data:image/png;base64,{base64.b64encode(b'picture').decode()}") == 2
    assert ("base64,QUJD" in html, 'src="answers.txt"' in html) == (True, True)
    assert html.startswith('<h2 id="Look-here">')
