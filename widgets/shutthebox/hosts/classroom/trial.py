"""Decides, from a trial run, whether a notebook can share the class server's process."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import islice
from pathlib import Path

from ..trial.findings import Failure, Findings
from ..trial.parent import trial_runs

# The first run also loads libraries. Each later one would keep the whole class waiting.
LONGEST_FIRST_RUN_SECONDS, LONGEST_RUN_SECONDS = 10, 0.1
TIMED_RUNS = 3
SLOW = "its cells are slow"


@contextmanager
def trying(notebook: Path) -> Iterator[Callable[[], str]]:
    """Starts a trial in the background, and gives a function that waits for `why_kernels`."""
    with ExitStack() as trial:
        runs = trial.enter_context(trial_runs(notebook, LONGEST_FIRST_RUN_SECONDS))

        def verdict() -> str:
            # The child would otherwise wait for another run for as long as the class lasts.
            with trial:
                return why_kernels(runs)

        yield verdict


def why_kernels(runs: Iterator[Findings]) -> str:
    """Says why each page needs a kernel, to follow "because". Empty if none does."""
    first = next(runs)
    if first.failure:
        return _why_it_failed(first.failure)
    if reason := _what_it_shows(first) or _what_it_runs(first):
        return reason
    for run in islice(runs, TIMED_RUNS):
        if run.failure:
            return _why_it_failed(run.failure)
        if run.seconds < LONGEST_RUN_SECONDS:
            return ""
    return SLOW


def _why_it_failed(failure: Failure) -> str:
    if failure.kind == "timeout":
        return SLOW
    if failure.kind == "crash":
        return "it stopped the Python that was trying it"
    if mistake := failure.mistake:
        cause = mistake.cause.splitlines()[0]
        return f"it does not run in plain Python ({mistake.location}: {cause})"
    return f"it does not run in plain Python ({failure.error_type})"


def _what_it_shows(run: Findings) -> str:
    if "matplotlib.pyplot" in run.modules:
        return _in_cell("it draws a plot", _cell_with(run, "import", "matplotlib"))
    for cell, outputs in enumerate(run.outputs, start=1):
        for output in outputs:
            if output.kind == "restyled activity":
                return f"the widget in cell {cell} has a layout or a script of its own"
            if output.kind == "printed":
                return _in_cell("it prints", cell)
            if output.kind not in ("activity", "picture", "markdown"):
                return f"cell {cell} shows something other than our widgets ({output.type_name})"
    return "it prints, in a cell that is left off the page" if run.prints else ""


def _what_it_runs(run: Findings) -> str:
    """A worker cannot be sent the notebook's own code, and the server must not wait for it."""
    if run.own_strategy_cell:
        return _in_cell("it plays a strategy of its own", run.own_strategy_cell)
    if run.own_rule_cell:
        return _in_cell("it has a rule of its own", run.own_rule_cell)
    if run.own_rules_class_cell:
        return _in_cell("it has a kind of rules of its own", run.own_rules_class_cell)
    return _in_cell("it starts a thread", _cell_with(run, "thread")) if run.leaves_a_thread else ""


def _cell_with(run: Findings, kind: str, subject: str = "") -> int:
    effects = (effect for effect in run.effects if effect.kind == kind)
    return next((effect.cell for effect in effects if effect.subject.startswith(subject)), 0)


def _in_cell(reason: str, cell: int) -> str:
    return f"{reason} (cell {cell})" if cell else reason
