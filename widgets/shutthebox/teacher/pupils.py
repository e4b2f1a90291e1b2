"""One pupil's work on a lesson, whether it came from a live page or from a file."""

from dataclasses import dataclass, field

from ..runtime.marks import Mark, State, state_of_a_step
from ..runtime.plan import Plan, PlannedActivity, PlannedTask, Step


@dataclass
class PupilsWork:
    # No two in a class have the same.
    name: str
    # By each activity's place.
    marks: dict[int, tuple[Mark, ...]] = field(default_factory=dict)
    # The rest are for a live class: the part of the lesson that is on the pupil's screen, and
    # why the pupil is not there.
    part: int | None = None
    absence: str = ""

    def marks_for(self, activity: PlannedActivity) -> tuple[Mark, ...]:
        marks = self.marks.get(activity.place, ())
        return marks if len(marks) == len(activity.tasks) else (Mark(),) * len(activity.tasks)

    def mark_for(self, planned: PlannedTask) -> Mark:
        return self.marks_for(planned.activity)[planned.number]

    def marks_in(self, step: Step) -> list[Mark]:
        return [mark for activity in step.activities for mark in self.marks_for(activity)]

    def states(self, plan: Plan) -> list[State]:
        """A step with only words in it is done by going past it."""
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

    def step_to_look_at(self, plan: Plan) -> int:
        """Where the pupil is, or else the furthest step with any work in it."""
        states = self.states(plan)
        here = [place for place, step in enumerate(plan.steps) if step.part == self.part]
        begun = [place for place, state in enumerate(states) if state != State.NOT_STARTED]
        return (here or begun or [0])[-1]
