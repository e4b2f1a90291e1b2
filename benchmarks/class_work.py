"""Class work on the site, with a pile of files: python -m benchmarks.class_work"""

import runpy
import statistics
import tempfile
import time
from base64 import b64encode
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from scripts import chromium
from scripts.hand_ins import make_the_total, programming_lesson, strategies
from scripts.servers import build_site, running, web_host
from shutthebox.exercises import check_beats_biggest_card
from shutthebox.lesson.gallery.lessons import shipped_lessons
from shutthebox.teacher.class_work.folders import sources_near
from shutthebox.teacher.class_work.marking import mark_files

from .measuring import fresh_page, report

A_PILE, A_CLASS, RUNS = 150, 30, 3

# From choosing the files to the frame in which the grid has them all, and any tournament too.
_ADD = """(chooser, files) => new Promise((resolve) => {
    const pile = new DataTransfer();
    for (const [name, text] of files) pile.items.add(new File([text], name));
    const start = performance.now();
    new MutationObserver((_, observer) => {
        if (document.querySelectorAll('.stb-pupil-name').length < files.length) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve((performance.now() - start) / 1000)));
    }).observe(document.body, { subtree: true, childList: true });
    chooser.files = pile.files;
    chooser.dispatchEvent(new Event('change'));
})"""


def seconds_on_the_site(browser: Browser, address: str, files: list[tuple[str, str]]) -> float:
    """The files are added the moment that a first visit is ready for them."""
    with fresh_page(browser) as page:
        page.goto(address)
        page.wait_for_selector("[data-alive]")
        return float(page.locator("[type=file]").evaluate(_ADD, [*map(list, files)]))


def seconds_in_python(files: list[tuple[str, str]]) -> float:
    uploads = [[name, b64encode(text.encode()).decode()] for name, text in files]
    start = time.perf_counter()
    mark_files(sources_near(shipped_lessons()), uploads)
    return time.perf_counter() - start


def hand_in_the_solutions() -> None:
    student = programming_lesson("HandIn(can_go, chance_to_go, my_strategy, allows)")
    start = time.perf_counter()
    _, text = student.hand_in()
    seconds = time.perf_counter() - start
    solutions = runpy.run_path(str(shipped_lessons() / "solutions" / "program_a_strategy.py"))
    start = time.perf_counter()
    check_beats_biggest_card(solutions["my_strategy"])
    what = f"Handing in the solutions, {len(text) / 1000:.0f} kB"
    report(what, seconds, "s", "the strategy's own check", time.perf_counter() - start)


def main() -> None:
    hand_in_the_solutions()
    piles = {"files": [*make_the_total(10 * A_PILE)], "strategies": [*strategies(10 * A_CLASS)]}
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build_site(Path(folder), "--for-teachers").check_returncode()
        browser = chromium.launch(playwright)
        with running(web_host(Path(folder))) as server:
            address = f"{server.url}/class-work.html"
            for name, files in piles.items():
                tenth = files[: len(files) // 10]
                few, many = (
                    statistics.median(
                        seconds_on_the_site(browser, address, pile) for _ in range(RUNS)
                    )
                    for pile in (tenth, files)
                )
                baseline = seconds_in_python(tenth)
                report(f"{len(tenth)} {name}", few, "s", "marking them in CPython", baseline)
                report(f"{len(files):,} {name}", many, "s", f"{len(tenth)} {name}", few)


if __name__ == "__main__":
    main()
