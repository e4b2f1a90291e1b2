"""What the coach says: the next roll's chance, how a move compares with the best, and a review."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from ....engine.dice import Roll
from ....engine.game import PlayedMove, Turn
from ....engine.own_rules import has_a_move, possible_rolls
from ....engine.rules import Cards, Rules
from ....engine.words import percent, rounded
from ....locale import grouped, listed, say, say_count, sentences
from ....maths.estimates import best_estimate
from ....maths.limits import why_too_big
from ....maths.solver import Solution, solve
from . import dice_advice
from .solving import DuelPosition, from_here

# Differences smaller than these show as 0.0, so they are not called mistakes.
TOO_SMALL, TOO_SMALL_A_CHANCE = 0.05, 0.0005
# A difference smaller than this is only floating-point error.
NO_DIFFERENCE = 1e-9


class Cost(NamedTuple):
    """What one choice added to the score, on average."""

    points: float
    advice: str


def next_roll(rules: Rules, showing: Cards) -> str:
    good, every = _rolls_that_work(rules, showing, rules.dice_count(showing))
    # Translators: Of the {count} ways that the dice can land, {good} give a move. No word can
    # agree with {good}. {chance} is a percentage.
    return say_count(
        "Next roll: {good} of the {count} roll lets you go ({chance}).",
        "Next roll: {good} of the {count} rolls let you go ({chance}).",
        every,
        good=good,
        chance=percent(good / every),
    )


def before_a_roll(rules: Rules, showing: Cards, played: PlayedMove | None) -> list[str]:
    lines = [last_move(rules, played)] if played else []
    if len(rules.dice_choices(showing)) == 1:
        return [*lines, next_roll(rules, showing)]
    return lines + _which_dice(rules, showing)


def to_win(
    rules: Rules, showing: Cards, played: PlayedMove | None, duel: DuelPosition
) -> tuple[list[str], tuple[float, float]]:
    """Gives any advice that differs from that for a low score, and each player's chance."""
    lines = _move_to_win(rules, played, duel) if played else []
    if len(rules.dice_choices(showing)) > 1:
        lines += _dice_to_win(rules, showing, duel)
    return lines, duel.solved(rules).win_chances_from(showing, duel.scores)


def last_move(rules: Rules, played: PlayedMove) -> str:
    if not (solution := _solved(rules, played.showing)):
        # Translators: The coach is speaking.
        return say(
            "With so many cards showing, there are too many ways to play for me to check them."
        )
    ranked = solution.rank(played.showing, played.roll)
    best, chosen = ranked[0], next(option for option in ranked if option.move == played.move)
    if len(ranked) == 1:
        # Translators: {cards} is the numbers on one or more cards, such as "3 and 5".
        return say("{cards} was the only move.", cards=listed(played.move))
    if chosen.mean_score - best.mean_score < NO_DIFFERENCE:
        # Translators: {cards} is the numbers on the cards that were chosen, such as "3 and 5".
        return say("Good choice: no move beats {cards}.", cards=listed(played.move))
    if chosen.mean_score - best.mean_score < TOO_SMALL:
        # Translators: {cards} is the numbers on the cards that were chosen, such as "3 and 5".
        return say("Good choice: {cards} is very nearly the best move.", cards=listed(played.move))
    # Translators: {cards} is the best move, such as "3 and 5". The other values are mean scores,
    # such as 12.5. Low scores are good.
    return say(
        "Turning over {cards} was better. That leads to a score of {best} on average, "
        "and this move to {chosen}.",
        cards=listed(best.move),
        best=_points(best.mean_score),
        chosen=_points(chosen.mean_score),
    )


def review(rules: Rules, turn: Turn) -> list[str]:
    """Splits the score into what best play expects, what the choices cost, and luck."""
    start = turn.steps[0].showing if turn.steps else turn.left
    # Translators: A turn is one player's go.
    scored = say("This turn scored {score}.", score=grouped(turn.score))
    if not (solution := _solved(rules, start)):
        found = best_estimate(from_here(rules, start))
        # Translators: "Simple play" is following a rule of thumb. {mean} is such as "12.5 ± 0.2".
        simple = say("Simple play scores {mean} on average.", mean=found.mean_in_words)
        return [sentences(simple, scored), found.source]
    # Rounded first, so that the three figures on the page add up to the score.
    expected = round(float(solution.mean_score_from(start)), 1)
    costs = _costs(solution, turn)
    choices = round(sum(cost.points for cost in costs), 1)
    luck = round(turn.score - expected - choices, 1)
    # Translators: "Best play" is always making the best move. {mean} is such as 12.5.
    best_play = say("Best play scores {mean} on average.", mean=_points(expected))
    lines: list[str] = [sentences(best_play, scored)]
    if choices:
        worst = max(costs, key=lambda cost: cost.points)
        # Translators: The player's choices made the score worse by {points}, such as 1.5.
        added = say("Choices added {points}.", points=_points(choices))
        lines.append(sentences(added, worst.advice))
    elif any(cost.points >= NO_DIFFERENCE for cost in costs):
        # Translators: The player's choices made the score worse by less than 0.05.
        lines.append(say("Choices added almost nothing: well played."))
    elif turn.steps:
        # Translators: The player's choices made the score no worse.
        lines.append(say("Choices added nothing: well played."))
    else:
        # Translators: The player had no move to choose, so none made the score worse.
        lines.append(say("Choices added nothing."))
    if luck > 0:
        # Translators: It made the score worse by {points}, such as 1.5.
        lines.append(say("Bad luck added {points}.", points=_points(luck)))
    elif luck < 0:
        # Translators: It made the score better by {points}, such as 1.5.
        lines.append(say("Good luck took off {points}.", points=_points(-luck)))
    return lines


def _solved(rules: Rules, showing: Cards) -> Solution | None:
    """Solves the game from these cards on, unless that is too big."""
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
    means = {option.dice: option.mean_score for option in ranked}
    for dice in rules.dice_choices(showing):
        good, every = _rolls_that_work(rules, showing, dice)
        lines.append(dice_advice.rolls_that_work(dice, good, every))
        if means:
            # Translators: "That" is rolling so many dice. {mean} is such as 2.5.
            mean = say("That leads to a score of {mean} on average.", mean=_points(means[dice]))
            lines[-1] = sentences(lines[-1], mean)
    if ranked and ranked[1].mean_score - ranked[0].mean_score < TOO_SMALL:
        # Translators: The two choices are almost equally good.
        lines.append(say("So there is almost nothing in it."))
    elif ranked:
        lines.append(dice_advice.FOR_A_LOW_SCORE[ranked[0].dice])
    return lines


def _move_to_win(rules: Rules, played: PlayedMove, duel: DuelPosition) -> list[str]:
    """Says nothing unless winning calls for another move than a low score does."""
    ranked = duel.solved(rules).rank(played.showing, played.roll, duel.scores)
    best, lowest = ranked[0], solve(rules).rank(played.showing, played.roll)[0].move
    if best.win_chance - dict(ranked)[lowest] < TOO_SMALL_A_CHANCE:
        return []
    if best.move == played.move:
        return [say("With these scores, though, that move gave the best chance of winning!")]
    # Translators: {cards} is a move: the numbers on one or more cards, such as "3 and 5".
    advice = say(
        "With these scores, though, {cards} gave the best chance of winning.",
        cards=listed(best.move),
    )
    return [advice]


def _dice_to_win(rules: Rules, showing: Cards, duel: DuelPosition) -> list[str]:
    best, other = duel.solved(rules).rank_dice(showing, duel.scores)
    is_the_same = best.dice == solve(rules).rank_dice(showing)[0].dice
    if is_the_same or best.win_chance - other.win_chance < TOO_SMALL_A_CHANCE:
        return []
    return [dice_advice.to_win(best.dice, best.win_chance, other.win_chance)]


def _costs(solution: Solution, turn: Turn) -> list[Cost]:
    """Lists the cost of each move in a turn, and of each choice of how many dice to roll."""
    rolled: Sequence[tuple[Cards, Roll]] = [played[:2] for played in turn.steps]
    if turn.left:
        rolled = [*rolled, (turn.left, turn.roll)]
    costs = []
    for showing, roll, move in turn.steps:
        best = solution.rank(showing, roll)[0]
        points = float(solution.mean_score_from(showing.difference(move)) - best.mean_score)
        # Translators: {dice} is what the dice showed, such as "3 and 5". {best} and {chosen} are
        # moves: the numbers on one or more cards, such as "8" or "1 and 7".
        advice: str = say(
            "With a roll of {dice}, {best} was better than {chosen}.",
            dice=listed(roll),
            best=listed(best.move),
            chosen=listed(move),
        )
        costs.append(Cost(points, advice))
    for showing, roll in rolled if solution.rules.one_die_choice else ():
        ranked = solution.rank_dice(showing)
        chosen = next(option for option in ranked if option.dice == len(roll))
        advice = dice_advice.was_better(ranked[0].dice, showing)
        costs.append(Cost(float(chosen.mean_score - ranked[0].mean_score), advice))
    return costs
