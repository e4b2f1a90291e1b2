"""A big class under Windows' limit of 512 sockets, and under macOS's of 256 open files."""

import os
import selectors
import socket
from contextlib import ExitStack

import pytest

from scripts.pupils import Pupil
from scripts.servers import running
from shutthebox.hosts.classroom.app import ClassOptions, run_class
from shutthebox.hosts.classroom.capacity import SELECT, capacity_for
from shutthebox.hosts.ports import StartError
from tests.hosts.classroom.commands import untried_class

AS_ON_WINDOWS = """
import select, selectors

def capped(selector, readers, writers, errors, timeout=None):
    if max(len(readers), len(writers)) > 512:
        raise ValueError("too many file descriptors in select()")
    return select.select(readers, writers, errors, timeout)

selectors.SelectSelector._select = capped
selectors.DefaultSelector = selectors.SelectSelector
"""
FILES = "import resource; resource.setrlimit(resource.RLIMIT_NOFILE, (256, {hard}))"
AS_ON_MACOS = FILES.format(hard="resource.getrlimit(resource.RLIMIT_NOFILE)[1]")
NO_MORE_FILES = FILES.format(hard=256)
PLAY = "/voila/render/play.ipynb"

# Each limit, the biggest class that the docs allow under it, and that class's pages. On macOS
# the limit is raised, and any class with more than 256 sockets shows that.
LIMITS = {"Windows": (AS_ON_WINDOWS, 120, 150)}
if os.name != "nt":
    LIMITS |= {"macOS": (AS_ON_MACOS, 72, 90), "256 files at most": (NO_MORE_FILES, 34, 42)}


@pytest.mark.parametrize(("system", "pupils", "pages"), LIMITS.values(), ids=LIMITS)
def test_a_full_class_plays_on_through_a_burst_of_connections(system, pupils, pages):
    with running(untried_class("play", pupils, first=system)) as server, ExitStack() as stack:

        def device():
            stack.callback((one := Pupil(server.url)).drop)
            return one

        in_class = [device() for _ in range(pages)]
        for pupil in in_class:
            pupil.open(server.printed("Pupils"))
            # The most that a page can hold: a stale guide socket, and its new one.
            for _ in range(2):
                pupil.follow_the_teacher(PLAY).recv(60)

        host, port = in_class[0].host.split(":")
        for _ in range(200):
            stack.enter_context(socket.create_connection((host, int(port))))
        assert all(pupil.act("roll")["phase"] != "roll" for pupil in in_class)

        status, page = device().fetch(server.printed("Pupils"))
        assert (status, b"Sorry, the class is full" in page) == (503, True)
        teacher = device()
        teacher.open_as_the_teacher(server.printed("Teacher"))
        advice = "a bigger --pupils" if system is AS_ON_MACOS else "cannot take a bigger one"
        assert advice in teacher.turn_to("desk").view["message"]["text"]
        teacher.open("/voila/render/class-work.ipynb")
        assert "Traceback" not in server.output


@pytest.mark.parametrize(
    ("is_windows", "pupils", "kernels", "most"),
    [(True, 121, False, 120), (True, 61, True, 60), (False, 101, True, 100)],
)
def test_an_impossible_class_is_refused_before_anything_starts(
    tmp_path, monkeypatch, capsys, is_windows, pupils, kernels, most
):
    selector = selectors.SelectSelector if is_windows else selectors.BaseSelector
    monkeypatch.setattr(selectors, "DefaultSelector", selector)
    options = ClassOptions(None, None, pupils, "127.0.0.1", 0, tmp_path, False, kernels, False)
    with pytest.raises(StartError, match=rf"--pupils goes up to {most}\.$") as refusal:
        run_class(options, lambda: "you asked for --kernels" if kernels else "")
    assert ("only 512 sockets" in str(refusal.value)) == is_windows
    assert (capsys.readouterr().out, [*tmp_path.iterdir()]) == ("", [])


@pytest.mark.parametrize("pupils", range(1, 121, 7))
def test_on_windows_the_connections_and_the_kernels_fit_in_one_select(pupils):
    _, kernels, connections, *_ = capacity_for(pupils, [SELECT])
    pages = pupils + max(5, pupils // 4)
    # The server reads two sockets of each kernel, two that listen, and one that wakes the loop.
    assert connections + 2 * kernels + 3 <= 512
    assert connections > 3 * pages
    assert kernels >= (pages if pupils <= 60 else 1)
