from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shutthebox import CampRules, Rules
from shutthebox.engine.errors import ResultsError
from shutthebox.results.export import results_csv
from shutthebox.results.reading import read_file, read_typing

NINE = Rules(variation=3, cards=9, doubles_end_turn=False)
DIGITAL = Rules(variation=3, scoring="digital")
SAMPLES = Path(__file__).parents[1] / "samples"
SCORES = (12, 0, 23, 7)


@pytest.mark.parametrize("sample", ["class-sheet.csv", "results-v1.csv"])
@given(
    mark=st.sampled_from([",", ";", "\t", " , ", "|"]),
    ending=st.sampled_from(["\n", "\r\n", "\r", "\n\n", "\n,,\n"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"]),
    title=st.sampled_from(
        ["", "Scores\n", "Year 7 results,,\n\n", "sep=,\n", "Lesson 3\nWeek,2\n"]
    ),
    case=st.sampled_from([str, str.upper, str.lower]),
)
def test_a_file_reads_alike_however_it_was_saved(sample, mark, ending, encoding, title, case):
    clean = (SAMPLES / sample).read_text("utf-8")
    text = (title + case(clean).replace("\n", ending)).replace(",", mark)
    assert read_file(text.encode(encoding), NINE)[:2] == (
        SCORES,
        read_file(clean.encode(), NINE).fingerprint,
    )


@pytest.mark.parametrize(
    "text",
    [
        "12\n0\n23\n7",
        "score\n1.2E+01\n0E+00\n2.30E+01\n7",
        "Our class\nAnn,12\nBen,0\nCy,23\nDi,7",
        "Name;Score\nA;12,0\nB;0,00\nC;23\nAway;\nD;7\nTotal;42\nMean;10,5",
        "Name,Turn 1,Turn 2,Total\nA,12,0,12\nB,23,7,30",
        "turn,score: best,rolls: best\n1,12,4\n2,0,6\n3,23,3\n4,7,5",
        "Name,Score\nA,12\nB,0\nName,Score\nC,23\nD,'7",
    ],
)
def test_teachers_own_layouts(text):
    assert read_file(text.encode(), NINE).values == SCORES


@pytest.mark.parametrize(
    "text", ["12 0 23 7", " 12, 0,23;7 ", "12\n0\n\n23 7", "A\t12\nB\t0\nC\t23\nD\t7"]
)
def test_typing_and_pasting(text):
    assert read_typing(text, NINE).values == SCORES


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"Title\n\nName,Score\nA,12\nB,46", "Row 5: no turn can score 46"),
        # The first roll always turns over at least 2.
        (b"score\n44", "Row 2: no turn can score 44"),
        (b"score\n-3", "Row 2: no turn can score -3"),
        (b"score\n12.5", "Row 2: '12.5' is not a whole number"),
        (b"Name,Score\nA,12,5", "Row 2 has more cells"),
        (b"Name,Score\nA,abs\nB,3", "Row 2: 'abs' is not a whole number"),
        (b"score,id\nn/a,game 7\n3,", "Row 2: 'n/a' is not a whole number"),
        (b"score\n1.25E+01", "Row 2"),
        (b"score,points\n1,2", "Row 1 has more than one column.*'score' and 'points'"),
        (b"Name,Age\nA,12", "Row 1 has 'Age' over the numbers"),
        (b"1,12\n2,7", "From row 1 there are numbers in 2 columns"),
        (
            b"score,rules\n3,variation=3 cards=12",
            "Row 2 was played under other rules: cards is '12'",
        ),
        (b"score,format\n3,shutthebox/results 3", "Row 2 is from a newer"),
        (b"winning seat\n2", "Row 1.*other game"),
        (b"score\n1.23457E+14", "Row 2: a spreadsheet has rounded"),
        (b"PK\x03\x04", "workbook.*Save As"),
        (b"\xd0\xcf\x11\xe0", "workbook"),
        (b"%PDF-1.7", "not a CSV"),
        (b"", "no score"),
        pytest.param(b"1\n" * 500_001, "1 MB", id="big"),
    ],
)
def test_a_fault_is_named_with_its_row(data, message):
    with pytest.raises(ResultsError, match=message):
        read_file(data, NINE)


def test_winning_seats():
    assert read_file(b"Game,Winner\n1,Seat 3\n2,1", CampRules(players=3)).values == (3, 1)
    with pytest.raises(ResultsError, match="no seat 4"):
        read_typing("1 4", CampRules(players=3))


def test_an_export_has_no_formulas_and_keeps_fifteen_digits():
    names = ["=1+1", " +x", "-x", "@x", "a;=1", "\t=x"]
    text = results_csv({"from": names, "score": [123456789101112] * 6}, DIGITAL)
    assert [line.split(",")[:2] for line in text.splitlines()[1:]] == [
        [name, "123 456 789 101 112"] for name in ("'=1+1", "'+x", "'-x", "'@x", "a =1", "'=x")
    ]
    assert read_file(text.encode(), DIGITAL).values == (123456789101112,) * 6
    with pytest.raises(ResultsError, match="comma"):
        read_typing("12,112", DIGITAL)


@given(st.binary(max_size=40) | st.text('score12,;\t\n" .', max_size=40).map(str.encode))
def test_any_file_gives_possible_scores_or_a_message(data):
    with suppress(ResultsError):
        assert set(read_file(data, NINE).values) <= set(range(44))
