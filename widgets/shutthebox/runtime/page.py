"""A Page is one visitor's copy of one lesson, and owns all that its activities share."""

import os
import random
import threading
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from enum import IntEnum
from typing import Any

from ..locale import ENGLISH, Language
from ..locale.text import KERNEL_LANGUAGE, NotebookLanguage, current_notebook_language
from .class_line import ClassLine
from .work import Answer, Job, Workers


class Claim(IntEnum):
    """Who has asked for a language, from the weakest to the strongest."""

    JUPYTERLAB = 1
    NOTEBOOK = 2
    # It has written the words round the activities, and a pupil may have used its menu.
    LESSON_PAGE = 3
    # The host cannot offer a file that only the notebook knows of.
    OWN_CATALOGUE = 4


class Page:
    def __init__(
        self,
        environment: Mapping[str, str] | None = None,
        class_line: ClassLine | None = None,
        language: Language | None = None,
    ) -> None:
        # Says whether this is Binder or a hub, for the links that the Page makes.
        self.environment = environment or {}
        self.class_line = class_line
        self._languages = {Claim.LESSON_PAGE: language} if language else {Claim.JUPYTERLAB: ENGLISH}
        self.asked = NotebookLanguage()
        # A host that carries the frames itself spares each widget the cost of Jupyter's line.
        self.needs_comms = True
        # With none, slow work is done on the spot.
        self.workers: Workers | None = None
        self.has_threads = False
        # JupyterLab runs widget messages on another thread than cells. Activities can follow each
        # other, so one lock serves them all.
        self.lock = threading.RLock()
        # Every ipywidget that is open, in the order made.
        self.widgets: list[Any] = []
        # Every `Activity` whose widget is open, in the order made.
        self.activities: list[Any] = []
        # The `LessonSource` of each lesson that work can be marked on, if the host knows them.
        self.lessons: Callable[[], list[Any]] | None = None
        # Counted by a host that runs the notebook from the top.
        self.cells_run = 0
        self._counts: Counter[str] = Counter()
        self._random_state = random.Random().getstate()

    @property
    def language(self) -> Language:
        """That of the strongest claim."""
        return self._languages[max(self._languages)]

    def show_in(self, language: Language, claim: Claim) -> None:
        """Nothing but the words changes."""
        with self.lock:
            before = self.language
            self._languages[claim] = language
            if self.language is not before:
                for activity in self.activities:
                    activity.send_frame_again()

    def ask_for(self, language: Language, outranks_the_host: bool = False) -> None:
        """A notebook's own choice, which is for its errors and results too."""
        self.asked.language = language
        self.show_in(language, Claim.NOTEBOOK)
        if outranks_the_host or Claim.OWN_CATALOGUE in self._languages:
            self.show_in(language, Claim.OWN_CATALOGUE)

    def keep(self, widget: Any) -> None:
        if widget not in self.widgets:
            self.widgets.append(widget)

    def forget(self, widget: Any, activity: Any) -> None:
        self.widgets = [one for one in self.widgets if one is not widget]
        self.activities = [one for one in self.activities if one is not activity]

    def note_shown(self, activity: Any) -> None:
        """An activity belongs to the step that shows it, which may not be the one that made it."""
        if activity in self.activities:
            activity.cell = self.cells_run

    def next_place(self, kind: str) -> int:
        """Counts from 1. A served page runs from the top, so the count is the same each time."""
        self._counts[kind] += 1
        return self._counts[kind]

    def worked_out(self, function: Callable[..., Answer], *arguments: Any) -> Answer:
        """Slow work that a cell cannot go on without. The host may have the answer already."""
        outcome = self.workers.known(Job(function, arguments, True)) if self.workers else None
        answer: Answer = outcome.answer if outcome else function(*arguments)
        return answer

    @contextmanager
    def running(self) -> Iterator[None]:
        """For a host with several Pages, round anything that may run a notebook's own code.

        Widgets that are made meanwhile join this Page, and `random` is this Page's own.
        """
        token, outer_state = _current.set(self), random.getstate()
        asked_token = current_notebook_language.set(self.asked)
        random.setstate(self._random_state)
        try:
            yield
        finally:
            self._random_state = random.getstate()
            random.setstate(outer_state)
            current_notebook_language.reset(asked_token)
            _current.reset(token)

    def close(self) -> None:
        """ipywidgets keeps each widget, and all that it refers to, until it is closed."""
        while self.widgets:
            self.widgets.pop().close()


# A kernel has one visitor, and its cells run in any order and on any thread.
_KERNELS_OWN = Page(os.environ)
_KERNELS_OWN.has_threads = True
_KERNELS_OWN.asked = KERNEL_LANGUAGE
_current = ContextVar("page", default=_KERNELS_OWN)


def current_page() -> Page:
    return _current.get()
