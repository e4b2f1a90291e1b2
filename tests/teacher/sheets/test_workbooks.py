import datetime
import io
import subprocess
import sys
import zipfile

import openpyxl
import pytest
from openpyxl.worksheet.formula import ArrayFormula

from shutthebox import ResultsError, read_results
from tests.teacher.sheets.sheets import NINE, read, values, workbook

CLASS = [["Name", "Score"], ["Ann", 12], ["Ben", 7.0], ["Cy", "3"]]
SHEET = "xl/worksheets/sheet1.xml"


def edited(data, old, new):
    """Gives a workbook what openpyxl itself would not write."""
    file = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(data)) as before,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as after,
    ):
        assert old in before.read(SHEET)
        for name in before.namelist():
            part = before.read(name)
            after.writestr(name, part.replace(old, new) if name == SHEET else part)
    return file.getvalue()


def test_a_number_that_is_crossed_out_is_asked_about():
    book, file = openpyxl.load_workbook(io.BytesIO(workbook(Results=CLASS))), io.BytesIO()
    book.active["B2"].font = openpyxl.styles.Font(strike=True)
    book.save(file)
    (question,) = read(file.getvalue()).questions
    assert question.text == "Row 2 (cell B2): this number is crossed out."
    readings = [values(read(file.getvalue(), NINE, one.choices)) for one in question.answers]
    assert readings == ["12 7 3", "7 3"]


def test_numbers_text_and_dates():
    rows = [
        ["When", "Score"],
        [datetime.datetime(2026, 10, 1, 9), 12],
        [datetime.date(2026, 10, 1), "7"],
        [datetime.date(2026, 10, 2), 3.0],
    ]
    assert values(read(workbook(Results=rows))) == "12 7 3"
    day = workbook(Results=[*CLASS, ["Di", datetime.date(2026, 1, 2)]])
    assert "cell B5" in read(day).questions[0].text


def test_a_formula_down_its_own_column_is_a_summary_whatever_it_is_called():
    data = workbook(Results=[*CLASS, ["Di", "=1+4"], ["Ed", "=MEDIAN(B2:B5)"]])
    assert "B5): this formula has no saved value" in read(data).questions[0].text
    data = edited(data, b"1+4</f>", b"1+4</f><v>5</v>")
    assert values(read(data)) == "12 7 3 5"
    assert values(read(edited(data, b"B5)</f>", b"B5)</f><v>6</v>"))) == "12 7 3 5"


@pytest.mark.parametrize("formula", [ArrayFormula("B5", "=SUM(C5:D5)"), '=IF(C5="","",C5)'])
def test_any_formula_with_no_saved_value_is_asked_about(formula):
    data = workbook(Results=[*CLASS, ["Di", formula]])
    assert "B5): this formula has no saved value" in read(data).questions[0].text


def test_a_formula_that_gave_a_blank_is_a_blank():
    data = workbook(Results=[*CLASS, ["Di", '=IF(C5="","",C5)']])
    assert values(read(edited(data, b'<c r="B5"', b'<c r="B5" t="str"'))) == "12 7 3"


def test_hidden_rows_and_columns_are_asked_about_once():
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in (["Name", "Turn 1", "Turn 2"], ["Ann", 12, 4], ["Ben", 7, 5], ["Cy", 3, 6]):
        book.active.append(row)
    book.active.row_dimensions[3].hidden = book.active.column_dimensions["C"].hidden = True
    book.save(file)
    question = read(file.getvalue()).questions[0]
    assert "cell C2): this is in a hidden row or column" in question.text
    readings = [values(read(file.getvalue(), NINE, one.choices)) for one in question.answers]
    assert readings == ["12 4 7 5 3 6", "12 3"]


def test_a_hidden_sheet_is_read_only_by_its_name(tmp_path):
    path = tmp_path / "class.xlsx"
    path.write_bytes(workbook(hidden=["Old"], Cover=[["Our results"]], Old=CLASS))
    with pytest.raises(ResultsError, match=r"hidden.*sheet='Old'"):
        read_results(path, NINE)
    assert read_results(path, NINE, sheet="Old", cells="B3:B4") == (7, 3)


def test_a_sheet_that_understates_its_size_is_read_to_the_end():
    assert values(read(edited(workbook(Results=CLASS), b'ref="A1:B4"', b'ref="A1:B2"'))) == "12 7 3"


def test_of_several_sheets_with_numbers_none_is_chosen_unasked(tmp_path):
    path = tmp_path / "class.xlsx"
    path.write_bytes(workbook(Notes=[["We played on 3 May"]], Blank=[], Results=CLASS))
    assert read_results(path, NINE) == (12, 7, 3)
    path.write_bytes(workbook(Ours=CLASS, Theirs=[["Score"], [9]]))
    with pytest.raises(ResultsError, match="'Ours' and 'Theirs'"):
        read_results(path, NINE)
    assert read_results(path, NINE, sheet="Theirs") == (9,)


@pytest.mark.parametrize(
    ("more", "message"),
    [
        pytest.param(b" " * 20_000_001, "20 MB, unpacked", id="size"),
        pytest.param(b"<row>" + b"<c><v>1</v></c>" * 200_001 + b"</row>", "200,000", id="cells"),
        pytest.param(b'<row r="999999999"><c><v>1</v></c></row>', "200,000", id="far down"),
        pytest.param(b"<row><c", "cannot be read", id="damaged"),
    ],
)
def test_a_workbook_past_a_limit_is_refused(more, message):
    with pytest.raises(ResultsError, match=message):
        read(edited(workbook(Results=CLASS), b"</sheetData>", more + b"</sheetData>"))


def test_chardet_is_loaded_only_for_a_file_and_openpyxl_only_for_a_workbook(tmp_path):
    (tmp_path / "a.csv").write_text("score\n66")
    code = (
        "import sys, shutthebox as s; s.ClassResults(s.Rules()); print('chardet' in sys.modules); "
        "print(s.read_results('a.csv', s.Rules()), 'openpyxl' in sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path)
    assert printed.split() == [b"False", b"(66,)", b"False"]
