"""The download of every pupil's mark for every task. It is always in English."""

from collections.abc import Mapping, Sequence

from ...games.common.export import table_csv
from ...locale import english
from ...runtime.marks import Mark, State, Task
from ...runtime.plan import Plan
from ..pupils import PupilsWork

FORMAT, VERSION = "shutthebox/class-marks", 2
# What the second column of each kind of task holds.
DETAILS = {
    "question": "first answer",
    "guess": "guess",
    "hunt": "ways found",
    "grid": "slips",
    "game": "slips",
    "practice": "slips",
    "design": "designs",
    "explain": "reason",
    "program": "result",
}


def marks_csv(plan: Plan, pupils: Sequence[PupilsWork], about: Mapping[str, str]) -> str:
    """`about` goes on every row, so that several periods' files can be put together."""
    columns: dict[str, list[int | str]] = {
        "pupil": [english(pupil.name) for pupil in pupils],
        "pupil id": [pupil.id for pupil in pupils],
    }
    columns |= {heading: [text] * len(pupils) for heading, text in about.items()}
    all_states = [[pupil.mark_for(planned).state for planned in plan.tasks] for pupil in pupils]
    for state in (State.RIGHT_FIRST_TIME, State.RIGHT_IN_THE_END, State.STUCK, State.SHOWN):
        columns[state.value] = [states.count(state) for states in all_states]
    for step_number, step in enumerate(plan.steps, start=1):
        for number, planned in enumerate(step.tasks, start=1):
            task, marks = planned.task, [pupil.mark_for(planned) for pupil in pupils]
            # A spreadsheet would take "3.1" alone for a number.
            name = f"Q{step_number}.{number}"
            columns[f"{name} {english(task.text)}"] = [mark.state.value for mark in marks]
            if task.kind in DETAILS:
                columns[f"{name} {DETAILS[task.kind]}"] = [_detail(task, mark) for mark in marks]
            only_if_used = {
                "question": [mark.asked for mark in marks],
                "joint with": [pupil.partner_for(planned) for pupil in pupils],
            }
            for heading, cells in only_if_used.items():
                if any(cells):
                    columns[f"{name} {heading}"] = [*map(english, cells)]
    return table_csv(columns, {"lesson": english(plan.title), "format": f"{FORMAT} {VERSION}"})


def _detail(task: Task, mark: Mark) -> int | str:
    if mark.state == State.NOT_STARTED:
        return ""
    if task.kind == "program":
        return english(mark.slips[0].reason if mark.slips else mark.first_answer)
    if task.kind == "hunt":
        return len(mark.found)
    if task.kind == "design":
        return " | ".join(mark.found)
    if task.kind in ("grid", "game", "practice"):
        return " | ".join(dict.fromkeys(english(slip.what) for slip in mark.slips))
    answer = mark.words or english(mark.first_answer)
    if answer.isascii() and answer.isdecimal():
        return int(answer)
    # The quotation marks stop a spreadsheet from turning 5/36 into a date.
    return f"“{answer}”" if answer[:1].isdigit() else answer
