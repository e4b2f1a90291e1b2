"""The site's weight, speed and memory, beside `shutthebox serve`.

python -m benchmarks.site                 every figure
python -m benchmarks.site --slow-visit    only the first tap on a slow line and device
"""

import argparse
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, Page, Request, sync_playwright

from scripts import chromium
from scripts.servers import build_site, running, shutthebox, web_host

from .board import tap_through_a_game
from .measuring import fresh_page, p95, report, seconds_to_open, time_a_tap, wait_until_idle
from .renderers import slowed, tab_memory

VISITS, TURNS, LAB_RUNS = 7, 1000, 5
LIGHT_PAGES = (
    "play",
    "match-the-dice",
    "sum-and-difference",
    "make-the-total",
    "products",
    "ways-to-score",
)
TEN_MEGABITS = {
    "offline": False,
    "latency": 20,
    "downloadThroughput": 10e6 / 8,
    "uploadThroughput": 10e6 / 8,
}
SKIP_AHEAD = Path(__file__).parents[1] / "tests/browser/skip-ahead.js"

# This taps Roll as soon as it shows. Its times are counted from the request for the page.
WATCH_THE_OPENING = """(async () => {
    const nextChange = () => new Promise((resolve) => {
        const observer = new MutationObserver(() => resolve(observer.disconnect()));
        observer.observe(document, { subtree: true, childList: true, attributes: true });
    });
    const shown = async (selector) => {
        while (!document.querySelector(selector)?.checkVisibility({ visibilityProperty: true })) {
            await nextChange();
        }
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        return performance.now() / 1000;
    };
    const visible = await shown('.stb-board .stb-card');
    document.querySelector('.stb-board .stb-actions .stb-primary').click();
    window.opening = [visible, await shown('[data-phase]:not([data-phase=roll])')];
})()"""

PLAY_TURNS = """async (turns) => {
    const board = document.querySelector('.stb-board');
    const phase = () => document.querySelector('[data-phase]').dataset.phase;
    const tap = (selector) => new Promise((resolve) => {
        const observer = new MutationObserver(() => {
            if (board.hasAttribute('data-waiting')) return;
            observer.disconnect();
            resolve();
        });
        observer.observe(board, { attributeFilter: ['data-waiting'] });
        skipAhead(700);
        board.querySelector(selector).click();
    });
    for (const deadline = Date.now() + 600000; turns > 0; ) {
        if (Date.now() > deadline) throw new Error('The turns took over ten minutes');
        if (phase() === 'choose') {
            await tap('[data-action=hint]');
            await tap('[data-action=hint]');
            await tap('[data-hinted]');
        }
        if (phase() === 'ended' || phase() === 'over') turns--;
        await tap('.stb-actions .stb-primary');
    }
}"""

WATCH_FRAMES = """() => {
    window.longestFrame = 0;
    let last = performance.now();
    requestAnimationFrame(function note() {
        longestFrame = Math.max(longestFrame, performance.now() - last);
        last = performance.now();
        requestAnimationFrame(note);
    });
}"""


class Hosts(NamedTuple):
    site: str
    voila: str

    def pages(self, name: str) -> tuple[str, str]:
        return f"{self.site}/{name}.html", f"{self.voila}/voila/render/{name}.ipynb"


class Opening(NamedTuple):
    visible: float
    answered: float


def time_an_opening(page: Page, url: str) -> Opening:
    page.add_init_script(WATCH_THE_OPENING)
    wait_until_idle()
    page.goto(url, wait_until="commit")
    return Opening(
        *page.wait_for_function("window.opening", polling=250, timeout=60_000).json_value()
    )


def first_visit(browser: Browser, url: str) -> Opening:
    with fresh_page(browser) as page:
        return time_an_opening(page, url)


def second_visit(browser: Browser, url: str) -> Opening:
    with fresh_page(browser) as page:
        seconds_to_open(page, url)
        page.goto("about:blank")
        return time_an_opening(page.context.new_page(), url)


def slow_visit(browser: Browser, url: str) -> Opening:
    with fresh_page(browser) as page:
        # This starts the process that will run the lesson, so that it can be slowed.
        page.goto(url.rsplit("/", 1)[0] + "/no-such-page")
        line = page.context.new_cdp_session(page)
        line.send("Network.enable")
        line.send("Network.clearBrowserCache")
        line.send("Network.emulateNetworkConditions", TEN_MEGABITS)
        with slowed(browser, 4):
            return time_an_opening(page, url)


def compare_openings(
    browser: Browser, hosts: Hosts, what: str, visit: Callable[[Browser, str], Opening]
) -> None:
    pairs = [[visit(browser, url) for url in hosts.pages("play")] for _ in range(VISITS)]
    for part in Opening._fields:
        ours, theirs = (
            statistics.median(getattr(pair[side], part) for pair in pairs) for side in (0, 1)
        )
        report(f"{what}, {part}", ours, "s", "Voila", theirs)


def megabytes_until_a_move(browser: Browser, url: str) -> float:
    with fresh_page(browser) as page:
        requests: list[Request] = []
        page.context.on("requestfinished", lambda request: requests.append(request))
        seconds_to_open(page, url)
        while not page.locator("[data-phase=choose]").count():
            time_a_tap(page, ".stb-board .stb-actions .stb-primary")
        for control in ("[data-action=hint]", "[data-action=hint]", "[data-hinted]"):
            time_a_tap(page, f".stb-board {control}")
        sizes = [request.sizes() for request in requests if request.url.startswith("http")]
        return sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes) / 1e6


def compare_weights(browser: Browser, hosts: Hosts) -> None:
    for name in LIGHT_PAGES:
        ours, theirs = (megabytes_until_a_move(browser, url) for url in hosts.pages(name))
        report(f"Until a move in {name}", ours, "MB", "Voila", theirs)


def tap_p95(browser: Browser, url: str) -> float:
    with fresh_page(browser) as page:
        seconds_to_open(page, url)
        return p95(tap_through_a_game(page))


def during_lab_runs(browser: Browser, url: str) -> tuple[float, float, float]:
    """Gives the slowest run in seconds, and the slowest tap and frame meanwhile in milliseconds."""
    with fresh_page(browser) as page:
        page.add_init_script(path=SKIP_AHEAD)
        seconds_to_open(page, url)
        page.evaluate(WATCH_FRAMES)
        lab = page.locator(".stb-bench").nth(1)
        is_running = "(lab) => lab.matches('[data-waiting], [data-playing]')"
        runs, tap_times = [], []
        for _ in range(LAB_RUNS):
            start = time.perf_counter()
            lab.get_by_role("button", name="Run 10,000").click()
            while lab.evaluate(is_running):
                page.evaluate("skipAhead(450)")
                tap_times.append(time_a_tap(page, ".stb-board [data-action=hint]"))
            runs.append(time.perf_counter() - start)
        return max(runs), max(tap_times), page.evaluate("longestFrame")


def compare_lab_runs(browser: Browser, hosts: Hosts) -> None:
    ours, theirs = (during_lab_runs(browser, url) for url in hosts.pages("probability-bench"))
    report("The slowest lab run of 10,000", ours[0], "s", "Voila", theirs[0])
    report("The slowest tap meanwhile", ours[1], "ms", "Voila", theirs[1])
    report("The longest frame meanwhile", ours[2], "ms", "Voila", theirs[2])


def compare_memory(browser: Browser, hosts: Hosts) -> None:
    site, voila = hosts.pages("play")
    with fresh_page(browser) as page:
        seconds_to_open(page, voila)
        without_python = tab_memory(browser, page)
    with fresh_page(browser) as page:
        page.add_init_script(path=SKIP_AHEAD)
        page.emulate_media(reduced_motion="reduce")
        seconds_to_open(page, site)
        page.evaluate(PLAY_TURNS, 100)
        playing = tab_memory(browser, page)
        report("A playing tab", playing, "MiB", "Voila's tab", without_python)
        page.evaluate(PLAY_TURNS, TURNS)
        report(f"After {TURNS} more turns", tab_memory(browser, page), "MiB", "before", playing)
    with fresh_page(browser) as page:
        seconds_to_open(page, hosts.pages("probability-bench")[0])
        lab = page.locator(".stb-bench").nth(1)
        lab.get_by_role("button", name="Run 10,000").click()
        lab.get_by_text("10,000 turns").first.wait_for()
        report("The bench, after a run", tab_memory(browser, page), "MiB", "free play", playing)


def weigh_the_one_file() -> None:
    with tempfile.TemporaryDirectory() as folder:
        build_site(Path(folder), "--one-file", "--for-teachers").check_returncode()
        print(f"The one file: {Path(folder, 'shutthebox.html').stat().st_size / 1e6:.1f} MB")


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--slow-visit", action="store_true")
    only_the_slow_visit = parser.parse_args().slow_visit
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = Path(scratch, "site")
        build_site(folder).check_returncode()
        browser = chromium.launch(playwright)
        with running(web_host(folder)) as site, running(shutthebox("serve")) as voila:
            hosts = Hosts(site.url, voila.url)
            compare_openings(browser, hosts, "At 10 Mbit/s, 4 × slower", slow_visit)
            if only_the_slow_visit:
                return
            weigh_the_one_file()
            compare_weights(browser, hosts)
            compare_openings(browser, hosts, "First visit", first_visit)
            compare_openings(browser, hosts, "Second visit", second_visit)
            ours, theirs = (tap_p95(browser, url) for url in hosts.pages("play"))
            report("Tap to repaint, p95", ours, "ms", "Voila", theirs)
            compare_lab_runs(browser, hosts)
            compare_memory(browser, hosts)


if __name__ == "__main__":
    main()
