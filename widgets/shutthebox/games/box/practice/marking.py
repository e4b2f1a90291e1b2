"""Practice's mark in the teacher's grid of pupils. The grid of facts has the longer story."""

from ....runtime.marks import WRONG_TRIES_WHEN_STUCK, Mark, Slip, State
from .progress import OVERNIGHT, Progress
from .skills import FACTS


def mark_for(progress: Progress, has_begun: bool, wrong_in_a_row: int) -> Mark:
    """Only the latest day's slips are listed."""
    latest = max((tries[-1].when for tries in progress.tries.values()), default=0)
    misses = [
        (FACTS[key], one.cards)
        for key, tries in progress.tries.items()
        for one in tries
        if not one.is_right and one.when > latest - OVERNIGHT
    ]
    slips = tuple(Slip(fact.slip(cards), fact.example_of(cards)) for fact, cards in misses)
    if wrong_in_a_row >= WRONG_TRIES_WHEN_STUCK:
        state = State.STUCK
    elif progress.rounds:
        state = State.RIGHT_IN_THE_END if slips else State.RIGHT_FIRST_TIME
    else:
        state = State.WORKING if has_begun else State.NOT_STARTED
    return Mark(state, slips=slips, wrong_in_a_row=wrong_in_a_row)
