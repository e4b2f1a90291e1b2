"""What every page promises, whatever is on it."""

from axe_playwright_python.sync_playwright import Axe

PHONE, TABLET, PROJECTOR = (375, 667), (820, 1180), (1366, 768)
SIZES = {"phone": PHONE, "tablet": TABLET, "projector": PROJECTOR}


def settle(page):
    page.wait_for_function("document.getAnimations().every((one) => one.playState !== 'running')")


def assert_accessible(page, within=None):
    settle(page)
    # Axe would otherwise be sent, and parsed, for every check.
    is_loaded = page.evaluate("'axe' in window")
    result = (Axe("undefined") if is_loaded else Axe()).run(page, context=within)
    assert result.violations_count == 0, result.generate_report()


def assert_easy_to_touch(page):
    small = page.evaluate(
        """() => [...document.querySelectorAll('button, input, select, summary, header a, nav a')]
            .filter((target) => target.checkVisibility())
            .map((target) => [target.outerHTML.slice(0, 90), target.getBoundingClientRect()])
            .filter(([, box]) => Math.min(box.width, box.height) < 43.9)
            .map(([html, box]) => `${box.width} x ${box.height}: ${html}`)"""
    )
    assert small == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def assert_on_first_screen(page, selector):
    edges = page.locator(selector).evaluate_all(
        """(parts) => parts.filter((part) => part.checkVisibility())
            .map((part) => part.getBoundingClientRect())
            .map((box) => [box.left, innerWidth - box.right, innerHeight - box.bottom - scrollY])"""
    )
    assert min(min(three) for three in edges) >= 0
