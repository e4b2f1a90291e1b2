"""The dice grid, for a subclass of `Rules` too."""

from ...engine.errors import IllegalMoveError, OwnRulesError
from ...engine.own_rules import allowed_moves, possible_rolls
from ...engine.rules import Cards, Rules
from ...engine.words import counted, listed
from ...page.presenter import Action
from .presenter import DiceGridPresenter


class AnyRulesGrid(DiceGridPresenter):
    def ask_about(self, rules: Rules, showing: Cards) -> None:
        count = rules.dice_count(showing)
        if count > 2 or possible_rolls(rules, count) != Rules.rolls(rules, count):
            raise OwnRulesError(
                f"{rules.class_name} has dice of its own, and a grid shows one or two plain dice."
            )
        super().ask_about(rules, showing)

    def on_check(self, action: Action) -> None:
        try:
            super().on_check(action)
        except IllegalMoveError:
            if not self.rules.own_play:
                raise
            # The usual reasons, about totals and doubles, could be untrue.
            squares, dice = counted(len(self.marked ^ self._working), "square"), self._queried
            reason = f"These cards have no move for {listed(dice)}."
            if moves := allowed_moves(self.rules, self.showing, dice):
                reason = f"With {listed(dice)}, you could turn over {listed(moves[0])}."
            raise IllegalMoveError(f"{squares} to change. {reason}") from None
