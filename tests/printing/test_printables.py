from io import BytesIO

import docx
import pytest
from pypdf import PdfReader

from shutthebox.cli import main
from shutthebox.printing.printables import printables
from shutthebox.printing.worksheets import WORKSHEETS
from tests.lessons.test_notes import assert_arithmetic_is_true

POINTS = {"a4": (595, 842), "letter": (612, 792)}
PDFS = {one.stem: one for one in printables() if one.suffix == "pdf"}


def page_of(stem, paper="a4"):
    (page,) = PdfReader(BytesIO(PDFS[stem].make(paper))).pages
    return page


@pytest.mark.parametrize("paper", POINTS)
@pytest.mark.parametrize("stem", PDFS)
def test_each_is_one_page_of_the_right_size_in_greys(stem, paper):
    page = page_of(stem, paper)
    assert (round(page.mediabox.width), round(page.mediabox.height)) == POINTS[paper]
    assert not {b"rg", b"RG", b"k", b"K"} & {name for _, name in page.get_contents().operations}
    assert_arithmetic_is_true(page.extract_text())


@pytest.mark.parametrize("paper", POINTS)
def test_the_word_cards_are_text_in_a_table(paper):
    (word,) = [one for one in printables() if one.suffix == "docx"]
    document = docx.Document(BytesIO(word.make(paper)))
    assert [cell.text for row in document.tables[0].rows for cell in row.cells] == [
        *map(str, range(1, 13))
    ]
    assert round(document.sections[0].page_width.pt) == POINTS[paper][0]


@pytest.mark.parametrize(
    ("name", "answers", "talk"),
    [
        ("match-the-dice", "3|5|1 and 4|5 and 6|2|3", "8 dots"),
        (
            "sum-and-difference",
            "7|2|Add|Subtract|Both|I can't go",
            "3 and 1; 4 and 2; 5 and 3; 6 and 4.",
        ),
        ("make-the-total", "5|6|5|3|No|Yes", "8 ways: 9; 1 + 8;"),
        ("products", "15|16|7|8|7|10", "6 ways: 4 + 12; 7 + 9;"),
        ("ways-to-score", "34|43|16|10|63|235", "6 beats 12"),
        ("fix-the-game", "7 and 8|5, 6 and 7|8 and 9|11", "rule designer"),
        ("invent-a-game", "21|4|3|8", "one change at a time"),
        ("what-are-the-chances", "6|1|9|23|60|75", "poor estimate"),
        ("is-camp-dice-fair", "1|0|4|30|25|Seat 2", "Take turns"),
    ],
)
def test_the_keys_match_answers_worked_by_hand(name, answers, talk):
    assert "|".join(one.answer_text for one in WORKSHEETS[name]().questions) == answers
    key, sheet = (
        " ".join(page_of(f"{name}-{kind}").extract_text().split())
        for kind in ("answers", "worksheet")
    )
    assert talk in key
    assert talk not in sheet


def test_the_print_command(tmp_path, capsys):
    assert main(["print", "--to", str(tmp_path / "all")]) == 0
    assert len(list(tmp_path.glob("all/*"))) == 2 * len(printables())
    edited = tmp_path / "cards-letter.docx"
    edited.write_text("mine")
    assert main(["print", "cards", "products", "--paper", "Letter", "--to", str(tmp_path)]) == 0
    assert edited.read_text() == "mine"
    assert {path.stem for path in tmp_path.glob("*.pdf")} == {
        "cards-letter",
        "products-worksheet-letter",
        "products-answers-letter",
    }
    assert (
        main(["print", "card", "--to", str(tmp_path)]) == main(["print", "--to", str(edited)]) == 1
    )
    assert "Did you mean 'cards'" in capsys.readouterr().err
