"""A class on a hub and on Binder, beside the laptop's: python -m benchmarks.hosted_class

It needs npm, and `pip install jupyterhub`.
"""

import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

import psutil
from playwright.sync_api import Browser, Page, expect, sync_playwright

from scripts import chromium
from scripts.binder import ROOT, TOKEN, like_binder
from scripts.hub import a_hub, sign_in
from scripts.servers import Server, a_class, running

from .classroom import MIB_IN_A_GIB
from .crowd import PLAY_SECONDS, Crowd, assets_of, crowd_of
from .measuring import family_of, fresh_page, memory, report, seconds_to_open, wait_until_idle

PUPILS, TEACHERS, PUPILS_WITH_SERVERS = 30, 10, 5
LESSON, TITLE = "make-the-total", "Make the total"
BINDERS_BITS_A_SECOND = 1_000_000


class Figures(NamedTuple):
    seconds_to_join: float
    reply_ms: float
    cpu_minutes_an_hour: float
    mib: float


def cpu_seconds(server: Server | psutil.Process) -> float:
    return sum(sum(process.cpu_times()[:4]) for process in family_of(server))


def start_a_class(page: Page) -> None:
    page.get_by_role("button", name="Start a class").click()
    page.get_by_label("Lesson", exact=True).select_option(label=TITLE)
    expect(page).to_have_title(TITLE, timeout=60_000)


def pupils_link(page: Page) -> str:
    return page.get_by_role("link", name="Pupils' link").get_attribute("href") or ""


def teach(browser: Browser, teacher: Page, server: Server | psutil.Process) -> Figures:
    """Everyone joins at once, with an empty cache, and then taps about once a second."""
    link = pupils_link(teacher)
    assets = assets_of(browser, link)
    with crowd_of(browser, PUPILS) as crowd:
        wait_until_idle()
        start = time.time()
        seconds_to_join = crowd.open(link, assets) - start
        before_play = cpu_seconds(server)
        reply_ms = crowd.play()
        an_hours_play = (cpu_seconds(server) - before_play) * 3600 / PLAY_SECONDS
        mib = memory(server) * MIB_IN_A_GIB
        return Figures(seconds_to_join, reply_ms, (before_play + an_hours_play) / 60, mib)


def on_a_laptop(browser: Browser) -> Figures:
    with running(a_class(LESSON, PUPILS)) as server, fresh_page(browser) as teacher:
        teacher.goto(server.printed("Teacher"))
        return teach(browser, teacher, server)


def on_binder(browser: Browser, scratch: Path, laptop: Figures) -> None:
    with like_binder(sys.executable, scratch) as server, fresh_page(browser) as teacher:
        relay = "benchmarks.slow_line", urlsplit(server.url).port, BINDERS_BITS_A_SECOND
        with running([sys.executable, "-m", *relay], ROOT) as line:
            teacher.goto(f"{line.url}/user/x/shutthebox/class?token={TOKEN}")
            start_a_class(teacher)
            ours = teach(browser, teacher, server)
            # The button is shown only if the browser holds a copy of the class.
            expect(teacher.locator(".stb-stopped button")).not_to_have_attribute("hidden", "")
    print("Like Binder, at 1 Mbit/s")
    report("  All are playing", ours.seconds_to_join, "s", "laptop", laptop.seconds_to_join)
    report("  Action to reply, p95", ours.reply_ms, "ms", "laptop", laptop.reply_ms)
    cpu, laptops_cpu = ours.cpu_minutes_an_hour, laptop.cpu_minutes_an_hour
    report("  An hour's lesson", cpu, "CPU-minutes", "laptop", laptops_cpu)
    report("  Jupyter and the class", ours.mib, "MiB", "laptop", laptop.mib)


def server_of(hub: Server, user: str) -> psutil.Process:
    children = psutil.Process(hub.process.pid).children()
    return next(child for child in children if child.environ().get("JUPYTERHUB_USER") == user)


def on_a_hub(browser: Browser, scratch: Path, laptop: Figures) -> None:
    def signed_in(name: str) -> Page:
        page = stack.enter_context(fresh_page(browser))
        page.goto(hub.url)
        sign_in(page, name)
        return page

    def teaching(page: Page) -> Page:
        page.get_by_role("link", name="Teach a live class").click()
        start_a_class(page)
        return page

    names = [f"teacher{number}" for number in range(TEACHERS)]
    with a_hub(Path(sys.executable), scratch, admins=names) as hub:
        empty = memory(hub) * MIB_IN_A_GIB
        with ExitStack() as stack:
            first, server = signed_in(names[0]), server_of(hub, names[0])
            idle = memory(server) * MIB_IN_A_GIB
            ours = teach(browser, teaching(first), server)
            print("Through a hub's proxy")
            report("  Action to reply, p95", ours.reply_ms, "ms", "laptop", laptop.reply_ms)
            report("  Her server and its class", ours.mib, "MiB", "her idle server", idle)
            first.get_by_role("button", name="End the class").click()
            first.get_by_role("button", name="End it now").click()
            start_a_class(first)

            for page in (first, *(teaching(signed_in(name)) for name in names[1:])):
                crowd = Crowd([], PUPILS)
                crowd.open(pupils_link(page))
                for pupil in crowd.pupils:
                    pupil.finish_a_turn()
                    stack.callback(pupil.drop)
            with_classes = memory(hub) * MIB_IN_A_GIB
            alone = sum(each.memory_info().rss for each in family_of(server)) / 2**20
    with a_hub(Path(sys.executable), scratch / "again") as hub, ExitStack() as stack:
        before = memory(hub)
        lesson = f"{hub.url}/hub/user-redirect/voila/render/lessons/{LESSON}.ipynb"
        for number in range(PUPILS_WITH_SERVERS):
            seconds_to_open(signed_in(f"pupil{number}"), lesson)
        each = (memory(hub) - before) * MIB_IN_A_GIB / PUPILS_WITH_SERVERS
    with_servers = empty + each * TEACHERS * PUPILS
    report("  Ten classes, and the hub", with_classes, "MiB", "a server for each", with_servers)
    print(f"  The hub is {empty:.0f} MiB of that, and each pupil's server is {each:.0f} MiB.")
    print(f"  One teacher's processes, if they shared no memory: {alone:.0f} MiB")


def main() -> None:
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as scratch:
        browser = chromium.launch(playwright)
        laptop = on_a_laptop(browser)
        on_binder(browser, Path(scratch, "binder"), laptop)
        on_a_hub(browser, Path(scratch, "hub"), laptop)


if __name__ == "__main__":
    main()
