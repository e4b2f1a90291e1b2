"""A class in real browsers: the teacher's page and the pupils' own."""

import csv

import psutil
import pytest
from playwright.sync_api import expect

from scripts.chromium import CLASSROOM_HOST
from scripts.servers import a_class, running
from shutthebox.lesson.gallery.lessons import lessons_in, shipped_lessons
from tests.browser import checks
from tests.browser.players import Board, Camp, Chooser, Widget, follow_a_link, nickname
from tests.notebooks import words, write_notebook


class Teacher:
    def __init__(self, page):
        self.page = page
        self.desk = Widget(page, "[data-live=desk] .stb-root")
        self.chart = Widget(page, "[data-live=results] .stb-root")
        self.count = self.chart.root.locator(".stb-progress")

    def start_round(self, ticks=(), **choices):
        self.desk.press("New round")
        self.desk.rested()
        for label in ticks:
            self.desk.dialog.get_by_label(label).click()
        for label, option in choices.items():
            self.desk.dialog.get_by_role("combobox", name=label).select_option(label=option)
        self.desk.press("Start the round")


@pytest.fixture(scope="module")
def server():
    with running(a_class("play", 2)) as server:
        yield server


def test_a_lesson_from_the_code_to_the_download(server, visit):
    teacher = Teacher(visit(server.printed("Teacher")))
    assert "key" not in teacher.page.url
    checks.assert_on_first_screen(teacher.page, ".stb-joining")
    # As on a school's network, this address is not one that browsers treat as secure.
    page = visit(server.url.replace("127.0.0.1", CLASSROOM_HOST), checks.PHONE, has_touch=True)
    assert not page.evaluate("isSecureContext")
    checks.assert_accessible(page)
    checks.assert_easy_to_touch(page)
    page.get_by_label("Type the code").fill(teacher.page.inner_text(".stb-class-code"))
    page.get_by_role("button", name="Join").tap()
    boards = [Board(page, by="touch"), Board(visit(server.printed("Pupils")))]
    checks.assert_accessible(page)
    checks.assert_on_first_screen(page, ".stb-actions")
    expect(teacher.desk.root).to_contain_text(nickname(page))

    teacher.start_round(["The same dice", "A double ends"], Variation="Make the total", Cards="9")
    for board in boards:
        expect(board.message).to_contain_text("Everyone has the same dice")
    score, same = (board.play_turn(3, "sum", 9, False) for board in boards)
    assert score == same
    boards[0].reload()
    teacher.chart.root.get_by_label("Type or paste scores").fill("43")
    expect(teacher.count).to_have_text("2 scores")
    teacher.chart.press("Add", "Show the exact answers")
    expect(teacher.chart.root).to_contain_text("best play for a low score")
    teacher.chart.root.get_by_text("Remove a result or a file").click()
    teacher.chart.press("Remove 43")
    expect(teacher.count).to_have_text("2 scores")
    teacher.chart.press("Undo")
    with teacher.page.expect_download() as download:
        teacher.chart.press("Download CSV")
    rows = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    assert [int(row["score"]) for row in rows] == [score, score, 43]

    for scheme, (width, height) in zip(
        ("light", "dark", "light"), checks.SIZES.values(), strict=True
    ):
        teacher.page.emulate_media(color_scheme=scheme)
        teacher.page.set_viewport_size({"width": width, "height": height})
        checks.assert_accessible(teacher.page)
        checks.assert_easy_to_touch(teacher.page)


def test_every_lesson_opens_for_a_pupil(server, visit):
    page = visit(server.printed("Pupils"))
    for lesson in lessons_in(shipped_lessons()):
        page.get_by_role("link", name="Lessons").click()
        page.get_by_role("link", name=lesson.title, exact=True).click()
        page.wait_for_selector("[data-alive]", timeout=90_000)
        expect(page.locator(".stb-body")).to_have_count(page.locator("[data-widget]").count())
        expect(page.locator(".stb-fault, .stb-body[hidden]")).to_have_count(0)


def test_a_round_leaves_a_lessons_second_board_alone(visit):
    with running(a_class("ways-to-score", 1)) as server:
        teacher, page = Teacher(visit(server.printed("Teacher"))), visit(server.printed("Pupils"))
        first, second = Board(page), Board(page, 1)
        cards = second.showing
        teacher.start_round(Cards="4")
        expect(first.message).to_contain_text("Round 2! Make the total, 4 cards")
        assert (second.showing, first.turn_to().showing) == (cards, {1, 2, 3, 4})
        follow_a_link(page, f"{server.url}/voila/render/what-are-the-chances.ipynb?steps=no")
        expect(page.get_by_text("Look at your teacher's screen!")).to_be_visible(timeout=60_000)
        expect(page.get_by_label("Type or paste scores")).to_be_hidden()
        for one in (teacher.page, page):
            one.goto("about:blank")


def test_open_pages_come_back_by_themselves_after_the_server_is_killed(visit, tmp_path):
    with running([*a_class("play", 1), "--data", tmp_path]) as first:
        teacher = Teacher(visit(first.printed("Teacher"), errors_expected=True))
        board = Board(visit(first.printed("Pupils"), errors_expected=True))
        board.play_turn(1, "sum", 12, True)
        board.press("Next turn", "Roll")
        position, counted = (board.dice, board.showing), 1 + (board.phase == "ended")
        first.process.kill()
    expect(board.root).to_contain_text("lost its connection")
    expect(teacher.desk.root).to_contain_text("The class has stopped")
    with running([*a_class("play", 1, int(first.url.split(":")[2])), "--data", tmp_path]):
        expect(board.root).not_to_contain_text("lost its connection")
        board.ready()
        assert (board.dice, board.showing) == position
        expect(teacher.desk.root).to_contain_text("1 pupil here")
        expect(teacher.desk.root.get_by_text("The class has stopped")).to_be_hidden()
        expect(teacher.count).to_contain_text(f"{counted} score")


def test_a_teachers_own_notebook_with_stock_widgets(visit, tmp_path):
    sources = (
        "from shutthebox import CampDice\nCampDice(players=3, markers=1)",
        "import ipywidgets\nbutton = ipywidgets.Button(description='Mine')\n"
        "button.on_click(lambda it: setattr(it, 'description', 'Pressed'))\nbutton",
    )
    (tmp_path / "a b.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>'
    )
    pictures = words('![one](a%20b.svg) <img alt="two" src="a b.svg">')
    write_notebook(tmp_path / "Year 5 & 6.ipynb", *sources, pictures)
    with running(a_class(tmp_path / "Year 5 & 6.ipynb", 1)) as server:
        teacher = Teacher(visit(server.printed("Teacher")))
        page = visit(server.printed("Pupils"))
        page.get_by_role("button", name="Mine").click()
        expect(page.get_by_role("button", name="Pressed")).to_be_visible()
        for picture in ("one", "two"):
            expect(page.get_by_alt_text(picture)).to_have_js_property("naturalWidth", 7)
        seat = Camp(page).play_game()
        wins = teacher.chart.root.locator("dd")
        expect(wins).to_have_text(["1 (100%)" if n == seat else "0 (0%)" for n in range(3)])
        url = page.url
        page.goto("about:blank")
        page = page.context.new_page()
        page.goto(url)
        Chooser(page).carry_on()
        expect(Camp(page).button("Play again")).to_be_visible()
        for one in (teacher.page, page):
            one.goto("about:blank")


def test_a_pupil_sees_slow_work_and_has_a_way_back_from_a_fault(visit, tmp_path):
    fragile = (
        "board = ShutTheBox(variation=3, doubles_end_turn=False)\n"
        "draw = board._presenter._view\n"
        "board._presenter._view = lambda: 1 / 0 if board._presenter.turn.chosen else draw()\n"
        "board"
    )
    cells = "from shutthebox import *", fragile, "SimulationLab(Rules())"
    with running(a_class(write_notebook(tmp_path / "mine.ipynb", *cells), 1)) as server:
        page = visit(server.printed("Pupils"))
        board, lab = Board(page), Widget(page, ".stb-bench")
        lab.press("Run 1")
        (worker,) = psutil.Process(server.process.pid).children()
        worker.suspend()
        rival = lab.root.get_by_label("Compare with")
        rival.select_option("most cards")
        lab.button("Run 100").click()
        expect(lab.root.get_by_text("Working it out…")).to_be_in_viewport()
        expect(rival).to_have_value("most cards")
        board.press("Roll")
        worker.resume()
        expect(lab.root).to_contain_text("101 turns")
        expect(lab.root.get_by_text("Working it out…")).to_have_count(0)

        dice = board.dice
        board.choose(1)
        expect(board.root).to_contain_text("Something went wrong on this page")
        assert "ZeroDivisionError" not in page.content()
        with page.expect_navigation():
            board.button("Carry on").click()
        board.ready()
        assert board.dice == dice
