"""A bare question is a quiz of one, and Open my file has a way back, wherever a lesson runs."""

import pytest
from playwright.sync_api import expect

from scripts.servers import a_class, build_site, running, shutthebox, web_host
from tests.browser import checks
from tests.browser.players import Activity, Notebook, Widget
from tests.browser.test_homework import answer, hand_in
from tests.notebooks import words, write_notebook

CELLS = (
    "from shutthebox import *\nQuestion('Double 617?', 1234)",
    "display(Question('Double 1?', 2))",
    "HandIn()",
)


@pytest.fixture
def lesson(tmp_path):
    (tmp_path / "lessons").mkdir()
    return write_notebook(tmp_path / "lessons" / "doubles.ipynb", words("# Doubles"), *CELLS)


def answer_then_open_an_older_file_and_go_back(page, folder):
    expect(Activity(page, 1).root).to_contain_text("Double 1?")
    answer(Activity(page), "7")
    older = hand_in(page, "Kiwi", folder)
    answer(Activity(page), "1234")
    expect(Activity(page).message).to_have_text("That's right!")

    card = Widget(page, ".stb-hand-in")
    card.root.locator("[type=file]").set_input_files(older)
    card.press("Open it")
    expect(Activity(page).button("Check")).to_be_visible()
    card.reload()
    card.press("Bring back my earlier work")
    expect(Activity(page).message).to_have_text("That's right!")


def test_served(lesson, visit, tmp_path):
    with running(shutthebox("serve", lesson.parent)) as server:
        page = visit(f"{server.url}/voila/render/doubles.ipynb", checks.PHONE)
        Activity(page)
        assert "1234" not in page.locator("main").inner_text()
        answer_then_open_an_older_file_and_go_back(page, tmp_path)
        checks.assert_accessible(page)
        checks.assert_easy_to_touch(page)
        page.goto("about:blank")


@pytest.mark.site
def test_on_the_site(lesson, visit, tmp_path):
    result = build_site(tmp_path / "site", "--from", lesson.parent)
    assert (result.returncode, result.stderr) == (0, "")
    with running(web_host(tmp_path / "site")) as server:
        page = visit(f"{server.url}/doubles.html")
        answer_then_open_an_older_file_and_go_back(page, tmp_path)


def test_in_jupyterlab(lesson, visit, tmp_path):
    with running(shutthebox("lab", lesson.parent)) as server:
        address = f"{server.url}/lab/tree/doubles.ipynb?token={server.token}"
        page = visit(address, (1366, 1800), errors_expected=True)
        notebook = Notebook(page)
        notebook.run_all()
        Widget(page, ".stb-hand-in")
        # A reload shows only the outputs that were saved.
        notebook.menu("File", "Save Notebook")
        answer_then_open_an_older_file_and_go_back(page, tmp_path)
        page.goto("about:blank")


def test_in_a_class(lesson, visit):
    with running(a_class(lesson, 2)) as server:
        teacher, page = visit(server.printed("Teacher")), visit(server.printed("Pupils"))
        answer(Activity(page), "1234")
        answer(Activity(page, 1), "2")
        Activity(page).reload()
        expect(Activity(page).message).to_have_text("That's right!")
        expect(teacher.get_by_label("Right first time").first).to_be_attached()
        for one in (teacher, page):
            one.goto("about:blank")
