"""Says which calculations are too big to start, and which are long jobs. It needs no NumPy."""

from ..engine.errors import TooBigError
from ..engine.own_rules import too_many_cards_for
from ..engine.rules import Rules
from ..engine.sums import SMALL_BOX
from ..locale import grouped, say, say_count
from .sizes import (
    MEGABYTE,
    duel_bytes,
    duel_operations,
    operations,
    operations_after_asking,
    solve_bytes,
)
from .sizes import QUICK_CALLS as QUICK_CALLS
from .sizes import own_code_calls as own_code_calls

# docs/benchmarks.md gives these limits in seconds.
MOST_OPERATIONS, MOST_EXACT_OPERATIONS, QUICK_OPERATIONS = 400_000_000, 60_000_000, 8_000_000
MOST_EXACT_CARDS = 16
MOST_CALLS = 2_000_000
MOST_DUEL_OPERATIONS, QUICK_DUEL_OPERATIONS = 1_000_000_000, 40_000_000
# The memory for one job. With Python, NumPy and cached answers, a process stays within 1 GiB.
MOST_BYTES = 500 * MEGABYTE


def expect_room_for(size: int) -> None:
    """Raises a `TooBigError` if a job needs more bytes than are allowed."""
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
    # `why_too_big` skips an own function that is slow to measure, so it is measured here.
    if (
        rules.own_function
        and not rules.own_methods
        and operations_after_asking(rules) > MOST_OPERATIONS
    ):
        raise TooBigError(_too_many(operations_after_asking(rules)))
    cards = len(rules.full_box)
    is_too_big = cards > MOST_EXACT_CARDS or operations(rules) > MOST_EXACT_OPERATIONS
    if exact and cards > SMALL_BOX and is_too_big:
        raise TooBigError(
            f"These rules are too big for exact=True: the limit is {MOST_EXACT_CARDS} "
            f"cards and {MOST_EXACT_OPERATIONS:,} operations. Leave it out, to get decimals."
        )
    expect_room_for(solve_bytes(rules, exact))


def why_too_big(rules: Rules) -> str:
    """Says why the rules are too big to solve. Empty if they can be solved."""
    if rules.own_methods and len(rules.full_box) > SMALL_BOX:
        return too_many_cards_for(rules.class_name)
    if own_code_calls(rules) > MOST_CALLS:
        # Translators: {code} names someone's own rules, in Python. Sides are those of the dice.
        return say_count(
            "An exact answer would ask {code} {count} question, and the limit is {limit}. "
            "Use fewer cards, dice or sides.",
            "An exact answer would ask {code} {count} questions, and the limit is {limit}. "
            "Use fewer cards, dice or sides.",
            own_code_calls(rules),
            count=grouped(own_code_calls(rules)),
            code=rules.own_code,
            limit=grouped(MOST_CALLS),
        )
    if operations(rules) > MOST_OPERATIONS:
        return _too_many(operations(rules))
    return _why_no_room(solve_bytes(rules))


def _too_many(operations: int) -> str:
    # Translators: Operations are the small steps of a calculation. Sides are those of the dice.
    return say_count(
        "An exact answer for these rules would take {count} operation, and the limit is {limit}. "
        "Use fewer cards, dice or sides, or simulate a simple strategy.",
        "An exact answer for these rules would take {count} operations, and the limit is {limit}. "
        "Use fewer cards, dice or sides, or simulate a simple strategy.",
        operations,
        count=grouped(operations),
        limit=grouped(MOST_OPERATIONS),
    )


def is_long_to_solve(rules: Rules) -> bool:
    """Whether solving takes long enough for someone to notice the wait."""
    if own_code_calls(rules) > QUICK_CALLS:
        return True
    can_be_long = len(rules.full_box) > SMALL_BOX or bool(rules.own_function)
    return can_be_long and operations(rules) > QUICK_OPERATIONS


def why_no_duel(rules: Rules, turns: int) -> str:
    """Says why playing to win is too big to work out. Empty if it can be worked out."""
    if why := why_too_big(rules):
        return why
    if (
        len(rules.full_box) > MOST_EXACT_CARDS
        or duel_operations(rules, turns) > MOST_DUEL_OPERATIONS
    ):
        # Translators: {cards} is always 16, and {operations}, which are the small steps of a
        # calculation, 1,000,000,000.
        return say(
            "These rules and turns are too big to play to win exactly: the limit is "
            "{cards} cards and {operations} operations. Use fewer turns or cards, or a scoring "
            "with smaller scores.",
            cards=MOST_EXACT_CARDS,
            operations=grouped(MOST_DUEL_OPERATIONS),
        )
    return _why_no_room(duel_bytes(rules, turns))


def is_long_to_duel(rules: Rules, turns: int) -> bool:
    """Whether working out how to play to win takes long enough for someone to notice."""
    return is_long_to_solve(rules) or duel_operations(rules, turns) > QUICK_DUEL_OPERATIONS
