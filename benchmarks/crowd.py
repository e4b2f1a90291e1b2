"""A class of scripted pupils and real browsers, which all do the same thing at once."""

import random
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page
from playwright.sync_api import TimeoutError as BrowserTimeout
from websockets import WebSocketException
from websockets.sync.client import ClientConnection

from scripts.pupils import Pupil

from .measuring import DRAWN, fresh_page, p95, seconds_to_open

BROWSERS, PLAY_SECONDS = 3, 30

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


def assets_of(browser: Browser, address: str) -> list[str]:
    """Lists what a real browser fetches for the page, so that scripted pupils can do so too."""
    with fresh_page(browser) as page:
        seen: list[str] = []
        page.on("response", lambda reply: seen.append(reply.url) if reply.status == 200 else None)
        seconds_to_open(page, address, DRAWN)
        here = [url for url in seen if urlsplit(url).netloc == urlsplit(address).netloc]
        return [url for url in here if "/api/kernels" not in url and ".ipynb" not in url]


class Crowd:
    def __init__(self, pages: list[Page], scripted: int) -> None:
        self.pages, self._scripted = pages, scripted
        self.pupils: list[Pupil] = []
        self.guides: dict[Pupil, ClientConnection] = {}

    def open(self, address: str, assets: Sequence[str] = ()) -> float:
        """Opens a page for all, and gives when the last was ready. Failures are left out."""

        def come_in(pupil: Pupil) -> float | None:
            try:
                if pupil.page_id:
                    pupil.leave()
                pupil.open(address, assets)
                if "stb-paused" in pupil.html:
                    self.guides[pupil] = pupil.follow_the_teacher(pupil.lesson_path)
            except (OSError, WebSocketException):
                return None
            return time.time()

        pupils = self.pupils or [Pupil(address) for _ in range(self._scripted)]
        for page in self.pages:
            page.evaluate("(to) => { readyAt = 0; setTimeout(() => location.assign(to)) }", address)
        with ThreadPoolExecutor(len(pupils)) as threads:
            times = list(threads.map(come_in, pupils))
        self.pupils = [pupil for pupil, ready in zip(pupils, times, strict=True) if ready]
        # Stock Voila gives up on a widget that is slow to come.
        done = "window.readyAt || /Error displaying|Failed to load/.test(document.body?.innerText)"
        for page in self.pages:
            with suppress(BrowserTimeout):
                page.wait_for_function(done, polling=250, timeout=30_000)
            times.append(page.evaluate("window.readyAt || null"))
        if not any(times):
            raise TimeoutError(f"No page was ready at {address}")
        if None in times:
            print(f"  {times.count(None)} of {len(times)} pages failed")
        return max(ready for ready in times if ready)

    def play(self) -> float:
        """Each taps about once a second. Gives the p95 of action to reply, in milliseconds."""
        end = time.monotonic() + PLAY_SECONDS

        def tap_away(pupil: Pupil) -> list[float]:
            times = []
            time.sleep(random.random())
            while time.monotonic() < end:
                start = time.perf_counter()
                pupil.tap()
                times.append(1000 * (time.perf_counter() - start))
                time.sleep(random.uniform(0.75, 1.25))
            return times

        pages = [page for page in self.pages if page.evaluate("window.readyAt")]
        for page in pages:
            page.emulate_media(reduced_motion="reduce")
            page.evaluate(f"(seconds) => {{ times = null; ({_PLAY})(seconds) }}", PLAY_SECONDS)
        with ThreadPoolExecutor(len(self.pupils)) as threads:
            taps = [tap for times in threads.map(tap_away, self.pupils) for tap in times]
        for page in pages:
            taps += page.wait_for_function("window.times").json_value()
        return p95(taps)


@contextmanager
def crowd_of(browser: Browser, count: int) -> Iterator[Crowd]:
    with ExitStack() as stack:
        pages = [stack.enter_context(fresh_page(browser)) for _ in range(BROWSERS)]
        for page in pages:
            page.add_init_script(_NOTE_WHEN_READY)
        crowd = Crowd(pages, count - BROWSERS)
        yield crowd
        for pupil in crowd.pupils:
            pupil.drop()
