"""Describes one pupil's marks in words, for where a copy of their screen would not show them."""

from ...engine.words import isolated
from ...locale import joined, listed, say
from ...runtime.marks import Mark, State, Task
from ...runtime.plan import Step
from ..pupils import OwnTaskView, PupilsWork
from ..states import look_of
from ..words import with_partners

MOST_SLIPS = 4


def own_tasks(pupil: PupilsWork, step: Step, only_if_stuck: bool) -> list[OwnTaskView]:
    """Lists the tasks that a pupil has begun, with any that they are stuck on first."""
    found = []
    for planned in step.tasks:
        mark, partner = pupil.mark_for(planned), pupil.partner_for(planned)
        is_stuck = mark.state in (State.STUCK, State.SHOWN)
        if is_stuck or not (only_if_stuck or mark.state == State.NOT_STARTED):
            found.append((not is_stuck, own_task(planned.task, mark, partner)))
    return [view for _, view in sorted(found, key=lambda pair: pair[0])]


def own_task(task: Task, mark: Mark, partner: str) -> OwnTaskView:
    lines: list[str] = [task.about] if task.about and not (task.picture or mark.asked) else []
    is_code = task.kind == "program"
    if is_code:
        lines += filter(None, [mark.first_answer, *(slip.reason for slip in mark.slips)])
    elif mark.first_answer:
        lines.append(say("First answer: {answer}", answer=mark.first_answer))
    if mark.found and task.kind == "hunt":
        lines.append(say("Ways found: {ways}", ways=listed(mark.found)))
    if not is_code:
        lines += [joined(": ", slip) for slip in dict.fromkeys(mark.slips)][:MOST_SLIPS]
        lines += [isolated(mark.words)] if mark.words else []
    return {
        "heading": joined(", ", [look_of(mark.state).label, with_partners([partner])]),
        "text": mark.asked or task.text,
        "picture": "" if mark.asked else task.picture,
        "lines": lines,
        "code": mark.words if is_code else "",
    }
