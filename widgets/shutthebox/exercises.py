"""Self-checks for the programming lessons. Each explains a wrong answer, and does not raise.

All use `RULES`: variation 3, with 9 cards and doubles playing on.

>>> from shutthebox import exercises
>>> exercises.check_can_go(lambda showing, roll: ...)
→ Not done yet. Replace the ... with your own code, then run the cell again.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from html import escape
from math import isclose
from numbers import Real
from typing import Any

from .engine.errors import OwnRulesError, StrategyError
from .engine.words import quoted
from .maths.evaluation import evaluate
from .maths.solver import solve
from .programs.cases import RULES, UNFINISHED, answers_of, cases_of, first_mistake
from .programs.move_tables import is_unfinished

__all__ = [
    "Feedback",
    "check_beats_biggest_card",
    "check_by_hand",
    "check_can_go",
    "check_chance_to_go",
    "check_mean_score",
    "check_shut_chance",
    "check_total_or_difference",
    "check_win_chance",
]

# A mean score to aim for next. Always taking the first move beats biggest card, but not this.
STRETCH_SCORE = 11.3
RIGHT_THROUGHOUT = "Right, from no cards up to the full box."


@dataclass(frozen=True)
class Feedback:
    """What a check returns. It shows its message in a notebook, and is true if the check passed.

    >>> from shutthebox import exercises
    >>> feedback = exercises.check_by_hand({1}, 1)
    >>> bool(feedback), feedback.text
    (True, 'Right: it is exactly 1, or about 1.000.')
    """

    passed: bool
    text: str

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return f"{'✓' if self.passed else '→'} {self.text}"

    def _repr_html_(self) -> str:
        style = f"border-left: 6px solid {'#2c9a4b' if self.passed else '#d9a000'}; padding: 0.5em"
        return f'<p style="{style}; white-space: pre-line">{escape(repr(self))}</p>'


def check_can_go(can_go: Callable[..., Any]) -> Feedback:
    """Checks `can_go(showing, roll)`, which says whether the roll allows a move.

    >>> from shutthebox import exercises
    >>> def can_go(showing, roll):
    ...     return len(exercises.RULES.moves(showing, roll)) > 0
    >>> exercises.check_can_go(can_go)
    ✓ Right, even on the cases that catch people out.
    """
    return _checked(can_go, "can_go", "Right, even on the cases that catch people out.")


def check_chance_to_go(chance_to_go: Callable[..., Any]) -> Feedback:
    """Checks `chance_to_go(showing)`, the probability that the next roll allows a move.

    >>> from shutthebox import exercises
    >>> def chance_to_go(showing):
    ...     return 1 / 11
    >>> exercises.check_chance_to_go(chance_to_go)  # doctest: +ELLIPSIS
    → chance_to_go({3}) gave 0.0909091, but should give 2/36. Count the rolls...
    """
    praise = "Right. Now you can tell a safe box from a risky one."
    return _checked(chance_to_go, "chance_to_go", praise)


def check_beats_biggest_card(strategy: Callable[..., Any]) -> Feedback:
    """Checks that a strategy has a lower mean score than always taking the biggest card.

    >>> from shutthebox import exercises
    >>> exercises.check_beats_biggest_card(lambda showing, roll, moves: moves[0]).passed
    True
    """
    if not callable(strategy):
        return _not_a_function(strategy)
    if is_unfinished(strategy):
        return Feedback(False, UNFINISHED)
    try:
        mine = evaluate(RULES, strategy).mean_score
    except StrategyError as error:
        return Feedback(False, str(error))
    rival = evaluate(RULES, "biggest_card").mean_score
    scores = f"Yours scores {mine:.3f} on average, and biggest card scores {rival:.3f}."
    if mine > rival - 1e-9:
        return Feedback(False, f"{scores} Lower is better: keep going.")
    challenge = (
        f"Now can you get below {STRETCH_SCORE}? Think about the cards that each move leaves."
        if mine >= STRETCH_SCORE
        else f"Nothing can beat {solve(RULES).mean_score:.3f}."
    )
    return Feedback(True, f"{scores} You beat it! {challenge}")


def check_by_hand(showing: Iterable[int], answer: object) -> Feedback:
    """Checks the mean score from these cards under best play, as a fraction or correctly rounded.

    >>> from shutthebox import exercises
    >>> exercises.check_by_hand({3}, 3 * 34 / 36)
    ✓ Right: it is exactly 17/6, or about 2.833.
    """
    cards = frozenset(showing)
    right = solve(RULES, exact=True).mean_score_from(cards)
    if answer is ... or answer is None:
        return Feedback(False, UNFINISHED)
    if not isinstance(answer, Real):
        return Feedback(False, f"Give a number, like Fraction(7, 2) or 3.5, not {quoted(answer)}.")
    if _is_right(answer, right):
        return Feedback(True, f"Right: it is exactly {right}, or about {float(right):.3f}.")
    if abs(float(answer) - right) < 0.02:
        advice = ["Very close!", "Keep fractions until the end."]
        if any(len(RULES.moves(cards, roll)) > 1 for roll in RULES.rolls()):
            choice = "Where there is a choice, did you take the move that leaves the lower value?"
            advice.insert(1, choice)
        return Feedback(False, " ".join(advice))
    stuck = len([roll for roll in RULES.rolls() if not RULES.moves(cards, roll)])
    hint = f"{stuck} of the 36 rolls leave you stuck with {sum(cards)}."
    hint += " What is each of the others worth?"
    if float(answer) < right:
        return Feedback(False, f"{float(answer):.2f} is too low. {hint}")
    return Feedback(False, f"{float(answer):.2f} is too high. {hint}")


def check_mean_score(mean_score: Callable[..., Any]) -> Feedback:
    """Checks `mean_score(showing)`, the mean score from those cards under best play.

    The function must have `@cache` above it before it is tried on big boxes.

    >>> from shutthebox import exercises
    >>> def mean_score(showing):
    ...     return sum(showing)
    >>> exercises.check_mean_score(mean_score)  # doctest: +ELLIPSIS
    → mean_score({3}) gave 3, but should give 102/36. A roll with no move...
    """
    return _checked(mean_score, "mean_score", RIGHT_THROUGHOUT)


def check_shut_chance(shut_chance: Callable[..., Any]) -> Feedback:
    """Checks `shut_chance(showing)`, the chance of shutting the box under best play.

    The function must have `@cache` above it before it is tried on big boxes.

    >>> from shutthebox import exercises
    >>> def shut_chance(showing):
    ...     return 0 if showing else 1
    >>> exercises.check_shut_chance(shut_chance)  # doctest: +ELLIPSIS
    → shut_chance({3}) gave 0, but should give 2/36. No cards is worth 1...
    """
    return _checked(shut_chance, "shut_chance", RIGHT_THROUGHOUT)


def check_win_chance(win_chance: Callable[..., Any]) -> Feedback:
    """Checks `win_chance(showing, theirs)`, for the second player in a game of one turn each.

    `theirs` is the first player's score. The function must have `@cache` above it before it is
    tried on big boxes.

    >>> from shutthebox import exercises
    >>> def win_chance(showing, theirs):
    ...     return 1
    >>> exercises.check_win_chance(win_chance)  # doctest: +ELLIPSIS
    → win_chance(frozenset(), 0) gave 1, but should give 0.5. A tie is worth 1/2...
    """
    return _checked(win_chance, "win_chance", RIGHT_THROUGHOUT)


def check_total_or_difference(allows: Callable[..., Any]) -> Feedback:
    """Checks a rule `allows(roll, cards)`: the cards add up to the dice's total or difference.

    >>> from shutthebox import exercises
    >>> def allows(roll, cards):
    ...     return sum(cards) in (sum(roll), max(roll) - min(roll))
    >>> exercises.check_total_or_difference(allows).passed
    True
    """
    if not (feedback := _checked(allows, "allows", "")):
        return feedback
    try:
        chance = f"{solve(RULES.with_settings({'variation': allows})).shut_chance:.1%}"
    except OwnRulesError as error:
        return Feedback(False, str(error))
    return Feedback(True, f"Right, for every roll. Best play shuts that box {chance} of the time.")


def _is_right(answer: Real, right: Fraction | float) -> bool:
    """Whether an answer is exact or correctly rounded.

    Being near is not enough, as a wrong choice of move can be out by only 0.003.
    """
    rounded = (round(float(right), places) for places in range(2, 10))
    return any(isclose(answer, accepted, rel_tol=1e-9) for accepted in (right, *rounded))


def _checked(function: Callable[..., Any], exercise: str, praise: str) -> Feedback:
    """Tries a function just as Hand in will, and explains its first mistake."""
    if not callable(function):
        return _not_a_function(function)
    name, cases = getattr(function, "__name__", "your function"), cases_of(exercise)
    mistake = first_mistake(name, cases, *answers_of(function, cases))
    return Feedback(not mistake, mistake.explanation if mistake else praise)


def _not_a_function(given: object) -> Feedback:
    return Feedback(
        False, f"Give the function's name, with no brackets after it, not {quoted(given)}."
    )
