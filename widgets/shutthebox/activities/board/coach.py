"""The coach: the chance of the next roll, how a move compares with the best, and a review."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from ...engine.dice import Roll
from ...engine.game import Step, Turn
from ...engine.own_rules import has_a_move, possible_rolls
from ...engine.rules import Cards, Rules
from ...engine.words import listed, percent, rounded
from ...maths.estimates import best_estimate
from ...maths.limits import why_too_big
from ...maths.solver import Solution, solve
from .thinking import Contest, from_here

# Differences smaller than these show as 0.0, so they are not called mistakes.
TOO_SMALL, TOO_SMALL_A_CHANCE = 0.05, 0.0005
DICE = {1: "one die", 2: "two dice", 3: "three dice"}


class Cost(NamedTuple):
    """What one choice added to the score, on average."""

    points: float
    advice: str


def next_roll(rules: Rules, showing: Cards) -> str:
    good, every = _rolls_that_work(rules, showing, rules.dice_count(showing))
    return f"Next roll: {good} of the {every} rolls let you go ({percent(good / every)})."


def before_a_roll(rules: Rules, showing: Cards, step: Step | None) -> list[str]:
    lines = [last_move(rules, step)] if step else []
    if len(rules.dice_choices(showing)) == 1:
        return [*lines, next_roll(rules, showing)]
    return lines + _which_dice(rules, showing)


def to_win(
    rules: Rules, showing: Cards, step: Step | None, contest: Contest
) -> tuple[list[str], tuple[float, float]]:
    """Any advice that differs from that for a low score, and each player's chance."""
    lines = _move_to_win(rules, step, contest) if step else []
    if len(rules.dice_choices(showing)) > 1:
        lines += _dice_to_win(rules, showing, contest)
    return lines, contest.solved(rules).win_chances_from(showing, contest.scores)


def last_move(rules: Rules, step: Step) -> str:
    if not (solution := _solved(rules, step.showing)):
        return "With so many cards showing, there are too many ways to play for me to check them."
    ranked = solution.rank(step.showing, step.roll)
    best, chosen = ranked[0], next(one for one in ranked if one.move == step.move)
    if len(ranked) == 1:
        return f"{listed(step.move)} was the only move."
    if chosen.mean_score - best.mean_score < TOO_SMALL:
        return f"Good choice: no move beats {listed(step.move)}."
    return (
        f"Turning over {listed(best.move)} was better. That leads to a score of "
        f"{_points(best.mean_score)} on average, and this move to {_points(chosen.mean_score)}."
    )


def review(rules: Rules, turn: Turn) -> list[str]:
    """Splits the score into what best play expects, what the choices cost, and luck."""
    start = turn.steps[0].showing if turn.steps else turn.left
    if not (solution := _solved(rules, start)):
        found = best_estimate(from_here(rules, start))
        scored = f"This turn scored {turn.score:,}."
        return [f"Simple play scores {found.mean_in_words} on average. {scored}", found.source]
    # Rounded first, so that the three figures on the page add up to the score.
    expected = round(float(solution.mean_score_from(start)), 1)
    costs = _costs(solution, turn)
    choices = round(sum(cost.points for cost in costs), 1)
    luck = round(turn.score - expected - choices, 1)
    lines = [f"Best play scores {_points(expected)} on average. This turn scored {turn.score:,}."]
    if choices:
        worst = max(costs, key=lambda cost: cost.points)
        lines.append(f"Choices added {_points(choices)}. {worst.advice}")
    elif turn.steps:
        lines.append("Choices added nothing: well played.")
    else:
        lines.append("Choices added nothing.")
    if luck > 0:
        lines.append(f"Bad luck added {_points(luck)}.")
    elif luck < 0:
        lines.append(f"Good luck took off {_points(-luck)}.")
    return lines


def _solved(rules: Rules, showing: Cards) -> Solution | None:
    smaller = from_here(rules, showing)
    return None if why_too_big(smaller) else solve(smaller)


def _points(mean: float | Fraction) -> str:
    return rounded(float(mean), 1)


def _rolls_that_work(rules: Rules, showing: Cards, dice: int) -> tuple[int, int]:
    rolls = possible_rolls(rules, dice)
    return len([roll for roll in rolls if has_a_move(rules, showing, roll)]), len(rolls)


def _which_dice(rules: Rules, showing: Cards) -> list[str]:
    solution, lines = _solved(rules, showing), []
    ranked = solution.rank_dice(showing) if solution else []
    means = {one.dice: one.mean_score for one in ranked}
    for dice in rules.dice_choices(showing):
        good, every = _rolls_that_work(rules, showing, dice)
        lines.append(f"With {DICE[dice]}, {good} of the {every} rolls let you go.")
        if means:
            lines[-1] += f" That leads to a score of {_points(means[dice])} on average."
    if ranked and ranked[1].mean_score - ranked[0].mean_score < TOO_SMALL:
        lines.append("So there is almost nothing in it.")
    elif ranked:
        lines.append(f"So for a low score, roll {DICE[ranked[0].dice]}.")
    return lines


def _move_to_win(rules: Rules, step: Step, contest: Contest) -> list[str]:
    """Only where winning calls for another move than a low score does."""
    ranked = contest.solved(rules).rank(step.showing, step.roll, contest.scores)
    best, lowest = ranked[0], solve(rules).rank(step.showing, step.roll)[0].move
    if best.win_chance - dict(ranked)[lowest] < TOO_SMALL_A_CHANCE:
        return []
    if best.move == step.move:
        return ["With these scores, though, that move gave the best chance of winning!"]
    return [f"With these scores, though, {listed(best.move)} gave the best chance of winning."]


def _dice_to_win(rules: Rules, showing: Cards, contest: Contest) -> list[str]:
    best, other = contest.solved(rules).rank_dice(showing, contest.scores)
    is_the_same = best.dice == solve(rules).rank_dice(showing)[0].dice
    if is_the_same or best.win_chance - other.win_chance < TOO_SMALL_A_CHANCE:
        return []
    chances = f"{percent(best.win_chance)} against {percent(other.win_chance)}"
    return [f"But to win with these scores, roll {DICE[best.dice]}: the chance is {chances}."]


def _costs(solution: Solution, turn: Turn) -> list[Cost]:
    rolled: Sequence[tuple[Cards, Roll]] = [step[:2] for step in turn.steps]
    if turn.left:
        rolled = [*rolled, (turn.left, turn.roll)]
    costs = []
    for showing, roll, move in turn.steps:
        best = solution.rank(showing, roll)[0]
        points = float(solution.mean_score_from(showing.difference(move)) - best.mean_score)
        better = f"{listed(best.move)} was better than {listed(move)}"
        costs.append(Cost(points, f"With a roll of {listed(roll)}, {better}."))
    for showing, roll in rolled if solution.rules.one_die_choice else ():
        ranked = solution.rank_dice(showing)
        chosen = next(one for one in ranked if one.dice == len(roll))
        cards, better = listed(sorted(showing)), DICE[ranked[0].dice]
        advice = f"With {cards} showing, it was better to roll {better}."
        costs.append(Cost(float(chosen.mean_score - ranked[0].mean_score), advice))
    return costs
