"""“Make the total”, taught from start to finish from the teacher's page."""

import csv
import random
from io import BytesIO

from playwright.sync_api import expect
from pypdf import PdfReader

from scripts.pupils import Pupil
from scripts.servers import a_class, running
from tests import oracle
from tests.browser import checks
from tests.browser.players import Activity, Board, Steps, Widget, follow_a_link, nickname
from tests.hosts.classroom.test_contest import CONTEST


class Teacher:
    def __init__(self, page):
        self.page = page
        self.bar = Widget(page, ".stb-steering")
        self.needs = page.get_by_role("group", name="Who needs me?")

    @property
    def view(self):
        return Widget(self.page, ".stb-class-view")

    def set_the_pace(self, ticks=(), **menus):
        self.bar.press("Pace")
        self.bar.rested()
        for label, option in menus.items():
            self.bar.dialog.get_by_label(label.replace("_", " ")).select_option(label=option)
        for label in ticks:
            self.bar.dialog.get_by_label(label).click()
        self.bar.press("Set the pace")

    def expect_mark(self, pupil, step, state):
        row = self.page.get_by_role("row").filter(has_text=nickname(pupil))
        expect(row.get_by_role("img").nth(step - 1)).to_have_attribute("aria-label", state)


def cover(page):
    return page.get_by_role("dialog", name="Look at your teacher")


def type_an_answer(page, *answers):
    quiz = Activity(page, 3)
    for answer in answers:
        quiz.root.get_by_role("textbox").fill(answer)
        quiz.press("Check")
    return quiz


def test_a_whole_lesson_with_a_late_pupil_and_a_kill(visit, tmp_path):
    def join(size=checks.TABLET):
        page = visit(server.printed("Pupils"), size, errors_expected=True)
        Steps(page)
        return page

    with running([*a_class("make-the-total", 3), "--data", tmp_path]) as server:
        teacher = Teacher(visit(server.printed("Teacher"), errors_expected=True))
        expect(teacher.needs).to_be_hidden()
        teacher.set_the_pace(["How many"], To_step="1. Start")
        with teacher.page.expect_popup() as opened:
            teacher.page.get_by_role("link", name="Projector").click()
        wall = opened.value
        expect(wall.get_by_alt_text("QR code")).to_be_visible()
        first, second = join(), join(checks.PHONE)

        board = Board(first)
        board.set_up(range(1, 10), (5, 3))
        board.press("Card 9", "Turn over")
        first.get_by_role("button", name="Next").click(force=True)
        expect(Steps(first).bar).to_contain_text("Wait here for your teacher.")
        teacher.view.press("1. Start")
        expect(teacher.view.root).to_contain_text("One too many")

        teacher.view.press("2. You roll an 8", "Keep everyone here")
        for page, guess in ((first, "4"), (second, "6")):
            Steps(page).expect(2)
            Activity(page).press(guess, "That's my guess")
        teacher.view.press("Project this")
        expect(wall.locator(".stb-bar-count")).to_have_text(["0", "1", "1", "0", "0"])
        expect(wall.locator("[data-right]")).to_have_count(0)
        checks.assert_accessible(wall)

        teacher.set_the_pace(To_step="5. Card puzzles", Bring_everyone_to="3. Hunt for them")
        Steps(first).expect(3)
        for way in oracle.allowed(3, range(1, 10), (5, 3)):
            Activity(first, 1).press(*(f"Card {card}" for card in way), "Check")
        Activity(first, 1).press("That's all of them")
        Activity(second, 1).press("Card 8", "Check")
        teacher.view.press("Everyone")
        teacher.expect_mark(first, 3, "Right first time")
        teacher.view.use(teacher.view.root.get_by_role("button", name=nickname(first)))
        teacher.page.get_by_label("Put it beside").select_option(label=nickname(second))
        expect(teacher.page.locator(".stb-activity-copy .stb-progress")).to_have_text(
            ["6 found", "1 found"]
        )
        checks.assert_accessible(teacher.page)
        teacher.view.press("Project this work, with no names")
        # A finished hunt says how many ways there are, and that answer is held back.
        expect(wall.get_by_text("might give away an answer")).to_be_visible()
        assert "6 ways" not in wall.content()
        teacher.bar.press("Project it anyway")
        expect(wall.locator(".stb-work-title")).to_have_text(["Pupil A", "Pupil B"])
        assert nickname(first) not in wall.content()

        reveal = Activity(first, 2)
        expect(reveal.message).to_contain_text("Your teacher will give the answer soon.")
        quiz = type_an_answer(second, "13", "4")
        expect(teacher.needs.get_by_role("button").first).to_contain_text(nickname(second))
        quiz.root.get_by_role("textbox").fill("5")
        teacher.bar.press("Pause")
        expect(cover(second)).to_contain_text(nickname(second))
        second.keyboard.press("Escape")
        second.keyboard.press("Escape")
        expect(cover(second)).to_be_visible()
        checks.assert_accessible(second)
        server.process.kill()

    port = int(server.url.split(":")[2])
    with running([*a_class("make-the-total", 3, port), "--data", tmp_path]) as server:
        late = join()
        expect(cover(late)).to_be_visible()
        expect(teacher.page.get_by_text("The class has stopped").first).to_be_hidden()
        teacher.expect_mark(second, 5, "Stuck")
        teacher.bar.press("Resume")
        Steps(late).expect(3)
        expect(teacher.needs).to_contain_text("Here: 3 of 3")
        Steps(second).expect(5)
        expect(second.get_by_role("textbox")).to_have_value("5")
        Activity(second, 3).press("Check")
        teacher.bar.press("Give the answer")
        reveal.press("Show the answer")
        expect(reveal.message).to_contain_text("The answer is 6")

        # An arrow key only looks through the menu.
        menu = teacher.page.get_by_label("Lesson")
        menu.press("ArrowDown")
        expect(teacher.bar.button("Move the class")).to_be_visible()
        teacher.bar.press("Pause", "Resume")
        expect(teacher.page).to_have_title("Make the total")
        menu.select_option(label="Products")
        for page in (first, second, late):
            expect(page.get_by_role("heading", level=1)).to_have_text("Products")
        Steps(late).choose("Talk about it")
        late.get_by_role("textbox").fill("<i>7 and 11</i> are hard")
        teacher.view.press("8. Talk about it", "Project these words")
        expect(wall.locator("blockquote")).to_have_text("<i>7 and 11</i> are hard")
        teacher.page.get_by_label("Lesson").select_option(label="Make the total")
        expect(second.get_by_role("heading", level=1)).to_have_text("Make the total")
        Steps(second).expect(5)
        expect(Activity(second, 3).message).to_contain_text("That's right!")

        teacher.view.press("7. Talk about it", "Bring everyone here", "Everyone")
        Steps(late).expect(7)
        Activity(late, 5).press("three cards, because more cards go.")
        teacher.view.press("8. Show what you know", "Bring everyone here", "Everyone")
        Steps(late).expect(8)
        Steps(late).press("Next")
        expect(late.get_by_text("nothing to hand in")).to_be_visible()
        teacher.expect_mark(late, 7, "Done")
        for width, height in checks.SIZES.values():
            teacher.page.set_viewport_size({"width": width, "height": height})
            checks.assert_easy_to_touch(teacher.page)
        checks.assert_accessible(teacher.page)
        with teacher.page.expect_download() as download:
            teacher.view.press("Download spreadsheet")
        rows = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
        guesses = {row["pupil"]: row["Q2.1 guess"] for row in rows}
        assert guesses == {nickname(first): "4", nickname(second): "6", nickname(late): ""}
        teacher.view.press("What to reteach")
        (sheet,) = PdfReader(BytesIO(teacher.page.pdf())).pages
        assert "4 + 13 makes 17" in sheet.extract_text()
        assert "Class code" not in sheet.extract_text()


def test_in_free_play_a_pupil_is_called_back_and_then_kept_on_the_page(visit):
    with running(a_class("play", 3)) as server:
        teacher, page = Teacher(visit(server.printed("Teacher"))), visit(server.printed("Pupils"))
        Board(page).press("Roll")
        elsewhere = f"{server.url}/voila/render/camp-dice.ipynb"
        follow_a_link(page, elsewhere)
        Widget(page, ".stb-camp")
        teacher.set_the_pace(["Bring everyone back"])
        assert Board(page).phase != "roll"
        teacher.set_the_pace(["Keep everyone on this lesson"])
        page.goto(elsewhere, referer=page.url, wait_until="commit")
        page.wait_for_url("**/play.ipynb")
        assert Board(page).phase != "roll"


def play_carelessly(pupil, chance):
    while pupil.view["phase"] != "over":
        if pupil.view["phase"] == "choose":
            showing = {card["number"] for card in pupil.view["cards"] if not card["over"]}
            dice = tuple(face["number"] for face in pupil.view["dice"]["faces"])
            for card in chance.choice(sorted(map(sorted, oracle.allowed(3, showing, dice)))):
                pupil.act("choose", card=card)
        pupil.act(pupil.view["primary"]["action"]["type"])


def test_a_contests_winners_fit_on_the_projector(visit):
    with running(a_class("play", 30)) as server:
        teacher, desk = Teacher(visit(server.printed("Teacher"))), Pupil(server.url)
        desk.open_as_the_teacher(server.printed("Teacher"))
        desk.turn_to("desk").act("start_round", values=CONTEST)
        for number in range(30):
            pupil = Pupil(server.url)
            pupil.open(server.printed("Pupils"))
            play_carelessly(pupil, random.Random(number))
            pupil.leave()
        desk.drop()
        with teacher.page.expect_popup() as opened:
            teacher.page.get_by_role("link", name="Projector").click()
        wall = opened.value
        Widget(teacher.page, "[data-live=results] .stb-root").press("Project this")
        winners = wall.locator(".stb-panel").filter(has_text="Lowest totals")
        for width, height in ((1024, 768), (1280, 720), (1366, 768), (1920, 1080)):
            wall.set_viewport_size({"width": width, "height": height})
            expect(winners).to_be_in_viewport(ratio=1)


def test_the_whole_grid_stays_on_the_screen_under_steerings_notices(visit):
    with running(a_class("make-the-total", 30)) as server:
        teacher = Teacher(visit(server.printed("Teacher"), checks.PROJECTOR))
        pupils = [Pupil(server.url) for _ in range(30)]
        for pupil in pupils:
            pupil.fetch(server.printed("Pupils"))
            pupil.open("/voila/render/play.ipynb")
        teacher.set_the_pace(["How many"], To_step="2. You roll an 8")
        teacher.bar.press("Pause")
        expect(teacher.bar.button("Resume")).to_be_visible()
        expect(teacher.page.locator(".stb-pupil-away")).to_have_text(["other page"] * 30)
        for table in teacher.page.locator(".stb-pupil-grid").all():
            expect(table).to_be_in_viewport(ratio=1)
        for pupil in pupils:
            pupil.leave()
