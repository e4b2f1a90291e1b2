"""The widget that joins any presenter to the browser."""

import logging
import os
import threading
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, ClassVar, Generic, TypeVar

import anywidget
import traitlets

from ...engine.errors import SettingError
from ...engine.words import quoted
from ...page.links import Visit
from ...page.presenter import Presenter
from . import bundle

AnyPresenter = TypeVar("AnyPresenter", bound=Presenter)

Wanted = TypeVar("Wanted")
_FILES = {
    "activity": ("shared/browser/activity.js", "shared/browser/card.css"),
    "bench": ("shared/browser/bench.js", "shared/browser/bench.css"),
    "board": ("board/script.js", "board/styles.css"),
    "camp": ("camp/script.js", "camp/styles.css"),
    "dice-grid": ("dice_grid/script.js", "dice_grid/styles.css"),
}
_log = logging.getLogger("shutthebox")
_made: Counter[str] = Counter()
# JupyterLab runs widget messages on another thread than cells. Widgets can follow each other,
# so one lock serves them all.
_turnstile = threading.RLock()


class StateTrait(traitlets.TraitType[Any, Any]):
    """A read-only trait that follows the presenter, and so can never disagree with it."""

    def get(self, obj: Any, cls: Any = None) -> Any:
        return obj._state(self.name)

    def set(self, obj: Any, value: Any) -> None:
        raise traitlets.TraitError(f"{self.name} is read-only. It changes as people play.")


class PresenterWidget(anywidget.AnyWidget, Generic[AnyPresenter]):
    # The like-named .js and .css files in static/.
    _ASSETS: ClassVar[str]

    # The only trait of ours that is synced. The browser could write it, so it is never read back.
    _frame = traitlets.Dict().tag(sync=True)

    def __init__(
        self, presenter: AnyPresenter, identity: object, after: Any = None, **kwargs: Any
    ) -> None:
        """`identity` is what the notebook asked for. Saved work returns only to the same.

        `after` is a widget, or a list of them, to be finished before this one gives its answer.
        """
        earlier = list(after) if isinstance(after, list | tuple) else [after]
        if after is None:
            earlier = []
        for one in earlier:
            if not (isinstance(one, PresenterWidget) and one.has_trait("finished")):
                raise SettingError(
                    f"after needs activities that can be finished, not {quoted(one)}."
                )
        presenter.still_to_do = lambda: [
            one._presenter.TO_FINISH for one in earlier if not one.finished
        ]
        self._esm = bundle.script(_FILES[self._ASSETS][0])
        self._css = bundle.styles(_FILES[self._ASSETS][1])
        self._presenter = presenter
        self._told: dict[str, Any] = {}
        self._depth = 0
        self._identity = f"{presenter.KIND}:{zlib.crc32(ascii(identity).encode()):08x}"
        self._twin = next_place(self._identity)
        self._reply: dict[str, Any] = {}
        super().__init__(_frame=self._next_frame(), **kwargs)
        presenter.changed = self._redraw
        self.on_msg(self._receive)
        for one in earlier:
            one.observe(lambda change: self._redraw(), "finished")
        self._redraw()

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        """Tells a class's page whether it can show this without Jupyter's widget manager."""
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        laid_out = any(getattr(self.layout, key) for key in self.layout.keys if key[0] != "_")
        synced = {key for key in self.keys if key[0] != "_"} - {"layout", "tabbable", "tooltip"}
        plain = not (laid_out or synced or self._dom_classes or self.tooltip)
        return data, metadata | {"self_contained": plain}

    def _share_state(self) -> None:
        """Tells observers what has changed."""
        for name, trait in self.traits().items():
            if isinstance(trait, StateTrait):
                # Read afresh each time: an observer of one trait may change another.
                new = getattr(self, name)
                old = self._told.get(name, new)
                self._told[name] = new
                if new != old:
                    self._notify_trait(name, old, new)

    def _state(self, name: str) -> Any:
        return getattr(self._presenter, name)

    def _follow(self, other: "PresenterWidget[Any]") -> None:
        """Redraws whenever another widget does."""
        other.observe(lambda change: self._redraw(), "_frame")

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """Draws once when the outermost change is over, so that no half-way state is seen."""
        with _turnstile:
            self._depth += 1
            try:
                yield
            finally:
                self._depth -= 1
                if not self._depth:
                    self._frame = self._next_frame()
                    self._share_state()

    def _redraw(self) -> None:
        with self._changing():
            pass

    def _next_frame(self) -> dict[str, Any]:
        presenter = self._presenter
        return {
            "view": presenter.view(),
            "saved": presenter.save(),
            "begun": presenter.begun,
            "identity": self._identity,
            "twin": self._twin,
            "reply": self._reply,
        }

    def _receive(self, widget: object, action: object, buffers: object) -> None:
        if not isinstance(action, dict):
            return
        try:
            with self._changing():
                self._reply = {"id": action.get("id"), "unread": False}
                if action.get("type") == "hello":
                    self._reply["unread"] = not self._presenter.arrive(Visit.of(action, os.environ))
                else:
                    self._presenter.act(action)
        except Exception as error:
            # ipywidgets would show this nowhere. Often it comes from the notebook's own observer.
            _log.exception("A widget could not finish %r", action.get("type"))
            self._presenter.trouble = f"Something went wrong, but your work is safe. ({error})"
            self._frame = self._next_frame()


def next_place(kind: str) -> int:
    """Counts widgets from 1. A Voila page runs from the top, so the count is the same each time."""
    _made[kind] += 1
    return _made[kind]


class RulesTrait(StateTrait):
    """Rules that a program can also set, so that widgets can be linked by them."""

    def set(self, obj: Any, value: Any) -> None:
        if type(value) is not type(obj.rules):
            raise SettingError(f"rules must be a {type(obj.rules).__name__}, not {quoted(value)}.")
        if value != obj.rules:
            with obj._changing():
                obj._presenter.rules = value


def needed(given: object, kind: type[Wanted], widget: object) -> Wanted:
    if not isinstance(given, kind):
        raise SettingError(f"{type(widget).__name__} needs a {kind.__name__}, not {quoted(given)}.")
    return given
