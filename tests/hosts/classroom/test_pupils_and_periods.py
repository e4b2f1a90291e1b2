"""Who is who, and who may see it, on the real server."""

import re

import pytest

from scripts.pupils import Pupil
from scripts.servers import running
from tests.hosts.classroom.commands import untried_class

NAMES = ("Annabel Quist", "<b>Benedict</b>")


@pytest.fixture
def server(tmp_path):
    with running([*untried_class("make-the-total", 3), "--data", tmp_path]) as server:
        yield server


def start_a_kept_class(teacher):
    """Gives the class's address, the pupils' addresses in the records, and the joining link."""
    page = teacher.submit("/teacher/classes", do="make", name="7B", names="\n".join(NAMES))[1]
    pupils = re.findall(r'href="(/teacher/classes/\d+/pupils/\d+)"', page)
    address = pupils[0].partition("/pupils")[0]
    link = re.search(r"/\?code=\d+", teacher.submit(address, do="start")[1])[0]
    return address, pupils, link


def arriving(server, link, as_pupil=None, **more):
    pupil = Pupil(server.url)
    door = pupil.fetch(link)[1].decode()
    if as_pupil:
        pupil.submit("/shutthebox/who", pupil=as_pupil.rpartition("/")[2], **more)
    return pupil, door


def test_real_names_reach_only_the_teacher_and_go_for_good(server, teacher, tmp_path):
    address, (benedict, annabel), link = start_a_kept_class(teacher)
    pupil, door = arriving(server, link, annabel)
    pupil.open("/voila/render/make-the-total.ipynb")
    pupil.turn_to("quiz").act("check", values={"answer": "5"})
    wall = Pupil(server.url)
    wall.open_as_the_projector(teacher)
    file = teacher.fetch(f"{address}/file")[1].decode()
    public = [door, pupil.html, pupil.socket.frames, wall.html, wall.socket.frames, file]
    assert not re.search("Annabel|Benedict", str(public) + server.output)
    page = teacher.fetch(address)[1].decode()
    assert ("&lt;b&gt;Benedict" in page, "<b>Benedict" in page) == (True, False)
    assert "Annabel Quist" in teacher.fetch(f"{address}/spreadsheet")[1].decode()

    def is_on_the_disk(name):
        return any(name in path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())

    assert is_on_the_disk(b"Annabel")
    teacher.submit(annabel, do="delete")
    assert (is_on_the_disk(b"Annabel"), is_on_the_disk(b"Benedict")) == (False, True)
    teacher.submit(address, do="delete")
    assert (is_on_the_disk(b"Benedict"), teacher.fetch(benedict)[0]) == (False, 404)
    pupil.drop()
    wall.drop()


def test_neither_a_stranger_nor_a_pupil_reaches_the_records(server, teacher):
    address, pupils, link = start_a_kept_class(teacher)
    period = re.search(r"/teacher/periods/\d+", teacher.fetch(address)[1].decode())[0]
    pages = ["/teacher/classes", address, pupils[0], period]
    downloads = [f"{address}/{name}" for name in ("cards", "file", "spreadsheet")]
    for visitor in (Pupil(server.url), arriving(server, link, pupils[0])[0]):
        assert {visitor.fetch(page)[0] for page in pages + downloads} == {403}
        assert {visitor.submit(page, do="delete")[0] for page in pages} == {403}
    assert {teacher.fetch(page)[0] for page in pages + downloads} == {200}


def test_a_refused_form_says_why_and_keeps_what_was_typed(teacher):
    start_a_kept_class(teacher)
    status, page = teacher.submit("/teacher/classes", do="make", name="7b", names="Cara\nDev")
    assert (status, "already" in page, "Cara\nDev" in page) == (400, True, True)


def test_the_last_periods_code_and_devices_do_not_open_the_next(server, teacher, join):
    earlier = join()
    start_a_kept_class(teacher)
    assert b"Join your class" in earlier.fetch("/voila/render/make-the-total.ipynb")[1]
    assert Pupil(server.url).fetch(server.printed("Pupils"))[0] == 403


def test_a_device_is_told_to_drop_its_copy_of_deleted_work(teacher, join):
    pupil = join()
    old_copy = pupil.book["copy"]
    teacher.turn_to("desk").act("delete")
    teacher.act("confirm")
    pupil.load(pupil.lesson_path)
    assert pupil.book["copies"] == [pupil.book["copy"]] != [old_copy]


def test_spare_tabs_lock_nobody_out(server, join):
    first = join()
    for _ in range(40):
        first.load("/voila/render/make-the-total.ipynb")
    assert len({first.nickname, join().nickname, join().nickname}) == 3


def test_the_pupils_link_does_not_make_the_teacher_a_pupil(server, teacher):
    assert b"You are" not in teacher.fetch(server.printed("Pupils"))[1]
    assert b"0 pupils" in teacher.fetch("/teacher/classes")[1]


def test_two_classes_on_one_laptop_do_not_sign_each_other_out(server, teacher, tmp_path):
    with running([*untried_class("play", 3), "--data", tmp_path / "other"]) as other:
        second_window = Pupil(other.url)
        # A browser shares its cookies between ports.
        second_window.cookies = teacher.cookies
        assert second_window.fetch(other.printed("Teacher"))[0] == 200
        assert teacher.fetch("/teacher/classes")[0] == 200
