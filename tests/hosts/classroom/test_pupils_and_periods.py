"""Who is who, and who may see it, on the real server."""

import json
import re
import signal
from contextlib import closing
from http.client import HTTPConnection

import pytest

from scripts.pupils import Pupil
from scripts.servers import running
from tests.driving import said
from tests.hosts.classroom.commands import WAYS, untried_class
from tests.notebooks import write_notebook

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


def test_the_teachers_frames_do_not_say_how_to_keep_work(teacher):
    """They are sent several times a second, and that would be most of a small frame."""
    teacher.turn_to("class-view").act("hello")
    assert {frame["saved_work"] for frame in teacher.socket.frames.values()} == {None}


def test_spare_tabs_lock_nobody_out(server, join):
    first = join()
    for _ in range(40):
        first.load("/voila/render/make-the-total.ipynb")
    assert len({first.nickname, join().nickname, join().nickname}) == 3


def test_the_pupils_link_does_not_make_the_teacher_a_pupil(server, teacher):
    assert b"You are" not in teacher.fetch(server.printed("Pupils"))[1]
    assert b"0 pupils" in teacher.fetch("/teacher/classes")[1]


# The server still listens on loopback, but takes each request to come from the host that it names.
ON_A_NETWORK = """
from tornado.httputil import HTTPServerRequest
from shutthebox.hosts.classroom import app
serve = app._serve
app._serve = lambda *arguments: serve(*arguments[:-1], "192.0.2.7")
HTTPServerRequest.remote_ip = property(lambda request: request.host_name, lambda *ignored: None)
"""


def test_the_laptops_network_address_leads_its_own_browser_back_to_loopback(tmp_path):
    def ask(sender, address, cookies=()):
        headers = {"Host": sender, "Cookie": "; ".join(map("=".join, cookies))}
        with closing(HTTPConnection(teacher.host)) as connection:
            connection.request("GET", address, headers=headers)
            response = connection.getresponse()
            return response.status, response.headers["Location"]

    with running([*untried_class("play", 3, first=ON_A_NETWORK), "--data", tmp_path]) as server:
        teacher = Pupil(server.printed("Teacher"))
        teacher.fetch(server.printed("Teacher"))
        link = "/?" + server.printed("Pupils").partition("?")[2]
        assert ask("192.0.2.7", link) == (302, f"http://{teacher.host}{link}")
        assert b"0 pupils" in teacher.fetch("/teacher/classes")[1]
        assert ask("192.0.2.8", link)[0] == 302
        assert b"1 pupil" in teacher.fetch("/teacher/classes")[1]
        assert ask("192.0.2.8", "/teacher/classes", teacher.cookies.items())[0] == 403


def test_two_classes_on_one_laptop_do_not_sign_each_other_out(server, teacher, tmp_path):
    with running([*untried_class("play", 3), "--data", tmp_path / "other"]) as other:
        second_window = Pupil(other.url)
        # A browser shares its cookies between ports.
        second_window.cookies = teacher.cookies
        assert second_window.fetch(other.printed("Teacher"))[0] == 200
        assert teacher.fetch("/teacher/classes")[0] == 200


@pytest.mark.parametrize(
    ("form", "names"),
    [
        ({"do": "rename", "name": "Anna", "animal": "new"}, ["Benedict", "Anna"]),
        ({"do": "remove"}, ["Benedict"]),
        ({"do": "merge"}, ["Benedict"]),
    ],
)
def test_a_change_to_a_pupil_can_be_undone(teacher, form, names):
    def cards():
        return teacher.fetch(f"{address}/cards")[1].decode()

    address, (benedict, annabel), _ = start_a_kept_class(teacher)
    before = cards()
    page = teacher.submit(annabel, other=benedict.rpartition("/")[2], **form)[1]
    assert re.search(r"Annabel Quist\S* has been", page)
    assert re.findall(r"Benedict|Anna\w*", cards()) == names
    teacher.submit(address, do="undo")
    assert cards() == before


def test_an_old_page_of_the_records_leads_back_to_the_classes(teacher):
    address, pupils, _ = start_a_kept_class(teacher)
    period = re.search(r"/teacher/periods/\d+", teacher.fetch(address)[1].decode())[0]
    for gone in (pupils[0], period):
        teacher.submit(gone, do="delete")
        status, page = teacher.submit(gone, do="delete")
        assert (status, "no longer in your records" in page) == (404, True)


@pytest.mark.parametrize("way", WAYS.values(), ids=WAYS)
def test_a_pupil_keeps_their_random_numbers_on_another_tablet(way, tmp_path):
    asking = "import random\nfrom shutthebox import *\nn = random.randrange(10**6)\n"
    lesson = write_notebook(tmp_path / "mine.ipynb", asking + "Quiz(Question(f'{n} + 0?', n))")
    with running(untried_class(lesson, 3, *way)) as server:
        first, second = Pupil(server.url), Pupil(server.url)
        asked = []
        for tablet in (first, second):
            tablet.open(server.printed("Pupils"))
            asked.append(tablet.turn_to("quiz").frame["identity"])
        assert b"My animal is not here" in second.fetch("/shutthebox/who")[1]
        second.choose(first.nickname)
        second.open(first.lesson_path)
        assert second.turn_to("quiz").frame["identity"] == asked[0] != asked[1]
        first.drop()
        second.drop()


def test_a_period_that_was_carried_on_still_offers_its_animals_after_a_shutdown(tmp_path):
    lesson = write_notebook(tmp_path / "mine.ipynb", "from shutthebox import *\nShutTheBox()")
    with running(untried_class(lesson, 3, "--data", tmp_path)) as server:
        arriving(server, server.printed("Pupils"))
        link = "/?" + server.printed("Pupils").partition("?")[2]
        server.process.send_signal(signal.SIGINT)
        server.process.wait()
    command = untried_class("play", 3, "--data", tmp_path)
    with running(command) as server:
        teacher = Pupil(server.url)
        teacher.open_as_the_teacher(server.printed("Teacher"))
        menu = teacher.turn_to("steering").act("next_class")["dialog"]
        period = re.search(r"period (\d+)", json.dumps(menu))[1]
        teacher.submit(f"/teacher/periods/{period}", do="carry_on")
        teacher.drop()
        teacher.open_as_the_teacher(server.printed("Teacher"))
        assert "name its notebook" in said(teacher.turn_to("steering").view)
        teacher.drop()
        server.process.terminate()
        server.process.wait()
    with running(command) as server:
        assert "Who are you?" in arriving(server, link)[1]


def test_a_design_is_stored_without_the_name_that_a_pupil_gave_it(teacher, join, tmp_path):
    pupil = join()
    pupil.open("/voila/render/fix-the-game.ipynb")
    pupil.turn_to("designer").act("name", name="Zebracorn")
    pupil.act("keep")
    assert "Zebracorn" in pupil.frame["saved"]
    # Ending a period stores all that was waiting.
    start_a_kept_class(teacher)
    on_disk = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert (b"shutthebox/designer" in on_disk, b"Zebracorn" in on_disk) == (True, False)
