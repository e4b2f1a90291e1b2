"""Reloads, lost connections and kernels."""

import pytest
from playwright.sync_api import expect

from scripts.servers import running, shutthebox, wait_for
from tests.browser import checks
from tests.browser.players import Board, Chooser
from tests.notebooks import words, write_notebook

PLAY = "/voila/render/play.ipynb?variation=3&doubles_end_turn=no"


def position(board):
    return board.phase, board.dice, board.showing


def lost_notice(board):
    return board.root.get_by_role("alert").filter(has_text="lost its connection")


def test_a_reload_resumes_and_leaves_no_kernel(voila, visit):
    before = voila.kernels()
    board = Board(visit(voila.url + PLAY))
    board.press("Roll")
    rolled, first = position(board), voila.kernels() - before
    board.reload()
    assert position(board) == rolled
    board.set_up({1}, (2, 3))
    board.reload()
    expect(board.message).to_contain_text("Only card 1 is left")
    assert not first & voila.kernels()
    board.page.close(run_before_unload=True)
    wait_for(
        lambda: board.page.context.cookies() and not voila.kernels() - before, "kernels to end", 20
    )


def test_two_tabs_keep_their_own_games(voila, visit):
    first = Board(visit(voila.url + PLAY))
    first.press("Roll")
    rolled = position(first)
    tab = first.page.context.new_page()
    tab.goto(voila.url + PLAY)
    second = Board(tab)
    Chooser(tab).press("I'm new")
    assert second.phase == "roll"
    second.set_up({2, 3})
    first.reload()
    assert position(first) == rolled


def test_a_dead_kernel_shows_a_notice_and_a_way_back(voila, visit):
    before = voila.kernels()
    board = Board(visit(voila.url + PLAY, errors_expected=True))
    board.press("Roll")
    rolled = position(board)
    (kernel,) = voila.kernels() - before
    kernel.kill()
    expect(lost_notice(board)).to_be_visible()
    checks.assert_accessible(board.page)
    with board.page.expect_navigation():
        board.button("Carry on").click()
    board.ready()
    assert position(board) == rolled


def test_a_silent_kernel_shows_the_notice_until_it_answers(voila, visit):
    before = voila.kernels()
    board = Board(visit(voila.url + PLAY))
    (kernel,) = voila.kernels() - before
    kernel.suspend()
    try:
        board.button("Roll").click()
        board.button("Roll").click()
        expect(lost_notice(board)).to_be_visible()
    finally:
        kernel.resume()
    expect(lost_notice(board)).to_be_hidden()
    expect(board.root.locator(".stb-roll-count")).to_have_text("Roll 1")


def test_the_game_outlives_its_server(visit):
    with running(shutthebox()) as server:
        board = Board(visit(server.url + PLAY, errors_expected=True))
        board.press("Roll")
        rolled = position(board)
    expect(lost_notice(board)).to_be_visible()
    board.button("Carry on").click()
    expect(board.root.get_by_text("still no connection")).to_be_visible()
    with running([*shutthebox(), "--port", server.url.rsplit(":", 1)[1]]):
        with board.page.expect_navigation():
            board.button("Carry on").click()
        board.ready()
        assert position(board) == rolled


def test_work_that_could_not_be_saved_is_never_called_safe(voila, visit):
    before, page = voila.kernels(), visit("about:blank", errors_expected=True)
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('refused'); }")
    page.goto(voila.url + PLAY)
    board = Board(page)
    board.press("Roll")
    assert board.phase == "choose"
    (kernel,) = voila.kernels() - before
    kernel.kill()
    expect(lost_notice(board)).to_contain_text("Your work could not be saved")
    expect(board.button("Start again")).to_be_visible()
    expect(page.get_by_text("Your work is safe")).to_have_count(0)


def test_a_very_slow_device_still_gets_a_live_board(voila, visit):
    page = visit("about:blank")
    # Keeps the browser busy for longer than anywidget waits for a widget's module.
    page.add_init_script(
        """const create = URL.createObjectURL;
        URL.createObjectURL = (blob) => {
            for (const until = Date.now() + 2200; Date.now() < until; );
            return create(blob);
        };"""
    )
    page.goto(voila.url + PLAY)
    board = Board(page)
    board.press("Roll")
    assert board.phase == "choose"


@pytest.fixture(scope="module")
def own_lessons(tmp_path_factory):
    folder = tmp_path_factory.mktemp("my lessons")
    two = (
        "import ipywidgets as w\nfrom shutthebox import ShutTheBox\n"
        "a, b = (ShutTheBox(variation=3, doubles_end_turn=False) for _ in 'ab')\n"
        "choice = w.Dropdown(options=[6, 9, 12], value=12, description='How many')\n"
        "w.link((choice, 'value'), (b, 'cards'))\nw.VBox([a, choice, w.Tab([b])])"
    )
    for name, source in {"two boards": two, "broken": "1 / 0"}.items():
        write_notebook(folder / f"{name}.ipynb", words("# Mine & <yours>\n$x^2$"), source)
    (folder / "half saved.ipynb").write_text("{")
    with running(shutthebox("serve", folder)) as server:
        yield server


def test_two_boards_on_a_page_keep_their_own_games(own_lessons, visit):
    page = visit(f"{own_lessons.url}/voila/render/two%20boards.ipynb")
    first, second = Board(page, 0), Board(page, 1)
    expect(page).to_have_title("Mine & <yours>")
    expect(page.locator("math msup")).to_be_visible()
    page.get_by_label("How many").select_option("9")
    expect(second.root.locator(".stb-card")).to_have_count(9)
    first.press("Roll")
    second.set_up({2, 3})
    expected = position(first), position(second)
    assert [phase for phase, *_ in expected] == ["choose", "roll"]
    first.reload()
    second.ready()
    assert (position(first), position(second)) == expected
    expect(page.get_by_label("How many")).to_have_value("9")


def test_a_broken_notebook_shows_no_traceback(own_lessons, visit):
    page = visit(own_lessons.url)
    expect(page.get_by_text("cannot be read as a notebook")).to_be_visible()
    page.goto(f"{own_lessons.url}/voila/render/broken.ipynb")
    expect(page.get_by_role("alert")).to_contain_text("could not start")
    assert "ZeroDivisionError" not in page.content()
    assert "ZeroDivisionError" in own_lessons.output
