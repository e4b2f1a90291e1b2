"""The grid of a period. In a live class it also has buttons that steer and project."""

from collections.abc import Callable, Mapping, Sequence

from ...games.registry import read_rules
from ...locale import say
from ...runtime.plan import PlannedTask, Step
from ...ui.controls import Values
from ...ui.views import ActivityView, ButtonView, Message, MessageView, button
from ..desk.presenter import DeskPresenter
from ..live_class import LiveClass
from ..presenter import TeachersPresenter
from ..projector.presenter import ProjectorPresenter
from ..pupils import PupilsWork
from ..words import GIVE_THE_ANSWER
from .grid import ClassGridView, ExtraButtons, Grid, GridSource


class GridView(ActivityView):
    grid: ClassGridView | None
    message: MessageView


class GridPresenter(TeachersPresenter[GridView]):
    """In its actions, `task` is a `PlannedTask.key`, and `step` is a step's index."""

    KIND = "class-view"

    def __init__(
        self,
        source: GridSource,
        about: Callable[[], Mapping[str, str]],
        buttons: ExtraButtons | None = None,
    ) -> None:
        """`about` gives the class and the date, for the spreadsheet."""
        super().__init__()
        self.grid, self._about = Grid(source, self.work, buttons), about

    def on_everyone(self) -> None:
        self.grid.show_everyone()

    def on_open_step(self, step: int) -> None:
        self.grid.show_step(step)

    def on_open_pupil(self, name: str, step: int | None = None) -> None:
        self.grid.show_pupil(name, step)

    def on_change(self, values: Values) -> None:
        self.grid.choose_pupils(values)

    def on_reteach(self) -> None:
        self.grid.show_reteach()

    def on_download_marks(self) -> None:
        self.offer_file(*self.grid.download(self._about()))

    def _view(self) -> GridView:
        message = self.feedback or Message("")
        return {
            "label": say("The class's work"),
            "grid": self.grid.view(),
            "message": message.view(),
            "speech": message.text,
        }


class LiveGridPresenter(GridPresenter):
    def __init__(self, live: LiveClass, projector: ProjectorPresenter, desk: DeskPresenter) -> None:
        super().__init__(live, lambda: live.store.about, LiveButtons(live, projector, desk))
        self._live, self._projector, self._desk = live, projector, desk

    def reset(self) -> None:
        """Goes back to the table for a new lesson. Actions meant for the old lesson go stale."""
        self.grid.show_everyone()
        self.feedback = None
        self.revision += 1

    def on_bring(self) -> None:
        if (step := self.grid.step_index) is not None:
            self._live.bring_to(step)
            news = say("Everyone is now on step {number}.", number=step + 1)
            self.feedback = Message(news, "good")

    def on_keep(self) -> None:
        if (step := self.grid.step_index) is not None:
            self._live.keep_to(step)

    def on_hold(self, task: str) -> None:
        if planned := self._find_task(task):
            self._live.hold(self._live.revealers_of(planned))

    def on_give(self, task: str) -> None:
        if planned := self._find_task(task):
            self._live.give(self._live.revealers_of(planned))

    def on_project(self, task: str) -> None:
        if planned := self._find_task(task):
            self._projector.show_task(planned)

    def on_project_words(self, task: str, words: str) -> None:
        """The action carries the words that the teacher read, as the pupil may have edited them."""
        if planned := self._find_task(task):
            self._projector.toggle_quote(planned, words)

    def on_project_work(self) -> None:
        if self.grid.step_index is None:
            return
        step = self._live.plan.steps[self.grid.step_index]
        if _can_be_projected(step):
            works = [self._live.views_of(name, step) for name in self.grid.chosen_pupils.values()]
            self._projector.show_work(step.title, [work for work in works if work])

    def on_play_design(self, design: str) -> None:
        """Starts a round with a pupil's rules, and brings the class to the lesson's first game."""
        number = self._desk.start_a_round_of(read_rules(design))
        # Translators: A design is a set of rules for the game, which a pupil has made up.
        news = say("Round {number} has started, with that design for all.", number=number)
        self.feedback = Message(news, "good")
        self.revision += 1
        self._live.bring_to_the_game()

    def _find_task(self, key: str) -> PlannedTask | None:
        return next((planned for planned in self._live.plan.tasks if planned.key == key), None)


class LiveButtons(ExtraButtons):
    """Makes the buttons whose actions `LiveGridPresenter` handles."""

    def __init__(self, live: LiveClass, projector: ProjectorPresenter, desk: DeskPresenter) -> None:
        self._live, self._projector, self._desk = live, projector, desk

    def for_step(self) -> list[ButtonView]:
        return [
            # Translators: A button. Every pupil's page goes to this step of the lesson.
            button(say("Bring everyone here"), "bring"),
            # Translators: A button. Pupils cannot leave this step of the lesson.
            button(say("Keep everyone here"), "keep"),
        ]

    def for_task(self, planned: PlannedTask) -> list[ButtonView]:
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

    def for_work(self, step: Step, pupils: Sequence[PupilsWork]) -> list[ButtonView]:
        if not _can_be_projected(step):
            return []
        # Translators: A button: show this pupil's work on the projector.
        buttons = [self._projector.button(say("Project this work, with no names"), "project_work")]
        # The bars have only the commonest designs, so each chosen pupil's latest is offered here.
        for pupil in pupils:
            for planned in step.tasks:
                designs = pupil.mark_for(planned).found if planned.task.kind == "design" else ()
                if designs and (play := self.for_design(designs[-1])):
                    # Translators: A button. The class starts a new round, by that pupil's rules.
                    label = say("Make {nickname}'s design the round", nickname=pupil.name)
                    note = read_rules(designs[-1]).in_words()
                    buttons.append({**play, "label": label, "note": note})
        return buttons

    def for_design(self, design: str) -> ButtonView | None:
        if not (self._live.plan.has_a_game and self._desk.can_play(read_rules(design))):
            return None
        # Translators: A button. The class starts a new round of games, by these rules.
        return button(say("Make this the round"), "play_design", design=design)

    def for_quote(self, planned: PlannedTask, words: str) -> ButtonView:
        if words in self._projector.quotes:
            # Translators: A button: stop showing what a pupil wrote on the projector.
            label = say("Take off the projector")
        else:
            # Translators: A button: show what a pupil wrote on the projector.
            label = say("Project these words")
        return self._projector.button(label, "project_words", task=planned.key, words=words)


def _can_be_projected(step: Step) -> bool:
    """Whether a step is free of typed words, which the teacher must pick one quote at a time."""
    tasks = [planned.task for planned in step.tasks]
    return not any(task.kind == "explain" and not task.choices for task in tasks)
