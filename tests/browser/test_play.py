import pytest
from playwright.sync_api import expect

from scripts.chromium import CLASSROOM_HOST
from tests.browser import checks
from tests.browser.hosts import on_hosts
from tests.browser.players import Board

TOTALS = "variation=3&doubles_end_turn=no&seed=1"


@pytest.fixture
def play(host, visit):
    def open_board(query="", by="mouse", **options):
        return Board(visit(host.address("play", query), **options), by=by)

    return open_board


def test_from_the_index_to_a_winner_and_another_game(voila, visit):
    page = visit(voila.url, reduced_motion="no-preference")
    checks.assert_accessible(page)
    page.get_by_role("link", name="Shut the Box", exact=True).click()
    board = Board(page)
    expect(page).to_have_title("Shut the Box")
    board.press("Settings")
    board.dialog.get_by_label("Turns each").select_option("1")
    board.press("Done")
    board.play_game(turns=1)
    board.press("Play again")
    assert (board.phase, len(board.showing)) == ("roll", 12)


@pytest.mark.parametrize(
    ("variation", "scoring"), [(1, "concatenate"), (2, "sum"), (3, "concatenate"), (4, "sum")]
)
def test_a_game_in_each_variation_and_scoring(play, variation, scoring):
    board = play(f"turns=1&seed={variation + 10 * len(scoring)}")
    for name, value in {"Variation": variation, "Scoring": scoring}.items():
        board.use(board.root.get_by_role("group", name=name).locator(f"[value='{value}']"))
    board.play_game(variation, scoring, turns=1)


def test_touch_alone_on_a_phone(play):
    board = play(
        f"{TOTALS}&turns=1&cards=9", "touch", size=checks.PHONE, has_touch=True, is_mobile=True
    )
    board.play_game(3, cards=9, doubles_end_turn=False, turns=1)


def test_keyboard_alone(play):
    play("turns=1&seed=3&variation=2", "keyboard").play_game(2, turns=1)


def test_the_number_row_chooses_cards_and_real_dice_are_typed(play):
    board = play("variation=4&real_dice=yes", "keyboard")
    board.press("Roll")
    board.page.keyboard.type("56\n")
    expect(board.root.locator(".stb-sentence")).to_have_text("5 × 6 = 30")
    board.page.keyboard.type("=08")
    expect(board.spoken).to_have_text("Your cards: 12 + 10 + 8 = 30. That works.")
    board.page.keyboard.press("Enter")
    expect(board.spoken).to_contain_text("Turned over 8, 10 and 12.")
    board.page.keyboard.press("u")
    expect(board.message).to_contain_text("The cards are back")


def test_a_wrong_card_can_be_untapped_and_the_turn_goes_on(play):
    board = play(TOTALS)
    board.set_up(range(1, 13), (5, 3))
    board.choose(4, 3)
    board.press("Turn over")
    expect(board.message).to_have_text("4 + 3 makes 7. You need 8.")
    expect(board.spoken).to_have_text("4 + 3 makes 7. You need 8.")
    board.choose(4, 5)
    board.press("Turn over")
    assert board.showing == set(range(1, 13)) - {3, 5}


def test_a_lone_1_ends_the_turn_and_the_board_says_why(play):
    board = play(TOTALS)
    board.set_up({1})
    board.press("Roll")
    expect(board.message).to_contain_text(
        f"Only card 1 is left, so you cannot make {sum(board.dice)}."
    )


def test_the_same_roll_twice_is_seen_to_be_new(play):
    board = play(f"{TOTALS}&real_dice=yes", reduced_motion="no-preference")
    board.page.evaluate(
        """() => { const animate = Element.prototype.animate; window.tumbles = 0;
            Element.prototype.animate = function (...all) {
                tumbles++; return animate.apply(this, all); } }"""
    )
    for roll, cards in enumerate([(4,), (1, 3)], start=1):
        board.press("Roll")
        board.pick_dice((1, 3))
        board.press("Use these dice")
        expect(board.root.locator(".stb-roll-count")).to_have_text(f"Roll {roll}")
        assert board.page.evaluate("tumbles") == 2 * roll
        board.rested()
        board.choose(*cards)
        board.press("Turn over")


def double_tap(board, control):
    """The second tap lands after the first has been answered, which is the hard case."""
    board.rested()
    control.scroll_into_view_if_needed()
    control.evaluate(
        """async (control) => {
            const box = control.getBoundingClientRect();
            const where = { clientX: box.x + box.width / 2, clientY: box.y + box.height / 2 };
            const [first, second] = [1, 2].map(() => new MouseEvent(
                'click', { ...where, bubbles: true, cancelable: true, detail: 1 }));
            const root = control.closest('.stb-root');
            control.dispatchEvent(first);
            while (root.hasAttribute('data-waiting')) await new Promise(requestAnimationFrame);
            document.elementFromPoint(where.clientX, where.clientY).dispatchEvent(second);
        }"""
    )
    board.answered()


def test_a_double_tap_acts_once(play):
    board = play(TOTALS, reduced_motion="no-preference")
    board.button("Roll").dblclick()
    board.answered()
    expect(board.root.locator(".stb-roll-count")).to_have_text("Roll 1")
    expect(board.message).to_have_text(f"Choose cards that add up to {sum(board.dice)}.")
    board.set_up({1, 2}, (1, 2))
    double_tap(board, board.button("Card 1"))
    expect(board.button("Card 1")).to_have_attribute("aria-pressed", "true")
    board.choose(2)
    double_tap(board, board.button("Turn over"))
    expect(board.message).to_contain_text("You shut the box!")
    double_tap(board, board.button("Next turn"))
    assert (board.phase, len(board.showing)) == ("roll", 12)
    board.set_up({1})
    double_tap(board, board.button("Roll"))
    assert board.phase == "ended"


@pytest.mark.parametrize(("motion", "moving"), [("no-preference", True), ("reduce", False)])
def test_a_shut_box_is_celebrated_unless_motion_is_unwelcome(play, motion, moving):
    board = play(TOTALS, reduced_motion=motion)
    board.set_up({3}, (1, 2))
    board.choose(3)
    board.page.evaluate(
        "new MutationObserver(() => window.moved ||= document.getAnimations().length > 0)"
        ".observe(document.body, { childList: true, subtree: true })"
    )
    board.press("Turn over")
    expect(board.spoken).to_contain_text("You shut the box!")
    assert board.page.evaluate("window.moved") == moving


def test_changing_the_rules_in_mid_game_asks_first(play):
    board = play(TOTALS)
    board.press("Roll")
    multiply = board.root.get_by_role("radio", name="4 Multiply")
    board.use(multiply)
    board.press("Keep playing")
    expect(multiply).not_to_be_checked()
    assert board.phase == "choose"
    board.rested()
    board.use(multiply)
    board.press("Start a new game")
    expect(multiply).to_be_checked()
    assert board.phase == "roll"


def test_names_show_as_typed_and_survive_a_mistake(play):
    names = ['<b>"Jo"</b> & O\'Neil', "ليلى", "小明 🎲"]
    board = play()
    board.press("Settings")
    board.dialog.get_by_label("Players", exact=True).select_option("3")
    for seat, name in enumerate([*names[:2], names[1]], start=1):
        board.dialog.get_by_label(f"Player {seat}'s name").fill(name)
    board.press("Done")
    expect(board.dialog.get_by_role("alert")).to_contain_text("Two players are called")
    board.dialog.get_by_label("Player 3's name").fill(names[2])
    board.press("Done")
    board.reload()
    expect(board.root.locator(".stb-name")).to_have_text(names)
    expect(board.root.locator(".stb-who")).to_have_text(f"{names[0]}'s turn")


def test_presets_and_the_offer_of_rules_that_can_be_won(play):
    board = play()
    expect(board.root.locator(".stb-warning")).to_be_hidden()
    board.play_turn(1, "sum", 12, True)
    expect(board.root.locator(".stb-warning")).to_contain_text("no die shows 7 to 12")
    board.press("Use rules that can be won", "Start a new game")
    expect(board.root.locator(".stb-warning")).to_be_hidden()
    assert len(board.showing) == 6
    board.press("Settings")
    board.use(board.dialog.get_by_role("button", name="Traditional"))
    assert len(board.showing) == 9


@pytest.mark.parametrize("host", ["127.0.0.1", CLASSROOM_HOST])
def test_the_copied_link_opens_the_same_settings(voila, visit, host):
    url = voila.url.replace("127.0.0.1", host)
    board = Board(visit(f"{url}/voila/render/play.ipynb?token=SECRET&cards=7&variation=2"))
    board.press("Copy link")
    expect(board.dialog.get_by_role("status")).to_have_text("Copied.")
    assert ("this computer only" in board.dialog.inner_text()) == (host == "127.0.0.1")
    board.press("Done", "Settings")
    name = board.dialog.get_by_label("Player 1's name")
    name.press("ControlOrMeta+v")
    link = name.input_value()
    assert link.startswith(url)
    assert "SECRET" not in link
    other = Board(visit(link))
    assert len(other.showing) == 7
    expect(other.root.get_by_role("radio", name="2 Sum or difference")).to_be_checked()


@on_hosts("class", "site")
def test_a_bad_link_names_the_setting_and_gives_a_board(play):
    board = play("cards=<b>99</b>&variation=3&theme=nonsense")
    expect(board.root.locator(".stb-trouble")).to_contain_text(
        "cards must be from 1 to 20, not '<b>99</b>'"
    )
    board.press("Roll")
    assert len(board.dice) == 2


def test_full_screen(play):
    board = play()
    board.press("Full screen")
    board.page.wait_for_function("document.fullscreenElement")
    checks.assert_on_first_screen(board.page, ".stb-card, .stb-actions, .stb-tools")
    board.press("Leave full screen")
    board.page.wait_for_function("!document.fullscreenElement")


# The theme changes only colours, and the size only the layout.
@pytest.mark.parametrize(
    ("size", "theme"), [("phone", "light"), ("tablet", "light"), ("projector", "dark")]
)
def test_it_fits_and_is_accessible_at_every_stage(play, size, theme):
    board = play(
        "variation=3&scoring=digital&players=8&turns=1", size=checks.SIZES[size], color_scheme=theme
    )
    page = board.page
    expect(page.locator("body")).to_have_attribute(
        "data-jp-theme-light", str(theme == "light").lower()
    )

    def check():
        checks.assert_accessible(page)
        checks.assert_easy_to_touch(page)
        checks.assert_on_first_screen(page, ".stb-card, .stb-felt *, .stb-actions")

    check()
    board.set_up(range(2, 13), (5, 6))
    board.choose(2, 3, 4)
    board.press("Hint", "Turn over")
    check()
    board.set_up(range(1, 13), (6, 6))
    expect(board.root.locator(".stb-score")).to_have_text("123456789101112")
    check()
    for opener in ("Settings", "Set dice and cards", "Copy link", "New game"):
        board.press(opener)
        check()
        page.keyboard.press("Escape")
