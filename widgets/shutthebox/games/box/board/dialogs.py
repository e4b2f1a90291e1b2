"""The board's own dialogs: its Settings, and the teacher's for setting the dice and cards."""

from ....engine.game import Game
from ....engine.instructions import how_to_play
from ....engine.rules import PRESETS, Rules
from ....locale import say, sentences
from ....ui.controls import ButtonsControl, CardsControl, ControlView
from ....ui.dialogs import DialogView, SectionView, dialog, section
from ....ui.views import ButtonView, button
from ...common.controls import settings_dialog
from ...common.dice import dice_controls
from ...common.game_setup import GameSetup
from ...common.rule_controls import house_rules_fold, is_a_house_rule

# Translators: What "Print this game" prints: a page of rules, number cards, and a sheet for scores.
TO_PRINT = say("A rule card, cards and a score sheet")
# Translators: A teacher's button and its dialog, to choose what the dice and the cards show.
SET_UP = say("Set dice and cards")
PRESET_NAMES = {
    # Translators: A ready-made set of rules. NRICH is a maths project's name.
    "nrich": say("NRICH's card game"),
    # Translators: A ready-made set of rules, for those who are new to the game.
    "beginners": say("Beginners"),
    # Translators: A ready-made set of rules: the traditional game.
    "traditional": say("Traditional"),
    # Translators: A ready-made set of rules, as played in British inns.
    "pub": say("The pub game"),
}


def board_settings_dialog(setup: GameSetup[Game]) -> DialogView:
    """Adds ready-made games above the usual sections, and the house rules below."""
    presets: ButtonsControl = {
        "kind": "buttons",
        "name": "presets",
        "buttons": _preset_buttons(setup, with_house_rules=False),
    }
    # Translators: A heading over buttons, each of which chooses a whole set of rules.
    ready_made = [section(say("Ready-made games"), [presets])] if presets["buttons"] else []
    return settings_dialog(setup, ready_made, _house_rules(setup))


def set_up_dialog(game: Game) -> DialogView:
    rules = game.rules
    cards: CardsControl = {
        "kind": "cards",
        "name": "showing",
        # Translators: The cards that are face up, and so still in play.
        "label": say("Cards showing"),
        "numbers": sorted(rules.full_box),
        "value": sorted(rules.full_box if game.over else game.showing),
    }
    controls: list[ControlView] = [*dice_controls(rules.dice, rules.sides), cards]
    # Translators: "Over" is turned over, face down.
    text = say("Choose the dice, or leave them to be rolled. Tap any cards that should be over.")
    if game.rolls and not game.over:
        # Translators: "They" are the dice and cards that are chosen in this dialog.
        warning = say("They take the place of the dice and cards in the turn that you are playing.")
        text = sentences(text, warning)
    # Translators: A button that lays out the game with the dice and cards that were chosen.
    submit = button(say("Set the board"), "arrange")
    return dialog("set_up", SET_UP, text, controls, submit=submit)


def _preset_buttons(setup: GameSetup[Game], with_house_rules: bool) -> list[ButtonView]:
    """A ready-made game sets every rule, so none is offered if any rule is fixed."""
    if setup.fixed & Rules.settings().keys():
        return []
    return [
        {
            **button(PRESET_NAMES[name], "change", preset=rules.to_settings()),
            "note": rules.summary(),
        }
        for name, rules in PRESETS.items()
        if rules.has_house_rules == with_house_rules
    ]


def _house_rules(setup: GameSetup[Game]) -> list[SectionView]:
    rules = setup.game.rules
    names = [*setup.SWITCHES, *(name for name in rules.settings() if is_a_house_rule(rules, name))]
    controls = [setup.control_for(name) for name in names if name not in setup.hidden]
    if not controls:
        return []
    buttons = _preset_buttons(setup, with_house_rules=True)
    buttons.append({**button(say("Print this game"), "print"), "note": TO_PRINT})
    controls.append({"kind": "buttons", "name": "more", "buttons": buttons})
    # Translators: {rules} is several whole sentences.
    now = say("The rules now: {rules}", rules=sentences(*how_to_play(rules)))
    return [house_rules_fold(controls, rules.has_house_rules, now)]
