"""The designer and big boxes on each host, beside plain Python: python -m benchmarks.designing"""

import math
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from urllib.parse import quote

from playwright.sync_api import Browser, Locator, Page, sync_playwright

from scripts import chromium
from scripts.servers import a_class, build_site, running, shutthebox, web_host

from . import plain
from .maths import TWELVE, seconds
from .measuring import fresh_page, p95, report, seconds_to_open, time_a_tap

# From the bench's own rules to the slowest that 12 cards allow, one menu at a time.
UP_TO_TWELVE_CARDS = (
    ("Cards", "12"),
    ("Variation", "Multiply"),
    ("Sides on each die", "12"),
    ("Variation", "Any operation"),
    ("Scoring", "Join the cards"),
    ("Variation", "Multiply"),
    ("Dice", "3"),
    ("Variation", "One card"),
    ("Variation", "Match"),
    ("Scoring", "Join the dice"),
)
BACK_TO_USUAL = (
    ("Sides on each die", "6"),
    ("Scoring", "Add the cards"),
    ("Variation", "Make the total"),
)
BIG_BOX = "variation=3&cards=20&dice=3&doubles_end_turn=no&coach=yes"
TAPS = 20


def seconds_to_answer(designer: Locator, label: str, option: str) -> float:
    start = time.perf_counter()
    designer.get_by_label(label, exact=True).select_option(label=option)
    designer.page.wait_for_function(
        "!document.querySelector('.stb-designer:is([data-waiting], :has(progress:not([hidden])"
        ":not([hidden] *)))')"
    )
    return time.perf_counter() - start


def time_the_designer(page: Page, url: str) -> tuple[float, float]:
    """Its slowest answer with 12 cards, and its answer for 20 cards and three dice."""
    seconds_to_open(page, url, "[data-alive]")
    designer = page.locator(".stb-designer")
    designer.get_by_text("House rules").click()
    # The first answer also waits for NumPy.
    seconds_to_answer(designer, "Cards", "8")
    slowest = max(seconds_to_answer(designer, *change) for change in UP_TO_TWELVE_CARDS)
    for change in BACK_TO_USUAL:
        seconds_to_answer(designer, *change)
    return slowest, seconds_to_answer(designer, "Cards", "20")


def taps_while_the_coach_thinks(page: Page, url: str) -> float:
    seconds_to_open(page, url)
    page.get_by_role("button", name="Roll", exact=True).click()
    page.wait_for_selector("[data-phase=choose]")
    total = page.inner_text(".stb-sentence").split()[-1]
    page.get_by_role("button", name=f"Card {total}", exact=True).click()
    page.wait_for_function("!document.querySelector('[data-resting]')")
    page.get_by_role("button", name="Turn over").click()
    page.get_by_text("I am thinking").first.wait_for()
    # A card that is tapped too soon is answered, and leaves the coach to its work.
    card = page.locator(".stb-card:not([data-unready])")
    times: list[float] = []
    while len(times) < TAPS and page.get_by_text("I am thinking").count():
        card.nth(len(times) % 10).evaluate("(card) => card.dataset.next = ''")
        times.append(time_a_tap(page, "[data-next]"))
        page.locator("[data-next]").evaluate("(card) => delete card.dataset.next")
    # The coach may have finished before the first tap.
    return p95(times) if len(times) > 1 else max(times, default=math.nan)


def measure(browser: Browser, host: str, address: Callable[[str, str], str]) -> None:
    baseline = seconds(partial(plain.solver, TWELVE))
    with fresh_page(browser) as page:
        twelve, twenty = time_the_designer(page, address("probability-bench", "steps=no"))
    report(f"{host}: the slowest answer for 12 cards", twelve, "s", "plain solver", baseline)
    report(f"{host}: 20 cards and three dice", twenty, "s", "plain solver", baseline)
    with fresh_page(browser) as page:
        taps = taps_while_the_coach_thinks(page, address("play", BIG_BOX))
    print(f"{host}: a tap while the coach solves that box, p95: {taps:.0f} ms")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        with running(shutthebox("serve")) as voila:
            measure(browser, "Voila", f"{voila.url}/voila/render/{{}}.ipynb?{{}}".format)
        with running(a_class("play", 30)) as room:

            def in_class(name: str, query: str) -> str:
                return (
                    f"{room.printed('Pupils')}&then={quote(f'/voila/render/{name}.ipynb?{query}')}"
                )

            measure(browser, "A class", in_class)
        build_site(Path(scratch, "site")).check_returncode()
        with running(web_host(Path(scratch, "site"))) as site:
            measure(browser, "The site", f"{site.url}/{{}}.html?{{}}".format)


if __name__ == "__main__":
    main()
