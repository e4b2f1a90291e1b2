"""The widgets play in an anywidget host that is not Jupyter."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from scripts.servers import fetch, free_port, wait_for
from tests.browser.players import Board, Widget

NOTEBOOK = """
import marimo
app = marimo.App()

@app.cell
def _():
    from shutthebox import Order, ShutTheBox
    ShutTheBox(variation=3, cards=6, doubles_end_turn=False)
    return (Order,)

@app.cell
def _(Order):
    Order("Smallest first.", [1, 2, 3])
"""


@pytest.mark.other_browsers
def test_a_board_and_a_question_play_in_marimo(visit, tmp_path, monkeypatch):
    (path := tmp_path / "notebook.py").write_text(NOTEBOOK)
    monkeypatch.setenv("MARIMO_SERVER_SKIP_UPDATE_CHECK", "1")
    url = f"http://127.0.0.1:{(port := free_port())}"
    options = ["--headless", "--no-token", "--host", "127.0.0.1", "--port", str(port)]
    with subprocess.Popen([sys.executable, "-m", "marimo", "run", path, *options]) as server:
        try:
            wait_for(lambda: fetch(url)[0], "marimo")
            page = visit(url)
            Board(page).play_turn(3, "sum", 6, doubles_end_turn=False)
            order = Widget(page, ".stb-activity")
            order.press("1", "2", "3", "Check")
            expect(order.message).to_have_text("That's right!")
            # The styles have reached the shadow root.
            expect(order.root.locator(".stb-answer-tray")).to_have_css("display", "flex")
            page.goto("about:blank")
        finally:
            server.terminate()
