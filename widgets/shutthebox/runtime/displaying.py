"""Lets a `Question` on its own in a cell be displayed as a quiz.

A quiz imports `Question`, so `Question` cannot import the quiz. The package's `__init__`, which is
above them both, joins them by setting `as_widget`.
"""

from collections.abc import Callable
from typing import Any, ClassVar, Protocol


class Displayable(Protocol):
    """Something that IPython can display, such as a widget."""

    def _repr_mimebundle_(self, **options: object) -> object: ...


class DisplayedAsAWidget:
    # A method that makes a new widget on the current Page, to be displayed in place of the object.
    as_widget: ClassVar[Callable[[Any], Displayable]]

    def _repr_mimebundle_(self, **options: object) -> object:
        return self.as_widget()._repr_mimebundle_(**options)


def as_displayed(thing: object) -> object:
    """Gives what a cell displays for an object: its widget if it has one, or else the object."""
    return thing.as_widget() if isinstance(thing, DisplayedAsAWidget) else thing
