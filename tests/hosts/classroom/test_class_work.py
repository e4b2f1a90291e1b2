"""Class work on a class server, where worker processes do the marking."""

import pytest

from scripts.hand_ins import strategies
from scripts.pupils import Pupil
from scripts.servers import a_class, running
from tests.hosts.classroom.commands import untried_class
from tests.lessons.reading import WITH_ACTIVITIES
from tests.notebooks import write_notebook
from tests.teacher.class_work.test_class_work import pupil_on, upload


@pytest.fixture(scope="module")
def server():
    """Its own lesson has only a board, so it has not run any of the lessons that it marks."""
    with running(untried_class("play", 1)) as server:
        yield server


@pytest.mark.parametrize("name", WITH_ACTIVITIES)
def test_each_lessons_file_is_marked(server, name):
    pupil = pupil_on(name)
    explain = pupil.activity("explain").presenter
    explain.answer, explain.finished = (*explain.tasks()[0].choices, "Because.")[0], True
    teacher = Pupil(server.url)
    teacher.fetch(server.printed("Teacher"))
    teacher.open("/voila/render/class-work.ipynb")
    view = teacher.act("upload", files=[upload(pupil.hand_in("Ann"))], to_come=0)
    assert (view["notices"], view["trouble"]) == ([], "")
    (row,) = view["grid"]["table"]["rows"]
    assert (row["name"], "done" in row["states"][-2:]) == ("Ann", True)
    for step in range(len(row["states"])):
        view = teacher.act("open_pupil", name="Ann", step=step)
        assert (len(view["grid"]["step"]["works"]), view["trouble"]) == (1, "")
    teacher.leave()
    assert "Traceback" not in server.output


def test_strategies_are_marked_and_ranked(server):
    teacher = Pupil(server.url)
    teacher.fetch(server.printed("Teacher"))
    teacher.open("/voila/render/class-work.ipynb")
    view = teacher.act("upload", files=[*map(upload, strategies(2))], to_come=0)
    teacher.leave()
    assert [row["cells"][0] for row in view["tournament"]["rows"] if row["cells"][0]] == ["1", "2"]


def test_a_lesson_that_imports_a_module_beside_it_is_marked(tmp_path, monkeypatch):
    (tmp_path / "my_numbers.py").write_text("ANSWER = 8")
    cell = "from shutthebox import *\nfrom my_numbers import *\nQuiz(Question('4 + 4?', ANSWER))"
    lesson = write_notebook(tmp_path / "mine.ipynb", cell, "HandIn()")
    monkeypatch.syspath_prepend(tmp_path)
    pupil = pupil_on("mine", tmp_path)
    pupil.tap("quiz", "check", values={"answer": "8"})
    with running(a_class(lesson, 1)) as server:
        teacher = Pupil(server.url)
        teacher.fetch(server.printed("Teacher"))
        teacher.open("/voila/render/class-work.ipynb")
        view = teacher.act("upload", files=[upload(pupil.hand_in("Ann"))], to_come=0)
        teacher.leave()
    assert [row["states"] for row in view["grid"]["table"]["rows"]] == [["right first time"]]
