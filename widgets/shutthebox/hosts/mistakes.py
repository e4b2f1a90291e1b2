"""Tells the teacher of a mistake in their notebook, with a traceback only if they ask for one."""

import logging

from ..runtime.mistakes import Mistake, mistake_behind

ADVICE = "For Python's whole account of it, add --traceback."

_log = logging.getLogger("shutthebox")


def report_mistakes(with_tracebacks: bool) -> None:
    _log.setLevel(logging.DEBUG if with_tracebacks else logging.WARNING)
    _log.addFilter(_shorten)


def report(mistake: Mistake, traceback: str) -> None:
    if _log.isEnabledFor(logging.DEBUG):
        _log.error("%s\n\n%s", traceback.rstrip(), mistake)
    else:
        _log.error("%s\n%s", mistake, ADVICE)


def _shorten(record: logging.LogRecord) -> bool:
    """Replaces a traceback that passes through a notebook. Any other is our bug, and is kept."""
    if record.exc_info and record.exc_info[1] and (mistake := mistake_behind(record.exc_info[1])):
        report(mistake, logging.Formatter().formatException(record.exc_info))
        return False
    return True
