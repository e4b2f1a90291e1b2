"""Each result counts once, and equal results from different pupils all count."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shutthebox import CampRules, Rules
from shutthebox.engine.errors import SaveError
from shutthebox.games.box.board.presenter import BoardPresenter
from shutthebox.games.camp.table.presenter import CampPresenter
from shutthebox.runtime.identities import pack_ids, unpack_ids
from shutthebox.teacher.class_results.live import LiveResultsPresenter
from shutthebox.teacher.class_results.presenter import ClassResultsPresenter
from shutthebox.teacher.store.database import open_database
from tests.driving import said, tap
from tests.teacher.class_results.test_presenter import (
    NINE,
    answer,
    choose,
    download,
    reloaded,
    upload,
)
from tests.teacher.periods import a_period

SAMPLES = Path(__file__).parents[2] / "samples"
CAMP = CampRules(players=3)


def lose_turns(board, count):
    """A double ends the turn with all twelve cards showing, for 78."""
    for _ in range(count):
        board.game.roll(2, 2)
    return download(board)


def version_1(heading, values, seed):
    first, *rest = values
    rows = [f"{heading},rules,format,id", f"{first},,shutthebox/results 1,game {seed}"]
    return "\n".join([*rows, *(f"{value},,," for value in rest)])


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
@pytest.mark.parametrize("together", [True, False])
def test_downloads_after_turn_3_and_turn_5_give_five_scores(order, together):
    board, pool = BoardPresenter({"turns": 5}), ClassResultsPresenter(Rules())
    files = [lose_turns(board, 3), lose_turns(reloaded(board, BoardPresenter()), 2)]
    if together:
        upload(pool, a=files[order[0]], b=files[order[1]])
    else:
        upload(pool, a=files[order[0]])
        pool = reloaded(pool, ClassResultsPresenter(Rules()))
        upload(pool, b=files[order[1]])
    assert pool.results == (78,) * 5


def test_a_tables_downloads_after_game_1_and_game_3_give_three_games():
    table, pool = CampPresenter({"players": 2}), ClassResultsPresenter(CampRules(players=2))
    for game in range(3):
        table.game.roll(3, 3, 3, 4, 4)
        if game != 1:
            upload(pool, ours=download(table))
        tap(table, "new_game")
        table = reloaded(table, CampPresenter())
    assert pool.results == (2, 2, 2)


def test_pupils_with_the_same_dice_and_a_pupils_next_game_all_count():
    pool = ClassResultsPresenter(Rules())
    boards = [BoardPresenter({"turns": 9}, seed=7) for _ in range(2)]
    upload(pool, a=lose_turns(boards[0], 9), b=lose_turns(boards[1], 9))
    tap(boards[0], "new_game")
    upload(pool, a=lose_turns(boards[0], 1))
    assert pool.results == (78,) * 19


@pytest.mark.parametrize(("choice", "right"), [("Keep only", (78, 78)), ("Count", (78, 78, 75))])
def test_one_game_played_on_in_two_tabs_is_asked_about(choice, right):
    one, pool = BoardPresenter({"turns": 2}), ClassResultsPresenter(Rules())
    lose_turns(one, 1)
    other = reloaded(one, BoardPresenter())
    other.game.roll(1, 2)
    other.game.turn_over(1, 2)
    view = choose(pool, a=lose_turns(one, 1), b=lose_turns(other, 1))
    assert "two tabs" in view["review"]["question"]
    answer(pool, choice)
    tap(pool, "accept")
    assert pool.results == right


def test_the_charts_own_download_is_here_already_after_a_reload():
    pool = ClassResultsPresenter(NINE)
    tap(pool, "add", values={"typed": "3 0"})
    upload(pool, a="Name,Score\nAnn,12\nBen,7")
    text = download(pool)
    pool = reloaded(pool, ClassResultsPresenter(NINE))
    assert "here already" in said(upload(pool, ours=text))
    assert "here already" in said(tap(pool, "add", values={"typed": text}))
    tap(pool, "remove", entry=0)
    view = choose(pool, ours=text)
    assert ("B3, B4 and B5", "This is here already.") in view["review"]["reasons"]
    tap(pool, "accept")
    assert pool.results == (0, 12, 7, 3)


def test_version_1_files_that_seem_to_overlap_bring_a_question():
    pool, scores = ClassResultsPresenter(NINE), [12, 0, 23, 7, 7, 9, 4]
    upload(pool, a=version_1("score", scores[:3], 7), b=version_1("score", scores[4:], 8))
    assert len(pool.results) == 6
    for count in (5, 7):
        choose(pool, later=version_1("score", scores[:count], 7))
        answer(pool, "Replace")
        tap(pool, "accept")
    assert pool.results == (*scores[4:], *scores)
    chart = "from,score,format\n" + "".join(f"a,{n},shutthebox/results 1\n" for n in pool.results)
    assert "Replace that" in choose(pool, chart=chart)["review"]["question"]

    table = ClassResultsPresenter(CAMP)
    choose(table, a=version_1("winning seat", [3], 7), b=version_1("winning seat", [3, 1, 3], 9))
    answer(table, "Replace")
    tap(table, "accept")
    assert table.results == (3, 1, 3)


def test_two_groups_own_files_with_the_same_winners_are_both_added():
    pool = ClassResultsPresenter(CampRules(players=2))
    for _ in range(2):
        table = CampPresenter({"players": 2})
        for _ in range(3):
            table.game.roll(3, 3, 3, 4, 4)
            tap(table, "new_game")
        upload(pool, results=download(table))
    assert pool.results == (2,) * 6


def test_two_groups_with_the_same_winners_are_asked_about_and_both_added():
    pool, text = ClassResultsPresenter(CAMP), "Winner\n3\n1\n3"
    assert "ours" in choose(pool, ours=text, theirs=text)["review"]["question"]
    answer(pool, "Add to it")
    tap(pool, "accept")
    assert pool.results == (3, 1, 3) * 2


REGISTER = {"Di": 12, "Ann": 0, "Cy": 23, "Ben": 7, "Ed": 19}


def sheet_of(scores):
    return "Name,Score\n" + "\n".join(f"{name},{score}" for name, score in scores.items())


@pytest.mark.parametrize("is_pasted", [False, True])
@pytest.mark.parametrize(
    "later",
    [dict(sorted(REGISTER.items())), REGISTER | {"Di": 13}, {"Flo": 4} | REGISTER],
    ids=["sorted", "corrected", "late pupil"],
)
def test_a_later_copy_of_a_sheet_can_replace_it(later, is_pasted):
    pool = ClassResultsPresenter(NINE)
    tap(pool, "add", values={"typed": "30"})
    if is_pasted:
        tap(pool, "add", values={"typed": sheet_of(REGISTER)})
    else:
        upload(pool, first=sheet_of(REGISTER))
    pool = reloaded(pool, ClassResultsPresenter(NINE))
    assert "Replace that, or add" in choose(pool, second=sheet_of(later))["review"]["question"]
    answer(pool, "Replace")
    tap(pool, "accept")
    assert pool.results == (30, *later.values())
    tap(pool, "undo")
    assert pool.results == (30, *REGISTER.values())


def test_a_sheet_with_the_same_name_is_asked_about_on_the_teachers_page(tmp_path):
    with open_database(tmp_path) as database:
        _, store = a_period(database)
        chart = LiveResultsPresenter(store, lambda: NINE, lambda: store.round)
        upload(chart, ours="Score\n12\n7")
        choose(chart, ours="Score\n3")
        answer(chart, "Replace")
        tap(chart, "accept")
        assert chart.results == (3,)
        tap(chart, "undo")
        assert chart.results == (12, 7)


def test_other_pupils_and_other_days_are_added_unasked():
    pool = ClassResultsPresenter(NINE)
    others = dict(zip(["Gus", "Hal", "Ivy", "Jo", "Kit"], REGISTER.values(), strict=True))
    next_day = dict(zip(REGISTER, [5, 0, 31, 9, 22], strict=True))
    upload(pool, a=sheet_of(REGISTER), b=sheet_of(others), c=sheet_of(next_day))
    assert len(pool.results) == 15


def test_a_long_run_that_is_typed_twice_brings_a_question():
    pool = ClassResultsPresenter(NINE)
    for expected in (False, True):
        view = tap(pool, "add", values={"typed": "9 8 7 6 5 4 3 2"})
        assert bool(view["review"]) == expected


@pytest.mark.parametrize(("version", "right"), [(1, ()), (2, (66,))])
def test_a_history_leaves_out_marked_turns(version, right):
    pool = ClassResultsPresenter(Rules())
    view = choose(pool, all=(SAMPLES / f"class-history-v{version}.csv").read_text())
    assert ("E2", "This is marked 'coached'.") in view["review"]["reasons"]
    tap(pool, "accept")
    assert pool.results == right


@given(st.lists(st.tuples(st.sampled_from("ab"), st.integers(1, 4))))
def test_ids_are_kept_whole(places):
    ids = tuple(f"g{letter * 12}-{place}" for letter, place in places)
    assert unpack_ids(pack_ids(ids), len(ids)) == ids
    with pytest.raises(SaveError):
        unpack_ids(pack_ids(ids), len(ids) + 1)
