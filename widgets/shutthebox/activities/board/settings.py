"""The settings of a Shut the Box board, and the words that offer them."""

from dataclasses import asdict
from typing import Any

from ...engine.checks import YES_OR_NO
from ...engine.game import PLAYERS, TURNS
from ...engine.rules import CHOICES, PRESETS, Rules
from ...engine.words import listed
from ...page.presenter import View, button
from ...page.settings import Setting, by_name
from ...questions.scoring import SCORINGS
from .opponents import LEVEL_LABELS

VARIATIONS = {1: "Match", 2: "Sum or difference", 3: "Make the total", 4: "Multiply"}
PRESET_NAMES = {
    "nrich": "NRICH's card game",
    "beginners": "Beginners",
    "traditional": "Traditional",
}

_DEFAULTS = asdict(Rules())


def _rule(name: str, label: str) -> Setting:
    labels: dict[Any, Any] = {"variation": VARIATIONS, "scoring": SCORINGS}
    return Setting(name, label, CHOICES[name], _DEFAULTS[name], labels=labels.get(name, {}))


SETTINGS = by_name(
    _rule("variation", "Variation"),
    _rule("scoring", "Scoring"),
    _rule("cards", "Cards"),
    _rule("sides", "Sides on each die"),
    _rule("doubles_end_turn", "A double ends the turn"),
    _rule("one_die_when_low", "One die when the cards are low"),
    Setting("players", "Players", PLAYERS, 1),
    Setting("turns", "Turns each", TURNS, 1),
    Setting(
        "computer",
        "The last player is",
        tuple(LEVEL_LABELS),
        "none",
        labels=LEVEL_LABELS,
        restarts=False,
    ),
    Setting("coach", "Coach", YES_OR_NO, False, restarts=False),
    Setting("real_dice", "We are using real dice", YES_OR_NO, False, restarts=False),
    Setting("dots", "Dots on the cards", YES_OR_NO, False, restarts=False),
    Setting("pictures", "A picture of each roll", YES_OR_NO, False, restarts=False),
    Setting(
        "do_it_yourself", "Do it yourself: children add and score", YES_OR_NO, False, restarts=False
    ),
)


def preset_buttons() -> list[View]:
    return [
        button(PRESET_NAMES[name], "change", fixed=asdict(rules)) | {"note": summary(rules)}
        for name, rules in PRESETS.items()
    ]


def summary(rules: Rules) -> str:
    parts = [VARIATIONS[rules.variation], f"{rules.cards} cards"]
    parts.append("doubles end the turn" if rules.doubles_end_turn else "doubles play on")
    return ", ".join(parts + ["one die when low"] * rules.one_die_when_low)


def move_example(variation: int) -> str:
    rules, roll = Rules(variation=variation, cards=6), (2, 3)
    moves = rules.moves(rules.full_box, roll)
    if (target := rules.target(roll)) is not None:
        sign = "+" if variation == 3 else "×"
        return f"2 {sign} 3: any cards that make {target}"
    singles = [move[0] for move in moves if len(move) == 1]
    both = "both" if variation == 1 else "2 and 3"
    return f"Roll 2 and 3: turn over {listed([*singles, both], 'or')}"


def _score_example(scoring: str) -> str:
    score = Rules(scoring=scoring).score({1, 6}, (5, 2))
    shown = "Last roll 5 and 2" if scoring == "concatenate" else "Cards 1 and 6 left"
    return f"{shown}: score {score}"


SWITCHES: dict[str, tuple[str, list[View]]] = {
    "variation": (
        "Variation",
        [
            {"value": number, "mark": str(number), "label": label, "example": move_example(number)}
            for number, label in VARIATIONS.items()
        ],
    ),
    "scoring": (
        "Scoring",
        [
            {
                "value": name,
                "mark": "",
                "label": label,
                "alias": name,
                "example": _score_example(name),
            }
            for name, label in SCORINGS.items()
        ],
    ),
}
