"""The pings that find a vanished tablet must not close a healthy socket."""

from collections import Counter

import pytest
from websockets.frames import Opcode
from websockets.sync.connection import Connection

from scripts.pupils import Pupil
from scripts.servers import running, wait_for
from tests.hosts.classroom.commands import untried_class

# This is also how long a pong may take, so it has to outlast any stall of a busy machine.
QUICK_PINGS = "from shutthebox.hosts.classroom import server; server.PING_SECONDS = 5"


@pytest.fixture
def server():
    with running(untried_class("play", 1, "--kernels", first=QUICK_PINGS)) as server:
        yield server


def test_sockets_that_answer_their_pings_stay_open(server, join, teacher, monkeypatch):
    pings, process = Counter(), Connection.process_event

    def count(socket, event):
        pings[socket] += getattr(event, "opcode", None) is Opcode.PING
        process(socket, event)

    monkeypatch.setattr(Connection, "process_event", count)
    pupil, marker = join(), Pupil(server.url)
    guide = pupil.follow_the_teacher(pupil.lesson_path)
    # Class work never has a kernel, so this is the socket of a page in the server's own process.
    marker.cookies = teacher.cookies
    marker.open("/voila/render/class-work.ipynb")
    sockets = [pupil.socket.socket, marker.socket.socket, guide, teacher.socket.socket]
    wait_for(lambda: all(pings[socket] >= 2 for socket in sockets), "two pings on each socket")
    assert pupil.act("roll")["phase"] != "roll"
    assert marker.act("ping")["trouble"] == ""
    marker.leave()
