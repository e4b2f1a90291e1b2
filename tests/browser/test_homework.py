"""Homework with no class server: Hand in, and Class work."""

from playwright.sync_api import expect

from scripts.hand_ins import make_the_total
from scripts.servers import a_class, running, shutthebox
from tests.browser import checks
from tests.browser.hosts import on_hosts
from tests.browser.players import Activity, Notebook, Steps, Widget
from tests.notebooks import write_notebook


def hand_in(page, name, folder):
    card = Widget(page, ".stb-hand-in")
    card.root.get_by_label("Your name").fill(name)
    with page.expect_download() as download:
        card.press("Hand in")
    path = folder / f"{len([*folder.iterdir()])} {download.value.suggested_filename}"
    download.value.save_as(path)
    return path


def answer(quiz, typed):
    quiz.root.get_by_role("textbox").fill(typed)
    quiz.press("Check")


def add(page, files):
    work = Widget(page, ".stb-class-work")
    work.root.locator("[type=file]").set_input_files(files)
    return work


@on_hosts("voila", "site")
def test_from_one_device_to_another_and_then_to_the_teacher(host, visit, tmp_path):
    at_school = visit(host.address("make-the-total"), checks.TABLET)
    answer(Activity(at_school, 3), "13")
    early = hand_in(at_school, "Zoë <b>", tmp_path)
    checks.assert_accessible(at_school)

    at_home = visit(host.address("make-the-total"), checks.PHONE)
    card = Widget(at_home, ".stb-hand-in")
    card.root.locator("[type=file]").set_input_files(early)
    expect(card.root.get_by_label("Your name")).to_have_value("Zoë <b>")
    at_home.reload()
    Steps(at_home)
    answer(Activity(at_home, 3), "5")
    hand_in(at_home, "Zoë <b>", tmp_path)

    # More than one batch.
    for name, text in make_the_total(160):
        (tmp_path / name).write_text(text, "utf-8")
    (tmp_path / "cut.json").write_text("{")
    at_school.goto(host.address("class-work"))
    work = add(at_school, sorted(tmp_path.iterdir()))
    expect(work.root).to_contain_text("Make the total: 161 pupils", timeout=60_000)
    expect(work.root).to_contain_text("cut.json: It is damaged")
    expect(work.root).to_contain_text(early.name)
    expect(work.root).to_contain_text("320 scores")
    expect(at_school.locator(".stb-saved-work")).to_have_count(1)
    work.press("Zoë <b>")
    expect(work.root.locator(".stb-activity-copy")).to_contain_text("That's right!", timeout=60_000)
    checks.assert_accessible(at_school)
    checks.assert_easy_to_touch(at_school)


def test_the_class_server_has_class_work_for_the_teacher(visit, tmp_path):
    for name, text in make_the_total(100):
        (tmp_path / name).write_text(text, "utf-8")
    with running(a_class("play", 1)) as server:
        page = visit(server.printed("Teacher"))
        page.goto(f"{server.url}/shutthebox/")
        page.get_by_role("link", name="Class work").click()
        expect(add(page, [*tmp_path.iterdir()]).root).to_contain_text("100 pupils")
        page.reload()
        expect(Widget(page, ".stb-class-work").root).to_contain_text("100 pupils")
        page.goto("about:blank")


@on_hosts("voila", "site")
def test_class_work_keeps_its_files_for_a_reload_and_no_longer(host, visit, tmp_path):
    for name, text in [*make_the_total(3), ("cut.json", "{")]:
        (tmp_path / name).write_text(text, "utf-8")
    page = visit(host.address("class-work"))
    work = add(page, [*tmp_path.iterdir()]).root
    expect(work).to_contain_text("3 pupils", timeout=60_000)
    page.get_by_label("Language").click()
    page.get_by_role("link", name="Español", exact=True).click()
    expect(work).to_contain_text("cut.json: Está dañado", timeout=60_000)
    expect(work).to_contain_text("Pupil 3")
    page.reload()
    expect(work).to_contain_text("Pupil 3", timeout=60_000)
    assert "archives" not in page.evaluate("JSON.stringify(localStorage)")

    # Someone else comes back to the page, more than a minute after the teacher left it.
    page.evaluate("Date.now = ((now) => () => now() - 61_000 - 5_000)(Date.now), null")
    page.goto("about:blank")
    page.go_back()
    expect(work).to_contain_text("Al cerrar esto no se guarda nada", timeout=60_000)
    page.wait_for_function("!JSON.stringify(sessionStorage).includes('archives')")


def test_a_teachers_own_lesson_goes_from_jupyterlab_to_a_served_folder(visit, tmp_path):
    lessons, files = tmp_path / "lessons", tmp_path / "files"
    for folder in (lessons, files):
        folder.mkdir()
    cells = "from shutthebox import *\nQuiz(Question('Double 4?', 8))", "HandIn()"
    write_notebook(lessons / "Year 2.ipynb", *cells)
    with running(shutthebox("lab", tmp_path / "theirs")) as server:
        write_notebook(tmp_path / "theirs" / "Copy of Year 2.ipynb", *cells)
        address = f"{server.url}/lab/tree/Copy of Year 2.ipynb?token={server.token}"
        page = visit(address, (1366, 1400), errors_expected=True)
        notebook = Notebook(page)
        for run, typed in enumerate(("7", "8"), start=1):
            notebook.run_all()
            expect(page.get_by_text(f"[{2 * run}]:").first).to_be_visible(timeout=60_000)
            answer(Activity(page), typed)
        hand_in(page, "Ann", files)
        page.goto("about:blank")
    with running(shutthebox("serve", lessons)) as server:
        page = visit(server.url)
        page.get_by_role("link", name="Class work").click()
        work = add(page, [*files.iterdir()])
        expect(work.root.get_by_role("img", name="Right first time")).to_be_visible()
        page.goto("about:blank")
