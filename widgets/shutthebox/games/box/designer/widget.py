"""The `RuleDesigner` widget."""

from collections.abc import Iterable
from dataclasses import fields
from typing import Any

from ....engine.checks import YES_OR_NO, check_choice
from ....engine.errors import OwnRulesError, SettingError
from ....engine.rules import Rules
from ....engine.settings import expand
from ....engine.words import quoted
from ....runtime.widget import PresenterWidget, RulesTrait, StateTrait
from .presenter import DesignerPresenter


class RuleDesigner(PresenterWidget[DesignerPresenter]):
    """Change any rule and see its exact effect. `locked` names rules that cannot be changed.

    With `target=10`, pupils aim for a chance of about 1 in 10, and guess before each answer.
    With `briefs=True`, they choose what to aim for, and also play before each answer.
    """

    rules = RulesTrait()
    kept = StateTrait()
    finished = StateTrait()

    def __init__(
        self,
        rules: Rules | None = None,
        *,
        locked: str | Iterable[str] = (),
        target: int | None = None,
        briefs: bool = False,
        **kwargs: Any,
    ) -> None:
        if not isinstance(rules, Rules | None):
            raise SettingError(f"RuleDesigner needs Rules, not {quoted(rules)}.")
        if rules is not None:
            _expect_only_fields(rules)
        if target is not None:
            target = check_choice("target", target, range(2, 101))
        if check_choice("briefs", briefs, YES_OR_NO) and target:
            raise SettingError("Give a target or briefs=True, but not both.")
        fixed = expand(locked, {}, Rules.settings())
        super().__init__(
            DesignerPresenter(rules or Rules(), fixed, target, briefs), rules, **kwargs
        )


def _expect_only_fields(rules: Rules) -> None:
    """Designs are told apart by their fields."""
    if rules.attributes.keys() - {one.name for one in fields(rules) if one.compare}:
        raise OwnRulesError(
            f"RuleDesigner would lose part of {rules.class_name}. "
            "Make it a frozen dataclass, with a field for each thing that it keeps."
        )
