"""Work that an activity has moved on from, kept so that there is a way back to it."""

from collections.abc import Iterable
from typing import Any, NamedTuple

# It travels with every save, and the class server takes 128 kB in one action.
MOST_CHARACTERS = 30_000


class Earlier(NamedTuple):
    saved: str
    # Games are listed to choose from, with these words.
    title: str = ""
    progress: str = ""
    scores: str = ""
    # A game's dice, which no later game should repeat.
    seed: int = 0
    # If it made way for another link's game, the settings of the link that it was played at.
    link: str | None = None

    @property
    def texts(self) -> tuple[str, ...]:
        return self.saved, self.title, self.progress, self.scores, self.link or ""


def newest(earlier: Iterable[Earlier], most: int, room: int) -> tuple[Earlier, ...]:
    """As many from the front as there is room for. There is always room for one."""
    kept: list[Earlier] = []
    for one in earlier:
        room -= sum(map(len, one.texts))
        if kept and (room < 0 or len(kept) == most):
            break
        kept.append(one)
    return tuple(kept)


def read_earlier(entries: Iterable[Any]) -> list[Earlier]:
    """Only their shape is checked here. Each is checked in full if it is brought back."""
    earlier = [Earlier(**entry) for entry in entries]
    for one in earlier:
        if not (all(isinstance(text, str) for text in one.texts) and isinstance(one.seed, int)):
            raise TypeError("The earlier work has the wrong shape.")
    return earlier
