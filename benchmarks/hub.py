"""What a user costs on JupyterHub, beside the laptop route: python -m benchmarks.hub

It needs npm, and `pip install jupyterhub`.
"""

import statistics
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import sync_playwright

from scripts import chromium
from scripts.hub import a_hub, sign_in
from scripts.pupils import Pupil
from scripts.servers import a_class, running

from .measuring import fresh_page, memory, report, seconds_to_open

USERS = 8


def main() -> None:
    with running([*a_class("play", USERS), "--kernels"]) as server:
        pupils = [Pupil(server.url) for _ in range(USERS)]
        for pupil in pupils:
            pupil.open(server.printed("Pupils"))
        on_a_laptop = memory(server) / len(server.kernels())
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        hub = stack.enter_context(a_hub(Path(sys.executable), scratch))
        browser = chromium.launch(stack.enter_context(sync_playwright()))
        empty, waits = memory(hub), []
        pages = [stack.enter_context(fresh_page(browser)) for _ in range(USERS)]
        lessons = f"{hub.url}/hub/user-redirect/voila/render/lessons"
        for number, page in enumerate(pages):
            page.goto(hub.url)
            start = time.perf_counter()
            sign_in(page, f"pupil{number}")
            seconds_to_open(page, f"{lessons}/play.ipynb")
            waits.append(time.perf_counter() - start)
        print(f"The hub and its proxy: {1024 * empty:.0f} MiB")
        print(f"From signing in to a board, one at a time: {statistics.median(waits):.1f} s")
        for lesson in ("play", "best-play"):
            for page in pages:
                seconds_to_open(page, f"{lessons}/{lesson}.ipynb", "[data-alive]")
            each = (memory(hub) - empty) / USERS
            report(f"Each user on {lesson}", 1024 * each, "MiB", "on a laptop", 1024 * on_a_laptop)


if __name__ == "__main__":
    main()
