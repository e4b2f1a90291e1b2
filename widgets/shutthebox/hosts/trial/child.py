"""A trial's child process: runs the notebook, and sends its parent the findings of each run."""

import io
import json
import os
import pickle
import sys
import threading
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import closing, redirect_stdout
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import IPython.display
import ipywidgets
import psutil

from ...drawing.images import Album
from ...drawing.picture import Picture
from ...engine.settings import GameRules
from ...lesson.hand_in.presenter import HandInPresenter
from ...lesson.on_paper import own_questions
from ...locale.serialisation import from_json, to_json
from ...maths.progress import Listener
from ...runtime.activity import Activity
from ...runtime.mistakes import mistake_behind
from ...runtime.page import Page
from ...runtime.runner import Notebook
from ...runtime.still import still_of
from ...runtime.widget import PresenterWidget, activities_among, activity_of, is_restyled
from ...runtime.work import Job, Outcome, Stop
from ..processes import pipes_to_the_parent
from .effects import EffectWatcher
from .findings import Failure, Findings, Output, OutputKind, Preview


class RecordingWorkers:
    """A Page's `Workers` that do each job on the spot, and record its outcome."""

    def __init__(self) -> None:
        self.done: list[tuple[Job, Outcome]] = []

    def known(self, job: Job) -> Outcome:
        outcome = Outcome(job.function(*job.arguments))
        self.done.append((job, outcome))
        return outcome

    def start(self, job: Job, slow: Callable[[], None], done: Callable[[Outcome], None]) -> None:
        done(job.run())

    def start_long(self, job: Job, progress: Listener, done: Callable[[Outcome], None]) -> Stop:
        done(job.run())
        return lambda: None


class Printed(str):
    """Text that a cell has printed."""


class DisplayingStdout(io.StringIO):
    """Displays whatever is written to it, so that the runner files it under the right cell."""

    def write(self, text: str) -> int:
        if text:
            IPython.display.display(Printed(text))
        return super().write(text)


def run_once(path: Path, environment: Mapping[str, str], seed: int | None = None) -> Findings:
    """Runs the notebook in this process. The caller adds the effects."""
    try:
        with closing(Page(environment, seed=seed)) as page:
            page.album = Album(str(path.parent))
            return _findings_of(Notebook.read(path), page)
    except (Exception, SystemExit) as error:
        return Findings(Failure("error", type(error).__name__, repr(error), mistake_behind(error)))


def _findings_of(notebook: Notebook, page: Page) -> Findings:
    page.needs_comms = False
    page.workers = workers = RecordingWorkers()
    threads, modules, rules_classes = set(threading.enumerate()), set(sys.modules), _rules_classes()
    seconds_so_far = _start_a_stopwatch()
    with redirect_stdout(DisplayingStdout()) as stdout:
        shown = notebook.run(page)
    seconds = seconds_so_far()

    activities = activities_among(shown)
    with page.running():
        for activity in activities:
            activity.receive({"type": "hello", "route": "lesson.html"})
    links = [link for activity in activities for link in _take_links(activity)]
    widgets = [widget for widget in page.widgets if isinstance(widget, PresenterWidget)]
    own_classes = [new for new in _rules_classes() - rules_classes if new.__module__ == "__main__"]

    def first_cell_of(found: Iterable[Activity]) -> int:
        return next(([*notebook.code][activity.cell - 1] + 1 for activity in found), 0)

    return Findings(
        seconds=seconds,
        outputs=[[_output_of(thing, activities) for thing in things] for things in shown],
        prints=bool(stdout.getvalue()),
        leaves_a_thread=not threads.issuperset(threading.enumerate()),
        modules=frozenset(sys.modules) - modules,
        own_strategy_cell=first_cell_of(
            activity for activity in page.activities if activity.presenter.runs_a_strategy
        ),
        own_rule_cell=first_cell_of(map(activity_of, filter(_has_own_rule, widgets))),
        own_rules_class_cell=_cell_defining(own_classes[0], notebook) if own_classes else 0,
        editions=[[one.edition for one in activities_among([things])] for things in shown],
        has_hand_in=any(isinstance(one.presenter, HandInPresenter) for one in activities),
        questions=[asked for one in activities for asked in own_questions(one.presenter)],
        images=tuple(page.album.read.values()),
        previews=[_preview_of(activity) for activity in activities],
        usual_link=urlsplit(links[0]).query if links else "",
        prepared=[done for done in workers.done if _is_portable(done)],
    )


def _start_a_stopwatch() -> Callable[[], float]:
    """Leaves out the time that other programs take, unless this one also chose to wait."""
    process = psutil.Process()
    waits, wall, cpu = process.num_ctx_switches().voluntary, time.monotonic(), time.process_time()

    def seconds_so_far() -> float:
        has_waited = process.num_ctx_switches().voluntary > waits
        return time.monotonic() - wall if has_waited else time.process_time() - cpu

    return seconds_so_far


def _rules_classes() -> set[type]:
    return {own for game in GameRules.__subclasses__() for own in game.__subclasses__()}


def _has_own_rule(widget: object) -> bool:
    rules = getattr(widget, "rules", None)
    return isinstance(rules, GameRules) and bool(rules.own_function)


def _cell_defining(own_class: type, notebook: Notebook) -> int:
    return next(
        (
            index + 1
            for index in notebook.code
            if own_class.__name__ in notebook.cells[index].source
        ),
        1,
    )


def _take_links(activity: Activity) -> list[str]:
    """Removes the links to copy from a frame, as they depend on the visitor's own address."""
    view: Any = activity.frame["view"]
    return [tool.pop("copy") for tool in view.get("tools", ()) if "copy" in tool]


def _preview_of(activity: Activity) -> Preview:
    # The trip through JSON turns any object of the notebook's own into text, which can be pickled.
    frame = from_json(to_json(activity.frame | {"saved": "", "reply": {}}))
    still = still_of(activity.presenter.still(activity.frame["view"]))
    return Preview(frame, str.__str__(still.svg), str.__str__(still.description))


def _output_of(thing: Any, activities: list[Activity]) -> Output:
    name = type(thing).__name__
    if isinstance(thing, PresenterWidget):
        preview = activities.index(activity_of(thing))
        if is_restyled(thing):
            return Output("restyled activity", name, preview=preview)
        return Output("activity", name, preview=preview)
    if isinstance(thing, ipywidgets.Widget):
        return Output("widget", name)
    if isinstance(thing, Printed):
        return Output("printed", "str", str(thing))
    if hasattr(thing, "_repr_markdown_") and (markdown := thing._repr_markdown_()):
        return Output("markdown", name, str.__str__(markdown))
    if hasattr(thing, "_repr_html_") and (html := thing._repr_html_()):
        return Output("html", name, str.__str__(html))
    if hasattr(thing, "_repr_svg_") and (svg := thing._repr_svg_()):
        description = str(getattr(thing, "description", repr(thing)))
        kind: OutputKind = "picture" if isinstance(thing, Picture) else "svg"
        return Output(kind, name, str.__str__(svg), str.__str__(description))
    return Output("text", name, repr(thing))


def _is_portable(done: tuple[Job, Outcome]) -> bool:
    """Whether another process could unpickle a job and its outcome, even without NumPy."""
    try:
        return b"numpy" not in pickle.dumps(done)
    except (pickle.PicklingError, AttributeError, TypeError):
        return False


def main(
    path: Path, longest_seconds: float, environment: Mapping[str, str], seed: int | None
) -> None:
    from_parent, to_parent = pipes_to_the_parent()
    effects = EffectWatcher(path)

    def send(findings: Findings) -> None:
        to_parent.write(pickle.dumps(findings._replace(effects=effects.take())))
        to_parent.flush()

    while True:
        deadline = threading.Timer(longest_seconds, send, [Findings(Failure("timeout"))])
        deadline.start()
        findings = run_once(path, environment, seed)
        deadline.cancel()
        send(findings)
        if not from_parent.readline():
            return


if __name__ == "__main__":
    try:
        main(Path(sys.argv[1]), float(sys.argv[2]), *json.loads(sys.argv[3]))
    finally:
        # An ordinary exit would wait for any thread that the notebook has left running.
        os._exit(0)
