"""Fresh environments, outside the checkout. Run with `-m install`."""

import json
import re
import shutil
import subprocess
import sys
import tomllib
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from scripts.binder import jupyterlab, like_binder
from scripts.servers import a_class, free_port, running, shutthebox, web_host
from tests.browser.exported import assert_exported_as_pictures
from tests.browser.hosted import (
    ROOT,
    environment_with,
    pip_install,
    play_on_binder,
)
from tests.browser.hosted_class import teach_on_binder
from tests.browser.players import Board, Notebook
from tests.sites import built

pytestmark = pytest.mark.install

BINDER_BASE_IMAGE = ["jupyterlab==4.4.9", "ipywidgets==8.1.7", "ipykernel==7.0.1"]


def play_by_every_route(python, scratch, visit):
    with running(shutthebox(python=python)) as server:
        page = visit(f"{server.url}/voila/render/play.ipynb?turns=1")
        Board(page).play_game(turns=1)
        page.goto("about:blank")
        assert_quiet(server)
    with running(shutthebox("lab", scratch / "mine", python=python)) as server:
        page = visit(f"{server.url}/lab/tree/play.ipynb?token={server.token}", errors_expected=True)
        Notebook(page).run_all()
        Board(page).play_turn(1, "sum", 12, True)
        assert_quiet(server)
    for way in ([], ["--kernels"]):
        with running([python, *a_class("play", 1)[1:], *way]) as server:
            teacher, pupil = visit(server.printed("Teacher")), visit(server.printed("Pupils"))
            Board(pupil).play_turn(1, "sum", 12, True)
            expect(teacher.locator(".stb-progress")).to_have_text("1 score")
            for page in (teacher, pupil):
                page.goto("about:blank")
            assert_quiet(server)
    with like_binder(python, scratch) as server:
        play_on_binder(server, visit)
    with running(web_host(built(scratch / "site", python=python))) as server:
        page = visit(f"{server.url}/play.html")
        Board(page).play_turn(1, "sum", 12, True)
        # Left open, it would ask for its offline copy after the host had gone.
        page.goto("about:blank")
    for command, expected in (("links github.com/o/r", "play.ipynb"), ("print", "cards")):
        arguments = [python.with_name("shutthebox"), *command.split()]
        result = subprocess.run(arguments, cwd=scratch, capture_output=True, text=True, check=True)
        assert (expected in result.stdout, result.stderr) == (True, "")


def assert_quiet(server):
    assert not re.search("warning|error|deprecat|traceback", server.output, re.I), server.output


def lowest_versions():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    floors = (re.match(r"([\w-]+)>=([\d.]+)", one) for one in project["dependencies"])
    return [f"{floor[1]}=={floor[2]}" for floor in floors]


def test_the_lowest_versions_that_we_allow(tmp_path, visit, browser):
    """Some of them have no wheel for a later Python than 3.11."""
    python = environment_with(tmp_path / "venv", *lowest_versions(), f"{ROOT}[test]")
    play_by_every_route(python, tmp_path, visit)
    assert assert_exported_as_pictures(
        ROOT / "lessons" / "what-are-the-chances.ipynb", tmp_path, browser, python
    )
    parts = ("maths", "games", "lesson", "teacher", "printing", "lessons", "hosts/test_mistakes.py")
    parts += ("hosts/classroom/test_pings.py", "hosts/relay/test_who_gets_in.py")
    tests = [python, "-m", "pytest", "-q", "-n0", *(f"tests/{part}" for part in parts)]
    # That test itself needs a newer psutil than the package does.
    tests += ["-k", "not cannot_go_round_the_relay"]
    subprocess.run(tests, cwd=ROOT, check=True)


def test_a_jupyter_in_another_environment_says_what_to_install(tmp_path, visit):
    jupyter = environment_with(tmp_path / "venv", "jupyterlab")
    kernel = [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    spec = tmp_path / "venv/share/jupyter/kernels/python3/kernel.json"
    # The file is a hard link into uv's cache, so writing through it would change later installs.
    spec.unlink()
    spec.write_text(
        json.dumps({"argv": kernel, "display_name": "Ours (ipykernel)", "language": "python"})
    )
    shutil.copy(ROOT / "lessons" / "play.ipynb", tmp_path / "mine.ipynb")

    @contextmanager
    def after_installing(*requirements):
        pip_install(jupyter, *requirements)
        command = [*jupyterlab(jupyter), f"--port={free_port()}"]
        with running(command, tmp_path) as server:
            page = visit(f"{server.url}/lab/tree/mine.ipynb?token=SECRET", errors_expected=True)
            Notebook(page).run_all()
            yield page

    # With no widgets at all, and then with the stock ones alone.
    for requirement in ("jupyterlab", "ipywidgets"):
        with after_installing(requirement) as page:
            advice = page.locator(".stb-what-to-install")
            expect(advice).to_be_visible()
            expect(advice).to_contain_text("in the environment that you start Jupyter from")
            command = advice.locator("pre").inner_text()
    with after_installing(*command.removeprefix("python -m pip install ").split()) as page:
        Board(page).play_turn(1, "sum", 12, True)
        expect(page.locator(".stb-stand-in")).to_have_css("display", "none")


def test_a_wheel_beside_the_versions_in_binders_image(tmp_path, visit):
    build = [sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "-w", tmp_path, ROOT]
    subprocess.run(build, check=True)
    python = environment_with(tmp_path / "venv", *BINDER_BASE_IMAGE, *tmp_path.glob("*.whl"))
    play_by_every_route(python, tmp_path, visit)
    teach_on_binder(python, tmp_path, visit)


def test_a_git_address(tmp_path, visit):
    """pip builds the same wheel from it, so one route is enough."""
    python = environment_with(tmp_path / "venv", "-r", ROOT / "pyproject.toml")
    pip_install(python, f"git+{ROOT.as_uri()}")
    with running(shutthebox(python=python)) as server:
        page = visit(f"{server.url}/voila/render/play.ipynb")
        Board(page).play_turn(1, "sum", 12, True)
        page.goto("about:blank")


def test_repo2docker_reads_the_binder_folder(tmp_path):
    python = environment_with(tmp_path / "venv", "jupyter-repo2docker")
    subprocess.run(["git", "clone", "--quiet", ROOT, tmp_path / "clone"], check=True)
    command = [
        python,
        "-m",
        "repo2docker",
        "--no-build",
        "--user-id=1000",
        "--user-name=jovyan",
        ".",
    ]
    result = subprocess.run(
        command, cwd=tmp_path / "clone", capture_output=True, text=True, check=True
    )
    for step in ("python=3.12", '-r "binder/requirements.txt"', "./binder/postBuild"):
        assert step in result.stdout + result.stderr
