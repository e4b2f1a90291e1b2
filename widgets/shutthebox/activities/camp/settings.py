"""The settings of a Camp Dice table, and the words that offer them."""

from ...engine.camp_rules import CampRules
from ...engine.settings import Setting, by_name
from ...page.presenter import View

MARKER_KINDS = {
    "pennies": "Pennies",
    "pebbles": "Pebbles",
    "cones": "Pine cones",
    "beans": "Jelly beans",
}
# How long one marker takes to travel, in milliseconds.
PACES = {"steady": 650, "quick": 220}

PACE_LABELS = {"steady": "Steadily", "quick": "Quickly"}

SETTINGS = by_name(
    *CampRules.settings().values(),
    Setting("marker_kind", "Markers are", "pebbles", tuple(MARKER_KINDS), MARKER_KINDS),
    Setting("pace", "Markers move", "steady", tuple(PACES), PACE_LABELS),
    Setting("you_move_them", "Who moves the markers?", False),
    Setting("real_dice", "We are using real dice", False),
)


def _option(value: object, label: str, example: str) -> View:
    return {"value": value, "mark": "", "label": label, "example": example}


SWITCHES = {
    "you_move_them": [
        _option(False, "Watch them move", "The markers move by themselves"),
        _option(True, "You move them", "Choose where each marker goes"),
    ],
    "kitty": [
        _option("bowl", "A bowl", "The winner takes what is in it"),
        _option("fire", "A camp fire", "Markers that go in are gone for good"),
    ],
}
