"""A big class under Windows' limit of 512 sockets, and under macOS's of 256 open files."""

import os
import socket
import subprocess
from contextlib import ExitStack

import pytest

from scripts.pupils import Pupil
from scripts.servers import a_class, running
from shutthebox.hosts.classroom.capacity import SELECT, capacity_for
from tests.hosts.classroom.patched import after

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

# Each limit, the biggest class that the docs allow under it, and that class's pages.
LIMITS = {"Windows": (AS_ON_WINDOWS, 120, 150)}
if os.name != "nt":
    LIMITS |= {"macOS": (AS_ON_MACOS, 120, 150), "256 files at most": (NO_MORE_FILES, 34, 42)}


@pytest.mark.parametrize(("system", "pupils", "pages"), LIMITS.values(), ids=LIMITS)
def test_a_full_class_plays_on_through_a_burst_of_connections(system, pupils, pages):
    with running(after(system, a_class("play", pupils))) as server, ExitStack() as stack:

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


@pytest.mark.parametrize(("pupils", "more", "most"), [(121, [], 120), (61, ["--kernels"], 60)])
def test_an_impossible_class_is_refused_before_anything_starts(tmp_path, pupils, more, most):
    command = after(AS_ON_WINDOWS, [*a_class("play", pupils), "--data", tmp_path, *more])
    result = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (result.returncode, result.stdout, [*tmp_path.iterdir()]) == (1, "", [])
    assert "only 512 sockets" in result.stderr
    assert result.stderr.endswith(f"--pupils goes up to {most}.\n")


@pytest.mark.parametrize("pupils", range(1, 121, 7))
def test_on_windows_the_connections_and_the_kernels_fit_in_one_select(pupils):
    kernels, connections, *_ = capacity_for(pupils, [SELECT])
    pages = pupils + max(5, pupils // 4)
    # The server reads two sockets of each kernel, two that listen, and one that wakes the loop.
    assert connections + 2 * kernels + 3 <= 512
    assert connections > 3 * pages
    assert kernels >= (pages if pupils <= 60 else 1)
