"""What the live view and Class work share: the grid, each step's answers, and what to reteach."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any

from ...engine.errors import IllegalMoveError
from ...engine.rules import Rules
from ...games.box.designer.figures import chance_in_words
from ...locale import say, say_as
from ...runtime.actions import Action
from ...runtime.marks import State
from ...runtime.plan import Plan, PlannedTask, Step
from ...runtime.presenter import Presenter, Untyped
from ...ui.dialogs import values_in
from ...ui.views import Message, button
from ..pupils import PupilsWork
from ..spreads import Responses, spread_view
from ..words import how_many_are, step_heading, step_in_a_list, the_answer_to
from .marks_csv import marks_csv
from .reteach import what_to_reteach

# The grid has no mark of its own for being shown the answer.
KEY = [state for state in State if state != State.SHOWN]
LOOKING_AT = {
    # Translators: Labels a menu of pupils.
    "first": say("Look at the work of"),
    # Translators: Labels a menu of pupils, to compare one's work with that of the first.
    "second": say("Put it beside"),
}
NOTHING_TO_SEE = say("There is nothing to see here until this pupil's page is open.")
MOST_QUOTES = 300


class ClassViewPresenter(Presenter):
    def __init__(self) -> None:
        super().__init__()
        self.show_everyone()

    @property
    @abstractmethod
    def plan(self) -> Plan: ...

    @abstractmethod
    def pupils(self) -> Sequence[PupilsWork]: ...

    @abstractmethod
    def _views_of(self, name: str, step: Step) -> list[Untyped]:
        """The "kind" and the "view" of each of that pupil's activities in the step."""

    def _step_buttons(self, place: int) -> list[Untyped]:
        return []

    def _task_buttons(self, planned: PlannedTask) -> list[Untyped]:
        return []

    def _work_buttons(self) -> list[Untyped]:
        return []

    def _design_button(self, design: str) -> Untyped | None:
        return None

    def _quote_button(self, planned: PlannedTask, name: str, words: str) -> Untyped | None:
        return None

    def _name_to_find(self, name: str) -> str:
        return name

    def show_everyone(self) -> None:
        # The place of the step that is open, and whose work is on show in it.
        self.open_step: int | None = None
        self.looking_at = dict.fromkeys(LOOKING_AT, "")
        self._shows_the_summary = False

    def look_at(self, name: object, place: object) -> None:
        """With no step, it is the one that the pupil has got to."""
        pupil = next((one for one in self.pupils() if one.name == name), None)
        if pupil and self.plan.steps:
            self.show_everyone()
            self.open_step = self._place_of(place)
            if self.open_step is None:
                self.open_step = pupil.step_to_look_at(self.plan)
            self.looking_at["first"] = pupil.name

    def on_everyone(self) -> None:
        self.show_everyone()

    def on_open_step(self, action: Action) -> None:
        self.open_step, self._shows_the_summary = self._place_of(action.get("place")), False

    def on_open_pupil(self, action: Action) -> None:
        self.look_at(action.get("name"), action.get("place"))

    def on_change(self, action: Action) -> None:
        names = ["", *(pupil.name for pupil in self.pupils())]
        for side, name in values_in(action).items():
            if side in LOOKING_AT and name in names:
                self.looking_at[side] = name

    def on_summary(self) -> None:
        self.show_everyone()
        self._shows_the_summary = True

    def on_download_marks(self) -> None:
        if not self.pupils():
            raise IllegalMoveError(say("There is no work to download yet."))
        self.offer_file("class-marks.csv", marks_csv(self.plan, self.pupils()))

    def _chance(self, rules: Rules) -> str:
        return chance_in_words(rules, self.work)

    def _place_of(self, asked: object) -> int | None:
        return next((place for place in range(len(self.plan.steps)) if place == asked), None)

    def _class_view(self) -> Untyped | None:
        """None until there is someone in it."""
        pupils, place = self.pupils(), self.open_step
        if not (pupils and self.plan.steps):
            return None
        shows_the_grid = place is None and not self._shows_the_summary
        # Translators: A tab that shows the whole class. Short.
        tabs = [button(say("Everyone"), "everyone") | {"current": shows_the_grid}]
        for number, step in enumerate(self.plan.steps):
            tab = button(step_in_a_list(number, step), "open_step", place=number)
            tabs.append(tab | {"current": number == place})
        tools = [button(say("Download spreadsheet"), "download_marks", icon="download")]
        if not self._shows_the_summary:
            # Translators: A button. It opens a summary of what needs to be taught again.
            tools.append(button(say("What to reteach"), "summary"))
        summary = what_to_reteach(self.plan, pupils) if self._shows_the_summary else None
        return {
            "tabs": tabs,
            "grid": self._grid(pupils) if shows_the_grid else None,
            "step": None if place is None else self._step(place, pupils),
            "summary": summary and summary | {"print": say("Print this page")},
            "tools": tools,
        }

    def _grid(self, pupils: Sequence[PupilsWork]) -> Untyped:
        parts = [step.part for step in self.plan.steps]
        rows = [
            {
                "name": pupil.name,
                "value": pupil.name,
                "note": pupil.absence,
                "at": parts.index(pupil.part) if pupil.part in parts else None,
                "states": pupil.states(self.plan),
            }
            for pupil in pupils
        ]
        return {
            # Translators: Names a table with a row for each pupil, and a column for each step.
            "label": say("Pupils by steps"),
            "pupil": say("Pupil"),
            "columns": [step.title for step in self.plan.steps],
            "rows": rows,
            "key": {state: state.label for state in KEY},
            # Translators: In the grid's key, for the step that a pupil is on. Short.
            "here": say("Here now") if any(row["at"] is not None for row in rows) else "",
        }

    def _step(self, place: int, pupils: Sequence[PupilsWork]) -> Untyped:
        step = self.plan.steps[place]
        names = [{"value": pupil.name, "label": pupil.name} for pupil in pupils]
        options = [{"value": "", "label": say_as("in a menu of pupils", "Nobody")}, *names]
        first, second = self.looking_at.values()
        controls = [
            {"kind": "select", "name": side, "label": label, "options": options}
            | {"value": self.looking_at[side]}
            for side, label in LOOKING_AT.items()
            if step.activities and (side == "first" or first or second)
        ]
        works = [self._work(name, step) for name in (first, second) if name]
        return {
            "title": step_heading(place, step),
            "note": "" if step.tasks else say("This step asks for no answers."),
            "buttons": self._step_buttons(place),
            "controls": controls,
            "works": works,
            "work_buttons": self._work_buttons() if any(one["activities"] for one in works) else [],
            "tasks": [self._task(planned, pupils) for planned in step.tasks],
        }

    def _work(self, name: str, step: Step) -> Untyped:
        activities = self._views_of(name, step)
        note = "" if activities else NOTHING_TO_SEE
        return {"title": self._name_to_find(name), "note": note, "activities": activities}

    def _task(self, planned: PlannedTask, pupils: Sequence[PupilsWork]) -> Untyped:
        task, responses = planned.task, Responses(planned, pupils)
        quotes: list[Any] = [
            {
                "name": name,
                "words": mark.words,
                "button": self._quote_button(planned, name, mark.words),
            }
            for name, mark in responses.marks.items()
            if mark.words
        ]
        return {
            "text": task.text,
            "picture": task.picture,
            "about": "" if task.picture else task.about,
            "answer": the_answer_to(task),
            "tally": [[state, how_many_are(state, count)] for state, count in responses.tally],
            "buttons": self._task_buttons(planned),
            "spreads": [
                spread_view(spread, named=task.kind != "hunt", button_for=self._design_button)
                for spread in responses.spreads(self._chance)
            ],
            "quotes": quotes[:MOST_QUOTES],
        }

    def _common_parts(self, label: str) -> Untyped:
        message = self.feedback or Message("")
        return {
            "label": label,
            "class": self._class_view(),
            "message": message.view(),
            "speech": message.text,
        }
