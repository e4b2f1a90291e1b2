"""`RecordedGame`, the base of every game, which saves a game as its settings and its events."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from os import PathLike
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, Self, TypeVar

from ..locale import say, say_count, sentences
from .dice import check_seed
from .errors import GameError, SaveError, SettingError
from .names import check_names
from .saving import LARGEST_SAVE, pack, parse, unpacking
from .settings import GameRules
from .words import quoted

AnyRules = TypeVar("AnyRules", bound=GameRules)
# A save cannot hold a subclass or a function, so this key holds the name of that code.
OWN_RULES = "own_rules"


class Event(NamedTuple):
    """Something that happened, such as Event("roll", (4, 5))."""

    kind: str
    numbers: tuple[int, ...]


class RecordedGame(ABC):
    """A game that can be watched, copied, saved and loaded.

    No state is saved. Loading replays the events through the game's own checks, so a damaged or
    edited save cannot give an impossible game.
    """

    # The `format` and the newest `version` in the envelope of this game's saves.
    FORMAT: ClassVar[str]
    VERSION: ClassVar[int]

    def __init__(self, players: tuple[str, ...], seed: int | None) -> None:
        self._players = players
        self._seed = check_seed(seed)
        self._watchers: list[Callable[[], None]] = []

    @property
    def players(self) -> tuple[str, ...]:
        """The players' names, by seat."""
        return self._players

    @property
    def seed(self) -> int:
        """The number that decides every roll of the dice."""
        return self._seed

    @property
    @abstractmethod
    def rules(self) -> Any:
        """The game's rules: an instance of its own subclass of `GameRules`."""

    @property
    @abstractmethod
    def events(self) -> tuple[Event, ...]:
        """All that has happened so far."""

    @property
    @abstractmethod
    def over(self) -> bool:
        """Whether the game has finished."""

    @property
    @abstractmethod
    def winners(self) -> tuple[str, ...]:
        """The names of those who won. Empty until the game is over."""

    @abstractmethod
    def _settings(self) -> dict[str, Any]:
        """Returns what a save must hold besides the players, the seed and the events."""

    @classmethod
    @abstractmethod
    def _from_settings(cls, saved: dict[str, Any]) -> Self:
        """Makes a new game with a save's settings, and none of its events."""

    @abstractmethod
    def _replay(self, kind: str, numbers: list[int]) -> None:
        """Repeats one event, through the same checks as the first time."""

    def rename(self, players: Sequence[str]) -> None:
        """Changes the players' names, and nothing else."""
        names = check_names(players)
        if len(names) != len(self.players):
            raise SettingError(
                say_count(
                    "Give {count} name, not {given}.",
                    "Give {count} names, not {given}.",
                    len(self.players),
                    given=len(names),
                )
            )
        self._players = names
        self._changed()

    def watch(self, watcher: Callable[[], None]) -> None:
        """Calls `watcher()` after every change."""
        self._watchers.append(watcher)

    def unwatch(self, watcher: Callable[[], None]) -> None:
        """Stops calling a function that was given to `watch`."""
        self._watchers.remove(watcher)

    def copy(self) -> Self:
        """Returns a copy to try things on. It has no watchers, so no board follows it."""
        return copy(self)

    def to_dict(self) -> dict[str, Any]:
        """Returns the save, as a dictionary that JSON can hold."""
        events = [[kind, *numbers] for kind, numbers in self.events]
        shared = {"players": list(self.players), "seed": self.seed, "events": events}
        if self.rules.own_code:
            shared[OWN_RULES] = self.rules.own_code
        return pack(self.FORMAT, self.VERSION, self._settings() | shared)

    @classmethod
    def from_dict(cls, data: Any, rules: GameRules | None = None) -> Self:
        """Reverses `to_dict`. A game with a subclass or a function needs those `rules` again."""
        with unpacking(data, cls.FORMAT, cls.VERSION) as saved:
            game = cls._from_settings(saved if rules is None else with_rules(saved, rules))
            game._replay_all(saved["events"])
        return game

    def with_events(self, events: list[list[Any]]) -> Self:
        """Returns a copy with these saved events, replaying only the new ones if it can."""
        saved, played = self.to_dict(), len(self.events)
        if events[:played] != saved["events"]:
            return self.from_dict(saved | {"events": events}, self.rules)
        game = self.copy()
        game._replay_all(events[played:])
        return game

    def _replay_all(self, events: Iterable[Any]) -> None:
        for number, (kind, *numbers) in enumerate(events, start=len(self.events) + 1):
            try:
                self._replay(kind, numbers)
                if self.events[number - 1 :] != (Event(kind, tuple(numbers)),):
                    raise GameError(say("The game would not have gone that way."))
            except GameError as error:
                # Translators: An event is a roll or a move: "at event 3, ['move', 1, 8]".
                fault = say(
                    "The saved game goes wrong at event {place}, {event}.",
                    place=number,
                    event=quoted([kind, *numbers]),
                )
                raise SaveError(sentences(fault, str(error))) from None

    def to_json(self) -> str:
        """Returns the save, as JSON text."""
        return json.dumps(self.to_dict())

    @classmethod
    def from_json(cls, text: str | bytes, rules: GameRules | None = None) -> Self:
        """Reverses `to_json`. Every event is played again and checked."""
        return cls.from_dict(parse(text), rules)

    def save(self, path: str | PathLike[str]) -> None:
        """Writes the game to a JSON file."""
        try:
            Path(path).write_text(self.to_json() + "\n", encoding="utf-8")
        except OSError as error:
            raise SaveError(f"Cannot write {path}: {error.strerror}.") from None

    @classmethod
    def load(cls, path: str | PathLike[str], rules: GameRules | None = None) -> Self:
        """Reads a game that `save` wrote. Raises a `SaveError` if it cannot be read."""
        try:
            with Path(path).open("rb") as file:
                return cls.from_json(file.read(LARGEST_SAVE + 1), rules)
        except OSError as error:
            raise SaveError(f"Cannot read {path}: {error.strerror}.") from None

    def __getstate__(self) -> dict[str, Any]:
        """Leaves the watchers out of a copy or a pickle."""
        return {**self.__dict__, "_watchers": []}

    def _changed(self) -> None:
        for watcher in list(self._watchers):
            watcher()


def with_rules(saved: dict[str, Any], rules: GameRules) -> dict[str, Any]:
    """Returns a save with `rules` under `OWN_RULES`, if they are the code that it names."""
    if saved.get(OWN_RULES) != (rules.own_code or None):
        raise SaveError(
            # Translators: {code} is a name from someone's Python.
            say("This game was not played with {code}.", code=rules.own_code or rules.class_name)
        )
    return saved | {OWN_RULES: rules}


def saved_rules(kind: type[AnyRules], saved: dict[str, Any]) -> AnyRules:
    """Returns a save's rules. Own rules must first have been put into it by `with_rules`."""
    own = saved.get(OWN_RULES)
    if own is None:
        return kind.from_saved(saved["rules"])
    if isinstance(own, kind):
        return own.with_saved(saved["rules"])
    raise SaveError(
        # Translators: {code} is a name from someone's Python. "Them" is those rules.
        say(
            "This game was played with rules of its own, {code}. A save holds no code. "
            "To open it, give them too.",
            code=quoted(own),
        )
    )
