"""The settings of a Shut the Box board, and the words that offer them."""

from ....engine.game import PLAYERS, TURNS
from ....engine.rules import PRESETS, SCORINGS, Rules
from ....engine.scoring import USUAL_SCORINGS
from ....engine.settings import WHO_PLAYS, Setting, by_name
from ....engine.variations import USUAL_VARIATIONS, Variation
from ....locale import say, say_as
from ....runtime.presenter import Untyped
from ....ui.views import button
from ...common.words import REAL_DICE
from .computer import LEVEL_LABELS
from .words import COACH

SETTINGS = by_name(
    *Rules.settings().values(),
    Setting("players", say("Players"), 1, PLAYERS, section=WHO_PLAYS, needs_new_game=True),
    # Translators: A setting: how many goes each player has in a game.
    Setting("turns", say("Turns each"), 1, TURNS, section=WHO_PLAYS, needs_new_game=True),
    Setting(
        "computer",
        # Translators: The label of a menu: "A person", "Computer: easy" and so on.
        say("The last player is"),
        "none",
        tuple(LEVEL_LABELS),
        LEVEL_LABELS,
        WHO_PLAYS,
    ),
    Setting("real_dice", REAL_DICE, False),
    # Translators: A setting: each card shows its number as dots too.
    Setting("dots", say("Dots on the cards"), False),
    Setting("pictures", say("A picture of each roll"), False),
    # Translators: A setting: children add the dice and work out the score for themselves.
    Setting("do_it_yourself", say("Do it yourself: children add and score"), False),
    Setting("coach", COACH, False),
)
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
SCORING_ALIASES = {
    # Translators: One small word after the label of the scoring that adds up the cards left.
    "sum": say_as("way of scoring", "sum"),
    # Translators: One small word after the label of the scoring that joins the dice: 5, 2 is 52.
    "concatenate": say_as("way of scoring", "concatenate"),
    # Translators: One small word after the label of the scoring that reads the cards left as the
    # digits of one number: 1, 6 is 16.
    "digital": say_as("way of scoring", "digital"),
    # Translators: One small word after the label of the scoring that counts the cards left.
    "count": say_as("way of scoring", "count"),
}


def preset_buttons(house: bool) -> list[Untyped]:
    return [
        button(PRESET_NAMES[name], "change", fixed=rules.to_settings()) | {"note": rules.summary()}
        for name, rules in PRESETS.items()
        if rules.has_house_rules == house
    ]


def _score_example(scoring: str) -> str:
    rules = Rules(scoring=scoring)
    score = rules.score({1, 6}, (5, 2))
    if rules.scores_the_dice:
        # Translators: An example of a way of scoring. "Roll" and "score" are nouns.
        return say("Last roll 5 and 2: score {score}", score=score)
    # Translators: An example of a way of scoring: the cards 1 and 6 remain. "Score" is a noun.
    return say("Cards 1 and 6 left: score {score}", score=score)


def _variation_option(key: int | str, way: Variation) -> Untyped:
    mark = str(key) if isinstance(key, int) else ""
    return {"value": key, "mark": mark, "label": way.name, "example": way.example}


def _scoring_option(name: str) -> Untyped:
    label, alias, example = SCORINGS[name], SCORING_ALIASES[name], _score_example(name)
    return {"value": name, "mark": "", "label": label, "alias": alias, "example": example}


SWITCHES: dict[str, list[Untyped]] = {
    "variation": [_variation_option(key, way) for key, way in USUAL_VARIATIONS.items()],
    "scoring": [*map(_scoring_option, USUAL_SCORINGS)],
}


def switches_for(rules: Rules) -> dict[str, list[Untyped]]:
    """A house rule joins its switch only while it is in use."""
    variations, scorings = SWITCHES.values()
    if rules.variation not in USUAL_VARIATIONS:
        variations = [
            *variations,
            _variation_option(rules.to_saved()["variation"], rules.move_rule),
        ]
    if rules.scoring not in USUAL_SCORINGS:
        scorings = [*scorings, _scoring_option(rules.scoring)]
    return {"variation": variations, "scoring": scorings}
