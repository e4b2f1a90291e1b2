"""What a screen reader says of the things that others can see on the board."""

from collections.abc import Iterable

from ....engine.game import Turn
from ....engine.rules import Cards, Rules
from ....locale import joined, listed, say, sentences
from ....runtime.presenter import Untyped
from ...common.words import numbered_roll, with_full_stop
from .words import score_working


def of_a_choice(choice: Untyped) -> str:
    chosen = with_full_stop(joined(" ", [choice["label"], choice["text"]]))
    # Translators: The cards that the pupil has chosen are a move.
    return sentences(chosen, say("That works.")) if choice["works"] else chosen


def of_a_move(cards: Iterable[int]) -> str:
    # Translators: For a screen reader, after any player's move. {cards} is the numbers on one or
    # more cards, such as "3 and 5".
    return say("Turned over {cards}.", cards=listed(cards))


def of_the_cards(showing: Cards) -> str:
    # Translators: For a screen reader. {cards} is the numbers on those still face up: "1, 2 and 7".
    return say("Cards showing: {cards}.", cards=listed(sorted(showing)))


def of_a_score(rules: Rules, turn: Turn, message: str) -> str:
    working = joined(" ", [score_working(rules, turn), turn.score])
    # Translators: For a screen reader. "Score" is a noun, and {working} is such as "3 + 5 = 8".
    score = say("Score: {working}.", working=working)
    if turn.ending == "shut":
        return sentences(message, score)
    return sentences(numbered_roll(turn.rolls, turn.roll), message, score)
