"""From the first paint until Python has come, or has failed to."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import checks
from tests.browser.old_browsers import in_every_worker
from tests.browser.players import Board, Widget
from tests.browser.site.held import HeldBack
from tests.browser.test_bench import run
from tests.browser.test_saved_work import REFUSED, assert_a_closed_tab_carries_on, position

pytestmark = pytest.mark.site

RUNTIME, MATHS = "**/runtime-*.bin", "**/maths-*.bin"
PLAY = "play.html?variation=3&doubles_end_turn=no"
NOTE_THE_INTERPRETER = """
const { instantiate } = WebAssembly;
WebAssembly.instantiate = (module, imports) => {
    if (imports?.env) console.log("instantiated");
    return instantiate(module, imports);
};
"""


@pytest.fixture
def blank(visit):
    return visit("about:blank", checks.TABLET, errors_expected=True)


def test_the_board_is_there_before_python_and_an_early_tap_counts_once(site, blank):
    runtime = HeldBack(blank, RUNTIME)
    blank.goto(f"{site}play.html")
    expect(blank.locator(".stb-card:visible")).to_have_count(12)
    # Only the loader comes before the runtime.
    expect(blank.locator(".stb-starting")).to_have_text(re.compile(r"Getting ready… [1-9]%"))
    checks.assert_accessible(blank)
    roll = blank.get_by_role("button", name="Roll", exact=True)
    before = roll.bounding_box()
    for _ in range(3):
        blank.evaluate("skipAhead(700)")
        roll.click()
    expect(blank.get_by_text("Your tap will count in a moment.")).to_be_visible()
    assert roll.bounding_box() == before
    runtime.release()
    board = Board(blank)
    board.answered()
    # A seed in the link would hide the cards, so the dice are random. A double ends the turn.
    first, second = board.dice
    assert board.phase == ("ended" if first == second else "choose")
    expect(board.root.locator(".stb-roll-count")).to_have_text("Roll 1")
    expect(board.root.locator(".stb-who")).to_have_text("Red's turn")
    expect(blank.locator(".stb-starting")).to_be_hidden()


def test_python_starts_while_the_last_packs_are_still_to_come(site, blank):
    blank.add_init_script(in_every_worker(NOTE_THE_INTERPRETER))
    dependencies, requests = HeldBack(blank, "**/dependencies-*.bin"), []
    blank.on("request", lambda request: requests.append(request.url))
    with blank.expect_console_message(lambda message: message.text == "instantiated"):
        blank.goto(f"{site}play.html")
    assert not any("/shutthebox-" in url for url in requests)
    dependencies.release()
    Board(blank).press("Roll")


def test_with_no_javascript_there_are_still_the_words_and_a_picture(site, visit):
    page = visit(f"{site}make-the-total.html", java_script_enabled=False)
    expect(page.get_by_role("heading", level=1)).to_have_text("Make the total")
    expect(page.locator(".stb-output img").first).to_be_visible()


def test_a_picture_never_shows_what_a_link_or_saved_work_will_change(site, blank):
    runtime = HeldBack(blank, RUNTIME)
    blank.goto(f"{site}{PLAY}&cards=7&seed=3")
    expect(blank.locator(".stb-card:visible")).to_have_count(0)
    blank.get_by_role("button", name="Roll", exact=True).click()
    runtime.release()
    board = Board(blank)
    board.answered()
    assert (board.phase, board.showing) == ("choose", set(range(1, 8)))
    rolled, runtime = position(board), HeldBack(blank, RUNTIME)
    blank.reload()
    expect(blank.locator(".stb-board")).to_be_visible()
    expect(blank.locator(".stb-board :is(.stb-card, .stb-die, button):visible")).to_have_count(0)
    runtime.release()
    board.ready()
    assert position(board) == rolled


@pytest.mark.parametrize("name", ["play", "make-the-total", "products"])
def test_a_page_that_needs_no_numpy_is_played_in_seven_megabytes(site, blank, name):
    responses = []
    blank.on("response", lambda response: responses.append(response))
    blank.goto(f"{site}{name}.html")
    Board(blank).press("Roll")
    fetched = [one for one in responses if one.url.startswith("http")]
    assert not any("maths-" in one.url for one in fetched)
    assert 5e6 < sum(int(one.headers["content-length"]) for one in fetched) <= 7e6


def test_the_bench_plays_before_numpy_has_come(site, blank):
    maths = HeldBack(blank, MATHS)
    blank.goto(f"{site}probability-bench.html")
    designer, lab = (Widget(blank, ".stb-bench", place) for place in range(2))
    expect(designer.root).to_contain_text("7.1%, about 1 in 14")
    lab.button("Run 10").click()
    expect(blank.locator(".stb-starting")).to_contain_text("Getting ready")
    designer.press("Keep this design")
    maths.release()
    expect(lab.root.locator(".stb-progress")).to_have_text("10 turns")
    fetched = blank.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    assert [any(pack in name for name in fetched) for pack in ("maths-", "sheets-")] == [
        True,
        False,
    ]


def test_a_coach_in_free_play_fetches_numpy_then(site, visit):
    board = Board(visit(f"{site}{PLAY}&cards=9&coach=yes"))
    expect(board.root.locator(".stb-coach")).to_contain_text("%")
    board.play_turn(3, "sum", 9, False)
    expect(board.root.locator(".stb-coach")).to_contain_text("11.2 on average")


FAILURES = {
    "no network": lambda route: route.abort(),
    "a filter's page": lambda route: route.fulfill(body="<h1>Blocked</h1>"),
    "cut short": lambda route: route.fulfill(body=route.fetch().body()[:99_999]),
    "not uploaded": lambda route: route.fulfill(status=404),
}


@pytest.mark.parametrize("failure", FAILURES)
def test_a_failed_download_says_so_and_leads_back_to_the_same_game(site, blank, failure):
    blank.goto(f"{site}{PLAY}")
    board = Board(blank)
    board.press("Roll")
    rolled = position(board)
    blank.route(RUNTIME, FAILURES[failure])
    blank.reload()
    expect(blank.get_by_role("alert").filter(has_text="could not be downloaded")).to_be_visible()
    blank.unroute(RUNTIME)
    blank.get_by_role("button", name="Try again").click()
    board.ready()
    assert position(board) == rolled


def test_a_rebuilt_site_keeps_a_game_that_has_no_storage(site, blank):
    blank.add_init_script(REFUSED)
    blank.route(MATHS, FAILURES["not uploaded"])
    blank.goto(f"{site}probability-bench.html")
    board = Board(blank)
    board.press("Roll")
    rolled = position(board)
    Widget(blank, ".stb-bench", 1).root.locator(".stb-runs button").nth(2).click()
    with blank.expect_navigation():
        blank.get_by_role("button", name="Try again").click()
    board.ready()
    assert position(board) == rolled


@pytest.mark.parametrize("missing", ["DecompressionStream", "WebAssembly"])
def test_a_browser_that_cannot_run_it_is_told_so(site, blank, missing):
    blank.add_init_script(f"delete window.{missing}")
    blank.goto(f"{site}play.html")
    expect(blank.get_by_role("alert")).to_contain_text("too old")
    expect(blank.get_by_role("alert")).to_contain_text("iPadOS 16.4")
    expect(blank.locator("button:visible")).to_have_count(0)


@pytest.mark.parametrize("storage", ["", REFUSED], ids=["kept", "refused"])
def test_a_worker_that_dies_in_silence_leads_back_to_the_same_game(site, blank, storage):
    blank.add_init_script(storage)
    blank.goto(f"{site}{PLAY}")
    board = Board(blank)
    board.press("Roll")
    rolled = position(board)
    for _ in range(2):
        blank.workers[-1].evaluate("self.onmessage = null")
        board.rested()
        board.button("Hint").click()
        blank.evaluate("skipAhead(4000)")
        expect(board.root.get_by_text("Your work is safe.")).to_be_visible()
        board.button("Carry on").click()
        blank.wait_for_selector("[data-alive]")
        board.press("Hint")
        assert position(board) == rolled


def test_the_lab_outlives_its_own_worker(site, blank):
    blank.goto(f"{site}probability-bench.html")
    lab = Widget(blank, ".stb-bench", 1)
    run(lab, "10")
    blank.workers[1].evaluate("self.onmessage = null")
    run(lab, "10")
    expect(lab.root.locator(".stb-progress")).to_have_text("20 turns")


def test_a_closed_tab_carries_on(site, visit):
    assert_a_closed_tab_carries_on(visit(f"{site}{PLAY}"))
