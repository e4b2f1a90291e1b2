"""How a pupil has got on at a Camp Dice table, for the teacher."""

from typing import Any, NamedTuple

from ....engine.camp_game import CampGame
from ....engine.camp_rules import CampRules
from ....engine.dice import check_seed
from ....engine.errors import SaveError
from ....locale import say
from ....runtime.identities import RESULT_ID
from ....runtime.marks import Mark, Result, Task, unmarked
from ...common.export import read_settings, write_rules
from ...common.game_setup import Values
from ...common.words import rules_as_a_sentence
from .roll import CampState
from .words import GAME

MOST_GAMES_KEPT = 40


class PastGame(NamedTuple):
    """There are no choices in this game, so these are enough to play it again."""

    id: str
    rules: str
    seed: int
    first: int


class MarkedTable(CampState):
    _past_games: tuple[PastGame, ...] = ()

    def tasks(self) -> list[Task]:
        rules = self.RULES.from_settings(self.lessons_own)
        return [Task("game", GAME, about=rules_as_a_sentence(rules))]

    def marks(self) -> list[Mark]:
        return [Mark(unmarked(self.begun or bool(self.earlier), self.finished))]

    def mark_again(self, text: str) -> tuple[list[Mark], list[Result]]:
        _, results = super().mark_again(text)
        # These come first, so that they stand where a tally has the same ids.
        played_again = [self._result_of(past) for past in self._past_games]
        # A game with real dice is only in the tally. That will do, as typed dice prove no more.
        self.finished_before = self.finished_before or bool(played_again or results)
        return self.marks(), played_again + results

    def new_game(self, settings: Values | None = None) -> None:
        game = self.game
        if self.phase == "over" and not self._has_typed_dice:
            past = PastGame(self.result_id(0), write_rules(game.rules), game.seed, game.first)
            self._past_games = (*self._past_games, past)[-MOST_GAMES_KEPT:]
        super().new_game(settings)

    @property
    def _has_typed_dice(self) -> bool:
        return any(event.kind == "typed" for event in self.game.events)

    def _replayed_results(self) -> list[Result]:
        """The tally of earlier games is only the file's word."""
        rules, own = write_rules(self.game.rules), self.result_id(0)
        return [
            Result(rules, result_id, seat, result_id != own or self._has_typed_dice)
            for result_id, seat in self._results().items()
        ]

    def _result_of(self, past: PastGame) -> Result:
        game = CampGame(_rules_of(past), None, past.seed, past.first)
        while not game.over:
            game.roll()
        seat = (game.seat - game.first) % len(game.players) + 1
        return Result(write_rules(game.rules), past.id, seat)

    def _history(self) -> dict[str, Any]:
        return {"past": self._past_games} if self._past_games else {}

    def _restore_history(self, saved: dict[str, Any]) -> None:
        games = tuple(PastGame(*one) for one in saved.get("past", ())[-MOST_GAMES_KEPT:])
        for past in games:
            if not RESULT_ID.fullmatch(past.id):
                raise SaveError(say("A saved game's id cannot be read."))
            CampGame(_rules_of(past), None, check_seed(int(past.seed)), past.first)
        self._past_games = games


def _rules_of(past: PastGame) -> CampRules:
    return CampRules(**read_settings(past.rules, CampRules))
