"""What the benchmarks share."""

import statistics
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path

import nbformat
import psutil
from playwright.sync_api import Browser, Page

from scripts.servers import Server, free_port, running, wait_for

PLAY = "/voila/render/play.ipynb"
DRAWN = ".stb-body:not([hidden])"
USABLE = "[data-alive] .stb-body:not([hidden])"

# From the tap to the frame after the page has changed, which is when the change is on screen.
_TIME_A_TAP = """(control) => new Promise((resolve) => {
    const watched = control.closest('.stb-root') ?? control;
    const start = performance.now();
    const observer = new MutationObserver(() => {
        if (watched.hasAttribute('data-waiting')) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    });
    const ours = watched !== control;
    observer.observe(watched, ours ? { attributeFilter: ['data-waiting'] } : { childList: true });
    control.click();
})"""


@contextmanager
def fresh_page(browser: Browser) -> Iterator[Page]:
    """A page with an empty cache. Leaving it at the end lets the server end its kernel."""
    with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
        page = context.new_page()
        yield page
        page.goto("about:blank")


def stock_voila(folder: Path) -> AbstractContextManager[Server]:
    options = ["--no-browser", f"--port={free_port()}", "--Voila.ip=127.0.0.1"]
    # The lessons ask for our template.
    options.append("--VoilaConfiguration.allow_template_override=NO")
    # A scripted pupil who is waiting for the others does not answer pings.
    options.append("--Voila.tornado_settings={'ws_ping_interval': 0}")
    return running([sys.executable, "-m", "voila", folder, *options])


def wait_until_idle() -> None:
    """A new window, and the last page's ending, keep both cores busy for a moment."""
    wait_for(lambda: psutil.cpu_percent(interval=0.2) < 20, "this computer to be idle")


def seconds_to_open(page: Page, url: str, usable: str = USABLE) -> float:
    start = time.perf_counter()
    page.goto(url, wait_until="commit")
    page.wait_for_function("(usable) => document.querySelector(usable)", arg=usable)
    return time.perf_counter() - start


def time_a_tap(page: Page, selector: str) -> float:
    page.wait_for_function("!document.querySelector('[data-resting]')")
    return float(page.locator(selector).first.evaluate(_TIME_A_TAP))


def family_of(server: Server | psutil.Process) -> list[psutil.Process]:
    """A server's process, and all that it has started."""
    own = psutil.Process(server.process.pid) if isinstance(server, Server) else server
    return [own, *own.children(recursive=True)]


def memory(server: Server | psutil.Process) -> float:
    """GiB for a server and all that it has started, with each shared page counted once."""
    total = 0
    for process in family_of(server):
        with suppress(psutil.Error):
            total += process.memory_full_info().pss
    return total / 2**30


def p95(samples: Sequence[float]) -> float:
    return statistics.quantiles(samples, n=20)[-1]


def write_notebook(path: Path, source: str) -> None:
    nbformat.write(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source)]), path)


def report(what: str, ours: float, unit: str, baseline: str, theirs: float) -> None:
    print(f"{what}: {ours:.2f} {unit}; {baseline}: {theirs:.2f} {unit}; ratio {ours / theirs:.2f}")
