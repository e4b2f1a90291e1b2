"""Choosing a language, on every host. The words looked for are from the catalogues' glossaries."""

import pytest
from playwright.sync_api import expect

from scripts.servers import a_class, running
from shutthebox.locale import say, translate
from shutthebox.locale.selection import language_for
from tests.browser.checks import PHONE, TABLET, assert_accessible, assert_easy_to_touch
from tests.browser.hosts import on_every_host
from tests.browser.players import Activity, Board, Widget


def words(code, english):
    return translate(say(english), language_for(code))


def choose_language(page, name):
    page.locator(".stb-languages summary").click()
    with page.expect_navigation(wait_until="commit"):
        page.get_by_role("link", name=name, exact=True).click()


def expect_language(page, code):
    expect(page.locator("html")).to_have_attribute("lang", code)
    expect(page.locator("[data-widget] .stb-root").first).to_have_attribute("lang", code)


def roll(board):
    board.use(board.root.locator(".stb-primary:visible").first)
    return board.dice, board.showing


@on_every_host
def test_a_change_in_mid_game_keeps_the_game_and_the_step(visit, host):
    page = visit(host.address("match-the-dice", "lang=es"), PHONE)
    board = Board(page, 1)
    expect_language(page, "es")
    expect(page.locator(".stb-board .stb-who").first).to_contain_text("Rojo")
    position = roll(board)
    page.locator(".stb-languages summary").click()
    assert_easy_to_touch(page)
    assert_accessible(page)
    page.keyboard.press("Escape")

    for name, code in [("العربية", "ar"), ("English", "en-GB")]:
        choose_language(page, name)
        page.wait_for_selector(f"html[lang={code}] [data-alive]", timeout=60_000)
        expect_language(page, code)
        expect(board.root.locator(".stb-dice")).to_be_visible()
        assert (board.dice, board.showing) == position
    expect(page.get_by_role("heading", name="Try it")).to_be_visible()


@on_every_host
@pytest.mark.parametrize(
    ("browsers", "query", "code"),
    [
        ("es-AR", "", "es"),
        ("es-MX", "", "es-MX"),
        ("de-DE", "lang=xx", "en-GB"),
        ("es-MX", "lang=PL", "pl"),
    ],
)
def test_a_link_comes_before_the_browser(visit, host, browsers, query, code):
    page = visit(host.address("play", query), locale=browsers)
    Board(page)
    expect_language(page, code)
    expect(page.locator(".stb-trouble").first).to_be_empty()
    page.locator(".stb-home").click()
    expect(page.locator(".stb-gallery")).to_have_attribute("lang", code)


def test_pupils_in_two_languages_are_counted_together_in_a_third(visit):
    with running([*a_class("make-the-total", 30), "--lang", "es"]) as server:
        teacher = visit(server.printed("Teacher"))
        for code in ("ar", "pl"):
            pupil = visit(f"{server.printed('Pupils')}&lang={code}", TABLET, has_touch=True)
            guess = Activity(pupil, by="touch")
            expect_language(pupil, code)
            guess.press("4")
            guess.use(guess.root.locator("[data-action=guess]"))
        class_view = Widget(teacher, "[data-live=class] > .stb-root")
        expect_language(teacher, "es")
        class_view.use(class_view.root.get_by_role("button", name="2. "))
        expect(class_view.root).to_contain_text("¿")
        fours = class_view.root.locator(".stb-spread-bar").nth(1)
        expect(fours.locator(".stb-bar-label")).to_have_text("4")
        expect(fours.locator(".stb-bar-count")).to_have_text("2")
