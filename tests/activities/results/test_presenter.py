import base64
import json
from pathlib import Path

from shutthebox import CampRules, Rules
from shutthebox.activities.board.presenter import BoardPresenter
from shutthebox.activities.camp.presenter import CampPresenter
from shutthebox.activities.designer.presenter import DesignerPresenter
from shutthebox.activities.results.presenter import ClassResultsPresenter
from shutthebox.page.links import Visit
from tests.activities.driving import said, tap

NINE = Rules(variation=3, cards=9, doubles_end_turn=False)


def upload(pool, **files):
    return tap(
        pool,
        "upload",
        files=[[name, base64.b64encode(text.encode()).decode()] for name, text in files.items()],
    )


def test_nothing_is_half_added_and_a_repeat_is_noticed():
    pool = ClassResultsPresenter(NINE)
    assert "no turn can score 99" in said(tap(pool, "add", values={"typed": "3 99"}))
    assert said(upload(pool, a="score\n5", b="score\n99")).startswith(
        "Nothing was added, because of b. Row 2"
    )
    assert pool.results == ()
    upload(pool, a="score\n5")
    assert "same as a" in said(upload(pool, copy="SCORE\r\n5\r\n"))
    assert "1 MB" in said(tap(pool, "upload", files=None))
    assert "room for 20,000" in said(tap(pool, "add", values={"typed": "5 " * 20_000}))
    assert pool.results == (5,)


def test_halves_round_up_as_they_do_in_school():
    # 1 in 16 is 6.25%, and 180 ÷ 16 is 11.25.
    view = tap(ClassResultsPresenter(NINE), "add", values={"typed": "0" + " 12" * 15})
    assert dict(view["panels"][0]["facts"]) == {"Boxes shut": "1 (6.3%)", "Mean score": "11.3"}


def test_entries_can_be_removed_and_brought_back():
    pool = ClassResultsPresenter(NINE)
    tap(pool, "add", values={"typed": "3 0 12"})
    tap(pool, "remove", place=1)
    assert pool.results == (3, 12)
    tap(pool, "remove")
    tap(pool, "undo")
    assert pool.results == (3, 12)


def test_exact_answers_wait_for_the_lesson_and_name_their_strategies():
    pool = ClassResultsPresenter(NINE)
    pool.still_to_do = lambda: ["make your guess"]
    tap(pool, "add", values={"typed": "10 " * 150})
    assert "random" not in json.dumps(tap(pool, "reveal"))
    pool.still_to_do = list
    panels = {one["title"]: one["facts"][0][1] for one in tap(pool, "reveal")["panels"]}
    assert panels == {
        "The class": "0 (0%)",
        "random play": "3.1 (2.0%)",
        "best play for a low score": "10.6 (7.1%)",
    }


def test_two_pupils_with_the_same_score_are_not_a_repeat():
    pool = ClassResultsPresenter(Rules())
    for seed in (1, 2):
        board = BoardPresenter({"turns": 2}, seed)
        board.game.roll(2, 2)
        board.game.arrange({1})
        board.game.roll(2, 2)
        upload(pool, mine=tap(board, "download")["download"]["text"])
    assert pool.results == (78, 78)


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


def test_version_1_opens():
    pool = ClassResultsPresenter(NINE)
    assert pool.arrive(
        Visit(saved=(Path(__file__).parents[2] / "samples/class-results-v1.json").read_text())
    )
    assert (pool.results, pool.revealed) == ((12, 0, 23), True)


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
