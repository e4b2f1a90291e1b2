"""A typo in a teacher's notebook, by each way of running it."""

import logging
import subprocess

import pytest

from scripts.servers import a_class, fetch, running, shutthebox
from shutthebox.hosts.mistakes import report_mistakes
from shutthebox.runtime.page import Page
from shutthebox.runtime.runner import Notebook
from tests.notebooks import words, write_notebook

HELPER = "import json\n\ndef half(text):\n    return json.loads(text) / 2"
# The last cell, and what is said about it.
MISTAKES = {
    "name": (
        "\n\ncards = 9\nprint(crads)",
        "cell 3, line 4:\n    print(crads)\nNameError: name 'crads' is not defined",
    ),
    "syntax": (
        "\ncards = 9\nif cards > 6\n    pass",
        "cell 3, line 3:\n    if cards > 6\nSyntaxError: expected ':'",
    ),
    "indent": (
        "cards = 9\n  turns = 2",
        "cell 3, line 2:\n    turns = 2\nIndentationError: unexpected indent",
    ),
    "earlier": (
        "half('nine')",
        "cell 2, line 4:\n    return json.loads(text) / 2\n"
        "JSONDecodeError: Expecting value: line 1 column 1 (char 0)",
    ),
}


def notebook_with(folder, name):
    return write_notebook(folder / f"{name} 1.ipynb", words("# Mine"), HELPER, MISTAKES[name][0])


def said_about(name):
    return f"{name} 1.ipynb has a mistake in {MISTAKES[name][1]}\n"


def test_serve_names_the_cell_the_line_and_the_cause(tmp_path):
    with running(shutthebox("serve", tmp_path)) as server:
        for name in MISTAKES:
            notebook_with(tmp_path, name)
            page = fetch(f"{server.url}/voila/render/{name}%201.ipynb")[1]
            assert (b"Please tell your teacher" in page, b"Error:" in page) == (True, False)
            assert said_about(name) in server.output
        assert "Traceback" not in server.output
        assert len(server.output.splitlines()) == 2 + 4 * len(MISTAKES)


@pytest.mark.parametrize("flags", [[], ["--kernels", "--traceback"]])
def test_a_class_does_not_start_and_says_why(tmp_path, flags):
    command = [*a_class(notebook_with(tmp_path, "name"), 30), "--data", tmp_path, *flags]
    result = subprocess.run([*map(str, command)], capture_output=True, text=True, timeout=120)
    assert (result.returncode, result.stdout.splitlines()[-1]) == (1, "Trying name 1.ipynb...")
    assert "name 1.ipynb does not run" in result.stderr
    assert said_about("name") in result.stderr
    assert ("Traceback" in result.stderr) == bool(flags)
    assert result.stderr.startswith("name 1.ipynb has") != bool(flags)


@pytest.fixture
def log():
    log = logging.getLogger("shutthebox")
    yield log
    log.setLevel(logging.NOTSET)
    log.filters.clear()


@pytest.mark.parametrize("with_tracebacks", [False, True])
@pytest.mark.parametrize("name", MISTAKES)
def test_in_the_class_servers_own_process(tmp_path, log, caplog, name, with_tracebacks):
    report_mistakes(with_tracebacks)
    try:
        Notebook.read(notebook_with(tmp_path, name)).run(Page())
    except Exception:
        log.exception("It could not start")
    assert said_about(name) in caplog.text
    assert ("Traceback" in caplog.text) == with_tracebacks


def test_a_typo_that_waits_for_a_pupils_tap(tmp_path, log, caplog):
    report_mistakes(False)
    cell = "from shutthebox import *\nboard = ShutTheBox()\nboard.observe(lambda _: tpyo, 'cards')"
    page = Page()
    _, (board,) = Notebook.read(write_notebook(tmp_path / "mine.ipynb", cell, "board")).run(page)
    revision = board._frame["view"]["revision"]
    board._activity.receive({"type": "change", "revision": revision, "values": {"cards": 6}})
    page.close()
    assert "mine.ipynb has a mistake in cell 1, line 3" in caplog.text
    assert "Traceback" not in caplog.text
