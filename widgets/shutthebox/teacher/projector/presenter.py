"""The projector's window. It shows only what the teacher has picked, and names nobody's work.

An answer can be given away from elsewhere: a finished hunt says how many ways there are. So while
any answer is held back, whatever might give one away waits until the teacher confirms it.
"""

from collections.abc import Callable, Sequence

from ...games.common.bench import ChartView, PanelView
from ...locale import joined, say, say_count
from ...runtime.plan import PlannedTask
from ...ui.views import ActivityView, ButtonView, button
from ..class_results.live import LiveResultsPresenter
from ..live_class import LiveClass
from ..presenter import TeachersPresenter
from ..pupils import ActivityCopyView, PupilsWorkView
from ..spreads import Responses, SpreadView, spread_view
from ..words import pupils_here, the_answer_to

# This is relative to the teacher's page.
ADDRESS = "teacher/projector"
MOST_QUOTES = 4
HAS_AN_ANSWER = ("question", "guess", "hunt", "grid", "design")
# Translators: "This" is what the teacher has picked to show on the projector.
MIGHT_TELL = say("This might give away an answer that is held back.")
ANONYMOUS_PUPILS = (
    # Translators: Stands for a name, over a pupil's work. Use your alphabet's first letter.
    say("Pupil A"),
    # Translators: Stands for a name, over a pupil's work. Use your alphabet's second letter.
    say("Pupil B"),
)


class ProjectorView(ActivityView):
    # Whether the page around the activity shows the code for joining the class.
    is_idle: bool
    title: str
    note: str
    picture: str
    answer: str
    spreads: list[SpreadView]
    quotes: list[str]
    works: list[PupilsWorkView]
    charts: Sequence[ChartView]
    panels: Sequence[PanelView]
    button: ButtonView | None


class ProjectorPresenter(TeachersPresenter[ProjectorView]):
    KIND = "projector"

    def __init__(self, live: LiveClass, results: LiveResultsPresenter) -> None:
        super().__init__()
        self._live, self._results = live, results
        self.is_open: Callable[[], bool] = lambda: False
        self._edits_seen = live.store.class_list.edits
        self.show_the_code()

    def show_the_code(self) -> None:
        """Clears the projector, which then shows the code for joining the class."""
        # The title of whatever is being shown.
        self.showing: str = ""
        self._task: PlannedTask | None = None
        self._works: list[list[ActivityCopyView]] = []
        self.shows_the_chart = self._shows_the_answer = False
        self.quotes: list[str] = []
        # The places of the held answers that the teacher has agreed to risk, for what is on show.
        self._risked: set[int] = set()
        self.revision += 1

    def show_the_chart(self) -> None:
        self.show_the_code()
        self.showing, self.shows_the_chart = say("The class's results"), True

    def show_task(self, planned: PlannedTask) -> None:
        if planned != self._task:
            self.show_the_code()
            self.showing, self._task = planned.task.text, planned

    def toggle_quote(self, planned: PlannedTask, words: str) -> None:
        self.show_task(planned)
        others = [quote for quote in self.quotes if quote != words]
        self.quotes = others if words in self.quotes else [*others, words][-MOST_QUOTES:]
        if words in self.quotes:
            self._risked = set()

    def show_work(self, title: str, works: list[list[ActivityCopyView]]) -> None:
        """Shows a snapshot of the work. A live copy would let a pupil write on the projector."""
        self.show_the_code()
        self.showing, self._works = title, works

    def button(self, label: str, action: str, **details: str) -> ButtonView:
        """Makes a button that also opens the projector's window, if that is closed."""
        plain = button(label, action, ready=True, icon="", **details)
        return {**plain, "opens": "" if self.is_open() else ADDRESS}

    def follow_the_steering(self) -> None:
        """Holding an answer back again takes back any agreement to risk it."""
        self._risked &= set(self._live.steering.held)

    def follow_the_records(self) -> None:
        """Takes down any snapshot after an edit, which may have deleted that very work."""
        before, self._edits_seen = self._edits_seen, self._live.store.class_list.edits
        if before != self._edits_seen and (self._works or self.quotes):
            self.show_the_code()

    @property
    def is_held_up(self) -> bool:
        """Whether what the teacher has picked might give away an answer that is held back."""
        has_reasons = self._task is not None and self._task.task.kind not in HAS_AN_ANSWER
        has_answers = self._shows_the_answer or (self.shows_the_chart and self._results.revealed)
        might_tell = has_reasons or has_answers or self._works or self.quotes
        return bool(might_tell and set(self._live.steering.held) - self._risked)

    def on_project_anyway(self) -> None:
        self._risked = set(self._live.steering.held)

    @property
    def answer_button(self) -> ButtonView | None:
        if self.is_held_up:
            # Translators: A button. "It" might give away an answer that the teacher is holding.
            return button(say("Project it anyway"), "project_anyway")
        if not (self._task and self._task.task.kind in HAS_AN_ANSWER):
            return None
        if self._shows_the_answer:
            return button(say("Hide the answer"), "hide_answer")
        return button(say("Show the answer"), "show_answer")

    def on_show_answer(self) -> None:
        """Also gives the answer on the pupils' pages, as it is no longer a secret."""
        if self._task:
            self._shows_the_answer = True
            if revealers := self._live.revealers_of(self._task):
                self._live.give(revealers)

    def on_hide_answer(self) -> None:
        self._shows_the_answer = False

    def _view(self) -> ProjectorView:
        here = [pupil for pupil in self._live.pupils() if pupil.is_connected]
        view: ProjectorView = {
            "label": say("The projector"),
            "is_idle": not self.showing,
            "title": self.showing or self._live.plan.title,
            "note": "" if self.showing else pupils_here(len(here)),
            "picture": "",
            "answer": "",
            "spreads": [],
            "quotes": [],
            "works": [],
            "charts": [],
            "panels": [],
            "button": self.answer_button,
            "speech": self.showing,
        }
        if self.is_held_up:
            return {**view, "note": MIGHT_TELL}
        view["quotes"] = self.quotes
        view["works"] = [
            {"title": title, "note": "", "tasks": [], "activities": activities}
            for title, activities in zip(ANONYMOUS_PUPILS, self._works, strict=False)
        ]
        if self.shows_the_chart:
            results = self._results.latest_view()
            note = joined(": ", [results["text"], results["progress"]])
            return {**view, "note": note, "charts": results["charts"], "panels": results["panels"]}
        return self._with_task(view, self._task) if self._task else view

    def _with_task(self, view: ProjectorView, planned: PlannedTask) -> ProjectorView:
        task, responses = planned.task, Responses(planned, self._live.pupils())
        is_secret = task.kind in HAS_AN_ANSWER and not self._shows_the_answer
        spreads = responses.spreads_with_no_answer() if is_secret else responses.spreads(self.work)
        return {
            **view,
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
