"""The child's side of a trial: runs a notebook as the class server would, and gives a verdict."""

import io
import os
import sys
import threading
import time
from contextlib import redirect_stdout
from pathlib import Path
from typing import NoReturn

from ...engine.settings import GameRules
from ...runtime.class_line import ClassLine
from ...runtime.mistakes import mistake_behind
from ...runtime.page import Page
from ...runtime.runner import Notebook
from ...runtime.widget import PresenterWidget, activity_of, is_restyled
from .trial import SLOW, VERDICT

# The first run also loads libraries. Each later one keeps the whole class waiting.
LONGEST_FIRST_RUN, LONGEST_RUN, TRIES = 10, 0.1, 3


def why_kernels(path: Path) -> str:
    """Empty if the notebook can share the class server's process."""
    threads, printed, page = threading.active_count(), io.StringIO(), _pupils_page()
    try:
        notebook = Notebook.read(path)
        with redirect_stdout(printed):
            shown = notebook.run(page)
        reason = _what_it_shows(notebook, shown, printed.getvalue()) or _what_it_runs(page)
        if reason:
            return reason
        if threading.active_count() > threads:
            return "it starts a thread"
        is_quick = any(_seconds_to_run(notebook) < LONGEST_RUN for _ in range(TRIES))
    except (Exception, SystemExit) as error:
        if mistake := mistake_behind(error):
            cause = mistake.cause.splitlines()[0]
            return f"it does not run in plain Python ({mistake.place}: {cause})"
        return f"it does not run in plain Python ({type(error).__name__})"
    finally:
        page.close()
    return "" if is_quick else SLOW


def _pupils_page() -> Page:
    return Page(class_line=ClassLine(lambda kind, settings: None, lambda report: None))


def _seconds_to_run(notebook: Notebook) -> float:
    page, started = _pupils_page(), time.perf_counter()
    notebook.run(page)
    page.close()
    return time.perf_counter() - started


def _what_it_shows(notebook: Notebook, shown: list[list[object]], printed: str) -> str:
    if "matplotlib.pyplot" in sys.modules:
        return "it draws a plot"
    for number, things in enumerate(shown, start=1):
        for thing in things:
            if not isinstance(thing, PresenterWidget):
                kind = type(thing).__name__
                return f"cell {number} shows something other than our widgets ({kind})"
            if is_restyled(thing):
                return f"the widget in cell {number} has a layout or a script of its own"
    if printed:
        return "it prints"
    if any(cell.has_typeset_maths for cell in notebook.cells):
        return "its text has typeset maths"
    return ""


def _what_it_runs(page: Page) -> str:
    """A worker cannot be sent the notebook's own code, and the server must not wait for it."""
    ours = [widget for widget in page.widgets if isinstance(widget, PresenterWidget)]
    if any(activity_of(widget).presenter.runs_a_strategy for widget in ours):
        return "it plays a strategy of its own"
    every = [getattr(widget, "rules", None) for widget in ours]
    if any(rules.own_function for rules in every if isinstance(rules, GameRules)):
        return "it has a rule of its own"
    subclasses = [kind for game in GameRules.__subclasses__() for kind in game.__subclasses__()]
    if any(kind.__module__ == "__main__" for kind in subclasses):
        return "it has a kind of rules of its own"
    return ""


def _finish(reason: str) -> NoReturn:
    """At once, whatever the notebook has left running."""
    print(VERDICT, reason, file=sys.__stdout__, flush=True)
    os._exit(0)


if __name__ == "__main__":
    threading.Timer(LONGEST_FIRST_RUN, _finish, [SLOW]).start()
    _finish(why_kernels(Path(sys.argv[1])))
