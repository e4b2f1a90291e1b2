"""The `DiceGrid` widget."""

from collections.abc import Iterable
from typing import Any

from ....engine.errors import SettingError
from ....engine.own_rules import starting_cards
from ....engine.rules import Rules
from ....engine.words import quoted
from ....runtime.configurable import ConfigurableWidget, Settings, expect_same_class, setting
from ....runtime.widget import state
from ..board.widget import ShutTheBox
from .presenter import DiceGridPresenter


class DiceGrid(ConfigurableWidget[DiceGridPresenter]):
    """A grid of every roll, on which pupils mark the rolls that allow a move.

    >>> from shutthebox import DiceGrid, Rules
    >>> grid = DiceGrid(Rules(variation=3), {2, 5, 9})
    >>> len(grid.marked), grid.finished
    (0, False)

    rules    `Rules`, or a `ShutTheBox` whose rules and cards the grid follows. This is a trait
    showing  the cards to ask about, if not the full box

    The read-only traits are `marked` and `finished`.
    """

    def __init__(
        self,
        rules: Rules | ShutTheBox | None = None,
        showing: Iterable[int] | None = None,
        **kwargs: Any,
    ) -> None:
        self._board = board = rules if isinstance(rules, ShutTheBox) else None
        if board is not None and showing is not None:
            raise SettingError("A DiceGrid of a board follows its cards. Leave showing out.")
        if board is not None:
            rules, showing = board.rules, board.showing
        self._starting_rules(rules, kwargs)
        self._chosen_cards = None if showing is None else self.rules.check_cards(showing)
        cards = self._cards_for(self.rules)
        presenter = DiceGridPresenter(self.rules, cards)
        super().__init__(presenter, (self.rules, sorted(cards)), **kwargs)
        if board is not None:
            self._follow(board, lambda: self._catch_up(board))

    @setting(Rules())
    def rules(self, rules: object) -> Rules:
        """The rules that decide which rolls work. On a board's grid, this sets the board's."""
        if not isinstance(rules, Rules):
            raise SettingError(f"DiceGrid needs Rules or a board, not {quoted(rules)}.")
        return rules

    @state
    def marked(self) -> frozenset[tuple[int, ...]]:
        """The rolls that the pupil has marked."""
        return self._presenter.marked

    @state
    def finished(self) -> bool:
        """Whether the grid has been checked and is right, or its answer has been shown."""
        return self._presenter.finished

    def _cards_for(self, rules: Rules) -> frozenset[int]:
        """The cards that the notebook chose, or the full box if those are not all in it."""
        chosen = self._chosen_cards
        fits = chosen is not None and max(chosen, default=0) <= rules.cards
        return chosen if chosen is not None and fits else starting_cards(rules)

    def _catch_up(self, board: ShutTheBox) -> None:
        # A subclass of the rules need not know what to do with a shut box.
        if board.rules.own_play and not board.showing:
            return
        if self._presenter.given != (board.rules, board.showing):
            with self._activity.changing():
                self._presenter.follow(board.rules, board.showing)

    def _read_settings(self) -> Settings:
        return {"rules": self._presenter.given.rules}

    def _apply_settings(self, settings: Settings) -> None:
        rules, current = settings["rules"], self._presenter.given.rules
        if self._board is not None:
            self._board.rules = rules
        elif rules != current:
            expect_same_class(rules, current)
            self._presenter.follow(rules, self._cards_for(rules))
