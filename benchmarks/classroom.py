"""A class beside stock Voila: python -m benchmarks.classroom [churn]"""

import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
from playwright.sync_api import Browser, sync_playwright

from scripts import chromium
from scripts.pupils import Pupil
from scripts.servers import a_class, running, shutthebox
from shutthebox.hosts.classroom.open_pages import NEVER_CAME_SECONDS
from shutthebox.lesson.gallery.lessons import shipped_lessons

from .busy_class import OTHER_LESSON, heavy_work
from .crowd import assets_of, crowd_of
from .measuring import PLAY, fresh_page, memory, report, stock_voila

STARTS = 5
FIRST_LOADS, LOADS, DEVICES = 300, 3000, 10
MIB_IN_A_GIB = 1024


def seconds_to_print(command: list[object]) -> float:
    start = time.perf_counter()
    with running(command):
        return time.perf_counter() - start


def measure_ours(browser: Browser, count: int, *flags: str) -> dict[str, float]:
    with running([*a_class("play", 1), *flags]) as server:
        assets = assets_of(browser, server.printed("Pupils"))
    with crowd_of(browser, count) as crowd, fresh_page(browser) as teacher:
        start = time.time()
        with running([*a_class("play", count), *flags]) as server:
            figures = {"start": crowd.open(server.printed("Pupils"), assets) - start}
            teacher.goto(server.printed("Teacher"))
            figures["tap"] = crowd.play()
            figures["memory"] = memory(server) * MIB_IN_A_GIB
            if not flags:
                with heavy_work(server):
                    figures["busy tap"] = crowd.play()
                figures["busy memory"] = memory(server) * MIB_IN_A_GIB
            for what, path in (("reload", PLAY), ("other", OTHER_LESSON)):
                start = time.time()
                figures[what] = crowd.open(server.url + path) - start
            figures["other memory"] = memory(server) * MIB_IN_A_GIB
    return figures


def measure_stock(browser: Browser) -> dict[str, float]:
    with stock_voila(shipped_lessons()) as server:
        assets = assets_of(browser, server.url + PLAY)
    with crowd_of(browser, 30) as crowd:
        start = time.time()
        with stock_voila(shipped_lessons()) as server:
            figures = {"start": crowd.open(server.url + PLAY, assets) - start}
            figures["tap"] = figures["busy tap"] = crowd.play()
            figures["memory"] = figures["busy memory"] = memory(server) * MIB_IN_A_GIB
            for what, path in (("reload", PLAY), ("other", OTHER_LESSON)):
                start = time.time()
                figures[what] = crowd.open(server.url + path) - start
            figures["other memory"] = figures["memory"]
    return figures


MEASURES = {
    "start": ("From the command to the last one playing", "s"),
    "tap": ("Action to reply, p95", "ms"),
    "busy tap": ("The same, during the labs and the sheets", "ms"),
    "reload": ("Everyone reloads", "s"),
    "other": ("Everyone opens another lesson", "s"),
    "memory": ("All processes, in free play", "MiB"),
    "busy memory": ("After the labs and the sheets", "MiB"),
    "other memory": ("And then on the other lesson", "MiB"),
}


def compare(browser: Browser) -> None:
    ours = {
        "30 pupils": measure_ours(browser, 30),
        "300 pupils": measure_ours(browser, 300),
        "30 pupils with kernels": measure_ours(browser, 30, "--kernels"),
    }
    try:
        stock = measure_stock(browser)
    except TimeoutError:
        print(f"Stock Voila has stalled, as it sometimes does. Trying it again. Ours: {ours}")
        stock = measure_stock(browser)
    for title, figures in ours.items():
        print(title)
        for key, (what, unit) in MEASURES.items():
            if key in figures:
                report(f"  {what}", figures[key], unit, "stock Voila with 30", stock[key])


def churn() -> None:
    """A third leave properly, a third are cut off in mid-game, and a third never connect."""
    with running(a_class("play", 30)) as server:
        pupils = [Pupil(server.url) for _ in range(DEVICES)]
        for pupil in pupils:
            pupil.open(server.printed("Pupils"))

        def visit(pupil: Pupil, loads: int) -> None:
            for load in range(loads // DEVICES):
                address = OTHER_LESSON if load % 2 else PLAY
                if load % 3 == 2:
                    pupil.load(address)
                    continue
                pupil.open(address)
                pupil.finish_a_turn()
                pupil.leave() if load % 3 else pupil.drop()

        def after(loads: int) -> tuple[float, int]:
            with ThreadPoolExecutor(DEVICES) as threads:
                list(threads.map(visit, pupils, [loads] * DEVICES))
            time.sleep(NEVER_CAME_SECONDS + 5)
            return memory(server) * MIB_IN_A_GIB, psutil.Process(server.process.pid).num_fds()

        early, late = after(FIRST_LOADS), after(LOADS - FIRST_LOADS)
        report(f"After {LOADS:,} loads", late[0], "MiB", f"after {FIRST_LOADS}", early[0])
        report("Open files", late[1], "", f"after {FIRST_LOADS}", early[1])


def main(arguments: list[str]) -> None:
    if arguments == ["churn"]:
        churn()
        return
    pairs = [
        (seconds_to_print(a_class("play", 30)), seconds_to_print(shutthebox()))
        for _ in range(STARTS)
    ]
    in_class, served = map(statistics.median, zip(*pairs, strict=True))
    report("The class prints its address", in_class, "s", "shutthebox serve", served)
    with sync_playwright() as playwright:
        compare(chromium.launch(playwright))


if __name__ == "__main__":
    main(sys.argv[1:])
