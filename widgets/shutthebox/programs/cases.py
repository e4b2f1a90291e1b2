"""The cases on which each exercise's function is tried, and the judging of its answers."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import cache
from itertools import combinations
from math import isclose
from numbers import Real
from typing import Any, NamedTuple

from ..engine.rules import Rules
from ..engine.words import quoted

RULES = Rules(variation=3, cards=9, doubles_end_turn=False)
SMALL_BOXES = ((), (3,), (1,), (1, 2), (2, 9), (1, 2, 3))
BIG_BOXES = ((1, 2, 4, 8), (2, 3, 5, 7, 9), tuple(range(1, 10)))

# Hand-ins store these as faults, so their words must not change.
UNFINISHED = "Not done yet. Replace the ... with your own code, then run the cell again."
NEEDS_A_CACHE = "Right for small boxes. Put @cache above it, or big ones will take hours."


class Case(NamedTuple):
    arguments: tuple[Any, ...]
    right: Any
    # What to tell a pupil whose function gets it wrong.
    advice: str
    needs_a_cache: bool = False

    def as_a_call(self, name: str) -> str:
        shown = (
            str(set(argument) or "frozenset()")
            if isinstance(argument, frozenset)
            else str(argument)
            for argument in self.arguments
        )
        return f"{name}({', '.join(shown)})"


class Mistake(NamedTuple):
    """The first thing that a function got wrong."""

    # The case, written as a call, or else a few words.
    what: str
    explanation: str


def answers_of(function: Callable[..., Any], cases: Sequence[Case]) -> tuple[list[Any], str]:
    """Calls a function on each case, as far as its first mistake.

    Gives the answers, and any fault that stopped the function from giving the next one.
    """
    name = getattr(function, "__name__", "your function")
    answers: list[Any] = []
    for case in cases:
        # Without a cache the full box would run for hours.
        if case.needs_a_cache and not hasattr(function, "cache_info"):
            return answers, NEEDS_A_CACHE
        try:
            given, again = function(*case.arguments), function(*case.arguments)
        except RecursionError:
            fault = "calls itself for ever. Does each call have fewer cards?"
        except Exception as error:
            fault = f"raised {type(error).__name__}: {error}"
        else:
            if given is ...:
                return answers, UNFINISHED
            fault = _fault_in(given, again, case)
        if fault:
            return answers, f"{case.as_a_call(name)} {fault}"
        answers.append(given)
        if not _is_right(given, case):
            break
    return answers, ""


def _fault_in(given: Any, again: object, case: Case) -> str:
    if given is None:
        return "returned nothing. Use `return`, not `print`."
    if not (isinstance(given, Real) and abs(given) < 1e15):  # type: ignore[operator]
        wanted = "True or False" if isinstance(case.right, bool) else "a number"
        return f"gave {quoted(given)}, but should give {wanted}."
    if not (isinstance(again, Real) and given == again):
        return f"changes its mind: it gave {_short(given)}, and then {quoted(again)}."
    return ""


def first_mistake(
    name: str, cases: Sequence[Case], answers: Sequence[Any], fault: str
) -> Mistake | None:
    """Judges what `answers_of` gave."""
    for case, given in zip(cases, answers, strict=False):
        if not _is_right(given, case):
            call, advice = case.as_a_call(name), case.advice
            if case.right and isclose(given, len(RULES.rolls()) * case.right):
                advice = "That is the total over all the rolls. Now divide by 36."
            wrong = f"{call} gave {_short(given)}, but should give {_short(case.right)}."
            return Mistake(call, f"{wrong} {advice}")
    if len(answers) >= len(cases):
        return None
    call = cases[len(answers)].as_a_call(name)
    return Mistake(call, fault or f"{call} has no answer.")


def _is_right(given: Any, case: Case) -> bool:
    return given is case.right or isclose(given, case.right, rel_tol=1e-9, abs_tol=1e-12)


def _short(number: Any) -> str:
    """Writes a number briefly: in thirty-sixths if it can be, since that is how pupils count."""
    if isinstance(number, int):
        return str(number)
    if isinstance(number, Fraction) and number.denominator > 1 and (36 * number).denominator == 1:
        return f"{36 * number}/36"
    return f"{float(number):.6g}"


def _can_go() -> Iterable[Case]:
    once = "A card can be used only once, and with no move `rules.moves` gives (), not []."
    for cards, roll, advice in [
        ({3, 4, 5}, (2, 5), "Trying only the biggest card misses a move."),
        ({2}, (2, 2), once),
        ({1, 2, 3, 4}, (4, 6), "A move can use any number of cards."),
        ({1, 9}, (1, 2), "It is the total of the dice that counts."),
    ]:
        yield Case((frozenset(cards), roll), bool(RULES.moves(cards, roll)), advice)


def _chance_to_go() -> Iterable[Case]:
    rolls, advice = RULES.rolls(), "Count the rolls that allow a move, out of all 36."
    for cards in SMALL_BOXES[1:] + BIG_BOXES:
        good = [roll for roll in rolls if RULES.moves(cards, roll)]
        yield Case((frozenset(cards),), Fraction(len(good), len(rolls)), advice)


def _allows() -> Iterable[Case]:
    yield Case(((5, 2), (7,)), True, "7 is the total.")
    yield Case(((5, 2), (1, 2)), True, "Several cards can add up to the difference.")
    yield Case(((2, 5), (3,)), True, "The difference is the same, whichever die is bigger.")
    yield Case(((5, 2), (5,)), False, "5 is neither the total nor the difference.")
    yield Case(((6, 4), (1, 2, 3, 4)), True, "A move can use any number of cards.")
    box = sorted(RULES.full_box)
    every_set = sorted(cards for size in box for cards in combinations(box, size))
    totals = [(cards, sum(cards), f"The cards add up to {sum(cards)}.") for cards in every_set]
    for roll in RULES.rolls():
        wanted = sum(roll), max(roll) - min(roll)
        yield from (Case((roll, cards), total in wanted, why) for cards, total, why in totals)


def _recursive(
    right: Callable[..., Any], advice: str, other_arguments: Sequence[tuple[Any, ...]] = ((),)
) -> Iterable[Case]:
    for cards in SMALL_BOXES + BIG_BOXES:
        for others in other_arguments:
            arguments = (frozenset(cards), *others)
            yield Case(arguments, right(*arguments), advice, needs_a_cache=cards in BIG_BOXES)


# The solvers are imported late, as every page with Hand in would otherwise fetch NumPy.


def _mean_score() -> Iterable[Case]:
    from ..maths.solver import solve

    advice = "A roll with no move scores the cards showing. Otherwise take the move worth least."
    return _recursive(solve(RULES, exact=True).mean_score_from, advice)


def _shut_chance() -> Iterable[Case]:
    from ..maths.solver import solve

    advice = "No cards is worth 1, and a roll with no move 0. Otherwise take the move worth most."
    return _recursive(solve(RULES, exact=True).shut_chance_from, advice)


def _win_chance() -> Iterable[Case]:
    from ..maths.duels import duel

    def right(cards: Iterable[int], theirs: int) -> float:
        return round(duel(RULES).win_chances_from(cards, ([theirs], []))[1], 14)

    advice = "A tie is worth 1/2. With a move to make, take the one with the greatest chance."
    return _recursive(right, advice, [(0,), (2,), (3,), (11,)])


# Hand-ins list their answers in the order of these cases, so no exercise's cases may change.
EXERCISES = {
    "can_go": _can_go,
    "chance_to_go": _chance_to_go,
    "allows": _allows,
    "mean_score": _mean_score,
    "shut_chance": _shut_chance,
    "win_chance": _win_chance,
}


@cache
def cases_of(exercise: str) -> tuple[Case, ...]:
    return tuple(EXERCISES[exercise]())
