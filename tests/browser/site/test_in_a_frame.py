"""Safari erases the storage of another site's frame, so the work needs a way out of it."""

import pytest
from playwright.sync_api import expect

from scripts.chromium import CLASSROOM_HOST
from scripts.servers import running, web_host
from tests.browser import checks
from tests.browser.players import Board, Chooser, SavedWork
from tests.browser.test_saved_work import position, reopened

pytestmark = pytest.mark.site

WARNING = "Your work may not be kept inside this website."
LINK = "Keep it in a new tab"


@pytest.fixture
def framed(site, visit, tmp_path):
    def open_frame(attributes="", size=checks.PROJECTOR):
        address = f"{site.replace('127.0.0.1', CLASSROOM_HOST)}play.html?cards=9&seed=1"
        frame = f"<iframe src='{address}' style='width: 100%; height: 720px' {attributes}></iframe>"
        (tmp_path / "index.html").write_text(f"<link rel=icon href=data:,>{frame}")
        with running(web_host(tmp_path)) as platform:
            return visit(platform.url, size, errors_expected=True).frames[1]

    return open_frame


@pytest.mark.parametrize(
    "attributes", ["", "sandbox='allow-scripts allow-popups allow-popups-to-escape-sandbox'"]
)
def test_the_work_goes_to_a_tab_of_its_own_and_is_kept_there(framed, attributes):
    inside = framed(attributes)
    board = Board(inside)
    expect(inside.get_by_text(WARNING)).to_have_count(0)
    board.play_turn(1, "sum", 9, True)
    board.press("Next turn", "Roll")
    played = position(board)
    expect(inside.get_by_text(WARNING)).to_be_visible()
    # An address would stay in the browser's history.
    assert "events" not in inside.get_by_role("link", name=LINK).get_attribute("href")
    with inside.page.context.expect_page() as opened:
        inside.get_by_role("link", name=LINK).click()
    tab = opened.value
    for _ in ("today", "another day"):
        offer = Chooser(tab)
        expect(offer.dialog).to_contain_text("7 days")
        offer.carry_on()
        assert position(Board(tab)) == played
        expect(tab.get_by_text(WARNING)).to_have_count(0)
        tab = reopened(tab)


def test_a_frame_promises_nothing(framed):
    inside = framed()
    Board(inside).press("Roll")
    saved = SavedWork(inside)
    saved.press("Saved work")
    expect(saved.dialog).to_contain_text(WARNING)
    expect(saved.dialog).not_to_contain_text("on this device")


def test_a_frame_that_may_not_open_tabs_says_what_to_do(framed):
    inside = framed("sandbox='allow-scripts allow-same-origin'", checks.PHONE)
    Board(inside).press("Roll")
    inside.get_by_role("link", name=LINK).click()
    expect(inside.get_by_text("If no tab opened, tell your teacher")).to_be_visible()


@pytest.mark.parametrize("work", ['{"cut', "7", '{"a":null}'])
def test_damaged_work_opens_a_fresh_game(site, visit, work):
    page = visit("about:blank")
    page.add_init_script(f"window.name = {f'stb-work:{work}'!r}")
    page.goto(f"{site}play.html")
    Board(page).play_turn(1, "sum", 12, True)
