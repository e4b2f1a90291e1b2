"""Hand in: saves the work on a page as a file, and opens such a file again."""

import json
import re
import time
from collections.abc import Callable
from typing import Any
from urllib.parse import unquote

from ...engine.errors import IllegalMoveError, SaveError
from ...engine.saving import parse, unpacking
from ...engine.words import isolated
from ...locale import say, say_as, sentences
from ...runtime.actions import Action
from ...runtime.activity import Activity
from ...runtime.earlier import Earlier
from ...runtime.identities import IDENTITY, new_identity
from ...runtime.presenter import Presenter, Untyped
from ...ui.dialogs import values_in
from ...ui.views import Message, button
from ..question_pane import card_view
from .files import (
    DAMAGED,
    KIND,
    LARGEST_FILE,
    LONGEST_NAME,
    HandedIn,
    SavedActivity,
    name_of_upload,
    read_name,
    read_upload,
)

# The ends of a lesson's address: through Voila, on the site, and in the one file.
_LESSON_IN_A_ROUTE = re.compile(r"([^/=]*?)(\.ipynb|\.html)?$")
# Translators: Heads the card where a pupil saves their work to give to the teacher.
TITLE = say_as("heading", "Hand in")


class HandInPresenter(Presenter):
    # The file has the plainer name.
    KIND = f"{KIND}-card"
    # Each is a whole lesson's work. The class server, with its small actions, never sends it.
    MOST_EARLIER, ROOM_FOR_EARLIER = 8, 300_000

    def __init__(self, activities: Callable[[], dict[str, Activity]]) -> None:
        super().__init__()
        self._activities = activities
        self._pupil = self._name = ""
        self._last_made = 0
        # A file's name and contents, until the pupil says whether it should replace the work here.
        self._offered: tuple[str, HandedIn] | None = None

    def progress(self) -> str:
        """A browser keeps a page's work only while some activity reports progress."""
        # Translators: Describes saved work. A file was opened in place of the pupil's own work.
        return say("Some earlier work had been set aside.") if self.earlier else ""

    def on_hand_in(self, action: Action) -> None:
        name, activities = read_name(values_in(action).get("name")), self._activities()
        if not self._has_work:
            raise IllegalMoveError(say("There is no work to hand in yet. Try the lesson first."))
        self._name, self._pupil, self._offered = name, self._pupil or new_identity(), None
        # Another device's clock may be behind, and a later file must still count as later.
        self._last_made = max(round(1000 * time.time()), self._last_made + 1)
        work = {
            key: SavedActivity(one.edition, one.presenter.save()) for key, one in activities.items()
        }
        file = HandedIn(self._lesson, self._pupil, name, self._last_made, work)
        self.offer_file(file.file_name, file.text())
        saved = say(
            "Saved {file_name} in your downloads. Now send it to your teacher.",
            file_name=isolated(file.file_name),
        )
        self.feedback = Message(saved, "good")

    def on_upload(self, action: Action) -> None:
        upload, self._offered = action.get("file"), None
        try:
            file = read_upload(upload)
        except SaveError as error:
            raise _cannot_open(name_of_upload(upload), str(error)) from None
        is_this_lesson = file.lesson == self._lesson or file.was_done_on(self._activities())
        if not (is_this_lesson and file.work.keys() & self._activities().keys()):
            raise SaveError(
                say(
                    "That work is for another lesson, “{lesson}”. Open it there.",
                    lesson=file.lesson,
                )
            )
        if self._has_work:
            self._offered = name_of_upload(upload), file
        else:
            self._open_the_file(name_of_upload(upload), file)

    def on_replace(self, action: Action) -> None:
        if self._offered:
            self._note_the_name(action)
            self._open_the_file(*self._offered)

    def on_keep(self) -> None:
        self._offered = None

    def on_bring_back(self, action: Action) -> None:  # type: ignore[override]
        """The work that is here goes to the back, so pressing again and again reaches all of it."""
        if not self.earlier:
            return
        self._expect_a_settled_page()
        self._note_the_name(action)
        (wanted, *others), leaving = self.earlier, self._as_earlier()
        self._take_back(wanted.saved)
        self.earlier = (*others, *leaving)
        self.revision += 1
        back = say("Your earlier work is back. Go back to any step to carry on.")
        more = say("If this is not the work that you wanted, press the button again.")
        self.feedback = Message(sentences(back, more if others else ""), "good")

    def _note_the_name(self, action: Action) -> None:
        """A name that has been typed, but not yet handed in, belongs with the work."""
        self._name = read_name(values_in(action).get("name", self._name))

    def _expect_a_settled_page(self) -> None:
        """An activity that is still opening other work cannot say what its work is."""
        if any(activity.is_busy for activity in self._activities().values()):
            raise IllegalMoveError(
                say("This page is still working something out. Try again in a moment.")
            )

    def _work(self) -> dict[str, str]:
        return {name: one.presenter.save() for name, one in self._activities().items()}

    def _as_earlier(self) -> list[Earlier]:
        work = {name: json.loads(saved) for name, saved in self._work().items()}
        return [Earlier(self._packed(self._saved() | {"work": work}))] if self._has_work else []

    def _take_back(self, text: str) -> None:
        with unpacking(parse(text), self.KIND, self.VERSION) as saved:
            work = {name: json.dumps(one) for name, one in saved["work"].items()}
            self._restore(saved)
        self._reopen(work)

    def _reopen(self, work: dict[str, str]) -> list[str]:
        """Gives each activity its part of the work, and names those that could not read it."""
        unread = []
        for name, activity in self._activities().items():
            if name in work:
                activity.reopen(work[name])
                if activity.presenter.trouble:
                    unread.append(name)
        return unread

    def _open_the_file(self, file_name: str, file: HandedIn) -> None:
        self._expect_a_settled_page()
        activities, self._offered = self._activities(), None
        before, leaving = self._work(), self._as_earlier()
        unread = self._reopen({name: one.saved for name, one in file.work.items()})
        # Work that was done on other tasks may not fit, and that is no damage.
        if any(file.work[name].edition == activities[name].edition for name in unread):
            self._reopen(before)
            raise _cannot_open(file_name, DAMAGED)
        self.earlier = self._newest([*leaving, *self.earlier])
        self._pupil, self._name, self._last_made = file.pupil, file.name, file.made
        self.revision += 1
        if file.was_done_on(activities):
            opened = say("Your work is open. Go back to any step to carry on.")
            self.feedback = Message(opened, "good")
        else:
            changed = say(
                "Your work is open. This lesson has changed since then, so look at each step."
            )
            self.feedback = Message(changed, "hint")

    @property
    def _has_work(self) -> bool:
        return any(activity.presenter.progress() for activity in self._activities().values())

    @property
    def _lesson(self) -> str:
        found = _LESSON_IN_A_ROUTE.search(self.visit.route)
        return unquote(found[1]) if found else ""

    def _view(self) -> Untyped:
        text = say("Save your work as a file, to give to your teacher.")
        if self._offered:
            return card_view(
                TITLE,
                text,
                Message(say("That file will take the place of the work on this page."), "hint"),
                # Translators: A button. "It" is a file.
                primary=button(say("Open it"), "replace"),
                extras=[button(say("Keep what is here"), "keep")],
                naming=None,
                opening=None,
            )
        return card_view(
            TITLE,
            text,
            self.feedback or Message(""),
            # Translators: A button that saves a pupil's work as a file, to give to the teacher.
            primary=button(say_as("button", "Hand in"), "hand_in", icon="download"),
            # Translators: A button. The pupil opened a file, which took the place of that work.
            extras=self.way_back(say("Bring back my earlier work")),
            naming={
                "label": say("Your name, if you like"),
                "name": self._name,
                "most": LONGEST_NAME,
            },
            opening={"label": say("Open my file"), "limit": LARGEST_FILE},
        )

    def _saved(self) -> dict[str, Any]:
        return {"pupil": self._pupil, "name": self._name, "made": self._last_made}

    def _restore(self, saved: dict[str, Any]) -> None:
        pupil, name, made = saved["pupil"], read_name(saved["name"]), saved["made"]
        if not ((pupil == "" or IDENTITY.fullmatch(pupil)) and type(made) is int):
            # Translators: "It" is the work that a browser had saved.
            raise SaveError(say("It does not say whose work it is."))
        self._pupil, self._name, self._last_made, self._offered = pupil, name, made, None


def _cannot_open(file_name: str, reason: str) -> SaveError:
    return SaveError(sentences(say("{file_name} cannot be opened.", file_name=file_name), reason))


class SeenByTheTeacher(Presenter):
    """The card in a live class."""

    KIND = HandInPresenter.KIND

    def _view(self) -> Untyped:
        text = say("Your teacher can see your work, so there is nothing to hand in.")
        return card_view(TITLE, text, Message(""), naming=None, opening=None)
