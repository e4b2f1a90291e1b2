"""A longer, accented language walks every page, and finds what is still English or is clipped."""

from pathlib import Path
from urllib.parse import quote

import pytest

from scripts.servers import a_class, running, shutthebox
from shutthebox.lesson.gallery.lessons import lessons_in, shipped_lessons
from tests.browser.checks import PHONE, PROJECTOR
from tests.made_up import write_catalogue

LESSONS = [one.name for one in lessons_in(shipped_lessons()) if not one.shows_code]
WALKER = Path(__file__).with_name("untranslated.js").read_text(encoding="utf-8")
TAPS = 30


@pytest.fixture(scope="session")
def catalogue(tmp_path_factory):
    return write_catalogue(tmp_path_factory.mktemp("language") / "fr_XA.po")


@pytest.fixture(scope="module")
def command(catalogue):
    return [*a_class("make-the-total", 30), "--lang", catalogue]


@pytest.fixture(scope="module")
def server(command):
    with running(command) as started:
        yield started


@pytest.fixture
def own_server(command):
    """A walk through the teacher's page steers the class, which would upset later tests."""
    with running(command) as started:
        yield started


def faults_on(page, taps=0, code="fr-XA"):
    """It is tapped at a phone's width, where words have least room."""
    if page.locator("[data-widget]").count():
        page.wait_for_selector("[data-alive]", timeout=60_000)
    assert page.locator("html").get_attribute("lang") == code
    page.evaluate(f"() => {{ {WALKER} }}")
    for (width, height), count in [(PHONE, taps), (PROJECTOR, 0)]:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))")
        faults = page.evaluate("walk", count)
    print(*faults, sep="\n")
    return faults


def as_a_pupil(server, path):
    return f"{server.printed('Pupils')}&then={quote(path)}"


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson(server, visit, lesson):
    page = visit(as_a_pupil(server, f"/voila/render/{lesson}.ipynb?steps=no&seed=1"))
    assert faults_on(page, TAPS) == []


def test_a_lesson_in_real_arabic_has_no_latin_word(server, visit):
    page = visit(as_a_pupil(server, "/voila/render/sum-and-difference.ipynb?steps=no&lang=ar"))
    assert faults_on(page, TAPS, "ar") == []


def test_the_teachers_pages_with_a_pupil_at_work(own_server, visit):
    pupil = visit(as_a_pupil(own_server, "/voila/render/make-the-total.ipynb?steps=no&seed=1"))
    faults = faults_on(pupil, 12)
    teacher = visit(own_server.printed("Teacher"))
    projector = teacher.context.new_page()
    projector.goto(f"{own_server.url}/teacher/projector")
    faults += faults_on(teacher, TAPS) + faults_on(projector, 3)
    assert faults == []


def test_the_records_and_the_door(server, visit):
    pupil = visit(as_a_pupil(server, "/voila/render/make-the-total.ipynb?steps=no&seed=1"))
    pupil.locator(".stb-board .stb-primary").first.click()
    pupil.wait_for_selector(".stb-board:not([data-phase=roll])")
    faults = []
    pupil.goto(f"{server.url}/shutthebox/who")
    teacher = visit(server.printed("Teacher"))
    teacher.goto(teacher.locator(".stb-period a").evaluate("(link) => link.href"))
    the_class = teacher.url
    links = [
        teacher.locator(f"{part} a").first.get_attribute("href") for part in ("thead", "tbody")
    ]
    for address in (the_class, *(server.url + path for path in [*links, "/teacher/classes"])):
        teacher.goto(address)
        teacher.evaluate("document.querySelectorAll('details').forEach((one) => one.open = true)")
        faults += faults_on(teacher)
    assert faults + faults_on(pupil) == []


def test_the_pages_round_the_lessons(server, visit):
    page = visit(f"{server.url}/?code=1", errors_expected=True)
    faults = faults_on(page)
    notes = [f"shutthebox/notes/{one.name}" for one in lessons_in(shipped_lessons()) if one.notes]
    page.goto(server.printed("Teacher"))
    for path in ["shutthebox/", "shutthebox/printables", "voila/render/class-work.ipynb", *notes]:
        page.goto(f"{server.url}/{path}")
        faults += faults_on(page, 3)
    page.goto(f"{server.url}/nowhere")
    assert faults + faults_on(page) == []


def test_a_lesson_in_steps_under_voila(catalogue, visit):
    with running(shutthebox("serve", "--lang", catalogue)) as server:
        page = visit(f"{server.url}/voila/render/match-the-dice.ipynb?seed=1")
        faults = faults_on(page, 5)
        page.goto(server.url)
        assert faults + faults_on(page) == []


def test_the_walk_finds_english_and_clipped_words(server, visit):
    page = visit(as_a_pupil(server, "/shutthebox/"))
    page.locator("main").evaluate(
        """(main) => main.insertAdjacentHTML("beforeend", `<img alt="Two dice">
        <p class="narrow" style="width: 9px; overflow: hidden">ẋẋẋẋẋẋ</p>`)"""
    )
    assert faults_on(page) == ["English: Two dice", "Clipped: narrow: ẋẋẋẋẋẋ"]
