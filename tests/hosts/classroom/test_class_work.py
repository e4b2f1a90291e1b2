"""Class work on a class server, where worker processes do the marking."""

import pytest

from scripts.pupils import Pupil
from scripts.servers import a_class, running
from tests.activities.test_class_work import pupil_on, upload
from tests.lessons.reading import WITH_ACTIVITIES


@pytest.mark.parametrize("name", WITH_ACTIVITIES)
def test_a_freshly_started_server_marks_each_lessons_file(name):
    pupil = pupil_on(name)
    explain = pupil.activity("explain").presenter
    explain.answer, explain.finished = (*explain.tasks()[0].choices, "Because.")[0], True
    with running(a_class("play", 1)) as server:
        teacher = Pupil(server.url)
        teacher.fetch(server.printed("Teacher"))
        teacher.open("/voila/render/class-work.ipynb")
        view = teacher.act("upload", files=[upload(pupil.hand_in("Ann"))], to_come=0)
        assert (view["notices"], view["trouble"]) == ([], "")
        (row,) = view["class"]["grid"]["rows"]
        assert (row["name"], row["states"][-1]) == ("Ann", "done")
        for place in range(len(row["states"])):
            view = teacher.act("open_pupil", name="Ann", place=place)
            assert (len(view["class"]["step"]["works"]), view["trouble"]) == (1, "")
        teacher.leave()
        assert "Traceback" not in server.output
