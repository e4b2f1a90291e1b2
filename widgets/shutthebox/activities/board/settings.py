"""The settings of a Shut the Box board, and the words that offer them."""

from ...engine.game import PLAYERS, TURNS
from ...engine.rules import PRESETS, SCORINGS, Rules
from ...engine.scoring import USUAL_SCORINGS
from ...engine.settings import WHO_PLAYS, Setting, by_name
from ...engine.variations import USUAL_VARIATIONS, Variation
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
    "pub": "The pub game",
}


def preset_buttons(house: bool) -> list[View]:
    return [
        button(PRESET_NAMES[name], "change", fixed=rules.to_settings()) | {"note": rules.summary()}
        for name, rules in PRESETS.items()
        if rules.has_house_rules == house
    ]


def _score_example(scoring: str) -> str:
    rules = Rules(scoring=scoring)
    score = rules.score({1, 6}, (5, 2))
    if rules.scores_the_dice:
        return f"Last roll 5 and 2: score {score}"
    return f"Cards 1 and 6 left: score {score}"


def _variation_option(key: int | str, way: Variation) -> View:
    mark = str(key) if isinstance(key, int) else ""
    return {"value": key, "mark": mark, "label": way.name, "example": way.example}


def _scoring_option(name: str) -> View:
    label, example = SCORINGS[name], _score_example(name)
    return {"value": name, "mark": "", "label": label, "alias": name, "example": example}


SWITCHES: dict[str, list[View]] = {
    "variation": [_variation_option(key, way) for key, way in USUAL_VARIATIONS.items()],
    "scoring": [*map(_scoring_option, USUAL_SCORINGS)],
}


def switches_for(rules: Rules) -> dict[str, list[View]]:
    """A house rule joins its switch only while it is in use."""
    variations, scorings = SWITCHES.values()
    if rules.variation not in USUAL_VARIATIONS:
        variations = [*variations, _variation_option(rules.to_saved()["variation"], rules.way)]
    if rules.scoring not in USUAL_SCORINGS:
        scorings = [*scorings, _scoring_option(rules.scoring)]
    return {"variation": variations, "scoring": scorings}
