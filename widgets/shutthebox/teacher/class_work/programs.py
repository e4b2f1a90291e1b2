"""Marks a programming lesson's hand-ins. The lesson is only read, and none of its code is run."""

import ast
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

from ...engine.errors import SaveError
from ...engine.words import percent, rounded
from ...lesson.hand_in.files import HandedIn
from ...locale import say
from ...programs.cases import EXERCISES
from ...programs.program import STRATEGY, Program, Verdict, exercises_for
from ...runtime.marks import Mark, Slip, State, Task
from ...runtime.plan import Plan, PlannedActivity, Step
from ...runtime.sources import LessonSource


@lru_cache(maxsize=128)
def exercises_in(source: LessonSource) -> tuple[str, ...]:
    """Lists the exercises of the functions that a lesson gives to `HandIn`."""
    parameters: dict[str, list[str]] = {}
    names: list[str] = []
    for code in source.code:
        with suppress(SyntaxError, ValueError):
            for node in ast.walk(ast.parse(code)):
                if isinstance(node, ast.FunctionDef):
                    parameters[node.name] = [argument.arg for argument in node.args.args]
                elif isinstance(node, ast.Call) and ast.unparse(node.func).endswith("HandIn"):
                    names += [name for name in map(ast.unparse, node.args) if name not in names]
    return tuple(exercises_for((name, parameters.get(name, ())) for name in names))


def lesson_for(file: HandedIn, sources: Sequence[LessonSource]) -> LessonSource:
    """Finds a file's lesson by its exercises, as pupils rename their notebooks."""

    def likeness(source: LessonSource) -> tuple[int, int]:
        exercises = exercises_in(source)
        return len(file.programs.keys() & exercises), -len(exercises)

    # Of several copies, the last is ours. Taking it keeps pupils' copies from splitting the class.
    best = max(reversed(sources), key=likeness, default=None)
    if not (best and likeness(best)[0]):
        # Translators: "It" is a file that a pupil handed in.
        raise SaveError(say("It is for a lesson that is not here, “{lesson}”.", lesson=file.lesson))
    return best


def plan_for(source: LessonSource) -> Plan:
    """Makes a step of each exercise."""
    steps = [
        Step(place, exercise, (PlannedActivity(place, place, "", (_task_of(exercise),), ""),))
        for place, exercise in enumerate(exercises_in(source), start=1)
    ]
    return Plan(source.title, tuple(steps))


def _task_of(exercise: str) -> Task:
    if exercise == STRATEGY:
        return Task("program", say("A strategy that beats biggest card"))
    if exercise in EXERCISES:
        # Translators: {code} is the name of a Python function that pupils write.
        return Task("program", say("{code}, tried on the lesson's cases", code=exercise))
    # Translators: {code} is the name of a Python function that pupils write.
    return Task("program", say("{code}, which has no cases, so read the code", code=exercise))


def mark_of(program: Program, verdict: Verdict) -> Mark:
    if verdict.is_unfinished:
        return Mark()
    if verdict.mistake:
        return Mark(State.STUCK, slips=(Slip(*verdict.mistake),), words=program.source)
    result = ""
    if figures := verdict.figures:
        # Translators: How a pupil's strategy does. {percentage} is how often it shuts the box.
        result = say(
            "Mean score {score}, shut {percentage}",
            score=rounded(float(figures.mean_score), 3),
            percentage=percent(float(figures.shut_chance)),
        )
    return Mark(State.WORKING if verdict.is_behind else State.DONE, result, words=program.source)
