"""Dialogs: a title, some controls, and a button that sends what the controls hold."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from ..locale import say
from .controls import ControlView
from .views import ButtonView

# Translators: A button that closes a dialog and changes nothing.
CANCEL = say("Cancel")


class FoldView(TypedDict):
    """Lets a section be folded away. Its text is shown under the controls."""

    open: bool
    text: str


class SectionView(TypedDict):
    title: str
    controls: Sequence[ControlView]
    fold: NotRequired[FoldView]


class DialogView(TypedDict):
    # The browser rebuilds a dialog, and so loses what was typed, only when the name changes.
    name: str
    title: str
    text: str
    sections: list[SectionView]
    submit: ButtonView | None
    # The label of the button that closes the dialog.
    close: str
    error: str


def dialog(
    name: str,
    title: str,
    text: str = "",
    controls: Sequence[ControlView] = (),
    *,
    sections: Sequence[SectionView] = (),
    submit: ButtonView | None = None,
    close: str = CANCEL,
) -> DialogView:
    """Makes a dialog from either plain controls or titled sections. Empty sections are left out."""
    sections = sections or [section("", controls)]
    return {
        "name": name,
        "title": title,
        "text": text,
        "sections": [part for part in sections if part["controls"]],
        "submit": submit,
        "close": close,
        "error": "",
    }


def section(title: str, controls: Sequence[ControlView]) -> SectionView:
    return {"title": title, "controls": controls}
