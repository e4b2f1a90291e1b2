"""The pings that find a vanished tablet must not close a healthy socket, on any Tornado."""

from collections import Counter

import pytest
from websockets.frames import Opcode
from websockets.sync.connection import Connection

from scripts.servers import a_class, running, wait_for
from tests.hosts.classroom.patched import after

QUICK_PINGS = "from shutthebox.hosts.classroom import app; app.PING_SECONDS = 1"


@pytest.fixture(params=[[], ["--kernels"]], ids=["one process", "kernels"])
def server(request):
    with running(after(QUICK_PINGS, [*a_class("play", 1), *request.param])) as server:
        yield server


def test_sockets_that_answer_their_pings_stay_open(join, teacher, monkeypatch):
    pings, process = Counter(), Connection.process_event

    def count(socket, event):
        pings[socket] += getattr(event, "opcode", None) is Opcode.PING
        process(socket, event)

    monkeypatch.setattr(Connection, "process_event", count)
    pupil = join()
    guide = pupil.follow_the_teacher(pupil.lesson_path)
    sockets = [pupil.socket.socket, guide, teacher.socket.socket]
    wait_for(lambda: all(pings[one] >= 2 for one in sockets), "two pings on each socket", 20)
    assert pupil.act("roll")["phase"] != "roll"
