"""Dialogs: a title, some controls, and a button that sends what they hold."""

from typing import Any

from ..locale import say
from ..runtime.presenter import Action, Presenter, View

# Translators: A button that closes a dialog and changes nothing.
CANCEL = say("Cancel")


class DialogPresenter(Presenter):
    """Has at most one dialog open, and while it is, a refusal is shown there."""

    dialog: View | None = None

    def on_close(self, action: Action) -> None:
        self.dialog = None

    def is_asking(self, name: str) -> bool:
        return self.dialog is not None and self.dialog["name"] == name

    def _refused(self, reason: str) -> None:
        if self.dialog:
            self.dialog = self.dialog | {"error": reason}
        else:
            super()._refused(reason)


def values_in(action: Action, key: str = "values") -> dict[str, Any]:
    """What a dialog's controls held when its button was pressed."""
    values = action.get(key)
    return dict(values) if isinstance(values, dict) else {}


def dialog(
    name: str,
    title: str,
    text: str = "",
    controls: list[View] | None = None,
    *,
    sections: list[View] | None = None,
    submit: View | None = None,
    close: str = CANCEL,
) -> View:
    sections = sections or [section("", controls or [])]
    return {
        "name": name,
        "title": title,
        "text": text,
        "sections": [part for part in sections if part["controls"]],
        "submit": submit,
        "close": close,
        "error": "",
    }


def section(title: str, controls: list[View]) -> View:
    return {"title": title, "controls": controls}
