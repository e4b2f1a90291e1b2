"""Watches a trial's whole process for the things that only some hosts can do."""

import sys
import threading
import traceback
from pathlib import Path
from typing import Any

import ipywidgets

from ...drawing import images
from ...runtime.mistakes import CELL_NAME
from .findings import Effect, EffectKind

_OUR_PACKAGE = str(Path(__file__).parents[2])
_AUDIT_EVENTS: dict[str, EffectKind] = {
    "builtins.input": "input",
    "os.system": "program",
    "subprocess.Popen": "program",
    "socket.__new__": "network",
    "socket.getaddrinfo": "network",
}


class EffectWatcher:
    """Records each effect that a notebook's cells have. It can never be removed."""

    def __init__(self, notebook: Path) -> None:
        self._cell_prefix = CELL_NAME.format(notebook=notebook.name, number="")
        self._first_of_each: dict[tuple[EffectKind, str], Effect] = {}
        sys.addaudithook(self._audit)
        self._watch_threads()
        self._watch_widgets()

    def take(self) -> list[Effect]:
        """Lists the effects since the last call."""
        effects, self._first_of_each = list(self._first_of_each.values()), {}
        return effects

    def _audit(self, event: str, details: tuple[Any, ...]) -> None:
        if event in _AUDIT_EVENTS:
            self._record(_AUDIT_EVENTS[event])
        elif event == "import":
            self._record("import", details[0])
        elif event == "open" and not str(details[0]).startswith(_OUR_PACKAGE):
            self._record("file", str(details[0]))

    def _watch_threads(self) -> None:
        """Python 3.11 raises no audit event that says when a `Thread` starts."""
        start = threading.Thread.start

        def record_and_start(thread: threading.Thread) -> None:
            self._record("thread")
            start(thread)

        threading.Thread.start = record_and_start  # type: ignore[method-assign, assignment]

    def _watch_widgets(self) -> None:
        initialise = ipywidgets.Widget.__init__

        def record_and_initialise(widget: object, **traits: object) -> None:
            names = (f"{base.__module__}.{base.__name__}" for base in type(widget).__mro__)
            self._record("widget", next(name for name in names if name.startswith("ipywidgets.")))
            initialise(widget, **traits)

        ipywidgets.Widget.__init__ = record_and_initialise

    def _record(self, kind: EffectKind, subject: str = "") -> None:
        """Blames the innermost cell, unless a library is loading, when it may do all sorts."""
        for frame, line in traceback.walk_stack(sys._getframe()):
            file_name = frame.f_code.co_filename
            # Every host can show an image, however it was read.
            if file_name.startswith(("<frozen importlib", images.__file__)):
                return
            if file_name.startswith(self._cell_prefix):
                cell = int(file_name.removeprefix(self._cell_prefix))
                self._first_of_each.setdefault((kind, subject), Effect(kind, subject, cell, line))
                return
