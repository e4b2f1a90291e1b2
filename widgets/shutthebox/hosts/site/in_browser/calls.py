"""All that JavaScript can ask of a worker's Python. Each answer is text."""

import gc
from collections.abc import Callable
from importlib import import_module, invalidate_caches
from typing import TYPE_CHECKING

from . import stand_ins
from .pickling import packed, unpacked

if TYPE_CHECKING:
    from .lesson import OpenLesson

_lesson: "OpenLesson"


def notice_new_files() -> str:
    invalidate_caches()
    return ""


def open_lesson(about: str) -> str:
    """Empty if its cells cannot run until NumPy has come."""
    global _lesson
    # Starting makes a great deal that lasts, and little to collect.
    gc.disable()
    stand_ins.put_in_place()
    from .lesson import OpenLesson

    try:
        _lesson = OpenLesson(about)
    except ModuleNotFoundError as error:
        if error.name == "numpy":
            return ""
        raise
    finally:
        gc.freeze()
        gc.enable()
    return _lesson.news()


def act(number: int, action: str) -> str:
    _lesson.act(number, action)
    return _lesson.news()


def say_job_is_slow(number: int) -> str:
    _lesson.say_job_is_slow(number)
    return _lesson.news()


def say_how_far(number: int, share_done: float) -> str:
    _lesson.say_how_far(number, share_done)
    return _lesson.news()


def finish_job(number: int, outcome: str) -> str:
    _lesson.finish_job(number, outcome)
    return _lesson.news()


def fail_job(number: int, was_too_slow: bool) -> str:
    _lesson.fail_job(number, was_too_slow)
    return _lesson.news()


# The rest are for the second worker, which does the slow jobs.


def prepare_for_jobs() -> str:
    # Marking handed-in work runs a lesson's cells.
    stand_ins.put_in_place()
    import_module("numpy.random")
    return ""


def do_job(job: str, progress: Callable[[float], None]) -> str:
    return packed(unpacked(job).run(progress))
