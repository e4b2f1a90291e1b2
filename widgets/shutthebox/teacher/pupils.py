"""One pupil's work on a lesson, whether it came from a live page or from a hand-in."""

from dataclasses import dataclass, field
from typing import TypedDict

from ..engine.words import isolated
from ..locale import say
from ..runtime.marks import Mark, State, state_of_a_step
from ..runtime.plan import Plan, PlannedActivity, PlannedTask, Step
from ..runtime.views import View
from .words import AWAY, NOT_ON_A_DEVICE

NO_WORK = Mark()


class ActivityCopyView(TypedDict):
    """A read-only copy of one of a pupil's activities, for the teacher's screen."""

    # The presenter's `KIND`, which chooses the script that draws the view.
    kind: str
    view: View


class OwnTaskView(TypedDict):
    """One task as one pupil met it, and what they did."""

    heading: str
    text: str
    picture: str
    lines: list[str]
    # The source of a pupil's function.
    code: str


class PupilsWorkView(TypedDict):
    """One pupil's activities in one step."""

    title: str
    note: str
    tasks: list[OwnTaskView]
    activities: list[ActivityCopyView]


@dataclass
class PupilsWork:
    # A real name, a nickname, or the name on a hand-in. It is unique within a class.
    name: str
    # The keys are the activities' places.
    marks: dict[int, tuple[Mark, ...]] = field(default_factory=dict)
    # What downloads know the pupil by, whatever the name.
    id: str = ""
    picture: str = ""
    # Who shared each joint mark. The keys are an activity's place and a task's number in it.
    partners: dict[tuple[int, int], str] = field(default_factory=dict)
    # In a live class, the `Step.part` that is on the pupil's screen.
    part: int | None = None
    # In a live class, why the pupil is not on the lesson. It is empty while they are.
    absence: str = ""

    @property
    def is_connected(self) -> bool:
        return self.absence not in (AWAY, NOT_ON_A_DEVICE)

    def marks_for(self, activity: PlannedActivity) -> tuple[Mark, ...]:
        marks = self.marks.get(activity.place, ())
        return marks if len(marks) == len(activity.tasks) else (NO_WORK,) * len(activity.tasks)

    def mark_for(self, planned: PlannedTask) -> Mark:
        return self.marks_for(planned.activity)[planned.number]

    def partner_for(self, planned: PlannedTask) -> str:
        return self.partners.get((planned.activity.place, planned.number), "")

    def name_for(self, planned: PlannedTask) -> str:
        """Gives the pupil's name, and says if their mark on this task is joint."""
        if not (partner := self.partner_for(planned)):
            return self.name
        # Translators: Names a pupil whose answer was given together with another pupil.
        return say("{name} (with {partner})", name=isolated(self.name), partner=isolated(partner))

    @property
    def all_partners(self) -> list[str]:
        return [*filter(None, dict.fromkeys(self.partners.values()))]

    def marks_in(self, step: Step) -> list[Mark]:
        marks: list[Mark] = []
        for activity in step.activities:
            marks += self.marks_for(activity)
        return marks

    def states(self, plan: Plan) -> list[State]:
        """Lists each step's state. A step with no tasks is done once the pupil has passed it."""
        states: list[State] = []
        has_gone_past = False
        for step in reversed(plan.steps):
            has_gone_past = has_gone_past or (self.part or 0) > step.part
            if marks := self.marks_in(step):
                states.append(state_of_a_step(marks))
            elif self.part == step.part:
                states.append(State.WORKING)
            else:
                states.append(State.DONE if has_gone_past else State.NOT_STARTED)
            has_gone_past = has_gone_past or states[-1] != State.NOT_STARTED
        return states[::-1]

    def current_step(self, plan: Plan) -> int:
        """Gives the index of the step that the pupil is on, or else of the last one begun."""
        states = self.states(plan)
        here = [index for index, step in enumerate(plan.steps) if step.part == self.part]
        begun = [index for index, state in enumerate(states) if state != State.NOT_STARTED]
        return (here or begun or [0])[-1]
