"""The designer's one board. It plays every design, and keeps the others' games in Earlier games."""

from typing import Any, Self

from ....engine.dice import check_seed
from ....engine.names import check_names
from ....engine.rules import Rules
from ....engine.saving import parse
from ....locale import say
from ....runtime.earlier import Earlier
from ....runtime.presenter import Presenter
from ....runtime.views import CommonView
from ....ui.views import Message
from ...common.earlier import SAFE
from ..board.presenter import BoardPresenter
from ..board.view import BoardView

# How many finished games are kept in "Earlier games".
MOST_FINISHED = 8


class WholeBoardView(BoardView, CommonView):
    """All that the board's script needs, as the designer's script runs that one inside it."""


class DesignersBoard(BoardPresenter):
    # Trying out designs makes many games, and they must not push out one that is still going on.
    MOST_EARLIER = 40

    spells_out_the_rules = True

    @classmethod
    def playing(cls, rules: Rules, designer: Presenter[Any]) -> Self:
        """Makes a board for some rules. It shares the designer's jobs and browser."""
        board = cls(rules.in_use(), rules=rules)
        board.work, board.visit = designer.work, designer.visit
        # The warning that a box cannot be shut would give away the answer to a guess.
        board.setup.hidden = cls.SETUP.named(["rules", "teacher", "warning"], parts=True)
        return board

    @classmethod
    def from_saved(cls, text: str, lessons_own: Rules, designer: Presenter[Any]) -> Self:
        board = cls.playing(_rules_in(text, lessons_own), designer)
        board._open(text)
        # Damage must be found now, as it would stop every later change of rules.
        for game in board.earlier:
            _rules_in(game.saved, lessons_own)
        return board

    @property
    def has_work(self) -> bool:
        return bool(self.begun or self.earlier or self._has_named_players)

    @property
    def _has_named_players(self) -> bool:
        return self.game.players != check_names([""] * len(self.game.players))

    def turn_to(self, rules: Rules) -> None:
        """Goes back to the latest game with these rules, or sets one up for the same players."""
        if rules == self.game.rules:
            return
        was_in_play = self.in_play
        if played := [game for game in self.earlier if _rules_in(game.saved, rules) == rules]:
            self.bring_back(played[0])
        else:
            game = self.setup.game_with(rules, self.settings, check_seed(None))
            if self.begun:
                self.set_aside()
            self.replace_game(game)
        if was_in_play:
            self.feedback = Message(SAFE)

    def view(self) -> WholeBoardView:
        return {**self._common_view(), **self._view()}

    def set_aside(self) -> None:
        """Drops the oldest finished games first."""
        finished = [game for game in self.earlier if _is_over(game)]
        oldest = finished[MOST_FINISHED - 1 :] if self.phase == "over" else finished[MOST_FINISHED:]
        self.earlier = tuple(game for game in self.earlier if game not in oldest)
        super().set_aside()

    def how_far(self) -> str:
        """Counts typed names as progress, so that they are kept even before the first roll."""
        if self._has_named_players and not self.begun:
            # Translators: Describes a game that nobody has rolled in yet.
            return say("The players had been named.")
        return super().how_far()

    def _saved(self) -> dict[str, Any]:
        return super()._saved() | {"over": self.phase == "over"}

    def _restore_earlier(self, text: str) -> None:
        """Accepts a game with any rules. They are hidden only to keep them out of Settings."""
        hidden, self.setup.hidden = self.setup.hidden, frozenset()
        try:
            super()._restore_earlier(text)
        finally:
            self.setup.hidden = hidden


def _rules_in(saved: str, lessons_own: Rules) -> Rules:
    return lessons_own.with_saved(parse(saved)["game"]["rules"])


def _is_over(game: Earlier) -> bool:
    return parse(game.saved).get("over") is True
