"""What every page promises, whatever is on it."""

from axe_playwright_python.sync_playwright import Axe

from scripts.servers import wait_for

PHONE, TABLET, PROJECTOR = (375, 667), (820, 1180), (1366, 768)
SIZES = {"phone": PHONE, "tablet": TABLET, "projector": PROJECTOR}


def settle(page):
    page.wait_for_function("document.getAnimations().every((one) => one.playState !== 'running')")


def assert_accessible(page, within=None):
    settle(page)
    # Axe would otherwise be sent, and parsed, for every check.
    is_loaded = page.evaluate("'axe' in window")
    # Describing every rule that passed would take longer than checking them.
    options = {"resultTypes": ["violations"], "reporter": "no-passes"}
    result = (Axe("undefined") if is_loaded else Axe()).run(page, within, options)
    assert result.violations_count == 0, result.generate_report()


def assert_none_remain(find_faults):
    """Allows for the few frames that the layout takes to follow a change of size."""
    try:
        wait_for(lambda: not find_faults(), "the layout to settle", 20)
    except TimeoutError:
        assert find_faults() == []


def assert_easy_to_touch(page):
    too_small = """() => [...document.querySelectorAll(
            'button, input, select, summary, header a, nav a')]
        .filter((target) => target.checkVisibility())
        .map((target) => [target.outerHTML.slice(0, 90), target.getBoundingClientRect()])
        .filter(([, box]) => Math.min(box.width, box.height) < 43.9)
        .map(([html, box]) => `${box.width} x ${box.height}: ${html}`)"""
    assert_none_remain(lambda: page.evaluate(too_small))
    page.wait_for_function("document.documentElement.scrollWidth <= innerWidth")


def assert_on_first_screen(page, selector):
    # Each part's room to the left, to the right and below.
    margins = """(parts) => parts.filter((part) => part.checkVisibility())
        .map((part) => part.getBoundingClientRect())
        .map((box) => [box.left, innerWidth - box.right, innerHeight - box.bottom - scrollY])"""
    parts = page.locator(selector)
    assert parts.evaluate_all(margins), f"Nothing on show matches {selector}"
    assert_none_remain(lambda: [three for three in parts.evaluate_all(margins) if min(three) < 0])
