"""The board, for a subclass of `Rules` too: it keeps it, and says nothing untrue of it."""

from copy import copy
from typing import Any

from ...engine.errors import IllegalMoveError, OwnRulesError
from ...engine.game import Game
from ...engine.reach import why_never_shut
from ...engine.recorded import with_rules
from ...engine.rules import Rules
from ...engine.words import listed
from ...page.presenter import Action, Message, View
from ..shared.answers import read_whole_number
from ..shared.dialogs import values_in
from ..shared.games.state import Values
from . import words
from .presenter import BoardPresenter
from .view import _Scene


class AnyRulesBoard(BoardPresenter):
    def make_game(self, settings: Values, seed: int) -> Game:
        plain = super().make_game(settings, seed)
        # The first game is made before there is one to take after.
        if not hasattr(self, "game"):
            return plain
        rules = self.game.rules.with_settings(plain.rules.to_settings())
        return Game(rules, plain.players, plain.turns, seed)

    def on_hint(self, action: Action) -> None:
        if self.phase != "score" or not _has_own_scoring(self.game.rules):
            return super().on_hint(action)
        self.feedback = Message(f"Your score is {self.game.finished[-1].score}.", "hint")
        return None

    def on_check_score(self, action: Action) -> None:
        if self.phase == "score" and _has_own_scoring(self.game.rules):
            answer = read_whole_number(values_in(action).get("answer"))
            if answer != self.game.finished[-1].score:
                raise IllegalMoveError(f"Not {answer}. Try again, or ask for a hint.")
        super().on_check_score(action)

    def _view(self) -> View:
        if not self.game.rules.own_play:
            return super()._view()
        return self._surroundings() | _OwnRulesScene(self).view()

    def _restore(self, saved: dict[str, Any]) -> None:
        super()._restore(saved | {"game": with_rules(saved["game"], self.game.rules)})


class _OwnRulesScene(_Scene):
    def _dice(self) -> View:
        if self.showing or not self.turn:
            return super()._dice()
        # A subclass need not say how many dice a shut box takes.
        before = copy(self)
        before.showing = self.turn.steps[-1].showing
        return before._dice()

    def _felt(self) -> View:
        felt = super()._felt()
        return felt | {"sentence": ""} if self.scored and _has_own_scoring(self.rules) else felt

    def _message(self) -> Message:
        rules = self.rules
        if self.phase == "score" and self.turn and _has_own_scoring(rules):
            reason = words.why_it_ended(rules, self.turn)
            return Message(f"That's right. {reason} Now work out your score.", "good")
        if self.phase == "roll" and not self.board.computer_is_playing:
            one_die = rules.dice_count(self.showing) == 1
            if one_die and "dice_count" in rules.own_play:
                return Message("Roll just one die.")
        return super()._message()

    def _speech(self, message: Message, choice: View | None) -> str:
        if self.scored and _has_own_scoring(self.rules) and not self.board.feedback:
            rolled = f"Roll {self.rolls}: {listed(self.dice)}."
            return f"{rolled} {message.text} Score: {self.scored.score}."
        return super()._speech(message, choice)

    def _warning(self) -> View | None:
        try:
            return super()._warning()
        except OwnRulesError:
            # There are no rules that can be won to offer.
            reason = why_never_shut(self.rules)
            return {"text": f"This box can never be shut: {reason}.", "offer": None}


def _has_own_scoring(rules: Rules) -> bool:
    return bool(set(rules.own_play) & set(Rules.SCORING))
