"""The ipywidget that carries any activity's frames to the browser, and its actions back."""

from collections.abc import Collection
from contextlib import AbstractContextManager
from inspect import signature
from typing import Any, Generic, TypeVar

import anywidget
import ipywidgets
import traitlets
from IPython.core.getipython import get_ipython

from ..engine.arguments import check_keywords
from ..engine.errors import SettingError
from ..engine.words import quoted
from .activity import Activity
from .frames import Frame
from .library import Library, built, library_of
from .page import current_page
from .presenter import Presenter

AnyPresenter = TypeVar("AnyPresenter", bound=Presenter)
Wanted = TypeVar("Wanted")

# The kinds of activity that have something to keep back until `after` is finished.
CAN_WAIT = ("class-results", "designer", "explain", "lab", "quiz", "reveal")


# Older traitlets cannot be given type arguments.
class StateTrait(traitlets.TraitType):  # type: ignore[type-arg]
    """A read-only trait that follows the presenter, and so can never disagree with it."""

    def get(self, obj: Any, cls: Any = None) -> Any:
        return obj._state(self.name)

    def set(self, obj: Any, value: Any) -> None:
        raise traitlets.TraitError(f"{self.name} is read-only. It changes as people play.")


class RulesTrait(StateTrait):
    """Rules that a program can also set, so that widgets can be linked by them."""

    def set(self, obj: Any, value: Any) -> None:
        if type(value) is not type(obj.rules):
            raise SettingError(f"rules must be a {type(obj.rules).__name__}, not {quoted(value)}.")
        if value != obj.rules:
            with obj._changing():
                obj._presenter.rules = value


class PresenterWidget(anywidget.AnyWidget, Generic[AnyPresenter]):
    # The browser could write any synced trait, so none is ever read back.
    _esm = traitlets.Unicode(built("loader.js")).tag(sync=True)
    _library = traitlets.Instance(Library).tag(sync=True, **ipywidgets.widget_serialization)
    _frame = traitlets.Dict().tag(sync=True)
    _anywidget_id = traitlets.Unicode().tag(sync=True)

    def __init__(
        self, presenter: AnyPresenter, asked_for: object, /, after: Any = None, **kwargs: Any
    ) -> None:
        """`asked_for` is the notebook's own arguments. Saved work returns only to the same.

        `after` is a widget, or a list of them, to be finished before this one gives its answer.
        """
        self._check_keywords(presenter, kwargs if after is None else [*kwargs, "after"])
        earlier = _finishable(after)

        def unfinished() -> list[PresenterWidget[Any]]:
            """Nobody waits for a step that the teacher has closed."""
            return [one for one in earlier if not (one.finished or one._activity.is_closed)]

        presenter.gate.still_to_do = lambda: [one._presenter.TO_FINISH for one in unfinished()]
        page = self._page = current_page()
        self._presenter = presenter
        self._needed: list[PresenterWidget[Any]] = []
        self._activity = page.add_activity(
            presenter,
            asked_for,
            lambda: [one._activity for one in (*self._needed, *unfinished()) if not one.finished],
        )
        self._activity.made_by = _cell_being_run()
        self._told: dict[str, Any] = {}
        try:
            super().__init__(_frame=self._activity.frame, _library=library_of(page), **kwargs)
        except traitlets.TraitError:
            # A widget that was refused must not count as one of the lesson's activities.
            self.close()
            raise
        if page.needs_comms:
            page.keep(self.layout)
        page.keep(self)
        self._activity.frames.watchers.append(self._send_frame)
        self._activity.after_change = self._share_state
        self.on_msg(lambda widget, action, buffers: self._activity.receive(action))
        for one in earlier:
            one.observe(lambda change: self._redraw(), "finished")
        self._share_state()

    def _check_keywords(self, presenter: Presenter, given: Collection[str]) -> None:
        """ipywidgets would ignore a keyword that is not a trait, with only a hidden warning."""
        if not given:
            return
        known = ["after"] if presenter.KIND in CAN_WAIT else []
        known += [
            name
            for name, one in signature(type(self).__init__).parameters.items()
            if name != "self" and one.kind in (one.POSITIONAL_OR_KEYWORD, one.KEYWORD_ONLY)
        ]
        traits = [name for name, one in self.traits().items() if not isinstance(one, StateTrait)]
        unknown = [name for name in given if name not in traits]
        check_keywords(type(self).__name__, unknown, list(dict.fromkeys([*known, "layout"])))

    @traitlets.default("_anywidget_id")
    def _name_of_the_class(self) -> str:
        return f"{type(self).__module__}.{type(self).__name__}"

    def add_traits(self, **traits: Any) -> None:
        """anywidget adds its id this way, which makes a class for each widget, and slowly."""
        traits.pop("_anywidget_id", None)
        if traits:
            super().add_traits(**traits)

    def open(self) -> None:
        if self._page.needs_comms:
            super().open()

    @property
    def model_id(self) -> Any:
        """A stock container asks for this, and it comes from the comm."""
        if not self._page.needs_comms:
            super().open()
        return super().model_id

    def close(self) -> None:
        # One that was given wrong arguments is closed without ever having been made.
        if activity := vars(self).get("_activity"):
            self._page.forget(self, activity)
        super().close()

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"

    def _repr_mimebundle_(self, **options: Any) -> Any:
        shell = get_ipython()
        self._page.note_shown(self._activity)
        # A lesson page is always alive, and so needs no picture.
        if shell and "VOILA_KERNEL_ID" not in self._page.environment:
            from .stand_in import stand_in

            shell.display_pub.publish(
                stand_in(
                    self._presenter.still(self._activity.frame["view"]),
                    self._library.model_id,
                    self._page.language,
                )
            )
        return super()._repr_mimebundle_(**options)

    def _send_frame(self, frame: Frame) -> None:
        self._frame = dict(frame)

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

    def _also_wait_for(self, other: "PresenterWidget[Any]") -> None:
        """One that this makes no sense without. A page in steps can then lead to it."""
        self._needed.append(other)
        self._redraw()

    def _changing(self) -> AbstractContextManager[None]:
        return self._activity.changing()

    def _redraw(self) -> None:
        self._activity.redraw()


# Hosts use these functions. As methods, they would clutter a notebook's Tab completion.


def activity_of(widget: PresenterWidget[Any]) -> Activity:
    """The widget's activity, which has its presenter and its latest frame."""
    return widget._activity


def activities_among(shown: list[list[object]]) -> list[Activity]:
    """Lists the activities in what each cell shows. One that is shown twice is listed once."""
    widgets = [thing for things in shown for thing in things if isinstance(thing, PresenterWidget)]
    return list(dict.fromkeys(map(activity_of, widgets)))


def is_restyled(widget: PresenterWidget[Any]) -> bool:
    """Whether the widget has a layout, class, tooltip or script that only Jupyter can show."""
    has_layout = any(getattr(widget.layout, key) for key in widget.layout.keys if key[0] != "_")
    own_synced = {key for key in widget.keys if key[0] != "_"} - {"layout", "tabbable", "tooltip"}
    own_script = "_css" in widget.keys or widget._esm != PresenterWidget._esm.default()
    return bool(has_layout or own_synced or own_script or widget._dom_classes or widget.tooltip)


def _cell_being_run() -> tuple[str, str] | None:
    """JupyterLab says which cell it is running. Nothing else runs one twice."""
    request = getattr(get_ipython(), "parent_header", None) or {}
    cell = request.get("metadata", {}).get("cellId")
    return (cell, request["header"]["msg_id"]) if cell else None


def _finishable(after: object) -> list[PresenterWidget[Any]]:
    if after is None:
        return []
    earlier: list[Any] = list(after) if isinstance(after, list | tuple) else [after]
    for one in earlier:
        if not (isinstance(one, PresenterWidget) and one.has_trait("finished")):
            raise SettingError(f"after needs activities that can be finished, not {quoted(one)}.")
    return earlier


def needed(given: object, kind: type[Wanted], widget: object) -> Wanted:
    if not isinstance(given, kind):
        raise SettingError(f"{type(widget).__name__} needs a {kind.__name__}, not {quoted(given)}.")
    return given
