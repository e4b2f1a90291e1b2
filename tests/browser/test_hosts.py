"""What a page promises whichever host it is on."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.players import Board, Chooser
from tests.lessons.reading import WITH_EVERY_KIND
from tests.runtime.test_released_work import RELEASED

POINTS_TO_THE_TEACHER = "Each result goes there by itself, so there is nothing to type or hand in."


def with_storage(visit, name, route=None):
    page = visit("about:blank")
    stored = json.dumps(RELEASED[name]["stored"])
    if route:
        stored = stored.replace(f"voila/render/{name}.ipynb:", f"{route}:")
    page.add_init_script(
        f"if (location.host && !sessionStorage.length) Object.assign(sessionStorage, {stored})"
    )
    return page


def assert_it_shows(page, messages):
    """In order, though the lessons have gained activities between and after them."""
    said = [re.compile(f"^{re.escape(message)}$") for message in messages]
    expect(page.locator(".stb-message")).to_contain_text(said, timeout=60_000)
    expect(page.locator(".stb-trouble:not(:empty)")).to_have_count(0)
    assert not [key for key in page.evaluate("Object.keys(sessionStorage)") if "unread" in key]


@pytest.mark.parametrize("name", WITH_EVERY_KIND)
def test_released_work_opens_through_voila_with_one_copy_of_the_script(voila, visit, name):
    page, received = with_storage(visit, name), []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda m: received.append(m)))
    page.goto(f"{voila.url}/voila/render/{name}.ipynb")
    assert_it_shows(page, [shown["message"] for shown in RELEASED[name]["shown"]])
    assert sum(message.count(b"data-lm-suppress-shortcuts") for message in received) == 1
    expect(page.locator("#stb-styles")).to_have_count(1)


@pytest.mark.parametrize("name", RELEASED)
def test_released_work_opens_in_a_class(in_class, visit, name):
    page = with_storage(visit, name)
    page.goto(in_class(f"{name}.ipynb"))
    Chooser(page).press("Carry on")
    messages = [
        POINTS_TO_THE_TEACHER if shown["message"].startswith("Type ") else shown["message"]
        for shown in RELEASED[name]["shown"]
    ]
    assert_it_shows(page, messages)
    (record,) = page.evaluate("Object.values(localStorage).map(JSON.parse)")
    kept = [save["saved"] for save in record["work"].values()]
    assert all(saved in kept for key, saved in RELEASED[name]["stored"].items() if "results" in key)


@pytest.mark.site
@pytest.mark.parametrize("name", WITH_EVERY_KIND)
def test_the_site_reads_the_same_saved_work(site, visit, name):
    page = with_storage(visit, name, f"{name}.html")
    page.goto(f"{site}{name}.html")
    messages = [shown["message"] for shown in RELEASED[name]["shown"]]
    assert_it_shows(page, messages)


def test_a_page_in_a_class_fetches_one_script_and_one_style_sheet(in_class, visit):
    page = visit(in_class("products.ipynb"))
    Board(page)
    fetched = page.evaluate("performance.getEntriesByType('resource').map((one) => one.name)")
    names = sorted(address.rpartition("/")[2] for address in fetched if address.startswith("http"))
    assert names == ["activities.css", "classroom.js"]
