"""Work outlives its tab, on a tablet that is shared."""

import json
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from playwright.sync_api import expect

from scripts.chromium import CLASSROOM_HOST
from tests.browser import checks
from tests.browser.players import Board, SavedWork, Widget
from tests.runtime.test_released_work import RELEASED

PLAY = "play.ipynb?variation=3&doubles_end_turn=no"
SAMPLE = Path(__file__).parents[1] / "samples" / "saved-work-v1.json"
REFUSED = """for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""
FILL_UP = """() => {
    for (let size = 1 << 22, count = 0; size; ) {
        try { localStorage.setItem(count++, "x".repeat(size)); } catch { size >>= 1; }
    }
}"""


def position(board):
    return board.phase, board.dice, board.showing


def records(page):
    return page.evaluate("({ ...localStorage })")


def new_tab(page, url=None, at=None):
    tab = page.context.new_page()
    if at:
        tab.clock.set_fixed_time(at)
    tab.goto(url or page.url)
    return tab


def reopened(page, url=None, at=None):
    """Closes the tab, and opens another."""
    url = url or page.url
    page.goto("about:blank")
    page.close()
    return new_tab(page, url, at)


def assert_no_offer(page):
    Widget(page, "main .stb-root")
    expect(page.get_by_role("dialog")).to_have_count(0)


def assert_a_closed_tab_carries_on(page):
    board = Board(page)
    board.press("Roll")
    rolled, page = position(board), reopened(page)
    offer, board = SavedWork(page), Board(page)
    expect(offer.dialog).to_contain_text("This work was left today at")
    expect(offer.dialog).to_contain_text("had reached turn 1 of 3, with 12 cards left.")
    assert board.phase == "roll"
    offer.press("Carry on")
    assert position(board) == rolled
    board.reload()
    assert_no_offer(page)
    assert (position(board), len(records(page))) == (rolled, 1)


def test_a_closed_tab_carries_on_through_voila(voila, visit):
    assert_a_closed_tab_carries_on(visit(f"{voila.url}/voila/render/{PLAY}"))


def test_a_closed_tab_carries_on_in_a_class_over_plain_http(in_class, visit):
    page = visit(in_class(PLAY).replace("127.0.0.1", CLASSROOM_HOST))
    assert not page.evaluate("isSecureContext")
    assert_a_closed_tab_carries_on(page)


@pytest.mark.parametrize(
    "name", ["ways-to-score", "make-the-total", "probability-bench", "is-camp-dice-fair"]
)
def test_one_offer_brings_back_every_activity(in_class, visit, name):
    page = visit(in_class(f"{name}.ipynb").partition("&then")[0] + "&then=/shutthebox/")
    page.evaluate(
        "(stored) => { Object.assign(sessionStorage, stored); }", RELEASED[name]["stored"]
    )
    page.goto(in_class(f"{name}.ipynb"))
    page.wait_for_selector("[data-alive]:not(:has(.stb-body[hidden]))")
    left = page.locator(".stb-message").all_text_contents()
    page = reopened(page)
    offer = SavedWork(page)
    page.wait_for_selector("[data-alive]:not(:has(.stb-body[hidden]))")
    assert page.locator(".stb-message").all_text_contents() != left
    for label in ("Carry on", "Start again"):
        expect(page.get_by_role("button", name=label)).to_have_count(1)
    offer.press("Carry on")
    expect(page.locator(".stb-message")).to_have_text(left)


def test_the_next_child_starts_again_and_the_first_can_still_come_back(in_class, visit):
    first = Board(visit(in_class(PLAY), checks.PHONE))
    expect(first.page.locator(".stb-saved-work")).to_have_count(0)
    assert records(first.page) == {}
    first.set_up({1, 2, 3})
    page = reopened(first.page)
    SavedWork(page)
    page.reload()
    SavedWork(page, by="keyboard").press("Start again")
    second = Board(page)
    second.set_up({4, 5})
    page = reopened(page)
    offer = SavedWork(page)
    expect(offer.dialog.locator(".stb-news").first).to_contain_text("2 cards left")
    offer.dialog.get_by_text("Other work on this lesson").click()
    checks.assert_accessible(page)
    checks.assert_easy_to_touch(page)
    offer.press("Open this work")
    assert Board(page).showing == {1, 2, 3}
    offer.press("Saved work", "Open this work")
    assert (Board(page).showing, len(records(page))) == ({4, 5}, 2)


def test_a_duplicated_tab_and_one_that_carries_on_overwrite_nothing(in_class, visit):
    first = Board(visit(in_class(PLAY)))
    first.set_up({1, 2, 3})
    # A window that a page opens starts with a copy of the tab's storage, as a duplicate does.
    with first.page.expect_popup() as opened:
        first.page.evaluate("void open(location.href)")
    duplicate = Board(opened.value)
    assert duplicate.showing == {1, 2, 3}
    duplicate.set_up({4, 5})
    third = new_tab(first.page)
    SavedWork(third).press("Carry on")
    Board(third).set_up({6})
    third.wait_for_function("localStorage.length === 3")
    for text in ("3 cards left", "2 cards left", "1 card left"):
        assert text in json.dumps(records(third))
    for board, showing in ((first, {1, 2, 3}), (duplicate, {4, 5})):
        board.reload()
        assert board.showing == showing


def test_a_released_record_is_offered_for_seven_days(in_class, visit):
    page = visit(in_class(PLAY), timezone_id="Europe/London")
    Board(page)
    sample = json.loads(SAMPLE.read_text("utf-8"))
    damaged = {f"{key}-{n}": text for key in sample for n, text in enumerate(("{", "null", "7"))}
    page.evaluate("(kept) => { Object.assign(localStorage, kept); }", sample | damaged)
    left = datetime(2026, 6, 5, 13, 5, tzinfo=UTC)
    page = reopened(page, at=left + timedelta(hours=11))
    expect(SavedWork(page).dialog).to_contain_text("This work was left yesterday at 14:05.")
    page = reopened(page, at=left + timedelta(days=7))
    expect(SavedWork(page).dialog).to_contain_text("on Friday 5 June at 14:05.")
    expect(SavedWork(page).dialog).to_contain_text("stays on this device for 7 days")
    assert records(page) == sample
    SavedWork(page).press("Carry on")
    assert position(Board(page)) == ("choose", (4, 5), {2, 3, 4, 5, 6, 7, 9, 10, 11, 12})
    page = reopened(page, at=left + timedelta(days=14, minutes=1))
    assert_no_offer(page)
    assert records(page) == {}


def test_the_same_tab_asks_once_the_sitting_is_over(in_class, visit):
    board = Board(visit(in_class(PLAY)))
    board.press("Roll")
    page, url = board.page, board.page.url
    page.get_by_role("link", name="Lessons").click()
    # Playwright's own clock would hide how the page was reached.
    page.add_init_script("{ const { now } = Date; Date.now = () => now() + 21 * 60_000; }")
    page.goto(url)
    board.ready()
    assert board.phase == "roll"
    SavedWork(page).press("Carry on")
    assert board.phase == "choose"


def test_another_user_of_a_hub_is_neither_offered_the_work_nor_given_it(in_class, visit):
    page = visit("about:blank")
    # What Ann's server, under the same origin, would have left in this browser and this tab.
    ((key, record),) = json.loads(SAMPLE.read_text("utf-8")).items()
    record, route = json.loads(record), "shutthebox:voila/render/play.ipynb"
    in_tab = {f"{route}:{name}": part["saved"] for name, part in record["work"].items()}
    in_tab[f"{route}:tab"] = json.dumps({"owner": "/user/ann/", "record": ""})
    record["left"] = datetime.now(UTC).timestamp() * 1000
    on_device = {key.replace(":/:", ":/user/ann/:"): json.dumps(record)}
    page.add_init_script(
        f"if (location.host) Object.assign(sessionStorage, {json.dumps(in_tab)}),"
        f"Object.assign(localStorage, {json.dumps(on_device)})"
    )
    page.goto(in_class("play.ipynb"))
    assert Board(page).phase == "roll"
    assert_no_offer(page)
    assert records(page) == on_device


def test_a_double_tap_on_the_offer_does_not_reach_the_board(in_class, visit):
    board = Board(visit(in_class(PLAY), checks.PHONE))
    board.press("Roll")
    page = reopened(board.page)
    offer, board = SavedWork(page), Board(page)
    board.root.evaluate("(root) => { window.taps = 0; root.onclick = () => taps++; }")
    offer.button("Carry on").dblclick()
    expect(board.root).to_have_attribute("data-phase", "choose")
    assert page.evaluate("taps") == 0


def test_one_button_erases_every_lesson_and_can_be_undone(in_class, visit):
    page = visit(in_class("probability-bench.ipynb"))
    Widget(page, ".stb-bench:has-text('Simulation lab')").press("Run 1")
    page.goto(in_class(PLAY))
    Board(page).press("Roll")
    page.evaluate("localStorage.notOurs = 'kept'")
    before, page = records(page), reopened(page)
    offer = SavedWork(page)
    offer.press("Erase all saved work")
    assert (len(before), records(page)) == (3, {"notOurs": "kept"})
    offer.press("Undo")
    assert records(page) == before
    offer.press("Erase all saved work", "Close")
    expect(offer.root).to_have_count(0)
    assert_no_offer(reopened(page))


def test_erased_work_does_not_come_back_in_a_tab_that_was_open(in_class, visit):
    first = visit(in_class(PLAY))
    Board(first).press("Roll")
    SavedWork(new_tab(first)).press("Erase all saved work", "Close")
    first.wait_for_function("localStorage.length === 0")
    first.reload()
    assert (Board(first).phase, records(first)) == ("roll", {})


@pytest.mark.parametrize("storage", ["refused", "full"])
def test_a_page_that_cannot_keep_work_says_so_once(in_class, visit, storage):
    page = visit(in_class(PLAY))
    if storage == "refused":
        page.add_init_script(REFUSED)
    else:
        page.evaluate(FILL_UP)
    page.goto(in_class("ways-to-score.ipynb?steps=no"))
    boards, warning = [Board(page), Board(page, 1)], page.get_by_text("it will not be kept")
    expect(warning).to_have_count(0)
    for board in boards:
        board.press("Roll")
        assert board.phase != "roll"
        expect(warning).to_have_count(1)


def test_each_link_keeps_its_game_whether_by_address_or_by_back(in_class, visit):
    board = Board(visit(in_class(PLAY)))
    page, first_link = board.page, board.page.url
    board.press("Roll")
    first = position(board)
    page.goto(f"{first_link}&cards=9&seed=4")
    board.ready()
    expect(board.message).to_contain_text("Your last game is safe")
    board.press("Roll")
    second = position(board)
    for go, expected in (
        (page.go_back, first),
        (page.go_forward, second),
        (lambda: page.goto(first_link), first),
    ):
        go()
        board.ready()
        assert position(board) == expected
    page = reopened(page, f"{first_link}&cards=6")
    SavedWork(page).press("Carry on")
    board = Board(page)
    assert position(board) == first
    board.press("Earlier games")
    board.use(board.dialog.get_by_role("button", name="9 cards"))
    assert position(board) == second
