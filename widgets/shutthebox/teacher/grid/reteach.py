"""One page on what to teach again: the tasks that most pupils slipped on, and why."""

from collections.abc import Sequence
from textwrap import shorten
from typing import TypedDict

from ...locale import Language, joined, listed, say, say_count, sentences
from ...locale.text import wording, written
from ...runtime.marks import State
from ...runtime.plan import Plan
from ..pupils import PupilsWork
from ..spreads import Bar, Responses
from ..words import some_names, step_heading, the_answer_to

# These limits keep the summary to one printed page.
MOST_TASKS, MOST_POINTS, MOST_WAYS, LONGEST_LINE = 5, 3, 4, 170


class ReteachTaskView(TypedDict):
    title: str
    about: str
    points: Sequence[str]
    who: str


class ReteachView(TypedDict):
    title: str
    about: str
    items: list[ReteachTaskView]
    notes: Sequence[str]
    # The label of the button that prints the summary.
    print: str


def reteach_view(plan: Plan, pupils: Sequence[PupilsWork]) -> ReteachView:
    found = []
    for index, step in enumerate(plan.steps):
        for planned in step.tasks:
            responses = Responses(planned, pupils)
            if slipped := [name for name, mark in responses.marks.items() if mark.slips]:
                found.append((step_heading(index, step), responses, slipped))
    found.sort(key=lambda task: -len(task[2]))
    # Translators: A slip is a pupil's mistake.
    notes = [] if found else [say("Nobody has made a slip so far.")]
    if len(found) > MOST_TASKS:
        notes.append(
            say_count(
                "The spreadsheet has {count} more task with slips.",
                "The spreadsheet has {count} more tasks with slips.",
                len(found) - MOST_TASKS,
            )
        )
    if stuck := [pupil.name for pupil in pupils if State.STUCK in pupil.states(plan)]:
        # Translators: {pupils} is a list of one or more names.
        notes.append(say("Stuck, or shown an answer: {pupils}.", pupils=some_names(stuck)))
    return {
        # Translators: Heads a summary of what needs to be taught again. {lesson} is its title.
        "title": say("What to reteach: {lesson}", lesson=shortened_line(plan.title)),
        "about": say_count(
            "From the work of {count} pupil. The commonest slip is first.",
            "From the work of {count} pupils. The commonest slip is first.",
            len(pupils),
        ),
        "items": [_task_view(*task) for task in found[:MOST_TASKS]],
        "notes": notes,
        "print": say("Print this page"),
    }


def _task_view(heading: str, responses: Responses, slipped: list[str]) -> ReteachTaskView:
    task = responses.task
    points = [shortened_line(_about_a_slip(bar)) for bar in responses.slips()[:MOST_POINTS]]
    if task.kind == "hunt":
        missed = [bar for bar in responses.ways() if len(bar.who) < len(responses.marks)]
        rarest = sorted(missed, key=lambda bar: len(bar.who))[:MOST_WAYS]
        if rarest:
            ways = listed(bar.label for bar in rarest)
            # Translators: {ways} lists ways to make a total that pupils did not find: "1 + 7".
            points[MOST_POINTS - 1 :] = [say("Most often missed: {ways}.", ways=ways)]
    separator = " " if heading.endswith("?") else ". "
    return {
        "title": shortened_line(joined(separator, [heading, task.text])),
        "about": shortened_line(sentences(task.about, the_answer_to(task))),
        "points": points,
        # Translators: {count} pupils made a mistake in a task, out of the number {tried}. {pupils}
        # is a list of their names.
        "who": say_count(
            "{count} of the {tried} who tried it slipped: {pupils}.",
            "{count} of the {tried} who tried it slipped: {pupils}.",
            len(slipped),
            tried=len(responses.marks),
            pupils=some_names(slipped),
        ),
    }


def _about_a_slip(bar: Bar) -> str:
    # Translators: {slip} is a wrong answer or a kind of mistake, and {reason} is a sentence or two.
    return say_count(
        "{slip} ({count} pupil): {reason}",
        "{slip} ({count} pupils): {reason}",
        len(bar.who),
        slip=bar.label,
        reason=bar.note,
    )


@wording
def shortened_line(language: Language, text: str) -> str:
    return shorten(written(text, language), LONGEST_LINE, placeholder="…")
