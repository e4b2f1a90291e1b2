"""What `shutthebox site` writes, and what it refuses to."""

import html
import re
import shutil
from urllib.parse import unquote, urlsplit

import nbformat
import pytest

from scripts.servers import build_site
from tests.lessons.reading import LESSONS, PROGRAMMING
from tests.notebooks import words, write_notebook
from tests.sites import built

pytestmark = pytest.mark.site

BOARD = "from shutthebox import ShutTheBox\nShutTheBox()"
CANNOT_RUN = {
    "slider": ("import ipywidgets\nipywidgets.IntSlider()", "ipywidgets.IntSlider"),
    "plot": ("import matplotlib.pyplot as plt", "imports matplotlib"),
    "magic": ("%time 1", "need Jupyter"),
    "file": ("open('scores.csv')", "opens scores.csv"),
    "thread": ("import threading\nthreading.Timer(0, print).start()", "starts a thread"),
    "typing": ("input()", "typed input"),
    "mistake": ("ShutTheBox(cards=99)", "99"),
    "typo": ("ShutTheBocks()", "ShutTheBocks"),
    "chance": ("import random\nprint(random.random())", "different each time"),
    "picture": (words("![A die](https://example.invalid/die.png)"), "example.invalid/die.png"),
    "link": (words("[The sheet](sheet.pdf)"), "links to sheet.pdf, which is not a file"),
    "functions": ("from shutthebox import HandIn\nHandIn(print)", "hands in functions"),
    "gallery": ("from shutthebox import Gallery\nGallery()", "shows a Gallery"),
}


def addresses_in(page):
    text = re.sub(r"<script.*?</script>", "", page.read_text("utf-8"), flags=re.DOTALL)
    return [html.unescape(one) for one in re.findall(r'<[^<>]* (?:href|src)="([^"]*)"', text)]


def assert_links_lead_somewhere(folder):
    for page in folder.rglob("*.html"):
        for address in addresses_in(page):
            parts = urlsplit(address)
            if not parts.scheme and parts.path:
                assert (page.parent / unquote(parts.path)).is_file(), (page.name, address)


def test_every_lesson_has_a_page_and_every_link_leads_somewhere(site_folder):
    assert {page.stem for page in site_folder.glob("*.html")} == {"index", "class-work", *LESSONS}
    with_notes = {name for name, lesson in LESSONS.items() if lesson.notes}
    assert {page.stem for page in site_folder.glob("notes/*")} == with_notes
    # Nine lessons, on two sizes of paper, in four languages, and with Mexico's numbers.
    assert len(list(site_folder.glob("printables/*answers*.pdf"))) == 9 * 2 * 5
    assert_links_lead_somewhere(site_folder)


@pytest.mark.parametrize("name", PROGRAMMING)
def test_a_programming_lesson_has_its_notebook_and_binder(site_folder, name):
    binder = "https://mybinder.org/v2/gh/OWNER/REPOSITORY/HEAD?urlpath=lab%2Ftree%2Flessons%2F"
    assert f"{binder}{name}.ipynb" in addresses_in(site_folder / f"{name}.html")
    download = nbformat.read(site_folder / f"notebooks/{name}.ipynb.bin", 4)
    original = nbformat.read(LESSONS[name].path, 4)
    assert [cell.source for cell in download.cells] == [cell.source for cell in original.cells]


def test_by_default_notes_and_answers_are_left_out_and_earlier_ones_removed(site_folder, tmp_path):
    shutil.copytree(site_folder, tmp_path, dirs_exist_ok=True)
    result = build_site(tmp_path)
    assert (result.returncode, result.stderr) == (0, "")
    assert re.search("Class work are left out.*--for-teachers", result.stdout)
    names = " ".join(path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*"))
    assert "make-the-total.html" in names
    assert not re.search("notes|answers|solution|class-work", names)
    # A translated page is a script, named only by its hash.
    translated = [path.read_text("utf-8") for path in tmp_path.glob("files/languages/pl-*")]
    assert len(translated) == len(list(tmp_path.rglob("*.html")))
    assert_links_lead_somewhere(tmp_path)
    assert not any(
        "mybinder" in one for page in tmp_path.glob("*.html") for one in addresses_in(page)
    )


def test_a_region_that_writes_numbers_as_mexico_does_is_given_its_files(site_folder, one_file):
    page = html.unescape((site_folder / "index.html").read_text("utf-8"))
    assert re.search(r'"es-PE": ?"files/languages/es-MX-', page)
    offline = (site_folder / "offline.js").read_text("utf-8")
    assert re.search(r'"es-PE": \["[^"]*words-es-MX-', offline)
    assert '"es-PE": {"index"' in one_file.read_text("utf-8")


def test_the_one_file_is_alone_and_within_its_size(one_file):
    assert list(one_file.parent.iterdir()) == [one_file]
    assert one_file.stat().st_size <= 20e6


def test_the_licences_are_there(site_folder):
    text = (site_folder / "files/licences.html").read_text("utf-8")
    found = dict(re.findall(r"<summary>(\w+).*?</summary><pre[^>]*>(.*?)</pre>", text, re.DOTALL))
    assert "Mozilla Public License" in found["Pyodide"]
    assert "NumPy Developers" in found["numpy"]
    assert {"Python", "ipywidgets", "anywidget", "openpyxl", "segno", "shutthebox"} <= set(found)
    assert min(map(len, found.values())) > 150


def test_each_notebook_that_cannot_run_is_named_with_its_cell_and_reason(tmp_path):
    write_notebook(tmp_path / "good.ipynb", BOARD)
    site = built(tmp_path / "site", "--from", tmp_path)
    before = {path: path.read_bytes() for path in site.rglob("*.*")}
    for name, (cell, _) in CANNOT_RUN.items():
        write_notebook(tmp_path / f"{name}.ipynb", words("# Mine"), BOARD, cell)
    (tmp_path / "damaged.ipynb").write_text("{")
    write_notebook(tmp_path / "noted.ipynb", BOARD)
    (tmp_path / "noted.md").write_text("![A die](https://example.invalid/die.png)")
    write_notebook(tmp_path / "index.ipynb", words("# Index laws"))
    result = build_site(site, "--from", tmp_path, "--for-teachers")
    named = dict(re.findall(r"^  (\w+)\.ipynb: (.*)", result.stderr, re.MULTILINE))
    assert (result.returncode, set(named)) == (1, {"damaged", "noted", *CANNOT_RUN})
    assert named["noted"].startswith("its notes, noted.md: It shows https://example.invalid/")
    assert "index.ipynb is left out" in result.stdout
    for name, (_, reason) in CANNOT_RUN.items():
        assert re.search(rf"cell 3\b.*{reason}", named[name])
    assert "Traceback" not in result.stderr
    assert {path: path.read_bytes() for path in site.rglob("*.*")} == before
