"""The picture beside the board: what this roll means, in the variation being played."""

from ... import pictures
from ...engine.dice import Roll
from ...engine.rules import Move, Rules
from .words import dice_sum


def roll_picture(rules: Rules, roll: Roll, chosen: Move, totals: bool) -> pictures.Picture:
    if (target := rules.target(roll)) is None:
        if rules.variation == 2 and len(roll) == 2:
            return pictures.three_choices(roll[0], roll[1], top=2 * rules.sides)
        return pictures.beside(*map(pictures.dots, roll), gap=50)
    if rules.variation == 4 and len(roll) == 2:
        return pictures.array(roll[0], roll[1], chosen)
    return pictures.bar_model(chosen, target, "" if totals else dice_sum(rules, roll))


def score_picture(score: int) -> pictures.Picture | None:
    return pictures.tens_and_ones(score) if 0 < score < 100 else None
