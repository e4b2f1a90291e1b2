"""Needs npm, for JupyterHub's proxy. Run with `-m install`."""

from urllib.parse import urlsplit

import psutil
import pytest
from playwright.sync_api import expect

from scripts.hosted_class import class_processes
from scripts.hub import a_hub, sign_in
from scripts.servers import wait_for
from tests.browser.hosted import ROOT, assert_no_broken_links, environment_with
from tests.browser.hosted_class import (
    assert_the_lesson_goes_on,
    pupils_link,
    scan,
    start_a_class,
    teach,
)
from tests.browser.players import Board, Notebook
from tests.browser.test_teaching import Teacher

pytestmark = pytest.mark.install


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    return environment_with(tmp_path_factory.mktemp("hub") / "venv", "jupyterhub", ROOT)


def test_two_teachers_each_hold_a_class_on_jupyterhub(python, tmp_path, visit):
    with a_hub(python, tmp_path, admins=["colleague"]) as hub:
        names = "teacher", "colleague", "pupil"
        pages = {name: visit(hub.url, errors_expected=True) for name in names}
        for name, page in pages.items():
            sign_in(page, name)
        pupil = pages.pop("pupil")
        for page in pages.values():
            page.get_by_role("link", name="Teach a live class").click()
        teacher, colleague = map(start_a_class, pages.values())
        her_pupil, taught = scan(visit, colleague), teach(visit, teacher)

        expect(pupil.get_by_role("link", name="Products", exact=True)).to_be_visible()
        expect(pupil.get_by_text("Teach a live class")).to_have_count(0)
        own, hers = (f"{hub.url}/user/{name}/shutthebox/class" for name in ("pupil", "teacher"))
        for address in (own, hers, f"{hers}/teacher", f"{hers}/shutthebox/notes/products"):
            for method in ("GET", "POST"):
                reply = pupil.request.fetch(address, method=method)
                assert reply.status in (403, 404, 405), (method, address)
        assert len(class_processes(hub)) == 2
        # Being signed in to the hub does not stop a pupil from joining.
        pupil.goto(pupils_link(colleague))
        Board(pupil).press("Roll")
        assert taught.first.tablet.request.get(f"{hub.url}/user/teacher/api/kernels").status == 403

        page = teacher.page
        page.goto(f"{page.url}/classes")
        page.get_by_label("The class's name").fill("7B")
        page.get_by_label("Pupils' names").fill("Ann")
        page.get_by_role("button", name="Make the class").click()
        expect(page.get_by_role("link", name="Ann")).to_be_visible()
        (process,) = [one for one in class_processes(hub) if "/teacher/" in one.cwd()]
        process.parent().kill()
        process.wait(30)
        assert [*(tmp_path / "home/teacher").rglob("classes.sqlite3")]
        page.goto(f"{hub.url}/hub/home")
        page.get_by_role("button", name="Start My Server").click()
        page.get_by_role("link", name="Teach a live class").click(timeout=180_000)
        page.get_by_role("button", name="Start a class").click()
        # The pupils' pages come back by themselves.
        for child in (taught.first, taught.late):
            expect(child.tablet.get_by_text("cannot reach your class")).to_be_hidden(timeout=60_000)
        assert_the_lesson_goes_on(Teacher(page), taught)
        page.goto(f"{hers}/teacher/classes")
        expect(page.get_by_role("link", name="7B")).to_be_visible()

        Board(her_pupil.tablet).press("Roll")
        expect(colleague.needs).to_contain_text("Here: 2 of 2")
        assert not hub.kernels()


def test_a_teacher_and_a_pupil_each_play_on_jupyterhub(python, tmp_path, visit):
    with a_hub(python, tmp_path) as hub:
        pages = {name: visit(hub.url, errors_expected=True) for name in ("teacher", "pupil")}
        teacher, pupil = pages.values()
        for name, page in pages.items():
            sign_in(page, name)
            expect(page.get_by_role("link", name="Products", exact=True)).to_be_visible()
            assert_no_broken_links(page)

        expect(teacher.get_by_role("link", name="Teacher notes for Products")).to_be_visible()
        expect(pupil.get_by_text("Teacher notes")).to_have_count(0)
        assert {path.suffix for path in (tmp_path / "home/pupil/lessons").iterdir()} == {".ipynb"}
        assert (tmp_path / "home/teacher/lessons/solutions/best_play.py").exists()
        for barred in ("pupil/shutthebox/printables", "teacher/shutthebox/notes/products"):
            assert pupil.request.get(f"{hub.url}/user/{barred}").status in (403, 404)

        teacher.get_by_role("link", name="Shut the Box", exact=True).click()
        board = Board(teacher)
        board.press("Copy link")
        link = board.dialog.get_by_label("Link").input_value().replace("turns=3", "turns=1")
        for name, page in pages.items():
            page.goto(link)
            assert urlsplit(page.url).path == f"/user/{name}/voila/render/lessons/play.ipynb"
        for page in pages.values():
            Board(page).play_game(turns=1)
        Board(pupil).reload()
        expect(pupil.get_by_role("button", name="Play again")).to_be_visible()

        # The hub, its proxy and the users' servers.
        own = psutil.Process(hub.process.pid)
        listening = {
            line.laddr.ip
            for process in (own, *own.children())
            for line in process.net_connections()
            if line.status == psutil.CONN_LISTEN
        }
        assert listening == {"127.0.0.1"}
        for page in pages.values():
            page.get_by_role("link", name="Lessons").click()
        wait_for(lambda: not hub.kernels(), "kernels to end", 30)

        pupil.get_by_role("link", name="Notebook for Shut the Box").click()
        Notebook(pupil).run_all()
        Board(pupil).play_turn(1, "sum", 12, True)
        for page in pages.values():
            page.goto("about:blank")
