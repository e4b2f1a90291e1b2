"""How a pupil has got on at a board, for the teacher."""

from functools import cached_property
from typing import Any

from ....lesson.tries import Tries
from ....runtime.marks import Mark, Result, Task
from ...common.export import write_rules
from ...common.words import rules_as_a_sentence
from .slips import a_try, slip_in
from .turn import BoardState
from .words import GAME

MOST_TRIES_KEPT = 30


class MarkedBoard(BoardState):
    @cached_property
    def _tries(self) -> Tries:
        return Tries(lambda attempt: slip_in(self.game.rules, attempt), MOST_TRIES_KEPT)

    def tasks(self) -> list[Task]:
        rules = self.RULES.from_settings(self.lessons_own)
        return [Task("game", GAME, about=rules_as_a_sentence(rules))]

    def marks(self) -> list[Mark]:
        return [self._tries.mark(self.begun or bool(self.earlier), self.finished)]

    def _note_the_try(self, kind: str, *given: int) -> None:
        """A pupil who plays the computer's cards is only showing someone."""
        game, turn = self.game, self.reviewing
        showing, roll = (turn.left, turn.roll) if turn else (game.showing, game.dice)
        if self.strategy is None and (given or kind != "move"):
            self._tries.add(a_try(kind, game.rules, showing, roll, given))

    def _replayed_results(self) -> list[Result]:
        game, rules = self.game, write_rules(self.game.rules)
        has_typed_dice = any(event.kind == "typed" for event in game.events)
        is_left_out = has_typed_dice or bool(self.options["coach"])
        return [Result(rules, *one, is_left_out) for one in self._results().items()]

    def _history(self) -> dict[str, Any]:
        return self._tries.saved()

    def _restore_history(self, saved: dict[str, Any]) -> None:
        self._tries.restore(saved)
