"""The view that every game has. game.js draws it round the game's own table."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from ...locale import say
from ...runtime.views import View
from ...ui.controls import OptionView
from ...ui.listening import READ_ALOUD, SILENCE
from ...ui.views import ButtonView, Message, MessageView, ReadAloudView


class StatusView(TypedDict):
    """The heading over the table, such as "Red's turn"."""

    # The seat whose colour it has, from 0.
    seat: int | None
    text: str
    detail: str


class TraceView(TypedDict):
    """A small chart of a number's ups and downs."""

    # SVG path commands, in which x counts rolls and y is the number.
    path: str
    # The chart is `length` wide and `most` high, and its line ends at `now`.
    length: int
    now: int
    most: int
    label: str


class ScoreRowView(TypedDict):
    name: str
    # What makes up the total, such as "12 · 0 · –".
    turns: str
    total: str
    playing: bool
    badge: str
    # Small words after the name.
    aside: NotRequired[str]
    trace: NotRequired[TraceView]


class ScoresView(TypedDict):
    title: str
    note: str
    rows: list[ScoreRowView]


class SwitchOptionView(OptionView):
    # Shown inside the radio button. It may be empty.
    numeral: str
    example: str
    # Another name, in small letters after the label.
    alias: NotRequired[str]
    # Whether it clashes with another setting, in which case `example` says so.
    barred: NotRequired[bool]


class SwitchView(TypedDict):
    """A setting that is always on show, as a group of radio buttons."""

    name: str
    label: str
    value: object
    # Why it cannot be changed. Empty if it can.
    locked: str
    options: list[SwitchOptionView]


class FullScreenView(TypedDict):
    enter: str
    leave: str


class PlayView(TypedDict):
    """The part of a `GameView` that each game fills in. `play_view` makes one."""

    status: StatusView
    message: MessageView
    # The next action, another that is just as good, and any lesser ones.
    primary: ButtonView
    second: ButtonView | None
    extras: Sequence[ButtonView]
    scores: ScoresView | None
    # Confetti is thrown when this turns true.
    celebrate: bool
    # Describes the keyboard shortcuts.
    keys: str
    speech: str
    reading: str


class GameView(PlayView, ReadAloudView):
    phase: str
    tools: list[ButtonView]
    switches: list[SwitchView]
    settings: ButtonView | None
    full_screen: FullScreenView
    # The label of the button that a young child's page keeps the adults' tools behind.
    for_adults: str


class TeachersGameView(View):
    """The keys of a game's whole view that are emptied for the teacher."""

    tools: list[ButtonView]
    settings: ButtonView | None


def game_view(play: PlayView, label: str, phase: str) -> GameView:
    """Makes the view of a game that has no tools and no settings."""
    return {
        **play,
        "label": label,
        "phase": phase,
        "tools": [],
        "switches": [],
        "settings": None,
        "full_screen": {"enter": say("Full screen"), "leave": say("Leave full screen")},
        # Translators: A quiet button on a young child's page. It shows the teacher's tools.
        "for_adults": say("For grown-ups"),
        "read_aloud": READ_ALOUD,
        "silence": SILENCE,
    }


def play_view(
    status: StatusView,
    message: Message,
    primary: ButtonView,
    *,
    second: ButtonView | None = None,
    extras: Sequence[ButtonView] = (),
    scores: ScoresView | None = None,
    celebrate: bool = False,
    keys: str = "",
    speech: str = "",
    reading: str = "",
) -> PlayView:
    """Unless they are given, both `speech` and `reading` are the message."""
    return {
        "status": status,
        "message": message.view(),
        "primary": primary,
        "second": second,
        "extras": list(extras),
        "scores": scores,
        "celebrate": celebrate,
        "keys": keys,
        "speech": speech or message.text,
        "reading": reading or message.text,
    }
