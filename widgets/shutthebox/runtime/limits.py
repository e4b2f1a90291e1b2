"""What a teacher allows on a pupil's Page just now."""

from typing import NamedTuple

from ..locale import say

PAUSED = say("Your teacher has paused the lesson.")
# Translators: A step is one part of a lesson.
CLOSED = say("Your teacher has closed this step for now.")


class Limits(NamedTuple):
    paused: bool = False
    # Each of these lists activities by their places.
    closed: tuple[int, ...] = ()
    # Those whose answers the teacher is holding back, and those whose answers are now given.
    held: tuple[int, ...] = ()
    given: tuple[int, ...] = ()
    # Whether this is the class's lesson, whose work the teacher sees.
    is_watched: bool = False

    def why_closed(self, place: int) -> str:
        if self.paused:
            return PAUSED
        return CLOSED if place in self.closed else ""
