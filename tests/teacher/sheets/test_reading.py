"""Sheets as teachers keep them. Each right result was worked out by eye from its sheet."""

from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shutthebox import ResultsError, Rules, SettingError, read_results
from shutthebox.games.common.export import results_csv
from tests.teacher.sheets.sheets import CAMP, DIGITAL, NINE, read, read_typing, values

SAMPLES = Path(__file__).parents[2] / "samples"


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
    assert values(reading) == "12 0 23 7"
    assert [one.id for one in reading.results] == [one.id for one in reference.results]


LISTS = {
    "12 / 0 / 23 / 7": "12 0 23 7",
    "score / 1.2E+01 / 0E+00 / 2.30E+01 / 7": "12 0 23 7",
    "Our class / Ann,12 / Ben,0 / Cy,23 / Di,7": "12 0 23 7",
    "Name;Score / A;12,0 / B;0,00 / C;23 / Away; / D;7 / Total;42 / Mean;10,5": "12 0 23 7",
    "No.,Name,Age,Score / 1,Ann,11,4 / 2,Ben,12,8 / 3,Cy,11,12": "4 8 12",
    "Name,Predicted score,Actual score / Ann,4,5 / Ben,7,8": "5 8",
    "Score,Number of rolls / 12,3 / 0,5": "12 0",
    "Name,Die 1,Die 2,Score / Ann,4,5,11 / Ben,2,3,12": "11 12",
    "Name,Turn,Score / Ann,1,12 / ,2,7 / Ben,1,3 / ,2,9": "12 7 3 9",
    # Other words, known only by their shape.
    "Nom,Note / Anne,12 / Luc,0 / Zoé,7": "12 0 7",
    "Nr,Vorname,Ergebnis / 1,Ann,12 / 2,Ben,0 / 3,Cy,7": "12 0 7",
    # A gradebook, with the most that can be scored above the pupils.
    'Student,ID,Group,Dice score (88) /   Points Possible,,,10.00 / "Ann, B",71,7C,9.00': "9",
    "Teacher:,Mrs X / Cards:,9 /  / Name,Round A,Round B / Ann,4,5 / Ben,8,3": "4 5 8 3",
    # A 0 that is a shut box.
    "Name,Present,Score / Ann,yes,12 / Ben,yes,0 / Cy,yes,7 / Di,no,": "12 0 7",
    "Name,Shut?,Score / Ann,no,12 / Ben,yes,0 / Cy,no,7": "12 0 7",
    "Name,Score,Notes / Ann,12, / Ben,0,shut the box / Cy,7,": "12 0 7",
    # Absent pupils.
    "Name,Score / Ann,off sick / Ben,4 / Cy,- / Di,19 / Ed,n/a / Flo,": "4 19",
    # Forms.
    "Time,Your name?,What score did you get? / 3/10/26 9:31,Ann,9 / 4/10/26 9:02,Ben,3": "9 3",
    "Id,Total points,How many points did you get?,How old are you? / 1,,12,11 / 2,,7,12": "12 7",
    # A column for each turn.
    "Name,Turn 1,Turn 2,Turn 3 (final),Total / Ann,4,5,6,15 / Ben,7,8,10,25": "4 5 6 7 8 10",
    "Name,1st go,2nd go,Final go,Overall / Ann,4,5,6,15 / Ben,7,8,10,25": "4 5 6 7 8 10",
    "Name,T1,T2 / Ann,4,5 / Ben,absent,absent / Cy,7,": "4 5 7",
    ",Turn 1,Turn 2 / Ann,1,2 / Ben,7,8": "1 2 7 8",
    # Merged headings, and headings on two rows.
    "Name,Scores, / ,Turn 1,Turn 2 / Ann,1,2 / Ben,7,8": "1 2 7 8",
    "Name,Scores,, / Ann,1,2,4 / Ben,9,7,8": "1 2 4 9 7 8",
    ",Scores,, / Name,Turn 1,Turn 2,Total / Ann,4,5,9 / Ben,7,8,15": "4 5 7 8",
    # Totals, averages and notes. A pupil may have the highest score, or the median.
    "Name,Score / Ann,12 / Ben,3 / Cy,20 / Di,20": "12 3 20 20",
    "Name,Score / Zoe Lee,12 / Ben Cole,3 / Tom Hart,20 / Di Rao,20": "12 3 20 20",
    "Name,Score / Di Ash,2 / Cy Hart,9 / Al Rao,7 / Bo Wu,1 / Al Young,9": "2 9 7 1 9",
    "Name,Score / Ann,4 / Ben,3 / Cy,20 / Di,4": "4 3 20 4",
    "Name,Score / Ann,13 / Ben,9 / Cy,15 / Di,7 / Avg,11 / Range,8": "13 9 15 7",
    "Name,Score / Ann,12 / Max,8 / Cy,7 / Min,11 / Sam Best,10 / Di,3": "12 8 7 11 10 3",
    "Name,Score / Ann Lee,12 / Ben Cole,8 / Cy Hart,4 / Di Rao,8": "12 8 4 8",
    "Name,Score / Ann,12 / Ben,8 / Total,20 / Cy,7 / Di,3 / Total,10": "12 8 7 3",
    "Name,Score,,, / Ann,11,,Mean,8 / Ben,7,,Median,7 / Cy,6": "11 7 6",
    "Name,Score,Notes / Ann,12,best score so far / Ben,8,5 min late": "12 8",
    # Tallies.
    "Score,Frequency / 0,2 / 6,3 / 11,1 / 44,0": "0 0 6 6 6 11",
    "Points,How many / 0,3 / 5,2 / 12, / Total,5": "0 0 0 5 5",
    "Score,Number of pupils / 5,2 / 0,3 / Total,5": "5 5 0 0 0",
    "Score,Tally / 0,III / 5,|||| |": "0 0 0 5 5 5 5 5",
    "Score,Tally,Frequency / 0,|||,3 / 5,||,2 / 7,,": "0 0 0 5 5",
    "Frequency,Score / 3,0 / 2,5": "0 0 0 5 5",
    "Mark,,Frequency / 0,,3 / 5,,2": "0 0 0 5 5",
    "Score,Frequency,Cumulative frequency,Score × frequency / 0,3,3,0 / 5,2,5,10": "0 0 0 5 5",
    "Score,Frequency,Relative frequency / 0,3,0.6 / 5,2,0.4": "0 0 0 5 5",
}
SEATS = {
    "Game,Winner / 1,Seat 3 / 2,1 / 3,2nd": "3 1 2",
    "Game,Winner,Rolls / 1,1,9 / 2,2,4 / 3,3,2": "1 2 3",
    "Table,Game 1,Game 2 / A,1,3 / B,2,3": "1 3 2 3",
    "Seat,Wins / 1,1 / 2,2 / 3,3": "1 2 2 3 3 3",
    "Seat,Games won / 3,3 / 1,2 / Total,5": "3 3 3 1 1",
    "Position,Wins / 1st,2 / 2nd,1 / 3rd,3": "1 1 2 3 3 3",
    "Name,Seat,Wins / Red,1,2 / Blue,2,1 / Green,3,3": "1 1 2 3 3 3",
    "Who,Wins / 1st player,2 / 2nd player,1 / P3,1": "1 1 2 3",
    "Group,Seat,Wins / A,1,2 / A,2,1 / A,3,0 / B,1,1 / B,2,0 / B,3,2": "1 1 2 1 3 3",
}


@pytest.mark.parametrize(("sheet", "right"), LISTS.items())
def test_scores_are_read_without_a_question(sheet, right):
    assert values(read(sheet)) == right


@pytest.mark.parametrize(("sheet", "right"), SEATS.items())
def test_winning_seats_are_read_without_a_question(sheet, right):
    assert values(read(sheet, CAMP)) == right


LIST = "Name,Score / Ann,12 / Ben,8 / Cy,3"
# Each sheet, the cell that it is asked about, and what some of the answers give.
DOUBTFUL = [
    # Figures at the foot, in words that the reader does not know.
    (f"{LIST} / ,23", "B5", {"Leave": "12 8 3", "Count": "12 8 3 23"}),
    (f"{LIST} / Middle,8", "B5", {"Leave": "12 8 3"}),
    (f"{LIST} / Moyenne,7.7", "B5", {"Leave": "12 8 3"}),
    (f"{LIST} / Höchste,12", "B5", {"Leave": "12 8 3", "Count": "12 8 3 12"}),
    (f"{LIST} / Niedrigste,3", "B5", {"Leave": "12 8 3"}),
    ("Name,Score / Zoe,20 / Maximilian,3 / Ann,7 / Höchste,20", "B5", {"Leave": "20 3 7"}),
    ("Name,Score / Zoe,12 / Ben,0 / Tom,20 / Laagste,0", "B5", {"Leave": "12 0 20"}),
    ("Name,Score / Zoe,20 / Ben,20 / Tom,3 / Hoogste,20", "B5", {"Leave": "20 20 3"}),
    ("Name,Score / Zoe,12 / Ben,2 / Tom,20 / Mediaan,12", "B5", {"Leave": "12 2 20"}),
    ("Name,Score / Zoe,12 / Ben,0 / Tom,20 / Hannah,0", "B5", {"Count": "12 0 20 0"}),
    ("Name,Score / Ann,0 / Ben,9 / Tom,0 / Zoe,7 / Laagste,0", "B6", {"Leave": "0 9 0 7"}),
    ("Name,Score / Cy Hart,0 / Ann Lee,9 / Di Rao,7 / Laagste,0", "B5", {"Leave": "0 9 7"}),
    ("Name,Score / Zoe,0 / Ben,9 / Tom,20 / Laagste:,0", "B5", {"Leave": "0 9 20"}),
    ("Name,Score / Zoe,3 / Ben,4 / Tom,20 / MITTE,4", "B5", {"Leave": "3 4 20"}),
    (
        "Name,Score / Di Ash,2 / Cy Hart,9 / Al Rao,7 / Bo Wu,1 / Höchste Punktzahl,9",
        "B6",
        {"Leave": "2 9 7 1"},
    ),
    (f"{LIST} / Max,12", "B5", {"Count": "12 8 3 12"}),
    (f"{LIST} /  / Écart,9", "B6", {"Leave": "12 8 3"}),
    (f"{LIST} / Unten,3 / Écart,9", "B5", {}),
    ("Name,Go 1,Go 2 / Ann,2,9 / Ben,8,3 / Cy,7,20 / Milieu,7,9", "B5", {}),
    ("Score / 12 / 8 / 3 / 23", "A5", {"Leave": "12 8 3"}),
    # Rows that are unlike their neighbours.
    (f"{LIST} / Cards used,9", "B5", {"Leave": "12 8 3"}),
    (f"{LIST} / Table 1,23 / Di,4 / Ed,19", "B5", {"Leave": "12 8 3 4 19"}),
    ("Name,Score / Marks available,20 / Ann,12 / Ben,0 / Cy,23", "B2", {"Leave": "12 0 23"}),
    ("Name,Score / Ann,12 / Ben,8 / Red table,20 / Cy,7", "B4", {"Leave": "12 8 7"}),
    (f"{LIST} / Total,23 / Zu,1", "B6", {"Leave": "12 8 3"}),
    ("Name,Score / Ann Lee,12 / Ben Cole,8 / Klasse Gesamt,20", "B4", {"Leave": "12 8"}),
    (f"{LIST} / Winner,3", "B5", {"Leave": "12 8 3"}),
    ("Name,Score / Ann,12 / Sum Yi,3 / Cy,5", "B3", {"Count": "12 3 5"}),
    ("Name,Score / e.g. Sam,10 / Ann,12 / Ben,7", "B2", {"Leave": "12 7"}),
    ("Name,Score / Pupil A,12 / Oben,30 / Pupil B,7 / Pupil C,3", "B3", {"Leave": "12 7 3"}),
    ("Nom,Groupe,Note / Barème,,20 / Ann,7C,12 / Ben,7C,0 / Cy,7C,5", "C2", {"Leave": "12 0 5"}),
    (",Scores,, / Nom,1,2,3 / Ann,4,5,6", "B2", {"Leave": "4 5 6"}),
    ("Ann,9 / Name,Score / Zoe,3", "B2", {"Leave": "9 3"}),
    # A 0 that may be an absence, and a blank that may be a shut box.
    ("Name,Score,Notes / Ann,12, / Ben,0,absent", "B3", {"Leave": "12", "Count": "12 0"}),
    ("Name,Here,Score / Ann,yes,12 / Ben,no,0", "C3", {"Leave": "12"}),
    ("Name,Da,Score / Ann,ja,12 / Ben,nein,0 / Cy,ja,7", "C3", {"Leave": "12 7"}),
    ("Name,Reg,Score / Ann,P,12 / Ben,A,0 / Cy,L,7", "C3", {"Leave": "12 7"}),
    ("Name,Played,Score / Ann,TRUE,12 / Ben,FALSE,0", "C3", {"Leave": "12"}),
    ("Name,Score,Comment / Ann,12,good / Ben,0,dentist / Cy,7,close", "B3", {"Leave": "12 7"}),
    ("Name,Go 1,Go 2,Notes / Ann,12,4, / Ben,5,0,went off sick", "B3", {"Leave": "12 4"}),
    ("Name,Score,In / Ann,12,✓ / Ben,0, / Cy,7,✓", "B3", {"Leave": "12 7"}),
    ("Name,Score, / Ann,12, / Ben,0,Zahnarzt / Cy,7,", "B3", {"Leave": "12 7"}),
    ("Name,Shut?,Score / Ann,no,12 / Ben,yes, / Cy,no,7", "A3", {"Leave": "12 7"}),
    # Cells that are not plain numbers.
    (f"{LIST} / Di,shut / Ed,shut", "B5", {"Count it as 0": "12 8 3 0 0"}),
    ("Name,Score / Ann,12 pts / Ben,3", "B2", {"Count it as 12": "12 3", "Leave": "3"}),
    ("Name,Go 1,Go 2 / Ann,12,l2", "C2", {"Leave": "12"}),
    ("Name,Score / Ann,twelve / Ben,3", "B2", {"Leave": "3"}),
    ("Ann,o / Ben,3", "B1", {"Count it as 0": "0 3"}),
    ("Title /  / Name,Score / A,12 / B,46", "B5", {"Leave": "12"}),
    # The first roll always turns over at least 2.
    ("score / 44", "A2", {"Leave": ""}),
    ("score / -3", "A2", {}),
    ("score / 12.5", "A2", {}),
    ("score / 1.23457E+14", "A2", {}),
    # Columns that could each be the results.
    ("Name,Turns,Total / Ann,8 · 11,19 / Ben,1 · 7,8", "B1", {}),
    (f"{LIST} /  / Name,Score / Di,4", "B6", {"Leave": "12 8 3 4"}),
    # Frequency tables, and what has their shape.
    ("Score,Tally / 0,111 / 5,1", "B2", {"Count it as 3": "0 0 0 5"}),
    ("Score,Tally / 3,|| / 5,? / 7,?", "B3", {}),
    ("Score,Tally / 3,?? / 5,?", "B2", {}),
    ("Score,Frequency / shut,2 / 10,1", "A2", {"Count it as 0": "0 0 10"}),
    ("Score,Frequency / 0-9,3 / 10,1", "A2", {"Leave": "10"}),
    ("Score,Frequency / 5,2 / 0,3 / ,5", "B4", {"Leave": "5 5 0 0 0"}),
    ('Score,Who / 0,"Ann, Ben" / 3,Cy', "A1", {}),
]
DOUBTFUL_SEATS = [
    ("Winner,Tally / 3,oo / 1,o", "B2", {}),
    ("Player,Wins / Red,2 / Blue,1", "B1", {}),
    ("Player,Siege / Red,2 / Blue,1", "B1", {}),
    ("Seat,% / 1,25% / 2,32% / 3,43%", "A1", {}),
    ("Name,Seat,Won? / Ann,1,no / Ben,2,yes / Cy,3,no", "B1", {}),
    ("Game,Winner / 1,Ann / 2,Ben", "B2", {}),
    ("Game,Winner / 1,3 / 2,Red / 3,1", "B3", {"Leave": "3 1"}),
    ("Winner / 1 / 4", "A3", {"Leave": "1"}),
]


@pytest.mark.parametrize(
    ("sheet", "cell", "answers", "rules"),
    [*((*case, NINE) for case in DOUBTFUL), *((*case, CAMP) for case in DOUBTFUL_SEATS)],
)
def test_a_doubt_names_its_cell_and_each_answer_gives_its_reading(sheet, cell, answers, rules):
    first = read(sheet, rules).questions[0]
    assert f"(cell {cell})" in first.text
    for start, right in answers.items():
        answer = next(one for one in first.answers if one.label.startswith(start))
        assert values(read(sheet, rules, answer.choices)) == right


# Each sheet, the cells to select, the row or column that says how many, and what those give.
TO_SELECT = [
    ("Name,Ann,Ben,Cy / Score,12,8,7", "B2:D2", "", "12 8 7"),
    (
        "Élève,Matricule,Manche 1,Manche 2,Somme / Ann,7001,4,5,9 / Ben,7002,7,8,15",
        "C2:D3",
        "",
        "4 5 7 8",
    ),
    ("Name,Go 1,Go 2,Tot / Ann,4,5,9 / Ben,7,8,15 / Ave,5.5,6.5,12", "B2:C3", "", "4 5 7 8"),
    ("Name,Turn 1,Turn 2,Score / Ann,4,5,9 / Ben,7,8,15", "B2:C3", "", "4 5 7 8"),
    ("Name,1,2,3 / Ann,4,5,6 / Ben,7,8,10", "B2:D3", "", "4 5 6 7 8 10"),
    (",1,2,3 / Ann,4,5,6 / Ben,7,8,10", "B2:D3", "", "4 5 6 7 8 10"),
    ("12,7,15,0,9 / 5,8,3,3,20", "A1:E2", "", "12 7 15 0 9 5 8 3 3 20"),
    ("Name,Scores,, / ,1,2,3 / Ann,4,5,6 / Ben,7,8,10", "B3:D4", "", "4 5 6 7 8 10"),
    ("Name,Score / Ann,12 / Ben,8 / Cy,5 / Mean for 7B,8 / Min,5 / Max,12", "B2:B4", "", "12 8 5"),
    ("Name,Score,,, / ,-,,,- / Ann,11,,Mean,9 / Ben,7", "B2:B4", "", "11 7"),
    ("Name,Score,,Mean,9 / Ann,12,,Highest,12 / Ben,6", "B2:B3", "", "12 6"),
    ("Score,0,5,12 / Frequency,3,2,1", "B1:D2", "2", "0 0 0 5 5 12"),
    ("Name,Score / A,12,5", "B2", "", "12"),
    ("score,points / 1,2", "B2", "", "2"),
    ("Name,Age / A,12", "B2", "", "12"),
    ("Ann,1,2,3 / Ben,6,7,13", "B1:C2", "", "1 2 6 7"),
    ("Name,Go 1,Go 2,Extra / Ann,4,5,3 / Ben,7,8,1", "B2:D3", "", "4 5 3 7 8 1"),
    ("Name,Score,,Name,Score / Ann,12,,Cy,7 / Ben,8,,Di,9", "B2:B3,E2:E3", "", "12 7 8 9"),
    ("Name,Score,Notes / Ann,12, / Ben,,7", "B2:C3", "", "12 7"),
    ("Name,Cards left,House points / Ann,12,2 / Ben,7,3", "B2:B3", "", "12 7"),
    ("Score,Kids / 12,2 / 0,1", "A2:B3", "B", "12 12 0"),
    ("Score,Total / 12,1 / 0,3", "A2:B3", "B", "12 0 0 0"),
    ("Score,Kids / 0,✓✓ / 3,✓", "A2:B3", "B", "0 0 3"),
    ("Score,Tally,Frequency / 0,||,3 / 5,|,1", "A2:A3,C2:C3", "C", "0 0 0 5"),
    ("1,3 / 2,1", "A1:B2", "B", "1 1 1 2"),
    ("0,5,12 / 3,2,1", "A1:C2", "2", "0 0 0 5 5 12"),
    ("Score,Round 1,Round 2 / 0,1,1 / 3,0,1", "A2:B3", "B", "0"),
    ("Game,Score,How many / 1,12,3 / 2,0,5", "B2:B3", "", "12 0"),
    ("Score,No. / 12,1 / 8,2 / 3,3", "A2:A4", "", "12 8 3"),
    ("Seat,Frequency / 1,2 / 3,1", "A2:B3", "B", "1 1 3"),
]
SEATS_TO_SELECT = [
    ("Seat,1,2,3 / Wins,2,1,3", "B1:D2", "2", "1 1 2 3 3 3"),
    ("Seat,Victories / 1,2 / 2,1 / 3,3", "A2:B4", "B", "1 1 2 3 3 3"),
    ("Seat,Table 1,Table 2 / 1,2,1 / 2,1,1", "A2:B3", "B", "1 1 2"),
    ("Table,Seat 1,Seat 2 / A,2,1 / B,1,1", "B1:C2", "2", "1 1 2"),
    ("Seat 1,2 / Seat 2,1 / Seat 3,3", "A1:B3", "B", "1 1 2 3 3 3"),
    ("1,2,3 / 3,1,3", "A1:C2", "2", "1 1 1 2 3 3 3"),
    ("Table,Players,Winner / Red,3,2 / Blue,5,1", "C2", "", "2"),
    ("Score,Wins / 2,1 / 1,2", "A2:B3", "B", "2 1 1"),
    ("Game,Number of players,Winner / 1,3,2 / 2,4,1", "C2", "", "2"),
]


@pytest.mark.parametrize(
    ("sheet", "cells", "counts", "right", "rules"),
    [*((*case, NINE) for case in TO_SELECT), *((*case, CAMP) for case in SEATS_TO_SELECT)],
)
def test_any_other_sheet_is_asked_about_and_its_cells_can_be_selected(
    sheet, cells, counts, right, rules
):
    assert read(sheet, rules).questions
    choices = {"cells": cells} | ({counts: "times"} if counts else {})
    assert values(read(sheet, rules, choices)) == right


@pytest.mark.parametrize(
    ("text", "rules", "right"),
    [
        ("12 0 23 7", NINE, "12 0 23 7"),
        ("12\n0\n\n23 7", NINE, "12 0 23 7"),
        ("A\t12\nB\t0", NINE, "12 0"),
        ("Pupil A 12\nPupil O 7", NINE, "12 7"),
        ("Pupil 1 12\nPupil 2 7", NINE, "12 7"),
        ("Ann: 12, 7\nBen - 3\nCy absent\nTotal 22", NINE, "12 7 3"),
        ("Ann 9 4 12 2 = 27", NINE, "9 4 12 2"),
        ("Red\t9 · 4 · 12\t25\nBlue\t6 · – · –\t6", NINE, "9 4 12 6"),
        ("Red\n9 · 4\n13\nBlue\n6 · –\n6", NINE, "9 4 6"),
        (" 12, 0, 23,7 ", NINE, "12 0 23 7"),
        ("Lee, Ann 12\nCole, Ben 7", NINE, "12 7"),
        ("3 4 7", NINE, "3 4 7"),
        ("1. 12\n2. 7", NINE, "12 7"),
        ("Ann 12 Ben 7", NINE, "12 7"),
        ("Name,Score\nAnn,12", NINE, "12"),
        ("Name,Turn 1,Turn 2,Total\nAnn,12,8,20\nBen,absent\nCy,7,0,7", NINE, "12 8 7 0"),
        ("Ann 12, Ben 7\nCy 3, Di 4", NINE, "12 7 3 4"),
        ("Ann 12\nBen 7\nGroup scores\nCy 3", NINE, "12 7 3"),
        ("Seat 2\nseat3\n3\n1", CAMP, "2 3 3 1"),
    ],
)
def test_typing_and_pasting(text, rules, right):
    assert values(read_typing(text, rules)) == right


SLIPS = {
    "4\n12 7 o 9\n8": "Line 2: 'o' is not a whole number",
    "o\n12": "Line 1: 'o'",
    "12 l5 9": "Line 1: 'l5'",
    "12 |||\n5 ||\n12 ||": "Line 1: '|||'",
    "12 7 15 0\n34": "Line 2: it may be a total",
    "Ann 12\nCy 0 absent": "Line 2: a 0 means a shut box",
    " 12, 0,23;7 ": "Line 1: '0,23'",
    "\t1\t2\nAnn\t12\t7": "select them",
    "12\t7\t15\t0\t9\n5\t8\t3\t3\t20": "select them",
    "Year 7\nTurn 1,Turn 2\n12,8\n7,0": "Line 1",
    "Our class\nName,Here,Score\nAnn,yes,12\nBen,no,0": "a 0 means a shut box",
    "12 x 3": "Line 1: 'x'",
    "Ann 12, Ben 7, total 19": "Line 1: 'total'",
    "Ann 9 4 12 2 27": "Line 1: 27 may be the total",
    "Ann 9 4 12 2 = 28": "Line 1: 28 may be the total",
    "Week 2\n\nAnn 15\nBen 4": "Line 1: it is labelled",
    "Name Runde 1 Runde 2\nAnn 19 17\nBen 3 21": "Line 1",
    "Name Age Score\nAnn 11 12\nBen 12 7": "select them",
    "Score Frequency\n0 3\n5 2": "select them",
}


@pytest.mark.parametrize(("text", "question"), SLIPS.items())
def test_a_slip_in_typing_is_named_with_its_line(text, question):
    assert question in read_typing(text).questions[0].text


def test_each_cell_that_is_left_out_has_its_reason():
    fates = read("Week,2 / Name,Age,Score / Ann,11,absent / Ben,12,7 / Mean,,7").fates
    assert {address: fate.reason for address, fate in fates.items() if fate.use == "leave"} == {
        "B1": "This is in a title or a note above the table.",
        "B3": "This is not in a column of results.",
        "B4": "This is not in a column of results.",
        "C3": "There is no result here.",
        "C5": "This is worked out from the results, as a total or an average is.",
    }


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"Name,Score\nA,12\nB,8\nC,3\n,23", r"Row 5 \(cell B5\): it may be a total.*cells="),
        ((SAMPLES / "hand-in-v1.json").read_bytes(), "Class work"),
        (b"score,rules\n3,variation=3 cards=12", "Row 2.*other rules: cards is '12'"),
        (
            b"score,rules,format\n#REF!,cards=9 doubles_end_turn=False,shutthebox/results 2\n3",
            "cell A2",
        ),
        (b"score,format\n3,shutthebox/results 3", "Row 2.*from a newer"),
        (b"winning seat\n2", "Row 1.*select them.*cells="),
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


TWO_TABLES = "Name,Score,,Name,Score\nAnn,12,,Cy,7\nBen,absent,,Di,\nTotal,12,,Ed,o\n"


@pytest.mark.parametrize(
    ("cells", "right"),
    [
        ("B2:B3", (12,)),
        ("B2:B4", (12, 12)),
        ("E2", (7,)),
        ("$b$3:$b$2, E2:E3", (12, 7)),
        ("B2:C99", (12, 12)),
        ("B2:B3,B2", (12,)),
    ],
)
def test_cells_are_read_exactly(tmp_path, cells, right):
    (tmp_path / "class.csv").write_text(TWO_TABLES)
    assert read_results(tmp_path / "class.csv", NINE, cells=cells) == right


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ("B1:B2", r"cell B1\): 'Score' is not a whole number"),
        ("E2:E4", r"cell E4\): 'o' is not"),
        ("B2,G2:G9", "nothing in G2:G9. The sheet ends at E4"),
        ("B3", "no score"),
        *((bad, "a first and a last cell") for bad in ("", "B", "B2-B4", "B0", "A1:B2:C3", 7)),
    ],
)
def test_bad_cells_are_refused_with_the_cause(tmp_path, cells, message):
    (tmp_path / "class.csv").write_text(TWO_TABLES)
    with pytest.raises(ResultsError, match=message):
        read_results(tmp_path / "class.csv", NINE, cells=cells)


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
