"""The functions that browser/worker.js calls. `PythonCalls`, in browser/types.d.ts, types them."""

import gc
import json
import sys
from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING

from .pickling import pickled, unpickled
from .stand_ins import install_stand_ins

if TYPE_CHECKING:
    from .lesson import OpenLesson

_lesson: "OpenLesson"


def notice_new_files() -> None:
    """Lets Python import from a pack that has just been installed."""
    # importlib.invalidate_caches would import importlib.metadata, which the site leaves out.
    sys.path_importer_cache.clear()


def open_lesson(code: str) -> str:
    """Runs the lesson's cells, and returns their updates as JSON, or "" if they need NumPy."""
    global _lesson
    install_stand_ins()
    from .lesson import OpenLesson

    try:
        _lesson = OpenLesson(code)
    except ModuleNotFoundError as error:
        if error.name == "numpy":
            return ""
        raise
    finally:
        _start_collecting_garbage()
    return json.dumps(_lesson.take_updates())


def call_lesson(method: str, *arguments: object) -> str:
    """Calls a method of the open lesson, and returns the updates that follow, as JSON."""
    getattr(_lesson, method)(*arguments)
    return json.dumps(_lesson.take_updates())


def prepare_for_jobs() -> str:
    """Readies the second worker, which runs the jobs."""
    # A job that marks hand-ins runs a lesson's cells, which make widgets.
    install_stand_ins()
    import_module("numpy.random")
    _start_collecting_garbage()
    return ""


def run_job(job: str, progress: Callable[[float], None]) -> str:
    """Runs a pickled job, and returns its pickled outcome."""
    return pickled(unpickled(job).run(progress))


def _start_collecting_garbage() -> None:
    """Enables the collector, which is off while Python starts, and spares it what exists so far."""
    if not gc.isenabled():
        gc.freeze()
        gc.enable()
