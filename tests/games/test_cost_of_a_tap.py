"""One pupil's long game must not hold up a class. Work is counted, and never timed."""

import sys
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shutthebox import Game, Rules
from shutthebox.engine.own_rules import first_move
from shutthebox.games.box.board.presenter import BoardPresenter
from shutthebox.games.box.designer.presenter import DesignerPresenter
from shutthebox.games.camp.table.presenter import CampPresenter
from shutthebox.lesson.hand_in.presenter import HandInPresenter
from shutthebox.runtime.page import Page
from shutthebox.runtime.rounds import ContestGame, Round

BIG = {"variation": "any_operation", "cards": 20, "sides": 12, "doubles_end_turn": False}
# The engine's functions that play a saved event again, and that list a roll's moves.
REPLAY, LISTING = "_replay", "ways_from"


def calls_in(work):
    """How often each Python function is called, by name."""
    calls = Counter()
    sys.setprofile(lambda frame, event, _: event == "call" and calls.update([frame.f_code.co_name]))
    try:
        work()
    finally:
        sys.setprofile(None)
    return calls


def act(activity, kind, **details):
    activity.receive({"type": kind, "revision": activity.presenter.revision, **details})


def calls_for(activity, kind, **details):
    return calls_in(lambda: act(activity, kind, **details))


def reloaded(presenter):
    activity = Page().add_activity(type(presenter)())
    act(activity, "hello", saved=presenter.save(), reloaded=True)
    return activity


def play(game, turns=None):
    while not game.over and len(game.finished) != turns:
        game.roll()
        if getattr(game, "moves", ()):
            game.turn_over(game.moves[0])


def after_games(count, **given):
    board = BoardPresenter(given, seed=1)
    for _ in range(count):
        play(board.game)
        board.new_game()
    return board


def test_a_tap_costs_the_same_after_eight_long_games_as_after_one_short_one():
    one, eight = (
        reloaded(after_games(*how, **BIG, turns=turns)) for *how, turns in [(1, 1), (8, 4)]
    )
    assert len(eight.presenter.earlier) == 8
    few, many = calls_for(one, "hint"), calls_for(eight, "hint")
    assert many[REPLAY] == 0
    # Each earlier game is written into the save, which takes two calls.
    assert many.total() < 1.05 * few.total()


def test_a_tap_costs_the_same_on_the_last_turn_as_on_the_second():
    totals = []
    for turns in (1, 39):
        board = BoardPresenter({"players": 2, "turns": 20}, seed=1)
        play(board.game, turns)
        activity = reloaded(board)
        act(activity, "next")
        totals.append(calls_for(activity, "hint").total())
    assert totals[1] <= totals[0]


def test_a_camp_dice_tap_costs_no_more_after_hundreds_of_rolls():
    totals = []
    for rolls in (1, 300):
        table = CampPresenter({"players": 30, "markers": 10}, seed=1)
        play(table.game, rolls)
        activity = reloaded(table)
        table = activity.presenter
        assert len(table.game.finished) == rolls
        totals.append(calls_in(lambda table=table: table.game.roll(4, 5, 6, 4, 5)).total())
    # Seats that have run out of markers have other words.
    assert totals[1] < 1.2 * totals[0]


def test_a_camp_dice_trace_steps_at_each_change():
    table = CampPresenter({"players": 3}, seed=1)
    for roll in [(1, 1, 4, 4, 4), (4, 4, 4, 4, 4), (2, 3, 4, 4, 4)]:
        table.game.roll(roll)
        table.view()
    traces = [row["trace"] for row in table.view()["scores"]["rows"]]
    assert [trace["path"] for trace in traces] == ["H0V3H1V1", "H0V3H1V5H3V6", "H0V3H3V1"]
    assert {(trace["now"], trace["most"]) for trace in traces} == {(4, 6)}
    table.new_game()
    assert table.view()["scores"]["rows"][1]["trace"]["path"] == "H0V3"


def test_a_reload_replays_each_event_once_and_lists_no_moves():
    board = BoardPresenter(BIG | {"turns": 10}, seed=1)
    play(board.game)
    events = len(board.game.events)
    for saved in (board.save(), board.new_game() or board.save()):
        calls = calls_for(
            Page().add_activity(BoardPresenter()), "hello", saved=saved, reloaded=True
        )
        assert (calls[REPLAY], calls[LISTING]) == (events, 0)
        marking = calls_in(lambda saved=saved: BoardPresenter().mark_hand_in(saved))
        assert (marking[REPLAY], marking[LISTING]) == (events, 0)


def test_judging_a_saved_slip_lists_no_moves():
    board = BoardPresenter(BIG | {"do_it_yourself": True})
    board.game.roll(9, 12)
    board.act({"type": "cannot_go", "revision": board.revision})
    again = BoardPresenter()
    assert calls_in(lambda: again.mark_hand_in(board.save()))[LISTING] == 0
    assert again.marks()[0].slips[0].reason == "With 9 and 12, you could turn over 3."


@pytest.mark.parametrize("damaged", [False, True])
def test_the_list_of_earlier_games_replays_each_only_once(damaged):
    board = after_games(3, **BIG)
    if damaged:
        broken = [one.saved.replace('"options"', '"lost"') for one in board.earlier]
        board.earlier = tuple(one._replace(saved=broken.pop(0)) for one in board.earlier)
    activity = reloaded(board)
    act(activity, "earlier")
    assert calls_for(activity, "earlier")[REPLAY] == 0
    assert activity.presenter.save() == board.save()


def test_a_tap_on_the_designers_restored_board_replays_nothing():
    rules = Rules(cards=4, doubles_end_turn=False)
    designer = Page().add_activity(DesignerPresenter(rules))
    act(designer, "play")
    for _ in range(3):
        play(designer.presenter.playtest.board.game)
        act(designer, "board", carried={"type": "new_game"})
    again = Page().add_activity(DesignerPresenter(rules))
    act(again, "hello", saved=designer.presenter.save(), reloaded=True)
    assert len(again.presenter.playtest.board.earlier) == 3
    assert calls_for(again, "board", carried={"type": "hint"})[REPLAY] == 0


def test_handing_in_replays_nothing():
    board = reloaded(after_games(2, **BIG))
    card = board.page.add_activity(HandInPresenter(lambda: {"board": board}))
    assert calls_for(card, "hand_in", values={"name": ""})[REPLAY] == 0
    assert card.frame["view"]["download"]


def test_a_second_tab_in_a_contest_plays_only_the_newest_event():
    contest = Round(1, 1, "board", {"turns": 10}, seed=5)
    first, second = BoardPresenter(), BoardPresenter()
    for board in (first, second):
        board.join_round(contest)
        play(board.game, 9)
    first.game.roll()
    held = ContestGame(1, first.scorekeeper.identity, first.game.to_dict()["events"])
    assert calls_in(lambda: second.join_round(contest.with_game(held)))[REPLAY] == 1
    assert second.game.events == first.game.events


@pytest.mark.parametrize(
    ("rules", "roll", "move"),
    [
        ({}, (9, 12), (1, 20)),
        ({"variation": 4}, (10, 11), (5, 15, 16, 17, 18, 19, 20)),
        ({"variation": 4, "dice": 3}, (3, 5, 7), (15, 16, 17, 18, 19, 20)),
    ],
)
def test_a_move_in_a_big_box_lists_no_others(rules, roll, move):
    activity = Page().add_activity(BoardPresenter(BIG | rules))

    def a_slip_then_the_move():
        activity.presenter.game.roll(roll)
        for card in move:
            act(activity, "turn_over")
            act(activity, "choose", card=card)
        act(activity, "turn_over")

    assert calls_in(a_slip_then_the_move)[LISTING] == 0
    assert activity.presenter.game.showing == set(range(1, 21)) - set(move)


@settings(max_examples=60)
@given(
    st.sets(st.integers(1, 20), min_size=1, max_size=11),
    st.tuples(st.integers(1, 12), st.integers(1, 12)),
    st.sampled_from([None, 1, 2, 4]),
)
def test_the_short_cuts_agree_with_trying_every_set_of_cards(showing, roll, most):
    low, high = sorted(roll)
    totals = {high + low, high - low, high * low, high / low}
    every = [one for size in range(1, 12) for one in combinations(sorted(showing), size)]
    moves = tuple(one for one in every if sum(one) in totals and len(one) <= (most or 20))
    game = Game(Rules(**BIG, cards_per_move=most))
    game.arrange(showing)
    game.roll(roll)
    assert (game.moves, game.must_move) == (moves, bool(moves))
    assert tuple(filter(game.can_turn_over, every)) == moves
    assert first_move(game.rules, frozenset(showing), roll) == (moves[0] if moves else None)
