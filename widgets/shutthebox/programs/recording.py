"""Runs a pupil's functions in the pupil's own kernel, to write down what they answer."""

import ast
import ctypes
import inspect
import io
import json
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, redirect_stdout, suppress
from textwrap import dedent
from types import FunctionType
from typing import Any

from .cases import EXERCISES, UNFINISHED, answers_of, cases_of
from .move_tables import table_of
from .program import LONGEST_FAULT, LONGEST_SOURCE, STRATEGY, Program, exercises_for, in_runs

Function = Callable[..., Any]

LONGEST_SECONDS = 20


class _TooSlow(BaseException):
    """It is no `Exception`, so that neither the pupil's code nor ours takes it for a mistake."""


def is_a_function(given: object) -> bool:
    """Whether it is written in Python, and perhaps then wrapped by `@cache`."""
    return callable(given) and isinstance(inspect.unwrap(given), FunctionType)


def name_in_its_notebook(function: Function) -> str:
    """Allows for `my_strategy = second_try`, and for a lambda. Empty if it has no name."""
    names = inspect.unwrap(function).__globals__
    known = (name for name in (STRATEGY, *EXERCISES) if names.get(name) is function)
    return next(known, function.__name__ if function.__name__.isidentifier() else "")


def programs_of(functions: Mapping[str, Function]) -> dict[str, Program]:
    """Records each named function as it is now, under its exercise."""
    latest = {name: _latest(name, function) for name, function in functions.items()}
    signatures = ((name, [*inspect.signature(one).parameters]) for name, one in latest.items())
    return {
        exercise: _recorded(exercise, name, function)
        for exercise, (name, function) in zip(
            exercises_for(signatures), latest.items(), strict=True
        )
    }


def _latest(name: str, function: Function) -> Function:
    """Finds a function again by its name, as its cell may have been run since Hand in's was."""
    found: Function = inspect.unwrap(function).__globals__.get(name)
    return found if is_a_function(found) else function


def _recorded(exercise: str, name: str, function: Function) -> Program:
    source = _source_of(function)
    answers: object = []
    cases = cases_of(exercise) if exercise in EXERCISES else ()
    try:
        with redirect_stdout(io.StringIO()), _time_limit():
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
def _time_limit() -> Iterator[None]:
    """Stops code that runs for too long. A tap is no cell, so Jupyter's Interrupt cannot."""
    thread = ctypes.c_ulong(threading.get_ident())
    # Signals reach only the main thread, and tracing would make every function five times slower.
    stop = ctypes.pythonapi.PyThreadState_SetAsyncExc
    timer = threading.Timer(LONGEST_SECONDS, stop, [thread, ctypes.py_object(_TooSlow)])
    timer.start()
    try:
        yield
    finally:
        timer.cancel()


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
