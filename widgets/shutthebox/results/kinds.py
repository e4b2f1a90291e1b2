"""What each game's results are, and what is said about a doubtful one."""

import re
from collections.abc import Callable, Container
from functools import cached_property
from typing import Any, NamedTuple

from ..engine.camp_rules import CampRules
from ..engine.own_rules import Remembered
from ..engine.rules import Rules
from ..engine.settings import GameRules
from ..engine.sums import SMALL_BOX
from ..maths.evaluation import evaluate
from ..maths.limits import is_long_to_solve


class ResultKind(NamedTuple):
    possible: Callable[[Any], Container[int]]
    impossible: str
    not_a_number: str
    none_found: str
    # Each of these follows a sentence that names a column.
    are_these_results: str
    which_are_results: str
    is_it_a_tally: str
    what_are_two_columns: str
    tally_of_what: str


class _AnyCardsLeft:
    """What any cards could score, for where finding what play leads to would be slow."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def __contains__(self, score: Any) -> bool:
        rules, box = self._rules, sorted(self._rules.full_box)
        if score == 0:
            return True
        if rules.scores_the_dice:
            return score in self._scores_of_the_dice
        if rules.scoring == "digital":
            return re.fullmatch("".join(f"({card})?" for card in box), str(score)) is not None
        return bool(0 < score <= rules.score_unchecked(box, ()))

    @cached_property
    def _scores_of_the_dice(self) -> set[int]:
        rolls = [roll for count in self._rules.dice_counts for roll in self._rules.rolls(count)]
        return {self._rules.score_unchecked((1,), roll) for roll in rolls}


def _possible_scores(rules: Rules) -> Container[int]:
    is_long = len(rules.full_box) > SMALL_BOX or is_long_to_solve(rules)
    if is_long and not rules.own_play:
        return _AnyCardsLeft(rules)
    # Random play makes every move sometimes, so it meets every score that anyone can.
    return frozenset(evaluate(rules, "random").distribution)


def _possible_seats(rules: CampRules) -> Container[int]:
    return range(1, rules.players + 1)


KINDS = {
    Rules.RESULT: ResultKind(
        possible=Remembered(_possible_scores, most=4),
        impossible="no turn can score {number} under these rules.",
        not_a_number="A shut box scores 0.",
        none_found="There is no score in this.",
        are_these_results="Are its numbers scores?",
        which_are_results="Which of the columns hold the scores?",
        is_it_a_tally="Does it say how many times each score came up?",
        what_are_two_columns="Are both columns scores, or is this a tally?",
        tally_of_what="It says how many times, but no column says which score.",
    ),
    CampRules.RESULT: ResultKind(
        possible=_possible_seats,
        impossible="there is no seat {number} under these rules.",
        not_a_number="Give the winner's seat: 1 if they rolled first, 2 if second, and so on.",
        none_found="There is no winning seat in this. Give each as a number: 1 rolled first.",
        are_these_results="Are its numbers winning seats?",
        which_are_results="Which of the columns hold the winning seats?",
        is_it_a_tally="Does it say how many times each seat won?",
        what_are_two_columns="Are both columns winning seats, or is this a tally?",
        tally_of_what="It says how many times, but no column gives each seat's number.",
    ),
}


def possible_results(rules: GameRules) -> Container[int]:
    return KINDS[rules.RESULT].possible(rules)
