"""Nothing that a pupil made is dropped without a question or a way back."""

import json
from dataclasses import asdict

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shutthebox import CampRules, DiceGrid, Rules, ShutTheBox
from shutthebox.games.box.board.presenter import BoardPresenter
from shutthebox.games.box.designer.presenter import DesignerPresenter
from shutthebox.games.box.dice_grid.presenter import DiceGridPresenter
from shutthebox.games.box.hunt.presenter import HuntPresenter
from shutthebox.games.box.lab import BoxLabPresenter
from shutthebox.games.camp.lab import CampLabPresenter
from shutthebox.games.camp.table.presenter import CampPresenter
from shutthebox.hosts.classroom.pupil_routes import LARGEST_ACTION
from shutthebox.lesson.predict.presenter import PredictPresenter
from shutthebox.lesson.quiz.presenter import QuizPresenter
from shutthebox.questions.question import Question
from shutthebox.runtime.links import Visit
from shutthebox.runtime.rounds import Round
from tests.driving import said, tap

NINE = Rules(variation=3, cards=9, doubles_end_turn=False)
SIX = Question("What is 2 times 3?", 6)
ANSWER = {"values": {"answer": "6"}}


def a_board(query="", after=None, **visit):
    board = BoardPresenter(asdict(NINE) | {"names": ["Zara"]}, seed=1)
    assert board.arrive(Visit(query=query, saved=after.save() if after else "", **visit))
    return board


def finish(game):
    while not game.over:
        game.roll()
        if getattr(game, "moves", ()):
            game.turn_over(game.moves[0])


def work_in(presenter):
    saved = json.loads(presenter.save())
    return {name: saved[name] for name in saved.keys() - {"earlier", "finished", "round", "marks"}}


def earlier_games(board):
    return tap(board, "earlier")["dialog"]["sections"][0]["controls"][0]["buttons"]


# How to make it, the taps that make some work, how far that is, and the tap that drops it.
CLEARED = {
    "quiz": (
        lambda: QuizPresenter([SIX, SIX]),
        [("check", ANSWER), ("next", {}), ("check", ANSWER)],
        "All 2 questions of a quiz had been answered.",
        ("next", {}),
    ),
    "guess": (
        lambda: PredictPresenter(SIX),
        [("guess", ANSWER), ("reveal", {})],
        "A guess had been made.",
        ("again", {}),
    ),
    "ways": (
        lambda: HuntPresenter(2, 9),
        [("pick", {"value": 2}), ("check", {}), ("finish", {})],
        "One way to make 2 had been found.",
        ("again", {}),
    ),
    "grid": (
        lambda: DiceGridPresenter(NINE, frozenset({2})),
        [("toggle", {"roll": [1, 1]}), ("check", {})],
        "A dice grid had been finished.",
        ("again", {}),
    ),
    "lab": (
        lambda: BoxLabPresenter(NINE, [], 1),
        [("run", {"count": 100})],
        "The lab had played 100 turns.",
        ("clear", {}),
    ),
    "lab's rules": (
        lambda: CampLabPresenter(CampRules(), [], 1),
        [("run", {"count": 1})],
        "The lab had played 1 game.",
        ("change", {"values": {"markers": 1}}),
    ),
    "kept design": (
        lambda: DesignerPresenter(Rules(cards=4)),
        [("keep", {})],
        "One design had been kept.",
        ("remove", {"index": 0}),
    ),
    "design in hand": (
        lambda: DesignerPresenter(Rules(cards=4)),
        [("keep", {}), ("change", {"values": {"cards": 5}})],
        "One design had been kept.",
        ("use", {"index": 0}),
    ),
}


@pytest.mark.parametrize("name", CLEARED)
def test_cleared_work_comes_back_even_after_a_reload(name):
    make, taps, progress, (clear, how) = CLEARED[name]
    first = make()
    assert first.progress() == ""
    for kind, details in taps:
        tap(first, kind, **details)
    made, shown = work_in(first), first.view()["progress"]
    assert first.progress() == progress
    tap(first, clear, **how)
    assert work_in(first) != made

    again = make()
    assert again.arrive(Visit(saved=first.save()))
    (back,) = [one["action"] for one in again.view()["extras"] if one["icon"] == "undo"]
    view = tap(again, back.pop("type"), **back)
    assert (work_in(again), view["progress"]) == (made, shown)


def test_a_lab_that_follows_a_designer_keeps_its_last_results():
    lab = BoxLabPresenter(NINE, [], 1)
    before = tap(lab, "run", count=100)["panels"]
    for cards in (5, 6):
        lab.rules = Rules(cards=cards)
    assert (tap(lab, "bring_back", index=0)["panels"], lab.rules) == (before, NINE)


def test_marks_come_back_with_their_cards_when_the_board_has_moved_on():
    board = ShutTheBox(NINE)
    grid = DiceGrid(board)._presenter
    tap(grid, "toggle", roll=[1, 2])
    board.game.arrange({1, 2})
    assert (grid.marked, grid.puzzle.showing) == (set(), {1, 2})
    tap(grid, "bring_back", index=0)
    board.game.roll(1, 2)
    reloaded = DiceGridPresenter(NINE, frozenset({1, 2}))
    assert reloaded.arrive(Visit(saved=grid.save()))
    for one in (grid, reloaded):
        assert (one.marked, one.puzzle.showing) == ({(1, 2)}, NINE.full_box)


def test_marks_are_kept_when_a_link_gives_their_board_another_game():
    grid = DiceGridPresenter(NINE, NINE.full_box)
    tap(grid, "toggle", roll=[1, 2])
    linked = DiceGridPresenter(Rules(), Rules().full_box)
    assert linked.arrive(Visit(saved=grid.save()))
    assert not linked.marked
    tap(linked, "bring_back", index=0)
    assert (linked.marked, linked.puzzle.rules) == ({(1, 2)}, NINE)


@pytest.mark.parametrize(
    ("kind", "values"),
    [("new_game", {}), ("change", {"cards": 5, "dots": True}), ("arrange", {"showing": [1]})],
)
def test_a_finished_game_comes_back_with_its_scores_and_identity(kind, values):
    board = a_board()
    finish(board.game)
    made, results, total = work_in(board), dict(board._results()), board.game.totals["Zara"]
    tap(board, kind, values=values)
    assert "Zara" not in board.progress()
    assert earlier_games(board)[0]["note"].endswith(f"played to the end. Scores: Zara {total}.")
    tap(board, "bring_back", index=0)
    assert (work_in(board), dict(board._results()), board.dialog) == (made, results, None)


def test_a_game_under_a_subclass_of_the_rules_comes_back_under_it():
    class LowestCardGoes(Rules):
        def moves(self, showing, roll):
            return tuple(move for move in super().moves(showing, roll) if min(showing) in move)

    board = ShutTheBox(LowestCardGoes(variation=3, cards=6))
    board.game.roll(1, 2)
    board.cards = 5
    tap(board._presenter, "bring_back", index=0)
    assert (board.cards, board.game.moves) == (6, ((1, 2),))


def test_a_tally_comes_back_after_new_rules_and_is_never_wound_back():
    table = CampPresenter({"players": 2, "markers": 1}, seed=1)
    for _ in range(2):
        finish(table.game)
        tap(table, "new_game")
    assert (table.earlier, table.progress()) == ((), "Game 3 of Camp Dice was about to start.")
    wins, results = table.wins, dict(table._results())
    tap(table, "change", values={"markers": 2})
    assert table.wins == (0, 0)
    tap(table, "bring_back", index=0)
    assert (table.wins, dict(table._results()), sum(wins)) == (wins, results, 2)


def test_setting_the_board_in_mid_turn_says_what_it_replaces():
    board = a_board()
    assert "take the place" not in tap(board, "set_up")["dialog"]["text"]
    board.game.roll(1, 2)
    assert "take the place" in tap(board, "set_up")["dialog"]["text"]


@given(st.lists(st.integers(-1, 3), max_size=25))
def test_going_back_never_doubles_a_game_or_repeats_its_dice(choices):
    board, seeds = a_board(), {}
    for place in choices:
        if not board.begun:
            board.game.roll(1, 2)
        assert (
            seeds.setdefault(board.game.seed, board.scorekeeper.identity)
            == board.scorekeeper.identity
        )
        if place < 0:
            board.new_game()
        else:
            tap(board, "bring_back", index=place)
        kept = [
            board.scorekeeper.identity,
            *(json.loads(one.saved)["identity"] for one in board.earlier),
        ]
        assert len(set(kept)) == len(kept) <= 9


@pytest.mark.parametrize("reloaded", [False, True], ids=["by address", "by Back"])
@pytest.mark.parametrize("first_link", ["", "?cards=8", "?seed=5&token=x"])
def test_each_link_returns_to_its_own_game(first_link, reloaded):
    board, games = None, {}
    for link in (first_link, "?cards=6", "?seed=99"):
        board = a_board(link, board)
        assert not board.begun
        board.game.roll(1, 2)
        games[link] = board.scorekeeper.identity, board.game.to_dict()
    assert said(a_board("?cards=3", board).view()) == "Your last game is safe in “Earlier games”."
    for link, game in games.items():
        board = a_board(link, board, reloaded=reloaded)
        assert (board.scorekeeper.identity, board.game.to_dict()) == game


def test_work_that_is_not_what_the_round_has_says_so():
    first = a_board("?cards=8")
    tap(first, "roll")
    late = BoardPresenter()
    late.join_round(Round(7, 2, "board", seed=5))
    late.arrive(Visit(saved=first.save(), reloaded=True))
    assert "safe in “Earlier games”" in said(late.view())


def test_a_practice_game_is_never_called_the_contest_game():
    board = BoardPresenter({"players": 1, "turns": 1})
    board.join_round(Round(7, 2, "board", seed=5))
    finish(board.game)
    contest = board.scorekeeper.round
    tap(board, "new_game")
    finish(board.game)
    reloaded = BoardPresenter({"players": 1, "turns": 1})
    reloaded.join_round(contest)
    reloaded.arrive(Visit(saved=board.save(), reloaded=True))
    assert not reloaded.view()["trouble"]
    assert "just for practice" in said(reloaded.view())


def test_a_pupil_who_carries_on_at_another_link_can_still_return_to_the_first():
    first = a_board("?cards=8")
    first.game.roll(1, 2)
    elsewhere = a_board("?cards=6", first, reloaded=True)
    assert elsewhere.game.rules.cards == 6
    assert elsewhere.progress().startswith("A game of Shut the Box had 8 cards left. Then")
    back = a_board("?cards=8", elsewhere, reloaded=True)
    assert back.scorekeeper.identity == first.scorekeeper.identity


@pytest.mark.parametrize("while_away", [False, True])
def test_a_new_round_keeps_the_game_that_it_interrupts(while_away):
    board = a_board()
    board.game.roll(1, 2)
    identity, saved = board.scorekeeper.identity, board.save()
    board = BoardPresenter(asdict(NINE)) if while_away else board
    board.join_round(Round(2, 2, "board", {"cards": 5}))
    if while_away:
        assert board.arrive(Visit(saved=saved, reloaded=True))
    assert (board.begun, len(earlier_games(board))) == (False, 1)
    assert "rules are fixed" in tap(board, "bring_back", index=0)["dialog"]["error"]
    board.join_round(Round(3, 3, "board"))
    tap(board, "bring_back", index=0)
    assert (board.scorekeeper.identity, json.loads(board.save())["round"]) == (identity, 3)


def test_no_way_back_leaves_or_replays_a_contest():
    board = a_board("?seed=3")
    board.game.roll(1, 2)
    board = a_board("?seed=4", board)
    board.join_round(Round(2, 2, "board", asdict(NINE) | {"turns": 1, "players": 1}, seed=77))
    at_the_start = board.save()
    board.game.roll()
    playing = board.game.to_dict()
    assert not earlier_games(board)[0]["ready"]
    assert "contest" in tap(board, "bring_back", index=0)["dialog"]["error"]
    assert board.arrive(Visit(saved=at_the_start, reloaded=True))
    assert board.arrive(Visit(saved=board.save(), query="?seed=3"))
    assert board.game.to_dict() == playing


def test_the_longest_games_still_fit_in_one_action():
    board = BoardPresenter(asdict(NINE) | {"players": 8, "turns": 20}, seed=1)
    for _ in range(4):
        board.new_game()
        finish(board.game)
    assert board.earlier
    assert len(json.dumps({"saved": board.save()})) < LARGEST_ACTION


@pytest.mark.parametrize("earlier", [7, [7], [{"saved": 7}], [{"saved": "", "seed": "x"}]])
def test_a_damaged_list_of_earlier_games_is_reported(earlier):
    board = a_board()
    assert not board.arrive(Visit(saved=json.dumps(work_in(board) | {"earlier": earlier})))
    assert "could not be opened" in board.trouble


def test_taps_that_waited_behind_a_cell_follow_on_from_each_other():
    board = a_board()
    board.game.roll(4, 5)
    taps = [{"type": "choose", "card": 9}, {"type": "turn_over"}, {"type": "roll"}]
    for action in [one | {"revision": board.revision, "waited": True} for one in taps]:
        board.act(action)
    assert [event.kind for event in board.game.events] == ["typed", "move", "roll"]


def test_a_tap_is_not_used_on_a_board_that_the_cell_changed_and_the_board_says_so():
    board = a_board()
    action = {"type": "roll", "revision": board.revision, "waited": True}
    board.game.arrange({1, 2})
    board.act(action)
    assert (board.game.rolls, "were not used" in board.trouble) == (0, True)
