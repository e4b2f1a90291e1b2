"""The `SimulationLab` widget."""

from collections.abc import Callable
from typing import Any

from ..engine.camp_rules import CampRules
from ..engine.errors import SettingError
from ..engine.rules import Rules
from ..engine.settings import GameRules
from ..engine.words import quoted
from ..runtime.widget import PresenterWidget, RulesTrait, StateTrait
from ..strategies import Strategy, check_strategy, name_of
from .box.lab import BoxLabPresenter
from .camp.lab import CampLabPresenter
from .common.lab.presenter import LabPresenter

LABS: dict[str, Callable[..., LabPresenter]] = {
    Rules.RESULT: BoxLabPresenter,
    CampRules.RESULT: CampLabPresenter,
}


class SimulationLab(PresenterWidget[LabPresenter]):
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
        if not isinstance(rules, GameRules):
            raise SettingError(f"SimulationLab needs Rules or CampRules, not {quoted(rules)}.")
        presenter = LABS[rules.RESULT](rules, chosen, seed)
        super().__init__(presenter, (rules, [*map(name_of, chosen)], seed), **kwargs)
