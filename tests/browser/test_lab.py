import sys

import pytest
from playwright.sync_api import expect

from scripts.binder import like_binder
from scripts.servers import running, shutthebox, wait_for
from tests.browser import checks
from tests.browser.hosted import play_on_binder
from tests.browser.players import Board, Camp, Notebook, Widget


@pytest.fixture
def lab(tmp_path):
    with running(shutthebox("lab", tmp_path / "my lessons")) as server:
        yield server
        kernels = server.kernels()
        assert "warning" not in server.output.lower()
    assert not any(kernel.is_running() for kernel in kernels)


@pytest.fixture
def notebook(lab, visit):
    # JupyterLab reports errors of its own, such as when a kernel restarts.
    page = visit(f"{lab.url}/lab/tree/play.ipynb?token={lab.token}", errors_expected=True)
    notebook = Notebook(page)
    notebook.run_all()
    return notebook


def test_two_turns_by_keyboard_in_jupyterlab(notebook):
    board = Board(notebook.page, by="keyboard")
    board.button("Roll").focus()
    board.play_turn(1, "sum", 12, True)
    board.press("Next turn")
    board.play_turn(1, "sum", 12, True)
    expect(notebook.page.locator(".stb-stand-in")).to_have_css("display", "none")
    checks.assert_accessible(notebook.page, ".stb-root")
    notebook.menu("Settings", "Theme")
    notebook.page.get_by_text("JupyterLab Dark", exact=True).click()
    expect(notebook.page.locator("body")).to_have_attribute("data-jp-theme-light", "false")
    expect(notebook.page.locator("#jupyterlab-splash")).to_be_hidden()
    checks.assert_accessible(notebook.page, ".stb-root")


def test_a_link_or_a_call_changes_the_language_in_mid_game(lab, visit):
    page = visit(f"{lab.url}/lab/tree/play.ipynb?token={lab.token}&lang=es", errors_expected=True)
    Notebook(page).run_all()
    board = Board(page)
    expect(board.root.locator(".stb-who")).to_contain_text("Rojo")
    board.use(board.root.locator(".stb-primary:visible").first)
    dice = board.dice
    page.locator(".jp-Notebook-footer").click()
    call = "import shutthebox; shutthebox.use_language('ar')"
    page.locator(".jp-CodeCell .cm-content").last.fill(call)
    page.keyboard.press("Control+Enter")
    expect(board.root).to_have_attribute("dir", "rtl")
    expect(board.root).not_to_contain_text("Rojo")
    assert board.dice == dice


def test_cells_keys_and_restarts_in_jupyterlab(notebook):
    page = notebook.page
    board = Board(page)
    board.set_up(range(1, 13), (1, 2))
    # JupyterLab's own use for 1 and 2 is to turn the cell into a heading.
    board.button("Turn over").focus()
    page.keyboard.type("12\n")
    expect(board.spoken).to_contain_text("Turned over 1 and 2")

    page.locator(".jp-Notebook-footer").click()
    page.locator(".jp-CodeCell .cm-content").last.fill(
        "board.game.roll(3, 4); board.game.turn_over(4)"
    )
    page.keyboard.press("Control+Enter")
    expect(board.spoken).to_contain_text("Turned over 4")
    page.locator(".jp-CodeCell .cm-content").last.fill("")

    notebook.menu("Kernel", "Restart Kernel…")
    page.get_by_role("button", name="Confirm Kernel Restart").click()
    expect(board.root.get_by_text("Python is not answering")).to_be_visible()
    notebook.idle()
    notebook.run_all()
    board.press("Carry on where I was")
    assert board.showing == set(range(1, 13)) - {1, 2, 4}

    notebook.run_all()
    expect(board.root.locator(".stb-card[data-unready]")).to_have_count(0)
    board.press("Copy link")
    linked = page.context.new_page()
    linked.goto(board.dialog.get_by_label("Link").input_value())
    Board(linked).play_turn(1, "sum", 12, True)


def test_saving_and_tapping_while_a_cell_runs_in_jupyterlab(notebook, tmp_path):
    page, folder = notebook.page, tmp_path / "my lessons"
    board = Board(page)
    board.set_up(range(1, 13), (1, 2))
    page.locator(".jp-Notebook-footer").click()
    page.locator(".jp-CodeCell .cm-content").last.fill(
        "import os, time\nwhile not os.path.exists('go'): time.sleep(0.05)"
    )
    page.keyboard.press("Control+Enter")
    expect(page.get_by_text("(ipykernel) | Busy")).to_be_visible()

    board.button("Turn over").focus()
    page.keyboard.press("Control+s")
    wait_for(lambda: "exists('go')" in (folder / "play.ipynb").read_text("utf-8"), "a save", 20)

    # The move changes the step, and all of these name the step before it.
    page.keyboard.type("12\n")
    board.rested()
    board.button("Undo").click(force=True)
    board.button("Card 2").click()
    waiting = board.root.get_by_text("Waiting for a notebook cell")
    page.evaluate("skipAhead(5000)")
    expect(waiting).to_be_in_viewport(ratio=1)
    expect(board.root.get_by_text("Python is not answering")).to_have_count(0)
    (folder / "go").touch()
    expect(board.root.get_by_role("button", pressed=True)).to_have_text(["2"])
    expect(waiting).to_have_count(0)
    assert board.showing == set(range(1, 13))


def test_from_the_gallery_to_a_lesson_and_back_in_jupyterlab(lab, visit):
    # The window holds the whole lesson, so that JupyterLab cannot scroll in the middle of a click.
    address = f"{lab.url}/lab/tree/play.ipynb?token={lab.token}"
    page = visit(address, (1366, 6000), errors_expected=True)
    notebook = Notebook(page)
    page.get_by_role("link", name="All lessons").click()
    expect(page.get_by_role("heading", name="Maths with dice games")).to_be_visible()
    notebook.idle()
    notebook.run_all()
    for name, heading in {
        "Teacher notes": "Teacher notes: Products",
        "Printables": "Printables",
    }.items():
        with page.expect_popup() as opened:
            page.get_by_role("link", name=f"{name} for Products").click()
        expect(opened.value.get_by_role("heading", level=1)).to_have_text(heading)
        opened.value.close()
    page.get_by_role("link", name="Make the total", exact=True).click()
    expect(page.get_by_role("heading", name="Make the total", level=1)).to_be_visible()
    notebook.idle()
    notebook.run_all()
    # Each of the eight activities moves those below it as it appears.
    expect(page.locator(".stb-root .stb-body:visible")).to_have_count(9, timeout=60_000)
    hunt = Widget(page, ".stb-activity:has-text('Find every way to make 8')")
    hunt.press("Card 3", "Card 5", "Check")
    expect(hunt.root.get_by_role("img", name="The parts are 3 and 5")).to_be_visible()


def test_camp_dice_in_jupyterlab(lab, visit):
    page = visit(
        f"{lab.url}/lab/tree/camp-dice.ipynb?token={lab.token}",
        errors_expected=True,
    )
    Notebook(page).run_all()
    Camp(page).play_game()
    checks.assert_accessible(page, ".stb-root")


def test_both_binder_routes_under_a_prefix(tmp_path, visit):
    with like_binder(sys.executable, tmp_path) as server:
        play_on_binder(server, visit)
