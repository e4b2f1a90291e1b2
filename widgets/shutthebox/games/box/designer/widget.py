"""The `RuleDesigner` widget."""

from collections.abc import Iterable
from dataclasses import fields
from typing import Any

from ....engine.checks import YES_OR_NO, check_choice
from ....engine.errors import OwnRulesError, SettingError
from ....engine.rules import Rules
from ....engine.settings import expand
from ....engine.words import quoted
from ....runtime.configurable import RulesWidget, setting
from ....runtime.widget import After, state
from .presenter import DesignerPresenter


class RuleDesigner(RulesWidget[DesignerPresenter]):
    """A bench at which pupils change any rule of Shut the Box, and see its exact effect.

    >>> from shutthebox import RuleDesigner, Rules
    >>> designer = RuleDesigner(Rules(cards=6), locked="scoring", target=10)
    >>> designer.rules.cards, designer.kept
    (6, ())

    rules   the `Rules` to start from. This is a trait, which follows the pupil's changes
    locked  the names of the rules that pupils cannot change
    target  10 has pupils aim for a chance of about 1 in 10, and guess before each answer
    briefs  True lets pupils choose what to aim for, and has them play before each answer
    after   the widget, or a list of widgets, to finish before any answer is given

    The read-only traits are `kept` and `finished`.
    """

    def __init__(
        self,
        rules: Rules | None = None,
        *,
        locked: str | Iterable[str] = (),
        target: int | None = None,
        briefs: bool = False,
        after: After = None,
        **kwargs: Any,
    ) -> None:
        rules = self._starting_rules(rules, kwargs)
        if target is not None:
            target = check_choice("target", target, range(2, 101))
        if check_choice("briefs", briefs, YES_OR_NO) and target:
            raise SettingError("Give a target or briefs=True, but not both.")
        fixed = expand(locked, {}, Rules.settings())
        presenter = DesignerPresenter(self.rules, fixed, target, briefs)
        super().__init__(presenter, rules, after, **kwargs)

    @setting(Rules())
    def rules(self, rules: object) -> Rules:
        """The rules that the pupil is working on."""
        if not isinstance(rules, Rules):
            raise SettingError(f"RuleDesigner needs Rules, not {quoted(rules)}.")
        # Designs are told apart by their fields.
        if rules.attributes.keys() - {field.name for field in fields(rules) if field.compare}:
            raise OwnRulesError(
                f"RuleDesigner would lose part of {rules.class_name}. "
                "Make it a frozen dataclass, with a field for each thing that it keeps."
            )
        return rules

    @state
    def kept(self) -> tuple[Rules, ...]:
        """The rules of each design that the pupil has kept."""
        return self._presenter.kept

    @state
    def finished(self) -> bool:
        """Whether the pupil has met the target or a brief. With neither, it stays False."""
        return self._presenter.finished
