"""Practice from day to day: on a device, in a class's records, and in Class work."""

from datetime import datetime, timedelta
from io import BytesIO

from playwright.sync_api import expect
from pypdf import PdfReader

from scripts.servers import a_class, running
from shutthebox.games.box.practice.skills import FACTS
from tests.browser import checks
from tests.browser.hosts import on_hosts
from tests.browser.players import Board, Chooser, Widget, hand_over, nickname
from tests.browser.test_a_term import Teacher, tap_an_animal
from tests.browser.test_homework import add, hand_in


def do_the_puzzles(page, wrong_answers=None):
    board = Board(page)
    board.press("Let's go")
    while board.root.get_attribute("data-screen") == "puzzle":
        asked = board.message.inner_text(), board.dice
        fact = next(fact for fact in FACTS.values() if (fact.prompt, fact.roll) == asked)
        if fact.key in (wrong_answers or {}):
            board.press(f"Card {wrong_answers[fact.key]}", "Turn over")
        board.choose(*fact.answer)
        board.press("Turn over")
        board.use(board.root.locator(".stb-primary").first)
    while board.phase != "over":
        board.press("Roll")
        if board.phase == "choose":
            board.press("Hint", "Hint")
            board.choose(*board.root.locator("[data-hinted]").all_inner_texts())
            board.press("Turn over")
    board.press("My garden")


@on_hosts("voila", "site")
def test_it_outlasts_a_holiday_belongs_to_one_animal_and_is_handed_in(host, visit, tmp_path):
    page = visit(host.address("practice"), checks.TABLET)
    do_the_puzzles(page, {"6": 5})
    owner, file = nickname(page), hand_in(page, "Zoë", tmp_path)
    hand_over(page)
    Board(page)
    expect(page.locator(".stb-flower")).to_have_count(0)

    later = page.context.new_page()
    page.close()
    later.clock.set_fixed_time(datetime.now() + timedelta(days=60))
    later.goto(host.address("practice"))
    Chooser(later).carry_on(owner)
    expect(later.locator(".stb-flower")).to_have_count(1)
    # The name that was typed has expired, as any other work would.
    assert "Zoë" not in later.evaluate("JSON.stringify(localStorage)")

    work = add(visit(host.address("class-work")), [file, hand_in(later, "", tmp_path)])
    expect(work.root).to_contain_text("Practice: 1 pupil")
    expect(work.root).to_contain_text("6 is weak for 1 pupil. The usual slip: Counted one too few.")
    checks.assert_accessible(work.page)


@on_hosts("voila", "site")
def test_a_file_from_home_adds_to_the_practice_at_school(host, visit, tmp_path):
    home, school = (visit(host.address("practice"), checks.TABLET) for _ in range(2))
    do_the_puzzles(home)
    file = hand_in(home, "", tmp_path)
    do_the_puzzles(school)
    school.locator("input[type=file]").set_input_files(file)
    expect(school.get_by_text("Your practice will stay").first).to_be_visible()
    school.get_by_role("button", name="Open it").click()
    expect(school.locator(".stb-flower")).to_have_count(2)
    school.reload()
    expect(school.locator(".stb-flower")).to_have_count(2)


def test_a_class_keeps_it_for_each_pupil_and_the_teacher_sets_skills(visit):
    with running(a_class("practice", 4)) as server:
        teacher = Teacher(visit, server)
        animals = teacher.make("Year 1", "Ann", "Ben")
        tablet = visit(teacher.next_class("Year 1"), errors_expected=True)
        tap_an_animal(tablet, animals["Ann"])
        do_the_puzzles(tablet, {"6": 5})

        # The next day, on another tablet.
        tablet.goto("about:blank")
        tablet = visit(teacher.next_class("Year 1"), errors_expected=True)
        tap_an_animal(tablet, animals["Ann"])
        expect(tablet.locator(".stb-flower")).to_have_count(1)
        page = teacher.page
        page.goto(page.get_by_role("link", name="Number facts").evaluate("(link) => link.href"))
        facts = Widget(page, ".stb-class-facts")
        ann = page.get_by_role("row").filter(has_text="Ann")
        expect(ann.get_by_role("img", name="Weak: Counted one too few")).to_have_count(1)
        checks.assert_accessible(page)
        page.get_by_label("The class practises").select_option(label="Differences")
        facts.use(ann.get_by_role("button"))
        page.get_by_label("This pupil practises").select_option(label="Bonds to 10")
        facts.press("Sheets of weak facts")
        (sheet,) = PdfReader(BytesIO(page.pdf())).pages
        assert "Ann" in sheet.extract_text()
        assert "How many dots?" in sheet.extract_text()

        for name, skill, flowers in ("Ann", "Bonds to 10", 1), ("Ben", "Differences", 0):
            if name == "Ben":
                hand_over(tablet)
                tap_an_animal(tablet, animals[name])
            Board(tablet).press("Let's go")
            expect(tablet.locator(".stb-who")).to_have_text(skill)
            expect(tablet.locator(".stb-flower")).to_have_count(flowers)
            assert name not in tablet.content()
        for one in (page, tablet):
            one.goto("about:blank")
