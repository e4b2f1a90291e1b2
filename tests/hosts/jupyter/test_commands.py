import os
import signal
import socket
import subprocess
import sys

import psutil
import pytest

from scripts.servers import fetch, running, shutthebox
from shutthebox.cli import main
from shutthebox.hosts.jupyter.binder import launch_address
from shutthebox.hosts.jupyter.lesson_files import copy_lessons
from shutthebox.hosts.ports import StartError, claim_port
from shutthebox.lesson.gallery.lessons import shipped_lessons


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGHUP"])
def test_stopping_leaves_no_kernel_and_no_traceback(name):
    with running(shutthebox()) as server:
        listening = psutil.Process(server.process.pid).net_connections()
        assert {link.laddr.ip for link in listening if link.status == "LISTEN"} == {"127.0.0.1"}
        status, page = fetch(f"{server.url}/voila/render/play.ipynb?template=lab")
        assert (status, b"<title>Shut the Box</title>" in page) == (200, True)
        assert b"ShutTheBox(" not in page
        kernels = server.kernels()
        assert len(kernels) == 1
        server.process.send_signal(getattr(signal, name))
        assert server.process.wait(20) == 0
        assert not any(kernel.is_running() for kernel in kernels)
        assert server.output.splitlines()[2:] == ["", "Stopped."]


def test_source_and_other_files_are_not_served():
    with running(shutthebox()) as server:
        for path, status in {
            "voila/files/play.ipynb": 403,
            "voila/render/nothing.ipynb": 404,
            "shutthebox/assets/1/static/..%2f..%2flab%2findex.html.j2": 404,
        }.items():
            assert fetch(f"{server.url}/{path}")[0] == status
        assert b"no lesson at this address" in fetch(f"{server.url}/voila/render/nothing.ipynb")[1]


@pytest.mark.parametrize("command", ["serve", "lab"])
def test_a_busy_port_is_named(command, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        arguments = [sys.executable, "-m", "shutthebox", command, tmp_path, "--port", str(port)]
        result = subprocess.run(arguments, capture_output=True, text=True, timeout=60)
    assert result.returncode == 1
    assert result.stderr.startswith(f"shutthebox: Port {port} is in use.")


def test_the_usual_port_gives_way_to_another():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        usual = busy.getsockname()[1]
        (listener,) = claim_port(None, usual)
        with listener:
            assert listener.getsockname()[1] != usual


def test_lab_never_overwrites_an_edit(tmp_path):
    assert copy_lessons(tmp_path / "mine") == []
    play = tmp_path / "mine" / "play.ipynb"
    play.write_text("my edit")
    assert [path.name for path in copy_lessons(tmp_path / "mine")] == ["play.ipynb"]
    assert play.read_text() == "my edit"
    play.unlink()
    copy_lessons(tmp_path / "mine")
    assert play.read_bytes() == (shipped_lessons() / "play.ipynb").read_bytes()
    with pytest.raises(StartError, match="Cannot put the lessons"):
        copy_lessons(play)


@pytest.mark.parametrize(
    ("address", "launch"),
    [
        ("https://github.com/o/r", "gh/o/r/HEAD"),
        (" github.com/o/r.git/ ", "gh/o/r/HEAD"),
        ("git@github.com:o/r.git", "gh/o/r/HEAD"),
        ("https://www.github.com/o/r/tree/v1/lessons?tab=x", "gh/o/r/v1"),
        ("https://gitlab.com/o/group/r/-/tree/v1", "gl/o%2Fgroup%2Fr/v1"),
        ("https://git.example.org/r.git", "git/https%3A%2F%2Fgit.example.org%2Fr.git/HEAD"),
    ],
)
def test_repository_addresses(address, launch):
    assert launch_address(address) == f"https://mybinder.org/v2/{launch}"


@pytest.mark.parametrize(
    "address",
    ["", "repo", "https://github.com/o", "file:///x/y", "https://me:pw@github.com/o/r", "http://["],
)
def test_other_addresses_are_refused(address, capsys):
    assert main(["links", address]) == 1
    printed = capsys.readouterr()
    assert ("public" in printed.err, printed.out, "pw" in printed.err) == (True, "", False)


def test_links_gives_a_class_and_both_routes_to_a_lesson(capsys):
    assert main(["links", "https://github.com/o/r", "--ref", "a/b"]) == 0
    printed = capsys.readouterr().out
    assert "https://mybinder.org/v2/gh/o/r/a%2Fb?urlpath=shutthebox%2Fclass\n" in printed
    for route in ("voila%2Frender", "lab%2Ftree"):
        assert (
            f"https://mybinder.org/v2/gh/o/r/a%2Fb?urlpath={route}%2Flessons%2Fplay.ipynb\n"
            in printed
        )
