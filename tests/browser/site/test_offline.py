"""One visit keeps every lesson, and a new build replaces the old one whole."""

import json

import pytest
from playwright.sync_api import expect

from scripts.chromium import CLASSROOM_HOST
from scripts.servers import fetch, running, web_host
from tests.browser.players import Board, Chooser, Widget
from tests.browser.test_bench import run
from tests.browser.test_saved_work import position, reopened
from tests.lessons.reading import LESSONS, PROGRAMMING
from tests.notebooks import words, write_notebook
from tests.sites import built

pytestmark = pytest.mark.site


def wait_until_kept(gallery):
    expect(gallery.get_by_role("status")).to_contain_text("Ready to use with no internet.")


def build_one_lesson(folder, title):
    board = "from shutthebox import ShutTheBox\nShutTheBox(variation=3, doubles_end_turn=False)"
    write_notebook(folder / "mine.ipynb", words(f"# {title}"), board)
    return built(folder / "site", "--from", folder)


def test_after_the_gallery_everything_works_with_the_host_gone(site_folder, visit):
    with running(web_host(site_folder.parent)) as server:
        home = f"{server.url}/maths/"
        page = visit(home, errors_expected=True)
        wait_until_kept(page)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page = reopened(page)
    wait_until_kept(page)
    for name, lesson in LESSONS.items():
        page.goto(f"{home}{name}.html?seed=1")
        expect(page).to_have_title(lesson.title)
        if name not in PROGRAMMING:
            page.wait_for_selector("[data-alive]")
    page.goto(f"{home}probability-bench.html")
    lab = Widget(page, ".stb-bench", 1)
    run(lab, "100")
    expect(lab.root.locator(".stb-progress")).to_have_text("100 turns")
    for path, kind in [
        ("printables/index.html", "pdf"),
        ("printables/index.html", "docx"),
        ("best-play.html", "ipynb"),
    ]:
        page.goto(home + path)
        with page.expect_download() as download:
            page.locator(f"[download$={kind}]").first.click()
        published = next(site_folder.rglob(f"{download.value.suggested_filename}*"))
        assert download.value.suggested_filename.endswith(kind)
        assert download.value.path().read_bytes() == published.read_bytes()


def test_one_lesson_is_enough_of_a_visit(site_folder, visit):
    with running(web_host(site_folder)) as server:
        page = visit(f"{server.url}/play.html", errors_expected=True)
        Board(page)
        page.evaluate("skipAhead(10000)")
        page.wait_for_function("navigator.serviceWorker.controller")
    page.goto(f"{server.url}/make-the-total.html")
    Board(page).play_turn(3, "sum", 9, False)


def test_over_plain_http_it_plays_and_promises_nothing(site, visit):
    page = visit(site.replace("127.0.0.1", CLASSROOM_HOST))
    expect(page.locator(".stb-offline")).to_be_hidden()
    page.locator("a[href='play.html']").click()
    Board(page).play_turn(1, "sum", 12, True)


def test_a_new_build_comes_at_the_next_visit_and_keeps_the_work(tmp_path, visit):
    with running(web_host(build_one_lesson(tmp_path, "Monday"))) as server:
        gallery = visit(server.url, errors_expected=True)
        wait_until_kept(gallery)
        page = gallery.context.new_page()
        page.goto(f"{server.url}/mine.html")
        board = Board(page)
        board.press("Roll")
        rolled = position(board)
        for title in ("Tuesday", "Wednesday"):
            build_one_lesson(tmp_path, title)
            gallery.reload()
            expect(gallery.get_by_text(title)).to_be_visible()
            wait_until_kept(gallery)
        board.press("Hint")
        assert (page.title(), position(board)) == ("Monday", rolled)
        assert len(page.evaluate("caches.keys()")) == 2
    page = reopened(page)
    Chooser(page).carry_on()
    assert (page.title(), position(Board(page))) == ("Wednesday", rolled)


def test_a_pack_of_the_build_before_is_served_whatever_its_extension(tmp_path, visit):
    with running(web_host(build_one_lesson(tmp_path, "Monday"))) as server:
        page = visit(server.url)
        older = "files/maths-0123456789ab.pack"
        wait_until_kept(page)
        keep = """async (path) => {
            const [build] = await caches.keys();
            await (await caches.open(build)).put(path, new Response("NumPy"));
        }"""
        page.evaluate(keep, older)
        build_one_lesson(tmp_path, "Tuesday")
        page.reload()
        wait_until_kept(page)
        assert page.evaluate("async (path) => (await fetch(path)).text()", older) == "NumPy"


def test_a_half_uploaded_build_is_not_kept_and_the_old_one_stays(tmp_path, visit):
    site = build_one_lesson(tmp_path, "Monday")
    monday = (site / "mine.html").read_bytes()
    with running(web_host(site)) as server:
        page = visit(server.url, errors_expected=True)
        wait_until_kept(page)
        build_one_lesson(tmp_path, "Tuesday")
        (site / "mine.html").write_bytes(monday)
        page.reload()
        expect(page.get_by_role("status")).to_contain_text("could not be saved")
    page.reload()
    page.get_by_text("Monday").click()
    Board(page).play_turn(3, "sum", 12, False)


def test_it_can_go_on_a_home_screen(site, visit):
    page = visit(site)
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (found["errors"], found["manifest"]["startUrl"]) == ([], f"{site}index.html")
    icons = json.loads(found["data"])["icons"]
    assert {icon["sizes"] for icon in icons} == {"192x192", "512x512"}
    assert all(fetch(f"{site}files/{icon['src']}")[1].startswith(b"\x89PNG") for icon in icons)
