"""One teacher, two classes and the same tablets, from week to week."""

import csv
import signal
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from scripts.pupils import Pupil
from scripts.servers import a_class, running
from shutthebox.runtime.nicknames import picture_of
from tests.browser import checks
from tests.browser.players import Activity, Board, Chooser, Widget, hand_over, nickname


class Teacher:
    def __init__(self, visit, server):
        self.url, self.page = server.url, visit(server.printed("Teacher"), errors_expected=True)

    def click(self, name, role="button"):
        with self.page.expect_navigation():
            self.page.get_by_role(role, name=name).first.click()

    def make(self, name, *names):
        self.page.goto(f"{self.url}/teacher/classes")
        if not self.page.get_by_label("The class's name").is_visible():
            self.page.get_by_text("Make a class").click()
        self.page.get_by_label("The class's name").fill(name)
        self.page.get_by_label("Pupils' names").fill("\n".join(names))
        self.click("Make the class")
        self.click("Pupils' cards", "link")
        cards = self.page.locator(".stb-pupil-cards li")
        return {one: cards.filter(has_text=one).locator("strong").inner_text() for one in names}

    def open_the_class(self, name):
        self.page.goto(f"{self.url}/teacher/classes")
        self.click(name, "link")

    def next_class(self, name):
        """Gives the new period's link for pupils."""
        self.page.goto(f"{self.url}/teacher")
        bar = Widget(self.page, ".stb-steering")
        bar.press("Next class")
        bar.rested()
        bar.dialog.get_by_label("Who is next?").select_option(label=name)
        self.click("Start a class")
        expect(self.page.locator(".stb-period")).to_contain_text(name)
        return self.page.get_by_role("link", name="Pupils' link").get_attribute("href")

    def rows_downloaded_by(self, button):
        with self.page.expect_download() as download:
            button.click()
        return [*csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())]

    def guesses(self):
        Widget(self.page, ".stb-class-view")
        rows = self.rows_downloaded_by(self.page.get_by_role("button", name="Download spreadsheet"))
        return {row["pupil"]: row["Q2.1 guess"] for row in rows if row["Q2.1 guess"]}


def tap_an_animal(tablet, animal):
    with tablet.expect_navigation():
        Chooser(tablet).root.get_by_role("button", name=animal).click()


def guess(tablet, number):
    Activity(tablet).press(number, "That's my guess")


@pytest.fixture
def command(tmp_path):
    return [*a_class("make-the-total", 4), "--data", tmp_path]


def test_two_classes_share_two_tablets_for_two_weeks(visit, command):
    tablets = [visit("about:blank", checks.TABLET, errors_expected=True) for _ in range(2)]
    weeks = [
        {"7B": {"Ann": "4", "Ben": "6", "Cara": "2"}, "7C": {"Dev": "8", "Ella": "4"}},
        {"7C": {"Ella": "6", "Dev": "2"}, "7B": {"Cara": "8", "Ann": "6"}},
    ]
    animals = {}
    for week in weeks:
        with running(command) as server:
            teacher = Teacher(visit, server)
            if not animals:
                animals = teacher.make("7B", *week["7B"]) | teacher.make("7C", *week["7C"])
            for name, guesses in week.items():
                link = teacher.next_class(name)
                for tablet in tablets:
                    # An open page goes back to the code by itself when its period ends.
                    expect(tablet.locator(".stb-nickname")).to_have_count(0)
                    tablet.goto(link)
                for turn, (child, number) in enumerate(guesses.items()):
                    tablet = tablets[turn % 2]
                    if turn >= len(tablets):
                        hand_over(tablet)
                    tap_an_animal(tablet, animals[child])
                    guess(tablet, number)
                assert teacher.guesses() == guesses
            if week is weeks[-1]:
                assert_every_past_lesson_opens(teacher, weeks)
            for tablet in tablets:
                tablet.goto("about:blank")


def assert_every_past_lesson_opens(teacher, weeks):
    page = teacher.page
    for name in ("7B", "7C"):
        for number, week in enumerate(weeks):
            teacher.open_the_class(name)
            with page.expect_navigation():
                page.locator("thead a").nth(number).click()
            assert teacher.guesses() == week[name]
    checks.assert_accessible(page)
    page.get_by_role("button", name="What to reteach").click()
    expect(page.locator(".stb-reteach:visible")).to_contain_text("Make the total")
    teacher.open_the_class("7B")
    checks.assert_accessible(page)
    rows = teacher.rows_downloaded_by(page.get_by_role("link", name="Download spreadsheet"))
    assert [row["pupil"] for row in rows] == ["Ann", "Ben", "Cara", "Ann", "Cara"]
    assert (rows[0]["class"], len({row["pupil id"] for row in rows})) == ("7B", 3)


def test_work_follows_a_pupil_and_the_teacher_puts_a_mix_up_right(visit, command, tmp_path):
    with running(command) as server:
        teacher = Teacher(visit, server)
        animals = teacher.make("7B", "Ann", "Ben")
        link = teacher.next_class("7B")
        first = visit(link, checks.PHONE, errors_expected=True)
        checks.assert_accessible(first)
        checks.assert_easy_to_touch(first)
        tap_an_animal(first, animals["Ann"])
        board = Board(first)
        board.press("Roll")
        position = board.dice, board.showing
        guess(first, "4")

        with closing(sqlite3.connect(tmp_path / "classes.sqlite3")) as disk:
            (card,) = disk.execute("SELECT card FROM pupils WHERE real_name = 'Ann'").fetchone()
        second = visit(f"{server.url}/?card={card}", errors_expected=True)
        expect(second.get_by_text("is open on another device")).to_be_visible()
        second.get_by_role("button", name="Yes, carry on here").click()
        board = Board(second)
        assert ((board.dice, board.showing), nickname(second)) == (position, animals["Ann"])
        expect(first.get_by_text("Who are you?")).to_be_visible()

        teacher.open_the_class("7B")
        teacher.click("Ann", "link")
        teacher.page.get_by_text("Move work").click()
        teacher.page.get_by_label("Was done by").select_option(index=1)
        teacher.click("Move the work")
        expect(second.locator("header .stb-nickname")).to_contain_text(animals["Ben"])
        teacher.page.goto(f"{server.url}/teacher")
        assert teacher.guesses() == {"Ben": "4"}
        teacher.open_the_class("7B")
        teacher.click("Undo")

        teacher.next_class("7B")
        assert teacher.page.locator("[data-state=done]").count() == 0
        teacher.open_the_class("7B")
        teacher.click("Make the total", "link")
        # The server dismisses this page's socket while it answers the form.
        Widget(teacher.page, ".stb-class-view")
        teacher.click("Carry on with this period")
        assert teacher.guesses() == {"Ann": "4"}


def test_two_who_share_have_a_seat_each_and_joint_answers(visit, command):
    with running(command) as server:
        teacher = Teacher(visit, server)
        animals = teacher.make("7B", "Ann", "Ben")
        tablet = visit(teacher.next_class("7B"))
        tablet.get_by_role("link", name="Two of us are sharing").click()
        ann = Chooser(tablet).root.get_by_role("button", name=animals["Ann"])
        place = ann.bounding_box()
        tap_an_animal(tablet, animals["Ann"])
        # A second tap in the same place must not choose a neighbour.
        expect(ann).to_be_disabled()
        assert [ann.bounding_box()[edge] for edge in "xy"] == [place[edge] for edge in "xy"]
        tap_an_animal(tablet, animals["Ben"])
        for picture in map(picture_of, animals.values()):
            expect(Board(tablet).root).to_contain_text(picture)
        guess(tablet, "4")
        assert teacher.guesses() == {"Ann": "4", "Ben": "4"}
        expect(teacher.page.get_by_role("row").filter(has_text="with Ben")).to_contain_text("Ann")

        board = Board(tablet)
        board.press("Roll")
        dice = board.dice
        teacher.open_the_class("7B")
        teacher.click("Ann", "link")
        teacher.page.get_by_text("Delete this pupil").click()
        teacher.click("Delete them for good")
        tap_an_animal(tablet, f"Carry on with the work that {animals['Ben']} shared")
        assert (Board(tablet).dice, nickname(tablet)) == (dice, animals["Ben"])


def test_a_saved_class_opens_on_another_computer(visit, command):
    with running(command) as school, running(a_class("play", 2)) as home:
        teacher, pupil = Teacher(visit, school), visit(school.printed("Pupils"))
        guess(pupil, "6")
        teacher.page.goto(f"{school.url}/teacher/classes")
        teacher.page.locator(".stb-listing a").click()
        teacher.page.get_by_label("The class's name").fill("Owls")
        teacher.click("Keep the class")
        with teacher.page.expect_download() as download:
            teacher.page.get_by_role("link", name="Save this class").click()
        at_home = Teacher(visit, home)
        at_home.page.goto(f"{home.url}/teacher/classes")
        at_home.page.get_by_text("Open a saved class").click()
        at_home.page.get_by_label("A file from").set_input_files(download.value.path())
        at_home.click("Open the file")
        expect(at_home.page.locator("h1")).to_have_text("Owls")
        at_home.click("Make the total", "link")
        assert at_home.guesses() == {nickname(pupil): "6"}


def test_each_child_on_a_tablet_is_called_and_stopping_leaves_the_page_up(visit, command):
    with running(command) as server:
        teacher = Teacher(visit, server)
        animals = teacher.make("7B", "Bartholomew", "Gwendolyn")
        tablet = visit(teacher.next_class("7B"), errors_expected=True)
        name = teacher.page.locator(".stb-pupil-name bdi").first
        assert name.bounding_box()["height"] < 25
        tap_an_animal(tablet, animals["Bartholomew"])
        guess(tablet, "4")
        hand_over(tablet)
        tap_an_animal(tablet, animals["Gwendolyn"])
        guess(tablet, "6")
        desk = Pupil(server.url)
        desk.open_as_the_teacher(server.printed("Teacher"))
        desk.turn_to("desk").act("start_round", values={"same_dice": True})
        desk.drop()
        expect(tablet.locator(".stb-board")).to_be_visible()
        hand_over(tablet)
        tap_an_animal(tablet, animals["Bartholomew"])
        tablet.wait_for_selector("[data-alive]", state="attached")
        expect(tablet.locator(".stb-board")).to_be_visible()

        server.process.send_signal(signal.SIGINT)
        server.process.wait()
        expect(tablet.locator(".stb-lost:visible")).to_have_count(1, timeout=30_000)
