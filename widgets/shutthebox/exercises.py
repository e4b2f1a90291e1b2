"""Self-checks for the programming lessons. Each explains a failure, and none ever raises."""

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

RULES = Rules(variation=3, cards=9, doubles_end_turn=False)
NOT_STARTED = "Not done yet. Replace the ... with your own code, then run the cell again."
# Taking the first move on the list beats biggest card, but does not reach this.
STRETCH = 11.3
SMALL_BOXES = ((), (3,), (1,), (1, 2), (2, 9), (1, 2, 3))
BIG_BOXES = ((1, 2, 4, 8), (2, 3, 5, 7, 9), tuple(range(1, 10)))

# Arguments, the right answer, and a word on what the case is testing.
Case = tuple[tuple[Any, ...], Any, str]


@dataclass(frozen=True)
class Feedback:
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
    return _try(can_go, cases, "Right, even on the cases that catch people out.")


def check_chance_to_go(chance_to_go: Callable[..., Any]) -> Feedback:
    rolls, advice = RULES.rolls(), "Count the rolls that allow a move, out of all 36."
    cases = (
        (
            (frozenset(cards),),
            Fraction(len([roll for roll in rolls if RULES.moves(cards, roll)]), len(rolls)),
            advice,
        )
        for cards in SMALL_BOXES[1:] + BIG_BOXES
    )
    return _try(chance_to_go, cases, "Right. Now you can tell a safe box from a risky one.")


def check_beats_biggest_card(strategy: Callable[..., Any]) -> Feedback:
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
    next_step = (
        f"Now can you get below {STRETCH}? Think about the cards that each move leaves."
        if mine >= STRETCH
        else f"Nothing can beat {solve(RULES).mean_score:.3f}."
    )
    return Feedback(True, f"{scores} You beat it! {next_step}")


def check_by_hand(showing: Iterable[int], answer: object) -> Feedback:
    """The expected score from these cards with best play, as a fraction or correctly rounded."""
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
    advice = "A roll with no move scores the cards showing. Otherwise take the move worth least."
    return _try_recursion(mean_score, solve(RULES, exact=True).mean_score_from, advice)


def check_shut_chance(shut_chance: Callable[..., Any]) -> Feedback:
    advice = "No cards is worth 1, and a roll with no move 0. Otherwise take the move worth most."
    return _try_recursion(shut_chance, solve(RULES, exact=True).shut_chance_from, advice)


def check_win_chance(win_chance: Callable[..., Any]) -> Feedback:
    """`win_chance(showing, theirs)`, for the second player in a game of one turn each."""
    advice = "A tie is worth 1/2. With a move to make, take the one with the greatest chance."

    def right(cards: Iterable[int], theirs: int) -> float:
        return round(duel(RULES).win_chances_from(cards, ([theirs], []))[1], 14)

    return _try_recursion(win_chance, right, advice, [(0,), (2,), (3,), (11,)])


def check_total_or_difference(allows: Callable[..., Any]) -> Feedback:
    tricky = [
        ((5, 2), (7,), True, "7 is the total."),
        ((5, 2), (1, 2), True, "Several cards can add up to the difference."),
        ((2, 5), (3,), True, "The difference is the same, whichever die is bigger."),
        ((5, 2), (5,), False, "5 is neither the total nor the difference."),
        ((6, 4), (1, 2, 3, 4), True, "A move can use any number of cards."),
    ]
    cases = (((roll, cards), right, why) for roll, cards, right, why in tricky)
    if not (verdict := _try(allows, cases, "")):
        return verdict
    try:
        mine = RULES.with_settings({"variation": allows})
        for roll in RULES.rolls():
            totals = sum(roll), max(roll) - min(roll)
            right = {move for total in totals if total for move in ways_to_make(total, RULES.cards)}
            for cards in sorted(right.symmetric_difference(mine.moves(mine.full_box, roll))):
                advice = f"The cards add up to {sum(cards)}."
                return _try(allows, [((roll, cards), cards in right, advice)], "")
    except OwnRulesError as error:
        return Feedback(False, str(error))
    chance = f"{solve(mine).shut_chance:.1%}"
    return Feedback(True, f"Right, for every roll. Best play shuts that box {chance} of the time.")


def _is_right(answer: Real, right: Fraction | float) -> bool:
    """A wrong choice of move can be out by only 0.003, so near is not enough."""
    rounded = (round(float(right), places) for places in range(2, 10))
    return any(isclose(answer, one, rel_tol=1e-9) for one in (right, *rounded))


def _try_recursion(
    function: Callable[..., Any],
    right: Callable[..., Any],
    advice: str,
    other_arguments: Sequence[tuple[Any, ...]] = ((),),
) -> Feedback:
    def cases(boxes: Iterable[tuple[int, ...]]) -> Iterable[Case]:
        asked = ((frozenset(cards), *others) for cards in boxes for others in other_arguments)
        return ((arguments, right(*arguments), advice) for arguments in asked)

    if not (small := _try(function, cases(SMALL_BOXES), "")):
        return small
    # Without a cache the full box would run for hours.
    if not hasattr(function, "cache_info"):
        return Feedback(
            False, "Right for small boxes. Put @cache above it, or big ones will take hours."
        )
    return _try(function, cases(BIG_BOXES), "Right, from no cards up to the full box.")


def _try(function: Callable[..., Any], cases: Iterable[Case], praise: str) -> Feedback:
    if not callable(function):
        return _not_a_function(function)
    for arguments, right, advice in cases:
        shown = (
            str(set(one) or "frozenset()") if isinstance(one, frozenset) else str(one)
            for one in arguments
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
    """In thirty-sixths where it can be, since that is how a student counts."""
    if isinstance(number, int):
        return str(number)
    if isinstance(number, Fraction) and number.denominator > 1 and (36 * number).denominator == 1:
        return f"{36 * number}/36"
    return f"{float(number):.6g}"


def _not_a_function(given: object) -> Feedback:
    return Feedback(
        False, f"Give the function's name, with no brackets after it, not {quoted(given)}."
    )
