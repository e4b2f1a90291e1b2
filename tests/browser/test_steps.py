"""A lesson, one step at a time."""

from io import BytesIO

import nbformat
import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from scripts.servers import a_class, running
from tests.browser import checks
from tests.browser.hosts import on_every_host, on_hosts
from tests.browser.players import (
    Activity,
    Board,
    Chooser,
    Steps,
    Widget,
    every_step,
    follow_a_link,
)
from tests.lessons.reading import WITH_ACTIVITIES
from tests.notebooks import words, write_notebook

_BUTTONS_BEHIND_THE_BAR = """() => {
  const barTop = document.querySelector(".stb-steps").getBoundingClientRect().top;
  const buttons = [...document.querySelectorAll(".stb-primary")];
  const first = buttons.filter((button) => button.checkVisibility()).slice(0, 1);
  return first
    .filter((button) => button.getBoundingClientRect().bottom > barTop)
    .map((button) => `${document.title}: ${button.innerText}`);
}"""


@on_every_host
def test_moving_waiting_reloading_and_printing(host, visit):
    page = visit(host.address("make-the-total"), checks.TABLET)
    steps = Steps(page)
    expect(page.locator(".stb-output:visible")).to_have_count(1)
    steps.bar.get_by_role("button", name="Next").dblclick()
    steps.expect(2)
    page.evaluate("skipAhead(700)")
    steps.bar.get_by_role("button", name="Next").press("Enter")
    expect(page.get_by_role("heading", name="Hunt for them")).to_be_focused()

    steps.choose("Were you right?")
    expect(page.get_by_text("First finish step 2, “You roll an 8”.")).to_be_visible()
    checks.assert_accessible(page)
    page.get_by_role("button", name="Go to step 2").click()
    Activity(page).press("4", "That's my guess")
    steps.press("Next", "Next")
    expect(page.get_by_role("button", name="Go to step 3")).to_be_visible()

    steps.press("Next")
    page.get_by_role("textbox").fill("1")
    page.reload()
    Steps(page).expect(5)
    expect(page.get_by_role("textbox")).to_have_value("1")
    printed = " ".join(one.extract_text() for one in PdfReader(BytesIO(page.pdf())).pages)
    assert all(text in printed for text in ("You roll an 8", "Talk about it", "Find every way"))
    assert "Step 5 of" not in printed


def test_links_open_on_the_step_that_they_mean(host, visit):
    page = visit(host.address("ways-to-score", "steps=no"))
    Board(page, 1)
    expect(page.locator("[data-away], .stb-steps:visible, .stb-trouble:visible")).to_have_count(0)
    lesson = page.url.partition("?")[0]
    for ending, step in [
        ("?board=2&scoring=digital", 6),
        ("?players=1", 1),
        ("?step=3", 3),
        ("?theme=dark#Who-wins?", 2),
    ]:
        follow_a_link(page, lesson + ending)
        Steps(page).expect(step)
    follow_a_link(page, lesson.replace("ways-to-score", "what-are-the-chances") + "?dots=yes")
    Steps(page).expect(5)
    # From then on, the place is the pupil's own.
    Steps(page).press("Back")
    page.reload()
    Steps(page).expect(4)


@on_hosts("class", "voila")
def test_carrying_on_tomorrow_opens_where_the_work_had_got_to(host, visit):
    page = visit(host.address("make-the-total"))
    Activity(page, 1).press("Card 8", "Check")
    url, tomorrow = page.url, page.context.new_page()
    page.close()
    tomorrow.goto(url)
    Chooser(tomorrow).carry_on()
    Steps(tomorrow).expect(3)
    Steps(tomorrow).choose("The end")
    # In a class the work is the server's, so the device has nothing to erase.
    expect(tomorrow.get_by_role("button", name="Saved work")).to_have_count(
        int(host.name != "class")
    )


@pytest.mark.parametrize("size", [(1024, 768), (768, 1024)])
def test_every_step_for_the_youngest_fits_a_small_tablet(host, visit, size):
    page = visit(host.address("play"), size)
    youngest = ("match-the-dice", "sum-and-difference", "make-the-total", "ways-to-score")
    for _ in every_step(page, youngest):
        page.wait_for_function("document.documentElement.scrollHeight <= innerHeight")


# These are a Chromebook's window, and a small tablet's on its side, each less the browser's bars.
@pytest.mark.parametrize("size", [(1366, 650), (1024, 690)])
def test_no_main_button_opens_behind_the_bar_of_steps(host, visit, size):
    page = visit(host.address("play"), size, has_touch=True)
    for _ in every_step(page, WITH_ACTIVITIES):
        checks.assert_none_remain(lambda: page.evaluate(_BUTTONS_BEHIND_THE_BAR))


def test_a_question_opens_with_its_button_in_sight_on_a_short_phone(host, visit):
    page = visit(host.address("play"), (375, 700), has_touch=True)
    for _ in every_step(page, ("ways-to-score", "is-camp-dice-fair")):
        checks.assert_none_remain(lambda: page.evaluate(_BUTTONS_BEHIND_THE_BAR))


@pytest.mark.parametrize("size", [(375, 700), (1366, 650)])
def test_a_reply_comes_into_sight_with_its_button_and_a_readable_picture(host, visit, size):
    page = visit(host.address("sum-and-difference"), size, has_touch=True)
    Steps(page).press("Next")
    quiz = Widget(page, ".stb-activity:visible", by="touch")
    quiz.press("8", "Check", "Next", "2", "Check", "Next")
    quiz.press("Both", "Check", "Add", "Check", "Show me")
    checks.assert_none_remain(lambda: page.evaluate(_BUTTONS_BEHIND_THE_BAR))
    picture = quiz.root.locator(".stb-pane > .stb-picture img")
    assert picture.bounding_box()["height"] >= picture.evaluate("(image) => image.naturalHeight")
    quiz.press("Next")
    header = page.locator(".stb-header").bounding_box()
    assert quiz.root.locator(".stb-question").bounding_box()["y"] >= header["y"] + header["height"]


def test_check_comes_into_sight_when_a_phone_asks_for_the_score(host, visit):
    page = visit(host.address("sum-and-difference"), (375, 700), has_touch=True)
    board = Board(page, place=1, by="touch")
    board.set_up({7, 8, 9}, (2, 4))
    board.press("I can't go")
    expect(board.button("Check")).to_be_visible()
    checks.assert_none_remain(lambda: page.evaluate(_BUTTONS_BEHIND_THE_BAR))


def test_a_teachers_headings_make_the_same_steps_for_pupil_and_teacher(visit, tmp_path):
    cells = (
        words("# Mine\n\n## One *&amp;* two\nWords\n\nThree\n---\n```\n## not a heading\n```"),
        "from shutthebox import *\nlater = Quiz(Question('Two?', 2))",
        "",
        words("### Small\n\n<h2>Four</h2>"),
        "later",
    )
    path = write_notebook(tmp_path / "mine.ipynb", *cells)
    titles = ["1. One & two", "2. Three", "3. Four"]
    with running(a_class(path, 1)) as server:
        teacher, page = visit(server.printed("Teacher")), visit(server.printed("Pupils"))
        expect(page.locator(".stb-step-list .stb-step-choice")).to_contain_text(titles)
        expect(teacher.locator(".stb-step-tab")).to_have_text(["Everyone", *titles])
        quiz = Widget(page, ".stb-activity")
        quiz.root.get_by_role("textbox").fill("2")
        quiz.press("Check")
        marks = teacher.locator(".stb-pupil-grid td [role=img]")
        expect(marks.last).to_have_attribute("aria-label", "Right first time")
        expect(teacher.locator("[data-live=results]")).to_be_hidden()
        expect(teacher.get_by_role("button", name="New round")).to_be_hidden()
        for one in (teacher, page):
            one.goto("about:blank")
    notebook = nbformat.read(path, 4)
    notebook.metadata["shutthebox"] = {"steps": False}
    nbformat.write(notebook, path)
    with running(a_class(path, 1)) as server:
        page = visit(server.printed("Pupils"))
        expect(page.get_by_role("heading", level=2)).to_have_count(3)
        expect(page.locator(".stb-steps")).to_have_count(0)
        page.goto("about:blank")
