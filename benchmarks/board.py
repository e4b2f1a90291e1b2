"""The board's page weight, speed and memory: python -m benchmarks.board"""

import shutil
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, Page, Request, sync_playwright

from scripts import chromium
from scripts.servers import Server, running, shutthebox, wait_for
from shutthebox.lesson.gallery.lessons import shipped_lessons

from .measuring import (
    DRAWN,
    PLAY,
    fresh_page,
    p95,
    report,
    seconds_to_open,
    stock_voila,
    time_a_tap,
    write_notebook,
)

TAPS, VISITS, TURNS = 200, 5, 1000
MIB = 2**20

STOCK_BUTTON = """import ipywidgets
button = ipywidgets.Button(description="0")
button.on_click(lambda _: setattr(button, "description", str(int(button.description) + 1)))
button"""

# Sends what taps would send, without the pauses that guard against double taps.
PLAY_TURNS = """async (turns) => {
    const id = document.querySelector('[data-widget]').dataset.widget;
    const model = await jupyterapp.widgetManager.get_model(id);
    const view = () => model.get('_frame').view;
    const send = (action) => new Promise((resolve) => {
        model.once('change:_frame', resolve);
        model.send({ ...action, revision: view().revision, id: String(Math.random()) });
    });
    for (const deadline = Date.now() + 600000; turns > 0; ) {
        if (Date.now() > deadline) throw new Error('The turns took over ten minutes');
        if (view().phase === 'choose') {
            const rolled = view().dice.faces.map((face) => face.number);
            const card = view().cards.find((card) => !card.over && rolled.includes(card.number));
            await send({ type: 'choose', card: card.number });
        }
        if (view().phase === 'ended' || view().phase === 'over') turns--;
        await send(view().primary.action);
    }
}"""


def first_visit(browser: Browser, url: str) -> tuple[float, float]:
    """Megabytes received, the kernel's messages included, and seconds until it can be played."""
    with fresh_page(browser) as page:
        requests: list[Request] = []
        frames: list[int] = []
        page.on("requestfinished", lambda request: requests.append(request))
        page.on(
            "websocket",
            lambda line: line.on("framereceived", lambda data: frames.append(len(data))),
        )
        seconds = seconds_to_open(page, url, DRAWN)
        page.wait_for_load_state("networkidle")
        sizes = [request.sizes() for request in requests if request.url.startswith("http")]
        total = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
        return (total + sum(frames)) / 1e6, seconds


def tap_through_a_game(page: Page) -> list[float]:
    times: list[float] = []
    while len(times) < TAPS:
        if page.locator("[data-phase=choose]").count():
            times += [time_a_tap(page, "[data-action=hint]") for _ in range(2)]
            times.append(time_a_tap(page, "[data-hinted]"))
        times.append(time_a_tap(page, ".stb-actions .stb-primary"))
    return times


def kernel_memory(server: Server) -> float:
    wait_for(lambda: len(server.kernels()) == 1, "the other kernels to end")
    (kernel,) = server.kernels()
    return kernel.memory_info().rss / MIB


def compare_visits(browser: Browser, ours: Server, folder: Path) -> None:
    with stock_voila(folder) as stock:
        visits = [
            [first_visit(browser, one.url + PLAY) for one in (ours, stock)] for _ in range(VISITS)
        ]
    for part, (what, unit) in enumerate([("First visit", "MB"), ("Time to a usable board", "s")]):
        mine, theirs = (statistics.median(pair[side][part] for pair in visits) for side in (0, 1))
        report(what, mine, unit, "stock Voila", theirs)


def compare_taps(browser: Browser, ours: Server) -> None:
    with fresh_page(browser) as page:
        seconds_to_open(page, f"{ours.url}/voila/render/button.ipynb", ".jupyter-button")
        button = [time_a_tap(page, ".jupyter-button") for _ in range(TAPS)]
        seconds_to_open(page, ours.url + PLAY)
        board = tap_through_a_game(page)
    report("Tap to repaint, p95", p95(board), "ms", "a stock button", p95(button))


def compare_memory(browser: Browser, ours: Server) -> None:
    with fresh_page(browser) as page:
        seconds_to_open(page, f"{ours.url}/voila/render/bare.ipynb", "[data-alive]")
        bare = kernel_memory(ours)
        seconds_to_open(page, ours.url + PLAY)
        page.emulate_media(reduced_motion="reduce")
        page.evaluate(PLAY_TURNS, 100)
        playing = kernel_memory(ours)
        report("A playing kernel", playing, "MiB", "a bare one", bare)
        page.evaluate(PLAY_TURNS, TURNS)
        report(f"After {TURNS} more turns", kernel_memory(ours), "MiB", "before them", playing)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder, browser = Path(scratch), chromium.launch(playwright)
        shutil.copy(shipped_lessons() / "play.ipynb", folder)
        write_notebook(folder / "button.ipynb", STOCK_BUTTON)
        write_notebook(folder / "bare.ipynb", "pass")
        with running(shutthebox("serve", folder)) as ours:
            compare_visits(browser, ours, folder)
            compare_taps(browser, ours)
            compare_memory(browser, ours)


if __name__ == "__main__":
    main()
