"""Sheets as teachers keep them. Each right result was worked out by eye from its sheet."""

from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shutthebox import ResultsError, Rules, SettingError, read_results
from shutthebox.results.export import results_csv
from tests.results.sheets import CAMP, DIGITAL, NINE, read, read_typing, values

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.mark.parametrize("sample", ["class-sheet.csv", "results-v1.csv", "results-v2.csv"])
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
    reading, reference = read(text.encode(encoding)), read(clean)
    assert (values(reading), reading.origin) == ("12 0 23 7", reference.origin)
    assert [one.id for one in reading.results] == [one.id for one in reference.results]


LISTS = {
    "12 / 0 / 23 / 7": "12 0 23 7",
    "score / 1.2E+01 / 0E+00 / 2.30E+01 / 7": "12 0 23 7",
    "Our class / Ann,12 / Ben,0 / Cy,23 / Di,7": "12 0 23 7",
    "Name;Score / A;12,0 / B;0,00 / C;23 / Away; / D;7 / Total;42 / Mean;10,5": "12 0 23 7",
    "turn,score: best,rolls: best / 1,12,4 / 2,0,6 / 3,23,3 / 4,7,5": "12 0 23 7",
    "Name,Score / A,12 / B,0 / Name,Score / C,23 / D,'7": "12 0 23 7",
    "No.,Name,Age,Score / 1,Ann,11,4 / 2,Ben,12,8 / 3,Cy,11,12": "4 8 12",
    "Name,Predicted score,Actual score / Ann,4,5 / Ben,7,8": "5 8",
    "Name,Die 1,Die 2,Score / Ann,4,5,11 / Ben,2,3,12": "11 12",
    "Name,Turn,Score / Ann,1,12 / ,2,7 / Ben,1,3 / ,2,9": "12 7 3 9",
    "Name,Ann,Ben,Cy / Score,12,8,7": "12 8 7",
    "Name,Score,,Name,Score / Ann,12,,Cy,7 / Ben,8,,Di,9": "12 8 7 9",
    "Group 1 / Name,Score / Ann,12 /  / Group 2 / Name,Score / Ben,8": "12 8",
    # Absent pupils.
    "Name,Score / Ann,off sick / Ben,4 / Cy,- / Di,19 / Ed,n/a / Flo,": "4 19",
    # Forms.
    "Time,Your name?,What score did you get? / 3/10/26 9:31,Ann,9 / 4/10/26 9:02,Ben,3": "9 3",
    "Id,Total points,How many points did you get?,How old are you? / 1,,12,11 / 2,,7,12": "12 7",
    # A column for each turn.
    "Name,Turn 1,Turn 2,Turn 3 (final),Total / Ann,4,5,6,15 / Ben,7,8,10,25": "4 5 6 7 8 10",
    "Name,1st go,2nd go,Final go,Overall / Ann,4,5,6,15 / Ben,7,8,10,25": "4 5 6 7 8 10",
    "Name,Go 1,Go 2,Tot / Ann,4,5,9 / Ben,7,8,15 / Ave,5.5,6.5,12": "4 5 7 8",
    "Name,Turn 1,Turn 2,Score / Ann,4,5,9 / Ben,7,8,15": "4 5 7 8",
    "Name,T1,T2 / Ann,4,5 / Ben,absent,absent / Cy,7,": "4 5 7",
    "Name,1,2,3 / Ann,4,5,6 / Ben,7,8,10": "4 5 6 7 8 10",
    ",1,2,3 / Ann,4,5,6 / Ben,7,8,10": "4 5 6 7 8 10",
    "12,7,15,0,9 / 5,8,3,3,20": "12 7 15 0 9 5 8 3 3 20",
    ",Turn 1,Turn 2 / Ann,1,2 / Ben,7,8": "1 2 7 8",
    # Merged headings, and headings on two rows.
    "Name,Scores, / ,Turn 1,Turn 2 / Ann,1,2 / Ben,7,8": "1 2 7 8",
    "Name,Scores,, / Ann,1,2,3 / Ben,9,7,8": "1 2 3 9 7 8",
    "Name,Scores,, / ,1,2,3 / Ann,4,5,6 / Ben,7,8,10": "4 5 6 7 8 10",
    "Name,Scores,, / ,Mon,Tue,Wed / Ann,4,5,6 / Ben,7,8,10": "4 5 6 7 8 10",
    ",Scores,, / Name,Turn 1,Turn 2,Total / Ann,4,5,9 / Ben,7,8,15": "4 5 7 8",
    ",Turn 1,,Turn 2, / Name,Score,Rolls,Score,Rolls / Ann,4,5,6,3 / Ben,7,3,10,4": "4 6 7 10",
    # Totals, averages and notes.
    "Name,Score / Ann,13 / Ben,9 / Cy,9 / Di,13 / Avg,11 / Range,4": "13 9 9 13",
    "Name,Score / Ann,12 / Ben,8 / Cy,7 / Mean for 7B,9 / Min,7 / Max,12": "12 8 7",
    "Name,Score / Ann,12 / Max,8 / Cy,7 / Min,9 / Sam Best,4": "12 8 7 9 4",
    "Name,Score / Ann,12 / Ben,8 / Cy,8 / Typical,9.3": "12 8 8",
    "Name,Score / Ann,30 / Ben,28 / Cy,8 / ,66": "30 28 8",
    "Name,Score / Ann,12 / Ben,8 / Total,20 / Cy,7 / Di,3 / Total,10": "12 8 7 3",
    "Score / 12 / 8 / Total / 20": "12 8",
    "Score / 12 / 8 / 20,total": "12 8",
    "Name,Score,,, / Ann,11,,Mean,8 / Ben,7,,Median,7 / Cy,6": "11 7 6",
    "Name,Score,,, / ,-,,,- / Ann,11,,Mean,9 / Ben,7": "11 7",
    ",,,Name,Score / 9,Mean,,Ann,11 / ,,,Ben,7": "11 7",
    "Name,Score,,Mean,9 / Ann,12,,Highest,12 / Ben,6": "12 6",
    "Name,Score,, / Pupil A,12,,Typical,9 / Pupil B,8,,Week,2 / Pupil C,7": "12 8 7",
    "Name,Score / Ann,12 / Ben,8 /  / Scores were taken on 3 May / Note:,we had 9 cards": "12 8",
    "Name,Score,Notes / Ann,12,best score so far / Ben,8,5 min late": "12 8",
    "Name,Score,,Score,Frequency / Ann,12,,8,2 / Ben,8,,12,1 / Cy,8,,7,1 / Di,7": "12 8 8 7",
    # Tallies.
    "Score,Frequency / 0,2 / 6,3 / 11,1 / 44,0": "0 0 6 6 6 11",
    "Points,How many / 0,3 / 5,2 / 12, / Total,5": "0 0 0 5 5",
    "Score,Number of pupils / 5,2 / 0,3 / ,5": "5 5 0 0 0",
    "Score,Tally / 0,III / 5,|||| |": "0 0 0 5 5 5 5 5",
    "Score,Tally,Frequency / 0,|||,3 / 5,||,2 / 7,,": "0 0 0 5 5",
    "Score,Children / 0,✓✓ / 3,✓ / 5,xxx": "0 0 3 5 5 5",
    "Score,Tally, / 0,II, / 5,IIIII,II": "0 0 5 5 5 5 5 5 5",
    "Frequency,Score / 3,0 / 2,5": "0 0 0 5 5",
    "Mark,,Frequency / 0,,3 / 5,,2": "0 0 0 5 5",
    "Score,0,5,12 / Frequency,3,2,1": "0 0 0 5 5 12",
    "Score,Frequency,Cumulative frequency,Score × frequency / 0,3,3,0 / 5,2,5,10": "0 0 0 5 5",
    "Score,Frequency,Relative frequency / 0,3,0.6 / 5,2,0.4": "0 0 0 5 5",
}
SEATS = {
    "Game,Winner / 1,Seat 3 / 2,1 / 3,2nd": "3 1 2",
    "Game,Winner,Rolls / 1,1,9 / 2,2,4 / 3,3,2": "1 2 3",
    "Table,Game 1,Game 2 / A,1,3 / B,2,3": "1 3 2 3",
    "Time,Which seat were you in?,Which seat won? / 9:31,1,3 / 9:32,2,3": "3 3",
    "Seat,Wins / 1,1 / 2,2 / 3,3": "1 2 2 3 3 3",
    "Seat,Games won / 3,3 / 1,2 / Total,5": "3 3 3 1 1",
    "Position,Wins / 1st,2 / 2nd,1 / 3rd,3": "1 1 2 3 3 3",
    "Name,Seat,Wins / Red,1,2 / Blue,2,1 / Green,3,3": "1 1 2 3 3 3",
    "Seat 1,2 / Seat 2,1 / Seat 3,3": "1 1 2 3 3 3",
    "Seat 1 wins,Seat 2 wins,Seat 3 wins / 2,1,3": "1 1 2 3 3 3",
    "Who,Wins / 1st player,2 / 2nd player,1 / P3,1": "1 1 2 3",
    "Game,Seat 1,Seat 2,Seat 3,Winner / 1,0,2,0,2 / 2,0,0,1,3": "2 3",
    "Seat,1,2,3 / Wins,2,1,3": "1 1 2 3 3 3",
    "Group,Seat,Wins / A,1,2 / A,2,1 / A,3,0 / B,1,1 / B,2,0 / B,3,2": "1 1 2 1 3 3",
}


@pytest.mark.parametrize(("sheet", "right"), LISTS.items())
def test_scores_are_read_without_a_question(sheet, right):
    assert values(read(sheet)) == right


@pytest.mark.parametrize(("sheet", "right"), SEATS.items())
def test_winning_seats_are_read_without_a_question(sheet, right):
    assert values(read(sheet, CAMP)) == right


@pytest.mark.parametrize(
    ("sheet", "question", "answers"),
    [
        (
            "Name,Score / Ann,11 / Ben,9 / Cy,17 / ,37",
            "Row 5 (cell B5): 37 is the total",
            {"Leave out row 5": "11 9 17", "Count row 5": "11 9 17 37"},
        ),
        ("Name,Score / Ann,12 / Ben,8 / Cy,7 / Moyenne,9", "9 is the mean", {"Leave": "12 8 7"}),
        (",Scores,, / Nom,1,2,3 / Ann,4,5,6", "may only number the turns", {"Leave": "4 5 6"}),
        ("Name,Go 1,Go 2 / Ann,2,9 / Ben,8,3 / Cy,7,20 / Middle,7,9", "7 is the median", {}),
        ("Name,Score / Ann,12 / Ben,8 / Max,12", "12 is the highest", {"Count": "12 8 12"}),
        ("Name,Score / Ann,12 / Ben,8 / Cards used,9", "may be a note", {"Leave": "12 8"}),
        ("Name,Score / Ann,12 / Sum Yi,3 / Cy,7", "may sum up", {"Count": "12 3 7"}),
        ("Name,Score / Ann,12 / Ben,shut", "cell B3): 'shut'", {"Count it as 0": "12 0"}),
        ("Name,Score / Ann,12 pts / Ben,3", "'12 pts'", {"Count it as 12": "12 3", "Leave": "3"}),
        ("Name,Go 1,Go 2 / Ann,12,l2", "cell C2", {"Leave": "12"}),
        ("Name,Score / Ann,twelve / Ben,3", "'twelve' is not a whole number", {"Leave": "3"}),
        ("Title /  / Name,Score / A,12 / B,46", "B5): no turn can score 46", {"Leave": "12"}),
        # The first roll always turns over at least 2.
        ("score / 44", "no turn can score 44", {"Leave": ""}),
        ("score / -3", "no turn can score -3", {}),
        ("score / 12.5", "'12.5' is not a whole number", {}),
        ("score / 1.23457E+14", "a spreadsheet has rounded", {}),
        ("Name,Score / A,12,5", "Column C (cell C2)", {"Count": "12 5", "Leave": "12"}),
        ("score,points / 1,2", "'points'. Which", {"Count only column B": "2"}),
        ("Name,Age / A,12", "Column B (cell B1) is headed 'Age'", {"Count": "12", "Leave": ""}),
        ("Score,Kids / 12,1 / 0,3", "how many times", {"Yes": "12 0 0 0", "No": "12 0"}),
        ("Score,Tally / 0,111 / 5,1", "or 3 tally marks", {"It means 3": "0 0 0 5"}),
        ("Score,Frequency / shut,2 / 10,1", "cell A2", {"Count it as 0": "0 0 10"}),
        ("Score,Frequency / 0-9,3 / 10,1", "'0-9' is not a whole number", {"Leave": "10"}),
        ("Score,Tally,Frequency / 0,||,3 / 5,|,1", "cell B1", {"Use only column C": "0 0 0 5"}),
        (
            "1,3 / 2,1",
            "is this a tally",
            {"Count both": "1 3 2 1", "It is a tally": "1 1 1 2", "Count only column B": "3 1"},
        ),
        ("Ann,1,2,3 / Ben,6,7,13", "total of each row", {"Leave": "1 2 6 7"}),
        ("Name,Go 1,Go 2,Extra / Ann,4,5,3 / Ben,7,8,1", "'Extra'", {"Count": "4 5 3 7 8 1"}),
        ("Name,Score,, / Ann,12,,Cy,7 / Ben,8,,Di,3", "cell E2", {"Count": "12 7 8 3"}),
        (",Ann,Ben / Turn 1,12,8 / Turn 2,3,4", "Which", {"Count column B and": "12 8 3 4"}),
        ("Score,, / 0,x,x / 3,x, / 4,, / 5,x,x", "how many times", {"Yes": "0 0 3 5 5"}),
        ('Score,Who / 0,"Ann, Ben" / 3,Cy', "as in a tally", {"Leave": ""}),
        ("Score,Round 1,Round 2 / 0,1,1 / 3,0,1", "Which", {"It is a tally": "0 0 3"}),
        # A heading that says "score" does not settle it, if other numbers could be the scores.
        (
            "Name,Mon,Tue,Score / Ann,12,7,19 / Ben,3,14,17",
            "Which of the columns",
            {"Count only column B and": "12 7 3 14", "Count only column D": "19 17"},
        ),
        ("Name,Score,Replay / Ann,12,9 / Ben,7,14", "'Replay'", {"Count them all": "12 9 7 14"}),
        ("Name,Score,Notes / Ann,12, / Ben,,7", "'Notes'", {"Count them all": "12 7"}),
        (
            "Score,Name,Your cards / 0,Ann,12 / 0,Ben,7 / 0,Cy,9",
            "'Your cards'",
            {"Count only column C": "12 7 9"},
        ),
        (
            "Name,Cards left,House points / Ann,12,2 / Ben,7,3",
            "'House points'",
            {"Count only column B": "12 7"},
        ),
        # Rows that are not pupils, wherever they come.
        (
            "Name,Score / Ann,12 / Ben,7 / Table 1,19 / Cy,9 / Di,4",
            "Row 4 (cell B4): it is labelled 'Table 1'",
            {"Leave": "12 7 9 4"},
        ),
        ("Name,Score / e.g. Sam,10 / Ann,12 / Ben,7", "'e.g. Sam'", {"Leave": "12 7"}),
        ("Name,Score / Ann,12 / Ben,7 / Cy,9 / Winner,7", "'Winner'", {"Leave": "12 7 9"}),
        ("Nom;Score / A;12 / B;7 / C;0 / D;23 / E;15 / Milieu;12 / Écart;23", "the median", {}),
        ("Name,Score,Notes / Ann,12, / Ben,0,absent", "says 'absent'", {"Leave": "12"}),
        (
            "Name,Score,,Top two,Score / Ann,12,,Cy,0 / Ben,7,,Ben,7 / Cy,0",
            "starts a second table",
            {"Leave": "12 7 0"},
        ),
        ("9 / 4 / Score / 3", "above the headings", {"Count them": "9 4 3", "Leave": "3"}),
        (
            "Name,Score / Ann,12 / Ben,8 /  / Score,Frequency / 3,2",
            "starts a second table",
            {"Count both": "12 8 3 3", "Leave": "12 8"},
        ),
    ],
)
def test_two_readings_bring_a_question_and_each_answer_gives_its_own(sheet, question, answers):
    first = read(sheet).questions[0]
    assert question in first.text
    for start, right in answers.items():
        answer = next(one for one in first.answers if one.label.startswith(start))
        assert values(read(sheet, choices=answer.choices)) == right


@pytest.mark.parametrize(
    ("sheet", "question"),
    [
        ("Seat,Victories / 1,2 / 2,1 / 3,3", "how many times each seat won"),
        ("Seat,Table 1,Table 2 / 1,2,1 / 2,1,1 / 3,3,0", "how many times each seat won"),
        ("Table,Seat 1,Seat 2,Seat 3 / A,2,1,3 / B,1,1,1", "how many times each seat won"),
        ("1,2 / 2,1 / 3,3", "is this a tally"),
        ("1,2,3 / 3,1,3", "is this a tally"),
        ("Seat,Wins / 1, / 2, / 3,", "nothing beside it says how many"),
        ("Winner,Tally / 3,oo / 1,o", "nothing beside it says how many"),
        ("Player,Wins / Red,2 / Blue,1", "no column gives each seat's number"),
        ("Seat,% / 1,25% / 2,32% / 3,43%", "as in a tally"),
        ("Name,Seat,Won? / Ann,1,no / Ben,2,yes / Cy,3,no", "as in a tally"),
        ("Game,Winner / 1,Ann / 2,Ben", "'Ann' is not a whole number"),
        ("Game,Winner / 1,3 / 2,Red / 3,1", "'Red' is not a whole number"),
        ("Winner / 1 / 4", "there is no seat 4"),
        ("Name,My seat,Did you win? / Ann,3,No / Ben,2,Yes / Cy,1,No", "the losers' seats too"),
        ("Table,Players,Winner / Red,3,2 / Blue,5,1", "this game had 5 players"),
    ],
)
def test_a_list_of_seats_never_passes_for_a_list_of_winners(sheet, question):
    assert question in read(sheet, CAMP).questions[0].text


@pytest.mark.parametrize(
    ("rows", "right"),
    [
        ("1,2,1,2 / 2,1,3,1", "1 1 1 2 2 2 2 3 3 3"),
        ("1,1,0,1 / 2,0,1,1 / 3,1,1,2", "1 1 2 2 3 3 3 3"),
        ("A,,x, / B,x,, / C,,x,", "1 2 2"),
        ("1,,1, / 2,1,, / 3,,1, / 4,,,1", "1 2 2 3"),
        ("1,,x, / 2,x,, / 3,,x, / 4,,,x", "1 2 2 3"),
        ("1,0,1,0 / 2,1,0,0 / 3,0,1,0 / Total,1,2,0", "1 2 2"),
    ],
)
def test_numbers_under_the_seats_are_wins_and_never_seats(rows, right):
    sheet = f"Game,Seat 1,Seat 2,Seat 3 / {rows}"
    (question,) = read(sheet, CAMP).questions
    assert values(read(sheet, CAMP, question.answers[0].choices)) == right


def test_a_seat_that_is_not_there_is_never_taken_for_a_total():
    reading = read("Name,Winner / Ann,3 / Ben,2 / Cy,1 / Di,4 / Ed,1 / Flo,4 / Gus,3", CAMP)
    assert [one.text[:15] for one in reading.questions] == ["Row 5 (cell B5)", "Row 7 (cell B7)"]


@pytest.mark.parametrize(
    ("text", "rules", "right"),
    [
        ("12 0 23 7", NINE, "12 0 23 7"),
        (" 12, 0,23;7 ", NINE, "12 0 23 7"),
        ("12\n0\n\n23 7", NINE, "12 0 23 7"),
        ("A\t12\nB\t0", NINE, "12 0"),
        ("\t1\t2\nAnn\t12\t7", NINE, "12 7"),
        ("12\t7\t15\t0\t9\n5\t8\t3\t3\t20", NINE, "12 7 15 0 9 5 8 3 3 20"),
        ("Pupil A 12\nPupil O 7", NINE, "12 7"),
        ("Pupil 1 12\nPupil 2 7", NINE, "12 7"),
        ("Ann: 12, 7\nBen - 3\nCy absent\nTotal 22", NINE, "12 7 3"),
        ("1. 12\n2. 7", NINE, "12 7"),
        ("Ann 12 Ben 7", NINE, "12 7"),
        ("Name,Score\nAnn,12", NINE, "12"),
        ("Name,Turn 1,Turn 2,Total\nAnn,12,8,20\nBen,absent\nCy,7,0,7", NINE, "12 8 7 0"),
        ("Year 7\nTurn 1,Turn 2\n12,8\n7,0", NINE, "12 8 7 0"),
        ("Name Turn 1 Turn 2\nAnn 12 8\nBen 7 0", NINE, "12 8 7 0"),
        ("Ann 12, Ben 7\nCy 3, Di 4", NINE, "12 7 3 4"),
        ("Ann 12\nBen 7\nGroup scores\nCy 3", NINE, "12 7 3"),
        ("Week 2\n\nName Score\nAnn 15\nBen 4", NINE, "15 4"),
        ("Our games\nWinner How many\n1 ||\n2 |\n3 |||", CAMP, "1 1 2 3 3 3"),
        ("Seat 1, Seat 2, Seat 3\n2, 1, 3", CAMP, "1 1 2 3 3 3"),
        ("Score Frequency\n0 3\n5 2", NINE, "0 0 0 5 5"),
        ("Seat 2\nseat3\n3\n1", CAMP, "2 3 3 1"),
        ("Seat 1: 2\nSeat 2: 1\nSeat 3: 3", CAMP, "1 1 2 3 3 3"),
    ],
)
def test_typing_and_pasting(text, rules, right):
    assert values(read_typing(text, rules)) == right


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("4\n12 7 o 9\n8", "Line 2: 'o' is not a whole number"),
        ("o\n12", "Line 1: 'o'"),
        ("12 l5 9", "Line 1: 'l5'"),
        ("12 |||\n5 ||\n12 ||", "looks like tally marks"),
        ("Week 2\n\nAnn 15\nBen 4", "Line 1: it may be a title"),
        ("Name Runde 1 Runde 2\nAnn 19 17\nBen 3 21", "Line 1: it may be a title or a heading"),
        ("Our marks and how many\n4 3\n7 1\n9 2\nTotal 6", "tally"),
        ("12 x 3", "Line 1: 'x 3'"),
        ("Ann 12, Ben 7, total 19", "Line 1: 'total 19'"),
    ],
)
def test_a_slip_in_typing_is_named_with_its_line(text, question):
    assert question in read_typing(text).questions[0].text


def test_each_cell_that_is_left_out_has_its_reason():
    marks = read("Week,2 / Name,Age,Score / Ann,11,absent / Ben,12,7 / Mean,,7").marks
    assert {address: mark.reason for address, mark in marks.items() if mark.use == "leave"} == {
        "B1": "This is in a title or a note above the table.",
        "B3": "Its heading says that this is something else.",
        "B4": "Its heading says that this is something else.",
        "C3": "There is no result here.",
        "C5": "This is worked out from the results, as a total or an average is.",
    }


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"Name,Score\nA,12\nB,8\nC,3\n,23", r"Row 5 \(cell B5\): 23 is the total"),
        (b"score,rules\n3,variation=3 cards=12", "Row 2.*other rules: cards is '12'"),
        (b"score,format\n3,shutthebox/results 3", "Row 2.*from a newer"),
        (b"winning seat\n2", "Row 1.*other game"),
        (b'Name,Score\nA,1\n"B,2\nC,3', "Row 3 has a quotation mark"),
        (b"score,id\n3,g0123456789ab-1\n4,g0123456789ab-1", "results differ"),
        (b"Score,Frequency\n3,999999999999", "20,000 results"),
        (b"PK\x03\x04", "workbook cannot be read.*Save As"),
        (b"\xd0\xcf\x11\xe0", "workbook cannot be read"),
        (b"%PDF-1.7", "not a CSV"),
        (b"", "no score"),
        (b"Year 7\nName,Score", "no score"),
        pytest.param(b"1\n" * 500_001, "1 MB", id="big"),
        pytest.param(b"1,1\n" * 100_001, "200,000 cells", id="many cells"),
    ],
)
def test_read_results_raises_where_the_page_would_ask_or_refuse(tmp_path, data, message):
    (tmp_path / "class.csv").write_bytes(data)
    with pytest.raises(ResultsError, match=message):
        read_results(tmp_path / "class.csv", NINE)


def test_read_results_gives_a_tuple_with_each_id_once(tmp_path):
    text = (SAMPLES / "results-v2.csv").read_text("utf-8")
    (tmp_path / "twice.csv").write_text(text + text)
    assert read_results(str(tmp_path / "twice.csv"), NINE) == (12, 0, 23, 7)
    with pytest.raises(ResultsError, match=r"missing\.csv: No such file"):
        read_results(tmp_path / "missing.csv", NINE)
    with pytest.raises(SettingError, match="needs Rules"):
        read_results(tmp_path / "twice.csv", 3)


def test_results_under_a_subclass_of_the_rules_are_not_pooled_with_the_usual_ones():
    class Doubled(Rules):
        def score(self, left, roll):
            return 2 * sum(left)

    own = Doubled(variation=3, cards=9, doubles_end_turn=False)
    assert read(results_csv({"score": [80]}, own), own).values == (80,)
    for made_under, read_under in ((own, NINE), (NINE, own)):
        with pytest.raises(ResultsError, match="'doubled'"):
            read(results_csv({"score": [4]}, made_under), read_under)


def test_an_export_has_no_formulas_and_keeps_fifteen_digits():
    names = ["=1+1", " +x", "-x", "@x", "a;=1", "\t=x"]
    text = results_csv({"from": names, "score": [123456789101112] * 6}, DIGITAL)
    assert [line.split(",")[:2] for line in text.splitlines()[1:]] == [
        [name, "123 456 789 101 112"] for name in ("'=1+1", "'+x", "'-x", "'@x", "a =1", "'=x")
    ]
    assert read(text, DIGITAL).values == (123456789101112,) * 6
    with pytest.raises(ResultsError, match="comma"):
        read_typing("12,112", DIGITAL)


@given(st.binary(max_size=40) | st.text('score12,;\t\n" .', max_size=40).map(str.encode))
def test_any_file_gives_possible_scores_or_a_message(data):
    with suppress(ResultsError):
        assert set(read(data).values) <= set(range(44))


def test_too_many_rows_are_refused_before_any_is_read():
    with pytest.raises(ResultsError, match="25,000 rows"):
        read("Name,Score\n" + "Ann,absent\n" * 24_999 + "Ben,7")
