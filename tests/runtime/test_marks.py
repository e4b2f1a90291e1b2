"""What each activity tells the teacher."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shutthebox import (
    DiceGrid,
    Explain,
    FindAllWays,
    Predict,
    Quiz,
    Rules,
    SettingError,
    ShutTheBox,
    questions,
)
from shutthebox.runtime.links import Visit
from shutthebox.runtime.marks import Mark, Slip, State, state_of_a_step
from tests import oracle
from tests.driving import said, tap
from tests.questions.test_probability import NINE


def reloaded(presenter, widget):
    assert widget._presenter.arrive(Visit(saved=presenter.save()))
    return widget._presenter


@pytest.mark.parametrize(
    ("typed", "state"),
    [
        ([], State.NOT_STARTED),
        (["five"], State.NOT_STARTED),
        (["5"], State.RIGHT_FIRST_TIME),
        (["13"], State.WORKING),
        (["13", "5"], State.RIGHT_IN_THE_END),
        (["13", "4"], State.STUCK),
        (["13", *map(str, range(20, 50)), "5"], State.RIGHT_IN_THE_END),
    ],
)
def test_a_question_is_marked_and_a_reload_changes_nothing(typed, state):
    def make():
        return Quiz(questions.missing_card(9, 4))

    quiz = make()._presenter
    for one in typed:
        tap(quiz, "check", values={"answer": one})
    (mark,) = quiz.marks()
    assert (mark.state, reloaded(quiz, make()).marks()) == (state, [mark])
    if typed[:1] == ["13"]:
        reason = "4 + 13 makes 17. You need 9. Count on from 4 to 9."
        assert (mark.first_answer, mark.slips[0]) == ("13", Slip("13", reason))


def test_being_shown_or_starting_again_does_not_make_it_right_first_time():
    quiz = Quiz(questions.missing_card(9, 4))._presenter
    for one in ("1", "2"):
        tap(quiz, "check", values={"answer": one})
    tap(quiz, "show")
    assert state_of_a_step(quiz.marks()) == State.STUCK
    tap(quiz, "next")
    tap(quiz, "check", values={"answer": "5"})
    assert quiz.marks()[0].state == State.RIGHT_IN_THE_END

    guess = Predict(questions.how_many_ways(8))._presenter
    for typed in ("4", "6"):
        tap(guess, "guess", values={"answer": typed})
        tap(guess, "reveal")
        tap(guess, "again")
    assert guess.marks() == [Mark(State.DONE, "4")]


def test_a_hunt_has_its_ways_and_its_slips_and_keeps_lifted_cards():
    hunt = FindAllWays(8)._presenter
    for action in (3, 4, "check", "finish"):
        tap(hunt, action) if isinstance(action, str) else tap(hunt, "pick", value=action)
    assert (hunt.marks()[0].state, hunt.marks()[0].wrong_in_a_row) == (State.STUCK, 2)
    hunt = reloaded(hunt, FindAllWays(8))
    tap(hunt, "pick", value=1)
    tap(hunt, "check")
    (mark,) = hunt.marks()
    assert (mark.state, mark.found) == (State.WORKING, ("1 + 3 + 4",))
    assert [slip.what for slip in mark.slips] == ["3 + 4", "Stopped too soon"]


def test_the_teacher_sees_a_hunt_in_the_order_found():
    hunt = FindAllWays(8)._presenter
    for way in ((3, 5), (8,), (1, 7)):
        for card in way:
            tap(hunt, "pick", value=card)
        tap(hunt, "check")
    hunt = reloaded(hunt, FindAllWays(8))
    eight, one_and_seven, three_and_five = hunt.view()["found"]
    assert hunt.for_the_teacher(hunt.view())["found"] == [three_and_five, eight, one_and_seven]


def test_a_grid_names_the_slip():
    grid = DiceGrid(NINE, {3})._presenter
    tap(grid, "toggle", roll=[1, 2])
    tap(grid, "check")
    tap(grid, "toggle", roll=[2, 1])
    tap(grid, "check")
    (mark,) = reloaded(grid, DiceGrid(NINE, {3})).marks()
    assert mark.state == State.RIGHT_IN_THE_END
    assert [slip.what for slip in mark.slips] == ["Marked a roll in only one order"]


def tried(variation, roll, cards):
    board = ShutTheBox(variation=variation, cards=12, doubles_end_turn=False)
    board.game.roll(roll)
    for card in cards:
        tap(board._presenter, "choose", card=card)
    tap(board._presenter, "turn_over")
    again = ShutTheBox(variation=variation, cards=12, doubles_end_turn=False)
    return reloaded(board._presenter, again).marks()[0].slips


@pytest.mark.parametrize(
    ("variation", "roll", "cards", "kind"),
    [
        (1, (2, 5), [6], "Counted one too many"),
        (1, (2, 5), [7], "Added where the rule matches"),
        (2, (5, 2), [5], "Used only one die"),
        (2, (6, 2), [7], "One too few"),
        (3, (5, 3), [4, 5], "One too many"),
        (3, (5, 3), [7], "One too few"),
        (3, (3, 4), [12], "Multiplied where the rule adds"),
        (4, (3, 4), [7], "Added where the rule multiplies"),
        (4, (3, 4), [2, 6], "Multiplied the cards, where the rule adds them"),
        (4, (4, 6), [12, 8], "One row out in the times table"),
    ],
)
def test_a_board_knows_the_kind_of_slip(variation, roll, cards, kind):
    assert [slip.what for slip in tried(variation, roll, cards)] == [kind]


@given(
    st.integers(1, 4),
    st.sampled_from(list(product(range(1, 7), repeat=2))),
    st.sets(st.integers(1, 12), min_size=1, max_size=3),
)
def test_a_move_is_a_slip_just_when_the_rules_forbid_it(variation, roll, cards):
    is_allowed = tuple(sorted(cards)) in oracle.allowed(variation, range(1, 13), roll)
    assert bool(tried(variation, roll, cards)) != is_allowed


def test_slips_in_doing_it_yourself():
    board = ShutTheBox(Rules(3, cards=6, doubles_end_turn=False), do_it_yourself=True)
    board.game.arrange({1, 2, 4})
    board.game.roll(1, 2)
    tap(board._presenter, "cannot_go")
    board.game.turn_over(1, 2)
    board.game.roll(6, 6)
    tap(board._presenter, "cannot_go")
    for typed in ("5", "4"):
        tap(board._presenter, "check_score", values={"answer": typed})
    (mark,) = board._presenter.marks()
    kinds = ["Gave up with a move to make", "Added up the score wrongly"]
    assert (mark.state, [slip.what for slip in mark.slips]) == (State.RIGHT_IN_THE_END, kinds)


def test_typed_names_do_not_reach_the_teacher():
    board = ShutTheBox(players=["Rude word", "Ann"])._presenter
    tap(board, "roll")
    seen = str(board.for_the_teacher(board.view()))
    assert ("Rude" in seen, "Red" in seen, board.game.players[0]) == (False, True, "Rude word")


def test_explaining_by_tapping_and_by_typing():
    tapped = Explain("Why?", "Because…", ["it is big.", "it is odd."])
    tap(tapped._presenter, "pick", value="anything else")
    assert not tapped.finished
    tap(tapped._presenter, "pick", value="it is odd.")
    assert tapped._presenter.marks() == [Mark(State.DONE, "it is odd.")]

    typed = Explain("Why?")._presenter
    assert "Write what you think" in said(tap(typed, "finish", values={"words": " "}))
    tap(typed, "write", values={"words": "<b>7</b>\u202e\ud800is\nbest"})
    assert "up to 500" in said(tap(typed, "finish", values={"words": "x" * 501}))
    assert reloaded(typed, Explain("Why?")).marks() == [
        Mark(State.WORKING, words="<b>7</b>  is\nbest")
    ]


@pytest.mark.parametrize("arguments", [(5,), ("Why?", "So", "ab"), ("Why?", "So", ["a", "a"])])
def test_a_mistake_in_an_explain_is_named(arguments):
    with pytest.raises(SettingError):
        Explain(*arguments)
