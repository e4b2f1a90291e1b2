"""Which notebooks share the class server's process."""

from itertools import repeat

import psutil
import pytest

from shutthebox.hosts.classroom import trial
from shutthebox.hosts.classroom.trial import trying, why_kernels
from shutthebox.hosts.trial.child import run_once
from shutthebox.hosts.trial.findings import Failure, Findings
from tests.lessons.reading import LESSONS
from tests.notebooks import words, write_notebook

OURS = "from shutthebox import *\nimport ipywidgets, threading, time\n"
PRICES = words("One costs $2.\n\nTwo cost $4.")


def tried_here(path):
    """As if the cells took no time, so that the machine's speed does not matter."""
    return why_kernels(repeat(run_once(path, {})._replace(seconds=0)))


@pytest.mark.parametrize("name", LESSONS)
def test_of_our_lessons_only_those_that_show_code_need_kernels(name, monkeypatch):
    monkeypatch.chdir(LESSONS[name].path.parent)
    assert bool(tried_here(LESSONS[name].path)) == LESSONS[name].shows_code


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
        ("class Mine(Rules): pass\nmine = ShutTheBox(Mine())", "a kind of rules of its own"),
    ],
)
def test_the_reason_for_kernels_is_named(tmp_path, cell, reason):
    assert reason in tried_here(write_notebook(tmp_path / "mine.ipynb", OURS, cell))


def test_prices_and_a_stock_widget_that_is_not_shown_need_no_kernels(tmp_path):
    cell = OURS + "slider = ipywidgets.IntSlider()\ndisplay(ShutTheBox())"
    assert tried_here(write_notebook(tmp_path / "mine.ipynb", PRICES, cell)) == ""


@pytest.mark.parametrize(
    ("runs", "reason"),
    [
        ([Findings(seconds=seconds) for seconds in (5, 0.2, 0.2, 0.09)], ""),
        ([Findings(seconds=seconds) for seconds in (0, 0.2, 0.2, 0.11, 0)], "its cells are slow"),
        ([Findings(Failure("timeout"))], "its cells are slow"),
        ([Findings(), Findings(Failure("crash"))], "it stopped the Python that was trying it"),
    ],
)
def test_one_quick_run_after_the_first_is_enough(tmp_path, runs, reason):
    assert why_kernels(iter(runs)) == reason


@pytest.mark.parametrize(
    ("cell", "reason"),
    [
        ("import matplotlib.pyplot as plt\nplt.plot([1]);", "it draws a plot (cell 2)"),
        ("import os\nos._exit(3)", "it stopped the Python that was trying it"),
        ("import threading\nthreading.Timer(600, int).start()", "it starts a thread (cell 2)"),
        ("import time\ntime.sleep(0.11)", "its cells are slow"),
        (
            "import beside_it",
            "it does not run in plain Python "
            "(cell 2, line 1: ModuleNotFoundError: No module named 'beside_it')",
        ),
    ],
)
def test_a_trial_cannot_harm_the_command(tmp_path, monkeypatch, cell, reason):
    monkeypatch.setattr(trial, "LONGEST_FIRST_RUN_SECONDS", 600)
    (tmp_path / "beside_it.py").write_text("shared_by_everyone = []")
    others = set(psutil.Process().children())
    with trying(write_notebook(tmp_path / "mine.ipynb", PRICES, cell)) as verdict:
        assert verdict() == reason
        assert others.issuperset(psutil.Process().children())
