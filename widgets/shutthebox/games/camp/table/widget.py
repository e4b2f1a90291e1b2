"""The `CampDice` widget."""

from collections.abc import Iterable, Sequence
from typing import Any

from ....engine.camp_game import CampGame
from ....engine.camp_rules import CampRules
from ....runtime.widget import state
from ...common.widget import GameWidget, signature_only
from .presenter import CampPresenter


class CampDice(GameWidget[CampRules, CampGame]):
    """A table at which to play Camp Dice. Every setting but `seed` is a trait.

    >>> from shutthebox import CampDice
    >>> table = CampDice(players=3, markers=2, kitty="fire")
    >>> roll = table.game.roll(1, 3, 4, 5, 6)
    >>> table.holding, table.in_kitty
    ((0, 3, 2), 1)

    rules           `CampRules`, in place of the next three lines, or a `CampGame` to carry on with
    players, names  how many play, from 2 to 30, or a list of their names
    markers         how many markers each player starts with, up to 10
    kitty           "bowl", which the winner takes, or "fire"
    marker_kind     "pennies", "pebbles", "cones" or "beans"
    pace            "steady" or "quick"
    you_move_them   leaves the pupil to pass each marker
    real_dice       asks what real dice show
    seed            a number that makes the dice repeatable
    locked, hidden  the settings that pupils cannot change; those that they do not see

    The read-only traits are `holding`, `in_kitty`, `winners`, `wins` and `finished`.

    In `locked` and `hidden`, "rules" and "settings" each name a group. `hidden` also takes
    "autoplay", "scores", "teacher" and "read_aloud".
    """

    _PRESENTER = CampPresenter
    _presenter: CampPresenter

    @signature_only
    def __init__(
        self,
        rules: CampRules | CampGame | None = None,
        *,
        players: int | Sequence[str] = 4,
        names: Sequence[str] = (),
        markers: int = 3,
        kitty: str = "bowl",
        marker_kind: str = "pebbles",
        pace: str = "steady",
        you_move_them: bool = False,
        real_dice: bool = False,
        seed: int | None = None,
        locked: str | Iterable[str] = (),
        hidden: str | Iterable[str] = (),
        **kwargs: Any,
    ) -> None:
        """Other keywords set ordinary traits, such as `layout`."""

    # The game calls these two `markers` and `kitty`, but here those are settings.
    @state
    def holding(self) -> tuple[int, ...]:
        """How many markers each seat holds."""
        return self.game.markers

    @state
    def in_kitty(self) -> int:
        """How many markers have gone to the kitty."""
        return self.game.kitty

    @state
    def wins(self) -> tuple[int, ...]:
        """How many games each seat has won under these rules."""
        return self._presenter.wins

    def _check_playable(self, rules: Any) -> None:
        rules.refuse_own_play("The table shows only the usual ways to pay: play it with CampGame.")
