"""The settings of a Camp Dice table, and how they are offered."""

from ....engine.camp_game import CampGame
from ....engine.camp_rules import CampRules
from ....engine.settings import Setting, by_name
from ....locale import say
from ...common.game_setup import GameSetup
from ...common.view import SwitchOptionView
from ...common.words import REAL_DICE

MARKER_KINDS = {
    # Translators: Small coins. A choice in the menu "Markers are".
    "pennies": say("Pennies"),
    "pebbles": say("Pebbles"),
    "cones": say("Pine cones"),
    # Translators: Small coloured sweets. A choice in the menu "Markers are".
    "beans": say("Jelly beans"),
}
# How long one marker takes to travel, in milliseconds.
PACES = {"steady": 650, "quick": 220}

PACE_LABELS = {
    # Translators: At an easy pace. A choice in the menu "Markers move".
    "steady": say("Steadily"),
    # Translators: A choice in the menu "Markers move".
    "quick": say("Quickly"),
}

SETTINGS = by_name(
    *CampRules.settings().values(),
    # Translators: The label of a menu: "Pennies", "Pebbles"... Markers are the counters that
    # players pass round in Camp Dice.
    Setting("marker_kind", say("Markers are"), "pebbles", tuple(MARKER_KINDS), MARKER_KINDS),
    # Translators: The label of a menu: "Steadily" or "Quickly".
    Setting("pace", say("Markers move"), "steady", tuple(PACES), PACE_LABELS),
    Setting("you_move_them", say("Who moves the markers?"), False),
    Setting("real_dice", REAL_DICE, False),
)


def _option(value: object, label: str, example: str) -> SwitchOptionView:
    return {"value": value, "numeral": "", "label": label, "example": example}


SWITCHES: dict[str, list[SwitchOptionView]] = {
    "you_move_them": [
        # Translators: "Them" is the markers.
        _option(False, say("Watch them move"), say("The markers move by themselves")),
        # Translators: "Them" is the markers.
        _option(True, say("You move them"), say("Choose where each marker goes")),
    ],
    "kitty": [
        # Translators: What the kitty, the pot in the middle, can be. "It" is the bowl.
        _option("bowl", say("A bowl"), say("The winner takes what is in it")),
        _option("fire", say("A camp fire"), say("Markers that go in are gone for good")),
    ],
}


class CampSetup(GameSetup[CampGame]):
    GAME = CampGame
    RULES = CampRules
    SETTINGS = SETTINGS
    SWITCHES = SWITCHES
    PARTS = ("autoplay", "scores", "teacher", "read_aloud")
