"""Each page beside free play, and Camp Dice's taps: python -m benchmarks.lessons"""

import statistics
import time

from playwright.sync_api import Browser, sync_playwright

from scripts import chromium
from scripts.servers import running, shutthebox
from shutthebox.lesson.gallery.lessons import lessons_in, shipped_lessons

from .measuring import fresh_page, p95, report, seconds_to_open, time_a_tap

VISITS, ROLLS = 5, 60
EVERY_WIDGET_IS_READY = "document.querySelector('[data-alive]:not(:has(.stb-body[hidden]))')"


def seconds_until_usable(browser: Browser, url: str) -> float:
    with fresh_page(browser) as page:
        start = time.perf_counter()
        seconds_to_open(page, url, "[data-alive]")
        page.wait_for_function(EVERY_WIDGET_IS_READY)
        return time.perf_counter() - start


def roll_times(browser: Browser, url: str) -> list[float]:
    with fresh_page(browser) as page:
        seconds_to_open(page, url)
        return [time_a_tap(page, ".stb-actions .stb-primary") for _ in range(ROLLS)]


def main() -> None:
    with running(shutthebox()) as server, sync_playwright() as playwright:
        browser, pages = chromium.launch(playwright), f"{server.url}/voila/render"
        names = [lesson.name for lesson in lessons_in(shipped_lessons())]
        seconds_until_usable(browser, f"{pages}/play.ipynb")
        rounds = [
            {name: seconds_until_usable(browser, f"{pages}/{name}.ipynb") for name in names}
            for _ in range(VISITS)
        ]
        median = {name: statistics.median(times[name] for times in rounds) for name in names}
        for name in names[1:]:
            report(name, median[name], "s", "free play", median["play"])
        board = p95(roll_times(browser, f"{pages}/play.ipynb"))
        for players in (4, 30):
            camp = roll_times(browser, f"{pages}/camp-dice.ipynb?players={players}&markers=10")
            report(
                f"Camp Dice for {players}, tap to repaint, p95", p95(camp), "ms", "the board", board
            )


if __name__ == "__main__":
    main()
