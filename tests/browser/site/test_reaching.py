"""The ways to a pupil: a link, a code, another site's frame, and a memory stick."""

import pytest
import segno
from playwright.sync_api import expect

from scripts.chromium import CLASSROOM_HOST
from scripts.servers import running, web_host
from tests.browser import checks
from tests.browser.players import Board, Chooser, Widget
from tests.browser.test_bench import run
from tests.browser.test_saved_work import REFUSED, position

pytestmark = pytest.mark.site

SETTINGS = "variation=3&cards=9&doubles_end_turn=no"


def test_copy_link_gives_an_address_a_code_and_a_frame_that_all_work(site, visit, tmp_path):
    home = site.replace("127.0.0.1", CLASSROOM_HOST)
    board = Board(visit(f"{home}play.html?{SETTINGS}&utm_source=email", checks.PHONE))
    board.press("Copy link")
    expect(board.dialog).to_contain_text("Anyone can open this link.")
    link = board.dialog.get_by_label("Link", exact=True).input_value()
    assert link.startswith(f"{home}play.html?")
    assert "utm" not in link
    code = board.dialog.get_by_role("img", name="A QR code for this link")
    assert code.get_attribute("src") == segno.make_qr(link, error="l").svg_data_uri(light="white")
    board.dialog.get_by_text("HTML for a learning platform").click()
    checks.assert_accessible(board.page)
    checks.assert_easy_to_touch(board.page)
    (tmp_path / "index.html").write_text(board.dialog.locator("details textarea").input_value())
    assert Board(visit(link)).showing == set(range(1, 10))
    with running(web_host(tmp_path)) as platform:
        Board(visit(platform.url, errors_expected=True).frames[1]).play_turn(3, "sum", 9, False)


@pytest.mark.parametrize("sandbox", ["", "sandbox='allow-scripts allow-forms allow-downloads'"])
def test_a_frame_plays_where_storage_is_refused(site, visit, tmp_path, sandbox):
    address = f"{site.replace('127.0.0.1', CLASSROOM_HOST)}probability-bench.html"
    frame = f"<iframe src='{address}' width=1000 height=700 {sandbox}></iframe>"
    (tmp_path / "index.html").write_text(f"<link rel=icon href=data:,>{frame}")
    with running(web_host(tmp_path)) as platform:
        page = visit("about:blank")
        page.context.add_init_script(REFUSED)
        page.goto(platform.url)
    inside = page.frames[1]
    Board(inside).play_turn(3, "sum", 9, False)
    lab = Widget(inside, ".stb-bench", 1)
    run(lab, "10")
    expect(lab.root.locator(".stb-progress")).to_have_text("10 turns")
    expect(inside.get_by_text("it will not be kept")).to_have_count(1)
    with page.expect_download():
        lab.press("Download CSV")
    expect(lab.root).to_contain_text("If no file came")


def test_the_one_file_has_everything_and_asks_for_nothing(one_file, visit):
    page, asked = visit(one_file.as_uri(), offline=True), []
    page.on("request", lambda request: asked.append(request.url.partition("?")[0]))
    page.locator("a[href='?page=play']").click()
    board = Board(page)
    board.press("Roll")
    rolled = position(board)
    board.reload()
    assert position(board) == rolled
    board.press("Copy link")
    page.goto(board.dialog.get_by_label("Link", exact=True).input_value().replace("=12", "=7"))
    Chooser(page).carry_on()
    assert Board(page).showing == set(range(1, 8))

    page.get_by_role("link", name="Lessons").click()
    page.locator("a[href='?page=probability-bench']").click()
    lab = Widget(page, ".stb-bench", 1)
    run(lab, "100")
    with page.expect_download() as download:
        lab.press("Download CSV")
    assert len(download.value.path().read_text().splitlines()) == 101

    page.goto(one_file.as_uri())
    page.locator("a[href='?page=notes/products']").click()
    page.get_by_role("link", name="Worksheet and answers").click()
    with page.expect_download() as download:
        page.locator("a[href^='data:application/pdf']").first.click()
    assert download.value.path().read_bytes().startswith(b"%PDF")
    assert {one for one in asked if not one.startswith(("data:", "blob:"))} == {one_file.as_uri()}


def test_a_site_opened_from_its_folder_says_what_to_do(site_folder, visit):
    page = visit((site_folder / "index.html").as_uri())
    expect(page.get_by_text("python -m http.server")).to_be_visible()
    page.locator("a[href='play.html']").click()
    expect(page.get_by_text("--one-file")).to_be_visible()
    Board(page).play_turn(1, "sum", 12, True)
