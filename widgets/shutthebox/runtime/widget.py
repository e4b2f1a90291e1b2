"""The ipywidget that carries an activity's frames to the browser, and its actions back.

A subclass declares each read-only trait with `@state`. For writable ones, see configurable.py.
"""

import json
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from inspect import getdoc, signature
from typing import Any, Generic, TypeAlias, TypeVar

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

AnyPresenter = TypeVar("AnyPresenter", bound=Presenter[Any])
Value = TypeVar("Value")
# The widget, or widgets, that a pupil must finish before this one gives its answer.
After: TypeAlias = ipywidgets.Widget | Sequence[ipywidgets.Widget] | None


# traitlets 5.7 cannot be given type arguments.
class StateTrait(traitlets.TraitType):  # type: ignore[type-arg]
    """A read-only trait that holds a copy of some of the presenter's state."""

    def __init__(self, read: Callable[[Any], object]) -> None:
        super().__init__(read_only=True, help=getdoc(read))
        self.read, self.__doc__ = read, self.help

    def default(self, obj: Any = None) -> Any:
        return self.read(obj)

    def set(self, obj: Any, value: Any) -> None:
        """Refuses even `set_trait`, which would make the copy differ from the presenter."""
        raise traitlets.TraitError(f"{self.name} is read-only. It changes as people play.")


def state(read: Callable[[Any], Value]) -> "traitlets.TraitType[Value, Value]":
    """Turns a method into a read-only trait: like a `property`, but one that can be observed."""
    return StateTrait(read)


def _as_plain_json(frame: object, widget: object) -> Any:
    """Turns each `Text` into a `str`. marimo would otherwise send a `Text` as an object."""
    return json.loads(json.dumps(frame))


class PresenterWidget(anywidget.AnyWidget, Generic[AnyPresenter]):
    """The base of every widget. Its presenter is the source of truth, and its traits are copies.

    After each change, all of the copies are updated first, and only then are observers called.
    """

    # The browser could write any synced trait, so none is ever read back.
    _esm = traitlets.Unicode(built("loader.js")).tag(sync=True)
    _library = traitlets.Instance(Library).tag(sync=True, **ipywidgets.widget_serialization)
    _frame = traitlets.Dict().tag(sync=True, to_json=_as_plain_json)
    _anywidget_id = traitlets.Unicode().tag(sync=True)

    def __init__(
        self, presenter: AnyPresenter, asked_for: object, after: After = None, /, **kwargs: Any
    ) -> None:
        """Adds the presenter to the current Page.

        `asked_for` is the notebook's own arguments, from which the activity's identity is made.
        `kwargs` are for ordinary traits, such as `layout` or a subclass's own.
        """
        self._check_keywords(kwargs)
        self._after = _check_after(after)
        self._prerequisites: list[PresenterWidget[Any]] = []
        self._following: list[tuple[PresenterWidget[Any], Callable[[Any], None], str]] = []
        self._presenter = presenter
        presenter.gate.still_to_do = lambda: [
            widget._presenter.TO_FINISH for widget in self._unfinished()
        ]
        page = self._page = current_page()
        self._activity = page.add_activity(presenter, asked_for, self._awaited)
        self._activity.made_by = _running_cell()
        self._state_traits = {
            name: trait for name, trait in self.traits().items() if isinstance(trait, StateTrait)
        }
        # The value of each trait that observers were last told of.
        self._notified = self._update_traits()
        self._activity.frames.watchers.append(self._send_frame)
        self._activity.after_change = self._notify_changes
        try:
            super().__init__(_frame=self._activity.frame, _library=library_of(page), **kwargs)
        except Exception:
            # A widget that was refused must not count as one of the lesson's activities.
            self.close()
            raise
        if page.needs_comms:
            page.keep(self.layout)
        page.keep(self)
        self.on_msg(lambda widget, action, buffers: self._activity.receive(action))
        for earlier in self._after:
            self._follow(earlier, self._activity.redraw, "finished")

    def _check_keywords(self, given: Collection[str]) -> None:
        """Refuses an unknown keyword, which ipywidgets would ignore with only a hidden warning."""
        if not given:
            return
        traits = [name for name, trait in self.traits().items() if not trait.read_only]
        if unknown := [name for name in given if name not in (*traits, "model_id")]:
            named = [
                parameter.name
                for parameter in signature(self.__init__).parameters.values()  # type: ignore[misc]
                if parameter.kind in (parameter.POSITIONAL_OR_KEYWORD, parameter.KEYWORD_ONLY)
            ]
            plumbing = ipywidgets.Widget.class_trait_names()
            named += [name for name in traits if name[0] != "_" and name not in plumbing]
            self._refuse_keywords(unknown, list(dict.fromkeys(named)))

    def _refuse_keywords(self, unknown: list[str], known: list[str]) -> None:
        check_keywords(type(self).__name__, unknown, known)

    @traitlets.default("_anywidget_id")
    def _class_name(self) -> str:
        return f"{type(self).__module__}.{type(self).__name__}"

    def add_traits(self, **traits: Any) -> None:
        """Adds traits to this one widget."""
        # anywidget adds its id this way, which would slowly make a new class for each widget.
        traits.pop("_anywidget_id", None)
        if traits:
            super().add_traits(**traits)

    @contextmanager
    def hold_trait_notifications(self) -> Iterator[None]:
        """Calls no observer until the `with` block ends."""
        # The copies are held apart, as traitlets would end its hold by assigning to each of them.
        copies_held = self._activity.changing() if "_activity" in vars(self) else nullcontext()
        with copies_held, super().hold_trait_notifications():
            yield

    def open(self) -> None:
        """Opens the comm to the browser, unless the host carries the frames itself."""
        if self._page.needs_comms:
            super().open()

    @property
    def model_id(self) -> Any:
        """The id of the widget's comm. A stock container needs one, so asking opens it."""
        if not self._page.needs_comms:
            super().open()
        return super().model_id

    def close(self) -> None:
        """Closes the widget, and takes its activity out of the lesson."""
        # `__del__` also calls this, even if the widget was dismantled or its arguments refused.
        if not vars(self):
            return
        if "_activity" in vars(self):
            self._page.forget(self, self._activity)
            while self._following:
                other, observer, name = self._following.pop()
                # Older traitlets raises if `unobserve_all` has removed the observer already.
                other.observe(observer, name)
                other.unobserve(observer, name)
        super().close()

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"

    def _repr_mimebundle_(self, **options: Any) -> Any:
        shell = get_ipython()
        self._page.note_shown(self._activity)
        # A Voila page always has a kernel behind it, and so needs no still picture.
        if shell and "VOILA_KERNEL_ID" not in self._page.environment:
            from .stand_in import stand_in

            parts = self._presenter.still(self._activity.frame["view"])
            shell.display_pub.publish(stand_in(parts, self._library.model_id, self._page.language))
        return super()._repr_mimebundle_(**options)

    def _read_presenter(self) -> dict[str, Any]:
        """Gives the true value of each trait that is a copy."""
        return {name: trait.read(self) for name, trait in self._state_traits.items()}

    def _update_traits(self) -> dict[str, Any]:
        """Stores the presenter's values in the traits, calling no observer, and returns them."""
        values = self._read_presenter()
        self._trait_values.update(values)
        return values

    def _send_frame(self, frame: Frame) -> None:
        # A widget that follows this one reads these traits as soon as `_frame` changes.
        self._update_traits()
        self._frame = dict(frame)

    def _notify_changes(self) -> None:
        """Calls the observers of each trait that has changed."""
        for name in self._update_traits():
            # The value is read at the last moment, as an observer of one trait may change another.
            old, new = self._notified[name], self._trait_values[name]
            if new != old:
                self._notified[name] = new
                self._notify_trait(name, old, new)

    def _follow(
        self, other: "PresenterWidget[Any]", callback: Callable[[], None], name: str = "_frame"
    ) -> None:
        """Calls back whenever another widget redraws, or its trait changes, until this closes."""

        def observer(change: Any) -> None:
            callback()

        other.observe(observer, name)
        self._following.append((other, observer, name))

    def _depend_on(self, other: "PresenterWidget[Any]") -> None:
        """Shows something about another widget, so follows it, and leads pupils to it first."""
        self._follow(other, self._activity.redraw)
        self._prerequisites.append(other)
        self._activity.redraw()

    def _is_finished(self) -> bool:
        """Reads the presenter itself, as marking a hand-in opens its work without redrawing."""
        trait = self._state_traits.get("finished")
        return bool(trait.read(self) if trait else self.finished)

    def _unfinished(self) -> list["PresenterWidget[Any]"]:
        """Lists the widgets in `after` that are still to do. One in a closed step is not."""
        return [
            widget
            for widget in self._after
            if not (widget._is_finished() or widget._activity.is_closed)
        ]

    def _awaited(self) -> list[Activity]:
        """Lists the activities that a lesson in steps should send the pupil back to."""
        prerequisites = [widget for widget in self._prerequisites if not widget._is_finished()]
        return [widget._activity for widget in (*prerequisites, *self._unfinished())]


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


def check_instance(given: object, kind: type[Value], widget: object) -> Value:
    """Returns a widget's argument if it has the right class, or else names the mistake."""
    if not isinstance(given, kind):
        raise SettingError(f"{type(widget).__name__} needs a {kind.__name__}, not {quoted(given)}.")
    return given


def _check_after(after: object) -> list[PresenterWidget[Any]]:
    if after is None:
        return []
    widgets: list[Any] = list(after) if isinstance(after, list | tuple) else [after]
    for widget in widgets:
        if not (isinstance(widget, PresenterWidget) and widget.has_trait("finished")):
            raise SettingError(
                f"after needs activities that can be finished, not {quoted(widget)}."
            )
    return widgets


def _running_cell() -> tuple[str, str] | None:
    """The ids of the cell and of this run of it. Only JupyterLab gives them, or reruns a cell."""
    request = getattr(get_ipython(), "parent_header", None) or {}
    cell = request.get("metadata", {}).get("cellId")
    return (cell, request["header"]["msg_id"]) if cell else None
