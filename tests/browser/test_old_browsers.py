"""Chromium stands in for an old iPad, with all that MDN says it lacks taken away."""

import pytest
from playwright.sync_api import expect

from scripts.servers import a_class, running
from tests.browser import checks
from tests.browser.old_browsers import as_ipados, check_compatibility, in_every_worker
from tests.browser.players import Board, Widget
from tests.browser.test_bench import run
from tests.browser.test_made_up_language import TAPS, WALKER
from tests.lessons.reading import WITH_EVERY_KIND

# Each line, and the feature that it needs. MDN's tables give each a release after Safari 15.4.
TOO_NEW = {
    ".js": {
        'window.speechSynthesis?.addEventListener("voiceschanged", alert)': "voiceschanged_event",
        "[2, 1].toSorted()": "Array.toSorted",
        'JSON.parse("[]").toReversed()': "Array.toReversed",
        'document.createElement("div").checkVisibility()': "Element.checkVisibility",
        "AbortSignal.any([])": "AbortSignal.any_static",
        "Object.groupBy([], String)": "Object.groupBy",
        "requestIdleCallback(alert)": "Window.requestIdleCallback",
        "const { userActivation } = navigator": "Navigator.userActivation",
        "document.body.focus({ focusVisible: true })": "options_focusVisible_parameter",
        "/(?<=a)b/": "lookbehind_assertion",
    },
    ".css": {
        "a { container-type: size }": "container-type",
        "a { color: color-mix(in srgb, red, blue) }": "color-mix",
        "a { grid-template-rows: subgrid }": "subgrid",
        "a { width: 5cqw }": "container_query_length_units",
        "a:popover-open { top: 0 }": "popover-open",
        "@layer a { @starting-style { a { top: 0 } } }": "starting-style",
        "@media (width > 5px) { a { top: 0 } }": "range_syntax",
        "a { backdrop-filter: none }": "backdrop-filter",
    },
}
HARMLESS = {
    ".js": 'speechSynthesis.addEventListener?.("voiceschanged", alert); ({ with: 1 }).with',
    ".css": "a { top: 1vh; top: 1cqh; -webkit-backdrop-filter: none; backdrop-filter: none }"
    "@media (forced-colors: active) { a { color: CanvasText } }",
}


@pytest.mark.other_browsers
def test_the_compatibility_check_names_each_feature_that_is_too_new(tmp_path):
    for suffix, lines in TOO_NEW.items():
        (tmp_path / f"new{suffix}").write_text((";\n" if suffix == ".js" else "\n").join(lines))
        (tmp_path / f"harmless{suffix}").write_text(HARMLESS[suffix])
    result = check_compatibility(*tmp_path.iterdir())
    assert result.returncode == 1
    for feature in [*TOO_NEW[".js"].values(), *TOO_NEW[".css"].values()]:
        assert f"{feature} is missing or partial in safari 15.4" in result.stderr
    assert "harmless." not in result.stderr


@pytest.fixture
def as_browser(visit):
    def open_page(script, address, **options):
        page = visit("about:blank", checks.TABLET, **options)
        page.add_init_script(script)
        page.goto(address)
        return page

    return open_page


@pytest.mark.other_browsers
def test_the_gaps_are_imposed(as_browser):
    page = as_browser(as_ipados("15.4"), "data:text/html,")
    missing = "speechSynthesis.addEventListener, [].toSorted, AbortSignal.any, document.body.inert"
    assert page.evaluate(f"[{missing}, window.DecompressionStream]") == [None] * 5
    assert page.evaluate("[1, 2].at(-1)") == 2


@pytest.mark.other_browsers
@pytest.mark.parametrize("lesson", [*WITH_EVERY_KIND, "invent-a-game"])
def test_every_kind_of_activity_answers_taps(host, as_browser, lesson):
    """`visit` fails the test if a script meets a missing feature."""
    page = as_browser(as_ipados("15.4"), host.address(lesson, "steps=no&seed=1"))
    page.wait_for_selector("[data-alive]", timeout=60_000)
    before = page.inner_text("main")
    page.evaluate(f"() => {{ {WALKER} }}")
    page.evaluate("walk", TAPS)
    assert page.inner_text("main") != before
    expect(page.locator(".stb-trouble:not(:empty)")).to_have_count(0)


@pytest.mark.other_browsers
def test_a_lesson_plays_through_voila(voila, as_browser):
    board = Board(as_browser(as_ipados("15.4"), f"{voila.url}/voila/render/make-the-total.ipynb"))
    board.play_turn(3, "sum", 9, False)
    board.press("Full screen", "Leave full screen", "Settings", "Done")
    board.reload()
    assert board.phase == "ended"


@pytest.mark.other_browsers
def test_a_class_plays_and_carries_on(as_browser, tmp_path):
    with running([*a_class("play", 1), "--data", tmp_path]) as first:
        teacher, pupil = (
            as_browser(as_ipados("15.4"), first.printed(who), errors_expected=True)
            for who in ("Teacher", "Pupils")
        )
        board = Board(pupil)
        board.play_turn(1, "sum", 12, True)
        expect(Widget(teacher, ".stb-bench").root).to_contain_text("1 score")
    expect(board.root).to_contain_text("lost its connection")
    with running([*a_class("play", 1, int(first.url.split(":")[2])), "--data", tmp_path]):
        # The page reloads by itself, so a press of Carry on would race with the reload.
        expect(board.root).not_to_contain_text("lost its connection")
        board.ready()
        assert board.phase == "ended"
        board.press("Next turn")
        assert board.phase != "ended"


@pytest.mark.other_browsers
def test_the_site_plays_on_its_own_oldest_ipad(site, as_browser):
    gaps = as_ipados("16.4")
    page = as_browser(gaps + in_every_worker(gaps), f"{site}probability-bench.html")
    Board(page).play_turn(3, "sum", 9, False)
    lab = Widget(page, ".stb-bench", 1)
    run(lab, "100")
    expect(lab.root.locator(".stb-progress")).to_have_text("100 turns")
    assert [worker.evaluate("typeof Object.groupBy") for worker in page.workers] == [
        "undefined"
    ] * 2


@pytest.mark.parametrize("host", ["voila", "class"])
def test_an_older_browser_is_told_so(voila, in_class, as_browser, host):
    address = in_class("play.ipynb") if host == "class" else f"{voila.url}/voila/render/play.ipynb"
    page = as_browser("delete window.HTMLDialogElement", address)
    expect(page.get_by_role("alert")).to_contain_text("too old")
    expect(page.locator(".stb-loading, .stb-board").locator("visible=true")).to_have_count(0)


def test_so_is_one_that_cannot_read_our_script(in_class, visit):
    page = visit("about:blank", errors_expected=True)
    page.route("**/classroom.js", lambda route: route.fulfill(body="newer ?! syntax"))
    page.goto(in_class("play.ipynb"))
    expect(page.get_by_role("alert")).to_contain_text("too old")
    expect(page.get_by_text("Getting ready")).to_be_hidden()
