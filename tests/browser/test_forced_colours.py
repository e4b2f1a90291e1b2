"""Under a contrast theme, judged by the pixels. WCAG 1.4.11 asks for 3:1 in a control."""

from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from shutthebox.lesson.gallery.lessons import lessons_in, shipped_lessons
from tests.browser.players import Activity, Board, Camp, Widget

LESSONS = [one.name for one in lessons_in(shipped_lessons()) if not one.shows_code]
_WITHOUT_AN_OUTLINE = """(parts) => parts.filter((part) => {
    const style = getComputedStyle(part);
    const widths = ["Top", "Right", "Bottom", "Left"].map((side) => style[`border${side}Width`]);
    return part.checkVisibility() && widths.includes("0px");
}).map((part) => part.className)"""


@pytest.fixture(params=["light", "dark"])
def lesson(request, host, visit):
    return lambda name, query="": visit(
        host.address(name, query), forced_colors="active", color_scheme=request.param
    )


def luminance_of(element):
    element.page.mouse.move(0, 0)
    channels = np.asarray(Image.open(BytesIO(element.screenshot())).convert("RGB")) / 255
    linear = np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
    return linear @ [0.2126, 0.7152, 0.0722]


def contrast(one, other):
    return (np.maximum(one, other) + 0.05) / (np.minimum(one, other) + 0.05)


def assert_choosing_shows(widget, control, shown_by=None):
    """Most of the control must change, as a thin ring or a shift of place is easily missed."""
    before = np.median(luminance_of(shown_by or control))
    widget.use(control)
    assert contrast(before, np.median(luminance_of(shown_by or control))) >= 3


@pytest.mark.parametrize("name", LESSONS)
def test_everything_to_press_or_count_has_an_outline(host, visit, name):
    page = visit(host.address(name, "steps=no"), forced_colors="active")
    page.wait_for_selector("[data-alive]", timeout=60_000)
    parts = page.locator(
        ".stb-root :is(button:not(.stb-card, .stb-offer), select, .stb-option, .stb-tile, .stb-die,"
        " .stb-seat, .stb-tray)"
    )
    assert parts.count() > 0
    assert parts.evaluate_all(_WITHOUT_AN_OUTLINE) == []


def test_the_board_shows_its_dots_and_whatever_is_chosen(lesson):
    board = Board(lesson("play", "dots=yes"))
    paper_and_dots = luminance_of(board.root.locator(".stb-card[value='6'] img"))
    assert contrast(*np.percentile(paper_and_dots, [10, 90])) >= 4.5
    assert_choosing_shows(board, board.root.locator(".stb-option", has_text="Multiply"))
    board.press("Set dice and cards")
    assert_choosing_shows(board, board.dialog.locator(".stb-picker").first)
    board.press("Cancel", "Settings")
    switch = board.dialog.locator(".stb-tick", has_text="Dots on the cards")
    assert_choosing_shows(board, switch, switch.locator(".stb-tick-track"))
    board.use(board.dialog.get_by_role("button", name="Done"))
    board.set_up({2, 3, 4}, (2, 3))
    assert_choosing_shows(board, board.button("Card 2"))


def test_the_other_activities_show_whatever_is_chosen(lesson):
    guess = Activity(lesson("what-are-the-chances"))
    assert_choosing_shows(guess, guess.root.locator(".stb-choice-button").first)
    grid = Widget(guess.page, ".stb-dice-grid")
    assert_choosing_shows(grid, grid.root.locator(".stb-square").first)
    camp = Camp(lesson("camp-dice"))
    assert_choosing_shows(camp, camp.root.locator(".stb-option", has_text="A camp fire"))
