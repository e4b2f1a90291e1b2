"""A game's settings on the page: the switches in plain sight, and the Settings dialog."""

from collections.abc import Sequence
from typing import Any

from ...engine.names import default_name, shown_name
from ...engine.settings import SECTIONS, WHO_PLAYS
from ...locale import say
from ...runtime.presenter import Untyped
from ...ui.controls import control
from ...ui.dialogs import dialog, section
from ...ui.views import button
from .game_setup import GameState
from .rule_controls import clashes_of, rule_control
from .words import DONE

# Translators: A button, and the title of the dialog that it opens.
SETTINGS_TITLE = say("Settings")


def switches(state: GameState[Any]) -> list[Untyped]:
    return [
        {
            "name": name,
            "label": state.SETTINGS[name].label,
            "value": state.SETTINGS[name].to_saved(state.settings[name]),
            "locked": _why_locked(state, name),
            "options": [_barred_if_it_clashes(state, name, option) for option in options],
        }
        for name, options in state.switch_options().items()
        if name not in state.hidden
    ]


def _barred_if_it_clashes(state: GameState[Any], name: str, option: Untyped) -> Untyped:
    for clash in clashes_of(state.game.rules, name):
        if clash["now"] and option["value"] in clash["these"]:
            other = state.SETTINGS[clash["other"]]
            choice = other.label_of(state.settings[other.name])
            # Translators: Why an option cannot be chosen: it clashes with another setting. The
            # values are that setting's label and what it is set to, such as "Dice" and "3".
            why = say("Not with “{setting}: {choice}”", setting=other.label, choice=choice)
            return option | {"barred": True, "example": why}
    return option


def has_settings_dialog(state: GameState[Any]) -> bool:
    return bool(_in_the_dialog(state)) or "names" not in state.hidden


def settings_dialog(
    state: GameState[Any], first: Sequence[Untyped], last: Sequence[Untyped]
) -> Untyped:
    """`first` and `last` are sections of the game's own."""
    rows: dict[str, list[Untyped]] = {title: [] for title in SECTIONS}
    for name in _in_the_dialog(state):
        if state.SETTINGS[name].section in rows:
            rows[state.SETTINGS[name].section].append(control_for(state, name))
    if "names" not in state.hidden:
        rows[WHO_PLAYS].append(_names_control(state))
    sections = [*first, *(section(title, controls) for title, controls in rows.items()), *last]
    return dialog("settings", SETTINGS_TITLE, sections=sections, submit=button(DONE, "change"))


def control_for(state: GameState[Any], name: str) -> Untyped:
    if name in state.RULES.settings():
        return rule_control(state.game.rules, name, state.fixed)
    return control(state.offered(name), state.settings[name], bool(_why_locked(state, name)))


def _in_the_dialog(state: GameState[Any]) -> list[str]:
    shown = [name for name in state.SETTINGS if name not in state.hidden.union(state.SWITCHES)]
    return [name for name in shown if len(state.offered(name).choices) > 1]


def _why_locked(state: GameState[Any], name: str) -> str:
    if name in state.round.settings:
        # Translators: A small note after the label of any setting that is locked.
        return say("fixed for this round")
    if name in state.fixed:
        # Translators: A small note after the label of any setting that is locked.
        return say("fixed for this lesson")
    return ""


def _names_control(state: GameState[Any]) -> Untyped:
    names, seats = state.game.players, []
    for seat in range(state.SETTINGS["players"].choices[-1]):
        usual = default_name(seat)
        typed = names[seat] if seat < len(names) and names[seat] != usual else ""
        # Translators: For a screen reader: the box for the name of player 1, 2, 3...
        label = say("Player {number}'s name", number=seat + 1)
        seats.append({"label": label, "placeholder": shown_name(usual), "value": typed})
    locked = "names" in state.locked
    return {"kind": "names", "name": "names", "seats": seats, "count": len(names), "locked": locked}
