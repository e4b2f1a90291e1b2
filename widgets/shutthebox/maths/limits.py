"""How much work an exact answer would be, known before any of it is done. It needs no NumPy."""

from typing import NamedTuple

from ..engine.errors import OwnRulesError, TooBigError
from ..engine.own_rules import Remembered, too_many_cards_for
from ..engine.rules import Rules
from ..engine.sums import SMALL_BOX
from ..locale import grouped, say, say_count

# A step is one move tried in one position. docs/benchmarks.md gives these limits in seconds.
MOST_STEPS, MOST_STEPS_IN_FRACTIONS, QUICK_STEPS = 400_000_000, 60_000_000, 8_000_000
MOST_CARDS_IN_FRACTIONS = 16
# A question is one call to someone's own function or subclass.
MOST_QUESTIONS, QUICK_QUESTIONS = 2_000_000, 200_000
MOST_DUEL_STEPS, QUICK_DUEL_STEPS = 1_000_000_000, 40_000_000


def expect_solvable(rules: Rules, exact: bool = False) -> None:
    if why := why_too_big(rules):
        raise TooBigError(why)
    # A function that takes long to ask is asked only now.
    if rules.own_function and not rules.own_methods and _steps(rules) > MOST_STEPS:
        raise TooBigError(_too_many(_steps(rules)))
    cards = len(rules.full_box)
    if not exact or cards <= SMALL_BOX:
        return
    if cards > MOST_CARDS_IN_FRACTIONS or steps(rules) > MOST_STEPS_IN_FRACTIONS:
        raise TooBigError(
            f"These rules are too big for exact=True: the limit is {MOST_CARDS_IN_FRACTIONS} "
            f"cards and {MOST_STEPS_IN_FRACTIONS:,} steps. Leave it out, to get decimals."
        )


def why_too_big(rules: Rules) -> str:
    """Empty if the rules can be solved."""
    if rules.own_methods and len(rules.full_box) > SMALL_BOX:
        return too_many_cards_for(rules.class_name)
    if questions(rules) > MOST_QUESTIONS:
        # Translators: {code} names someone's own rules, in Python. Sides are those of the dice.
        return say_count(
            "An exact answer would ask {code} {count} question, and the limit is {limit}. "
            "Use fewer cards, dice or sides.",
            "An exact answer would ask {code} {count} questions, and the limit is {limit}. "
            "Use fewer cards, dice or sides.",
            questions(rules),
            count=grouped(questions(rules)),
            code=rules.own_code,
            limit=grouped(MOST_QUESTIONS),
        )
    return _too_many(steps(rules)) if steps(rules) > MOST_STEPS else ""


def _too_many(steps: int) -> str:
    # Translators: Steps of a calculation. Sides are those of the dice.
    return say_count(
        "An exact answer for these rules would take {count} step, and the limit is {limit}. "
        "Use fewer cards, dice or sides, or simulate a simple strategy.",
        "An exact answer for these rules would take {count} steps, and the limit is {limit}. "
        "Use fewer cards, dice or sides, or simulate a simple strategy.",
        steps,
        count=grouped(steps),
        limit=grouped(MOST_STEPS),
    )


def is_long_to_solve(rules: Rules) -> bool:
    """Whether someone would notice the wait."""
    if questions(rules) > QUICK_QUESTIONS:
        return True
    can_be_long = len(rules.full_box) > SMALL_BOX or bool(rules.own_function)
    return can_be_long and steps(rules) > QUICK_STEPS


def questions(rules: Rules) -> int:
    if not (rules.own_function or rules.own_methods):
        return 0
    return int(sum(rules.sides**count for count in rules.dice_counts) * 2**rules.cards)


def steps(rules: Rules) -> int:
    """0 where someone's own code would take long to tell, or has a fault for the solver to name."""
    if rules.own_methods or questions(rules) > QUICK_QUESTIONS:
        return 0
    try:
        return _steps(rules)
    except OwnRulesError:
        return 0


def _steps(rules: Rules) -> int:
    return int(_moves_of(rules).moves * 2 ** len(rules.full_box))


def duel_steps(rules: Rules, turns: int) -> int:
    """Each turn is solved once for every lead that a player could have by then."""
    box = rules.full_box
    if rules.scores_the_dice:
        scores, highest = rules.sides**rules.dice + 1, rules.score(box, (rules.sides,) * rules.dice)
    else:
        scores, highest = 2 ** len(box), rules.score_unchecked(box, (1,) * rules.dice)
    leads = 0
    for played in range(2 * turns):
        # A lead that cannot be caught is as good as any bigger one.
        leads += min(scores**played, min(played, 2 * turns - played) * abs(int(highest)) + 3)
    # Measured: a kind of roll costs about two steps, and few moves can be made in any one position.
    kinds = _moves_of(rules).kinds if steps(rules) else questions(rules) // 2**rules.cards
    return int(leads * (2 * kinds * 2 ** len(box) + steps(rules) // 30))


def why_no_duel(rules: Rules, turns: int) -> str:
    """Empty if playing to win can be worked out."""
    if why := why_too_big(rules):
        return why
    if len(rules.full_box) > MOST_CARDS_IN_FRACTIONS or duel_steps(rules, turns) > MOST_DUEL_STEPS:
        # Translators: {cards} is always 16, and {steps}, which are steps of a calculation,
        # 1,000,000,000.
        return say(
            "These rules and turns are too big to play to win exactly: the limit is "
            "{cards} cards and {steps} steps. Use fewer turns or cards, or a scoring "
            "with smaller scores.",
            cards=MOST_CARDS_IN_FRACTIONS,
            steps=grouped(MOST_DUEL_STEPS),
        )
    return ""


def is_long_to_duel(rules: Rules, turns: int) -> bool:
    return is_long_to_solve(rules) or duel_steps(rules, turns) > QUICK_DUEL_STEPS


class _Size(NamedTuple):
    kinds: int
    moves: int


def _count_moves(rules: Rules) -> _Size:
    way, box = rules.way, rules.full_box
    kinds = [kind for count in rules.dice_counts for kind in rules.kinds_of_roll(count)]
    rolls = [roll for roll, *_ in kinds if not rules.stops_on(roll)]
    # A roll with no move is a step too.
    moves = sum(way.count_moves(roll, box, rules.most_cards) or 1 for roll in rolls)
    return _Size(len(kinds), moves)


_moves_of = Remembered(_count_moves, most=64)
