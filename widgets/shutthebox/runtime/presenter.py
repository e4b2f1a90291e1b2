"""What every presenter does: take an action, drop a stale one, save, and resume."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Literal

from ..engine.errors import GameError, IllegalMoveError
from ..engine.saving import pack, parse, unpacking
from ..locale import listed, say, sentences
from .earlier import MOST_CHARACTERS, Earlier, newest, read_earlier
from .links import Visit
from .marks import Mark, Result, Task
from .work import Work, at_once

View = dict[str, Any]
Action = Mapping[str, Any]
Tone = Literal["plain", "good", "again", "hint", "end"]

# These mean the same on any step, and must get through while autoplay moves the game on.
TIMELESS = ("pause", "settings", "share", "close", "reopen")

# The browser is given these in advance: it needs them just when Python cannot answer.
CONNECTION: dict[str, str] = {
    "lost": say("This page has lost its connection. Your work is safe."),
    "broken": say("Something went wrong on this page. Your work is safe."),
    # Translators: A button: continue.
    "back": say("Carry on"),
    "lost_unsaved": say(
        "This page has lost its connection. Your work could not be saved, so wait "
        "to see if the connection comes back."
    ),
    "broken_unsaved": say(
        "Sorry, something went wrong on this page, and your work could not be saved."
    ),
    "back_unsaved": say("Start again"),
    "waiting": say("Waiting for a notebook cell to finish running. Your taps will count."),
    # Translators: The page has noticed a tap, but is still loading.
    "starting": say("Got it! Your tap will count in a moment."),
    "unreachable": say("There is still no connection. Ask your teacher, then try again."),
    # Translators: A button. Binder is the name of a website.
    "relaunch": say("Start Binder again"),
    # Translators: A cell is a block of code in a notebook. The quoted words are a button's.
    "notebook": say(
        "Python is not answering. If it has stopped, run this cell again, then "
        "choose “Carry on where I was”."
    ),
}
HELD = say("Your teacher will give the answer soon.")
# Translators: A cell is a block of code in a notebook.
MOVED_ON = say("A cell changed this while you were waiting, so your taps were not used.")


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
    # Translators: An order, listed in "Not yet! First {things_to_do}."
    TO_FINISH: ClassVar[str] = say("finish the activity")
    CONNECTION: ClassVar[dict[str, str]] = CONNECTION
    # How many pieces of work it keeps a way back to.
    MOST_EARLIER: ClassVar[int] = 1
    # How many characters they may take up in a save.
    ROOM_FOR_EARLIER: ClassVar[int] = MOST_CHARACTERS

    def __init__(self) -> None:
        self.step = 0
        self.changed: Callable[[], None] = lambda: None
        self.work: Work = at_once
        self.visit = Visit()
        self.feedback: Message | None = None
        self.trouble = ""
        self._stranded = ""
        # The newest is first.
        self.earlier: tuple[Earlier, ...] = ()
        # The step that the last action named, and the step that it led to.
        self._last_move: tuple[object, int] | None = None
        # A lesson can keep an answer back until the pupil has guessed and played.
        self.still_to_do: Callable[[], list[str]] = list
        # A teacher can hold it back for longer, or give it sooner.
        self.answer_is_held = self.answer_is_given = False
        self._file: View | None = None

    @abstractmethod
    def _view(self) -> View:
        """What to draw. Its "speech" is what a screen reader says about the latest change."""

    def _saved(self) -> dict[str, Any]:
        return {}

    def _restore(self, saved: dict[str, Any]) -> None:  # noqa: B027
        """Takes on a saved state, or raises and changes nothing. Some have none of their own."""

    def _history(self) -> dict[str, Any]:
        """Saved too, but not cleared by starting again: the tries that the marks come from."""
        return {}

    def _restore_history(self, saved: dict[str, Any]) -> None:  # noqa: B027
        """Raises and changes nothing if it is damaged. Work from before marks has none."""

    def tasks(self) -> list[Task]:
        """What it asks, for the teacher. This must not change as the pupil works."""
        return []

    def marks(self) -> list[Mark]:
        """One for each task."""
        return []

    def mark_again(self, text: str) -> tuple[list[Mark], list[Result]]:
        """Takes on handed-in work, and believes only what it can check. Raises if it is damaged."""
        self._open(text)
        return self.marks(), []

    def for_the_teacher(self, view: View) -> View:
        """The view, less whatever is private to this page."""
        return view | {"download": None, "resume": None, "dialog": None}

    @property
    def reveals(self) -> str:
        """The question whose answer a teacher can hold back here. Empty if there is none."""
        return ""

    @property
    def waits(self) -> bool:
        """Whether it is of any use, just now, to send the pupil to what it comes after."""
        return not (self.begun or self.answer_is_given)

    @property
    def link_settings(self) -> dict[str, Any] | None:
        return None

    @property
    def begun(self) -> bool:
        """Whether there is work here that someone would be sorry to lose."""
        return False

    def progress(self) -> str:
        """How far the work had got, for whoever is offered it later. Empty if there is none.

        Another child may read it, so it has no names and gives no answer away.
        """
        return say("An activity had been started.") if self.begun else ""

    @property
    def runs_a_strategy(self) -> bool:
        """Whether play calls a function from the notebook, which could do anything."""
        return False

    def act(self, action: Action) -> None:
        handler = getattr(self, f"on_{action.get('type')}", None)
        if handler is None:
            return
        if self._is_stale(action):
            if action.get("waited") and action["type"] != "tick":
                self.trouble = MOVED_ON
            return
        self.feedback, self.trouble, self._file = None, "", None
        try:
            handler(action)
        except GameError as error:
            self._refused(str(error))
        self._last_move = action.get("step"), self.step

    def _is_stale(self, action: Action) -> bool:
        """Taps that waited behind a cell all name one step, so each follows on from the last."""
        step = action.get("step")
        if step == self.step or action["type"] in TIMELESS:
            return False
        return not (action.get("waited") and self._last_move == (step, self.step))

    def view(self) -> View:
        offer = self._stranded and not self.begun
        return {
            "step": self.step,
            "trouble": self.trouble,
            "download": self._file,
            # Translators: A button that brings back earlier work.
            "resume": button(say("Carry on where I was"), "resume") if offer else None,
            "connection": {**self.CONNECTION, "launch": self.visit.relaunch},
            **self._view(),
        }

    def save(self) -> str:
        earlier = {"earlier": [one._asdict() for one in self.earlier]} if self.earlier else {}
        return self._packed(self._saved() | self._history() | earlier)

    def _packed(self, saved: dict[str, Any]) -> str:
        return json.dumps(pack(self.KIND, self.VERSION, saved), separators=(",", ":"))

    def set_aside(self) -> None:
        """To be called just before the work is cleared or replaced."""
        self.earlier = self._newest([*self._as_earlier(), *self.earlier])

    def way_back(self, label: str) -> list[View]:
        """The button that brings back what was last set aside, if anything was."""
        return [button(label, "bring_back", icon="undo", place=0)] if self.earlier else []

    def on_bring_back(self, action: Action) -> None:
        for place, one in enumerate(self.earlier):
            if place == action.get("place"):
                self.bring_back(one)

    def bring_back(self, wanted: Earlier) -> None:
        """It changes places with the work that is here, so that neither is lost or doubled."""
        leaving = self._as_earlier()
        others = [one for one in self.earlier if one is not wanted]
        self._take_back(wanted.saved)
        self.earlier = self._newest([*leaving, *others])
        self.step += 1

    def _newest(self, earlier: list[Earlier]) -> tuple[Earlier, ...]:
        return newest(earlier, self.MOST_EARLIER, self.ROOM_FOR_EARLIER)

    def _as_earlier(self) -> list[Earlier]:
        """The work that is here, if there is any."""
        return [Earlier(self._packed(self._saved()))] if self.begun else []

    def _take_back(self, text: str) -> None:
        with unpacking(parse(text), self.KIND, self.VERSION) as saved:
            self._restore(saved)

    def arrive(self, visit: Visit) -> bool:
        """A browser has opened this. False if what it had saved could not be read."""
        self.visit, self._stranded = visit, visit.stranded
        return not visit.saved or self._resume(visit.saved)

    def offer_file(self, name: str, text: str) -> None:
        self._file = {"name": name, "text": text}
        # Translators: {file} is a file's name.
        self.feedback = Message(say("Saved {file} in your downloads.", file=name))

    def unlocked(self) -> bool:
        return self.answer_is_given or not self.still_to_do()

    @property
    def not_yet(self) -> str:
        things_to_do = listed(dict.fromkeys(self.still_to_do()))
        # Translators: The list is of orders, such as "make your guess and play the game".
        return say("Not yet! First {things_to_do}.", things_to_do=things_to_do)

    def expect_unlocked(self) -> None:
        if not self.unlocked():
            raise IllegalMoveError(self.not_yet)

    def on_resume(self, action: Action) -> None:
        stranded, self._stranded = self._stranded, ""
        if stranded:
            self._resume(stranded)

    def on_reopen(self, action: Action) -> None:
        self._resume(str(action.get("saved")))

    def _resume(self, text: str) -> bool:
        try:
            saved = self._open(text)
        except GameError as error:
            afresh = say("Your earlier work could not be opened, so this starts afresh.")
            self.trouble = sentences(afresh, str(error))
            return False
        self.step += 1
        self._resumed(saved)
        return True

    def _open(self, text: str) -> dict[str, Any]:
        before = self._history()
        with unpacking(parse(text), self.KIND, self.VERSION) as saved:
            earlier = self._newest(read_earlier(saved.get("earlier", ())))
            self._restore_history(saved)
            try:
                self._restore(saved)
            except Exception:
                self._restore_history(before)
                raise
        self.earlier = earlier
        return saved

    def _resumed(self, saved: dict[str, Any]) -> None:  # noqa: B027
        """For whatever has to follow, once all of the saved work is back."""

    def _refused(self, reason: str) -> None:
        self.feedback = Message(reason, "again")
