"""What passes between the class server and a pupil's Page: rounds out, results back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

MARKS = ("computer", "coached", "set by hand", "real dice", "practice")
COMPUTER, COACHED, BY_HAND, REAL_DICE, PRACTICE = MARKS


class ContestGame(NamedTuple):
    """How far a device has got with its one game in a contest. It has no names in it."""

    round: int
    identity: str
    # As a saved game has them.
    events: list[list[Any]]


@dataclass(frozen=True)
class Round:
    id: int = 0
    number: int = 1
    # The kind of widget that starts afresh for this round. Empty where play simply goes on.
    game: str = ""
    settings: Mapping[str, Any] = field(default_factory=dict)
    # The same dice for everyone.
    seed: int | None = None

    @property
    def start(self) -> int:
        """Games can be resumed only into a round with the same start."""
        return self.id if self.game else 0


class Report(NamedTuple):
    """A turn's score, or a game's winning seat. Nothing in it is a pupil's own text."""

    round: int
    # The same however often this turn is replayed on one device.
    turn: str
    rules: str
    value: int
    marks: tuple[str, ...] = ()
    in_contest: bool = False
    # What the pupil's own download calls this result.
    result_id: str = ""
