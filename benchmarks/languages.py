"""What a language adds to a first visit, on each host: python -m benchmarks.languages"""

import statistics
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from playwright.sync_api import Browser, Request, sync_playwright

from scripts import chromium
from scripts.servers import a_class, build_site, running, shutthebox, web_host

from .measuring import fresh_page, report, seconds_to_open, wait_until_idle

LANGUAGES, LESSON = ("es", "pl", "ar"), "make-the-total"
# A class's page opens so soon that chance would otherwise be most of any difference.
VISITS = {"The site": 9, "Voila": 15, "A class": 31}


class Visit(NamedTuple):
    seconds: float
    kilobytes: float


def first_visit(browser: Browser, url: str) -> Visit:
    """Websockets are counted before any compression."""
    with fresh_page(browser) as page:
        requests: list[Request] = []
        messages: list[str | bytes] = []
        page.context.on("requestfinished", lambda request: requests.append(request))
        page.on("websocket", lambda line: line.on("framereceived", lambda it: messages.append(it)))
        wait_until_idle()
        seconds = seconds_to_open(page, url)
        sizes = [request.sizes() for request in requests if request.url.startswith("http")]
        fetched = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
        heard = sum(len(one.encode() if isinstance(one, str) else one) for one in messages)
        return Visit(seconds, (fetched + heard) / 1000)


def compare(browser: Browser, host: str, address: Callable[[str], str]) -> None:
    """The languages take turns, so that a slow spell falls on them all."""
    visits: dict[str, list[Visit]] = {code: [] for code in ("en", *LANGUAGES)}
    for _ in range(VISITS[host]):
        for code, made in visits.items():
            made.append(first_visit(browser, address(code)))
    middle = {
        code: Visit(*map(statistics.median, zip(*made, strict=True)))
        for code, made in visits.items()
    }
    for code in LANGUAGES:
        ours, english = middle[code], middle["en"]
        report(f"{host}, {code}, until usable", ours.seconds, "s", "English", english.seconds)
        print(f"  It adds {ours.kilobytes - english.kilobytes:.0f} kB to {english.kilobytes:.0f}.")


def main() -> None:
    path = f"/voila/render/{LESSON}.ipynb?lang="
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser, folder = chromium.launch(playwright), Path(scratch, "site")
        build_site(folder).check_returncode()
        with running(web_host(folder)) as site:
            compare(browser, "The site", lambda code: f"{site.url}/{LESSON}.html?lang={code}")
        with running(shutthebox("serve")) as voila:
            compare(browser, "Voila", lambda code: f"{voila.url}{path}{code}")
        with running(a_class(LESSON, 150)) as live:
            joining = live.printed("Pupils")
            compare(browser, "A class", lambda code: f"{joining}&then={quote(path + code)}")


if __name__ == "__main__":
    main()
