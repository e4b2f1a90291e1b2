"""The class view on the teacher's page, with the buttons that steer and project."""

from collections.abc import Sequence

from ...games.registry import read_rules
from ...locale import say
from ...runtime.actions import Action
from ...runtime.plan import Plan, PlannedTask, Step
from ...runtime.presenter import Untyped
from ...ui.views import Message, button
from ..desk.presenter import DeskPresenter
from ..live_class import LiveClass
from ..presenter import TeachersPresenter
from ..projector.presenter import ProjectorPresenter
from ..pupils import PupilsWork
from ..words import GIVE_THE_ANSWER
from .presenter import ClassViewPresenter


class LiveViewPresenter(TeachersPresenter, ClassViewPresenter):
    KIND = "class-view"

    def __init__(self, live: LiveClass, projector: ProjectorPresenter, desk: DeskPresenter) -> None:
        super().__init__()
        self._live, self._projector, self._desk = live, projector, desk

    @property
    def plan(self) -> Plan:
        return self._live.plan

    def pupils(self) -> Sequence[PupilsWork]:
        return self._live.pupils()

    def on_bring(self) -> None:
        if self.open_step is not None:
            self._live.bring_to(self.open_step)
            news = say("Everyone is now on step {number}.", number=self.open_step + 1)
            self.feedback = Message(news, "good")

    def on_keep(self) -> None:
        if self.open_step is not None:
            self._live.keep_within(self.open_step, self.open_step)
            self._live.bring_to(self.open_step)

    def on_hold(self, action: Action) -> None:
        if planned := self._task_in(action):
            self._live.hold(self._live.revealers_of(planned))

    def on_give(self, action: Action) -> None:
        if planned := self._task_in(action):
            self._live.give(self._live.revealers_of(planned))

    def on_project(self, action: Action) -> None:
        if planned := self._task_in(action):
            self._projector.show_task(planned)

    def on_project_words(self, action: Action) -> None:
        """It takes the words that the teacher saw, as the pupil may have changed them since."""
        if planned := self._task_in(action):
            self._projector.pick_or_drop(planned, str(action.get("words")))

    def on_project_work(self) -> None:
        if self.open_step is not None and not self._has_typed_words:
            step = self.plan.steps[self.open_step]
            works = [self._views_of(name, step) for name in self.looking_at.values()]
            self._projector.show_work(step.title, [work for work in works if work])

    def on_play_design(self, action: Action) -> None:
        number = self._desk.start_a_round_of(read_rules(str(action.get("design"))))
        # Translators: A design is a set of rules for the game, which a pupil has made up.
        news = say("Round {number} has started, with that design for all.", number=number)
        self.feedback = Message(news, "good")
        self.revision += 1
        for place, step in enumerate(self.plan.steps):
            if any(planned.task.kind == "game" for planned in step.tasks):
                self._live.bring_to(place)
                return

    def _design_button(self, design: str) -> Untyped | None:
        if not (self.plan.has_a_game and self._desk.can_play(read_rules(design))):
            return None
        # Translators: A button. The class starts a new round of games, by these rules.
        return button(say("Make this the round"), "play_design", design=design)

    def _designs_on_show(self) -> list[Untyped]:
        """For each pupil whose work is open, their latest. The bars have only the commonest."""
        tasks = [] if self.open_step is None else self.plan.steps[self.open_step].tasks
        return [
            found
            | {
                # Translators: A button. The class starts a new round, by that pupil's rules.
                "label": say("Make {nickname}'s design the round", nickname=pupil.name),
                "note": read_rules(design).in_words(),
            }
            for pupil in self.pupils()
            for planned in tasks
            if pupil.name in self.looking_at.values() and planned.task.kind == "design"
            for design in pupil.mark_for(planned).found[-1:]
            if (found := self._design_button(design))
        ]

    @property
    def _has_typed_words(self) -> bool:
        """Those reach the projector only by being picked."""
        tasks = [] if self.open_step is None else self.plan.steps[self.open_step].tasks
        return any(one.task.kind == "explain" and not one.task.choices for one in tasks)

    def _task_in(self, action: Action) -> PlannedTask | None:
        return next((one for one in self.plan.tasks if one.key == action.get("task")), None)

    def _views_of(self, name: str, step: Step) -> list[Untyped]:
        return self._live.views_of(name, step)

    def _name_to_find(self, name: str) -> str:
        return self._live.name_to_find(name)

    def _step_buttons(self, place: int) -> list[Untyped]:
        if not self.plan.in_steps:
            return []
        return [
            # Translators: A button. Every pupil's page goes to this step of the lesson.
            button(say("Bring everyone here"), "bring"),
            # Translators: A button. Pupils cannot leave this step of the lesson.
            button(say("Keep everyone here"), "keep"),
        ]

    def _task_buttons(self, planned: PlannedTask) -> list[Untyped]:
        buttons = []
        if planned.task.kind != "look":
            # Translators: A button: show this on the projector.
            buttons.append(self._projector.button(say("Project this"), "project", task=planned.key))
        revealers = self._live.revealers_of(planned)
        if set(revealers) & set(self._live.steering.held):
            buttons.append(button(GIVE_THE_ANSWER, "give", task=planned.key))
        elif revealers:
            # Translators: A button. Pupils cannot see the answer until the teacher gives it.
            buttons.append(button(say("Hold the answer"), "hold", task=planned.key))
        return buttons

    def _work_buttons(self) -> list[Untyped]:
        if self._has_typed_words:
            return []
        # Translators: A button: show this pupil's work on the projector.
        project = self._projector.button(say("Project this work, with no names"), "project_work")
        return [project, *self._designs_on_show()]

    def _quote_button(self, planned: PlannedTask, name: str, words: str) -> Untyped:
        if words in self._projector.picked:
            # Translators: A button: stop showing what a pupil wrote on the projector.
            label = say("Take off the projector")
        else:
            # Translators: A button: show what a pupil wrote on the projector.
            label = say("Project these words")
        return self._projector.button(label, "project_words", task=planned.key, words=words)

    def _view(self) -> Untyped:
        return self._common_parts(say("The class's work"))
