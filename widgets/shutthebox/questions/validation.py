"""Validates a `Question`: a pupil must be able to answer it, and every part must have a use."""

from collections.abc import Collection, Mapping, Sequence, Set
from fractions import Fraction
from math import inf
from typing import Any

from ..engine.checks import whole_number
from ..engine.errors import SettingError
from ..engine.words import quoted
from ..locale.messages import authors_words
from .probability import LONGEST, USUAL_TOLERANCE, Probability

Choice = int | str
RightAnswer = Choice | frozenset[Choice] | Fraction | float

# A choice goes to the browser and back as a JavaScript number, which is exact to 15 digits.
MOST_DIGITS_IN_A_CHOICE = 15


def checked_choices(given: Sequence[Choice]) -> tuple[Choice, ...]:
    """Returns the choices as a tuple, if none is blank, repeated or too long."""
    choices = tuple(map(_checked_choice, given))
    shown = [" ".join(str(choice).split()) for choice in choices]
    for choice, text in zip(choices, shown, strict=True):
        if not text:
            raise SettingError("One of the choices is blank. Give it some words.")
        if shown.count(text) > 1:
            raise SettingError(f"Two of the choices are the same: {quoted(choice)}. Give it once.")
        if isinstance(choice, int) and abs(choice) >= 10**MOST_DIGITS_IN_A_CHOICE:
            raise SettingError(f"Put a choice as long as {quoted(choice)} in quotes.")
    return choices


def checked_answer(given: object, choices: tuple[Choice, ...]) -> RightAnswer:
    """Returns the answer in its standard form, if a pupil could type it or tap it."""
    if isinstance(given, Fraction | float) and not choices:
        return _checked_probability(given)
    if isinstance(given, Collection) and not isinstance(given, str | Set):
        raise SettingError(
            f"An answer cannot be a {type(given).__name__}, such as {quoted(given)}, because the "
            "order of a pupil's taps is not checked. For several right choices, write a set, like "
            '{2, 5}. To ask for an order, make each order a choice: choices=["2, 5", "5, 2"].'
        )
    answer = (
        frozenset(map(_checked_choice, given)) if isinstance(given, Set) else _checked_choice(given)
    )
    if not _right_choices(answer):
        raise SettingError('The answer is an empty set. Add a choice such as "None of these".')
    if choices and not _right_choices(answer) <= set(choices):
        raise SettingError(
            f"The answer {quoted(given)} must be among the choices, {quoted([*choices])}."
        )
    if not (choices or _can_be_typed(answer)):
        raise SettingError(
            f"Pupils can type only whole numbers, from 0 and with up to {LONGEST} digits. "
            f"Give choices for {quoted(given)}."
        )
    return answer


def check_tolerance(tolerance: float, answer: RightAnswer) -> None:
    """Refuses a tolerance that has no effect, or that no typed answer could meet."""
    if not isinstance(answer, Fraction | float):
        if tolerance != USUAL_TOLERANCE:
            raise SettingError("tolerance is only for a probability. Leave it out.")
    elif not 0 <= tolerance <= 0.25:
        raise SettingError(f"tolerance must be from 0 to 0.25, not {quoted(tolerance)}.")
    elif not _nearest_fraction(answer).is_near(answer, tolerance):
        raise SettingError(
            f"No pupil could give {quoted(answer)} so exactly. "
            "Give a bigger tolerance, or an answer such as Fraction(1, 3)."
        )


def check_cards(
    cards: bool, gone: Collection[int], choices: tuple[Choice, ...], answer: RightAnswer
) -> None:
    """Refuses `cards` and `gone` if they do not fit the choices and the answer."""
    if cards and not choices:
        raise SettingError("cards=True draws the choices as cards. Give choices=[...] too.")
    if len(gone) and not (cards and set(gone) <= set(choices) - _right_choices(answer)):
        raise SettingError(
            "gone needs cards=True, and lists choices that are not in the answer, "
            f"not {quoted(gone)}."
        )


def check_reasons(
    wrong: Mapping[Any, str], choices: tuple[Choice, ...], answer: RightAnswer, tolerance: float
) -> None:
    """Refuses an entry of `wrong` that is right, is blank, or that no pupil could give."""
    for given, reason in wrong.items():
        if isinstance(answer, Fraction | float):
            is_right = _wrong_probability(given).means(answer, tolerance)
        elif given in choices or (not choices and _can_be_typed(given)):
            is_right = given in _right_choices(answer)
        else:
            allowed = f"one of the choices, {quoted([*choices])}" if choices else "a whole number"
            raise SettingError(
                f"No pupil can give {quoted(given)}. Each key of wrong must be {allowed}."
            )
        if is_right:
            raise SettingError(
                f"wrong has a reason for {quoted(given)}, but that is a right answer. "
                "Take it out, or put its words in explain."
            )
        if not reason.strip():
            raise SettingError(f"wrong has no words for {quoted(given)}. Say why it is wrong.")


def _checked_probability(answer: Fraction | float) -> Fraction | float:
    # A float such as 1.0 is more likely the result of a division than a probability.
    if not (0 < answer < 1 or (isinstance(answer, Fraction) and answer in (0, 1))):
        raise SettingError(
            f"An answer is a whole number, some words, or a probability such as "
            f"Fraction(5, 36), not {quoted(answer)}."
        )
    return answer


def _nearest_fraction(answer: Fraction | float) -> Probability:
    """Returns the fraction that a pupil would type: 1/3 for the float 0.3333333333333333."""
    digits = 12 if isinstance(answer, float) else (LONGEST - 2) // 2
    nearest = Fraction(answer).limit_denominator(10**digits)
    return Probability(nearest, str(nearest), may_be_rounded=False)


def _wrong_probability(given: object) -> Probability:
    if isinstance(given, bool) or not (
        isinstance(given, Fraction | float | int) and 0 <= given < inf
    ):
        raise SettingError(f"Give a wrong probability as a number, not {quoted(given)}.")
    return Probability(Fraction(str(given)), str(given), may_be_rounded=isinstance(given, float))


def _right_choices(answer: RightAnswer) -> frozenset[object]:
    return answer if isinstance(answer, frozenset) else frozenset([answer])


def _can_be_typed(answer: object) -> bool:
    number = whole_number(answer)
    return number is not None and 0 <= number < 10**LONGEST


def _checked_choice(choice: object) -> Choice:
    number = whole_number(choice)
    if isinstance(choice, str):
        return authors_words(choice)
    if number is None:
        raise SettingError(f"An answer is a whole number or some words, not {quoted(choice)}.")
    return number
