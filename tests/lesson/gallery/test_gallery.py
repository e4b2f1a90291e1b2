import nbformat
import pytest

from scripts.servers import fetch, running, shutthebox
from shutthebox.lesson.gallery.lessons import lessons_in, read_notes


def write(path, title, about):
    cells = [nbformat.v4.new_markdown_cell(f"# {title}")]
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata={"shutthebox": about}), path)


def test_a_lesson_is_described_by_its_own_notebook(tmp_path):
    about = {"order": 1, "ages": 6, "minutes": None, "picture": ["dice", 3, 3]}
    write(tmp_path / "b.ipynb", "Doubles", about)
    write(tmp_path / "a.ipynb", "Typo", {"picture": ["dise", 3]})
    first, second = lessons_in(tmp_path)
    assert (first.title, first.facts, first.picture.description) == (
        "Doubles",
        ["Ages 6"],
        "Dice: 3 and 3.",
    )
    assert "Did you mean 'dice'" in second.card_problem


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_notes_open_however_they_were_saved(tmp_path, encoding):
    (tmp_path / "notes.md").write_text("# Café – 3 × 4", encoding)
    assert read_notes(tmp_path / "notes.md") == "# Café – 3 × 4"


def test_a_teachers_words_stay_text_and_other_folders_stay_shut(tmp_path):
    folder = tmp_path / "served"
    (folder / "year 2").mkdir(parents=True)
    write(folder / "year 2" / "a & b.ipynb", "<script>x</script>", {"picture": ["caption", "<i>"]})
    (folder / "year 2" / "a & b.md").write_text("So <script>y</script> **bold**")
    write(tmp_path / "outside.ipynb", "Private", {})
    with running(shutthebox("serve", folder)) as server:
        status, index = fetch(f"{server.url}/shutthebox/?folder=year+2")
        assert (status, b"&lt;script&gt;x" in index, b"<i>" in index) == (200, True, False)
        notes = fetch(f"{server.url}/shutthebox/notes/a%20%26%20b?folder=year+2")[1]
        assert b"&lt;script&gt;y&lt;/script&gt; <strong>bold" in notes
        for outside in ("..", "year+2/../..", tmp_path, "x" * 300, "a%00b"):
            assert fetch(f"{server.url}/shutthebox/?folder={outside}")[0] == 404
