import runpy
from fractions import Fraction
from functools import cache

import pytest

from shutthebox import exercises, solve
from shutthebox.lesson.gallery.lessons import shipped_lessons

RULES = exercises.RULES
STRATEGY, BEST = (
    runpy.run_path(shipped_lessons() / f"solutions/{name}.py")
    for name in ("program_a_strategy", "best_play")
)


def test_the_solutions_pass():
    verdicts = [
        exercises.check_can_go(STRATEGY["can_go"]),
        exercises.check_chance_to_go(STRATEGY["chance_to_go"]),
        exercises.check_beats_biggest_card(STRATEGY["my_strategy"]),
        *(exercises.check_by_hand(*pair) for pair in BEST["by_hand"].items()),
        exercises.check_by_hand({3}, 2.83),
        exercises.check_mean_score(BEST["mean_score"]),
        exercises.check_shut_chance(BEST["shut_chance"]),
        exercises.check_win_chance(BEST["win_chance"]),
        exercises.check_total_or_difference(STRATEGY["allows"]),
    ]
    assert [verdict for verdict in verdicts if not verdict] == []
    assert BEST["mean_score"](RULES.full_box) == pytest.approx(11.157508444202621)


@cache
def takes_the_worst_move(showing):
    rolls = (RULES.moves(showing, roll) for roll in RULES.rolls())
    return (
        sum(
            max((takes_the_worst_move(showing - {*move}) for move in moves), default=sum(showing))
            for moves in rolls
        )
        / 36
    )


def endless(showing):
    return endless(showing)


@pytest.mark.parametrize(
    ("check", "answer", "reason"),
    [
        ("can_go", lambda showing, roll: ..., "Not done yet"),
        ("can_go", lambda showing, roll: sum(roll) in showing, "({3, 4, 5}, (2, 5)) gave False"),
        ("can_go", lambda showing, roll: True, "only once"),
        ("can_go", True, "no brackets"),
        ("chance_to_go", lambda showing: 1 / 11, "should give 2/36"),
        ("chance_to_go", lambda showing: 2, "divide by 36"),
        ("chance_to_go", lambda showing: "2/36", "should give a number"),
        ("can_go", RULES.moves, "should give True or False"),
        ("can_go", print, "not `print`"),
        ("chance_to_go", lambda showing: showing[0], "raised TypeError"),
        ("beats_biggest_card", lambda showing, roll, moves: max(moves, key=max), "keep going"),
        ("beats_biggest_card", lambda showing, roll, moves: None, "returned nothing"),
        ("mean_score", takes_the_worst_move, "({1, 2, 3}) gave"),
        ("mean_score", endless, "calls itself for ever"),
        ("mean_score", solve(RULES).mean_score_from, "Put @cache"),
        ("shut_chance", lambda showing: 0, "No cards is worth 1"),
        ("win_chance", lambda showing, theirs: 1, "(frozenset(), 0) gave 1, but should give 0.5"),
        ("total_or_difference", lambda roll, cards: ..., "Not done yet"),
        (
            "total_or_difference",
            lambda roll, cards: sum(cards) in (sum(roll), roll[0] - roll[1]),
            "whichever die is bigger",
        ),
        (
            "total_or_difference",
            lambda roll, cards: sum(cards) in (sum(roll), 3),
            "((1, 1), (1, 2)) gave True, but should give False",
        ),
        (
            "total_or_difference",
            lambda roll, cards: int(STRATEGY["allows"](roll, cards)),
            "must return True or False",
        ),
    ],
)
def test_a_wrong_answer_fails_with_a_reason(check, answer, reason):
    verdict = getattr(exercises, f"check_{check}")(answer)
    assert (bool(verdict), reason in verdict.text) == (False, True), verdict


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        (..., "Not done"),
        (3, "too high. 34 of the 36"),
        ("17/6", "Give a number"),
        (float("nan"), "too"),
    ],
)
def test_a_wrong_value_by_hand(answer, reason):
    verdict = exercises.check_by_hand({3}, answer)
    assert (bool(verdict), reason in verdict.text) == (False, True)


@pytest.mark.parametrize("answer", [Fraction(145, 36), 145 / 36, 4.028, 4.03])
def test_the_worse_choice_by_hand_is_not_near_enough(answer):
    # Turning over 1 and 2 leaves 17/6, where the 3 leaves 25/9. That is 1/324 worse in all.
    verdict = exercises.check_by_hand({1, 2, 3}, answer)
    assert (bool(verdict), "choice" in verdict.text) == (False, True)
    assert exercises.check_by_hand({1, 2, 3}, 4.02)
    assert exercises.check_by_hand({1, 2, 3}, 4.025)


def test_an_easy_win_is_given_a_harder_target():
    assert "below 11.3" in exercises.check_beats_biggest_card(lambda _, __, moves: moves[0]).text
