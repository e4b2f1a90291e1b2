"""The life of a hosted class, inside its Jupyter server's."""

import re
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection

import psutil
import pytest

from scripts.binder import TOKEN, jupyterlab
from scripts.hosted_class import HostedTeacher, class_processes
from scripts.pupils import Pupil
from scripts.servers import fetch, free_port, running, wait_for
from tests.notebooks import write_notebook


@contextmanager
def plain_jupyter(folder, *options):
    """One that is neither Binder nor a hub, and keeps its data in the folder."""
    (folder / "lessons").mkdir(exist_ok=True)
    command = [*jupyterlab(), f"--port={free_port()}", *options]
    with running(command, folder, {"XDG_DATA_HOME": str(folder / "data")}) as server:
        yield server, HostedTeacher(f"{server.url}/", TOKEN)


def comes_back(pupil):
    """Loads the lesson again, and gives the dice that are on the board."""
    pupil.drop()
    pupil.open("/voila/render/make-the-total.ipynb")
    return pupil.view["dice"]


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_pupils_routes_exist_only_while_a_period_runs(binder, teacher):
    stranger = Pupil(teacher.start_page)
    assert teacher.fetch(teacher.start_page)[0] == 200
    assert (stranger.fetch("/")[0], class_processes(binder)) == (404, [])

    teacher.start()
    link, pupil = teacher.pupils_link, teacher.new_pupil()
    teacher.end()
    assert class_processes(binder) == []
    for visitor in (stranger, pupil):
        status, page = visitor.fetch(link)
        assert (status, b"There is no class just now" in page) == (404, True)

    teacher.start()
    assert teacher.pupils_link != link
    assert {visitor.fetch(link)[0] for visitor in (stranger, pupil)} == {403}


def test_a_crash_costs_neither_jupyter_nor_the_work(binder, teacher):
    teacher.start()
    link, pupil = teacher.pupils_link, teacher.new_pupil()
    dice = pupil.act("roll")["dice"]
    # Saving the class first writes all that is waiting to the disk.
    class_id = re.search(r"classes/(\d+)", teacher.fetch("/teacher/classes")[1].decode())[1]
    teacher.fetch(f"/teacher/classes/{class_id}/file")
    (first,) = class_processes(binder)
    first.kill()
    wait_for(lambda: set(class_processes(binder)) - {first}, "the class to start again")
    assert (comes_back(pupil), teacher.pupils_link) == (dice, link)


def test_a_class_that_keeps_crashing_says_so(binder, teacher):
    teacher.start("")
    killed = set()
    for _ in range(4):
        (process,) = wait_for(lambda: set(class_processes(binder)) - killed, "a class")
        process.kill()
        killed.add(process)
    wait_for(lambda: b"keeps stopping" in teacher.fetch(teacher.start_page)[1], "the reason")
    assert fetch(f"{binder.url}/user/x/api/status?token={TOKEN}")[0] == 200
    teacher.start()
    assert teacher.new_pupil().nickname


@pytest.mark.parametrize("stop", ["terminate", "kill"])
def test_the_class_stops_with_jupyter_and_carries_on_with_it(tmp_path, stop):
    with plain_jupyter(tmp_path) as (server, teacher):
        teacher.start()
        pupil, code = teacher.new_pupil(), teacher.pupils_link.partition("?")[2]
        dice = pupil.act("roll")["dice"]
        teacher.submit("/teacher", joining="closed")
        (process,) = class_processes(server)
        getattr(server.process, stop)()
        wait_for(lambda: has_ended(process), "the class to stop")
    with plain_jupyter(tmp_path) as (server, teacher):
        teacher.start("")
        same_device = Pupil(teacher.start_page)
        same_device.cookies = pupil.cookies
        assert comes_back(same_device) == dice
        assert b"Joining is closed" in Pupil(teacher.start_page).fetch(f"/?{code}")[1]


def test_closing_joining_keeps_out_only_newcomers(teacher):
    teacher.start()
    link, pupil, late = teacher.pupils_link, teacher.new_pupil(), Pupil(teacher.start_page)
    _, page = teacher.submit("/teacher", joining="closed")
    assert link not in page + teacher.fetch("/teacher/projector")[1].decode()
    assert late.fetch(link)[0] == 403
    assert pupil.submit("/shutthebox/who", pupil="new")[0] == 403
    pupil.open(link)
    assert pupil.act("roll")["phase"] != "roll"
    teacher.submit("/teacher", joining="open")
    late.open(link)
    assert late.nickname != pupil.nickname


def test_while_joining_is_closed_nobody_can_take_an_animal_that_is_in_use(teacher):
    teacher.start()
    owner, other = teacher.new_pupil(), teacher.new_pupil()
    animal = owner.nickname
    teacher.submit("/teacher", joining="closed")
    for chosen in ([animal], [other.nickname, animal]):
        other.choose(*chosen)
        assert "Joining is closed" in other.html
    assert owner.act("roll")["phase"] != "roll"
    teacher.submit("/teacher", joining="open")
    other.choose(animal)
    assert other.nickname == animal


def test_binder_refuses_a_strangers_huge_request_but_takes_her_big_file(teacher):
    def post(path, body, length, **headers):
        with closing(HTTPConnection(teacher.host, timeout=60)) as connection:
            connection.request("POST", path, body, {"Content-Length": length, **headers})
            return connection.getresponse().status

    size = 21_000_000
    assert post("/user/x/api/contents", None, size) == 400
    carry_on = "/user/x/shutthebox/class?do=carry_on"
    assert post(carry_on, bytes(size), size, **teacher.headers) == 307


def test_the_pupils_link_has_a_language_only_if_she_chose_one(teacher):
    teacher.start("")
    teacher.headers["Accept-Language"] = "pl"
    assert "lang" not in teacher.pupils_link
    teacher.cookies["stb-lang"] = "es"
    assert b'<html lang="es"' in Pupil(teacher.start_page).fetch(teacher.pupils_link)[1]


def test_her_folder_is_not_forgotten_when_the_class_ends(teacher, tmp_path):
    def folder_on_offer():
        page = teacher.fetch(teacher.start_page)[1].decode()
        return re.search(r'action="\S+\?folder=(\w*)"', page)[1]

    (tmp_path / "repository/autumn").mkdir()
    write_notebook(tmp_path / "repository/Untitled.ipynb", "")
    assert folder_on_offer() == "lessons"
    teacher.submit(f"{teacher.start_page}?folder=autumn")
    teacher.end()
    assert folder_on_offer() == "autumn"


def test_a_class_takes_sixty_devices_and_the_teacher_still_gets_in(teacher):
    teacher.start()
    with ExitStack() as stack:
        for _ in range(60):
            stack.callback(teacher.new_pupil().drop)
        status, page = Pupil(teacher.start_page).fetch(teacher.pupils_link)
        assert (status, b"the class is full" in page) == (503, True)
        teacher.open_as_the_teacher("/teacher")
        advice = teacher.turn_to("desk").view["message"]["text"]
        assert "full" in advice
        assert "--pupils" not in advice


def test_a_jupyter_with_no_sign_in_holds_no_class(tmp_path):
    (tmp_path / "lessons").mkdir()
    command = [part for part in jupyterlab() if TOKEN not in str(part)]
    with running(
        [*command, f"--port={free_port()}", "--IdentityProvider.token="], tmp_path
    ) as server:
        status, page = Pupil(server.url).submit("/shutthebox/class")
        assert (status, "has no sign-in" in page, class_processes(server)) == (503, True, [])


def test_a_plain_jupyter_is_a_rehearsal_and_believes_no_proxy(tmp_path):
    with plain_jupyter(tmp_path) as (_, teacher):
        assert b"Teach a live class" in teacher.fetch(f"http://{teacher.host}/shutthebox/")[1]
        teacher.start("")
        assert "This is a rehearsal" in teacher.html
        assert "shutthebox class" in teacher.html
        teacher.headers["X-Forwarded-Proto"] = "https"
        assert teacher.pupils_link.startswith("http://")


def test_her_own_lessons_are_offered_to_her_alone(binder, teacher, tmp_path):
    folder = tmp_path / "repository/lessons"
    write_notebook(folder / "mine.ipynb", "from shutthebox import *\nShutTheBox(cards=9)")
    write_notebook(folder / "prints.ipynb", "print('Hello')")
    teacher.start()
    pupil, mine = teacher.new_pupil(), "/voila/render/mine.ipynb"
    assert pupil.fetch(mine)[0] == 404
    assert b"mine" not in pupil.fetch("/shutthebox/")[1]

    teacher.choose_the_lesson("prints")
    teacher.wait_for(lambda view: "it prints" in view["message"]["text"])
    teacher.choose_the_lesson("mine")
    wait_for(lambda: pupil.fetch(mine)[0] == 200, "her lesson")
    pupil.open(mine)
    assert len(pupil.view["cards"]) == 9
    assert not binder.kernels()


def test_binder_takes_no_names_even_if_it_is_sent_some(teacher):
    teacher.start("")
    assert b'name="names"' not in teacher.fetch("/teacher/classes")[1]
    _, page = teacher.submit("/teacher/classes", do="make", name="7B", count=2, names="Ann\nBen")
    pupils = sorted(set(re.findall(r'href="(\S+/pupils/\d+)"', page)))
    assert len(pupils) == 2
    assert b'name="name"' not in teacher.fetch(pupils[0])[1]
    teacher.submit(pupils[0], do="rename", name="Cara")
    assert not re.search(
        rb"\b(Ann|Ben|Cara)\b", teacher.fetch(pupils[0].partition("/pupils")[0])[1]
    )
