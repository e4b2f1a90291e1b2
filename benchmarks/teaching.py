"""Steering a class while it answers: python -m benchmarks.teaching"""

import json
import random
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import cycle
from typing import Any, NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from scripts import chromium
from scripts.pupils import Pupil
from scripts.servers import a_class, running
from shutthebox.lesson.gallery.lessons import find_lessons

from .classroom import MIB_IN_A_GIB
from .crowd import Crowd, crowd_of
from .measuring import fresh_page, memory, p95, report

ANSWERING_SECONDS, PAUSES = 30, 20
LESSONS = (
    "products",
    "what-are-the-chances",
    "is-camp-dice-fair",
    "fix-the-game",
    "make-the-total",
)
# At the hunt for 8: two wrong tries, a right one, and then afresh. Two of them change the mark.
TAPS: list[tuple[str, dict[str, Any], str]] = [
    ("pick", {"value": 7}, ""),
    ("check", {}, ""),
    ("check", {}, "stuck"),
    ("pick", {"value": 1}, ""),
    ("check", {}, "working"),
    ("again", {}, ""),
]

_NOTE_EACH_MARK = """() => {
    window.marks = [];
    new MutationObserver((changes) => {
        const nameOf = (shape) => shape.closest('tr').querySelector('bdi').textContent;
        const seen = changes.map(({ target }) => [nameOf(target), target.dataset.state]);
        const note = () => marks.push(...seen.map((one) => [...one, Date.now() / 1000]));
        requestAnimationFrame(() => setTimeout(note));
    }).observe(document.querySelector('.stb-pupil-grids'), {
        subtree: true, attributeFilter: ['data-state'],
    });
}"""
_NOTE_THE_COVER = """() => new MutationObserver(() => (window.coveredAt = Date.now() / 1000))
    .observe(document.querySelector('.stb-paused'), { attributeFilter: ['open'] })"""
_PRESS = """(button) => { const now = Date.now() / 1000; button.click(); return now; }"""
_CHOOSE = """(menu, title) => {
    const now = Date.now() / 1000;
    menu.value = title;
    menu.dispatchEvent(new Event('change', { bubbles: true }));
    return now;
}"""


class Tap(NamedTuple):
    pupil: str
    # The mark that it leads to, if it changes the mark.
    state: str
    sent: float
    answered: float


@contextmanager
def answering(crowd: Crowd) -> Iterator[list[Tap]]:
    """Meanwhile, each scripted pupil taps about once a second."""
    stop, taps = threading.Event(), []

    def tap_away(pupil: Pupil) -> None:
        pupil.turn_to("all-ways")
        stop.wait(6 * random.random())
        for action, details, state in cycle(TAPS):
            if stop.wait(random.uniform(0.75, 1.25)):
                return
            sent = time.time()
            pupil.act(action, **details)
            taps.append(Tap(pupil.nickname, state, sent, time.time()))

    with ThreadPoolExecutor(len(crowd.pupils)) as threads:
        tapping = threads.map(tap_away, crowd.pupils)
        try:
            yield taps
        finally:
            stop.set()
        list(tapping)


def time_the_marks(crowd: Crowd, teacher: Page) -> tuple[float, float]:
    """The p95 of a tap's reply, and of its mark being drawn, in milliseconds."""
    teacher.evaluate(_NOTE_EACH_MARK)
    with answering(crowd) as taps:
        time.sleep(ANSWERING_SECONDS)
    time.sleep(2)
    drawn: dict[tuple[str, str], list[float]] = {}
    for name, state, when in teacher.evaluate("marks"):
        drawn.setdefault((name, state), []).append(when)
    waits = []
    for tap in taps:
        if tap.state:
            # One that was never drawn counts as very late.
            later = [when for when in drawn.get((tap.pupil, tap.state), ()) if when >= tap.sent]
            waits.append(min(later, default=time.time()) - tap.sent)
    return 1000 * p95([tap.answered - tap.sent for tap in taps]), 1000 * p95(waits)


def wait_until_told(crowd: Crowd, what: str, wanted: object) -> float:
    for pupil in crowd.pupils:
        while json.loads(crowd.guides[pupil].recv(60))[what] != wanted:
            pass
    return time.time()


def time_the_pauses(crowd: Crowd, teacher: Page) -> float:
    """The p95 of the time from the press until the last pupil has it, in milliseconds."""
    waits = []
    for page in crowd.pages:
        page.evaluate(_NOTE_THE_COVER)
    with answering(crowd):
        for _ in range(PAUSES):
            time.sleep(1)
            pressed = teacher.get_by_role("button", name="Pause").evaluate(_PRESS)
            times = [wait_until_told(crowd, "paused", True)]
            for page in crowd.pages:
                page.wait_for_selector(".stb-paused[open]")
                times.append(page.evaluate("coveredAt"))
            waits.append(max(times) - pressed)
            teacher.wait_for_selector("[data-resting]", state="detached")
            teacher.get_by_role("button", name="Resume").click()
            wait_until_told(crowd, "paused", False)
    return 1000 * p95(waits)


def time_a_change(crowd: Crowd, teacher: Page, lesson: str) -> tuple[float, float]:
    """Seconds until the last pupil is told, and until the last can use the new lesson."""
    path = f"/voila/render/{lesson}.ipynb"

    def follow(pupil: Pupil) -> tuple[float, float]:
        while json.loads(crowd.guides[pupil].recv(60))["elsewhere"] != path:
            pass
        told = time.time()
        pupil.leave()
        pupil.open(path)
        crowd.guides[pupil] = pupil.follow_the_teacher(path)
        return told, time.time()

    menu = teacher.get_by_label("Lesson", exact=True)
    with ThreadPoolExecutor(len(crowd.pupils)) as threads:
        following = threads.map(follow, crowd.pupils)
        chosen = menu.evaluate(_CHOOSE, find_lessons(lesson)[0].title)
        told, ready = map(list, zip(*following, strict=True))
    for page in crowd.pages:
        page.wait_for_url(f"**{path}")
        ready.append(page.wait_for_function("window.readyAt").json_value())
    return max(told) - chosen, max(ready) - chosen


def measure(browser: Browser, count: int) -> None:
    with (
        crowd_of(browser, count) as crowd,
        fresh_page(browser) as teacher,
        running(a_class("make-the-total", count)) as server,
    ):
        crowd.open(server.printed("Pupils"))
        teacher.goto(server.printed("Teacher"))
        teacher.wait_for_selector(".stb-pupil-grid")
        before = memory(server) * MIB_IN_A_GIB
        tap, mark = time_the_marks(crowd, teacher)
        print(f"{count} pupils")
        report("  A mark is drawn in the grid, p95", mark, "ms", "a tap is answered", tap)
        report(
            "  Pause reaches the last pupil, p95",
            time_the_pauses(crowd, teacher),
            "ms",
            "a tap",
            tap,
        )
        start = time.time()
        reload = crowd.open(f"{server.url}/voila/render/make-the-total.ipynb") - start
        for lesson in LESSONS:
            told, ready = time_a_change(crowd, teacher, lesson)
            what = f"  Moving to {lesson}: told in {told:.2f} s, and playing"
            report(what, ready, "s", "everyone reloads", reload)
        report(
            "  All processes, at the end", memory(server) * MIB_IN_A_GIB, "MiB", "at first", before
        )


def main() -> None:
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        for count in (30, 300):
            measure(browser, count)


if __name__ == "__main__":
    main()
