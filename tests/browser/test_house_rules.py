"""House rules, rules of one's own, and inventing a game, in the browser."""

from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from scripts.servers import a_class, running, shutthebox
from tests import oracle
from tests.browser import checks
from tests.browser.hosts import on_every_host, on_hosts
from tests.browser.players import Board, Steps, Widget, follow_a_link
from tests.browser.test_teaching import Teacher, nickname
from tests.notebooks import write_notebook

BIG = "variation=3&cards=20&dice=3&scoring=digital"
OWN_RULE = """
from shutthebox import Rules, ShutTheBox

def near(roll, cards):
    return abs(sum(cards) - sum(roll)) <= 1

ShutTheBox(Rules(near, cards=6, doubles_end_turn=False), coach=True, seed=1)
"""


class Designer(Board):
    def __init__(self, page):
        Widget.__init__(self, page, ".stb-designer")

    def set(self, **menus):
        for label, option in menus.items():
            self.root.get_by_label(label, exact=True).select_option(label=option)
            self.answered()


def printed(page):
    return [one.extract_text() for one in PdfReader(BytesIO(page.pdf())).pages]


def play_the_own_rule(page):
    board = Board(page)
    board.set_up(range(1, 7), (1, 2))
    board.choose(4)
    board.press("Turn over")
    expect(board.root.locator(".stb-coach")).to_contain_text("Next roll", timeout=60_000)
    board.reload()
    expect(board.root.locator(".stb-roll-count")).to_have_text("Roll 1")
    assert board.showing == {1, 2, 3, 5, 6}


@pytest.mark.parametrize("size", [checks.PHONE, checks.PROJECTOR])
def test_twenty_cards_and_three_dice_fit_and_are_played_by_keyboard(host, visit, size):
    page = visit(host.address("play", BIG), size)
    board = Board(page)
    board.set_up(range(1, 21), (6, 6, 5))
    checks.assert_easy_to_touch(page)
    checks.assert_on_first_screen(page, ".stb-card, .stb-felt, .stb-actions .stb-button")
    board.button("Card 1").focus()
    for key in [*["ArrowLeft"] * 4, "Space"]:
        page.keyboard.press(key)
    expect(board.root.locator(".stb-choice")).to_have_text("Your card: 17")
    board.set_up(range(1, 21), (2, 2, 2))
    score = board.root.locator(".stb-score")
    expect(score).to_have_text("1234567891011121314151617181920")
    felt, digits = board.root.locator(".stb-felt").bounding_box(), score.bounding_box()
    assert (digits["width"] < felt["width"], digits["height"] < 40) == (True, True)
    checks.assert_accessible(page)


def test_every_dot_is_on_its_card_in_a_big_box(host, visit):
    page = visit(host.address("play", "cards=20&dots=yes"))
    Board(page)
    for width, height in checks.SIZES.values():
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function(
            """() => [...document.querySelectorAll('.stb-tile')].every((tile) => {
                const [card, numeral, dots] = [tile, ...tile.querySelectorAll('.stb-numeral, img')]
                    .map((part) => part.getBoundingClientRect());
                return numeral.top >= card.top - 1 && dots.bottom <= card.bottom;
            })"""
        )


def test_the_dialog_never_leads_into_a_clash(host, visit):
    page = visit(host.address("play", "variation=2"), checks.PHONE)
    board = Board(page)
    board.press("Settings")
    dialog, dice = board.dialog, board.dialog.get_by_label("Dice", exact=True)
    expect(dice).to_be_hidden()
    dialog.get_by_text("House rules").click()
    expect(dice.get_by_role("option", name="3")).to_be_disabled()
    dialog.get_by_label("Variation").select_option(label="One card")
    dice.select_option("3")
    expect(dialog.get_by_role("option", name="Any operation")).to_be_disabled()
    board.use(dialog.get_by_label("You may choose one die"))
    expect(dialog.get_by_label("One die when the cards are low")).to_be_disabled()
    board.press("Even")
    dialog.get_by_label("Cards", exact=True).select_option("7")
    expect(dialog.get_by_role("checkbox", name="8", exact=True)).to_be_hidden()
    checks.assert_easy_to_touch(page)
    checks.assert_accessible(page)
    board.press("Done")
    assert board.showing == {2, 4, 6}
    expect(board.root).to_contain_text("Start with cards 2, 4 and 6. Roll three dice.")
    board.press("Roll 1 die")
    assert len(board.dice) == 1


@on_hosts("class", "site")
def test_a_game_is_invented_played_printed_and_sent_to_a_friend(host, visit):
    page = visit(host.address("invent-a-game"))
    designer = Designer(page)
    designer.press("Choose “About 1 in 4”")
    designer.set(Variation="Any operation", Cards="8")
    designer.press("20% to 30%", "Play a turn")
    expect(designer.button("Roll")).to_be_in_viewport()
    expect(designer.button("Roll")).to_be_focused()
    designer.play_turn("any_operation", "sum", 8, True)
    designer.reload()
    expect(designer.button("Play again")).to_be_visible()
    checks.assert_accessible(page)
    designer.press("See the answer")
    expect(designer.message).to_contain_text("hits the target", timeout=60_000)
    designer.root.get_by_label("Name your game").fill("<b>Storm</b>")
    designer.press("Print the rule card")
    rule_card, cards, score_sheet = printed(page)
    assert rule_card.startswith("<b>Storm</b>")
    assert "Start with cards 1 to 8." in rule_card
    assert ("".join(cards.split()), "Turn 5" in score_sheet) == ("12345678", True)
    designer.press("Done", "Copy link")
    link = designer.dialog.get_by_label("Link", exact=True).input_value()
    designer.press("Done")
    checks.assert_accessible(page)
    checks.assert_easy_to_touch(page)

    friend = visit(host.address("invent-a-game"), checks.PHONE)
    Steps(friend)
    follow_a_link(friend, link)
    expect(friend.get_by_text("A friend's game")).to_be_visible(timeout=60_000)
    Designer(friend).play_turn("any_operation", "sum", 8, True)


@on_every_host
def test_a_big_design_shows_progress_and_can_be_stopped(host, visit):
    page = visit(host.address("probability-bench", "steps=no"))
    designer = Designer(page)
    designer.root.get_by_text("House rules").click()
    # The design is too big to solve, and such big dice make it slow even to simulate.
    designer.set(**{"Sides on each die": "12"})
    designer.set(Dice="3", Variation="Multiply", Cards="20")
    progress = designer.root.get_by_role("progressbar")
    expect(progress).to_be_visible()
    designer.press("Stop")
    expect(designer.message).to_contain_text("Stopped")
    designer.press("Work it out")
    # This checks at every repaint, as a fast computer can finish between two of `expect`'s polls.
    page.wait_for_function(
        "() => document.querySelector('.stb-designer progress[value]')?.offsetWidth", timeout=60_000
    )
    expect(designer.message).to_contain_text("simulated turns", timeout=90_000)
    expect(designer.root.locator("dd").first).to_contain_text("% ± ")
    expect(progress).to_be_hidden()


def test_a_function_plays_is_coached_and_survives_a_reload_under_voila(tmp_path, visit):
    write_notebook(tmp_path / "mine.ipynb", OWN_RULE)
    with running(shutthebox("serve", tmp_path)) as server:
        page = visit(f"{server.url}/voila/render/mine.ipynb")
        play_the_own_rule(page)
        page.goto("about:blank")


def test_a_contest_total_of_many_digits_stays_in_its_panel(visit):
    with running(a_class("play", 2)) as server:
        desk = Widget(visit(server.printed("Teacher")), ".stb-desk")
        desk.press("New round")
        for label, option in {
            "Cards": "20",
            "Scoring": "Join the cards",
            "Turns each": "1",
        }.items():
            desk.dialog.get_by_label(label, exact=True).select_option(label=option)
        desk.use(desk.dialog.get_by_label("The same dice for all"))
        desk.press("Start the round")
        pupil, teacher = visit(server.printed("Pupils")), desk.page
        score = Board(pupil).play_turn(1, "digital", 20, True)
        total = teacher.locator("dd").get_by_text(f"{score:,}")
        expect(total).to_be_visible()
        teacher.get_by_text("Remove a result or a file").click()
        for width, height in checks.SIZES.values():
            teacher.set_viewport_size({"width": width, "height": height})
            teacher.wait_for_function(
                """(total) => document.documentElement.scrollWidth <= innerWidth
                    && total.getBoundingClientRect().right
                        <= total.closest('.stb-panel').getBoundingClientRect().right""",
                arg=total.element_handle(),
            )
        for page in (pupil, teacher):
            page.goto("about:blank")


def test_the_teacher_makes_a_pupils_design_the_round(visit):
    with running(a_class("invent-a-game", 3)) as server:
        inventor, other = (visit(server.printed("Pupils")) for _ in range(2))
        designer = Designer(inventor)
        designer.press("Choose “Short”")
        designer.root.get_by_text("House rules").click()
        designer.set(Dice="3")
        designer.press("Odd")
        teacher = Teacher(visit(server.printed("Teacher")))
        teacher.view.press("4. Invent your own")
        expect(teacher.view.button("Make this the round")).to_have_count(1)
        teacher.page.get_by_label("Look at the work of").select_option(nickname(inventor))
        its_button = teacher.page.get_by_role("button", name=f"Make {nickname(inventor)}'s design")
        expect(its_button).to_contain_text("3 dice, starting with only 1, 3, 5, 7 and 9")
        teacher.view.use(its_button)
        expect(other.get_by_text("Start with cards 1, 3, 5, 7 and 9. Roll three")).to_be_visible()
        board = Board(other)
        board.press("Roll")
        while board.phase == "choose":
            board.choose(*oracle.allowed(3, board.showing, board.dice)[0])
            board.press("Turn over")
            board.press(*["Roll"] * (board.phase == "roll"))
        expect(teacher.page.get_by_text("1 score", exact=True)).to_be_visible()
        for page in (inventor, other, teacher.page):
            page.goto("about:blank")
