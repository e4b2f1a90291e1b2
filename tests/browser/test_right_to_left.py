"""In Arabic the page mirrors, but whatever has an order of its own keeps it."""

import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from scripts.servers import a_class, running
from tests.browser.players import (
    Activity,
    Board,
    Camp,
    Chooser,
    Widget,
)

FIVE = "\N{ARABIC-INDIC DIGIT FIVE}"
# Where each digit and sign in an element is drawn, in the order that they are written.
_PLACES_OF_FIGURES = """(element) => {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), places = [];
    while (texts.nextNode()) {
        for (const { index } of texts.currentNode.data.matchAll(/[-0-9+−×=]/g)) {
            const range = new Range();
            range.setStart(texts.currentNode, index);
            range.setEnd(texts.currentNode, index + 1);
            const box = range.getBoundingClientRect();
            places.push([texts.currentNode.data[index], box.x]);
        }
    }
    return places;
}"""
_SET_VOICES = """(voices) => {
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => voices.map(([lang, own]) => ({ lang, localService: own }));
    speechSynthesis.speak = ({ lang, text }) => (window.said = { lang, text });
    speechSynthesis.dispatchEvent(new Event('voiceschanged'));
}"""


@pytest.fixture(scope="module")
def server():
    with running(a_class("play", 30)) as started:
        yield started


@pytest.fixture
def lesson(server, visit):
    def open_lesson(name, query="", language="ar", **options):
        then = quote(f"/voila/render/{name}.ipynb?lang={language}&{query}")
        return visit(f"{server.printed('Pupils')}&then={then}", **options)

    return open_lesson


def part(widget, selector):
    return widget.root.locator(selector).locator("visible=true").first


def middle(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2


def run_rightwards(elements):
    places = list(map(middle, elements.all()))
    return len(places) > 1 and places == sorted(places)


def figures_as_seen(element):
    """From left to right. It must all be on one line."""
    places = element.evaluate(_PLACES_OF_FIGURES)
    return "".join(figure for figure, _ in sorted(places, key=lambda place: place[1]))


def set_up(board, showing, dice):
    board.use(part(board, "[data-action=set_up]"))
    board.rested()
    for number, box in enumerate(board.dialog.get_by_role("checkbox").all(), start=1):
        box.set_checked(number in showing)
    for group, number in zip(board.dialog.get_by_role("group").all(), dice, strict=False):
        group.get_by_role("radio", name=str(number), exact=True).check()
    assert run_rightwards(board.dialog.get_by_role("checkbox"))
    board.use(part(board, "dialog .stb-primary"))


def test_the_board_mirrors_but_its_cards_dice_and_sums_do_not(lesson):
    board = Board(lesson("play", "variation=2"))
    expect(board.root).to_have_attribute("lang", "ar")
    assert middle(part(board, ".stb-side")) < middle(part(board, ".stb-main"))
    assert middle(part(board, ".stb-extras")) < middle(part(board, ".stb-primary"))
    assert run_rightwards(board.root.locator(".stb-card"))

    set_up(board, {2, 7, 9}, (5, 3))
    assert board.dice == (5, 3)
    assert run_rightwards(board.root.locator(".stb-dice .stb-die"))
    board.use(part(board, ".stb-card[value='2']"))
    assert figures_as_seen(part(board, ".stb-choice")) == "5−3=2"
    board.page.keyboard.press("ArrowRight")
    expect(part(board, ".stb-card[value='7']")).to_be_focused()

    set_up(board, {7, 9}, (1, 2))
    expect(part(board, ".stb-score")).to_have_text("16")
    assert figures_as_seen(part(board, ".stb-sentence")) == "7+9=16"


def test_an_arabic_keyboard_chooses_a_card_and_undoes_it(lesson):
    board = Board(lesson("play"))
    set_up(board, range(1, 13), (5, 3))
    chosen = board.root.locator(".stb-card[aria-pressed=true]")
    part(board, ".stb-primary").dispatch_event("keydown", {"key": FIVE, "code": "Numpad5"})
    expect(chosen).to_have_attribute("value", "5")
    part(board, ".stb-primary").dispatch_event("keydown", {"key": "ع", "code": "KeyU"})
    expect(chosen).to_have_count(0)


def test_a_sum_in_a_sentence_keeps_its_order_and_the_steps_mirror(lesson):
    page = lesson("make-the-total")
    quiz = Activity(page, 3)
    assert figures_as_seen(part(quiz, ".stb-question")) == "4+=9"
    assert middle(page.locator(".stb-step-next")) < middle(page.locator(".stb-step-back"))
    quiz.root.get_by_role("textbox").fill(FIVE)
    quiz.use(part(quiz, ".stb-primary"))
    expect(quiz.message).to_have_attribute("data-tone", "good")


def test_the_dice_grid_and_its_arrow_keys_run_from_left_to_right(lesson):
    grid = Widget(lesson("what-are-the-chances"), ".stb-dice-grid")
    squares = grid.root.locator("tbody tr").first.get_by_role("button")
    assert run_rightwards(squares)
    squares.first.press("ArrowRight")
    expect(squares.nth(1)).to_be_focused()


def test_forward_in_camp_dice_is_the_way_that_the_arrow_points(lesson):
    camp = Camp(lesson("camp-dice", "players=4"))
    top, forward, _, back = map(middle, camp.root.locator(".stb-seat").all())
    assert back < top < forward
    tail, head = camp.root.locator(".stb-forward path").evaluate(
        """(path) => [0, path.getTotalLength()].map(
            (along) => path.getPointAtLength(along).matrixTransform(path.getScreenCTM()).x)"""
    )
    assert tail < head


def test_the_class_code_and_the_address_keep_their_order(server, visit):
    page = visit(f"{server.printed('Teacher')}&lang=ar")
    joining = page.locator("section.stb-joining")
    code, address = joining.locator(".stb-class-code"), joining.locator(".stb-address strong")
    assert middle(code) < middle(joining.get_by_role("img").last)
    for shown in (code, address):
        assert figures_as_seen(shown) == re.sub(r"\D", "", shown.inner_text())


def test_saved_work_is_offered_in_the_language_with_our_own_digits(voila, visit):
    board = Board(visit(f"{voila.url}/voila/render/play.ipynb?lang=ar", locale="ar-EG"))
    board.use(part(board, ".stb-primary"))
    later = board.page.context.new_page()
    later.goto(board.page.url)
    offer = Chooser(later)
    expect(offer.root).to_have_attribute("dir", "rtl")
    expect(offer.root.locator(".stb-animal-button").first).to_have_text(
        re.compile("^[^A-Za-z]+[0-9]:[0-9]{2}[^A-Za-z]+$")
    )


@pytest.mark.parametrize(
    ("language", "region", "best"), [("ar", "ar-EG", "ar_EG"), ("en", "en-US", "en-GB")]
)
def test_reading_aloud_needs_a_voice_of_the_devices_own_for_the_language(
    lesson, language, region, best
):
    page = lesson("make-the-total", language=language, locale=region)
    quiz = Activity(page, 3)
    button = quiz.root.locator("[data-action=speak]:visible")
    voices = ["pl-PL", "en-US", "en-GB", "arn-CL", "ar-SA", "ar_EG"]
    page.evaluate(_SET_VOICES, [[voice, True] for voice in voices])
    quiz.use(button)
    said = page.evaluate("said")
    assert said["lang"] == best
    assert re.search(r"\s4\s\+\s\?\s=\s9$", said["text"])

    page.evaluate(_SET_VOICES, [[voice, voice in ("pl-PL", "arn-CL")] for voice in voices])
    expect(button).to_have_count(0)
