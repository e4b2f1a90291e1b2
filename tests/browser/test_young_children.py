"""Speech, pointing, sounds and switches, for children who cannot read or cannot touch."""

import pytest
from playwright.sync_api import expect

from scripts.servers import a_class, running
from tests import oracle
from tests.browser import checks
from tests.browser.hosts import on_every_host, on_hosts
from tests.browser.non_reader import NonReader, heard, listening
from tests.browser.players import (
    Activity,
    Board,
    Camp,
    Steps,
    Widget,
    every_step,
    follow_a_link,
    hand_over,
)
from tests.lessons.reading import LESSONS, WITH_ACTIVITIES, widgets_of

YOUNG = ["match-the-dice", "sum-and-difference", "make-the-total", "ways-to-score"]
_SMALL_TEXT = """() => [...document.querySelectorAll('main *')]
    .filter((part) => [...part.childNodes].some((node) => node.data?.trim()))
    .filter((part) => part.checkVisibility() && part.getBoundingClientRect().width > 2)
    .filter((part) => parseFloat(getComputedStyle(part).fontSize) < 13.99)
    .map((part) => part.outerHTML.slice(0, 80))"""


@on_hosts("class", "site")
def test_the_youngest_lesson_is_finished_from_speech_and_pictures_alone(host, visit):
    page = listening(visit, checks.TABLET, has_touch=True)
    page.goto(host.address("match-the-dice", "speak=yes"))
    Board(page)
    child = NonReader(page)
    for _ in range(300):
        if page.locator(".stb-ending").is_visible():
            break
        child.go_on()
    expect(page.get_by_text("Well done!", exact=True)).to_be_visible()
    assert child.words[:2] == [
        "Count the dots on each die. Turn over the cards that match.",
        "Red's turn. Roll the dice.",
    ]
    assert "Play three turns. Which cards are always left?" in child.words
    assert "Grow a flower with some more puzzles" in heard(page)
    page.get_by_role("link", name="Grow a flower").click()
    Widget(page, ".stb-practice").press("Let's go")
    expect(page.locator(".stb-who")).to_have_text("Reading dots")


@on_every_host
def test_a_round_of_practice_is_finished_from_speech_and_pictures_alone(host, visit):
    page = listening(visit, checks.PHONE, has_touch=True)
    page.goto(host.address("practice", "speak=yes"))
    practice, child = Widget(page, ".stb-practice"), NonReader(page)
    for turn in range(100):
        if any("You grew a flower" in words for words in page.evaluate("said")):
            break
        if turn in (0, 1):
            checks.assert_accessible(page)
            checks.assert_easy_to_touch(page)
        checks.assert_on_first_screen(page, ".stb-actions")
        child.go_on()
    practice.reload()
    expect(page.locator(".stb-flower")).to_have_count(1)
    expect(page.locator(".stb-sky .stb-icon")).to_have_count(2)


@on_hosts("class", "site")
def test_a_wrong_move_and_a_tapped_choice_are_spoken_until_silence(host, visit):
    page = listening(visit)
    page.goto(host.address("match-the-dice", "speak=yes"))
    board = Board(page)
    board.set_up({1, 2, 3, 4, 5, 6}, (2, 5))
    heard(page)
    board.press("Card 3", "Turn over", "Turn over")
    assert heard(page) == ["3", *["No die shows 3. The dice show 2 and 5."] * 2]
    expect(board.root.locator("[data-pointed]")).to_have_accessible_name("Card 3")
    board.press("Card 3")
    assert heard(page) == ["3"]
    guess = Activity(page, 1)
    assert heard(page)[-4:] == [
        *("A bigger box", "This box has 12 cards. Can you turn them all over?", "Yes", "No")
    ]
    guess.press("No")
    assert heard(page) == ["No"]
    guess.press("Turn the sound off", "Yes", "That's my guess")
    assert heard(page) == []


def test_a_key_of_the_number_pad_is_spoken(host, visit):
    page = listening(visit, has_touch=True)
    page.goto(host.address("sum-and-difference", "speak=yes"))
    Steps(page).press("Next")
    heard(page)
    page.get_by_role("button", name="2", exact=True).click()
    assert heard(page) == ["2"]


def test_a_class_is_silent_until_the_teacher_says_and_then_one_tap_from_silence(visit):
    with running(a_class("make-the-total", 2)) as server:
        teacher, page = visit(server.printed("Teacher")), listening(visit)
        page.goto(server.printed("Pupils"))
        board, bar = Board(page), Widget(teacher, ".stb-steering")
        board.press("Roll")
        assert (page.evaluate("notes"), heard(page)) == (0, [])
        expect(board.button("Turn the sound off")).to_be_hidden()

        bar.press("Sound")
        for label in ("Speak every", "Allow sounds"):
            bar.use(bar.dialog.get_by_label(label))
        bar.press("Done")
        page.wait_for_function("said.length")
        assert heard(page)[0] == "Add the dice. Turn over any cards that make the same total."
        board.set_up({3}, (1, 2))
        board.press("Card 3", "Turn over")
        expect(page.locator(".stb-who")).to_have_text("Hooray! The box is shut!")
        animal = page.locator("header .stb-animal").first.inner_text()
        expect(page.locator(".stb-cheer:visible")).to_have_text(animal)
        notes = page.evaluate("notes")
        assert notes > 0
        board.press("Turn the sound off")
        heard(page)
        board.press("Next turn", "Roll")
        assert (page.evaluate("notes"), heard(page)) == (notes, [])

        # The next child is spoken to, and can come in with switches.
        page.evaluate("localStorage['shutthebox:choices'] = JSON.stringify({switches: 'two'})")
        hand_over(page)
        page.wait_for_function("said.some((words) => words.startsWith('Add the dice'))")
        page.goto(f"{server.url}/shutthebox/who")
        page.wait_for_function("said.includes('Who are you?')")
        page.keyboard.press("Space")
        expect(page.locator(".stb-animal-button").first).to_be_focused()
        page.keyboard.press("Enter")
        expect(page.locator("header .stb-nickname")).to_be_attached()
        for one in (teacher, page):
            one.goto("about:blank")


def choose_switches(page, label):
    board = Board(page)
    board.press("Settings")
    board.dialog.get_by_text("This device:").click()
    board.dialog.get_by_label("Switches").select_option(label=label)
    expect(board.dialog.get_by_label("Switches")).to_be_in_viewport(ratio=0.99)
    board.press("Cancel")
    return board


def play_a_turn(board, press):
    showing = set(range(1, 10))
    while showing:
        press(board.button("Roll"))
        if not (moves := oracle.allowed(3, showing, board.dice)):
            break
        expect(board.button(f"Card {min(showing)}")).to_be_focused()
        for card in moves[0]:
            press(board.button(f"Card {card}"))
        press(board.button("Turn over"))
        showing -= set(moves[0])
    expect(board.button("Next turn")).to_be_focused()
    expect(board.root.locator(".stb-score")).to_have_text(str(sum(showing)))


@pytest.mark.parametrize(
    "label", ["Two: Space moves, and Enter chooses", "One, with slow scanning"]
)
def test_a_whole_turn_with_switches(host, visit, label):
    page = visit("about:blank", checks.PHONE)
    page.clock.install()
    page.goto(host.address("make-the-total", "seed=3"))
    board, has_two = choose_switches(page, label), label.startswith("Two")

    def press(control):
        page.clock.run_for(750)
        for _ in range(15):
            if control.evaluate("(control) => control === document.activeElement"):
                page.keyboard.press("Enter" if has_two else "Space")
                return board.answered()
            page.keyboard.press("Space") if has_two else page.clock.run_for(3000)
        raise AssertionError("The switch never reaches this control")

    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    play_a_turn(board, press)


def test_a_child_with_switches_hears_the_card_that_roll_takes_them_to(host, visit):
    page = listening(visit, checks.TABLET)
    page.goto(host.address("make-the-total", "seed=3&speak=yes"))
    board = choose_switches(page, "Two: Space moves, and Enter chooses")
    board.button("Roll").press("Enter")
    expect(board.root.get_by_label("Card 1", exact=True)).to_be_focused()
    assert heard(page)[-1] == "1"


@pytest.mark.parametrize("lesson", ["play", "match-the-dice", "sum-and-difference", "practice"])
def test_at_twice_the_size_the_cards_and_dice_stay_with_the_button(host, visit, lesson):
    page = visit(host.address(lesson, "seed=3"), (512, 384))
    board = Board(page)
    board.press("Let's go" if lesson == "practice" else "Roll")
    for part in board.root.locator(".stb-card, .stb-dice, .stb-primary:visible").all():
        expect(part).to_be_in_viewport(ratio=0.99)


@on_hosts("class", "voila", "site")
def test_back_goes_back_a_step_and_no_screen_has_two_nexts(host, visit):
    page = visit(host.address("match-the-dice"))
    steps = Steps(page)
    steps.press("Next")
    Activity(page).press("Card 2", "Card 5", "Check")
    expect(page.get_by_role("button", name="Next", exact=True)).to_have_count(1)
    Activity(page).press("Next")
    steps.press("Next")
    for move, step in (page.go_back, 2), (page.go_back, 1), (page.go_forward, 2):
        move()
        steps.expect(step)
    expect(page.locator(".stb-progress:visible")).to_have_text("2 of 4")


def test_young_lessons_keep_the_adults_things_out_of_sight(host, visit):
    assert [name for name in WITH_ACTIVITIES if LESSONS[name].is_for_the_young] == YOUNG
    page = visit(host.address("ways-to-score"))
    board = Board(page, 1)
    tools = board.root.get_by_role("button", name="Settings").or_(board.button("Copy link"))
    expect(tools).to_have_count(0)
    assert not {"concatenate", "digital"} & {*board.root.inner_text().split()}
    board.press("For grown-ups")
    expect(tools).to_have_count(2)
    follow_a_link(page, page.url.replace("ways-to-score", "match-the-dice"))
    for place, felt in enumerate(["Score\n\n20", "Cards left\n\n2, 3, 4, 5 and 6"]):
        board = Board(page, place)
        board.set_up({2, 3, 4, 5, 6}, (1, 1))
        expect(board.root.locator(".stb-felt-words")).to_have_text(felt, use_inner_text=True)


@pytest.mark.parametrize("name", YOUNG)
def test_every_choice_for_the_young_has_a_picture_or_a_numeral(name):
    choices = []
    for _, widget in widgets_of(name):
        choices += widget._frame["view"].get("options", [])
        for question in getattr(widget, "questions", ()):
            ways = question.kind.view(())
            groups = [tray["button"] for tray in ways.get("trays", ()) if tray["button"]]
            choices += [*ways.get("options", ()), *groups]
    assert choices
    assert all(one["sign"] or one["picture"] or one["text"].isdigit() for one in choices)


@pytest.mark.parametrize("size", [checks.PHONE, (1024, 768), (1366, 650)])
def test_no_step_has_small_text(host, visit, size):
    page = visit(host.address("play"), size)
    for _ in every_step(page, WITH_ACTIVITIES):
        checks.assert_none_remain(lambda: page.evaluate(_SMALL_TEXT))


def test_the_designer_asks_before_its_guesses_and_house_rules_open_in_sight(host, visit):
    page = visit(host.address("invent-a-game"), checks.PHONE)
    designer = Widget(page, ".stb-designer")
    designer.press("Choose “About 1 in 4”")
    guesses = designer.root.locator(".stb-runs")
    assert designer.message.bounding_box()["y"] < guesses.bounding_box()["y"]
    follow_a_link(page, page.url.replace("invent-a-game", "play"))
    board = Board(page)
    board.press("Settings")
    board.dialog.get_by_text("House rules", exact=True).click()
    expect(board.dialog.locator(".stb-fold select").nth(2)).to_be_in_viewport()


@pytest.mark.parametrize("size", checks.SIZES.values())
def test_names_are_not_broken_in_camp_dice(host, visit, size):
    table = Camp(visit(host.address("camp-dice"), size))
    table.press("Settings")
    for seat, name in enumerate(["Mohammed", "Christopher", "Alexandria", "Oluwaseun"], start=1):
        table.dialog.get_by_label(f"Player {seat}'s name").fill(name)
    table.press("Done")
    names = table.root.locator(".stb-scores th bdi")
    heights = names.evaluate_all(
        "(all) => all.map((one) => one.offsetHeight / parseFloat(getComputedStyle(one).fontSize))"
    )
    assert max(heights) < 1.6
    seats = table.root.locator(".stb-seat-name")
    assert not any(
        seats.evaluate_all("(all) => all.map((one) => one.scrollWidth > one.clientWidth)")
    )


@on_hosts("class", "voila", "site")
def test_a_lesson_leads_to_a_gallery_with_no_answers_which_narrows_by_age(host, visit):
    page = visit(host.address("products"), checks.PHONE)
    page.get_by_role("link", name="Lessons").click()
    titles = page.locator(".stb-open:visible")
    page.get_by_role("radio", name="5–7").check()
    assert {*titles.all_inner_texts()} == {
        *("Shut the Box", "Camp Dice", "Practice"),
        *(LESSONS[name].title for name in YOUNG),
    }
    page.get_by_role("radio", name="All ages").check()
    expect(titles).to_have_count(len(LESSONS))
    expect(page.locator("a[href*=notes], a[href*=printables], a[href*=class]")).to_have_count(0)
    checks.assert_accessible(page)
    checks.assert_easy_to_touch(page)
