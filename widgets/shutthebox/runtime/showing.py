"""Lets an object from a lower layer, such as a question, be shown in a cell as a widget."""

from collections.abc import Callable
from typing import Any, ClassVar


class ShownAsAWidget:
    """Each time that one is shown, a new widget is made for it on the current Page."""

    # The widgets are in a higher layer, so the package's `__init__` supplies this.
    make_widget: ClassVar[Callable[[Any], Any]]

    def _repr_mimebundle_(self, **options: Any) -> Any:
        return as_shown(self)._repr_mimebundle_(**options)


def as_shown(thing: object) -> Any:
    """What a cell shows for this object: its widget, or else the object itself."""
    return ShownAsAWidget.make_widget(thing) if isinstance(thing, ShownAsAWidget) else thing
