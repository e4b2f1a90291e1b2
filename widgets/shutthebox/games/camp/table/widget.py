"""The Camp Dice table."""

from typing import Any

from ....engine.camp_game import CampGame
from ....engine.camp_rules import CampRules
from ....runtime.widget import StateTrait
from ...common.widget import GameWidget
from .presenter import CampPresenter


class CampDice(GameWidget[CampRules, CampGame]):
    """A table to play at: `CampDice(players=5, markers=3, kitty="fire")`.

    Give it `CampRules`, or a `CampGame` to carry on with, or settings by name: `players` (a number
    or a list of names), `markers`, `kitty`, `marker_kind`, `pace`, `you_move_them` and
    `real_dice`. Every setting is a trait. `holding`, `in_kitty`, `winners` and `wins` are
    read-only traits.

    `seed`, `locked` and `hidden` are as for `ShutTheBox`. `hidden` also takes "autoplay",
    "scores", "teacher" and "read_aloud".
    """

    _PRESENTER = CampPresenter

    holding = StateTrait()
    in_kitty = StateTrait()
    wins = StateTrait()

    def _expect_to_follow(self, rules: Any) -> None:
        rules.refuse_own_play("The table shows only the usual ways to pay: play it with CampGame.")

    def _state(self, name: str) -> Any:
        # The game's own `markers` and `kitty` have other names here, as those are settings.
        return super()._state({"holding": "markers", "in_kitty": "kitty"}.get(name, name))
