"""What every presenter does: take an action, drop a stale one, save, and resume."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, ClassVar

from ..engine.errors import GameError
from ..engine.saving import pack, parse, unpacking
from ..locale import say, sentences
from ..ui.dialogs import DialogView
from ..ui.stills import StillPart, pane_still
from ..ui.views import ActivityView, ButtonView, Message, button
from .actions import Action, arguments_for
from .earlier import MOST_CHARACTERS, Earlier, newest, read_earlier
from .gate import Gate
from .links import Visit
from .marks import Mark, Result, Task
from .views import CONNECTION, ConnectionWords, DownloadView, View
from .work import Work

Untyped = Any  # TRANSITIONAL

# These mean the same at any revision, and must get through while autoplay moves the game on.
TIMELESS = ("pause", "settings", "share", "close", "reopen")
# Translators: A cell is a block of code in a notebook.
MOVED_ON = say("A cell changed this while you were waiting, so your taps were not used.")


class Presenter(ABC):
    """An action of type "roll" is handled by the method `on_roll`."""

    KIND: ClassVar[str]
    VERSION: ClassVar[int] = 1
    # What a pupil is told to do when a later widget waits for this one.
    # Translators: An order, listed in "Not yet! First {things_to_do}."
    TO_FINISH: ClassVar[str] = say("finish the activity")
    CONNECTION: ClassVar[ConnectionWords] = CONNECTION
    # How many pieces of work it keeps a way back to.
    MOST_EARLIER: ClassVar[int] = 1
    # How many characters they may take up in a save.
    ROOM_FOR_EARLIER: ClassVar[int] = MOST_CHARACTERS

    def __init__(self) -> None:
        # Goes up whenever a tap made on the view before could mean something else.
        self.revision = 0
        self.changed: Callable[[], None] = lambda: None
        self.work = Work()
        self.visit = Visit()
        self.feedback: Message | None = None
        self.trouble = ""
        self._stranded = ""
        # The newest is first.
        self.earlier: tuple[Earlier, ...] = ()
        # The revision that the last action named, and the revision that it led to.
        self._last_move: tuple[object, int] | None = None
        self.gate = Gate()
        self.dialog: DialogView | None = None
        self._file: DownloadView | None = None

    @abstractmethod
    def _view(self) -> ActivityView:
        """Says what to draw. The return annotation gives the activity's script its type."""

    def still(self, view: Any) -> list[StillPart]:
        """Lists what a still picture of this presenter's own view shows. It has no buttons."""
        return pane_still(view)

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
        return not (self.begun or self.gate.answer_is_given)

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
        handler = getattr(type(self), f"on_{action.get('type')}", None)
        if handler is None or (arguments := arguments_for(handler, action)) is None:
            return
        if self._is_stale(action):
            if action.get("waited") and action["type"] != "tick":
                self.trouble = MOVED_ON
            return
        self.feedback, self.trouble, self._file = None, "", None
        try:
            handler(self, **arguments)
        except GameError as error:
            self._refused(str(error))
        self._last_move = action.get("revision"), self.revision

    def _is_stale(self, action: Action) -> bool:
        """Taps queued behind a cell all name one revision, so each follows on from the last."""
        revision = action.get("revision")
        if revision == self.revision or action["type"] in TIMELESS:
            return False
        return not (action.get("waited") and self._last_move == (revision, self.revision))

    def view(self) -> View:
        offer = self._stranded and not self.begun
        return {
            "revision": self.revision,
            "trouble": self.trouble,
            "download": self._file,
            # Translators: A button that brings back earlier work.
            "resume": button(say("Carry on where I was"), "resume") if offer else None,
            "connection": {**self.CONNECTION, "launch": self.visit.relaunch},
            "dialog": self.dialog,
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

    def way_back(self, label: str) -> list[ButtonView]:
        """The button that brings back what was last set aside, if anything was."""
        return [button(label, "bring_back", icon="undo", index=0)] if self.earlier else []

    def on_bring_back(self, index: int) -> None:
        if 0 <= index < len(self.earlier):
            self.bring_back(self.earlier[index])

    def bring_back(self, wanted: Earlier) -> None:
        """It changes places with the work that is here, so that neither is lost or doubled."""
        leaving = self._as_earlier()
        others = [one for one in self.earlier if one is not wanted]
        self._take_back(wanted.saved)
        self.earlier = self._newest([*leaving, *others])
        self.revision += 1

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

    def is_asking(self, name: str) -> bool:
        """Whether the dialog of this name is open."""
        return self.dialog is not None and self.dialog["name"] == name

    def on_close(self) -> None:
        self.dialog = None

    def on_resume(self) -> None:
        stranded, self._stranded = self._stranded, ""
        if stranded:
            self._resume(stranded)

    def on_reopen(self, saved: str) -> None:
        self._resume(saved)

    def _resume(self, text: str) -> bool:
        try:
            saved = self._open(text)
        except GameError as error:
            afresh = say("Your earlier work could not be opened, so this starts afresh.")
            self.trouble = sentences(afresh, str(error))
            return False
        self.revision += 1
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
        """Shows why an action was refused: in the open dialog, if there is one."""
        if self.dialog:
            self.dialog = {**self.dialog, "error": reason}
        else:
            self.feedback = Message(reason, "again")
