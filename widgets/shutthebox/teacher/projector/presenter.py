"""The projector's window. It has no nicknames, and only what the teacher has picked."""

from collections.abc import Callable
from typing import Any

from ...engine.rules import Rules
from ...games.box.designer.figures import chance_in_words
from ...locale import joined, say, say_count
from ...runtime.plan import PlannedTask
from ...runtime.presenter import Untyped
from ...ui.views import button
from ..live_class import LiveClass
from ..presenter import TeachersPresenter
from ..spreads import Responses, spread_view
from ..words import AWAY, pupils_here, the_answer_to

ADDRESS = "/teacher/projector"
MOST_PICKED = 4
HAS_AN_ANSWER = ("question", "guess", "hunt", "grid", "design")
PUPILS_WITH_NO_NAMES = (
    # Translators: Stands for a name, over a pupil's work. Use your alphabet's first letter.
    say("Pupil A"),
    # Translators: Stands for a name, over a pupil's work. Use your alphabet's second letter.
    say("Pupil B"),
)


class ProjectorPresenter(TeachersPresenter):
    KIND = "projector"

    def __init__(self, live: LiveClass, results: Callable[[], Untyped]) -> None:
        """`results` gives the view of the teacher's own chart."""
        super().__init__()
        self._live, self._results = live, results
        self.is_open: Callable[[], bool] = lambda: False
        self.show_the_code()

    def show_the_code(self) -> None:
        # Empty while it shows the code.
        self.showing: str = ""
        self._task: PlannedTask | None = None
        self._works: list[list[Untyped]] = []
        self.shows_the_chart = self._shows_the_answer = False
        self.picked: list[str] = []
        self.revision += 1

    def show_the_chart(self) -> None:
        self.show_the_code()
        self.showing, self.shows_the_chart = say("The class's results"), True

    def show_task(self, planned: PlannedTask) -> None:
        if planned != self._task:
            self.show_the_code()
            self.showing, self._task = planned.task.text, planned

    def pick_or_drop(self, planned: PlannedTask, words: str) -> None:
        self.show_task(planned)
        others = [one for one in self.picked if one != words]
        self.picked = others if words in self.picked else [*others, words][-MOST_PICKED:]

    def show_work(self, title: str, works: list[list[Untyped]]) -> None:
        """As it is now. If it stayed live, a pupil could write anything on the projector."""
        self.show_the_code()
        self.showing, self._works = title, works

    def button(self, label: str, action: str, **details: Any) -> Untyped:
        """One that also opens the window, if need be."""
        return button(label, action, **details) | {"opens": "" if self.is_open() else ADDRESS}

    @property
    def answer_button(self) -> Untyped | None:
        if not (self._task and self._task.task.kind in HAS_AN_ANSWER):
            return None
        if self._shows_the_answer:
            return button(say("Hide the answer"), "hide_answer")
        return button(say("Show the answer"), "show_answer")

    def on_show_answer(self) -> None:
        """There is no point in holding it back on the pupils' pages after that."""
        if self._task:
            self._shows_the_answer = True
            if revealers := self._live.revealers_of(self._task):
                self._live.give(revealers)

    def on_hide_answer(self) -> None:
        self._shows_the_answer = False

    def _view(self) -> Untyped:
        here = [pupil for pupil in self._live.pupils() if pupil.absence != AWAY]
        view = {
            "label": say("The projector"),
            "is_idle": not self.showing,
            "title": self.showing or self._live.plan.title,
            "note": "" if self.showing else pupils_here(len(here)),
            "picture": "",
            "answer": "",
            "spreads": [],
            "quotes": self.picked,
            "works": [
                {"title": title, "note": "", "activities": activities}
                for title, activities in zip(PUPILS_WITH_NO_NAMES, self._works, strict=False)
            ],
            "charts": [],
            "panels": [],
            "button": self.answer_button,
            "speech": self.showing,
        }
        if self.shows_the_chart:
            results = self._results()
            note = joined(": ", [results["text"], results["progress"]])
            return view | {"note": note, "charts": results["charts"], "panels": results["panels"]}
        return view | self._about(self._task) if self._task else view

    def _about(self, planned: PlannedTask) -> Untyped:
        task, responses = planned.task, Responses(planned, self._live.pupils())
        is_secret = task.kind in HAS_AN_ANSWER and not self._shows_the_answer
        spreads = (
            responses.spreads_with_no_answer() if is_secret else responses.spreads(self._chance)
        )
        return {
            # Translators: {started} is how many have started the task that is on the projector.
            "note": say_count(
                "So far: {started} of {count} pupil",
                "So far: {started} of {count} pupils",
                responses.class_size,
                started=len(responses.marks),
            ),
            "picture": task.picture,
            "answer": "" if is_secret else the_answer_to(task),
            "spreads": [spread_view(spread, named=False) for spread in spreads],
        }

    def _chance(self, rules: Rules) -> str:
        return chance_in_words(rules, self.work)
