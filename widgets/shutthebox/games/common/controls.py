"""A game's settings on the page: the switches that are always on show, and the dialogs."""

from collections.abc import Iterator, Sequence
from typing import Any

from ...engine.names import default_name, shown_name
from ...engine.settings import SECTIONS, WHO_PLAYS
from ...locale import say
from ...ui.controls import ControlView, NamesControl, SeatNameView
from ...ui.dialogs import DialogView, SectionView, dialog, section
from ...ui.listening import THIS_DEVICE
from ...ui.views import ButtonView, button
from .game_setup import GameSetup
from .rule_controls import clashes_of
from .view import SwitchOptionView, SwitchView
from .words import DONE

# Translators: A button, and the title of the dialog that it opens.
SETTINGS_TITLE = say("Settings")


def switches(setup: GameSetup[Any]) -> list[SwitchView]:
    values = setup.values
    return [
        {
            "name": name,
            "label": setup.SETTINGS[name].label,
            "value": setup.SETTINGS[name].to_saved(values[name]),
            "locked": _why_locked(setup, name),
            "options": _with_clashes_barred(setup, name, options),
        }
        for name, options in setup.switch_options().items()
        if name not in setup.hidden
    ]


def settings_button(setup: GameSetup[Any]) -> ButtonView | None:
    """Gives None if the dialog would be empty."""
    if "names" in setup.hidden and not any(_in_the_dialog(setup)):
        return None
    return button(SETTINGS_TITLE, "settings", icon="settings")


def settings_dialog(
    setup: GameSetup[Any], first: Sequence[SectionView] = (), last: Sequence[SectionView] = ()
) -> DialogView:
    """`first` and `last` are sections of the game's own."""
    rows: dict[str, list[ControlView]] = {title: [] for title in SECTIONS}
    for name in _in_the_dialog(setup):
        if setup.SETTINGS[name].section in rows:
            rows[setup.SETTINGS[name].section].append(setup.control_for(name))
    if "names" not in setup.hidden:
        rows[WHO_PLAYS].append(_names_control(setup))
    sections = [*first, *(section(title, controls) for title, controls in rows.items()), *last]
    # Translators: Heads the settings that belong to a tablet or a computer, and not to a game.
    device = section(say("This device: speech and switches"), [THIS_DEVICE])
    sections.append({**device, "fold": {"open": False, "text": ""}})
    return dialog("settings", SETTINGS_TITLE, sections=sections, submit=button(DONE, "change"))


def confirm_dialog(warning: str) -> DialogView:
    # Translators: In a dialog that asks "Start again?". Its other button is "Keep playing".
    confirm = button(say("Start a new game"), "confirm")
    return dialog(
        "confirm", say("Start again?"), warning, submit=confirm, close=say("Keep playing")
    )


def _with_clashes_barred(
    setup: GameSetup[Any], name: str, options: list[SwitchOptionView]
) -> list[SwitchOptionView]:
    clashes = [clash for clash in clashes_of(setup.game.rules, name) if clash["now"]]

    def checked(option: SwitchOptionView) -> SwitchOptionView:
        for clash in clashes:
            if option["value"] in clash["these"]:
                other = setup.SETTINGS[clash["other"]]
                choice = other.label_of(setup.values[other.name])
                # Translators: Why an option cannot be chosen: it clashes with another setting. The
                # values are that setting's label and what it is set to, such as "Dice" and "3".
                why = say("Not with “{setting}: {choice}”", setting=other.label, choice=choice)
                return {**option, "barred": True, "example": why}
        return option

    return [*map(checked, options)]


def _in_the_dialog(setup: GameSetup[Any]) -> Iterator[str]:
    shown = (name for name in setup.SETTINGS if name not in setup.hidden.union(setup.SWITCHES))
    return (name for name in shown if len(setup.offered(name).choices) > 1)


def _why_locked(setup: GameSetup[Any], name: str) -> str:
    if name in setup.fixed_for_the_round:
        # Translators: A small note after the label of any setting that is locked.
        return say("fixed for this round")
    if name in setup.fixed:
        # Translators: A small note after the label of any setting that is locked.
        return say("fixed for this lesson")
    return ""


def _names_control(setup: GameSetup[Any]) -> NamesControl:
    names = setup.game.players
    seats: list[SeatNameView] = []
    for seat in range(setup.SETTINGS["players"].choices[-1]):
        usual = default_name(seat)
        typed = names[seat] if seat < len(names) and names[seat] != usual else ""
        # Translators: For a screen reader: the box for the name of player 1, 2, 3...
        label = say("Player {number}'s name", number=seat + 1)
        seats.append({"label": label, "placeholder": shown_name(usual), "value": typed})
    locked = "names" in setup.locked
    return {"kind": "names", "name": "names", "seats": seats, "count": len(names), "locked": locked}
