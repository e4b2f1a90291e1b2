"""The `DiceGrid` widget."""

from collections.abc import Iterable
from typing import Any

from ....engine.errors import SettingError
from ....engine.own_rules import starting_cards
from ....engine.rules import Rules
from ....engine.words import quoted
from ....runtime.widget import PresenterWidget, StateTrait
from ..board.widget import ShutTheBox
from .presenter import DiceGridPresenter


class DiceGrid(PresenterWidget[DiceGridPresenter]):
    """Mark the rolls that work: `DiceGrid(rules, {2, 5, 9})`, or of a board's cards."""

    marked = StateTrait()
    finished = StateTrait()

    def __init__(
        self, rules: Rules | ShutTheBox, showing: Iterable[int] | None = None, **kwargs: Any
    ) -> None:
        board = rules if isinstance(rules, ShutTheBox) else None
        if board is not None and showing is not None:
            raise SettingError("A DiceGrid of a board follows its cards. Leave showing out.")
        if board is not None:
            rules, showing = board.rules, board.showing
        if not isinstance(rules, Rules):
            raise SettingError(f"DiceGrid needs Rules or a board, not {quoted(rules)}.")
        cards = starting_cards(rules) if showing is None else rules.check_cards(showing)
        super().__init__(DiceGridPresenter(rules, cards), (rules, sorted(cards)), **kwargs)
        if board is not None:
            board.observe(lambda change: self._catch_up(change.owner), "_frame")

    def _catch_up(self, board: ShutTheBox) -> None:
        grid = self._presenter
        # A subclass need not know what to do with a shut box.
        if board.rules.own_play and not board.showing:
            return
        if grid.followed != (board.rules, board.showing):
            with self._changing():
                grid.follow(board.rules, board.showing)
