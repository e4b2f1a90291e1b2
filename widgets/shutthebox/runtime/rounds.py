"""What passes between the class server and a pupil's Page: rounds, and results."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self

# What help a result had. Saves, results files and the database hold these words.
FLAGS = ("computer", "coached", "set by hand", "real dice", "practice")
COMPUTER, COACHED, BY_HAND, REAL_DICE, PRACTICE = FLAGS


class ContestGame(NamedTuple):
    """How far a pupil has got with their one game in a contest. It has no names in it."""

    round: int
    identity: str
    # In the form that a game's save has.
    events: list[list[Any]]

    def leads_to(self, events: list[list[Any]]) -> bool:
        """Whether these events carry on from this game. A move can be undone, but a roll cannot."""
        rolls = [count for count, (kind, *_) in enumerate(self.events, start=1) if kind == "roll"]
        settled = max(rolls, default=0)
        return events[:settled] == self.events[:settled]


@dataclass(frozen=True)
class Round:
    """A stretch of a class whose results go in one chart."""

    id: int = 0
    number: int = 1
    # The kind of game that starts afresh for this round. Empty if games in progress go on.
    game: str = ""
    settings: Mapping[str, Any] = field(default_factory=dict)
    # In a contest, gives everyone the same dice.
    seed: int | None = None
    # In a contest, how far the pupil who receives this has got.
    so_far: ContestGame | None = None
    # Whether it is a contest that they have played already, alone or in another pair.
    is_only_practice: bool = False
    # If two pupils share the device that receives this, their animals' pictures.
    sharers: Sequence[str] = ()

    @classmethod
    def from_dict(cls, fields: dict[str, Any]) -> Self:
        """Undoes `asdict`, after a trip through JSON."""
        so_far = ContestGame(*fields["so_far"]) if fields["so_far"] else None
        return cls(**fields).with_game(so_far)

    def with_game(self, so_far: ContestGame | None) -> Self:
        return replace(self, so_far=so_far)

    @property
    def start(self) -> int:
        """The id if the round restarts games, or else 0. A save resumes only if it has the same."""
        return self.id if self.game else 0


class Report(NamedTuple):
    """A turn's score, or a game's winning seat. Nothing in it is a pupil's own text."""

    round: int
    # A key that stays the same however often the turn is replayed, so that it counts once.
    turn: str
    rules: str
    value: int
    flags: tuple[str, ...] = ()
    in_contest: bool = False
    # What the pupil's own download calls this result.
    result_id: str = ""
    # The seat that scored it, from 0. None if the result is the whole game's.
    seat: int | None = None
