from pathlib import Path
from urllib.parse import quote, urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from scripts import chromium
from scripts.servers import a_class, running, shutthebox, web_host
from tests.browser.checks import PROJECTOR
from tests.browser.hosts import Host

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright, light=True)


@pytest.fixture(scope="session")
def voila():
    """The shipped lessons, served as a teacher would serve them."""
    with running(shutthebox()) as server:
        yield server


@pytest.fixture(scope="session")
def in_class():
    """The address of a lesson on a class server, which opens in a tenth of a kernel's time.

    Every host runs the same script, so most of what a page does can be tested here.
    """
    with running(a_class("play", 30)) as server:
        joining = server.printed("Pupils")
        yield lambda lesson: f"{joining}&then={quote(f'/voila/render/{lesson}')}"


@pytest.fixture(scope="session")
def site(site_folder):
    """The address of the static site's top folder."""
    with running(web_host(site_folder.parents[1])) as server:
        yield f"{server.url}/our%20school/maths/"


@pytest.fixture
def host(request):
    """The class server, unless the test is marked `on_hosts`."""
    name = getattr(request, "param", "class")
    server = request.getfixturevalue("in_class" if name == "class" else name)

    def address(lesson, query=""):
        if name == "site":
            return f"{server}{lesson}.html?{query}"
        notebook = f"{lesson}.ipynb?{query}"
        return server(notebook) if name == "class" else f"{server.url}/voila/render/{notebook}"

    return Host(name, address)


@pytest.fixture
def visit(browser):
    """Opens pages, and fails the test if one asks an outside host or reports an error."""
    contexts, faults = [], []

    def check_host(request):
        parts = urlsplit(request.url)
        if parts.scheme.startswith("http") and parts.hostname not in (
            "127.0.0.1",
            chromium.CLASSROOM_HOST,
        ):
            faults.append(f"outside request: {request.url}")

    def check_console(line):
        # A page that is slow to leave for the door may retry the socket of its ended Page.
        is_a_late_retry = "/shutthebox/pages/" in line.text and "code: 404" in line.text
        if line.type == "error" and not is_a_late_retry:
            faults.append((line.text, line.location))

    def open_page(url, size=PROJECTOR, errors_expected=False, **options):
        # Drawing animations is most of the cost of a game. The tests of motion ask for it.
        options.setdefault("reduced_motion", "reduce")
        context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        contexts.append(context)
        context.add_init_script(path=Path(__file__).with_name("skip-ahead.js"))
        context.on("request", check_host)
        if not errors_expected:
            context.on("weberror", lambda error: faults.append(error.error))
            context.on("console", check_console)
        page = context.new_page()
        page.goto(url)
        return page

    yield open_page
    found = list(faults)
    for context in contexts:
        # Leaving the page, unlike closing the browser, tells the server to end its kernel.
        for page in context.pages:
            page.goto("about:blank")
        context.close()
    assert found == []
