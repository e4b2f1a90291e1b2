"""The two things that can keep an activity's answer back.

- `after=` names activities to finish first. Until they are finished, the gate is not open.
- The teacher can hold the answer back even from an open gate, or give it, which opens the gate.
"""

from collections.abc import Callable
from dataclasses import dataclass

from ..engine.errors import IllegalMoveError
from ..locale import listed, say

HELD = say("Your teacher will give the answer soon.")


@dataclass
class Gate:
    # Lists what the pupil has yet to do in the activities named by `after=`.
    still_to_do: Callable[[], list[str]] = list
    # The teacher's limits set these two.
    answer_is_held: bool = False
    answer_is_given: bool = False

    @property
    def is_open(self) -> bool:
        """Whether the pupil may use the activity. Its answer may still be held."""
        return self.answer_is_given or not self.still_to_do()

    @property
    def not_yet(self) -> str:
        """Tells the pupil what to do first."""
        things_to_do = listed(dict.fromkeys(self.still_to_do()))
        # Translators: The list is of instructions, such as "make your guess and play the game".
        return say("Not yet! First {things_to_do}.", things_to_do=things_to_do)

    def expect_open(self) -> None:
        if not self.is_open:
            raise IllegalMoveError(self.not_yet)
