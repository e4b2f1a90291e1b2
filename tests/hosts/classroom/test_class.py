"""`shutthebox class` on loopback, with pupils that speak as a page does."""

import json
import os
import re
import signal
from contextlib import suppress

import psutil
import pytest
import websockets

from scripts.pupils import Pupil
from scripts.servers import running, wait_for
from scripts.sockets import V1, KernelSocket
from shutthebox.cli import main
from tests.hosts.classroom.commands import WAYS, is_alive, untried_class

PLAY = "/voila/render/play.ipynb"
FOR_THE_TEACHER = [
    "/teacher",
    "/teacher?key=",
    "/teacher/activities",
    "/teacher/classes",
    "/teacher/classes/1/file",
    "/teacher/periods/1",
    "/shutthebox/notes/products",
    "/shutthebox/printables",
    "/shutthebox/printables/products-answers-a4.pdf",
]

# A class for one pupil then has room for three pages, so filling it takes few kernels.
FEW_SPARE = "from shutthebox.hosts.classroom import open_pages; open_pages.FEWEST_SPARE = 2"


@pytest.fixture(scope="module", params=WAYS)
def way(request):
    return WAYS[request.param]


@pytest.fixture(scope="module")
def data(tmp_path_factory, way):
    return tmp_path_factory.mktemp("data")


@pytest.fixture(scope="module")
def server(data, way):
    with running(untried_class("play", 1, "--data", data, *way, first=FEW_SPARE)) as server:
        yield server
        assert "Traceback" not in server.output


@pytest.fixture(scope="module")
def regular(server):
    """A pupil who stays for every test. Each new one may cost a kernel."""
    pupil = Pupil(server.url)
    pupil.open(server.printed("Pupils"))
    yield pupil
    pupil.leave()


def teachers_views(server):
    teacher = Pupil(server.url)
    teacher.open_as_the_teacher(server.printed("Teacher"))
    teacher.drop()
    return [frame["view"] for frame in teacher.socket.frames.values()]


def scores_charted(server):
    return teachers_views(server)[1]["progress"]


def refusal(pupil, path):
    with pytest.raises(websockets.InvalidStatus) as refused:
        pupil.connect(path, V1)
    return refused.value.response.status_code


def test_the_command_says_which_way_it_chose(server, regular, way):
    said = "because you asked for --kernels" if way else "with no kernels"
    assert (said in server.output, regular.has_a_kernel) == (True, bool(way))


def test_without_the_code_nothing_opens(server):
    listening = psutil.Process(server.process.pid).net_connections()
    assert {link.laddr.ip for link in listening if link.status == "LISTEN"} == {"127.0.0.1"}
    stranger = Pupil(server.url)
    stranger.cookies = {"stb-pupil": "made-up", "stb-teacher": "yes"}
    for path in (PLAY, "/voila/render/products.ipynb", "/shutthebox/", "/?code=1"):
        status, page = stranger.fetch(path)
        assert (status, b"Join your class" in page, b"data-widget" in page) == (403, True, False)
    assert {stranger.fetch(path)[0] for path in FOR_THE_TEACHER} == {403}
    assert b"<b>" not in stranger.fetch("/?then=/shutthebox/%22><b>")[1]


def test_a_pupil_reaches_the_lessons_and_nothing_else(server, regular, join, teacher):
    pupil, neighbour = regular, join()
    index = join().fetch("/shutthebox/")[1].decode()
    assert "products.ipynb" in index
    assert not re.search("/notes/|/printables|/lab/", index)
    assert "ShutTheBox(" not in pupil.html
    assert {pupil.fetch(path)[0] for path in FOR_THE_TEACHER} == {403}
    for path in (
        *("/api/kernels", "/api/contents", "/voila/api/contents/play.ipynb", "/voila/tree"),
        *("/voila/files/products.md", "/voila/render/products.md", "/files/play.ipynb", "/lab"),
        "/voila/render/solutions%2Fbest_play.py",
        "/voila/static/..%2f..%2f..%2f..%2f..%2fpyvenv.cfg",
        f"/api/kernels/{neighbour.page_id}",
    ):
        assert pupil.fetch(path)[0] in (403, 404), path
    assert refusal(pupil, f"/api/kernels/{neighbour.page_id}/channels") == 404
    assert refusal(pupil, f"/shutthebox/pages/{neighbour.page_id}") == 404
    assert refusal(pupil, "/teacher/activities") == 403
    assert pupil.fetch(f"/voila/api/shutdown/{neighbour.page_id}", "POST")[0] == 404
    neighbour.act("roll")
    assert neighbour.view["phase"] != "roll"
    assert teacher.fetch("/shutthebox/notes/products")[0] == 200


def test_a_pupil_cannot_run_code(regular, tmp_path):
    pupil, code = regular, f"open({str(tmp_path / 'ran')!r}, 'w')"
    for channel in ("shell", "control"):
        KernelSocket.send(pupil.socket, "execute_request", {"code": code, "silent": False}, channel)
    # A page answers in order, so the code would have run by now.
    pupil.act("ping")
    assert not (tmp_path / "ran").exists()


def test_an_oversized_message_is_refused(regular, join):
    pupil = join()
    with pytest.raises(websockets.ConnectionClosed):
        pupil.act("roll", padding="x" * 2_000_000)
    regular.finish_a_turn()


def test_nothing_that_a_pupil_types_is_kept_or_shown(server, join, data):
    pupil, before = join(), scores_charted(server)
    pupil.act("change", values={"names": ["Typed Words", "Blue"]})
    assert "Typed Words" in json.dumps(pupil.view)
    pupil.fetch("/Typed%20Words?code=Typed")
    pupil.finish_a_turn()
    assert scores_charted(server) != before
    shown = [json.dumps(view) for view in teachers_views(server)]
    assert pupil.nickname in shown[0]
    # A change of turn writes every save to the disk.
    pupil.submit("/shutthebox/turn", then="/shutthebox/")
    kept = [path.read_bytes().decode("latin-1") for path in data.iterdir()]
    assert "Typed" not in "".join([*shown, *kept, server.output])


def test_past_the_stated_limit_the_class_is_full(server, regular, join, way):
    assert "Up to 3 devices" in server.output
    pupils, late = [join() for _ in range(2)], Pupil(server.url)
    status, page = late.fetch(server.printed("Pupils"))
    assert (status, b"the class is full" in page) == (503, True)
    wait_for(lambda: len(server.kernels()) == (3 if way else 0), "one kernel for each page")
    assert "The class is full" in teachers_views(server)[0]["message"]["text"]
    pupils[0].leave()
    late.open(PLAY)
    late.leave()


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such signals")
def test_a_killed_class_loses_no_turn_and_ctrl_c_leaves_no_process(tmp_path, way):
    with running(untried_class("play", 1, "--data", tmp_path, *way)) as first:
        pupil, address = Pupil(first.url), first.printed("Pupils")
        pupil.open(address)
        pupil.finish_a_turn()
        pupil.tap()
        start_a_worker(pupil, address)
        saved = pupil.frame["saved"]
        orphans = children_of(first)
        first.process.kill()
        wait_for(lambda: not any(map(is_alive, orphans)), "them to notice")
    port = int(first.url.rpartition(":")[2])
    with running(untried_class("play", 1, "--data", tmp_path, *way, port=port)) as second:
        assert (second.printed("Pupils"), scores_charted(second)) == (address, "1 score")
        pupil.open(PLAY, saved={"board": saved})
        assert pupil.frame["saved"] == saved
        pupil.finish_a_turn()
        assert scores_charted(second) == "2 scores"

        start_a_worker(pupil, address)
        guesses = [Pupil(second.url).fetch(f"/?code={n}")[0] for n in range(5)]
        assert guesses == [403, 403, 403, 403, 429]

        children = children_of(second)
        second.process.send_signal(signal.SIGINT)
        assert second.process.wait(30) == 0
        assert children
        assert not any(map(is_alive, children))
        assert second.output.endswith("Press Ctrl-C to stop.\n\nStopped.\n")


def start_a_worker(pupil, address):
    """Runs a lab on another device, unless the server has a child already in the pupil's kernel."""
    if pupil.has_a_kernel:
        return
    tab = Pupil(f"http://{pupil.host}")
    tab.open(f"{address}&then=/voila/render/probability-bench.ipynb")
    tab.turn_to("lab").act("run", count=1)


def children_of(server):
    return psutil.Process(server.process.pid).children(recursive=True)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["plya"], "no lesson or notebook called plya. The lessons are: play, "),
        (["play", "--pupils", "301"], "from 1 to 300"),
        (["play", "--ip", "my laptop"], "an address like"),
    ],
)
def test_a_wrong_argument_is_named(arguments, message, capsys):
    with suppress(SystemExit):
        assert main(["class", *arguments]) == 1
    assert message in capsys.readouterr().err
