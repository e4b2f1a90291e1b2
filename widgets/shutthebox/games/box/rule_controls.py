"""Controls for the box's rules, two of which depend on each other: `cards` and `start`."""

from collections.abc import Collection

from ...engine.rules import Rules
from ...engine.variations.own import MOST_CARDS_FOR_A_FUNCTION
from ...locale import say_as
from ...ui.controls import CardPatternView, ControlView, StartControl
from ..common.rule_controls import rule_control

CARD_PATTERNS: list[CardPatternView] = [
    # Translators: A short button that picks every card.
    {"label": say_as("cards to start with", "All"), "remainders": [0, 1]},
    # Translators: A short button that picks the cards with odd numbers.
    {"label": say_as("cards to start with", "Odd"), "remainders": [1]},
    # Translators: A short button that picks the cards with even numbers.
    {"label": say_as("cards to start with", "Even"), "remainders": [0]},
]


def box_rule_control(rules: Rules, name: str, fixed: Collection[str] = ()) -> ControlView:
    if name == "start":
        return _start_control(rules, name in fixed)
    view = rule_control(rules, name, fixed)
    if name == "cards" and view["kind"] == "select":
        sizes = _sizes_of_box(rules, "start" in fixed)
        view["options"] = [option for option in view["options"] if option["value"] in sizes]
    return view


def _start_control(rules: Rules, locked: bool) -> StartControl:
    setting = rules.settings()["start"]
    return {
        "kind": "start",
        "name": setting.name,
        "label": setting.label,
        "locked": locked,
        "most": setting.choices[-1],
        "count": rules.cards,
        "value": tuple(rules.start) if rules.start else None,
        "quick": CARD_PATTERNS,
    }


def _sizes_of_box(rules: Rules, start_is_fixed: bool) -> range:
    """Gives the numbers of cards that fit the rules' starting cards and any function in them."""
    least = max(rules.start or [1]) if start_is_fixed else 1
    most = (
        MOST_CARDS_FOR_A_FUNCTION if rules.own_function else rules.settings()["cards"].choices[-1]
    )
    return range(least, most + 1)
