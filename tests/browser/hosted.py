"""A whole game by each route, for any installation of the package."""

import subprocess
import sys
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from scripts.servers import wait_for
from tests.browser.players import Board, Notebook

ROOT = Path(__file__).parents[2]


def environment_with(folder, *requirements):
    """Makes a fresh environment, and returns its Python. uv fills one far sooner than pip."""
    uv, python = [sys.executable, "-m", "uv", "--quiet", "--no-config"], folder / "bin" / "python"
    subprocess.run([*uv, "venv", "--seed", "--python", sys.executable, folder], check=True)
    subprocess.run([*uv, "pip", "install", "--python", python, *requirements], check=True)
    return python


def pip_install(python, *requirements):
    """Installs as a user would."""
    command = [python, "-m", "pip", "install", "--quiet", "--no-compile", *requirements]
    subprocess.run(command, check=True)


def assert_no_broken_links(page):
    for link in page.locator("main a, header a").evaluate_all("(all) => all.map((a) => a.href)"):
        # Fetching a lesson would start its kernel, so ask whether its notebook is there.
        address, _, anchor = link.replace("voila/render/", "voila/api/contents/").partition("#")
        response = page.request.get(address)
        assert response.ok, link
        assert not anchor or f'id="{anchor}"' in response.text()


def play_on_binder(server, visit):
    page = visit(f"{server.url}/user/x/shutthebox/?token=SECRET")
    assert_no_broken_links(page)
    page.get_by_role("link", name="Teacher notes for Products").click()
    assert_no_broken_links(page)
    page.get_by_role("link", name="Lessons").click()
    page.get_by_role("link", name="Shut the Box", exact=True).click()
    board = Board(page)
    board.press("Copy link")
    link = board.dialog.get_by_label("Link").input_value()
    assert link.startswith("https://binder.test/v2/gh/owner/repository/main?urlpath=")
    assert "SECRET" not in link

    first = server.kernels()
    (path,) = parse_qs(urlsplit(link).query)["urlpath"]
    page.goto(f"{server.url}/user/x/{path.replace('turns=3', 'turns=1')}")
    board.ready()
    board.play_game(turns=1)
    board.reload()
    expect(board.button("Play again")).to_be_visible()
    # The next launch will have another prefix.
    (kept,) = page.evaluate("Object.keys(localStorage).filter((key) => key.includes(':work:'))")
    assert kept.startswith("shutthebox:work:https://binder.test/v2/gh/owner/repository/main:")
    wait_for(
        lambda: len(server.kernels()) == 1 and not first & server.kernels(), "kernels to end", 20
    )
    page.goto("about:blank")

    page = visit(
        f"{server.url}/user/x/lab/tree/lessons/play.ipynb?token=SECRET", errors_expected=True
    )
    Notebook(page).run_all()
    Board(page).play_turn(1, "sum", 12, True)
