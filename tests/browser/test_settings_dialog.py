"""What is chosen in Settings is kept, whichever of its buttons is pressed."""

from playwright.sync_api import expect

from scripts.servers import running, shutthebox
from tests.browser.players import Board
from tests.notebooks import write_notebook

OWN_RULE = """
from shutthebox import ShutTheBox

ShutTheBox(variation=lambda roll, cards: sum(cards) == max(roll), cards=6, locked="sides")
"""


def choose_five_cards_and_print(board):
    board.press("Settings")
    board.dialog.get_by_label("Cards", exact=True).select_option("5")
    board.dialog.get_by_label("Player 1's name").fill("Owl")
    board.dialog.locator("details").first.evaluate("(fold) => (fold.open = true)")
    board.use(board.dialog.get_by_role("button", name="Print this game"))
    expect(board.page.locator(".stb-printout .stb-paper-cards > div")).to_have_count(5)


def test_printing_keeps_the_settings(visit, host):
    board = Board(visit(host.address("play")))
    choose_five_cards_and_print(board)
    board.press("Done")
    expect(board.dialog).to_be_hidden()
    assert board.showing == {1, 2, 3, 4, 5}
    expect(board.root.locator(".stb-who")).to_have_text("Owl's turn")


def test_printing_in_mid_game_asks_afterwards(visit, host):
    board = Board(visit(host.address("play")))
    board.press("Roll")
    choose_five_cards_and_print(board)
    board.page.keyboard.press("Escape")
    expect(board.dialog).to_contain_text("Start again?")
    board.press("Keep playing")
    expect(board.dialog).to_be_hidden()
    expect(board.root.locator(".stb-who")).to_have_text("Owl's turn")
    assert len(board.showing) == 12
    board.press("Settings")
    expect(board.dialog).to_be_visible()


def test_settings_work_beside_a_rule_that_is_a_function(tmp_path, visit):
    write_notebook(tmp_path / "mine.ipynb", OWN_RULE)
    with running(shutthebox("serve", tmp_path)) as server:
        board = Board(visit(f"{server.url}/voila/render/mine.ipynb"))
        choose_five_cards_and_print(board)
        board.press("Done")
        assert board.showing == {1, 2, 3, 4, 5}
        board.page.goto("about:blank")
