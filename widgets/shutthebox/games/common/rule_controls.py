"""Controls for a game's rules. Each knows what it cannot go with, so none leads to a refusal."""

from collections.abc import Collection, Sequence
from typing import Any

from ...engine.settings import HOUSE_RULES, GameRules
from ...engine.variations.own import MOST_CARDS_FOR_A_FUNCTION
from ...locale import say_as
from ...runtime.presenter import Untyped
from ...ui.controls import control

# Each with the remainders, on dividing by 2, of the cards that it picks.
QUICK_STARTS = {
    # Translators: A short button that picks every card.
    say_as("cards to start with", "All"): [0, 1],
    # Translators: A short button that picks the cards with odd numbers.
    say_as("cards to start with", "Odd"): [1],
    # Translators: A short button that picks the cards with even numbers.
    say_as("cards to start with", "Even"): [0],
}


def rule_control(rules: GameRules, name: str, fixed: Collection[str] = ()) -> Untyped:
    setting, values = rules.settings()[name], rules.to_settings()
    if name == "start":
        quick = [{"label": label, "remainders": some} for label, some in QUICK_STARTS.items()]
        about = {"kind": "start", "name": name, "label": setting.label, "locked": name in fixed}
        sizes = {"most": setting.choices[-1], "count": values["cards"]}
        return about | sizes | {"value": values[name], "quick": quick}
    view: Untyped = control(setting, values[name], name in fixed)
    if callable(values[name]):
        only = {"value": "", "label": setting.label_of(values[name])}
        return view | {"value": "", "options": [only], "locked": True}
    if values[name] not in setting.choices:
        view["options"].append({"value": values[name], "label": setting.label_of(values[name])})
    if name == "cards":
        least = max(values["start"] or [1]) if "start" in fixed else 1
        most = MOST_CARDS_FOR_A_FUNCTION if rules.own_function else setting.choices[-1]
        view["options"] = [one for one in view["options"] if least <= one["value"] <= most]
    return view | {"clashes": clashes_of(rules, name)}


def clashes_of(rules: GameRules, name: str) -> list[dict[str, Any]]:
    """Each says that `these` values are barred while the `other` setting has one of `those`."""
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


def house_rules_fold(controls: Sequence[Untyped], is_open: bool, text: str = "") -> Untyped:
    """A section of a dialog, or of the designer."""
    return {"title": HOUSE_RULES, "controls": [*controls], "fold": {"open": is_open, "text": text}}


def is_a_house_rule(rules: GameRules, name: str) -> bool:
    return rules.settings()[name].section == HOUSE_RULES
