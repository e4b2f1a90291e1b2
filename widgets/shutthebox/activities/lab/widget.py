"""The `SimulationLab` widget."""

from typing import Any

from ...engine.camp_rules import CampRules
from ...engine.errors import SettingError
from ...engine.rules import Rules
from ...engine.words import quoted
from ...strategies import Strategy, check_strategy, name_of
from ..shared.widget import PresenterWidget, RulesTrait, StateTrait
from .box import BoxLabPresenter
from .camp import CampLabPresenter


class SimulationLab(PresenterWidget[BoxLabPresenter | CampLabPresenter]):
    """Runs many turns or games: `SimulationLab(rules, mine, "best")`, or with `CampRules`.

    The first two strategies are compared at the start, and any of your own join the menus.
    """

    rules = RulesTrait()
    trials = StateTrait()
    revealed = StateTrait()

    def __init__(
        self,
        rules: Rules | CampRules,
        *strategies: str | Strategy,
        seed: int | None = None,
        **kwargs: Any,
    ) -> None:
        chosen = [check_strategy(strategy) for strategy in strategies]
        presenter: BoxLabPresenter | CampLabPresenter
        if isinstance(rules, Rules):
            presenter = BoxLabPresenter(rules, chosen, seed)
        elif not isinstance(rules, CampRules):
            raise SettingError(f"SimulationLab needs Rules or CampRules, not {quoted(rules)}.")
        elif chosen:
            raise SettingError("Camp Dice has no choices to make, so it takes no strategy.")
        else:
            presenter = CampLabPresenter(rules, seed)
        super().__init__(presenter, (rules, [*map(name_of, chosen)], seed), **kwargs)
