"""What a trial run reports, whichever host asks."""

from shutthebox.hosts.trial.child import run_once
from shutthebox.hosts.trial.parent import trial_runs
from tests.notebooks import write_notebook

CELLS = (
    "from shutthebox import *\nimport ipywidgets, os, socket, threading\nShutTheBox()",
    "slider = ipywidgets.IntSlider()\nsocket.socket().close()\nos.system('exit')",
    "threading.Thread().start()\nopen('notes.txt', 'w').close()\nimport colorsys\ninput()",
)


def test_each_effect_is_reported_with_its_line_even_if_the_run_then_fails(tmp_path):
    with trial_runs(write_notebook(tmp_path / "mine.ipynb", *CELLS), 600) as runs:
        (run,) = runs
    assert {
        ("widget", "ipywidgets.widgets.widget_int.IntSlider", 2, 1),
        ("network", "", 2, 2),
        ("program", "", 2, 3),
        ("thread", "", 3, 1),
        ("file", "notes.txt", 3, 2),
        ("import", "colorsys", 3, 3),
        ("input", "", 3, 4),
    } <= set(run.effects)
    # Our own widgets, and the loading of libraries, do nothing that a host could mind.
    assert {effect.kind for effect in run.effects if effect.cell == 1} <= {"import", "widget"}
    assert (run.failure.error_type, run.failure.mistake.cell) == ("EOFError", 3)


def test_a_run_that_never_finishes_is_the_last(tmp_path):
    path = write_notebook(tmp_path / "mine.ipynb", "import time\ntime.sleep(600)")
    with trial_runs(path, 0.1) as runs:
        assert [run.failure.kind for run in runs] == ["timeout"]


def test_outputs_are_listed_by_cell_and_an_activity_has_one_preview(tmp_path):
    cells = (
        "from shutthebox import ShutTheBox\nboard = ShutTheBox()\nprint(1, end='')",
        "display(board, 7, board)",
    )
    run = run_once(write_notebook(tmp_path / "mine.ipynb", *cells), {})
    assert [[(output.kind, output.content) for output in cell] for cell in run.outputs] == [
        [("printed", "1")],
        [("activity", ""), ("text", "7"), ("activity", "")],
    ]
    assert [preview.frame["kind"] for preview in run.previews] == ["board"]
