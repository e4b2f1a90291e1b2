"""What each game's results are, and what is said about a doubtful one."""

import re
from collections.abc import Callable, Container
from functools import cached_property
from typing import Any, NamedTuple

from ...engine.camp_rules import CampRules
from ...engine.own_rules import RulesCache
from ...engine.rules import Rules
from ...engine.settings import GameRules
from ...engine.sums import SMALL_BOX
from ...locale import say
from ...maths.evaluation import evaluate
from ...maths.limits import is_long_to_solve


class ResultKind(NamedTuple):
    possible: Callable[[Any], Container[int]]
    impossible: str
    not_a_number: str
    none_found: str
    nothing_typed: str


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
        possible=RulesCache(_possible_scores, maxsize=4),
        # Translators: Follows "Row 5 (cell B5):".
        impossible=say("no turn can score {number} under these rules."),
        not_a_number=say("A shut box scores 0."),
        # Translators: "This" is a spreadsheet, or some typing.
        none_found=say("There is no score in this."),
        nothing_typed=say("Type or paste at least one score first."),
    ),
    CampRules.RESULT: ResultKind(
        possible=_possible_seats,
        # Translators: Follows "Row 5 (cell B5):".
        impossible=say("there is no seat {number} under these rules."),
        not_a_number=say("Give the winner's seat: 1 if they rolled first, 2 if second, and so on."),
        # Translators: "This" is a spreadsheet, or some typing.
        none_found=say("There is no winning seat in this. Give each as a number: 1 rolled first."),
        nothing_typed=say("Type or paste at least one winning seat first."),
    ),
}


def possible_results(rules: GameRules) -> Container[int]:
    return KINDS[rules.RESULT].possible(rules)
