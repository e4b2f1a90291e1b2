"""Controls for a game's rules. Each knows its clashes, so that no choice is refused later."""

from collections.abc import Collection, Sequence

from ...engine.rules import Rules
from ...engine.settings import HOUSE_RULES, GameRules
from ...engine.variations.own import MOST_CARDS_FOR_A_FUNCTION
from ...locale import say_as
from ...ui.controls import CardPatternView, ClashView, ControlView, StartControl, control
from ...ui.dialogs import SectionView

CARD_PATTERNS: list[CardPatternView] = [
    # Translators: A short button that picks every card.
    {"label": say_as("cards to start with", "All"), "remainders": [0, 1]},
    # Translators: A short button that picks the cards with odd numbers.
    {"label": say_as("cards to start with", "Odd"), "remainders": [1]},
    # Translators: A short button that picks the cards with even numbers.
    {"label": say_as("cards to start with", "Even"), "remainders": [0]},
]


def rule_control(rules: GameRules, name: str, fixed: Collection[str] = ()) -> ControlView:
    setting, value = rules.settings()[name], getattr(rules, name)
    if isinstance(rules, Rules) and name == "start":
        return _start_control(rules, name in fixed)
    view = control(setting, value, name in fixed)
    if view["kind"] == "select":
        label = setting.label_of(value)
        if callable(value):
            return {**view, "value": "", "options": [{"value": "", "label": label}], "locked": True}
        if value not in setting.choices:
            view["options"] = [*view["options"], {"value": value, "label": label}]
        if isinstance(rules, Rules) and name == "cards":
            sizes = _sizes_of_box(rules, "start" in fixed)
            view["options"] = [option for option in view["options"] if option["value"] in sizes]
    view["clashes"] = clashes_of(rules, name)
    return view


def clashes_of(rules: GameRules, name: str) -> list[ClashView]:
    return [
        {
            "these": clash.values[name],
            "other": other,
            "those": those,
            "now": getattr(rules, other) in those,
            "why": clash.why,
        }
        for clash in rules.CLASHES
        for other, those in clash.values.items()
        if name in clash.values and other != name
    ]


def house_rules_fold(controls: Sequence[ControlView], is_open: bool, text: str = "") -> SectionView:
    """Makes the folding section that holds the house rules, in a dialog or in the designer."""
    return {"title": HOUSE_RULES, "controls": [*controls], "fold": {"open": is_open, "text": text}}


def is_a_house_rule(rules: GameRules, name: str) -> bool:
    return rules.settings()[name].section == HOUSE_RULES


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
