"""The settings of a Shut the Box board, and the words that offer them."""

from ...engine.game import PLAYERS, TURNS
from ...engine.rules import PRESETS, SCORINGS, Rules
from ...engine.settings import WHO_PLAYS, Setting, by_name
from ...engine.variations import VARIATIONS
from ...page.presenter import View, button
from .opponents import LEVEL_LABELS

SETTINGS = by_name(
    *Rules.settings().values(),
    Setting("players", "Players", 1, PLAYERS, section=WHO_PLAYS, needs_new_game=True),
    Setting("turns", "Turns each", 1, TURNS, section=WHO_PLAYS, needs_new_game=True),
    Setting("computer", "The last player is", "none", tuple(LEVEL_LABELS), LEVEL_LABELS, WHO_PLAYS),
    Setting("real_dice", "We are using real dice", False),
    Setting("dots", "Dots on the cards", False),
    Setting("pictures", "A picture of each roll", False),
    Setting("do_it_yourself", "Do it yourself: children add and score", False),
    Setting("coach", "Coach", False),
)
PRESET_NAMES = {
    "nrich": "NRICH's card game",
    "beginners": "Beginners",
    "traditional": "Traditional",
}


def preset_buttons() -> list[View]:
    return [
        button(PRESET_NAMES[name], "change", fixed=rules.to_settings()) | {"note": rules.summary()}
        for name, rules in PRESETS.items()
    ]


def _score_example(scoring: str) -> str:
    rules = Rules(scoring=scoring)
    score = rules.score({1, 6}, (5, 2))
    if rules.scores_the_dice:
        return f"Last roll 5 and 2: score {score}"
    return f"Cards 1 and 6 left: score {score}"


SWITCHES: dict[str, list[View]] = {
    "variation": [
        {"value": number, "mark": str(number), "label": way.name, "example": way.example}
        for number, way in VARIATIONS.items()
    ],
    "scoring": [
        {"value": name, "mark": "", "label": label, "alias": name, "example": _score_example(name)}
        for name, label in SCORINGS.items()
    ],
}
