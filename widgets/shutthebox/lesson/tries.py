"""A pupil's wrong tries at a hunt, a grid or a board, kept so that they can be marked again."""

from collections.abc import Callable
from typing import Any

from ..runtime.marks import WRONG_TRIES_WHEN_STUCK, Mark, Slip, State

# Stands for a run of right tries, between wrong ones.
RIGHT = None


class Tries:
    """Keeps each wrong try in the form in which it is saved, with the slip that it shows."""

    def __init__(self, judge: Callable[[Any], Slip | None], most: int = 40) -> None:
        """`judge` gives the slip in a try, or None for a right one. `most` tries are kept."""
        self._judge, self._most = judge, most
        self._tries: list[tuple[Any, Slip | None]] = []

    def add(self, attempt: Any) -> None:
        slip = None if attempt is RIGHT else self._judge(attempt)
        if slip:
            self._tries.append((attempt, slip))
        elif self._tries and self._tries[-1][1]:
            self._tries.append((RIGHT, None))
        # The first try is never dropped, as it shows best what the pupil thought.
        if len(self._tries) > self._most:
            del self._tries[1]

    def saved(self) -> dict[str, Any]:
        return {"tries": [attempt for attempt, _ in self._tries]} if self._tries else {}

    def restore(self, saved: dict[str, Any]) -> None:
        fresh = Tries(self._judge, self._most)
        for attempt in saved.get("tries", [])[: self._most]:
            fresh.add(attempt)
        self._tries = fresh._tries

    def mark(self, begun: bool, finished: bool) -> Mark:
        slips = tuple(slip for _, slip in self._tries if slip)
        in_a_row = 0
        for _, slip in self._tries:
            in_a_row = in_a_row + 1 if slip else 0
        if in_a_row >= WRONG_TRIES_WHEN_STUCK:
            state = State.STUCK
        elif finished:
            state = State.RIGHT_IN_THE_END if slips else State.RIGHT_FIRST_TIME
        else:
            state = State.WORKING if begun or slips else State.NOT_STARTED
        return Mark(state, slips=slips, wrong_in_a_row=in_a_row)
