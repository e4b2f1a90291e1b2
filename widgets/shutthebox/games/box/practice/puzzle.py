"""The puzzle that is on the box: the cards in hand, the tries so far, and what the box shows."""

from dataclasses import dataclass
from typing import Any, Self, get_args

from ....engine.checks import YES_OR_NO, check_choice
from ....engine.errors import IllegalMoveError
from ....engine.rules import Move
from ....engine.words import added
from ....locale import say
from ...common.dice import face
from ...common.words import dice_showing
from ..board.pointing import PointedAt, next_to_tap
from ..board.view import BoxView, card_view
from .choosing import Support
from .skills import FACTS, Fact

# After this many wrong tries and hints, the answer is pointed at.
TRIES_BEFORE_THE_ANSWER = 2


@dataclass
class Puzzle:
    fact: Fact
    support: Support
    # Whether a hand shows how to do it, as for a pupil's very first puzzle.
    is_shown: bool = False
    chosen: Move = ()
    # Counts the wrong tries and the hints.
    misses: int = 0
    is_solved: bool = False

    def choose(self, card: int) -> None:
        """Lifts a card, or puts a lifted one back."""
        fact = self.fact
        if card in fact.given:
            # Translators: {card} is the number on a card that the puzzle has lifted.
            raise IllegalMoveError(say("You have the {card} already. Choose another.", card=card))
        if card not in fact.showing:
            raise IllegalMoveError(say("{card} is already turned over.", card=card))
        others = tuple(other for other in self.chosen if other != card)
        kept = () if fact.is_one_card else others
        self.chosen = others if card in self.chosen else (*kept, card)

    def number(self, asked: int) -> int:
        """Gives its place in a round, where the pupil has had a go at `asked` puzzles so far."""
        return asked + (not (self.misses or self.is_solved))

    def miss(self) -> None:
        self.misses, self.chosen, self.support = self.misses + 1, (), "whole"
        self.is_shown = self.is_shown or self.misses >= TRIES_BEFORE_THE_ANSWER

    @property
    def working(self) -> str:
        """Writes the whole fact, with the pupil's own cards if there was a choice of them."""
        fact = self.fact
        if len(self.chosen) > 1 and fact.rules.variation == 4:
            return f"{fact.statement} = {added(self.chosen)}"
        return fact.statement

    def _pointed_at(self) -> PointedAt:
        if not self.is_shown:
            return None
        return "primary" if self.is_solved else next_to_tap(self.chosen, self.fact.answer)

    def box(self, roll_id: str) -> BoxView:
        fact, lifted = self.fact, (*self.fact.given, *self.chosen)
        showing = fact.showing.difference(lifted) if self.is_solved else fact.showing
        has_a_picture = self.support != "none" or self.is_solved
        return {
            "cards": [
                card_view(card, showing, () if self.is_solved else lifted)
                for card in sorted(fact.rules.full_box)
            ],
            "dice": {
                "faces": [*map(face, fact.roll)],
                "label": dice_showing(fact.roll),
                "count": "",
                "roll_id": roll_id,
                "used": False,
            },
            "felt": {
                "heading": "",
                "sentence": self.working if self.is_solved else fact.question,
                "score": "",
                "is_long": False,
            },
            "choice": None,
            "answer": None,
            "typing": None,
            "picture": {
                "svg": fact.draw(self.chosen).svg() if has_a_picture else "",
                "waiting": "",
            },
            "coach": None,
            "rules": None,
            "warning": None,
            "pointed_at": self._pointed_at(),
            "tick": None,
        }

    def saved(self) -> dict[str, Any]:
        return vars(self) | {"fact": self.fact.key}

    @classmethod
    def from_saved(cls, saved: dict[str, Any]) -> Self:
        puzzle = cls(
            FACTS[saved["fact"]],
            check_choice("support", saved["support"], get_args(Support)),
            check_choice("is_shown", saved["is_shown"], YES_OR_NO),
            misses=check_choice("misses", saved["misses"], range(10**6)),
            is_solved=check_choice("is_solved", saved["is_solved"], YES_OR_NO),
        )
        for card in saved["chosen"]:
            puzzle.choose(check_choice("A card", card, tuple(puzzle.fact.showing)))
        return puzzle
