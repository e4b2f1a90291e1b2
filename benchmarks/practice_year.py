"""The grid of facts after a year of daily practice: python -m benchmarks.practice_year"""

import random
import statistics
import tempfile
import time
from pathlib import Path
from unittest.mock import patch

from playwright.sync_api import Browser, sync_playwright

from scripts import chromium
from scripts.pupils import Pupil
from scripts.servers import a_class, running
from shutthebox.games.box.practice.presenter import PracticePresenter
from shutthebox.games.box.practice.progress import DAY, as_a_save
from shutthebox.runtime.class_line import Limits, SaveReport
from shutthebox.runtime.links import Visit
from shutthebox.teacher.store.database import open_database
from shutthebox.teacher.store.records import Records

from .measuring import fresh_page, report, seconds_to_open

PUPILS, SCHOOL_DAYS, RUNS, SHARE_RIGHT = 32, 190, 7, 0.8


def one_round(so_far: str) -> tuple[str, str]:
    """Plays the puzzles. Gives the period's save, and the whole of the pupil's progress."""
    practice = PracticePresenter(None)
    practice.limits = Limits
    practice.arrive(Visit(other_saves=[so_far]))
    practice.on_next()
    while puzzle := practice._puzzle:
        answer, others = puzzle.fact.answer, puzzle.fact.showing - {*puzzle.fact.given}
        if not puzzle.misses and random.random() > SHARE_RIGHT:
            answer = (min(others - {*answer}, key=lambda card: abs(card - answer[0])),)
        puzzle.chosen = answer
        practice.act({"type": "turn_over", "revision": practice.revision})
        practice.on_next()
    return practice.save(), as_a_save(practice.whole)


def fill(folder: Path, days: int) -> int:
    """Gives the class's id."""
    today, progress = time.time(), dict.fromkeys(range(PUPILS), "")
    with open_database(folder) as database:
        database.execute("PRAGMA synchronous = OFF")
        records = Records(database)
        class_list = records.new_class("Year 1")
        pupils = class_list.add([f"Pupil {number}" for number in range(PUPILS)])
        for days_ago in reversed(range(days)):
            store = records.new_period(class_list)
            with patch("time.time", return_value=today - DAY * (days_ago + days_ago // 5 * 2)):
                for number, pupil in enumerate(pupils):
                    saved, progress[number] = one_round(progress[number])
                    book = store.books.open(f"tablet {number}", [pupil])
                    store.books.keep(book, "practice", SaveReport("practice:0:1", saved, ()))
            records.end(store.id)
    print(f"After {days} days, a pupil's progress is {len(progress[0]) / 1000:.1f} kB.")
    return class_list.id


def time_one_run(browser: Browser, folder: Path, class_id: int) -> tuple[float, float]:
    """Gives the seconds to open the teacher's grid, and for the server to make a pupil's page."""
    with running([*a_class("practice", PUPILS), "--data", folder]) as server:
        with fresh_page(browser) as page:
            page.goto(server.printed("Teacher"))
            page.wait_for_selector("[data-alive]")
            address = f"{server.url}/teacher/classes/{class_id}"
            grid = seconds_to_open(page, f"{address}/practice", ".stb-fact-table")
            assert page.locator(".stb-fact-table tbody tr").count() == PUPILS + 1
            # An open page of the teacher's reloads itself when a period starts.
            page.goto("about:blank")
            teacher = Pupil(server.url)
            teacher.fetch(server.printed("Teacher"))
            teacher.submit(address, do="start")
            page.goto(f"{server.url}/teacher")
            joining = page.get_by_role("link", name="Pupils' link").get_attribute("href") or ""
        pupil = Pupil(server.url)
        door = pupil.fetch(joining)[1].decode()
        pupil.submit("/shutthebox/who", pupil=door.split('name="pupil" value="')[1].split('"')[0])
        start = time.perf_counter()
        pupil.load("/voila/render/practice.ipynb")
        assert "tries" in pupil.book["practice"]
        return grid, time.perf_counter() - start


def main() -> None:
    random.seed(1)
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        year, day = Path(scratch, "year"), Path(scratch, "day")
        classes = {year: fill(year, SCHOOL_DAYS), day: fill(day, 1)}
        browser = chromium.launch(playwright)
        runs = [
            {each: time_one_run(browser, each, classes[each]) for each in classes}
            for _ in range(RUNS)
        ]
    for number, what in enumerate(("The grid of facts opens", "A pupil's page is made")):
        full, empty = (statistics.median(run[each][number] for run in runs) for each in classes)
        report(what, 1000 * full, "ms", "with one day", 1000 * empty)


if __name__ == "__main__":
    main()
