"""What is chosen in Settings is kept, whichever of its buttons is pressed."""

from playwright.sync_api import expect

from tests.browser.players import Board


def choose_five_cards_and_print(board):
    board.press("Settings")
    board.dialog.get_by_label("Cards", exact=True).select_option("5")
    board.dialog.get_by_label("Player 1's name").fill("Owl")
    board.use(board.dialog.get_by_text("House rules", exact=True))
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
