"""A simulated or rounded figure is never shown or marked as if it were certain."""

import numpy as np
import pytest

from shutthebox import CampRules, Rules, camp_odds, duel, questions, simulate, solve
from shutthebox.drawing import charts
from shutthebox.drawing.shapes import Box, Line
from shutthebox.engine.game import PlayedMove
from shutthebox.games.box.board import coach
from shutthebox.games.box.designer.briefs import BRIEFS, OneIn
from shutthebox.games.box.designer.figures import Figures, figures
from shutthebox.games.box.designer.presenter import DesignerPresenter
from shutthebox.games.box.lab import BoxLabPresenter
from shutthebox.games.common.result_charts import score_charts
from shutthebox.maths.estimates import estimate, mean_with_margin, shut_with_margin
from shutthebox.maths.races import Race
from shutthebox.maths.simulation import Simulation
from tests import oracle
from tests.driving import said, tap

# Too big to solve. tests/engine/test_proofs.py shuts it.
MULTIPLY_20 = Rules(4, cards=20)
NINE = Rules(3, cards=9, doubles_end_turn=False)


def reply_to(guess, rules):
    return said(tap(DesignerPresenter(rules, target=10), "guess", guess=guess))


def turns_scoring(scores):
    return Simulation(NINE, "mine", 0, np.array(scores), np.ones(len(scores)))


def test_a_box_that_no_simulated_turn_shut_is_not_called_never():
    assert reply_to("Under 5%", MULTIPLY_20).startswith("Good guess! This box can be shut, but")
    for guess in ("Never", "5% to 20%"):
        reply = reply_to(guess, MULTIPLY_20)
        assert reply.startswith("The simulation suggests “under 5%”, but it cannot be sure.")
    # Wilson's limit for none in 2,000 is 1.96² ÷ (2000 + 1.96²).
    assert "Too rare to see (under 0.19%)" in figures(MULTIPLY_20).facts.values()


def test_a_proof_that_a_box_cannot_be_shut_outranks_a_simulation():
    found = Figures(0, 3, {}, can_be_shut=False, source="Simulated.", shut_margin=0.002)
    assert OneIn(10).reply_to("Never", found) == "Good guess!"
    assert OneIn(10).reply_to("Under 5%", found) == "It is “never”."
    assert shut_with_margin(simulate(Rules(), turns=100, seed=1)) == "Impossible"


def test_either_guess_is_good_where_the_margin_reaches_both():
    found = Figures(0.048, 3.1, {}, True, 0.69, "Simulated.", 0.01, 0.2, 0.02)
    for brief, good in (
        (OneIn(10), ["Under 5%", "5% to 20%"]),
        (BRIEFS["short"], ["2 to 3", "3 to 5"]),
        (BRIEFS["skill"], ["60% to 70%", "70% to 80%"]),
    ):
        assert [one for one in brief.guesses if brief.reply_to(one, found) == "Good guess!"] == good


@pytest.mark.parametrize(
    ("sides", "good"), [(10, ["10% to 20%"]), (5, ["10% to 20%", "20% to 30%"])]
)
def test_an_exact_chance_at_the_end_of_a_range_is_in_it(sides, good):
    brief, found = BRIEFS["one_in_4"], figures(Rules(cards=1, dice=1, sides=sides))
    assert [one for one in brief.guesses if brief.reply_to(one, found) == "Good guess!"] == good


def test_the_lab_and_the_tables_say_too_rare_to_see():
    lab = BoxLabPresenter(MULTIPLY_20, ["biggest_card"], 1)
    tap(lab, "run", count=100)
    facts = dict(tap(lab, "reveal")["panels"][0]["facts"])
    assert facts["Estimated chance of shutting"] == "Too rare to see (under 3.7%)"
    beside = {"": (np.array([0, 100]), estimate(MULTIPLY_20, "biggest_card"))}
    assert score_charts(MULTIPLY_20, beside)[0]["table"]["rows"][0][-1] == "too rare to see"


def test_no_margin_is_zero():
    assert shut_with_margin(turns_scoring([0] * 100)).startswith("Too likely to measure")
    assert turns_scoring([0] * 100).shut_rate_interval.high == 1
    assert turns_scoring([7] * 100).mean_score_interval == (-np.inf, np.inf)
    assert mean_with_margin(turns_scoring([7] * 999 + [8])) == "7.0 ± 0.1"


@pytest.mark.parametrize(("shut", "winner"), [(0, None), (4, None), (5, None), (6, "lucky")])
def test_a_few_shut_boxes_do_not_win_a_race(shut, winner):
    # So many wins and no losses is a fluke 2 times in 2 ** shut: 1 in 16 for five, 1 in 32 for six.
    scores = {"lucky": [0] * shut + [1] * (1000 - shut), "other": [1] * 1000}
    race = Race({name: turns_scoring(some) for name, some in scores.items()}, "shut")
    assert race.winner == winner
    assert race.lead("lucky", "other").high > 0


def test_a_repr_rounds_nothing_to_0_or_100_per_cent():
    assert "under 0.01%" in repr(turns_scoring([0] + [1] * 99_999))
    assert "over 99.99%" in repr(turns_scoring([1] + [0] * 99_999))
    assert "none of these turns" in repr(turns_scoring([1] * 100))
    # Cards 15 to 20 take 28, 21, 15, 10, 6 and 3 of the 343 rolls, and can go in any order.
    rules = Rules(3, cards=20, sides=7, doubles_end_turn=False, dice=3, start=range(15, 21))
    assert solve(rules).shut_chance == pytest.approx(720 * 28 * 21 * 15 * 10 * 6 * 3 / 343**6)
    assert "under 0.0001%" in repr(solve(rules))


def test_a_lead_is_certain_to_win_only_if_it_cannot_be_caught():
    rules = Rules(cards=1, dice=1, sides=12, scoring="concatenate")
    game = duel(rules, 20)
    # A turn scores from 0 to 12, so ten more can make up 119, but nine cannot make up 132.
    catchable, safe = ([0] * 10, [12] * 9 + [11]), ([0] * 11, [12] * 11)
    assert 0 < game.win_chances_from(scores=catchable)[1] < 1e-9
    assert game.win_chances_from(scores=safe) == (1, 0)


def test_the_coach_says_that_no_move_is_better_only_if_none_is():
    best = oracle.best_of_a_turn(NINE, lambda score, is_shut: score, min)
    nearly = 0
    showing = frozenset({1, 3, 6, 8})
    for roll in NINE.rolls():
        means = {move: best(showing - set(move)) for move in NINE.moves(showing, roll)}
        for move, mean in means.items() if len(means) > 1 else ():
            words = coach.last_move(NINE, PlayedMove(showing, roll, move))
            assert ("no move beats" in words) == (mean == min(means.values()))
            nearly += "very nearly" in words
    assert nearly


def test_a_seat_that_the_simulation_cannot_tell_from_the_best_is_right():
    rules = CampRules(players=10, markers=3)
    chances, question = camp_odds(rules).win_chances, questions.best_seat(rules)
    *_, second, first = sorted(range(10), key=chances.__getitem__)
    assert chances[first] - chances[second] < 2 * camp_odds(rules).margin
    assert question.why_not(f"Seat {second + 1}") is None
    assert question.why_not("Seat 1")
    assert questions.best_seat(CampRules(players=3)).why_not("Seat 2")


def test_a_line_is_whole_and_within_its_axis():
    points = [(1, 1.0), (2, 0.5), (3, 2 / 3), (10, 0.2), (100, 0.07), (1000, 0.07)]
    picture = charts.settling("turns", "share", [charts.Series("shut", points)], "")
    drawn = [one for one in picture.shapes if isinstance(one, Line) and one.weight == 2.2]
    *segments, _key = drawn
    assert len(segments) == len(points) - 1
    assert all(charts.TOP <= one.y <= charts.BOTTOM for one in segments)


def test_a_rare_result_still_has_a_bar_that_can_be_seen():
    picture = charts.bars("score", "share", ["0", "1", "2"], [1e-5, 0, 1 - 1e-5], None, 1)
    heights = [one.height for one in picture.shapes if isinstance(one, Box)]
    assert len(heights) == 2
    assert min(heights) >= 1
