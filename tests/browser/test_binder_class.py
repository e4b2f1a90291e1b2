"""A live class on a server like Binder's. test_installs.py has it with Binder's own versions."""

import json
import sys
import time
from itertools import cycle
from pathlib import Path

import pytest
from playwright.sync_api import expect

from scripts.binder import TOKEN, like_binder
from scripts.servers import wait_for
from tests.browser import checks
from tests.browser.hosted_class import (
    pupils_link,
    scan,
    start_a_class,
    stored_copies,
    teach_on_binder,
    wait_for_the_copy,
)
from tests.browser.players import Board
from tests.browser.test_a_term import tap_an_animal
from tests.browser.test_teaching import Teacher

SAMPLE = Path(__file__).parents[1] / "samples" / "class-copy-v1.json"
# Jupyter checks whether it is idle once a minute.
IDLE_SECONDS, CHECK_SECONDS = 30, 60
_STORE_A_COPY = """(copy) => new Promise((resolve) => {
    const opening = indexedDB.open("shutthebox-class-copies", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("copies", { keyPath: "key" });
    opening.onsuccess = () => {
        const writing = opening.result.transaction("copies", "readwrite");
        writing.objectStore("copies").put(copy);
        writing.oncomplete = () => resolve(opening.result.close());
    };
})"""


@pytest.fixture
def start_page(tmp_path):
    with like_binder(sys.executable, tmp_path) as server:
        yield f"{server.url}/user/x/shutthebox/class?token={TOKEN}"


def assert_usable_at_every_size(page):
    for width, height in checks.SIZES.values():
        page.set_viewport_size({"width": width, "height": height})
        checks.assert_easy_to_touch(page)
    checks.assert_accessible(page)


def test_a_whole_lesson_with_a_late_pupil_and_two_kills(visit, tmp_path):
    teach_on_binder(sys.executable, tmp_path, visit)


def test_from_the_gallery_to_a_class_with_no_names(visit, start_page):
    page = visit(start_page.replace("shutthebox/class", "shutthebox/"))
    page.get_by_role("link", name="Teach a live class").click()
    assert_usable_at_every_size(page)
    teacher = start_a_class(page)
    tablet = scan(visit, teacher).tablet
    assert_usable_at_every_size(page)

    page.get_by_label("Lesson").select_option(label="Shut the Box")
    expect(tablet.get_by_role("heading", level=1)).to_have_text("Shut the Box")
    board = Board(tablet)
    board.press("Settings")
    expect(board.dialog.get_by_label("Players")).to_be_visible()
    expect(board.dialog.get_by_role("textbox")).to_have_count(0)

    link = pupils_link(teacher)
    with page.expect_navigation():
        page.get_by_role("button", name="Close joining").click()
    late = visit(link, checks.PHONE, errors_expected=True)
    expect(late.get_by_role("heading")).to_have_text("Joining is closed")
    checks.assert_accessible(late)
    with page.expect_navigation():
        page.get_by_role("button", name="Open joining").click()
    late.get_by_role("link", name="Try again").click()
    Board(late).press("Roll")


def test_the_copy_follows_every_change_and_a_deletion(visit, start_page):
    teacher = start_a_class(visit(start_page, errors_expected=True))
    page, board = teacher.page, Board(scan(visit, teacher).tablet)
    board.press("Roll")
    wait_for_the_copy(page)
    address = page.url
    page.goto("about:blank")
    board.press("Hint")
    page.goto(address)
    copy = wait_for_the_copy(page)
    link = pupils_link(teacher)
    for pupils, window in enumerate(("projector", "classes"), start=2):
        page.goto(f"{address}/{window}")
        Board(visit(link, errors_expected=True)).press("Roll")
        tables = [table for table, _ in wait_for_the_copy(page)["rows"].values()]
        assert tables.count("pupils") == pupils

    assert page.request.post(f"{address}/classes/{copy['id']}", form={"do": "delete"}).ok
    page.goto(address)
    wait_for(lambda: not stored_copies(page), "the copy to be deleted")


def test_a_copy_from_the_first_version_carries_on(visit, start_page):
    page, sample = visit(start_page, errors_expected=True), json.loads(SAMPLE.read_text("utf-8"))
    page.evaluate(_STORE_A_COPY, sample)
    page.reload()
    assert_usable_at_every_size(page)
    page.get_by_role("button", name="Carry on with this class").click()
    teacher = Teacher(page)
    expect(page).to_have_title("Make the total")
    tablet = visit(pupils_link(teacher))
    tap_an_animal(tablet, "Kind Duck")
    assert Board(tablet).dice == (5, 1)
    # The old copy goes only once this Binder's own has been stored.
    wait_for(lambda: sample not in stored_copies(page), "the old copy to go")
    assert wait_for_the_copy(page)["id"] == sample["id"]


def test_after_a_wrong_file_she_can_still_carry_on(visit, start_page):
    page, sample = visit(start_page, errors_expected=True), json.loads(SAMPLE.read_text("utf-8"))
    page.evaluate(_STORE_A_COPY, sample)
    page.get_by_text("Open a saved class").click()
    page.get_by_label("The class's file").set_input_files(SAMPLE.with_name("class-sheet.csv"))
    page.get_by_role("button", name="Open the file").click()
    expect(page.get_by_role("alert")).to_contain_text("not made by Save this class")
    expect(page.get_by_role("button", name="Open the file")).to_have_attribute("value", "carry_on")
    page.get_by_role("link", name="Classes that this browser has kept").click()
    page.get_by_role("button", name="Carry on with this class").click()
    expect(page).to_have_title("Make the total")


def test_the_projector_takes_down_the_square_of_a_binder_that_has_ended(visit, tmp_path):
    with like_binder(sys.executable, tmp_path) as server:
        page = visit(f"{server.url}/user/x/shutthebox/class?token={TOKEN}", errors_expected=True)
        child = scan(visit, start_a_class(page), checks.PHONE)
        page.goto(f"{page.url}/projector")
        expect(page.get_by_alt_text("QR code")).to_be_visible()
        server.process.kill()
        expect(page.get_by_text("or cannot be reached")).to_be_visible(timeout=60_000)
        expect(page.get_by_alt_text("QR code")).to_be_hidden()
        expect(page.get_by_text("Run the same command")).to_be_hidden()
        notice = child.tablet.locator(".stb-cut-off")
        expect(notice.get_by_text(child.animal)).to_be_visible(timeout=60_000)


def test_her_page_asks_before_it_is_closed_but_not_before_its_own_moves(visit, start_page):
    teacher, asked = start_a_class(visit(start_page, errors_expected=True)), []
    page = teacher.page
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    scan(visit, teacher)
    with page.expect_navigation():
        page.get_by_role("button", name="Close joining").click()
    teacher.bar.press("Next class")
    with page.expect_navigation():
        page.get_by_role("button", name="Start a class").click()
    assert asked == []

    scan(visit, teacher)
    expect(teacher.needs).to_contain_text("Here: 1 of 1")
    teacher.bar.press("Pause")
    page.goto("about:blank")
    assert asked == ["beforeunload"]


def test_use_keeps_a_binder_awake_and_open_tabs_do_not(visit, tmp_path):
    with like_binder(sys.executable, tmp_path, idle_seconds=IDLE_SECONDS) as server:
        page = visit(f"{server.url}/user/x/shutthebox/class?token={TOKEN}", errors_expected=True)
        board = Board(scan(visit, start_a_class(page)).tablet)
        warning, until = page.get_by_text("Binder will soon end"), time.monotonic() + CHECK_SECONDS
        board.press("Roll")
        # Whenever the class has been quiet for long enough to be warned, somebody does one thing.
        uses = cycle([lambda: board.press("Card 1"), page.get_by_text("We are still here").click])
        while time.monotonic() < until:
            expect(warning).to_be_visible(timeout=60_000)
            next(uses)()
            expect(warning).to_be_hidden()
        assert server.process.poll() is None

        server.process.wait(120)
        assert "No kernels for" in server.output
        expect(page.get_by_text("This Binder has ended")).to_be_visible(timeout=60_000)
