"""The coach: the chance of the next roll, how a move compares with the best, and a review."""

from collections.abc import Sequence

from ...engine.game import Step, Turn
from ...engine.own_rules import allowed_moves, possible_rolls
from ...engine.rules import Cards, Rules
from ...engine.words import listed, percent
from ...maths.solver import solve

# Differences smaller than this show as 0.0, so they are not called mistakes.
TOO_SMALL = 0.05


def next_roll(rules: Rules, showing: Cards) -> str:
    rolls = possible_rolls(rules, rules.dice_count(showing))
    good = len([roll for roll in rolls if allowed_moves(rules, showing, roll)])
    return f"Next roll: {good} of the {len(rolls)} rolls let you go ({percent(good / len(rolls))})."


def last_move(rules: Rules, step: Step) -> str:
    ranked = solve(rules).rank(step.showing, step.roll)
    best, chosen = ranked[0], next(one for one in ranked if one.move == step.move)
    if len(ranked) == 1:
        return f"{listed(step.move)} was the only move."
    if chosen.mean_score - best.mean_score < TOO_SMALL:
        return f"Good choice: no move beats {listed(step.move)}."
    return (
        f"Turning over {listed(best.move)} was better. That leads to a score of "
        f"{best.mean_score:,.1f} on average, and this move to {chosen.mean_score:,.1f}."
    )


def review(rules: Rules, turn: Turn) -> list[str]:
    """Splits the score into what best play expects, what the choices cost, and luck."""
    start = turn.steps[0].showing if turn.steps else turn.left
    # Rounded first, so that the three figures on the page add up to the score.
    expected = round(float(solve(rules).mean_score_from(start)), 1)
    costs = _costs(rules, turn.steps)
    choices = round(sum(costs), 1)
    luck = round(turn.score - expected - choices, 1)
    lines = [f"Best play scores {expected:,.1f} on average. This turn scored {turn.score:,}."]
    if choices:
        worst = turn.steps[costs.index(max(costs))]
        better = solve(rules).rank(worst.showing, worst.roll)[0].move
        lines.append(
            f"Choices added {choices:,.1f}. With a roll of {listed(worst.roll)}, "
            f"{listed(better)} was better than {listed(worst.move)}."
        )
    elif turn.steps:
        lines.append("Choices added nothing: well played.")
    else:
        lines.append("Choices added nothing.")
    if luck:
        lines.append(
            f"Bad luck added {luck:,.1f}." if luck > 0 else f"Good luck took off {-luck:,.1f}."
        )
    return lines


def _costs(rules: Rules, steps: Sequence[Step]) -> list[float]:
    solution = solve(rules)
    return [
        float(
            solution.mean_score_from(showing.difference(move))
            - solution.rank(showing, roll)[0].mean_score
        )
        for showing, roll, move in steps
    ]
