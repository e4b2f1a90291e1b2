"""The grid's state and views. A presenter holds a `Grid`, and passes its actions on to it."""

from collections.abc import Mapping, Sequence
from typing import Protocol, TypedDict

from ...engine.errors import IllegalMoveError
from ...locale import joined, say, say_as
from ...runtime.marks import Mark, State
from ...runtime.plan import Plan, PlannedTask, Step
from ...runtime.work import Work
from ...ui.controls import OptionView, SelectControl, Values, select
from ...ui.views import ButtonView, button
from ..pupils import ActivityCopyView, PupilsWork, PupilsWorkView
from ..spreads import WAYS, Responses, SpreadView, spread_view
from ..states import LabelledShapeView, look_of
from ..words import step_heading, step_in_a_list, the_answer_to, with_partners
from .marks_csv import marks_csv
from .own_tasks import own_tasks
from .reteach import ReteachView, reteach_view

# A step is never in the state SHOWN: `state_of_a_step` counts that as stuck.
STEP_STATES = [state for state in State if state != State.SHOWN]
PUPIL_MENUS = {
    # Translators: Labels a menu of pupils.
    "first": say("Look at the work of"),
    # Translators: Labels a menu of pupils, to compare one's work with that of the first.
    "second": say("Put it beside"),
}
NOTHING_TO_SEE = say("This pupil has no work on this step.")
MOST_QUOTES = 300


class PupilRowView(TypedDict):
    name: str
    # The untranslated name, which an action sends back.
    value: str
    picture: str
    # Why the pupil is not on the lesson, and who they have worked with.
    note: str
    # The index of the step that is on the pupil's screen.
    at: int | None
    states: list[State]
    # For each step, who the pupil did it with. It is empty for work done alone.
    joint: list[str]


class PupilTableView(TypedDict):
    label: str
    pupil: str
    columns: list[str]
    rows: list[PupilRowView]
    key: dict[State, LabelledShapeView]
    # The key's label for the step that a pupil is on. It is empty if no row has one.
    here: str
    # The key's label for a joint mark. It is empty if there are none.
    joint: str


class QuoteView(TypedDict):
    """What one pupil typed in their own words."""

    name: str
    words: str
    # For a pupil's code: how it did. It is None for words.
    verdict: str | None
    button: ButtonView | None


class GridTaskView(TypedDict):
    text: str
    picture: str
    about: str
    answer: str
    tally: list[LabelledShapeView]
    buttons: list[ButtonView]
    spreads: list[SpreadView]
    quotes: list[QuoteView]


class GridStepView(TypedDict):
    title: str
    note: str
    buttons: list[ButtonView]
    controls: list[SelectControl]
    works: list[PupilsWorkView]
    work_buttons: list[ButtonView]
    tasks: list[GridTaskView]


class GridTabView(ButtonView):
    current: bool


class ClassGridView(TypedDict):
    tabs: list[GridTabView]
    # Exactly one of these three is open.
    table: PupilTableView | None
    step: GridStepView | None
    reteach: ReteachView | None
    tools: list[ButtonView]


class GridSource(Protocol):
    """Supplies the work that a grid shows: a live class, or a set of hand-ins."""

    @property
    def plan(self) -> Plan: ...

    def pupils(self) -> Sequence[PupilsWork]: ...

    def views_of(self, name: str, step: Step) -> list[ActivityCopyView]: ...

    def display_name(self, name: str, /) -> str: ...


class ExtraButtons:
    """Adds a presenter's own buttons to the open step. This default adds none."""

    def for_step(self) -> list[ButtonView]:
        return []

    def for_task(self, planned: PlannedTask) -> list[ButtonView]:
        return []

    def for_work(self, step: Step, pupils: Sequence[PupilsWork]) -> list[ButtonView]:
        return []

    def for_design(self, design: str) -> ButtonView | None:
        return None

    def for_quote(self, planned: PlannedTask, words: str) -> ButtonView | None:
        return None


class Grid:
    def __init__(self, source: GridSource, work: Work, buttons: ExtraButtons | None = None) -> None:
        self._source, self._work, self._buttons = source, work, buttons or ExtraButtons()
        self.show_everyone()

    def show_everyone(self) -> None:
        # The index of the step whose tab is open.
        self.step_index: int | None = None
        # The name that is chosen in each of the PUPIL_MENUS.
        self.chosen_pupils = dict.fromkeys(PUPIL_MENUS, "")
        self._shows_reteach = False

    def show_step(self, index: int) -> None:
        self.step_index = index if self._has_step(index) else None
        self._shows_reteach = False

    def show_pupil(self, name: str, step: int | None) -> None:
        """Opens one pupil's work on a step, which by default is the one that they have reached."""
        plan = self._source.plan
        pupil = next((pupil for pupil in self._source.pupils() if pupil.name == name), None)
        if pupil and plan.steps:
            self.show_everyone()
            self.step_index = step if self._has_step(step) else pupil.current_step(plan)
            self.chosen_pupils["first"] = pupil.name

    def show_reteach(self) -> None:
        self.show_everyone()
        self._shows_reteach = True

    def choose_pupils(self, values: Values) -> None:
        """Takes the values of the pupil menus, and ignores any other control's."""
        names = ["", *(pupil.name for pupil in self._source.pupils())]
        for menu, name in values.items():
            if menu in PUPIL_MENUS and name in names:
                self.chosen_pupils[menu] = str(name)

    def download(self, about: Mapping[str, str]) -> tuple[str, str]:
        """Gives the name and the text of the spreadsheet. `about` has the class and the date."""
        if not (pupils := self._source.pupils()):
            raise IllegalMoveError(say("There is no work to download yet."))
        return "class-marks.csv", marks_csv(self._source.plan, pupils, about)

    def view(self) -> ClassGridView | None:
        """Gives None until there is a lesson and a pupil."""
        plan, pupils, opened = self._source.plan, self._source.pupils(), self.step_index
        if not (pupils and plan.steps):
            return None
        shows_table = opened is None and not self._shows_reteach
        # Translators: A tab that shows the whole class. Short.
        everyone = button(say("Everyone"), "everyone")
        tabs: list[GridTabView] = [{**everyone, "current": shows_table}]
        for index, step in enumerate(plan.steps):
            tab = button(step_in_a_list(index, step), "open_step", step=index)
            tabs.append({**tab, "current": index == opened})
        tools = [button(say("Download spreadsheet"), "download_marks", icon="download")]
        if not self._shows_reteach:
            # Translators: A button. It opens a summary of what needs to be taught again.
            tools.append(button(say("What to reteach"), "reteach"))
        return {
            "tabs": tabs,
            "table": _table_view(plan, pupils) if shows_table else None,
            "step": None if opened is None else self._step_view(opened, pupils),
            "reteach": reteach_view(plan, pupils) if self._shows_reteach else None,
            "tools": tools,
        }

    def _has_step(self, index: int | None) -> bool:
        return index in range(len(self._source.plan.steps))

    def _step_view(self, index: int, pupils: Sequence[PupilsWork]) -> GridStepView:
        step = self._source.plan.steps[index]
        options = [OptionView(value="", label=say_as("in a menu of pupils", "Nobody"))]
        options += [{"value": pupil.name, "label": pupil.name} for pupil in pupils]
        by_name = {pupil.name: pupil for pupil in pupils}
        chosen = [by_name[name] for name in self.chosen_pupils.values() if name in by_name]
        controls = [
            select(menu, label, options, self.chosen_pupils[menu])
            for menu, label in PUPIL_MENUS.items()
            if step.activities and (menu == "first" or chosen)
        ]
        works = [self._work_view(pupil, step) for pupil in chosen]
        has_work = any(work["activities"] for work in works)
        return {
            "title": step_heading(index, step),
            "note": "" if step.tasks else say("This step asks for no answers."),
            "buttons": self._buttons.for_step(),
            "controls": controls,
            "works": works,
            "work_buttons": self._buttons.for_work(step, chosen) if has_work else [],
            "tasks": [self._task_view(planned, pupils) for planned in step.tasks],
        }

    def _work_view(self, pupil: PupilsWork, step: Step) -> PupilsWorkView:
        activities = self._source.views_of(pupil.name, step)
        # The pupil's own screen may have moved on from the question that they were stuck on.
        tasks = own_tasks(pupil, step, only_if_stuck=bool(activities))
        return {
            "title": self._source.display_name(pupil.name),
            "note": "" if activities or tasks else NOTHING_TO_SEE,
            "tasks": tasks,
            "activities": activities,
        }

    def _task_view(self, planned: PlannedTask, pupils: Sequence[PupilsWork]) -> GridTaskView:
        task, responses = planned.task, Responses(planned, pupils)
        typed: list[QuoteView] = [
            {
                "name": name,
                "words": words,
                "verdict": _verdict_in(mark) if task.kind == "program" else None,
                "button": self._buttons.for_quote(planned, words),
            }
            for name, mark in responses.marks.items()
            if (words := mark.words)
        ]
        own_numbers: list[QuoteView] = [
            {"name": name, "words": _question_and_answer(mark), "verdict": None, "button": None}
            for name, mark in responses.marks.items()
            if mark.asked
        ]
        return {
            "text": task.text,
            "picture": task.picture,
            "about": "" if task.picture else task.about,
            "answer": the_answer_to(task),
            "tally": [
                {"label": look_of(state).counted(count), "shape": look_of(state).shape}
                for state, count in responses.tally
            ],
            "buttons": self._buttons.for_task(planned),
            "spreads": [
                spread_view(spread, named=spread.title != WAYS, button_for=self._buttons.for_design)
                for spread in responses.spreads(self._work)
            ],
            "quotes": [*own_numbers, *typed][:MOST_QUOTES],
        }


def _verdict_in(mark: Mark) -> str:
    details = [mark.first_answer, *(slip.reason for slip in mark.slips)]
    return joined(": ", [look_of(mark.state).label, *details])


def _question_and_answer(mark: Mark) -> str:
    answer = say("First answer: {answer}", answer=mark.first_answer) if mark.first_answer else ""
    return joined("\n", [mark.asked, answer, look_of(mark.state).label])


def _joint_with(pupil: PupilsWork, step: Step) -> str:
    return with_partners([*dict.fromkeys(map(pupil.partner_for, step.tasks))])


def _row_view(plan: Plan, pupil: PupilsWork) -> PupilRowView:
    parts, partners = [step.part for step in plan.steps], pupil.all_partners
    note = joined(", ", [pupil.absence, with_partners(partners)]) if partners else pupil.absence
    return {
        "name": pupil.name,
        "value": pupil.name,
        "picture": pupil.picture,
        "note": note,
        "at": parts.index(pupil.part) if pupil.part in parts and not pupil.absence else None,
        "states": pupil.states(plan),
        "joint": [_joint_with(pupil, step) for step in plan.steps] if partners else [],
    }


def _table_view(plan: Plan, pupils: Sequence[PupilsWork]) -> PupilTableView:
    rows = [_row_view(plan, pupil) for pupil in pupils]
    return {
        # Translators: Names a table with a row for each pupil, and a column for each step.
        "label": say("Pupils by steps"),
        "pupil": say("Pupil"),
        "columns": [step.title for step in plan.steps],
        "rows": rows,
        "key": {
            state: {"label": look_of(state).label, "shape": look_of(state).shape}
            for state in STEP_STATES
        },
        # Translators: In the grid's key, for the step that a pupil is on. Short.
        "here": say("Here now") if any(row["at"] is not None for row in rows) else "",
        # Translators: In the grid's key, for a mark that two pupils earned together. Short.
        "joint": say("Joint work") if any(row["joint"] for row in rows) else "",
    }
