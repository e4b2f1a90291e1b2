"""Controls for a game's rules. Each knows its clashes, so that no choice is refused later."""

from collections.abc import Collection, Sequence

from ...engine.settings import HOUSE_RULES, GameRules
from ...ui.controls import ClashView, ControlView, control
from ...ui.dialogs import SectionView


def rule_control(rules: GameRules, name: str, fixed: Collection[str] = ()) -> ControlView:
    setting, value = rules.settings()[name], getattr(rules, name)
    view = control(setting, value, name in fixed)
    if view["kind"] == "select":
        label = setting.label_of(value)
        if callable(value):
            return {**view, "value": "", "options": [{"value": "", "label": label}], "locked": True}
        if value not in setting.choices:
            view["options"] = [*view["options"], {"value": value, "label": label}]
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
