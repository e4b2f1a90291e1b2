"""An author's tools: new, check and print, the gallery card, and what real notebooks hold."""

import io
import re
from base64 import b64decode

import pytest
from PIL import Image
from pypdf import PdfReader

from shutthebox import SettingError, pictures
from shutthebox.cli import main
from shutthebox.drawing.images import images_from
from shutthebox.hosts.documents import printable_file
from shutthebox.hosts.prose import html_of, prose_of
from shutthebox.lesson.gallery.html import Addresses, gallery_html
from shutthebox.lesson.gallery.lessons import Lesson, read_lesson
from shutthebox.runtime.sources import outline_of, read_cells
from tests.notebooks import words, write_notebook

START = "from shutthebox import *"
QUESTION = "Question('Double 617?', 1234, explain='Add **617** twice.')"


@pytest.fixture
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def text_of(pdf):
    return " ".join(page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages)


def test_a_new_lesson_has_a_card_and_notes_and_can_be_taught_everywhere(here, capsys):
    assert main(["new", "odd-and-even"]) == 0
    lesson = read_lesson(here / "odd-and-even.ipynb")
    assert (lesson.title, lesson.facts[0], lesson.card_problem) == ("Odd and even", "Ages 6–7", "")
    assert all([lesson.notes, lesson.picture, lesson.question])
    assert main(["check", "odd-and-even.ipynb"]) == 0
    assert len(re.findall(r": +yes\n", capsys.readouterr().out)) == 4


@pytest.mark.parametrize("name", ["mine", "mine.ipynb", "", "index", "play", "what?", "."])
def test_new_replaces_nothing_and_refuses_a_name_that_would_not_work(here, name, capsys):
    (here / "mine.ipynb").write_text("mine")
    assert main(["new", name]) == 1
    assert capsys.readouterr().err.startswith("shutthebox: ")
    assert [path.read_text() for path in here.iterdir()] == ["mine"]


@pytest.mark.parametrize(
    ("cells", "status", "report"),
    [
        ([QUESTION], 1, ["To fix: There is no Hand in"]),
        (
            [f"{QUESTION}\n{QUESTION}", "HandIn()"],
            1,
            ["cell 2, line 1: A cell shows only its last"],
        ),
        (
            ["Question('Half of $\\frac{3}{5}$?', 0.3)", "HandIn()"],
            0,
            ['write "0.3"', "Only text cells"],
        ),
        (
            [QUESTION, "def double(n):\n    return 2 * n", "HandIn(double)"],
            1,
            ["only the functions"],
        ),
        (["ShutTheBox()"], 0, ["To look at: There is no Hand in", "Nothing needs fixing."]),
        (
            [
                "import random\nn = random.randrange(10**6)",
                "Question(f'{n} + 1?', n + 1)",
                "HandIn()",
            ],
            1,
            ["To fix: cell 3: Its questions differ"],
        ),
        (
            ["Question('?', 'a', choices=list(set('abcdefghijkl')))", "HandIn()"],
            1,
            ["To fix: cell 2: Its questions differ"],
        ),
        (["import random\nrandom.seed(1)\nQuestion('?', random.randrange(99))", "HandIn()"], 0, []),
        (["x = 1", "Question('?')"], 1, ["To fix: cell 3, line 1"]),
        ([words(r"$\frak{1}{2$ and $\halve$")], 1, [r"cell 2: $\halve$ cannot be typeset"]),
        ([words("Gallery card\nAgs: 5")], 1, ["Did you mean 'ages'"]),
        (
            ["print(1)", "import ipywidgets\nipywidgets.IntSlider()"],
            0,
            [
                "hub:   no, as it prints (cell 2)",
                "no. cell 3, line 2: It uses ipywidgets.IntSlider",
            ],
        ),
        (["%time x = 1"], 0, ["no. cell 2, line 1: Lines that start with % or ! need Jupyter."]),
        (["%time x = 1", QUESTION, "HandIn()"], 1, ["Only Jupyter can run that"]),
    ],
)
def test_check_names_each_fault_and_limit_with_its_cell(here, capsys, cells, status, report):
    write_notebook(here / "mine.ipynb", START, *cells)
    assert main(["check", str(here)]) == status
    printed = capsys.readouterr().out
    assert [line for line in report if line not in printed] == []


def test_check_fails_for_a_folder_with_a_broken_file_or_no_lessons(here, capsys):
    assert main(["check", "."]) == 1
    (here / "broken.ipynb").write_text("{")
    assert main(["check", "."]) == 1
    assert "cannot be read as a notebook" in capsys.readouterr().out


def test_print_and_the_gallery_make_a_worksheet_and_its_answers(here):
    Image.new("RGBA", (40, 20), "red").save("coin.png")
    cells = (
        QUESTION,
        "Quiz(*(Order(f'Ułóż {n}', [n, 50, 60]) for n in range(30)))",
        "Sort('Coins?', {'Yes': [pictures.image('coin.png', 'A coin')], 'No': ['a cat']})",
        "Explain('Why is that?')",
    )
    lesson = read_lesson(write_notebook(here / "mine.ipynb", START, *cells))
    assert main(["print", "mine.ipynb", "--paper", "a4"]) == 0
    blank, key = (
        text_of((here / f"printables/mine-{one}-a4.pdf").read_bytes())
        for one in ("worksheet", "answers")
    )
    assert all(text in blank for text in ("a) Double 617?", "Ułóż 29", "a cat", "Why is that?"))
    assert ["1234" in blank, "1234" in key, "Add 617 twice." in key] == [False, True, True]
    assert "printables#mine" in gallery_html([lesson], Addresses("/"))
    assert text_of(printable_file([lesson], "mine-answers-a4.pdf")[1]) == key


def test_a_worksheet_that_cannot_be_made_says_why(here):
    lesson = read_lesson(write_notebook(here / "mine.ipynb", START, "Question('?')"))
    write_notebook(here / "next.ipynb", START, QUESTION)
    assert main(["print", "."]) == 1
    assert (here / "printables" / "next-answers-a4.pdf").is_file()
    kind, text = printable_file([lesson], "mine-worksheet-a4.pdf")
    assert (kind.split(";")[0], b"cell 2, line 1" in text) == ("text/plain", True)


def test_the_card_is_a_text_cell_that_outranks_the_metadata(tmp_path):
    card = "## Gallery card\n- **Question:** Odd: or even?\r•\xa0Steps: no\n- Picture: `dice(4, 4)`"
    path = write_notebook(tmp_path / "mine.ipynb", words(card), words("# Mine\nHello"))
    stored = '"metadata": {"shutthebox": {"question": "Old", "ages": "5+"}, "kernelspec'
    path.write_text(re.sub(r'"metadata": \{\s*"kernelspec', stored, path.read_text()))
    lesson = read_lesson(path)
    assert (lesson.title, lesson.question, lesson.ages) == ("Mine", "Odd: or even?", "5+")
    assert (lesson.in_steps, lesson.picture) == (False, pictures.dice(4, 4))
    assert [cell.on_page for cell in read_cells(path)] == [False, True]


@pytest.mark.parametrize(
    "line", ["Picture: open('x', 'w')", "Picture: dice(", "Order: first", "Steps: maybe"]
)
def test_a_faulty_card_is_named_and_runs_nothing(here, line):
    lesson = read_lesson(write_notebook(here / "mine.ipynb", words(f"Gallery card\n{line}")))
    assert lesson.card_problem.startswith("Check this lesson's gallery card. ")
    assert (lesson.problem, (here / "x").exists()) == ("", False)


@pytest.mark.parametrize(
    "cells",
    [
        [words("![Our school](banner.png)"), words("# Halves\nHello")],
        [words("<div><img src='banner.png'></div>\n\n# Halves\nHello")],
        [words("### St Mary's\n```\n# no title\n```"), words("# Halves #\nHello")],
        [START, words("<h1 style='color:red'>Halves</h1>\n\nHello")],
    ],
)
def test_the_title_can_come_after_a_banner(tmp_path, cells):
    lesson = read_lesson(write_notebook(tmp_path / "mine.ipynb", *cells, words("## Next")))
    read = read_cells(lesson.path)
    assert (lesson.title, outline_of(read).titles) == ("Halves", ("Start", "Next"))
    assert "<h1" not in "".join(prose_of(read, lesson))


@pytest.mark.parametrize(
    ("markdown", "shown"),
    [
        (r"From \$3 to \$5.", "From $3 to $5."),
        (r"From \\$3 to \\$5.", "From $3 to $5."),
        ("From $3 to $5.", "From $3 to $5."),
        ("From 3$ to 5$.", "From 3$ to 5$."),
        ("`$x$`", "<code>$x$</code>"),
        (r"\$4 is $\frac{1}{2}$", "<mfrac><mrow><mn>1</mn></mrow><mrow><mn>2</mn></mrow></mfrac>"),
        ("$a_1 * b_2 * c$", "<msub><mi>b</mi><mn>2</mn></msub>"),
        (r"2$\frac{1}{2}$ and 3$\times$4", "</math> and 3<math"),
        (r"$\text{a<b}$", "a&lt;b"),
        ("$$x^2$$", 'display="block"'),
        ("$a<b$ and $c>d$", "</math> and <math"),
        ("## Half, or $1/2$", 'id="Half,-or-"'),
        (r"$\nothing$", r"<code>$\nothing$</code>"),
    ],
)
def test_maths_is_typeset_and_prices_are_not(tmp_path, markdown, shown):
    assert shown in html_of(markdown, Lesson(tmp_path / "mine.ipynb", "Mine"))


def test_a_photo_is_shrunk_turned_upright_and_loses_its_details(tmp_path):
    details = Image.Exif()
    # These two tags are the orientation, and the camera's owner.
    details.update({0x0112: 6, 0x013B: "A. Teacher"})
    Image.new("RGB", (3000, 1500)).save(tmp_path / "photo.jpg", exif=details)
    (tmp_path / "notes.png").write_text("words")
    with images_from(tmp_path):
        photo = pictures.image("photo.jpg", "A photo", size=200)
        for name, advice in {"lost.png": "no file called", "notes.png": "cannot be read"}.items():
            with pytest.raises(SettingError, match=advice):
                pictures.image(name, "Words")
    data = b64decode(photo.shapes[0].data)
    assert (photo.height, Image.open(io.BytesIO(data)).size) == (200, (240, 480))
    assert b"Teacher" not in data


@pytest.mark.parametrize(
    ("options", "labels"),
    [
        ({"bottom": -3, "top": 2}, "−3 −2 −1 0 1 2"),
        ({"top": 0.4, "step": 0.1}, "0 0.1 0.2 0.3 0.4"),
        ({"top": 1000}, "0 250 500 750 1000"),
        ({"start": 7, "top": 10, "labels": [0, 10]}, "0 ? 10"),
    ],
)
def test_a_number_line_has_any_range(options, labels):
    shapes = pictures.number_line(**options).shapes
    assert " ".join(shape.text for shape in shapes if hasattr(shape, "text")) == labels
