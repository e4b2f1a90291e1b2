"""The settings of a Camp Dice table, and the words that offer them."""

from ...engine.camp_rules import CAMP_CHOICES, CampRules
from ...engine.checks import YES_OR_NO
from ...page.presenter import View
from ...page.settings import Setting, by_name

_DEFAULTS = CampRules()
MARKER_KINDS = {
    "pennies": "Pennies",
    "pebbles": "Pebbles",
    "cones": "Pine cones",
    "beans": "Jelly beans",
}
# How long one marker takes to travel, in milliseconds.
PACES = {"steady": 650, "quick": 220}

SETTINGS = by_name(
    Setting("players", "Players", CAMP_CHOICES["players"], _DEFAULTS.players),
    Setting("markers", "Markers each", CAMP_CHOICES["markers"], _DEFAULTS.markers),
    Setting("kitty", "The kitty", CAMP_CHOICES["kitty"], _DEFAULTS.kitty),
    Setting("marker_kind", "Markers are", tuple(MARKER_KINDS), "pebbles", False, MARKER_KINDS),
    Setting(
        "pace",
        "Markers move",
        tuple(PACES),
        "steady",
        False,
        {"steady": "Steadily", "quick": "Quickly"},
    ),
    Setting("you_move_them", "You move them", YES_OR_NO, False, restarts=False),
    Setting("real_dice", "We are using real dice", YES_OR_NO, False, restarts=False),
)


def _option(value: object, label: str, example: str) -> View:
    return {"value": value, "mark": "", "label": label, "example": example}


SWITCHES = {
    "you_move_them": (
        "Who moves the markers?",
        [
            _option(False, "Watch them move", "The markers move by themselves"),
            _option(True, "You move them", "Choose where each marker goes"),
        ],
    ),
    "kitty": (
        "The kitty",
        [
            _option("bowl", "A bowl", "The winner takes what is in it"),
            _option("fire", "A camp fire", "Markers that go in are gone for good"),
        ],
    ),
}
