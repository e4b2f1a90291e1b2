"""One page on what to teach again: the tasks that most pupils slipped on, and why."""

from collections.abc import Sequence
from textwrap import shorten

from ...engine.words import counted, listed
from ...page.marks import State
from ...page.plan import Plan
from ...page.presenter import View
from ..classes.pupils import PupilsWork
from ..classes.spreads import Responses, some_names

# These keep it to one page.
MOST_TASKS, MOST_POINTS, MOST_WAYS, LONGEST_LINE = 5, 3, 4, 170


def what_to_reteach(plan: Plan, pupils: Sequence[PupilsWork]) -> View:
    found = []
    for number, step in enumerate(plan.steps, start=1):
        for planned in step.tasks:
            responses = Responses(planned, pupils)
            if slipped := [name for name, mark in responses.marks.items() if mark.slips]:
                found.append(
                    (len(slipped), _item(f"Step {number}: {step.title}", responses, slipped))
                )
    found.sort(key=lambda pair: -pair[0])
    notes = [] if found else ["Nobody has made a slip so far."]
    if len(found) > MOST_TASKS:
        notes.append(
            f"The spreadsheet has {counted(len(found) - MOST_TASKS, 'more task')} with slips."
        )
    if stuck := [pupil.name for pupil in pupils if State.STUCK in pupil.states(plan)]:
        notes.append(f"Stuck, or shown an answer: {some_names(stuck)}.")
    return {
        "title": f"What to reteach: {_short(plan.title)}",
        "about": f"From the work of {counted(len(pupils), 'pupil')}. The commonest slip is first.",
        "items": [item for _, item in found[:MOST_TASKS]],
        "notes": notes,
    }


def _item(where: str, responses: Responses, slipped: list[str]) -> View:
    task = responses.task
    points = [
        _short(f"{bar.label} ({counted(len(bar.who), 'pupil')}): {bar.note}")
        for bar in responses.slips()[:MOST_POINTS]
    ]
    if task.kind == "hunt":
        missed = [bar for bar in responses.ways() if len(bar.who) < len(responses.marks)]
        rarest = sorted(missed, key=lambda bar: len(bar.who))[:MOST_WAYS]
        if rarest:
            points[MOST_POINTS - 1 :] = [
                f"Most often missed: {listed(bar.label for bar in rarest)}."
            ]
    return {
        "title": _short(f"{where}. {task.text}"),
        "about": _short(
            f"{task.about} The answer is {task.answer}." if task.answer else task.about
        ),
        "points": points,
        "who": f"{len(slipped)} of the {len(responses.marks)} who tried it slipped: "
        f"{some_names(slipped)}.",
    }


def _short(text: str) -> str:
    return shorten(text, LONGEST_LINE, placeholder="…")
