"""Hand in: saves the work on a page as a file, and opens such a file again."""

import json
import re
import time
from collections.abc import Callable, Mapping
from typing import Any, TypedDict
from urllib.parse import unquote

from ...engine.errors import IllegalMoveError, SaveError
from ...engine.saving import parse, unpacking
from ...engine.words import isolated
from ...locale import say, say_as, sentences
from ...programs.program import Program
from ...runtime.activity import Activity
from ...runtime.earlier import Earlier
from ...runtime.identities import IDENTITY, new_identity
from ...runtime.presenter import Presenter
from ...runtime.saved_work import SOMEONE_ELSES_TURN
from ...ui.controls import Values
from ...ui.stills import StillPart, pane_still
from ...ui.views import Message, button
from ..question_pane import NOTHING_TYPED, QuestionPaneView, question_pane
from .files import (
    DAMAGED,
    KIND,
    LARGEST_FILE,
    LONGEST_NAME,
    HandedIn,
    SavedActivity,
    Upload,
    name_of_upload,
    read_name,
    read_upload,
)

# A lesson's address ends in NAME.ipynb under Voila, NAME.html on the site, and ?page=NAME in the
# site's single file.
_LESSON_IN_A_ROUTE = re.compile(r"([^/=]*?)(\.ipynb|\.html)?$")
# Translators: Heads the box where a pupil saves their work to give to the teacher.
TITLE = say_as("heading", "Hand in")


class NameBoxView(TypedDict):
    label: str
    name: str
    # How many characters it takes.
    most: int


class OpenFileView(TypedDict):
    label: str
    # The size in bytes above which the browser sends only a file's name.
    limit: int


class HandInView(QuestionPaneView):
    naming: NameBoxView | None
    opening: OpenFileView | None
    # The label of the button that hands the device on. It is empty until the work is handed in.
    turn: str


class HandInPresenter(Presenter[HandInView]):
    # The plain KIND, "hand-in", is taken: it names the format of the file.
    KIND = f"{KIND}-card"
    # Each piece of earlier work holds a whole lesson's saves, so it needs much room. The class
    # server refuses actions so big, but a live class uses `SeenByTheTeacher` and never sends one.
    MOST_EARLIER, ROOM_FOR_EARLIER = 8, 300_000

    def __init__(self, activities: Callable[[], dict[str, Activity]]) -> None:
        super().__init__()
        self._activities = activities
        self._pupil = self._name = ""
        self._last_made = 0
        # A file's name and contents, until the pupil says whether it should replace the work here.
        self._offered: tuple[str, HandedIn] | None = None

    def progress(self) -> str:
        """Reports any earlier work, as a browser keeps a page's saves only if there is progress."""
        # Translators: Describes saved work. A file was opened in place of the pupil's own work.
        return say("Some earlier work had been set aside.") if self.earlier else ""

    def on_hand_in(self, values: Values = NOTHING_TYPED) -> None:
        name = read_name(values.get("name"))
        if not self._has_work:
            raise IllegalMoveError(say("There is no work to hand in yet. Try the lesson first."))
        self._download(name, {})

    def _download(self, name: str, programs: Mapping[str, Program]) -> str:
        """Has the browser save the file, and gives the words that say so."""
        self._name, self._pupil, self._offered = name, self._pupil or new_identity(), None
        # Another device's clock may be behind, and a later file must still count as later.
        self._last_made = max(round(1000 * time.time()), self._last_made + 1)
        work = {
            key: SavedActivity(activity.edition, activity.presenter.save())
            for key, activity in self._activities().items()
        }
        animal = read_name(self.visit.animal)
        file = HandedIn(self._lesson, self._pupil, name, self._last_made, work, animal, programs)
        self.offer_file(file.file_name, file.text())
        saved = say(
            "Saved {file_name} in your downloads. Now send it to your teacher.",
            file_name=isolated(file.file_name),
        )
        self.feedback = Message(saved, "good")
        return saved

    def on_upload(self, file: Upload) -> None:
        file_name, self._offered = name_of_upload(file), None
        try:
            hand_in = read_upload(file)
        except SaveError as error:
            raise _cannot_open(file_name, str(error)) from None
        is_this_lesson = hand_in.lesson == self._lesson or hand_in.was_done_on(self._activities())
        if not (is_this_lesson and hand_in.work.keys() & self._activities().keys()):
            raise SaveError(
                say(
                    "That work is for another lesson, “{lesson}”. Open it there.",
                    lesson=hand_in.lesson,
                )
            )
        if self._has_work:
            self._offered = file_name, hand_in
        else:
            self._open_the_file(file_name, hand_in)

    def on_replace(self, values: Values = NOTHING_TYPED) -> None:
        if self._offered:
            self._keep_the_typed_name(values)
            self._open_the_file(*self._offered)

    def on_keep(self) -> None:
        self._offered = None

    def on_bring_back(self, index: int, values: Values = NOTHING_TYPED) -> None:
        if self.earlier:
            self._expect_no_busy_activity()
            self._keep_the_typed_name(values)
            super().on_bring_back(index)

    def bring_back(self, wanted: Earlier) -> None:
        """Sends the present work to the back of the queue, so that the one button reaches all."""
        others = [work for work in self.earlier if work is not wanted]
        leaving = self._as_earlier()
        self._restore_earlier(wanted.saved)
        self.earlier = (*others, *leaving)
        self.revision += 1
        back = say("Your earlier work is back. Go back to any step to carry on.")
        more = say("If this is not the work that you wanted, press the button again.")
        self.feedback = Message(sentences(back, more if others else ""), "good")

    def _keep_the_typed_name(self, values: Values) -> None:
        """Stores a name that has not been handed in yet, so that it is set aside with the work."""
        self._name = read_name(values.get("name", self._name))

    def _expect_no_busy_activity(self) -> None:
        """Refuses to swap work while an activity is still opening some, as its save is stale."""
        if any(activity.is_busy for activity in self._activities().values()):
            raise IllegalMoveError(
                say("This page is still working something out. Try again in a moment.")
            )

    def _work(self) -> dict[str, str]:
        return {name: activity.presenter.save() for name, activity in self._activities().items()}

    def _as_earlier(self) -> list[Earlier]:
        work = {name: json.loads(saved) for name, saved in self._work().items()}
        saved = self._saved() | {"work": work, "left": int(time.time())}
        return [Earlier(self._packed(saved))] if self._has_work else []

    def _restore_earlier(self, text: str) -> None:
        with unpacking(parse(text), self.KIND, self.VERSION) as saved:
            work = {name: json.dumps(save) for name, save in saved["work"].items()}
            left = float(saved.get("left", 0))
            self._restore(saved)
        # Going back takes out what a file brought, but not what the pupil has practised since.
        self._reopen(self._with_lasting_work(work, since=left))

    def _with_lasting_work(self, work: dict[str, str], since: float = 0) -> dict[str, str]:
        return {
            name: activity.presenter.with_lasting_work(work[name], since)
            for name, activity in self._activities().items()
            if name in work
        }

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
        self._expect_no_busy_activity()
        activities, self._offered = self._activities(), None
        before, leaving = self._work(), self._as_earlier()
        arriving = {name: activity.saved for name, activity in file.work.items()}
        unread = self._reopen(self._with_lasting_work(arriving))
        # A save from another edition may fail to open without being damaged.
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

    def still(self, view: HandInView) -> list[StillPart]:
        return pane_still(view)

    def _view(self) -> HandInView:
        text = say("Save your work as a file, to give to your teacher.")
        if self._offered:
            warnings = {one.presenter.BEFORE_A_FILE for one in self._activities().values()}
            pane = question_pane(
                TITLE,
                text,
                Message(sentences(*sorted(warnings)), "hint"),
                # Translators: A button. "It" is a file.
                primary=button(say("Open it"), "replace"),
                extras=[button(say("Keep what is here"), "keep")],
            )
            return {**pane, "naming": None, "opening": None, "turn": ""}
        pane = question_pane(
            TITLE,
            text,
            self.feedback or Message(""),
            # Translators: A button that saves a pupil's work as a file, to give to the teacher.
            primary=button(say_as("button", "Hand in"), "hand_in", icon="download"),
            # Translators: A button. The pupil opened a file, which took the place of that work.
            extras=self.way_back(say("Bring back my earlier work")),
        )
        return {
            **pane,
            "naming": {
                "label": say("Your name, if you like"),
                "name": self._name,
                "most": LONGEST_NAME,
            },
            "opening": {"label": say("Open my file"), "limit": LARGEST_FILE},
            "turn": SOMEONE_ELSES_TURN if self._last_made else "",
        }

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


class SeenByTheTeacher(Presenter[HandInView]):
    """Replaces Hand in during a live class, where there is nothing to hand in."""

    KIND = HandInPresenter.KIND

    def still(self, view: HandInView) -> list[StillPart]:
        return pane_still(view)

    def _view(self) -> HandInView:
        text = say("Your teacher can see your work, so there is nothing to hand in.")
        pane = question_pane(TITLE, text, Message(""))
        return {**pane, "naming": None, "opening": None, "turn": SOMEONE_ELSES_TURN}
