"""The designer's one board. It plays every design, and keeps the others' games in Earlier games."""

from typing import Any, Self

from ....engine.dice import check_seed
from ....engine.names import check_names
from ....engine.rules import Rules
from ....engine.saving import parse
from ....locale import say
from ....runtime.earlier import Earlier
from ....ui.views import Message
from ...common.earlier import SAFE
from ..board.presenter import BoardPresenter

MOST_FINISHED = 8


class DesignersBoard(BoardPresenter):
    # Trying out designs makes many games, and they must not push out one that is still going on.
    MOST_EARLIER = 40

    spells_out_the_rules = True

    @classmethod
    def playing(cls, rules: Rules) -> Self:
        board = cls(rules.in_use(), rules=rules)
        # The warning would give a guess away.
        board.setup.hidden = cls.SETUP.named(["rules", "teacher", "warning"], parts=True)
        return board

    @classmethod
    def from_saved(cls, text: str, lessons_own: Rules) -> Self:
        board = cls.playing(_rules_in(text, lessons_own))
        board._open(text)
        # Damage must be found now, as it would stop every later change of rules.
        for one in board.earlier:
            _rules_in(one.saved, lessons_own)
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
        if played := [one for one in self.earlier if _rules_in(one.saved, rules) == rules]:
            self.bring_back(played[0])
        else:
            game = self.setup.game_with(rules, self.settings, check_seed(None))
            if self.begun:
                self.set_aside()
            self._replace_game(game)
        if was_in_play:
            self.feedback = Message(SAFE)

    def set_aside(self) -> None:
        finished = [one for one in self.earlier if _is_over(one)]
        oldest = finished[MOST_FINISHED - 1 :] if self.phase == "over" else finished[MOST_FINISHED:]
        self.earlier = tuple(one for one in self.earlier if one not in oldest)
        super().set_aside()

    def _how_far(self) -> str:
        """Names that were typed are worth keeping, even before the first roll."""
        if self._has_named_players and not self.begun:
            # Translators: Describes a game that nobody has rolled in yet.
            return say("The players had been named.")
        return super()._how_far()

    def _saved(self) -> dict[str, Any]:
        return super()._saved() | {"over": self.phase == "over"}

    def _take_back(self, text: str) -> None:
        """The rules are hidden only to keep them out of Settings. A game may have any."""
        hidden, self.setup.hidden = self.setup.hidden, frozenset()
        try:
            super()._take_back(text)
        finally:
            self.setup.hidden = hidden


def _rules_in(saved: str, lessons_own: Rules) -> Rules:
    return lessons_own.with_saved(parse(saved)["game"]["rules"])


def _is_over(game: Earlier) -> bool:
    return parse(game.saved).get("over") is True
