"""What every presenter does: take an action, drop a stale one, save, and resume."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Literal

from ..engine.errors import GameError, IllegalMoveError
from ..engine.saving import pack, parse, unpacking
from ..engine.words import listed
from .links import Visit
from .work import Work, at_once

View = dict[str, Any]
Action = Mapping[str, Any]
Tone = Literal["plain", "good", "again", "hint", "end"]

# These mean the same on any step, and must get through while autoplay moves the game on.
TIMELESS = ("pause", "settings", "share", "close")

# The browser is given these in advance: it needs them just when Python cannot answer.
CONNECTION = {
    "lost": "This page has lost its connection. Your work is safe.",
    "broken": "Something went wrong on this page. Your work is safe.",
    "back": "Carry on",
    "unreachable": "There is still no connection. Ask your teacher, then try again.",
    "relaunch": "Start Binder again",
    "notebook": "Python is not answering. If it has stopped, run this cell again, "
    "then choose “Carry on where I was”.",
}


@dataclass(frozen=True)
class Message:
    text: str
    tone: Tone = "plain"

    def view(self) -> View:
        return {"text": self.text, "tone": self.tone}


def button(label: str, action: str, *, ready: bool = True, icon: str = "", **details: Any) -> View:
    """A button that is not `ready` looks it, but still answers a tap with the reason."""
    return {"label": label, "action": {"type": action, **details}, "ready": ready, "icon": icon}


class Presenter(ABC):
    """An action of type "roll" is handled by the method `on_roll`."""

    KIND: ClassVar[str]
    VERSION: ClassVar[int] = 1
    # What a pupil is told to do when a later widget waits for this one.
    TO_FINISH: ClassVar[str] = "finish the activity"
    CONNECTION: ClassVar[dict[str, str]] = CONNECTION

    def __init__(self) -> None:
        self.step = 0
        self.changed: Callable[[], None] = lambda: None
        self.work: Work = at_once
        self.visit = Visit()
        self.feedback: Message | None = None
        self.trouble = ""
        self._stranded = ""
        # A lesson can keep an answer back until the pupil has guessed and played.
        self.still_to_do: Callable[[], list[str]] = list
        self._file: View | None = None

    @abstractmethod
    def _view(self) -> View:
        """What to draw. Its "speech" is what a screen reader says about the latest change."""

    def _saved(self) -> dict[str, Any]:
        return {}

    def _restore(self, saved: dict[str, Any]) -> None:  # noqa: B027
        """Takes on a saved state, or raises and changes nothing. Some have none of their own."""

    @property
    def begun(self) -> bool:
        """Whether there is work here that someone would be sorry to lose."""
        return False

    @property
    def runs_a_strategy(self) -> bool:
        """Whether play calls a function from the notebook, which could do anything."""
        return False

    def act(self, action: Action) -> None:
        handler = getattr(self, f"on_{action.get('type')}", None)
        if handler is None or (action.get("step") != self.step and action["type"] not in TIMELESS):
            return
        self.feedback, self.trouble, self._file = None, "", None
        try:
            handler(action)
        except GameError as error:
            self._refused(str(error))

    def view(self) -> View:
        offer = self._stranded and not self.begun
        return {
            "step": self.step,
            "trouble": self.trouble,
            "download": self._file,
            "resume": button("Carry on where I was", "resume") if offer else None,
            "connection": {**self.CONNECTION, "launch": self.visit.relaunch},
            **self._view(),
        }

    def save(self) -> str:
        return json.dumps(pack(self.KIND, self.VERSION, self._saved()), separators=(",", ":"))

    def arrive(self, visit: Visit) -> bool:
        """A browser has opened this. False if what it had saved could not be read."""
        self.visit, self._stranded = visit, visit.stranded
        return not visit.saved or self._resume(visit.saved)

    def offer_file(self, name: str, text: str) -> None:
        self._file = {"name": name, "text": text}
        self.feedback = Message(f"Saved {name} in your downloads.")

    def unlocked(self) -> bool:
        return not self.still_to_do()

    @property
    def not_yet(self) -> str:
        return f"Not yet! First {listed(dict.fromkeys(self.still_to_do()))}."

    def expect_unlocked(self) -> None:
        if not self.unlocked():
            raise IllegalMoveError(self.not_yet)

    def on_resume(self, action: Action) -> None:
        stranded, self._stranded = self._stranded, ""
        if stranded:
            self._resume(stranded)

    def _resume(self, text: str) -> bool:
        try:
            with unpacking(parse(text), self.KIND, self.VERSION) as saved:
                self._restore(saved)
        except GameError as error:
            self.trouble = f"Your earlier work could not be opened, so this starts afresh. {error}"
            return False
        self.step += 1
        return True

    def _refused(self, reason: str) -> None:
        self.feedback = Message(reason, "again")
