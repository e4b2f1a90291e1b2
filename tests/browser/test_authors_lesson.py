"""A lesson from the starter, with what real notebooks hold, is taught on each host."""

import nbformat
import pytest
from PIL import Image
from playwright.sync_api import expect

from scripts.hand_ins import strategies
from scripts.servers import a_class, build_site, running, shutthebox, web_host
from shutthebox.lesson.starter import write_starter
from tests.browser import checks
from tests.browser.players import Widget
from tests.browser.test_homework import hand_in
from tests.notebooks import words, write_notebook

_LOADED = "(images) => images.map((image) => image.complete && image.naturalWidth > 0)"


@pytest.fixture
def folder(tmp_path):
    path, _ = write_starter(str(tmp_path / "lessons" / "bonds"))
    write_starter(str(tmp_path / "lessons" / "another"))
    Image.new("RGB", (60, 20), "teal").save(path.with_name("coins.png"))
    notebook = nbformat.read(path, 4)
    notebook.cells.insert(0, words("![Our school](coins.png)"))
    notebook.cells[3].source += r" It costs \$3 or \$5, or $\frac{1}{2}$ that."
    notebook.cells[-1:-1] = [
        words("## Money"),
        *map(
            nbformat.v4.new_code_cell,
            [
                "from IPython.display import Markdown\nMarkdown('![In an output](coins.png)')",
                "Question('Change?', '-£1.10', picture=pictures.image('coins.png', 'Coins'))",
            ],
        ),
    ]
    nbformat.write(notebook, path)
    return path.parent


def do_the_lesson(page, by):
    first = Widget(page, ".stb-activity", by=by)
    expect(page.locator("h1")).to_have_text("Bonds")
    expect(page.locator("main")).to_contain_text("It costs $3 or $5, or")
    expect(page.locator("mfrac")).to_be_visible()
    expect(page.get_by_text("Gallery card")).to_have_count(0)
    first.press("Hint")
    expect(first.message).to_have_text("Count the empty spaces.")
    type_in(first, "3")

    quiz = Widget(page, ".stb-activity", 1, by=by)
    expect(quiz.root.locator(".stb-question strong")).to_have_text("two")
    quiz.press("Card 1", "Card 9", "Check", "Next")
    quiz.press("8 + 2", "Yes", "5 + 5", "No", "6 + 3", "No", "9 + 2", "No", "Check")
    expect(quiz.root.locator("[data-pointed-at]")).to_have_text("5 + 5")
    checks.assert_accessible(page)
    checks.assert_easy_to_touch(page)
    quiz.use(quiz.root.locator("[data-pointed-at]"))
    quiz.press("Yes", "Check", "Next", "2 + 3", "9 + 1")
    quiz.reload()
    quiz.press("Place 2: 9 + 1", "4 + 4")
    checks.assert_accessible(page)
    quiz.press("9 + 1", "Check")
    expect(quiz.message).to_contain_text("That's right!")

    money = Widget(page, ".stb-activity", 3, by=by)
    type_in(money, "−1.10")
    for description in ("Our school", "In an output", "Coins"):
        assert page.get_by_alt_text(description, exact=True).evaluate_all(_LOADED) == [True]


def type_in(quiz, text):
    box = quiz.root.get_by_role("textbox")
    if quiz.by == "touch":
        expect(box).to_have_attribute("inputmode", "none")
        quiz.press("8", "Check")
        expect(quiz.message).to_contain_text("is too big")
        # No time passes between these taps, and the same key twice is not a double tap.
        for key in ("7", "Rub out", *text):
            quiz.button(key).tap()
    else:
        expect(quiz.root.locator(".stb-number-pad")).to_be_hidden()
        box.fill(text)
    quiz.press("Check")
    expect(quiz.message).to_contain_text("That's right!")


def mark(page, file):
    Widget(page, ".stb-class-work").root.locator("[type=file]").set_input_files(file)
    expect(page.get_by_role("heading", name="Bonds: 1 pupil")).to_be_visible(timeout=60_000)
    expect(page.locator("tbody").get_by_label("Right in the end").first).to_be_visible()


def test_served_and_by_keyboard(folder, visit, tmp_path):
    with running(shutthebox("serve", folder)) as server:
        page = visit(f"{server.url}/voila/render/bonds.ipynb")
        do_the_lesson(page, "keyboard")
        file = hand_in(page, "Kiwi", tmp_path)
        page.goto(f"{server.url}/voila/render/class-work.ipynb")
        mark(page, file)
        page.goto(server.url)
        page.get_by_label("Printables for Bonds").click()
        link = page.get_by_label("Bonds: Answers, A4").evaluate("(link) => link.href")
        assert page.request.get(link).body().startswith(b"%PDF")


@pytest.mark.parametrize("options", [[], ["--kernels"]], ids=["one process", "kernels"])
def test_in_a_class_from_a_folder_and_by_touch(folder, visit, options):
    with running([*a_class(folder, 2), *options]) as server:
        teacher = visit(server.printed("Teacher"))
        teacher.get_by_label("Lesson", exact=True).select_option(label="Bonds")
        expect(teacher).to_have_title("Bonds", timeout=60_000)
        # While a reload waits for its new kernel, the old page retries the one that has ended.
        page = visit(server.printed("Pupils"), checks.PHONE, bool(options), has_touch=True)
        do_the_lesson(page, "touch")
        assert bool(server.kernels()) == bool(options)
        teacher.get_by_role("button", name="2. Your turn").click()
        expect(teacher.locator(".stb-spread-bar[data-right]").first).to_contain_text("1 and 9")
        expect(teacher.get_by_text("5 + 5 does not belong in “No”.").first).to_be_visible()
        for one in (teacher, page):
            one.goto("about:blank")


@pytest.mark.site
def test_on_the_site(folder, visit, tmp_path):
    result = build_site(tmp_path / "site", "--from", folder, "--for-teachers")
    assert (result.returncode, result.stderr) == (0, "")
    assert (tmp_path / "site" / "printables" / "bonds-answers-a4.pdf").is_file()
    assert str(folder) not in (tmp_path / "site" / "class-work.html").read_text("utf-8")
    with running(web_host(tmp_path / "site")) as server:
        page = visit(f"{server.url}/bonds.html", has_touch=True)
        do_the_lesson(page, "touch")
        file = hand_in(page, "Kiwi", tmp_path)
        page.goto(f"{server.url}/class-work.html")
        mark(page, file)


def test_an_output_in_latex_is_still_typeset_on_a_served_page(visit, tmp_path):
    output = "from IPython.display import Math\nMath('x^2')"
    write_notebook(tmp_path / "mine.ipynb", words(r"From \$3 to \$5."), output)
    with running(shutthebox("serve", tmp_path)) as server:
        page = visit(f"{server.url}/voila/render/mine.ipynb")
        expect(page.locator("mjx-container")).to_have_count(1)
        expect(page.get_by_text("From $3 to $5.")).to_be_visible()
        page.goto("about:blank")


def rank_a_class(page):
    files = [
        {"name": name, "mimeType": "application/json", "buffer": text.encode()}
        for name, text in strategies(3)
    ]
    work = Widget(page, ".stb-class-work")
    work.root.locator("[type=file]").set_input_files(files)
    expect(page.locator(".stb-ranking tbody tr")).to_have_count(6, timeout=60_000)
    work.press("Roll")
    expect(page.locator(".stb-shared-rolls tbody tr")).to_have_count(1)
    checks.assert_accessible(page)
    work.press("Projector view")
    expect(page.locator(".stb-ranking")).to_contain_text("Strategy 3")
    work.press("Back to Class work", "1. can_go")
    expect(page.locator("[data-code]").first).to_contain_text("def can_go(showing, roll):")


def test_a_tournament_on_a_served_page(voila, visit):
    rank_a_class(visit(f"{voila.url}/voila/render/class-work.ipynb"))


@pytest.mark.site
def test_a_tournament_on_the_site(site, visit):
    rank_a_class(visit(f"{site}class-work.html"))
