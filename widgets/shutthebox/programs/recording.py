"""Runs a pupil's functions in the pupil's own kernel, to write down what they answer."""

import ast
import inspect
import io
import json
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout, suppress
from textwrap import dedent
from types import FrameType, FunctionType
from typing import Any

from .cases import EXERCISES, UNFINISHED, answers_of, cases_of
from .move_tables import table_of
from .program import LONGEST_FAULT, LONGEST_SOURCE, STRATEGY, Program, exercises_for, in_runs

Function = Callable[..., Any]

LONGEST_SECONDS = 20


class _TooSlow(BaseException):
    """It is no `Exception`, so that neither the pupil's code nor ours takes it for a mistake."""


def is_a_function(given: object) -> bool:
    """Whether it was made with `def`, and perhaps then wrapped by `@cache`."""
    inner = inspect.unwrap(given) if callable(given) else None
    return isinstance(inner, FunctionType) and inner.__name__.isidentifier()


def programs_of(functions: Sequence[Function]) -> dict[str, Program]:
    """Records each function as it is now, under its exercise."""
    latest = [*map(_latest, functions)]
    signatures = ((one.__name__, [*inspect.signature(one).parameters]) for one in latest)
    return {
        exercise: _recorded(exercise, function)
        for exercise, function in zip(exercises_for(signatures), latest, strict=True)
    }


def _latest(function: Function) -> Function:
    """Finds a function again by its name, as its cell may have been run since Hand in's was."""
    found: Function = inspect.unwrap(function).__globals__.get(function.__name__)
    return found if is_a_function(found) else function


def _recorded(exercise: str, function: Function) -> Program:
    name, source = function.__name__, _source_of(function)
    answers: object = []
    cases = cases_of(exercise) if exercise in EXERCISES else ()
    try:
        with redirect_stdout(io.StringIO()), _time_limit(inspect.unwrap(function).__globals__):
            if exercise == STRATEGY:
                answers, fault = table_of(function)
            elif cases:
                given, fault = answers_of(function, cases)
                answers = in_runs(given)
            else:
                fault = UNFINISHED if "return ..." in source else ""
    except _TooSlow:
        fault = f"{name} was stopped after {LONGEST_SECONDS} seconds. Does it loop for ever?"
    except SystemExit:
        fault = f"{name} tried to stop Python. Use `return`."
    return Program(name, source[:LONGEST_SOURCE], json.dumps(answers), fault[:LONGEST_FAULT])


@contextmanager
def _time_limit(names: dict[str, Any]) -> Iterator[None]:
    """Stops a notebook's code that runs for too long. A tap is no cell, so Interrupt cannot."""
    deadline, before = time.monotonic() + LONGEST_SECONDS, sys.gettrace()

    def trace(frame: FrameType, event: str, argument: object) -> Any:
        if frame.f_globals is not names:
            return None
        if time.monotonic() > deadline:
            raise _TooSlow
        return trace

    sys.settrace(trace)
    try:
        yield
    finally:
        sys.settrace(before)


def _source_of(function: Function) -> str:
    """Gives a function's source, and then that of each of the notebook's functions that it uses."""
    names = inspect.unwrap(function).__globals__
    functions, sources = [function], []
    for one in functions:
        # A function that was made by `exec` has no source.
        with suppress(OSError, SyntaxError):
            sources.append(source := dedent(inspect.getsource(one)).strip())
            for node in ast.walk(ast.parse(source)):
                used = names.get(node.id) if isinstance(node, ast.Name) else None
                is_own = is_a_function(used) and used.__module__ == function.__module__
                if used is not None and is_own and used not in functions:
                    functions.append(used)
    return "\n\n\n".join(sources)
