"""Lets a `Question` on its own in a cell be shown as a quiz.

A quiz imports `Question`, so `Question` cannot import the quiz. The package's `__init__`, which is
above them both, joins them by registering a function with `widget_for`.
"""

from functools import singledispatch
from typing import Protocol


class Displayable(Protocol):
    """Something that IPython can show, such as a widget."""

    def _repr_mimebundle_(self, **options: object) -> object: ...


@singledispatch
def widget_for(thing: object) -> Displayable:
    """Makes a new widget, on the current Page, to be shown in place of an object."""
    raise TypeError(f"No widget is registered for {type(thing).__name__}.")


class ShownAsAWidget:
    """A cell shows `widget_for(self)` in place of one of these."""

    def _repr_mimebundle_(self, **options: object) -> object:
        return widget_for(self)._repr_mimebundle_(**options)


def as_shown(thing: object) -> object:
    """Gives what a cell shows for an object: its widget if it has one, or else the object."""
    return widget_for(thing) if isinstance(thing, ShownAsAWidget) else thing
