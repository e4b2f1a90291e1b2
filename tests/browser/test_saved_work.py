"""Work belongs to a pupil and outlives its tab, on a tablet that is shared."""

import json
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from playwright.sync_api import expect

from scripts.chromium import CLASSROOM_HOST
from tests.browser import checks
from tests.browser.hosts import on_every_host, on_hosts
from tests.browser.players import (
    Activity,
    Board,
    Chooser,
    SavedWork,
    Steps,
    Widget,
    hand_over,
    nickname,
)
from tests.runtime.test_released_work import RELEASED

PLAY = "play.ipynb?variation=3&doubles_end_turn=no"
SAMPLE = Path(__file__).parents[1] / "samples" / "saved-work-v1.json"
SAMPLES_POSITION = "choose", (4, 5), {2, 3, 4, 5, 6, 7, 9, 10, 11, 12}
REFUSED = """for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""
FILL_UP = """() => {
    for (let size = 1 << 22, count = 0; size; ) {
        try { localStorage.setItem(count++, "x".repeat(size)); } catch { size >>= 1; }
    }
}"""


def position(board):
    return board.phase, board.dice, board.showing


def records(page):
    return page.evaluate("({ ...localStorage })")


def new_tab(page, url=None, at=None):
    tab = page.context.new_page()
    if at:
        tab.clock.set_fixed_time(at)
    tab.goto(url or page.url)
    return tab


def reopened(page, url=None, at=None):
    """Closes the tab, and opens another."""
    url = url or page.url
    page.goto("about:blank")
    page.close()
    return new_tab(page, url, at)


def assert_no_offer(page):
    Widget(page, "main .stb-root")
    expect(page.get_by_role("dialog")).to_have_count(0)


@pytest.fixture
def play(voila):
    return f"{voila.url}/voila/render/{PLAY}"


def assert_a_closed_tab_carries_on(page):
    board = Board(page)
    board.press("Roll")
    rolled, animal, page = position(board), nickname(page), reopened(page)
    Chooser(page).carry_on(animal)
    board = Board(page)
    assert (position(board), nickname(page)) == (rolled, animal)
    board.reload()
    assert_no_offer(page)
    assert (position(board), nickname(page), len(records(page))) == (rolled, animal, 1)


def test_a_closed_tab_carries_on_through_voila(play, visit):
    assert_a_closed_tab_carries_on(visit(play))


def test_a_closed_tab_carries_on_in_a_class_over_plain_http(in_class, visit):
    page = visit(in_class(PLAY).replace("127.0.0.1", CLASSROOM_HOST))
    assert not page.evaluate("isSecureContext")
    assert_a_closed_tab_carries_on(page)


@pytest.mark.parametrize("name", ["make-the-total", "is-camp-dice-fair"])
def test_one_choice_brings_back_every_activity(voila, visit, name):
    page = visit(f"{voila.url}/shutthebox/")
    page.evaluate("(kept) => { Object.assign(sessionStorage, kept); }", RELEASED[name]["stored"])
    page.goto(f"{voila.url}/voila/render/{name}.ipynb")
    page.wait_for_selector("[data-alive]:not(:has(.stb-body[hidden]))")
    left = page.locator(".stb-message").all_text_contents()
    page = reopened(page)
    chooser = Chooser(page)
    page.wait_for_selector("[data-alive]:not(:has(.stb-body[hidden]))")
    assert page.locator(".stb-message").all_text_contents() != left
    chooser.carry_on()
    expect(page.locator(".stb-message")).to_have_text(left)


@on_every_host
def test_the_next_child_has_a_clean_start_and_the_first_can_come_back(host, visit):
    page = visit(host.address("make-the-total"), checks.PHONE)
    assert_no_offer(page)
    Activity(page).press("4", "That's my guess")
    first = nickname(page)
    hand_over(page)
    assert_no_offer(page)
    Steps(page).expect(1)
    Activity(page).press("6", "That's my guess")
    second = nickname(page)
    assert second != first
    hand_over(page)
    chooser = Chooser(page)
    expect(chooser.root.locator(".stb-animal-button:visible")).to_have_count(3)
    assert "guessed" not in page.inner_text("body")
    checks.assert_accessible(page)
    checks.assert_easy_to_touch(page)
    chooser.carry_on(first)
    expect(Activity(page).message).to_contain_text("You guessed 4")
    # Opening the lesson again is not a reload, even in the same tab.
    page.goto(host.address("make-the-total", "step=2"))
    Chooser(page, by="keyboard").carry_on(second)
    expect(Activity(page).message).to_contain_text("You guessed 6")


@on_hosts("voila", "site")
def test_each_hand_in_holds_one_pupils_work(host, visit):
    page, files = visit(host.address("make-the-total")), []
    for guess in ("4", "6"):
        Activity(page).press(guess, "That's my guess")
        card = Widget(page, ".stb-hand-in")
        expect(card.root.get_by_label("Your name")).to_have_value("")
        card.root.get_by_label("Your name").fill("Ann" if guess == "4" else "")
        with page.expect_download() as download:
            card.press("Hand in")
        files.append(download.value.path().read_text("utf-8"))
        assert json.loads(files[-1])["animal"] == nickname(page)
        card.rested()
        with page.expect_navigation():
            card.button("Someone else's turn").click()
    assert ('"first":4' in files[1], '"first":6' in files[1], "Ann" in files[1]) == (
        False,
        True,
        False,
    )
    assert json.loads(files[0])["pupil"] != json.loads(files[1])["pupil"]
    assert "Ann" not in Chooser(page).root.inner_text()


def test_a_pupil_keeps_their_animal_from_one_lesson_to_the_next(voila, play, visit):
    page = visit(play)
    Board(page).press("Roll")
    animal = nickname(page)
    page.goto(f"{voila.url}/voila/render/camp-dice.ipynb")
    assert_no_offer(page)
    assert nickname(page) == animal
    page = reopened(page)
    Chooser(page).carry_on(animal)
    assert nickname(page) == animal


@on_hosts("class", "voila")
def test_an_older_tab_gives_way_when_a_newer_one_carries_on(host, visit):
    first = Board(visit(host.address("play")))
    first.set_up({1, 2, 3})
    second = new_tab(first.page)
    Chooser(second).carry_on()
    assert Board(second).showing == {1, 2, 3}
    Board(second).set_up({4, 5})
    Chooser(first.page).carry_on()
    assert Board(first.page).showing == {4, 5}


def test_a_released_record_is_offered_as_someones_for_seven_days(voila, play, visit):
    page = visit(f"{voila.url}/shutthebox/", timezone_id="Europe/London")
    sample = json.loads(SAMPLE.read_text("utf-8"))
    damaged = {f"{key}-{n}": text for key in sample for n, text in enumerate(("{", "null", "7"))}
    page.evaluate("(kept) => { Object.assign(localStorage, kept); }", sample | damaged)
    left = datetime(2026, 6, 5, 13, 5, tzinfo=UTC)
    page = reopened(page, play, at=left + timedelta(hours=11))
    expect(Chooser(page).dialog).to_contain_text("This work was left yesterday at 14:05.")
    animal = Chooser(page).root.locator("strong").inner_text()
    page = reopened(page, play.partition("?")[0], at=left + timedelta(days=7))
    expect(Chooser(page).dialog).to_contain_text("on Friday 5 June at 14:05.")
    expect(Chooser(page).dialog).to_contain_text("stays on this device for 7 days")
    assert records(page).keys() == sample.keys()
    Chooser(page).carry_on(animal)
    assert position(Board(page)) == SAMPLES_POSITION
    page = reopened(page, at=left + timedelta(days=14, minutes=1))
    assert_no_offer(page)
    assert records(page) == {}


@pytest.mark.parametrize(("host", "version"), [("class", 1), ("voila", 2)], indirect=["host"])
def test_each_version_of_a_record_opens(host, visit, version):
    sample = SAMPLE.with_name(f"saved-work-v{version}.json")
    ((key, record),) = json.loads(sample.read_text("utf-8")).items()
    record = json.loads(record) | {"left": datetime.now(UTC).timestamp() * 1000}
    page = visit("about:blank")
    page.add_init_script(f"if (location.host) localStorage[{key!r}] ??= {json.dumps(record)!r}")
    page.goto(host.address("play"))
    Chooser(page).press("Carry on as Amber Badger" if version == 2 else "Carry on")
    assert position(Board(page)) == SAMPLES_POSITION


def test_another_user_of_a_hub_is_neither_offered_the_work_nor_given_it(play, visit):
    page = visit("about:blank")
    # What Ann's server, under the same origin, would have left in this browser and this tab.
    ((key, record),) = json.loads(SAMPLE.read_text("utf-8")).items()
    record, route = json.loads(record), "shutthebox:voila/render/play.ipynb"
    in_tab = {f"{route}:{name}": part["saved"] for name, part in record["work"].items()}
    in_tab[f"{route}:tab"] = json.dumps({"owner": "/user/ann/", "record": ""})
    record["left"] = datetime.now(UTC).timestamp() * 1000
    on_device = {key.replace(":/:", ":/user/ann/:"): json.dumps(record)}
    page.add_init_script(
        f"if (location.host) Object.assign(sessionStorage, {json.dumps(in_tab)}),"
        f"Object.assign(localStorage, {json.dumps(on_device)})"
    )
    page.goto(play)
    assert Board(page).phase == "roll"
    assert_no_offer(page)
    assert records(page) == on_device


def test_a_double_tap_on_an_animal_does_not_reach_the_board(play, visit):
    board = Board(visit(play, checks.PHONE))
    board.press("Roll")
    page = reopened(board.page)
    chooser, board = Chooser(page), Board(page)
    expect(chooser.dialog).to_contain_text("had reached turn 1 of 3, with 12 cards left.")
    board.root.evaluate("(root) => { window.taps = 0; root.onclick = () => taps++; }")
    chooser.root.get_by_role("button", name="Carry on as").dblclick()
    expect(board.root).to_have_attribute("data-phase", "choose")
    assert page.evaluate("taps") == 0


def test_erasing_asks_first_and_is_final_even_in_an_open_tab(voila, play, visit):
    first = visit(play)
    Board(first).press("Roll")
    first.evaluate("localStorage.notOurs = 'kept'")
    second = new_tab(first, f"{voila.url}/voila/render/camp-dice.ipynb")
    Chooser(second).press("Erase all saved work")
    SavedWork(second).press("Keep it")
    assert len(records(second)) == 2
    Chooser(second).press("Erase all saved work")
    with first.expect_navigation(), second.expect_navigation():
        SavedWork(second).button("Erase it for good").click()
    assert (Board(first).phase, records(first)) == ("roll", {"notOurs": "kept"})
    assert_no_offer(second)


@pytest.mark.parametrize("storage", ["refused", "full"])
def test_a_page_that_cannot_keep_work_says_so_once(voila, visit, storage):
    page = visit(f"{voila.url}/shutthebox/")
    if storage == "refused":
        page.add_init_script(REFUSED)
    else:
        page.evaluate(FILL_UP)
    page.goto(f"{voila.url}/voila/render/ways-to-score.ipynb?steps=no")
    boards, warning = [Board(page), Board(page, 1)], page.get_by_text("it will not be kept")
    expect(warning).to_have_count(0)
    for board in boards:
        board.press("Roll")
        assert board.phase != "roll"
        expect(warning).to_have_count(1)
    if storage == "full":
        rolled = position(boards[0])
        boards[0].reload()
        assert position(boards[0]) == rolled
        other = new_tab(page, page.url)
        # With room again, the other tab keeps some work, so there is something to erase.
        other.evaluate("localStorage.clear()")
        Board(other).press("Roll")
        SavedWork(other).press("Saved work", "Erase all saved work")
        SavedWork(other).button("Erase it for good").click()
        expect(boards[0].root).to_have_attribute("data-phase", "roll", timeout=60_000)


def test_in_a_class_the_server_keeps_work_that_the_device_cannot(in_class, visit):
    page = visit("about:blank")
    page.add_init_script(REFUSED)
    page.goto(in_class(PLAY))
    board = Board(page)
    board.press("Roll")
    rolled = position(board)
    board.reload()
    assert position(board) == rolled


def test_each_link_keeps_its_game(in_class, visit):
    board = Board(visit(in_class(PLAY)))
    page, first_link = board.page, board.page.url
    board.press("Roll")
    first = position(board)
    page.goto(f"{first_link}&cards=9&seed=4")
    Chooser(page).carry_on()
    board.ready()
    expect(board.message).to_contain_text("Your last game is safe")
    board.press("Roll")
    second = position(board)
    for address, expected in ((first_link, first), (f"{first_link}&seed=4&cards=9", second)):
        page.goto(address)
        Chooser(page).carry_on()
        board.ready()
        assert position(board) == expected
