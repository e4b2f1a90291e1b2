"""The parts of a still picture, which a presenter's `still` lists and runtime/still.py draws."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..drawing.shapes import INK
from ..locale import say
from ..locale.emphasis import without_bold
from .controls import ControlView
from .views import MessageView, PaneView

SOFT_INK, FELT = "#5f5445", "#1f6b45"


class StillText(NamedTuple):
    text: str
    size: float = 14
    colour: str = INK


# Some words, or a picture as SVG.
StillPart = StillText | str


def headed_still(
    heading: str, text: str, body: Iterable[StillPart], message: MessageView
) -> list[StillPart]:
    """Puts a small heading and a line of large text above the body, and any message below."""
    below = [StillText(without_bold(message["text"]), 14, SOFT_INK)] if message["text"] else []
    return [StillText(heading, 13, SOFT_INK), StillText(text, 19), *body, *below]


def pane_still(view: PaneView, body: Iterable[StillPart] = ()) -> list[StillPart]:
    return headed_still(view["heading"], without_bold(view["text"]), body, view["message"])


def named_value(name: str, value: object) -> StillText:
    # Translators: A name or a setting, and its value: "Red: 12", "Cards: 9".
    return StillText(say("{name}: {value}", name=name, value=value))


def chosen_options(controls: Iterable[ControlView]) -> Iterator[StillText]:
    """Says what each menu and tick box is set to."""
    for control in controls:
        if control["kind"] == "tick":
            yield named_value(control["label"], say("yes") if control["value"] else say("no"))
        elif control["kind"] == "select":
            for option in control["options"]:
                if option["value"] == control["value"]:
                    yield named_value(control["label"], option["label"])
