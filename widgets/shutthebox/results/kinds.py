"""What each game's results are, and what is said about a wrong one."""

import re
from collections.abc import Callable, Container
from functools import lru_cache
from typing import Any, NamedTuple

from ..engine.camp_rules import CampRules
from ..engine.rules import Rules
from ..engine.settings import GameRules
from ..maths.evaluation import evaluate


class ResultKind(NamedTuple):
    # The headings that a teacher might put over them.
    heading: re.Pattern[str]
    # A word that may come before one, as in "Seat 3".
    prefix: str
    possible: Callable[[Any], Container[int]]
    impossible: str
    not_a_number: str


@lru_cache(maxsize=4)
def _possible_scores(rules: Rules) -> Container[int]:
    # Random play makes every move sometimes, so it meets every score that anyone can.
    return frozenset(evaluate(rules, "random").distribution)


def _possible_seats(rules: CampRules) -> Container[int]:
    return range(1, rules.players + 1)


KINDS = {
    Rules.RESULT: ResultKind(
        heading=re.compile(r"(turn |my |final )?(scores?|points|results?)( ?[:(].*)?"),
        prefix="",
        possible=_possible_scores,
        impossible="Row {row}: no turn can score {number} under these rules.",
        not_a_number="Correct it or delete it.",
    ),
    CampRules.RESULT: ResultKind(
        heading=re.compile(r"(winning |winner's )?seats?|winners?( seat)?|won by"),
        prefix="seat",
        possible=_possible_seats,
        impossible="Row {row}: there is no seat {number} under these rules.",
        not_a_number="Give the winner's seat: 1 if they rolled first, 2 if second, and so on.",
    ),
}


def possible_results(rules: GameRules) -> Container[int]:
    return KINDS[rules.RESULT].possible(rules)
