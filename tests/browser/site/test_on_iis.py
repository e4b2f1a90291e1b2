"""IIS answers 404 for any extension that it has no type for."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from tests.browser.players import Board
from tests.browser.site.test_offline import wait_until_kept
from tests.notebooks import words, write_notebook
from tests.sites import built

pytestmark = pytest.mark.site

# Those of the extensions in IIS 10's default applicationHost.config that a site might have.
KNOWN_TO_IIS = {".bin", ".css", ".csv", ".docx", ".html", ".js", ".json", ".pdf", ".png"}


class LikeIis(SimpleHTTPRequestHandler):
    def send_head(self):
        path = Path(self.translate_path(self.path))
        if path.is_dir() or path.suffix in KNOWN_TO_IIS:
            return super().send_head()
        return self.send_error(404)


@contextmanager
def on_iis(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(LikeIis, directory=folder)) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def test_the_whole_site_comes_and_plays(site_folder, visit):
    assert {path.suffix for path in site_folder.rglob("*") if path.is_file()} <= KNOWN_TO_IIS
    with on_iis(site_folder) as home:
        page = visit(home)
        wait_until_kept(page)
        page.locator("a[href='play.html']").click()
        Board(page).play_turn(1, "sum", 12, True)


def test_a_teachers_own_file_of_any_kind_is_saved_under_its_own_name(tmp_path, visit):
    names = ["dice.ggb", "roll.py", "sheet.pdf"]
    for name in names:
        (tmp_path / name).write_text(f"In {name}")
    write_notebook(tmp_path / "mine.ipynb", words(" ".join(f"[{one}]({one})" for one in names)))
    with on_iis(built(tmp_path / "site", "--from", tmp_path)) as home:
        page = visit(f"{home}/mine.html")
        for name in names:
            with page.expect_download() as download:
                page.get_by_role("link", name=name).click()
            assert download.value.suggested_filename == name
            assert download.value.path().read_text() == f"In {name}"
