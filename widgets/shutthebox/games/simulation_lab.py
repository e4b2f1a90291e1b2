"""The `SimulationLab` widget, for any game whose `GameSpec` has a lab."""

from collections.abc import Callable
from typing import Any

from ..engine.errors import SettingError
from ..engine.rules import Rules
from ..engine.settings import GameRules
from ..runtime.configurable import RulesWidget, setting
from ..runtime.widget import After, state
from ..strategies import check_strategy, name_of
from .common.lab.presenter import LabPresenter
from .registry import spec_for


class SimulationLab(RulesWidget[LabPresenter]):
    """A lab in which pupils run many turns or games, and only then see the exact answer.

    >>> from shutthebox import Rules, SimulationLab
    >>> lab = SimulationLab(Rules(variation=3, cards=6), "biggest_card", "random")
    >>> lab.rules = Rules(variation=3, cards=9)
    >>> lab.trials
    0

    rules       any game's rules, such as `Rules` or `CampRules`. This is a trait
    strategies  names or functions. The first two are compared, and your own join the menus
    seed        a number that makes the dice repeatable
    after       the widget, or a list of widgets, to finish before the lab will run

    The read-only traits are `trials` and `revealed`.
    """

    def __init__(
        self,
        rules: GameRules | None = None,
        *strategies: str | Callable[..., Any],
        seed: int | None = None,
        after: After = None,
        **kwargs: Any,
    ) -> None:
        chosen = [check_strategy(strategy) for strategy in strategies]
        rules = self._starting_rules(rules, kwargs) or self.rules
        if (lab := spec_for(rules).lab) is None:
            raise SettingError(f"There is no lab for {type(rules).__name__}.")
        asked_for = rules, [*map(name_of, chosen)], seed
        super().__init__(lab(rules, chosen, seed), asked_for, after, **kwargs)

    @setting(Rules())
    def rules(self, rules: GameRules) -> GameRules:
        """The rules to simulate. Other rules, which must be of the same class, clear the lab."""
        spec_for(rules, "SimulationLab")
        return rules

    @state
    def trials(self) -> int:
        """How many turns or games have been run."""
        return self._presenter.trials

    @state
    def revealed(self) -> bool:
        """Whether the pupil has asked to see the exact answer."""
        return self._presenter.revealed
