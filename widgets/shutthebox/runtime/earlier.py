"""Earlier work: what an activity has set aside, and can bring back."""

from collections.abc import Iterable
from typing import Any, NamedTuple

# Earlier work is part of every save, and the class server takes 128 kB in one action.
MOST_CHARACTERS = 30_000


class Earlier(NamedTuple):
    """One piece of earlier work. Saves store these fields by name."""

    saved: str
    # Only games use the rest. These three describe a game in the list of earlier games.
    title: str = ""
    progress: str = ""
    scores: str = ""
    # No later game should have this seed, or it would repeat the dice.
    seed: int = 0
    # If opening another link set the game aside, the settings of the link that it was played at.
    link: str | None = None

    @property
    def texts(self) -> tuple[str, ...]:
        return self.saved, self.title, self.progress, self.scores, self.link or ""


def newest(earlier: Iterable[Earlier], most: int, room: int) -> tuple[Earlier, ...]:
    """Keeps the first piece, and more up to `most` pieces and `room` characters in all."""
    kept: list[Earlier] = []
    for work in earlier:
        room -= sum(map(len, work.texts))
        if kept and (room < 0 or len(kept) == most):
            break
        kept.append(work)
    return tuple(kept)


def read_earlier(entries: Iterable[Any]) -> list[Earlier]:
    """Reads a save's earlier work, and checks its types. A piece is validated if brought back."""
    earlier = [Earlier(**entry) for entry in entries]
    for work in earlier:
        if not (all(isinstance(text, str) for text in work.texts) and isinstance(work.seed, int)):
            raise TypeError("The earlier work has the wrong shape.")
    return earlier
