"""The `SimulationLab` widget."""

from typing import Any

from ..engine.errors import SettingError
from ..engine.settings import GameRules
from ..runtime.widget import PresenterWidget, RulesTrait, StateTrait
from ..strategies import Strategy, check_strategy, name_of
from .common.lab.presenter import LabPresenter
from .registry import spec_for


class SimulationLab(PresenterWidget[LabPresenter]):
    """Runs many turns or games: `SimulationLab(rules, mine, "best")`, or with `CampRules`.

    The first two strategies are compared at the start, and any of your own join the menus.
    """

    rules = RulesTrait()
    trials = StateTrait()
    revealed = StateTrait()

    def __init__(
        self,
        rules: GameRules,
        *strategies: str | Strategy,
        seed: int | None = None,
        **kwargs: Any,
    ) -> None:
        chosen = [check_strategy(strategy) for strategy in strategies]
        if (lab := spec_for(rules, "SimulationLab").lab) is None:
            raise SettingError(f"There is no lab for {type(rules).__name__}.")
        presenter = lab(rules, chosen, seed)
        super().__init__(presenter, (rules, [*map(name_of, chosen)], seed), **kwargs)
