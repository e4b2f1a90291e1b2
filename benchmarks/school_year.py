"""Records that have grown for a year: python -m benchmarks.school_year"""

import json
import random
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from scripts import chromium
from scripts.pupils import Pupil
from scripts.servers import a_class, running
from shutthebox.runtime.class_line import SaveReport
from shutthebox.runtime.marks import Mark, Slip, State
from shutthebox.runtime.plan import Plan
from shutthebox.runtime.rounds import Report
from shutthebox.teacher.store.class_file import add_class, read_class_file, write_class_file
from shutthebox.teacher.store.class_list import ClassList
from shutthebox.teacher.store.database import FILE_NAME, open_database
from shutthebox.teacher.store.period import PeriodStore
from shutthebox.teacher.store.records import Records

from .measuring import fresh_page, report

LESSON, CLASSES, PUPILS, PERIODS, RUNS = "make-the-total", 6, 32, 150, 7
RULES = "variation=3 scoring=sum cards=9 sides=6 doubles_end_turn=False one_die_when_low=False"
STATES = (State.RIGHT_FIRST_TIME, State.RIGHT_FIRST_TIME, State.RIGHT_IN_THE_END, State.STUCK)


def the_lesson() -> tuple[Plan, dict[str, str]]:
    """Gives the lesson's plan, and the saves of a pupil who has begun."""
    with tempfile.TemporaryDirectory() as folder:
        with running([*a_class(LESSON, 1), "--data", folder]) as server:
            pupil = Pupil(server.url)
            pupil.open(server.printed("Pupils"))
            pupil.act("roll")
            saves = {str(key): frame["saved"] for key, frame in pupil.socket.frames.items()}
            pupil.leave()
        with open_database(Path(folder)) as database:
            records = Records(database)
            latest = records.classes()[0].latest
            store = latest and records.period(latest.id)
            plan = store.taught()[0].plan if store else None
    assert plan
    return plan, saves


def a_mark() -> Mark:
    state = random.choice(STATES)
    slips = () if state == State.RIGHT_FIRST_TIME else (Slip("6", "4 + 6 makes 10. You need 9."),)
    return Mark(state, "6" if slips else "5", slips)


def teach(store: PeriodStore, class_list: ClassList, plan: Plan, saves: dict[str, str]) -> None:
    """Every pupil finishes every task, and plays three turns."""
    store.move_to(LESSON, plan)
    for pupil in class_list.pupils.values():
        book = store.books.open(f"tablet {pupil.id}", [pupil])
        for activity in plan.activities:
            marks = [a_mark() for _ in activity.tasks]
            store.save_marks(book, LESSON, activity.place, activity.edition, marks)
        for name, saved in saves.items():
            store.books.keep(book, LESSON, SaveReport(name, saved, ()))
        for turn in "123":
            store.results.record(
                book, Report(store.round.id, turn, RULES, random.randrange(40), ())
            )


def fill(folder: Path, classes: int, periods: int, plan: Plan, saves: dict[str, str]) -> int:
    """Gives the id of the last class."""
    for number in range(classes):
        with open_database(folder) as database:
            database.execute("PRAGMA synchronous = OFF")
            records = Records(database)
            class_list = records.new_class(f"Class {number}")
            class_list.add([f"Pupil {pupil}" for pupil in range(PUPILS)])
            store = records.new_period(class_list)
            teach(store, class_list, plan, saves)
            records.end(store.id)
            # A copy of a period with other work is added beside it, far quicker than teaching.
            file = json.loads(write_class_file(records.database.path, class_list.id, ""))
            for day in range(1, periods):
                file["periods"][0][3:5] = [time.time() - 3600 * number + 86_400 * day] * 2
                file["saves"][0][3] += " "
                add_class(records, read_class_file(json.dumps(file).encode()))
            assert len(records.periods_of(class_list)) == periods
    return class_list.id


def time_one_run(browser: Browser, folder: Path, class_id: int) -> tuple[float, float, float]:
    """Gives the seconds to start, to load the class's page, and for the server's share of that."""
    start = time.perf_counter()
    with running([*a_class(LESSON, PUPILS), "--data", folder]) as server:
        started = time.perf_counter() - start
        with fresh_page(browser) as page:
            page.goto(server.printed("Teacher"))
            page.wait_for_selector("[data-alive]")
            page.goto(f"{server.url}/teacher/classes/{class_id}")
            assert page.locator("tbody tr").count() == PUPILS
            timing = page.evaluate("performance.getEntriesByType('navigation')[0].toJSON()")
    served = timing["responseEnd"] - timing["requestStart"]
    return started, timing["loadEventStart"] / 1000, served / 1000


def main() -> None:
    random.seed(1)
    plan, saves = the_lesson()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        year, day = Path(scratch, "year"), Path(scratch, "day")
        classes = {
            year: fill(year, CLASSES, PERIODS, plan, saves),
            day: fill(day, 1, 1, plan, saves),
        }
        print(f"A year's database is {(year / FILE_NAME).stat().st_size / 1e6:.0f} MB.")
        browser = chromium.launch(playwright)
        runs = [
            {each: time_one_run(browser, each, classes[each]) for each in classes}
            for _ in range(RUNS)
        ]
    measures = ("The command starts", "A class's page has loaded", "The server's share of that")
    for number, what in enumerate(measures):
        full, empty = (statistics.median(run[each][number] for run in runs) for each in classes)
        report(what, 1000 * full, "ms", "with one period", 1000 * empty)


if __name__ == "__main__":
    main()
