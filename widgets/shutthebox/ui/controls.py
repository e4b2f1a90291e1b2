"""The controls that a dialog or a bench can hold. controls.js draws each kind."""

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, TypedDict

from ..engine.checks import YES_OR_NO
from ..engine.settings import Setting
from .views import ButtonView

# What some controls held when a button was pressed, by each control's name.
Values = Mapping[str, object]


class OptionView(TypedDict):
    value: object
    label: str


class ClashView(TypedDict):
    """Bars `these` values of a control while the `other` control holds one of `those`."""

    these: Sequence[object]
    other: str
    those: Sequence[object]
    # Whether the clash applies already, for when the other control is not in the same dialog.
    now: bool
    why: str


class NamedControl(TypedDict):
    name: str
    locked: NotRequired[bool]
    clashes: NotRequired[list[ClashView]]


class SelectControl(NamedControl):
    kind: Literal["select"]
    label: str
    value: object
    options: Sequence[OptionView]


class TickControl(NamedControl):
    kind: Literal["tick"]
    label: str
    value: bool


class SeatNameView(TypedDict):
    label: str
    placeholder: str
    value: str


class NamesControl(NamedControl):
    """A box for each player's name. Only the first `count` are shown."""

    kind: Literal["names"]
    count: int
    seats: Sequence[SeatNameView]


class FaceView(TypedDict):
    """One face of a die. With no number it is blank, and with no dots it shows a numeral."""

    number: int | None
    dots: Sequence[int] | None


class FacesControl(NamedControl):
    """Chooses what one die shows."""

    kind: Literal["faces"]
    label: str
    faces: Sequence[FaceView]


class CardsControl(NamedControl):
    """Chooses any of a row of cards."""

    kind: Literal["cards"]
    label: str
    numbers: Sequence[int]
    value: Sequence[int]


class CardPatternView(TypedDict):
    """A short cut that chooses each card whose remainder on division by 2 is listed."""

    label: str
    remainders: Sequence[int]


class StartControl(NamedControl):
    """Chooses the cards that start showing, from the first `count` of `most`."""

    kind: Literal["start"]
    label: str
    value: Sequence[int] | None
    most: int
    count: int
    quick: Sequence[CardPatternView]


class ButtonsControl(NamedControl):
    kind: Literal["buttons"]
    buttons: Sequence[ButtonView]


class CopyableView(NamedControl):
    """Some text to copy to the clipboard."""

    label: str
    value: str
    # What to say when copying has worked, and when the browser has refused.
    copied: str
    not_copied: str


class LinkControl(CopyableView):
    kind: Literal["link"]


class EmbedControl(CopyableView):
    """The HTML that puts the page inside another."""

    kind: Literal["embed"]
    copy: str


class CodeToScanControl(NamedControl):
    kind: Literal["qr"]
    label: str
    picture: str
    bigger: str
    smaller: str


class PrintedCardView(TypedDict):
    number: int
    underlined: bool
    dots: str


class PrintoutControl(NamedControl):
    """A game's rules, cards and score table, for the browser to print."""

    kind: Literal["printout"]
    label: str
    title: str
    pages: Mapping[Literal["rules", "cards", "scores"], str]
    sentences: Sequence[str]
    own_rule: str
    example: str
    cards: Sequence[PrintedCardView]
    rows: Sequence[str]
    players: int
    scoring: str
    credit: str


class DeviceControl(NamedControl):
    """The choices that the browser keeps for itself, and never sends."""

    kind: Literal["device"]
    speak: str
    no_voice: str
    switches: str
    options: Sequence[OptionView]


ControlView = (
    SelectControl
    | DeviceControl
    | TickControl
    | NamesControl
    | FacesControl
    | CardsControl
    | StartControl
    | ButtonsControl
    | LinkControl
    | EmbedControl
    | CodeToScanControl
    | PrintoutControl
)


def select(name: str, label: str, options: Sequence[OptionView], value: object) -> SelectControl:
    return {"kind": "select", "name": name, "label": label, "options": options, "value": value}


def tick(name: str, label: str, value: bool) -> TickControl:
    return {"kind": "tick", "name": name, "label": label, "value": value}


def control(setting: Setting, value: object, locked: bool = False) -> SelectControl | TickControl:
    """Makes the control for a setting: a tick box if it is yes or no, and otherwise a menu."""
    made: SelectControl | TickControl
    if setting.choices == YES_OR_NO:
        made = tick(setting.name, setting.label, bool(value))
    else:
        options = [
            OptionView(value=choice, label=setting.label_of(choice)) for choice in setting.choices
        ]
        made = select(setting.name, setting.label, options, value)
    made["locked"] = locked
    return made
