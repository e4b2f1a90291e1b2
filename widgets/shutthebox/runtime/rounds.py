"""What passes between the class server and a pupil's Page: rounds out, results back."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self

# What help a result had. Saves, results files and the database hold these words.
FLAGS = ("computer", "coached", "set by hand", "real dice", "practice")
COMPUTER, COACHED, BY_HAND, REAL_DICE, PRACTICE = FLAGS


class ContestGame(NamedTuple):
    """How far a device has got with its one game in a contest. It has no names in it."""

    round: int
    identity: str
    # As a saved game has them.
    events: list[list[Any]]

    def leads_to(self, events: list[list[Any]]) -> bool:
        """Whether those carry on from here. A move can be undone, but a roll cannot."""
        rolls = [place for place, (kind, *_) in enumerate(self.events, start=1) if kind == "roll"]
        settled = max(rolls, default=0)
        return events[:settled] == self.events[:settled]


@dataclass(frozen=True)
class Round:
    id: int = 0
    number: int = 1
    # The kind of widget that starts afresh for this round. Empty where play simply goes on.
    game: str = ""
    settings: Mapping[str, Any] = field(default_factory=dict)
    # The same dice for everyone.
    seed: int | None = None
    # In a contest, the game of the device that is being told.
    so_far: ContestGame | None = None

    @classmethod
    def from_dict(cls, said: dict[str, Any]) -> Self:
        """Undoes `asdict`, after a trip through JSON."""
        so_far = ContestGame(*said["so_far"]) if said["so_far"] else None
        return cls(**said).with_game(so_far)

    def with_game(self, so_far: ContestGame | None) -> Self:
        return replace(self, so_far=so_far)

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
    flags: tuple[str, ...] = ()
    in_contest: bool = False
    # What the pupil's own download calls this result.
    result_id: str = ""
