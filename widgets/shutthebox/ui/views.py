"""The parts that most views are made of: buttons, messages, and words for a screen reader.

Each TypedDict in a view becomes a TypeScript interface of the same name (see scripts/contract.py).
"""

from dataclasses import dataclass
from typing import Literal, NewType, NotRequired, TypedDict

# The action that a button carries. The browser sends it back without looking inside.
ButtonAction = NewType("ButtonAction", dict[str, object])
Tone = Literal["plain", "good", "again", "hint", "end"]


class ButtonView(TypedDict):
    label: str
    action: ButtonAction
    ready: bool
    icon: str
    # A second, smaller line under the label.
    note: NotRequired[str]
    # Text that a tap also copies to the clipboard.
    copy: NotRequired[str]
    # The address of a window that a tap also opens.
    opens: NotRequired[str]


class MessageView(TypedDict):
    text: str
    tone: Tone


class ActivityView(TypedDict):
    """What every activity's own view has."""

    # Names the activity for a screen reader.
    label: str
    # What a screen reader says about the latest change.
    speech: str


class SilenceWords(TypedDict):
    begin: str
    end: str


class ReadAloudView(ActivityView):
    """A view that the device can speak."""

    message: MessageView
    # The question and the message. The browser reads any choices from their buttons.
    reading: str
    # The label of the button that speaks. None hides the button.
    read_aloud: str | None
    silence: SilenceWords | None


class PaneView(ReadAloudView):
    """The bordered box that most activities are drawn in."""

    heading: str
    # How far the pupil has got, such as "Question 2 of 5".
    progress: str
    # The question or the instruction.
    text: str


@dataclass(frozen=True)
class Message:
    """A reply to the pupil. Its tone chooses its colour and its icon."""

    text: str
    tone: Tone = "plain"

    def view(self) -> MessageView:
        return {"text": self.text, "tone": self.tone}


def button(
    label: str, action: str, *, ready: bool = True, icon: str = "", **details: object
) -> ButtonView:
    """Makes a button whose tap calls the presenter's `on_ACTION(**details)`.

    A button that is not `ready` looks faded, but still sends its action, so that the pupil can be
    told why it is not ready.
    """
    carried = ButtonAction({"type": action, **details})
    return {"label": label, "action": carried, "ready": ready, "icon": icon}
