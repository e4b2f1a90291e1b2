"""The site fetches only the language in use, and has it with no network."""

import pytest
from playwright.sync_api import expect

from scripts.servers import running, web_host
from tests.browser.players import Board, Widget
from tests.browser.test_languages import choose_language, expect_language, roll, words
from tests.browser.test_made_up_language import faults_on
from tests.browser.test_saved_work import REFUSED
from tests.made_up import write_catalogue
from tests.sites import built

pytestmark = pytest.mark.site


def test_one_language_is_fetched_and_kept(site_folder, visit):
    with running(web_host(site_folder)) as server:
        page = visit(f"{server.url}/?lang=pl", errors_expected=True)
        ready = words("pl", "✓ Ready to use with no internet.")
        expect(page.get_by_role("status")).to_have_text(ready)
        fetched = server.output
    assert "/files/words-pl-" in fetched
    for other in ("es", "ar"):
        assert not any(name in fetched for name in (f"/{other}-", f"-{other}-", f"-{other}."))

    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.locator("a[href='make-the-total.html']").click()
    board = Board(page)
    position = roll(board)
    expect_language(page, "pl")
    expect(board.root.locator(".stb-who")).to_contain_text("Czerwony")

    choose_language(page, "Español")
    expect(page.locator(".stb-fault[lang=es]")).to_contain_text("inglés")
    board.ready()
    assert (board.dice, board.showing) == position
    page.goto(f"{server.url}/printables/index.html?lang=pl")
    with page.expect_download() as download:
        page.locator("[download$='-pl.pdf']").first.click()
    assert download.value.path().read_bytes().startswith(b"%PDF")


def test_an_english_page_fetches_no_language(site, visit):
    page, asked = visit("about:blank"), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{site}play.html")
    Board(page)
    assert [url for url in asked if "/words-" in url or "/languages/" in url] == []


def test_a_frame_that_can_store_nothing_keeps_its_game_and_its_language(site, visit, tmp_path):
    sandbox = "sandbox='allow-scripts allow-forms'"
    frame = f"<iframe src='{site}play.html' width=1000 height=700 {sandbox}></iframe>"
    (tmp_path / "index.html").write_text(f"<link rel=icon href=data:,>{frame}")
    with running(web_host(tmp_path)) as platform:
        page = visit("about:blank")
        page.context.add_init_script(REFUSED)
        page.goto(platform.url)
    inside = page.frames[1]
    board = Board(inside)
    position = roll(board)
    choose_language(inside, "العربية")
    expect_language(inside, "ar")
    board.ready()
    assert (board.dice, board.showing) == position
    inside.locator(".stb-home").click()
    expect(inside.locator(".stb-gallery")).to_have_attribute("lang", "ar")


def test_the_one_file_has_every_language(one_file, visit):
    page = visit(one_file.as_uri(), offline=True, locale="ar-EG")
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    page.locator("a[href='?page=play']").click()
    board = Board(page)
    position = roll(board)
    choose_language(page, "Español")
    expect_language(page, "es")
    board.ready()
    assert (board.dice, board.showing) == position


def test_someones_own_catalogue_leaves_no_english(tmp_path, visit):
    catalogue = write_catalogue(tmp_path / "fr_XA.po")
    folder = built(tmp_path / "site", "--for-teachers", "--lang", catalogue)
    with running(web_host(folder)) as server:
        page, faults = visit("about:blank"), []
        for path in ("index", "notes/products", "printables/index", "files/licences", "class-work"):
            page.goto(f"{server.url}/{path}.html")
            faults += faults_on(page)
        page.goto(f"{server.url}/what-are-the-chances.html?steps=no&seed=1")
        Widget(page, ".stb-bench")
        assert faults + faults_on(page, 6) == []
