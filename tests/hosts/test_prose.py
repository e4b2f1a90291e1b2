import base64

from shutthebox.hosts.prose import prose_of
from shutthebox.lesson.gallery.lessons import Lesson
from shutthebox.runtime.runner import Notebook
from tests.notebooks import words, write_notebook


def test_pictures_in_the_text_go_inside_the_page_and_other_files_do_not(tmp_path):
    (tmp_path / "my dice.png").write_bytes(b"picture")
    (tmp_path / "answers.txt").write_text("secret")
    text = "![a](<my dice.png>) <img src='my dice.png'> ![b](attachment:b.png) ![c](answers.txt)"
    cell = words(f"## Look here\n{text}", attachments={"b.png": {"image/png": "QUJD"}})
    (read,) = Notebook.read(write_notebook(tmp_path / "mine.ipynb", cell)).cells
    (html,) = prose_of([read], Lesson(tmp_path / "own.ipynb", "Own"))
    assert html.count(f"data:image/png;base64,{base64.b64encode(b'picture').decode()}") == 2
    assert ("base64,QUJD" in html, 'src="answers.txt"' in html) == (True, True)
    assert html.startswith('<h2 id="Look-here">')
