"""Sheets are made from known results, in many layouts and words, and then read back."""

import csv
import io
import re
import statistics
from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from shutthebox import ResultsError
from shutthebox.teacher.sheets.files import sheets_of
from shutthebox.teacher.sheets.reading import read_sheet
from shutthebox.teacher.sheets.typed import typed_sheet
from tests.teacher.sheets.sheets import CAMP, NINE, workbook

NAMES = ["Ann", "Ben", "Cy", "Di", "Ed", "Max", "Flo", "Gus Lee", "Min", "Ivy"]
# The later words in each list are ones that the reader does not know.
SCORE = ["Score", "Points", "What did you score?", "Puntos", "Cards left"]
SEAT = ["Seat", "Winner", "Winning seat", "Position", "Asiento"]
COUNT = ["Frequency", "Tally", "How many", "Number of times", "Kids", "Veces"]
TURN = ["Turn {}", "Go {}", "Score {}", "T{}", "Runde {}"]
ABSENT = ["absent", "-", "", "krank"]
FIGURES = {
    sum: ["Total", "Class total", "", "Gesamt"],
    statistics.fmean: ["Mean", "Average score", "", "Moyenne"],
}


def one_of(draw, things):
    return draw(st.sampled_from(things))


@st.composite
def lists(draw):
    """A row for each pupil. Gives the rows, and the scores."""
    turns, pupils = draw(st.integers(1, 3)), draw(st.integers(3, 8))
    names = one_of(draw, [NAMES, [f"Pupil {letter}" for letter in "ABCDEFGHIJ"]])
    # Small enough that a total is a possible score too, and all different, so that it is no other.
    count = turns * pupils
    scores = draw(st.lists(st.integers(1, 30), min_size=count, max_size=count, unique=True))
    played = [scores[place : place + turns] for place in range(0, count, turns)]
    rows = [[name, *own] for name, own in zip(names, played, strict=False)]
    if draw(st.booleans()):
        away = [names[-1], *[one_of(draw, ABSENT)] * turns]
        rows.insert(draw(st.integers(0, pupils)), away)
    if figure := one_of(draw, [None, *FIGURES]):
        foot = [figure(column) for column in zip(*played, strict=True)]
        rows += [[]] * draw(st.integers(0, 1))
        rows.append([one_of(draw, FIGURES[figure]), *(f"{one:.2f}" for one in foot)])
    if turns == 1:
        headings = [["Name", one_of(draw, SCORE)]]
    else:
        numbered = [*map(one_of(draw, TURN).format, range(1, turns + 1))]
        merged = ["Name", "Scores", *[""] * (turns - 1)]
        two_rows = [merged, ["", *one_of(draw, [numbered, range(1, turns + 1)])]]
        headings = one_of(draw, [[["Name", *numbered]], [merged], two_rows])
        if draw(st.booleans()):
            for row in headings:
                row.append("")
            headings[0][-1] = one_of(draw, ["Total", "Tot"])
            for row in rows:
                if row[1:] and all(isinstance(one, int) for one in row[1:]):
                    row.append(sum(row[1:]))
    if draw(st.booleans()):
        beside = [one_of(draw, ["Highest", "Top score:", "Oben"]), max(scores)]
        rows[0] += [""] * (turns + 3 - len(rows[0])) + beside
    return [*headings, *rows], scores, NINE


@st.composite
def tallies(draw):
    rules, words, results = one_of(draw, [(NINE, SCORE, [0, 3, 4, 9, 15]), (CAMP, SEAT, [1, 2, 3])])
    results = draw(st.just(results) | st.permutations(results))
    counts = draw(st.lists(st.integers(1, 5), min_size=len(results), max_size=len(results)))
    in_strokes = draw(st.booleans())
    rows = [[one_of(draw, words), one_of(draw, COUNT)]]
    rows += [[one, "|" * n if in_strokes else n] for one, n in zip(results, counts, strict=True)]
    if draw(st.booleans()):
        rows.append([one_of(draw, FIGURES[sum]), sum(counts)])
    # Across the page, jumbled and in unknown words, it would be just like two pupils' turns.
    if results == sorted(results) and draw(st.booleans()):
        rows = [[*row] for row in zip(*rows, strict=True)]
    return rows, [*Counter(dict(zip(results, counts, strict=True))).elements()], rules


@st.composite
def pages(draw):
    rows, results, rules = draw(lists() | tallies())
    title = one_of(draw, [[], [["Year 7 dice"]], [["Our results"], []], [["Week", 2], []]])
    note = one_of(draw, [[], [[], ["We played on 3 May"]]])
    margin = [""] * draw(st.integers(0, 1))
    return [[*margin, *row] for row in (*title, *rows, *note)], results, rules


@st.composite
def sheets(draw):
    rows, results, rules = draw(pages())
    if draw(st.integers(0, 9)) == 0:
        return workbook(Results=rows), results, rules
    file = io.StringIO()
    csv.writer(file, delimiter=one_of(draw, ",;\t")).writerows(rows)
    return file.getvalue().encode(), results, rules


def expect_every_number_accounted_for(sheet, reading):
    counted = {result.address for result in reading.results}
    for cell in sheet.cells:
        fate = reading.fates[cell.address]
        if fate.use == "count":
            assert cell.address in counted
        elif fate.use == "ask":
            assert reading.questions
        elif re.fullmatch(r"\d+(\.\d+)?", cell.text):
            assert fate.use == "times" or (fate.use == "leave" and fate.reason), cell


@settings(max_examples=400)
@given(sheets())
def test_a_sheet_is_read_rightly_or_asked_about(made):
    data, results, rules = made
    (sheet,) = sheets_of(data)
    reading = read_sheet(sheet, rules, {})
    expect_every_number_accounted_for(sheet, reading)
    assert reading.questions or sorted(reading.values) == sorted(results)


@settings(max_examples=400)
@given(pages(), st.sampled_from([",", ", ", ";", "\t"]))
def test_a_pasted_sheet_is_read_rightly_or_asked_about(made, mark):
    rows, results, rules = made
    sheet = typed_sheet("\n".join(mark.join(map(str, row)) for row in rows), rules)
    reading = read_sheet(sheet, rules, {})
    expect_every_number_accounted_for(sheet, reading)
    assert reading.questions or sorted(reading.values) == sorted(results)


ORDINARY_HEADINGS = ["Score", "Points", "What did you score?", "Wynik", "Ergebnis"]


@st.composite
def ordinary_rows(draw):
    """One table of a kind that must be read unasked: a register, or a frequency table."""
    if draw(st.booleans()):
        scores = draw(st.lists(st.integers(0, 40), min_size=2, max_size=9, unique=True))
        counts = {score: draw(st.integers(1, 9)) for score in scores}
        headings = [one_of(draw, SCORE[:4]), one_of(draw, ["Frequency", "How many", "Veces"])]
        return [headings, *map(list, counts.items())], [*Counter(counts).elements()]
    turns, rows, scores = draw(st.integers(1, 4)), [], []
    for pupil in range(draw(st.integers(2, 12))):
        own = draw(st.lists(st.integers(0, 40), min_size=turns, max_size=turns))
        is_away = pupil and draw(st.integers(0, 5)) == 0
        rows.append([f"Pupil {pupil + 1}", *([one_of(draw, ABSENT[:3])] if is_away else own)])
        scores += [] if is_away else own
    numbered = [*map(one_of(draw, TURN).format, range(1, turns + 1))]
    headings = numbered if turns > 1 else [one_of(draw, ORDINARY_HEADINGS)]
    foot = one_of(draw, [[], [["Total", *[99] * turns]], [["Mean", *[9.5] * turns]]])
    return [["Name", *headings], *rows, *foot], scores


@settings(max_examples=300)
@given(ordinary_rows(), st.sampled_from(",;\t"), st.data())
def test_an_ordinary_sheet_is_read_rightly_with_no_question(made, mark, data):
    rows, results = made
    title = one_of(data.draw, [[], [["Year 7 dice"]], [["Our results"], []], [["Week", 2], []]])
    rows = [*title, *rows]
    rows.insert(data.draw(st.integers(0, len(rows))), [])
    file = io.StringIO()
    csv.writer(file, delimiter=mark).writerows(rows)
    (sheet,) = sheets_of(file.getvalue().encode())
    reading = read_sheet(sheet, NINE, {})
    assert (reading.questions, [*reading.values]) == ((), results)


WORDS = ["", "", "Score", "Scores", "Frequency", "Seat", "Seat 1", "Turn 1", "Turn 2", "Total"]
JUMBLE = st.sampled_from([*WORDS, "Name", "Ann", "o", "||", "0", "1", "2", "3", "5", "2.5", "99"])


@settings(max_examples=400)
@given(
    st.lists(st.lists(JUMBLE, max_size=5), max_size=7),
    st.sampled_from([NINE, CAMP]),
    st.sampled_from("\t "),
    st.dictionaries(st.sampled_from("ABC1234"), st.sampled_from(["count", "times", "leave"])),
    st.randoms(),
)
def test_in_any_jumble_no_number_is_dropped_and_the_questions_come_to_an_end(
    rows, rules, mark, choices, random
):
    try:
        sheet = typed_sheet("\n".join(map(mark.join, rows)), rules)
        for _ in range(len(sheet.cells) + 10):
            reading = read_sheet(sheet, rules, choices)
            expect_every_number_accounted_for(sheet, reading)
            if not reading.questions:
                return
            answers = reading.questions[0].answers
            # A question with no buttons is answered by selecting cells.
            assert answers or "cells" not in choices
            choices = choices | random.choice(answers).choices if answers else {"cells": "A1:F7"}
    except ResultsError:
        return
    raise AssertionError(f"Still asking: {reading.questions[0].text}")
