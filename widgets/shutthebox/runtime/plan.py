"""A lesson as its teacher sees it: its steps, and the tasks in each."""

from typing import Any, NamedTuple, Self

from .marks import Task
from .sources import FIRST_STEP, Outline


class PlannedActivity(NamedTuple):
    place: int
    # Which of the cells that were run shows it, counting from 1.
    cell: int
    edition: str
    tasks: tuple[Task, ...]
    # The words of the question whose answer a teacher can hold back here, if there is one.
    question_revealed: str

    @classmethod
    def from_json(cls, fields: list[Any]) -> Self:
        planned = cls(*fields)
        return planned._replace(tasks=tuple(map(Task.from_json, fields[3])))


class PlannedTask(NamedTuple):
    activity: PlannedActivity
    # The task's index among that activity's tasks.
    number: int
    task: Task

    @property
    def key(self) -> str:
        return f"{self.activity.place}.{self.number}"


class Step(NamedTuple):
    # The index of the step's title in the `Outline`.
    part: int
    title: str
    activities: tuple[PlannedActivity, ...]

    @property
    def tasks(self) -> list[PlannedTask]:
        return [
            PlannedTask(activity, number, task)
            for activity in self.activities
            for number, task in enumerate(activity.tasks)
        ]


class Plan(NamedTuple):
    title: str = ""
    steps: tuple[Step, ...] = ()
    # Whether pupils see one step at a time.
    in_steps: bool = False

    @classmethod
    def from_json(cls, fields: list[Any]) -> Self:
        """Plans are in the class's database, so the fields' order must not change."""
        title, steps, in_steps = fields
        read = (
            Step(part, heading, tuple(map(PlannedActivity.from_json, activities)))
            for part, heading, activities in steps
        )
        return cls(title, tuple(read), in_steps)

    @property
    def activities(self) -> list[PlannedActivity]:
        return [activity for step in self.steps for activity in step.activities]

    @property
    def tasks(self) -> list[PlannedTask]:
        return [task for step in self.steps for task in step.tasks]

    @property
    def editions(self) -> dict[int, str]:
        """Each activity's edition, by its place."""
        return {activity.place: activity.edition for activity in self.activities}

    @property
    def has_a_game(self) -> bool:
        return any(planned.task.kind == "game" for planned in self.tasks)


def plan_of(
    title: str, outline: Outline, activities: list[PlannedActivity], in_steps: bool
) -> Plan:
    """Puts each activity in its step. A step with none is kept only if the lesson is in steps."""
    parts = dict(enumerate(outline.parts, start=1))
    steps = []
    for part, heading in enumerate(outline.titles):
        own = tuple(activity for activity in activities if parts.get(activity.cell) == part)
        if own or (in_steps and (heading or part > 0)):
            steps.append(Step(part, heading or FIRST_STEP, own))
    return Plan(title, tuple(steps), in_steps and len(steps) > 1)
