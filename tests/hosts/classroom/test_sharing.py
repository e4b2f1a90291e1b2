"""Pupils share a process with each other and with the teacher's data, and can reach none of it."""

import base64
import json
import sqlite3
from contextlib import closing

import psutil
import pytest
import websockets
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from scripts.servers import a_class, running, wait_for
from tests import oracle
from tests.driving import said
from tests.hosts.classroom.commands import after, is_alive, untried_class
from tests.notebooks import write_notebook

# This server has a real trial run, whose verdict must not depend on the machine's speed.
ANY_SPEED = (
    "from shutthebox.hosts.classroom import trial\n"
    "trial.LONGEST_FIRST_RUN_SECONDS = trial.LONGEST_RUN_SECONDS = 600"
)
CELLS = (
    "from shutthebox import *\nrules = Rules(variation=3, cards=9, doubles_end_turn=False)",
    "board = ShutTheBox(rules, turns=5, locked='cards')\nboard",
    "not_shown = Quiz(Question('The secret question?', 1))",
    "SimulationLab(rules)",
    "ClassResults(rules)",
    "table = CampDice()\ntable",
    "import sys\ntable.observe(lambda change: sys.exit('my mistake'), 'pace')",
    "board.observe(lambda change: 1 / (change.new != 2), 'sides')",
)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("class")


@pytest.fixture(scope="module")
def server(folder):
    notebook = write_notebook(folder / "mine.ipynb", *CELLS)
    with running(after(ANY_SPEED, [*a_class(notebook, 300), "--data", folder / "data"])) as server:
        assert "with no kernels" in server.output
        yield server


def stored(folder):
    with closing(sqlite3.connect(folder / "data" / "classes.sqlite3")) as database:
        return [database.execute(f"SELECT * FROM {t}").fetchall() for t in ("rounds", "entries")]


def saves_of(pupil):
    for kind in ("lab", "class-results", "camp-table", "board"):
        pupil.turn_to(kind).act("ping")
    return [frame["saved"] for frame in pupil.socket.frames.values()]


def test_no_message_reaches_another_page_a_trait_a_file_or_the_teacher(join, teacher, folder):
    pupil, neighbour = join(), join()
    neighbour.finish_a_turn()
    before = saves_of(neighbour), stored(folder), sorted(folder.iterdir())
    roll = {"type": "roll", "revision": neighbour.view["revision"]}
    for message in (
        *({"activity": n, "action": roll} for n in (4, 99, -99, neighbour.page_id, None, [0], 0.0)),
        {"page": neighbour.page_id, "activity": 0, "action": {"type": "ping"}},
        {"activity": 0, "method": "update", "state": {"cards": 3, "_frame": {}, "locked": []}},
        {"activity": 0, "action": ["roll"]},
        {"report": [1, "turn", "variation=3", 0]},
    ):
        pupil.socket.socket.send(json.dumps(message))
    file = [["../mine.csv", base64.b64encode(b"score\n0").decode()]]
    for kind in ("board", "class-results"):
        for action in ("start_round", "delete", "confirm", "add", "upload", "remove", "_restore"):
            pupil.turn_to(kind).act(action, values={"typed": "0", "same_rules": True}, files=file)
    assert "has fixed cards" in said(pupil.turn_to("board").act("change", values={"cards": 3}))
    assert (saves_of(neighbour), stored(folder), sorted(folder.iterdir())) == before
    assert "secret" not in json.dumps(pupil.socket.frames) + pupil.html
    assert teacher.turn_to("desk").act("ping")["title"] == "Round 1"


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(st.integers(-1, 4) | oracle.any_json, oracle.any_json), max_size=10))
def test_noise_is_dropped(server, join, messages):
    pupil, before = join(), server.output
    for activity, action in messages:
        pupil.socket.send_action(activity, action)
        pupil.socket.send_action(0, {"type": action, "id": action, "revision": action})
    pupil.socket.socket.send("[" * 100_000)
    pupil.socket.socket.send(b"\xff")
    assert (pupil.act("roll")["phase"], server.output) == ("choose", before)


def test_a_page_has_one_socket_at_a_time(join):
    pupil = join()
    pupil.connect(f"/shutthebox/pages/{pupil.page_id}").recv()
    with pytest.raises(websockets.ConnectionClosed):
        pupil.act("roll")


def test_a_mistake_in_one_page_touches_nobody_else(server, join):
    pupil, neighbour = join(), join()
    view = pupil.turn_to("camp-table").act("change", values={"pace": "quick"})
    while not view["trouble"]:
        pupil.socket.receive()
        view = pupil.view
    assert "you can carry on" in view["trouble"]
    assert pupil.act("roll")["roll_id"]
    assert neighbour.act("roll")["trouble"] == ""
    assert "my mistake" in server.output


def test_the_class_plays_on_while_a_worker_is_stuck_and_when_it_dies(server, join):
    waiting, playing = join().turn_to("lab"), join()
    waiting.act("run", count=1)
    workers = psutil.Process(server.process.pid).children()
    for worker in workers:
        worker.suspend()
    waiting.send("run", count=10_000)
    while not waiting.frame["working"]:
        waiting.socket.receive()
    playing.finish_a_turn()
    for worker in workers:
        worker.kill()
    while waiting.frame["working"]:
        waiting.socket.receive()
    assert "try again" in said(waiting.view)
    wait_for(lambda: not any(map(is_alive, workers)), "the workers to go")
    assert waiting.act("run", count=10)["progress"] == "11 turns"


def test_the_teachers_sheet_is_read_elsewhere(teacher):
    sheet = base64.b64encode(b"Name,Score\nA,12\nB,0").decode()
    teacher.turn_to("class-results").act("upload", files=[["a", sheet]])
    teacher.act("correct", sheet=0, line="2", role="leave")
    teacher.act("reset", sheet=0)
    assert said(teacher.act("accept")) == "Added 2 scores."
    assert ",12," in teacher.act("download")["download"]["text"]
    assert "best play" in json.dumps(teacher.act("reveal")["panels"])


class TestInAClassOfItsOwn:
    """A round would change the game under the other tests."""

    @pytest.fixture
    def server(self, tmp_path):
        with running(untried_class(write_notebook(tmp_path / "mine.ipynb", *CELLS), 2)) as server:
            yield server

    def test_a_round_that_breaks_one_page_still_reaches_the_rest(self, join, teacher):
        fragile, sound = join(), join()
        sound.act("change", values={"sides": 2})
        rules = {"variation": 3, "scoring": "sum", "cards": 4, "sides": 2, "turns": 1}
        ticks = {"doubles_end_turn": False, "one_die_when_low": False, "same_rules": True}
        teacher.turn_to("desk").act("start_round", values=rules | ticks)
        assert len(sound.act("ping")["cards"]) == 4
        while not fragile.view["trouble"]:
            fragile.socket.receive()
        assert (len(fragile.view["cards"]), fragile.act("roll")["dice"]["count"]) == (4, "Roll 1")
