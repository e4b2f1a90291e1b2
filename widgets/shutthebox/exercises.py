"""Self-checks for the programming lessons. Each explains a wrong answer, and does not raise.

All use `RULES`: variation 3, with 9 cards and doubles playing on.

>>> from shutthebox import exercises
>>> exercises.check_can_go(lambda showing, roll: ...)
→ Not done yet. Replace the ... with your own code, then run the cell again.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from html import escape
from math import isclose
from numbers import Real
from typing import Any

from .engine.errors import OwnRulesError, StrategyError
from .engine.rules import Rules
from .engine.sums import ways_to_make
from .engine.words import quoted
from .maths.duels import duel
from .maths.evaluation import evaluate
from .maths.solver import solve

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

RULES = Rules(variation=3, cards=9, doubles_end_turn=False)
NOT_STARTED = "Not done yet. Replace the ... with your own code, then run the cell again."
# A mean score to aim for next. Always taking the first move beats biggest card, but not this.
STRETCH_SCORE = 11.3
SMALL_BOXES = ((), (3,), (1,), (1, 2), (2, 9), (1, 2, 3))
BIG_BOXES = ((1, 2, 4, 8), (2, 3, 5, 7, 9), tuple(range(1, 10)))

# A test case: the arguments, the right answer, and the advice to give if it fails.
Case = tuple[tuple[Any, ...], Any, str]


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
    tricky = [
        ({3, 4, 5}, (2, 5), "Trying only the biggest card misses a move."),
        (
            {2},
            (2, 2),
            "A card can be used only once, and with no move `rules.moves` gives (), not [].",
        ),
        ({1, 2, 3, 4}, (4, 6), "A move can use any number of cards."),
        ({1, 9}, (1, 2), "It is the total of the dice that counts."),
    ]
    cases = (
        ((frozenset(cards), roll), bool(RULES.moves(cards, roll)), why)
        for cards, roll, why in tricky
    )
    return _run_cases(can_go, cases, "Right, even on the cases that catch people out.")


def check_chance_to_go(chance_to_go: Callable[..., Any]) -> Feedback:
    """Checks `chance_to_go(showing)`, the probability that the next roll allows a move.

    >>> from shutthebox import exercises
    >>> def chance_to_go(showing):
    ...     return 1 / 11
    >>> exercises.check_chance_to_go(chance_to_go)  # doctest: +ELLIPSIS
    → chance_to_go({3}) gave 0.0909091, but should give 2/36. Count the rolls...
    """
    rolls, advice = RULES.rolls(), "Count the rolls that allow a move, out of all 36."
    cases = (
        (
            (frozenset(cards),),
            Fraction(len([roll for roll in rolls if RULES.moves(cards, roll)]), len(rolls)),
            advice,
        )
        for cards in SMALL_BOXES[1:] + BIG_BOXES
    )
    return _run_cases(chance_to_go, cases, "Right. Now you can tell a safe box from a risky one.")


def check_beats_biggest_card(strategy: Callable[..., Any]) -> Feedback:
    """Checks that a strategy has a lower mean score than always taking the biggest card.

    >>> from shutthebox import exercises
    >>> exercises.check_beats_biggest_card(lambda showing, roll, moves: moves[0]).passed
    True
    """
    if not callable(strategy):
        return _not_a_function(strategy)
    try:
        if strategy(RULES.full_box, (1, 2), RULES.moves(RULES.full_box, (1, 2))) is ...:
            return Feedback(False, NOT_STARTED)
    except Exception:
        pass  # evaluate meets the same fault, and explains it.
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
        return Feedback(False, NOT_STARTED)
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
    advice = "A roll with no move scores the cards showing. Otherwise take the move worth least."
    return _check_recursive(mean_score, solve(RULES, exact=True).mean_score_from, advice)


def check_shut_chance(shut_chance: Callable[..., Any]) -> Feedback:
    """Checks `shut_chance(showing)`, the chance of shutting the box under best play.

    The function must have `@cache` above it before it is tried on big boxes.

    >>> from shutthebox import exercises
    >>> def shut_chance(showing):
    ...     return 0 if showing else 1
    >>> exercises.check_shut_chance(shut_chance)  # doctest: +ELLIPSIS
    → shut_chance({3}) gave 0, but should give 2/36. No cards is worth 1...
    """
    advice = "No cards is worth 1, and a roll with no move 0. Otherwise take the move worth most."
    return _check_recursive(shut_chance, solve(RULES, exact=True).shut_chance_from, advice)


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
    advice = "A tie is worth 1/2. With a move to make, take the one with the greatest chance."

    def right(cards: Iterable[int], theirs: int) -> float:
        return round(duel(RULES).win_chances_from(cards, ([theirs], []))[1], 14)

    return _check_recursive(win_chance, right, advice, [(0,), (2,), (3,), (11,)])


def check_total_or_difference(allows: Callable[..., Any]) -> Feedback:
    """Checks a rule `allows(roll, cards)`: the cards add up to the dice's total or difference.

    >>> from shutthebox import exercises
    >>> def allows(roll, cards):
    ...     return sum(cards) in (sum(roll), max(roll) - min(roll))
    >>> exercises.check_total_or_difference(allows).passed
    True
    """
    tricky = [
        ((5, 2), (7,), True, "7 is the total."),
        ((5, 2), (1, 2), True, "Several cards can add up to the difference."),
        ((2, 5), (3,), True, "The difference is the same, whichever die is bigger."),
        ((5, 2), (5,), False, "5 is neither the total nor the difference."),
        ((6, 4), (1, 2, 3, 4), True, "A move can use any number of cards."),
    ]
    cases = (((roll, cards), right, why) for roll, cards, right, why in tricky)
    if not (feedback := _run_cases(allows, cases, "")):
        return feedback
    try:
        mine = RULES.with_settings({"variation": allows})
        for roll in RULES.rolls():
            totals = sum(roll), max(roll) - min(roll)
            right = {move for total in totals if total for move in ways_to_make(total, RULES.cards)}
            for cards in sorted(right.symmetric_difference(mine.moves(mine.full_box, roll))):
                advice = f"The cards add up to {sum(cards)}."
                return _run_cases(allows, [((roll, cards), cards in right, advice)], "")
    except OwnRulesError as error:
        return Feedback(False, str(error))
    chance = f"{solve(mine).shut_chance:.1%}"
    return Feedback(True, f"Right, for every roll. Best play shuts that box {chance} of the time.")


def _is_right(answer: Real, right: Fraction | float) -> bool:
    """Whether an answer is exact or correctly rounded.

    Being near is not enough, as a wrong choice of move can be out by only 0.003.
    """
    rounded = (round(float(right), places) for places in range(2, 10))
    return any(isclose(answer, accepted, rel_tol=1e-9) for accepted in (right, *rounded))


def _check_recursive(
    function: Callable[..., Any],
    right: Callable[..., Any],
    advice: str,
    other_arguments: Sequence[tuple[Any, ...]] = ((),),
) -> Feedback:
    """Compares a recursive function with `right` on small boxes, and then on big ones."""

    def cases(boxes: Iterable[tuple[int, ...]]) -> Iterable[Case]:
        asked = ((frozenset(cards), *others) for cards in boxes for others in other_arguments)
        return ((arguments, right(*arguments), advice) for arguments in asked)

    if not (small := _run_cases(function, cases(SMALL_BOXES), "")):
        return small
    # Without a cache the full box would run for hours.
    if not hasattr(function, "cache_info"):
        return Feedback(
            False, "Right for small boxes. Put @cache above it, or big ones will take hours."
        )
    return _run_cases(function, cases(BIG_BOXES), "Right, from no cards up to the full box.")


def _run_cases(function: Callable[..., Any], cases: Iterable[Case], praise: str) -> Feedback:
    """Runs the cases in order, and explains the first that fails."""
    if not callable(function):
        return _not_a_function(function)
    for arguments, right, advice in cases:
        shown = (
            str(set(argument) or "frozenset()")
            if isinstance(argument, frozenset)
            else str(argument)
            for argument in arguments
        )
        call = f"{getattr(function, '__name__', 'your function')}({', '.join(shown)})"
        try:
            given = function(*arguments)
        except RecursionError:
            return Feedback(
                False, f"{call} calls itself for ever. Does each call have fewer cards?"
            )
        except Exception as error:
            return Feedback(False, f"{call} raised {type(error).__name__}: {error}")
        if given is ...:
            return Feedback(False, NOT_STARTED)
        if given is None:
            return Feedback(False, f"{call} returned nothing. Use `return`, not `print`.")
        if not isinstance(given, Real):
            wanted = "True or False" if isinstance(right, bool) else "a number"
            return Feedback(False, f"{call} gave {quoted(given)}, but should give {wanted}.")
        if not isclose(given, right, rel_tol=1e-9, abs_tol=1e-12):
            if right and isclose(given, len(RULES.rolls()) * right):
                advice = "That is the total over all the rolls. Now divide by 36."
            return Feedback(
                False, f"{call} gave {_short(given)}, but should give {_short(right)}. {advice}"
            )
    return Feedback(True, praise)


def _short(number: Any) -> str:
    """Writes a number briefly: in thirty-sixths if it can be, since that is how pupils count."""
    if isinstance(number, int):
        return str(number)
    if isinstance(number, Fraction) and number.denominator > 1 and (36 * number).denominator == 1:
        return f"{36 * number}/36"
    return f"{float(number):.6g}"


def _not_a_function(given: object) -> Feedback:
    return Feedback(
        False, f"Give the function's name, with no brackets after it, not {quoted(given)}."
    )
