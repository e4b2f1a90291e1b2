"""The picture beside the board: what this roll means, in the variation being played."""

from collections.abc import Callable
from functools import lru_cache, partial

from .... import pictures
from ....engine.dice import Roll
from ....engine.own_rules import RulesCache
from ....engine.rules import Move, Rules
from ....engine.variations import AnyOperation

CACHED_PICTURES, CACHED_RULES = 512, 2


def roll_svg(rules: Rules, roll: Roll, chosen: Move, totals: bool) -> str:
    """`totals` is whether the picture may give away what the dice come to."""
    return _drawer_for(rules)(roll, chosen, totals)


@partial(RulesCache, maxsize=CACHED_RULES)
def _drawer_for(rules: Rules) -> Callable[[Roll, Move, bool], str]:
    """Caches the pictures, as each tap needs one and a whole class meets the same few rolls."""
    return lru_cache(CACHED_PICTURES)(lambda *shown: _roll_picture(rules, *shown).svg())


def _roll_picture(rules: Rules, roll: Roll, chosen: Move, totals: bool) -> pictures.Picture:
    style, target = rules.move_rule.picture, rules.target(roll)
    if style == "number lines" and len(roll) == 2:
        return pictures.three_choices(roll[0], roll[1], top=2 * rules.sides)
    if style == "array" and len(roll) == 2:
        return pictures.array(roll[0], roll[1], chosen)
    if isinstance(move_rule := rules.move_rule, AnyOperation):
        return _operations(move_rule.operations(roll), chosen, totals)
    if style == "array" and len(roll) == 3 and target is not None:
        return pictures.bar_model(chosen, target, rules.move_rule.roll_sentence(roll, totals, True))
    if style != "dots" and target is not None:
        return pictures.bar_model(chosen, target, "" if totals else rules.move_rule.read_dice(roll))
    return pictures.beside(*map(pictures.dots, roll), gap=50)


def _operations(answers: dict[str, int], chosen: Move, totals: bool) -> pictures.Picture:
    if len(answers) == 1:
        return pictures.bar_model(chosen, max(answers.values()))
    lines = [f"{name} = {answer if totals else '?'}" for name, answer in answers.items()]
    listing = pictures.above(*(pictures.caption(line, 20) for line in lines), gap=2)
    return pictures.beside(listing, pictures.cards(chosen), gap=24) if chosen else listing


def score_svg(score: int) -> str:
    return pictures.tens_and_ones(int(score)).svg() if score in range(1, 100) else ""
