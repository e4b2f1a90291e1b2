"""A Page is one visitor's copy of one lesson, and owns all that its activities share."""

import os
import random
import threading
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from enum import IntEnum
from typing import Any, Protocol

from ..drawing.images import Album, current_album
from ..locale import ENGLISH, Language
from ..locale.selection import language_for, usual_code
from ..locale.text import KERNEL_LANGUAGE, NotebookLanguage, current_notebook_language
from .actions import Hello
from .activity import Activity, checksum
from .class_line import ClassLine
from .presenter import Presenter
from .sources import LessonSource
from .work import Arguments, Job, Returned, Workers


class LanguageSource(IntEnum):
    """Who has chosen a Page's language. A higher source outranks a lower one."""

    JUPYTERLAB = 1
    NOTEBOOK = 2
    # The lesson page outranks the notebook, as its text is already translated and the pupil may
    # have chosen the language.
    LESSON_PAGE = 3
    # A notebook's own catalogue outranks them all, as no host's menu can offer it.
    OWN_CATALOGUE = 4


class Closable(Protocol):
    """All that a Page needs of an ipywidget."""

    def close(self) -> None: ...


class Page:
    def __init__(
        self,
        environment: Mapping[str, str] | None = None,
        class_line: ClassLine | None = None,
        language: Language | None = None,
        seed: int | None = None,
    ) -> None:
        """With the same `seed`, a notebook that uses `random` picks the same numbers again."""
        # Environment variables, which show whether this is Binder, a hub or the site.
        self.environment = environment or {}
        self.class_line = class_line
        self._languages = {LanguageSource.JUPYTERLAB: ENGLISH}
        if language:
            self._languages[LanguageSource.LESSON_PAGE] = language
        # The language that the notebook has asked for, which its errors and results follow.
        self.asked = NotebookLanguage()
        # A host that carries the frames itself sets this false, so that widgets open no comms.
        self.needs_comms = True
        # The teacher's pages set this false, so that their frames need not say how to keep work.
        self.keeps_work_in_the_browser = True
        # With no workers, a job runs at once. A long one goes to a thread, if there are threads.
        self.workers: Workers | None = None
        self.has_threads = False
        # JupyterLab handles widget messages on another thread than cells. A change to one activity
        # can change others, so one lock serves them all.
        self.lock = threading.RLock()
        # The open ipywidgets, and the activities, each in the order made.
        self.widgets: list[Closable] = []
        self.activities: list[Activity] = []
        # Lists the lessons that hand-ins can be marked on. None if the host does not know them.
        self.lessons: Callable[[], list[LessonSource]] | None = None
        self.album = Album()
        # Only the runner counts these, so in a kernel this stays 0.
        self.cells_run = 0
        self._counts: Counter[str] = Counter()
        self._random_state = random.Random(seed).getstate()

    @property
    def language(self) -> Language:
        """The language that the highest source has chosen."""
        return self._languages[max(self._languages)]

    def set_language(self, language: Language, source: LanguageSource) -> None:
        """Records a source's choice, and translates every frame again if that choice wins."""
        with self.lock:
            before = self.language
            self._languages[source] = language
            if self.language is not before:
                for activity in self.activities:
                    activity.frames.translate_again()

    def follow_browser_language(self, hello: Hello) -> None:
        """Takes the language from a hello, which is the only way that a kernel can learn it."""
        if hello.language is not None:
            source = LanguageSource.LESSON_PAGE if hello.standalone else LanguageSource.JUPYTERLAB
            self.set_language(language_for(hello.language, usual_code()), source)

    def ask_for(self, language: Language, is_own_catalogue: bool = False) -> None:
        """Records the notebook's choice of language, which its errors and results follow too."""
        self.asked.language = language
        self.set_language(language, LanguageSource.NOTEBOOK)
        if is_own_catalogue or LanguageSource.OWN_CATALOGUE in self._languages:
            self.set_language(language, LanguageSource.OWN_CATALOGUE)

    def add_activity(
        self,
        presenter: Presenter[Any],
        asked_for: object = None,
        awaited: Callable[[], list[Activity]] = list,
    ) -> Activity:
        """Makes an activity at the next place.

        `asked_for` is the notebook's arguments. A save returns only to an activity with the same.
        `awaited` lists the activities that must still be finished before this one is of any use.
        """
        identity = f"{presenter.KIND}:{checksum(asked_for)}"
        copy, place = self.next_number(identity), self.next_number("activity")
        activity = Activity(
            self, presenter, identity=identity, copy=copy, place=place, awaited=awaited
        )
        self.activities.append(activity)
        self.note_shown(activity)
        return activity

    def note_shown(self, activity: Activity) -> None:
        """Puts an activity in the step of the running cell, which need not have made it."""
        if activity in self.activities:
            activity.cell = self.cells_run

    def keep(self, widget: Closable) -> None:
        """Remembers a widget, in order to close it with the Page."""
        if widget not in self.widgets:
            self.widgets.append(widget)

    def forget(self, widget: Closable, activity: Activity) -> None:
        """Drops a widget that has been closed, and its activity."""
        self.widgets = [other for other in self.widgets if other is not widget]
        self.activities = [other for other in self.activities if other is not activity]

    def next_number(self, counter: str) -> int:
        """Counts from 1. A served lesson runs from the top, so its numbers never vary."""
        self._counts[counter] += 1
        return self._counts[counter]

    def worked_out(
        self, function: Callable[[*Arguments], Returned], *arguments: *Arguments
    ) -> Returned:
        """Calls a slow function for a cell, which cannot wait, unless the host has it cached."""
        outcome = self.workers.known(Job(function, arguments, True)) if self.workers else None
        answer: Returned = outcome.answer if outcome else function(*arguments)
        return answer

    @contextmanager
    def running(self) -> Iterator[None]:
        """Makes this the current Page: new widgets join it, and `random` has this Page's state.

        A host with several Pages puts this round anything that may run a notebook's own code.
        """
        token, outer_state = _current.set(self), random.getstate()
        asked_token = current_notebook_language.set(self.asked)
        album_token = current_album.set(self.album)
        random.setstate(self._random_state)
        try:
            yield
        finally:
            self._random_state = random.getstate()
            random.setstate(outer_state)
            current_album.reset(album_token)
            current_notebook_language.reset(asked_token)
            _current.reset(token)

    def close(self) -> None:
        """Closes every widget. Until then, ipywidgets keeps each one and all that it refers to."""
        while self.widgets:
            self.widgets.pop().close()


# A kernel has one visitor, and its cells run in any order and on any thread.
_KERNEL_PAGE = Page(os.environ)
_KERNEL_PAGE.has_threads = True
_KERNEL_PAGE.asked = KERNEL_LANGUAGE
_current = ContextVar("page", default=_KERNEL_PAGE)


def current_page() -> Page:
    return _current.get()
