import base64
import json
from pathlib import Path

import pytest

from shutthebox import CampRules, Rules
from shutthebox.games.box.designer.presenter import DesignerPresenter
from shutthebox.games.camp.table.presenter import CampPresenter
from shutthebox.runtime.links import Visit
from shutthebox.teacher.class_results.presenter import ClassResultsPresenter
from tests.driving import said, tap
from tests.teacher.sheets.sheets import workbook

NINE = Rules(variation=3, cards=9, doubles_end_turn=False)


def choose(pool, **files):
    contents = {
        name: one if isinstance(one, bytes) else one.encode() for name, one in files.items()
    }
    encoded = [[name, base64.b64encode(data).decode()] for name, data in contents.items()]
    return tap(pool, "upload", files=encoded)


def upload(pool, **files):
    """Chooses the files and, if they are shown, taps Add."""
    view = choose(pool, **files)
    return tap(pool, "accept") if view["review"] else view


def press(pool, button):
    action = dict(button["action"])
    return tap(pool, action.pop("type"), **action)


def answer(pool, start):
    answers = pool.view()["review"]["answers"]
    return press(pool, next(one for one in answers if one["label"].startswith(start)))


def tap_line(pool, name):
    table = pool.view()["review"]["table"]
    return press(pool, next(one for one in table["rows"] + table["columns"] if one["name"] == name))


def select(pool, *cells):
    return [tap(pool, "select", sheet=0, cell=cell) for cell in cells][-1]


def ticked(view):
    rows = view["review"]["table"]["rows"]
    return [cell["text"] for row in rows for cell in row["cells"] if cell["use"] == "count"]


def download(presenter):
    return tap(presenter, "download")["download"]["text"]


def reloaded(presenter, fresh):
    assert fresh.arrive(Visit(saved=presenter.save(), reloaded=True))
    return fresh


def test_nothing_is_half_added():
    pool = ClassResultsPresenter(NINE)
    view = tap(pool, "add", values={"typed": "3 99"})
    assert "no turn can score 99" in view["review"]["question"]
    view = upload(pool, a="score\n5", b="score\n99", c=b"%PDF-1.7")
    assert view["review"]["refusal"] == "There is a question to answer first."
    assert [one["note"] for one in view["review"]["files"]] == [
        "1 score",
        *["needs your answer"] * 2,
    ]
    assert (view["review"]["title"], pool.results) == ("Check b before it is added", ())
    assert "not a CSV" in answer(pool, "Leave it out")["review"]["question"]
    answer(pool, "Leave it out")
    assert said(tap(pool, "accept")) == "Added 1 score."
    assert "because of c. This is not a CSV" in said(upload(pool, c=b"%PDF-1.7"))
    assert "1 MB" in said(tap(pool, "upload", files=None))
    assert "room for 20,000" in said(tap(pool, "add", values={"typed": "5 " * 20_000}))
    assert pool.results == (5,)


def test_a_sheet_is_shown_first_and_tapping_corrects_it():
    pool = ClassResultsPresenter(NINE)
    view = choose(pool, a="Name,Score,Rolls\nAnn,12,4\nBen,8,5\nCy,away\nMean,10")
    assert (ticked(view), pool.results, "Ann" in pool.save()) == (["12", "8"], (), False)
    assert [cells for cells, _ in view["review"]["reasons"]] == ["C2 and C3", "B4", "B5"]
    assert ticked(tap_line(pool, "5")) == ["12", "8", "10"]
    assert ticked(tap_line(pool, "2")) == ["8", "10"]
    assert ticked(tap_line(pool, "C")) == ["8", "5", "10"]
    assert (
        "changes nothing"
        in tap(pool, "correct", sheet=0, line="Z", role="count")["review"]["refusal"]
    )
    assert ticked(tap(pool, "reset", sheet=0)) == ["12", "8"]
    view = select(pool, "B2", "C3")
    view = press(pool, view["review"]["tools"][0])
    assert view["review"]["accept"]["label"] == "Add 9 scores"
    tap(pool, "accept")
    assert pool.results == (12,) * 4 + (8,) * 5
    tap(pool, "undo")
    choose(pool, a="score\n5")
    assert (tap(pool, "cancel")["review"], pool.results) == (None, ())


def test_selecting_cells_replaces_the_reading_and_its_questions():
    pool = ClassResultsPresenter(NINE)
    view = choose(pool, a="Name,Score,,Name,Score\nAnn,12,,Cy,7\nBen,8,,Di,9\nTotal,20,,Total,16")
    assert view["review"]["question"]
    view = select(pool, "B3")
    assert (ticked(view), view["review"]["question"]) == (["8"], "")
    assert view["review"]["help"] == "You started at B3. Now tap the last cell."
    assert ticked(select(pool, "B2", "E2", "E4")) == ["12", "7", "8", "9", "16"]
    assert ticked(tap_line(pool, "4")) == ["12", "7", "8", "9"]
    assert tap(pool, "reset", sheet=0)["review"]["question"]
    select(pool, "E2", "E3", "not a cell")
    tap(pool, "accept")
    assert pool.results == (7, 9)


def test_the_question_of_which_cells_is_answered_by_letters_or_by_a_tally():
    pool = ClassResultsPresenter(NINE)
    view = choose(pool, a="Name,Score,Replay\nAnn,12,3\nBen,8,5\nTotal,20,8")
    assert "select them" in view["review"]["question"]
    view = tap_line(pool, "C")
    assert (ticked(view), view["review"]["question"]) == (["3", "5"], "")
    assert ticked(tap_line(pool, "B")) == ["12", "3", "8", "5"]
    choose(pool, b="Score,0,5,12\nFrequency,2,0,1")
    press(pool, select(pool, "B1", "D2")["review"]["tools"][0])
    tap(pool, "accept")
    assert pool.results == (0, 0, 12)


def test_a_hidden_sheet_is_asked_about():
    pool = ClassResultsPresenter(NINE)
    view = choose(pool, book=workbook(hidden=["Old"], Cover=[["Ours"]], Old=[["Score"], [3]]))
    assert "hidden" in view["review"]["question"]


def test_typing_stays_in_the_box_until_it_is_added():
    pool = ClassResultsPresenter(NINE)
    assert tap(pool, "add", values={"typed": "Ann 12\nBen 7"})["intake"]["additions"] == 1
    assert tap(pool, "add", values={"typed": "3 o"})["intake"]["additions"] == 1
    answer(pool, "Count it as 0")
    assert (tap(pool, "accept")["intake"]["additions"], pool.results) == (2, (12, 7, 3, 0))
    assert ticked(tap(pool, "add", values={"typed": "Table 3 12"})) == ["12"]


def test_each_sheet_of_a_workbook_is_asked_about():
    pool = ClassResultsPresenter(NINE)
    choose(pool, book=workbook(Ours=[["Score"], [9]], Theirs=[["Score"], [3]]))
    assert (
        answer(pool, "Leave it out")["review"]["title"] == "Check book, Theirs before it is added"
    )
    answer(pool, "Count this sheet")
    tap(pool, "accept")
    assert pool.results == (3,)


def test_a_long_sheet_shows_its_ends_and_whatever_is_left_out():
    rows = ["Name,Score", *(f"P{n},{'away' if n == 300 else 5}" for n in range(2, 1001))]
    review = choose(ClassResultsPresenter(NINE), a="\n".join(rows))["review"]
    shown = [int(row["name"]) for row in review["table"]["rows"]]
    assert shown == [*range(1, 61), 300, *range(981, 1001)]
    assert (review["more"] != "", review["accept"]["label"]) == (True, "Add 998 scores")


def test_halves_round_up_as_they_do_in_school():
    # 1 in 16 is 6.25%, and 180 ÷ 16 is 11.25.
    view = tap(ClassResultsPresenter(NINE), "add", values={"typed": "0" + " 12" * 15})
    assert dict(view["panels"][0]["facts"]) == {"Boxes shut": "1 (6.3%)", "Mean score": "11.3"}


def test_entries_can_be_removed_and_brought_back():
    pool = ClassResultsPresenter(NINE)
    tap(pool, "add", values={"typed": "3 0 12"})
    tap(pool, "remove", entry=1)
    assert pool.results == (3, 12)
    tap(pool, "remove")
    tap(pool, "undo")
    assert pool.results == (3, 12)
    tap(pool, "undo")
    assert pool.results == (3, 0, 12)
    assert "Undo" not in json.dumps(tap(pool, "undo"))
    assert pool.results == ()


def test_exact_answers_wait_for_the_lesson_and_name_their_strategies():
    pool = ClassResultsPresenter(NINE)
    pool.gate.still_to_do = lambda: ["make your guess"]
    tap(pool, "add", values={"typed": "10 " * 150})
    assert "random" not in json.dumps(tap(pool, "reveal"))
    pool.gate.still_to_do = list
    panels = {one["title"]: one["facts"][0][1] for one in tap(pool, "reveal")["panels"]}
    assert panels == {
        "The class": "0 (0%)",
        "random play": "3.1 (2.0%)",
        "best play for a low score": "10.6 (7.1%)",
    }


def test_camp_seats_count_from_whoever_rolled_first():
    table, pool = CampPresenter({"players": 2}), ClassResultsPresenter(CampRules(players=2))
    for _ in range(2):
        table.game.roll(3, 3, 3, 4, 4)
        tap(table, "new_game")
    view = upload(pool, ours=tap(table, "download")["download"]["text"])
    assert (table.wins, view["panels"][0]["facts"]) == (
        (1, 1),
        [("Seat 1", "0 (0%)"), ("Seat 2", "2 (100%)")],
    )


@pytest.mark.parametrize("version", [1, 2])
def test_each_version_opens(version):
    pool = ClassResultsPresenter(NINE)
    assert pool.arrive(
        Visit(
            saved=(Path(__file__).parents[2] / f"samples/class-results-v{version}.json").read_text()
        )
    )
    assert (pool.results, pool.revealed) == ((12, 0, 23), True)
    assert "here already" in said(upload(pool, a=download(pool)))


def test_a_save_with_rules_of_its_own_opens():
    pool = ClassResultsPresenter(NINE)
    sample = Path(__file__).parents[2] / "samples/class-results-rules-v2.json"
    assert pool.arrive(Visit(saved=sample.read_text()))
    # Nine cards cannot score 70.
    assert (pool.rules, pool.results) == (Rules(variation=3, cards=12), (70,))


def test_a_designer_with_a_target_wants_a_guess_for_each_design():
    designer = DesignerPresenter(Rules(cards=6, doubles_end_turn=False), target=10)
    assert "16.5" not in json.dumps([designer.view(), tap(designer, "keep")])
    assert (
        said(tap(designer, "guess", guess="5% to 20%"))
        == "Good guess! To hit 1 in 10, make the game harder."
    )
    assert "Guess first" in said(tap(designer, "change", values={"doubles_end_turn": True}))
    assert "hits the target" in said(tap(designer, "guess", guess="Never"))
    assert designer.finished
