from itertools import product

import pandas as pd
import pytest
from playwright.sync_api import expect

from tests import oracle
from tests.browser import checks
from tests.browser.players import Board, Widget


@pytest.fixture
def bench(host, visit):
    def open_page(query="", **options):
        page = visit(host.address("probability-bench", query), **options)
        expect(page.locator(".stb-body:visible")).to_have_count(5, timeout=60_000)
        return page

    return open_page


def run(lab, *counts):
    for count in counts:
        lab.press(f"Run {count}")
        expect(lab.root).not_to_have_attribute("data-playing", "")


@pytest.mark.parametrize(
    ("by", "theme", "host"),
    [
        ("keyboard", "light", "voila"),
        ("mouse", "dark", "class"),
        pytest.param("mouse", "light", "site", marks=pytest.mark.site),
    ],
    indirect=["host"],
)
def test_design_simulate_reveal_download_and_reload(bench, by, theme):
    page = bench(reduced_motion="no-preference", color_scheme=theme)
    designer, lab, camp = (Widget(page, ".stb-bench", place, by) for place in range(3))
    designer.press("Keep this design")
    designer.rested()
    designer.root.get_by_label("One die when the cards are low").press("Space")
    expect(designer.root.locator(".stb-panel")).to_contain_text(
        ["9.8%, about 1 in 10", "7.1%, about 1 in 14"]
    )

    lab.root.get_by_label("Strategy").select_option("best play for shutting")
    run(lab, "1", "10", "100", "10,000")
    lab.press("Show the exact answer")
    expect(lab.spoken).to_contain_text(
        "With best play for shutting, the exact chance of shutting is 9.8%"
    )
    lab.root.get_by_label("Compare with").select_option("random play")
    expect(lab.root.get_by_role("img")).to_have_count(3)
    lab.root.get_by_text("Show as a table").first.press("Enter")
    expect(lab.root.get_by_role("table")).to_contain_text("exact chance")
    with page.expect_download() as download:
        lab.press("Download CSV")
    assert pd.read_csv(download.value.path())["score: random"].count() == 10_111

    run(camp, "100")
    camp.press("Show the exact answer")
    expect(camp.message).to_contain_text("24.8% for seat 1, and 43.5% for seat 3")
    for width, height in checks.SIZES.values():
        page.set_viewport_size({"width": width, "height": height})
        checks.assert_accessible(page)
        checks.assert_easy_to_touch(page)
    before = page.locator(".stb-panel").all_inner_texts()
    page.reload()
    expect(page.locator(".stb-panel")).to_have_text(before, use_inner_text=True)


def test_the_grid_follows_the_board_and_is_marked_by_arrow_keys(bench):
    page = bench()
    Board(page).set_up({2, 9})
    grid = Widget(page, ".stb-dice-grid")
    expect(grid.root.get_by_role("img", name="Cards showing: 2 and 9.")).to_be_visible()
    grid.button("1 and 1").focus()
    for first, second in product(range(1, 7), repeat=2):
        if oracle.allowed(3, {2, 9}, (first, second)):
            page.keyboard.press("Space")
        for key in ["ArrowRight"] if second < 6 else ["ArrowDown", *["ArrowLeft"] * 5]:
            page.keyboard.press(key)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(grid.spoken).to_contain_text("The chance is 7/36 (19.4%)")
    checks.assert_accessible(page)


def test_the_coach_reviews_a_turn_and_the_computer_plays_its_own(bench):
    board = Board(bench("turns=1&seed=4"))
    score = board.play_turn(3, "sum", 9, False)
    expect(board.root.locator(".stb-coach")).to_contain_text(
        f"11.2 on average. This turn scored {score}."
    )
    board.press("Next turn")
    expect(board.message).to_contain_text("The computer chooses")
    board.press("Pause")
    checks.assert_accessible(board.page)
    board.press("Carry on")
    while board.phase != "over":
        board.page.evaluate("skipAhead(1300)")
        board.answered()
    expect(board.button("Play again")).to_be_visible()
