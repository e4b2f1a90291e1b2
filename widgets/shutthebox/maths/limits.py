"""Which jobs are too big to start, and which are long enough to notice. It needs no NumPy."""

from ..engine.errors import TooBigError
from ..engine.own_rules import too_many_cards_for
from ..engine.rules import Rules
from ..engine.sums import SMALL_BOX
from ..locale import grouped, say, say_count
from .sizes import (
    MEGABYTE,
    duel_bytes,
    duel_steps,
    solve_bytes,
    steps,
    steps_after_asking,
)
from .sizes import QUICK_QUESTIONS as QUICK_QUESTIONS
from .sizes import questions as questions

# docs/benchmarks.md gives these limits in seconds.
MOST_STEPS, MOST_STEPS_IN_FRACTIONS, QUICK_STEPS = 400_000_000, 60_000_000, 8_000_000
MOST_CARDS_IN_FRACTIONS = 16
MOST_QUESTIONS = 2_000_000
MOST_DUEL_STEPS, QUICK_DUEL_STEPS = 1_000_000_000, 40_000_000
# For one job. With Python, NumPy and the cached answers to earlier jobs, that is within 1 GiB.
MOST_BYTES = 500 * MEGABYTE


def expect_room_for(size: int) -> None:
    if why := _why_no_room(size):
        raise TooBigError(why)


def _why_no_room(size: int) -> str:
    if size <= MOST_BYTES:
        return ""
    # Translators: A calculation is too big. Sides are those of the dice.
    return say(
        "This would need about {needed} MB of memory, and the limit is {limit} MB. "
        "Use fewer cards, dice, sides or turns.",
        needed=grouped(-(-size // MEGABYTE)),
        limit=grouped(MOST_BYTES // MEGABYTE),
    )


def expect_solvable(rules: Rules, exact: bool = False) -> None:
    if why := why_too_big(rules):
        raise TooBigError(why)
    # A function that takes long to ask is asked only now.
    if rules.own_function and not rules.own_methods and steps_after_asking(rules) > MOST_STEPS:
        raise TooBigError(_too_many(steps_after_asking(rules)))
    cards = len(rules.full_box)
    is_too_big = cards > MOST_CARDS_IN_FRACTIONS or steps(rules) > MOST_STEPS_IN_FRACTIONS
    if exact and cards > SMALL_BOX and is_too_big:
        raise TooBigError(
            f"These rules are too big for exact=True: the limit is {MOST_CARDS_IN_FRACTIONS} "
            f"cards and {MOST_STEPS_IN_FRACTIONS:,} steps. Leave it out, to get decimals."
        )
    expect_room_for(solve_bytes(rules, exact))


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
    if steps(rules) > MOST_STEPS:
        return _too_many(steps(rules))
    return _why_no_room(solve_bytes(rules))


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
    return _why_no_room(duel_bytes(rules, turns))


def is_long_to_duel(rules: Rules, turns: int) -> bool:
    return is_long_to_solve(rules) or duel_steps(rules, turns) > QUICK_DUEL_STEPS
