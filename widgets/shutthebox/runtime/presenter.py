"""What every presenter does: handle an action, drop a stale one, save, and resume."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, ClassVar, Generic, TypeVar

from ..engine.errors import GameError
from ..engine.saving import pack, parse, unpacking
from ..locale import say, sentences
from ..ui.dialogs import DialogView
from ..ui.stills import StillPart, StillText
from ..ui.views import ActivityView, ButtonView, Message, button
from .actions import TICK, Action, Envelope, arguments_for, read_as
from .earlier import MOST_CHARACTERS, Earlier, newest, read_earlier
from .gate import Gate
from .links import LinkSettings, Visit
from .marks import Mark, Result, Task
from .views import CONNECTION, CommonView, ConnectionWords, DownloadView, View
from .work import Work

# These actions mean the same at any revision, and must get through while autoplay moves a game on.
NEVER_STALE = ("pause", "settings", "share", "close", "reopen")
# Translators: A cell is a block of code in a notebook.
MOVED_ON = say("A cell changed this while you were waiting, so your taps were not used.")

# The TypedDict that a presenter's `_view` returns.
OwnView = TypeVar("OwnView", bound=ActivityView)


class Presenter(ABC, Generic[OwnView]):
    """An activity's state and logic.

    A subclass has a `KIND`, a `_view`, and a handler for each action: `on_roll` handles "roll". A
    handler refuses its action by raising a `GameError`, whose words are shown to the pupil.

    To have its work saved, a subclass also overrides `_saved`, `_restore` and `begun`. To be
    marked, it overrides `tasks` and `marks`, and perhaps `_history` and `_restore_history`.
    """

    KIND: ClassVar[str]
    # The version of its saves.
    VERSION: ClassVar[int] = 1
    # What a pupil is told to do when a later widget waits for this one.
    # Translators: An instruction, listed in "Not yet! First {things_to_do}."
    TO_FINISH: ClassVar[str] = say("finish the activity")
    # What a pupil is told before they open a file. It must agree with `with_lasting_work`.
    BEFORE_A_FILE: ClassVar[str] = say("That file will take the place of the work on this page.")
    CONNECTION: ClassVar[ConnectionWords] = CONNECTION
    # How many pieces of earlier work it keeps, and how many characters they may take in a save.
    MOST_EARLIER: ClassVar[int] = 1
    ROOM_FOR_EARLIER: ClassVar[int] = MOST_CHARACTERS

    def __init__(self) -> None:
        # Goes up whenever a tap made on the view before could mean something else.
        self.revision = 0
        # Asks for a new frame, after a change that no action made.
        self.changed: Callable[[], None] = lambda: None
        # Lets the notebook amend or refuse settings that a pupil has chosen. A widget sets it.
        self.validate_choice: Callable[[dict[str, Any]], dict[str, Any]] = dict
        self.work = Work()
        self.visit = Visit()
        # The reply to the last action, and a fault that is not the pupil's. An action clears both.
        self.feedback: Message | None = None
        self.trouble = ""
        # The save that a dead kernel left, for as long as it is on offer.
        self._recoverable = ""
        # The newest is first.
        self.earlier: tuple[Earlier, ...] = ()
        # The revision that the last action named, and the revision that it led to.
        self._last_revisions: tuple[int | None, int] | None = None
        self.gate = Gate()
        self.dialog: DialogView | None = None
        self._file: DownloadView | None = None

    @abstractmethod
    def _view(self) -> OwnView:
        """Says what to draw. The return annotation gives the activity's script its type."""

    def still(self, view: OwnView) -> list[StillPart]:
        """Lists what a still picture of the view shows: by default, only the activity's name."""
        return [StillText(view["label"])]

    def _saved(self) -> dict[str, Any]:
        """Gives the current work as JSON. This is also what `set_aside` keeps."""
        return {}

    def _migrated(self, saved: dict[str, Any]) -> dict[str, Any]:
        """Brings a save up to date, before any of it is loaded."""
        return saved

    def _restore(self, saved: dict[str, Any]) -> None:
        """Loads what `_saved` gave. If that is damaged, it must raise and change nothing."""

    def _history(self) -> dict[str, Any]:
        """Gives the pupil's tries as JSON. Marks come from these, so starting again keeps them."""
        return {}

    def _restore_history(self, saved: dict[str, Any]) -> None:
        """Loads what `_history` gave, which an old save lacks. It raises as `_restore` does."""

    def with_lasting_work(self, saved: str, since: float = 0) -> str:
        """Adds, to a save that is about to be opened, any work here that it must not replace.

        Only work that was done after `since` is added. That time is in seconds since 1970.
        """
        return saved

    def tasks(self) -> list[Task]:
        """Lists what the activity asks of a pupil. The list must not change as the pupil works."""
        return []

    def marks(self) -> list[Mark]:
        """Lists the pupil's mark on each task."""
        return []

    def mark_hand_in(self, text: str) -> tuple[list[Mark], list[Result]]:
        """Opens and marks a handed-in save, trusting only what it can check. Raises if damaged."""
        self._open(text)
        return self.marks(), []

    def for_the_teacher(self, view: OwnView) -> View:
        """Makes the teacher's copy of the view, without whatever is private to the pupil."""
        return {**self._whole(view), "download": None, "resume": None, "dialog": None}

    @property
    def typed_keys(self) -> tuple[str, ...]:
        """The keys in a save, at any depth, that may hold typed words. No server stores those."""
        return ()

    @property
    def question_revealed(self) -> str:
        """The question whose answer a teacher can hold back here. Empty if there is none."""
        return ""

    @property
    def waits(self) -> bool:
        """Whether the lesson should point the pupil to any unfinished activity in `after=`."""
        return not (self.begun or self.gate.answer_is_given)

    @property
    def link_settings(self) -> LinkSettings | None:
        """Which settings a link can give this activity. None if it ignores links."""
        return None

    @property
    def begun(self) -> bool:
        """Whether there is work here that someone would be sorry to lose."""
        return False

    def progress(self) -> str:
        """Says how far the work has got, for a later offer to carry on. Empty if there is none.

        Another child may read this, so it has no names and gives no answer away.
        """
        return say("An activity had been started.") if self.begun else ""

    @property
    def runs_a_strategy(self) -> bool:
        """Whether play calls a function from the notebook, which could do anything."""
        return False

    def act(self, action: Action) -> None:
        """Calls an action's handler. An action that is unknown, ill-typed or stale is dropped."""
        envelope = read_as(Envelope, action)
        handler = getattr(type(self), f"on_{envelope.type}", None)
        if handler is None or (arguments := arguments_for(handler, action)) is None:
            return
        if self._is_stale(action):
            if envelope.waited and envelope.type != TICK:
                self.trouble = MOVED_ON
            return
        self.feedback, self.trouble, self._file = None, "", None
        try:
            handler(self, **arguments)
        except GameError as error:
            self._refused(str(error))
        self._last_revisions = envelope.revision, self.revision

    def _is_stale(self, action: Action) -> bool:
        envelope = read_as(Envelope, action)
        if envelope.revision == self.revision or envelope.type in NEVER_STALE:
            return False
        # Taps that waited behind a cell all name one revision, so each may follow on from the last.
        follows_the_last = self._last_revisions == (envelope.revision, self.revision)
        return not (envelope.waited and follows_the_last)

    def view(self) -> View:
        """Gives the whole view: the keys that every activity has, and those of `_view`."""
        return self._whole(self._view())

    def _whole(self, own: ActivityView) -> View:
        return {**self._common_view(), **own}

    def _common_view(self) -> CommonView:
        offer = self._recoverable and not self.begun
        return {
            "revision": self.revision,
            "trouble": self.trouble,
            "download": self._file,
            # Translators: A button that brings back earlier work.
            "resume": button(say("Carry on where I was"), "recover") if offer else None,
            "connection": {**self.CONNECTION, "launch": self.visit.relaunch},
            "dialog": self.dialog,
        }

    def save(self) -> str:
        earlier = {"earlier": [work._asdict() for work in self.earlier]} if self.earlier else {}
        return self._packed(self._saved() | self._history() | earlier)

    def _packed(self, saved: dict[str, Any]) -> str:
        """Serialises some work, with this presenter's kind and version."""
        return json.dumps(pack(self.KIND, self.VERSION, saved), separators=(",", ":"))

    def set_aside(self) -> None:
        """Keeps the current work as earlier work. Call it before clearing or replacing the work."""
        self.earlier = self._newest([*self._as_earlier(), *self.earlier])

    def way_back(self, label: str) -> list[ButtonView]:
        """Makes the button that brings back the newest earlier work, if there is any."""
        return [button(label, "bring_back", icon="undo", index=0)] if self.earlier else []

    def on_bring_back(self, index: int) -> None:
        if 0 <= index < len(self.earlier):
            self.bring_back(self.earlier[index])

    def bring_back(self, wanted: Earlier) -> None:
        """Swaps some earlier work with the current work, so that neither is lost or doubled."""
        leaving = self._as_earlier()
        others = [work for work in self.earlier if work is not wanted]
        self._restore_earlier(wanted.saved)
        self.earlier = self._newest([*leaving, *others])
        self.revision += 1

    def _newest(self, earlier: list[Earlier]) -> tuple[Earlier, ...]:
        return newest(earlier, self.MOST_EARLIER, self.ROOM_FOR_EARLIER)

    def _as_earlier(self) -> list[Earlier]:
        """Gives the current work in the form of earlier work. Empty if it has not been begun."""
        return [Earlier(self._packed(self._saved()))] if self.begun else []

    def _restore_earlier(self, text: str) -> None:
        """Loads the save in a piece of earlier work. The pupil's tries stay as they are."""
        with unpacking(parse(text), self.KIND, self.VERSION) as saved:
            self._restore(self._migrated(saved))

    def arrive(self, visit: Visit) -> bool:
        """Greets a browser, and opens any save that it brings. False if that could not be read."""
        self.visit, self._recoverable = visit, visit.recoverable
        return not visit.saved or self._resume(visit.saved)

    def offer_file(self, name: str, text: str) -> None:
        """Has the browser download a file, in answer to the current action."""
        self._file = {"name": name, "text": text}
        # Translators: {file} is a file's name.
        self.feedback = Message(say("Saved {file} in your downloads.", file=name))

    def is_asking(self, name: str) -> bool:
        """Whether the dialog of this name is open."""
        return self.dialog is not None and self.dialog["name"] == name

    def on_close(self) -> None:
        self.dialog = None

    def on_recover(self) -> None:
        if self._recoverable:
            self._resume(self._recoverable)
            self._recoverable = ""

    def on_reopen(self, saved: str) -> None:
        self._resume(saved)

    def _resume(self, text: str) -> bool:
        """Opens a save for the pupil to carry on with, or else says why not and gives False."""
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
        """Loads a whole save, and gives its contents. If it raises, nothing has changed."""
        before = self._history()
        with unpacking(parse(text), self.KIND, self.VERSION) as stored:
            saved = self._migrated(stored)
            earlier = self._newest(read_earlier(saved.get("earlier", ())))
            self._restore_history(saved)
            try:
                self._restore(saved)
            except Exception:
                self._restore_history(before)
                raise
        self.earlier = earlier
        return saved

    def _resumed(self, saved: dict[str, Any]) -> None:
        """Runs after the whole of a pupil's save has been loaded. Marking a hand-in skips it."""

    def _refused(self, reason: str) -> None:
        """Shows why an action was refused: in the open dialog, if there is one."""
        if self.dialog:
            self.dialog = {**self.dialog, "error": reason}
        else:
            self.feedback = Message(reason, "again")
