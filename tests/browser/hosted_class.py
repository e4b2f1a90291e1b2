"""A live class in a teacher's own Jupyter server, for any installation of the package."""

from contextlib import ExitStack
from typing import NamedTuple
from urllib.parse import urlsplit

from playwright.sync_api import Page, expect

from scripts.binder import LAUNCH, TOKEN, like_binder
from scripts.servers import wait_for
from tests.browser import checks
from tests.browser.players import Activity, Board, Steps, nickname
from tests.browser.test_a_term import tap_an_animal
from tests.browser.test_teaching import Teacher, cover, type_an_answer

MARKUP = "<img src=x onerror=alert(1)> is hard"
_STORED_COPIES = """() => new Promise((resolve) => {
    const opening = indexedDB.open("shutthebox-class-copies");
    opening.onsuccess = () => {
        const reading = opening.result.transaction("copies").objectStore("copies").getAll();
        reading.onsuccess = () => resolve(reading.result);
        opening.result.close();
    };
})"""


class Child(NamedTuple):
    tablet: Page
    animal: str


class Taught(NamedTuple):
    """How far a lesson has got."""

    first: Child
    late: Child
    position: object


def start_a_class(page):
    """Goes from the start page to a class that is on “Make the total”."""
    page.get_by_role("button", name="Start a class").click()
    teacher = Teacher(page)
    page.get_by_label("Lesson").select_option(label="Make the total")
    expect(page).to_have_title("Make the total")
    return teacher


def pupils_link(teacher):
    return teacher.page.get_by_role("link", name="Pupils' link").get_attribute("href")


def scan(visit, teacher, size=checks.TABLET):
    tablet = visit(pupils_link(teacher), size, errors_expected=True)
    Steps(tablet)
    return Child(tablet, nickname(tablet))


def stored_copies(page):
    return page.evaluate(_STORED_COPIES)


def wait_for_the_copy(page):
    """Waits until the browser's copy has the same rows as Save this class gives."""
    teachers_page = "".join(page.url.partition("/teacher")[:2])

    def the_copy_if_it_is_current():
        for copy in stored_copies(page):
            file = page.request.get(f"{teachers_page}/classes/{copy['id']}/file").json()
            tables = {name: rows for name, rows in file.items() if isinstance(rows, list)}
            rows = [[name, row] for name in tables for row in tables[name]]
            if sorted(rows, key=repr) == sorted(copy["rows"].values(), key=repr):
                return copy
        return None

    return wait_for(the_copy_if_it_is_current, "the copy to catch up")


def position_on(tablet):
    board = Board(tablet)
    return board.dice, board.showing


def teach(visit, teacher):
    blocked = []
    teacher.page.context.on("console", lambda line: blocked.append(line.text))
    with teacher.page.expect_popup() as opened:
        teacher.page.get_by_role("link", name="Projector").click()
    wall = opened.value
    expect(wall.get_by_alt_text("QR code")).to_be_visible()
    first = scan(visit, teacher)
    first.tablet.on("console", lambda line: blocked.append(line.text))
    Board(first.tablet).press("Roll")
    position = position_on(first.tablet)

    teacher.view.press("2. You roll an 8", "Bring everyone here")
    Steps(first.tablet).expect(2)
    Activity(first.tablet).press("4", "That's my guess")
    teacher.bar.press("Pause")
    late = scan(visit, teacher, checks.PHONE)
    expect(cover(late.tablet)).to_be_visible()
    teacher.bar.press("Resume")
    Steps(late.tablet).expect(2)
    Activity(late.tablet).press("6", "That's my guess")
    teacher.view.press("Project this")
    expect(wall.locator(".stb-bar-count")).to_have_text(["0", "1", "1", "0", "0"])

    teacher.page.get_by_label("Lesson").select_option(label="Products")
    expect(first.tablet.get_by_role("heading", level=1)).to_have_text("Products")
    Steps(first.tablet).choose("Talk about it")
    first.tablet.get_by_role("textbox").fill(MARKUP)
    teacher.view.press("8. Talk about it", "Project these words")
    expect(wall.locator("blockquote")).to_have_text(MARKUP)
    teacher.page.get_by_label("Lesson").select_option(label="Make the total")
    expect(late.tablet.get_by_role("heading", level=1)).to_have_text("Make the total")

    type_an_answer(late.tablet, "13", "4")
    teacher.view.press("Everyone")
    teacher.expect_mark(late.tablet, 5, "Stuck")
    wall.close()
    assert [line for line in blocked if "Content Security Policy" in line] == []
    return Taught(first, late, position)


def assert_the_lesson_goes_on(teacher, taught):
    first, late = taught.first, taught.late
    assert (nickname(first.tablet), position_on(first.tablet)) == (first.animal, taught.position)
    teacher.view.press("Everyone")
    teacher.expect_mark(late.tablet, 5, "Stuck")
    type_an_answer(late.tablet, "5")
    expect(teacher.needs).to_contain_text("Here: 2 of 2")
    expect(teacher.needs).not_to_contain_text(late.animal)
    expect(Activity(late.tablet, 3).message).to_contain_text("That's right!")


def teach_on_binder(python, scratch, visit):
    """Two teachers launch at once. One loses her Binder twice, and the other notices nothing."""

    def launch(user, port=0):
        server = stack.enter_context(like_binder(python, scratch / user, user, 120, port))
        return server, f"{server.url}/user/{user}/shutthebox/class?token={TOKEN}"

    def kill(server, page):
        server.process.kill()
        server.process.wait()
        expect(page.get_by_text("This Binder has ended")).to_be_visible(timeout=60_000)
        expect(taught.first.tablet.get_by_text("shows a new square")).to_be_visible(timeout=60_000)

    def come_back(page):
        teacher = Teacher(page)
        expect(teacher.bar.root).to_contain_text("Ask pupils to scan the new square")
        for child in (taught.first, taught.late):
            child.tablet.goto(pupils_link(teacher))
            tap_an_animal(child.tablet, child.animal)
        return teacher

    with ExitStack() as stack:
        server, address = launch("first")
        teacher = start_a_class(visit(address, errors_expected=True))
        assert TOKEN not in teacher.page.url
        colleague = start_a_class(visit(launch("colleague")[1], errors_expected=True))
        her_pupil = scan(visit, colleague)
        taught, page = teach(visit, teacher), teacher.page
        wait_for_the_copy(page)
        kill(server, page)
        again = page.get_by_role("link", name="Start Binder again").get_attribute("href")
        assert again == f"{LAUNCH}?urlpath=shutthebox%2Fclass"
        with page.expect_download() as download:
            page.get_by_role("button", name="Download the class").click()

        # On the same host, the browser offers its copy.
        server, address = launch("second", urlsplit(server.url).port)
        page.goto(address)
        page.get_by_role("button", name="Carry on with this class").click()
        come_back(page).expect_mark(taught.late.tablet, 5, "Stuck")
        kill(server, page)

        # On another host, she opens the file.
        page.goto(launch("third")[1])
        page.get_by_text("Open a saved class").click()
        page.get_by_label("The class's file").set_input_files(download.value.path())
        page.get_by_role("button", name="Open the file").click()
        assert_the_lesson_goes_on(come_back(page), taught)

        Board(her_pupil.tablet).press("Roll")
        expect(colleague.needs).to_contain_text("Here: 1 of 1")
        page.get_by_role("button", name="End the class").click()
        page.get_by_role("button", name="End it now").click()
        expect(taught.late.tablet.get_by_text("There is no class just now")).to_be_visible()
