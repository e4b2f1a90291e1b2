"""The child's side of a trial: runs a notebook as the site will, and reports its first screen."""

import io
import json
import os
import pickle
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit

import IPython.display
import ipywidgets

from ...locale.serialisation import to_json
from ...locale.text import Wording
from ...maths.progress import Listener
from ...runtime.activity import Activity
from ...runtime.links import ON_A_SITE
from ...runtime.mistakes import mistake_behind
from ...runtime.page import Page
from ...runtime.runner import Notebook
from ...runtime.still import still_of
from ...runtime.widget import PresenterWidget, activities_among, activity_of, is_restyled
from ...runtime.work import Job, Outcome, Stop
from .contents import PACKAGE
from .in_browser.packing import packed
from .in_browser.stand_ins import NotOnTheSiteError
from .modules import LEFT_OUT, is_among

# To see whether it shows the same each time.
RUNS = 3
# Python's own names for what a cell may do here, and cannot in a browser.
_CANNOT = {
    "builtins.input": "It asks for typed input",
    "os.system": "It runs another program",
    "socket.__new__": "It uses the network",
    "socket.getaddrinfo": "It uses the network",
    "subprocess.Popen": "It runs another program",
}


class Recorder:
    """As a Page's `Workers`, it does each job on the spot and notes the outcome."""

    def __init__(self) -> None:
        self.prepared: list[tuple[Job, Outcome]] = []

    def known(self, job: Job) -> Outcome:
        outcome = Outcome(job.function(*job.arguments))
        if _can_be_prepared(job, outcome):
            self.prepared.append((job, outcome))
        return outcome

    def start(self, job: Job, slow: Callable[[], None], done: Callable[[Outcome], None]) -> None:
        done(job.run())

    def start_long(self, job: Job, progress: Listener, done: Callable[[Outcome], None]) -> Stop:
        done(job.run())
        return lambda: None


class Printed(str):
    """What a cell has printed."""


class Printer(io.StringIO):
    def write(self, text: str) -> int:
        IPython.display.display(Printed(text))
        return len(text)


def main(notebook: str, report: str) -> None:
    try:
        found = _try(Path(notebook))
    except (Exception, SystemExit) as error:
        found = {"problem": _in_words(error)}
    Path(report).write_text(json.dumps(found), encoding="utf-8")
    # At once, whatever the notebook has left running.
    os._exit(0)


def _try(path: Path) -> dict[str, Any]:
    notebook = Notebook.read(path)
    sys.addaudithook(_refuse_what_a_browser_would)
    # Python 3.11 tells no hook about a thread.
    threading.Thread.start = _refuse_a_thread  # type: ignore[method-assign]
    first, *others = [_run(notebook) for _ in range(RUNS)]
    for other in others:
        for place, outputs in enumerate(first["outputs"]):
            if outputs != other["outputs"][place]:
                raise NotOnTheSiteError(
                    f"cell {place + 1}: It shows something different each time. "
                    "On the site, only our widgets can do that."
                )
        if first["pictures"] != other["pictures"]:
            pairs = zip(first["pictures"], other["pictures"], strict=True)
            first["pictures"] = [one if one == same else None for one, same in pairs]
    return first | {
        "uses_maths": "shutthebox.maths.arrays" in sys.modules,
        "wordings": sorted({wording.__module__ for wording in Wording.known.values()}),
    }


def _run(notebook: Notebook) -> dict[str, Any]:
    page, recorder = Page({ON_A_SITE: "yes"}), Recorder()
    page.workers = recorder
    with redirect_stdout(Printer()):
        shown = notebook.run(page)
    activities = activities_among(shown)
    with page.running():
        for activity in activities:
            activity.receive({"type": "hello", "route": "lesson.html"})
    links = [tool["copy"] for tool in _tools_of(activities) if "copy" in tool]
    return {
        "outputs": [_outputs(things, cell, activities) for cell, things in enumerate(shown, 1)],
        "pictures": [_picture_of(activity) for activity in activities],
        "usual_link": urlsplit(links[0]).query if links else "",
        "prepared": packed(recorder.prepared),
    }


def _tools_of(activities: list[Activity]) -> list[dict[str, Any]]:
    return [tool for activity in activities for tool in activity.frame["view"].get("tools", ())]


def _picture_of(activity: Activity) -> dict[str, Any]:
    """Its first frame, less what only the pupil's own Python can know."""
    for tool in _tools_of([activity]):
        tool.pop("copy", None)
    frame = to_json(activity.frame | {"saved": "", "reply": {}})
    still = still_of(activity.presenter.still(activity.frame["view"]))
    return {"frame": frame, "still": _image(still.svg, still.description)}


def _outputs(things: list[Any], cell: int, activities: list[Activity]) -> list[int | str]:
    """Each is an activity's number, or HTML."""
    outputs: list[int | str] = []
    if printed := "".join(thing for thing in things if isinstance(thing, Printed)):
        outputs.append(_as_text(printed))
    for thing in things:
        if isinstance(thing, PresenterWidget) and not is_restyled(thing):
            outputs.append(activities.index(activity_of(thing)))
        elif isinstance(thing, ipywidgets.Widget):
            raise NotOnTheSiteError(
                f"cell {cell}: It shows a widget that only Jupyter can draw "
                f"({type(thing).__name__}). The site draws our own, with no layout of their own."
            )
        elif hasattr(thing, "_repr_html_"):
            outputs.append(thing._repr_html_())
        elif hasattr(thing, "_repr_svg_"):
            outputs.append(_image(thing._repr_svg_(), getattr(thing, "description", repr(thing))))
        elif not isinstance(thing, Printed):
            outputs.append(_as_text(repr(thing)))
    return outputs


def _as_text(text: str) -> str:
    return f'<pre class="stb-printed">{escape(text)}</pre>'


def _image(svg: str, description: str) -> str:
    address = f"data:image/svg+xml,{quote(svg)}"
    return f'<img class="stb-figure" src="{address}" alt="{escape(description)}">'


def _can_be_prepared(job: Job, outcome: Outcome) -> bool:
    """Not if it holds an array, or the notebook's own code."""
    try:
        return b"numpy" not in pickle.dumps((job, outcome))
    except (pickle.PicklingError, AttributeError, TypeError):
        return False


def _refuse_what_a_browser_would(event: str, details: tuple[Any, ...]) -> None:
    if event == "import" and is_among(details[0], LEFT_OUT) and _a_cell_is_the_cause(event):
        raise NotOnTheSiteError(f"It needs {details[0]}, which the site does not have.")
    if event in _CANNOT and _a_cell_is_the_cause(event):
        raise NotOnTheSiteError(f"{_CANNOT[event]}, which a page on the site cannot do.")
    is_a_file = event == "open" and not str(details[0]).startswith(str(PACKAGE))
    if is_a_file and _a_cell_is_the_cause(event):
        raise NotOnTheSiteError(f"It opens {details[0]}, and the site has none of your files.")


def _refuse_a_thread(self: threading.Thread) -> None:
    raise NotOnTheSiteError("It starts a thread, which a page on the site cannot do.")


def _a_cell_is_the_cause(event: str) -> bool:
    """Libraries do all sorts while they load, and ours are known to work in a browser."""
    callers = [frame.f_code.co_filename for frame, _ in traceback.walk_stack(sys._getframe())]
    cells = [place for place, name in enumerate(callers) if ".ipynb, cell " in name]
    if not cells:
        return False
    since_the_cell = callers[: cells[0]]
    if event == "import":
        return not any("numpy" in name for name in since_the_cell)
    return not any(name.startswith("<frozen importlib") for name in since_the_cell)


def _in_words(error: BaseException) -> str:
    mistake = mistake_behind(error)
    cause = str(error) if isinstance(error, NotOnTheSiteError) else repr(error)
    if mistake is None:
        return cause
    return f"{mistake.place}: {cause if isinstance(error, NotOnTheSiteError) else mistake.cause}"
