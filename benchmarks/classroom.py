"""A class arriving at once, beside stock Voila: python -m benchmarks.classroom [PUPILS ...]

With `churn` in place of the numbers, it loads and drops 300 pages instead.
"""

import random
import signal
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from itertools import compress

import psutil
from playwright.sync_api import Browser, Page, sync_playwright
from playwright.sync_api import TimeoutError as BrowserTimeout
from websocket import WebSocketException

from scripts import chromium
from scripts.pupils import Pupil
from scripts.servers import Server, a_class, running, wait_for
from shutthebox.gallery.catalogue import shipped_lessons
from shutthebox.hosts.classroom.open_pages import NEVER_CAME_SECONDS

from .measuring import DRAWN, PLAY, fresh_page, memory, p95, report, seconds_to_open, stock_voila

BROWSERS, PLAY_SECONDS, LOADS, AT_ONCE = 3, 30, 300, 5

_NOTE_WHEN_READY = f"""new MutationObserver((_, observer) => {{
    if (!document.querySelector('{DRAWN}')) return;
    window.readyAt = Date.now() / 1000;
    observer.disconnect();
}}).observe(document, {{ subtree: true, childList: true, attributeFilter: ['hidden'] }});"""

_PLAY = """async (seconds) => {
    const root = document.querySelector('.stb-root'), times = [];
    for (const end = Date.now() + 1000 * seconds; Date.now() < end; ) {
        await new Promise((resolve) => setTimeout(resolve, 750 + 500 * Math.random()));
        const stuck = root.dataset.phase === 'choose' && !root.querySelector('[data-hinted]');
        const wanted = stuck ? '[data-action=hint]' : '[data-hinted][aria-pressed=false]';
        const next = root.querySelector(wanted);
        const start = performance.now();
        (next ?? root.querySelector('.stb-actions .stb-primary')).click();
        if (!root.hasAttribute('data-waiting')) continue;
        await new Promise((resolve) => new MutationObserver((_, observer) => {
            observer.disconnect();
            resolve();
        }).observe(root, { attributeFilter: ['data-waiting'] }));
        times.push(performance.now() - start);
    }
    window.times = times;
}"""


@dataclass
class Arrived:
    seconds: float
    pupils: list[Pupil]
    pages: list[Page]


def wait_until_quiet(server: Server) -> None:
    def busy() -> float:
        everyone = [psutil.Process(server.process.pid), *server.kernels()]
        with suppress(psutil.Error):
            before = sum(sum(one.cpu_times()[:2]) for one in everyone)
            time.sleep(4)
            return sum(sum(one.cpu_times()[:2]) for one in everyone) - before
        return 1

    kernels = len(server.kernels())
    wait_for(lambda: busy() < 0.3 + kernels / 100, "the server to go quiet", 600)


def assets_of(browser: Browser, server: Server, address: str) -> list[str]:
    """What a real browser fetches for the page, which the scripted pupils then fetch too."""
    with fresh_page(browser) as page:
        seen: list[str] = []
        page.on("response", lambda one: seen.append(one.url) if one.status == 200 else None)
        seconds_to_open(page, address, DRAWN)
        return [
            url
            for url in seen
            if url.startswith(server.url) and "/api/kernels" not in url and PLAY not in url
        ]


@contextmanager
def arriving(browser: Browser, server: Server, address: str, count: int) -> Iterator[Arrived]:
    assets = assets_of(browser, server, address)
    pupils = [Pupil(server.url) for _ in range(count - BROWSERS)]

    def come_in(pupil: Pupil) -> float:
        try:
            pupil.open(address, assets)
        except (OSError, WebSocketException):
            return 0
        return time.time()

    with ExitStack() as stack, ThreadPoolExecutor(count) as threads:
        pages = [stack.enter_context(fresh_page(browser)) for _ in range(BROWSERS)]
        for page in pages:
            page.add_init_script(_NOTE_WHEN_READY)
        wait_until_quiet(server)
        start = time.time()
        for page in pages:
            page.evaluate("(to) => void setTimeout(() => location.assign(to))", address)
        ready = [*threads.map(come_in, pupils)]
        for page in pages:
            # Stock Voila gives up on a widget that is slow to come. That is left out of its time.
            done = (
                "window.readyAt || /Error displaying|Failed to load/.test(document.body?.innerText)"
            )
            with suppress(BrowserTimeout):
                page.wait_for_function(done, polling=250, timeout=30_000)
            ready.append(page.evaluate("window.readyAt ?? 0"))
        print(f"  {len(assets)} assets each; {ready.count(0)} of {count} pages failed")
        yield Arrived(max(ready) - start, [*compress(pupils, ready)], pages)
        for pupil in pupils:
            pupil.drop()


def everyone_plays(arrived: Arrived) -> tuple[float, float]:
    """The p95 in milliseconds, for the whole class and for the real browsers alone."""
    end = time.monotonic() + PLAY_SECONDS

    def play(pupil: Pupil) -> list[float]:
        times = []
        while time.monotonic() < end:
            time.sleep(random.uniform(0.75, 1.25))
            start = time.perf_counter()
            pupil.tap()
            times.append(1000 * (time.perf_counter() - start))
        return times

    pages = [page for page in arrived.pages if page.evaluate("window.readyAt")]
    for page in pages:
        page.emulate_media(reduced_motion="reduce")
        page.evaluate(f"(seconds) => void ({_PLAY})(seconds)", PLAY_SECONDS)
    with ThreadPoolExecutor(len(arrived.pupils)) as threads:
        scripted = [one for times in threads.map(play, arrived.pupils) for one in times]
    real = [one for page in pages for one in page.wait_for_function("window.times").json_value()]
    return p95(scripted + real), p95(real) if real else float("nan")


def one_more_and_a_reload(browser: Browser, address: str) -> tuple[float, float]:
    with fresh_page(browser) as page:
        return seconds_to_open(page, address, DRAWN), seconds_to_open(page, address, DRAWN)


def measure(browser: Browser, server: Server, address: str, count: int) -> list[float]:
    with arriving(browser, server, address, count) as arrived:
        if not arrived.pupils:
            return [float("nan")] * 6
        taps = everyone_plays(arrived)
        used = memory(server)
        return [arrived.seconds, *taps, used, *one_more_and_a_reload(browser, address)]


def compare(browser: Browser, count: int) -> None:
    print(f"{count} pupils")
    start = time.perf_counter()
    with running(a_class("play", count)) as server, fresh_page(browser) as teacher:
        print(f"  Warming took {time.perf_counter() - start:.0f} s")
        teacher.goto(server.printed("Teacher"))
        ours = measure(browser, server, server.printed("Pupils"), count)
        print(f"  The teacher's page shows {teacher.locator('.stb-progress').inner_text()}")
        kernels = server.kernels()
        server.process.send_signal(signal.SIGINT)
        server.process.wait(60)
        print(f"  Ctrl-C left {sum(one.is_running() for one in kernels)} of {len(kernels)} kernels")
    print(f"  Ours, in the order below: {', '.join(f'{one:.2f}' for one in ours)}")
    with stock_voila(shipped_lessons()) as server:
        theirs = measure(browser, server, server.url + PLAY, count)
    measures = [
        ("The last one ready", "s"),
        ("Action to reply, p95", "ms"),
        ("The same, in the real browsers", "ms"),
        ("Server and kernels", "GiB"),
        ("A late pupil", "s"),
        ("A reload", "s"),
    ]
    for (what, unit), mine, stock in zip(measures, ours, theirs, strict=True):
        report(f"  {what}", mine, unit, "stock Voila", stock)


def churn() -> None:
    """A third leave properly, a third are cut off in mid-game, and a third never connect."""
    with running(a_class("play", 30)) as server:
        address, own = server.printed("Pupils"), psutil.Process(server.process.pid)

        def visit(place: int) -> None:
            pupil = Pupil(server.url)
            for load in range(place, LOADS, AT_ONCE * 2):
                if load % 3 == 2:
                    pupil.load(address)
                    continue
                pupil.open(address)
                pupil.finish_a_turn()
                pupil.leave() if load % 3 else pupil.drop()

        wait_until_quiet(server)
        before = memory(server), own.memory_info().rss / 2**20, own.num_fds()
        kernels_before = len(server.kernels())
        with ThreadPoolExecutor(AT_ONCE) as threads:
            [*threads.map(visit, range(AT_ONCE * 2))]
        time.sleep(NEVER_CAME_SECONDS + 10)
        wait_until_quiet(server)
        kernels = server.kernels()
        report("Kernels", len(kernels), "", "before", kernels_before)
        report(f"After {LOADS} loads", memory(server), "GiB", "before them", before[0])
        report("The server alone", own.memory_info().rss / 2**20, "MiB", "before", before[1])
        report("Its open files", own.num_fds(), "", "before", before[2])


def main(arguments: list[str]) -> None:
    if arguments == ["churn"]:
        return churn()
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        for count in map(int, arguments or ["30"]):
            compare(browser, count)
    return None


if __name__ == "__main__":
    main(sys.argv[1:])
