"""The Shut the Box board."""

from collections.abc import Mapping
from typing import Any

from ....engine.errors import SettingError
from ....engine.game import Game
from ....engine.rules import Rules
from ....runtime.widget import StateTrait
from ....strategies import Strategy
from ...common.widget import GameWidget, SettingTrait
from .opponents import check_seats
from .presenter import BoardPresenter


class ShutTheBox(GameWidget[Rules, Game]):
    """A board to play on: `ShutTheBox(variation=3, cards=9, players=2)`.

    Give it `Rules`, or a `Game` to carry on with, or settings by name: those of `Rules`, and
    `players` (a number or a list of names), `turns`, `real_dice`, `dots`, `pictures` and
    `do_it_yourself`. Every setting is a trait. `showing`, `scores`, `totals` and `winners` are
    read-only traits.

    `computer="easy"`, `"medium"`, `"hard"` or `"expert"` plays the last seat, and adds a seat if
    there is only one. `strategies={"Blue": mine}` gives any seat to any strategy. `coach=True`
    shows the odds and reviews each turn.

    `locked` names settings that pupils can see but not change, and `hidden` those that they do
    not see; "rules" and "settings" each name a group. `hidden` also takes "totals", "hint",
    "undo", "scores", "warning", "teacher" and "read_aloud".
    """

    _PRESENTER = BoardPresenter

    strategies = SettingTrait()
    showing = StateTrait()
    scores = StateTrait()
    totals = StateTrait()

    _presenter: BoardPresenter

    def __init__(
        self,
        rules: Rules | Game | None = None,
        *,
        strategies: Mapping[str | int, str | Strategy] | None = None,
        **settings: Any,
    ) -> None:
        has_a_computer = settings.get("computer", "none") != "none"
        if has_a_computer and isinstance(rules, Game) and len(rules.players) == 1:
            raise SettingError(
                "The computer needs a seat of its own. Give it a Game with players=2, "
                "or write strategies={0: 'best'} to watch it play this one."
            )
        if has_a_computer and not isinstance(rules, Game):
            # Browsers keep saved work under these arguments, so they must be spelt the same.
            settings = settings if "names" in settings else {"players": 2} | settings
        super().__init__(rules, **settings)
        if strategies is not None:
            self.strategies = strategies

    def _setting(self, name: str) -> Any:
        return dict(self._presenter.strategies) if name == "strategies" else super()._setting(name)

    def _change_setting(self, name: str, value: object) -> None:
        if name != "strategies":
            return super()._change_setting(name, value)
        with self._changing():
            self._presenter.strategies = check_seats(value, self.game.players)
        return None
