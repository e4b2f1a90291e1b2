"""Two children swap links to their designs, and neither loses anything."""

from playwright.sync_api import expect

from tests.browser import checks
from tests.browser.players import Activity, Board, follow_a_link
from tests.browser.test_house_rules import Designer


def invent(page, cards, name):
    """Leaves a game of two players going on. Returns the designer, and the link to the design."""
    designer = Designer(page)
    designer.press("Choose “About 1 in 4”")
    designer.set(Cards=cards)
    designer.press("Under 10%", "Play a turn", "Settings")
    designer.dialog.get_by_label("Players", exact=True).select_option(label="2")
    designer.use(designer.dialog.locator(".stb-dialog-buttons .stb-primary"))
    designer.press("Roll")
    designer.root.get_by_label("Name your game").fill(name)
    designer.press("Copy link")
    link = designer.dialog.get_by_label("Link", exact=True).input_value()
    designer.press("Done")
    return designer, link


def test_a_friends_game_is_tried_and_taken_and_then_ones_own_is_had_back(host, visit):
    _, link = invent(visit(host.address("invent-a-game")), "2", "Tiny")
    page = visit(host.address("invent-a-game"), checks.PHONE)
    designer, _ = invent(page, "7", "<b>Storm</b>")
    dice = designer.dice

    follow_a_link(page, link)
    designer.ready()
    expect(designer.root).to_contain_text("A friend's game")
    designer.press("Show its chance")
    # Only 1 and 2, in either order, shuts a box of two cards.
    expect(designer.root).to_contain_text("about 1 in 18", timeout=60_000)
    checks.assert_easy_to_touch(page)
    designer.press("Make it my design", "Under 10%")
    expect(designer.root).not_to_contain_text("Storm", use_inner_text=True)

    designer.reload()
    designer.press("Earlier designs")
    checks.assert_accessible(page)
    designer.use(designer.dialog.get_by_role("button", name="<b>Storm</b>"))
    designer.press("Play a turn")
    expect(designer.root.locator(".stb-game-name")).to_have_text("<b>Storm</b>")
    assert (designer.dice, designer.showing) == (dice, set(range(1, 8)))
    expect(designer.root.locator(".stb-who")).to_have_text("Red's turn")


def test_in_fix_the_game_a_friends_chance_waits_for_the_pupils_own_guess_and_game(host, visit):
    page = visit(host.address("fix-the-game"))
    designer = Designer(page)
    designer.set(Variation="Make the total", Cards="2")
    designer.press("Play this game", "Copy link")
    link = designer.dialog.get_by_label("Link", exact=True).input_value()
    designer.press("Done", "Back to my design")
    designer.set(Cards="7")
    designer.press("Play this game")
    designer.root.get_by_label("Name your game").fill("Storm")
    designer.press("Roll")
    dice = designer.dice

    follow_a_link(page, link)
    designer.ready()
    designer.rested()
    designer.button("Show its chance").click(force=True)
    expect(designer.root).to_contain_text("Not yet! First make your guess")
    guess = Activity(page)
    guess.press("Yes", "That's my guess")
    board = Board(page)
    for turn in range(3):
        board.press(*["Next turn"][:turn])
        board.play_turn(1, "sum", 12, True)
    designer.turn_to().press("Show its chance")
    expect(designer.root).to_contain_text("about 1 in 18", timeout=60_000)

    designer.press("Make it my design", "5% to 20%")
    designer.reload()
    designer.press("Earlier designs")
    designer.use(designer.dialog.get_by_role("button", name="Storm"))
    designer.press("Play this game")
    expect(designer.root.locator(".stb-game-name")).to_have_text("Storm")
    assert designer.dice == dice


def test_a_name_is_kept_when_a_tap_leaves_the_focus_in_its_box(host, visit):
    designer = Designer(visit(host.address("fix-the-game")))
    designer.press("Play this game")
    designer.root.get_by_label("Name your game").press_sequentially("Storm")
    designer.rested()
    designer.button("Back to my design").dispatch_event("click")
    expect(designer.root.locator(".stb-panel-title")).to_have_text("Storm")
